//! The threads that help with transfers. They start on first need, sleep between transfers, and end
//! with their context.
//!
//! No thread ever yields: on a busy host that gives a whole time slice away. A transfer's own thread
//! takes tasks too, so it waits only for one that a helper has already begun.

use std::collections::VecDeque;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{hint, mem, ptr, thread};

use super::Stores;
use super::pages::{self, HUGE_PAGE};
use crate::driver::lock;
use crate::driver::threads::{self, Task};

const DEFAULT_HELPERS: usize = 15;

const SPIN: Duration = Duration::from_micros(100);

pub(super) struct Workers {
    /// How many helpers there may be, beside the callers' own threads.
    pub(super) limit: usize,
    pool: Arc<Pool>,
}

#[derive(Default)]
struct Pool {
    limit: usize,
    state: Mutex<State>,
    posted: Condvar,
    /// The length of `State::tasks`, for threads that spin.
    waiting_tasks: AtomicUsize,
    transfers: AtomicUsize,
}

#[derive(Default)]
struct State {
    /// Each with the count of its batch.
    tasks: VecDeque<(Task, Arc<AtomicUsize>)>,
    threads: Vec<thread::JoinHandle<()>>,
    started: usize,
    asleep: usize,
    /// How many of those that slept have been told to wake, and have yet to.
    waking: usize,
    closed: bool,
}

/// The helpers of one transfer. They spin between tasks only while there is a crew.
pub(super) struct Crew<'a>(&'a Arc<Pool>);

/// Tasks that were posted together. Dropping it finishes them, as they use borrowed memory.
pub(super) struct Batch<'a> {
    crew: &'a Crew<'a>,
    unfinished: Arc<AtomicUsize>,
}

impl Pool {
    /// Runs the next task, if there is one.
    fn run_one(self: &Arc<Self>, mut state: MutexGuard<'_, State>) -> bool {
        let Some((task, unfinished)) = state.tasks.pop_front() else { return false };
        self.waiting_tasks.store(state.tasks.len(), Relaxed);
        self.recruit(state);
        task();
        unfinished.fetch_sub(1, Release);
        true
    }

    /// Wakes or starts a helper or two if tasks wait. Each of them then does the same.
    fn recruit(self: &Arc<Self>, mut state: MutexGuard<'_, State>) {
        let awake = state.started - state.asleep + self.transfers.load(Relaxed);
        let room = (self.limit + 1).saturating_sub(awake);
        let wanted = state.tasks.len().saturating_sub(state.waking).min(room).min(2);
        let woken = wanted.min(state.asleep);
        let new = (wanted - woken).min(self.limit - state.started);
        state.asleep -= woken;
        state.started += new;
        state.waking += woken;
        drop(state);
        (0..woken).for_each(|_| self.posted.notify_one());
        for _ in 0..new {
            let pool = self.clone();
            let thread = threads::spawn("clasp helper", Box::new(move || pool.help()));
            let mut state = lock(&self.state);
            match thread {
                Ok(thread) => state.threads.push(thread),
                Err(_) => state.started -= 1,
            }
        }
    }

    fn help(self: Arc<Self>) {
        loop {
            let mut idle_since = Instant::now();
            while self.transfers.load(Relaxed) > 0 && idle_since.elapsed() < SPIN {
                if self.try_one() {
                    idle_since = Instant::now();
                }
            }
            let mut state = lock(&self.state);
            if !state.tasks.is_empty() {
                continue;
            }
            state.asleep += 1;
            let woken = self.posted.wait_while(state, |state| state.waking == 0 && !state.closed);
            state = woken.unwrap_or_else(PoisonError::into_inner);
            if state.closed {
                return;
            }
            state.waking -= 1;
        }
    }

    fn try_one(self: &Arc<Self>) -> bool {
        hint::spin_loop();
        self.waiting_tasks.load(Relaxed) > 0
            && self.state.try_lock().is_ok_and(|state| self.run_one(state))
    }
}

impl Workers {
    pub(super) fn new(asked: Option<usize>) -> Self {
        let cpus = thread::available_parallelism().map_or(1, usize::from);
        let limit = asked.unwrap_or(DEFAULT_HELPERS).min(cpus - 1);
        Self { limit, pool: Arc::new(Pool { limit, ..Pool::default() }) }
    }

    pub(super) fn crew(&self) -> Crew<'_> {
        self.pool.transfers.fetch_add(1, Relaxed);
        Crew(&self.pool)
    }

    /// Copies in parallel. A `fresh` target has yet to be faulted in.
    ///
    /// # Safety
    /// As for [`ptr::copy_nonoverlapping`].
    pub(super) unsafe fn copy(
        &self,
        from: *const u8,
        to: *mut u8,
        bytes: usize,
        stores: Stores,
        fresh: bool,
    ) {
        let (from, to) = (from.expose_provenance(), to.expose_provenance());
        let (mut pieces, mut done) = (Vec::<Task>::new(), 0);
        while done < bytes {
            // Pieces end where huge pages do, so that each is faulted in by one thread.
            let (from, to) = (from + done, to + done);
            let len = (HUGE_PAGE - to % HUGE_PAGE).min(bytes - done);
            pieces.push(Box::new(move || {
                if fresh {
                    pages::fault_in(to, len);
                }
                let (from, to) =
                    (ptr::with_exposed_provenance(from), ptr::with_exposed_provenance_mut(to));
                // SAFETY: the caller vouches for the whole, and the batch ends before this returns.
                unsafe { stores.copy(from, to, len) }
            }));
            done += len;
        }
        drop(self.crew().post(pieces));
    }
}

impl Crew<'_> {
    pub(super) fn post(&self, tasks: Vec<Task>) -> Batch<'_> {
        let unfinished = Arc::new(AtomicUsize::new(tasks.len()));
        let mut state = lock(&self.0.state);
        state.tasks.extend(tasks.into_iter().map(|task| (task, unfinished.clone())));
        self.0.waiting_tasks.store(state.tasks.len(), Relaxed);
        self.0.recruit(state);
        Batch { crew: self, unfinished }
    }

    /// Runs a task if one waits. Otherwise it spins for a while, and then sleeps, so that a helper that
    /// has lost its CPU can have this one.
    pub(super) fn help_or_pause(&self, idle_since: &mut Option<Instant>) {
        if self.0.try_one() {
            *idle_since = None;
        } else if idle_since.get_or_insert_with(Instant::now).elapsed() > 2 * SPIN {
            thread::sleep(Duration::from_micros(20));
        }
    }
}

impl Drop for Crew<'_> {
    fn drop(&mut self) {
        self.0.transfers.fetch_sub(1, Relaxed);
    }
}

impl Batch<'_> {
    pub(super) fn is_done(&self) -> bool {
        self.unfinished.load(Acquire) == 0
    }
}

impl Drop for Batch<'_> {
    fn drop(&mut self) {
        let mut idle_since = None;
        while !self.is_done() {
            self.crew.help_or_pause(&mut idle_since);
        }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        lock(&self.pool.state).closed = true;
        self.pool.posted.notify_all();
        let threads = mem::take(&mut lock(&self.pool.state).threads);
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}
