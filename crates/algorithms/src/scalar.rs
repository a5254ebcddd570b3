//! The types that algorithms compute with.

use std::fmt::Debug;

use clasp::Pod;

use sealed::Typed;
pub(crate) use sealed::{Class, Type};

mod sealed {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Class {
        Bool,
        Unsigned,
        Signed,
        Float,
    }

    /// A type as a kernel sees it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Type {
        pub class: Class,
        pub bytes: u8,
    }

    pub trait Typed: Copy + 'static {
        const TYPE: Type;

        fn to_word(self) -> u64;
    }
}

impl Type {
    pub(crate) const fn unsigned(bytes: usize) -> Self {
        Self { class: Class::Unsigned, bytes: bytes as u8 }
    }

    /// The unsigned type of the same size.
    pub(crate) const fn bits(self) -> Self {
        Self::unsigned(self.bytes as usize)
    }

    /// The name in OpenCL C.
    pub(crate) fn name(self) -> &'static str {
        let by_size = match self.class {
            Class::Bool => return "bool",
            Class::Unsigned => ["uchar", "ushort", "uint", "ulong"],
            Class::Signed => ["char", "short", "int", "long"],
            Class::Float => ["", "half", "float", "double"],
        };
        by_size[self.bytes.ilog2() as usize]
    }

    /// How a kernel copies any `T`: as so many of an unsigned type that `T` is aligned for.
    pub(crate) fn words_of<T>() -> (Self, usize) {
        let bytes = align_of::<T>().min(8);
        (Self::unsigned(bytes), size_of::<T>() / bytes)
    }
}

/// What a [`Value`](crate::Value) can stand for: a [`Scalar`] or a `bool`.
pub trait Symbolic: Typed {}

/// An integer of 8 to 64 bits, `f32` or `f64`.
pub trait Scalar: Symbolic + Pod + PartialOrd + Debug + Send + Sync {
    /// The unsigned integer of the same size.
    type Bits: Integer;

    /// What `min` and `max` start from, which loses to every element.
    #[doc(hidden)]
    const MIN_AND_MAX_START: [Self; 2];
}

/// An integer of 8 to 64 bits.
pub trait Integer: Scalar {}

/// `f32` or `f64`.
pub trait Float: Scalar {}

/// `u32` or `u64`, for the counts of a histogram.
pub trait Count: Integer {}

impl Count for u32 {}
impl Count for u64 {}

impl Symbolic for bool {}

impl Typed for bool {
    const TYPE: Type = Type { class: Class::Bool, bytes: 1 };

    fn to_word(self) -> u64 {
        self.into()
    }
}

macro_rules! scalars {
    ($kind:ident, $class:ident, $start:expr, $($name:ident: $bits:ident),*) => {$(
        impl Typed for $name {
            const TYPE: Type = Type { class: Class::$class, bytes: size_of::<Self>() as u8 };

            fn to_word(self) -> u64 {
                $bits::from_ne_bytes(self.to_ne_bytes()).into()
            }
        }

        impl Scalar for $name {
            type Bits = $bits;
            const MIN_AND_MAX_START: [Self; 2] = $start;
        }

        impl Symbolic for $name {}
        impl $kind for $name {}
    )*};
}

scalars!(Integer, Unsigned, [Self::MAX, Self::MIN], u8: u8, u16: u16, u32: u32, u64: u64);
scalars!(Integer, Signed, [Self::MAX, Self::MIN], i8: u8, i16: u16, i32: u32, i64: u64);
scalars!(Float, Float, [Self::NAN; 2], f32: u32, f64: u64);

/// The [`Type`] of `T`.
pub(crate) const fn type_of<T: Symbolic>() -> Type {
    T::TYPE
}
