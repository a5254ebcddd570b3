//! Arguments and results, with the names of their values.

use std::ffi::{CStr, c_char};
use std::fmt;

use super::Object;
use crate::named::{Spelling, spell};
use crate::{Integer, Named};

/// An argument or a result. It prints as C spells it.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Value<'a> {
    /// A `cl_bool`.
    Bool(bool),
    /// An integer without names.
    Number(i128),
    /// A member of an enumeration, or flags.
    Named {
        /// The value.
        number: i128,
        /// The [`Named::NAMES`] of its type.
        names: &'static [(i128, &'static str, &'static str)],
        /// The [`Named::IS_FLAGS`] of its type.
        is_flags: bool,
    },
    /// A handle.
    Object(Object),
    /// A string.
    Text(&'a CStr),
    /// A property list.
    Properties(Properties<'a>),
    /// The address of anything else, or zero for any null pointer.
    Pointer(usize),
    /// A struct or a float.
    Other,
}

/// A property list. It prints as `[CL_QUEUE_SIZE: 64]`, up to the first key that is not known.
#[derive(Clone, Copy)]
pub struct Properties<'a> {
    words: *const (),
    read: unsafe fn(*const (), usize) -> i128,
    keys: &'a [Key],
}

pub(super) struct Key {
    pub number: i128,
    pub name: &'static str,
    /// The word after its values, if it has any number of them.
    pub end: Option<i128>,
    pub value: fn(i128) -> Value<'static>,
}

// The unsafe functions need a pointer that is null, or terminated and valid for the value's lifetime.
impl Value<'_> {
    pub(super) fn named<T: Named>(value: T) -> Self {
        Self::Named { number: value.number(), names: T::NAMES, is_flags: T::IS_FLAGS }
    }

    pub(super) unsafe fn text(text: *const c_char) -> Self {
        // SAFETY: passed on to the caller.
        if text.is_null() { Self::Pointer(0) } else { Self::Text(unsafe { CStr::from_ptr(text) }) }
    }

    pub(super) unsafe fn properties<W: Integer>(words: *const W, keys: &'static [Key]) -> Self {
        // SAFETY: `Properties` reads no further than the terminator.
        let read = |words: *const (), index| unsafe { words.cast::<W>().add(index).read() }.widen();
        let list = Properties { words: words.cast(), read, keys };
        if words.is_null() { Self::Pointer(0) } else { Self::Properties(list) }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bool(value) => f.write_str(if value { "CL_TRUE" } else { "CL_FALSE" }),
            Self::Number(number) => number.fmt(f),
            Self::Named { number, names, is_flags } => {
                f.write_str(&spell(number, names, is_flags, Spelling::C))
            }
            Self::Object(object) => object.fmt(f),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Properties(list) => list.fmt(f),
            Self::Pointer(0) => f.write_str("NULL"),
            Self::Pointer(address) => write!(f, "{address:#x}"),
            Self::Other => f.write_str("..."),
        }
    }
}

impl fmt::Display for Properties<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: each known key says how many words follow it, and reading stops at any other.
        let mut words = (0..).map(|index| unsafe { (self.read)(self.words, index) });
        let mut separator = "";
        f.write_str("[")?;
        while let Some(number) = words.next().filter(|&number| number != 0) {
            let Some(key) = self.keys.iter().find(|key| key.number == number) else {
                return write!(f, "{separator}{number:#X}: ...]");
            };
            write!(f, "{separator}{}:", key.name)?;
            let most = if key.end.is_some() { usize::MAX } else { 1 };
            for word in words.by_ref().take(most).take_while(|&word| Some(word) != key.end) {
                write!(f, " {}", (key.value)(word))?;
            }
            separator = ", ";
        }
        f.write_str("]")
    }
}
