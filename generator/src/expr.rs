//! C constant expressions: parsed here, evaluated where the other constants are known.

mod parse;

use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) use parse::expression;
pub use parse::parse;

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

impl BinaryOp {
    pub const ALL: [Self; 10] = {
        use BinaryOp::*;
        [Mul, Div, Rem, Add, Sub, Shl, Shr, And, Xor, Or]
    };

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Mul => "*",
            Self::Div => "/",
            Self::Rem => "%",
            Self::Add => "+",
            Self::Sub => "-",
            Self::Shl => "<<",
            Self::Shr => ">>",
            Self::And => "&",
            Self::Xor => "^",
            Self::Or => "|",
        }
    }

    /// The higher binds tighter.
    fn precedence(self) -> u8 {
        match self {
            Self::Mul | Self::Div | Self::Rem => 5,
            Self::Add | Self::Sub => 4,
            Self::Shl | Self::Shr => 3,
            Self::And => 2,
            Self::Xor => 1,
            Self::Or => 0,
        }
    }
}

/// C text that parses back to the same expression.
impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = |present: &bool, text| if *present { text } else { "" };
        match self {
            Self::Integer { value, hex, unsigned, long } => {
                if *hex { write!(f, "{value:#X}") } else { write!(f, "{value}") }?;
                write!(f, "{}{}", suffix(unsigned, "U"), suffix(long, "LL"))
            }
            Self::Float { digits, single } => write!(f, "{digits}{}", suffix(single, "f")),
            Self::Name(name) => f.write_str(name),
            Self::Cast { to, value } => write!(f, "({to}){}", Operand(value)),
            Self::Unary(UnaryOp::Neg, value) => write!(f, "-{}", Operand(value)),
            Self::Unary(UnaryOp::Not, value) => write!(f, "~{}", Operand(value)),
            Self::Binary(op, left, right) => {
                write!(f, "{} {} {}", Operand(left), op.symbol(), Operand(right))
            }
        }
    }
}

struct Operand<'a>(&'a Expr);

impl fmt::Display for Operand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Expr::Integer { .. } | Expr::Float { .. } | Expr::Name(_) => self.0.fmt(f),
            compound => write!(f, "({compound})"),
        }
    }
}
