// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetGLContextInfoKHR`, from `cl_khr_gl_sharing`.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLContextInfoKHR>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetGLContextInfoKHR`.
#[doc(alias = "clGetGLContextInfoKHR")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = *const raw::cl_context_properties;
    type Table = crate::ext::KhrGlSharing;
    type Value = Value;
    const COMMAND: &str = "clGetGLContextInfoKHR";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_gl_context_info_khr(
                    target,
                    crate::GlContextInfo(call.key as _),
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
                0x2007 => {
                    <reply::Array<crate::info::Address>>::read(query)
                        .map(Value::AddressList)
                }
                0x2006 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::GlContextInfo {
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
    /// The result for a key such as `CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR`.
    Address(crate::info::Address),
    /// The result for a key such as `CL_DEVICES_FOR_GL_CONTEXT_KHR`.
    AddressList(Vec<crate::info::Address>),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            Self::AddressList(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::GlContextInfo>] = &[
    support::key_info(
        crate::GlContextInfo(0x2006),
        "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR",
        BY_cl_khr_gl_sharing,
    ),
    support::key_info(
        crate::GlContextInfo(0x2007),
        "CL_DEVICES_FOR_GL_CONTEXT_KHR",
        BY_cl_khr_gl_sharing,
    ),
];
const BY_cl_khr_gl_sharing: &[Provider] = &[Provider::Extension("cl_khr_gl_sharing")];

/// `CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR>
///
/// The result in C is `cl_device_id`.
#[doc(alias = "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR")]
pub struct CurrentDeviceForGlContextKhr;

unsafe impl info::Key<Family> for CurrentDeviceForGlContextKhr {
    type Reply = reply::Handle<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x2006
    }
}

/// `CL_DEVICES_FOR_GL_CONTEXT_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICES_FOR_GL_CONTEXT_KHR>
///
/// The result in C is `cl_device_id[]`.
#[doc(alias = "CL_DEVICES_FOR_GL_CONTEXT_KHR")]
pub struct DevicesForGlContextKhr;

unsafe impl info::Key<Family> for DevicesForGlContextKhr {
    type Reply = reply::Handles<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x2007
    }
}
