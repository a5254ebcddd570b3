//! What enumerations and flags have in common.

use std::fmt;

use bytemuck::Pod;

/// A primitive integer.
pub trait Integer: Pod {
    /// The same number in a type that holds them all.
    fn widen(self) -> i128;
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Integer for $int {
            #[inline]
            fn widen(self) -> i128 {
                self as i128
            }
        }
    )*};
}

integers!(i8 u8 i16 u16 i32 u32 i64 u64 isize usize);

/// An integer whose values or bits have names.
///
/// `Display` prints the C names (`CL_RGBA`) and `Debug` the Rust names (`RGBA`). Both print what has
/// no name as a number. `FromStr` reads what `Display` prints.
pub trait Named: Pod {
    /// The integer inside.
    type Int: Integer;
    /// Whether values are combined bit by bit.
    const IS_FLAGS: bool = false;
    /// Number, Rust name and C name of each constant. Of two with one number, the first is printed.
    const NAMES: &'static [(i128, &'static str, &'static str)];

    /// The value as a number.
    #[inline]
    fn number(self) -> i128 {
        bytemuck::cast::<Self, Self::Int>(self).widen()
    }

    /// The C name of exactly this value.
    #[inline]
    fn c_name(self) -> Option<&'static str> {
        let number = self.number();
        Self::NAMES.iter().find(|name| name.0 == number).map(|name| name.2)
    }
}

/// Which names to print.
pub enum Spelling {
    /// `RGBA`
    Rust,
    /// `CL_RGBA`
    C,
}

/// `Display` and `Debug` of every newtype.
#[inline]
pub fn print<T: Named>(value: T, how: Spelling, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.pad(&spell(value.number(), T::NAMES, T::IS_FLAGS, how))
}

#[inline]
pub(crate) fn spell(
    number: i128,
    names: &[(i128, &str, &str)],
    flags: bool,
    how: Spelling,
) -> String {
    let mut text = String::new();
    let mut rest = number;
    for &(value, rust, c) in names {
        let name = if matches!(how, Spelling::Rust) { rust } else { c };
        if value == number {
            return String::from(name);
        }
        if flags && value.count_ones() == 1 && rest & value != 0 {
            rest &= !value;
            text.push_str(name);
            text.push_str(if rest == 0 { "" } else { " | " });
        }
    }
    if number <= 0 {
        text = format!("{number}");
    } else if rest != 0 {
        text.push_str(&format!("{rest:#X}"));
    }
    text
}

/// Text that is neither a C name nor a number of the type that it was parsed as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    text: String,
    type_name: &'static str,
}

impl fmt::Display for ParseError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is no C name or number of {}", self.text, self.type_name)
    }
}

impl std::error::Error for ParseError {}

/// `FromStr` of every newtype.
pub fn parse<T: Named>(text: &str, type_name: &'static str) -> Result<T, ParseError>
where
    T::Int: TryFrom<i128>,
{
    let wrong = |text: &str| ParseError { text: text.to_owned(), type_name };
    let mut number = 0;
    for part in text.splitn(if T::IS_FLAGS { usize::MAX } else { 1 }, '|').map(str::trim) {
        let named = T::NAMES.iter().find(|name| name.2 == part).map(|name| name.0);
        let written = match part.strip_prefix("0x") {
            Some(digits) => i128::from_str_radix(digits, 16),
            None => part.parse(),
        };
        number |= named.or(written.ok()).ok_or_else(|| wrong(part))?;
    }
    T::Int::try_from(number).map(bytemuck::cast).map_err(|_| wrong(text))
}

/// The traits of a `#[repr(transparent)]` integer that is `Named`.
#[doc(hidden)]
#[macro_export]
macro_rules! clasp_newtype {
    ($name:ident) => {
        // SAFETY: the type is a transparent wrapper of an integer.
        unsafe impl bytemuck::Zeroable for $name {}
        // SAFETY: as above.
        unsafe impl bytemuck::Pod for $name {}

        impl Eq for $name {}

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::support::print(*self, $crate::support::Spelling::Rust, f)
            }
        }

        impl std::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::support::print(*self, $crate::support::Spelling::C, f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::ParseError;
            #[inline]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::support::parse(text, stringify!($name))
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.0.serialize(serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                serde::Deserialize::deserialize(from).map(Self)
            }
        }
    };
}

/// `clasp_newtype!`, and the operators of a set of bits. None of them drops a bit that has no name.
#[doc(hidden)]
#[macro_export]
macro_rules! clasp_flags {
    ($name:ident, $int:ty) => {
        clasp_newtype!($name);

        impl $name {
            /// No bit set.
            #[inline]
            pub const fn empty() -> Self {
                Self(0)
            }

            /// The bits as an integer.
            #[inline]
            pub const fn bits(self) -> $int {
                self.0
            }

            /// Whether every bit of `other` is set.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether any bit of `other` is set.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;
            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitAnd for $name {
            type Output = Self;
            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::Not for $name {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self(!self.0)
            }
        }

        impl std::ops::BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl std::ops::BitAndAssign for $name {
            #[inline]
            fn bitand_assign(&mut self, other: Self) {
                self.0 &= other.0;
            }
        }
    };
}
