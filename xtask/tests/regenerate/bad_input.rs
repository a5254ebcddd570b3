//! Each kind of bad file gets its cause and line, and never changes the checkout.

use clasp_generator::cdecl::MAX_TYPE_DEPTH;
use clasp_generator::tokens::MAX_NESTING;

use crate::checkout::{Checkout, SMALL, mentions, with};

/// Tries the file both as the current release and as any file.
#[track_caller]
fn assert_refused(xml: &str, line: Option<usize>, causes: &[&str]) {
    let place = line.map_or(".xml: ".to_owned(), |line| format!(".xml:{line}: "));
    let checkout = Checkout::generated();
    checkout.pin(xml);
    checkout.write("in.xml", xml);
    let before = checkout.files("");
    for run in [checkout.run(&[]), checkout.run_on(xml)] {
        run.expect(2, &[&place]).expect(2, causes);
    }
    assert!(checkout.files("") == before);
}

/// The current release is refused, and any other file gives a crate without the item.
#[track_caller]
fn assert_left_out(xml: &str, line: usize, causes: &[&str]) {
    let place = format!(".xml:{line}: ");
    let checkout = Checkout::generated();
    checkout.pin(xml);
    let before = checkout.files("");
    checkout.run(&[]).expect(2, &[&place]).expect(2, causes);
    assert!(checkout.files("") == before);
    checkout.run_on(xml).expect(0, &["left out: ", &place]).expect(0, causes);
    assert!(mentions(&checkout.files("out"), "clCreateWidget"));
}

#[track_caller]
fn assert_addition_left_out(addition: &str, marker: &str, causes: &[&str]) {
    let (xml, line) = with(addition, marker);
    assert_left_out(&xml, line, causes);
}

#[track_caller]
fn assert_addition_refused(addition: &str, marker: &str, causes: &[&str]) {
    let (xml, line) = with(addition, marker);
    assert_refused(&xml, Some(line), causes);
}

fn typedef(target: &str, name: &str) -> String {
    format!(r#"<type category="define">typedef <type>{target}</type> <name>{name}</name>;</type>"#)
}

#[test]
fn an_empty_file() {
    assert_refused("", None, &["empty"]);
}

#[test]
fn a_truncated_file() {
    let start = &SMALL[..SMALL.find("</commands>").unwrap()];
    assert_refused(start, Some(start.lines().count()), &["truncated", "<commands>"]);
}

#[test]
fn an_error_page() {
    assert_refused("<!doctype html>\n<html lang=en><body><hr>Not found", Some(2), &["HTML"]);
    assert_refused("404: Not Found", Some(1), &["not XML", "404"]);
}

#[test]
fn another_registry() {
    let gl = "<registry>\n<feature api='gl' name='GL_VERSION_1_0' number='1.0'/></registry>";
    assert_refused(gl, Some(2), &["`gl`", "OpenCL"]);
}

#[test]
fn a_reference_to_nothing() {
    for kind in ["enum", "command", "type"] {
        assert_addition_left_out(&format!("<{kind} name='nothing'/>"), "</require>", &["nothing"]);
    }
    assert_addition_left_out("<enum name='CL_A' value='CL_NOTHING'/>", "</enums>", &["CL_NOTHING"]);
    assert_addition_left_out(&typedef("cl_nothing", "cl_a"), "</types>", &["cl_nothing"]);
    let command = "<command><proto>cl_nothing <name>clA</name></proto></command>";
    assert_addition_left_out(command, "</commands>", &["cl_nothing"]);
    let extension = "<extension name='cl_ext_a' depends='cl_nothing'/>";
    assert_addition_left_out(extension, "</extensions>", &["cl_nothing"]);
}

#[test]
fn a_cycle() {
    let constants = "<enum name='CL_A' value='CL_B'/><enum name='CL_B' value='CL_A + 1'/>";
    assert_addition_left_out(constants, "</enums>", &["cycle", "CL_A"]);
    let aliases = typedef("cl_a", "cl_b") + &typedef("cl_b", "cl_a");
    assert_addition_left_out(&aliases, "</types>", &["cycle", "cl_a"]);
    let holds_itself = "<type category='struct' name='cl_a'><member>cl_a inner[2]</member></type>";
    assert_addition_left_out(holds_itself, "</types>", &["cycle", "cl_a"]);
}

#[test]
fn a_value_that_overflows() {
    for value in
        ["0x1FFFFFFFFFFFFFFFF", "1 &lt;&lt; 200", "0x7FFFFFFFFFFFFFFF * 0x7FFFFFFFFFFFFFFF"]
    {
        let constant = format!("<enum name='CL_A' value='{value}'/>");
        assert_addition_left_out(&constant, "</enums>", &["overflow", "CL_A"]);
    }
    assert_addition_left_out("<enum name='CL_A' value='1 / 0'/>", "</enums>", &["zero", "CL_A"]);
    let (_, line) = with("", "0x1001");
    let too_wide = SMALL.replace("0x1001", "0x100000001");
    assert_left_out(&too_wide, line, &["CL_WIDGET_SHAPE_SQUARE"]);
}

#[test]
fn two_names_that_become_one() {
    let (xml, line) = with(
        "<command><proto>cl_int <name>clReset_Widgets</name></proto></command>",
        "</commands>",
    );
    let xml = xml.replacen("</require>", "<command name='clReset_Widgets'/></require>", 1);
    assert_left_out(&xml, line, &["clReset_Widgets", "clResetWidgets", "reset_widgets"]);
}

/// Chains of references nest without any bracket, so the parser's limits do not bound them.
#[test]
fn a_long_chain_of_references_does_not_exhaust_the_stack() {
    let links = |link: &dyn Fn(u32) -> String| (0..20_000).map(link).collect::<String>();
    let constants = links(&|n| format!("<enum name='CL_N{n}' value='CL_N{}'/>", n + 1));
    let aliases = links(&|n| typedef(&format!("cl_n{}", n + 1), &format!("cl_n{n}")));
    let checkout = Checkout::new();
    let (xml, _) = with(&(constants + "<enum name='CL_N20000' value='1'/>"), "</enums>");
    assert_eq!(checkout.run_on(xml).code, Some(0));
    let (xml, line) = with(&(aliases + &typedef("cl_int", "cl_n20000")), "</types>");
    checkout.run_on(xml).expect(2, &[&format!("in.xml:{line}:"), "nested"]);
}

#[test]
fn a_name_that_would_hide_one_of_rust() {
    for name in ["std", "u32", "Option"] {
        assert_addition_left_out(&typedef("cl_int", name), "</types>", &[name, "hide"]);
    }
}

#[test]
fn the_deepest_nesting_that_is_allowed_gives_a_crate() {
    let body = "(x + ".repeat(MAX_NESTING - 1) + "x" + &")".repeat(MAX_NESTING - 1);
    let definition = format!("<type category='define'>#define <name>CL_F</name>(x) {body}</type>");
    let callback = "void (CL_CALLBACK* f)(".repeat(MAX_TYPE_DEPTH) + &")".repeat(MAX_TYPE_DEPTH);
    let checkout = Checkout::new();
    for (addition, marker, name) in [
        (definition, "</types>", "fn CL_F"),
        (format!("<param>{callback}</param>"), "</command>", "f: Option<"),
    ] {
        checkout.run_on(with(&addition, marker).0).expect(0, &[]);
        assert!(mentions(&checkout.files("out"), name));
    }
}

#[test]
fn sharing_that_would_multiply_the_output() {
    let many = |item: fn(u32) -> String| (0..100).map(item).collect::<String>();
    let providers = many(|n| {
        let require = "<require><command name='clPaintWidgetEXT'/></require>";
        format!("<extension name='cl_ext_e{n}'>{require}</extension>")
    });
    assert_addition_refused(&providers, "</extensions>", &["clPaintWidgetEXT", "limit"]);
    let queries = many(|n| {
        let parameters = ["cl_widget_shape param_name", "size_t a", "void* b", "size_t* c"];
        let parameters = parameters.map(|text| format!("<param>{text}</param>")).concat();
        format!("<command><proto>cl_int <name>clGetA{n}Info</name></proto>{parameters}</command>")
    });
    let aliases = many(|n| format!("<command name='clA{n}' alias='clResetWidgets'/>"));
    assert_addition_refused(&aliases, "</commands>", &["clResetWidgets", "limit"]);
    assert_addition_refused(&queries, "</commands>", &["cl_widget_shape", "limit"]);
}
