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
//! | Move data and run kernels | [`Queue`], [`Program`], [`KernelArg`] |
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
//! | `linked`, `experimental` | The same features of [`sys`] |
//!
//! Code without `unsafe` cannot corrupt memory, read uninitialised memory, or get a wrong result in
//! silence. Launching a kernel, loading a binary and adopting a raw handle are `unsafe`.

#![warn(missing_docs)]

mod context;
mod device;
mod dims;
mod error;
mod event;
mod handle;
mod interop;
mod kernel;
mod memory;
mod platform;
mod program;
mod query;
mod queue;
mod quirks;
mod serial;
mod threads;
mod transfer;

pub use bytemuck::{self, Pod, Zeroable};
pub use clasp_sys as sys;
#[doc(no_inline)]
pub use clasp_sys::{
    AddressingMode, ChannelOrder, ChannelType, CommandExecutionStatus, DeviceType, ErrorCode,
    FilterMode, MemFlags, MemMigrationFlags, MemObjectType, Version, info, vector,
};
pub use context::{Context, ContextBuilder};
pub use device::{Device, Partition};
pub use dims::{Dims, Region};
pub use error::{Error, HostError, Result};
pub use event::{Event, Profile, UserEvent};
#[cfg(feature = "chrome-trace")]
pub use interop::chrome_trace::ChromeTrace;
#[cfg(feature = "image")]
pub use interop::image::ImagePixel;
#[cfg(feature = "program-cache")]
pub use interop::program_cache::{CacheUse, ProgramCache};
pub use kernel::{
    Arg, ArgList, Args, Indirect, Kernel, KernelArg, LenOf, Local, NdRange, Null, WithOffset,
};
pub use memory::{
    Buffer, BufferPool, Color, Grain, Image, ImageFormat, ImageShape, MemoryObject, Pinned,
    Sampler, Slice, SliceMut, Span, SpanMut, Svm, view,
};
pub use platform::Platform;
pub use program::Program;
pub use query::InfoKey;
pub use queue::{After, Direct, Form, Map, Pending, PendingMap, Queue, QueueBuilder, RawCommand};
pub use transfer::TransferPath;

mod sealed {
    pub trait Sealed {}
}

#[cfg(doctest)]
#[doc = include_str!("../docs/guide.md")]
mod guide {}

#[cfg(doctest)]
#[doc = include_str!("../docs/features.md")]
mod features {}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
