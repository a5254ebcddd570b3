//! A private field can take an auto trait from a public type, and so break its users.

use std::panic::{RefUnwindSafe, UnwindSafe};

use clasp::*;

fn has_all<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}

/// It fails by not compiling.
#[test]
fn objects_cross_threads_and_catch_unwind() {
    has_all::<(Platform, Device, Context, Queue, Event, UserEvent, Error, HostError<Vec<u8>>)>();
    has_all::<(Program, Kernel, Arg<'_>, Sampler, BufferPool)>();
    has_all::<(Buffer<u8>, Image<u8>, Svm<u8>, Pinned<u8>, Slice<'_, u8>)>();
    has_all::<(Pending<Vec<u8>>, Map<&Buffer<u8>>, PendingMap<&Buffer<u8>>)>();
    #[cfg(feature = "usm")]
    has_all::<Usm<u8>>();
}
