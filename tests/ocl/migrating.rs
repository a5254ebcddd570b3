//! Compiles the programs of the page on moving to clasp, those on ocl and opencl3 too.

#[cfg(doctest)]
#[doc = include_str!("../../docs/migrating.md")]
mod page {}
