//! Turns the OpenCL XML registry and the overlay into a model, and that into Rust files or a diff.
pub mod cdecl;
pub mod expr;
pub mod model;
pub mod registry;
pub mod text;
pub mod tokens;
pub mod tree;
pub mod xml;
