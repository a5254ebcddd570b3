//! Handles as `cl-sys` and `ocl` have them.

use bytemuck::Pod;

use crate::driver::{Context, Device, Event, Platform, Result};
use crate::objects::{Buffer, Image, Kernel, Program, Queue, Sampler};

macro_rules! handles {
    ($($object:ident $(<$element:ident>)?: $handle:ident),* $(,)?) => {$(
        /// With the feature `cl-sys`.
        impl$(<$element: Pod>)? $object$(<$element>)? {
            /// [`as_raw`](Self::as_raw) for `cl-sys` and `ocl`. It adds no reference, so whatever
            /// keeps the handle must retain it.
            #[inline]
            pub fn as_cl_sys(&self) -> cl_sys::$handle {
                self.as_raw().cast()
            }

            /// [`from_raw`](Self::from_raw) for `cl-sys` and `ocl`. The first owner keeps its own
            /// reference.
            ///
            /// # Safety
            /// As for [`from_raw`](Self::from_raw). `CLASP_OPENCL_LIBRARY` names no other library
            /// than the one that `cl-sys` links.
            pub unsafe fn from_cl_sys(handle: cl_sys::$handle) -> Result<Self> {
                // SAFETY: passed on to the caller.
                unsafe { Self::from_raw(handle.cast()) }
            }
        }
    )*};
}

handles! {
    Platform: cl_platform_id,
    Device: cl_device_id,
    Context: cl_context,
    Queue: cl_command_queue,
    Buffer<T>: cl_mem,
    Image<T>: cl_mem,
    Sampler: cl_sampler,
    Program: cl_program,
    Kernel: cl_kernel,
    Event: cl_event,
}
