// Copied from generator/support/named.rs by `cargo xtask regenerate`. Do not edit.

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
/// no name as a number.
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

pub(crate) enum Spelling {
    Rust,
    C,
}

#[inline]
pub(crate) fn print<T: Named>(value: T, how: Spelling, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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

/// The traits of a `#[repr(transparent)]` integer that is `Named`.
macro_rules! newtype {
    ($name:ident) => {
        // SAFETY: the type is a transparent wrapper of an integer.
        unsafe impl bytemuck::Zeroable for $name {}
        // SAFETY: as above.
        unsafe impl bytemuck::Pod for $name {}

        impl Eq for $name {}

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                crate::named::print(*self, crate::named::Spelling::Rust, f)
            }
        }

        impl std::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                crate::named::print(*self, crate::named::Spelling::C, f)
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

/// `newtype!`, and the operators of a set of bits. None of them drops a bit that has no name.
#[allow(unused_macros, reason = "a small registry may have no flags")]
macro_rules! flags {
    ($name:ident, $int:ty) => {
        newtype!($name);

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
