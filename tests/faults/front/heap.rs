//! The allocator of the tests. It counts, and notices when memory is freed under a transfer.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

static LIVE_BYTES: AtomicUsize = AtomicUsize::new(0);
static EARLY_FREES: AtomicUsize = AtomicUsize::new(0);
static LENT: [AtomicUsize; 64] = [const { AtomicUsize::new(0) }; 64];

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

/// Smaller blocks are not looked for among the loans, which keeps the tests quick.
const WATCHED_BYTES: usize = 4096;

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        counted(unsafe { System.alloc(layout) }, layout)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        counted(unsafe { System.alloc_zeroed(layout) }, layout)
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        let block = start.addr()..start.addr() + layout.size();
        if block.len() >= WATCHED_BYTES && LENT.iter().any(|it| block.contains(&it.load(SeqCst))) {
            EARLY_FREES.fetch_add(1, SeqCst);
        } else {
            LIVE_BYTES.fetch_sub(block.len(), SeqCst);
            unsafe { System.dealloc(start, layout) };
        }
    }
}

fn counted(start: *mut u8, layout: Layout) -> *mut u8 {
    ALLOCATIONS.set(ALLOCATIONS.get() + 1);
    LIVE_BYTES.fetch_add(if start.is_null() { 0 } else { layout.size() }, SeqCst);
    start
}

/// How often this thread has allocated, apart from the library's own bookkeeping.
pub fn allocations_outside_the_library() -> usize {
    ALLOCATIONS.get()
}

pub(super) fn uncounted<T>(work: impl FnOnce() -> T) -> T {
    let before = ALLOCATIONS.get();
    let result = work();
    ALLOCATIONS.set(before);
    result
}

pub fn live_bytes() -> usize {
    LIVE_BYTES.load(SeqCst)
}

pub(super) fn take_early_frees() -> usize {
    EARLY_FREES.swap(0, SeqCst)
}

/// An address that the driver may be using.
pub(super) struct Loan(&'static AtomicUsize);

impl Loan {
    pub(super) fn of(host: *mut u8) -> Option<Self> {
        LENT.iter().find(|it| it.compare_exchange(0, host.addr(), SeqCst, SeqCst).is_ok()).map(Self)
    }

    pub(super) fn end(self) {
        self.0.store(0, SeqCst);
    }
}
