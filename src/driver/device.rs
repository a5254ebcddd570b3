//! Devices, the choice among them, and sub-devices.

use std::fmt;
use std::sync::{Arc, Mutex};

use super::platform::those_that_work;
use super::{
    Error, InfoKey, Owned, Platform, Result, ask, fetch_list, identified_by_handle, lock, queries,
};
use crate::sys::property::partition;
use crate::sys::raw::cl_device_id;
use crate::sys::{Api, DeviceAffinityDomain, DeviceType, ErrorCode, Version, info};

/// A GPU, CPU or accelerator, or a part of one.
#[derive(Clone)]
pub struct Device {
    raw: cl_device_id,
    platform: Platform,
    /// Only a sub-device is counted. It is released before its parent.
    part_of: Option<Arc<(Owned<cl_device_id>, Device)>>,
}

// SAFETY: `part_of` keeps a sub-device live, and a device's calls are thread-safe.
unsafe impl Send for Device {}
// SAFETY: as above.
unsafe impl Sync for Device {}

/// How [`Device::partition`] shares out compute units.
#[derive(Clone, Copy, Debug)]
pub enum Partition<'a> {
    /// As many sub-devices as fit, with this many units each.
    Equally(u32),
    /// One sub-device for each count.
    ByCounts(&'a [u32]),
    /// Along a level of the memory hierarchy.
    ByAffinity(DeviceAffinityDomain),
}

impl Device {
    /// Every device of every platform. A platform that fails to list its devices is left out, unless
    /// no other has any.
    pub fn all() -> Result<Vec<Self>> {
        Ok(Self::numbered()?.into_iter().map(|(_, device)| device).collect())
    }

    /// Every device, with its platform's number and its own, as in `0:1`.
    fn numbered() -> Result<Vec<(String, Self)>> {
        let mut found = Vec::new();
        for (outer, platform) in Platform::all()?.iter().enumerate() {
            let number = |(inner, device)| Ok((format!("{outer}:{inner}"), device));
            match platform.devices() {
                Ok(devices) => found.extend(devices.into_iter().enumerate().map(number)),
                Err(error) => found.push(Err(error)),
            }
        }
        those_that_work(found.into_iter())
    }

    /// The available device that is likely to be fastest.
    ///
    /// A GPU with memory of its own comes first, then other GPUs, accelerators and CPUs; compute
    /// units times clock rate decides within a kind. Those older than OpenCL 1.2 come last.
    ///
    /// `CLASP_DEVICE` limits the choice. It is a part of a device's or a platform's name, in any
    /// case, or a platform's and a device's number from 0, as in `0:1`.
    pub fn best() -> Result<Self> {
        let wanted = std::env::var_os("CLASP_DEVICE").filter(|part| !part.is_empty());
        let wanted = wanted.map(|part| part.to_string_lossy().into_owned());
        let part = wanted.as_deref().unwrap_or_default().to_lowercase();
        let is_number = |text: &str| text.parse::<usize>().is_ok();
        let by_number = part.split_once(':').is_some_and(|(a, b)| is_number(a) && is_number(b));
        let mut found = Vec::new();
        let ranked = Self::numbered()?.into_iter().map(|(number, device)| {
            let platform = device.platform.info(info::platform::Name)?;
            let name = format!("{} ({platform})", device.info(info::device::Name)?);
            let fits = if by_number { number == part } else { name.to_lowercase().contains(&part) };
            found.push(format!("{number} {name}"));
            let is_candidate = fits && device.info(info::device::Available)?;
            is_candidate.then(|| Ok((device.rank()?, device))).transpose()
        });
        let candidates = those_that_work(ranked.filter_map(Result::transpose))?;
        // Of equal ones, `max_by_key` gives the last.
        let best = candidates.into_iter().rev().max_by_key(|(rank, _)| *rank);
        best.map(|(_, device)| device).ok_or(Error::NoDevice { wanted, found })
    }

    fn rank(&self) -> Result<(bool, u8, u64)> {
        let is_usable = self.platform.version().min(self.version()?) >= Version::new(1, 2, 0);
        let class = match self.info(info::device::Type)? {
            kind if kind.contains(DeviceType::CPU) => 0,
            kind if kind.contains(DeviceType::GPU) => 3 - u8::from(self.shares_host_memory()?),
            _ => 1,
        };
        let units = u64::from(self.info(info::device::MaxComputeUnits)?);
        Ok((is_usable, class, units * u64::from(self.info(info::device::MaxClockFrequency)?)))
    }

    pub(crate) fn version(&self) -> Result<Version> {
        Ok(Version::parse(&self.info(info::device::Version)?).unwrap_or(Version::new(1, 0, 0)))
    }

    pub(crate) fn is_cpu(&self) -> Result<bool> {
        Ok(self.info(info::device::Type)?.contains(DeviceType::CPU))
    }

    pub(crate) fn shares_host_memory(&self) -> Result<bool> {
        match self.info(info::device::HostUnifiedMemory) {
            // OpenCL 2.0 to 3.0 deprecate the query, so a driver may refuse it.
            Err(error) if error.code() == Some(ErrorCode::INVALID_VALUE) => self.is_cpu(),
            answer => answer,
        }
    }

    /// For a key that a driver may not know. Any other failure is still an error.
    pub(crate) fn info_or_default<K>(&self, key: K) -> Result<K::Output>
    where
        K: InfoKey<info::device::Family, Output: Default>,
    {
        match self.info(key) {
            Err(error) if error.code() == Some(ErrorCode::INVALID_VALUE) => Ok(Default::default()),
            answer => answer,
        }
    }

    /// Splits the device into sub-devices, which keep it alive. On PoCL, the same request gives the
    /// same ones.
    #[inline]
    pub fn partition(&self, how: Partition<'_>) -> Result<Vec<Self>> {
        static KEPT: Mutex<Vec<(String, Vec<Device>)>> = Mutex::new(Vec::new());
        if !self.platform.quirks.frees_sub_devices_early {
            return self.create_parts(how);
        }
        // No time is safe to release them. So each partition is made once, and kept.
        let (mut kept, key) = (lock(&KEPT), format!("{:p} {how:?}", self.raw));
        if let Some((_, parts)) = kept.iter().find(|(known, _)| *known == key) {
            return Ok(parts.clone());
        }
        self.create_parts(how).inspect(|parts| kept.push((key, parts.clone())))
    }

    #[inline]
    fn create_parts(&self, how: Partition<'_>) -> Result<Vec<Self>> {
        // Such a driver may lack the command, which a loader calls all the same.
        if self.info(info::device::PartitionMaxSubDevices)? == 0 {
            return Err(Error::Unsupported(format!("{self:?} has no sub-devices")));
        }
        // A driver may add them up in 32 bits.
        if let Partition::ByCounts(counts) = how {
            let size = counts.iter().map(|&count| u128::from(count)).sum();
            let limit = self.info(info::device::MaxComputeUnits)?.into();
            if size > u128::from(limit) {
                return Err(Error::TooLarge { what: "the sum of the compute units", size, limit });
            }
        }
        let list = partition::List::new();
        let list = match how {
            Partition::Equally(units) if units > 0 => list.with(partition::Equally, units),
            Partition::ByCounts(counts) if !counts.is_empty() && !counts.contains(&0) => {
                list.with(partition::ByCounts, counts)
            }
            Partition::ByAffinity(domain) => list.with(partition::ByAffinityDomain, domain),
            _ => return Err(Error::Invalid(format!("{how:?} leaves a sub-device without units"))),
        };
        // SAFETY: the list is terminated, and `fetch_list` passes room for `count` handles.
        let parts = fetch_list(|count, to, total| unsafe {
            self.api().create_sub_devices(self.raw, list.as_ptr(), count, to, total)
        })?;
        // SAFETY: each new sub-device comes with one reference.
        Ok(parts.into_iter().map(|raw| self.part(unsafe { Owned::new(self.api(), raw) })).collect())
    }

    fn part(&self, owned: Owned<cl_device_id>) -> Self {
        let (raw, platform) = (owned.raw, self.platform.clone());
        Self { raw, platform, part_of: Some(Arc::new((owned, self.clone()))) }
    }

    /// The device that is no sub-device, and that this one is or is a part of.
    pub(crate) fn whole(&self) -> &Self {
        self.part_of.as_ref().map_or(self, |part_of| part_of.1.whole())
    }

    /// Whether the device lists the extension with exactly this name.
    pub fn has_extension(&self, name: &str) -> Result<bool> {
        Ok(self.info(info::device::Extensions)?.split_whitespace().any(|listed| listed == name))
    }

    /// The platform that the device belongs to.
    pub fn platform(&self) -> &Platform {
        &self.platform
    }

    queries!(info, device);

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.platform.api()
    }

    /// The handle, which is live as long as `self`.
    #[inline]
    pub fn as_raw(&self) -> cl_device_id {
        self.raw
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live device of the library that [`Api::load`] loads.
    pub unsafe fn from_raw(raw: cl_device_id) -> Result<Self> {
        // SAFETY: the caller vouches for `raw`, which keeps its platform and parent live.
        unsafe {
            let platform = ask(Api::load()?, raw, info::device::Platform)?;
            let api = platform.api();
            if api.version() >= Version::new(1, 2, 0) {
                let parent = info::get(api, raw, info::device::ParentDevice)?;
                if !parent.is_null() {
                    return Ok(Self::from_raw(parent)?.part(Owned::retain(api, raw)?));
                }
            }
            Ok(Self::root(platform, raw))
        }
    }

    pub(crate) fn handles(devices: &[Self]) -> Vec<cl_device_id> {
        devices.iter().map(Self::as_raw).collect()
    }

    /// # Safety
    /// `raw` is a device of `platform`, and no sub-device.
    pub(crate) unsafe fn root(platform: Platform, raw: cl_device_id) -> Self {
        Self { raw, platform, part_of: None }
    }
}

identified_by_handle!(Device);

impl fmt::Debug for Device {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.info(info::device::Name).unwrap_or_default();
        write!(f, "{}({name:?})", if self.part_of.is_some() { "SubDevice" } else { "Device" })
    }
}
