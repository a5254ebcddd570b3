//! The threads that help with transfers. They start on first need, sleep between transfers, and end
//! with their context.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::{mem, ptr, thread};

use super::copy::Stores;
use super::pages::HUGE_PAGE;
use crate::handle::lock;

const DEFAULT_HELPERS: usize = 15;

pub(super) struct Workers {
    /// How many helpers there may be, beside the callers' own threads.
    pub(super) limit: usize,
    board: Arc<Board>,
}

#[derive(Default)]
struct Board {
    state: Mutex<State>,
    posted: Condvar,
    finished: Condvar,
}

#[derive(Default)]
struct State {
    /// One entry for each helper that is wanted.
    wanted: VecDeque<Work>,
    /// One entry for each helper that is at work.
    taken: Vec<Work>,
    threads: Vec<thread::JoinHandle<()>>,
    closed: bool,
}

/// Not really static: `share` does not return while one is on the board.
type Work = &'static (dyn Fn() + Sync);

/// Work must be done to its end, because the caller goes on to trust the memory.
fn run(work: &mut dyn FnMut()) {
    struct AbortOnUnwind;
    impl Drop for AbortOnUnwind {
        fn drop(&mut self) {
            std::process::abort();
        }
    }
    let guard = AbortOnUnwind;
    work();
    mem::forget(guard);
}

impl Board {
    fn help(&self) {
        let mut state = lock(&self.state);
        while !state.closed {
            let Some(work) = state.wanted.pop_front() else {
                state = self.posted.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            state.taken.push(work);
            drop(state);
            run(&mut || work());
            state = lock(&self.state);
            if let Some(index) = state.taken.iter().position(|taken| ptr::addr_eq(*taken, work)) {
                state.taken.swap_remove(index);
            }
            self.finished.notify_all();
        }
    }
}

impl Workers {
    pub(super) fn new(asked: Option<usize>) -> Self {
        let cpus = thread::available_parallelism().map_or(1, usize::from);
        Self { limit: asked.unwrap_or(DEFAULT_HELPERS).min(cpus - 1), board: Arc::default() }
    }

    /// Runs `own` on this thread, and `work` on the helpers that come before that is done, up to
    /// `threads` in all. So `own` must be able to do everything alone.
    pub(super) fn share(&self, threads: usize, work: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
        let helpers = threads.saturating_sub(1).min(self.limit);
        if helpers == 0 {
            return own();
        }
        // SAFETY: below, every copy is withdrawn or waited for, and nothing unwinds.
        let work = unsafe { mem::transmute::<&(dyn Fn() + Sync), Work>(work) };
        let is_ours = |other: &Work| ptr::addr_eq(*other, work);
        let board = &self.board;
        run(&mut || {
            let mut state = lock(&board.state);
            state.wanted.extend(std::iter::repeat_n(work, helpers));
            let needed = (state.wanted.len() + state.taken.len()).min(self.limit);
            while state.threads.len() < needed {
                let board = board.clone();
                let help = Box::new(move || board.help());
                let Ok(thread) = crate::threads::spawn("clasp transfer", help) else { break };
                state.threads.push(thread);
            }
            drop(state);
            (0..helpers).for_each(|_| board.posted.notify_one());
            own();
            let mut state = lock(&board.state);
            state.wanted.retain(|other| !is_ours(other));
            drop(board.finished.wait_while(state, |state| state.taken.iter().any(is_ours)));
        });
    }

    /// Copies in parallel.
    ///
    /// # Safety
    /// As for [`ptr::copy_nonoverlapping`].
    pub(super) unsafe fn copy(&self, from: *const u8, to: *mut u8, bytes: usize, stores: Stores) {
        // Parts end where huge pages do, so that each is faulted in by one thread.
        let skew = to.addr() % HUGE_PAGE;
        let (from, to) = (from.expose_provenance(), to.expose_provenance());
        let next = AtomicUsize::new(0);
        let work = || {
            loop {
                let edge = next.fetch_add(HUGE_PAGE, Relaxed);
                let (start, end) =
                    (edge.saturating_sub(skew), (edge + HUGE_PAGE - skew).min(bytes));
                if start >= end {
                    return;
                }
                let from = ptr::with_exposed_provenance(from + start);
                // SAFETY: the caller vouches for the whole, and each part goes to one thread.
                unsafe {
                    stores.copy(from, ptr::with_exposed_provenance_mut(to + start), end - start)
                };
            }
        };
        self.share(bytes / HUGE_PAGE, &work, &mut &work);
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        let mut state = lock(&self.board.state);
        state.closed = true;
        let threads = mem::take(&mut state.threads);
        drop(state);
        self.board.posted.notify_all();
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}
