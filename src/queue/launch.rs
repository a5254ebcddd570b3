//! Running kernels, and commands that clasp does not wrap.

use std::ptr;

use super::{Command, Form, Request};
use crate::kernel::{Arg, ArgList, Bound, NdRange};
use crate::memory::Access;
use crate::sys::Api;
use crate::sys::raw::{cl_command_queue, cl_event};
use crate::{ErrorCode, Event, Kernel, MemoryObject, Queue, Result};

/// The arguments that [`Queue::enqueue_raw`] has ready for a `clEnqueue` function.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RawCommand {
    /// The core commands.
    pub api: &'static Api,
    /// The queue.
    pub queue: cl_command_queue,
    /// The length of `wait_list`.
    pub wait_count: u32,
    /// The events that the command must wait for.
    pub wait_list: *const cl_event,
    /// Where the command's event goes. It may be null.
    pub event: *mut cl_event,
}

impl<F: Form> Queue<F> {
    /// Runs `kernel` over `range` with a tuple of [arguments](crate::KernelArg).
    ///
    /// Their number is checked, and so are their types wherever the driver tells them. A single one
    /// is written `(&mut x,)`.
    ///
    /// # Safety
    /// A kernel is arbitrary code. It must stay within its arguments, have no data race, and write
    /// only those passed as `&mut`, and only initialised values. Each argument must be what its
    /// parameter expects: a struct laid out as the kernel declares it, and lent host memory aligned
    /// for the parameter's type.
    pub unsafe fn launch<Which>(
        &self,
        kernel: &mut Kernel,
        range: impl Into<NdRange>,
        args: impl ArgList<Which>,
    ) -> Result<F::Done> {
        let range = range.into();
        // SAFETY: passed on to the caller.
        args.with(|args| unsafe { self.request().launch(kernel, range, args) }).map(F::done)
    }

    /// Enqueues a command of your own, such as an extension's, in order with the other commands on
    /// the objects that it `reads` and `writes`.
    ///
    /// # Safety
    /// `enqueue` makes one non-blocking call with all of the [`RawCommand`] and returns its result.
    /// It does not use clasp. The command obeys the specification, touches no other object of
    /// clasp's, and leaves these initialised.
    pub unsafe fn enqueue_raw(
        &self,
        reads: &[&dyn MemoryObject],
        writes: &[&mut dyn MemoryObject],
        mut enqueue: impl FnMut(RawCommand) -> crate::sys::Result<()>,
    ) -> Result<F::Done> {
        let reads = reads.iter().map(|object| (&**object.memory(), Access::Read));
        let uses: Vec<_> =
            reads.chain(writes.iter().map(|object| (&**object.memory(), Access::Write))).collect();
        let event = self.request().enqueue(Command::new("raw", 0, &uses), &mut |c| {
            Ok(enqueue(RawCommand {
                api: c.api,
                queue: c.queue,
                wait_count: c.count,
                wait_list: c.wait,
                event: c.event,
            })?)
        });
        event.map(F::done)
    }
}

impl Request<'_> {
    /// # Safety
    /// As for `Queue::launch`.
    unsafe fn launch(
        self,
        kernel: &mut Kernel,
        range: NdRange,
        args: &[Arg<'_>],
    ) -> Result<Option<Event>> {
        self.queue.context().check_owns("kernel", kernel.context())?;
        range.check(kernel.context().quirks().counts_groups_in_32_bits)?;
        let mut bound = Bound::default();
        kernel.bind(&self.queue.device, args, &mut bound)?;
        // rusticl would take a larger group, and crash.
        if kernel.context().quirks().takes_oversized_groups
            && range.group_size() > kernel.max_group_size(&self.queue.device)?
        {
            return Err(range.misfit(kernel, &self.queue.device));
        }
        if range.global.contains(&0) {
            return self.nothing();
        }
        let pointer = |sizes: &Option<([usize; 3], usize)>| {
            sizes.as_ref().map_or(ptr::null(), |(sizes, _)| sizes.as_ptr())
        };
        let (offset, global, local) =
            (pointer(&range.offset), range.global.as_ptr(), pointer(&range.local));
        let (raw, dimensions) = (kernel.raw(), range.dimensions as u32);
        let work_items = range.global.into_iter().fold(1, usize::saturating_mul);
        let command = Command { work_items, ..Command::new(kernel.name(), 0, &bound.uses) };
        let request = Self { wants_event: self.wants_event || !bound.kept.is_empty(), ..self };
        // SAFETY: the caller vouches for the kernel; its arguments are all set and borrowed.
        let launched = request.enqueue(command, &mut |c| unsafe {
            Ok(c.api.enqueue_nd_range_kernel(
                c.queue, raw, dimensions, offset, global, local, c.count, c.wait, c.event,
            )?)
        });
        match &launched {
            Ok(Some(event)) if !bound.kept.is_empty() => event.drop_later(Box::new(bound.kept)),
            Err(error) if error.code() == Some(ErrorCode::INVALID_WORK_GROUP_SIZE) => {
                return Err(range.misfit(kernel, &self.queue.device));
            }
            _ => {}
        }
        launched
    }
}
