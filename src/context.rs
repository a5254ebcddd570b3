//! Contexts and their options.

use std::ffi::{CStr, c_char, c_void};
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Weak};

use crate::event::gate::Gate;
use crate::event::notifier::{self, Listener};
use crate::handle::{Owned, identified_by_handle, list, lock};
use crate::query::{ask, queries};
use crate::quirks::Quirks;
use crate::sys::raw::cl_context;
use crate::sys::{Api, property};
use crate::transfer::{Engine, TransferPath};
use crate::{Device, Error, Platform, Result, info};

/// Devices of one platform that share memory objects, programs and events.
///
/// Clones are the same context. It lives until they, and every object made from them, are dropped.
#[derive(Clone)]
pub struct Context(Arc<Shared>);

// Fields drop in this order: staging memory before its context, the context before its devices.
struct Shared {
    engine: Engine,
    handle: Owned<cl_context>,
    devices: Vec<Device>,
    gate: Gate,
    largest_allocation: u64,
    native_kernel_panicked: AtomicBool,
    _errors: Option<Listener>,
}

/// Every live context, so that a handle from a query leads to the state that already exists.
static CONTEXTS: Mutex<Vec<(usize, Weak<Shared>)>> = Mutex::new(Vec::new());

/// The options of a new [`Context`].
#[derive(Default)]
#[must_use]
pub struct ContextBuilder {
    devices: Vec<Device>,
    on_error: Option<notifier::OnText>,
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

    /// The devices, in the order in which they were given. There is at least one.
    pub fn devices(&self) -> &[Device] {
        &self.0.devices
    }

    /// The platform of the devices.
    pub fn platform(&self) -> &Platform {
        self.0.devices[0].platform()
    }

    /// How many bytes of pinned memory the context holds to speed up transfers: at most 128 MiB.
    pub fn staging_bytes(&self) -> usize {
        self.0.engine.staging_bytes()
    }

    queries!(info, context);

    /// The handle, which is live as long as `self`.
    #[inline]
    pub fn as_raw(&self) -> cl_context {
        self.0.handle.raw
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live context of the library that [`Api::load`] loads.
    pub unsafe fn from_raw(raw: cl_context) -> Result<Self> {
        let mut contexts = lock(&CONTEXTS);
        let mut same = contexts.iter().filter(|(address, _)| *address == raw.addr());
        if let Some(shared) = same.find_map(|(_, shared)| shared.upgrade()) {
            return Ok(Self(shared));
        }
        // SAFETY: passed on to the caller.
        let devices = unsafe { ask(Api::load()?, raw, info::context::Devices) }?;
        let options = Self::builder(&devices);
        // SAFETY: as above.
        let handle = unsafe { Owned::retain(options.platform()?.api(), raw) }?;
        options.adopt(handle, None, &mut contexts)
    }

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.0.handle.api
    }

    #[inline]
    pub(crate) fn quirks(&self) -> Quirks {
        self.platform().quirks
    }

    #[inline]
    pub(crate) fn gate(&self) -> &Gate {
        &self.0.gate
    }

    #[inline]
    pub(crate) fn engine(&self) -> &Engine {
        &self.0.engine
    }

    /// Refuses an object of the context `other`.
    #[inline]
    pub(crate) fn check_owns(&self, what: &'static str, other: &Self) -> Result<()> {
        if self == other {
            return Ok(());
        }
        let (found, expected) = (other.as_raw().addr(), self.as_raw().addr());
        Err(Error::WrongContext { what, found, expected })
    }

    pub(crate) fn check_has(&self, device: &Device) -> Result<()> {
        if self.devices().contains(device) {
            return Ok(());
        }
        Err(Error::Invalid(format!("{device:?} is not in {self:?}")))
    }

    /// The size of an object of `len` elements, if every device can allocate it.
    pub(crate) fn allocation_size(&self, len: usize, element: usize) -> Result<usize> {
        let limit = self.0.largest_allocation.min(isize::MAX as u64);
        match len as u128 * element as u128 {
            size if size <= u128::from(limit) => Ok(size as usize),
            size => Err(Error::TooLarge { what: "the object's size in bytes", size, limit }),
        }
    }

    /// The multiple of bytes at which a sub-buffer can start on every device.
    pub(crate) fn sub_buffer_alignment(&self) -> Result<usize> {
        self.devices().iter().try_fold(1, |most, device| {
            Ok(most.max(device.info(info::device::MemBaseAddrAlign)? as usize / 8))
        })
    }

    pub(crate) fn note_native_kernel_panic(&self) {
        self.0.native_kernel_panicked.store(true, Relaxed);
    }

    /// A native kernel cannot fail its command, so the next wait reports its panic.
    pub(crate) fn check_native_kernels(&self) -> Result<()> {
        let panicked = &self.0.native_kernel_panicked;
        if panicked.load(Relaxed) && panicked.swap(false, Relaxed) {
            return Err(Error::NativeKernelPanicked);
        }
        Ok(())
    }
}

impl ContextBuilder {
    /// Calls `report` with each message that the driver has about this context, on clasp's
    /// callback thread.
    pub fn on_error(mut self, report: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.on_error = Some(Arc::new(report));
        self
    }

    /// Limits the threads that help to copy, over all transfers that run at once. A large
    /// non-blocking transfer has one more to itself. With 0, transfers start no thread at all.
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
    pub fn build(mut self) -> Result<Context> {
        let errors = self.on_error.take().map(Listener::new);
        let platform = self.platform()?;
        let api = platform.api();
        let properties =
            property::context::List::new().with(property::context::Platform, platform.as_raw());
        let handles = crate::device::handles(&self.devices);
        let (count, devices) = list(&handles);
        let callback = errors.as_ref().map(|_| report_error as _);
        let data = errors.as_ref().map_or(std::ptr::null_mut(), Listener::user_data);
        // SAFETY: the devices are live and of the listed platform; `data` is a number, not a pointer.
        let handle = unsafe {
            let raw = api.create_context(properties.as_ptr(), count, devices, callback, data)?;
            Owned::new(api, raw)
        };
        self.adopt(handle, errors, &mut lock(&CONTEXTS))
    }

    fn platform(&self) -> Result<&Platform> {
        let [first, others @ ..] = &self.devices[..] else {
            return Err(Error::Invalid("a context needs at least one device".into()));
        };
        match others.iter().find(|other| other.platform() != first.platform()) {
            Some(other) => {
                Err(Error::Invalid(format!("{first:?} and {other:?} are of different platforms")))
            }
            None => Ok(first.platform()),
        }
    }

    fn adopt(
        self,
        handle: Owned<cl_context>,
        errors: Option<Listener>,
        contexts: &mut Vec<(usize, Weak<Shared>)>,
    ) -> Result<Context> {
        // A transfer on a thread of its own holds its queue with a user event.
        let threads = if self.platform()?.quirks.runs_in_flush { Some(0) } else { self.threads };
        let mut devices = Vec::new();
        let mut largest_allocation = u64::MAX;
        for device in self.devices {
            largest_allocation =
                largest_allocation.min(device.info(info::device::MaxMemAllocSize)?);
            // The driver ignores a device that is listed twice.
            if !devices.contains(&device) {
                devices.push(device);
            }
        }
        let shared = Arc::new(Shared {
            engine: Engine::new(self.path, threads)?,
            handle,
            devices,
            gate: Gate::default(),
            largest_allocation,
            native_kernel_panicked: AtomicBool::new(false),
            _errors: errors,
        });
        contexts.retain(|(_, shared)| shared.strong_count() > 0);
        contexts.push((shared.handle.raw.addr(), Arc::downgrade(&shared)));
        Ok(Context(shared))
    }
}

unsafe extern "system" fn report_error(
    text: *const c_char,
    private: *const c_void,
    _size: usize,
    listener: *mut c_void,
) {
    // Oclgrind passes the listener in the place of its private data.
    let listener = if listener.is_null() { private.cast_mut() } else { listener };
    if !text.is_null() {
        // SAFETY: the driver passes a terminated string.
        Listener::tell(listener, unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned());
    }
}

identified_by_handle!(Context);

impl fmt::Debug for Context {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Context({:p}, {:?})", self.as_raw(), self.devices())
    }
}

impl fmt::Debug for ContextBuilder {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ContextBuilder").field("devices", &self.devices).finish_non_exhaustive()
    }
}
