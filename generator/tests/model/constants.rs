//! Values, the types that constants belong to, and their Rust names.

use clasp_generator::model::{CType, Model, NewtypeKind, Value};

use crate::fixture::{GADGET_OVERLAY, Xml, assert_mentions, gadgets};

fn members<'a>(model: &'a Model, ty: &str) -> Vec<&'a str> {
    model.newtypes[ty].members.values().map(String::as_str).collect()
}

#[test]
fn expressions_have_the_values_and_types_that_c_gives_them() {
    let float = |value: f64| Value::Float(value.to_bits());
    let cases = [
        ("(-2147483647-1)", Value::Int(i32::MIN.into()), "int"),
        ("0xFFFFFFFF", Value::Int(u32::MAX.into()), "unsigned int"),
        ("4294967295", Value::Int(u32::MAX.into()), "int64_t"),
        ("(0xFF << 24)", Value::Int(0xFF00_0000), "unsigned int"),
        ("((cl_ulong)0 - 1)", Value::Int(u64::MAX.into()), "uint64_t"),
        ("((cl_uint)-1)", Value::Int(u32::MAX.into()), "cl_uint"),
        ("(~0U >> 4)", Value::Int(0x0FFF_FFFF), "unsigned int"),
        ("(-7 / 2)", Value::Int(-3), "int"),
        ("(CL_LATER & 6)", Value::Int(2), "int"),
        ("0.1f", float(0.1f32.into()), "float"),
        ("((float) 1e50)", float(f64::INFINITY), "float"),
        ("(1e500 - 1e500)", float(f64::NAN), "double"),
        (
            "(SIZE_MAX - 1)",
            Value::ByPointerWidth { bits32: 0xFFFF_FFFE, bits64: 0xFFFF_FFFF_FFFF_FFFE },
            "size_t",
        ),
    ];
    for (text, value, ty) in cases {
        let model = Xml::new().block("Misc", &[("CL_X", text), ("CL_LATER", "3")]).model(&[]);
        let constant = &model.constants["CL_X"];
        assert_eq!((constant.value, &constant.ty.to_string()[..]), (value, ty), "{text}");
    }
}

#[test]
fn a_comment_outranks_the_block_and_may_name_two_types() {
    let model = Xml::new()
        .typedef("cl_uint", "cl_color")
        .typedef("cl_uint", "cl_shape")
        .typedef("cl_bitfield", "cl_shape_flags")
        .block("cl_color", &[("CL_COLOR_RED", "1"), ("CL_SHAPE_ROUND", "2"), ("CL_WIDTH", "3")])
        .version(
            "1.0",
            &[("cl_shape and cl_shape_flags", "CL_SHAPE_ROUND"), ("cl_uint width", "CL_WIDTH")],
        )
        .model(&[]);
    assert_eq!(members(&model, "cl_color"), ["RED", "WIDTH"]);
    assert_eq!(members(&model, "cl_shape"), ["ROUND"]);
    assert_eq!(members(&model, "cl_shape_flags"), ["ROUND"]);
    assert_eq!(model.newtypes["cl_shape"].kind, NewtypeKind::Enum);
    assert_eq!(model.newtypes["cl_shape_flags"].kind, NewtypeKind::Flags);
    assert_eq!(model.constants["CL_SHAPE_ROUND"].ty, CType::from_name("cl_shape"));
    assert!(!model.newtypes.contains_key("cl_uint"));
}

#[test]
fn the_overlay_moves_constants_and_invents_types() {
    let overlay = "
        [[hints]]
        reason = 'r'
        ranges = ['cl_color']
        comments = { 'the states' = 'cl_state' }
        [[newtypes]]
        reason = 'r'
        name = 'cl_state'
        kind = 'enum'
        raw = 'cl_int'
        [[members]]
        reason = 'r'
        add = { cl_color = ['CL_COLOR_*'] }
        remove = { cl_state = ['CL_COLOR_RED'] }
        [[plain]]
        reason = 'r'
        raw = 'size_t'
        constants = ['CL_*_SIZE']";
    let constants =
        [("CL_COLOR_RED", "1"), ("CL_IDLE", "-1"), ("CL_BIG_SIZE", "9"), ("CL_ODD", "7")];
    let xml = Xml::new()
        .typedef("cl_uint", "cl_color")
        .block("cl_color", &constants)
        .version("1.0", &[("the states", "CL_IDLE CL_COLOR_RED")]);
    let (model, report) = xml.lenient(&[("constants.toml", overlay)]);
    assert_eq!(members(&model, "cl_color"), ["RED"]);
    assert_eq!(members(&model, "cl_state"), ["IDLE"]);
    assert_eq!(model.constants["CL_IDLE"].ty, CType::from_name("cl_int"));
    assert_eq!(model.constants["CL_BIG_SIZE"].ty, CType::from_name("size_t"));
    assert_eq!((report.unclassified.len(), report.unmatched.len()), (1, 0));
    assert_mentions(&report.unclassified[0], &[&xml.place_of("CL_ODD"), "CL_ODD"]);
}

#[test]
fn member_names_drop_what_the_type_says_and_stay_usable() {
    let constants = [
        ("CL_TILE_4x4_KHR", "1"),
        ("CL_TILE_MODE_KHR", "2"),
        ("CL_TILE_MODE_WIDE_ARM", "3"),
        ("CL_TILE_VALUE_KHR", "4"),
        ("CL_T_SHORT_KHR", "5"),
        ("CL_sRGB", "6"),
        ("CL_ugly", "7"),
    ];
    let names = "[[groups]]
        reason = 'r'
        vendors = ['KHR', 'ARM']
        prefixes = { cl_tile_mode_khr = ['CL_T_'] }
        renames = { CL_ugly = 'NICE' }";
    let xml =
        Xml::new().typedef("cl_uint", "cl_tile_mode_khr").block("cl_tile_mode_khr", &constants);
    let model = xml.model(&[("names.toml", names)]);
    assert_eq!(model.newtypes["cl_tile_mode_khr"].rust, "TileModeKhr");
    assert_eq!(
        members(&model, "cl_tile_mode_khr"),
        ["TILE_4X4", "MODE", "WIDE_ARM", "TILE_VALUE", "SHORT", "SRGB", "NICE"]
    );
}

#[test]
fn an_error_code_newer_than_the_overlay_works_and_is_reported() {
    let (model, report) = gadgets().lenient(GADGET_OVERLAY);
    assert_eq!(model.errors["CL_JAMMED"].cause.as_deref(), Some("It is \"stuck\"."));
    assert_eq!(model.errors["CL_LATE_KHR"].rust, "LATE_KHR");
    assert_eq!(model.errors["CL_LATE_KHR"].cause, None);
    assert_eq!(report.unexplained, ["CL_LATE_KHR", "CL_SUCCESS"]);
}

#[test]
fn a_chain_of_constants_may_be_very_long() {
    const LENGTH: usize = 30_000;
    let links: Vec<_> =
        (0..LENGTH).map(|n| (format!("CL_{n}"), format!("(CL_{} + 1)", n + 1))).collect();
    let links: Vec<_> = links.iter().map(|(name, value)| (&name[..], &value[..])).collect();
    let xml = Xml::new().block("Chain", &links).block("End", &[(&format!("CL_{LENGTH}"), "0")]);
    assert_eq!(xml.model(&[]).constants["CL_0"].value, Value::Int(LENGTH as i128));
}
