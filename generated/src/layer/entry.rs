// Copied from generator/support/layer/entry.rs by `cargo xtask regenerate`. Do not edit.

//! Where the loader enters a layer. No panic gets past this file.
//!
//! As in `library`, the few keys and codes are declared here, because a subset may lack them.

use std::ffi::{CStr, c_int, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::{mem, ptr};

use super::{Call, Done, Layer, Value, commands};
use crate::ErrorCode;
use crate::library::Slot;
use crate::raw::cl_icd_dispatch;

const OUT_OF_HOST_MEMORY: i32 = -6;
const INVALID_VALUE: i32 = -30;
const INVALID_OPERATION: i32 = -59;
/// The status of a command that the next table lacks.
pub(super) const ABSENT: i32 = INVALID_OPERATION;

const LAYER_API_VERSION: u32 = 0x4240;
const LAYER_NAME: u32 = 0x4241;
const LAYER_API_VERSION_100: u32 = 100;

struct Installed {
    layer: Box<dyn Layer>,
    next: cl_icd_dispatch,
    own: cl_icd_dispatch,
}

/// Each library has its own copy of this crate, and so its own layer.
static INSTALLED: OnceLock<Installed> = OnceLock::new();

/// Defines the two functions by which a loader knows a library as a layer.
///
/// It takes the layer's name as a `&CStr`, and an expression that makes the
/// [`Layer`](crate::layer::Layer). That is evaluated when the loader starts, and must not call OpenCL.
#[macro_export]
macro_rules! export_layer {
    ($name:expr, $layer:expr $(,)?) => {
        #[unsafe(no_mangle)]
        unsafe extern "system" fn clGetLayerInfo(
            key: u32,
            size: usize,
            value: *mut std::ffi::c_void,
            size_ret: *mut usize,
        ) -> i32 {
            const NAME: &std::ffi::CStr = $name;
            // SAFETY: the loader passes what the specification says.
            unsafe { $crate::layer::entry::info(NAME, key, size, value, size_ret) }
        }

        #[unsafe(no_mangle)]
        unsafe extern "system" fn clInitLayer(
            count: u32,
            next: *const $crate::raw::cl_icd_dispatch,
            count_ret: *mut u32,
            table_ret: *mut *const $crate::raw::cl_icd_dispatch,
        ) -> i32 {
            let make = || -> Box<dyn $crate::layer::Layer> { Box::new($layer) };
            // SAFETY: the loader passes what the specification says.
            unsafe { $crate::layer::entry::install(make, count, next, count_ret, table_ret) }
        }
    };
}

/// # Safety
/// As for `clGetLayerInfo`.
pub unsafe fn info(name: &CStr, key: u32, size: usize, to: *mut c_void, size_ret: *mut usize) -> i32 {
    let reply = match key {
        LAYER_API_VERSION => bytemuck::bytes_of(&LAYER_API_VERSION_100),
        LAYER_NAME => name.to_bytes_with_nul(),
        _ => return INVALID_VALUE,
    };
    if !to.is_null() {
        if size < reply.len() {
            return INVALID_VALUE;
        }
        // SAFETY: `to` has room for `size` bytes.
        unsafe { ptr::copy_nonoverlapping(reply.as_ptr(), to.cast(), reply.len()) };
    }
    // SAFETY: passed on to the caller.
    unsafe { report(size_ret, reply.len()) };
    0
}

/// # Safety
/// As for `clInitLayer`.
pub unsafe fn install(
    make: fn() -> Box<dyn Layer>,
    count: u32,
    given: *const cl_icd_dispatch,
    count_ret: *mut u32,
    table_ret: *mut *const cl_icd_dispatch,
) -> i32 {
    unsafe extern "C" {
        safe fn atexit(function: extern "C" fn()) -> c_int;
    }
    extern "C" fn finish() {
        contain(|| INSTALLED.get().map(|installed| installed.layer.finish()));
    }

    if given.is_null() || count_ret.is_null() || table_ret.is_null() {
        return INVALID_VALUE;
    }
    // A second place in the chain would make the layer call itself.
    if INSTALLED.get().is_some() {
        return INVALID_OPERATION;
    }
    let Some(layer) = contain(make) else { return OUT_OF_HOST_MEMORY };
    let count = (count as usize).min(size_of::<cl_icd_dispatch>() / size_of::<Slot>());
    let mut next = cl_icd_dispatch::EMPTY;
    // SAFETY: both tables are arrays of at least `count` slots.
    unsafe { ptr::copy_nonoverlapping(given.cast::<Slot>(), (&raw mut next).cast(), count) };
    let installed = INSTALLED.get_or_init(|| Installed { layer, own: commands::table(&next), next });
    atexit(finish);
    // SAFETY: neither is null, and the caller vouches for the rest.
    unsafe { (*count_ret, *table_ret) = (count as u32, &installed.own) };
    0
}

/// Takes one call through the layer, and gives its status. `call` runs once at most.
pub(super) fn enter(
    command: &'static str,
    arguments: &[(&'static str, Value<'_>)],
    call: &mut dyn FnMut(&dyn Layer, &cl_icd_dispatch) -> Done,
) -> i32 {
    let Some(Installed { layer, next, .. }) = INSTALLED.get() else { return INVALID_OPERATION };
    let mut status = None;
    let mut end = |error: Option<ErrorCode>| {
        let done = match error {
            Some(error) => Done::new(error.0, None),
            None => contain(|| call(&**layer, next)).unwrap_or(Done::new(OUT_OF_HOST_MEMORY, None)),
        };
        status = Some(done.error.map_or(0, |error| error.0));
        done
    };
    let mut has_ended = false;
    let returned = contain(|| {
        let end = &mut |error| {
            has_ended = true;
            end(error)
        };
        layer.around(Call { command, arguments, end });
    });
    if returned.is_some() && !has_ended {
        end(None);
    }
    status.unwrap_or(OUT_OF_HOST_MEMORY)
}

/// `to` is null or valid.
pub(super) unsafe fn report<T>(to: *mut T, value: T) {
    if !to.is_null() {
        // SAFETY: passed on to the caller.
        unsafe { to.write(value) };
    }
}

/// Dropping what a panic carries could panic again, so it is forgotten.
fn contain<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(mem::forget).ok()
}
