//! A driver for the ICD loader, with one device that has `cl_acme_turbo`.

use std::ffi::{CStr, c_char, c_void};

use clasp_sys::raw::*;

/// What every handle points to.
struct Object(#[allow(dead_code, reason = "the loader reads it")] &'static cl_icd_dispatch);

static PLATFORM: Object = Object(&DISPATCH);
static DEVICE: Object = Object(&DISPATCH);

static DISPATCH: cl_icd_dispatch = cl_icd_dispatch {
    clGetPlatformInfo: Some(info),
    clGetDeviceInfo: Some(info),
    clGetDeviceIDs: Some(devices),
    clRetainDevice: Some(succeed),
    clReleaseDevice: Some(succeed),
    clGetExtensionFunctionAddressForPlatform: Some(address_on),
    ..cl_icd_dispatch::EMPTY
};

fn handle<T>(object: &'static Object) -> *mut T {
    std::ptr::from_ref(object).cast_mut().cast()
}

unsafe fn put<T>(to: *mut T, value: T) {
    if !to.is_null() {
        unsafe { to.write(value) };
    }
}

unsafe extern "system" fn info<T>(_: *mut T, key: u32, size: usize, to: *mut c_void, size_ret: *mut usize) -> i32 {
    let reply = match key {
        CL_PLATFORM_VERSION | CL_DEVICE_VERSION => b"OpenCL 1.2 scripted\0".to_vec(),
        CL_PLATFORM_EXTENSIONS => b"cl_khr_icd\0".to_vec(),
        CL_DEVICE_EXTENSIONS => b"cl_acme_turbo\0".to_vec(),
        CL_PLATFORM_NAME | CL_PLATFORM_VENDOR | CL_PLATFORM_PROFILE | CL_PLATFORM_ICD_SUFFIX_KHR
        | CL_DEVICE_NAME | CL_DEVICE_VENDOR | CL_DRIVER_VERSION => b"ACME\0".to_vec(),
        CL_DEVICE_PLATFORM => handle::<T>(&PLATFORM).expose_provenance().to_ne_bytes().to_vec(),
        0x7A00 => 3u64.to_ne_bytes().to_vec(),
        _ => return CL_INVALID_VALUE,
    };
    if !to.is_null() {
        unsafe { to.copy_from(reply.as_ptr().cast(), size.min(reply.len())) };
    }
    unsafe { put(size_ret, reply.len()) };
    CL_SUCCESS
}

unsafe fn list<T>(object: &'static Object, to: *mut *mut T, count: *mut u32) -> i32 {
    unsafe { (put(to, handle(object)), put(count, 1)) };
    CL_SUCCESS
}

unsafe extern "system" fn platforms(_: u32, to: *mut cl_platform_id, count: *mut u32) -> i32 {
    unsafe { list(&PLATFORM, to, count) }
}

unsafe extern "system" fn devices(_: cl_platform_id, _: u64, _: u32, to: *mut cl_device_id, count: *mut u32) -> i32 {
    unsafe { list(&DEVICE, to, count) }
}

extern "system" fn succeed(_: cl_device_id) -> i32 {
    CL_SUCCESS
}

extern "system" fn set_turbo(device: cl_device_id, modes: u64) -> i32 {
    match modes {
        _ if device != handle(&DEVICE) => CL_INVALID_DEVICE,
        1 => CL_SUCCESS,
        _ => -7000,
    }
}

unsafe extern "system" fn address_on(_: cl_platform_id, name: *const c_char) -> *mut c_void {
    match unsafe { CStr::from_ptr(name) }.to_bytes() {
        b"clIcdGetPlatformIDsKHR" => platforms as *mut c_void,
        b"clGetPlatformInfo" => info::<c_void> as *mut c_void,
        b"clSetTurboACME" => set_turbo as *mut c_void,
        _ => std::ptr::null_mut(),
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn clGetExtensionFunctionAddress(name: *const c_char) -> *mut c_void {
    unsafe { address_on(handle(&PLATFORM), name) }
}
