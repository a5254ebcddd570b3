//! Reads and writes, blocking or not.

use std::slice;

use super::handover::{Background, Handover};
use super::pending::Held;
use super::{Call, Command, Form, Pending, Request, Submitted};
use crate::event::wait::settle;
use crate::memory::{Access, Place};
use crate::sys::vector::Uint4;
use crate::transfer::{self, Direction, HostMemory, Job, Stores, TransferPath};
use crate::view::{Source, Target};
use crate::{Event, HostError, Queue, Result, UserEvent};

impl<F: Form> Queue<F> {
    /// Copies `data` to the device. It must be exactly as long as the target.
    pub fn write<D: Target>(&self, target: &mut D, data: &[D::Element]) -> Result<F::Done> {
        // SAFETY: `data` is borrowed until the transfer returns.
        unsafe { self.request().transfer(target.place()?, HostMemory::source(data)) }.map(F::done)
    }

    /// Copies from the device into `data`. It must be exactly as long as the source.
    pub fn read<S: Source>(&self, source: &S, data: &mut [S::Element]) -> Result<F::Done> {
        // SAFETY: `data` is borrowed until the transfer returns, and takes any bytes.
        unsafe { self.request().transfer(source.place()?, HostMemory::target(data)) }.map(F::done)
    }

    /// Copies from the device into a new vector.
    pub fn to_vec<S: Source>(&self, source: &S) -> Result<F::With<Vec<S::Element>>> {
        let place = Place { host: None, ..source.place()? };
        let len = place.shape.bytes() / size_of::<S::Element>();
        let mut data = transfer::empty_vec(len)?;
        let host = HostMemory::fresh(&mut data.spare_capacity_mut()[..len]);
        // SAFETY: a transfer that succeeds has written all `len` elements, which take any bytes.
        unsafe {
            let event = self.request().transfer(place, host)?;
            data.set_len(len);
            Ok(F::with(data, event))
        }
    }

    /// Starts a [`write`](Self::write) from memory that it holds until it is done: a `Vec`, a
    /// [`Pinned`](crate::Pinned), an `Arc<[T]>`, or anything else that lends a slice.
    pub fn write_async<D: Target, H>(
        &self,
        target: &mut D,
        data: H,
    ) -> Result<Pending<H>, HostError<H>>
    where
        H: AsRef<[D::Element]> + Send + 'static,
    {
        self.start(target.place(), data, |data| HostMemory::source((*data).as_ref()))
    }

    /// Starts a [`read`](Self::read) into memory that it holds until it is done.
    pub fn read_async<S: Source, H>(&self, source: &S, data: H) -> Result<Pending<H>, HostError<H>>
    where
        H: AsMut<[S::Element]> + Send + 'static,
    {
        self.start(source.place(), data, |data| HostMemory::target(data.as_mut()))
    }

    /// Starts a read into a new vector.
    pub fn to_vec_async<S: Source<Element: Send>>(
        &self,
        source: &S,
    ) -> Result<Pending<Vec<S::Element>>> {
        let place = Place { host: None, ..source.place()? };
        let data = transfer::zeroed_vec(place.shape.bytes() / size_of::<S::Element>())?;
        Ok(self.start(Ok(place), data, |data| HostMemory::fresh(data))?)
    }

    fn start<H: Send + 'static>(
        &self,
        place: Result<Place<'_>>,
        data: H,
        lend: fn(&mut H) -> HostMemory,
    ) -> Result<Pending<H>, HostError<H>> {
        let mut held = Held::new(data);
        let host = lend(held.get_mut());
        // SAFETY: `Pending` leaves the memory alone until the command has ended, or for ever.
        match place.and_then(|place| unsafe { self.request().start_transfer(place, host) }) {
            Ok(submitted) => Ok(Pending::new(held, submitted)),
            Err(error) => Err(HostError { error, host: held.into_inner() }),
        }
    }
}

impl Request<'_> {
    /// # Safety
    /// `host` is valid until this returns.
    #[inline]
    pub(crate) unsafe fn transfer(
        self,
        place: Place<'_>,
        host: HostMemory,
    ) -> Result<Option<Event>> {
        let job = Job::new(place, host)?;
        if job.shape.bytes() == 0 {
            return self.nothing();
        }
        if job.check_aligned().is_ok() {
            // SAFETY: passed on to the caller.
            return unsafe { self.run_transfer(place, job) };
        }
        let mut aligned =
            transfer::empty_vec::<Uint4>(job.shape.bytes().div_ceil(size_of::<Uint4>()))?;
        let aligned = aligned.as_mut_ptr().cast();
        // SAFETY: as above; the copy has room for the box, and is written before it is read.
        unsafe {
            if job.direction == Direction::Upload {
                job.copy(aligned, Stores::Cached);
            }
            let event = self.run_transfer(place, job.through(aligned))?;
            if job.direction == Direction::Download {
                job.copy(aligned, Stores::Cached);
            }
            Ok(event)
        }
    }

    /// # Safety
    /// The job's host memory is valid until this returns.
    #[inline]
    unsafe fn run_transfer(self, place: Place<'_>, job: Job) -> Result<Option<Event>> {
        let path = self.queue.context().engine().choose(self.queue, &job);
        // SAFETY: passed on to the caller; the wait below outlasts the command.
        let (submitted, handover) = unsafe { self.submit_transfer(place, job, path, true) }?;
        if let Some(handover) = handover {
            // SAFETY: as above.
            unsafe { handover.run() }.inspect_err(|_| drop(submitted.wait()))?;
        }
        submitted.wait()?;
        self.queue.context().check_native_kernels()?;
        Ok(submitted.event)
    }

    /// # Safety
    /// `host` is valid until the command's event has ended.
    unsafe fn start_transfer(self, place: Place<'_>, host: HostMemory) -> Result<Submitted> {
        let request = Self { wants_event: true, ..self };
        let job = Job::new(place, host)?;
        if job.shape.bytes() == 0 {
            return request.nothing().map(Submitted::without_effect);
        }
        job.check_aligned()?;
        let context = self.queue.context();
        let mut path = context.engine().choose(self.queue, &job);
        // A device that shares the host's memory already copies in the background.
        let worthwhile = path == TransferPath::Staged && context.engine().may_start_threads();
        let thread = worthwhile.then(Background::start).flatten();
        match thread {
            Some(_) => context.gate().arm(),
            None => path = TransferPath::Plain,
        }
        // SAFETY: passed on to the caller.
        let started = unsafe { request.submit_transfer(place, job, path, false) };
        if thread.is_some() {
            context.gate().drop_reason();
        }
        let (submitted, handover) = started?;
        if let Some(thread) = thread {
            // SAFETY: as above.
            unsafe { thread.run(handover) };
        }
        // Whoever waits flushes again, and sees the error then.
        let _ = submitted.event().flush();
        Ok(submitted)
    }

    /// # Safety
    /// The job's host memory is valid until the command has ended, and a handover gets run.
    #[inline]
    unsafe fn submit_transfer(
        self,
        place: Place<'_>,
        job: Job,
        path: TransferPath,
        blocking: bool,
    ) -> Result<(Submitted, Option<Handover>)> {
        let (name, access) = match job.direction {
            Direction::Upload => ("write", Access::Write),
            Direction::Download => ("read", Access::Read),
        };
        let uses = [(&**place.memory, access)];
        let command = Command { blocking, ..Command::new(name, job.shape.bytes(), &uses) };
        let (mut first, mut last) = (None, None);
        // It lives outside `submit`, because failing it on drop has to close the gate.
        let mut done = None;
        let submitted = self.submit(command, &mut |call| {
            let queue = call.core;
            // A marker on an out-of-order queue would wait for unrelated commands.
            if path == TransferPath::Plain || !(call.blocking || queue.in_order()) {
                // SAFETY: passed on to the caller.
                return unsafe { job.enqueue(call) };
            }
            if !call.blocking || call.count > 0 || queue.is_profiling() {
                first = Some(queue.event(call.with_event(|call| call.marker())?));
            }
            if call.blocking {
                first.iter().try_for_each(|first| settle(first.handle()))?;
                // SAFETY: as above; the commands that it conflicts with have ended or come before
                // on this queue, and `submit` keeps new ones out.
                unsafe { queue.context().engine().run(path, queue, &job) }?;
                return if call.event.is_null() {
                    Ok(())
                } else {
                    Call::bare(queue, false, call.event).marker()
                };
            }
            let done = done.insert(UserEvent::in_armed(queue.context())?).event();
            let answer = done.handle().try_clone()?;
            done.prepare_wait_on(queue)?;
            queue.marker(slice::from_ref(&answer.raw)).map(|held| queue.event(held))?;
            // NVIDIA gives no times for a marker that waited for a user event.
            if queue.is_profiling() {
                last = Some(queue.event(queue.marker(&[])?));
            }
            call.answer_with(answer);
            Ok(())
        })?;
        if let (Some(event), Some(_)) = (&submitted.event, &first) {
            event.set_span(first.clone(), last);
        }
        let handover = done.zip(first).map(|(done, ready)| Handover {
            waits: submitted.waited_for.iter().cloned().chain([ready]).collect(),
            queue: self.queue.clone(),
            object: place.memory.clone(),
            job,
            path,
            done,
        });
        Ok((submitted, handover))
    }
}
