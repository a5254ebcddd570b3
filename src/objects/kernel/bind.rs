//! Checking and setting the arguments of one launch.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use smallvec::SmallVec;

use super::args::{Key, Kind, MemoryArg, NO_KEY};
use super::parameter::{self, Class, Parameter};
use super::types::{Element, Type};
use super::{Arg, Kernel, NdRange, sharing};
use crate::driver::{Device, Error, Kept, QueueState, Result, list};
use crate::submit::{Access, Memory};
use crate::sys::{ErrorCode, KernelExecInfo, info};

/// The codes with which a driver blames an argument, and not itself.
const MISFITS: [ErrorCode; 5] = [
    ErrorCode::INVALID_ARG_SIZE,
    ErrorCode::INVALID_ARG_VALUE,
    ErrorCode::INVALID_DEVICE_QUEUE,
    ErrorCode::INVALID_MEM_OBJECT,
    ErrorCode::INVALID_SAMPLER,
];

/// A parameter and its last argument, so that a launch in a loop checks and sets only what changed.
#[derive(Default)]
pub(super) struct Slot {
    pub(super) parameter: Option<Parameter>,
    checked: Option<(Class, &'static Element)>,
    /// The key of an argument that needs no more work.
    settled: Key,
    was_shared_memory: bool,
    /// A value's bytes, or numbers that stand for another argument. Empty if it is unknown.
    set: Vec<u8>,
}

/// What a launch needs once its arguments are set.
#[derive(Default)]
pub(crate) struct Bound<'a> {
    pub(crate) uses: SmallVec<[(&'a Memory, Access); 16]>,
    /// What must be kept until the launch has ended.
    pub(crate) kept: Kept,
    /// These stand in for ranges. The kernel has no reference to them until it is enqueued.
    pub(crate) sub_buffers: Vec<Arc<Memory>>,
    indirect: Vec<*mut c_void>,
}

impl Kernel {
    /// Checks a launch on `queue`, and sets its arguments.
    #[inline]
    pub(crate) fn prepare<'a>(
        &mut self,
        queue: &QueueState,
        range: &mut NdRange,
        args: &[Arg<'a>],
        bound: &mut Bound<'a>,
    ) -> Result<()> {
        queue.context().check_owns("kernel", self.context())?;
        range.check(self, &queue.device)?;
        self.bind(&queue.device, args, bound)
    }

    #[inline]
    fn bind<'a>(&mut self, device: &Device, args: &[Arg<'a>], bound: &mut Bound<'a>) -> Result<()> {
        let (mut index, mut local_bytes, exposed) = (0, 0, self.exposed.load(Relaxed));
        for arg in args {
            match &arg.kind {
                Kind::Memory(MemoryArg { memory, writes, .. })
                | Kind::Indirect(MemoryArg { memory, writes, .. }) => {
                    bound.uses.push((memory, if *writes { Access::Write } else { Access::Read }));
                }
                Kind::Local { len } => local_bytes += *len as u128 * arg.element.size as u128,
                _ => {}
            }
            let is_settled = self.slots.get(index).is_some_and(|slot| slot.settled == arg.key);
            index += match is_settled && arg.key[0] != NO_KEY[0] && !exposed {
                true => 1,
                false => self.change(index, arg, args, bound)?,
            };
        }
        let local_memory = (device.as_raw().addr(), local_bytes);
        if index != self.slots.len()
            || self.had_indirect
            || self.is_spoilt
            || !bound.indirect.is_empty()
            || self.local_memory_checked != Some(local_memory)
        {
            self.check_count(args)?;
            self.set_indirect(&bound.indirect)?;
            if self.is_spoilt {
                self.renew()?;
                *bound = Bound::default();
                return self.bind(device, args, bound);
            }
            self.check_local_memory(device, local_bytes)?;
            self.local_memory_checked = Some(local_memory);
        }
        Ok(())
    }

    fn check_count(&self, args: &[Arg<'_>]) -> Result<()> {
        let (expected, found) = (self.slots.len(), args.iter().map(Arg::parameters).sum());
        let is_bad = |arg: &Arg<'_>| {
            if let Kind::BadRange(error) = arg.kind { Some(error.clone()) } else { None }
        };
        match args.iter().find_map(is_bad) {
            Some(error) => Err(error),
            None if expected == found => Ok(()),
            None => Err(Error::ArgumentCount { kernel: self.name.clone(), expected, found }),
        }
    }

    fn check_local_memory(&self, device: &Device, mut size: u128) -> Result<()> {
        if self.context().quirks().takes_oversized_local_memory {
            let with_its_own =
                self.work_group_info(device, info::kernel_work_group::LocalMemSize)?;
            size = size.max(with_its_own.into());
        }
        let limit = if size == 0 { 0 } else { device.info(info::device::LocalMemSize)? };
        if size > limit.into() {
            return Err(Error::TooLarge {
                what: "the launch's local memory in bytes",
                size,
                limit,
            });
        }
        Ok(())
    }

    /// Checks and sets an argument, and tells how many parameters it fills.
    #[inline(never)]
    fn change(
        &mut self,
        index: usize,
        arg: &Arg<'_>,
        args: &[Arg<'_>],
        bound: &mut Bound<'_>,
    ) -> Result<usize> {
        let (end, kept) = (index + arg.parameters(), bound.kept.len());
        if end > self.slots.len() || matches!(arg.kind, Kind::BadRange(_)) {
            self.check_count(args)?;
        }
        if let Err(error) = self.admit(arg, bound).and_then(|()| self.set(index, arg, args, bound))
        {
            // A missing argument explains the misfit of those after it.
            return self.check_count(args).and(Err(self.blame(index, arg, error)));
        }
        if end > index && bound.kept.len() == kept {
            self.slots[index].settled = arg.key;
        }
        Ok(end - index)
    }

    /// Refuses an object that the kernel may not use, and keeps one that the driver would not.
    fn admit(&self, arg: &Arg<'_>, bound: &mut Bound<'_>) -> Result<()> {
        let quirks = self.context().quirks();
        match arg.kind {
            Kind::Memory(MemoryArg { memory, writes, image, .. })
            | Kind::Indirect(MemoryArg { memory, writes, image, .. }) => {
                self.context().check_owns("memory object", memory.context())?;
                memory.check_kernel_may(writes)?;
                if (quirks.forgets_arguments && memory.host_address != 0)
                    || (quirks.forgets_samplers && image.is_some() && memory.parent.is_some())
                {
                    bound.kept.push(Box::new(memory.retain()?));
                }
            }
            Kind::Sampler(sampler) => {
                self.context().check_owns("sampler", sampler.context())?;
                if quirks.forgets_samplers {
                    bound.kept.push(Box::new(sampler.clone()));
                }
            }
            #[cfg(feature = "device-queues")]
            Kind::Queue(queue) => {
                self.context().check_owns("device queue", &queue.context)?;
                bound.kept.push(Box::new(queue.clone()));
            }
            _ => {}
        }
        Ok(())
    }

    fn set(
        &mut self,
        index: usize,
        arg: &Arg<'_>,
        args: &[Arg<'_>],
        bound: &mut Bound<'_>,
    ) -> Result<()> {
        let is_checked = |slot: &Slot| {
            slot.checked.is_some_and(|(class, it)| class == arg.class() && ptr::eq(it, arg.element))
        };
        if !matches!(arg.kind, Kind::Indirect(_) | Kind::LenOf(_))
            && !is_checked(&self.slots[index])
        {
            self.check(index, arg)?;
        }
        match &arg.kind {
            Kind::Value(bytes) => self.set_bytes(index, bytes, bytes.len(), bytes.as_ptr().cast()),
            Kind::Local { len } => {
                let size = len.saturating_mul(arg.element.size).max(1);
                self.set_bytes(index, &size.to_ne_bytes(), size, ptr::null())
            }
            // Another sampler can come to have the same address, so it is always set.
            Kind::Sampler(sampler) => self.set_handle(index, &[], sampler.as_raw().cast()),
            #[cfg(feature = "device-queues")]
            Kind::Queue(queue) => self.set_handle(index, &[], queue.raw.cast()),
            Kind::Memory(range) if range.is_whole_allocation() => {
                self.set_object(index, range.memory, 0)
            }
            Kind::Memory(range) => self.set_range(index, range, arg.element.size, args, bound),
            Kind::Indirect(arg) => {
                #[cfg(feature = "usm")]
                if let Some(unified) = &arg.memory.unified {
                    // SAFETY: `&mut self` is exclusive.
                    return Ok(unsafe { unified.allow_indirect(self.api(), self.raw()) }?);
                }
                bound.indirect.extend(arg.memory.svm_pointer());
                Ok(())
            }
            Kind::LenOf(other) => self.set_len(index, args.get(*other)),
            Kind::Null | Kind::BadRange(_) => self.set_handle(index, &[0], ptr::null_mut()),
        }
    }

    #[cold]
    fn check(&mut self, index: usize, arg: &Arg<'_>) -> Result<()> {
        let (data, slot) = (self.data_type(index), &self.slots[index]);
        if slot.parameter.as_ref().is_some_and(|it| !it.accepts(data, arg.class(), arg.element)) {
            return Err(self.misfit(index, arg.describe()));
        }
        let slot = &mut self.slots[index];
        slot.checked = Some((arg.class(), arg.element));
        slot.set.clear();
        Ok(())
    }

    fn data_type(&self, index: usize) -> Option<Type> {
        let name = self.slots[index].parameter.as_ref()?.data_type()?;
        self.program.type_named(&self.name, &name)
    }

    /// Sets a parameter, unless `identity` shows that it has this argument already.
    #[inline]
    fn set_with(
        &mut self,
        index: usize,
        identity: &[u8],
        call: impl FnOnce(&Self, u32) -> crate::sys::Result<()>,
    ) -> Result<()> {
        if identity.is_empty() || self.slots[index].set != identity || self.exposed.load(Relaxed) {
            self.slots[index].set.clear();
            self.slots[index].settled = NO_KEY;
            call(self, index as u32)?;
            self.slots[index].set.extend_from_slice(identity);
        }
        Ok(())
    }

    #[inline]
    fn set_bytes(
        &mut self,
        index: usize,
        identity: &[u8],
        size: usize,
        value: *const c_void,
    ) -> Result<()> {
        // SAFETY: `&mut self` is exclusive, and callers pass `size` bytes at `value`, if any.
        self.set_with(index, identity, |kernel, index| unsafe {
            kernel.api().set_kernel_arg(kernel.raw(), index, size, value)
        })
    }

    #[inline]
    fn set_handle(&mut self, index: usize, identity: &[u8], handle: *mut c_void) -> Result<()> {
        let quirks = self.handle.context.quirks();
        self.is_spoilt |= self.slots[index].was_shared_memory && quirks.sticks_to_shared_memory;
        self.set_bytes(index, identity, size_of_val(&handle), ptr::from_ref(&handle).cast())
    }

    /// Only shared memory can have an `offset`.
    #[inline]
    fn set_object(&mut self, index: usize, memory: &Memory, offset: usize) -> Result<()> {
        let identity = [memory.id, offset as u64];
        let identity = bytemuck::bytes_of(&identity);
        let Some(start) = memory.svm_pointer() else {
            if memory.offset > 0 && self.context().quirks().ignores_sub_buffer_offsets {
                let text = "this driver gives a kernel the wrong start of a range or a sub-buffer; \
                            pass a range of the whole buffer `with_offset`";
                return Err(Error::Unsupported(text.into()));
            }
            return self.set_handle(index, identity, memory.raw().cast());
        };
        self.slots[index].was_shared_memory = true;
        // SAFETY: `&mut self` is exclusive, and the address lies within the borrowed allocation.
        self.set_with(index, identity, |kernel, index| unsafe {
            #[cfg(feature = "usm")]
            if let Some(unified) = &memory.unified {
                return unified.start.plus(offset).set_as_argument(kernel.raw(), index);
            }
            let address = start.wrapping_byte_add(offset);
            kernel.api().set_kernel_arg_svm_pointer(kernel.raw(), index, address)
        })
    }

    fn set_range(
        &mut self,
        index: usize,
        arg: &MemoryArg<'_>,
        element: usize,
        args: &[Arg<'_>],
        bound: &mut Bound<'_>,
    ) -> Result<()> {
        let group = sharing::neighbours(arg, args)?;
        let own = group.iter().find(|it| it.parameter == index).expect("it is among the arguments");
        if let Some(other) = group.iter().find(|other| own.collides_with(other)) {
            return Err(self.overlap([index.min(other.parameter), index.max(other.parameter)]));
        }
        let (memory, window) = (arg.memory, &own.window);
        if memory.svm_pointer().is_some() {
            self.set_object(index, memory, if arg.with_offset { 0 } else { arg.offset })?;
        } else if arg.image.is_some() {
            self.set_object(index, memory, 0)?;
        } else {
            self.set_object(index, bound.object_for(memory, window)?, 0)?;
        }
        if !arg.with_offset {
            return Ok(());
        }
        match arg.in_root().start - window.start {
            offset if offset % element == 0 => self.set_count(index + 1, offset / element, Some(8)),
            offset => Err(Error::Misaligned { what: "the range", offset, alignment: element }),
        }
    }

    fn set_len(&mut self, index: usize, of: Option<&Arg<'_>>) -> Result<()> {
        let len = match of {
            Some(Arg { kind: Kind::Memory(arg) | Kind::Indirect(arg), element, .. }) => {
                arg.bytes / element.size
            }
            Some(Arg { kind: Kind::Local { len }, .. }) => *len,
            _ => return Err(self.misfit(index, "`LenOf` what is no memory".into())),
        };
        self.set_count(index, len, None)
    }

    /// Sets an integer parameter of any size, which is `assumed` if the driver does not tell.
    fn set_count(&mut self, index: usize, count: usize, assumed: Option<usize>) -> Result<()> {
        let (identity, slot) = ((count as u64).to_ne_bytes(), &mut self.slots[index]);
        if slot.checked.take().is_none() && slot.set == identity && !self.exposed.load(Relaxed) {
            return Ok(());
        }
        slot.set.clear();
        let size = match &self.slots[index].parameter {
            Some(parameter) => parameter.size_for(self.data_type(index), count as u64),
            None => assumed,
        };
        let why = self.slots[index].parameter.as_ref().map_or(", whose type is unknown", |_| "");
        let size = size.ok_or_else(|| self.misfit(index, format!("the count {count}{why}")))?;
        let low = if cfg!(target_endian = "big") { 8 - size } else { 0 };
        self.set_bytes(index, &identity, size, identity[low..].as_ptr().cast())
    }

    /// Puts a new kernel of the driver's, with no arguments, in the place of this one.
    fn renew(&mut self) -> Result<()> {
        let mut new = self.another(false)?;
        std::mem::swap(&mut self.handle, &mut new.handle);
        // A handle that was given out stays live.
        self.retired.extend(self.exposed.swap(false, Relaxed).then_some(new.handle));
        for slot in &mut self.slots {
            *slot = Slot { parameter: slot.parameter.take(), ..Slot::default() };
        }
        (self.had_indirect, self.is_spoilt) = (false, false);
        Ok(())
    }

    fn set_indirect(&mut self, pointers: &[*mut c_void]) -> Result<()> {
        if pointers.is_empty() && !self.had_indirect {
            return Ok(());
        }
        let (key, size, (_, start)) =
            (KernelExecInfo::SVM_PTRS, size_of_val(pointers), list(pointers));
        // SAFETY: `&mut self` is exclusive, and the pointers are those of borrowed allocations.
        let set = unsafe { self.api().set_kernel_exec_info(self.raw(), key, size, start.cast()) };
        // Before OpenCL 3.1 a driver may refuse an empty list, and the old one may name freed memory.
        match set {
            Err(_) if pointers.is_empty() => self.is_spoilt = true,
            set => self.had_indirect = set.map(|()| !pointers.is_empty())?,
        }
        Ok(())
    }

    #[cold]
    fn blame(&self, index: usize, arg: &Arg<'_>, error: Error) -> Error {
        match error.code() {
            Some(code) if MISFITS.contains(&code) => {
                self.misfit(index, format!("{}: {error}", arg.describe()))
            }
            _ => error,
        }
    }

    fn declared(&self, index: usize) -> String {
        parameter::declared(self.slots[index].parameter.as_ref())
    }

    fn misfit(&self, index: usize, found: String) -> Error {
        let mut declared = self.declared(index);
        if let Some(Type { size, built_in: false, .. }) = self.data_type(index) {
            declared += &format!(" /* {size} bytes */");
        }
        Error::Argument { kernel: self.name.clone(), index, declared, found }
    }

    fn overlap(&self, indices: [usize; 2]) -> Error {
        let declared = indices.map(|index| self.declared(index)).join("` and `");
        Error::ArgumentOverlap { kernel: self.name.clone(), indices, declared }
    }
}

impl Bound<'_> {
    /// An object that covers exactly these bytes of the allocation, and is the same each time.
    fn object_for<'a>(
        &'a mut self,
        memory: &'a Arc<Memory>,
        window: &Range<usize>,
    ) -> Result<&'a Memory> {
        let covers = |object: &Memory| {
            ptr::eq(object.root(), memory.root())
                && (object.offset, object.bytes) == (window.start, window.len())
        };
        if let Some(object) = [memory.root(), memory].into_iter().find(|object| covers(object)) {
            return Ok(object);
        }
        let index = self.sub_buffers.iter().position(|object| covers(object));
        if index.is_none() {
            self.sub_buffers.push(memory.sub_buffer_of_root(window.clone())?);
        }
        Ok(&self.sub_buffers[index.unwrap_or(self.sub_buffers.len() - 1)])
    }
}
