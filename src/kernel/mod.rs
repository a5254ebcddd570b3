//! Kernels and their arguments.

mod args;
mod bind;
mod parameter;
mod range;

use std::fmt;

pub use args::{Arg, Args, Indirect, KernelArg, Local, Null};
pub(crate) use bind::Bound;
use parameter::Parameter;
pub use range::NdRange;

use crate::handle::Child;
use crate::query::{ask, queries};
use crate::sys::Api;
use crate::sys::raw::cl_kernel;
use crate::{Context, Device, Error, InfoKey, Program, Result, info};

/// A function of a [`Program`], for [`Queue::launch`](crate::Queue::launch).
///
/// A launch sets every argument and needs `&mut`, so each thread takes its own from the program.
pub struct Kernel {
    handle: Child<cl_kernel>,
    program: Program,
    name: String,
    parameters: Vec<Option<Parameter>>,
    had_indirect: bool,
    /// The device and the bytes of `Local` arguments that were last found to fit.
    local_memory_checked: Option<(usize, u128)>,
    /// On that device.
    pub(crate) largest_group: usize,
}

impl Kernel {
    pub(crate) fn new(handle: Child<cl_kernel>, program: Program) -> Result<Self> {
        let mut kernel = Self {
            handle,
            program,
            name: String::new(),
            parameters: Vec::new(),
            had_indirect: false,
            local_memory_checked: None,
            largest_group: 0,
        };
        kernel.name = kernel.info(info::kernel::FunctionName)?;
        for index in 0..kernel.info(info::kernel::NumArgs)? {
            // SAFETY: the kernel is live.
            kernel
                .parameters
                .push(unsafe { Parameter::ask(kernel.api(), kernel.as_raw(), index) }?);
        }
        Ok(kernel)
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

    queries!(info, kernel);

    /// Asks the driver for a key of [`info::kernel_arg`] about a parameter.
    pub fn arg_info<K: InfoKey<info::kernel_arg::Family>>(
        &self,
        index: u32,
        key: K,
    ) -> Result<K::Output> {
        // SAFETY: the kernel is live, and the driver checks the index.
        unsafe { ask(self.api(), (self.as_raw(), index), key) }
    }

    /// Asks the driver for a key of [`info::kernel_work_group`] about the kernel on `device`.
    pub fn work_group_info<K: InfoKey<info::kernel_work_group::Family>>(
        &self,
        device: &Device,
        key: K,
    ) -> Result<K::Output> {
        self.context().check_has(device)?;
        // SAFETY: both are live and of one context.
        unsafe { ask(self.api(), (self.as_raw(), device.as_raw()), key) }
    }

    /// Asks the driver for a key of [`info::kernel_sub_group`] about the kernel on `device`.
    pub fn sub_group_info<K: InfoKey<info::kernel_sub_group::Family>>(
        &self,
        device: &Device,
        key: K,
    ) -> Result<K::Output> {
        self.context().check_has(device)?;
        if device.info_or_default(info::device::MaxNumSubGroups)? == 0 {
            return Err(Error::Unsupported(format!("{device:?} has no sub-groups")));
        }
        // SAFETY: both are live and of one context.
        unsafe { ask(self.api(), (self.as_raw(), device.as_raw()), key) }
    }

    /// The handle, which is live as long as `self`.
    #[inline]
    pub fn as_raw(&self) -> cl_kernel {
        self.handle.raw
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live kernel of the library that [`Api::load`] loads, and nothing else uses it
    /// during a launch.
    pub unsafe fn from_raw(raw: cl_kernel) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let program = unsafe { ask(Api::load()?, raw, info::kernel::Program) }?;
        // SAFETY: as above.
        Self::new(unsafe { Child::retain(program.context(), raw) }?, program)
    }

    #[inline]
    fn api(&self) -> &'static Api {
        self.handle.api
    }
}

impl fmt::Debug for Kernel {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters: Vec<_> = self.parameters.iter().map(parameter::declared).collect();
        write!(f, "Kernel({}({}))", self.name, parameters.join(", "))
    }
}
