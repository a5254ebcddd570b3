//! Query families and property lists.

use clasp_generator::model::{CType, Input, PropertyValue, Reply};

use crate::fixture::{GADGET_OVERLAY, gadgets};

fn with_queries(text: &str) -> Vec<(&str, &str)> {
    let others = GADGET_OVERLAY.iter().copied().filter(|(name, _)| *name != "queries.toml");
    others.chain([("queries.toml", text)]).collect()
}

#[test]
fn each_spelling_gives_its_reply() {
    let ty = CType::from_name;
    let cases = [
        ("cl_bool", Reply::Bool),
        ("char[]", Reply::Text),
        ("size_t", Reply::Scalar(ty("size_t"))),
        ("void*", Reply::Scalar(CType::MutPtr(CType::VOID.into()))),
        ("cl_gadget", Reply::Handle("cl_gadget".into())),
        ("cl_gadget[]", Reply::Handles("cl_gadget".into())),
        ("cl_gadget_label[]", Reply::Array(ty("cl_gadget_label"))),
        ("cl_uint[CL_LABEL_SIZE]", Reply::FixedArray(ty("cl_uint"), 8)),
        ("cl_gadget_properties[]", Reply::Properties("cl_gadget_properties".into())),
        ("unsigned char[]", Reply::Bytes),
        ("const char*[]", Reply::TextPointers),
    ];
    for (spelling, reply) in cases {
        let model =
            gadgets().model(&with_queries(&format!("queries.types.CL_GADGET_NAME = '{spelling}'")));
        assert_eq!(model.families["clGetGadgetInfo"].keys["CL_GADGET_NAME"].reply, reply);
    }
}

#[test]
fn irregular_keys_take_their_facts_from_groups() {
    let overlay = "[[queries.groups]]
        reason = 'r'
        sizes = { CL_GADGET_NAME = 'CL_GADGET_FLAGS' }
        inputs = { CL_GADGET_FLAGS = 'size_t[]' }
        key_lists = ['CL_GADGET_LABELS']
        [queries.types]
        CL_GADGET_NAME = 'unsigned char*[]'
        CL_GADGET_FLAGS = 'size_t[]'
        CL_GADGET_LABELS = 'cl_gadget_properties[]'";
    let leading = ["cl_gadget_info param_name", "size_t input_size", "const void* input"];
    let model = gadgets().query("clGetFitInfo", &leading).model(&with_queries(overlay));
    let (plain, fit) = (&model.families["clGetGadgetInfo"], &model.families["clGetFitInfo"]);
    assert_eq!((&plain.rust[..], plain.target_params, plain.takes_input), ("gadget", 1, false));
    assert_eq!((&fit.rust[..], fit.target_params, fit.takes_input), ("fit", 0, true));
    assert_eq!(
        plain.keys["CL_GADGET_NAME"].reply,
        Reply::Binaries { sizes: "CL_GADGET_FLAGS".into() }
    );
    assert_eq!(
        plain.keys["CL_GADGET_LABELS"].reply,
        Reply::Array(CType::from_name("cl_gadget_properties"))
    );
    assert_eq!(plain.keys["CL_GADGET_FLAGS"].input, None);
    assert_eq!(fit.keys["CL_GADGET_FLAGS"].input, Some(Input::Array(CType::from_name("size_t"))));
}

#[test]
fn a_key_stays_untyped_where_its_type_cannot_be_had() {
    // Without the key for their sizes, the driver would write through unset pointers.
    let overlay = "[queries.types]
        CL_GADGET_NAME = 'unsigned char*[]'
        CL_GADGET_FLAGS = 'cl_missing'
        CL_GADGET_LABELS = 'cl_uint[CL_MISSING]'";
    let (model, report) = gadgets().lenient(&with_queries(overlay));
    assert!(model.keys().all(|(_, key)| key.reply == Reply::Untyped));
    assert_eq!((report.untyped_keys.len(), report.unmatched.len()), (4, 3));
}

#[test]
fn a_property_key_joins_the_type_of_its_list() {
    let model = gadgets().model(GADGET_OVERLAY);
    let keys = &model.property_lists["cl_gadget_properties"].keys;
    assert_eq!(keys["CL_GADGET_FLAGS"].rust, "Flags");
    assert_eq!(
        keys["CL_GADGET_FLAGS"].value,
        PropertyValue::One(CType::from_name("cl_gadget_flags"))
    );
    let peers = PropertyValue::Many {
        of: CType::from_name("cl_gadget"),
        end: "CL_GADGET_PEERS_END".into(),
    };
    assert_eq!(keys["CL_GADGET_PEERS"].value, peers);
    assert!(model.newtypes["cl_gadget_properties"].members.contains_key("CL_GADGET_FLAGS"));
    assert_eq!(model.constants["CL_GADGET_FLAGS"].ty, CType::from_name("cl_gadget_info"));
}
