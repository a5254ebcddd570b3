//! Large host allocations. Their first use is bound by page faults, of which huge pages take 512
//! times fewer.

use bytemuck::Zeroable;

use super::copy::Stores;
use super::{Engine, MIB};
use crate::{Error, Result};

pub(super) const HUGE_PAGE: usize = 2 * MIB;

#[cfg(any(target_os = "linux", target_os = "android"))]
fn prefer_huge_pages(start: *mut u8, bytes: usize) {
    use std::ffi::{c_int, c_void};
    const MADV_HUGEPAGE: c_int = 14;
    unsafe extern "C" {
        fn madvise(start: *mut c_void, bytes: usize, advice: c_int) -> c_int;
    }
    let skipped = start.align_offset(HUGE_PAGE);
    let whole_pages = bytes.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if whole_pages > 0 {
        // SAFETY: the range lies in the allocation, and this advice changes no contents.
        unsafe { madvise(start.add(skipped).cast(), whole_pages, MADV_HUGEPAGE) };
    }
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
fn prefer_huge_pages(_start: *mut u8, _bytes: usize) {}

fn no_memory(len: usize, element: usize) -> Error {
    Error::Unsupported(format!("the host cannot allocate {len} elements of {element} bytes"))
}

/// A vector with room for `len` elements.
pub(crate) fn empty_vec<T>(len: usize) -> Result<Vec<T>> {
    let mut vec = Vec::<T>::new();
    // A little more room puts the last elements in a huge page too.
    let spare = if len > 16 * HUGE_PAGE / size_of::<T>() { HUGE_PAGE / size_of::<T>() } else { 0 };
    vec.try_reserve_exact(len + spare).map_err(|_| no_memory(len, size_of::<T>()))?;
    prefer_huge_pages(vec.as_mut_ptr().cast(), vec.capacity() * size_of::<T>());
    Ok(vec)
}

pub(crate) fn zeroed_vec<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    let mut vec =
        bytemuck::try_zeroed_vec::<T>(len).map_err(|()| no_memory(len, size_of::<T>()))?;
    prefer_huge_pages(vec.as_mut_ptr().cast(), len * size_of::<T>());
    Ok(vec)
}

/// Initialised bytes that start on a huge page and fill whole ones.
pub(crate) struct Pages(Vec<u8>);

impl Pages {
    fn room_for(bytes: usize) -> usize {
        bytes.next_multiple_of(HUGE_PAGE) + HUGE_PAGE
    }

    pub(crate) fn zeroed(bytes: usize) -> Result<Self> {
        zeroed_vec(Self::room_for(bytes)).map(Self)
    }

    pub(crate) fn copy_of(data: &[u8], engine: &Engine) -> Result<Self> {
        let mut pages = Self(empty_vec(Self::room_for(data.len()))?);
        // SAFETY: the new allocation has that much room from its aligned start.
        unsafe {
            engine.workers.copy(data.as_ptr(), pages.as_mut_ptr(), data.len(), Stores::Cached)
        };
        Ok(pages)
    }

    pub(crate) fn as_mut_ptr(&mut self) -> *mut u8 {
        let start = self.0.as_mut_ptr();
        start.wrapping_add(start.align_offset(HUGE_PAGE))
    }
}
