// Written by `cargo xtask regenerate`. Do not edit.

#![allow(non_upper_case_globals, unused_imports)]

use crate::{Named, raw};

/// `cl_command_buffer_flags_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_flags_khr>
#[doc(alias = "cl_command_buffer_flags_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct CommandBufferFlagsKhr(pub raw::cl_command_buffer_flags_khr);

#[cfg(feature = "experimental")]
impl CommandBufferFlagsKhr {
    /// `CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR")]
    #[cfg(feature = "experimental")]
    pub const SIMULTANEOUS_USE: Self = Self(1);

    /// `CL_COMMAND_BUFFER_MUTABLE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_MUTABLE_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_MUTABLE_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE: Self = Self(2);

    /// `CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_SIDE_SYNC: Self = Self(4);
}

#[cfg(feature = "experimental")]
impl Named for CommandBufferFlagsKhr {
    type Int = raw::cl_command_buffer_flags_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "SIMULTANEOUS_USE", "CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR"),
        (2, "MUTABLE", "CL_COMMAND_BUFFER_MUTABLE_KHR"),
        (4, "DEVICE_SIDE_SYNC", "CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_flags!(CommandBufferFlagsKhr, raw::cl_command_buffer_flags_khr);

#[cfg(feature = "experimental")]
impl bitflags::Flags for CommandBufferFlagsKhr {
    type Bits = raw::cl_command_buffer_flags_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("SIMULTANEOUS_USE", Self(1)),
        bitflags::Flag::new("MUTABLE", Self(2)),
        bitflags::Flag::new("DEVICE_SIDE_SYNC", Self(4)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_command_buffer_flags_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_command_buffer_flags_khr) -> Self {
        Self(bits)
    }
}

/// `cl_command_queue_capabilities_intel`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_command_queue_capabilities_intel")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct CommandQueueCapabilitiesIntel(pub raw::cl_command_queue_capabilities_intel);

impl CommandQueueCapabilitiesIntel {
    /// `CL_QUEUE_DEFAULT_CAPABILITIES_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_DEFAULT_CAPABILITIES_INTEL")]
    pub const DEFAULT_CAPABILITIES: Self = Self(0);

    /// `CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL")]
    pub const CREATE_SINGLE_QUEUE_EVENTS: Self = Self(1);

    /// `CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL")]
    pub const CREATE_CROSS_QUEUE_EVENTS: Self = Self(2);

    /// `CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL")]
    pub const SINGLE_QUEUE_EVENT_WAIT_LIST: Self = Self(4);

    /// `CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL")]
    pub const CROSS_QUEUE_EVENT_WAIT_LIST: Self = Self(8);

    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL")]
    pub const TRANSFER_BUFFER: Self = Self(0x100);

    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL")]
    pub const TRANSFER_BUFFER_RECT: Self = Self(0x200);

    /// `CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL")]
    pub const MAP_BUFFER: Self = Self(0x400);

    /// `CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL")]
    pub const FILL_BUFFER: Self = Self(0x800);

    /// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL")]
    pub const TRANSFER_IMAGE: Self = Self(0x1000);

    /// `CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL")]
    pub const MAP_IMAGE: Self = Self(0x2000);

    /// `CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL")]
    pub const FILL_IMAGE: Self = Self(0x4000);

    /// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL")]
    pub const TRANSFER_BUFFER_IMAGE: Self = Self(0x8000);

    /// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL")]
    pub const TRANSFER_IMAGE_BUFFER: Self = Self(0x10000);

    /// `CL_QUEUE_CAPABILITY_MARKER_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_MARKER_INTEL")]
    pub const MARKER: Self = Self(0x1000000);

    /// `CL_QUEUE_CAPABILITY_BARRIER_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_BARRIER_INTEL")]
    pub const BARRIER: Self = Self(0x2000000);

    /// `CL_QUEUE_CAPABILITY_KERNEL_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_CAPABILITY_KERNEL_INTEL")]
    pub const KERNEL: Self = Self(0x4000000);
}

impl Named for CommandQueueCapabilitiesIntel {
    type Int = raw::cl_command_queue_capabilities_intel;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "DEFAULT_CAPABILITIES", "CL_QUEUE_DEFAULT_CAPABILITIES_INTEL"),
        (
            1,
            "CREATE_SINGLE_QUEUE_EVENTS",
            "CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL",
        ),
        (
            2,
            "CREATE_CROSS_QUEUE_EVENTS",
            "CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL",
        ),
        (
            4,
            "SINGLE_QUEUE_EVENT_WAIT_LIST",
            "CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL",
        ),
        (
            8,
            "CROSS_QUEUE_EVENT_WAIT_LIST",
            "CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL",
        ),
        (0x100, "TRANSFER_BUFFER", "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL"),
        (
            0x200,
            "TRANSFER_BUFFER_RECT",
            "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL",
        ),
        (0x400, "MAP_BUFFER", "CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL"),
        (0x800, "FILL_BUFFER", "CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL"),
        (0x1000, "TRANSFER_IMAGE", "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL"),
        (0x2000, "MAP_IMAGE", "CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL"),
        (0x4000, "FILL_IMAGE", "CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL"),
        (
            0x8000,
            "TRANSFER_BUFFER_IMAGE",
            "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL",
        ),
        (
            0x10000,
            "TRANSFER_IMAGE_BUFFER",
            "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL",
        ),
        (0x1000000, "MARKER", "CL_QUEUE_CAPABILITY_MARKER_INTEL"),
        (0x2000000, "BARRIER", "CL_QUEUE_CAPABILITY_BARRIER_INTEL"),
        (0x4000000, "KERNEL", "CL_QUEUE_CAPABILITY_KERNEL_INTEL"),
    ];
}
clasp_flags!(CommandQueueCapabilitiesIntel, raw::cl_command_queue_capabilities_intel);

impl bitflags::Flags for CommandQueueCapabilitiesIntel {
    type Bits = raw::cl_command_queue_capabilities_intel;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("DEFAULT_CAPABILITIES", Self(0)),
        bitflags::Flag::new("CREATE_SINGLE_QUEUE_EVENTS", Self(1)),
        bitflags::Flag::new("CREATE_CROSS_QUEUE_EVENTS", Self(2)),
        bitflags::Flag::new("SINGLE_QUEUE_EVENT_WAIT_LIST", Self(4)),
        bitflags::Flag::new("CROSS_QUEUE_EVENT_WAIT_LIST", Self(8)),
        bitflags::Flag::new("TRANSFER_BUFFER", Self(0x100)),
        bitflags::Flag::new("TRANSFER_BUFFER_RECT", Self(0x200)),
        bitflags::Flag::new("MAP_BUFFER", Self(0x400)),
        bitflags::Flag::new("FILL_BUFFER", Self(0x800)),
        bitflags::Flag::new("TRANSFER_IMAGE", Self(0x1000)),
        bitflags::Flag::new("MAP_IMAGE", Self(0x2000)),
        bitflags::Flag::new("FILL_IMAGE", Self(0x4000)),
        bitflags::Flag::new("TRANSFER_BUFFER_IMAGE", Self(0x8000)),
        bitflags::Flag::new("TRANSFER_IMAGE_BUFFER", Self(0x10000)),
        bitflags::Flag::new("MARKER", Self(0x1000000)),
        bitflags::Flag::new("BARRIER", Self(0x2000000)),
        bitflags::Flag::new("KERNEL", Self(0x4000000)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_command_queue_capabilities_intel {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_command_queue_capabilities_intel) -> Self {
        Self(bits)
    }
}

/// `cl_command_queue_properties`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_queue_properties>
#[doc(alias = "cl_command_queue_properties")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct CommandQueueProperties(pub raw::cl_command_queue_properties);

impl CommandQueueProperties {
    /// `CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE>
    #[doc(alias = "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE")]
    pub const OUT_OF_ORDER_EXEC_MODE_ENABLE: Self = Self(1);

    /// `CL_QUEUE_PROFILING_ENABLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROFILING_ENABLE>
    #[doc(alias = "CL_QUEUE_PROFILING_ENABLE")]
    pub const PROFILING_ENABLE: Self = Self(2);

    /// `CL_QUEUE_ON_DEVICE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_ON_DEVICE>
    #[doc(alias = "CL_QUEUE_ON_DEVICE")]
    pub const ON_DEVICE: Self = Self(4);

    /// `CL_QUEUE_ON_DEVICE_DEFAULT`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_ON_DEVICE_DEFAULT>
    #[doc(alias = "CL_QUEUE_ON_DEVICE_DEFAULT")]
    pub const ON_DEVICE_DEFAULT: Self = Self(8);

    /// `CL_QUEUE_NO_SYNC_OPERATIONS_INTEL`, from `cl_intel_queue_no_sync_operations`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_NO_SYNC_OPERATIONS_INTEL")]
    pub const NO_SYNC_OPERATIONS_INTEL: Self = Self(0x20000000);

    /// `CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL`, from `cl_intel_exec_by_local_thread`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL")]
    pub const THREAD_LOCAL_EXEC_ENABLE_INTEL: Self = Self(0x80000000);
}

impl Named for CommandQueueProperties {
    type Int = raw::cl_command_queue_properties;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "OUT_OF_ORDER_EXEC_MODE_ENABLE", "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE"),
        (2, "PROFILING_ENABLE", "CL_QUEUE_PROFILING_ENABLE"),
        (4, "ON_DEVICE", "CL_QUEUE_ON_DEVICE"),
        (8, "ON_DEVICE_DEFAULT", "CL_QUEUE_ON_DEVICE_DEFAULT"),
        (0x20000000, "NO_SYNC_OPERATIONS_INTEL", "CL_QUEUE_NO_SYNC_OPERATIONS_INTEL"),
        (
            0x80000000,
            "THREAD_LOCAL_EXEC_ENABLE_INTEL",
            "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL",
        ),
    ];
}
clasp_flags!(CommandQueueProperties, raw::cl_command_queue_properties);

impl bitflags::Flags for CommandQueueProperties {
    type Bits = raw::cl_command_queue_properties;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("OUT_OF_ORDER_EXEC_MODE_ENABLE", Self(1)),
        bitflags::Flag::new("PROFILING_ENABLE", Self(2)),
        bitflags::Flag::new("ON_DEVICE", Self(4)),
        bitflags::Flag::new("ON_DEVICE_DEFAULT", Self(8)),
        bitflags::Flag::new("NO_SYNC_OPERATIONS_INTEL", Self(0x20000000)),
        bitflags::Flag::new("THREAD_LOCAL_EXEC_ENABLE_INTEL", Self(0x80000000)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_command_queue_properties {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_command_queue_properties) -> Self {
        Self(bits)
    }
}

/// `cl_context_memory_initialize_khr`, from `cl_khr_initialize_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context_memory_initialize_khr>
#[doc(alias = "cl_context_memory_initialize_khr")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct ContextMemoryInitializeKhr(pub raw::cl_context_memory_initialize_khr);

impl ContextMemoryInitializeKhr {
    /// `CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR`, from `cl_khr_initialize_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR>
    #[doc(alias = "CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR")]
    pub const LOCAL: Self = Self(1);

    /// `CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR`, from `cl_khr_initialize_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR>
    #[doc(alias = "CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR")]
    pub const PRIVATE: Self = Self(2);
}

impl Named for ContextMemoryInitializeKhr {
    type Int = raw::cl_context_memory_initialize_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "LOCAL", "CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR"),
        (2, "PRIVATE", "CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR"),
    ];
}
clasp_flags!(ContextMemoryInitializeKhr, raw::cl_context_memory_initialize_khr);

impl bitflags::Flags for ContextMemoryInitializeKhr {
    type Bits = raw::cl_context_memory_initialize_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("LOCAL", Self(1)),
        bitflags::Flag::new("PRIVATE", Self(2)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_context_memory_initialize_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_context_memory_initialize_khr) -> Self {
        Self(bits)
    }
}

/// `cl_context_safety_properties_img`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_context_safety_properties_img")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct ContextSafetyPropertiesImg(pub raw::cl_context_safety_properties_img);

impl ContextSafetyPropertiesImg {
    /// `CL_CONTEXT_WORKGROUP_PROTECTION_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_WORKGROUP_PROTECTION_IMG")]
    pub const WORKGROUP_PROTECTION: Self = Self(1);

    /// `CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG")]
    pub const ENHANCED_EVENT_EXECUTION_STATUS: Self = Self(2);
}

impl Named for ContextSafetyPropertiesImg {
    type Int = raw::cl_context_safety_properties_img;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "WORKGROUP_PROTECTION", "CL_CONTEXT_WORKGROUP_PROTECTION_IMG"),
        (
            2,
            "ENHANCED_EVENT_EXECUTION_STATUS",
            "CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG",
        ),
    ];
}
clasp_flags!(ContextSafetyPropertiesImg, raw::cl_context_safety_properties_img);

impl bitflags::Flags for ContextSafetyPropertiesImg {
    type Bits = raw::cl_context_safety_properties_img;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("WORKGROUP_PROTECTION", Self(1)),
        bitflags::Flag::new("ENHANCED_EVENT_EXECUTION_STATUS", Self(2)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_context_safety_properties_img {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_context_safety_properties_img) -> Self {
        Self(bits)
    }
}

/// `cl_device_affinity_domain`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_affinity_domain>
#[doc(alias = "cl_device_affinity_domain")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceAffinityDomain(pub raw::cl_device_affinity_domain);

impl DeviceAffinityDomain {
    /// `CL_DEVICE_AFFINITY_DOMAIN_NUMA`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_NUMA>
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_NUMA")]
    pub const NUMA: Self = Self(1);

    /// `CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE>
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE")]
    pub const L4_CACHE: Self = Self(2);

    /// `CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE>
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE")]
    pub const L3_CACHE: Self = Self(4);

    /// `CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE>
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE")]
    pub const L2_CACHE: Self = Self(8);

    /// `CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE>
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE")]
    pub const L1_CACHE: Self = Self(16);

    /// `CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE>
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE")]
    pub const NEXT_PARTITIONABLE: Self = Self(32);
}

impl Named for DeviceAffinityDomain {
    type Int = raw::cl_device_affinity_domain;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "NUMA", "CL_DEVICE_AFFINITY_DOMAIN_NUMA"),
        (2, "L4_CACHE", "CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE"),
        (4, "L3_CACHE", "CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE"),
        (8, "L2_CACHE", "CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE"),
        (16, "L1_CACHE", "CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE"),
        (32, "NEXT_PARTITIONABLE", "CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE"),
    ];
}
clasp_flags!(DeviceAffinityDomain, raw::cl_device_affinity_domain);

impl bitflags::Flags for DeviceAffinityDomain {
    type Bits = raw::cl_device_affinity_domain;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("NUMA", Self(1)),
        bitflags::Flag::new("L4_CACHE", Self(2)),
        bitflags::Flag::new("L3_CACHE", Self(4)),
        bitflags::Flag::new("L2_CACHE", Self(8)),
        bitflags::Flag::new("L1_CACHE", Self(16)),
        bitflags::Flag::new("NEXT_PARTITIONABLE", Self(32)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_affinity_domain {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_affinity_domain) -> Self {
        Self(bits)
    }
}

/// `cl_device_atomic_capabilities`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_atomic_capabilities>
#[doc(alias = "cl_device_atomic_capabilities")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceAtomicCapabilities(pub raw::cl_device_atomic_capabilities);

impl DeviceAtomicCapabilities {
    /// `CL_DEVICE_ATOMIC_ORDER_RELAXED`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_ORDER_RELAXED>
    #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_RELAXED")]
    pub const ORDER_RELAXED: Self = Self(1);

    /// `CL_DEVICE_ATOMIC_ORDER_ACQ_REL`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_ORDER_ACQ_REL>
    #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_ACQ_REL")]
    pub const ORDER_ACQ_REL: Self = Self(2);

    /// `CL_DEVICE_ATOMIC_ORDER_SEQ_CST`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_ORDER_SEQ_CST>
    #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_SEQ_CST")]
    pub const ORDER_SEQ_CST: Self = Self(4);

    /// `CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM>
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM")]
    pub const SCOPE_WORK_ITEM: Self = Self(8);

    /// `CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP>
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP")]
    pub const SCOPE_WORK_GROUP: Self = Self(16);

    /// `CL_DEVICE_ATOMIC_SCOPE_DEVICE`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_DEVICE>
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_DEVICE")]
    pub const SCOPE_DEVICE: Self = Self(32);

    /// `CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES>
    #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES")]
    pub const SCOPE_ALL_DEVICES: Self = Self(64);
}

impl Named for DeviceAtomicCapabilities {
    type Int = raw::cl_device_atomic_capabilities;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "ORDER_RELAXED", "CL_DEVICE_ATOMIC_ORDER_RELAXED"),
        (2, "ORDER_ACQ_REL", "CL_DEVICE_ATOMIC_ORDER_ACQ_REL"),
        (4, "ORDER_SEQ_CST", "CL_DEVICE_ATOMIC_ORDER_SEQ_CST"),
        (8, "SCOPE_WORK_ITEM", "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM"),
        (16, "SCOPE_WORK_GROUP", "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP"),
        (32, "SCOPE_DEVICE", "CL_DEVICE_ATOMIC_SCOPE_DEVICE"),
        (64, "SCOPE_ALL_DEVICES", "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES"),
    ];
}
clasp_flags!(DeviceAtomicCapabilities, raw::cl_device_atomic_capabilities);

impl bitflags::Flags for DeviceAtomicCapabilities {
    type Bits = raw::cl_device_atomic_capabilities;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("ORDER_RELAXED", Self(1)),
        bitflags::Flag::new("ORDER_ACQ_REL", Self(2)),
        bitflags::Flag::new("ORDER_SEQ_CST", Self(4)),
        bitflags::Flag::new("SCOPE_WORK_ITEM", Self(8)),
        bitflags::Flag::new("SCOPE_WORK_GROUP", Self(16)),
        bitflags::Flag::new("SCOPE_DEVICE", Self(32)),
        bitflags::Flag::new("SCOPE_ALL_DEVICES", Self(64)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_atomic_capabilities {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_atomic_capabilities) -> Self {
        Self(bits)
    }
}

/// `cl_device_command_buffer_capabilities_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_command_buffer_capabilities_khr>
#[doc(alias = "cl_device_command_buffer_capabilities_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceCommandBufferCapabilitiesKhr(
    pub raw::cl_device_command_buffer_capabilities_khr,
);

#[cfg(feature = "experimental")]
impl DeviceCommandBufferCapabilitiesKhr {
    /// `CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR")]
    #[cfg(feature = "experimental")]
    pub const KERNEL_PRINTF: Self = Self(1);

    /// `CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_SIDE_ENQUEUE: Self = Self(2);

    /// `CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR")]
    #[cfg(feature = "experimental")]
    pub const SIMULTANEOUS_USE: Self = Self(4);

    /// `CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR")]
    #[cfg(feature = "experimental")]
    pub const MULTIPLE_QUEUE: Self = Self(16);
}

#[cfg(feature = "experimental")]
impl Named for DeviceCommandBufferCapabilitiesKhr {
    type Int = raw::cl_device_command_buffer_capabilities_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "KERNEL_PRINTF", "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR"),
        (
            2,
            "DEVICE_SIDE_ENQUEUE",
            "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR",
        ),
        (4, "SIMULTANEOUS_USE", "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR"),
        (16, "MULTIPLE_QUEUE", "CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_flags!(
    DeviceCommandBufferCapabilitiesKhr, raw::cl_device_command_buffer_capabilities_khr
);

#[cfg(feature = "experimental")]
impl bitflags::Flags for DeviceCommandBufferCapabilitiesKhr {
    type Bits = raw::cl_device_command_buffer_capabilities_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("KERNEL_PRINTF", Self(1)),
        bitflags::Flag::new("DEVICE_SIDE_ENQUEUE", Self(2)),
        bitflags::Flag::new("SIMULTANEOUS_USE", Self(4)),
        bitflags::Flag::new("MULTIPLE_QUEUE", Self(16)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_command_buffer_capabilities_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_command_buffer_capabilities_khr) -> Self {
        Self(bits)
    }
}

/// `cl_device_controlled_termination_capabilities_arm`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_device_controlled_termination_capabilities_arm")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceControlledTerminationCapabilitiesArm(
    pub raw::cl_device_controlled_termination_capabilities_arm,
);

impl DeviceControlledTerminationCapabilitiesArm {
    /// `CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM`, from `cl_arm_controlled_kernel_termination`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM")]
    pub const SUCCESS: Self = Self(1);

    /// `CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM`, from `cl_arm_controlled_kernel_termination`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM")]
    pub const FAILURE: Self = Self(2);

    /// `CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM`, from `cl_arm_controlled_kernel_termination`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM")]
    pub const QUERY: Self = Self(4);
}

impl Named for DeviceControlledTerminationCapabilitiesArm {
    type Int = raw::cl_device_controlled_termination_capabilities_arm;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "SUCCESS", "CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM"),
        (2, "FAILURE", "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM"),
        (4, "QUERY", "CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM"),
    ];
}
clasp_flags!(
    DeviceControlledTerminationCapabilitiesArm,
    raw::cl_device_controlled_termination_capabilities_arm
);

impl bitflags::Flags for DeviceControlledTerminationCapabilitiesArm {
    type Bits = raw::cl_device_controlled_termination_capabilities_arm;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("SUCCESS", Self(1)),
        bitflags::Flag::new("FAILURE", Self(2)),
        bitflags::Flag::new("QUERY", Self(4)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_controlled_termination_capabilities_arm {
        self.0
    }

    #[inline]
    fn from_bits_retain(
        bits: raw::cl_device_controlled_termination_capabilities_arm,
    ) -> Self {
        Self(bits)
    }
}

/// `cl_device_device_enqueue_capabilities`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_device_enqueue_capabilities>
#[doc(alias = "cl_device_device_enqueue_capabilities")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceDeviceEnqueueCapabilities(
    pub raw::cl_device_device_enqueue_capabilities,
);

impl DeviceDeviceEnqueueCapabilities {
    /// `CL_DEVICE_QUEUE_SUPPORTED`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_SUPPORTED>
    #[doc(alias = "CL_DEVICE_QUEUE_SUPPORTED")]
    pub const SUPPORTED: Self = Self(1);

    /// `CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT>
    #[doc(alias = "CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT")]
    pub const REPLACEABLE_DEFAULT: Self = Self(2);
}

impl Named for DeviceDeviceEnqueueCapabilities {
    type Int = raw::cl_device_device_enqueue_capabilities;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "SUPPORTED", "CL_DEVICE_QUEUE_SUPPORTED"),
        (2, "REPLACEABLE_DEFAULT", "CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT"),
    ];
}
clasp_flags!(
    DeviceDeviceEnqueueCapabilities, raw::cl_device_device_enqueue_capabilities
);

impl bitflags::Flags for DeviceDeviceEnqueueCapabilities {
    type Bits = raw::cl_device_device_enqueue_capabilities;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("SUPPORTED", Self(1)),
        bitflags::Flag::new("REPLACEABLE_DEFAULT", Self(2)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_device_enqueue_capabilities {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_device_enqueue_capabilities) -> Self {
        Self(bits)
    }
}

/// `cl_device_exec_capabilities`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_exec_capabilities>
#[doc(alias = "cl_device_exec_capabilities")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceExecCapabilities(pub raw::cl_device_exec_capabilities);

impl DeviceExecCapabilities {
    /// `CL_EXEC_KERNEL`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXEC_KERNEL>
    #[doc(alias = "CL_EXEC_KERNEL")]
    pub const KERNEL: Self = Self(1);

    /// `CL_EXEC_NATIVE_KERNEL`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXEC_NATIVE_KERNEL>
    #[doc(alias = "CL_EXEC_NATIVE_KERNEL")]
    pub const NATIVE_KERNEL: Self = Self(2);
}

impl Named for DeviceExecCapabilities {
    type Int = raw::cl_device_exec_capabilities;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "KERNEL", "CL_EXEC_KERNEL"),
        (2, "NATIVE_KERNEL", "CL_EXEC_NATIVE_KERNEL"),
    ];
}
clasp_flags!(DeviceExecCapabilities, raw::cl_device_exec_capabilities);

impl bitflags::Flags for DeviceExecCapabilities {
    type Bits = raw::cl_device_exec_capabilities;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("KERNEL", Self(1)),
        bitflags::Flag::new("NATIVE_KERNEL", Self(2)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_exec_capabilities {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_exec_capabilities) -> Self {
        Self(bits)
    }
}

/// `cl_device_feature_capabilities_intel`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_device_feature_capabilities_intel")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceFeatureCapabilitiesIntel(pub raw::cl_device_feature_capabilities_intel);

impl DeviceFeatureCapabilitiesIntel {
    /// `CL_DEVICE_FEATURE_FLAG_DP4A_INTEL`, from `cl_intel_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_FEATURE_FLAG_DP4A_INTEL")]
    pub const DP4A: Self = Self(1);

    /// `CL_DEVICE_FEATURE_FLAG_DPAS_INTEL`, from `cl_intel_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_FEATURE_FLAG_DPAS_INTEL")]
    pub const DPAS: Self = Self(2);
}

impl Named for DeviceFeatureCapabilitiesIntel {
    type Int = raw::cl_device_feature_capabilities_intel;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "DP4A", "CL_DEVICE_FEATURE_FLAG_DP4A_INTEL"),
        (2, "DPAS", "CL_DEVICE_FEATURE_FLAG_DPAS_INTEL"),
    ];
}
clasp_flags!(DeviceFeatureCapabilitiesIntel, raw::cl_device_feature_capabilities_intel);

impl bitflags::Flags for DeviceFeatureCapabilitiesIntel {
    type Bits = raw::cl_device_feature_capabilities_intel;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("DP4A", Self(1)),
        bitflags::Flag::new("DPAS", Self(2)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_feature_capabilities_intel {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_feature_capabilities_intel) -> Self {
        Self(bits)
    }
}

/// `cl_device_fp_atomic_capabilities_ext`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_fp_atomic_capabilities_ext>
#[doc(alias = "cl_device_fp_atomic_capabilities_ext")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceFpAtomicCapabilitiesExt(pub raw::cl_device_fp_atomic_capabilities_ext);

impl DeviceFpAtomicCapabilitiesExt {
    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT`, from `cl_ext_float_atomics`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT>
    #[doc(alias = "CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT")]
    pub const GLOBAL_FP_ATOMIC_LOAD_STORE: Self = Self(1);

    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT`, from `cl_ext_float_atomics`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT>
    #[doc(alias = "CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT")]
    pub const GLOBAL_FP_ATOMIC_ADD: Self = Self(2);

    /// `CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT`, from `cl_ext_float_atomics`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT>
    #[doc(alias = "CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT")]
    pub const GLOBAL_FP_ATOMIC_MIN_MAX: Self = Self(4);

    /// `CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT`, from `cl_ext_float_atomics`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT>
    #[doc(alias = "CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT")]
    pub const LOCAL_FP_ATOMIC_LOAD_STORE: Self = Self(0x10000);

    /// `CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT`, from `cl_ext_float_atomics`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT>
    #[doc(alias = "CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT")]
    pub const LOCAL_FP_ATOMIC_ADD: Self = Self(0x20000);

    /// `CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT`, from `cl_ext_float_atomics`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT>
    #[doc(alias = "CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT")]
    pub const LOCAL_FP_ATOMIC_MIN_MAX: Self = Self(0x40000);
}

impl Named for DeviceFpAtomicCapabilitiesExt {
    type Int = raw::cl_device_fp_atomic_capabilities_ext;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "GLOBAL_FP_ATOMIC_LOAD_STORE", "CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT"),
        (2, "GLOBAL_FP_ATOMIC_ADD", "CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT"),
        (4, "GLOBAL_FP_ATOMIC_MIN_MAX", "CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT"),
        (
            0x10000,
            "LOCAL_FP_ATOMIC_LOAD_STORE",
            "CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT",
        ),
        (0x20000, "LOCAL_FP_ATOMIC_ADD", "CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT"),
        (0x40000, "LOCAL_FP_ATOMIC_MIN_MAX", "CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT"),
    ];
}
clasp_flags!(DeviceFpAtomicCapabilitiesExt, raw::cl_device_fp_atomic_capabilities_ext);

impl bitflags::Flags for DeviceFpAtomicCapabilitiesExt {
    type Bits = raw::cl_device_fp_atomic_capabilities_ext;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("GLOBAL_FP_ATOMIC_LOAD_STORE", Self(1)),
        bitflags::Flag::new("GLOBAL_FP_ATOMIC_ADD", Self(2)),
        bitflags::Flag::new("GLOBAL_FP_ATOMIC_MIN_MAX", Self(4)),
        bitflags::Flag::new("LOCAL_FP_ATOMIC_LOAD_STORE", Self(0x10000)),
        bitflags::Flag::new("LOCAL_FP_ATOMIC_ADD", Self(0x20000)),
        bitflags::Flag::new("LOCAL_FP_ATOMIC_MIN_MAX", Self(0x40000)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_fp_atomic_capabilities_ext {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_fp_atomic_capabilities_ext) -> Self {
        Self(bits)
    }
}

/// `cl_device_fp_config`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_fp_config>
#[doc(alias = "cl_device_fp_config")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceFpConfig(pub raw::cl_device_fp_config);

impl DeviceFpConfig {
    /// `CL_FP_DENORM`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_DENORM>
    #[doc(alias = "CL_FP_DENORM")]
    pub const DENORM: Self = Self(1);

    /// `CL_FP_INF_NAN`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_INF_NAN>
    #[doc(alias = "CL_FP_INF_NAN")]
    pub const INF_NAN: Self = Self(2);

    /// `CL_FP_ROUND_TO_NEAREST`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_ROUND_TO_NEAREST>
    #[doc(alias = "CL_FP_ROUND_TO_NEAREST")]
    pub const ROUND_TO_NEAREST: Self = Self(4);

    /// `CL_FP_ROUND_TO_ZERO`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_ROUND_TO_ZERO>
    #[doc(alias = "CL_FP_ROUND_TO_ZERO")]
    pub const ROUND_TO_ZERO: Self = Self(8);

    /// `CL_FP_ROUND_TO_INF`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_ROUND_TO_INF>
    #[doc(alias = "CL_FP_ROUND_TO_INF")]
    pub const ROUND_TO_INF: Self = Self(16);

    /// `CL_FP_FMA`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_FMA>
    #[doc(alias = "CL_FP_FMA")]
    pub const FMA: Self = Self(32);

    /// `CL_FP_SOFT_FLOAT`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_SOFT_FLOAT>
    #[doc(alias = "CL_FP_SOFT_FLOAT")]
    pub const SOFT_FLOAT: Self = Self(64);

    /// `CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT>
    #[doc(alias = "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT")]
    pub const CORRECTLY_ROUNDED_DIVIDE_SQRT: Self = Self(128);
}

impl Named for DeviceFpConfig {
    type Int = raw::cl_device_fp_config;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "DENORM", "CL_FP_DENORM"),
        (2, "INF_NAN", "CL_FP_INF_NAN"),
        (4, "ROUND_TO_NEAREST", "CL_FP_ROUND_TO_NEAREST"),
        (8, "ROUND_TO_ZERO", "CL_FP_ROUND_TO_ZERO"),
        (16, "ROUND_TO_INF", "CL_FP_ROUND_TO_INF"),
        (32, "FMA", "CL_FP_FMA"),
        (64, "SOFT_FLOAT", "CL_FP_SOFT_FLOAT"),
        (128, "CORRECTLY_ROUNDED_DIVIDE_SQRT", "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT"),
    ];
}
clasp_flags!(DeviceFpConfig, raw::cl_device_fp_config);

impl bitflags::Flags for DeviceFpConfig {
    type Bits = raw::cl_device_fp_config;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("DENORM", Self(1)),
        bitflags::Flag::new("INF_NAN", Self(2)),
        bitflags::Flag::new("ROUND_TO_NEAREST", Self(4)),
        bitflags::Flag::new("ROUND_TO_ZERO", Self(8)),
        bitflags::Flag::new("ROUND_TO_INF", Self(16)),
        bitflags::Flag::new("FMA", Self(32)),
        bitflags::Flag::new("SOFT_FLOAT", Self(64)),
        bitflags::Flag::new("CORRECTLY_ROUNDED_DIVIDE_SQRT", Self(128)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_fp_config {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_fp_config) -> Self {
        Self(bits)
    }
}

/// `cl_device_integer_dot_product_capabilities`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_integer_dot_product_capabilities>
#[doc(alias = "cl_device_integer_dot_product_capabilities")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceIntegerDotProductCapabilities(
    pub raw::cl_device_integer_dot_product_capabilities,
);

impl DeviceIntegerDotProductCapabilities {
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED>
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED")]
    pub const INPUT_4X8BIT_PACKED: Self = Self(1);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT>
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT")]
    pub const INPUT_4X8BIT: Self = Self(2);
}

impl Named for DeviceIntegerDotProductCapabilities {
    type Int = raw::cl_device_integer_dot_product_capabilities;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "INPUT_4X8BIT_PACKED", "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED"),
        (2, "INPUT_4X8BIT", "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT"),
    ];
}
clasp_flags!(
    DeviceIntegerDotProductCapabilities, raw::cl_device_integer_dot_product_capabilities
);

impl bitflags::Flags for DeviceIntegerDotProductCapabilities {
    type Bits = raw::cl_device_integer_dot_product_capabilities;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("INPUT_4X8BIT_PACKED", Self(1)),
        bitflags::Flag::new("INPUT_4X8BIT", Self(2)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_integer_dot_product_capabilities {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_integer_dot_product_capabilities) -> Self {
        Self(bits)
    }
}

/// `cl_device_integer_dot_product_capabilities_khr`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_integer_dot_product_capabilities_khr>
#[doc(alias = "cl_device_integer_dot_product_capabilities_khr")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceIntegerDotProductCapabilitiesKhr(
    pub raw::cl_device_integer_dot_product_capabilities_khr,
);

impl DeviceIntegerDotProductCapabilitiesKhr {
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR`, from `cl_khr_integer_dot_product`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR>
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR")]
    pub const INPUT_4X8BIT_PACKED: Self = Self(1);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR`, from `cl_khr_integer_dot_product`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR>
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR")]
    pub const INPUT_4X8BIT: Self = Self(2);
}

impl Named for DeviceIntegerDotProductCapabilitiesKhr {
    type Int = raw::cl_device_integer_dot_product_capabilities_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (
            1,
            "INPUT_4X8BIT_PACKED",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR",
        ),
        (2, "INPUT_4X8BIT", "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR"),
    ];
}
clasp_flags!(
    DeviceIntegerDotProductCapabilitiesKhr,
    raw::cl_device_integer_dot_product_capabilities_khr
);

impl bitflags::Flags for DeviceIntegerDotProductCapabilitiesKhr {
    type Bits = raw::cl_device_integer_dot_product_capabilities_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("INPUT_4X8BIT_PACKED", Self(1)),
        bitflags::Flag::new("INPUT_4X8BIT", Self(2)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_integer_dot_product_capabilities_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(
        bits: raw::cl_device_integer_dot_product_capabilities_khr,
    ) -> Self {
        Self(bits)
    }
}

/// `cl_device_kernel_clock_capabilities_khr`, from `cl_khr_kernel_clock`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_kernel_clock_capabilities_khr>
#[doc(alias = "cl_device_kernel_clock_capabilities_khr")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceKernelClockCapabilitiesKhr(
    pub raw::cl_device_kernel_clock_capabilities_khr,
);

impl DeviceKernelClockCapabilitiesKhr {
    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR`, from `cl_khr_kernel_clock`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR>
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR")]
    pub const SCOPE_DEVICE: Self = Self(1);

    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR`, from `cl_khr_kernel_clock`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR>
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR")]
    pub const SCOPE_WORK_GROUP: Self = Self(2);

    /// `CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR`, from `cl_khr_kernel_clock`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR>
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR")]
    pub const SCOPE_SUB_GROUP: Self = Self(4);
}

impl Named for DeviceKernelClockCapabilitiesKhr {
    type Int = raw::cl_device_kernel_clock_capabilities_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "SCOPE_DEVICE", "CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR"),
        (2, "SCOPE_WORK_GROUP", "CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR"),
        (4, "SCOPE_SUB_GROUP", "CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR"),
    ];
}
clasp_flags!(
    DeviceKernelClockCapabilitiesKhr, raw::cl_device_kernel_clock_capabilities_khr
);

impl bitflags::Flags for DeviceKernelClockCapabilitiesKhr {
    type Bits = raw::cl_device_kernel_clock_capabilities_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("SCOPE_DEVICE", Self(1)),
        bitflags::Flag::new("SCOPE_WORK_GROUP", Self(2)),
        bitflags::Flag::new("SCOPE_SUB_GROUP", Self(4)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_kernel_clock_capabilities_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_kernel_clock_capabilities_khr) -> Self {
        Self(bits)
    }
}

/// `cl_device_scheduling_controls_capabilities_arm`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_device_scheduling_controls_capabilities_arm")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceSchedulingControlsCapabilitiesArm(
    pub raw::cl_device_scheduling_controls_capabilities_arm,
);

impl DeviceSchedulingControlsCapabilitiesArm {
    /// `CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM")]
    pub const KERNEL_BATCHING: Self = Self(1);

    /// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM")]
    pub const WORKGROUP_BATCH_SIZE: Self = Self(2);

    /// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM")]
    pub const WORKGROUP_BATCH_SIZE_MODIFIER: Self = Self(4);

    /// `CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM")]
    pub const DEFERRED_FLUSH: Self = Self(8);

    /// `CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM")]
    pub const REGISTER_ALLOCATION: Self = Self(16);

    /// `CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM")]
    pub const WARP_THROTTLING: Self = Self(32);

    /// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM")]
    pub const COMPUTE_UNIT_BATCH_QUEUE_SIZE: Self = Self(64);

    /// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM")]
    pub const COMPUTE_UNIT_LIMIT: Self = Self(128);
}

impl Named for DeviceSchedulingControlsCapabilitiesArm {
    type Int = raw::cl_device_scheduling_controls_capabilities_arm;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "KERNEL_BATCHING", "CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM"),
        (2, "WORKGROUP_BATCH_SIZE", "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM"),
        (
            4,
            "WORKGROUP_BATCH_SIZE_MODIFIER",
            "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
        ),
        (8, "DEFERRED_FLUSH", "CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM"),
        (16, "REGISTER_ALLOCATION", "CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM"),
        (32, "WARP_THROTTLING", "CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM"),
        (
            64,
            "COMPUTE_UNIT_BATCH_QUEUE_SIZE",
            "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM",
        ),
        (128, "COMPUTE_UNIT_LIMIT", "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM"),
    ];
}
clasp_flags!(
    DeviceSchedulingControlsCapabilitiesArm,
    raw::cl_device_scheduling_controls_capabilities_arm
);

impl bitflags::Flags for DeviceSchedulingControlsCapabilitiesArm {
    type Bits = raw::cl_device_scheduling_controls_capabilities_arm;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("KERNEL_BATCHING", Self(1)),
        bitflags::Flag::new("WORKGROUP_BATCH_SIZE", Self(2)),
        bitflags::Flag::new("WORKGROUP_BATCH_SIZE_MODIFIER", Self(4)),
        bitflags::Flag::new("DEFERRED_FLUSH", Self(8)),
        bitflags::Flag::new("REGISTER_ALLOCATION", Self(16)),
        bitflags::Flag::new("WARP_THROTTLING", Self(32)),
        bitflags::Flag::new("COMPUTE_UNIT_BATCH_QUEUE_SIZE", Self(64)),
        bitflags::Flag::new("COMPUTE_UNIT_LIMIT", Self(128)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_scheduling_controls_capabilities_arm {
        self.0
    }

    #[inline]
    fn from_bits_retain(
        bits: raw::cl_device_scheduling_controls_capabilities_arm,
    ) -> Self {
        Self(bits)
    }
}

/// `cl_device_scheduling_controls_capabilities_img`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_device_scheduling_controls_capabilities_img")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceSchedulingControlsCapabilitiesImg(
    pub raw::cl_device_scheduling_controls_capabilities_img,
);

impl DeviceSchedulingControlsCapabilitiesImg {
    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG")]
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER: Self = Self(1);

    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG")]
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER: Self = Self(2);

    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG")]
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER: Self = Self(4);

    /// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG")]
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER: Self = Self(8);

    /// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG")]
    pub const WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND: Self = Self(0x100);

    /// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG")]
    pub const WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN: Self = Self(0x200);

    /// `CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG")]
    pub const WORK_GROUP_EXECUTE_COUNT: Self = Self(0x400);
}

impl Named for DeviceSchedulingControlsCapabilitiesImg {
    type Int = raw::cl_device_scheduling_controls_capabilities_img;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (
            1,
            "WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER",
            "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG",
        ),
        (
            2,
            "WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER",
            "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG",
        ),
        (
            4,
            "WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER",
            "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG",
        ),
        (
            8,
            "WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER",
            "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG",
        ),
        (
            0x100,
            "WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND",
            "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG",
        ),
        (
            0x200,
            "WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN",
            "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG",
        ),
        (0x400, "WORK_GROUP_EXECUTE_COUNT", "CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG"),
    ];
}
clasp_flags!(
    DeviceSchedulingControlsCapabilitiesImg,
    raw::cl_device_scheduling_controls_capabilities_img
);

impl bitflags::Flags for DeviceSchedulingControlsCapabilitiesImg {
    type Bits = raw::cl_device_scheduling_controls_capabilities_img;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER", Self(1)),
        bitflags::Flag::new("WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER", Self(2)),
        bitflags::Flag::new(
            "WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER",
            Self(4),
        ),
        bitflags::Flag::new(
            "WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER",
            Self(8),
        ),
        bitflags::Flag::new("WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND", Self(0x100)),
        bitflags::Flag::new("WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN", Self(0x200)),
        bitflags::Flag::new("WORK_GROUP_EXECUTE_COUNT", Self(0x400)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_scheduling_controls_capabilities_img {
        self.0
    }

    #[inline]
    fn from_bits_retain(
        bits: raw::cl_device_scheduling_controls_capabilities_img,
    ) -> Self {
        Self(bits)
    }
}

/// `cl_device_svm_capabilities`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_svm_capabilities>
#[doc(alias = "cl_device_svm_capabilities")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceSvmCapabilities(pub raw::cl_device_svm_capabilities);

impl DeviceSvmCapabilities {
    /// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_COARSE_GRAIN_BUFFER>
    #[doc(alias = "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER")]
    pub const COARSE_GRAIN_BUFFER: Self = Self(1);

    /// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_FINE_GRAIN_BUFFER>
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_BUFFER")]
    pub const FINE_GRAIN_BUFFER: Self = Self(2);

    /// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_FINE_GRAIN_SYSTEM>
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM")]
    pub const FINE_GRAIN_SYSTEM: Self = Self(4);

    /// `CL_DEVICE_SVM_ATOMICS`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_ATOMICS>
    #[doc(alias = "CL_DEVICE_SVM_ATOMICS")]
    pub const ATOMICS: Self = Self(8);
}

impl Named for DeviceSvmCapabilities {
    type Int = raw::cl_device_svm_capabilities;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "COARSE_GRAIN_BUFFER", "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER"),
        (2, "FINE_GRAIN_BUFFER", "CL_DEVICE_SVM_FINE_GRAIN_BUFFER"),
        (4, "FINE_GRAIN_SYSTEM", "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM"),
        (8, "ATOMICS", "CL_DEVICE_SVM_ATOMICS"),
    ];
}
clasp_flags!(DeviceSvmCapabilities, raw::cl_device_svm_capabilities);

impl bitflags::Flags for DeviceSvmCapabilities {
    type Bits = raw::cl_device_svm_capabilities;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("COARSE_GRAIN_BUFFER", Self(1)),
        bitflags::Flag::new("FINE_GRAIN_BUFFER", Self(2)),
        bitflags::Flag::new("FINE_GRAIN_SYSTEM", Self(4)),
        bitflags::Flag::new("ATOMICS", Self(8)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_svm_capabilities {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_svm_capabilities) -> Self {
        Self(bits)
    }
}

/// `cl_device_svm_capabilities_arm`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_device_svm_capabilities_arm")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceSvmCapabilitiesArm(pub raw::cl_device_svm_capabilities_arm);

impl DeviceSvmCapabilitiesArm {
    /// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM")]
    pub const COARSE_GRAIN_BUFFER: Self = Self(1);

    /// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM")]
    pub const FINE_GRAIN_BUFFER: Self = Self(2);

    /// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM")]
    pub const FINE_GRAIN_SYSTEM: Self = Self(4);

    /// `CL_DEVICE_SVM_ATOMICS_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SVM_ATOMICS_ARM")]
    pub const ATOMICS: Self = Self(8);
}

impl Named for DeviceSvmCapabilitiesArm {
    type Int = raw::cl_device_svm_capabilities_arm;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "COARSE_GRAIN_BUFFER", "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM"),
        (2, "FINE_GRAIN_BUFFER", "CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM"),
        (4, "FINE_GRAIN_SYSTEM", "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM"),
        (8, "ATOMICS", "CL_DEVICE_SVM_ATOMICS_ARM"),
    ];
}
clasp_flags!(DeviceSvmCapabilitiesArm, raw::cl_device_svm_capabilities_arm);

impl bitflags::Flags for DeviceSvmCapabilitiesArm {
    type Bits = raw::cl_device_svm_capabilities_arm;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("COARSE_GRAIN_BUFFER", Self(1)),
        bitflags::Flag::new("FINE_GRAIN_BUFFER", Self(2)),
        bitflags::Flag::new("FINE_GRAIN_SYSTEM", Self(4)),
        bitflags::Flag::new("ATOMICS", Self(8)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_svm_capabilities_arm {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_svm_capabilities_arm) -> Self {
        Self(bits)
    }
}

/// `cl_device_terminate_capability_khr`, from `cl_khr_terminate_context`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_terminate_capability_khr>
#[doc(alias = "cl_device_terminate_capability_khr")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceTerminateCapabilityKhr(pub raw::cl_device_terminate_capability_khr);

impl DeviceTerminateCapabilityKhr {
    /// `CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR`, from `cl_khr_terminate_context`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR>
    #[doc(alias = "CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR")]
    pub const CONTEXT: Self = Self(1);
}

impl Named for DeviceTerminateCapabilityKhr {
    type Int = raw::cl_device_terminate_capability_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "CONTEXT", "CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR"),
    ];
}
clasp_flags!(DeviceTerminateCapabilityKhr, raw::cl_device_terminate_capability_khr);

impl bitflags::Flags for DeviceTerminateCapabilityKhr {
    type Bits = raw::cl_device_terminate_capability_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[bitflags::Flag::new("CONTEXT", Self(1))];

    #[inline]
    fn bits(&self) -> raw::cl_device_terminate_capability_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_terminate_capability_khr) -> Self {
        Self(bits)
    }
}

/// `cl_device_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_type>
#[doc(alias = "cl_device_type")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceType(pub raw::cl_device_type);

impl DeviceType {
    /// `CL_DEVICE_TYPE_DEFAULT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_DEFAULT>
    #[doc(alias = "CL_DEVICE_TYPE_DEFAULT")]
    pub const DEFAULT: Self = Self(1);

    /// `CL_DEVICE_TYPE_CPU`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_CPU>
    #[doc(alias = "CL_DEVICE_TYPE_CPU")]
    pub const CPU: Self = Self(2);

    /// `CL_DEVICE_TYPE_GPU`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_GPU>
    #[doc(alias = "CL_DEVICE_TYPE_GPU")]
    pub const GPU: Self = Self(4);

    /// `CL_DEVICE_TYPE_ACCELERATOR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_ACCELERATOR>
    #[doc(alias = "CL_DEVICE_TYPE_ACCELERATOR")]
    pub const ACCELERATOR: Self = Self(8);

    /// `CL_DEVICE_TYPE_CUSTOM`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_CUSTOM>
    #[doc(alias = "CL_DEVICE_TYPE_CUSTOM")]
    pub const CUSTOM: Self = Self(16);

    /// `CL_DEVICE_TYPE_ALL`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_ALL>
    #[doc(alias = "CL_DEVICE_TYPE_ALL")]
    pub const ALL: Self = Self(0xFFFFFFFF);
}

impl Named for DeviceType {
    type Int = raw::cl_device_type;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "DEFAULT", "CL_DEVICE_TYPE_DEFAULT"),
        (2, "CPU", "CL_DEVICE_TYPE_CPU"),
        (4, "GPU", "CL_DEVICE_TYPE_GPU"),
        (8, "ACCELERATOR", "CL_DEVICE_TYPE_ACCELERATOR"),
        (16, "CUSTOM", "CL_DEVICE_TYPE_CUSTOM"),
        (0xFFFFFFFF, "ALL", "CL_DEVICE_TYPE_ALL"),
    ];
}
clasp_flags!(DeviceType, raw::cl_device_type);

impl bitflags::Flags for DeviceType {
    type Bits = raw::cl_device_type;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("DEFAULT", Self(1)),
        bitflags::Flag::new("CPU", Self(2)),
        bitflags::Flag::new("GPU", Self(4)),
        bitflags::Flag::new("ACCELERATOR", Self(8)),
        bitflags::Flag::new("CUSTOM", Self(16)),
        bitflags::Flag::new("ALL", Self(0xFFFFFFFF)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_type {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_device_type) -> Self {
        Self(bits)
    }
}

/// `cl_device_unified_shared_memory_capabilities_intel`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_device_unified_shared_memory_capabilities_intel")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DeviceUnifiedSharedMemoryCapabilitiesIntel(
    pub raw::cl_device_unified_shared_memory_capabilities_intel,
);

impl DeviceUnifiedSharedMemoryCapabilitiesIntel {
    /// `CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL")]
    pub const ACCESS: Self = Self(1);

    /// `CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL")]
    pub const ATOMIC_ACCESS: Self = Self(2);

    /// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL")]
    pub const CONCURRENT_ACCESS: Self = Self(4);

    /// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL")]
    pub const CONCURRENT_ATOMIC_ACCESS: Self = Self(8);
}

impl Named for DeviceUnifiedSharedMemoryCapabilitiesIntel {
    type Int = raw::cl_device_unified_shared_memory_capabilities_intel;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "ACCESS", "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL"),
        (2, "ATOMIC_ACCESS", "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL"),
        (4, "CONCURRENT_ACCESS", "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL"),
        (
            8,
            "CONCURRENT_ATOMIC_ACCESS",
            "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL",
        ),
    ];
}
clasp_flags!(
    DeviceUnifiedSharedMemoryCapabilitiesIntel,
    raw::cl_device_unified_shared_memory_capabilities_intel
);

impl bitflags::Flags for DeviceUnifiedSharedMemoryCapabilitiesIntel {
    type Bits = raw::cl_device_unified_shared_memory_capabilities_intel;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("ACCESS", Self(1)),
        bitflags::Flag::new("ATOMIC_ACCESS", Self(2)),
        bitflags::Flag::new("CONCURRENT_ACCESS", Self(4)),
        bitflags::Flag::new("CONCURRENT_ATOMIC_ACCESS", Self(8)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_device_unified_shared_memory_capabilities_intel {
        self.0
    }

    #[inline]
    fn from_bits_retain(
        bits: raw::cl_device_unified_shared_memory_capabilities_intel,
    ) -> Self {
        Self(bits)
    }
}

/// `cl_diagnostic_verbose_level_intel`, from `cl_intel_driver_diagnostics`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_diagnostic_verbose_level_intel")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct DiagnosticVerboseLevelIntel(pub raw::cl_diagnostic_verbose_level_intel);

impl DiagnosticVerboseLevelIntel {
    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL`, from `cl_intel_driver_diagnostics`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL")]
    pub const GOOD: Self = Self(1);

    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL`, from `cl_intel_driver_diagnostics`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL")]
    pub const BAD: Self = Self(2);

    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL`, from `cl_intel_driver_diagnostics`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL")]
    pub const NEUTRAL: Self = Self(4);

    /// `CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL`, from `cl_intel_driver_diagnostics`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL")]
    pub const ALL: Self = Self(255);
}

impl Named for DiagnosticVerboseLevelIntel {
    type Int = raw::cl_diagnostic_verbose_level_intel;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "GOOD", "CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL"),
        (2, "BAD", "CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL"),
        (4, "NEUTRAL", "CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL"),
        (255, "ALL", "CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL"),
    ];
}
clasp_flags!(DiagnosticVerboseLevelIntel, raw::cl_diagnostic_verbose_level_intel);

impl bitflags::Flags for DiagnosticVerboseLevelIntel {
    type Bits = raw::cl_diagnostic_verbose_level_intel;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("GOOD", Self(1)),
        bitflags::Flag::new("BAD", Self(2)),
        bitflags::Flag::new("NEUTRAL", Self(4)),
        bitflags::Flag::new("ALL", Self(255)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_diagnostic_verbose_level_intel {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_diagnostic_verbose_level_intel) -> Self {
        Self(bits)
    }
}

/// `cl_kernel_arg_type_qualifier`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_type_qualifier>
#[doc(alias = "cl_kernel_arg_type_qualifier")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct KernelArgTypeQualifier(pub raw::cl_kernel_arg_type_qualifier);

impl KernelArgTypeQualifier {
    /// `CL_KERNEL_ARG_TYPE_NONE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_NONE>
    #[doc(alias = "CL_KERNEL_ARG_TYPE_NONE")]
    pub const NONE: Self = Self(0);

    /// `CL_KERNEL_ARG_TYPE_CONST`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_CONST>
    #[doc(alias = "CL_KERNEL_ARG_TYPE_CONST")]
    pub const CONST: Self = Self(1);

    /// `CL_KERNEL_ARG_TYPE_RESTRICT`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_RESTRICT>
    #[doc(alias = "CL_KERNEL_ARG_TYPE_RESTRICT")]
    pub const RESTRICT: Self = Self(2);

    /// `CL_KERNEL_ARG_TYPE_VOLATILE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_VOLATILE>
    #[doc(alias = "CL_KERNEL_ARG_TYPE_VOLATILE")]
    pub const VOLATILE: Self = Self(4);

    /// `CL_KERNEL_ARG_TYPE_PIPE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_PIPE>
    #[doc(alias = "CL_KERNEL_ARG_TYPE_PIPE")]
    pub const PIPE: Self = Self(8);
}

impl Named for KernelArgTypeQualifier {
    type Int = raw::cl_kernel_arg_type_qualifier;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "NONE", "CL_KERNEL_ARG_TYPE_NONE"),
        (1, "CONST", "CL_KERNEL_ARG_TYPE_CONST"),
        (2, "RESTRICT", "CL_KERNEL_ARG_TYPE_RESTRICT"),
        (4, "VOLATILE", "CL_KERNEL_ARG_TYPE_VOLATILE"),
        (8, "PIPE", "CL_KERNEL_ARG_TYPE_PIPE"),
    ];
}
clasp_flags!(KernelArgTypeQualifier, raw::cl_kernel_arg_type_qualifier);

impl bitflags::Flags for KernelArgTypeQualifier {
    type Bits = raw::cl_kernel_arg_type_qualifier;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("NONE", Self(0)),
        bitflags::Flag::new("CONST", Self(1)),
        bitflags::Flag::new("RESTRICT", Self(2)),
        bitflags::Flag::new("VOLATILE", Self(4)),
        bitflags::Flag::new("PIPE", Self(8)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_kernel_arg_type_qualifier {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_kernel_arg_type_qualifier) -> Self {
        Self(bits)
    }
}

/// `cl_map_flags`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_map_flags>
#[doc(alias = "cl_map_flags")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct MapFlags(pub raw::cl_map_flags);

impl MapFlags {
    /// `CL_MAP_READ`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_READ>
    #[doc(alias = "CL_MAP_READ")]
    pub const READ: Self = Self(1);

    /// `CL_MAP_WRITE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_WRITE>
    #[doc(alias = "CL_MAP_WRITE")]
    pub const WRITE: Self = Self(2);

    /// `CL_MAP_WRITE_INVALIDATE_REGION`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_WRITE_INVALIDATE_REGION>
    #[doc(alias = "CL_MAP_WRITE_INVALIDATE_REGION")]
    pub const WRITE_INVALIDATE_REGION: Self = Self(4);
}

impl Named for MapFlags {
    type Int = raw::cl_map_flags;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "READ", "CL_MAP_READ"),
        (2, "WRITE", "CL_MAP_WRITE"),
        (4, "WRITE_INVALIDATE_REGION", "CL_MAP_WRITE_INVALIDATE_REGION"),
    ];
}
clasp_flags!(MapFlags, raw::cl_map_flags);

impl bitflags::Flags for MapFlags {
    type Bits = raw::cl_map_flags;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("READ", Self(1)),
        bitflags::Flag::new("WRITE", Self(2)),
        bitflags::Flag::new("WRITE_INVALIDATE_REGION", Self(4)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_map_flags {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_map_flags) -> Self {
        Self(bits)
    }
}

/// `cl_mem_alloc_flags_img`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_mem_alloc_flags_img")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct MemAllocFlagsImg(pub raw::cl_mem_alloc_flags_img);

impl MemAllocFlagsImg {
    /// `CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG`, from `cl_img_mem_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG")]
    pub const RELAX_REQUIREMENTS: Self = Self(1);

    /// `CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG`, from `cl_img_mem_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG")]
    pub const GPU_WRITE_COMBINE: Self = Self(2);

    /// `CL_MEM_ALLOC_GPU_CACHED_IMG`, from `cl_img_mem_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_GPU_CACHED_IMG")]
    pub const GPU_CACHED: Self = Self(4);

    /// `CL_MEM_ALLOC_CPU_LOCAL_IMG`, from `cl_img_mem_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_CPU_LOCAL_IMG")]
    pub const CPU_LOCAL: Self = Self(8);

    /// `CL_MEM_ALLOC_GPU_LOCAL_IMG`, from `cl_img_mem_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_GPU_LOCAL_IMG")]
    pub const GPU_LOCAL: Self = Self(16);

    /// `CL_MEM_ALLOC_GPU_PRIVATE_IMG`, from `cl_img_mem_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_GPU_PRIVATE_IMG")]
    pub const GPU_PRIVATE: Self = Self(32);
}

impl Named for MemAllocFlagsImg {
    type Int = raw::cl_mem_alloc_flags_img;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "RELAX_REQUIREMENTS", "CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG"),
        (2, "GPU_WRITE_COMBINE", "CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG"),
        (4, "GPU_CACHED", "CL_MEM_ALLOC_GPU_CACHED_IMG"),
        (8, "CPU_LOCAL", "CL_MEM_ALLOC_CPU_LOCAL_IMG"),
        (16, "GPU_LOCAL", "CL_MEM_ALLOC_GPU_LOCAL_IMG"),
        (32, "GPU_PRIVATE", "CL_MEM_ALLOC_GPU_PRIVATE_IMG"),
    ];
}
clasp_flags!(MemAllocFlagsImg, raw::cl_mem_alloc_flags_img);

impl bitflags::Flags for MemAllocFlagsImg {
    type Bits = raw::cl_mem_alloc_flags_img;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("RELAX_REQUIREMENTS", Self(1)),
        bitflags::Flag::new("GPU_WRITE_COMBINE", Self(2)),
        bitflags::Flag::new("GPU_CACHED", Self(4)),
        bitflags::Flag::new("CPU_LOCAL", Self(8)),
        bitflags::Flag::new("GPU_LOCAL", Self(16)),
        bitflags::Flag::new("GPU_PRIVATE", Self(32)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_mem_alloc_flags_img {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_mem_alloc_flags_img) -> Self {
        Self(bits)
    }
}

/// `cl_mem_alloc_flags_intel`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_mem_alloc_flags_intel")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct MemAllocFlagsIntel(pub raw::cl_mem_alloc_flags_intel);

impl MemAllocFlagsIntel {
    /// `CL_MEM_ALLOC_WRITE_COMBINED_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_WRITE_COMBINED_INTEL")]
    pub const WRITE_COMBINED: Self = Self(1);

    /// `CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL")]
    pub const INITIAL_PLACEMENT_DEVICE: Self = Self(2);

    /// `CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL")]
    pub const INITIAL_PLACEMENT_HOST: Self = Self(4);
}

impl Named for MemAllocFlagsIntel {
    type Int = raw::cl_mem_alloc_flags_intel;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "WRITE_COMBINED", "CL_MEM_ALLOC_WRITE_COMBINED_INTEL"),
        (2, "INITIAL_PLACEMENT_DEVICE", "CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL"),
        (4, "INITIAL_PLACEMENT_HOST", "CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL"),
    ];
}
clasp_flags!(MemAllocFlagsIntel, raw::cl_mem_alloc_flags_intel);

impl bitflags::Flags for MemAllocFlagsIntel {
    type Bits = raw::cl_mem_alloc_flags_intel;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("WRITE_COMBINED", Self(1)),
        bitflags::Flag::new("INITIAL_PLACEMENT_DEVICE", Self(2)),
        bitflags::Flag::new("INITIAL_PLACEMENT_HOST", Self(4)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_mem_alloc_flags_intel {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_mem_alloc_flags_intel) -> Self {
        Self(bits)
    }
}

/// `cl_mem_flags`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_flags>
#[doc(alias = "cl_mem_flags")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct MemFlags(pub raw::cl_mem_flags);

impl MemFlags {
    /// `CL_MEM_READ_WRITE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_READ_WRITE>
    #[doc(alias = "CL_MEM_READ_WRITE")]
    pub const READ_WRITE: Self = Self(1);

    /// `CL_MEM_WRITE_ONLY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_WRITE_ONLY>
    #[doc(alias = "CL_MEM_WRITE_ONLY")]
    pub const WRITE_ONLY: Self = Self(2);

    /// `CL_MEM_READ_ONLY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_READ_ONLY>
    #[doc(alias = "CL_MEM_READ_ONLY")]
    pub const READ_ONLY: Self = Self(4);

    /// `CL_MEM_USE_HOST_PTR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_USE_HOST_PTR>
    #[doc(alias = "CL_MEM_USE_HOST_PTR")]
    pub const USE_HOST_PTR: Self = Self(8);

    /// `CL_MEM_ALLOC_HOST_PTR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_ALLOC_HOST_PTR>
    #[doc(alias = "CL_MEM_ALLOC_HOST_PTR")]
    pub const ALLOC_HOST_PTR: Self = Self(16);

    /// `CL_MEM_COPY_HOST_PTR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_COPY_HOST_PTR>
    #[doc(alias = "CL_MEM_COPY_HOST_PTR")]
    pub const COPY_HOST_PTR: Self = Self(32);

    /// `CL_MEM_IMMUTABLE_EXT`, from `cl_ext_immutable_memory_objects`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_IMMUTABLE_EXT>
    #[doc(alias = "CL_MEM_IMMUTABLE_EXT")]
    pub const IMMUTABLE_EXT: Self = Self(64);

    /// `CL_MEM_HOST_WRITE_ONLY`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_WRITE_ONLY>
    #[doc(alias = "CL_MEM_HOST_WRITE_ONLY")]
    pub const HOST_WRITE_ONLY: Self = Self(128);

    /// `CL_MEM_HOST_READ_ONLY`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_READ_ONLY>
    #[doc(alias = "CL_MEM_HOST_READ_ONLY")]
    pub const HOST_READ_ONLY: Self = Self(0x100);

    /// `CL_MEM_HOST_NO_ACCESS`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_NO_ACCESS>
    #[doc(alias = "CL_MEM_HOST_NO_ACCESS")]
    pub const HOST_NO_ACCESS: Self = Self(0x200);

    /// `CL_MEM_KERNEL_READ_AND_WRITE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_KERNEL_READ_AND_WRITE>
    #[doc(alias = "CL_MEM_KERNEL_READ_AND_WRITE")]
    pub const KERNEL_READ_AND_WRITE: Self = Self(0x1000);

    /// `CL_MEM_FORCE_HOST_MEMORY_INTEL`, from `cl_intel_mem_force_host_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_FORCE_HOST_MEMORY_INTEL")]
    pub const FORCE_HOST_MEMORY_INTEL: Self = Self(0x100000);

    /// `CL_MEM_NO_ACCESS_INTEL`, from `cl_intel_planar_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_NO_ACCESS_INTEL")]
    pub const NO_ACCESS_INTEL: Self = Self(0x1000000);

    /// `CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL`, from `cl_intel_planar_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL")]
    pub const ACCESS_FLAGS_UNRESTRICTED_INTEL: Self = Self(0x2000000);

    /// `CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG`, from `cl_img_cached_allocations`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG")]
    pub const USE_UNCACHED_CPU_MEMORY_IMG: Self = Self(0x4000000);

    /// `CL_MEM_USE_CACHED_CPU_MEMORY_IMG`, from `cl_img_cached_allocations`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_USE_CACHED_CPU_MEMORY_IMG")]
    pub const USE_CACHED_CPU_MEMORY_IMG: Self = Self(0x8000000);

    /// `CL_MEM_USE_GRALLOC_PTR_IMG`, from `cl_img_use_gralloc_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_USE_GRALLOC_PTR_IMG")]
    pub const USE_GRALLOC_PTR_IMG: Self = Self(0x10000000);

    /// `CL_MEM_EXT_HOST_PTR_QCOM`, from `cl_qcom_ext_host_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_EXT_HOST_PTR_QCOM")]
    pub const EXT_HOST_PTR_QCOM: Self = Self(0x20000000);

    /// `CL_MEM_PROTECTED_ALLOC_ARM`, from `cl_arm_protected_memory_allocation`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_PROTECTED_ALLOC_ARM")]
    pub const PROTECTED_ALLOC_ARM: Self = Self(0x1000000000);
}

impl Named for MemFlags {
    type Int = raw::cl_mem_flags;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "READ_WRITE", "CL_MEM_READ_WRITE"),
        (2, "WRITE_ONLY", "CL_MEM_WRITE_ONLY"),
        (4, "READ_ONLY", "CL_MEM_READ_ONLY"),
        (8, "USE_HOST_PTR", "CL_MEM_USE_HOST_PTR"),
        (16, "ALLOC_HOST_PTR", "CL_MEM_ALLOC_HOST_PTR"),
        (32, "COPY_HOST_PTR", "CL_MEM_COPY_HOST_PTR"),
        (64, "IMMUTABLE_EXT", "CL_MEM_IMMUTABLE_EXT"),
        (128, "HOST_WRITE_ONLY", "CL_MEM_HOST_WRITE_ONLY"),
        (0x100, "HOST_READ_ONLY", "CL_MEM_HOST_READ_ONLY"),
        (0x200, "HOST_NO_ACCESS", "CL_MEM_HOST_NO_ACCESS"),
        (0x1000, "KERNEL_READ_AND_WRITE", "CL_MEM_KERNEL_READ_AND_WRITE"),
        (0x100000, "FORCE_HOST_MEMORY_INTEL", "CL_MEM_FORCE_HOST_MEMORY_INTEL"),
        (0x1000000, "NO_ACCESS_INTEL", "CL_MEM_NO_ACCESS_INTEL"),
        (
            0x2000000,
            "ACCESS_FLAGS_UNRESTRICTED_INTEL",
            "CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL",
        ),
        (0x4000000, "USE_UNCACHED_CPU_MEMORY_IMG", "CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG"),
        (0x8000000, "USE_CACHED_CPU_MEMORY_IMG", "CL_MEM_USE_CACHED_CPU_MEMORY_IMG"),
        (0x10000000, "USE_GRALLOC_PTR_IMG", "CL_MEM_USE_GRALLOC_PTR_IMG"),
        (0x20000000, "EXT_HOST_PTR_QCOM", "CL_MEM_EXT_HOST_PTR_QCOM"),
        (0x1000000000, "PROTECTED_ALLOC_ARM", "CL_MEM_PROTECTED_ALLOC_ARM"),
    ];
}
clasp_flags!(MemFlags, raw::cl_mem_flags);

impl bitflags::Flags for MemFlags {
    type Bits = raw::cl_mem_flags;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("READ_WRITE", Self(1)),
        bitflags::Flag::new("WRITE_ONLY", Self(2)),
        bitflags::Flag::new("READ_ONLY", Self(4)),
        bitflags::Flag::new("USE_HOST_PTR", Self(8)),
        bitflags::Flag::new("ALLOC_HOST_PTR", Self(16)),
        bitflags::Flag::new("COPY_HOST_PTR", Self(32)),
        bitflags::Flag::new("IMMUTABLE_EXT", Self(64)),
        bitflags::Flag::new("HOST_WRITE_ONLY", Self(128)),
        bitflags::Flag::new("HOST_READ_ONLY", Self(0x100)),
        bitflags::Flag::new("HOST_NO_ACCESS", Self(0x200)),
        bitflags::Flag::new("KERNEL_READ_AND_WRITE", Self(0x1000)),
        bitflags::Flag::new("FORCE_HOST_MEMORY_INTEL", Self(0x100000)),
        bitflags::Flag::new("NO_ACCESS_INTEL", Self(0x1000000)),
        bitflags::Flag::new("ACCESS_FLAGS_UNRESTRICTED_INTEL", Self(0x2000000)),
        bitflags::Flag::new("USE_UNCACHED_CPU_MEMORY_IMG", Self(0x4000000)),
        bitflags::Flag::new("USE_CACHED_CPU_MEMORY_IMG", Self(0x8000000)),
        bitflags::Flag::new("USE_GRALLOC_PTR_IMG", Self(0x10000000)),
        bitflags::Flag::new("EXT_HOST_PTR_QCOM", Self(0x20000000)),
        bitflags::Flag::new("PROTECTED_ALLOC_ARM", Self(0x1000000000)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_mem_flags {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_mem_flags) -> Self {
        Self(bits)
    }
}

/// `cl_mem_migration_flags`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_migration_flags>
#[doc(alias = "cl_mem_migration_flags")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct MemMigrationFlags(pub raw::cl_mem_migration_flags);

impl MemMigrationFlags {
    /// `CL_MIGRATE_MEM_OBJECT_HOST`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MIGRATE_MEM_OBJECT_HOST>
    #[doc(alias = "CL_MIGRATE_MEM_OBJECT_HOST")]
    pub const HOST: Self = Self(1);

    /// `CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED>
    #[doc(alias = "CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED")]
    pub const CONTENT_UNDEFINED: Self = Self(2);
}

impl Named for MemMigrationFlags {
    type Int = raw::cl_mem_migration_flags;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "HOST", "CL_MIGRATE_MEM_OBJECT_HOST"),
        (2, "CONTENT_UNDEFINED", "CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED"),
    ];
}
clasp_flags!(MemMigrationFlags, raw::cl_mem_migration_flags);

impl bitflags::Flags for MemMigrationFlags {
    type Bits = raw::cl_mem_migration_flags;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("HOST", Self(1)),
        bitflags::Flag::new("CONTENT_UNDEFINED", Self(2)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_mem_migration_flags {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_mem_migration_flags) -> Self {
        Self(bits)
    }
}

/// `cl_mem_migration_flags_ext`, from `cl_ext_migrate_memobject`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_migration_flags_ext>
#[doc(alias = "cl_mem_migration_flags_ext")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct MemMigrationFlagsExt(pub raw::cl_mem_migration_flags_ext);

impl MemMigrationFlagsExt {
    /// `CL_MIGRATE_MEM_OBJECT_HOST_EXT`, from `cl_ext_migrate_memobject`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MIGRATE_MEM_OBJECT_HOST_EXT>
    #[doc(alias = "CL_MIGRATE_MEM_OBJECT_HOST_EXT")]
    pub const HOST: Self = Self(1);
}

impl Named for MemMigrationFlagsExt {
    type Int = raw::cl_mem_migration_flags_ext;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "HOST", "CL_MIGRATE_MEM_OBJECT_HOST_EXT"),
    ];
}
clasp_flags!(MemMigrationFlagsExt, raw::cl_mem_migration_flags_ext);

impl bitflags::Flags for MemMigrationFlagsExt {
    type Bits = raw::cl_mem_migration_flags_ext;
    const FLAGS: &[bitflags::Flag<Self>] = &[bitflags::Flag::new("HOST", Self(1))];

    #[inline]
    fn bits(&self) -> raw::cl_mem_migration_flags_ext {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_mem_migration_flags_ext) -> Self {
        Self(bits)
    }
}

/// `cl_mutable_dispatch_asserts_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_asserts_khr>
#[doc(alias = "cl_mutable_dispatch_asserts_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct MutableDispatchAssertsKhr(pub raw::cl_mutable_dispatch_asserts_khr);

#[cfg(feature = "experimental")]
impl MutableDispatchAssertsKhr {
    /// `CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR")]
    #[cfg(feature = "experimental")]
    pub const NO_ADDITIONAL_WORK_GROUPS: Self = Self(1);
}

#[cfg(feature = "experimental")]
impl Named for MutableDispatchAssertsKhr {
    type Int = raw::cl_mutable_dispatch_asserts_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (
            1,
            "NO_ADDITIONAL_WORK_GROUPS",
            "CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR",
        ),
    ];
}

#[cfg(feature = "experimental")]
clasp_flags!(MutableDispatchAssertsKhr, raw::cl_mutable_dispatch_asserts_khr);

#[cfg(feature = "experimental")]
impl bitflags::Flags for MutableDispatchAssertsKhr {
    type Bits = raw::cl_mutable_dispatch_asserts_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("NO_ADDITIONAL_WORK_GROUPS", Self(1)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_mutable_dispatch_asserts_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_mutable_dispatch_asserts_khr) -> Self {
        Self(bits)
    }
}

/// `cl_mutable_dispatch_fields_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_fields_khr>
#[doc(alias = "cl_mutable_dispatch_fields_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct MutableDispatchFieldsKhr(pub raw::cl_mutable_dispatch_fields_khr);

#[cfg(feature = "experimental")]
impl MutableDispatchFieldsKhr {
    /// `CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR")]
    #[cfg(feature = "experimental")]
    pub const GLOBAL_OFFSET: Self = Self(1);

    /// `CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const GLOBAL_SIZE: Self = Self(2);

    /// `CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const LOCAL_SIZE: Self = Self(4);

    /// `CL_MUTABLE_DISPATCH_ARGUMENTS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_ARGUMENTS_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_ARGUMENTS_KHR")]
    #[cfg(feature = "experimental")]
    pub const ARGUMENTS: Self = Self(8);

    /// `CL_MUTABLE_DISPATCH_EXEC_INFO_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_EXEC_INFO_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_EXEC_INFO_KHR")]
    #[cfg(feature = "experimental")]
    pub const EXEC_INFO: Self = Self(16);
}

#[cfg(feature = "experimental")]
impl Named for MutableDispatchFieldsKhr {
    type Int = raw::cl_mutable_dispatch_fields_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "GLOBAL_OFFSET", "CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR"),
        (2, "GLOBAL_SIZE", "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR"),
        (4, "LOCAL_SIZE", "CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR"),
        (8, "ARGUMENTS", "CL_MUTABLE_DISPATCH_ARGUMENTS_KHR"),
        (16, "EXEC_INFO", "CL_MUTABLE_DISPATCH_EXEC_INFO_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_flags!(MutableDispatchFieldsKhr, raw::cl_mutable_dispatch_fields_khr);

#[cfg(feature = "experimental")]
impl bitflags::Flags for MutableDispatchFieldsKhr {
    type Bits = raw::cl_mutable_dispatch_fields_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("GLOBAL_OFFSET", Self(1)),
        bitflags::Flag::new("GLOBAL_SIZE", Self(2)),
        bitflags::Flag::new("LOCAL_SIZE", Self(4)),
        bitflags::Flag::new("ARGUMENTS", Self(8)),
        bitflags::Flag::new("EXEC_INFO", Self(16)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_mutable_dispatch_fields_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_mutable_dispatch_fields_khr) -> Self {
        Self(bits)
    }
}

/// `cl_platform_command_buffer_capabilities_khr`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_platform_command_buffer_capabilities_khr>
#[doc(alias = "cl_platform_command_buffer_capabilities_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct PlatformCommandBufferCapabilitiesKhr(
    pub raw::cl_platform_command_buffer_capabilities_khr,
);

#[cfg(feature = "experimental")]
impl PlatformCommandBufferCapabilitiesKhr {
    /// `CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR")]
    #[cfg(feature = "experimental")]
    pub const UNIVERSAL_SYNC: Self = Self(1);

    /// `CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR")]
    #[cfg(feature = "experimental")]
    pub const REMAP_QUEUES: Self = Self(2);

    /// `CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR")]
    #[cfg(feature = "experimental")]
    pub const AUTOMATIC_REMAP: Self = Self(4);
}

#[cfg(feature = "experimental")]
impl Named for PlatformCommandBufferCapabilitiesKhr {
    type Int = raw::cl_platform_command_buffer_capabilities_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "UNIVERSAL_SYNC", "CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR"),
        (2, "REMAP_QUEUES", "CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR"),
        (4, "AUTOMATIC_REMAP", "CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_flags!(
    PlatformCommandBufferCapabilitiesKhr,
    raw::cl_platform_command_buffer_capabilities_khr
);

#[cfg(feature = "experimental")]
impl bitflags::Flags for PlatformCommandBufferCapabilitiesKhr {
    type Bits = raw::cl_platform_command_buffer_capabilities_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("UNIVERSAL_SYNC", Self(1)),
        bitflags::Flag::new("REMAP_QUEUES", Self(2)),
        bitflags::Flag::new("AUTOMATIC_REMAP", Self(4)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_platform_command_buffer_capabilities_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_platform_command_buffer_capabilities_khr) -> Self {
        Self(bits)
    }
}

/// `cl_svm_alloc_access_flags_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_alloc_access_flags_khr>
#[doc(alias = "cl_svm_alloc_access_flags_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct SvmAllocAccessFlagsKhr(pub raw::cl_svm_alloc_access_flags_khr);

#[cfg(feature = "experimental")]
impl SvmAllocAccessFlagsKhr {
    /// `CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR>
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR")]
    #[cfg(feature = "experimental")]
    pub const HOST_NOREAD: Self = Self(1);

    /// `CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR>
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR")]
    #[cfg(feature = "experimental")]
    pub const HOST_NOWRITE: Self = Self(2);

    /// `CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR>
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_NOREAD: Self = Self(0x100);

    /// `CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR>
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_NOWRITE: Self = Self(0x200);
}

#[cfg(feature = "experimental")]
impl Named for SvmAllocAccessFlagsKhr {
    type Int = raw::cl_svm_alloc_access_flags_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "HOST_NOREAD", "CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR"),
        (2, "HOST_NOWRITE", "CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR"),
        (0x100, "DEVICE_NOREAD", "CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR"),
        (0x200, "DEVICE_NOWRITE", "CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_flags!(SvmAllocAccessFlagsKhr, raw::cl_svm_alloc_access_flags_khr);

#[cfg(feature = "experimental")]
impl bitflags::Flags for SvmAllocAccessFlagsKhr {
    type Bits = raw::cl_svm_alloc_access_flags_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("HOST_NOREAD", Self(1)),
        bitflags::Flag::new("HOST_NOWRITE", Self(2)),
        bitflags::Flag::new("DEVICE_NOREAD", Self(0x100)),
        bitflags::Flag::new("DEVICE_NOWRITE", Self(0x200)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_svm_alloc_access_flags_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_svm_alloc_access_flags_khr) -> Self {
        Self(bits)
    }
}

/// `cl_svm_capabilities_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_capabilities_khr>
#[doc(alias = "cl_svm_capabilities_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct SvmCapabilitiesKhr(pub raw::cl_svm_capabilities_khr);

#[cfg(feature = "experimental")]
impl SvmCapabilitiesKhr {
    /// `CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR")]
    #[cfg(feature = "experimental")]
    pub const SINGLE_ADDRESS_SPACE: Self = Self(1);

    /// `CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR")]
    #[cfg(feature = "experimental")]
    pub const SYSTEM_ALLOCATED: Self = Self(2);

    /// `CL_SVM_CAPABILITY_DEVICE_OWNED_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_DEVICE_OWNED_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_OWNED_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_OWNED: Self = Self(4);

    /// `CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_UNASSOCIATED: Self = Self(8);

    /// `CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const CONTEXT_ACCESS: Self = Self(16);

    /// `CL_SVM_CAPABILITY_HOST_OWNED_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_HOST_OWNED_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_OWNED_KHR")]
    #[cfg(feature = "experimental")]
    pub const HOST_OWNED: Self = Self(32);

    /// `CL_SVM_CAPABILITY_HOST_READ_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_HOST_READ_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_READ_KHR")]
    #[cfg(feature = "experimental")]
    pub const HOST_READ: Self = Self(64);

    /// `CL_SVM_CAPABILITY_HOST_WRITE_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_HOST_WRITE_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_WRITE_KHR")]
    #[cfg(feature = "experimental")]
    pub const HOST_WRITE: Self = Self(128);

    /// `CL_SVM_CAPABILITY_HOST_MAP_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_HOST_MAP_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_HOST_MAP_KHR")]
    #[cfg(feature = "experimental")]
    pub const HOST_MAP: Self = Self(0x100);

    /// `CL_SVM_CAPABILITY_DEVICE_READ_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_DEVICE_READ_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_READ_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_READ: Self = Self(0x200);

    /// `CL_SVM_CAPABILITY_DEVICE_WRITE_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_DEVICE_WRITE_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_WRITE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_WRITE: Self = Self(0x400);

    /// `CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE_ATOMIC_ACCESS: Self = Self(0x800);

    /// `CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR>
    #[doc(alias = "CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const COARSE_GRAIN_BUFFER: Self = Self(0xF19);

    /// `CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const CONCURRENT_ACCESS: Self = Self(0x1000);

    /// `CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR>
    #[doc(alias = "CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const FINE_GRAIN_BUFFER: Self = Self(0x1FD9);

    /// `CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const CONCURRENT_ATOMIC_ACCESS: Self = Self(0x2000);

    /// `CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR>
    #[doc(alias = "CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const INDIRECT_ACCESS: Self = Self(0x4000);

    /// `CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR>
    #[doc(alias = "CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR")]
    #[cfg(feature = "experimental")]
    pub const SINGLE_DEVICE_SHARED: Self = Self(0x46C1);

    /// `CL_SVM_TYPE_MACRO_HOST_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_HOST_KHR>
    #[doc(alias = "CL_SVM_TYPE_MACRO_HOST_KHR")]
    #[cfg(feature = "experimental")]
    pub const HOST: Self = Self(0x46F9);

    /// `CL_SVM_TYPE_MACRO_DEVICE_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_DEVICE_KHR>
    #[doc(alias = "CL_SVM_TYPE_MACRO_DEVICE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DEVICE: Self = Self(0x4E05);

    /// `CL_SVM_TYPE_MACRO_SYSTEM_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_SYSTEM_KHR>
    #[doc(alias = "CL_SVM_TYPE_MACRO_SYSTEM_KHR")]
    #[cfg(feature = "experimental")]
    pub const SYSTEM: Self = Self(0x7FDB);
}

#[cfg(feature = "experimental")]
impl Named for SvmCapabilitiesKhr {
    type Int = raw::cl_svm_capabilities_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "SINGLE_ADDRESS_SPACE", "CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR"),
        (2, "SYSTEM_ALLOCATED", "CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR"),
        (4, "DEVICE_OWNED", "CL_SVM_CAPABILITY_DEVICE_OWNED_KHR"),
        (8, "DEVICE_UNASSOCIATED", "CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR"),
        (16, "CONTEXT_ACCESS", "CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR"),
        (32, "HOST_OWNED", "CL_SVM_CAPABILITY_HOST_OWNED_KHR"),
        (64, "HOST_READ", "CL_SVM_CAPABILITY_HOST_READ_KHR"),
        (128, "HOST_WRITE", "CL_SVM_CAPABILITY_HOST_WRITE_KHR"),
        (0x100, "HOST_MAP", "CL_SVM_CAPABILITY_HOST_MAP_KHR"),
        (0x200, "DEVICE_READ", "CL_SVM_CAPABILITY_DEVICE_READ_KHR"),
        (0x400, "DEVICE_WRITE", "CL_SVM_CAPABILITY_DEVICE_WRITE_KHR"),
        (0x800, "DEVICE_ATOMIC_ACCESS", "CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR"),
        (0xF19, "COARSE_GRAIN_BUFFER", "CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR"),
        (0x1000, "CONCURRENT_ACCESS", "CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR"),
        (0x1FD9, "FINE_GRAIN_BUFFER", "CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR"),
        (
            0x2000,
            "CONCURRENT_ATOMIC_ACCESS",
            "CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR",
        ),
        (0x4000, "INDIRECT_ACCESS", "CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR"),
        (0x46C1, "SINGLE_DEVICE_SHARED", "CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR"),
        (0x46F9, "HOST", "CL_SVM_TYPE_MACRO_HOST_KHR"),
        (0x4E05, "DEVICE", "CL_SVM_TYPE_MACRO_DEVICE_KHR"),
        (0x7FDB, "SYSTEM", "CL_SVM_TYPE_MACRO_SYSTEM_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_flags!(SvmCapabilitiesKhr, raw::cl_svm_capabilities_khr);

#[cfg(feature = "experimental")]
impl bitflags::Flags for SvmCapabilitiesKhr {
    type Bits = raw::cl_svm_capabilities_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("SINGLE_ADDRESS_SPACE", Self(1)),
        bitflags::Flag::new("SYSTEM_ALLOCATED", Self(2)),
        bitflags::Flag::new("DEVICE_OWNED", Self(4)),
        bitflags::Flag::new("DEVICE_UNASSOCIATED", Self(8)),
        bitflags::Flag::new("CONTEXT_ACCESS", Self(16)),
        bitflags::Flag::new("HOST_OWNED", Self(32)),
        bitflags::Flag::new("HOST_READ", Self(64)),
        bitflags::Flag::new("HOST_WRITE", Self(128)),
        bitflags::Flag::new("HOST_MAP", Self(0x100)),
        bitflags::Flag::new("DEVICE_READ", Self(0x200)),
        bitflags::Flag::new("DEVICE_WRITE", Self(0x400)),
        bitflags::Flag::new("DEVICE_ATOMIC_ACCESS", Self(0x800)),
        bitflags::Flag::new("COARSE_GRAIN_BUFFER", Self(0xF19)),
        bitflags::Flag::new("CONCURRENT_ACCESS", Self(0x1000)),
        bitflags::Flag::new("FINE_GRAIN_BUFFER", Self(0x1FD9)),
        bitflags::Flag::new("CONCURRENT_ATOMIC_ACCESS", Self(0x2000)),
        bitflags::Flag::new("INDIRECT_ACCESS", Self(0x4000)),
        bitflags::Flag::new("SINGLE_DEVICE_SHARED", Self(0x46C1)),
        bitflags::Flag::new("HOST", Self(0x46F9)),
        bitflags::Flag::new("DEVICE", Self(0x4E05)),
        bitflags::Flag::new("SYSTEM", Self(0x7FDB)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_svm_capabilities_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_svm_capabilities_khr) -> Self {
        Self(bits)
    }
}

/// `cl_svm_free_flags_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_free_flags_khr>
#[doc(alias = "cl_svm_free_flags_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct SvmFreeFlagsKhr(pub raw::cl_svm_free_flags_khr);

#[cfg(feature = "experimental")]
impl SvmFreeFlagsKhr {}

#[cfg(feature = "experimental")]
impl Named for SvmFreeFlagsKhr {
    type Int = raw::cl_svm_free_flags_khr;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[];
}

#[cfg(feature = "experimental")]
clasp_flags!(SvmFreeFlagsKhr, raw::cl_svm_free_flags_khr);

#[cfg(feature = "experimental")]
impl bitflags::Flags for SvmFreeFlagsKhr {
    type Bits = raw::cl_svm_free_flags_khr;
    const FLAGS: &[bitflags::Flag<Self>] = &[];

    #[inline]
    fn bits(&self) -> raw::cl_svm_free_flags_khr {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_svm_free_flags_khr) -> Self {
        Self(bits)
    }
}

/// `cl_svm_mem_flags`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_mem_flags>
#[doc(alias = "cl_svm_mem_flags")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct SvmMemFlags(pub raw::cl_svm_mem_flags);

impl SvmMemFlags {
    /// `CL_MEM_READ_WRITE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_READ_WRITE>
    #[doc(alias = "CL_MEM_READ_WRITE")]
    pub const READ_WRITE: Self = Self(1);

    /// `CL_MEM_WRITE_ONLY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_WRITE_ONLY>
    #[doc(alias = "CL_MEM_WRITE_ONLY")]
    pub const WRITE_ONLY: Self = Self(2);

    /// `CL_MEM_READ_ONLY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_READ_ONLY>
    #[doc(alias = "CL_MEM_READ_ONLY")]
    pub const READ_ONLY: Self = Self(4);

    /// `CL_MEM_SVM_FINE_GRAIN_BUFFER`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_SVM_FINE_GRAIN_BUFFER>
    #[doc(alias = "CL_MEM_SVM_FINE_GRAIN_BUFFER")]
    pub const FINE_GRAIN_BUFFER: Self = Self(0x400);

    /// `CL_MEM_SVM_ATOMICS`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_SVM_ATOMICS>
    #[doc(alias = "CL_MEM_SVM_ATOMICS")]
    pub const ATOMICS: Self = Self(0x800);
}

impl Named for SvmMemFlags {
    type Int = raw::cl_svm_mem_flags;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "READ_WRITE", "CL_MEM_READ_WRITE"),
        (2, "WRITE_ONLY", "CL_MEM_WRITE_ONLY"),
        (4, "READ_ONLY", "CL_MEM_READ_ONLY"),
        (0x400, "FINE_GRAIN_BUFFER", "CL_MEM_SVM_FINE_GRAIN_BUFFER"),
        (0x800, "ATOMICS", "CL_MEM_SVM_ATOMICS"),
    ];
}
clasp_flags!(SvmMemFlags, raw::cl_svm_mem_flags);

impl bitflags::Flags for SvmMemFlags {
    type Bits = raw::cl_svm_mem_flags;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("READ_WRITE", Self(1)),
        bitflags::Flag::new("WRITE_ONLY", Self(2)),
        bitflags::Flag::new("READ_ONLY", Self(4)),
        bitflags::Flag::new("FINE_GRAIN_BUFFER", Self(0x400)),
        bitflags::Flag::new("ATOMICS", Self(0x800)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_svm_mem_flags {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_svm_mem_flags) -> Self {
        Self(bits)
    }
}

/// `cl_svm_mem_flags_arm`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_svm_mem_flags_arm")]
#[derive(Clone, Copy, PartialEq, Hash, Default)]
#[repr(transparent)]
pub struct SvmMemFlagsArm(pub raw::cl_svm_mem_flags_arm);

impl SvmMemFlagsArm {
    /// `CL_MEM_READ_WRITE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_READ_WRITE>
    #[doc(alias = "CL_MEM_READ_WRITE")]
    pub const READ_WRITE: Self = Self(1);

    /// `CL_MEM_WRITE_ONLY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_WRITE_ONLY>
    #[doc(alias = "CL_MEM_WRITE_ONLY")]
    pub const WRITE_ONLY: Self = Self(2);

    /// `CL_MEM_READ_ONLY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_READ_ONLY>
    #[doc(alias = "CL_MEM_READ_ONLY")]
    pub const READ_ONLY: Self = Self(4);

    /// `CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM")]
    pub const FINE_GRAIN_BUFFER: Self = Self(0x400);

    /// `CL_MEM_SVM_ATOMICS_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_SVM_ATOMICS_ARM")]
    pub const ATOMICS: Self = Self(0x800);
}

impl Named for SvmMemFlagsArm {
    type Int = raw::cl_svm_mem_flags_arm;
    const IS_FLAGS: bool = true;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "READ_WRITE", "CL_MEM_READ_WRITE"),
        (2, "WRITE_ONLY", "CL_MEM_WRITE_ONLY"),
        (4, "READ_ONLY", "CL_MEM_READ_ONLY"),
        (0x400, "FINE_GRAIN_BUFFER", "CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM"),
        (0x800, "ATOMICS", "CL_MEM_SVM_ATOMICS_ARM"),
    ];
}
clasp_flags!(SvmMemFlagsArm, raw::cl_svm_mem_flags_arm);

impl bitflags::Flags for SvmMemFlagsArm {
    type Bits = raw::cl_svm_mem_flags_arm;
    const FLAGS: &[bitflags::Flag<Self>] = &[
        bitflags::Flag::new("READ_WRITE", Self(1)),
        bitflags::Flag::new("WRITE_ONLY", Self(2)),
        bitflags::Flag::new("READ_ONLY", Self(4)),
        bitflags::Flag::new("FINE_GRAIN_BUFFER", Self(0x400)),
        bitflags::Flag::new("ATOMICS", Self(0x800)),
    ];

    #[inline]
    fn bits(&self) -> raw::cl_svm_mem_flags_arm {
        self.0
    }

    #[inline]
    fn from_bits_retain(bits: raw::cl_svm_mem_flags_arm) -> Self {
        Self(bits)
    }
}
