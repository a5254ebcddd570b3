// Copied from generator/support/call.rs by `cargo xtask regenerate`. Do not edit.

//! Turns the ways in which commands report failure into `Result`.

#![allow(dead_code, reason = "a small registry may not use every way")]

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

#[inline]
pub(crate) fn status(command: &'static str, status: i32) -> Result<()> {
    if status == 0 { Ok(()) } else { Err(Error::Status { command, code: ErrorCode(status) }) }
}

#[inline]
pub(crate) fn value<T>(command: &'static str, value: T, code: i32) -> Result<T> {
    status(command, code).map(|()| value)
}

/// A pointer that is never null on success.
#[inline]
pub(crate) fn non_null<T>(command: &'static str, pointer: *mut T, code: i32) -> Result<*mut T> {
    status(command, code)?;
    if pointer.is_null() { Err(Error::Null { command }) } else { Ok(pointer) }
}

/// For a command that may return an object with its error. The object is live or null.
#[inline]
pub(crate) unsafe fn or_release<T>(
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

#[inline]
pub(crate) fn missing<T>(command: &'static str) -> Result<T> {
    Err(Error::MissingFunction { command })
}

#[inline]
pub(crate) fn revised<T>(command: &'static str, since: Version) -> Result<T> {
    Err(Error::FunctionRevision { command, since })
}
