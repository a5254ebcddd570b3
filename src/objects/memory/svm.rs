//! Shared virtual memory.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeBounds;
use std::sync::Arc;

use bytemuck::Pod;

use super::span::{narrow, span};
use super::view::View;
use super::{create, element_size, memory_object};
use crate::driver::{Context, Error, Result};
use crate::objects::Queue;
use crate::submit::{Memory, Place};
use crate::sys::{DeviceSvmCapabilities, SvmMemFlags, Version, info};

/// How closely the host and a device share an [`Svm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    /// The host reaches it through a queue's commands, such as `map`.
    Coarse,
    /// The host can also use it directly.
    Fine,
}

impl Grain {
    /// Whether every device of the context has such memory.
    pub fn is_supported(self, context: &Context) -> Result<bool> {
        let needed = match self {
            Self::Coarse => DeviceSvmCapabilities::COARSE_GRAIN_BUFFER,
            Self::Fine => DeviceSvmCapabilities::FINE_GRAIN_BUFFER,
        };
        let mut supported = context.api().functions().clSVMAlloc.is_some();
        for device in context.devices() {
            supported = supported
                && device.version()? >= Version::new(2, 0, 0)
                && device.info(info::device::SvmCapabilities)?.contains(needed);
        }
        Ok(supported)
    }
}

/// An array of `T` that has the same address on the host and the devices, so that it can hold
/// pointers. Commands and kernels take it as they take a [`Buffer`](crate::Buffer). Dropping it waits
/// for its commands.
pub struct Svm<T> {
    /// A buffer over the allocation, which gives it every command.
    memory: Arc<Memory>,
    _idle: UntilIdle,
    grain: Grain,
    element: PhantomData<T>,
}

impl<T: Pod> Svm<T> {
    /// An allocation of `len` zeros.
    pub fn zeroed(queue: &Queue, grain: Grain, len: usize) -> Result<Self> {
        Self::create(queue, grain, len, None)
    }

    /// An allocation that holds a copy of `data`.
    pub fn from_slice(queue: &Queue, grain: Grain, data: &[T]) -> Result<Self> {
        Self::create(queue, grain, data.len(), Some(bytemuck::cast_slice(data)))
    }

    fn create(queue: &Queue, grain: Grain, len: usize, data: Option<&[u8]>) -> Result<Self> {
        let bytes = queue.context().allocation_size(len, element_size::<T>())?;
        let memory = allocate(queue.context(), grain, bytes, align_of::<T>())?;
        let svm = Self { _idle: UntilIdle(memory.clone()), memory, grain, element: PhantomData };
        create::initialise(queue, Place::whole(&svm.memory), data)?;
        Ok(svm)
    }

    /// The grain that it was made with.
    pub fn grain(&self) -> Grain {
        self.grain
    }

    fn check_host_reaches(&self) -> Result<()> {
        match self.grain {
            Grain::Coarse => {
                Err(Error::Invalid("coarse-grained memory is reached through a map".into()))
            }
            Grain::Fine => Ok(()),
        }
    }
}

/// Gives shared memory its address, and its slices if `check_host_reaches` allows them.
macro_rules! host_access {
    ($object:ident, $reachable:literal) => {
        impl<T: Pod> $object<T> {
            /// The address of the first element, to store where a kernel will follow it.
            pub fn as_ptr(&self) -> *mut T {
                self.memory.svm_pointer().unwrap_or(std::ptr::null_mut()).cast()
            }

            #[doc = concat!("The elements of ", $reachable, ", once the commands that write them have ended.")]
            pub fn as_slice(&self) -> Result<&[T]> {
                self.check_host_reaches()?;
                self.memory.wait_for_host(false)?;
                // SAFETY: it is initialised, aligned and idle, and a command that writes needs `&mut self`.
                Ok(unsafe { std::slice::from_raw_parts(self.as_ptr(), self.len()) })
            }

            #[doc = concat!("The elements of ", $reachable, ", once the commands that use them have ended.")]
            pub fn as_mut_slice(&mut self) -> Result<&mut [T]> {
                self.check_host_reaches()?;
                self.memory.wait_for_host(true)?;
                // SAFETY: it is initialised, aligned and idle, and any command needs a borrow of `self`.
                Ok(unsafe { std::slice::from_raw_parts_mut(self.as_ptr(), self.len()) })
            }
        }
    };
}
#[cfg(feature = "usm")]
pub(crate) use host_access;

host_access!(Svm, "fine-grained memory");
span!(Svm);
memory_object!(Svm);

fn allocate(
    context: &Context,
    grain: Grain,
    bytes: usize,
    alignment: usize,
) -> Result<Arc<Memory>> {
    if !grain.is_supported(context)? {
        let text = format!("{context:?} has no shared virtual memory of grain {grain:?}");
        return Err(Error::Unsupported(text));
    }
    let flags = match grain {
        Grain::Coarse => SvmMemFlags::READ_WRITE,
        Grain::Fine => SvmMemFlags::READ_WRITE | SvmMemFlags::FINE_GRAIN_BUFFER,
    };
    // SAFETY: the caller initialises it, and puts it in an `UntilIdle`.
    unsafe { Memory::shared(context, flags, bytes, alignment) }
}

/// The driver frees shared memory at once, whatever commands still use it.
pub(crate) struct UntilIdle(pub(crate) Arc<Memory>);

impl Drop for UntilIdle {
    fn drop(&mut self) {
        // If the driver does not answer, there is no safe time to free it.
        if self.0.wait_until_idle(true).is_err() {
            std::mem::forget(self.0.clone());
        }
        // An unmap keeps the memory until it is seen to have ended.
        let _ = self.0.context().health().sweep_and_check();
    }
}

impl<T: Pod> fmt::Debug for Svm<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let element = std::any::type_name::<T>();
        write!(f, "Svm<{element}>({:p}, len {}, {:?})", self.as_ptr(), self.len(), self.grain)
    }
}
