// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetLayerInfo`, from `cl_loader_layers`.
//!
//! <https://registry.khronos.org/OpenCL/>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetLayerInfo`.
#[doc(alias = "clGetLayerInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = ();
    type Table = crate::ext::LoaderLayers;
    type Value = Value;
    const COMMAND: &str = "clGetLayerInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        (): Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_layer_info(
                    crate::LayerInfo(call.key as _),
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
                0x4240 => {
                    <reply::Scalar<crate::LayerApiVersion>>::read(query)
                        .map(Value::LayerApiVersion)
                }
                0x4241 => <reply::Text>::read(query).map(Value::Text),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::LayerInfo {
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
    /// The result for a key such as `CL_LAYER_API_VERSION`.
    LayerApiVersion(crate::LayerApiVersion),
    /// The result for a key such as `CL_LAYER_NAME`.
    Text(String),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Bytes(value) => value.to_plain(),
            Self::LayerApiVersion(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::LayerInfo>] = &[
    support::key_info(
        crate::LayerInfo(0x4240),
        "CL_LAYER_API_VERSION",
        BY_cl_loader_layers,
    ),
    support::key_info(crate::LayerInfo(0x4241), "CL_LAYER_NAME", BY_cl_loader_layers),
];
const BY_cl_loader_layers: &[Provider] = &[Provider::Extension("cl_loader_layers")];

/// `CL_LAYER_API_VERSION`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_layer_api_version`.
#[doc(alias = "CL_LAYER_API_VERSION")]
pub struct ApiVersion;

unsafe impl info::Key<Family> for ApiVersion {
    type Reply = reply::Scalar<crate::LayerApiVersion>;

    #[inline]
    fn key(&self) -> u32 {
        0x4240
    }
}

/// `CL_LAYER_NAME`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_LAYER_NAME")]
pub struct Name;

unsafe impl info::Key<Family> for Name {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x4241
    }
}
