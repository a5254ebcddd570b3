//! What can be passed to a kernel.

use std::any::{TypeId, type_name};
use std::marker::PhantomData;
use std::ops::Deref;

use bytemuck::Pod;

use crate::memory::{Memory, Place};
use crate::view::{Source, View};
use crate::{Buffer, Image, MemoryObject, Result, Sampler, Svm};

/// A kernel's argument.
///
/// | Parameter | Argument |
/// |---|---|
/// | `global T*`, `constant T*` | `&` or `&mut` of a [`Buffer`], an [`Svm`] or a range of one; [`Null`] |
/// | `local T*` | [`Local`] |
/// | an image type | `&` or `&mut` of an [`Image`] |
/// | `sampler_t` | `&`[`Sampler`] |
/// | a scalar, vector or struct | any `Pod` value, such as `2.0f32` or a [`vector`](crate::vector) |
///
/// OpenCL has no `usize`: pass `len as u64` for a `ulong`. To derive `Pod`, depend on `bytemuck` with
/// its `derive` feature.
///
/// Pass as `&mut` whatever the kernel writes. A range of a buffer must start where a sub-buffer can.
pub trait KernelArg {
    /// The argument without its type. Your own type can give that of one of its fields.
    fn arg(&self) -> Arg<'_>;
}

/// A [`KernelArg`] without its type.
pub struct Arg<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) element: Element,
}

pub(super) enum Kind<'a> {
    Value(&'a [u8]),
    Memory { place: Result<Place<'a>>, writes: bool },
    Indirect { memory: &'a Memory, writes: bool },
    Local { len: usize },
    Sampler(&'a Sampler),
    Null,
}

#[derive(Clone, Copy)]
pub(super) struct Element {
    pub(super) id: TypeId,
    pub(super) name: &'static str,
    pub(super) size: usize,
}

impl<'a> Arg<'a> {
    fn of<T: 'static>(kind: Kind<'a>) -> Self {
        Self {
            kind,
            element: Element {
                id: TypeId::of::<T>(),
                name: type_name::<T>(),
                size: size_of::<T>(),
            },
        }
    }

    fn memory<S: Source>(source: &'a S, writes: bool) -> Self {
        Self::of::<S::Element>(Kind::Memory { place: source.place(), writes })
    }
}

/// An argument for a `local T*` parameter: this many elements for each work-group.
#[derive(Clone, Copy, Debug)]
pub struct Local<T> {
    len: usize,
    element: PhantomData<T>,
}

impl<T: Pod> Local<T> {
    /// Room for `len` elements, which the kernel must write before it reads them.
    pub fn new(len: usize) -> Self {
        Self { len, element: PhantomData }
    }
}

/// A null pointer for a `global` or `constant` parameter.
#[derive(Clone, Copy, Debug)]
pub struct Null;

/// `&` or `&mut` of an [`Svm`] that the kernel reaches only by following pointers. It goes among
/// the arguments and takes no parameter.
#[derive(Debug)]
pub struct Indirect<B>(pub B);

impl<T: Pod> KernelArg for T {
    fn arg(&self) -> Arg<'_> {
        Arg::of::<T>(Kind::Value(bytemuck::bytes_of(self)))
    }
}

impl<T: Pod> KernelArg for Local<T> {
    fn arg(&self) -> Arg<'_> {
        Arg::of::<T>(Kind::Local { len: self.len })
    }
}

impl KernelArg for Null {
    #[inline]
    fn arg(&self) -> Arg<'_> {
        Arg::of::<Self>(Kind::Null)
    }
}

impl KernelArg for &Sampler {
    #[inline]
    fn arg(&self) -> Arg<'_> {
        Arg::of::<Sampler>(Kind::Sampler(self))
    }
}

macro_rules! memory_args {
    ($($writes:literal: $($mutable:ident)?;)*) => {$(
        memory_args!(@each $writes, [T: Pod] &$($mutable)? Buffer<T>);
        memory_args!(@each $writes, [T: Pod] &$($mutable)? Image<T>);
        memory_args!(@each $writes, [T: Pod] &$($mutable)? Svm<T>);

        impl<T: Pod> KernelArg for Indirect<&$($mutable)? Svm<T>> {
            fn arg(&self) -> Arg<'_> {
                Arg::of::<T>(Kind::Indirect { memory: self.0.memory(), writes: $writes })
            }
        }
    )*};
    (@each $writes:literal, [$($generics:tt)*] $argument:ty) => {
        impl<$($generics)*> KernelArg for $argument {
            fn arg(&self) -> Arg<'_> {
                Arg::memory(self, $writes)
            }
        }
    };
}

memory_args!(false: ; true: mut;);
memory_args!(@each false, [B: Deref<Target: Source + MemoryObject>] &View<B>);
memory_args!(@each true, [S: Source + MemoryObject] &mut View<&mut S>);

/// All arguments of a launch: a tuple of up to 24 [`KernelArg`]s, or a slice of any number.
pub trait Args {
    #[doc(hidden)]
    fn with<R>(self, launch: impl FnOnce(&[Arg<'_>]) -> R) -> R;
}

impl Args for &[&dyn KernelArg] {
    fn with<R>(self, launch: impl FnOnce(&[Arg<'_>]) -> R) -> R {
        launch(&self.iter().map(|arg| (**arg).arg()).collect::<Vec<_>>())
    }
}

macro_rules! tuples {
    ($($name:ident)*) => {
        impl<$($name: KernelArg),*> Args for ($($name,)*) {
            #[allow(non_snake_case, reason = "each value is named after its type")]
            fn with<Result>(self, launch: impl FnOnce(&[Arg<'_>]) -> Result) -> Result {
                let ($($name,)*) = &self;
                launch(&[$($name::arg($name)),*])
            }
        }
        tuples!(@shorter $($name)*);
    };
    (@shorter) => {};
    (@shorter $first:ident $($name:ident)*) => { tuples!($($name)*); };
}

tuples!(A B C D E F G H I J K L M N O P Q R S T U V W X);
