// Copied from generator/support/layer/call.rs by `cargo xtask regenerate`. Do not edit.

//! One call on its way through a layer, and what came of it.

use std::fmt;

use super::Value;
use crate::ErrorCode;

/// A call that has not been made yet. It prints as `clFlush(command_queue: 0x55d0c0)`.
pub struct Call<'a> {
    pub(super) command: &'static str,
    pub(super) arguments: &'a [(&'static str, Value<'a>)],
    /// Makes the call, or with a code, takes that as its outcome.
    pub(super) end: &'a mut dyn FnMut(Option<ErrorCode>) -> Done,
}

impl<'a> Call<'a> {
    /// The command's C name.
    pub fn command(&self) -> &'static str {
        self.command
    }

    /// The name and value of each argument but `errcode_ret`.
    pub fn arguments(&self) -> &'a [(&'static str, Value<'a>)] {
        self.arguments
    }

    /// Makes the call.
    pub fn forward(self) -> Done {
        (self.end)(None)
    }

    /// Gives the program this error, and a null result, without making the call.
    ///
    /// # Panics
    /// If `error` is `CL_SUCCESS`, on which the program would use results that nobody wrote.
    pub fn fail(self, error: ErrorCode) {
        assert!(error.0 != 0, "a call cannot fail with CL_SUCCESS");
        (self.end)(Some(error));
    }
}

impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(", self.command)?;
        for (index, (name, value)) in self.arguments.iter().enumerate() {
            write!(f, "{}{name}: {value}", if index == 0 { "" } else { ", " })?;
        }
        f.write_str(")")
    }
}

/// What a call did.
#[non_exhaustive]
pub struct Done {
    /// The code that it returned or wrote to `errcode_ret`, unless that is `CL_SUCCESS`.
    pub error: Option<ErrorCode>,
    /// What it returned, unless that is the code or nothing.
    pub result: Option<Value<'static>>,
    /// The references that the program gained or gave up, events included.
    pub references: Vec<(Change, Object)>,
}

/// What happened to the program's references to an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It has the first.
    Created,
    /// It has one more.
    Retained,
    /// It has one fewer.
    Released,
}

/// A handle. It prints as its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Object {
    /// Such as `cl_mem`.
    pub type_name: &'static str,
    /// Zero for a null handle.
    pub address: usize,
}

impl Object {
    pub(super) fn new<T>(type_name: &'static str, handle: *mut T) -> Self {
        Self { type_name, address: handle.expose_provenance() }
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Value::Pointer(self.address).fmt(f)
    }
}

impl Done {
    pub(super) fn new(code: i32, result: Option<Value<'static>>) -> Self {
        Self { error: (code != 0).then_some(ErrorCode(code)), result, references: Vec::new() }
    }

    /// A failed link returns an object too, so the status does not count here.
    pub(super) fn created<T>(mut self, type_name: &'static str, handle: *mut T) -> Self {
        if !handle.is_null() {
            self.references.push((Change::Created, Object::new(type_name, handle)));
        }
        self
    }

    pub(super) fn changed<T>(mut self, how: Change, type_name: &'static str, handle: *mut T) -> Self {
        if self.error.is_none() {
            self.references.push((how, Object::new(type_name, handle)));
        }
        self
    }

    /// On success, `handles` is null or the command has written `count` of them, up to `room`.
    pub(super) unsafe fn wrote<T>(
        self,
        type_name: &'static str,
        handles: *mut *mut T,
        room: u32,
        count: *const u32,
    ) -> Self {
        if self.error.is_some() || handles.is_null() {
            return self;
        }
        // SAFETY: passed on to the caller.
        let handles = unsafe { std::slice::from_raw_parts(handles, room.min(*count) as usize) };
        handles.iter().fold(self, |done, &handle| done.created(type_name, handle))
    }
}
