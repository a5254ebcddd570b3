// Written by `cargo xtask regenerate`. Do not edit.

mod storage {
    #[derive(Clone, Copy)]
    #[repr(C, align(2))]
    pub struct Align2<T>(T);

    #[derive(Clone, Copy)]
    #[repr(C, align(4))]
    pub struct Align4<T>(T);

    #[derive(Clone, Copy)]
    #[repr(C, align(8))]
    pub struct Align8<T>(T);

    #[derive(Clone, Copy)]
    #[repr(C, align(16))]
    pub struct Align16<T>(T);

    #[derive(Clone, Copy)]
    #[repr(C, align(32))]
    pub struct Align32<T>(T);

    #[derive(Clone, Copy)]
    #[repr(C, align(64))]
    pub struct Align64<T>(T);

    #[derive(Clone, Copy)]
    #[repr(C, align(128))]
    pub struct Align128<T>(T);
}

/// `char16` in OpenCL C, 16 bytes.
#[doc(alias = "cl_char16")]
pub type Char16 = super::Vector<i8, 16>;

unsafe impl super::Lane<16> for i8 {
    type Storage = storage::Align16<[i8; 16]>;
}

/// `char2` in OpenCL C, 2 bytes.
#[doc(alias = "cl_char2")]
pub type Char2 = super::Vector<i8, 2>;

unsafe impl super::Lane<2> for i8 {
    type Storage = storage::Align2<[i8; 2]>;
}

/// `char3` in OpenCL C, 4 bytes.
#[doc(alias = "cl_char3")]
pub type Char3 = super::Vector<i8, 3>;

unsafe impl super::Lane<3> for i8 {
    type Storage = storage::Align4<[i8; 4]>;
}

/// `char4` in OpenCL C, 4 bytes.
#[doc(alias = "cl_char4")]
pub type Char4 = super::Vector<i8, 4>;

unsafe impl super::Lane<4> for i8 {
    type Storage = storage::Align4<[i8; 4]>;
}

/// `char8` in OpenCL C, 8 bytes.
#[doc(alias = "cl_char8")]
pub type Char8 = super::Vector<i8, 8>;

unsafe impl super::Lane<8> for i8 {
    type Storage = storage::Align8<[i8; 8]>;
}

/// `double16` in OpenCL C, 128 bytes.
#[doc(alias = "cl_double16")]
pub type Double16 = super::Vector<f64, 16>;

unsafe impl super::Lane<16> for f64 {
    type Storage = storage::Align128<[f64; 16]>;
}

/// `double2` in OpenCL C, 16 bytes.
#[doc(alias = "cl_double2")]
pub type Double2 = super::Vector<f64, 2>;

unsafe impl super::Lane<2> for f64 {
    type Storage = storage::Align16<[f64; 2]>;
}

/// `double3` in OpenCL C, 32 bytes.
#[doc(alias = "cl_double3")]
pub type Double3 = super::Vector<f64, 3>;

unsafe impl super::Lane<3> for f64 {
    type Storage = storage::Align32<[f64; 4]>;
}

/// `double4` in OpenCL C, 32 bytes.
#[doc(alias = "cl_double4")]
pub type Double4 = super::Vector<f64, 4>;

unsafe impl super::Lane<4> for f64 {
    type Storage = storage::Align32<[f64; 4]>;
}

/// `double8` in OpenCL C, 64 bytes.
#[doc(alias = "cl_double8")]
pub type Double8 = super::Vector<f64, 8>;

unsafe impl super::Lane<8> for f64 {
    type Storage = storage::Align64<[f64; 8]>;
}

/// `float16` in OpenCL C, 64 bytes.
#[doc(alias = "cl_float16")]
pub type Float16 = super::Vector<f32, 16>;

unsafe impl super::Lane<16> for f32 {
    type Storage = storage::Align64<[f32; 16]>;
}

/// `float2` in OpenCL C, 8 bytes.
#[doc(alias = "cl_float2")]
pub type Float2 = super::Vector<f32, 2>;

unsafe impl super::Lane<2> for f32 {
    type Storage = storage::Align8<[f32; 2]>;
}

/// `float3` in OpenCL C, 16 bytes.
#[doc(alias = "cl_float3")]
pub type Float3 = super::Vector<f32, 3>;

unsafe impl super::Lane<3> for f32 {
    type Storage = storage::Align16<[f32; 4]>;
}

/// `float4` in OpenCL C, 16 bytes.
#[doc(alias = "cl_float4")]
pub type Float4 = super::Vector<f32, 4>;

unsafe impl super::Lane<4> for f32 {
    type Storage = storage::Align16<[f32; 4]>;
}

/// `float8` in OpenCL C, 32 bytes.
#[doc(alias = "cl_float8")]
pub type Float8 = super::Vector<f32, 8>;

unsafe impl super::Lane<8> for f32 {
    type Storage = storage::Align32<[f32; 8]>;
}

/// `half16` in OpenCL C, 32 bytes.
#[doc(alias = "cl_half16")]
pub type Half16 = super::Vector<super::Half, 16>;

unsafe impl super::Lane<16> for super::Half {
    type Storage = storage::Align32<[super::Half; 16]>;
}

/// `half2` in OpenCL C, 4 bytes.
#[doc(alias = "cl_half2")]
pub type Half2 = super::Vector<super::Half, 2>;

unsafe impl super::Lane<2> for super::Half {
    type Storage = storage::Align4<[super::Half; 2]>;
}

/// `half3` in OpenCL C, 8 bytes.
#[doc(alias = "cl_half3")]
pub type Half3 = super::Vector<super::Half, 3>;

unsafe impl super::Lane<3> for super::Half {
    type Storage = storage::Align8<[super::Half; 4]>;
}

/// `half4` in OpenCL C, 8 bytes.
#[doc(alias = "cl_half4")]
pub type Half4 = super::Vector<super::Half, 4>;

unsafe impl super::Lane<4> for super::Half {
    type Storage = storage::Align8<[super::Half; 4]>;
}

/// `half8` in OpenCL C, 16 bytes.
#[doc(alias = "cl_half8")]
pub type Half8 = super::Vector<super::Half, 8>;

unsafe impl super::Lane<8> for super::Half {
    type Storage = storage::Align16<[super::Half; 8]>;
}

/// `int16` in OpenCL C, 64 bytes.
#[doc(alias = "cl_int16")]
pub type Int16 = super::Vector<i32, 16>;

unsafe impl super::Lane<16> for i32 {
    type Storage = storage::Align64<[i32; 16]>;
}

/// `int2` in OpenCL C, 8 bytes.
#[doc(alias = "cl_int2")]
pub type Int2 = super::Vector<i32, 2>;

unsafe impl super::Lane<2> for i32 {
    type Storage = storage::Align8<[i32; 2]>;
}

/// `int3` in OpenCL C, 16 bytes.
#[doc(alias = "cl_int3")]
pub type Int3 = super::Vector<i32, 3>;

unsafe impl super::Lane<3> for i32 {
    type Storage = storage::Align16<[i32; 4]>;
}

/// `int4` in OpenCL C, 16 bytes.
#[doc(alias = "cl_int4")]
pub type Int4 = super::Vector<i32, 4>;

unsafe impl super::Lane<4> for i32 {
    type Storage = storage::Align16<[i32; 4]>;
}

/// `int8` in OpenCL C, 32 bytes.
#[doc(alias = "cl_int8")]
pub type Int8 = super::Vector<i32, 8>;

unsafe impl super::Lane<8> for i32 {
    type Storage = storage::Align32<[i32; 8]>;
}

/// `long16` in OpenCL C, 128 bytes.
#[doc(alias = "cl_long16")]
pub type Long16 = super::Vector<i64, 16>;

unsafe impl super::Lane<16> for i64 {
    type Storage = storage::Align128<[i64; 16]>;
}

/// `long2` in OpenCL C, 16 bytes.
#[doc(alias = "cl_long2")]
pub type Long2 = super::Vector<i64, 2>;

unsafe impl super::Lane<2> for i64 {
    type Storage = storage::Align16<[i64; 2]>;
}

/// `long3` in OpenCL C, 32 bytes.
#[doc(alias = "cl_long3")]
pub type Long3 = super::Vector<i64, 3>;

unsafe impl super::Lane<3> for i64 {
    type Storage = storage::Align32<[i64; 4]>;
}

/// `long4` in OpenCL C, 32 bytes.
#[doc(alias = "cl_long4")]
pub type Long4 = super::Vector<i64, 4>;

unsafe impl super::Lane<4> for i64 {
    type Storage = storage::Align32<[i64; 4]>;
}

/// `long8` in OpenCL C, 64 bytes.
#[doc(alias = "cl_long8")]
pub type Long8 = super::Vector<i64, 8>;

unsafe impl super::Lane<8> for i64 {
    type Storage = storage::Align64<[i64; 8]>;
}

/// `short16` in OpenCL C, 32 bytes.
#[doc(alias = "cl_short16")]
pub type Short16 = super::Vector<i16, 16>;

unsafe impl super::Lane<16> for i16 {
    type Storage = storage::Align32<[i16; 16]>;
}

/// `short2` in OpenCL C, 4 bytes.
#[doc(alias = "cl_short2")]
pub type Short2 = super::Vector<i16, 2>;

unsafe impl super::Lane<2> for i16 {
    type Storage = storage::Align4<[i16; 2]>;
}

/// `short3` in OpenCL C, 8 bytes.
#[doc(alias = "cl_short3")]
pub type Short3 = super::Vector<i16, 3>;

unsafe impl super::Lane<3> for i16 {
    type Storage = storage::Align8<[i16; 4]>;
}

/// `short4` in OpenCL C, 8 bytes.
#[doc(alias = "cl_short4")]
pub type Short4 = super::Vector<i16, 4>;

unsafe impl super::Lane<4> for i16 {
    type Storage = storage::Align8<[i16; 4]>;
}

/// `short8` in OpenCL C, 16 bytes.
#[doc(alias = "cl_short8")]
pub type Short8 = super::Vector<i16, 8>;

unsafe impl super::Lane<8> for i16 {
    type Storage = storage::Align16<[i16; 8]>;
}

/// `uchar16` in OpenCL C, 16 bytes.
#[doc(alias = "cl_uchar16")]
pub type Uchar16 = super::Vector<u8, 16>;

unsafe impl super::Lane<16> for u8 {
    type Storage = storage::Align16<[u8; 16]>;
}

/// `uchar2` in OpenCL C, 2 bytes.
#[doc(alias = "cl_uchar2")]
pub type Uchar2 = super::Vector<u8, 2>;

unsafe impl super::Lane<2> for u8 {
    type Storage = storage::Align2<[u8; 2]>;
}

/// `uchar3` in OpenCL C, 4 bytes.
#[doc(alias = "cl_uchar3")]
pub type Uchar3 = super::Vector<u8, 3>;

unsafe impl super::Lane<3> for u8 {
    type Storage = storage::Align4<[u8; 4]>;
}

/// `uchar4` in OpenCL C, 4 bytes.
#[doc(alias = "cl_uchar4")]
pub type Uchar4 = super::Vector<u8, 4>;

unsafe impl super::Lane<4> for u8 {
    type Storage = storage::Align4<[u8; 4]>;
}

/// `uchar8` in OpenCL C, 8 bytes.
#[doc(alias = "cl_uchar8")]
pub type Uchar8 = super::Vector<u8, 8>;

unsafe impl super::Lane<8> for u8 {
    type Storage = storage::Align8<[u8; 8]>;
}

/// `uint16` in OpenCL C, 64 bytes.
#[doc(alias = "cl_uint16")]
pub type Uint16 = super::Vector<u32, 16>;

unsafe impl super::Lane<16> for u32 {
    type Storage = storage::Align64<[u32; 16]>;
}

/// `uint2` in OpenCL C, 8 bytes.
#[doc(alias = "cl_uint2")]
pub type Uint2 = super::Vector<u32, 2>;

unsafe impl super::Lane<2> for u32 {
    type Storage = storage::Align8<[u32; 2]>;
}

/// `uint3` in OpenCL C, 16 bytes.
#[doc(alias = "cl_uint3")]
pub type Uint3 = super::Vector<u32, 3>;

unsafe impl super::Lane<3> for u32 {
    type Storage = storage::Align16<[u32; 4]>;
}

/// `uint4` in OpenCL C, 16 bytes.
#[doc(alias = "cl_uint4")]
pub type Uint4 = super::Vector<u32, 4>;

unsafe impl super::Lane<4> for u32 {
    type Storage = storage::Align16<[u32; 4]>;
}

/// `uint8` in OpenCL C, 32 bytes.
#[doc(alias = "cl_uint8")]
pub type Uint8 = super::Vector<u32, 8>;

unsafe impl super::Lane<8> for u32 {
    type Storage = storage::Align32<[u32; 8]>;
}

/// `ulong16` in OpenCL C, 128 bytes.
#[doc(alias = "cl_ulong16")]
pub type Ulong16 = super::Vector<u64, 16>;

unsafe impl super::Lane<16> for u64 {
    type Storage = storage::Align128<[u64; 16]>;
}

/// `ulong2` in OpenCL C, 16 bytes.
#[doc(alias = "cl_ulong2")]
pub type Ulong2 = super::Vector<u64, 2>;

unsafe impl super::Lane<2> for u64 {
    type Storage = storage::Align16<[u64; 2]>;
}

/// `ulong3` in OpenCL C, 32 bytes.
#[doc(alias = "cl_ulong3")]
pub type Ulong3 = super::Vector<u64, 3>;

unsafe impl super::Lane<3> for u64 {
    type Storage = storage::Align32<[u64; 4]>;
}

/// `ulong4` in OpenCL C, 32 bytes.
#[doc(alias = "cl_ulong4")]
pub type Ulong4 = super::Vector<u64, 4>;

unsafe impl super::Lane<4> for u64 {
    type Storage = storage::Align32<[u64; 4]>;
}

/// `ulong8` in OpenCL C, 64 bytes.
#[doc(alias = "cl_ulong8")]
pub type Ulong8 = super::Vector<u64, 8>;

unsafe impl super::Lane<8> for u64 {
    type Storage = storage::Align64<[u64; 8]>;
}

/// `ushort16` in OpenCL C, 32 bytes.
#[doc(alias = "cl_ushort16")]
pub type Ushort16 = super::Vector<u16, 16>;

unsafe impl super::Lane<16> for u16 {
    type Storage = storage::Align32<[u16; 16]>;
}

/// `ushort2` in OpenCL C, 4 bytes.
#[doc(alias = "cl_ushort2")]
pub type Ushort2 = super::Vector<u16, 2>;

unsafe impl super::Lane<2> for u16 {
    type Storage = storage::Align4<[u16; 2]>;
}

/// `ushort3` in OpenCL C, 8 bytes.
#[doc(alias = "cl_ushort3")]
pub type Ushort3 = super::Vector<u16, 3>;

unsafe impl super::Lane<3> for u16 {
    type Storage = storage::Align8<[u16; 4]>;
}

/// `ushort4` in OpenCL C, 8 bytes.
#[doc(alias = "cl_ushort4")]
pub type Ushort4 = super::Vector<u16, 4>;

unsafe impl super::Lane<4> for u16 {
    type Storage = storage::Align8<[u16; 4]>;
}

/// `ushort8` in OpenCL C, 16 bytes.
#[doc(alias = "cl_ushort8")]
pub type Ushort8 = super::Vector<u16, 8>;

unsafe impl super::Lane<8> for u16 {
    type Storage = storage::Align16<[u16; 8]>;
}
pub(super) const C_NAMES: &[super::CName] = &[
    (std::any::TypeId::of::<Char16>, "char16"),
    (std::any::TypeId::of::<Char2>, "char2"),
    (std::any::TypeId::of::<Char3>, "char3"),
    (std::any::TypeId::of::<Char4>, "char4"),
    (std::any::TypeId::of::<Char8>, "char8"),
    (std::any::TypeId::of::<Double16>, "double16"),
    (std::any::TypeId::of::<Double2>, "double2"),
    (std::any::TypeId::of::<Double3>, "double3"),
    (std::any::TypeId::of::<Double4>, "double4"),
    (std::any::TypeId::of::<Double8>, "double8"),
    (std::any::TypeId::of::<Float16>, "float16"),
    (std::any::TypeId::of::<Float2>, "float2"),
    (std::any::TypeId::of::<Float3>, "float3"),
    (std::any::TypeId::of::<Float4>, "float4"),
    (std::any::TypeId::of::<Float8>, "float8"),
    (std::any::TypeId::of::<Half16>, "half16"),
    (std::any::TypeId::of::<Half2>, "half2"),
    (std::any::TypeId::of::<Half3>, "half3"),
    (std::any::TypeId::of::<Half4>, "half4"),
    (std::any::TypeId::of::<Half8>, "half8"),
    (std::any::TypeId::of::<Int16>, "int16"),
    (std::any::TypeId::of::<Int2>, "int2"),
    (std::any::TypeId::of::<Int3>, "int3"),
    (std::any::TypeId::of::<Int4>, "int4"),
    (std::any::TypeId::of::<Int8>, "int8"),
    (std::any::TypeId::of::<Long16>, "long16"),
    (std::any::TypeId::of::<Long2>, "long2"),
    (std::any::TypeId::of::<Long3>, "long3"),
    (std::any::TypeId::of::<Long4>, "long4"),
    (std::any::TypeId::of::<Long8>, "long8"),
    (std::any::TypeId::of::<Short16>, "short16"),
    (std::any::TypeId::of::<Short2>, "short2"),
    (std::any::TypeId::of::<Short3>, "short3"),
    (std::any::TypeId::of::<Short4>, "short4"),
    (std::any::TypeId::of::<Short8>, "short8"),
    (std::any::TypeId::of::<Uchar16>, "uchar16"),
    (std::any::TypeId::of::<Uchar2>, "uchar2"),
    (std::any::TypeId::of::<Uchar3>, "uchar3"),
    (std::any::TypeId::of::<Uchar4>, "uchar4"),
    (std::any::TypeId::of::<Uchar8>, "uchar8"),
    (std::any::TypeId::of::<Uint16>, "uint16"),
    (std::any::TypeId::of::<Uint2>, "uint2"),
    (std::any::TypeId::of::<Uint3>, "uint3"),
    (std::any::TypeId::of::<Uint4>, "uint4"),
    (std::any::TypeId::of::<Uint8>, "uint8"),
    (std::any::TypeId::of::<Ulong16>, "ulong16"),
    (std::any::TypeId::of::<Ulong2>, "ulong2"),
    (std::any::TypeId::of::<Ulong3>, "ulong3"),
    (std::any::TypeId::of::<Ulong4>, "ulong4"),
    (std::any::TypeId::of::<Ulong8>, "ulong8"),
    (std::any::TypeId::of::<Ushort16>, "ushort16"),
    (std::any::TypeId::of::<Ushort2>, "ushort2"),
    (std::any::TypeId::of::<Ushort3>, "ushort3"),
    (std::any::TypeId::of::<Ushort4>, "ushort4"),
    (std::any::TypeId::of::<Ushort8>, "ushort8"),
];
