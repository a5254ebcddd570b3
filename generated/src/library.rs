// Written by `cargo xtask regenerate`. Do not edit.

//! Opens the OpenCL library, and asks it what a platform supports.
//!
//! The few commands and keys that this takes are declared here, so that it works the same in a crate
//! cut down to a version or a registry that lacks them.

use std::ffi::{CStr, OsStr, c_char, c_void};
use std::sync::Mutex;
use std::{mem, ptr};

use crate::call::status;
use crate::info::reply::{Array, Text};
use crate::query::Query;
use crate::{Api, Error, Result, Version};

const NAMES: &[&str] = if cfg!(windows) {
    &["OpenCL.dll"]
} else if cfg!(target_vendor = "apple") {
    &["/System/Library/Frameworks/OpenCL.framework/OpenCL", "libOpenCL.dylib"]
} else if cfg!(target_os = "android") {
    &["libOpenCL.so", "libOpenCL-pixel.so", "libGLES_mali.so", "libPVROCL.so"]
} else {
    &["libOpenCL.so.1", "libOpenCL.so"]
};

/// A function of any signature, or none.
pub(crate) type Slot = Option<unsafe extern "system" fn()>;

type Object = *mut c_void;
type GetInfo = unsafe extern "system" fn(Object, u32, usize, *mut c_void, *mut usize) -> i32;
type GetDevices = unsafe extern "system" fn(Object, u64, u32, *mut Object, *mut u32) -> i32;
type GetAddress = unsafe extern "system" fn(*const c_char) -> Slot;
type GetPlatformAddress = unsafe extern "system" fn(Object, *const c_char) -> Slot;

const DEVICE_NOT_FOUND: i32 = -1;
const DEVICE_TYPE_ALL: u64 = 0xFFFF_FFFF;
const PLATFORM_VERSION: u32 = 0x0901;

/// How a platform or a device is asked for its extensions.
struct Lister {
    command: &'static CStr,
    names: u32,
    revisions: u32,
}

const PLATFORM: Lister = Lister { command: c"clGetPlatformInfo", names: 0x0904, revisions: 0x0907 };
const DEVICE: Lister = Lister { command: c"clGetDeviceInfo", names: 0x1030, revisions: 0x1060 };

pub(crate) struct Library {
    library: libloading::Library,
    /// One table for each version asked for.
    pub(crate) views: Mutex<Vec<&'static Api>>,
}

/// Builds a table from the function that `find` gives for each position.
///
/// # Safety
/// `T` is a `#[repr(C)]` struct of optional functions, with the signatures of those found.
#[inline]
pub(crate) unsafe fn fill<T>(find: &dyn Fn(usize) -> Slot) -> T {
    let mut table = mem::MaybeUninit::<T>::uninit();
    // SAFETY: `T` is laid out as an array of slots, and every one is written.
    unsafe {
        for index in 0..size_of::<T>() / size_of::<Slot>() {
            table.as_mut_ptr().cast::<Slot>().add(index).write(find(index));
        }
        table.assume_init()
    }
}

// Every method that takes a platform or device needs it to come from this library.
impl Library {
    pub(crate) unsafe fn system() -> Result<&'static Self> {
        let names: [&OsStr; NAMES.len()] = std::array::from_fn(|index| OsStr::new(NAMES[index]));
        // SAFETY: the caller vouches for the library.
        unsafe { Self::open(&names) }
    }

    /// Opens the first of `names` that loads.
    pub(crate) unsafe fn open(names: &[&OsStr]) -> Result<&'static Self> {
        let mut tried = String::new();
        for name in names {
            // SAFETY: the caller vouches for the library.
            match unsafe { libloading::Library::new(name) } {
                Ok(library) => {
                    return Ok(Box::leak(Box::new(Self { library, views: Mutex::default() })));
                }
                Err(error) => {
                    tried.push_str(if tried.is_empty() { "" } else { "; " });
                    tried.push_str(&format!("{name:?}: {error}"));
                }
            }
        }
        Err(Error::NoLibrary { tried })
    }

    pub(crate) fn symbol(&self, name: &CStr) -> Slot {
        // SAFETY: any address is a valid slot, and the library is never unloaded.
        *unsafe { self.library.get::<Slot>(name.to_bytes_with_nul()) }.ok()?
    }

    /// `F` is the function's signature.
    #[inline]
    unsafe fn function<F: Copy>(&self, name: &'static CStr) -> Result<(&'static str, F)> {
        let command = name.to_str().unwrap_or_default();
        let function = self.symbol(name).ok_or(Error::MissingFunction { command })?;
        // SAFETY: one function pointer as another, of the signature that the caller names.
        Ok((command, unsafe { mem::transmute_copy(&function) }))
    }

    /// `R` is the type of `key`'s reply.
    #[inline]
    unsafe fn ask<R: crate::info::Reply>(
        &self,
        of: &Lister,
        object: Object,
        key: u32,
    ) -> Result<R::Output> {
        // SAFETY: both commands have this signature, and the caller vouches for the rest.
        unsafe {
            let (command, get) = self.function::<GetInfo>(of.command)?;
            let call =
                |key, size, to, size_ret| status(command, get(object, key, size, to, size_ret));
            R::read(&Query { command, key, len: None, call: &call })
        }
    }

    #[inline]
    pub(crate) unsafe fn platform_version(&self, platform: Object) -> Result<Version> {
        // SAFETY: the key's reply is text.
        let text = unsafe { self.ask::<Text>(&PLATFORM, platform, PLATFORM_VERSION) }?;
        Version::parse(&text).ok_or(Error::PlatformVersion { text })
    }

    #[inline]
    unsafe fn devices(&self, platform: Object) -> Result<Vec<Object>> {
        // SAFETY: the signature is the command's, and the list has room for `count` devices.
        unsafe {
            let (command, get) = self.function::<GetDevices>(c"clGetDeviceIDs")?;
            let mut count = 0;
            match get(platform, DEVICE_TYPE_ALL, 0, ptr::null_mut(), &mut count) {
                DEVICE_NOT_FOUND => return Ok(Vec::new()),
                code => status(command, code)?,
            }
            let mut devices = vec![ptr::null_mut(); count as usize];
            if count > 0 {
                status(
                    command,
                    get(platform, DEVICE_TYPE_ALL, count, devices.as_mut_ptr(), ptr::null_mut()),
                )?;
            }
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
                let names = self.ask::<Text>(lister, object, lister.names)?;
                if names.split_ascii_whitespace().any(|name| name == extension) {
                    // A version and a name of 64 bytes each. Older drivers refuse the key.
                    let revisions = self.ask::<Array<[u8; 68]>>(lister, object, lister.revisions);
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
