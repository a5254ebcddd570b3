// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetImageInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetImageInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetImageInfo`.
#[doc(alias = "clGetImageInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_mem;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetImageInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_image_info(
                    target,
                    crate::ImageInfo(call.key as _),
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
                0x1118 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x1110 => {
                    <reply::Scalar<crate::record::ImageFormat>>::read(query)
                        .map(Value::ImageFormat)
                }
                0x4107 => <reply::Scalar<i32>>::read(query).map(Value::I32),
                0x1119 | 0x111A | 0x202A | 0x4016 | 0x401F | 0x4075 | 0x4099 => {
                    <reply::Scalar<u32>>::read(query).map(Value::U32)
                }
                0x1111 | 0x1112 | 0x1113 | 0x1114 | 0x1115 | 0x1116 | 0x1117 => {
                    <reply::Scalar<usize>>::read(query).map(Value::Usize)
                }
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::ImageInfo {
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
    /// The result for a key such as `CL_IMAGE_BUFFER`.
    Address(crate::info::Address),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_EGL_YUV_PLANE_INTEL`.
    I32(i32),
    /// The result for a key such as `CL_IMAGE_FORMAT`.
    ImageFormat(crate::record::ImageFormat),
    /// The result for a key such as `CL_IMAGE_NUM_MIP_LEVELS`.
    U32(u32),
    /// The result for a key such as `CL_IMAGE_ELEMENT_SIZE`.
    Usize(usize),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::I32(value) => value.to_plain(),
            Self::ImageFormat(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::ImageInfo>] = &[
    support::key_info(crate::ImageInfo(0x1110), "CL_IMAGE_FORMAT", BY_CL_VERSION_1_0),
    support::key_info(
        crate::ImageInfo(0x1111),
        "CL_IMAGE_ELEMENT_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(crate::ImageInfo(0x1112), "CL_IMAGE_ROW_PITCH", BY_CL_VERSION_1_0),
    support::key_info(
        crate::ImageInfo(0x1113),
        "CL_IMAGE_SLICE_PITCH",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(crate::ImageInfo(0x1114), "CL_IMAGE_WIDTH", BY_CL_VERSION_1_0),
    support::key_info(crate::ImageInfo(0x1115), "CL_IMAGE_HEIGHT", BY_CL_VERSION_1_0),
    support::key_info(crate::ImageInfo(0x1116), "CL_IMAGE_DEPTH", BY_CL_VERSION_1_0),
    support::key_info(
        crate::ImageInfo(0x1117),
        "CL_IMAGE_ARRAY_SIZE",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(crate::ImageInfo(0x1118), "CL_IMAGE_BUFFER", BY_CL_VERSION_1_2),
    support::key_info(
        crate::ImageInfo(0x1119),
        "CL_IMAGE_NUM_MIP_LEVELS",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::ImageInfo(0x111A),
        "CL_IMAGE_NUM_SAMPLES",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::ImageInfo(0x202A),
        "CL_IMAGE_DX9_MEDIA_PLANE_KHR",
        BY_cl_khr_dx9_media_sharing,
    ),
    support::key_info(
        crate::ImageInfo(0x4016),
        "CL_IMAGE_D3D10_SUBRESOURCE_KHR",
        BY_cl_khr_d3d10_sharing,
    ),
    support::key_info(
        crate::ImageInfo(0x401F),
        "CL_IMAGE_D3D11_SUBRESOURCE_KHR",
        BY_cl_khr_d3d11_sharing,
    ),
    support::key_info(
        crate::ImageInfo(0x4075),
        "CL_IMAGE_DX9_PLANE_INTEL",
        BY_cl_intel_dx9_media_sharing,
    ),
    support::key_info(
        crate::ImageInfo(0x4099),
        "CL_IMAGE_VA_API_PLANE_INTEL",
        BY_cl_intel_va_api_media_sharing,
    ),
    support::key_info(
        crate::ImageInfo(0x4107),
        "CL_EGL_YUV_PLANE_INTEL",
        BY_cl_intel_egl_image_yuv,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_1_2: &[Provider] = &[Provider::Core(crate::Version::V1_2)];
const BY_cl_intel_dx9_media_sharing: &[Provider] = &[
    Provider::Extension("cl_intel_dx9_media_sharing"),
];
const BY_cl_intel_egl_image_yuv: &[Provider] = &[
    Provider::Extension("cl_intel_egl_image_yuv"),
];
const BY_cl_intel_va_api_media_sharing: &[Provider] = &[
    Provider::Extension("cl_intel_va_api_media_sharing"),
];
const BY_cl_khr_d3d10_sharing: &[Provider] = &[
    Provider::Extension("cl_khr_d3d10_sharing"),
];
const BY_cl_khr_d3d11_sharing: &[Provider] = &[
    Provider::Extension("cl_khr_d3d11_sharing"),
];
const BY_cl_khr_dx9_media_sharing: &[Provider] = &[
    Provider::Extension("cl_khr_dx9_media_sharing"),
];

/// `CL_IMAGE_FORMAT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_FORMAT>
///
/// The result in C is `cl_image_format`.
#[doc(alias = "CL_IMAGE_FORMAT")]
pub struct Format;

unsafe impl info::Key<Family> for Format {
    type Reply = reply::Scalar<crate::record::ImageFormat>;

    #[inline]
    fn key(&self) -> u32 {
        0x1110
    }
}

/// `CL_IMAGE_ELEMENT_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ELEMENT_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_ELEMENT_SIZE")]
pub struct ElementSize;

unsafe impl info::Key<Family> for ElementSize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1111
    }
}

/// `CL_IMAGE_ROW_PITCH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ROW_PITCH>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_ROW_PITCH")]
pub struct RowPitch;

unsafe impl info::Key<Family> for RowPitch {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1112
    }
}

/// `CL_IMAGE_SLICE_PITCH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_SLICE_PITCH>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_SLICE_PITCH")]
pub struct SlicePitch;

unsafe impl info::Key<Family> for SlicePitch {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1113
    }
}

/// `CL_IMAGE_WIDTH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_WIDTH>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_WIDTH")]
pub struct Width;

unsafe impl info::Key<Family> for Width {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1114
    }
}

/// `CL_IMAGE_HEIGHT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_HEIGHT>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_HEIGHT")]
pub struct Height;

unsafe impl info::Key<Family> for Height {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1115
    }
}

/// `CL_IMAGE_DEPTH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_DEPTH>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_DEPTH")]
pub struct Depth;

unsafe impl info::Key<Family> for Depth {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1116
    }
}

/// `CL_IMAGE_ARRAY_SIZE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ARRAY_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_IMAGE_ARRAY_SIZE")]
pub struct ArraySize;

unsafe impl info::Key<Family> for ArraySize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1117
    }
}

/// `CL_IMAGE_BUFFER`, from OpenCL 1.2. **Deprecated** since OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_BUFFER>
///
/// The result in C is `cl_mem`.
#[doc(alias = "CL_IMAGE_BUFFER")]
pub struct Buffer;

unsafe impl info::Key<Family> for Buffer {
    type Reply = reply::Handle<raw::cl_mem>;

    #[inline]
    fn key(&self) -> u32 {
        0x1118
    }
}

/// `CL_IMAGE_NUM_MIP_LEVELS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_NUM_MIP_LEVELS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_NUM_MIP_LEVELS")]
pub struct NumMipLevels;

unsafe impl info::Key<Family> for NumMipLevels {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1119
    }
}

/// `CL_IMAGE_NUM_SAMPLES`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_NUM_SAMPLES>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_NUM_SAMPLES")]
pub struct NumSamples;

unsafe impl info::Key<Family> for NumSamples {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x111A
    }
}

/// `CL_IMAGE_DX9_MEDIA_PLANE_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_DX9_MEDIA_PLANE_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_DX9_MEDIA_PLANE_KHR")]
pub struct Dx9MediaPlaneKhr;

unsafe impl info::Key<Family> for Dx9MediaPlaneKhr {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x202A
    }
}

/// `CL_IMAGE_D3D10_SUBRESOURCE_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_D3D10_SUBRESOURCE_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_D3D10_SUBRESOURCE_KHR")]
pub struct D3d10SubresourceKhr;

unsafe impl info::Key<Family> for D3d10SubresourceKhr {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4016
    }
}

/// `CL_IMAGE_D3D11_SUBRESOURCE_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_D3D11_SUBRESOURCE_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_D3D11_SUBRESOURCE_KHR")]
pub struct D3d11SubresourceKhr;

unsafe impl info::Key<Family> for D3d11SubresourceKhr {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x401F
    }
}

/// `CL_IMAGE_DX9_PLANE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `UINT`.
#[doc(alias = "CL_IMAGE_DX9_PLANE_INTEL")]
pub struct Dx9PlaneIntel;

unsafe impl info::Key<Family> for Dx9PlaneIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4075
    }
}

/// `CL_IMAGE_VA_API_PLANE_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_IMAGE_VA_API_PLANE_INTEL")]
pub struct VaApiPlaneIntel;

unsafe impl info::Key<Family> for VaApiPlaneIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4099
    }
}

/// `CL_EGL_YUV_PLANE_INTEL`, from `cl_intel_egl_image_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_int`.
#[doc(alias = "CL_EGL_YUV_PLANE_INTEL")]
pub struct EglYuvPlaneIntel;

unsafe impl info::Key<Family> for EglYuvPlaneIntel {
    type Reply = reply::Scalar<i32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4107
    }
}
