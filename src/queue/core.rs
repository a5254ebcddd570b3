//! The state behind a queue and its clones.

use std::ptr;
use std::sync::{Arc, Mutex, OnceLock};

use crate::event::wait;
use crate::handle::{Child, Owned, list, lock};
use crate::sys::raw::{cl_command_queue, cl_event};
use crate::sys::{Api, CommandQueueProperties, property};
use crate::{Context, Device, Error, Event, Result};

pub(crate) struct Core {
    /// A marker behind every command that was enqueued before the gate was armed, and the gate's epoch then.
    checkpoint: Mutex<Option<(usize, Owned<cl_event>)>>,
    side: OnceLock<Arc<Core>>,
    /// Out of order and without barriers, so that it adds nothing to wait for.
    pub(super) echoes: OnceLock<Arc<Core>>,
    pub(crate) handle: Child<cl_command_queue>,
    pub(crate) device: Device,
    pub(crate) properties: CommandQueueProperties,
    pub(crate) shares_host_memory: bool,
    #[cfg(feature = "chrome-trace")]
    pub(crate) recorder: crate::interop::chrome_trace::Recorder,
}

impl Core {
    pub(super) fn create(
        context: &Context,
        device: &Device,
        properties: CommandQueueProperties,
    ) -> Result<Arc<Self>> {
        context.check_has(device)?;
        let (api, owner, on) = (context.api(), context.as_raw(), device.as_raw());
        // SAFETY: the device is in the live context, and the new queue comes with one reference.
        let handle = unsafe {
            let raw = if api.functions().clCreateCommandQueueWithProperties.is_some() {
                let list =
                    property::queue::List::new().with(property::queue::Properties, properties);
                api.create_command_queue_with_properties(owner, on, list.as_ptr())?
            } else {
                #[allow(deprecated, reason = "the platform or the loader has nothing newer")]
                api.create_command_queue(owner, on, properties)?
            };
            Child::new(context, raw)
        };
        Self::adopt(handle, device.clone(), properties)
    }

    pub(super) fn adopt(
        handle: Child<cl_command_queue>,
        device: Device,
        properties: CommandQueueProperties,
    ) -> Result<Arc<Self>> {
        let shares_host_memory = device.shares_host_memory()?;
        let (checkpoint, side, echoes) = Default::default();
        Ok(Arc::new(Self {
            checkpoint,
            side,
            echoes,
            handle,
            device,
            properties,
            shares_host_memory,
            #[cfg(feature = "chrome-trace")]
            recorder: Default::default(),
        }))
    }

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.handle.api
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

    pub(crate) fn finish(&self) -> Result<()> {
        if self.context().quirks().finish_is_faulty {
            return match wait::settle(&self.marker(&[])?) {
                Err(Error::CommandFailed { .. }) => Ok(()),
                ended => ended,
            };
        }
        // SAFETY: the queue is live.
        Ok(unsafe { self.api().finish(self.handle.raw) }?)
    }

    /// An in-order queue on the same device whose commands never wait for a user event.
    pub(crate) fn side(&self) -> Result<&Arc<Self>> {
        self.companion(&self.side, CommandQueueProperties::empty())
    }

    /// A queue on the same device, which is made when it is first needed.
    pub(super) fn companion<'a>(
        &self,
        slot: &'a OnceLock<Arc<Self>>,
        properties: CommandQueueProperties,
    ) -> Result<&'a Arc<Self>> {
        if let Some(queue) = slot.get() {
            return Ok(queue);
        }
        let queue = Self::create(self.context(), &self.device, properties)?;
        Ok(slot.get_or_init(|| queue))
    }

    /// The caller is inside the armed gate.
    pub(crate) fn checkpoint(&self) -> Result<Owned<cl_event>> {
        let (mut checkpoint, epoch) = (lock(&self.checkpoint), self.context().gate().epoch());
        match &*checkpoint {
            Some((made_in, marker)) if *made_in == epoch => marker.try_clone(),
            _ => checkpoint.insert((epoch, self.marker(&[])?)).1.try_clone(),
        }
    }

    /// An event for `wait`, or if that is empty for everything enqueued so far.
    pub(crate) fn marker(&self, wait: &[cl_event]) -> Result<Owned<cl_event>> {
        let (count, wait) = list(wait);
        let mut event = ptr::null_mut();
        // SAFETY: callers pass live events, and the new event comes with one reference.
        unsafe {
            self.api().enqueue_marker_with_wait_list(self.handle.raw, count, wait, &mut event)?;
            Ok(Owned::new(self.api(), event))
        }
    }

    pub(crate) fn event(self: &Arc<Self>, handle: Owned<cl_event>) -> Event {
        Event::new(handle, self.context(), Some(self.clone()), None)
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        // Drivers crash when a process exits while they work. But waiting could be for ever while
        // a user event is unset.
        let _ = if self.context().gate().is_holding() { self.flush() } else { self.finish() };
    }
}
