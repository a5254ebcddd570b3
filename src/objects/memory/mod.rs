//! Memory objects, and the parts of them that commands work on.

mod buffer;
pub(crate) mod create;
mod format;
mod image;
mod pinned;
mod pool;
mod sampler;
pub(crate) mod span;
mod svm;
pub mod view;

use std::sync::Arc;

pub use buffer::Buffer;
pub use format::{Color, ImageFormat, ImageShape};
pub use image::Image;
pub(crate) use image::scratch_pixel;
pub use pinned::Pinned;
pub use pool::BufferPool;
pub use sampler::Sampler;
pub(crate) use span::narrow;
pub use span::{Slice, SliceMut, Span, SpanMut};
#[cfg(any(feature = "recording", feature = "usm"))]
pub(crate) use svm::UntilIdle;
#[cfg(feature = "usm")]
pub(crate) use svm::host_access;
pub use svm::{Grain, Svm};

use crate::driver::Sealed;
use crate::submit::Memory;

/// A buffer, an image or shared virtual memory, whatever its elements.
pub trait MemoryObject: Sealed {
    #[doc(hidden)]
    fn memory(&self) -> &Arc<Memory>;
}

/// The size of an element, which cannot be zero.
pub(crate) const fn element_size<T>() -> usize {
    const { assert!(size_of::<T>() > 0, "the elements of device memory need a size") };
    size_of::<T>()
}

/// Gives a type whose field `memory` is its object what all memory objects have.
macro_rules! memory_object {
    ($object:ident) => {
        impl<T> $crate::driver::Sealed for $object<T> {}

        impl<T> $crate::objects::MemoryObject for $object<T> {
            fn memory(&self) -> &Arc<Memory> {
                &self.memory
            }
        }

        impl<T> $object<T> {
            /// The context that the object belongs to.
            pub fn context(&self) -> &Context {
                self.memory.context()
            }

            /// Calls `callback`, on clasp's callback thread, once the driver has destroyed the object.
            pub fn on_destroy(&self, callback: impl FnOnce() + Send + 'static) -> Result<()> {
                self.memory.on_destroy(Box::new(callback))
            }

            $crate::driver::queries!(info, mem);

            /// The handle, which is live as long as `self`. To keep raw commands on it in order with
            /// clasp's, enqueue them inside [`Queue::enqueue_raw`](crate::Queue::enqueue_raw).
            pub fn as_raw(&self) -> $crate::sys::raw::cl_mem {
                self.memory.raw()
            }

            fn api(&self) -> &'static $crate::sys::Api {
                self.context().api()
            }
        }
    };
}
use memory_object;
