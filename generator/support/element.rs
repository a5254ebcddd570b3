//! The values that replies are made of.

use std::fmt;

use bytemuck::Zeroable;

use crate::named::{Spelling, spell};
use crate::{Integer, Named, Version};

/// A value of fixed size in a reply.
///
/// # Safety
/// Any bytes are a valid `Raw`.
pub unsafe trait Element: Sized {
    /// What the driver writes.
    type Raw: Zeroable;

    /// The value of what the driver wrote.
    fn decode(raw: Self::Raw) -> Self;
}

/// A pointer or handle as a number, which can be compared, printed and sent between threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(transparent)]
pub struct Address(pub usize);

/// Any query result without its type, for printing or exporting.
#[derive(Clone, Debug, PartialEq)]
pub enum Plain {
    /// A truth value.
    Bool(bool),
    /// An integer.
    Number(i128),
    /// A string, a version, an address, or the C names of a value.
    Text(String),
    /// An array.
    List(Vec<Plain>),
    /// A struct's fields, by name.
    Record(Vec<(&'static str, Plain)>),
}

/// A query result, or a part of one.
pub trait ToPlain {
    /// The value without its type.
    fn to_plain(&self) -> Plain;
}

/// A list prints as `1 2 3`, and a record as `(origin=0, size=4)`.
impl fmt::Display for Plain {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Number(value) => value.fmt(f),
            Self::Text(value) => value.fmt(f),
            Self::List(items) => {
                f.pad(&items.iter().map(Self::to_string).collect::<Vec<_>>().join(" "))
            }
            Self::Record(fields) => {
                let fields: Vec<_> =
                    fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
                f.pad(&format!("({})", fields.join(", ")))
            }
        }
    }
}

/// The string in `bytes`, which need be neither terminated nor UTF-8.
#[inline]
pub fn text(bytes: &[u8]) -> String {
    let end = bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len());
    String::from_utf8_lossy(&bytes[..end]).into_owned()
}

macro_rules! elements {
    ($($element:ty: $raw:ty => $decode:expr,)*) => {$(
        // SAFETY: any bytes are a valid integer.
        unsafe impl Element for $element {
            type Raw = $raw;

            #[inline]
            fn decode(raw: $raw) -> Self {
                $decode(raw)
            }
        }
    )*};
}

elements! {
    bool: u32 => |raw| raw != 0,
    Version: u32 => Version,
    Address: usize => Address,
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        elements!($int: $int => std::convert::identity,);

        impl ToPlain for $int {
            #[inline]
            fn to_plain(&self) -> Plain {
                Plain::Number(self.widen())
            }
        }
    )*};
}

integers!(i8 u8 i16 u16 i32 u32 i64 u64 isize usize);

// SAFETY: a `Named` type is `Pod`.
unsafe impl<T: Named> Element for T {
    type Raw = T;

    #[inline]
    fn decode(raw: T) -> T {
        raw
    }
}

// SAFETY: any bytes are a valid pointer.
unsafe impl<T> Element for *mut T {
    type Raw = Self;

    #[inline]
    fn decode(raw: Self) -> Self {
        raw
    }
}

// SAFETY: as above.
unsafe impl<T> Element for *const T {
    type Raw = Self;

    #[inline]
    fn decode(raw: Self) -> Self {
        raw
    }
}

// SAFETY: as for each element.
unsafe impl<T: Element, const N: usize> Element for [T; N] {
    type Raw = [T::Raw; N];

    #[inline]
    fn decode(raw: Self::Raw) -> Self {
        raw.map(T::decode)
    }
}

impl<T: Named> ToPlain for T {
    fn to_plain(&self) -> Plain {
        Plain::Text(spell(self.number(), T::NAMES, T::IS_FLAGS, Spelling::C))
    }
}

impl ToPlain for bool {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Bool(*self)
    }
}

impl ToPlain for String {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Text(self.clone())
    }
}

impl ToPlain for Version {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Text(self.to_string())
    }
}

impl ToPlain for Address {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Text(format!("{:#x}", self.0))
    }
}

impl<T: ToPlain> ToPlain for Vec<T> {
    fn to_plain(&self) -> Plain {
        Plain::List(self.iter().map(T::to_plain).collect())
    }
}
