//! Moving data between the host and a device by the fastest way.
//!
//! A driver copies ordinary memory on one thread. Large transfers do better in parallel: through
//! pinned slots for a device with memory of its own, and through a map for one that shares the host's.

mod background;
mod engine;
mod job;
mod load;
mod mapped;
mod pages;
mod slots;
mod staged;
mod stores;
mod workers;

pub(crate) use engine::Engine;
pub use engine::TransferPath;
pub(crate) use job::HostMemory;
use job::{Direction, Job};
pub(crate) use pages::{Pages, empty_vec, zeroed_vec};
use stores::Stores;

use crate::driver::{Event, Result};
use crate::submit::{Access, Command, Memory, Place, Request};
use crate::sys::vector::Uint4;

const MIB: usize = 1 << 20;

/// A transfer that returns when it is done with the host's memory.
///
/// # Safety
/// `host` is valid until this returns.
#[inline]
pub(crate) unsafe fn run(
    request: Request<'_>,
    place: Place<'_>,
    host: HostMemory,
) -> Result<Option<Event>> {
    request.check_reaches(place)?;
    let job = Job::new(place, host)?;
    if job.shape.bytes() == 0 {
        return request.nothing();
    }
    // SAFETY: passed on to the caller.
    unsafe {
        let run = if job.check_host(request.queue.context()).is_ok() {
            run_aligned
        } else {
            run_through_copy
        };
        run(request, place, job).inspect_err(|_| job.hide_after_failure(request.queue.context()))
    }
}

/// # Safety
/// The job's host memory is valid until this returns.
unsafe fn run_through_copy(
    request: Request<'_>,
    place: Place<'_>,
    job: Job,
) -> Result<Option<Event>> {
    let mut aligned = empty_vec::<Uint4>(job.shape.bytes().div_ceil(size_of::<Uint4>()))?;
    let aligned = aligned.as_mut_ptr().cast();
    // SAFETY: as above; the copy has room for the box, and is written before it is read.
    unsafe {
        if job.direction == Direction::Upload {
            job.copy(aligned, Stores::Cached);
        }
        let event = run_aligned(request, place, job.through(aligned))?;
        if job.direction == Direction::Download {
            job.copy(aligned, Stores::Cached);
        }
        Ok(event)
    }
}

/// # Safety
/// The job's host memory is valid until this returns.
#[inline]
unsafe fn run_aligned(request: Request<'_>, place: Place<'_>, job: Job) -> Result<Option<Event>> {
    let (engine, uses) = (Engine::of(request.queue.context())?, job.uses(place));
    let mut turn = request.turn(job.command(&uses))?;
    // SAFETY: passed on to the caller.
    if let Some(last) = unsafe { engine.run_in_parallel(&mut turn, &job) } {
        let event = turn.stands_for_all(Some(last?), None);
        drop(turn);
        return request.confirm(&None).map(|()| event);
    }
    // SAFETY: as above, as the call blocks or is waited for.
    let event = turn.only_call(true, &mut |call| unsafe { job.enqueue(call) });
    drop(turn);
    event.and_then(|event| request.confirm(&event).map(|()| event))
}

/// A transfer that goes on by itself.
pub(crate) struct Started {
    pub(crate) event: Event,
    job: Job,
}

/// # Safety
/// `host` is valid until [`Started::wait`] has returned.
pub(crate) unsafe fn start(
    request: Request<'_>,
    place: Place<'_>,
    host: HostMemory,
) -> Result<Started> {
    request.check_reaches(place)?;
    let (request, job) = (request.with_event(true), Job::new(place, host)?);
    let started = |event: Option<Event>| Started { event: event.expect("it asked for one"), job };
    if job.shape.bytes() == 0 {
        return request.nothing().map(started);
    }
    job.check_host(request.queue.context())?;
    let (engine, uses) = (Engine::of(request.queue.context())?, job.uses(place));
    let mut turn = request.turn(job.command(&uses))?;
    // SAFETY: passed on to the caller.
    let event = unsafe {
        match background::start(engine, &mut turn, place.memory, job) {
            Some(event) => Some(event?),
            None => turn.only_call(false, &mut |call| job.enqueue(call))?,
        }
    };
    drop(turn);
    // The transfer is running, so this can no longer be an error. Whoever waits flushes again.
    let _ = event.as_ref().map(Event::flush);
    Ok(started(event))
}

impl Started {
    pub(crate) fn wait(&self) -> Result<()> {
        // SAFETY: the caller of `start` vouches for the memory, and the command has ended.
        self.event
            .wait()
            .inspect_err(|_| unsafe { self.job.hide_after_failure(self.event.context()) })
    }

    /// Waits for a transfer whose result nobody will see. A failure stays with the context.
    pub(crate) fn abandon(self) {
        let _ = self.event.wait_for_end();
        let _ = self.event.context().health().sweep_and_check();
        // SAFETY: as in `wait`.
        unsafe { self.job.hide_after_failure(self.event.context()) }
    }
}

impl Job {
    #[inline]
    fn uses<'a>(&self, place: Place<'a>) -> [(&'a Memory, Access); 1] {
        let uploads = self.direction == Direction::Upload;
        [(place.memory, if uploads { Access::Write } else { Access::Read })]
    }

    #[inline]
    fn command<'a>(&self, uses: &'a [(&'a Memory, Access)]) -> Command<'a> {
        let name = if self.direction == Direction::Upload { "write" } else { "read" };
        Command::new(name, self.shape.bytes(), uses)
    }
}
