//! Cutting a model down.

use clasp_generator::{
    model::{Model, TypeKind},
    subset::subset,
};

use crate::fixture::{GADGET_OVERLAY, assert_mentions, gadgets};

fn try_cut(version: Option<&str>, extensions: Option<&[&str]>) -> anyhow::Result<Model> {
    let extensions =
        extensions.map(|names| names.iter().map(|it| it.to_string()).collect::<Vec<_>>());
    let version = version.map(|it| it.parse().unwrap());
    let model = subset(&gadgets().model(GADGET_OVERLAY), version, extensions.as_deref())?;
    model.check().expect("a subset keeps the invariants");
    Ok(model)
}

fn providers(version: Option<&str>, extensions: Option<&[&str]>) -> String {
    try_cut(version, extensions).unwrap().providers.into_keys().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_version_keeps_its_items_and_what_they_mention() {
    let model = try_cut(Some("1.0"), Some(&[])).unwrap();
    assert_eq!(model.commands.keys().collect::<Vec<_>>(), ["clCreateGadget", "clGetGadgetInfo"]);
    assert_eq!(
        model.keys().map(|it| it.0).collect::<Vec<_>>(),
        ["CL_GADGET_FLAGS", "CL_GADGET_NAME"]
    );
    assert_eq!(model.newtypes["cl_gadget_flags"].members.len(), 1);
    assert_eq!(model.commands["clCreateGadget"].errors, ["CL_JAMMED"]);
    assert_eq!(model.constants["CL_GADGET_FLAGS"].availability.deprecated, None);
    assert!(matches!(model.types["cl_gadget"].kind, TypeKind::Handle { counted: None, .. }));
    assert!(model.types.contains_key("cl_int3"));
    assert!(!model.types.contains_key("cl_gadget_label"));
}

#[test]
fn a_version_alone_keeps_the_extensions_that_can_do_with_it() {
    assert_eq!(providers(Some("1.0"), None), "CL_VERSION_1_0 cl_khr_modes cl_khr_peek");
}

#[test]
fn an_extension_brings_the_least_that_it_needs() {
    let peek = Some(&["cl_khr_peek"][..]);
    assert_eq!(providers(Some("1.0"), peek), "CL_VERSION_1_0 cl_khr_modes cl_khr_peek");
    assert_eq!(providers(None, peek), "CL_VERSION_1_0 CL_VERSION_2_0 cl_khr_peek");
    assert_eq!(
        providers(Some("1.0"), Some(&["cl_khr_newer"])),
        "CL_VERSION_1_0 CL_VERSION_2_0 cl_khr_new cl_khr_newer"
    );
}

#[test]
fn an_unknown_choice_is_an_error_that_helps() {
    let message = |result: anyhow::Result<Model>| result.unwrap_err().to_string();
    assert_mentions(&message(try_cut(Some("1.5"), None)), &["no OpenCL 1.5, only 1.0, 2.0"]);
    assert_mentions(&message(try_cut(None, Some(&["cl_khr_peak"]))), &["nearest is cl_khr_peek"]);
}
