//! Contexts, buffers and textures that are shared with OpenGL.

use std::ffi::c_void;
use std::ptr;

use bytemuck::Pod;

use super::{Shared, check_extensions, hands_over};
use crate::driver::{Context, Device, Error, Owned, Platform, Result};
use crate::objects::{Buffer, Image};
use crate::sys::ext::KhrGlSharing;
use crate::sys::property::context as property;
use crate::sys::raw::cl_device_id;
use crate::sys::{self, ErrorCode, GlContextInfo, MemFlags};

const EXTENSION: &str = "cl_khr_gl_sharing";

hands_over!(KhrGlSharing, enqueue_acquire_gl_objects, enqueue_release_gl_objects);

/// An OpenGL context, in the handles of its window system.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum GlContext {
    /// From `eglGetCurrentContext` and `eglGetCurrentDisplay`.
    Egl { context: *mut c_void, display: *mut c_void },
    /// From `glXGetCurrentContext` and `glXGetCurrentDisplay`.
    Glx { context: *mut c_void, display: *mut c_void },
    /// From `wglGetCurrentContext` and `wglGetCurrentDC`.
    Wgl { context: *mut c_void, device_context: *mut c_void },
}

impl GlContext {
    fn properties(self, platform: &Platform) -> property::List {
        let list = property::List::new().with(property::Platform, platform.as_raw());
        let (list, context) = match self {
            Self::Egl { context, display } => {
                (list.with(property::EglDisplayKhr, display), context)
            }
            Self::Glx { context, display } => {
                (list.with(property::GlxDisplayKhr, display), context)
            }
            Self::Wgl { context, device_context } => {
                (list.with(property::WglHdcKhr, device_context), context)
            }
        };
        list.with(property::GlContextKhr, context)
    }

    /// The device of `platform` that drives it, if there is one.
    ///
    /// # Safety
    /// Its handles are live.
    unsafe fn device_on(self, platform: &Platform) -> Result<Option<Device>> {
        let table: KhrGlSharing = match platform.extension() {
            Err(Error::Driver(sys::Error::MissingExtension { .. })) => return Ok(None),
            table => table?,
        };
        let (list, key) =
            (self.properties(platform), GlContextInfo::CURRENT_DEVICE_FOR_GL_CONTEXT_KHR);
        let (mut device, mut size): (cl_device_id, _) = (ptr::null_mut(), 0);
        let (room, to) = (size_of_val(&device), (&raw mut device).cast());
        // SAFETY: passed on to the caller; the reply is one device, or is empty.
        unsafe {
            match table.get_gl_context_info_khr(list.as_ptr(), key, room, to, &mut size) {
                Ok(()) if size > 0 && !device.is_null() => Device::from_raw(device).map(Some),
                // A platform does not know the contexts of another maker's OpenGL.
                Err(error)
                    if error.code() != Some(ErrorCode::INVALID_GL_SHAREGROUP_REFERENCE_KHR) =>
                {
                    Err(error.into())
                }
                _ => Ok(None),
            }
        }
    }
}

/// With the feature `opengl`.
impl Context {
    /// A context that shares objects with `gl`, on the device that drives it.
    ///
    /// # Safety
    /// The handles are those of one OpenGL context, which outlives this one and all of its objects.
    pub unsafe fn sharing_with(gl: GlContext) -> Result<Self> {
        let mut error = Error::Unsupported(format!("no device with {EXTENSION} drives {gl:?}"));
        for platform in Platform::all()? {
            // SAFETY: passed on to the caller.
            match unsafe { gl.device_on(&platform) } {
                Ok(Some(device)) => {
                    let (api, list, on) =
                        (platform.api(), gl.properties(&platform), device.as_raw());
                    // SAFETY: as above; the context comes with one reference, and gets another.
                    return unsafe {
                        let raw =
                            api.create_context(list.as_ptr(), 1, &on, None, ptr::null_mut())?;
                        Self::from_raw(Owned::new(api, raw).raw)
                    };
                }
                Ok(None) => {}
                // One broken driver must not hide the right one.
                Err(refusal) => error = refusal,
            }
        }
        Err(error)
    }
}

fn commands_of(context: &Context) -> Result<KhrGlSharing> {
    check_extensions(context, &[EXTENSION])?;
    context.platform().extension()
}

/// With the feature `opengl`.
impl<T: Pod> Shared<Buffer<T>> {
    /// Shares the OpenGL buffer `name`, which must hold a whole number of elements.
    ///
    /// # Safety
    /// The context is from [`Context::sharing_with`]. While the object or a part of it lives, OpenGL
    /// does not delete the buffer or give it new storage. From each acquire until the end of its
    /// release, OpenGL has no work running on it, which a `glFinish` before the acquire makes sure of,
    /// and every byte that OpenCL reads has been written.
    pub unsafe fn from_gl_buffer(context: &Context, name: u32) -> Result<Self> {
        let commands = commands_of(context)?;
        // SAFETY: passed on to the caller; the new buffer comes with one reference.
        unsafe {
            let raw =
                commands.create_from_gl_buffer(context.as_raw(), MemFlags::READ_WRITE, name)?;
            Self::new(context, raw, Buffer::from_raw, Box::new(commands))
        }
    }
}

/// With the feature `opengl`.
impl<T: Pod> Shared<Image<T>> {
    /// Shares one `level` of the OpenGL texture `name`. `target` is such as `GL_TEXTURE_2D`.
    ///
    /// # Safety
    /// As for [`from_gl_buffer`](Shared::from_gl_buffer), with a texture that is complete.
    pub unsafe fn from_gl_texture(
        context: &Context,
        target: u32,
        level: i32,
        name: u32,
    ) -> Result<Self> {
        let (commands, flags) = (commands_of(context)?, MemFlags::READ_WRITE);
        // SAFETY: passed on to the caller; the new image comes with one reference.
        unsafe {
            let raw =
                commands.create_from_gl_texture(context.as_raw(), flags, target, level, name)?;
            Self::new(context, raw, Image::from_raw, Box::new(commands))
        }
    }
}
