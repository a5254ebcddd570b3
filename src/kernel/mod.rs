//! Kernels and their arguments.

mod args;
mod parameter;
mod range;

use std::ffi::c_void;
use std::sync::Arc;
use std::{fmt, ptr};

use args::Kind;
pub use args::{Arg, Args, Indirect, KernelArg, Local, Null};
use parameter::Parameter;
pub use range::NdRange;

use crate::handle::Child;
use crate::memory::{Access, Layout, Memory};
use crate::query::{ask, queries};
use crate::sys::raw::cl_kernel;
use crate::sys::{Api, ErrorCode, KernelExecInfo};
use crate::{Context, Device, Error, InfoKey, Program, Result, info};

/// The codes with which a driver blames an argument, and not itself.
const MISFITS: [ErrorCode; 5] = [
    ErrorCode::INVALID_ARG_SIZE,
    ErrorCode::INVALID_ARG_VALUE,
    ErrorCode::INVALID_DEVICE_QUEUE,
    ErrorCode::INVALID_MEM_OBJECT,
    ErrorCode::INVALID_SAMPLER,
];

/// A function of a [`Program`], for [`Queue::launch`](crate::Queue::launch).
///
/// A launch sets every argument and needs `&mut`, so each thread takes its own from the program.
pub struct Kernel {
    handle: Child<cl_kernel>,
    program: Program,
    name: String,
    parameters: Vec<Option<Parameter>>,
    had_indirect: bool,
}

impl Kernel {
    pub(crate) fn new(handle: Child<cl_kernel>, program: Program) -> Result<Self> {
        let mut kernel = Self {
            handle,
            program,
            name: String::new(),
            parameters: Vec::new(),
            had_indirect: false,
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

    /// Checks and sets every argument, and adds the objects among them to `uses`. Gives the
    /// sub-buffers that stand in for ranges.
    pub(crate) fn set_args<'a>(
        &mut self,
        args: &[Arg<'a>],
        uses: &mut Vec<(&'a Memory, Access)>,
    ) -> Result<Vec<Arc<Memory>>> {
        let is_direct = |arg: &&Arg<'_>| !matches!(arg.kind, Kind::Indirect { .. });
        let (expected, found) = (self.parameters.len(), args.iter().filter(is_direct).count());
        if expected != found {
            return Err(Error::ArgumentCount { kernel: self.name.clone(), expected, found });
        }
        let mut indirect = Vec::new();
        for arg in args {
            let (memory, writes) = match &arg.kind {
                Kind::Memory { place, writes } => {
                    (&**place.as_ref().map_err(Error::clone)?.memory, *writes)
                }
                Kind::Indirect { memory, writes } => {
                    indirect.extend(memory.svm_pointer());
                    (*memory, *writes)
                }
                Kind::Sampler(sampler) => {
                    self.context().check_owns("sampler", sampler.context())?;
                    continue;
                }
                _ => continue,
            };
            self.context().check_owns("memory object", memory.context())?;
            memory.check_kernel_may(writes)?;
            uses.push((memory, if writes { Access::Write } else { Access::Read }));
        }
        let mut sub_buffers = Vec::new();
        for (index, arg) in args.iter().filter(is_direct).enumerate() {
            if self.parameters[index].as_mut().is_some_and(|parameter| !parameter.accepts(arg)) {
                return Err(self.misfit(index, parameter::describe(arg)));
            }
            self.set_arg(index as u32, arg, &mut sub_buffers).map_err(|error| match error {
                Error::Driver(error)
                    if error.code().is_some_and(|code| MISFITS.contains(&code)) =>
                {
                    self.misfit(index, format!("{}: {error}", parameter::describe(arg)))
                }
                other => other,
            })?;
        }
        self.set_indirect(&indirect)?;
        Ok(sub_buffers)
    }

    #[inline]
    fn set_arg(
        &mut self,
        index: u32,
        arg: &Arg<'_>,
        sub_buffers: &mut Vec<Arc<Memory>>,
    ) -> Result<()> {
        let (api, kernel) = (self.api(), self.as_raw());
        // SAFETY: `&mut self` is exclusive, and the driver reads `size` bytes at `value` if any.
        let set =
            |size, value: *const c_void| unsafe { api.set_kernel_arg(kernel, index, size, value) };
        let set_handle =
            |handle: *mut c_void| set(size_of_val(&handle), ptr::from_ref(&handle).cast());
        Ok(match &arg.kind {
            Kind::Value(bytes) => set(bytes.len(), bytes.as_ptr().cast()),
            Kind::Local { len } => {
                set(self.context().allocation_size(*len, arg.element.size)?.max(1), ptr::null())
            }
            Kind::Sampler(sampler) => set_handle(sampler.as_raw().cast()),
            Kind::Memory { place: Ok(place), .. } => {
                let (memory, offset, bytes) =
                    (place.memory, place.shape.origin[0], place.shape.bytes());
                if let Some(start) = memory.svm_pointer() {
                    // SAFETY: the address lies within the borrowed allocation.
                    unsafe {
                        api.set_kernel_arg_svm_pointer(
                            kernel,
                            index,
                            start.wrapping_byte_add(offset),
                        )
                    }
                } else if offset == 0 || place.shape.layout != Layout::Linear {
                    set_handle(memory.raw().cast())
                } else {
                    sub_buffers.push(memory.sub_buffer(offset, bytes)?);
                    set_handle(sub_buffers[sub_buffers.len() - 1].raw().cast())
                }
            }
            _ => set_handle(ptr::null_mut()),
        }?)
    }

    #[inline]
    fn set_indirect(&mut self, pointers: &[*mut c_void]) -> Result<()> {
        if pointers.is_empty() && !self.had_indirect {
            return Ok(());
        }
        let (key, size) = (KernelExecInfo::SVM_PTRS, size_of_val(pointers));
        // SAFETY: `&mut self` is exclusive, and the pointers are those of borrowed allocations.
        let set = unsafe {
            self.api().set_kernel_exec_info(self.as_raw(), key, size, pointers.as_ptr().cast())
        };
        self.had_indirect = !pointers.is_empty();
        // Not every driver takes an empty list.
        if self.had_indirect { Ok(set?) } else { Ok(()) }
    }

    #[cold]
    fn misfit(&self, index: usize, found: String) -> Error {
        let declared = parameter::declared(&self.parameters[index]);
        Error::Argument { kernel: self.name.clone(), index, declared, found }
    }
}

impl fmt::Debug for Kernel {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters: Vec<_> = self.parameters.iter().map(parameter::declared).collect();
        write!(f, "Kernel({}({}))", self.name, parameters.join(", "))
    }
}
