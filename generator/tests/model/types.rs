//! Types, commands and providers.

use clasp_generator::model::{CType, Convention, Counted, Listing, Origin, TypeKind};

use crate::fixture::{GADGET_OVERLAY, Xml, assert_mentions, gadgets};

#[test]
fn commands_get_their_convention_names_and_errors() {
    let model = gadgets().command("void", "clNudge", &["cl_int type"]).model(GADGET_OVERLAY);
    let convention = |name: &str| model.commands[name].convention;
    assert_eq!(convention("clRetainGadget"), Convention::Status);
    assert_eq!(convention("clCreateGadget"), Convention::ErrcodeRet);
    assert_eq!(convention("clPeekKHR"), Convention::Null);
    assert_eq!(convention("clNudge"), Convention::Infallible);
    assert_eq!(model.commands["clPeekKHR"].rust, "peek_khr");
    assert_eq!(model.commands["clNudge"].signature.params[0].name, "type_");

    let create = &model.commands["clCreateGadget"];
    assert_eq!(create.errors, ["CL_JAMMED", "CL_LATE_KHR"]);
    let CType::Callback(callback) = &create.signature.params[1].ty else { panic!("no callback") };
    assert_eq!(callback.params.iter().map(|it| &it.name).collect::<Vec<_>>(), ["arg0", "self_"]);
}

#[test]
fn a_handle_is_counted_by_its_core_pair() {
    let model = gadgets()
        .command("cl_int", "clRetainGadgetEXT", &["cl_gadget gadget"])
        .command("cl_int", "clReleaseGadgetEXT", &["cl_gadget gadget"])
        .model(GADGET_OVERLAY);
    let counted =
        Some(Counted { retain: "clRetainGadget".into(), release: "clReleaseGadget".into() });
    assert_eq!(
        model.types["cl_gadget"].kind,
        TypeKind::Handle { tag: "_cl_gadget".into(), counted }
    );
}

#[test]
fn providers_carry_their_facts_and_deprecate() {
    let listing =
        "[[listings]]\nreason = 'r'\nextensions = ['cl_khr_peek']\nlisted_as = 'cl_other'";
    let model = gadgets().model(&[GADGET_OVERLAY, &[("extensions.toml", listing)]].concat());
    let modes = model.providers["cl_khr_modes"].as_extension().unwrap();
    assert_eq!(
        (modes.revision, modes.promoted_to.as_deref()),
        (Some([1, 2, 3]), Some("CL_VERSION_2_0"))
    );
    let peek = model.providers["cl_khr_peek"].as_extension().unwrap();
    let depends = peek.depends.as_ref().unwrap().to_string();
    assert_eq!(depends, "CL_VERSION_2_0 or (CL_VERSION_1_0 and cl_khr_modes)");
    assert_eq!(peek.listing, Listing::As("cl_other".into()));
    assert!(model.is_experimental(&model.commands["clPeekKHR"].availability));

    let flags = &model.constants["CL_GADGET_FLAGS"].availability;
    assert_eq!(flags.providers, ["CL_VERSION_1_0"]);
    assert_eq!(flags.deprecated.unwrap().since, "2.0".parse().ok());
}

#[test]
fn an_anonymous_union_gets_a_name_and_a_struct_may_point_to_itself() {
    let xml =
        Xml::new().structure("cl_node", &["cl_node* next", "union { cl_int a; cl_ulong b; }"]);
    let model = xml.model(&[("names.toml", "[[groups]]\nreason = 'r'\nunions.cl_node = 'data'")]);
    let TypeKind::Struct(fields) = &model.types["cl_node"].kind else { panic!("no struct") };
    assert_eq!(fields[0].ty.to_string(), "cl_node*");
    assert_eq!((&fields[1].name, &fields[1].rust[..]), (&None, "data"));
    assert_eq!(model.types["cl_node_data"].origin, Origin::Anonymous);
}

#[test]
fn a_foreign_type_works_behind_a_pointer_until_the_overlay_gives_its_size() {
    let xml = Xml::new()
        .ty(r#"<type category="include" name="vk.h">#include &lt;vk.h&gt;</type>"#)
        .ty(r#"<type category="include" name="VkThing" requires="vk.h"/>"#)
        .structure("cl_holder", &["VkThing thing"])
        .command("cl_int", "clByPointer", &["VkThing* thing", "cl_holder* holder"])
        .command("cl_int", "clByValue", &["VkThing thing"]);
    let (model, report) = xml.lenient(&[]);
    assert_eq!(model.commands.keys().collect::<Vec<_>>(), ["clByPointer"]);
    assert_eq!(model.types["cl_holder"].kind, TypeKind::Opaque);
    assert_mentions(&report.unclassified.join("\n"), &["VkThing is opaque"]);
    assert_eq!(
        report.gaps().flat_map(|gap| &gap.items).collect::<Vec<_>>(),
        ["cl_holder", "clByValue"]
    );

    let overlay = "[[groups]]\nreason = 'r'\nforeign = true\naliases.VkThing = 'uint64_t'";
    let (model, report) = xml.lenient(&[("types.toml", overlay)]);
    assert_eq!((model.commands.len(), report.unclassified.len()), (2, 0));
}

#[test]
fn what_rests_on_an_item_that_the_parser_left_out_is_left_out_too() {
    let xml = Xml::new()
        .block(
            "Misc",
            &[("CL_ODD", "sizeof(long) ? 1 : 2"), ("CL_ODDER", "(CL_ODD + 1)"), ("CL_FINE", "1")],
        )
        .version("1.0", &[("", "CL_ODD CL_ODDER CL_FINE")]);
    let (model, report) = xml.lenient(&[]);
    assert_eq!(model.constants.keys().collect::<Vec<_>>(), ["CL_FINE"]);
    assert_mentions(&report.unusable[0].cause, &["CL_ODDER is left out: CL_ODD has no value"]);
}

#[test]
fn the_same_definition_twice_is_one() {
    let xml = Xml::new().structure("cl_pair", &["cl_int a"]);
    let twice = Xml::new().structure("cl_pair", &["cl_int a"]).structure("cl_pair", &["cl_int a"]);
    assert_eq!(twice.typedef("int32_t", "cl_int").model(&[]), xml.model(&[]));
}
