//! Running kernels.

use super::{Form, Queue};
use crate::driver::{Event, Result};
use crate::objects::kernel::{Arg, ArgList, Bound, Kernel, NdRange};
use crate::submit::{Command, Request, call};
use crate::sys::ErrorCode;

impl<F: Form> Queue<F> {
    /// Runs `kernel` over `range` with a tuple of [arguments](crate::KernelArg).
    ///
    /// Their number is checked, and so are their types wherever the driver tells them. A single one
    /// is written `(&mut x,)`.
    ///
    /// # Safety
    /// A kernel is arbitrary code. It must stay within its arguments, have no data race, and write
    /// only those passed as `&mut`, and only initialised values. (A list can lend out the `&mut` of
    /// an `Svm` while a slice of it is in use. Such a one must not be written.) Each argument must be what its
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
        args.with(|args| unsafe { launch(self.request(), kernel, range, args) }).map(F::done)
    }
}

/// # Safety
/// As for `Queue::launch`.
unsafe fn launch(
    request: Request<'_>,
    kernel: &mut Kernel,
    mut range: NdRange,
    args: &[Arg<'_>],
) -> Result<Option<Event>> {
    let mut bound = Bound::default();
    kernel.prepare(request.queue, &mut range, args, &mut bound)?;
    let work_items = range.global.into_iter().fold(1, usize::wrapping_mul);
    if work_items == 0 {
        return request.nothing();
    }
    let (raw, (dimensions, [offset, global, local])) = (kernel.raw(), range.as_raw());
    let command = Command { work_items, ..Command::new(kernel.name(), 0, &bound.uses) };
    // SAFETY: the caller vouches for the kernel; its arguments are all set and borrowed.
    let launched = request.with_event(!bound.kept.is_empty()).enqueue(command, &mut |c| unsafe {
        call!(c.enqueue_nd_range_kernel(raw, dimensions, offset, global, local))
    });
    match &launched {
        Ok(Some(event)) if !bound.kept.is_empty() => event.keep(bound.kept),
        Err(error) if error.code() == Some(ErrorCode::INVALID_WORK_GROUP_SIZE) => {
            return Err(range.misfit(kernel, &request.queue.device));
        }
        _ => {}
    }
    launched
}
