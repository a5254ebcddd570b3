//! Seeded random tests of the C parsers. A failure names its seed.

use clasp_generator::cdecl::{self, CType, Declaration, Signature};
use clasp_generator::expr::{self, BinaryOp, Expr, UnaryOp};
use fastrand::Rng;

fn for_each_seed(check: impl Fn(&mut Rng, u64)) {
    (0..2000).for_each(|seed| check(&mut Rng::with_seed(seed), seed));
}

fn pick(rng: &mut Rng, choices: &[&str]) -> String {
    choices[rng.usize(..choices.len())].to_owned()
}

fn any_operator(rng: &mut Rng) -> BinaryOp {
    rng.choice(BinaryOp::ALL).unwrap()
}

fn any_expr(rng: &mut Rng, depth: u32) -> Expr {
    let inner = |rng: &mut Rng| Box::new(any_expr(rng, depth - 1));
    match rng.u32(..if depth == 0 { 3 } else { 7 }) {
        0 => {
            let value = rng.u64(..) >> rng.u32(..64);
            Expr::Integer { value, hex: rng.bool(), unsigned: rng.bool(), long: rng.bool() }
        }
        1 => Expr::Float {
            digits: pick(rng, &["1.5", "2.", "1e500", "1.1e-38"]),
            single: rng.bool(),
        },
        2 => Expr::Name(pick(rng, &["CL_A", "SIZE_MAX", "version"])),
        3 => {
            Expr::Cast { to: pick(rng, &["cl_long", "unsigned int", "HANDLE"]), value: inner(rng) }
        }
        4 => Expr::Unary(if rng.bool() { UnaryOp::Neg } else { UnaryOp::Not }, inner(rng)),
        _ => Expr::Binary(any_operator(rng), inner(rng), inner(rng)),
    }
}

fn any_type(rng: &mut Rng, depth: u32) -> CType {
    match rng.u32(..if depth == 0 { 2 } else { 4 }) {
        0 => CType::Named(pick(rng, &["cl_int", "char", "unsigned long long"])),
        1 => CType::Struct(pick(rng, &["_cl_mem"])),
        _ => CType::Pointer { to: Box::new(any_type(rng, depth - 1)), to_const: rng.bool() },
    }
}

fn any_parameter(rng: &mut Rng, depth: u32) -> Declaration {
    let ty = if depth > 0 && rng.bool() {
        let parameters = (0..rng.u32(..4)).map(|_| any_parameter(rng, depth - 1)).collect();
        CType::Callback(Box::new(Signature { result: any_type(rng, 2), parameters }))
    } else {
        any_type(rng, 3)
    };
    Declaration { name: rng.bool().then(|| pick(rng, &["a", "type", "user_data"])), ty }
}

fn any_member(rng: &mut Rng, depth: u32) -> Declaration {
    let ty = match rng.u32(..3) {
        0 => CType::Array { of: Box::new(any_type(rng, 2)), length: any_expr(rng, 2) },
        1 if depth > 0 => {
            CType::Union((0..rng.u32(1..4)).map(|_| any_member(rng, depth - 1)).collect())
        }
        _ => any_parameter(rng, 2).ty,
    };
    Declaration { name: Some("member".to_owned()), ty }
}

#[test]
fn a_printed_expression_parses_back() {
    for_each_seed(|rng, seed| {
        let original = any_expr(rng, 5);
        assert_eq!(expr::parse(&original.to_string()), Ok(original), "seed {seed}");
    });
}

#[test]
fn a_printed_declaration_parses_back() {
    for_each_seed(|rng, seed| {
        let (parameter, member) = (any_parameter(rng, 3), any_member(rng, 2));
        assert_eq!(cdecl::parse_parameter(&parameter.to_string()), Ok(parameter), "seed {seed}");
        assert_eq!(cdecl::parse_declaration(&member.to_string()), Ok(member), "seed {seed}");
    });
}

/// Rust ranks these ten operators as C does, so syn is an independent judge of the grouping.
#[test]
fn operators_group_as_syn_groups_them() {
    fn bracketed(parsed: &syn::Expr) -> String {
        let syn::Expr::Binary(syn::ExprBinary { left, op, right, .. }) = parsed else {
            return quote::quote!(#parsed).to_string();
        };
        format!("({} {} {})", bracketed(left), quote::quote!(#op), bracketed(right))
    }
    for_each_seed(|rng, seed| {
        let rest = (1..rng.u32(2..10)).map(|n| format!(" {} {n}", any_operator(rng).symbol()));
        let text = format!("0{}", rest.collect::<String>());
        let explicit = bracketed(&syn::parse_str(&text).unwrap());
        assert_eq!(expr::parse(&text).unwrap(), expr::parse(&explicit).unwrap(), "seed {seed}");
    });
}

#[test]
fn damaged_text_is_refused_or_parses_to_something_printable() {
    for_each_seed(|rng, seed| {
        let mut text: Vec<char> = format!("{}", any_member(rng, 2)).chars().collect();
        for _ in 0..rng.u32(1..4) {
            let at = rng.usize(..text.len());
            text[at] = rng.choice("()[]{}*,;#\\\"/.0xé ".chars().collect::<Vec<_>>()).unwrap();
        }
        let text: String = text.into_iter().collect();
        if let Ok(parsed) = cdecl::parse_declaration(&text) {
            assert_eq!(cdecl::parse_declaration(&parsed.to_string()), Ok(parsed), "seed {seed}");
        }
    });
}
