//! The threads that help with transfers. They start on first need, sleep between transfers, and end
//! with their context.
//!
//! No thread ever yields: on a busy host that gives a whole time slice away. A transfer's own thread
//! takes tasks too, so it waits only for one that a helper has already begun.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{hint, mem, ptr, thread};

use super::Stores;
use super::pages::{self, Budget, HUGE_PAGE};
use crate::driver::lock;
use crate::driver::threads::{self, Task};

const DEFAULT_HELPERS: usize = 15;

/// How long a thread looks for work during a transfer before it sleeps.
const SPIN: Duration = Duration::from_micros(100);

pub(super) struct Workers {
    /// How many helpers there may be, beside the callers' own threads.
    pub(super) limit: usize,
    pool: Arc<Pool>,
}

#[derive(Default)]
struct Pool {
    limit: usize,
    /// Each with the count of its batch.
    tasks: Mutex<VecDeque<(Task, Arc<AtomicUsize>)>>,
    /// Their number, for threads that spin.
    waiting_tasks: AtomicUsize,
    roster: Mutex<Roster>,
    called: Condvar,
    transfers: AtomicUsize,
}

#[derive(Default)]
struct Roster {
    threads: Vec<thread::JoinHandle<()>>,
    started: usize,
    /// How many helpers the running transfers would like.
    wanted: usize,
    asleep: usize,
    /// How many have been called, and have yet to wake.
    waking: usize,
    closed: bool,
}

/// One transfer's claim on some helpers.
pub(super) struct Crew<'a> {
    pool: &'a Arc<Pool>,
    helpers: usize,
    /// There were enough at work to do without the transfer's own thread.
    is_ample: Cell<bool>,
}

/// Tasks that were posted together. Dropping it finishes them, as they use borrowed memory.
pub(super) struct Batch<'a> {
    crew: &'a Crew<'a>,
    unfinished: Arc<AtomicUsize>,
}

impl Pool {
    /// Runs the next task, if it can have one at once.
    fn run_one(&self) -> bool {
        let tasks = (self.waiting_tasks.load(Relaxed) > 0).then(|| self.tasks.try_lock().ok());
        let next = tasks.flatten().and_then(|mut tasks| {
            self.waiting_tasks.store(tasks.len().saturating_sub(1), Relaxed);
            tasks.pop_front()
        });
        let Some((task, unfinished)) = next else {
            (0..8).for_each(|_| hint::spin_loop());
            return false;
        };
        task();
        unfinished.fetch_sub(1, Release);
        true
    }

    /// Wakes or starts up to `most` of the helpers that are wanted. Each then calls on two more.
    /// It tells how many are at work.
    fn call(self: &Arc<Self>, most: usize) -> usize {
        let mut roster = lock(&self.roster);
        // The transfers' own threads need CPUs too.
        let room = (self.limit + 1).saturating_sub(self.transfers.load(Relaxed)).min(self.limit);
        let missing =
            roster.wanted.min(room).saturating_sub(roster.started - roster.asleep).min(most);
        let woken = missing.min(roster.asleep);
        (roster.asleep, roster.waking) = (roster.asleep - woken, roster.waking + woken);
        roster.started += missing - woken;
        let at_work = roster.started - roster.asleep - roster.waking;
        drop(roster);
        (0..woken).for_each(|_| self.called.notify_one());
        for _ in woken..missing {
            let pool = self.clone();
            match threads::spawn("clasp helper", Box::new(move || pool.help())) {
                Ok(thread) => lock(&self.roster).threads.push(thread),
                Err(_) => lock(&self.roster).started -= 1,
            }
        }
        at_work
    }

    fn help(self: Arc<Self>) {
        loop {
            self.call(2);
            let mut idle_since = Instant::now();
            while self.transfers.load(Relaxed) > 0 && idle_since.elapsed() < SPIN {
                if self.run_one() {
                    idle_since = Instant::now();
                }
            }
            let mut roster = lock(&self.roster);
            roster.asleep += 1;
            let woken = self.called.wait_while(roster, |it| it.waking == 0 && !it.closed);
            roster = woken.unwrap_or_else(PoisonError::into_inner);
            if roster.closed {
                return;
            }
            roster.waking -= 1;
        }
    }
}

impl Workers {
    pub(super) fn new(asked: Option<usize>) -> Self {
        let cpus = thread::available_parallelism().map_or(1, usize::from);
        let limit = asked.unwrap_or(DEFAULT_HELPERS).min(cpus - 1);
        Self { limit, pool: Arc::new(Pool { limit, ..Pool::default() }) }
    }

    pub(super) fn crew(&self, helpers: usize) -> Crew<'_> {
        let helpers = helpers.min(self.limit);
        self.pool.transfers.fetch_add(1, Relaxed);
        lock(&self.pool.roster).wanted += helpers;
        Crew { pool: &self.pool, helpers, is_ample: Cell::new(false) }
    }

    /// Calls `work` in parallel with the start and length of each piece of a range. Pieces end where
    /// huge pages do, so that each is faulted in by one thread.
    ///
    /// # Safety
    /// If the range `is_fresh`, its bytes may be overwritten.
    unsafe fn by_pages(
        &self,
        (start, bytes, is_fresh): (*mut u8, usize, bool),
        work: impl Fn(usize, usize) + Copy + Send + 'static,
    ) {
        let budget = is_fresh.then(|| Arc::new(Budget::new(start, bytes)));
        let (mut pieces, mut done) = (Vec::<Task>::new(), 0);
        while done < bytes {
            let (at, budget) = (start.expose_provenance() + done, budget.clone());
            let len = (HUGE_PAGE - at % HUGE_PAGE).min(bytes - done);
            pieces.push(Box::new(move || {
                // SAFETY: passed on to the caller.
                budget.inspect(|budget| unsafe { budget.take_page(at) });
                work(at, len);
            }));
            done += len;
        }
        drop(self.crew(pieces.len().saturating_sub(1)).post(pieces));
    }

    /// A target that `is_fresh` has yet to be faulted in.
    ///
    /// # Safety
    /// As for [`ptr::copy_nonoverlapping`].
    pub(super) unsafe fn copy(
        &self,
        from: *const u8,
        to: *mut u8,
        bytes: usize,
        stores: Stores,
        is_fresh: bool,
    ) {
        let distance = from.expose_provenance().wrapping_sub(to.addr());
        // SAFETY: the caller vouches for the whole, and each piece goes to one thread.
        unsafe {
            self.by_pages((to, bytes, is_fresh), move |at, len| {
                let from = ptr::with_exposed_provenance(at.wrapping_add(distance));
                stores.copy(from, ptr::with_exposed_provenance_mut(at), len);
            });
        }
    }

    /// # Safety
    /// The bytes may be overwritten.
    pub(super) unsafe fn fault_in(&self, start: *mut u8, bytes: usize) {
        // SAFETY: passed on to the caller.
        unsafe { self.by_pages((start, bytes, true), |at, len| pages::fault_in(at, len)) };
    }
}

impl Crew<'_> {
    /// Calls the helpers, unless they are at work already.
    pub(super) fn gather(&self) {
        self.is_ample.set(self.pool.call(2) >= 4 * self.pool.transfers.load(Relaxed));
    }

    pub(super) fn post(&self, batch: Vec<Task>) -> Batch<'_> {
        let unfinished = Arc::new(AtomicUsize::new(batch.len()));
        let mut tasks = lock(&self.pool.tasks);
        tasks.extend(batch.into_iter().map(|task| (task, unfinished.clone())));
        self.pool.waiting_tasks.store(tasks.len(), Relaxed);
        drop(tasks);
        self.gather();
        Batch { crew: self, unfinished }
    }

    /// Runs a task if one waits, but with `reluctantly` only when the helpers seem not to come. After
    /// spinning for a while it sleeps, so that a helper that has lost its CPU can have this one.
    pub(super) fn help_or_pause(&self, idle_since: &mut Option<Instant>, reluctantly: bool) {
        let idle = idle_since.get_or_insert_with(Instant::now).elapsed();
        if reluctantly && self.is_ample.get() && idle < 4 * SPIN {
            hint::spin_loop();
        } else if self.pool.run_one() {
            *idle_since = None;
        } else if idle > 8 * SPIN {
            thread::sleep(Duration::from_micros(20));
        }
    }
}

impl Drop for Crew<'_> {
    fn drop(&mut self) {
        lock(&self.pool.roster).wanted -= self.helpers;
        self.pool.transfers.fetch_sub(1, Relaxed);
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
            self.crew.help_or_pause(&mut idle_since, false);
        }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        lock(&self.pool.roster).closed = true;
        self.pool.called.notify_all();
        let threads = mem::take(&mut lock(&self.pool.roster).threads);
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}
