//! The overlay is strict about its own form, and about matching the current release.

use std::fs;

use clasp_generator::{overlay::Overlay, resolve::Strictness};

use crate::fixture::{GADGET_OVERLAY, assert_mentions, gadgets};

#[test]
fn a_malformed_file_gets_its_line_and_cause() {
    for (file, text, expected) in [
        ("names.toml", "\n[[groups]]\nvendors = []", "names.toml:2: missing field `reason`"),
        ("names.toml", "[[groups]]\nreason = ' '", "names.toml:2: the reason is empty"),
        (
            "names.toml",
            "[[groups]]\nreason = 'r'\nrename = 1",
            "names.toml:3: unknown field `rename`",
        ),
        ("errors.toml", "reason = 'r'\n[causes]\nA = 'x'\nA = 'y'", "errors.toml:4: duplicate key"),
        ("extra.toml", "", "extra.toml: not one of the files"),
    ] {
        assert_mentions(&Overlay::parse(&[(file, text)]).unwrap_err().to_string(), &[expected]);
    }
}

#[test]
fn an_entry_that_matches_nothing_fails_a_strict_run_only() {
    let group = |table: &str, entry: &str| format!("[[{table}]]\nreason = 'r'\n{entry}");
    let cases = [
        ("commands.toml", "reason = 'r'\n[errors]\nclGone = []".to_owned()),
        ("commands.toml", "reason = 'r'\n[errors]\nclPeekKHR = ['CL_GONE']".to_owned()),
        ("errors.toml", "reason = 'r'\n[causes]\nCL_GONE = 'x'".to_owned()),
        ("constants.toml", group("hints", "ranges = ['cl_gone']")),
        ("constants.toml", group("hints", "comments.gone = 'cl_gadget_info'")),
        ("constants.toml", group("newtypes", "name = 'cl_gone'\nkind = 'enum'")),
        ("constants.toml", group("members", "add.cl_gadget_info = ['CL_GONE_*']")),
        ("constants.toml", group("members", "add.cl_gone = ['CL_JAMMED']")),
        ("constants.toml", group("members", "remove.cl_gadget_info = ['CL_JAMMED']")),
        ("constants.toml", group("plain", "constants = ['CL_GONE']")),
        ("extensions.toml", group("listings", "extensions = ['cl_khr_gone']")),
        ("names.toml", group("groups", "vendors = ['GONE']")),
        ("names.toml", group("groups", "words.Gone = 'x'")),
        ("names.toml", group("groups", "prefixes.cl_gadget_info = ['CL_GONE_']")),
        ("names.toml", group("groups", "modules.clPeekKHR = 'peek'")),
        ("names.toml", group("groups", "unions.cl_gadget_label = 'data'")),
        ("names.toml", group("groups", "renames.CL_GONE = 'X'")),
        ("properties.toml", group("lists", "element = 'cl_gone'\nmodule = 'gone'")),
        ("queries.toml", group("queries.groups", "types.CL_JAMMED = 'cl_uint'")),
        ("queries.toml", group("queries.groups", "types.CL_GADGET_NAME = 'cl_gone'")),
        ("queries.toml", group("queries.groups", "inputs.CL_GADGET_NAME = 'size_t'")),
        ("types.toml", group("groups", "opaque = ['Gone']")),
        ("types.toml", group("vectors", "elements = ['cl_gone']\nlanes = [2]")),
    ];
    let bare = gadgets().lenient(&[]).0;
    for (file, text) in &cases {
        let error = gadgets().resolve(&[(file, text)], Strictness::Strict).expect_err(text);
        assert_mentions(&error.to_string(), &[&format!("overlay/{file}:3:"), "matches nothing"]);
        let (model, report) = gadgets().lenient(&[(file, text)]);
        assert_eq!((report.unmatched.len(), &model), (1, &bare), "{text}");
    }
}

#[test]
fn a_group_for_older_releases_need_not_match() {
    let text = "[[members]]\nreason = 'r'\nolder = true\nremove.cl_gone = ['CL_GONE']";
    assert_eq!(gadgets().model(&[("constants.toml", text)]), gadgets().model(&[]));
}

#[test]
fn a_key_may_have_only_one_type() {
    let text =
        "[[queries.groups]]\nreason = 'r'\ntypes.CL_A = 'int'\n[queries.types]\nCL_A = 'int'";
    let error = gadgets().resolve(&[("queries.toml", text)], Strictness::Lenient).unwrap_err();
    assert_mentions(
        &error.to_string(),
        &["queries.toml:5: `CL_A` is already at overlay/queries.toml:3"],
    );
}

#[test]
fn the_fingerprint_follows_the_content_and_not_how_it_was_saved() {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in GADGET_OVERLAY {
        fs::write(dir.path().join(name), format!("\u{feff}{}", text.replace('\n', "\r\n")))
            .unwrap();
    }
    fs::write(dir.path().join("names.toml~"), "an editor's backup").unwrap();
    let saved = Overlay::load(dir.path()).unwrap();
    assert_eq!(saved.fingerprint(), Overlay::parse(GADGET_OVERLAY).unwrap().fingerprint());
    assert_ne!(saved.fingerprint(), Overlay::parse(&GADGET_OVERLAY[1..]).unwrap().fingerprint());
}
