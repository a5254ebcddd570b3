//! Queues on which kernels launch kernels.

use std::fmt;
use std::sync::Arc;

use crate::driver::{Child, Context, Error, Owned, Result, lock, queries};
use crate::objects::{Arg, KernelArg, Queue};
use crate::sys::property::queue as property;
use crate::sys::raw::cl_command_queue;
use crate::sys::{Api, CommandQueueProperties as Properties, Version, info};

/// A queue for a kernel's `enqueue_kernel`, which `&DeviceQueue` passes as a `queue_t`. Clones are
/// the same queue. The kernel needs `-cl-std=CL2.0` or later.
///
/// A launch ends when the kernels that it enqueued have, so they are in order like any command. Its
/// caller vouches for them too, and launches it only on this queue's device.
#[derive(Clone)]
pub struct DeviceQueue(Arc<Child<cl_command_queue>>);

impl DeviceQueue {
    /// A queue of the driver's preferred size, on the device of `queue`.
    pub fn new(queue: &Queue) -> Result<Self> {
        Self::create(queue, Properties::empty())
    }

    /// The queue that `get_default_queue()` gives on the device of `queue`. The first call makes it,
    /// and it lives as long as the context.
    pub fn default_of(queue: &Queue) -> Result<Self> {
        let mut kept = lock(queue.context().default_queues());
        let default = Self::create(queue, Properties::ON_DEVICE_DEFAULT)?;
        if kept.iter().all(|kept| kept.raw != default.as_raw()) {
            // SAFETY: `default` keeps it live.
            kept.push(unsafe { Owned::retain(queue.api(), default.as_raw()) }?);
        }
        Ok(default)
    }

    fn create(queue: &Queue, more: Properties) -> Result<Self> {
        let (context, device, api) = (queue.context(), queue.device(), queue.api());
        if api.version().min(device.version()?) < Version::new(2, 0, 0)
            || device.info_or_default(info::device::MaxOnDeviceQueues)? == 0
        {
            return Err(Error::Unsupported(format!("{device:?} has no device-side queues")));
        }
        let properties = Properties::ON_DEVICE | Properties::OUT_OF_ORDER_EXEC_MODE_ENABLE | more;
        let list = property::List::new().with(property::Properties, properties);
        // SAFETY: the device is in the live context, and the queue comes with one reference, also
        // if it is the default one and was there before.
        let handle = unsafe {
            let (owner, on) = (context.as_raw(), device.as_raw());
            Child::new(context, api.create_command_queue_with_properties(owner, on, list.as_ptr())?)
        };
        Ok(Self(Arc::new(handle)))
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        &self.0.context
    }

    queries!(info, queue);

    /// The handle, which is live as long as `self`.
    pub fn as_raw(&self) -> cl_command_queue {
        self.0.raw
    }

    fn api(&self) -> &'static Api {
        self.context().api()
    }
}

impl KernelArg for &DeviceQueue {
    fn arg(&self) -> Arg<'_> {
        Arg::device_queue(&self.0)
    }
}

impl fmt::Debug for DeviceQueue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DeviceQueue({:p})", self.as_raw())
    }
}
