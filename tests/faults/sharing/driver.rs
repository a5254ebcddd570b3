//! A driver that shares with Vulkan and OpenGL: the real one, with the extensions played here.
//!
//! Shared objects are ordinary ones, and each command is a marker. Whatever the specification
//! forbids is noted as a call of its own, so that it shows in a test's list of calls.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_void};
use std::os::fd::{FromRawFd, OwnedFd};
use std::ptr::{self, null_mut};
use std::sync::{Mutex, MutexGuard};

use clasp::sys::raw::{self, cl_command_queue, cl_context, cl_event, cl_mem};
use clasp::sys::{Api, MemFlags};
use clasp::{Device, ErrorCode, info};
use clasp_harness::Outcome;

use crate::front::{self, Answer, Call, Scripted};

const EXTENSIONS: &str = "cl_khr_external_memory cl_khr_external_memory_opaque_fd cl_khr_semaphore \
    cl_khr_external_semaphore cl_khr_external_semaphore_opaque_fd cl_khr_gl_sharing";
/// The only OpenGL context that the device drives, and its only buffer and texture.
pub const GL_CONTEXT: usize = 0x61;
pub const GL_NAME: u32 = 5;
pub const GL_TEXTURE_2D: u32 = 0x0DE1;

#[derive(Default)]
pub struct State {
    calls: Vec<String>,
    device: usize,
    /// Whether each shared object is acquired.
    objects: BTreeMap<usize, bool>,
    /// Those that it has accepted, which it owns.
    pub descriptors: Vec<OwnedFd>,
    pub context_properties: Vec<usize>,
    /// It refuses the next import, acquire or release.
    pub refuses: bool,
}

pub fn state() -> MutexGuard<'static, State> {
    static STATE: std::sync::LazyLock<Mutex<State>> = std::sync::LazyLock::new(Mutex::default);
    STATE.lock().unwrap()
}

/// The calls since the last time.
pub fn calls() -> Vec<String> {
    std::mem::take(&mut state().calls)
}

fn note(call: impl Into<String>) {
    state().calls.push(call.into());
}

fn refuses() -> bool {
    std::mem::take(&mut state().refuses)
}

fn api() -> &'static Api {
    Api::load().unwrap()
}

pub fn install(device: &Device) -> Outcome<Scripted> {
    let extensions = format!("{} {EXTENSIONS}\0", device.info(info::device::Extensions)?);
    state().device = device.as_raw().expose_provenance();
    Ok(front::script(move |call| match call.name() {
        "clGetDeviceInfo" if call.key() == Some(raw::CL_DEVICE_EXTENSIONS) => {
            Some(call.reply(extensions.as_bytes()))
        }
        "clGetExtensionFunctionAddressForPlatform" => {
            function(unsafe { CStr::from_ptr(call.pointer("func_name")?) }.to_str().ok()?)
        }
        "clCreateContext" => context(call),
        "clCreateBufferWithProperties" => Some(import_memory(call)),
        "clEnqueueBarrierWithWaitList" => {
            note("barrier");
            None
        }
        name => {
            let is_away = |object: &usize| state().objects.get(object) == Some(&false);
            if name.starts_with("clEnqueue") && call.objects().iter().any(is_away) {
                note(format!("{name} on an object that is not acquired"));
            }
            None
        }
    }))
}

fn function(name: &str) -> Option<Answer> {
    let function = match name {
        "clEnqueueAcquireExternalMemObjectsKHR" => hand_over::<true, false> as *const (),
        "clEnqueueReleaseExternalMemObjectsKHR" => hand_over::<false, false> as _,
        "clEnqueueAcquireGLObjects" => hand_over::<true, true> as _,
        "clEnqueueReleaseGLObjects" => hand_over::<false, true> as _,
        "clCreateSemaphoreWithPropertiesKHR" => import_semaphore as _,
        "clEnqueueSignalSemaphoresKHR" => use_semaphore::<true> as _,
        "clEnqueueWaitSemaphoresKHR" => use_semaphore::<false> as _,
        "clReleaseSemaphoreKHR" => release_semaphore as _,
        "clGetGLContextInfoKHR" => gl_device as _,
        "clCreateFromGLBuffer" => gl_buffer as _,
        "clCreateFromGLTexture" => gl_texture as _,
        _ => return None,
    };
    Some(function as Answer)
}

/// The keys and values of a list of properties, without its end.
unsafe fn words(list: *const usize) -> Vec<usize> {
    let pairs = (0..).map(|index| unsafe { list.add(2 * index) });
    let pairs = pairs.take_while(|key| unsafe { key.read() } != 0);
    pairs.flat_map(|key| unsafe { [key.read(), key.add(1).read()] }).collect()
}

fn take_descriptor(number: usize) {
    state().descriptors.push(unsafe { OwnedFd::from_raw_fd(number as i32) });
}

fn shared(object: cl_mem, error: *mut i32) -> cl_mem {
    state().objects.insert(object.addr(), false);
    unsafe { error.write(0) };
    object
}

fn failed<T>(code: ErrorCode, error: *mut i32) -> *mut T {
    unsafe { error.write(code.0) };
    null_mut()
}

fn context(call: &Call<'_>) -> Option<Answer> {
    let properties = unsafe { words(call.pointer("properties")?) };
    if properties.len() == 2 {
        return None;
    }
    state().context_properties = properties;
    let (count, devices) = (call.argument("num_devices")? as u32, call.pointer("devices")?);
    let plain = unsafe { api().create_context(ptr::null(), count, devices, None, null_mut()) };
    call.set("errcode_ret", 0);
    Some(plain.unwrap() as Answer)
}

fn import_memory(call: &Call<'_>) -> Answer {
    let list = call.pointer::<usize>("properties").expect("properties");
    let &[key, descriptor] = &unsafe { words(list) }[..] else { panic!("more than a handle") };
    assert_eq!(key, raw::CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR as usize);
    assert_eq!((call.argument("flags"), call.argument("host_ptr")), (Some(1), Some(0)));
    if refuses() {
        return call.fail(ErrorCode::INVALID_PROPERTY);
    }
    let bytes = call.argument("size").expect("a size") as usize;
    note(format!("import {bytes} bytes"));
    take_descriptor(descriptor);
    let context = call.pointer("context").expect("a context");
    let buffer = unsafe { api().create_buffer(context, MemFlags::READ_WRITE, bytes, null_mut()) };
    shared(buffer.unwrap(), call.pointer("errcode_ret").expect("room for a code")) as Answer
}

unsafe fn marker(
    queue: cl_command_queue,
    count: u32,
    list: *const cl_event,
    event: *mut cl_event,
) -> i32 {
    unsafe { api().enqueue_marker_with_wait_list(queue, count, list, event) }.unwrap();
    0
}

unsafe extern "system" fn hand_over<const ACQUIRES: bool, const GL: bool>(
    queue: cl_command_queue,
    objects: u32,
    object: *const cl_mem,
    count: u32,
    list: *const cl_event,
    event: *mut cl_event,
) -> i32 {
    if refuses() {
        return ErrorCode::OUT_OF_RESOURCES.0;
    }
    let was_acquired = state().objects.insert(unsafe { *object }.addr(), ACQUIRES);
    let is_right = objects == 1 && was_acquired == Some(!ACQUIRES);
    let action = if ACQUIRES { "acquire" } else { "release" };
    note(
        [if GL { "GL " } else { "" }, action, if is_right { "" } else { " out of turn" }].concat(),
    );
    unsafe { marker(queue, count, list, event) }
}

unsafe extern "system" fn import_semaphore(
    _: cl_context,
    list: *const usize,
    error: *mut i32,
) -> *mut c_void {
    let &[kind, binary, handle, descriptor] = &unsafe { words(list) }[..] else {
        panic!("4 words")
    };
    let expected = [
        raw::CL_SEMAPHORE_TYPE_KHR as usize,
        raw::CL_SEMAPHORE_TYPE_BINARY_KHR as _,
        raw::CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR as _,
    ];
    assert_eq!([kind, binary, handle], expected);
    if refuses() {
        return failed(ErrorCode::INVALID_PROPERTY, error);
    }
    take_descriptor(descriptor);
    unsafe { error.write(0) };
    ptr::without_provenance_mut(state().descriptors.len())
}

unsafe extern "system" fn use_semaphore<const SIGNALS: bool>(
    queue: cl_command_queue,
    semaphores: u32,
    semaphore: *const usize,
    _payloads: *const u64,
    count: u32,
    list: *const cl_event,
    event: *mut cl_event,
) -> i32 {
    let all = unsafe { std::slice::from_raw_parts(semaphore, semaphores as usize) };
    note(format!("{} {all:?}", if SIGNALS { "signal" } else { "wait" }));
    unsafe { marker(queue, count, list, event) }
}

extern "system" fn release_semaphore(semaphore: usize) -> i32 {
    note(format!("free [{semaphore}]"));
    0
}

unsafe extern "system" fn gl_device(
    list: *const usize,
    key: u32,
    room: usize,
    device: *mut usize,
    size: *mut usize,
) -> i32 {
    assert_eq!((key, room), (raw::CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR, size_of::<usize>()));
    let properties = unsafe { words(list) };
    let context = properties.chunks(2).find(|pair| pair[0] == raw::CL_GL_CONTEXT_KHR as usize);
    match context.map_or(0, |pair| pair[1]) {
        0 => return ErrorCode::INVALID_GL_SHAREGROUP_REFERENCE_KHR.0,
        GL_CONTEXT => unsafe { (*device, *size) = (state().device, room) },
        _ => unsafe { *size = 0 },
    }
    0
}

unsafe extern "system" fn gl_buffer(
    context: cl_context,
    flags: u64,
    name: u32,
    error: *mut i32,
) -> cl_mem {
    if name != GL_NAME {
        return failed(ErrorCode::INVALID_GL_OBJECT, error);
    }
    shared(unsafe { api().create_buffer(context, MemFlags(flags), 12, null_mut()) }.unwrap(), error)
}

unsafe extern "system" fn gl_texture(
    context: cl_context,
    flags: u64,
    target: u32,
    level: i32,
    name: u32,
    error: *mut i32,
) -> cl_mem {
    if (target, name) != (GL_TEXTURE_2D, GL_NAME) {
        return failed(ErrorCode::INVALID_GL_OBJECT, error);
    }
    let format = raw::cl_image_format {
        image_channel_order: raw::CL_RGBA,
        image_channel_data_type: raw::CL_UNORM_INT8,
    };
    let mut shape: raw::cl_image_desc = unsafe { std::mem::zeroed() };
    (shape.image_type, shape.image_width, shape.image_height) =
        (raw::CL_MEM_OBJECT_IMAGE2D, 8 >> level, 4 >> level);
    let image =
        unsafe { api().create_image(context, MemFlags(flags), &format, &shape, null_mut()) };
    shared(image.unwrap(), error)
}
