//! Unified shared memory, from `cl_intel_unified_shared_memory`.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeBounds;
use std::sync::Arc;

use bytemuck::Pod;

use crate::driver::{Context, Error, Result, Sealed};
use crate::objects::kernel::args::{indirect, kernel_args, object_args};
use crate::objects::memory::span::span;
use crate::objects::memory::{UntilIdle, create, element_size, host_access, narrow};
use crate::objects::view::View;
use crate::objects::{Arg, Indirect, KernelArg, MemoryObject, Queue};
pub use crate::submit::unified::UsmKind;
use crate::submit::{Memory, Place};
use crate::sys::{DeviceUnifiedSharedMemoryCapabilitiesIntel as Capabilities, info};

const EXTENSION: &str = "cl_intel_unified_shared_memory";

impl UsmKind {
    /// Whether every device of the context can use such memory. Device memory belongs to one device,
    /// so it needs a context of one.
    pub fn is_supported(self, context: &Context) -> Result<bool> {
        let is_alone = context.devices().len() == 1;
        for device in context.devices() {
            if !device.has_extension(EXTENSION)? {
                return Ok(false);
            }
            let capabilities = match (self, is_alone) {
                (Self::Host, _) => device.info(info::device::HostMemCapabilitiesIntel),
                (Self::Device, true) => device.info(info::device::DeviceMemCapabilitiesIntel),
                (Self::Device, false) => return Ok(false),
                (Self::Shared, true) => {
                    device.info(info::device::SingleDeviceSharedMemCapabilitiesIntel)
                }
                (Self::Shared, false) => {
                    device.info(info::device::CrossDeviceSharedMemCapabilitiesIntel)
                }
            };
            if !capabilities?.contains(Capabilities::ACCESS) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// An array of `T` in unified shared memory, which has one address everywhere and so can hold
/// pointers. Commands and kernels take it as they take an [`Svm`](crate::Svm). Dropping it waits for
/// its commands.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let queue = Queue::new(&Context::new(&Device::best()?)?)?;
/// let mut shared = Usm::from_slice(&queue, UsmKind::Shared, &[1, 2, 3])?;
/// queue.fill(&mut shared.slice_mut(1..), 7)?;
/// assert_eq!(shared.as_slice()?, [1, 7, 7]);
/// # Ok(())
/// # }
/// ```
pub struct Usm<T> {
    memory: Arc<Memory>,
    _idle: UntilIdle,
    kind: UsmKind,
    element: PhantomData<T>,
}

impl<T: Pod> Usm<T> {
    /// An allocation of `len` zeros.
    pub fn zeroed(queue: &Queue, kind: UsmKind, len: usize) -> Result<Self> {
        Self::create(queue, kind, len, None)
    }

    /// An allocation that holds a copy of `data`.
    pub fn from_slice(queue: &Queue, kind: UsmKind, data: &[T]) -> Result<Self> {
        Self::create(queue, kind, data.len(), Some(bytemuck::cast_slice(data)))
    }

    fn create(queue: &Queue, kind: UsmKind, len: usize, data: Option<&[u8]>) -> Result<Self> {
        let context = queue.context();
        if !kind.is_supported(context)? {
            let text = format!("{context:?} has no memory of kind {kind:?} from {EXTENSION}");
            return Err(Error::Unsupported(text));
        }
        let bytes = context.allocation_size(len, element_size::<T>())?;
        // SAFETY: it is put in an `UntilIdle`, and then initialised or dropped.
        let memory = unsafe { Memory::unified(context, kind, bytes, align_of::<T>()) }?;
        let usm = Self { _idle: UntilIdle(memory.clone()), memory, kind, element: PhantomData };
        create::initialise(queue, Place::whole(&usm.memory), data).map(|()| usm)
    }

    /// The kind that it was made with.
    pub fn kind(&self) -> UsmKind {
        self.kind
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        self.memory.context()
    }

    fn check_host_reaches(&self) -> Result<()> {
        match self.kind {
            UsmKind::Device => Err(Error::Invalid("device memory is reached through a map".into())),
            UsmKind::Host | UsmKind::Shared => Ok(()),
        }
    }
}

host_access!(Usm, "host or shared memory");
span!(Usm);
object_args!(Usm);

kernel_args! {
    [T: Pod] Indirect<&Usm<T>>, |usm| indirect(usm.0, false);
    [T: Pod] Indirect<&mut Usm<T>>, |usm| indirect(&*usm.0, true);
}

impl<T> Sealed for Usm<T> {}

impl<T> MemoryObject for Usm<T> {
    fn memory(&self) -> &Arc<Memory> {
        &self.memory
    }
}

impl<T: Pod> fmt::Debug for Usm<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let element = std::any::type_name::<T>();
        write!(f, "Usm<{element}>({:p}, len {}, {:?})", self.as_ptr(), self.len(), self.kind)
    }
}
