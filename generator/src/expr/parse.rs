use super::{BinaryOp, Expr, UnaryOp};
use crate::text::excerpt;
use crate::tokens::{CError, CResult, MAX_NESTING, Tokens, is_name, is_number, is_type_word};

/// Parses a constant expression such as `((cl_long) -0x7F - 1LL)`.
pub fn parse(text: &str) -> CResult<Expr> {
    Tokens::parse_all(text, expression)
}

pub(crate) fn expression(tokens: &mut Tokens) -> CResult<Expr> {
    binary(tokens, 0).map(|node| node.expr)
}

/// An expression with its height, since a long chain of operators is deep without any bracket.
struct Node {
    expr: Expr,
    height: usize,
}

impl Node {
    fn above(height: usize, expr: Expr) -> CResult<Self> {
        if height >= MAX_NESTING {
            return Err(CError::too_deep(MAX_NESTING));
        }
        Ok(Self { expr, height: height + 1 })
    }
}

fn binary(tokens: &mut Tokens, loosest: u8) -> CResult<Node> {
    let mut left = prefixed(tokens)?;
    while let Some(op) = BinaryOp::ALL
        .into_iter()
        .find(|op| op.symbol() == tokens.peek() && op.precedence() >= loosest)
    {
        tokens.skip(1);
        let right = binary(tokens, op.precedence() + 1)?;
        let expr = Expr::Binary(op, Box::new(left.expr), Box::new(right.expr));
        left = Node::above(left.height.max(right.height), expr)?;
    }
    Ok(left)
}

enum Prefix {
    Operator(UnaryOp),
    Cast(String),
}

fn prefixed(tokens: &mut Tokens) -> CResult<Node> {
    let mut prefixes = Vec::new();
    loop {
        if tokens.eat(&["-"]) {
            prefixes.push(Prefix::Operator(UnaryOp::Neg));
        } else if tokens.eat(&["~"]) {
            prefixes.push(Prefix::Operator(UnaryOp::Not));
        } else if starts_with_cast(tokens.rest()) {
            tokens.skip(1);
            prefixes.push(Prefix::Cast(tokens.type_name()?));
            tokens.expect(&[")"])?;
        } else if !tokens.eat(&["+"]) {
            break;
        }
    }
    prefixes.into_iter().try_rfold(atom(tokens)?, |node, prefix| {
        let value = Box::new(node.expr);
        let expr = match prefix {
            Prefix::Operator(op) => Expr::Unary(op, value),
            Prefix::Cast(to) => Expr::Cast { to, value },
        };
        Node::above(node.height, expr)
    })
}

fn starts_with_cast(tokens: &[&str]) -> bool {
    match *tokens {
        ["(", word, ..] if is_type_word(word) => true,
        // C tells `(T) -1` from `(N) - 1` by its table of types; the registry's naming does as well.
        ["(", name, ")", "-" | "+", ..] => {
            is_name(name) && (name.starts_with("cl_") || name.ends_with("_t"))
        }
        ["(", name, ")", next, ..] => {
            is_name(name) && (matches!(next, "(" | "~") || is_name(next) || is_number(next))
        }
        _ => false,
    }
}

fn atom(tokens: &mut Tokens) -> CResult<Node> {
    if tokens.eat(&["("]) {
        let inner = binary(tokens, 0)?;
        tokens.expect(&[")"])?;
        return Ok(inner);
    }
    let expr = match tokens.peek() {
        token if is_number(token) => number(token)?,
        token if is_name(token) => Expr::Name(token.to_owned()),
        "" | ")" => return Err(CError::Invalid(tokens.expected("a value").to_string())),
        _ => return Err(tokens.expected("a value")),
    };
    tokens.skip(1);
    Node::above(0, expr)
}

fn number(token: &str) -> CResult<Expr> {
    let invalid = |why| CError::Invalid(format!("`{}` {why}", excerpt(token)));
    let lower = token.to_ascii_lowercase();
    let hex = lower.starts_with("0x");
    if hex && lower.contains('p') {
        return Err(CError::Unsupported("it has a hexadecimal float".to_owned()));
    }
    if !hex && lower.contains(['.', 'e']) {
        let digits = lower.strip_suffix('f').unwrap_or(&lower);
        digits.parse::<f64>().map_err(|_| invalid("is not a number"))?;
        return Ok(Expr::Float { digits: digits.to_owned(), single: digits != lower });
    }
    let (digits, suffix) = lower.split_at(lower.find(['u', 'l']).unwrap_or(lower.len()));
    let (digits, radix) = match digits {
        _ if hex => (&digits[2..], 16),
        _ if digits.starts_with('0') => (digits, 8),
        _ => (digits, 10),
    };
    if !matches!(suffix, "" | "u" | "l" | "ll" | "ul" | "ull" | "lu" | "llu")
        || digits.is_empty()
        || !digits.chars().all(|c| c.is_digit(radix))
    {
        return Err(invalid("is not a number"));
    }
    let value = u64::from_str_radix(digits, radix).map_err(|_| invalid("overflows 64 bits"))?;
    // C gives an octal literal its type by the same rule as a hexadecimal one.
    let hex = hex || (radix == 8 && digits != "0");
    Ok(Expr::Integer { value, hex, unsigned: suffix.contains('u'), long: suffix.contains('l') })
}
