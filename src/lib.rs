//! OpenCL for Rust: complete, sound, and fast at moving data.
//!
//! ```no_run
#![doc = include_str!("../examples/saxpy.rs")]
//! ```
//!
//! | To | See |
//! |---|---|
//! | Find a device | [`Device`], [`Platform`], [`Context`] |
//! | Hold data | [`Buffer`], [`Image`], [`Svm`], [`Pinned`], [`BufferPool`] |
//! | Move data and run kernels | [`Queue`], [`Program`], [`KernelArg`], [`Span`] |
//! | Wait, time and await | [`Event`], [`Pending`] |
//! | Ask the driver | [`info`] |
//! | Call anything else | [`sys`] |
//!
//! Every feature is additive and off by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `ndarray` | Transfers of arrays and views: `Buffer::from_array`, `Queue::to_array` |
//! | `image` | Transfers of pictures: `Image::from_image_buffer`, `Queue::to_image_buffer` |
//! | `half` | `f16` as OpenCL's `half` |
//! | `serde` | `Serialize` and `Deserialize` for query results, enums and flags |
//! | `tracing` | A span for each command |
//! | `cl-sys` | `as_cl_sys` and `from_cl_sys` on every object, to share it with `ocl` |
//! | `program-cache` | `ProgramCache`, which keeps built programs on disk |
//! | `chrome-trace` | `ChromeTrace`, a timeline of profiling queues |
//! | `recording` | `Recording`: commands that are recorded once and replayed many times |
//! | `usm` | `Usm`: Intel's unified shared memory |
//! | `pipes`, `device-queues` | `Pipe` and `DeviceQueue`, as kernel arguments |
//! | `vulkan`, `opengl` | `Shared`: buffers and textures of those APIs, without a copy |
//! | `linked`, `experimental` | The same features of [`sys`] |
//!
//! Code without `unsafe` cannot corrupt memory, read uninitialised memory, or get a wrong result in
//! silence. Launching a kernel, loading a binary, user events and adopting a raw handle are `unsafe`.

#![warn(missing_docs)]

// Each layer imports only from those below it.
mod objects;

mod transfer;

mod submit;

mod driver;

// They stand above all layers, but rustdoc lists methods in this order.
mod features;

pub use bytemuck::{self, Pod, Zeroable};
pub use clasp_sys as sys;
#[doc(no_inline)]
pub use clasp_sys::{
    AddressingMode, ChannelOrder, ChannelType, CommandExecutionStatus, DeviceType, ErrorCode,
    FilterMode, MemFlags, MemMigrationFlags, MemObjectType, Version, info, vector,
};
pub use driver::{
    Context, Device, Error, Event, HostError, InfoKey, Partition, Platform, Profile, Result,
    UserEvent,
};
#[cfg(feature = "chrome-trace")]
pub use features::chrome_trace::ChromeTrace;
#[cfg(feature = "device-queues")]
pub use features::device_queues::DeviceQueue;
#[cfg(feature = "image")]
pub use features::image::ImagePixel;
#[cfg(feature = "pipes")]
pub use features::pipes::Pipe;
#[cfg(feature = "program-cache")]
pub use features::program_cache::{CacheUse, ProgramCache};
#[cfg(feature = "recording")]
pub use features::recording::{Recorder, Recording};
#[cfg(feature = "opengl")]
pub use features::sharing::opengl::GlContext;
#[cfg(all(feature = "vulkan", unix))]
pub use features::sharing::vulkan::Semaphore;
#[cfg(any(feature = "opengl", all(feature = "vulkan", unix)))]
pub use features::sharing::{Acquired, Shared};
#[cfg(feature = "usm")]
pub use features::usm::{Usm, UsmKind};
pub use objects::{
    After, Arg, ArgList, Args, Buffer, BufferPool, Color, ContextBuilder, Dims, Direct, Form,
    Grain, Image, ImageFormat, ImageShape, Indirect, Kernel, KernelArg, LenOf, Local, Map,
    MemoryObject, NdRange, Null, Pending, PendingMap, Pinned, Program, ProgramBuilder, Queue,
    QueueBuilder, Region, Sampler, Slice, SliceMut, Span, SpanMut, Svm, WithOffset, view,
};
pub use submit::RawCommand;
pub use transfer::TransferPath;

#[cfg(doctest)]
#[doc = include_str!("../docs/guide.md")]
mod guide {}

#[cfg(doctest)]
#[doc = include_str!("../docs/kernels.md")]
mod kernels {}

#[cfg(doctest)]
#[doc = include_str!("../docs/older-bindings.md")]
mod older_bindings {}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}

#[cfg(all(doctest, feature = "recording"))]
#[doc = include_str!("../docs/recordings.md")]
mod recordings {}

#[cfg(all(doctest, feature = "opengl", feature = "vulkan", unix))]
#[doc = include_str!("../docs/graphics.md")]
mod graphics {}
