// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetDeviceImageInfoQCOM`, from `cl_qcom_ext_host_ptr`.
//!
//! <https://registry.khronos.org/OpenCL/>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetDeviceImageInfoQCOM`.
#[doc(alias = "clGetDeviceImageInfoQCOM")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = (raw::cl_device_id, usize, usize, *const raw::cl_image_format);
    type Table = crate::ext::QcomExtHostPtr;
    type Value = Value;
    const COMMAND: &str = "clGetDeviceImageInfoQCOM";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_device_image_info_qcom(
                    target.0,
                    target.1,
                    target.2,
                    target.3,
                    crate::ImagePitchInfoQcom(call.key as _),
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
                0x40A2 | 0x40A3 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::ImagePitchInfoQcom {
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
    /// The result for a key such as `CL_IMAGE_ROW_ALIGNMENT_QCOM`.
    U32(u32),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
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
pub const KEYS: &[info::KeyInfo<crate::ImagePitchInfoQcom>] = &[
    support::key_info(
        crate::ImagePitchInfoQcom(0x40A2),
        "CL_IMAGE_ROW_ALIGNMENT_QCOM",
        BY_cl_qcom_ext_host_ptr,
    ),
    support::key_info(
        crate::ImagePitchInfoQcom(0x40A3),
        "CL_IMAGE_SLICE_ALIGNMENT_QCOM",
        BY_cl_qcom_ext_host_ptr,
    ),
];
const BY_cl_qcom_ext_host_ptr: &[Provider] = &[
    Provider::Extension("cl_qcom_ext_host_ptr"),
];

/// `CL_IMAGE_ROW_ALIGNMENT_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_ROW_ALIGNMENT_QCOM")]
pub struct RowAlignment;

unsafe impl info::Key<Family> for RowAlignment {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x40A2
    }
}

/// `CL_IMAGE_SLICE_ALIGNMENT_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_SLICE_ALIGNMENT_QCOM")]
pub struct SliceAlignment;

unsafe impl info::Key<Family> for SliceAlignment {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x40A3
    }
}
