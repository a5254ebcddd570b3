// Copied from generator/support/vector/mod.rs by `cargo xtask regenerate`. Do not edit.

//! The vector types, with the size and alignment that they have on a device.
//!
//! A vector converts to and from an array, and dereferences to one. One of three lanes is as large as
//! one of four; its fourth lane is never compared or printed.

mod types;

use std::any::TypeId;
use std::fmt;
use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};
#[allow(unused_imports, reason = "a small registry may have none")]
pub use types::*;

/// `N` lanes of type `T`. Use it through its aliases, such as `Float4`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Vector<T: Lane<N>, const N: usize>(T::Storage);

/// A type of which OpenCL has vectors `N` lanes wide.
///
/// # Safety
/// `Storage` starts with `[Self; N]`, is aligned for it, has no padding, and may hold any bytes.
pub unsafe trait Lane<const N: usize>: Pod {
    #[doc(hidden)]
    type Storage: Copy + Send + Sync + 'static;
}

/// The bits of a 16-bit float.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Half(pub u16);

// SAFETY: a transparent wrapper of an integer.
unsafe impl Zeroable for Half {}
// SAFETY: as above.
unsafe impl Pod for Half {}
// SAFETY: `Lane` promises it of the storage.
unsafe impl<T: Lane<N>, const N: usize> Zeroable for Vector<T, N> {}
// SAFETY: as above.
unsafe impl<T: Lane<N>, const N: usize> Pod for Vector<T, N> {}

/// The name in OpenCL C, such as `float4`, of the vector type with this id.
#[inline]
pub fn c_name(id: TypeId) -> Option<&'static str> {
    C_NAMES.iter().find(|(id_of, _)| id_of() == id).map(|(_, name)| *name)
}

type CName = (fn() -> TypeId, &'static str);

impl<T: Lane<N>, const N: usize> Vector<T, N> {
    /// A vector of these lanes.
    #[inline]
    pub const fn new(lanes: [T; N]) -> Self {
        // SAFETY: zeros are a valid vector, and it starts with its lanes.
        unsafe {
            let mut vector: Self = std::mem::zeroed();
            (&raw mut vector).cast::<[T; N]>().write(lanes);
            vector
        }
    }

    /// A vector with `lane` in every lane.
    #[inline]
    pub const fn splat(lane: T) -> Self {
        Self::new([lane; N])
    }
}

impl<T: Lane<N>, const N: usize> Deref for Vector<T, N> {
    type Target = [T; N];

    #[inline]
    fn deref(&self) -> &[T; N] {
        // SAFETY: a vector starts with its lanes.
        unsafe { &*std::ptr::from_ref(self).cast() }
    }
}

impl<T: Lane<N>, const N: usize> DerefMut for Vector<T, N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T; N] {
        // SAFETY: a vector starts with its lanes.
        unsafe { &mut *std::ptr::from_mut(self).cast() }
    }
}

impl<T: Lane<N>, const N: usize> From<[T; N]> for Vector<T, N> {
    #[inline]
    fn from(lanes: [T; N]) -> Self {
        Self::new(lanes)
    }
}

impl<T: Lane<N>, const N: usize> From<Vector<T, N>> for [T; N] {
    #[inline]
    fn from(vector: Vector<T, N>) -> Self {
        *vector
    }
}

impl<T: Lane<N>, const N: usize> Default for Vector<T, N> {
    #[inline]
    fn default() -> Self {
        Self::zeroed()
    }
}

impl<T: Lane<N> + PartialEq, const N: usize> PartialEq for Vector<T, N> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Lane<N> + Eq, const N: usize> Eq for Vector<T, N> {}

impl<T: Lane<N> + fmt::Debug, const N: usize> fmt::Debug for Vector<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
