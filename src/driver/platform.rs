//! Installed drivers.

use std::fmt;

use super::{Device, Quirks, Result, fetch_list, identified_by_handle, lock, queries, serial};
use crate::sys::raw::cl_platform_id;
use crate::sys::{Api, DeviceType, ErrorCode, Version, info};

/// One installed OpenCL driver.
#[derive(Clone)]
pub struct Platform {
    raw: cl_platform_id,
    api: &'static Api,
    pub(crate) quirks: Quirks,
}

// SAFETY: a platform lives as long as the process, and its calls are thread-safe.
unsafe impl Send for Platform {}
// SAFETY: as above.
unsafe impl Sync for Platform {}

impl Platform {
    /// Every platform: none if no driver is installed, and an error if there is no OpenCL library.
    /// One whose driver does not answer is left out, unless all are like that.
    pub fn all() -> Result<Vec<Self>> {
        // Loaders and drivers set themselves up in the first calls, and some do so without a lock.
        let _first_calls = lock(&DISCOVERY);
        let api = Api::load()?;
        // SAFETY: `fetch_list` passes room for `count` handles.
        let found =
            fetch_list(|count, to, total| unsafe { api.get_platform_ids(count, to, total) });
        let found = none_on(ErrorCode::PLATFORM_NOT_FOUND_KHR, found)?;
        // SAFETY: the library has just listed them.
        those_that_work(found.into_iter().map(|raw| unsafe { Self::from_raw(raw) }))
    }

    /// The platform's devices, which may be none.
    pub fn devices(&self) -> Result<Vec<Device>> {
        self.devices_of_type(DeviceType::ALL)
    }

    /// The platform's devices of the given kinds.
    pub fn devices_of_type(&self, kinds: DeviceType) -> Result<Vec<Device>> {
        let _first_calls = lock(&DISCOVERY);
        // SAFETY: `fetch_list` passes room for `count` handles.
        let found = fetch_list(|count, to, total| unsafe {
            self.api.get_device_ids(self.raw, kinds, count, to, total)
        });
        let found = none_on(ErrorCode::DEVICE_NOT_FOUND, found)?;
        // SAFETY: the platform has just listed them.
        Ok(found.into_iter().map(|raw| unsafe { Device::root(self.clone(), raw) }).collect())
    }

    /// The OpenCL version that the platform implements.
    pub fn version(&self) -> Version {
        self.api.version()
    }

    queries!(info, platform);

    /// The generated commands, limited to the platform's version.
    #[inline]
    pub fn api(&self) -> &'static Api {
        self.api
    }

    /// The handle.
    #[inline]
    pub fn as_raw(&self) -> cl_platform_id {
        self.raw
    }

    /// Adopts a handle.
    ///
    /// # Safety
    /// `raw` is a platform of the library that [`Api::load`] loads.
    pub unsafe fn from_raw(raw: cl_platform_id) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let api = unsafe { Api::load()?.for_platform(raw) }?;
        // SAFETY: as above.
        let quirks = unsafe { Quirks::of(api, raw) }?;
        let api = if quirks.not_thread_safe { serial::serialised(api)? } else { api };
        Ok(Self { raw, api, quirks })
    }
}

static DISCOVERY: std::sync::Mutex<()> = std::sync::Mutex::new(());

/// One broken driver must not hide the others. If none works, this is the first one's error.
pub(super) fn those_that_work<T>(results: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let (working, broken): (Vec<_>, Vec<_>) = results.partition(Result::is_ok);
    if working.is_empty() { broken } else { working }.into_iter().collect()
}

fn none_on<T>(code: ErrorCode, found: Result<Vec<T>>) -> Result<Vec<T>> {
    match found {
        Err(error) if error.code() == Some(code) => Ok(Vec::new()),
        found => found,
    }
}

identified_by_handle!(Platform);

impl fmt::Debug for Platform {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.info(info::platform::Name).unwrap_or_default();
        write!(f, "Platform({name:?}, OpenCL {})", self.version())
    }
}
