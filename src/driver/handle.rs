//! Ownership of one reference to a driver's object.

use std::mem::ManuallyDrop;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Context, Error, Result};
use crate::sys::{self, Api, Counted};

/// One reference, released on drop.
pub(crate) struct Owned<H: Counted> {
    pub(crate) raw: H,
    pub(crate) api: &'static Api,
}

// SAFETY: every OpenCL call is thread-safe but those that set a kernel's arguments, which clasp
// makes only through `&mut Kernel`.
unsafe impl<H: Counted> Send for Owned<H> {}
// SAFETY: as above.
unsafe impl<H: Counted> Sync for Owned<H> {}

impl<H: Counted> Owned<H> {
    /// # Safety
    /// The caller gives up a reference to `raw`.
    pub(crate) unsafe fn new(api: &'static Api, raw: H) -> Self {
        Self { raw, api }
    }

    /// # Safety
    /// `raw` is live.
    pub(crate) unsafe fn retain(api: &'static Api, raw: H) -> Result<Self> {
        // SAFETY: passed on to the caller.
        unsafe { raw.retain(api) }?;
        Ok(Self { raw, api })
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        // SAFETY: `self` keeps it live.
        unsafe { Self::retain(self.api, self.raw) }
    }

    pub(crate) fn release(self) -> Result<()> {
        let Self { raw, api } = *ManuallyDrop::new(self);
        // SAFETY: the reference was ours, and `drop` will not release it again.
        Ok(unsafe { raw.release(api) }?)
    }
}

impl<H: Counted> Drop for Owned<H> {
    fn drop(&mut self) {
        // SAFETY: the reference is ours.
        let _ = unsafe { self.raw.release(self.api) };
    }
}

/// A reference that keeps its context alive, and is not released while a user event is unset.
pub(crate) struct Child<H: Counted + 'static> {
    pub(crate) raw: H,
    /// Whoever takes it must keep it for as long as `raw` is used.
    pub(crate) owned: Option<Owned<H>>,
    pub(crate) context: Context,
}

// SAFETY: as for `Owned`.
unsafe impl<H: Counted> Send for Child<H> {}
// SAFETY: as above.
unsafe impl<H: Counted> Sync for Child<H> {}

impl<H: Counted> Child<H> {
    pub(crate) fn of(context: &Context, owned: Owned<H>) -> Self {
        Self { raw: owned.raw, owned: Some(owned), context: context.clone() }
    }

    /// # Safety
    /// The caller gives up a reference to `raw`, which belongs to `context`.
    pub(crate) unsafe fn new(context: &Context, raw: H) -> Self {
        Self::of(context, Owned { raw, api: context.api() })
    }

    /// # Safety
    /// `raw` is live and belongs to `context`.
    pub(crate) unsafe fn retain(context: &Context, raw: H) -> Result<Self> {
        // SAFETY: passed on to the caller.
        Ok(Self::of(context, unsafe { Owned::retain(context.api(), raw) }?))
    }

    pub(crate) fn release(&mut self) -> Result<()> {
        let due = self.owned.take().and_then(|owned| self.context.unset_events().put_off(owned));
        due.map_or(Ok(()), Owned::release)
    }
}

impl<H: Counted> Drop for Child<H> {
    fn drop(&mut self) {
        let _ = self.release();
    }
}

/// No user code runs under clasp's locks, so a poisoned one guards nothing broken.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A list as OpenCL takes it: its length, and a pointer that is null if it is empty.
pub(crate) fn list<T>(items: &[T]) -> (u32, *const T) {
    let pointer = if items.is_empty() { std::ptr::null() } else { items.as_ptr() };
    (u32::try_from(items.len()).unwrap_or(u32::MAX), pointer)
}

/// Fetches a list by asking for its length first.
pub(crate) fn fetch_list<T: bytemuck::Zeroable>(
    call: impl Fn(u32, *mut T, *mut u32) -> sys::Result<()>,
) -> Result<Vec<T>> {
    let mut count = 0;
    call(0, std::ptr::null_mut(), &mut count)?;
    let mut items = bytemuck::try_zeroed_vec(count as usize)
        .map_err(|()| Error::no_memory::<T>(count as usize))?;
    if count > 0 {
        call(count, items.as_mut_ptr(), &mut count)?;
        items.truncate(count as usize);
    }
    Ok(items)
}

/// Objects are equal when they stand for the same object of the driver.
macro_rules! identified_by_handle {
    ($object:ty) => {
        impl PartialEq for $object {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.as_raw() == other.as_raw()
            }
        }

        impl Eq for $object {}

        impl std::hash::Hash for $object {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.as_raw().hash(state);
            }
        }
    };
}
pub(crate) use identified_by_handle;
