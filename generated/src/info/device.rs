// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetDeviceInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetDeviceInfo`.
#[doc(alias = "clGetDeviceInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_device_id;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetDeviceInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_device_info(
                    target,
                    crate::DeviceInfo(call.key as _),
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
                0x1044 => {
                    <reply::Array<crate::DevicePartitionProperty>>::read(query)
                        .map(Value::DevicePartitionPropertyList)
                }
                0x4055 | 0x4056 => {
                    <reply::Array<crate::DevicePartitionPropertyExt>>::read(query)
                        .map(Value::DevicePartitionPropertyExtList)
                }
                0x204F | 0x2052 => {
                    <reply::Array<crate::ExternalMemoryHandleTypeKhr>>::read(query)
                        .map(Value::ExternalMemoryHandleTypeKhrList)
                }
                0x204D | 0x204E => {
                    <reply::Array<crate::ExternalSemaphoreHandleTypeKhr>>::read(query)
                        .map(Value::ExternalSemaphoreHandleTypeKhrList)
                }
                0x204C => {
                    <reply::Array<crate::SemaphoreTypeKhr>>::read(query)
                        .map(Value::SemaphoreTypeKhrList)
                }
                0x1060 | 0x1061 | 0x1062 | 0x1066 | 0x106F => {
                    <reply::Array<crate::record::NameVersion>>::read(query)
                        .map(Value::NameVersionList)
                }
                0x418B => {
                    <reply::Array<
                        crate::record::QueueFamilyPropertiesIntel,
                    >>::read(query)
                        .map(Value::QueueFamilyPropertiesIntelList)
                }
                0x41EB => <reply::Array<i32>>::read(query).map(Value::I32List),
                0x1046 => <reply::Array<isize>>::read(query).map(Value::IsizeList),
                0x12BB | 0x4104 => <reply::Array<u32>>::read(query).map(Value::U32List),
                0x4058 => <reply::Array<u64>>::read(query).map(Value::U64List),
                0x4037 => <reply::Array<u8>>::read(query).map(Value::Bytes),
                0x1005 | 0x4039 | 0x4108 => {
                    <reply::Array<usize>>::read(query).map(Value::UsizeList)
                }
                0x1016 | 0x1024 | 0x1026 | 0x1027 | 0x1028 | 0x1035 | 0x103E | 0x1048
                | 0x105D | 0x1065 | 0x1068 | 0x1069 | 0x106C | 0x1071 | 0x4004 | 0x4005
                | 0x4006 | 0x4049 | 0x410C | 0x410D => {
                    <reply::Bool>::read(query).map(Value::Bool)
                }
                0x106A | 0x106B => {
                    <reply::Scalar<[u8; 16]>>::read(query)
                        .map(Vec::from)
                        .map(Value::Bytes)
                }
                0x106D => {
                    <reply::Scalar<[u8; 8]>>::read(query)
                        .map(Vec::from)
                        .map(Value::Bytes)
                }
                0x102A | 0x104E => {
                    <reply::Scalar<crate::CommandQueueProperties>>::read(query)
                        .map(Value::CommandQueueProperties)
                }
                0x1045 => {
                    <reply::Scalar<crate::DeviceAffinityDomain>>::read(query)
                        .map(Value::DeviceAffinityDomain)
                }
                0x1063 | 0x1064 => {
                    <reply::Scalar<crate::DeviceAtomicCapabilities>>::read(query)
                        .map(Value::DeviceAtomicCapabilities)
                }
                0x41EE => {
                    <reply::Scalar<
                        crate::DeviceControlledTerminationCapabilitiesArm,
                    >>::read(query)
                        .map(Value::DeviceControlledTerminationCapabilitiesArm)
                }
                0x1070 | 0x40DB => {
                    <reply::Scalar<crate::DeviceDeviceEnqueueCapabilities>>::read(query)
                        .map(Value::DeviceDeviceEnqueueCapabilities)
                }
                0x1029 => {
                    <reply::Scalar<crate::DeviceExecCapabilities>>::read(query)
                        .map(Value::DeviceExecCapabilities)
                }
                0x4256 => {
                    <reply::Scalar<crate::DeviceFeatureCapabilitiesIntel>>::read(query)
                        .map(Value::DeviceFeatureCapabilitiesIntel)
                }
                0x4231 | 0x4232 | 0x4233 => {
                    <reply::Scalar<crate::DeviceFpAtomicCapabilitiesExt>>::read(query)
                        .map(Value::DeviceFpAtomicCapabilitiesExt)
                }
                0x101B | 0x1032 | 0x1033 => {
                    <reply::Scalar<crate::DeviceFpConfig>>::read(query)
                        .map(Value::DeviceFpConfig)
                }
                0x1073 => {
                    <reply::Scalar<
                        crate::DeviceIntegerDotProductCapabilities,
                    >>::read(query)
                        .map(Value::DeviceIntegerDotProductCapabilities)
                }
                0x1076 => {
                    <reply::Scalar<crate::DeviceKernelClockCapabilitiesKhr>>::read(query)
                        .map(Value::DeviceKernelClockCapabilitiesKhr)
                }
                0x1022 => {
                    <reply::Scalar<crate::DeviceLocalMemType>>::read(query)
                        .map(Value::DeviceLocalMemType)
                }
                0x101C => {
                    <reply::Scalar<crate::DeviceMemCacheType>>::read(query)
                        .map(Value::DeviceMemCacheType)
                }
                0x41E4 => {
                    <reply::Scalar<
                        crate::DeviceSchedulingControlsCapabilitiesArm,
                    >>::read(query)
                        .map(Value::DeviceSchedulingControlsCapabilitiesArm)
                }
                0x4222 => {
                    <reply::Scalar<
                        crate::DeviceSchedulingControlsCapabilitiesImg,
                    >>::read(query)
                        .map(Value::DeviceSchedulingControlsCapabilitiesImg)
                }
                0x1053 | 0x40DA => {
                    <reply::Scalar<crate::DeviceSvmCapabilities>>::read(query)
                        .map(Value::DeviceSvmCapabilities)
                }
                0x40B6 => {
                    <reply::Scalar<crate::DeviceSvmCapabilitiesArm>>::read(query)
                        .map(Value::DeviceSvmCapabilitiesArm)
                }
                0x2031 => {
                    <reply::Scalar<crate::DeviceTerminateCapabilityKhr>>::read(query)
                        .map(Value::DeviceTerminateCapabilityKhr)
                }
                0x1000 => {
                    <reply::Scalar<crate::DeviceType>>::read(query)
                        .map(Value::DeviceType)
                }
                0x4190 | 0x4191 | 0x4192 | 0x4193 | 0x4194 => {
                    <reply::Scalar<
                        crate::DeviceUnifiedSharedMemoryCapabilitiesIntel,
                    >>::read(query)
                        .map(Value::DeviceUnifiedSharedMemoryCapabilitiesIntel)
                }
                0x40D8 => {
                    <reply::Scalar<crate::MemAllocFlagsImg>>::read(query)
                        .map(Value::MemAllocFlagsImg)
                }
                0x105E | 0x105F | 0x4230 | 0x4250 => {
                    <reply::Scalar<crate::Version>>::read(query).map(Value::Version)
                }
                0x1031 | 0x1042 | 0x4054 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x1074 | 0x1075 => {
                    <reply::Scalar<
                        crate::record::DeviceIntegerDotProductAccelerationProperties,
                    >>::read(query)
                        .map(Value::DeviceIntegerDotProductAccelerationProperties)
                }
                0x410F => {
                    <reply::Scalar<crate::record::DevicePciBusInfoKhr>>::read(query)
                        .map(Value::DevicePciBusInfoKhr)
                }
                0x1001 | 0x1002 | 0x1003 | 0x1006 | 0x1007 | 0x1008 | 0x1009 | 0x100A
                | 0x100B | 0x100C | 0x100D | 0x100E | 0x100F | 0x1018 | 0x1019 | 0x101A
                | 0x101D | 0x1021 | 0x1034 | 0x1036 | 0x1037 | 0x1038 | 0x1039 | 0x103A
                | 0x103B | 0x103C | 0x1043 | 0x1047 | 0x104A | 0x104B | 0x104C | 0x104F
                | 0x1050 | 0x1051 | 0x1052 | 0x1055 | 0x1056 | 0x1057 | 0x1058 | 0x1059
                | 0x105A | 0x105C | 0x106E | 0x2035 | 0x4000 | 0x4001 | 0x4002 | 0x4003
                | 0x4034 | 0x4040 | 0x4041 | 0x4042 | 0x4043 | 0x4044 | 0x4045 | 0x4046
                | 0x4047 | 0x4048 | 0x404A | 0x404B | 0x404C | 0x4057 | 0x407E | 0x4105
                | 0x410B | 0x41E0 | 0x41EA | 0x4251 | 0x4252 | 0x4253 | 0x4254
                | 0x4255 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                0x1010 | 0x101E | 0x101F | 0x1020 | 0x1023 | 0x4036 | 0x40BF | 0x40DC => {
                    <reply::Scalar<u64>>::read(query).map(Value::U64)
                }
                0x1004 | 0x1011 | 0x1012 | 0x1013 | 0x1014 | 0x1015 | 0x1017 | 0x1025
                | 0x1040 | 0x1041 | 0x1049 | 0x104D | 0x1054 | 0x1067 | 0x4030 | 0x4031
                | 0x4033 | 0x40A0 | 0x40A1 | 0x417E | 0x417F => {
                    <reply::Scalar<usize>>::read(query).map(Value::Usize)
                }
                0x102B | 0x102C | 0x102D | 0x102E | 0x102F | 0x1030 | 0x103D | 0x103F
                | 0x105B | 0x1072 | 0x4038 | 0x40E0 => {
                    <reply::Text>::read(query).map(Value::Text)
                }
                0x12B9 | 0x12BA => <reply::Texts>::read(query).map(Value::TextList),
                #[cfg(feature = "experimental")]
                0x1077 => {
                    <reply::Array<crate::SvmCapabilitiesKhr>>::read(query)
                        .map(Value::SvmCapabilitiesKhrList)
                }

                #[cfg(feature = "experimental")]
                0x12AC => {
                    <reply::Array<crate::info::Address>>::read(query)
                        .map(Value::AddressList)
                }

                #[cfg(feature = "experimental")]
                0x129A | 0x12AA => {
                    <reply::Scalar<crate::CommandQueueProperties>>::read(query)
                        .map(Value::CommandQueueProperties)
                }

                #[cfg(feature = "experimental")]
                0x12A9 => {
                    <reply::Scalar<
                        crate::DeviceCommandBufferCapabilitiesKhr,
                    >>::read(query)
                        .map(Value::DeviceCommandBufferCapabilitiesKhr)
                }

                #[cfg(feature = "experimental")]
                0x12B0 => {
                    <reply::Scalar<crate::MutableDispatchFieldsKhr>>::read(query)
                        .map(Value::MutableDispatchFieldsKhr)
                }

                #[cfg(feature = "experimental")]
                0x12AB => <reply::Scalar<u32>>::read(query).map(Value::U32),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::DeviceInfo {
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
    /// The result for a key such as `CL_DEVICE_PLATFORM`.
    Address(crate::info::Address),
    /// The result for a key such as `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR`.
    #[cfg(feature = "experimental")]
    AddressList(Vec<crate::info::Address>),
    /// The result for a key such as `CL_DEVICE_IMAGE_SUPPORT`.
    Bool(bool),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`.
    CommandQueueProperties(crate::CommandQueueProperties),
    /// The result for a key such as `CL_DEVICE_PARTITION_AFFINITY_DOMAIN`.
    DeviceAffinityDomain(crate::DeviceAffinityDomain),
    /// The result for a key such as `CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES`.
    DeviceAtomicCapabilities(crate::DeviceAtomicCapabilities),
    /// The result for a key such as `CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR`.
    #[cfg(feature = "experimental")]
    DeviceCommandBufferCapabilitiesKhr(crate::DeviceCommandBufferCapabilitiesKhr),
    /// The result for a key such as `CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM`.
    DeviceControlledTerminationCapabilitiesArm(
        crate::DeviceControlledTerminationCapabilitiesArm,
    ),
    /// The result for a key such as `CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES`.
    DeviceDeviceEnqueueCapabilities(crate::DeviceDeviceEnqueueCapabilities),
    /// The result for a key such as `CL_DEVICE_EXECUTION_CAPABILITIES`.
    DeviceExecCapabilities(crate::DeviceExecCapabilities),
    /// The result for a key such as `CL_DEVICE_FEATURE_CAPABILITIES_INTEL`.
    DeviceFeatureCapabilitiesIntel(crate::DeviceFeatureCapabilitiesIntel),
    /// The result for a key such as `CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT`.
    DeviceFpAtomicCapabilitiesExt(crate::DeviceFpAtomicCapabilitiesExt),
    /// The result for a key such as `CL_DEVICE_SINGLE_FP_CONFIG`.
    DeviceFpConfig(crate::DeviceFpConfig),
    /// The result for a key such as `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`.
    DeviceIntegerDotProductAccelerationProperties(
        crate::record::DeviceIntegerDotProductAccelerationProperties,
    ),
    /// The result for a key such as `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES`.
    DeviceIntegerDotProductCapabilities(crate::DeviceIntegerDotProductCapabilities),
    /// The result for a key such as `CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR`.
    DeviceKernelClockCapabilitiesKhr(crate::DeviceKernelClockCapabilitiesKhr),
    /// The result for a key such as `CL_DEVICE_LOCAL_MEM_TYPE`.
    DeviceLocalMemType(crate::DeviceLocalMemType),
    /// The result for a key such as `CL_DEVICE_GLOBAL_MEM_CACHE_TYPE`.
    DeviceMemCacheType(crate::DeviceMemCacheType),
    /// The result for a key such as `CL_DEVICE_PARTITION_TYPES_EXT`.
    DevicePartitionPropertyExtList(Vec<crate::DevicePartitionPropertyExt>),
    /// The result for a key such as `CL_DEVICE_PARTITION_PROPERTIES`.
    DevicePartitionPropertyList(Vec<crate::DevicePartitionProperty>),
    /// The result for a key such as `CL_DEVICE_PCI_BUS_INFO_KHR`.
    DevicePciBusInfoKhr(crate::record::DevicePciBusInfoKhr),
    /// The result for a key such as `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM`.
    DeviceSchedulingControlsCapabilitiesArm(
        crate::DeviceSchedulingControlsCapabilitiesArm,
    ),
    /// The result for a key such as `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG`.
    DeviceSchedulingControlsCapabilitiesImg(
        crate::DeviceSchedulingControlsCapabilitiesImg,
    ),
    /// The result for a key such as `CL_DEVICE_SVM_CAPABILITIES`.
    DeviceSvmCapabilities(crate::DeviceSvmCapabilities),
    /// The result for a key such as `CL_DEVICE_SVM_CAPABILITIES_ARM`.
    DeviceSvmCapabilitiesArm(crate::DeviceSvmCapabilitiesArm),
    /// The result for a key such as `CL_DEVICE_TERMINATE_CAPABILITY_KHR`.
    DeviceTerminateCapabilityKhr(crate::DeviceTerminateCapabilityKhr),
    /// The result for a key such as `CL_DEVICE_TYPE`.
    DeviceType(crate::DeviceType),
    /// The result for a key such as `CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL`.
    DeviceUnifiedSharedMemoryCapabilitiesIntel(
        crate::DeviceUnifiedSharedMemoryCapabilitiesIntel,
    ),
    /// The result for a key such as `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`.
    ExternalMemoryHandleTypeKhrList(Vec<crate::ExternalMemoryHandleTypeKhr>),
    /// The result for a key such as `CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`.
    ExternalSemaphoreHandleTypeKhrList(Vec<crate::ExternalSemaphoreHandleTypeKhr>),
    /// The result for a key such as `CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM`.
    I32List(Vec<i32>),
    /// The result for a key such as `CL_DEVICE_PARTITION_TYPE`.
    IsizeList(Vec<isize>),
    /// The result for a key such as `CL_DEVICE_MEMORY_CAPABILITIES_IMG`.
    MemAllocFlagsImg(crate::MemAllocFlagsImg),
    /// The result for a key such as `CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR`.
    #[cfg(feature = "experimental")]
    MutableDispatchFieldsKhr(crate::MutableDispatchFieldsKhr),
    /// The result for a key such as `CL_DEVICE_EXTENSIONS_WITH_VERSION`.
    NameVersionList(Vec<crate::record::NameVersion>),
    /// The result for a key such as `CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL`.
    QueueFamilyPropertiesIntelList(Vec<crate::record::QueueFamilyPropertiesIntel>),
    /// The result for a key such as `CL_DEVICE_SEMAPHORE_TYPES_KHR`.
    SemaphoreTypeKhrList(Vec<crate::SemaphoreTypeKhr>),
    /// The result for a key such as `CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR`.
    #[cfg(feature = "experimental")]
    SvmCapabilitiesKhrList(Vec<crate::SvmCapabilitiesKhr>),
    /// The result for a key such as `CL_DEVICE_NAME`.
    Text(String),
    /// The result for a key such as `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS`.
    TextList(Vec<String>),
    /// The result for a key such as `CL_DEVICE_VENDOR_ID`.
    U32(u32),
    /// The result for a key such as `CL_DEVICE_SPIRV_CAPABILITIES`.
    U32List(Vec<u32>),
    /// The result for a key such as `CL_DEVICE_MAX_MEM_ALLOC_SIZE`.
    U64(u64),
    /// The result for a key such as `CL_DEVICE_PARTITION_STYLE_EXT`.
    U64List(Vec<u64>),
    /// The result for a key such as `CL_DEVICE_MAX_WORK_GROUP_SIZE`.
    Usize(usize),
    /// The result for a key such as `CL_DEVICE_MAX_WORK_GROUP_SIZES`.
    UsizeList(Vec<usize>),
    /// The result for a key such as `CL_DEVICE_NUMERIC_VERSION`.
    Version(crate::Version),
    /// The result for a key such as `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`.
    #[deprecated = "never given: its keys give `DeviceIntegerDotProductAccelerationProperties`"]
    DeviceIntegerDotProductAccelerationPropertiesKhr(
        crate::record::DeviceIntegerDotProductAccelerationPropertiesKhr,
    ),
    /// The result for a key such as `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`.
    #[deprecated = "never given: its keys give `DeviceIntegerDotProductCapabilities`"]
    DeviceIntegerDotProductCapabilitiesKhr(
        crate::DeviceIntegerDotProductCapabilitiesKhr,
    ),
    /// The result for a key such as `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR`.
    #[deprecated = "never given: its keys give `NameVersionList`"]
    NameVersionKhrList(Vec<crate::record::NameVersionKhr>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::AddressList(value) => value.to_plain(),
            Self::Bool(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::CommandQueueProperties(value) => value.to_plain(),
            Self::DeviceAffinityDomain(value) => value.to_plain(),
            Self::DeviceAtomicCapabilities(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::DeviceCommandBufferCapabilitiesKhr(value) => value.to_plain(),
            Self::DeviceControlledTerminationCapabilitiesArm(value) => value.to_plain(),
            Self::DeviceDeviceEnqueueCapabilities(value) => value.to_plain(),
            Self::DeviceExecCapabilities(value) => value.to_plain(),
            Self::DeviceFeatureCapabilitiesIntel(value) => value.to_plain(),
            Self::DeviceFpAtomicCapabilitiesExt(value) => value.to_plain(),
            Self::DeviceFpConfig(value) => value.to_plain(),
            Self::DeviceIntegerDotProductAccelerationProperties(value) => {
                value.to_plain()
            }
            Self::DeviceIntegerDotProductCapabilities(value) => value.to_plain(),
            Self::DeviceKernelClockCapabilitiesKhr(value) => value.to_plain(),
            Self::DeviceLocalMemType(value) => value.to_plain(),
            Self::DeviceMemCacheType(value) => value.to_plain(),
            Self::DevicePartitionPropertyExtList(value) => value.to_plain(),
            Self::DevicePartitionPropertyList(value) => value.to_plain(),
            Self::DevicePciBusInfoKhr(value) => value.to_plain(),
            Self::DeviceSchedulingControlsCapabilitiesArm(value) => value.to_plain(),
            Self::DeviceSchedulingControlsCapabilitiesImg(value) => value.to_plain(),
            Self::DeviceSvmCapabilities(value) => value.to_plain(),
            Self::DeviceSvmCapabilitiesArm(value) => value.to_plain(),
            Self::DeviceTerminateCapabilityKhr(value) => value.to_plain(),
            Self::DeviceType(value) => value.to_plain(),
            Self::DeviceUnifiedSharedMemoryCapabilitiesIntel(value) => value.to_plain(),
            Self::ExternalMemoryHandleTypeKhrList(value) => value.to_plain(),
            Self::ExternalSemaphoreHandleTypeKhrList(value) => value.to_plain(),
            Self::I32List(value) => value.to_plain(),
            Self::IsizeList(value) => value.to_plain(),
            Self::MemAllocFlagsImg(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::MutableDispatchFieldsKhr(value) => value.to_plain(),
            Self::NameVersionList(value) => value.to_plain(),
            Self::QueueFamilyPropertiesIntelList(value) => value.to_plain(),
            Self::SemaphoreTypeKhrList(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::SvmCapabilitiesKhrList(value) => value.to_plain(),
            Self::Text(value) => value.to_plain(),
            Self::TextList(value) => value.to_plain(),
            Self::U32(value) => value.to_plain(),
            Self::U32List(value) => value.to_plain(),
            Self::U64(value) => value.to_plain(),
            Self::U64List(value) => value.to_plain(),
            Self::Usize(value) => value.to_plain(),
            Self::UsizeList(value) => value.to_plain(),
            Self::Version(value) => value.to_plain(),
            Self::DeviceIntegerDotProductAccelerationPropertiesKhr(value) => {
                value.to_plain()
            }
            Self::DeviceIntegerDotProductCapabilitiesKhr(value) => value.to_plain(),
            Self::NameVersionKhrList(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::DeviceInfo>] = &[
    support::key_info(crate::DeviceInfo(0x1000), "CL_DEVICE_TYPE", BY_CL_VERSION_1_0),
    support::key_info(
        crate::DeviceInfo(0x1001),
        "CL_DEVICE_VENDOR_ID",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1002),
        "CL_DEVICE_MAX_COMPUTE_UNITS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1003),
        "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1004),
        "CL_DEVICE_MAX_WORK_GROUP_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1005),
        "CL_DEVICE_MAX_WORK_GROUP_SIZES",
        BY_CL_VERSION_3_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x1005),
        "CL_DEVICE_MAX_WORK_ITEM_SIZES",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1006),
        "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1007),
        "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1008),
        "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1009),
        "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x100A),
        "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x100B),
        "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x100C),
        "CL_DEVICE_MAX_CLOCK_FREQUENCY",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x100D),
        "CL_DEVICE_ADDRESS_BITS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x100E),
        "CL_DEVICE_MAX_READ_IMAGE_ARGS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x100F),
        "CL_DEVICE_MAX_WRITE_IMAGE_ARGS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1010),
        "CL_DEVICE_MAX_MEM_ALLOC_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1011),
        "CL_DEVICE_IMAGE2D_MAX_WIDTH",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1012),
        "CL_DEVICE_IMAGE2D_MAX_HEIGHT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1013),
        "CL_DEVICE_IMAGE3D_MAX_WIDTH",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1014),
        "CL_DEVICE_IMAGE3D_MAX_HEIGHT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1015),
        "CL_DEVICE_IMAGE3D_MAX_DEPTH",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1016),
        "CL_DEVICE_IMAGE_SUPPORT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1017),
        "CL_DEVICE_MAX_PARAMETER_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1018),
        "CL_DEVICE_MAX_SAMPLERS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1019),
        "CL_DEVICE_MEM_BASE_ADDR_ALIGN",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x101A),
        "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x101B),
        "CL_DEVICE_SINGLE_FP_CONFIG",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x101C),
        "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x101D),
        "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x101E),
        "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x101F),
        "CL_DEVICE_GLOBAL_MEM_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1020),
        "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1021),
        "CL_DEVICE_MAX_CONSTANT_ARGS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1022),
        "CL_DEVICE_LOCAL_MEM_TYPE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1023),
        "CL_DEVICE_LOCAL_MEM_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1024),
        "CL_DEVICE_ERROR_CORRECTION_SUPPORT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1025),
        "CL_DEVICE_PROFILING_TIMER_RESOLUTION",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1026),
        "CL_DEVICE_ENDIAN_LITTLE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1027),
        "CL_DEVICE_AVAILABLE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1028),
        "CL_DEVICE_COMPILER_AVAILABLE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1029),
        "CL_DEVICE_EXECUTION_CAPABILITIES",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x102A),
        "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x102A),
        "CL_DEVICE_QUEUE_PROPERTIES",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(crate::DeviceInfo(0x102B), "CL_DEVICE_NAME", BY_CL_VERSION_1_0),
    support::key_info(crate::DeviceInfo(0x102C), "CL_DEVICE_VENDOR", BY_CL_VERSION_1_0),
    support::key_info(crate::DeviceInfo(0x102D), "CL_DRIVER_VERSION", BY_CL_VERSION_1_0),
    support::key_info(crate::DeviceInfo(0x102E), "CL_DEVICE_PROFILE", BY_CL_VERSION_1_0),
    support::key_info(crate::DeviceInfo(0x102F), "CL_DEVICE_VERSION", BY_CL_VERSION_1_0),
    support::key_info(
        crate::DeviceInfo(0x1030),
        "CL_DEVICE_EXTENSIONS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1031),
        "CL_DEVICE_PLATFORM",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1032),
        "CL_DEVICE_DOUBLE_FP_CONFIG",
        BY_CL_VERSION_1_2_OR_cl_khr_fp64,
    ),
    support::key_info(
        crate::DeviceInfo(0x1033),
        "CL_DEVICE_HALF_FP_CONFIG",
        BY_cl_khr_fp16,
    ),
    support::key_info(
        crate::DeviceInfo(0x1034),
        "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x1035),
        "CL_DEVICE_HOST_UNIFIED_MEMORY",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x1036),
        "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x1037),
        "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x1038),
        "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x1039),
        "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x103A),
        "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x103B),
        "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x103C),
        "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x103D),
        "CL_DEVICE_OPENCL_C_VERSION",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x103E),
        "CL_DEVICE_LINKER_AVAILABLE",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x103F),
        "CL_DEVICE_BUILT_IN_KERNELS",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x1040),
        "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x1041),
        "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x1042),
        "CL_DEVICE_PARENT_DEVICE",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x1043),
        "CL_DEVICE_PARTITION_MAX_SUB_DEVICES",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x1044),
        "CL_DEVICE_PARTITION_PROPERTIES",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x1045),
        "CL_DEVICE_PARTITION_AFFINITY_DOMAIN",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x1046),
        "CL_DEVICE_PARTITION_TYPE",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x1047),
        "CL_DEVICE_REFERENCE_COUNT",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x1048),
        "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x1049),
        "CL_DEVICE_PRINTF_BUFFER_SIZE",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::DeviceInfo(0x104A),
        "CL_DEVICE_IMAGE_PITCH_ALIGNMENT",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x104A),
        "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR",
        BY_cl_khr_image2d_from_buffer,
    ),
    support::key_info(
        crate::DeviceInfo(0x104B),
        "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x104B),
        "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR",
        BY_cl_khr_image2d_from_buffer,
    ),
    support::key_info(
        crate::DeviceInfo(0x104C),
        "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x104D),
        "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x104E),
        "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x104F),
        "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1050),
        "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1051),
        "CL_DEVICE_MAX_ON_DEVICE_QUEUES",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1052),
        "CL_DEVICE_MAX_ON_DEVICE_EVENTS",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1053),
        "CL_DEVICE_SVM_CAPABILITIES",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1054),
        "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1055),
        "CL_DEVICE_MAX_PIPE_ARGS",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1056),
        "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1057),
        "CL_DEVICE_PIPE_MAX_PACKET_SIZE",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1058),
        "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1059),
        "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x105A),
        "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x105B),
        "CL_DEVICE_IL_VERSION",
        BY_CL_VERSION_2_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x105B),
        "CL_DEVICE_IL_VERSION_KHR",
        BY_cl_khr_il_program,
    ),
    support::key_info(
        crate::DeviceInfo(0x105C),
        "CL_DEVICE_MAX_NUM_SUB_GROUPS",
        BY_CL_VERSION_2_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x105D),
        "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
        BY_CL_VERSION_2_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x105E),
        "CL_DEVICE_NUMERIC_VERSION",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x105E),
        "CL_DEVICE_NUMERIC_VERSION_KHR",
        BY_cl_khr_extended_versioning,
    ),
    support::key_info(
        crate::DeviceInfo(0x105F),
        "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR",
        BY_cl_khr_extended_versioning,
    ),
    support::key_info(
        crate::DeviceInfo(0x1060),
        "CL_DEVICE_EXTENSIONS_WITH_VERSION",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1060),
        "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR",
        BY_cl_khr_extended_versioning,
    ),
    support::key_info(
        crate::DeviceInfo(0x1061),
        "CL_DEVICE_ILS_WITH_VERSION",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1061),
        "CL_DEVICE_ILS_WITH_VERSION_KHR",
        BY_cl_khr_extended_versioning,
    ),
    support::key_info(
        crate::DeviceInfo(0x1062),
        "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1062),
        "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR",
        BY_cl_khr_extended_versioning,
    ),
    support::key_info(
        crate::DeviceInfo(0x1063),
        "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1064),
        "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1065),
        "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1066),
        "CL_DEVICE_OPENCL_C_ALL_VERSIONS",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1067),
        "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1068),
        "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1069),
        "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(crate::DeviceInfo(0x106A), "CL_DEVICE_UUID", BY_CL_VERSION_3_1),
    support::key_info(
        crate::DeviceInfo(0x106A),
        "CL_DEVICE_UUID_KHR",
        BY_cl_khr_device_uuid,
    ),
    support::key_info(crate::DeviceInfo(0x106B), "CL_DRIVER_UUID", BY_CL_VERSION_3_1),
    support::key_info(
        crate::DeviceInfo(0x106B),
        "CL_DRIVER_UUID_KHR",
        BY_cl_khr_device_uuid,
    ),
    support::key_info(
        crate::DeviceInfo(0x106C),
        "CL_DEVICE_LUID_VALID",
        BY_CL_VERSION_3_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x106C),
        "CL_DEVICE_LUID_VALID_KHR",
        BY_cl_khr_device_uuid,
    ),
    support::key_info(crate::DeviceInfo(0x106D), "CL_DEVICE_LUID", BY_CL_VERSION_3_1),
    support::key_info(
        crate::DeviceInfo(0x106D),
        "CL_DEVICE_LUID_KHR",
        BY_cl_khr_device_uuid,
    ),
    support::key_info(
        crate::DeviceInfo(0x106E),
        "CL_DEVICE_NODE_MASK",
        BY_CL_VERSION_3_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x106E),
        "CL_DEVICE_NODE_MASK_KHR",
        BY_cl_khr_device_uuid,
    ),
    support::key_info(
        crate::DeviceInfo(0x106F),
        "CL_DEVICE_OPENCL_C_FEATURES",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1070),
        "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1071),
        "CL_DEVICE_PIPE_SUPPORT",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1072),
        "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::DeviceInfo(0x1073),
        "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES",
        BY_CL_VERSION_3_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x1073),
        "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR",
        BY_cl_khr_integer_dot_product,
    ),
    support::key_info(
        crate::DeviceInfo(0x1074),
        "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
        BY_CL_VERSION_3_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x1074),
        "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR",
        BY_cl_khr_integer_dot_product,
    ),
    support::key_info(
        crate::DeviceInfo(0x1075),
        "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED",
        BY_CL_VERSION_3_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x1075),
        "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR",
        BY_cl_khr_integer_dot_product,
    ),
    support::key_info(
        crate::DeviceInfo(0x1076),
        "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR",
        BY_cl_khr_kernel_clock,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::DeviceInfo(0x1077),
        "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR",
        BY_cl_khr_unified_svm,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::DeviceInfo(0x129A),
        "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR",
        BY_cl_khr_command_buffer,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::DeviceInfo(0x12A9),
        "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR",
        BY_cl_khr_command_buffer,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::DeviceInfo(0x12AA),
        "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR",
        BY_cl_khr_command_buffer,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::DeviceInfo(0x12AB),
        "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR",
        BY_cl_khr_command_buffer_multi_device,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::DeviceInfo(0x12AC),
        "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR",
        BY_cl_khr_command_buffer_multi_device,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::DeviceInfo(0x12B0),
        "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR",
        BY_cl_khr_command_buffer_mutable_dispatch,
    ),
    support::key_info(
        crate::DeviceInfo(0x12B9),
        "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
        BY_CL_VERSION_3_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x12B9),
        "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
        BY_cl_khr_spirv_queries,
    ),
    support::key_info(
        crate::DeviceInfo(0x12BA),
        "CL_DEVICE_SPIRV_EXTENSIONS",
        BY_CL_VERSION_3_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x12BA),
        "CL_DEVICE_SPIRV_EXTENSIONS_KHR",
        BY_cl_khr_spirv_queries,
    ),
    support::key_info(
        crate::DeviceInfo(0x12BB),
        "CL_DEVICE_SPIRV_CAPABILITIES",
        BY_CL_VERSION_3_1,
    ),
    support::key_info(
        crate::DeviceInfo(0x12BB),
        "CL_DEVICE_SPIRV_CAPABILITIES_KHR",
        BY_cl_khr_spirv_queries,
    ),
    support::key_info(
        crate::DeviceInfo(0x2031),
        "CL_DEVICE_TERMINATE_CAPABILITY_KHR",
        BY_cl_khr_terminate_context,
    ),
    support::key_info(
        crate::DeviceInfo(0x2035),
        "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR",
        BY_cl_khr_subgroup_named_barrier,
    ),
    support::key_info(
        crate::DeviceInfo(0x204C),
        "CL_DEVICE_SEMAPHORE_TYPES_KHR",
        BY_cl_khr_semaphore,
    ),
    support::key_info(
        crate::DeviceInfo(0x204D),
        "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
        BY_cl_khr_external_semaphore,
    ),
    support::key_info(
        crate::DeviceInfo(0x204E),
        "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        BY_cl_khr_external_semaphore,
    ),
    support::key_info(
        crate::DeviceInfo(0x204F),
        "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        BY_cl_khr_external_memory,
    ),
    support::key_info(
        crate::DeviceInfo(0x2052),
        "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
        BY_cl_khr_external_memory,
    ),
    support::key_info(
        crate::DeviceInfo(0x4000),
        "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV",
        BY_cl_nv_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4001),
        "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV",
        BY_cl_nv_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4002),
        "CL_DEVICE_REGISTERS_PER_BLOCK_NV",
        BY_cl_nv_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4003),
        "CL_DEVICE_WARP_SIZE_NV",
        BY_cl_nv_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4004),
        "CL_DEVICE_GPU_OVERLAP_NV",
        BY_cl_nv_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4005),
        "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV",
        BY_cl_nv_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4006),
        "CL_DEVICE_INTEGRATED_MEMORY_NV",
        BY_cl_nv_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4030),
        "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4031),
        "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4033),
        "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4034),
        "CL_DEVICE_PCIE_ID_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4036),
        "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4037),
        "CL_DEVICE_TOPOLOGY_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4038),
        "CL_DEVICE_BOARD_NAME_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4039),
        "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4040),
        "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4041),
        "CL_DEVICE_SIMD_WIDTH_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4042),
        "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4043),
        "CL_DEVICE_WAVEFRONT_WIDTH_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4044),
        "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4045),
        "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4046),
        "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4047),
        "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4048),
        "CL_DEVICE_LOCAL_MEM_BANKS_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4049),
        "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x404A),
        "CL_DEVICE_GFXIP_MAJOR_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x404B),
        "CL_DEVICE_GFXIP_MINOR_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x404C),
        "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD",
        BY_cl_amd_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4054),
        "CL_DEVICE_PARENT_DEVICE_EXT",
        BY_cl_ext_device_fission,
    ),
    support::key_info(
        crate::DeviceInfo(0x4055),
        "CL_DEVICE_PARTITION_TYPES_EXT",
        BY_cl_ext_device_fission,
    ),
    support::key_info(
        crate::DeviceInfo(0x4056),
        "CL_DEVICE_AFFINITY_DOMAINS_EXT",
        BY_cl_ext_device_fission,
    ),
    support::key_info(
        crate::DeviceInfo(0x4057),
        "CL_DEVICE_REFERENCE_COUNT_EXT",
        BY_cl_ext_device_fission,
    ),
    support::key_info(
        crate::DeviceInfo(0x4058),
        "CL_DEVICE_PARTITION_STYLE_EXT",
        BY_cl_ext_device_fission,
    ),
    support::key_info(
        crate::DeviceInfo(0x407E),
        "CL_DEVICE_ME_VERSION_INTEL",
        BY_cl_intel_advanced_motion_estimation,
    ),
    support::key_info(
        crate::DeviceInfo(0x40A0),
        "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM",
        BY_cl_qcom_ext_host_ptr,
    ),
    support::key_info(
        crate::DeviceInfo(0x40A1),
        "CL_DEVICE_PAGE_SIZE_QCOM",
        BY_cl_qcom_ext_host_ptr,
    ),
    support::key_info(
        crate::DeviceInfo(0x40B6),
        "CL_DEVICE_SVM_CAPABILITIES_ARM",
        BY_cl_arm_shared_virtual_memory,
    ),
    support::key_info(
        crate::DeviceInfo(0x40BF),
        "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM",
        BY_cl_arm_core_id,
    ),
    support::key_info(
        crate::DeviceInfo(0x40D8),
        "CL_DEVICE_MEMORY_CAPABILITIES_IMG",
        BY_cl_img_mem_properties,
    ),
    support::key_info(
        crate::DeviceInfo(0x40DA),
        "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG",
        BY_cl_img_safety_mechanisms,
    ),
    support::key_info(
        crate::DeviceInfo(0x40DB),
        "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG",
        BY_cl_img_safety_mechanisms,
    ),
    support::key_info(
        crate::DeviceInfo(0x40DC),
        "CL_DEVICE_SAFETY_MEM_SIZE_IMG",
        BY_cl_img_safety_mechanisms,
    ),
    support::key_info(
        crate::DeviceInfo(0x40E0),
        "CL_DEVICE_SPIR_VERSIONS",
        BY_cl_khr_spir,
    ),
    support::key_info(
        crate::DeviceInfo(0x4104),
        "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL",
        BY_cl_intel_simultaneous_sharing,
    ),
    support::key_info(
        crate::DeviceInfo(0x4105),
        "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL",
        BY_cl_intel_simultaneous_sharing,
    ),
    support::key_info(
        crate::DeviceInfo(0x4108),
        "CL_DEVICE_SUB_GROUP_SIZES_INTEL",
        BY_cl_intel_required_subgroup_size,
    ),
    support::key_info(
        crate::DeviceInfo(0x410B),
        "CL_DEVICE_AVC_ME_VERSION_INTEL",
        BY_cl_intel_device_side_avc_motion_estimation,
    ),
    support::key_info(
        crate::DeviceInfo(0x410C),
        "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL",
        BY_cl_intel_device_side_avc_motion_estimation,
    ),
    support::key_info(
        crate::DeviceInfo(0x410D),
        "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL",
        BY_cl_intel_device_side_avc_motion_estimation,
    ),
    support::key_info(
        crate::DeviceInfo(0x410F),
        "CL_DEVICE_PCI_BUS_INFO_KHR",
        BY_cl_khr_pci_bus_info,
    ),
    support::key_info(
        crate::DeviceInfo(0x417E),
        "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL",
        BY_cl_intel_planar_yuv,
    ),
    support::key_info(
        crate::DeviceInfo(0x417F),
        "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL",
        BY_cl_intel_planar_yuv,
    ),
    support::key_info(
        crate::DeviceInfo(0x418B),
        "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL",
        BY_cl_intel_command_queue_families,
    ),
    support::key_info(
        crate::DeviceInfo(0x4190),
        "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL",
        BY_cl_intel_unified_shared_memory,
    ),
    support::key_info(
        crate::DeviceInfo(0x4191),
        "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL",
        BY_cl_intel_unified_shared_memory,
    ),
    support::key_info(
        crate::DeviceInfo(0x4192),
        "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
        BY_cl_intel_unified_shared_memory,
    ),
    support::key_info(
        crate::DeviceInfo(0x4193),
        "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
        BY_cl_intel_unified_shared_memory,
    ),
    support::key_info(
        crate::DeviceInfo(0x4194),
        "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL",
        BY_cl_intel_unified_shared_memory,
    ),
    support::key_info(
        crate::DeviceInfo(0x41E0),
        "CL_DEVICE_JOB_SLOTS_ARM",
        BY_cl_arm_job_slot_selection,
    ),
    support::key_info(
        crate::DeviceInfo(0x41E4),
        "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM",
        BY_cl_arm_scheduling_controls,
    ),
    support::key_info(
        crate::DeviceInfo(0x41EA),
        "CL_DEVICE_MAX_WARP_COUNT_ARM",
        BY_cl_arm_scheduling_controls,
    ),
    support::key_info(
        crate::DeviceInfo(0x41EB),
        "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM",
        BY_cl_arm_scheduling_controls,
    ),
    support::key_info(
        crate::DeviceInfo(0x41EE),
        "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM",
        BY_cl_arm_controlled_kernel_termination,
    ),
    support::key_info(
        crate::DeviceInfo(0x4211),
        "CL_DEVICE_MAX_HOST_READ_PIPES_INTEL",
        BY_,
    ),
    support::key_info(
        crate::DeviceInfo(0x4212),
        "CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL",
        BY_,
    ),
    support::key_info(
        crate::DeviceInfo(0x4222),
        "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG",
        BY_cl_img_scheduling_controls,
    ),
    support::key_info(
        crate::DeviceInfo(0x4230),
        "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT",
        BY_cl_ext_cxx_for_opencl,
    ),
    support::key_info(
        crate::DeviceInfo(0x4231),
        "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT",
        BY_cl_ext_float_atomics,
    ),
    support::key_info(
        crate::DeviceInfo(0x4232),
        "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT",
        BY_cl_ext_float_atomics,
    ),
    support::key_info(
        crate::DeviceInfo(0x4233),
        "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT",
        BY_cl_ext_float_atomics,
    ),
    support::key_info(
        crate::DeviceInfo(0x4250),
        "CL_DEVICE_IP_VERSION_INTEL",
        BY_cl_intel_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4251),
        "CL_DEVICE_ID_INTEL",
        BY_cl_intel_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4252),
        "CL_DEVICE_NUM_SLICES_INTEL",
        BY_cl_intel_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4253),
        "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL",
        BY_cl_intel_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4254),
        "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL",
        BY_cl_intel_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4255),
        "CL_DEVICE_NUM_THREADS_PER_EU_INTEL",
        BY_cl_intel_device_attribute_query,
    ),
    support::key_info(
        crate::DeviceInfo(0x4256),
        "CL_DEVICE_FEATURE_CAPABILITIES_INTEL",
        BY_cl_intel_device_attribute_query,
    ),
];
const BY_: &[Provider] = &[];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_1_1: &[Provider] = &[Provider::Core(crate::Version::V1_1)];
const BY_CL_VERSION_1_2: &[Provider] = &[Provider::Core(crate::Version::V1_2)];
const BY_CL_VERSION_1_2_OR_cl_khr_fp64: &[Provider] = &[
    Provider::Core(crate::Version::V1_2),
    Provider::Extension("cl_khr_fp64"),
];
const BY_CL_VERSION_2_0: &[Provider] = &[Provider::Core(crate::Version::V2_0)];
const BY_CL_VERSION_2_1: &[Provider] = &[Provider::Core(crate::Version::V2_1)];
const BY_CL_VERSION_3_0: &[Provider] = &[Provider::Core(crate::Version::V3_0)];
const BY_CL_VERSION_3_1: &[Provider] = &[Provider::Core(crate::Version::V3_1)];
const BY_cl_amd_device_attribute_query: &[Provider] = &[
    Provider::Extension("cl_amd_device_attribute_query"),
];
const BY_cl_arm_controlled_kernel_termination: &[Provider] = &[
    Provider::Extension("cl_arm_controlled_kernel_termination"),
];
const BY_cl_arm_core_id: &[Provider] = &[Provider::Extension("cl_arm_core_id")];
const BY_cl_arm_job_slot_selection: &[Provider] = &[
    Provider::Extension("cl_arm_job_slot_selection"),
];
const BY_cl_arm_scheduling_controls: &[Provider] = &[
    Provider::Extension("cl_arm_scheduling_controls"),
];
const BY_cl_arm_shared_virtual_memory: &[Provider] = &[
    Provider::Extension("cl_arm_shared_virtual_memory"),
];
const BY_cl_ext_cxx_for_opencl: &[Provider] = &[
    Provider::Extension("cl_ext_cxx_for_opencl"),
];
const BY_cl_ext_device_fission: &[Provider] = &[
    Provider::Extension("cl_ext_device_fission"),
];
const BY_cl_ext_float_atomics: &[Provider] = &[
    Provider::Extension("cl_ext_float_atomics"),
];
const BY_cl_img_mem_properties: &[Provider] = &[
    Provider::Extension("cl_img_mem_properties"),
];
const BY_cl_img_safety_mechanisms: &[Provider] = &[
    Provider::Extension("cl_img_safety_mechanisms"),
];
const BY_cl_img_scheduling_controls: &[Provider] = &[
    Provider::Extension("cl_img_scheduling_controls"),
];
const BY_cl_intel_advanced_motion_estimation: &[Provider] = &[
    Provider::Extension("cl_intel_advanced_motion_estimation"),
];
const BY_cl_intel_command_queue_families: &[Provider] = &[
    Provider::Extension("cl_intel_command_queue_families"),
];
const BY_cl_intel_device_attribute_query: &[Provider] = &[
    Provider::Extension("cl_intel_device_attribute_query"),
];
const BY_cl_intel_device_side_avc_motion_estimation: &[Provider] = &[
    Provider::Extension("cl_intel_device_side_avc_motion_estimation"),
];
const BY_cl_intel_planar_yuv: &[Provider] = &[
    Provider::Extension("cl_intel_planar_yuv"),
];
const BY_cl_intel_required_subgroup_size: &[Provider] = &[
    Provider::Extension("cl_intel_required_subgroup_size"),
];
const BY_cl_intel_simultaneous_sharing: &[Provider] = &[
    Provider::Extension("cl_intel_simultaneous_sharing"),
];
const BY_cl_intel_unified_shared_memory: &[Provider] = &[
    Provider::Extension("cl_intel_unified_shared_memory"),
];

#[cfg(feature = "experimental")]
const BY_cl_khr_command_buffer: &[Provider] = &[
    Provider::Extension("cl_khr_command_buffer"),
];

#[cfg(feature = "experimental")]
const BY_cl_khr_command_buffer_multi_device: &[Provider] = &[
    Provider::Extension("cl_khr_command_buffer_multi_device"),
];

#[cfg(feature = "experimental")]
const BY_cl_khr_command_buffer_mutable_dispatch: &[Provider] = &[
    Provider::Extension("cl_khr_command_buffer_mutable_dispatch"),
];
const BY_cl_khr_device_uuid: &[Provider] = &[Provider::Extension("cl_khr_device_uuid")];
const BY_cl_khr_extended_versioning: &[Provider] = &[
    Provider::Extension("cl_khr_extended_versioning"),
];
const BY_cl_khr_external_memory: &[Provider] = &[
    Provider::Extension("cl_khr_external_memory"),
];
const BY_cl_khr_external_semaphore: &[Provider] = &[
    Provider::Extension("cl_khr_external_semaphore"),
];
const BY_cl_khr_fp16: &[Provider] = &[Provider::Extension("cl_khr_fp16")];
const BY_cl_khr_il_program: &[Provider] = &[Provider::Extension("cl_khr_il_program")];
const BY_cl_khr_image2d_from_buffer: &[Provider] = &[
    Provider::Extension("cl_khr_image2d_from_buffer"),
];
const BY_cl_khr_integer_dot_product: &[Provider] = &[
    Provider::Extension("cl_khr_integer_dot_product"),
];
const BY_cl_khr_kernel_clock: &[Provider] = &[
    Provider::Extension("cl_khr_kernel_clock"),
];
const BY_cl_khr_pci_bus_info: &[Provider] = &[
    Provider::Extension("cl_khr_pci_bus_info"),
];
const BY_cl_khr_semaphore: &[Provider] = &[Provider::Extension("cl_khr_semaphore")];
const BY_cl_khr_spir: &[Provider] = &[Provider::Extension("cl_khr_spir")];
const BY_cl_khr_spirv_queries: &[Provider] = &[
    Provider::Extension("cl_khr_spirv_queries"),
];
const BY_cl_khr_subgroup_named_barrier: &[Provider] = &[
    Provider::Extension("cl_khr_subgroup_named_barrier"),
];
const BY_cl_khr_terminate_context: &[Provider] = &[
    Provider::Extension("cl_khr_terminate_context"),
];

#[cfg(feature = "experimental")]
const BY_cl_khr_unified_svm: &[Provider] = &[Provider::Extension("cl_khr_unified_svm")];
const BY_cl_nv_device_attribute_query: &[Provider] = &[
    Provider::Extension("cl_nv_device_attribute_query"),
];
const BY_cl_qcom_ext_host_ptr: &[Provider] = &[
    Provider::Extension("cl_qcom_ext_host_ptr"),
];

/// `CL_DEVICE_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE>
///
/// The result in C is `cl_device_type`.
#[doc(alias = "CL_DEVICE_TYPE")]
pub struct Type;

unsafe impl info::Key<Family> for Type {
    type Reply = reply::Scalar<crate::DeviceType>;

    #[inline]
    fn key(&self) -> u32 {
        0x1000
    }
}

/// `CL_DEVICE_VENDOR_ID`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VENDOR_ID>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_VENDOR_ID")]
pub struct VendorId;

unsafe impl info::Key<Family> for VendorId {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1001
    }
}

/// `CL_DEVICE_MAX_COMPUTE_UNITS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_COMPUTE_UNITS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_COMPUTE_UNITS")]
pub struct MaxComputeUnits;

unsafe impl info::Key<Family> for MaxComputeUnits {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1002
    }
}

/// `CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS")]
pub struct MaxWorkItemDimensions;

unsafe impl info::Key<Family> for MaxWorkItemDimensions {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1003
    }
}

/// `CL_DEVICE_MAX_WORK_GROUP_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_GROUP_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE")]
pub struct MaxWorkGroupSize;

unsafe impl info::Key<Family> for MaxWorkGroupSize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1004
    }
}

/// `CL_DEVICE_MAX_WORK_GROUP_SIZES`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_GROUP_SIZES>
///
/// The result in C is `size_t[]`.
#[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZES")]
pub struct MaxWorkGroupSizes;

unsafe impl info::Key<Family> for MaxWorkGroupSizes {
    type Reply = reply::Array<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1005
    }
}

/// `CL_DEVICE_MAX_WORK_ITEM_SIZES`, from OpenCL 1.0. **Deprecated** since OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_ITEM_SIZES>
///
/// The result in C is `size_t[]`.
#[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_SIZES")]
pub struct MaxWorkItemSizes;

unsafe impl info::Key<Family> for MaxWorkItemSizes {
    type Reply = reply::Array<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1005
    }
}

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR")]
pub struct PreferredVectorWidthChar;

unsafe impl info::Key<Family> for PreferredVectorWidthChar {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1006
    }
}

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT")]
pub struct PreferredVectorWidthShort;

unsafe impl info::Key<Family> for PreferredVectorWidthShort {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1007
    }
}

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT")]
pub struct PreferredVectorWidthInt;

unsafe impl info::Key<Family> for PreferredVectorWidthInt {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1008
    }
}

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG")]
pub struct PreferredVectorWidthLong;

unsafe impl info::Key<Family> for PreferredVectorWidthLong {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1009
    }
}

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT")]
pub struct PreferredVectorWidthFloat;

unsafe impl info::Key<Family> for PreferredVectorWidthFloat {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x100A
    }
}

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE")]
pub struct PreferredVectorWidthDouble;

unsafe impl info::Key<Family> for PreferredVectorWidthDouble {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x100B
    }
}

/// `CL_DEVICE_MAX_CLOCK_FREQUENCY`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CLOCK_FREQUENCY>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_CLOCK_FREQUENCY")]
pub struct MaxClockFrequency;

unsafe impl info::Key<Family> for MaxClockFrequency {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x100C
    }
}

/// `CL_DEVICE_ADDRESS_BITS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ADDRESS_BITS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_ADDRESS_BITS")]
pub struct AddressBits;

unsafe impl info::Key<Family> for AddressBits {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x100D
    }
}

/// `CL_DEVICE_MAX_READ_IMAGE_ARGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_READ_IMAGE_ARGS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_READ_IMAGE_ARGS")]
pub struct MaxReadImageArgs;

unsafe impl info::Key<Family> for MaxReadImageArgs {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x100E
    }
}

/// `CL_DEVICE_MAX_WRITE_IMAGE_ARGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WRITE_IMAGE_ARGS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_WRITE_IMAGE_ARGS")]
pub struct MaxWriteImageArgs;

unsafe impl info::Key<Family> for MaxWriteImageArgs {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x100F
    }
}

/// `CL_DEVICE_MAX_MEM_ALLOC_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_MEM_ALLOC_SIZE>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_DEVICE_MAX_MEM_ALLOC_SIZE")]
pub struct MaxMemAllocSize;

unsafe impl info::Key<Family> for MaxMemAllocSize {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1010
    }
}

/// `CL_DEVICE_IMAGE2D_MAX_WIDTH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE2D_MAX_WIDTH>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_IMAGE2D_MAX_WIDTH")]
pub struct Image2dMaxWidth;

unsafe impl info::Key<Family> for Image2dMaxWidth {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1011
    }
}

/// `CL_DEVICE_IMAGE2D_MAX_HEIGHT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE2D_MAX_HEIGHT>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_IMAGE2D_MAX_HEIGHT")]
pub struct Image2dMaxHeight;

unsafe impl info::Key<Family> for Image2dMaxHeight {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1012
    }
}

/// `CL_DEVICE_IMAGE3D_MAX_WIDTH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_WIDTH>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_IMAGE3D_MAX_WIDTH")]
pub struct Image3dMaxWidth;

unsafe impl info::Key<Family> for Image3dMaxWidth {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1013
    }
}

/// `CL_DEVICE_IMAGE3D_MAX_HEIGHT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_HEIGHT>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_IMAGE3D_MAX_HEIGHT")]
pub struct Image3dMaxHeight;

unsafe impl info::Key<Family> for Image3dMaxHeight {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1014
    }
}

/// `CL_DEVICE_IMAGE3D_MAX_DEPTH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_DEPTH>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_IMAGE3D_MAX_DEPTH")]
pub struct Image3dMaxDepth;

unsafe impl info::Key<Family> for Image3dMaxDepth {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1015
    }
}

/// `CL_DEVICE_IMAGE_SUPPORT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_SUPPORT>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_IMAGE_SUPPORT")]
pub struct ImageSupport;

unsafe impl info::Key<Family> for ImageSupport {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1016
    }
}

/// `CL_DEVICE_MAX_PARAMETER_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_PARAMETER_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_MAX_PARAMETER_SIZE")]
pub struct MaxParameterSize;

unsafe impl info::Key<Family> for MaxParameterSize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1017
    }
}

/// `CL_DEVICE_MAX_SAMPLERS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_SAMPLERS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_SAMPLERS")]
pub struct MaxSamplers;

unsafe impl info::Key<Family> for MaxSamplers {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1018
    }
}

/// `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MEM_BASE_ADDR_ALIGN>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MEM_BASE_ADDR_ALIGN")]
pub struct MemBaseAddrAlign;

unsafe impl info::Key<Family> for MemBaseAddrAlign {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1019
    }
}

/// `CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE")]
pub struct MinDataTypeAlignSize;

unsafe impl info::Key<Family> for MinDataTypeAlignSize {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x101A
    }
}

/// `CL_DEVICE_SINGLE_FP_CONFIG`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SINGLE_FP_CONFIG>
///
/// The result in C is `cl_device_fp_config`.
#[doc(alias = "CL_DEVICE_SINGLE_FP_CONFIG")]
pub struct SingleFpConfig;

unsafe impl info::Key<Family> for SingleFpConfig {
    type Reply = reply::Scalar<crate::DeviceFpConfig>;

    #[inline]
    fn key(&self) -> u32 {
        0x101B
    }
}

/// `CL_DEVICE_GLOBAL_MEM_CACHE_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHE_TYPE>
///
/// The result in C is `cl_device_mem_cache_type`.
#[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE")]
pub struct GlobalMemCacheType;

unsafe impl info::Key<Family> for GlobalMemCacheType {
    type Reply = reply::Scalar<crate::DeviceMemCacheType>;

    #[inline]
    fn key(&self) -> u32 {
        0x101C
    }
}

/// `CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE")]
pub struct GlobalMemCachelineSize;

unsafe impl info::Key<Family> for GlobalMemCachelineSize {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x101D
    }
}

/// `CL_DEVICE_GLOBAL_MEM_CACHE_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE")]
pub struct GlobalMemCacheSize;

unsafe impl info::Key<Family> for GlobalMemCacheSize {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x101E
    }
}

/// `CL_DEVICE_GLOBAL_MEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_SIZE>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_DEVICE_GLOBAL_MEM_SIZE")]
pub struct GlobalMemSize;

unsafe impl info::Key<Family> for GlobalMemSize {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x101F
    }
}

/// `CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE")]
pub struct MaxConstantBufferSize;

unsafe impl info::Key<Family> for MaxConstantBufferSize {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1020
    }
}

/// `CL_DEVICE_MAX_CONSTANT_ARGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CONSTANT_ARGS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_CONSTANT_ARGS")]
pub struct MaxConstantArgs;

unsafe impl info::Key<Family> for MaxConstantArgs {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1021
    }
}

/// `CL_DEVICE_LOCAL_MEM_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_MEM_TYPE>
///
/// The result in C is `cl_device_local_mem_type`.
#[doc(alias = "CL_DEVICE_LOCAL_MEM_TYPE")]
pub struct LocalMemType;

unsafe impl info::Key<Family> for LocalMemType {
    type Reply = reply::Scalar<crate::DeviceLocalMemType>;

    #[inline]
    fn key(&self) -> u32 {
        0x1022
    }
}

/// `CL_DEVICE_LOCAL_MEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_MEM_SIZE>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE")]
pub struct LocalMemSize;

unsafe impl info::Key<Family> for LocalMemSize {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1023
    }
}

/// `CL_DEVICE_ERROR_CORRECTION_SUPPORT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ERROR_CORRECTION_SUPPORT>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_ERROR_CORRECTION_SUPPORT")]
pub struct ErrorCorrectionSupport;

unsafe impl info::Key<Family> for ErrorCorrectionSupport {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1024
    }
}

/// `CL_DEVICE_PROFILING_TIMER_RESOLUTION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PROFILING_TIMER_RESOLUTION>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_PROFILING_TIMER_RESOLUTION")]
pub struct ProfilingTimerResolution;

unsafe impl info::Key<Family> for ProfilingTimerResolution {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1025
    }
}

/// `CL_DEVICE_ENDIAN_LITTLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ENDIAN_LITTLE>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_ENDIAN_LITTLE")]
pub struct EndianLittle;

unsafe impl info::Key<Family> for EndianLittle {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1026
    }
}

/// `CL_DEVICE_AVAILABLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AVAILABLE>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_AVAILABLE")]
pub struct Available;

unsafe impl info::Key<Family> for Available {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1027
    }
}

/// `CL_DEVICE_COMPILER_AVAILABLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMPILER_AVAILABLE>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_COMPILER_AVAILABLE")]
pub struct CompilerAvailable;

unsafe impl info::Key<Family> for CompilerAvailable {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1028
    }
}

/// `CL_DEVICE_EXECUTION_CAPABILITIES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXECUTION_CAPABILITIES>
///
/// The result in C is `cl_device_exec_capabilities`.
#[doc(alias = "CL_DEVICE_EXECUTION_CAPABILITIES")]
pub struct ExecutionCapabilities;

unsafe impl info::Key<Family> for ExecutionCapabilities {
    type Reply = reply::Scalar<crate::DeviceExecCapabilities>;

    #[inline]
    fn key(&self) -> u32 {
        0x1029
    }
}

/// `CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_HOST_PROPERTIES>
///
/// The result in C is `cl_command_queue_properties`.
#[doc(alias = "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES")]
pub struct QueueOnHostProperties;

unsafe impl info::Key<Family> for QueueOnHostProperties {
    type Reply = reply::Scalar<crate::CommandQueueProperties>;

    #[inline]
    fn key(&self) -> u32 {
        0x102A
    }
}

/// `CL_DEVICE_QUEUE_PROPERTIES`, from OpenCL 1.0. **Deprecated** since OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_PROPERTIES>
///
/// The result in C is `cl_command_queue_properties`.
#[doc(alias = "CL_DEVICE_QUEUE_PROPERTIES")]
pub struct QueueProperties;

unsafe impl info::Key<Family> for QueueProperties {
    type Reply = reply::Scalar<crate::CommandQueueProperties>;

    #[inline]
    fn key(&self) -> u32 {
        0x102A
    }
}

/// `CL_DEVICE_NAME`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NAME>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_NAME")]
pub struct Name;

unsafe impl info::Key<Family> for Name {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x102B
    }
}

/// `CL_DEVICE_VENDOR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VENDOR>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_VENDOR")]
pub struct Vendor;

unsafe impl info::Key<Family> for Vendor {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x102C
    }
}

/// `CL_DRIVER_VERSION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_VERSION>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DRIVER_VERSION")]
pub struct DriverVersion;

unsafe impl info::Key<Family> for DriverVersion {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x102D
    }
}

/// `CL_DEVICE_PROFILE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PROFILE>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_PROFILE")]
pub struct Profile;

unsafe impl info::Key<Family> for Profile {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x102E
    }
}

/// `CL_DEVICE_VERSION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VERSION>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_VERSION")]
pub struct Version;

unsafe impl info::Key<Family> for Version {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x102F
    }
}

/// `CL_DEVICE_EXTENSIONS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_EXTENSIONS")]
pub struct Extensions;

unsafe impl info::Key<Family> for Extensions {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x1030
    }
}

/// `CL_DEVICE_PLATFORM`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PLATFORM>
///
/// The result in C is `cl_platform_id`.
#[doc(alias = "CL_DEVICE_PLATFORM")]
pub struct Platform;

unsafe impl info::Key<Family> for Platform {
    type Reply = reply::Handle<raw::cl_platform_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x1031
    }
}

/// `CL_DEVICE_DOUBLE_FP_CONFIG`, from OpenCL 1.2 or `cl_khr_fp64`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DOUBLE_FP_CONFIG>
///
/// The result in C is `cl_device_fp_config`.
#[doc(alias = "CL_DEVICE_DOUBLE_FP_CONFIG")]
pub struct DoubleFpConfig;

unsafe impl info::Key<Family> for DoubleFpConfig {
    type Reply = reply::Scalar<crate::DeviceFpConfig>;

    #[inline]
    fn key(&self) -> u32 {
        0x1032
    }
}

/// `CL_DEVICE_HALF_FP_CONFIG`, from `cl_khr_fp16`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HALF_FP_CONFIG>
///
/// The result in C is `cl_device_fp_config`.
#[doc(alias = "CL_DEVICE_HALF_FP_CONFIG")]
pub struct HalfFpConfig;

unsafe impl info::Key<Family> for HalfFpConfig {
    type Reply = reply::Scalar<crate::DeviceFpConfig>;

    #[inline]
    fn key(&self) -> u32 {
        0x1033
    }
}

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF")]
pub struct PreferredVectorWidthHalf;

unsafe impl info::Key<Family> for PreferredVectorWidthHalf {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1034
    }
}

/// `CL_DEVICE_HOST_UNIFIED_MEMORY`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HOST_UNIFIED_MEMORY>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_HOST_UNIFIED_MEMORY")]
pub struct HostUnifiedMemory;

unsafe impl info::Key<Family> for HostUnifiedMemory {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1035
    }
}

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR")]
pub struct NativeVectorWidthChar;

unsafe impl info::Key<Family> for NativeVectorWidthChar {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1036
    }
}

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT")]
pub struct NativeVectorWidthShort;

unsafe impl info::Key<Family> for NativeVectorWidthShort {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1037
    }
}

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_INT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_INT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT")]
pub struct NativeVectorWidthInt;

unsafe impl info::Key<Family> for NativeVectorWidthInt {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1038
    }
}

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG")]
pub struct NativeVectorWidthLong;

unsafe impl info::Key<Family> for NativeVectorWidthLong {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1039
    }
}

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT")]
pub struct NativeVectorWidthFloat;

unsafe impl info::Key<Family> for NativeVectorWidthFloat {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x103A
    }
}

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE")]
pub struct NativeVectorWidthDouble;

unsafe impl info::Key<Family> for NativeVectorWidthDouble {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x103B
    }
}

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF")]
pub struct NativeVectorWidthHalf;

unsafe impl info::Key<Family> for NativeVectorWidthHalf {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x103C
    }
}

/// `CL_DEVICE_OPENCL_C_VERSION`, from OpenCL 1.1. **Deprecated** since OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_VERSION>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_OPENCL_C_VERSION")]
pub struct OpenclCVersion;

unsafe impl info::Key<Family> for OpenclCVersion {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x103D
    }
}

/// `CL_DEVICE_LINKER_AVAILABLE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LINKER_AVAILABLE>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_LINKER_AVAILABLE")]
pub struct LinkerAvailable;

unsafe impl info::Key<Family> for LinkerAvailable {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x103E
    }
}

/// `CL_DEVICE_BUILT_IN_KERNELS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS")]
pub struct BuiltInKernels;

unsafe impl info::Key<Family> for BuiltInKernels {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x103F
    }
}

/// `CL_DEVICE_IMAGE_MAX_BUFFER_SIZE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_MAX_BUFFER_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE")]
pub struct ImageMaxBufferSize;

unsafe impl info::Key<Family> for ImageMaxBufferSize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1040
    }
}

/// `CL_DEVICE_IMAGE_MAX_ARRAY_SIZE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_MAX_ARRAY_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE")]
pub struct ImageMaxArraySize;

unsafe impl info::Key<Family> for ImageMaxArraySize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1041
    }
}

/// `CL_DEVICE_PARENT_DEVICE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARENT_DEVICE>
///
/// The result in C is `cl_device_id`.
#[doc(alias = "CL_DEVICE_PARENT_DEVICE")]
pub struct ParentDevice;

unsafe impl info::Key<Family> for ParentDevice {
    type Reply = reply::Handle<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x1042
    }
}

/// `CL_DEVICE_PARTITION_MAX_SUB_DEVICES`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_MAX_SUB_DEVICES>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PARTITION_MAX_SUB_DEVICES")]
pub struct PartitionMaxSubDevices;

unsafe impl info::Key<Family> for PartitionMaxSubDevices {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1043
    }
}

/// `CL_DEVICE_PARTITION_PROPERTIES`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_PROPERTIES>
///
/// The result in C is `cl_device_partition_property[]`.
#[doc(alias = "CL_DEVICE_PARTITION_PROPERTIES")]
pub struct PartitionProperties;

unsafe impl info::Key<Family> for PartitionProperties {
    type Reply = reply::Array<crate::DevicePartitionProperty>;

    #[inline]
    fn key(&self) -> u32 {
        0x1044
    }
}

/// `CL_DEVICE_PARTITION_AFFINITY_DOMAIN`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_AFFINITY_DOMAIN>
///
/// The result in C is `cl_device_affinity_domain`.
#[doc(alias = "CL_DEVICE_PARTITION_AFFINITY_DOMAIN")]
pub struct PartitionAffinityDomain;

unsafe impl info::Key<Family> for PartitionAffinityDomain {
    type Reply = reply::Scalar<crate::DeviceAffinityDomain>;

    #[inline]
    fn key(&self) -> u32 {
        0x1045
    }
}

/// `CL_DEVICE_PARTITION_TYPE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_TYPE>
///
/// The result in C is `cl_device_partition_property[]`.
#[doc(alias = "CL_DEVICE_PARTITION_TYPE")]
pub struct PartitionType;

unsafe impl info::Key<Family> for PartitionType {
    type Reply = reply::Array<isize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1046
    }
}

/// `CL_DEVICE_REFERENCE_COUNT`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_REFERENCE_COUNT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_REFERENCE_COUNT")]
pub struct ReferenceCount;

unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1047
    }
}

/// `CL_DEVICE_PREFERRED_INTEROP_USER_SYNC`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_INTEROP_USER_SYNC>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC")]
pub struct PreferredInteropUserSync;

unsafe impl info::Key<Family> for PreferredInteropUserSync {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1048
    }
}

/// `CL_DEVICE_PRINTF_BUFFER_SIZE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PRINTF_BUFFER_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_PRINTF_BUFFER_SIZE")]
pub struct PrintfBufferSize;

unsafe impl info::Key<Family> for PrintfBufferSize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1049
    }
}

/// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_PITCH_ALIGNMENT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT")]
pub struct ImagePitchAlignment;

unsafe impl info::Key<Family> for ImagePitchAlignment {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x104A
    }
}

/// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR`, from `cl_khr_image2d_from_buffer`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR")]
pub struct ImagePitchAlignmentKhr;

unsafe impl info::Key<Family> for ImagePitchAlignmentKhr {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x104A
    }
}

/// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT")]
pub struct ImageBaseAddressAlignment;

unsafe impl info::Key<Family> for ImageBaseAddressAlignment {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x104B
    }
}

/// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR`, from `cl_khr_image2d_from_buffer`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR")]
pub struct ImageBaseAddressAlignmentKhr;

unsafe impl info::Key<Family> for ImageBaseAddressAlignmentKhr {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x104B
    }
}

/// `CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS")]
pub struct MaxReadWriteImageArgs;

unsafe impl info::Key<Family> for MaxReadWriteImageArgs {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x104C
    }
}

/// `CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE")]
pub struct MaxGlobalVariableSize;

unsafe impl info::Key<Family> for MaxGlobalVariableSize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x104D
    }
}

/// `CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES>
///
/// The result in C is `cl_command_queue_properties`.
#[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES")]
pub struct QueueOnDeviceProperties;

unsafe impl info::Key<Family> for QueueOnDeviceProperties {
    type Reply = reply::Scalar<crate::CommandQueueProperties>;

    #[inline]
    fn key(&self) -> u32 {
        0x104E
    }
}

/// `CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE")]
pub struct QueueOnDevicePreferredSize;

unsafe impl info::Key<Family> for QueueOnDevicePreferredSize {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x104F
    }
}

/// `CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE")]
pub struct QueueOnDeviceMaxSize;

unsafe impl info::Key<Family> for QueueOnDeviceMaxSize {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1050
    }
}

/// `CL_DEVICE_MAX_ON_DEVICE_QUEUES`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_ON_DEVICE_QUEUES>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_QUEUES")]
pub struct MaxOnDeviceQueues;

unsafe impl info::Key<Family> for MaxOnDeviceQueues {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1051
    }
}

/// `CL_DEVICE_MAX_ON_DEVICE_EVENTS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_ON_DEVICE_EVENTS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_EVENTS")]
pub struct MaxOnDeviceEvents;

unsafe impl info::Key<Family> for MaxOnDeviceEvents {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1052
    }
}

/// `CL_DEVICE_SVM_CAPABILITIES`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_CAPABILITIES>
///
/// The result in C is `cl_device_svm_capabilities`.
#[doc(alias = "CL_DEVICE_SVM_CAPABILITIES")]
pub struct SvmCapabilities;

unsafe impl info::Key<Family> for SvmCapabilities {
    type Reply = reply::Scalar<crate::DeviceSvmCapabilities>;

    #[inline]
    fn key(&self) -> u32 {
        0x1053
    }
}

/// `CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE")]
pub struct GlobalVariablePreferredTotalSize;

unsafe impl info::Key<Family> for GlobalVariablePreferredTotalSize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1054
    }
}

/// `CL_DEVICE_MAX_PIPE_ARGS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_PIPE_ARGS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_PIPE_ARGS")]
pub struct MaxPipeArgs;

unsafe impl info::Key<Family> for MaxPipeArgs {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1055
    }
}

/// `CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS")]
pub struct PipeMaxActiveReservations;

unsafe impl info::Key<Family> for PipeMaxActiveReservations {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1056
    }
}

/// `CL_DEVICE_PIPE_MAX_PACKET_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_MAX_PACKET_SIZE>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PIPE_MAX_PACKET_SIZE")]
pub struct PipeMaxPacketSize;

unsafe impl info::Key<Family> for PipeMaxPacketSize {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1057
    }
}

/// `CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT")]
pub struct PreferredPlatformAtomicAlignment;

unsafe impl info::Key<Family> for PreferredPlatformAtomicAlignment {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1058
    }
}

/// `CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT")]
pub struct PreferredGlobalAtomicAlignment;

unsafe impl info::Key<Family> for PreferredGlobalAtomicAlignment {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1059
    }
}

/// `CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT")]
pub struct PreferredLocalAtomicAlignment;

unsafe impl info::Key<Family> for PreferredLocalAtomicAlignment {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x105A
    }
}

/// `CL_DEVICE_IL_VERSION`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IL_VERSION>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_IL_VERSION")]
pub struct IlVersion;

unsafe impl info::Key<Family> for IlVersion {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x105B
    }
}

/// `CL_DEVICE_IL_VERSION_KHR`, from `cl_khr_il_program`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IL_VERSION_KHR>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_IL_VERSION_KHR")]
pub struct IlVersionKhr;

unsafe impl info::Key<Family> for IlVersionKhr {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x105B
    }
}

/// `CL_DEVICE_MAX_NUM_SUB_GROUPS`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_NUM_SUB_GROUPS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_NUM_SUB_GROUPS")]
pub struct MaxNumSubGroups;

unsafe impl info::Key<Family> for MaxNumSubGroups {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x105C
    }
}

/// `CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS")]
pub struct SubGroupIndependentForwardProgress;

unsafe impl info::Key<Family> for SubGroupIndependentForwardProgress {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x105D
    }
}

/// `CL_DEVICE_NUMERIC_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NUMERIC_VERSION>
///
/// The result in C is `cl_version`.
#[doc(alias = "CL_DEVICE_NUMERIC_VERSION")]
pub struct NumericVersion;

unsafe impl info::Key<Family> for NumericVersion {
    type Reply = reply::Scalar<crate::Version>;

    #[inline]
    fn key(&self) -> u32 {
        0x105E
    }
}

/// `CL_DEVICE_NUMERIC_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NUMERIC_VERSION_KHR>
///
/// The result in C is `cl_version_khr`.
#[doc(alias = "CL_DEVICE_NUMERIC_VERSION_KHR")]
pub struct NumericVersionKhr;

unsafe impl info::Key<Family> for NumericVersionKhr {
    type Reply = reply::Scalar<crate::Version>;

    #[inline]
    fn key(&self) -> u32 {
        0x105E
    }
}

/// `CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR>
///
/// The result in C is `cl_version_khr`.
#[doc(alias = "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR")]
pub struct OpenclCNumericVersionKhr;

unsafe impl info::Key<Family> for OpenclCNumericVersionKhr {
    type Reply = reply::Scalar<crate::Version>;

    #[inline]
    fn key(&self) -> u32 {
        0x105F
    }
}

/// `CL_DEVICE_EXTENSIONS_WITH_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS_WITH_VERSION>
///
/// The result in C is `cl_name_version[]`.
#[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION")]
pub struct ExtensionsWithVersion;

unsafe impl info::Key<Family> for ExtensionsWithVersion {
    type Reply = reply::Array<crate::record::NameVersion>;

    #[inline]
    fn key(&self) -> u32 {
        0x1060
    }
}

/// `CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR>
///
/// The result in C is `cl_name_version_khr[]`.
#[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR")]
pub struct ExtensionsWithVersionKhr;

unsafe impl info::Key<Family> for ExtensionsWithVersionKhr {
    type Reply = reply::Array<crate::record::NameVersionKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x1060
    }
}

/// `CL_DEVICE_ILS_WITH_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ILS_WITH_VERSION>
///
/// The result in C is `cl_name_version[]`.
#[doc(alias = "CL_DEVICE_ILS_WITH_VERSION")]
pub struct IlsWithVersion;

unsafe impl info::Key<Family> for IlsWithVersion {
    type Reply = reply::Array<crate::record::NameVersion>;

    #[inline]
    fn key(&self) -> u32 {
        0x1061
    }
}

/// `CL_DEVICE_ILS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ILS_WITH_VERSION_KHR>
///
/// The result in C is `cl_name_version_khr[]`.
#[doc(alias = "CL_DEVICE_ILS_WITH_VERSION_KHR")]
pub struct IlsWithVersionKhr;

unsafe impl info::Key<Family> for IlsWithVersionKhr {
    type Reply = reply::Array<crate::record::NameVersionKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x1061
    }
}

/// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION>
///
/// The result in C is `cl_name_version[]`.
#[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION")]
pub struct BuiltInKernelsWithVersion;

unsafe impl info::Key<Family> for BuiltInKernelsWithVersion {
    type Reply = reply::Array<crate::record::NameVersion>;

    #[inline]
    fn key(&self) -> u32 {
        0x1062
    }
}

/// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR>
///
/// The result in C is `cl_name_version_khr[]`.
#[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR")]
pub struct BuiltInKernelsWithVersionKhr;

unsafe impl info::Key<Family> for BuiltInKernelsWithVersionKhr {
    type Reply = reply::Array<crate::record::NameVersionKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x1062
    }
}

/// `CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES>
///
/// The result in C is `cl_device_atomic_capabilities`.
#[doc(alias = "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES")]
pub struct AtomicMemoryCapabilities;

unsafe impl info::Key<Family> for AtomicMemoryCapabilities {
    type Reply = reply::Scalar<crate::DeviceAtomicCapabilities>;

    #[inline]
    fn key(&self) -> u32 {
        0x1063
    }
}

/// `CL_DEVICE_ATOMIC_FENCE_CAPABILITIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_FENCE_CAPABILITIES>
///
/// The result in C is `cl_device_atomic_capabilities`.
#[doc(alias = "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES")]
pub struct AtomicFenceCapabilities;

unsafe impl info::Key<Family> for AtomicFenceCapabilities {
    type Reply = reply::Scalar<crate::DeviceAtomicCapabilities>;

    #[inline]
    fn key(&self) -> u32 {
        0x1064
    }
}

/// `CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT")]
pub struct NonUniformWorkGroupSupport;

unsafe impl info::Key<Family> for NonUniformWorkGroupSupport {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1065
    }
}

/// `CL_DEVICE_OPENCL_C_ALL_VERSIONS`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_ALL_VERSIONS>
///
/// The result in C is `cl_name_version[]`.
#[doc(alias = "CL_DEVICE_OPENCL_C_ALL_VERSIONS")]
pub struct OpenclCAllVersions;

unsafe impl info::Key<Family> for OpenclCAllVersions {
    type Reply = reply::Array<crate::record::NameVersion>;

    #[inline]
    fn key(&self) -> u32 {
        0x1066
    }
}

/// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
pub struct PreferredWorkGroupSizeMultiple;

unsafe impl info::Key<Family> for PreferredWorkGroupSizeMultiple {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1067
    }
}

/// `CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT")]
pub struct WorkGroupCollectiveFunctionsSupport;

unsafe impl info::Key<Family> for WorkGroupCollectiveFunctionsSupport {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1068
    }
}

/// `CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT")]
pub struct GenericAddressSpaceSupport;

unsafe impl info::Key<Family> for GenericAddressSpaceSupport {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1069
    }
}

/// `CL_DEVICE_UUID`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_UUID>
///
/// The result in C is `cl_uchar[16]`.
#[doc(alias = "CL_DEVICE_UUID")]
pub struct Uuid;

unsafe impl info::Key<Family> for Uuid {
    type Reply = reply::Scalar<[u8; 16]>;

    #[inline]
    fn key(&self) -> u32 {
        0x106A
    }
}

/// `CL_DEVICE_UUID_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_UUID_KHR>
///
/// The result in C is `cl_uchar[16]`.
#[doc(alias = "CL_DEVICE_UUID_KHR")]
pub struct UuidKhr;

unsafe impl info::Key<Family> for UuidKhr {
    type Reply = reply::Scalar<[u8; 16]>;

    #[inline]
    fn key(&self) -> u32 {
        0x106A
    }
}

/// `CL_DRIVER_UUID`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_UUID>
///
/// The result in C is `cl_uchar[16]`.
#[doc(alias = "CL_DRIVER_UUID")]
pub struct DriverUuid;

unsafe impl info::Key<Family> for DriverUuid {
    type Reply = reply::Scalar<[u8; 16]>;

    #[inline]
    fn key(&self) -> u32 {
        0x106B
    }
}

/// `CL_DRIVER_UUID_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_UUID_KHR>
///
/// The result in C is `cl_uchar[16]`.
#[doc(alias = "CL_DRIVER_UUID_KHR")]
pub struct DriverUuidKhr;

unsafe impl info::Key<Family> for DriverUuidKhr {
    type Reply = reply::Scalar<[u8; 16]>;

    #[inline]
    fn key(&self) -> u32 {
        0x106B
    }
}

/// `CL_DEVICE_LUID_VALID`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_VALID>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_LUID_VALID")]
pub struct LuidValid;

unsafe impl info::Key<Family> for LuidValid {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x106C
    }
}

/// `CL_DEVICE_LUID_VALID_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_VALID_KHR>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_LUID_VALID_KHR")]
pub struct LuidValidKhr;

unsafe impl info::Key<Family> for LuidValidKhr {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x106C
    }
}

/// `CL_DEVICE_LUID`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID>
///
/// The result in C is `cl_uchar[8]`.
#[doc(alias = "CL_DEVICE_LUID")]
pub struct Luid;

unsafe impl info::Key<Family> for Luid {
    type Reply = reply::Scalar<[u8; 8]>;

    #[inline]
    fn key(&self) -> u32 {
        0x106D
    }
}

/// `CL_DEVICE_LUID_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_KHR>
///
/// The result in C is `cl_uchar[8]`.
#[doc(alias = "CL_DEVICE_LUID_KHR")]
pub struct LuidKhr;

unsafe impl info::Key<Family> for LuidKhr {
    type Reply = reply::Scalar<[u8; 8]>;

    #[inline]
    fn key(&self) -> u32 {
        0x106D
    }
}

/// `CL_DEVICE_NODE_MASK`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NODE_MASK>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NODE_MASK")]
pub struct NodeMask;

unsafe impl info::Key<Family> for NodeMask {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x106E
    }
}

/// `CL_DEVICE_NODE_MASK_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NODE_MASK_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NODE_MASK_KHR")]
pub struct NodeMaskKhr;

unsafe impl info::Key<Family> for NodeMaskKhr {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x106E
    }
}

/// `CL_DEVICE_OPENCL_C_FEATURES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_FEATURES>
///
/// The result in C is `cl_name_version[]`.
#[doc(alias = "CL_DEVICE_OPENCL_C_FEATURES")]
pub struct OpenclCFeatures;

unsafe impl info::Key<Family> for OpenclCFeatures {
    type Reply = reply::Array<crate::record::NameVersion>;

    #[inline]
    fn key(&self) -> u32 {
        0x106F
    }
}

/// `CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES>
///
/// The result in C is `cl_device_device_enqueue_capabilities`.
#[doc(alias = "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES")]
pub struct DeviceEnqueueCapabilities;

unsafe impl info::Key<Family> for DeviceEnqueueCapabilities {
    type Reply = reply::Scalar<crate::DeviceDeviceEnqueueCapabilities>;

    #[inline]
    fn key(&self) -> u32 {
        0x1070
    }
}

/// `CL_DEVICE_PIPE_SUPPORT`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_SUPPORT>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_PIPE_SUPPORT")]
pub struct PipeSupport;

unsafe impl info::Key<Family> for PipeSupport {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1071
    }
}

/// `CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED")]
pub struct LatestConformanceVersionPassed;

unsafe impl info::Key<Family> for LatestConformanceVersionPassed {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x1072
    }
}

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES>
///
/// The result in C is `cl_device_integer_dot_product_capabilities`.
#[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES")]
pub struct IntegerDotProductCapabilities;

unsafe impl info::Key<Family> for IntegerDotProductCapabilities {
    type Reply = reply::Scalar<crate::DeviceIntegerDotProductCapabilities>;

    #[inline]
    fn key(&self) -> u32 {
        0x1073
    }
}

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR>
///
/// The result in C is `cl_device_integer_dot_product_capabilities_khr`.
#[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR")]
pub struct IntegerDotProductCapabilitiesKhr;

unsafe impl info::Key<Family> for IntegerDotProductCapabilitiesKhr {
    type Reply = reply::Scalar<crate::DeviceIntegerDotProductCapabilitiesKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x1073
    }
}

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT>
///
/// The result in C is `cl_device_integer_dot_product_acceleration_properties`.
#[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT")]
pub struct IntegerDotProductAccelerationProperties8bit;

unsafe impl info::Key<Family> for IntegerDotProductAccelerationProperties8bit {
    type Reply = reply::Scalar<
        crate::record::DeviceIntegerDotProductAccelerationProperties,
    >;

    #[inline]
    fn key(&self) -> u32 {
        0x1074
    }
}

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR>
///
/// The result in C is `cl_device_integer_dot_product_acceleration_properties_khr`.
#[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR")]
pub struct IntegerDotProductAccelerationProperties8bitKhr;

unsafe impl info::Key<Family> for IntegerDotProductAccelerationProperties8bitKhr {
    type Reply = reply::Scalar<
        crate::record::DeviceIntegerDotProductAccelerationPropertiesKhr,
    >;

    #[inline]
    fn key(&self) -> u32 {
        0x1074
    }
}

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED>
///
/// The result in C is `cl_device_integer_dot_product_acceleration_properties`.
#[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED")]
pub struct IntegerDotProductAccelerationProperties4x8bitPacked;

unsafe impl info::Key<Family> for IntegerDotProductAccelerationProperties4x8bitPacked {
    type Reply = reply::Scalar<
        crate::record::DeviceIntegerDotProductAccelerationProperties,
    >;

    #[inline]
    fn key(&self) -> u32 {
        0x1075
    }
}

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR>
///
/// The result in C is `cl_device_integer_dot_product_acceleration_properties_khr`.
#[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR")]
pub struct IntegerDotProductAccelerationProperties4x8bitPackedKhr;

unsafe impl info::Key<Family>
for IntegerDotProductAccelerationProperties4x8bitPackedKhr {
    type Reply = reply::Scalar<
        crate::record::DeviceIntegerDotProductAccelerationPropertiesKhr,
    >;

    #[inline]
    fn key(&self) -> u32 {
        0x1075
    }
}

/// `CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR`, from `cl_khr_kernel_clock`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR>
///
/// The result in C is `cl_device_kernel_clock_capabilities_khr`.
#[doc(alias = "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR")]
pub struct KernelClockCapabilitiesKhr;

unsafe impl info::Key<Family> for KernelClockCapabilitiesKhr {
    type Reply = reply::Scalar<crate::DeviceKernelClockCapabilitiesKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x1076
    }
}

/// `CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR>
///
/// The result in C is `cl_svm_capabilities_khr[]`.
#[doc(alias = "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR")]
#[cfg(feature = "experimental")]
pub struct SvmTypeCapabilitiesKhr;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for SvmTypeCapabilitiesKhr {
    type Reply = reply::Array<crate::SvmCapabilitiesKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x1077
    }
}

/// `CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR>
///
/// The result in C is `cl_command_queue_properties`.
#[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR")]
#[cfg(feature = "experimental")]
pub struct CommandBufferSupportedQueuePropertiesKhr;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for CommandBufferSupportedQueuePropertiesKhr {
    type Reply = reply::Scalar<crate::CommandQueueProperties>;

    #[inline]
    fn key(&self) -> u32 {
        0x129A
    }
}

/// `CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR>
///
/// The result in C is `cl_device_command_buffer_capabilities_khr`.
#[doc(alias = "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR")]
#[cfg(feature = "experimental")]
pub struct CommandBufferCapabilitiesKhr;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for CommandBufferCapabilitiesKhr {
    type Reply = reply::Scalar<crate::DeviceCommandBufferCapabilitiesKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x12A9
    }
}

/// `CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR>
///
/// The result in C is `cl_command_queue_properties`.
#[doc(alias = "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR")]
#[cfg(feature = "experimental")]
pub struct CommandBufferRequiredQueuePropertiesKhr;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for CommandBufferRequiredQueuePropertiesKhr {
    type Reply = reply::Scalar<crate::CommandQueueProperties>;

    #[inline]
    fn key(&self) -> u32 {
        0x12AA
    }
}

/// `CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR")]
#[cfg(feature = "experimental")]
pub struct CommandBufferNumSyncDevicesKhr;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for CommandBufferNumSyncDevicesKhr {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x12AB
    }
}

/// `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR>
///
/// The result in C is `cl_device_id[]`.
#[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR")]
#[cfg(feature = "experimental")]
pub struct CommandBufferSyncDevicesKhr;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for CommandBufferSyncDevicesKhr {
    type Reply = reply::Handles<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x12AC
    }
}

/// `CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR>
///
/// The result in C is `cl_mutable_dispatch_fields_khr`.
#[doc(alias = "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR")]
#[cfg(feature = "experimental")]
pub struct MutableDispatchCapabilitiesKhr;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for MutableDispatchCapabilitiesKhr {
    type Reply = reply::Scalar<crate::MutableDispatchFieldsKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x12B0
    }
}

/// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS>
///
/// The result in C is `const char*[]`.
#[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS")]
pub struct SpirvExtendedInstructionSets;

unsafe impl info::Key<Family> for SpirvExtendedInstructionSets {
    type Reply = reply::Texts;

    #[inline]
    fn key(&self) -> u32 {
        0x12B9
    }
}

/// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR`, from `cl_khr_spirv_queries`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR>
///
/// The result in C is `const char*[]`.
#[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR")]
pub struct SpirvExtendedInstructionSetsKhr;

unsafe impl info::Key<Family> for SpirvExtendedInstructionSetsKhr {
    type Reply = reply::Texts;

    #[inline]
    fn key(&self) -> u32 {
        0x12B9
    }
}

/// `CL_DEVICE_SPIRV_EXTENSIONS`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENSIONS>
///
/// The result in C is `const char*[]`.
#[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS")]
pub struct SpirvExtensions;

unsafe impl info::Key<Family> for SpirvExtensions {
    type Reply = reply::Texts;

    #[inline]
    fn key(&self) -> u32 {
        0x12BA
    }
}

/// `CL_DEVICE_SPIRV_EXTENSIONS_KHR`, from `cl_khr_spirv_queries`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENSIONS_KHR>
///
/// The result in C is `const char*[]`.
#[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS_KHR")]
pub struct SpirvExtensionsKhr;

unsafe impl info::Key<Family> for SpirvExtensionsKhr {
    type Reply = reply::Texts;

    #[inline]
    fn key(&self) -> u32 {
        0x12BA
    }
}

/// `CL_DEVICE_SPIRV_CAPABILITIES`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_CAPABILITIES>
///
/// The result in C is `cl_uint[]`.
#[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES")]
pub struct SpirvCapabilities;

unsafe impl info::Key<Family> for SpirvCapabilities {
    type Reply = reply::Array<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x12BB
    }
}

/// `CL_DEVICE_SPIRV_CAPABILITIES_KHR`, from `cl_khr_spirv_queries`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_CAPABILITIES_KHR>
///
/// The result in C is `cl_uint[]`.
#[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES_KHR")]
pub struct SpirvCapabilitiesKhr;

unsafe impl info::Key<Family> for SpirvCapabilitiesKhr {
    type Reply = reply::Array<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x12BB
    }
}

/// `CL_DEVICE_TERMINATE_CAPABILITY_KHR`, from `cl_khr_terminate_context`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TERMINATE_CAPABILITY_KHR>
///
/// The result in C is `cl_device_terminate_capability_khr`.
#[doc(alias = "CL_DEVICE_TERMINATE_CAPABILITY_KHR")]
pub struct TerminateCapabilityKhr;

unsafe impl info::Key<Family> for TerminateCapabilityKhr {
    type Reply = reply::Scalar<crate::DeviceTerminateCapabilityKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x2031
    }
}

/// `CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR`, from `cl_khr_subgroup_named_barrier`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR")]
pub struct MaxNamedBarrierCountKhr;

unsafe impl info::Key<Family> for MaxNamedBarrierCountKhr {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x2035
    }
}

/// `CL_DEVICE_SEMAPHORE_TYPES_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_TYPES_KHR>
///
/// The result in C is `cl_semaphore_type_khr[]`.
#[doc(alias = "CL_DEVICE_SEMAPHORE_TYPES_KHR")]
pub struct SemaphoreTypesKhr;

unsafe impl info::Key<Family> for SemaphoreTypesKhr {
    type Reply = reply::Array<crate::SemaphoreTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x204C
    }
}

/// `CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR>
///
/// The result in C is `cl_external_semaphore_handle_type_khr[]`.
#[doc(alias = "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
pub struct SemaphoreImportHandleTypesKhr;

unsafe impl info::Key<Family> for SemaphoreImportHandleTypesKhr {
    type Reply = reply::Array<crate::ExternalSemaphoreHandleTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x204D
    }
}

/// `CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
///
/// The result in C is `cl_external_semaphore_handle_type_khr[]`.
#[doc(alias = "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
pub struct SemaphoreExportHandleTypesKhr;

unsafe impl info::Key<Family> for SemaphoreExportHandleTypesKhr {
    type Reply = reply::Array<crate::ExternalSemaphoreHandleTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x204E
    }
}

/// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR>
///
/// The result in C is `cl_external_memory_handle_type_khr[]`.
#[doc(alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
pub struct ExternalMemoryImportHandleTypesKhr;

unsafe impl info::Key<Family> for ExternalMemoryImportHandleTypesKhr {
    type Reply = reply::Array<crate::ExternalMemoryHandleTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x204F
    }
}

/// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR>
///
/// The result in C is `cl_external_memory_handle_type_khr[]`.
#[doc(alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR")]
pub struct ExternalMemoryImportAssumeLinearImagesHandleTypesKhr;

unsafe impl info::Key<Family> for ExternalMemoryImportAssumeLinearImagesHandleTypesKhr {
    type Reply = reply::Array<crate::ExternalMemoryHandleTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x2052
    }
}

/// `CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV")]
pub struct ComputeCapabilityMajorNv;

unsafe impl info::Key<Family> for ComputeCapabilityMajorNv {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4000
    }
}

/// `CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV")]
pub struct ComputeCapabilityMinorNv;

unsafe impl info::Key<Family> for ComputeCapabilityMinorNv {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4001
    }
}

/// `CL_DEVICE_REGISTERS_PER_BLOCK_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_REGISTERS_PER_BLOCK_NV")]
pub struct RegistersPerBlockNv;

unsafe impl info::Key<Family> for RegistersPerBlockNv {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4002
    }
}

/// `CL_DEVICE_WARP_SIZE_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_WARP_SIZE_NV")]
pub struct WarpSizeNv;

unsafe impl info::Key<Family> for WarpSizeNv {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4003
    }
}

/// `CL_DEVICE_GPU_OVERLAP_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_GPU_OVERLAP_NV")]
pub struct GpuOverlapNv;

unsafe impl info::Key<Family> for GpuOverlapNv {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x4004
    }
}

/// `CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV")]
pub struct KernelExecTimeoutNv;

unsafe impl info::Key<Family> for KernelExecTimeoutNv {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x4005
    }
}

/// `CL_DEVICE_INTEGRATED_MEMORY_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_INTEGRATED_MEMORY_NV")]
pub struct IntegratedMemoryNv;

unsafe impl info::Key<Family> for IntegratedMemoryNv {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x4006
    }
}

/// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD")]
pub struct PreferredWorkGroupSizeAmd;

unsafe impl info::Key<Family> for PreferredWorkGroupSizeAmd {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x4030
    }
}

/// `CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD")]
pub struct MaxWorkGroupSizeAmd;

unsafe impl info::Key<Family> for MaxWorkGroupSizeAmd {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x4031
    }
}

/// `CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD")]
pub struct PreferredConstantBufferSizeAmd;

unsafe impl info::Key<Family> for PreferredConstantBufferSizeAmd {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x4033
    }
}

/// `CL_DEVICE_PCIE_ID_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_PCIE_ID_AMD")]
pub struct PcieIdAmd;

unsafe impl info::Key<Family> for PcieIdAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4034
    }
}

/// `CL_DEVICE_PROFILING_TIMER_OFFSET_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD")]
pub struct ProfilingTimerOffsetAmd;

unsafe impl info::Key<Family> for ProfilingTimerOffsetAmd {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x4036
    }
}

/// `CL_DEVICE_TOPOLOGY_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `unsigned char[]`.
#[doc(alias = "CL_DEVICE_TOPOLOGY_AMD")]
pub struct TopologyAmd;

unsafe impl info::Key<Family> for TopologyAmd {
    type Reply = reply::Array<u8>;

    #[inline]
    fn key(&self) -> u32 {
        0x4037
    }
}

/// `CL_DEVICE_BOARD_NAME_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_BOARD_NAME_AMD")]
pub struct BoardNameAmd;

unsafe impl info::Key<Family> for BoardNameAmd {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x4038
    }
}

/// `CL_DEVICE_GLOBAL_FREE_MEMORY_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t[]`.
#[doc(alias = "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD")]
pub struct GlobalFreeMemoryAmd;

unsafe impl info::Key<Family> for GlobalFreeMemoryAmd {
    type Reply = reply::Array<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x4039
    }
}

/// `CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD")]
pub struct SimdPerComputeUnitAmd;

unsafe impl info::Key<Family> for SimdPerComputeUnitAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4040
    }
}

/// `CL_DEVICE_SIMD_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_SIMD_WIDTH_AMD")]
pub struct SimdWidthAmd;

unsafe impl info::Key<Family> for SimdWidthAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4041
    }
}

/// `CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD")]
pub struct SimdInstructionWidthAmd;

unsafe impl info::Key<Family> for SimdInstructionWidthAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4042
    }
}

/// `CL_DEVICE_WAVEFRONT_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_WAVEFRONT_WIDTH_AMD")]
pub struct WavefrontWidthAmd;

unsafe impl info::Key<Family> for WavefrontWidthAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4043
    }
}

/// `CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD")]
pub struct GlobalMemChannelsAmd;

unsafe impl info::Key<Family> for GlobalMemChannelsAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4044
    }
}

/// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD")]
pub struct GlobalMemChannelBanksAmd;

unsafe impl info::Key<Family> for GlobalMemChannelBanksAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4045
    }
}

/// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD")]
pub struct GlobalMemChannelBankWidthAmd;

unsafe impl info::Key<Family> for GlobalMemChannelBankWidthAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4046
    }
}

/// `CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD")]
pub struct LocalMemSizePerComputeUnitAmd;

unsafe impl info::Key<Family> for LocalMemSizePerComputeUnitAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4047
    }
}

/// `CL_DEVICE_LOCAL_MEM_BANKS_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_LOCAL_MEM_BANKS_AMD")]
pub struct LocalMemBanksAmd;

unsafe impl info::Key<Family> for LocalMemBanksAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4048
    }
}

/// `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD")]
pub struct ThreadTraceSupportedAmd;

unsafe impl info::Key<Family> for ThreadTraceSupportedAmd {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x4049
    }
}

/// `CL_DEVICE_GFXIP_MAJOR_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_GFXIP_MAJOR_AMD")]
pub struct GfxipMajorAmd;

unsafe impl info::Key<Family> for GfxipMajorAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x404A
    }
}

/// `CL_DEVICE_GFXIP_MINOR_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_GFXIP_MINOR_AMD")]
pub struct GfxipMinorAmd;

unsafe impl info::Key<Family> for GfxipMinorAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x404B
    }
}

/// `CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD")]
pub struct AvailableAsyncQueuesAmd;

unsafe impl info::Key<Family> for AvailableAsyncQueuesAmd {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x404C
    }
}

/// `CL_DEVICE_PARENT_DEVICE_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARENT_DEVICE_EXT>
///
/// The result in C is `cl_device_id`.
#[doc(alias = "CL_DEVICE_PARENT_DEVICE_EXT")]
pub struct ParentDeviceExt;

unsafe impl info::Key<Family> for ParentDeviceExt {
    type Reply = reply::Handle<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x4054
    }
}

/// `CL_DEVICE_PARTITION_TYPES_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_TYPES_EXT>
///
/// The result in C is `cl_device_partition_property_ext[]`.
#[doc(alias = "CL_DEVICE_PARTITION_TYPES_EXT")]
pub struct PartitionTypesExt;

unsafe impl info::Key<Family> for PartitionTypesExt {
    type Reply = reply::Array<crate::DevicePartitionPropertyExt>;

    #[inline]
    fn key(&self) -> u32 {
        0x4055
    }
}

/// `CL_DEVICE_AFFINITY_DOMAINS_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAINS_EXT>
///
/// The result in C is `cl_device_partition_property_ext[]`.
#[doc(alias = "CL_DEVICE_AFFINITY_DOMAINS_EXT")]
pub struct AffinityDomainsExt;

unsafe impl info::Key<Family> for AffinityDomainsExt {
    type Reply = reply::Array<crate::DevicePartitionPropertyExt>;

    #[inline]
    fn key(&self) -> u32 {
        0x4056
    }
}

/// `CL_DEVICE_REFERENCE_COUNT_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_REFERENCE_COUNT_EXT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_REFERENCE_COUNT_EXT")]
pub struct ReferenceCountExt;

unsafe impl info::Key<Family> for ReferenceCountExt {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4057
    }
}

/// `CL_DEVICE_PARTITION_STYLE_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_STYLE_EXT>
///
/// The result in C is `cl_device_partition_property_ext[]`.
#[doc(alias = "CL_DEVICE_PARTITION_STYLE_EXT")]
pub struct PartitionStyleExt;

unsafe impl info::Key<Family> for PartitionStyleExt {
    type Reply = reply::Array<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x4058
    }
}

/// `CL_DEVICE_ME_VERSION_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_ME_VERSION_INTEL")]
pub struct MeVersionIntel;

unsafe impl info::Key<Family> for MeVersionIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x407E
    }
}

/// `CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM")]
pub struct ExtMemPaddingInBytesQcom;

unsafe impl info::Key<Family> for ExtMemPaddingInBytesQcom {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x40A0
    }
}

/// `CL_DEVICE_PAGE_SIZE_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_PAGE_SIZE_QCOM")]
pub struct PageSizeQcom;

unsafe impl info::Key<Family> for PageSizeQcom {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x40A1
    }
}

/// `CL_DEVICE_SVM_CAPABILITIES_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_svm_capabilities_arm`.
#[doc(alias = "CL_DEVICE_SVM_CAPABILITIES_ARM")]
pub struct SvmCapabilitiesArm;

unsafe impl info::Key<Family> for SvmCapabilitiesArm {
    type Reply = reply::Scalar<crate::DeviceSvmCapabilitiesArm>;

    #[inline]
    fn key(&self) -> u32 {
        0x40B6
    }
}

/// `CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM`, from `cl_arm_core_id`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM")]
pub struct ComputeUnitsBitfieldArm;

unsafe impl info::Key<Family> for ComputeUnitsBitfieldArm {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x40BF
    }
}

/// `CL_DEVICE_MEMORY_CAPABILITIES_IMG`, from `cl_img_mem_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_mem_alloc_flags_img`.
#[doc(alias = "CL_DEVICE_MEMORY_CAPABILITIES_IMG")]
pub struct MemoryCapabilitiesImg;

unsafe impl info::Key<Family> for MemoryCapabilitiesImg {
    type Reply = reply::Scalar<crate::MemAllocFlagsImg>;

    #[inline]
    fn key(&self) -> u32 {
        0x40D8
    }
}

/// `CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_svm_capabilities`.
#[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG")]
pub struct WorkgroupProtectionSvmCapabilitiesImg;

unsafe impl info::Key<Family> for WorkgroupProtectionSvmCapabilitiesImg {
    type Reply = reply::Scalar<crate::DeviceSvmCapabilities>;

    #[inline]
    fn key(&self) -> u32 {
        0x40DA
    }
}

/// `CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_device_enqueue_capabilities`.
#[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG")]
pub struct WorkgroupProtectionDeviceEnqueueCapabilitiesImg;

unsafe impl info::Key<Family> for WorkgroupProtectionDeviceEnqueueCapabilitiesImg {
    type Reply = reply::Scalar<crate::DeviceDeviceEnqueueCapabilities>;

    #[inline]
    fn key(&self) -> u32 {
        0x40DB
    }
}

/// `CL_DEVICE_SAFETY_MEM_SIZE_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_DEVICE_SAFETY_MEM_SIZE_IMG")]
pub struct SafetyMemSizeImg;

unsafe impl info::Key<Family> for SafetyMemSizeImg {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x40DC
    }
}

/// `CL_DEVICE_SPIR_VERSIONS`, from `cl_khr_spir`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIR_VERSIONS>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_DEVICE_SPIR_VERSIONS")]
pub struct SpirVersions;

unsafe impl info::Key<Family> for SpirVersions {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x40E0
    }
}

/// `CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL`, from `cl_intel_simultaneous_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint[]`.
#[doc(alias = "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL")]
pub struct SimultaneousInteropsIntel;

unsafe impl info::Key<Family> for SimultaneousInteropsIntel {
    type Reply = reply::Array<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4104
    }
}

/// `CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL`, from `cl_intel_simultaneous_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL")]
pub struct NumSimultaneousInteropsIntel;

unsafe impl info::Key<Family> for NumSimultaneousInteropsIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4105
    }
}

/// `CL_DEVICE_SUB_GROUP_SIZES_INTEL`, from `cl_intel_required_subgroup_size`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t[]`.
#[doc(alias = "CL_DEVICE_SUB_GROUP_SIZES_INTEL")]
pub struct SubGroupSizesIntel;

unsafe impl info::Key<Family> for SubGroupSizesIntel {
    type Reply = reply::Array<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x4108
    }
}

/// `CL_DEVICE_AVC_ME_VERSION_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_AVC_ME_VERSION_INTEL")]
pub struct AvcMeVersionIntel;

unsafe impl info::Key<Family> for AvcMeVersionIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x410B
    }
}

/// `CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL")]
pub struct AvcMeSupportsTextureSamplerUseIntel;

unsafe impl info::Key<Family> for AvcMeSupportsTextureSamplerUseIntel {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x410C
    }
}

/// `CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL")]
pub struct AvcMeSupportsPreemptionIntel;

unsafe impl info::Key<Family> for AvcMeSupportsPreemptionIntel {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x410D
    }
}

/// `CL_DEVICE_PCI_BUS_INFO_KHR`, from `cl_khr_pci_bus_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PCI_BUS_INFO_KHR>
///
/// The result in C is `cl_device_pci_bus_info_khr`.
#[doc(alias = "CL_DEVICE_PCI_BUS_INFO_KHR")]
pub struct PciBusInfoKhr;

unsafe impl info::Key<Family> for PciBusInfoKhr {
    type Reply = reply::Scalar<crate::record::DevicePciBusInfoKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x410F
    }
}

/// `CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL`, from `cl_intel_planar_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL")]
pub struct PlanarYuvMaxWidthIntel;

unsafe impl info::Key<Family> for PlanarYuvMaxWidthIntel {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x417E
    }
}

/// `CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL`, from `cl_intel_planar_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL")]
pub struct PlanarYuvMaxHeightIntel;

unsafe impl info::Key<Family> for PlanarYuvMaxHeightIntel {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x417F
    }
}

/// `CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_queue_family_properties_intel[]`.
#[doc(alias = "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL")]
pub struct QueueFamilyPropertiesIntel;

unsafe impl info::Key<Family> for QueueFamilyPropertiesIntel {
    type Reply = reply::Array<crate::record::QueueFamilyPropertiesIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x418B
    }
}

/// `CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_unified_shared_memory_capabilities_intel`.
#[doc(alias = "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL")]
pub struct HostMemCapabilitiesIntel;

unsafe impl info::Key<Family> for HostMemCapabilitiesIntel {
    type Reply = reply::Scalar<crate::DeviceUnifiedSharedMemoryCapabilitiesIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x4190
    }
}

/// `CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_unified_shared_memory_capabilities_intel`.
#[doc(alias = "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL")]
pub struct DeviceMemCapabilitiesIntel;

unsafe impl info::Key<Family> for DeviceMemCapabilitiesIntel {
    type Reply = reply::Scalar<crate::DeviceUnifiedSharedMemoryCapabilitiesIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x4191
    }
}

/// `CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_unified_shared_memory_capabilities_intel`.
#[doc(alias = "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
pub struct SingleDeviceSharedMemCapabilitiesIntel;

unsafe impl info::Key<Family> for SingleDeviceSharedMemCapabilitiesIntel {
    type Reply = reply::Scalar<crate::DeviceUnifiedSharedMemoryCapabilitiesIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x4192
    }
}

/// `CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_unified_shared_memory_capabilities_intel`.
#[doc(alias = "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
pub struct CrossDeviceSharedMemCapabilitiesIntel;

unsafe impl info::Key<Family> for CrossDeviceSharedMemCapabilitiesIntel {
    type Reply = reply::Scalar<crate::DeviceUnifiedSharedMemoryCapabilitiesIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x4193
    }
}

/// `CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_unified_shared_memory_capabilities_intel`.
#[doc(alias = "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL")]
pub struct SharedSystemMemCapabilitiesIntel;

unsafe impl info::Key<Family> for SharedSystemMemCapabilitiesIntel {
    type Reply = reply::Scalar<crate::DeviceUnifiedSharedMemoryCapabilitiesIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x4194
    }
}

/// `CL_DEVICE_JOB_SLOTS_ARM`, from `cl_arm_job_slot_selection`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_JOB_SLOTS_ARM")]
pub struct JobSlotsArm;

unsafe impl info::Key<Family> for JobSlotsArm {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x41E0
    }
}

/// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_scheduling_controls_capabilities_arm`.
#[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM")]
pub struct SchedulingControlsCapabilitiesArm;

unsafe impl info::Key<Family> for SchedulingControlsCapabilitiesArm {
    type Reply = reply::Scalar<crate::DeviceSchedulingControlsCapabilitiesArm>;

    #[inline]
    fn key(&self) -> u32 {
        0x41E4
    }
}

/// `CL_DEVICE_MAX_WARP_COUNT_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_MAX_WARP_COUNT_ARM")]
pub struct MaxWarpCountArm;

unsafe impl info::Key<Family> for MaxWarpCountArm {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x41EA
    }
}

/// `CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_int[]`.
#[doc(alias = "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM")]
pub struct SupportedRegisterAllocationsArm;

unsafe impl info::Key<Family> for SupportedRegisterAllocationsArm {
    type Reply = reply::Array<i32>;

    #[inline]
    fn key(&self) -> u32 {
        0x41EB
    }
}

/// `CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_controlled_termination_capabilities_arm`.
#[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM")]
pub struct ControlledTerminationCapabilitiesArm;

unsafe impl info::Key<Family> for ControlledTerminationCapabilitiesArm {
    type Reply = reply::Scalar<crate::DeviceControlledTerminationCapabilitiesArm>;

    #[inline]
    fn key(&self) -> u32 {
        0x41EE
    }
}

/// `CL_DEVICE_MAX_HOST_READ_PIPES_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The type of the result is not known, so it is bytes.
#[doc(alias = "CL_DEVICE_MAX_HOST_READ_PIPES_INTEL")]
pub struct MaxHostReadPipesIntel;

unsafe impl info::Key<Family> for MaxHostReadPipesIntel {
    type Reply = reply::Array<u8>;

    #[inline]
    fn key(&self) -> u32 {
        0x4211
    }
}

/// `CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The type of the result is not known, so it is bytes.
#[doc(alias = "CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL")]
pub struct MaxHostWritePipesIntel;

unsafe impl info::Key<Family> for MaxHostWritePipesIntel {
    type Reply = reply::Array<u8>;

    #[inline]
    fn key(&self) -> u32 {
        0x4212
    }
}

/// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_scheduling_controls_capabilities_img`.
#[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG")]
pub struct SchedulingControlsCapabilitiesImg;

unsafe impl info::Key<Family> for SchedulingControlsCapabilitiesImg {
    type Reply = reply::Scalar<crate::DeviceSchedulingControlsCapabilitiesImg>;

    #[inline]
    fn key(&self) -> u32 {
        0x4222
    }
}

/// `CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT`, from `cl_ext_cxx_for_opencl`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT>
///
/// The result in C is `cl_version`.
#[doc(alias = "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT")]
pub struct CxxForOpenclNumericVersionExt;

unsafe impl info::Key<Family> for CxxForOpenclNumericVersionExt {
    type Reply = reply::Scalar<crate::Version>;

    #[inline]
    fn key(&self) -> u32 {
        0x4230
    }
}

/// `CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT>
///
/// The result in C is `cl_device_fp_atomic_capabilities_ext`.
#[doc(alias = "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT")]
pub struct SingleFpAtomicCapabilitiesExt;

unsafe impl info::Key<Family> for SingleFpAtomicCapabilitiesExt {
    type Reply = reply::Scalar<crate::DeviceFpAtomicCapabilitiesExt>;

    #[inline]
    fn key(&self) -> u32 {
        0x4231
    }
}

/// `CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT>
///
/// The result in C is `cl_device_fp_atomic_capabilities_ext`.
#[doc(alias = "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT")]
pub struct DoubleFpAtomicCapabilitiesExt;

unsafe impl info::Key<Family> for DoubleFpAtomicCapabilitiesExt {
    type Reply = reply::Scalar<crate::DeviceFpAtomicCapabilitiesExt>;

    #[inline]
    fn key(&self) -> u32 {
        0x4232
    }
}

/// `CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT>
///
/// The result in C is `cl_device_fp_atomic_capabilities_ext`.
#[doc(alias = "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT")]
pub struct HalfFpAtomicCapabilitiesExt;

unsafe impl info::Key<Family> for HalfFpAtomicCapabilitiesExt {
    type Reply = reply::Scalar<crate::DeviceFpAtomicCapabilitiesExt>;

    #[inline]
    fn key(&self) -> u32 {
        0x4233
    }
}

/// `CL_DEVICE_IP_VERSION_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_version`.
#[doc(alias = "CL_DEVICE_IP_VERSION_INTEL")]
pub struct IpVersionIntel;

unsafe impl info::Key<Family> for IpVersionIntel {
    type Reply = reply::Scalar<crate::Version>;

    #[inline]
    fn key(&self) -> u32 {
        0x4250
    }
}

/// `CL_DEVICE_ID_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_ID_INTEL")]
pub struct IdIntel;

unsafe impl info::Key<Family> for IdIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4251
    }
}

/// `CL_DEVICE_NUM_SLICES_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NUM_SLICES_INTEL")]
pub struct NumSlicesIntel;

unsafe impl info::Key<Family> for NumSlicesIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4252
    }
}

/// `CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL")]
pub struct NumSubSlicesPerSliceIntel;

unsafe impl info::Key<Family> for NumSubSlicesPerSliceIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4253
    }
}

/// `CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL")]
pub struct NumEusPerSubSliceIntel;

unsafe impl info::Key<Family> for NumEusPerSubSliceIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4254
    }
}

/// `CL_DEVICE_NUM_THREADS_PER_EU_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_DEVICE_NUM_THREADS_PER_EU_INTEL")]
pub struct NumThreadsPerEuIntel;

unsafe impl info::Key<Family> for NumThreadsPerEuIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x4255
    }
}

/// `CL_DEVICE_FEATURE_CAPABILITIES_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_feature_capabilities_intel`.
#[doc(alias = "CL_DEVICE_FEATURE_CAPABILITIES_INTEL")]
pub struct FeatureCapabilitiesIntel;

unsafe impl info::Key<Family> for FeatureCapabilitiesIntel {
    type Reply = reply::Scalar<crate::DeviceFeatureCapabilitiesIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x4256
    }
}
