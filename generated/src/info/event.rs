// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetEventInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetEventInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetEventInfo`.
#[doc(alias = "clGetEventInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_event;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetEventInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_event_info(
                    target,
                    crate::EventInfo(call.key as _),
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
                0x11D3 => {
                    <reply::Scalar<crate::CommandExecutionStatus>>::read(query)
                        .map(Value::CommandExecutionStatus)
                }
                0x41ED => {
                    <reply::Scalar<crate::CommandTerminationReasonArm>>::read(query)
                        .map(Value::CommandTerminationReasonArm)
                }
                0x11D1 => {
                    <reply::Scalar<crate::CommandType>>::read(query)
                        .map(Value::CommandType)
                }
                0x11D0 | 0x11D4 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x11D2 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::EventInfo {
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
    /// The result for a key such as `CL_EVENT_COMMAND_QUEUE`.
    Address(crate::info::Address),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_EVENT_COMMAND_EXECUTION_STATUS`.
    CommandExecutionStatus(crate::CommandExecutionStatus),
    /// The result for a key such as `CL_EVENT_COMMAND_TERMINATION_REASON_ARM`.
    CommandTerminationReasonArm(crate::CommandTerminationReasonArm),
    /// The result for a key such as `CL_EVENT_COMMAND_TYPE`.
    CommandType(crate::CommandType),
    /// The result for a key such as `CL_EVENT_REFERENCE_COUNT`.
    U32(u32),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::CommandExecutionStatus(value) => value.to_plain(),
            Self::CommandTerminationReasonArm(value) => value.to_plain(),
            Self::CommandType(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::EventInfo>] = &[
    support::key_info(
        crate::EventInfo(0x11D0),
        "CL_EVENT_COMMAND_QUEUE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::EventInfo(0x11D1),
        "CL_EVENT_COMMAND_TYPE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::EventInfo(0x11D2),
        "CL_EVENT_REFERENCE_COUNT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::EventInfo(0x11D3),
        "CL_EVENT_COMMAND_EXECUTION_STATUS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(crate::EventInfo(0x11D4), "CL_EVENT_CONTEXT", BY_CL_VERSION_1_1),
    support::key_info(
        crate::EventInfo(0x41ED),
        "CL_EVENT_COMMAND_TERMINATION_REASON_ARM",
        BY_cl_arm_controlled_kernel_termination,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_1_1: &[Provider] = &[Provider::Core(crate::Version::V1_1)];
const BY_cl_arm_controlled_kernel_termination: &[Provider] = &[
    Provider::Extension("cl_arm_controlled_kernel_termination"),
];

/// `CL_EVENT_COMMAND_QUEUE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_QUEUE>
///
/// The result in C is `cl_command_queue`.
#[doc(alias = "CL_EVENT_COMMAND_QUEUE")]
pub struct CommandQueue;

unsafe impl info::Key<Family> for CommandQueue {
    type Reply = reply::Handle<raw::cl_command_queue>;

    #[inline]
    fn key(&self) -> u32 {
        0x11D0
    }
}

/// `CL_EVENT_COMMAND_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_TYPE>
///
/// The result in C is `cl_command_type`.
#[doc(alias = "CL_EVENT_COMMAND_TYPE")]
pub struct CommandType;

unsafe impl info::Key<Family> for CommandType {
    type Reply = reply::Scalar<crate::CommandType>;

    #[inline]
    fn key(&self) -> u32 {
        0x11D1
    }
}

/// `CL_EVENT_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_REFERENCE_COUNT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_EVENT_REFERENCE_COUNT")]
pub struct ReferenceCount;

unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x11D2
    }
}

/// `CL_EVENT_COMMAND_EXECUTION_STATUS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_EXECUTION_STATUS>
///
/// The result in C is `cl_command_execution_status`.
#[doc(alias = "CL_EVENT_COMMAND_EXECUTION_STATUS")]
pub struct CommandExecutionStatus;

unsafe impl info::Key<Family> for CommandExecutionStatus {
    type Reply = reply::Scalar<crate::CommandExecutionStatus>;

    #[inline]
    fn key(&self) -> u32 {
        0x11D3
    }
}

/// `CL_EVENT_CONTEXT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_CONTEXT>
///
/// The result in C is `cl_context`.
#[doc(alias = "CL_EVENT_CONTEXT")]
pub struct Context;

unsafe impl info::Key<Family> for Context {
    type Reply = reply::Handle<raw::cl_context>;

    #[inline]
    fn key(&self) -> u32 {
        0x11D4
    }
}

/// `CL_EVENT_COMMAND_TERMINATION_REASON_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_command_termination_reason_arm`.
#[doc(alias = "CL_EVENT_COMMAND_TERMINATION_REASON_ARM")]
pub struct CommandTerminationReasonArm;

unsafe impl info::Key<Family> for CommandTerminationReasonArm {
    type Reply = reply::Scalar<crate::CommandTerminationReasonArm>;

    #[inline]
    fn key(&self) -> u32 {
        0x41ED
    }
}
