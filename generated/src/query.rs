// Copied from generator/support/query.rs by `cargo xtask regenerate`. Do not edit.

//! The traits behind typed queries, and the calls that fetch a reply.

use std::ffi::c_void;
use std::{fmt, ptr};

use bytemuck::Zeroable;

use crate::{Error, Provider, Result};

/// A query command.
///
/// # Safety
/// `call` passes its arguments on to one command, which writes no more than it is allowed, and
/// `value` reads each key's reply as a type that is safe for that key.
pub unsafe trait Family: Sized {
    /// What the command is asked about: its parameters before the key.
    type Target: Copy;
    /// What holds the command: [`Api`](crate::Api), or an extension's table.
    type Table;
    /// The result for a key chosen at run time.
    type Value: fmt::Display + fmt::Debug + Clone + PartialEq;
    /// The command's C name.
    const COMMAND: &'static str;

    #[doc(hidden)]
    unsafe fn call(table: &Self::Table, target: Self::Target, call: Call<'_>) -> Result<()>;

    #[doc(hidden)]
    unsafe fn value(query: &Query<'_>) -> Result<Self::Value>;
}

/// A key of the query command `F`. Implement it to give a type to a key that the registry lacks.
///
/// A reference to a key is a key too, so generic code can use one key many times.
///
/// # Safety
/// The driver answers this key with what `Reply` describes, and reads no more than `input`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a key of this query",
    label = "a key of another kind of object",
    note = "the keys that fit are in the module of `{F}`"
)]
pub unsafe trait Key<F: Family> {
    /// The shape of the reply, one of the types in [`reply`](super::info::reply).
    type Reply: Reply;

    /// The key's number.
    fn key(&self) -> u32;

    /// What is passed along with the key.
    #[inline]
    fn input(&self) -> &[u8] {
        &[]
    }

    /// The number of elements in the reply, where the caller chooses it.
    #[inline]
    fn reply_len(&self) -> Option<usize> {
        None
    }
}

// SAFETY: the same key.
unsafe impl<F: Family, K: Key<F>> Key<F> for &K {
    type Reply = K::Reply;

    fn key(&self) -> u32 {
        K::key(self)
    }

    fn input(&self) -> &[u8] {
        K::input(self)
    }

    fn reply_len(&self) -> Option<usize> {
        K::reply_len(self)
    }
}

/// The shape of a reply.
pub trait Reply {
    /// What the reply is decoded to.
    type Output;

    #[doc(hidden)]
    unsafe fn read(query: &Query<'_>) -> Result<Self::Output>;
}

/// An entry in a family's list of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyInfo<K> {
    /// The key, to be passed to [`get`].
    pub key: K,
    /// Its C name.
    pub name: &'static str,
    /// The versions and extensions that have it; any one is enough.
    pub providers: &'static [Provider],
}

/// Another crate cannot write out a `KeyInfo`.
pub const fn key_info<K>(key: K, name: &'static str, providers: &'static [Provider]) -> KeyInfo<K> {
    KeyInfo { key, name, providers }
}

/// Asks for the value of `key`. A reply of fixed size takes one call and no allocation.
///
/// No key, known or not, makes the driver write out of bounds or exposes uninitialised memory. Handles
/// in the reply are not retained.
///
/// # Safety
/// `target` is valid for the command, and belongs to `table`'s library or platform.
#[inline]
pub unsafe fn get<F: Family, K: Key<F>>(
    table: &F::Table,
    target: F::Target,
    key: K,
) -> Result<<K::Reply as Reply>::Output> {
    // SAFETY: passed on to the caller, and `Key` vouches for the reply's shape.
    unsafe { read::<F, K::Reply>(table, target, key.key(), key.input(), key.reply_len()) }
}

/// Keys with the same shape of reply share this code.
#[inline]
unsafe fn read<F: Family, R: Reply>(
    table: &F::Table,
    target: F::Target,
    key: u32,
    input: &[u8],
    len: Option<usize>,
) -> Result<R::Output> {
    let call = |key, size, value, size_ret| {
        // SAFETY: the caller vouches for the target, and `Query` for the buffer.
        unsafe { F::call(table, target, Call { key, input, size, value, size_ret }) }
    };
    // SAFETY: the caller vouches for the reply's shape.
    unsafe { R::read(&Query { command: F::COMMAND, key, len, call: &call }) }
}

/// The arguments of a query command after its target.
#[doc(hidden)]
pub struct Call<'a> {
    pub key: u32,
    pub input: &'a [u8],
    pub size: usize,
    pub value: *mut c_void,
    pub size_ret: *mut usize,
}

impl Call<'_> {
    #[inline]
    pub fn input_pointer(&self) -> *const c_void {
        if self.input.is_empty() { ptr::null() } else { self.input.as_ptr().cast() }
    }
}

/// A key and a target, ready to be asked.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub(crate) command: &'static str,
    pub key: u32,
    pub(crate) len: Option<usize>,
    pub(crate) call: &'a dyn Fn(u32, usize, *mut c_void, *mut usize) -> Result<()>,
}

// The unsafe methods let the driver write any bytes into a `T`.
impl Query<'_> {
    #[inline]
    pub(crate) fn wrong_size(&self, size: usize) -> Error {
        Error::ReplySize { command: self.command, key: self.key, size }
    }

    /// Lets the driver write to `to`, and gives the size that it reports.
    #[inline]
    fn ask(&self, size: usize, to: *mut c_void) -> Result<usize> {
        let mut reported = 0;
        (self.call)(self.key, size, to, &mut reported)?;
        Ok(reported)
    }

    /// Has the driver fill exactly `to`.
    #[inline]
    pub(crate) unsafe fn fill<T: ?Sized>(&self, to: &mut T) -> Result<()> {
        let size = size_of_val(to);
        match self.ask(size, ptr::from_mut(to).cast())? {
            reported if reported == size => Ok(()),
            reported => Err(self.wrong_size(reported)),
        }
    }

    #[inline]
    pub(crate) unsafe fn one<T: Zeroable>(&self) -> Result<T> {
        let mut value = T::zeroed();
        // SAFETY: passed on to the caller.
        unsafe { self.fill(&mut value) }?;
        Ok(value)
    }

    #[inline]
    pub(crate) unsafe fn many<T: Zeroable>(&self) -> Result<Vec<T>> {
        let size = match self.len {
            Some(len) => len.saturating_mul(size_of::<T>()),
            None => self.ask(0, ptr::null_mut())?,
        };
        let mut values = self.zeroed::<T>(size)?;
        if size > 0 {
            // SAFETY: passed on to the caller.
            unsafe { self.fill(values.as_mut_slice()) }?;
        }
        Ok(values)
    }

    /// Unlike an array, text ends at its first NUL, so it may be shorter than was announced.
    #[inline]
    pub(crate) fn text(&self) -> Result<String> {
        let mut bytes = self.zeroed::<u8>(self.ask(0, ptr::null_mut())?)?;
        if !bytes.is_empty() {
            let reported = self.ask(bytes.len(), bytes.as_mut_ptr().cast())?;
            if reported > bytes.len() {
                return Err(self.wrong_size(reported));
            }
        }
        Ok(crate::element::text(&bytes))
    }

    /// A size that is no whole number of elements, or beyond any allocation, is an error.
    #[inline]
    pub(crate) fn zeroed<T: Zeroable>(&self, size: usize) -> Result<Vec<T>> {
        if size.checked_rem(size_of::<T>()) != Some(0) {
            return Err(self.wrong_size(size));
        }
        bytemuck::try_zeroed_vec(size / size_of::<T>()).map_err(|()| self.wrong_size(size))
    }
}
