//! Layers: libraries that the ICD loader puts between any program and its drivers.
//!
//! Build a `cdylib`, and name it in `OPENCL_LAYERS`:
//!
//! ```no_run
//! use clasp_sys::layer::{Call, Layer};
//!
//! struct Failures;
//!
//! impl Layer for Failures {
//!     fn around(&self, call: Call<'_>) {
//!         let command = call.command();
//!         if let Some(error) = call.forward().error {
//!             eprintln!("{command}: {error}");
//!         }
//!     }
//! }
//!
//! clasp_sys::export_layer!(c"failures", Failures);
//! ```
//!
//! A panic stays inside the layer. If it comes after [`Call::forward`] has returned, the program gets
//! that result, and otherwise `CL_OUT_OF_HOST_MEMORY`.
//!
//! A layer sees the commands of [`cl_icd_dispatch`](crate::raw::cl_icd_dispatch). A function that a
//! program looks up by name goes straight to the driver. To call OpenCL from a layer, use `next`: a
//! call through the loader comes back to the layer.

#![allow(dead_code, reason = "a small registry may not have every kind of command")]

mod call;
mod commands;
#[doc(hidden)]
pub mod entry;
mod value;

pub use call::{Call, Change, Done, Object};
pub use commands::Layer;
pub use value::{Properties, Value};
