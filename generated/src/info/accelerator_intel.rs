// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetAcceleratorInfoINTEL`, from `cl_intel_accelerator`.
//!
//! <https://registry.khronos.org/OpenCL/>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetAcceleratorInfoINTEL`.
#[doc(alias = "clGetAcceleratorInfoINTEL")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_accelerator_intel;
    type Table = crate::ext::IntelAccelerator;
    type Value = Value;
    const COMMAND: &str = "clGetAcceleratorInfoINTEL";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_accelerator_info_intel(
                    target,
                    crate::AcceleratorInfoIntel(call.key as _),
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
                0x4090 => <reply::Array<u8>>::read(query).map(Value::Bytes),
                0x4093 => {
                    <reply::Scalar<crate::AcceleratorTypeIntel>>::read(query)
                        .map(Value::AcceleratorTypeIntel)
                }
                0x4092 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x4091 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::AcceleratorInfoIntel {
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
    /// The result for a key such as `CL_ACCELERATOR_TYPE_INTEL`.
    AcceleratorTypeIntel(crate::AcceleratorTypeIntel),
    /// The result for a key such as `CL_ACCELERATOR_CONTEXT_INTEL`.
    Address(crate::info::Address),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_ACCELERATOR_REFERENCE_COUNT_INTEL`.
    U32(u32),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::AcceleratorTypeIntel(value) => value.to_plain(),
            Self::Address(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::AcceleratorInfoIntel>] = &[
    support::key_info(
        crate::AcceleratorInfoIntel(0x4090),
        "CL_ACCELERATOR_DESCRIPTOR_INTEL",
        BY_cl_intel_accelerator,
    ),
    support::key_info(
        crate::AcceleratorInfoIntel(0x4091),
        "CL_ACCELERATOR_REFERENCE_COUNT_INTEL",
        BY_cl_intel_accelerator,
    ),
    support::key_info(
        crate::AcceleratorInfoIntel(0x4092),
        "CL_ACCELERATOR_CONTEXT_INTEL",
        BY_cl_intel_accelerator,
    ),
    support::key_info(
        crate::AcceleratorInfoIntel(0x4093),
        "CL_ACCELERATOR_TYPE_INTEL",
        BY_cl_intel_accelerator,
    ),
];
const BY_cl_intel_accelerator: &[Provider] = &[
    Provider::Extension("cl_intel_accelerator"),
];

/// `CL_ACCELERATOR_DESCRIPTOR_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `unsigned char[]`.
#[doc(alias = "CL_ACCELERATOR_DESCRIPTOR_INTEL")]
pub struct Descriptor;

unsafe impl info::Key<Family> for Descriptor {
    type Reply = reply::Array<u8>;

    #[inline]
    fn key(&self) -> u32 {
        0x4090
    }
}

/// `CL_ACCELERATOR_REFERENCE_COUNT_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_ACCELERATOR_REFERENCE_COUNT_INTEL")]
pub struct ReferenceCount;

unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4091
    }
}

/// `CL_ACCELERATOR_CONTEXT_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_context`.
#[doc(alias = "CL_ACCELERATOR_CONTEXT_INTEL")]
pub struct Context;

unsafe impl info::Key<Family> for Context {
    type Reply = reply::Handle<raw::cl_context>;

    #[inline]
    fn key(&self) -> u32 {
        0x4092
    }
}

/// `CL_ACCELERATOR_TYPE_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_accelerator_type_intel`.
#[doc(alias = "CL_ACCELERATOR_TYPE_INTEL")]
pub struct Type;

unsafe impl info::Key<Family> for Type {
    type Reply = reply::Scalar<crate::AcceleratorTypeIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x4093
    }
}
