// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_pipe_properties`, from OpenCL 2.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_pipe_properties>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_pipe_properties;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_pipe_properties")]
pub type List = super::List<Family>;
