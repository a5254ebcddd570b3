//! Turns the OpenCL XML registry and the overlay into a model, and that into Rust files or a diff.
pub mod cdecl;
pub mod emit;
pub mod expr;
pub mod model;
pub mod overlay;
pub mod pins;
pub mod project;
pub mod registry;
pub mod resolve;
pub mod snapshot;
pub mod source;
pub mod subset;
pub mod text;
pub mod tokens;
pub mod tree;
pub mod xml;
