// Written by `cargo xtask regenerate`. Do not edit.

//! The structs that queries return, with their fields decoded.

#![allow(non_snake_case, unused_imports)]

use crate::info::{Element, Plain, ToPlain};

/// `cl_device_integer_dot_product_acceleration_properties`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_integer_dot_product_acceleration_properties>
#[doc(alias = "cl_device_integer_dot_product_acceleration_properties")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DeviceIntegerDotProductAccelerationProperties {
    /// `cl_bool signed_accelerated`
    pub signed_accelerated: bool,
    /// `cl_bool unsigned_accelerated`
    pub unsigned_accelerated: bool,
    /// `cl_bool mixed_signedness_accelerated`
    pub mixed_signedness_accelerated: bool,
    /// `cl_bool accumulating_saturating_signed_accelerated`
    pub accumulating_saturating_signed_accelerated: bool,
    /// `cl_bool accumulating_saturating_unsigned_accelerated`
    pub accumulating_saturating_unsigned_accelerated: bool,
    /// `cl_bool accumulating_saturating_mixed_signedness_accelerated`
    pub accumulating_saturating_mixed_signedness_accelerated: bool,
}

unsafe impl Element for DeviceIntegerDotProductAccelerationProperties {
    type Raw = crate::raw::cl_device_integer_dot_product_acceleration_properties;

    #[inline]
    fn decode(raw: Self::Raw) -> Self {
        Self {
            signed_accelerated: Element::decode(raw.signed_accelerated),
            unsigned_accelerated: Element::decode(raw.unsigned_accelerated),
            mixed_signedness_accelerated: Element::decode(
                raw.mixed_signedness_accelerated,
            ),
            accumulating_saturating_signed_accelerated: Element::decode(
                raw.accumulating_saturating_signed_accelerated,
            ),
            accumulating_saturating_unsigned_accelerated: Element::decode(
                raw.accumulating_saturating_unsigned_accelerated,
            ),
            accumulating_saturating_mixed_signedness_accelerated: Element::decode(
                raw.accumulating_saturating_mixed_signedness_accelerated,
            ),
        }
    }
}

impl ToPlain for DeviceIntegerDotProductAccelerationProperties {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Record(
            Vec::from([
                ("signed_accelerated", self.signed_accelerated.to_plain()),
                ("unsigned_accelerated", self.unsigned_accelerated.to_plain()),
                (
                    "mixed_signedness_accelerated",
                    self.mixed_signedness_accelerated.to_plain(),
                ),
                (
                    "accumulating_saturating_signed_accelerated",
                    self.accumulating_saturating_signed_accelerated.to_plain(),
                ),
                (
                    "accumulating_saturating_unsigned_accelerated",
                    self.accumulating_saturating_unsigned_accelerated.to_plain(),
                ),
                (
                    "accumulating_saturating_mixed_signedness_accelerated",
                    self.accumulating_saturating_mixed_signedness_accelerated.to_plain(),
                ),
            ]),
        )
    }
}

/// `cl_device_integer_dot_product_acceleration_properties_khr`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_integer_dot_product_acceleration_properties_khr>
#[doc(alias = "cl_device_integer_dot_product_acceleration_properties_khr")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DeviceIntegerDotProductAccelerationPropertiesKhr {
    /// `cl_bool signed_accelerated`
    pub signed_accelerated: bool,
    /// `cl_bool unsigned_accelerated`
    pub unsigned_accelerated: bool,
    /// `cl_bool mixed_signedness_accelerated`
    pub mixed_signedness_accelerated: bool,
    /// `cl_bool accumulating_saturating_signed_accelerated`
    pub accumulating_saturating_signed_accelerated: bool,
    /// `cl_bool accumulating_saturating_unsigned_accelerated`
    pub accumulating_saturating_unsigned_accelerated: bool,
    /// `cl_bool accumulating_saturating_mixed_signedness_accelerated`
    pub accumulating_saturating_mixed_signedness_accelerated: bool,
}

unsafe impl Element for DeviceIntegerDotProductAccelerationPropertiesKhr {
    type Raw = crate::raw::cl_device_integer_dot_product_acceleration_properties_khr;

    #[inline]
    fn decode(raw: Self::Raw) -> Self {
        Self {
            signed_accelerated: Element::decode(raw.signed_accelerated),
            unsigned_accelerated: Element::decode(raw.unsigned_accelerated),
            mixed_signedness_accelerated: Element::decode(
                raw.mixed_signedness_accelerated,
            ),
            accumulating_saturating_signed_accelerated: Element::decode(
                raw.accumulating_saturating_signed_accelerated,
            ),
            accumulating_saturating_unsigned_accelerated: Element::decode(
                raw.accumulating_saturating_unsigned_accelerated,
            ),
            accumulating_saturating_mixed_signedness_accelerated: Element::decode(
                raw.accumulating_saturating_mixed_signedness_accelerated,
            ),
        }
    }
}

impl ToPlain for DeviceIntegerDotProductAccelerationPropertiesKhr {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Record(
            Vec::from([
                ("signed_accelerated", self.signed_accelerated.to_plain()),
                ("unsigned_accelerated", self.unsigned_accelerated.to_plain()),
                (
                    "mixed_signedness_accelerated",
                    self.mixed_signedness_accelerated.to_plain(),
                ),
                (
                    "accumulating_saturating_signed_accelerated",
                    self.accumulating_saturating_signed_accelerated.to_plain(),
                ),
                (
                    "accumulating_saturating_unsigned_accelerated",
                    self.accumulating_saturating_unsigned_accelerated.to_plain(),
                ),
                (
                    "accumulating_saturating_mixed_signedness_accelerated",
                    self.accumulating_saturating_mixed_signedness_accelerated.to_plain(),
                ),
            ]),
        )
    }
}

/// `cl_device_pci_bus_info_khr`, from `cl_khr_pci_bus_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_pci_bus_info_khr>
#[doc(alias = "cl_device_pci_bus_info_khr")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DevicePciBusInfoKhr {
    /// `cl_uint pci_domain`
    pub pci_domain: u32,
    /// `cl_uint pci_bus`
    pub pci_bus: u32,
    /// `cl_uint pci_device`
    pub pci_device: u32,
    /// `cl_uint pci_function`
    pub pci_function: u32,
}

unsafe impl Element for DevicePciBusInfoKhr {
    type Raw = crate::raw::cl_device_pci_bus_info_khr;

    #[inline]
    fn decode(raw: Self::Raw) -> Self {
        Self {
            pci_domain: Element::decode(raw.pci_domain),
            pci_bus: Element::decode(raw.pci_bus),
            pci_device: Element::decode(raw.pci_device),
            pci_function: Element::decode(raw.pci_function),
        }
    }
}

impl ToPlain for DevicePciBusInfoKhr {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Record(
            Vec::from([
                ("pci_domain", self.pci_domain.to_plain()),
                ("pci_bus", self.pci_bus.to_plain()),
                ("pci_device", self.pci_device.to_plain()),
                ("pci_function", self.pci_function.to_plain()),
            ]),
        )
    }
}

/// `cl_dx9_surface_info_khr`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_dx9_surface_info_khr>
#[doc(alias = "cl_dx9_surface_info_khr")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Dx9SurfaceInfoKhr {
    /// `IDirect3DSurface9* resource`
    pub resource: crate::info::Address,
    /// `HANDLE shared_handle`
    pub shared_handle: crate::info::Address,
}

unsafe impl Element for Dx9SurfaceInfoKhr {
    type Raw = crate::raw::cl_dx9_surface_info_khr;

    #[inline]
    fn decode(raw: Self::Raw) -> Self {
        Self {
            resource: crate::info::Address(raw.resource.expose_provenance()),
            shared_handle: crate::info::Address(raw.shared_handle.expose_provenance()),
        }
    }
}

impl ToPlain for Dx9SurfaceInfoKhr {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Record(
            Vec::from([
                ("resource", self.resource.to_plain()),
                ("shared_handle", self.shared_handle.to_plain()),
            ]),
        )
    }
}

/// `cl_image_format`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_format>
#[doc(alias = "cl_image_format")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ImageFormat {
    /// `cl_channel_order image_channel_order`
    pub image_channel_order: crate::ChannelOrder,
    /// `cl_channel_type image_channel_data_type`
    pub image_channel_data_type: crate::ChannelType,
}

unsafe impl Element for ImageFormat {
    type Raw = crate::raw::cl_image_format;

    #[inline]
    fn decode(raw: Self::Raw) -> Self {
        Self {
            image_channel_order: crate::ChannelOrder(raw.image_channel_order),
            image_channel_data_type: crate::ChannelType(raw.image_channel_data_type),
        }
    }
}

impl ToPlain for ImageFormat {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Record(
            Vec::from([
                ("image_channel_order", self.image_channel_order.to_plain()),
                ("image_channel_data_type", self.image_channel_data_type.to_plain()),
            ]),
        )
    }
}

/// `cl_kernel_allocation_info_intel`, from `cl_intel_kernel_allocations_info`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_kernel_allocation_info_intel")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct KernelAllocationInfoIntel {
    /// `void* base`
    pub base: crate::info::Address,
    /// `size_t size`
    pub size: usize,
    /// `cl_unified_shared_memory_type_intel type`
    pub type_: crate::UnifiedSharedMemoryTypeIntel,
    /// `cl_int arg_index`
    pub arg_index: i32,
}

unsafe impl Element for KernelAllocationInfoIntel {
    type Raw = crate::raw::cl_kernel_allocation_info_intel;

    #[inline]
    fn decode(raw: Self::Raw) -> Self {
        Self {
            base: crate::info::Address(raw.base.expose_provenance()),
            size: Element::decode(raw.size),
            type_: crate::UnifiedSharedMemoryTypeIntel(raw.type_),
            arg_index: Element::decode(raw.arg_index),
        }
    }
}

impl ToPlain for KernelAllocationInfoIntel {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Record(
            Vec::from([
                ("base", self.base.to_plain()),
                ("size", self.size.to_plain()),
                ("type", self.type_.to_plain()),
                ("arg_index", self.arg_index.to_plain()),
            ]),
        )
    }
}

/// `cl_name_version`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_name_version>
#[doc(alias = "cl_name_version")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NameVersion {
    /// `cl_version version`
    pub version: crate::Version,
    /// `char[64] name`
    pub name: String,
}

unsafe impl Element for NameVersion {
    type Raw = crate::raw::cl_name_version;

    #[inline]
    fn decode(raw: Self::Raw) -> Self {
        Self {
            version: crate::Version(raw.version),
            name: crate::support::text(bytemuck::cast_slice(&raw.name)),
        }
    }
}

impl ToPlain for NameVersion {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Record(
            Vec::from([
                ("version", self.version.to_plain()),
                ("name", self.name.to_plain()),
            ]),
        )
    }
}

/// `cl_name_version_khr`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_name_version_khr>
#[doc(alias = "cl_name_version_khr")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NameVersionKhr {
    /// `cl_version_khr version`
    pub version: crate::Version,
    /// `char[64] name`
    pub name: String,
}

unsafe impl Element for NameVersionKhr {
    type Raw = crate::raw::cl_name_version_khr;

    #[inline]
    fn decode(raw: Self::Raw) -> Self {
        Self {
            version: crate::Version(raw.version),
            name: crate::support::text(bytemuck::cast_slice(&raw.name)),
        }
    }
}

impl ToPlain for NameVersionKhr {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Record(
            Vec::from([
                ("version", self.version.to_plain()),
                ("name", self.name.to_plain()),
            ]),
        )
    }
}

/// `cl_queue_family_properties_intel`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_queue_family_properties_intel")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct QueueFamilyPropertiesIntel {
    /// `cl_command_queue_properties properties`
    pub properties: crate::CommandQueueProperties,
    /// `cl_command_queue_capabilities_intel capabilities`
    pub capabilities: crate::CommandQueueCapabilitiesIntel,
    /// `cl_uint count`
    pub count: u32,
    /// `char[64] name`
    pub name: String,
}

unsafe impl Element for QueueFamilyPropertiesIntel {
    type Raw = crate::raw::cl_queue_family_properties_intel;

    #[inline]
    fn decode(raw: Self::Raw) -> Self {
        Self {
            properties: crate::CommandQueueProperties(raw.properties),
            capabilities: crate::CommandQueueCapabilitiesIntel(raw.capabilities),
            count: Element::decode(raw.count),
            name: crate::support::text(bytemuck::cast_slice(&raw.name)),
        }
    }
}

impl ToPlain for QueueFamilyPropertiesIntel {
    #[inline]
    fn to_plain(&self) -> Plain {
        Plain::Record(
            Vec::from([
                ("properties", self.properties.to_plain()),
                ("capabilities", self.capabilities.to_plain()),
                ("count", self.count.to_plain()),
                ("name", self.name.to_plain()),
            ]),
        )
    }
}
