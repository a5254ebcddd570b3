//! Checking and setting the arguments of one launch.

use std::ffi::c_void;
use std::ptr;
use std::sync::Arc;

use super::args::Kind;
use super::{Arg, Kernel, parameter};
use crate::handle::list;
use crate::memory::{Access, Layout, Memory, Place};
use crate::sys::{ErrorCode, KernelExecInfo};
use crate::{Device, Error, Result, info};

/// The codes with which a driver blames an argument, and not itself.
const MISFITS: [ErrorCode; 5] = [
    ErrorCode::INVALID_ARG_SIZE,
    ErrorCode::INVALID_ARG_VALUE,
    ErrorCode::INVALID_DEVICE_QUEUE,
    ErrorCode::INVALID_MEM_OBJECT,
    ErrorCode::INVALID_SAMPLER,
];

/// What a launch needs once its arguments are set.
#[derive(Default)]
pub(crate) struct Bound<'a> {
    pub(crate) uses: Vec<(&'a Memory, Access)>,
    /// What the driver fails to keep until the launch has ended.
    pub(crate) held: Vec<Box<dyn Send>>,
    /// These stand in for ranges. The kernel has no reference to them until it is enqueued.
    sub_buffers: Vec<Arc<Memory>>,
    /// Two arguments share an allocation and one writes, so each must be exactly its range.
    exact: bool,
    local_bytes: u128,
}

impl Kernel {
    #[inline]
    pub(crate) fn bind<'a>(
        &mut self,
        device: &Device,
        args: &[Arg<'a>],
        bound: &mut Bound<'a>,
    ) -> Result<()> {
        let mut indirect = Vec::new();
        for (index, arg) in args.iter().enumerate() {
            match &arg.kind {
                Kind::Memory { place, writes } => {
                    let place = place.as_ref().map_err(Error::clone)?;
                    self.add_use(place.memory, *writes, bound)?;
                    if place.memory.is_divided() {
                        bound.exact |= shares_allocation(place, *writes, &args[..index])?;
                    }
                }
                Kind::Indirect { memory, writes } => {
                    self.add_use(memory, *writes, bound)?;
                    indirect.extend(memory.svm_pointer());
                }
                Kind::Sampler(sampler) => {
                    self.context().check_owns("sampler", sampler.context())?;
                    if self.context().quirks().forgets_samplers {
                        bound.held.push(Box::new((*sampler).clone()));
                    }
                }
                Kind::Local { len } => bound.local_bytes += *len as u128 * arg.element.size as u128,
                Kind::Value(_) | Kind::Null => {}
            }
        }
        let (expected, found) = (self.parameters.len(), args.len() - indirect.len());
        if expected != found {
            return Err(Error::ArgumentCount { kernel: self.name.clone(), expected, found });
        }
        if !indirect.is_empty() || self.had_indirect {
            self.set_indirect(&indirect)?;
        }
        let local_memory = Some((device.as_raw().addr(), bound.local_bytes));
        let unchecked = self.local_memory_checked != local_memory;
        if unchecked {
            check_local_memory(device, bound.local_bytes)?;
        }
        let direct = args.iter().filter(|arg| !matches!(arg.kind, Kind::Indirect { .. }));
        for (index, arg) in direct.enumerate() {
            if self.parameters[index].as_mut().is_some_and(|parameter| !parameter.accepts(arg)) {
                return Err(self.misfit(index, parameter::describe(arg)));
            }
            self.set_arg(index as u32, arg, bound).map_err(|error| match error {
                Error::Driver(error)
                    if error.code().is_some_and(|code| MISFITS.contains(&code)) =>
                {
                    self.misfit(index, format!("{}: {error}", parameter::describe(arg)))
                }
                other => other,
            })?;
        }
        if unchecked {
            let with_its_own =
                self.work_group_info(device, info::kernel_work_group::LocalMemSize)?;
            check_local_memory(device, with_its_own.into())?;
            self.largest_group = self.max_group_size(device)?;
            self.local_memory_checked = local_memory;
        }
        Ok(())
    }

    #[inline]
    fn add_use<'a>(&self, memory: &'a Memory, writes: bool, bound: &mut Bound<'a>) -> Result<()> {
        self.context().check_owns("memory object", memory.context())?;
        memory.check_kernel_may(writes)?;
        bound.uses.push((memory, if writes { Access::Write } else { Access::Read }));
        if memory.host_address != 0 && self.context().quirks().forgets_arguments {
            bound.held.push(Box::new(memory.retain_root()?));
        }
        Ok(())
    }

    #[inline]
    fn set_arg(&mut self, index: u32, arg: &Arg<'_>, bound: &mut Bound<'_>) -> Result<()> {
        let (api, kernel) = (self.api(), self.as_raw());
        // SAFETY: `&mut self` is exclusive, and the driver reads `size` bytes at `value` if any.
        let set =
            |size, value: *const c_void| unsafe { api.set_kernel_arg(kernel, index, size, value) };
        let set_handle =
            |handle: *mut c_void| set(size_of_val(&handle), ptr::from_ref(&handle).cast());
        Ok(match &arg.kind {
            Kind::Value(bytes) => set(bytes.len(), bytes.as_ptr().cast()),
            Kind::Local { len } => set(len.saturating_mul(arg.element.size).max(1), ptr::null()),
            Kind::Sampler(sampler) => set_handle(sampler.as_raw().cast()),
            Kind::Memory { place: Ok(place), .. } => {
                let (memory, offset, bytes) =
                    (place.memory, place.shape.origin[0], place.shape.bytes());
                let whole_will_do = offset == 0 && (!bound.exact || bytes == memory.bytes);
                if let Some(start) = memory.svm_pointer() {
                    // SAFETY: the address lies within the borrowed allocation.
                    unsafe {
                        api.set_kernel_arg_svm_pointer(
                            kernel,
                            index,
                            start.wrapping_byte_add(offset),
                        )
                    }
                } else if whole_will_do || place.shape.layout != Layout::Linear {
                    set_handle(memory.raw().cast())
                } else {
                    let part = memory.sub_buffer(offset, bytes)?;
                    let handle = part.raw().cast();
                    bound.sub_buffers.push(part);
                    set_handle(handle)
                }
            }
            _ => set_handle(ptr::null_mut()),
        }?)
    }

    fn set_indirect(&mut self, pointers: &[*mut c_void]) -> Result<()> {
        let (key, size, (_, start)) =
            (KernelExecInfo::SVM_PTRS, size_of_val(pointers), list(pointers));
        // SAFETY: `&mut self` is exclusive, and the pointers are those of borrowed allocations.
        match unsafe { self.api().set_kernel_exec_info(self.as_raw(), key, size, start.cast()) } {
            // Not every driver takes an empty list, and the old one may name freed memory.
            Err(_) if pointers.is_empty() => *self = self.program.kernel(&self.name)?,
            set => set?,
        }
        self.had_indirect = !pointers.is_empty();
        Ok(())
    }

    #[cold]
    fn misfit(&self, index: usize, found: String) -> Error {
        let declared = parameter::declared(&self.parameters[index]);
        Error::Argument { kernel: self.name.clone(), index, declared, found }
    }
}

/// Whether an earlier argument lies in the same allocation, with either written. OpenCL leaves that
/// undefined if they overlap.
fn shares_allocation(place: &Place<'_>, writes: bool, earlier: &[Arg<'_>]) -> Result<bool> {
    let mut shares = false;
    for arg in earlier {
        if let Kind::Memory { place: Ok(other), writes: other_writes } = &arg.kind {
            if (writes || *other_writes) && ptr::eq(place.memory.root(), other.memory.root()) {
                other.check_disjoint(place)?;
                shares = true;
            }
        }
    }
    Ok(shares)
}

/// Some drivers abort instead of refusing.
fn check_local_memory(device: &Device, size: u128) -> Result<()> {
    let limit = if size == 0 { 0 } else { device.info(info::device::LocalMemSize)? };
    if size > limit.into() {
        return Err(Error::TooLarge { what: "the launch's local memory in bytes", size, limit });
    }
    Ok(())
}
