//! One call that reached the library, and the answers that a test can give to it.

use std::ptr;

use clasp::ErrorCode;
use clasp_generator::model::Convention;

use super::commands::{Command, Role};

/// What a function returns, widened.
pub type Answer = u64;

pub struct Call<'a> {
    pub command: &'static Command,
    pub arguments: &'a [u64],
    pub(super) real: &'a dyn Fn() -> Answer,
}

impl Call<'_> {
    pub fn name(&self) -> &'static str {
        &self.command.name
    }

    pub fn argument(&self, name: &str) -> Option<u64> {
        let index = self.command.parameters.iter().position(|it| it.name == name)?;
        Some(self.arguments[index])
    }

    /// The argument `name`, if there is one and it is not null.
    pub fn pointer<T>(&self, name: &str) -> Option<*mut T> {
        self.argument(name).filter(|&address| address != 0).map(at)
    }

    /// Writes through the argument `name`, if there is one and it is not null.
    pub fn set<T>(&self, name: &str, value: T) {
        if let Some(pointer) = self.pointer::<T>(name) {
            unsafe { pointer.write(value) };
        }
    }

    /// The key, if this is a query.
    pub fn key(&self) -> Option<u32> {
        self.argument("param_value_size_ret").and(self.argument("param_name")).map(|key| key as u32)
    }

    /// The objects that the caller passes, alone or in lists.
    pub fn objects(&self) -> Vec<usize> {
        let mut objects = Vec::new();
        for (index, parameter) in self.command.parameters.iter().enumerate() {
            match (parameter.role, self.arguments[index]) {
                (_, 0) => {}
                (Role::Object, object) => objects.push(object as usize),
                (Role::Objects, list) => objects.extend(handles(list, self.arguments[index - 1])),
                _ => {}
            }
        }
        objects
    }

    /// Whether the driver goes on using the host's memory after it has returned.
    pub fn is_background_transfer(&self) -> bool {
        self.argument("blocking_read").or(self.argument("blocking_write")) == Some(0)
    }

    /// Lets the real library answer.
    pub fn forward(&self) -> Answer {
        (self.real)()
    }

    /// Answers with `code`, in the way that the command reports errors.
    pub fn fail(&self, code: ErrorCode) -> Answer {
        self.set("errcode_ret", code.0);
        if self.command.convention == Convention::Status { code.0 as Answer } else { 0 }
    }

    /// Answers a query with `bytes`.
    pub fn reply(&self, bytes: &[u8]) -> Answer {
        self.set("param_value_size_ret", bytes.len());
        match self.pointer::<u8>("param_value") {
            Some(_) if self.argument("param_value_size") < Some(bytes.len() as u64) => {
                return self.fail(ErrorCode::INVALID_VALUE);
            }
            Some(to) => unsafe { to.copy_from(bytes.as_ptr(), bytes.len()) },
            None => {}
        }
        0
    }

    /// Answers a call that ends in the room for a list, the list and its length.
    pub fn list(&self, handles: &[usize]) -> Answer {
        let &[.., room, list, length] = self.arguments else { panic!("it gives no list") };
        if list != 0 {
            unsafe { at::<usize>(list).copy_from(handles.as_ptr(), handles.len().min(room as _)) };
        }
        if length != 0 {
            unsafe { at::<u32>(length).write(handles.len() as u32) };
        }
        0
    }
}

pub fn at<T>(address: u64) -> *mut T {
    ptr::with_exposed_provenance_mut(address as usize)
}

pub fn handles(list: u64, len: u64) -> impl Iterator<Item = usize> {
    (0..len as usize).map(move |index| unsafe { at::<usize>(list).add(index).read() })
}
