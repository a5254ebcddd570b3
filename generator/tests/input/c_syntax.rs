use clasp_generator::cdecl::{self, CType, Macro};
use clasp_generator::expr::{self, Expr};
use clasp_generator::registry::Depends;
use clasp_generator::tokens::CError;

#[test]
fn expressions_group_as_in_c() {
    for (text, grouped) in [
        ("1 + 2 * 3", "1 + (2 * 3)"),
        ("1 - 2 - 3", "(1 - 2) - 3"),
        ("A | B & C ^ D << 1 + 2", "A | ((B & C) ^ (D << (1 + 2)))"),
        ("(-127-1)", "(-127) - 1"),
        ("+38", "38"),
        ("((cl_long) -0x7F - 1LL)", "((cl_long)(-0x7F)) - 1LL"),
        ("((cl_widget)0 - 1)", "((cl_widget)0) - 1"),
        ("(CL_MAX) - 1", "CL_MAX - 1"),
        ("(unsigned int)~0", "(unsigned int)(~0)"),
        ("0xE+1", "0xE + 1"),
        ("010", "0x8"),
        ("1E+3F /* a comment */", "1e+3f"),
    ] {
        assert_eq!(expr::parse(text).unwrap().to_string(), grouped);
    }
}

#[test]
fn literals_keep_what_decides_their_type() {
    let largest = Expr::Integer { value: u64::MAX, hex: true, unsigned: true, long: true };
    assert_eq!(expr::parse("0xFFFFFFFFFFFFFFFFULL"), Ok(largest));
    assert_eq!(expr::parse("1e500"), Ok(Expr::Float { digits: "1e500".into(), single: false }));
}

#[test]
fn broken_expressions_are_invalid_and_unfamiliar_ones_unsupported() {
    for text in
        ["", "1 +", "(1", "1)", "()", "0xZZ", "0x", "09", "1.2.3", "1uu", "0x10000000000000000"]
    {
        assert!(matches!(expr::parse(text), Err(CError::Invalid(_))), "{text}");
    }
    for text in ["\"text\"", "A ? 1 : 2", "sizeof(int)", "F(1)", "0x1p3"] {
        assert!(matches!(expr::parse(text), Err(CError::Unsupported(_))), "{text}");
    }
}

#[test]
fn const_belongs_to_the_right_level() {
    let pointer = |to, to_const| CType::Pointer { to: Box::new(to), to_const };
    let char = || CType::Named("char".into());
    for (text, expected) in [
        ("const char** p", pointer(pointer(char(), true), false)),
        ("char const* p[]", pointer(pointer(char(), true), false)),
        ("char* const* p", pointer(pointer(char(), false), true)),
        ("char* const p", pointer(char(), false)),
        ("const char p[3]", pointer(char(), true)),
    ] {
        assert_eq!(cdecl::parse_parameter(text).unwrap().ty, expected, "{text}");
    }
}

#[test]
fn the_first_length_of_an_array_is_the_outermost() {
    let CType::Array { of, length } = cdecl::parse_type("int[2][3]").unwrap() else { panic!() };
    assert_eq!((length.to_string(), of.to_string()), ("2".into(), "int[3]".into()));
}

#[test]
fn a_function_pointer_of_another_convention_is_not_a_callback() {
    assert!(matches!(cdecl::parse_parameter("void (*f)(int)"), Err(CError::Unsupported(_))));
}

#[test]
fn macros_are_told_apart_whatever_their_spacing() {
    for (text, is_function) in [
        ("#define F(x) ((x) + 1)", true),
        ("#define F (x) (x + 1)", true),
        ("#define F(a, b) a", true),
        ("#define V(A)", false),
        ("#define V (A) + A", false),
        ("#define V(cl_uint)(A)", false),
    ] {
        let (_, parsed) = cdecl::parse_macro(text).unwrap();
        assert_eq!(matches!(parsed, Macro::Function { .. }), is_function, "{text}");
    }
}

#[test]
fn dependencies_group_from_left_to_right() {
    assert_eq!(Depends::parse("A,B+C+D").unwrap().to_string(), "(A,B)+C+D");
    assert_eq!(Depends::parse("A,(B+C)").unwrap().to_string(), "A,(B+C)");
}

#[test]
fn every_way_to_nest_has_a_limit() {
    let nested =
        |open: &str, core: &str, close: &str| open.repeat(2000) + core + &close.repeat(2000);
    let errors = [
        expr::parse(&nested("(", "1", ")")).err(),
        expr::parse(&nested("-", "1", "")).err(),
        expr::parse(&nested("(cl_int)", "1", "")).err(),
        expr::parse(&nested("", "1", "|1")).err(),
        cdecl::parse_type(&nested("", "int", "*")).err(),
        cdecl::parse_type(&nested("", "int", "[1]")).err(),
        cdecl::parse_type(&nested("void (CL_CALLBACK*)(", "int", ")")).err(),
        cdecl::parse_type(&nested("union {", "int", " a; }")).err(),
        Depends::parse(&nested("(", "A", ")")).err(),
        Depends::parse(&nested("", "A", "+B,C")).err(),
    ];
    for (index, error) in errors.into_iter().enumerate() {
        assert!(matches!(error, Some(CError::PastLimit(why)) if why.contains("limit")), "{index}");
    }
}
