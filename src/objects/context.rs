//! Making contexts.

use std::fmt;
use std::sync::Arc;

use crate::driver::callbacks::OnText;
use crate::driver::{Context, Device, Result};
use crate::transfer::{Engine, TransferPath};

/// The options of a new [`Context`].
#[derive(Default)]
#[must_use]
pub struct ContextBuilder {
    devices: Vec<Device>,
    on_error: Option<OnText>,
    path: TransferPath,
    threads: Option<usize>,
}

impl Context {
    /// A context on one device.
    pub fn new(device: &Device) -> Result<Self> {
        Self::builder(std::slice::from_ref(device)).build()
    }

    /// Starts a context on one or more devices of one platform.
    pub fn builder(devices: &[Device]) -> ContextBuilder {
        ContextBuilder { devices: devices.to_vec(), ..Default::default() }
    }
}

impl ContextBuilder {
    /// Calls `report` with each message that the driver has about this context, on clasp's
    /// callback thread.
    pub fn on_error(mut self, report: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.on_error = Some(Arc::new(report));
        self
    }

    /// Limits the threads that help to copy, over all transfers that run at once. Large
    /// non-blocking transfers share up to 8 more. With 0, transfers start no thread at all.
    ///
    /// The default is `CLASP_TRANSFER_THREADS`, or else follows the CPUs that the process may use.
    pub fn transfer_threads(mut self, most: usize) -> Self {
        self.threads = Some(most);
        self
    }

    /// Sets the way in which data moves, instead of choosing it by device and size.
    pub fn transfer_path(mut self, path: TransferPath) -> Self {
        self.path = path;
        self
    }

    /// Creates the context.
    pub fn build(self) -> Result<Context> {
        let context = Context::create(&self.devices, self.on_error)?;
        Engine::attach(&context, self.path, self.threads)?;
        Ok(context)
    }
}

impl fmt::Debug for ContextBuilder {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ContextBuilder").field("devices", &self.devices).finish_non_exhaustive()
    }
}
