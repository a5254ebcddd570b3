// Copied from generator/support/library.rs by `cargo xtask regenerate`. Do not edit.

//! Opens the OpenCL library, and asks it for a platform's version.
//!
//! The few commands and keys that this takes are declared here, so that it works the same in a crate
//! cut down to a version or a registry that lacks them.

use std::ffi::{CStr, OsStr, c_char, c_void};
use std::mem;
use std::sync::Mutex;

use crate::call::status;
use crate::info::reply::Text;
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

pub(crate) type Object = *mut c_void;
type GetInfo = unsafe extern "system" fn(Object, u32, usize, *mut c_void, *mut usize) -> i32;

const PLATFORM_VERSION: u32 = 0x0901;

pub(crate) struct Library {
    library: libloading::Library,
    /// The library of Pixel phones gives its functions through this, and does not export them.
    load_pointer: Option<unsafe extern "C" fn(*const c_char) -> Slot>,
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
    #[inline]
    pub(crate) unsafe fn system() -> Result<&'static Self> {
        let names: [&OsStr; NAMES.len()] = std::array::from_fn(|index| OsStr::new(NAMES[index]));
        // SAFETY: the caller vouches for the library.
        unsafe { Self::open(&names) }
    }

    /// Opens the first of `names` that loads.
    #[inline]
    pub(crate) unsafe fn open(names: &[&OsStr]) -> Result<&'static Self> {
        let mut tried = String::new();
        for name in names {
            // SAFETY: the caller vouches for the library.
            match unsafe { libloading::Library::new(name).map(|library| Self::enable(library)) } {
                Ok(library) => return Ok(library),
                Err(error) => {
                    tried.push_str(if tried.is_empty() { "" } else { "; " });
                    tried.push_str(&format!("{name:?}: {error}"));
                }
            }
        }
        Err(Error::NoLibrary { tried })
    }

    #[inline]
    unsafe fn enable(library: libloading::Library) -> &'static Self {
        // SAFETY: a library that has these two functions gives them these signatures.
        let load_pointer = unsafe {
            let enable = library.get::<unsafe extern "C" fn()>(b"enableOpenCL\0").ok();
            enable
                .map(|enable| enable())
                .and_then(|()| Some(*library.get(b"loadOpenCLPointer\0").ok()?))
        };
        Box::leak(Box::new(Self { library, load_pointer, views: Mutex::default() }))
    }

    #[inline]
    pub(crate) fn symbol(&self, name: &CStr) -> Slot {
        // SAFETY: any address is a valid slot, and the library is never unloaded.
        unsafe {
            match self.load_pointer {
                Some(load_pointer) => load_pointer(name.as_ptr()),
                None => *self.library.get::<Slot>(name.to_bytes_with_nul()).ok()?,
            }
        }
    }

    /// `F` is the function's signature.
    #[inline]
    pub(crate) unsafe fn function<F: Copy>(
        &self,
        name: &'static CStr,
    ) -> Result<(&'static str, F)> {
        let command = name.to_str().unwrap_or_default();
        let function = self.symbol(name).ok_or(Error::MissingFunction { command })?;
        // SAFETY: one function pointer as another, of the signature that the caller names.
        Ok((command, unsafe { mem::transmute_copy(&function) }))
    }

    /// `R` is the type of `key`'s reply.
    #[inline]
    pub(crate) unsafe fn ask<R: crate::info::Reply>(
        &self,
        command: &'static CStr,
        object: Object,
        key: u32,
    ) -> Result<R::Output> {
        // SAFETY: both commands have this signature, and the caller vouches for the rest.
        unsafe {
            let (command, get) = self.function::<GetInfo>(command)?;
            let call =
                |key, size, to, size_ret| status(command, get(object, key, size, to, size_ret));
            R::read(&Query { command, key, len: None, call: &call })
        }
    }

    #[inline]
    pub(crate) unsafe fn platform_version(&self, platform: Object) -> Result<Version> {
        // SAFETY: the key's reply is text.
        let text = unsafe { self.ask::<Text>(c"clGetPlatformInfo", platform, PLATFORM_VERSION) }?;
        Version::parse(&text).ok_or(Error::PlatformVersion { text })
    }
}
