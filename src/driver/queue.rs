//! The state behind a queue and its clones.

use std::ptr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::{Child, Context, Device, Owned, Result};
use crate::sys::raw::cl_command_queue;
use crate::sys::{Api, CommandQueueProperties, property};

pub(crate) struct QueueState {
    pub(crate) handle: Child<cl_command_queue>,
    pub(crate) device: Device,
    pub(crate) properties: CommandQueueProperties,
    pub(crate) shares_host_memory: bool,
    is_closed: AtomicBool,
    /// The log of the trace that records the queue.
    #[cfg(feature = "chrome-trace")]
    pub(crate) trace: std::sync::Mutex<Option<std::sync::Weak<dyn std::any::Any + Send + Sync>>>,
}

impl QueueState {
    pub(crate) fn create(
        context: &Context,
        device: &Device,
        properties: CommandQueueProperties,
    ) -> Result<Owned<cl_command_queue>> {
        context.check_has(device)?;
        let (api, owner, on) = (context.api(), context.as_raw(), device.as_raw());
        // SAFETY: the device is in the live context, and the new queue comes with one reference.
        unsafe {
            let raw = if api.functions().clCreateCommandQueueWithProperties.is_some() {
                let list =
                    property::queue::List::new().with(property::queue::Properties, properties);
                api.create_command_queue_with_properties(owner, on, list.as_ptr())?
            } else {
                #[allow(deprecated, reason = "the platform or the loader has nothing newer")]
                api.create_command_queue(owner, on, properties)?
            };
            Ok(Owned::new(api, raw))
        }
    }

    /// Whoever makes one must [`close`](Self::close) it.
    pub(crate) fn new(
        handle: Child<cl_command_queue>,
        device: Device,
        properties: CommandQueueProperties,
    ) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            handle,
            shares_host_memory: device.shares_host_memory()?,
            device,
            properties,
            is_closed: AtomicBool::new(false),
            #[cfg(feature = "chrome-trace")]
            trace: Default::default(),
        }))
    }

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.context().api()
    }

    #[inline]
    pub(crate) fn context(&self) -> &Context {
        &self.handle.context
    }

    #[inline]
    pub(crate) fn in_order(&self) -> bool {
        !self.properties.contains(CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE)
    }

    pub(crate) fn is_profiling(&self) -> bool {
        self.properties.contains(CommandQueueProperties::PROFILING_ENABLE)
    }

    pub(crate) fn flush(&self) -> Result<()> {
        // SAFETY: the queue is live.
        Ok(unsafe { self.api().flush(self.handle.raw) }?)
    }

    /// Waits until every command so far has ended, well or not.
    pub(crate) fn wait_until_idle(&self) -> Result<()> {
        let (api, queue, mut marker) = (self.api(), self.handle.raw, ptr::null_mut());
        // SAFETY: the queue is live, and a new event comes with one reference.
        unsafe {
            if !self.context().quirks().returns_early {
                let note = |error: &_| self.context().health().note_error_of_wait(error);
                return Ok(api.finish(queue).inspect_err(note)?);
            }
            api.enqueue_marker_with_wait_list(queue, 0, ptr::null(), &mut marker)?;
            let marker = Owned::new(api, marker);
            self.flush().and_then(|()| marker.wait())
        }
    }

    /// Waits for the commands, because drivers crash when a process exits while they work. It also
    /// takes their events out of the context's log, where they would keep the context alive.
    pub(crate) fn close(&self) {
        self.is_closed.store(true, SeqCst);
        let _ = self.wait_until_idle();
        self.context().health().drain(|event| event.is_on(self));
    }

    /// Whether nobody is left to wait for a further command.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed.load(SeqCst)
    }
}
