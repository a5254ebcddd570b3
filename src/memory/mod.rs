//! Memory objects, and the parts of them that commands work on.

mod buffer;
mod create;
mod format;
mod idle;
mod image;
mod pinned;
mod place;
mod pool;
mod sampler;
mod span;
mod svm;
mod usage;
pub mod view;

use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

pub use buffer::Buffer;
pub use format::{Color, ImageFormat, ImageShape};
pub use image::Image;
pub use pinned::Pinned;
pub(crate) use place::{Layout, Place, Shape};
pub use pool::BufferPool;
pub use sampler::Sampler;
pub(crate) use span::narrow;
pub use span::{Slice, SliceMut, Span, SpanMut};
pub use svm::{Grain, Svm};
pub(crate) use usage::{Access, Usage};

use crate::event::notifier;
use crate::handle::{Child, lock};
use crate::sys::raw::cl_mem;
use crate::sys::{self, MemFlags};
use crate::threads::Task;
use crate::{Context, Error, Result, info};

/// A buffer, an image or shared virtual memory, whatever its elements.
pub trait MemoryObject: crate::sealed::Sealed {
    #[doc(hidden)]
    fn memory(&self) -> &Arc<Memory>;
}

/// One `cl_mem`. Fields drop in order: the object before the memory that it lies in.
pub struct Memory {
    /// Only the root's is used.
    pub(crate) usage: Mutex<Usage>,
    handle: Child<cl_mem>,
    svm: Option<svm::Block>,
    /// The buffer under a sub-buffer or a buffer-backed image.
    parent: Option<Arc<Memory>>,
    /// No other object ever has the same, as it may have the same handle.
    pub(crate) id: u64,
    /// Where it begins in the root.
    pub(crate) offset: usize,
    pub(crate) bytes: usize,
    /// The flags that the user chose.
    flags: MemFlags,
    /// The address of the host memory that it lies in, or 0.
    pub(crate) host_address: usize,
    /// Whether the driver may know of sub-buffers of it.
    divided: AtomicBool,
}

impl Memory {
    fn new(handle: Child<cl_mem>, bytes: usize, flags: MemFlags) -> Self {
        let (usage, divided) = Default::default();
        static LAST_ID: AtomicU64 = AtomicU64::new(0);
        Self {
            id: LAST_ID.fetch_add(1, Relaxed),
            usage,
            handle,
            svm: None,
            parent: None,
            offset: 0,
            bytes,
            flags,
            host_address: 0,
            divided,
        }
    }

    fn within(parent: &Arc<Self>, handle: Child<cl_mem>, offset: usize, bytes: usize) -> Self {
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
    unsafe fn adopt(raw: cl_mem) -> Result<Self> {
        let api = sys::Api::load()?;
        // SAFETY: passed on to the caller; an object keeps its parent live.
        unsafe {
            let handle = Child::retain(&crate::query::ask(api, raw, info::mem::Context)?, raw)?;
            let bytes = sys::info::get(api, raw, info::mem::Size)?;
            let flags = sys::info::get(api, raw, info::mem::Flags)?;
            let parent = sys::info::get(api, raw, info::mem::AssociatedMemobject)?;
            let mut memory = Self { divided: true.into(), ..Self::new(handle, bytes, flags) };
            if !parent.is_null() {
                let offset = sys::info::get(api, raw, info::mem::Offset)?;
                memory =
                    Self::within(&Arc::new(Self::adopt(parent)?), memory.handle, offset, bytes);
                memory.flags |= flags;
            } else if flags.contains(MemFlags::USE_HOST_PTR) {
                let host = sys::info::get(api, raw, info::mem::HostPtr)?;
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
    pub(crate) fn is_divided(&self) -> bool {
        self.root().divided.load(Relaxed)
    }

    /// A reference that keeps the driver from destroying the allocation.
    pub(crate) fn retain_root(&self) -> Result<Child<cl_mem>> {
        // SAFETY: the root is live and of the same context.
        unsafe { Child::retain(self.context(), self.root().raw()) }
    }

    /// Drivers use lent host memory as it is.
    fn check_host_alignment(&self, alignment: usize) -> Result<()> {
        match self.host_address {
            offset if offset % alignment == 0 => Ok(()),
            offset => {
                Err(Error::Misaligned { what: "the buffer's host memory", offset, alignment })
            }
        }
    }

    pub(crate) fn svm_pointer(&self) -> Option<*mut c_void> {
        self.svm.as_ref().map(svm::Block::pointer)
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
    fn when_destroyed(&self, task: Task) -> Result<(), (Error, Task)> {
        unsafe extern "system" fn run(_: cl_mem, task: *mut c_void) {
            // SAFETY: the driver calls this once, with the box from below.
            (unsafe { Box::from_raw(task.cast::<Task>()) })();
        }
        let task = Box::into_raw(Box::new(task));
        // SAFETY: the object is live. The driver owns the box only if it takes the callback.
        unsafe {
            (self.handle.api.set_mem_object_destructor_callback(self.raw(), Some(run), task.cast()))
                .map_err(|error| (error.into(), *Box::from_raw(task)))
        }
    }

    fn on_destroy(&self, callback: Task) -> Result<()> {
        self.when_destroyed(Box::new(|| notifier::post(callback))).map_err(|(error, _)| error)
    }

    fn release(self: Arc<Self>) -> Result<()> {
        lock(&self.root().usage).check_unmapped(true)?;
        let memory = Arc::try_unwrap(self)
            .map_err(|shared| Error::InUse { others: Arc::strong_count(&shared) - 1 })?;
        memory.handle.release()
    }
}

/// The size of an element, which cannot be zero.
pub(crate) const fn element_size<T>() -> usize {
    const { assert!(size_of::<T>() > 0, "the elements of device memory need a size") };
    size_of::<T>()
}

/// Gives a type whose field `memory` is its object what all memory objects have.
macro_rules! memory_object {
    ($object:ident) => {
        impl<T> $crate::sealed::Sealed for $object<T> {}

        impl<T> $crate::MemoryObject for $object<T> {
            fn memory(&self) -> &std::sync::Arc<$crate::memory::Memory> {
                &self.memory
            }
        }

        impl<T> $object<T> {
            /// The context that the object belongs to.
            pub fn context(&self) -> &$crate::Context {
                self.memory.context()
            }

            /// Calls `callback`, on clasp's callback thread, once the driver has destroyed the object.
            pub fn on_destroy(
                &self,
                callback: impl FnOnce() + Send + 'static,
            ) -> $crate::Result<()> {
                self.memory.on_destroy(Box::new(callback))
            }

            $crate::query::queries!(info, mem);

            /// The handle, which is live as long as `self`. To keep raw commands on it in order with
            /// clasp's, enqueue them inside [`Queue::enqueue_raw`](crate::Queue::enqueue_raw).
            pub fn as_raw(&self) -> $crate::sys::raw::cl_mem {
                self.memory.raw()
            }

            fn api(&self) -> &'static $crate::sys::Api {
                self.context().api()
            }
        }
    };
}
use memory_object;
