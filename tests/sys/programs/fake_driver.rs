//! An OpenCL library whose objects answer with whatever the test that made them says.

use std::ffi::{CStr, c_char, c_void};

/// What every handle points to. `runtime/fake.rs` has its twin.
#[repr(C)]
pub struct Object {
    info: unsafe extern "system" fn(*const Object, u32, usize, *mut c_void, *mut usize) -> i32,
    device: *const Object,
    /// The status that this platform's `clTerminateContextKHR` returns: 1 or 2, negated.
    flavour: i32,
}

macro_rules! queries {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "system" fn $name(of: &Object, key: u32, size: usize, to: *mut c_void, size_ret: *mut usize) -> i32 {
            unsafe { (of.info)(of, key, size, to, size_ret) }
        }
    )*};
}
queries!(clGetPlatformInfo clGetDeviceInfo clGetProgramInfo clGetContextInfo);

/// Answers with the input, repeated to fill the reply.
#[unsafe(no_mangle)]
unsafe extern "system" fn clGetKernelSubGroupInfo(
    _kernel: usize,
    _device: usize,
    _key: u32,
    input_size: usize,
    input: *const u8,
    size: usize,
    to: *mut u8,
    size_ret: &mut usize,
) -> i32 {
    (0..size).for_each(|at| unsafe { *to.add(at) = *input.add(at % input_size) });
    *size_ret = size;
    0
}

#[unsafe(no_mangle)]
extern "system" fn clGetDeviceIDs(
    platform: &Object,
    _type: u64,
    _room: u32,
    devices: Option<&mut *const Object>,
    count: Option<&mut u32>,
) -> i32 {
    if platform.device.is_null() {
        return -1;
    }
    devices.into_iter().for_each(|first| *first = platform.device);
    count.into_iter().for_each(|count| *count = 1);
    0
}

/// Returns null, with `flags` as the negated error code.
#[unsafe(no_mangle)]
extern "system" fn clCreateBuffer(
    _: usize,
    flags: u64,
    _: usize,
    _: usize,
    code: &mut i32,
) -> usize {
    *code = -(flags as i32);
    0
}

/// Fails, and returns the context as the program that holds the log.
#[unsafe(no_mangle)]
extern "system" fn clLinkProgram(
    context: usize,
    _: u32,
    _: usize,
    _: usize,
    _: u32,
    _: usize,
    _: usize,
    _: usize,
    code: &mut i32,
) -> usize {
    *code = -17;
    context
}

/// Shows on the object as one query.
#[unsafe(no_mangle)]
unsafe extern "system" fn clReleaseProgram(program: &Object) -> i32 {
    unsafe { (program.info)(program, 0, 0, std::ptr::null_mut(), &mut 0) }
}

#[unsafe(no_mangle)]
extern "system" fn clSVMAlloc(_: usize, _: u64, _: usize, _: u32) -> usize {
    0
}

extern "system" fn terminate<const STATUS: i32>(_context: usize) -> i32 {
    STATUS
}

#[unsafe(no_mangle)]
unsafe extern "system" fn clGetExtensionFunctionAddressForPlatform(
    platform: &Object,
    name: *const c_char,
) -> Option<extern "system" fn(usize) -> i32> {
    let function = if platform.flavour == 1 { terminate::<-1> } else { terminate::<-2> };
    let name = unsafe { CStr::from_ptr(name) }.to_str().ok()?;
    (name == "clTerminateContextKHR" || name.contains("Command")).then_some(function)
}
