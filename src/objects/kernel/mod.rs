//! Kernels and their arguments.

pub(crate) mod args;
mod bind;
mod list;
mod parameter;
mod range;
mod sharing;
pub(crate) mod types;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub use args::{Arg, Indirect, KernelArg, LenOf, Local, Null, WithOffset};
pub(crate) use bind::Bound;
use bind::Slot;
pub use list::{ArgList, Args};
pub(crate) use parameter::Parameter;
pub use range::NdRange;

use super::Program;
use crate::driver::{Child, Context, Device, Error, InfoKey, Result, ask};
use crate::sys::raw::cl_kernel;
use crate::sys::{Api, info};

/// A function of a [`Program`], for [`Queue::launch`](crate::Queue::launch).
///
/// A launch takes every argument and needs `&mut`, so each thread takes its own from the program.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let queue = Queue::new(&Context::new(&Device::best()?)?)?;
/// let source = "kernel void square(global float* out, global const float* in, uint len) {
///     size_t i = get_global_id(0);
///     if (i < len) out[i] = in[i] * in[i];
/// }";
/// let mut square = Program::build(queue.context(), source)?.kernel("square")?;
/// let mut x = Buffer::from_slice(&queue, &[1.0f32, 2.0, 3.0])?;
/// let (output, input) = x.in_place();
/// // SAFETY: each work-item below `len` touches its own element.
/// unsafe { queue.launch(&mut square, 64, (output, input, LenOf(0)))? };
/// assert_eq!(queue.to_vec(&x)?, [1.0, 4.0, 9.0]);
/// # Ok(())
/// # }
/// ```
pub struct Kernel {
    handle: Child<cl_kernel>,
    program: Program,
    name: String,
    slots: Vec<Slot>,
    /// Other code has the handle, and may change the arguments between launches.
    exposed: AtomicBool,
    had_indirect: bool,
    /// The driver has kept something of an earlier launch that it should not have.
    is_spoilt: bool,
    retired: Vec<Child<cl_kernel>>,
    /// The device and the bytes of `Local` arguments that were last found to fit.
    local_memory_checked: Option<(usize, u128)>,
}

impl Kernel {
    pub(crate) fn new(handle: Child<cl_kernel>, program: Program, checked: bool) -> Result<Self> {
        let (name, slots, exposed, had_indirect, is_spoilt, retired, local_memory_checked) =
            Default::default();
        let mut kernel = Self {
            handle,
            program,
            name,
            slots,
            exposed,
            had_indirect,
            is_spoilt,
            retired,
            local_memory_checked,
        };
        kernel.name =
            kernel.program.name_in_source(&kernel.info(info::kernel::FunctionName)?).into();
        for index in 0..kernel.info(info::kernel::NumArgs)? {
            let mut slot = Slot::default();
            slot.parameter = if checked { Parameter::ask(&kernel, index)? } else { None };
            kernel.slots.push(slot);
        }
        Ok(kernel)
    }

    /// A new instance of the same function.
    pub(crate) fn another(&self, checked: bool) -> Result<Self> {
        self.program.create_kernel(&self.info(info::kernel::FunctionName)?, checked)
    }

    pub(crate) fn parameters(&self) -> impl Iterator<Item = Option<&Parameter>> {
        self.slots.iter().map(|slot| slot.parameter.as_ref())
    }

    /// The function's name.
    #[inline]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The program that it is from.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The context that it belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.handle.context
    }

    /// The most work-items that a work-group of this kernel can have on `device`.
    pub fn max_group_size(&self, device: &Device) -> Result<usize> {
        self.work_group_info(device, info::kernel_work_group::WorkGroupSize)
    }

    /// Asks the driver for a key of [`info::kernel`].
    pub fn info<K: InfoKey<info::kernel::Family>>(&self, key: K) -> Result<K::Output> {
        // SAFETY: the kernel is live.
        unsafe { ask(self.api(), self.raw(), key) }
    }

    /// Asks the driver for a key of [`info::kernel_arg`] about a parameter.
    pub fn arg_info<K: InfoKey<info::kernel_arg::Family>>(
        &self,
        index: u32,
        key: K,
    ) -> Result<K::Output> {
        // SAFETY: the kernel is live, and the driver checks the index.
        unsafe { ask(self.api(), (self.raw(), index), key) }
    }

    /// Asks the driver for a key of [`info::kernel_work_group`] about the kernel on `device`.
    pub fn work_group_info<K: InfoKey<info::kernel_work_group::Family>>(
        &self,
        device: &Device,
        key: K,
    ) -> Result<K::Output> {
        self.context().check_has(device)?;
        // SAFETY: both are live and of one context.
        unsafe { ask(self.api(), (self.raw(), device.as_raw()), key) }
    }

    /// Asks the driver for a key of [`info::kernel_sub_group`] about the kernel on `device`.
    pub fn sub_group_info<K: InfoKey<info::kernel_sub_group::Family>>(
        &self,
        device: &Device,
        key: K,
    ) -> Result<K::Output> {
        self.context().check_has(device)?;
        // Before OpenCL 2.1 they are an extension, which has no such query.
        if device.info_or_default(info::device::MaxNumSubGroups)? == 0
            && !device.has_extension("cl_khr_subgroups")?
        {
            return Err(Error::Unsupported(format!("{device:?} has no sub-groups")));
        }
        // SAFETY: both are live and of one context.
        unsafe { ask(self.api(), (self.raw(), device.as_raw()), key) }
    }

    /// The handle, which is live as long as `self`. From now on a launch sets every argument, and
    /// not only those that changed.
    pub fn as_raw(&self) -> cl_kernel {
        self.exposed.store(true, Relaxed);
        self.raw()
    }

    #[inline]
    pub(crate) fn raw(&self) -> cl_kernel {
        self.handle.raw
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live kernel of the library that [`Api::load`] loads, and nothing else uses it
    /// during a launch.
    #[inline]
    pub unsafe fn from_raw(raw: cl_kernel) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let program = unsafe { ask(Api::load()?, raw, info::kernel::Program) }?;
        // SAFETY: as above.
        let handle = unsafe { Child::retain(program.context(), raw) }?;
        Ok(Self { exposed: true.into(), ..Self::new(handle, program, true)? })
    }

    #[inline]
    fn api(&self) -> &'static Api {
        self.context().api()
    }
}

impl fmt::Debug for Kernel {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters: Vec<_> = self.parameters().map(parameter::declared).collect();
        write!(f, "Kernel({}({}))", self.name, parameters.join(", "))
    }
}
