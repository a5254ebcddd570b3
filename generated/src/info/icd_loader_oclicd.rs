// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetICDLoaderInfoOCLICD`, from `cl_loader_info`.
//!
//! <https://registry.khronos.org/OpenCL/>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetICDLoaderInfoOCLICD`.
#[doc(alias = "clGetICDLoaderInfoOCLICD")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = ();
    type Table = crate::ext::LoaderInfo;
    type Value = Value;
    const COMMAND: &str = "clGetICDLoaderInfoOCLICD";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        (): Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_icd_loader_info_oclicd(
                    crate::IcdlInfo(call.key as _),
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
                1 | 2 | 3 | 4 => <reply::Text>::read(query).map(Value::Text),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::IcdlInfo {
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
    /// The result for a key such as `CL_ICDL_OCL_VERSION`.
    Text(String),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Bytes(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::IcdlInfo>] = &[
    support::key_info(crate::IcdlInfo(1), "CL_ICDL_OCL_VERSION", BY_cl_loader_info),
    support::key_info(crate::IcdlInfo(2), "CL_ICDL_VERSION", BY_cl_loader_info),
    support::key_info(crate::IcdlInfo(3), "CL_ICDL_NAME", BY_cl_loader_info),
    support::key_info(crate::IcdlInfo(4), "CL_ICDL_VENDOR", BY_cl_loader_info),
];
const BY_cl_loader_info: &[Provider] = &[Provider::Extension("cl_loader_info")];

/// `CL_ICDL_OCL_VERSION`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_ICDL_OCL_VERSION")]
pub struct OclVersion;

unsafe impl info::Key<Family> for OclVersion {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        1
    }
}

/// `CL_ICDL_VERSION`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_ICDL_VERSION")]
pub struct Version;

unsafe impl info::Key<Family> for Version {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        2
    }
}

/// `CL_ICDL_NAME`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_ICDL_NAME")]
pub struct Name;

unsafe impl info::Key<Family> for Name {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        3
    }
}

/// `CL_ICDL_VENDOR`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_ICDL_VENDOR")]
pub struct Vendor;

unsafe impl info::Key<Family> for Vendor {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        4
    }
}
