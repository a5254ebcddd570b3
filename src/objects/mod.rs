//! The public objects, and their commands.

mod context;
mod dims;
mod extension;
pub(crate) mod kernel;
pub(crate) mod memory;
pub(crate) mod program;
pub(crate) mod queue;

pub use context::ContextBuilder;
pub use dims::{Dims, Region};
pub use kernel::{
    Arg, ArgList, Args, Indirect, Kernel, KernelArg, LenOf, Local, NdRange, Null, WithOffset,
};
pub use memory::{
    Buffer, BufferPool, Color, Grain, Image, ImageFormat, ImageShape, MemoryObject, Pinned,
    Sampler, Slice, SliceMut, Span, SpanMut, Svm, view,
};
pub use program::{Program, ProgramBuilder};
pub use queue::{After, Direct, Form, Map, Pending, PendingMap, Queue, QueueBuilder};
