//! A memory object, and the allocation that it is or lies in.

use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::shared::SharedBlock;
use super::usage::Usage;
use crate::driver::threads::Task;
use crate::driver::{Child, Context, Error, Result, ask, callbacks, lock};
use crate::sys::raw::cl_mem;
use crate::sys::{self, MemFlags, info};

/// One `cl_mem`. Fields drop in order: the object before the memory that it lies in.
pub struct Memory {
    /// Only the root's is used.
    pub(super) usage: Mutex<Usage>,
    pub(super) handle: Child<cl_mem>,
    pub(super) svm: Option<SharedBlock>,
    /// With it, `handle` is null.
    #[cfg(feature = "usm")]
    pub(crate) unified: Option<Arc<super::unified::Unified>>,
    /// The buffer under a sub-buffer or a buffer-backed image.
    pub(crate) parent: Option<Arc<Memory>>,
    /// No other object ever has the same, as it may have the same handle.
    pub(crate) id: u64,
    /// Where it begins in the root.
    pub(crate) offset: usize,
    pub(crate) bytes: usize,
    /// The flags that the user chose.
    pub(crate) flags: MemFlags,
    /// The address of the host memory that it lies in, or 0.
    pub(crate) host_address: usize,
    /// Whether the driver may know of sub-buffers of it.
    pub(super) divided: AtomicBool,
    /// How many recordings can use it without a borrow.
    #[cfg(feature = "recording")]
    pub(crate) recordings: AtomicU64,
}

impl Memory {
    pub(crate) fn new(handle: Child<cl_mem>, bytes: usize, flags: MemFlags) -> Self {
        let (usage, divided) = Default::default();
        static LAST_ID: AtomicU64 = AtomicU64::new(0);
        Self {
            id: LAST_ID.fetch_add(1, Relaxed),
            usage,
            handle,
            svm: None,
            #[cfg(feature = "usm")]
            unified: None,
            parent: None,
            offset: 0,
            bytes,
            flags,
            host_address: 0,
            divided,
            #[cfg(feature = "recording")]
            recordings: AtomicU64::new(0),
        }
    }

    pub(crate) fn within(
        parent: &Arc<Self>,
        handle: Child<cl_mem>,
        offset: usize,
        bytes: usize,
    ) -> Self {
        parent.divided.store(true, Relaxed);
        Self {
            parent: Some(parent.clone()),
            offset: parent.offset + offset,
            host_address: if parent.host_address == 0 { 0 } else { parent.host_address + offset },
            ..Self::new(handle, bytes, parent.flags)
        }
    }

    /// # Safety
    /// `raw` is a live memory object of the library that `Api::load` loads.
    #[inline]
    pub(crate) unsafe fn adopt(raw: cl_mem) -> Result<Self> {
        let api = sys::Api::load()?;
        // SAFETY: passed on to the caller; an object keeps its parent live.
        unsafe {
            let handle = Child::retain(&ask(api, raw, info::mem::Context)?, raw)?;
            let bytes = info::get(api, raw, info::mem::Size)?;
            let flags = info::get(api, raw, info::mem::Flags)?;
            let parent = info::get(api, raw, info::mem::AssociatedMemobject)?;
            let mut memory = Self { divided: true.into(), ..Self::new(handle, bytes, flags) };
            if !parent.is_null() {
                let offset = info::get(api, raw, info::mem::Offset)?;
                memory =
                    Self::within(&Arc::new(Self::adopt(parent)?), memory.handle, offset, bytes);
                memory.flags |= flags;
            } else if flags.contains(MemFlags::USE_HOST_PTR) {
                let host = info::get(api, raw, info::mem::HostPtr)?;
                memory.host_address = host.addr();
            }
            Ok(memory)
        }
    }

    #[inline]
    pub(crate) fn raw(&self) -> cl_mem {
        self.handle.raw
    }

    #[inline]
    pub(crate) fn context(&self) -> &Context {
        &self.handle.context
    }

    #[inline]
    pub(crate) fn root(&self) -> &Self {
        let mut root = self;
        while let Some(parent) = &root.parent {
            root = parent;
        }
        root
    }

    /// Whether it is a sub-buffer, or may have one.
    #[inline]
    pub(crate) fn is_divided(&self) -> bool {
        self.root().divided.load(Relaxed)
    }

    /// A reference that keeps the driver from destroying the object.
    pub(crate) fn retain(&self) -> Result<Child<cl_mem>> {
        // SAFETY: the object is live and of this context.
        unsafe { Child::retain(self.context(), self.raw()) }
    }

    /// Drivers use lent host memory as it is.
    pub(crate) fn check_host_alignment(&self, alignment: usize) -> Result<()> {
        match self.host_address {
            offset if offset % alignment == 0 => Ok(()),
            offset => {
                Err(Error::Misaligned { what: "the buffer's host memory", offset, alignment })
            }
        }
    }

    pub(crate) fn svm_pointer(&self) -> Option<*mut c_void> {
        self.svm.as_ref().map(|block| block.pointer)
    }

    #[inline]
    pub(crate) fn check_host_may(&self, write: bool) -> Result<()> {
        let (only, action) = match write {
            true => (MemFlags::HOST_READ_ONLY, "the host to write"),
            false => (MemFlags::HOST_WRITE_ONLY, "the host to read"),
        };
        self.refuse(only | MemFlags::HOST_NO_ACCESS, action)
    }

    #[inline]
    pub(crate) fn check_kernel_may(&self, write: bool) -> Result<()> {
        match write {
            true => self.refuse(MemFlags::READ_ONLY, "a kernel to write, as `&mut` would let it"),
            false => self.refuse(MemFlags::WRITE_ONLY, "a kernel to read; pass it as `&mut`"),
        }
    }

    #[inline]
    fn refuse(&self, flags: MemFlags, action: &'static str) -> Result<()> {
        if self.flags.intersects(flags) {
            return Err(Error::Forbidden { action, flags: self.flags });
        }
        Ok(())
    }

    /// Runs `task` inside the driver, once it has destroyed the object. An error gives the task back.
    pub(crate) fn when_destroyed(&self, task: Task) -> Result<(), (Error, Task)> {
        unsafe extern "system" fn run(_: cl_mem, task: *mut c_void) {
            // SAFETY: the driver calls this once, with the box from below.
            (unsafe { Box::from_raw(task.cast::<Task>()) })();
        }
        let task = Box::into_raw(Box::new(task));
        // SAFETY: the object is live. The driver owns the box only if it takes the callback.
        unsafe {
            (self.context().api().set_mem_object_destructor_callback(
                self.raw(),
                Some(run),
                task.cast(),
            ))
            .map_err(|error| (error.into(), *Box::from_raw(task)))
        }
    }

    pub(crate) fn on_destroy(&self, callback: Task) -> Result<()> {
        self.when_destroyed(Box::new(|| callbacks::post(callback))).map_err(|(error, _)| error)
    }

    pub(crate) fn release(self: Arc<Self>) -> Result<()> {
        self.check_unmapped(true)?;
        let mut memory = Arc::try_unwrap(self)
            .map_err(|shared| Error::InUse { others: Arc::strong_count(&shared) - 1 })?;
        memory.handle.release()
    }

    /// Refuses commands as a map would, until the object is acquired.
    #[cfg(any(feature = "opengl", all(feature = "vulkan", unix)))]
    pub(crate) fn start_with_another_api(&self) {
        lock(&self.root().usage).count_maps(super::Access::Map { writes: true });
    }

    /// Refuses a read, or a write, that a map excludes.
    pub(crate) fn check_unmapped(&self, writes: bool) -> Result<()> {
        lock(&self.root().usage).check_unmapped(writes)
    }

    /// Waits until the commands that a read, or a write, must follow have ended, well or not.
    pub(crate) fn wait_until_idle(&self, writing: bool) -> Result<()> {
        let uses: Vec<_> = lock(&self.root().usage).before(writing).map(|it| it.clone()).collect();
        let health = self.context().health();
        for earlier in uses {
            let ended = earlier.event.is_some_and(|event| event.wait_for_end().is_ok());
            if !ended || health.check().is_err() {
                earlier.queue.wait_until_idle()?;
            }
        }
        // A command that failed may have ended before those that it waited for.
        if health.check().is_err() {
            health.drain(|_| true);
        }
        Ok(())
    }
}
