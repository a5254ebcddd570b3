// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetGLTextureInfo`, from `cl_khr_gl_sharing`.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLTextureInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetGLTextureInfo`.
#[doc(alias = "clGetGLTextureInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_mem;
    type Table = crate::ext::KhrGlSharing;
    type Value = Value;
    const COMMAND: &str = "clGetGLTextureInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_gl_texture_info(
                    target,
                    crate::GlTextureInfo(call.key as _),
                    call.size,
                    call.value,
                    call.size_ret,
                )
        }
    }

    #[inline]
    unsafe fn value(query: &support::Query<'_>) -> crate::Result<Value> {
        unsafe {
            match query.key {
                0x2005 | 0x2012 => <reply::Scalar<i32>>::read(query).map(Value::I32),
                0x2004 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::GlTextureInfo {
    type Reply = reply::Dynamic<Family>;

    #[inline]
    fn key(&self) -> u32 {
        self.0 as _
    }
}

/// The result for a key chosen at run time, by its type. An unknown key gives `Bytes`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Value {
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_GL_MIPMAP_LEVEL`.
    I32(i32),
    /// The result for a key such as `CL_GL_TEXTURE_TARGET`.
    U32(u32),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Bytes(value) => value.to_plain(),
            Self::I32(value) => value.to_plain(),
            Self::U32(value) => value.to_plain(),
        }
    }
}

impl std::fmt::Display for Value {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        info::ToPlain::to_plain(self).fmt(f)
    }
}

/// Every key, by number.
pub const KEYS: &[info::KeyInfo<crate::GlTextureInfo>] = &[
    support::key_info(
        crate::GlTextureInfo(0x2004),
        "CL_GL_TEXTURE_TARGET",
        BY_cl_khr_gl_sharing,
    ),
    support::key_info(
        crate::GlTextureInfo(0x2005),
        "CL_GL_MIPMAP_LEVEL",
        BY_cl_khr_gl_sharing,
    ),
    support::key_info(
        crate::GlTextureInfo(0x2012),
        "CL_GL_NUM_SAMPLES",
        BY_cl_khr_gl_msaa_sharing,
    ),
];
const BY_cl_khr_gl_msaa_sharing: &[Provider] = &[
    Provider::Extension("cl_khr_gl_msaa_sharing"),
];
const BY_cl_khr_gl_sharing: &[Provider] = &[Provider::Extension("cl_khr_gl_sharing")];

/// `CL_GL_TEXTURE_TARGET`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_TEXTURE_TARGET>
///
/// The result in C is `cl_GLenum`.
#[doc(alias = "CL_GL_TEXTURE_TARGET")]
pub struct Target;

unsafe impl info::Key<Family> for Target {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x2004
    }
}

/// `CL_GL_MIPMAP_LEVEL`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_MIPMAP_LEVEL>
///
/// The result in C is `cl_GLint`.
#[doc(alias = "CL_GL_MIPMAP_LEVEL")]
pub struct MipmapLevel;

unsafe impl info::Key<Family> for MipmapLevel {
    type Reply = reply::Scalar<i32>;

    #[inline]
    fn key(&self) -> u32 {
        0x2005
    }
}

/// `CL_GL_NUM_SAMPLES`, from `cl_khr_gl_msaa_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_NUM_SAMPLES>
///
/// The result in C is `cl_GLint`.
#[doc(alias = "CL_GL_NUM_SAMPLES")]
pub struct NumSamples;

unsafe impl info::Key<Family> for NumSamples {
    type Reply = reply::Scalar<i32>;

    #[inline]
    fn key(&self) -> u32 {
        0x2012
    }
}
