// Copied from generator/support/ext/probe.rs by `cargo xtask regenerate`. Do not edit.

//! Asks a platform which extensions it has, and for their functions.
//!
//! As in `library`, the commands and keys are declared here, because a subset may lack them.

use std::ffi::{CStr, c_char};

use crate::call::{list, status};
use crate::info::reply::{Array, Text};
use crate::library::{Library, Object, Slot};
use crate::{Result, Version};

type GetDevices = unsafe extern "system" fn(Object, u64, u32, *mut Object, *mut u32) -> i32;
type GetAddress = unsafe extern "system" fn(*const c_char) -> Slot;
type GetPlatformAddress = unsafe extern "system" fn(Object, *const c_char) -> Slot;

const DEVICE_NOT_FOUND: i32 = -1;
const DEVICE_TYPE_ALL: u64 = 0xFFFF_FFFF;

/// How a platform or a device is asked for its extensions.
struct Lister {
    command: &'static CStr,
    names: u32,
    revisions: u32,
}

const PLATFORM: Lister = Lister { command: c"clGetPlatformInfo", names: 0x0904, revisions: 0x0907 };
const DEVICE: Lister = Lister { command: c"clGetDeviceInfo", names: 0x1030, revisions: 0x1060 };

// Each method needs its platform to come from this library.
impl Library {
    #[inline]
    unsafe fn devices(&self, platform: Object) -> Result<Vec<Object>> {
        // SAFETY: the signature is the command's, and the list has room for `count` devices.
        unsafe {
            let (command, get) = self.function::<GetDevices>(c"clGetDeviceIDs")?;
            let call = |room, to, count| status(command, get(platform, DEVICE_TYPE_ALL, room, to, count));
            let mut devices = list(DEVICE_NOT_FOUND, &call)?;
            devices.retain(|device| !device.is_null());
            Ok(devices)
        }
    }

    /// The revision of `extension` on the platform and on each of its devices, where they list it.
    #[inline]
    pub(crate) unsafe fn listings(
        &self,
        platform: Object,
        extension: &str,
    ) -> Result<Vec<Option<Version>>> {
        let mut listings = Vec::new();
        // SAFETY: the devices come from the platform, and the replies have their keys' types.
        unsafe {
            let devices = self.devices(platform)?.into_iter().map(|device| (&DEVICE, device));
            for (lister, object) in devices.chain([(&PLATFORM, platform)]) {
                let names = self.ask::<Text>(lister.command, object, lister.names)?;
                if names.split_ascii_whitespace().any(|name| name == extension) {
                    // A version and a name of 64 bytes each. Older drivers refuse the key.
                    let revisions =
                        self.ask::<Array<[u8; 68]>>(lister.command, object, lister.revisions);
                    listings.push(revisions.unwrap_or_default().iter().find_map(|entry| {
                        let (version, name) = entry.split_first_chunk()?;
                        (crate::element::text(name) == extension)
                            .then(|| Version(u32::from_ne_bytes(*version)))
                    }));
                }
            }
        }
        Ok(listings)
    }

    /// Finds the extension functions of `platform`, or of the loader itself if that is null.
    #[inline]
    pub(crate) unsafe fn resolver(&self, platform: Object) -> Result<impl Fn(&CStr) -> Slot> {
        // SAFETY: the signatures are the commands', and each is called only where it exists.
        unsafe {
            let per_platform =
                !platform.is_null() && self.platform_version(platform)? >= Version::new(1, 2, 0);
            let new = self
                .function::<GetPlatformAddress>(c"clGetExtensionFunctionAddressForPlatform")
                .ok();
            let old = self.function::<GetAddress>(c"clGetExtensionFunctionAddress").ok();
            Ok(move |name: &CStr| {
                let address = match new {
                    Some((_, get)) if per_platform => get(platform, name.as_ptr()),
                    _ => old.and_then(|(_, get)| get(name.as_ptr())),
                };
                // Loaders export the OpenGL commands themselves, and dispatch them by their object.
                address.or_else(|| self.symbol(name))
            })
        }
    }
}
