//! Contexts.

use std::any::Any;
use std::ffi::{CStr, c_char, c_void};
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use super::callbacks::{Listener, OnText};
use super::health::Health;
use super::user_event::UnsetEvents;
use super::{Device, Error, Owned, Platform, Quirks, Result};
use super::{ask, identified_by_handle, list, lock, queries};
use crate::sys::raw::cl_context;
use crate::sys::{Api, info, property};

/// Devices of one platform that share memory objects, programs and events.
///
/// Clones are the same context. It lives until they, and every object made from them, are dropped.
#[derive(Clone)]
pub struct Context(Arc<Shared>);

// Fields drop in this order: staging memory before its context, the context before its devices.
struct Shared {
    /// The state of the layer above.
    attached: AssertUnwindSafe<OnceLock<Box<dyn Any + Send + Sync>>>,
    #[cfg(feature = "device-queues")]
    default_queues: Mutex<Vec<Owned<crate::sys::raw::cl_command_queue>>>,
    handle: Owned<cl_context>,
    devices: Vec<Device>,
    quirks: Quirks,
    health: Health,
    unset_events: UnsetEvents,
    largest_allocation: u64,
    _errors: Option<Listener>,
}

/// Every live context, so that a handle from a query leads to the state that already exists.
static CONTEXTS: Mutex<Vec<(usize, Weak<Shared>)>> = Mutex::new(Vec::new());

impl Context {
    /// The devices, in the order in which they were given. There is at least one.
    pub fn devices(&self) -> &[Device] {
        &self.0.devices
    }

    /// The platform of the devices.
    pub fn platform(&self) -> &Platform {
        self.0.devices[0].platform()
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
        // SAFETY: as above.
        let handle = unsafe { Owned::retain(platform_of(&devices)?.api(), raw) }?;
        Self::adopt(handle, &devices, None, &mut contexts)
    }

    pub(crate) fn create(devices: &[Device], on_error: Option<OnText>) -> Result<Self> {
        let (platform, errors) = (platform_of(devices)?, on_error.map(Listener::new));
        let api = platform.api();
        let properties =
            property::context::List::new().with(property::context::Platform, platform.as_raw());
        let handles = Device::handles(devices);
        let (count, handles) = list(&handles);
        let callback = errors.as_ref().map(|_| match platform.quirks.misplaces_user_data {
            true => report_error::<true> as _,
            false => report_error::<false> as _,
        });
        let data = errors.as_ref().map_or(std::ptr::null_mut(), Listener::user_data);
        // SAFETY: the devices are live and of the listed platform; `data` is a number, not a pointer.
        let handle = unsafe {
            Owned::new(
                api,
                api.create_context(properties.as_ptr(), count, handles, callback, data)?,
            )
        };
        Self::adopt(handle, devices, errors, &mut lock(&CONTEXTS))
    }

    fn adopt(
        handle: Owned<cl_context>,
        listed: &[Device],
        errors: Option<Listener>,
        contexts: &mut Vec<(usize, Weak<Shared>)>,
    ) -> Result<Self> {
        let (mut devices, mut largest_allocation) = (Vec::new(), isize::MAX as u64);
        let mut quirks = listed[0].platform().quirks;
        for device in listed {
            quirks.add_device(&device.info(info::device::Version)?);
            largest_allocation =
                largest_allocation.min(device.info(info::device::MaxMemAllocSize)?);
            // The driver ignores a device that is listed twice.
            if !devices.contains(device) {
                devices.push(device.clone());
            }
        }
        let shared = Arc::new(Shared {
            attached: Default::default(),
            #[cfg(feature = "device-queues")]
            default_queues: Default::default(),
            handle,
            quirks,
            devices,
            health: Health::default(),
            unset_events: UnsetEvents::default(),
            largest_allocation,
            _errors: errors,
        });
        contexts.retain(|(_, shared)| shared.strong_count() > 0);
        contexts.push((shared.handle.raw.addr(), Arc::downgrade(&shared)));
        Ok(Self(shared))
    }

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.0.handle.api
    }

    #[inline]
    pub(crate) fn quirks(&self) -> &Quirks {
        &self.0.quirks
    }

    #[inline]
    pub(crate) fn health(&self) -> &Health {
        &self.0.health
    }

    #[inline]
    pub(crate) fn unset_events(&self) -> &UnsetEvents {
        &self.0.unset_events
    }

    #[inline]
    pub(crate) fn attached(&self) -> &OnceLock<Box<dyn Any + Send + Sync>> {
        &self.0.attached
    }

    /// The default queues on its devices, which kernels use without an argument.
    #[cfg(feature = "device-queues")]
    pub(crate) fn default_queues(&self) -> &Mutex<Vec<Owned<crate::sys::raw::cl_command_queue>>> {
        &self.0.default_queues
    }

    /// Refuses an object of the context `other`.
    #[inline]
    pub(crate) fn check_owns(&self, what: &'static str, other: &Self) -> Result<()> {
        if Arc::ptr_eq(&self.0, &other.0) {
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
        let limit = self.0.largest_allocation;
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
}

fn platform_of(devices: &[Device]) -> Result<&Platform> {
    let [first, others @ ..] = devices else {
        return Err(Error::Invalid("a context needs at least one device".into()));
    };
    match others.iter().find(|other| other.platform() != first.platform()) {
        Some(other) => {
            Err(Error::Invalid(format!("{first:?} and {other:?} are of different platforms")))
        }
        None => Ok(first.platform()),
    }
}

unsafe extern "system" fn report_error<const MISPLACED: bool>(
    text: *const c_char,
    private: *const c_void,
    _size: usize,
    listener: *mut c_void,
) {
    let listener = if MISPLACED && listener.is_null() { private.cast_mut() } else { listener };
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
