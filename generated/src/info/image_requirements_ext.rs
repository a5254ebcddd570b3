// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetImageRequirementsInfoEXT`, from `cl_ext_image_requirements_info`.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetImageRequirementsInfoEXT>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetImageRequirementsInfoEXT`.
#[doc(alias = "clGetImageRequirementsInfoEXT")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = (
        raw::cl_context,
        *const raw::cl_mem_properties,
        crate::MemFlags,
        *const raw::cl_image_format,
        *const raw::cl_image_desc,
    );
    type Table = crate::ext::ExtImageRequirementsInfo;
    type Value = Value;
    const COMMAND: &str = "clGetImageRequirementsInfoEXT";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_image_requirements_info_ext(
                    target.0,
                    target.1,
                    target.2,
                    target.3,
                    target.4,
                    crate::ImageRequirementsInfoExt(call.key as _),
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
                0x12B3 | 0x12B4 | 0x12B5 | 0x12B6 => {
                    <reply::Scalar<u32>>::read(query).map(Value::U32)
                }
                0x1290 | 0x1291 | 0x1292 | 0x12B2 => {
                    <reply::Scalar<usize>>::read(query).map(Value::Usize)
                }
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::ImageRequirementsInfoExt {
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
    /// The result for a key such as `CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT`.
    U32(u32),
    /// The result for a key such as `CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT`.
    Usize(usize),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Bytes(value) => value.to_plain(),
            Self::U32(value) => value.to_plain(),
            Self::Usize(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::ImageRequirementsInfoExt>] = &[
    support::key_info(
        crate::ImageRequirementsInfoExt(0x1290),
        "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT",
        BY_cl_ext_image_requirements_info,
    ),
    support::key_info(
        crate::ImageRequirementsInfoExt(0x1291),
        "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT",
        BY_cl_ext_image_from_buffer,
    ),
    support::key_info(
        crate::ImageRequirementsInfoExt(0x1292),
        "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT",
        BY_cl_ext_image_requirements_info,
    ),
    support::key_info(
        crate::ImageRequirementsInfoExt(0x12B2),
        "CL_IMAGE_REQUIREMENTS_SIZE_EXT",
        BY_cl_ext_image_requirements_info,
    ),
    support::key_info(
        crate::ImageRequirementsInfoExt(0x12B3),
        "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT",
        BY_cl_ext_image_requirements_info,
    ),
    support::key_info(
        crate::ImageRequirementsInfoExt(0x12B4),
        "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT",
        BY_cl_ext_image_requirements_info,
    ),
    support::key_info(
        crate::ImageRequirementsInfoExt(0x12B5),
        "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT",
        BY_cl_ext_image_requirements_info,
    ),
    support::key_info(
        crate::ImageRequirementsInfoExt(0x12B6),
        "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT",
        BY_cl_ext_image_requirements_info,
    ),
];
const BY_cl_ext_image_from_buffer: &[Provider] = &[
    Provider::Extension("cl_ext_image_from_buffer"),
];
const BY_cl_ext_image_requirements_info: &[Provider] = &[
    Provider::Extension("cl_ext_image_requirements_info"),
];

/// `CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT")]
pub struct RowPitchAlignment;

unsafe impl info::Key<Family> for RowPitchAlignment {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1290
    }
}

/// `CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT`, from `cl_ext_image_from_buffer`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT")]
pub struct SlicePitchAlignment;

unsafe impl info::Key<Family> for SlicePitchAlignment {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1291
    }
}

/// `CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT")]
pub struct BaseAddressAlignment;

unsafe impl info::Key<Family> for BaseAddressAlignment {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1292
    }
}

/// `CL_IMAGE_REQUIREMENTS_SIZE_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_SIZE_EXT>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_REQUIREMENTS_SIZE_EXT")]
pub struct Size;

unsafe impl info::Key<Family> for Size {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x12B2
    }
}

/// `CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT")]
pub struct MaxWidth;

unsafe impl info::Key<Family> for MaxWidth {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x12B3
    }
}

/// `CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT")]
pub struct MaxHeight;

unsafe impl info::Key<Family> for MaxHeight {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x12B4
    }
}

/// `CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT")]
pub struct MaxDepth;

unsafe impl info::Key<Family> for MaxDepth {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x12B5
    }
}

/// `CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT")]
pub struct MaxArraySize;

unsafe impl info::Key<Family> for MaxArraySize {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x12B6
    }
}
