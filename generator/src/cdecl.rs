//! C types, declarations and macros, as the registry spells them.

mod display;
mod parse;

use serde::{Deserialize, Serialize};

use crate::expr::Expr;
pub use parse::{
    MAX_TYPE_DEPTH, parse_declaration, parse_macro, parse_parameter, parse_type, parse_typedef,
};

/// A C type. A `const` that qualifies the declared thing itself, not what it points to, is dropped.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum CType {
    /// A typedef's name or a type of C: `cl_int`, `void`, `unsigned int`.
    Named(String),
    /// `struct _cl_mem`, by its tag.
    Struct(String),
    Pointer {
        to: Box<CType>,
        to_const: bool,
    },
    /// Never a parameter's own type: there C reads `T x[]` as `T* x`, and so does the parser.
    Array {
        of: Box<CType>,
        length: Expr,
    },
    /// A pointer to a function.
    Callback(Box<Signature>),
    /// An anonymous union; each member has a name.
    Union(Vec<Declaration>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Declaration {
    /// Absent on an anonymous union and on some parameters of callbacks.
    pub name: Option<String>,
    pub ty: CType,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Signature {
    /// `Named("void")` where there is none.
    pub result: CType,
    pub parameters: Vec<Declaration>,
}

/// A `#define`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Macro {
    Value(Expr),
    Function {
        parameters: Vec<String>,
        body: Expr,
    },
    /// Two values under `#if INTPTR_MAX == INT32_MAX`.
    ByPointerWidth {
        bits32: Expr,
        bits64: Expr,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Typedef {
    pub name: String,
    pub target: CType,
    pub align: Option<u32>,
}

impl CType {
    pub fn is_void(&self) -> bool {
        matches!(self, Self::Named(name) if name == "void")
    }
}
