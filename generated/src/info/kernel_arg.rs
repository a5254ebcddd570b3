// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetKernelArgInfo`, from OpenCL 1.2.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelArgInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetKernelArgInfo`.
#[doc(alias = "clGetKernelArgInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = (raw::cl_kernel, raw::cl_uint);
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetKernelArgInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_kernel_arg_info(
                    target.0,
                    target.1,
                    crate::KernelArgInfo(call.key as _),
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
                0x1197 => {
                    <reply::Scalar<crate::KernelArgAccessQualifier>>::read(query)
                        .map(Value::KernelArgAccessQualifier)
                }
                0x1196 => {
                    <reply::Scalar<crate::KernelArgAddressQualifier>>::read(query)
                        .map(Value::KernelArgAddressQualifier)
                }
                0x1199 => {
                    <reply::Scalar<crate::KernelArgTypeQualifier>>::read(query)
                        .map(Value::KernelArgTypeQualifier)
                }
                0x1198 | 0x119A => <reply::Text>::read(query).map(Value::Text),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::KernelArgInfo {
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
    /// The result for a key such as `CL_KERNEL_ARG_ACCESS_QUALIFIER`.
    KernelArgAccessQualifier(crate::KernelArgAccessQualifier),
    /// The result for a key such as `CL_KERNEL_ARG_ADDRESS_QUALIFIER`.
    KernelArgAddressQualifier(crate::KernelArgAddressQualifier),
    /// The result for a key such as `CL_KERNEL_ARG_TYPE_QUALIFIER`.
    KernelArgTypeQualifier(crate::KernelArgTypeQualifier),
    /// The result for a key such as `CL_KERNEL_ARG_TYPE_NAME`.
    Text(String),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Bytes(value) => value.to_plain(),
            Self::KernelArgAccessQualifier(value) => value.to_plain(),
            Self::KernelArgAddressQualifier(value) => value.to_plain(),
            Self::KernelArgTypeQualifier(value) => value.to_plain(),
            Self::Text(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::KernelArgInfo>] = &[
    support::key_info(
        crate::KernelArgInfo(0x1196),
        "CL_KERNEL_ARG_ADDRESS_QUALIFIER",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::KernelArgInfo(0x1197),
        "CL_KERNEL_ARG_ACCESS_QUALIFIER",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::KernelArgInfo(0x1198),
        "CL_KERNEL_ARG_TYPE_NAME",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::KernelArgInfo(0x1199),
        "CL_KERNEL_ARG_TYPE_QUALIFIER",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::KernelArgInfo(0x119A),
        "CL_KERNEL_ARG_NAME",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::KernelArgInfo(0x4210),
        "CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL",
        BY_,
    ),
];
const BY_: &[Provider] = &[];
const BY_CL_VERSION_1_2: &[Provider] = &[Provider::Core(crate::Version::V1_2)];

/// `CL_KERNEL_ARG_ADDRESS_QUALIFIER`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_QUALIFIER>
///
/// The result in C is `cl_kernel_arg_address_qualifier`.
#[doc(alias = "CL_KERNEL_ARG_ADDRESS_QUALIFIER")]
pub struct AddressQualifier;

unsafe impl info::Key<Family> for AddressQualifier {
    type Reply = reply::Scalar<crate::KernelArgAddressQualifier>;

    #[inline]
    fn key(&self) -> u32 {
        0x1196
    }
}

/// `CL_KERNEL_ARG_ACCESS_QUALIFIER`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_QUALIFIER>
///
/// The result in C is `cl_kernel_arg_access_qualifier`.
#[doc(alias = "CL_KERNEL_ARG_ACCESS_QUALIFIER")]
pub struct AccessQualifier;

unsafe impl info::Key<Family> for AccessQualifier {
    type Reply = reply::Scalar<crate::KernelArgAccessQualifier>;

    #[inline]
    fn key(&self) -> u32 {
        0x1197
    }
}

/// `CL_KERNEL_ARG_TYPE_NAME`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_NAME>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_KERNEL_ARG_TYPE_NAME")]
pub struct TypeName;

unsafe impl info::Key<Family> for TypeName {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x1198
    }
}

/// `CL_KERNEL_ARG_TYPE_QUALIFIER`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_QUALIFIER>
///
/// The result in C is `cl_kernel_arg_type_qualifier`.
#[doc(alias = "CL_KERNEL_ARG_TYPE_QUALIFIER")]
pub struct TypeQualifier;

unsafe impl info::Key<Family> for TypeQualifier {
    type Reply = reply::Scalar<crate::KernelArgTypeQualifier>;

    #[inline]
    fn key(&self) -> u32 {
        0x1199
    }
}

/// `CL_KERNEL_ARG_NAME`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_NAME>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_KERNEL_ARG_NAME")]
pub struct Name;

unsafe impl info::Key<Family> for Name {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x119A
    }
}

/// `CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The type of the result is not known, so it is bytes.
#[doc(alias = "CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL")]
pub struct HostAccessiblePipeIntel;

unsafe impl info::Key<Family> for HostAccessiblePipeIntel {
    type Reply = reply::Array<u8>;

    #[inline]
    fn key(&self) -> u32 {
        0x4210
    }
}
