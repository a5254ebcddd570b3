//! C constant expressions: parsed here, evaluated where the other constants are known.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Expr {
    /// `unsigned` is the suffix `U`, and `long` is `L` or `LL`.
    Integer {
        value: u64,
        hex: bool,
        unsigned: bool,
        long: bool,
    },
    /// `digits` parses as a Rust float (`1e500` to infinity), and `single` is the suffix `f`.
    Float {
        digits: String,
        single: bool,
    },
    /// A constant, a macro's parameter, or a name from C such as `SIZE_MAX`.
    Name(String),
    /// Binds tighter than a binary operator: `(T)0 - 1` casts the 0.
    Cast {
        to: String,
        value: Box<Expr>,
    },
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
}

/// A unary `+` is dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnaryOp {
    Neg,
    /// `~`
    Not,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOp {
    Mul,
    Div,
    Rem,
    Add,
    Sub,
    Shl,
    Shr,
    And,
    Xor,
    Or,
}
