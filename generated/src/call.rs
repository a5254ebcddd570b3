// Copied from generator/support/call.rs by `cargo xtask regenerate`. Do not edit.

//! Turns the ways in which commands report failure into `Result`.

use std::ptr;

use bytemuck::Zeroable;

use crate::{Api, Error, ErrorCode, Result, Version};

/// A handle whose object counts references.
pub trait Counted: Copy {
    /// Adds a reference.
    ///
    /// # Safety
    /// The handle is live and came from `api`'s library.
    unsafe fn retain(self, api: &Api) -> Result<()>;

    /// Gives up a reference.
    ///
    /// # Safety
    /// As for [`retain`](Self::retain), and the caller owns that reference.
    unsafe fn release(self, api: &Api) -> Result<()>;
}

/// A code that is returned.
#[inline]
pub fn status(command: &'static str, status: i32) -> Result<()> {
    if status == 0 { Ok(()) } else { Err(Error::Status { command, code: ErrorCode(status) }) }
}

/// A result with a code beside it.
#[inline]
pub fn value<T>(command: &'static str, value: T, code: i32) -> Result<T> {
    status(command, code).map(|()| value)
}

/// A pointer that is never null on success.
#[inline]
pub fn non_null<T>(command: &'static str, pointer: *mut T, code: i32) -> Result<*mut T> {
    status(command, code)?;
    if pointer.is_null() { Err(Error::Null { command }) } else { Ok(pointer) }
}

/// For a command that may return an object with its error.
///
/// # Safety
/// The object is live or null.
#[inline]
pub unsafe fn or_release<T>(
    api: &Api,
    command: &'static str,
    object: *mut T,
    code: i32,
) -> Result<*mut T>
where
    *mut T: Counted,
{
    if code != 0 && !object.is_null() {
        // SAFETY: nothing else holds the reference. The command's own error is the one to report.
        let _ = unsafe { object.release(api) };
    }
    non_null(command, object, code)
}

/// A function that is not in its table.
#[inline]
pub fn missing<T>(command: &'static str) -> Result<T> {
    Err(Error::MissingFunction { command })
}

/// The same, where an older revision may be why.
#[inline]
pub fn revised<T>(command: &'static str, since: Version) -> Result<T> {
    Err(Error::FunctionRevision { command, since })
}

/// Asks `call` for a count and then for that many items. The error `none` means that there are none.
#[inline]
pub fn list<T: Zeroable>(
    none: i32,
    call: &dyn Fn(u32, *mut T, *mut u32) -> Result<()>,
) -> Result<Vec<T>> {
    let mut count = 0;
    match call(0, ptr::null_mut(), &mut count) {
        Err(error) if error.code() == Some(ErrorCode(none)) => return Ok(Vec::new()),
        other => other?,
    }
    let mut items = bytemuck::zeroed_vec(count as usize);
    if count > 0 {
        call(count, items.as_mut_ptr(), &mut count)?;
    }
    // A device may have gone between the two calls.
    items.truncate(count as usize);
    Ok(items)
}
