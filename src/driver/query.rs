//! The generated queries, with handles turned into objects.

use super::{Context, Device, Platform, Result};
use crate::sys::info::reply::{
    Array, Binaries, Bool, Dynamic, Handle, Handles, Scalar, Text, Texts,
};
use crate::sys::info::{self, Family, Key, Reply};
use crate::sys::{Api, raw};

/// A key from the module of [`info`](crate::info) whose family is `F`, or that family's newtype for a
/// key chosen at run time.
///
/// Platforms, devices, contexts and programs come back as objects. Queues and memory objects come
/// back as raw handles, to compare with `as_raw`: a second owner would not know their state.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a key of this object",
    note = "the keys that fit are in the module of `{F}`"
)]
pub trait InfoKey<F: Family>: Key<F> {
    /// The type of the answer.
    type Output;

    #[doc(hidden)]
    unsafe fn wrap(reply: <Self::Reply as Reply>::Output) -> Result<Self::Output>;
}

impl<F: Family, K: Key<F, Reply: Wrap<F>>> InfoKey<F> for K {
    type Output = <K::Reply as Wrap<F>>::Safe;

    #[inline]
    unsafe fn wrap(reply: <K::Reply as Reply>::Output) -> Result<Self::Output> {
        // SAFETY: passed on to the caller.
        unsafe { K::Reply::wrap(reply) }
    }
}

pub trait Wrap<F>: Reply {
    type Safe;

    /// # Safety
    /// The handles in `reply` are live.
    unsafe fn wrap(reply: Self::Output) -> Result<Self::Safe>;
}

macro_rules! unchanged {
    ($([$($generics:tt)*] $reply:ty,)*) => {$(
        impl<F, $($generics)*> Wrap<F> for $reply where Self: Reply {
            type Safe = Self::Output;

            #[inline]
            unsafe fn wrap(reply: Self::Output) -> Result<Self::Output> {
                Ok(reply)
            }
        }
    )*};
}

unchanged! {
    [T] Scalar<T>, [T] Array<T>, [G] Dynamic<G>, [const SIZES: u32] Binaries<SIZES>,
    [] Bool, [] Text, [] Texts, [] Handle<raw::cl_mem>, [] Handle<raw::cl_command_queue>,
}

macro_rules! retained {
    ($([$($generics:tt)*] $family:ty, $reply:ty => $safe:ty, |$raw:ident| $wrap:expr;)*) => {$(
        impl<$($generics)*> Wrap<$family> for $reply {
            type Safe = $safe;

            #[inline]
            unsafe fn wrap($raw: Self::Output) -> Result<$safe> {
                // SAFETY: the caller says that the handles are live.
                unsafe { $wrap }
            }
        }
    )*};
}

retained! {
    [F] F, Handle<raw::cl_platform_id> => Platform, |raw| Platform::from_raw(raw);
    [F] F, Handle<raw::cl_context> => Context, |raw| Context::from_raw(raw);
    [] info::queue::Family, Handle<raw::cl_device_id> => Device, |raw| Device::from_raw(raw);
    [] info::device::Family, Handle<raw::cl_device_id> => Option<Device>,
        |raw| (!raw.is_null()).then(|| Device::from_raw(raw)).transpose();
    [F] F, Handles<raw::cl_device_id> => Vec<Device>,
        |raw| raw.into_iter().map(|raw| Device::from_raw(raw)).collect();
}

/// # Safety
/// `target` is live and belongs to `api`.
#[inline]
pub(crate) unsafe fn ask<F: Family<Table = Api>, K: InfoKey<F>>(
    api: &Api,
    target: F::Target,
    key: K,
) -> Result<K::Output> {
    // SAFETY: the live target keeps alive the objects that it names.
    unsafe { K::wrap(info::get(api, target, key)?) }
}

/// Gives an object with `api` and `as_raw` a method for one family of queries.
macro_rules! queries {
    ($method:ident, $family:ident) => {
        #[doc = concat!("Asks the driver for a key of [`info::", stringify!($family), "`](crate::info::", stringify!($family), ").")]
        #[inline]
        pub fn $method<K: $crate::driver::InfoKey<$crate::sys::info::$family::Family>>(
            &self,
            key: K,
        ) -> $crate::driver::Result<K::Output> {
            // SAFETY: `self` keeps its handle live.
            unsafe { $crate::driver::ask(self.api(), self.as_raw(), key) }
        }
    };
}
pub(crate) use queries;
