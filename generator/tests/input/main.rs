//! Reading the registry and writing files, without the passes between them.

mod c_syntax;
mod properties;
mod tree;
mod xml;
