//! Allocations of unified shared memory. No buffer may lie over one, so they have calls of their own.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::{Arc, Mutex};

use super::shared::SharedBlock;
use super::{Memory, Place, RawCommand, Shape, call};
use crate::driver::{Child, Context, Error, Owned, Result, lock};
use crate::sys::ext::IntelUnifiedSharedMemory as Table;
use crate::sys::raw::{cl_context, cl_kernel, cl_platform_id};
use crate::sys::{self, Api, KernelExecInfo, MemFlags};

/// Where a [`Usm`](crate::Usm) lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsmKind {
    /// In the host's memory, which devices reach from afar.
    Host,
    /// On the device. The host reaches it through a queue's commands, and a map is a copy.
    Device,
    /// With whoever uses it: the driver moves it.
    Shared,
}

/// It is freed when dropped.
pub(crate) struct Unified {
    pub(crate) start: Address,
    pub(crate) kind: UsmKind,
    bytes: usize,
    /// Host memory as large as device memory, for its maps. It is null until the first.
    mirror: Mutex<*mut c_void>,
    owner: Owned<cl_context>,
}

/// A place in unified shared memory, with the functions of its platform.
#[derive(Clone, Copy)]
pub(crate) struct Address {
    table: &'static Table,
    pub(crate) pointer: *mut c_void,
}

// SAFETY: the pointers are only passed on, and freed once from any thread.
unsafe impl Send for Unified {}
// SAFETY: as above.
unsafe impl Sync for Unified {}

impl Memory {
    /// # Safety
    /// As for [`Memory::shared`], and every device of the context has memory of this kind.
    pub(crate) unsafe fn unified(
        context: &Context,
        kind: UsmKind,
        bytes: usize,
        alignment: usize,
    ) -> Result<Arc<Self>> {
        context.unset_events().before_allocating(bytes);
        let (table, size) = (table_of(context)?, bytes.max(1));
        let device = if let [only] = context.devices() { only.as_raw() } else { null_mut() };
        // SAFETY: the context and the device are live; an alignment of 0 is that of the largest type.
        let unified = unsafe {
            let owner = Owned::retain(context.api(), context.as_raw())?;
            let pointer = match kind {
                UsmKind::Host => table.host_mem_alloc_intel(owner.raw, null(), size, 0),
                UsmKind::Device => table.device_mem_alloc_intel(owner.raw, device, null(), size, 0),
                UsmKind::Shared => table.shared_mem_alloc_intel(owner.raw, device, null(), size, 0),
            }?;
            let (start, mirror) = (Address { table, pointer }, Mutex::new(null_mut()));
            Arc::new(Unified { start, kind, bytes: size, mirror, owner })
        };
        let block = SharedBlock::new(context, unified.start.pointer, Box::new(unified.clone()));
        let offset = block.pointer.addr();
        if offset % alignment != 0 {
            return Err(Error::Misaligned { what: "the shared memory", offset, alignment });
        }
        let no_object = Child { raw: null_mut(), owned: None, context: context.clone() };
        let memory = Self::new(no_object, bytes, MemFlags::READ_WRITE);
        Ok(Arc::new(Self { svm: Some(block), unified: Some(unified), ..memory }))
    }
}

/// Finding a table takes many queries, so each platform's is kept.
fn table_of(context: &Context) -> Result<&'static Table> {
    static TABLES: Mutex<Vec<(usize, &Table)>> = Mutex::new(Vec::new());
    let (mut tables, platform): (_, cl_platform_id) = (lock(&TABLES), context.platform().as_raw());
    if let Some((_, table)) = tables.iter().find(|(known, _)| *known == platform.addr()) {
        return Ok(table);
    }
    // SAFETY: the platform is one of this library's.
    let table = Box::leak(Box::new(unsafe { context.api().extension(platform) }?));
    tables.push((platform.addr(), table));
    Ok(table)
}

impl Place<'_> {
    /// Where it starts, if it is in unified shared memory.
    pub(crate) fn unified(&self) -> Option<Address> {
        self.memory.unified.as_ref().map(|unified| unified.start.plus(self.shape.origin[0]))
    }
}

// Each call needs its addresses to stay valid for its bytes until the command has ended.
impl Address {
    pub(crate) fn plus(self, bytes: usize) -> Self {
        Self { pointer: self.pointer.wrapping_byte_add(bytes), ..self }
    }

    /// Copies to `other` if it `is_source`, and else from there.
    pub(crate) unsafe fn copy(
        self,
        c: RawCommand,
        is_source: bool,
        other: *mut c_void,
        bytes: usize,
    ) -> sys::Result<()> {
        let RawCommand { queue, blocking, wait_count: count, wait_list: list, event, .. } = c;
        let (from, to) = if is_source { (self.pointer, other) } else { (other, self.pointer) };
        // SAFETY: passed on to the caller.
        unsafe {
            self.table.enqueue_memcpy_intel(queue, blocking, to, from, bytes, count, list, event)
        }
    }

    pub(crate) unsafe fn fill(
        self,
        c: RawCommand,
        pattern: &[u8],
        bytes: usize,
    ) -> sys::Result<()> {
        let RawCommand { queue, wait_count: count, wait_list: list, event, .. } = c;
        let (Self { table, pointer }, start, len) = (self, pattern.as_ptr().cast(), pattern.len());
        // SAFETY: passed on to the caller, and the driver copies the pattern.
        unsafe {
            table.enqueue_mem_fill_intel(queue, pointer, start, len, bytes, count, list, event)
        }
    }

    /// Nothing else may use the kernel meanwhile.
    pub(crate) unsafe fn set_as_argument(self, kernel: cl_kernel, index: u32) -> sys::Result<()> {
        // SAFETY: passed on to the caller.
        unsafe { self.table.set_kernel_arg_mem_pointer_intel(kernel, index, self.pointer) }
    }
}

impl Unified {
    /// Lets the kernel follow pointers to memory of this kind. A list of allocations, which is the
    /// other way, would outlive them.
    ///
    /// # Safety
    /// Nothing else uses the kernel meanwhile.
    pub(crate) unsafe fn allow_indirect(&self, api: &Api, kernel: cl_kernel) -> sys::Result<()> {
        let key = match self.kind {
            UsmKind::Host => KernelExecInfo::INDIRECT_HOST_ACCESS_INTEL,
            UsmKind::Device => KernelExecInfo::INDIRECT_DEVICE_ACCESS_INTEL,
            UsmKind::Shared => KernelExecInfo::INDIRECT_SHARED_ACCESS_INTEL,
        };
        let yes = sys::raw::CL_TRUE;
        // SAFETY: passed on to the caller; the key takes a `cl_bool`.
        unsafe { api.set_kernel_exec_info(kernel, key, size_of_val(&yes), (&raw const yes).cast()) }
    }

    /// Makes a range visible to the host, and gives its address there.
    ///
    /// # Safety
    /// The range lies within the allocation.
    pub(super) unsafe fn map(&self, c: RawCommand, range: Shape) -> sys::Result<*mut c_void> {
        let start = self.start.plus(range.origin[0]);
        // SAFETY: the queue and the context are live, and the mirror lasts as long as the allocation.
        unsafe {
            if self.kind != UsmKind::Device {
                call::marker(c)?;
                return if c.blocking { c.api.finish(c.queue) } else { Ok(()) }
                    .map(|()| start.pointer);
            }
            let mut mirror = lock(&self.mirror);
            if mirror.is_null() {
                *mirror =
                    start.table.host_mem_alloc_intel(self.owner.raw, null(), self.bytes, 0)?;
            }
            let copy = mirror.wrapping_byte_add(range.origin[0]);
            start.copy(c, true, copy, range.bytes()).map(|()| copy)
        }
    }

    /// # Safety
    /// `address` is what `map` gave for the range, and the host is done with it.
    pub(super) unsafe fn unmap(
        &self,
        c: RawCommand,
        range: Shape,
        address: *mut c_void,
        was_written: bool,
    ) -> sys::Result<()> {
        if self.kind != UsmKind::Device || !was_written {
            return call::marker(c);
        }
        // SAFETY: passed on to the caller.
        unsafe { self.start.plus(range.origin[0]).copy(c, false, address, range.bytes()) }
    }
}

impl Drop for Unified {
    fn drop(&mut self) {
        for pointer in [self.start.pointer, *lock(&self.mirror)] {
            if !pointer.is_null() {
                // SAFETY: it came from this context, and its last command has ended.
                let _ = unsafe { self.start.table.mem_free_intel(self.owner.raw, pointer) };
            }
        }
    }
}
