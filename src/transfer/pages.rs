//! Large host allocations. Their first use is bound by page faults, of which huge pages take 512
//! times fewer.

use bytemuck::Zeroable;

use super::{Engine, MIB, Stores};
use crate::driver::{Error, Result};

pub(super) const HUGE_PAGE: usize = 2 * MIB;

#[derive(Clone, Copy)]
enum Advice {
    HugePages = 14,
}

/// No advice changes any contents, and a kernel that does not know one ignores it.
fn advise(start: usize, bytes: usize, advice: Advice) {
    #[cfg(any(target_os = "linux", target_os = "android"))]
    {
        unsafe extern "C" {
            fn madvise(start: usize, bytes: usize, advice: std::ffi::c_int) -> std::ffi::c_int;
        }
        // SAFETY: the kernel checks the range.
        unsafe { madvise(start, bytes, advice as _) };
    }
    #[cfg(not(any(target_os = "linux", target_os = "android")))]
    let _ = (start, bytes, advice);
}

fn prefer_huge_pages(start: *mut u8, bytes: usize) {
    let skipped = start.align_offset(HUGE_PAGE);
    let whole_pages = bytes.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if whole_pages > 0 {
        advise(start.addr() + skipped, whole_pages, Advice::HugePages);
    }
}

/// Faults in the pages of a new allocation.
///
/// # Safety
/// The bytes may be overwritten, and `start` has exposed provenance.
pub(super) unsafe fn fault_in(start: usize, bytes: usize) {
    for address in (start..start + bytes).step_by(4096) {
        // SAFETY: passed on to the caller.
        unsafe { std::ptr::with_exposed_provenance_mut::<u8>(address).write_volatile(0) };
    }
}

/// A vector with room for `len` elements.
pub(crate) fn empty_vec<T>(len: usize) -> Result<Vec<T>> {
    let mut vec = Vec::<T>::new();
    // A little more room puts the last elements in a huge page too.
    let spare = if len > 16 * HUGE_PAGE / size_of::<T>() { HUGE_PAGE / size_of::<T>() } else { 0 };
    vec.try_reserve_exact(len + spare).map_err(|_| Error::no_memory::<T>(len))?;
    prefer_huge_pages(vec.as_mut_ptr().cast(), vec.capacity() * size_of::<T>());
    Ok(vec)
}

pub(crate) fn zeroed_vec<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    let mut vec = bytemuck::try_zeroed_vec::<T>(len).map_err(|()| Error::no_memory::<T>(len))?;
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
