//! Large host allocations. Their first use is bound by page faults, of which huge pages take 512
//! times fewer.

use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use bytemuck::Zeroable;

use super::{Engine, MIB, Stores};
use crate::driver::{Error, Result, lock};

pub(super) const HUGE_PAGE: usize = 2 * MIB;

#[derive(Clone, Copy)]
enum Advice {
    HugePages = 14,
    SmallPages = 15,
}

/// Gives advice on the huge pages that lie wholly in a range. It changes no contents.
#[cfg(any(target_os = "linux", target_os = "android"))]
fn advise(start: *const u8, bytes: usize, advice: Advice) {
    unsafe extern "C" {
        fn madvise(start: usize, bytes: usize, advice: std::ffi::c_int) -> std::ffi::c_int;
    }
    let skipped = start.align_offset(HUGE_PAGE);
    let whole_pages = bytes.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if whole_pages > 0 {
        // SAFETY: the range lies in the caller's allocation.
        unsafe { madvise(start.addr() + skipped, whole_pages, advice as _) };
    }
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
fn advise(_start: *const u8, _bytes: usize, _advice: Advice) {}

/// When a buffer in huge pages was last freed.
static LAST_FREED: Mutex<Option<Instant>> = Mutex::new(None);

/// The time that the huge pages of one new allocation may take.
///
/// A huge page costs a tenth of as many small ones, or five times as much if a virtual machine has to
/// get it from its host first. So the first ones are timed, and if they overspend, the rest are small.
pub(super) struct Budget {
    start: usize,
    bytes: usize,
    microseconds: AtomicI64,
}

impl Budget {
    /// About what the small pages of one huge page cost, in microseconds.
    const SMALL_PAGES: i64 = 1000;
    /// Spent on dear pages all the same, as they are cheap for whoever has them next.
    const INVESTMENT: i64 = 300;

    pub(super) fn new(start: *mut u8, bytes: usize) -> Self {
        // A program that repeats its work at once gets back whatever it spends.
        let repeats = lock(&LAST_FREED).is_some_and(|it| it.elapsed() < Duration::from_secs(2));
        let each = if repeats { 100 * Self::SMALL_PAGES } else { Self::INVESTMENT };
        Self {
            start: start.addr(),
            bytes,
            microseconds: (each * (bytes / HUGE_PAGE) as i64).into(),
        }
    }

    /// Faults in the page at `address`, and charges for it if it is huge.
    ///
    /// # Safety
    /// As for [`fault_in`], with one byte.
    pub(super) unsafe fn take_page(&self, address: usize) {
        if self.microseconds.load(Relaxed) >= 0 {
            let began = Instant::now();
            // SAFETY: passed on to the caller.
            unsafe { fault_in(address, 1) };
            let cost = began.elapsed().as_micros() as i64 - Self::SMALL_PAGES;
            if self.microseconds.fetch_sub(cost, Relaxed) < cost {
                advise(std::ptr::without_provenance(self.start), self.bytes, Advice::SmallPages);
            }
        }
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
    advise(vec.as_mut_ptr().cast(), vec.capacity() * size_of::<T>(), Advice::HugePages);
    Ok(vec)
}

pub(crate) fn zeroed_vec<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    let mut vec = bytemuck::try_zeroed_vec::<T>(len).map_err(|()| Error::no_memory::<T>(len))?;
    advise(vec.as_mut_ptr().cast(), len * size_of::<T>(), Advice::HugePages);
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
            engine.workers.copy(data.as_ptr(), pages.as_mut_ptr(), data.len(), Stores::Cached, true)
        };
        Ok(pages)
    }

    pub(crate) fn as_mut_ptr(&mut self) -> *mut u8 {
        let start = self.0.as_mut_ptr();
        start.wrapping_add(start.align_offset(HUGE_PAGE))
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        *lock(&LAST_FREED) = Some(Instant::now());
    }
}
