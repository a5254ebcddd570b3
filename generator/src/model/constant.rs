//! Constants and macros, and the newtypes and error codes made of them.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{Availability, CType, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Constant {
    pub value: Value,
    /// Its type in `raw`: a primitive, or an alias of one.
    pub ty: CType,
    /// The registry has it as a `#define` among the types, not as an `<enum>`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_macro: bool,
    /// It only keeps a number free, and means nothing to a driver.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_placeholder: bool,
    #[serde(flatten)]
    pub availability: Availability,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Value {
    Int(i128),
    /// The bits of an `f64`; for a `float`, of its exact widening. It may be infinite or NaN.
    Float(u64),
    /// An integer that depends on the width of pointers, such as `SIZE_MAX`.
    ByPointerWidth {
        bits32: i128,
        bits64: i128,
    },
}

impl Value {
    pub fn as_int(self) -> Option<i128> {
        match self {
            Self::Int(value) => Some(value),
            _ => None,
        }
    }
}

/// Integers from 256 up are in hexadecimal, as the specification has them.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Int(value @ 256..) => write!(f, "{value:#X}"),
            Self::Int(value) => write!(f, "{value}"),
            Self::Float(bits) => write!(f, "{:?}", f64::from_bits(bits)),
            Self::ByPointerWidth { bits32, bits64 } => {
                write!(f, "{} or {}", Self::Int(bits32), Self::Int(bits64))
            }
        }
    }
}

impl From<Value> for String {
    fn from(value: Value) -> Self {
        value.to_string()
    }
}

impl TryFrom<String> for Value {
    type Error = anyhow::Error;

    fn try_from(text: String) -> anyhow::Result<Self> {
        let int = |text: &str| match text.strip_prefix("0x") {
            Some(digits) => i128::from_str_radix(digits, 16),
            None => text.parse(),
        };
        Ok(match (text.split_once(" or "), int(&text)) {
            (Some((narrow, wide)), _) => {
                Self::ByPointerWidth { bits32: int(narrow)?, bits64: int(wide)? }
            }
            (None, Ok(value)) => Self::Int(value),
            (None, Err(_)) => Self::Float(text.parse::<f64>()?.to_bits()),
        })
    }
}

/// A macro with parameters. They, its result and all arithmetic between have the type `ty`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Macro {
    pub params: Vec<String>,
    pub ty: CType,
    pub body: Expr,
    #[serde(flatten)]
    pub availability: Availability,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expr {
    Int(u32),
    Param(String),
    /// An integer constant, which needs a cast where its type is not the macro's.
    Constant(String),
    Binary(Box<Expr>, Operator, Box<Expr>),
}

impl Expr {
    pub fn constants(&self) -> Vec<&str> {
        match self {
            Self::Int(_) | Self::Param(_) => Vec::new(),
            Self::Constant(name) => vec![name],
            Self::Binary(left, _, right) => [left.constants(), right.constants()].concat(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operator {
    Add,
    Sub,
    Mul,
    And,
    Or,
    Xor,
    Shl,
    Shr,
}

/// An open enum or a set of flags.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newtype {
    pub rust: String,
    pub kind: NewtypeKind,
    /// The integer type inside: its own C type, or for an invented newtype one such as `cl_int`.
    pub raw: CType,
    /// Constant to Rust name. Each is a [`Value::Int`]. Several may share a value: the one that
    /// core provides, or else the shortest, is the one to print.
    #[serde(skip)]
    pub members: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NewtypeKind {
    Enum,
    Flags,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ErrorCode {
    /// `INVALID_VALUE`.
    pub rust: String,
    /// A sentence from the overlay on the usual cause; none for a code newer than the overlay.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cause: Option<String>,
}
