//! Copying one part of a large transfer.
//!
//! `memcpy` sees only the part, which is small, so it would keep the target in the cache: it first
//! reads each line that it writes, and a device then has to fetch those lines from the cache.

use std::ptr::copy_nonoverlapping;

/// Where a copy leaves its target.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stores {
    Cached,
    /// In memory only, where the processor can do that.
    Streamed,
}

impl Stores {
    /// # Safety
    /// As for [`copy_nonoverlapping`].
    pub(super) unsafe fn copy(self, from: *const u8, to: *mut u8, bytes: usize) {
        // Unoptimised, the streaming loop is many times slower than `memcpy`.
        let streams = self == Self::Streamed && !cfg!(debug_assertions);
        // SAFETY: passed on to the caller.
        unsafe {
            let done = if streams { stream(from, to, bytes) } else { 0 };
            copy_nonoverlapping(from.add(done), to.add(done), bytes - done);
        }
    }
}

/// Moves bytes that were just read out of this CPU's own cache, where they would slow down a device
/// that writes them next.
pub(super) fn demote(start: *const u8, bytes: usize) {
    for _line in (0..bytes).step_by(64).map(|offset| start.wrapping_add(offset)) {
        // SAFETY: it is a hint that cannot fault, and no operation on a CPU that lacks it.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            std::arch::asm!("cldemote [{}]", in(reg) _line, options(nostack, readonly))
        };
    }
}

/// Copies as much from the start as suits it, and tells how much that was.
#[cfg(target_arch = "x86_64")]
unsafe fn stream(from: *const u8, to: *mut u8, bytes: usize) -> usize {
    use std::arch::x86_64::{__m128i, _mm_sfence, _mm_stream_si128};
    const LINE: usize = 64;
    const SHORTEST: usize = 1024;
    if bytes < SHORTEST {
        return 0;
    }
    let mut done = to.addr().wrapping_neg() % LINE;
    // SAFETY: every access is within `bytes`, and the stores are aligned. The fence orders them
    // before whatever hands the memory on.
    unsafe {
        copy_nonoverlapping(from, to, done);
        while done + LINE <= bytes {
            let [a, b, c, d] = from.add(done).cast::<[__m128i; 4]>().read_unaligned();
            let line = to.add(done).cast::<__m128i>();
            _mm_stream_si128(line, a);
            _mm_stream_si128(line.add(1), b);
            _mm_stream_si128(line.add(2), c);
            _mm_stream_si128(line.add(3), d);
            done += LINE;
        }
        _mm_sfence();
    }
    done
}

#[cfg(not(target_arch = "x86_64"))]
unsafe fn stream(_from: *const u8, _to: *mut u8, _bytes: usize) -> usize {
    0
}

#[cfg(all(test, target_arch = "x86_64"))]
#[test]
fn streaming_copies_what_it_says_and_no_more() {
    let from: Vec<u8> = (0..2000).map(|index| (index % 251 + 1) as u8).collect();
    for (skew, bytes) in (0..70).flat_map(|skew| [1024, 1025, 1151].map(|bytes| (skew, bytes))) {
        let mut to = vec![0; from.len()];
        // SAFETY: both have room for `bytes` from there.
        let done = unsafe { stream(from[3..].as_ptr(), to[skew..].as_mut_ptr(), bytes) };
        assert!(done <= bytes && bytes - done < 64);
        assert_eq!(to[skew..][..done], from[3..][..done]);
        assert_eq!(to.iter().filter(|&&byte| byte != 0).count(), done);
    }
}
