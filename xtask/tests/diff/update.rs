//! `update`, from the gadget registry to a later release of it.

use crate::checkout::{COMMIT, Checkout, reply};
use crate::{GADGETS, QUERIES, checkout};

const CHAPTER: &str = "api/opencl_platform_layer.asciidoc";
const TABLE: &str = "|====\n| Gadget Info | Return Type | Description\n\
    | {CL_GADGET_SIZE_anchor} | {size_t_TYPE} | The overlay knows better.\n\
    | {CL_GADGET_COLOUR_anchor} | {cl_uint_TYPE}[3] | Some prose.\n\
    | {CL_GADGET_OWNER_anchor} | `IOwner *` | A type that the registry lacks.\n|====\n";
const SPIN_TABLE: &str = "|===\n| `CL_GADGET_SPIN_RATE_LIMIT_EXT` | `size_t` | Prose.\n|===\n";

/// With two more queries and another error code.
fn later() -> String {
    let add = |xml: String, (after, name, value): (&str, &str, &str)| {
        let (defined, required) =
            (format!(r#"" name="{after}"/>"#), format!(r#"<enum name="{after}"/>"#));
        xml.replace(&defined, &format!(r#"{defined}<enum value="{value}" name="{name}"/>"#))
            .replace(&required, &format!(r#"{required}<enum name="{name}"/>"#))
    };
    let additions = [
        ("CL_GADGET_SIZE", "CL_GADGET_COLOUR", "0x1003"),
        ("CL_GADGET_SIZE", "CL_GADGET_OWNER", "0x1004"),
        ("CL_INVALID_GADGET", "CL_GADGET_BUSY", "-2"),
    ];
    additions.into_iter().fold(GADGETS.to_owned(), add)
}

fn with_release(xml: &str) -> Checkout {
    let checkout = checkout();
    checkout.write("mirror/v3/cl.xml", xml);
    checkout.write(&format!("spec/{CHAPTER}"), TABLE);
    checkout
}

fn read(checkout: &Checkout, path: &str) -> String {
    std::fs::read_to_string(checkout.path(path)).unwrap()
}

#[test]
fn it_pins_types_regenerates_and_lists_the_rest() {
    let checkout = with_release(&later());
    let update = ["update", "v3", "--spec-dir", "spec"];
    let text =
        checkout.xtask(&update).expect(0, &["v2 -> v3", "CL_GADGET_COLOUR: cl_uint[3]"]).text;
    let tasks = text.split_once("Still needs a person").unwrap().1;
    for task in ["    CL_GADGET_OWNER\n", "    CL_GADGET_BUSY\n", "--commit"] {
        assert!(tasks.contains(task), "{tasks}");
    }
    assert_eq!(tasks.matches("CL_GADGET_BUSY").count(), 1, "{tasks}");
    let overlay = "[queries.types]\nCL_GADGET_SIZE = \"cl_uint\"\n\n\
        # From the specification's tables, v3.\nCL_GADGET_COLOUR = \"cl_uint[3]\"\n";
    assert_eq!(read(&checkout, QUERIES), overlay);
    assert!(read(&checkout, "generated/src/info/gadget.rs").contains("pub struct Colour"));
    checkout.run(&["--check"]).expect(0, &[]);

    checkout.xtask(&[&update[..], &["--commit", COMMIT]].concat()).expect(0, &["no changes"]);
    assert_eq!(read(&checkout, QUERIES), overlay);
    assert!(
        read(&checkout, "registry/pins.toml")
            .contains(&format!("tag = \"v3\"\ncommit = \"{COMMIT}\""))
    );
    checkout.run(&["--check"]).expect(0, &[]);
}

#[test]
fn it_downloads_the_registry_and_the_tables_at_the_commit() {
    let mut checkout = checkout();
    checkout.serve(|request| {
        let path = request.split(' ').nth(1).unwrap_or_default();
        match path.strip_prefix(&format!("/docs/{COMMIT}/")) {
            Some("xml/cl.xml") => reply(200, &later()),
            Some(CHAPTER) => reply(200, TABLE),
            Some("extensions/cl_ext_spin.asciidoc") => reply(200, SPIN_TABLE),
            _ => reply(404, ""),
        }
    });
    checkout.xtask(&["update", "v4"]).expect(2, &["cannot find the release v4", "v1, v2"]);
    let parts =
        ["- `CL_GADGET_COLOUR`: `cl_uint[3]`", "_LIMIT_EXT`: `size_t`", "- [ ] ", "**Verdict"];
    checkout.xtask(&["update", "v3", "--commit", COMMIT, "--format", "markdown"]).expect(0, &parts);
    assert!(!checkout.run(&["--check", "--offline"]).expect(0, &[]).text.contains("snapshot"));
}

#[test]
fn without_the_tables_it_says_so_and_a_second_run_reads_them() {
    let checkout = with_release(&later());
    checkout
        .xtask(&["update", "v3"])
        .expect(0, &["tables were not read", "    CL_GADGET_COLOUR\n"]);
    let run = checkout.xtask(&["update", "v3", "--spec-dir", "spec", "--format", "json"]);
    let report: serde_json::Value = serde_json::from_str(&run.expect(0, &[]).text).unwrap();
    assert_eq!(report["typed"], serde_json::json!({ "CL_GADGET_COLOUR": "cl_uint[3]" }));
}

#[test]
fn what_regenerate_will_refuse_is_listed() {
    let xml =
        GADGETS.replace("GADGET_SIZE", "GADGET_BULK").replace("<commands>", "<gizmos/><commands>");
    let checkout = with_release(&xml);
    let parts =
        ["`regenerate` refuses", "gizmos", "queries.toml:2: `CL_GADGET_SIZE` matches nothing"];
    checkout.xtask(&["update", "v3"]).expect(0, &parts);
    checkout.run(&["--check"]).expect(2, &["gizmos"]);
}

#[test]
fn a_failure_leaves_the_tree_as_it_was() {
    let mut checkout = with_release(&later());
    checkout.write("mirror/v4/cl.xml", &GADGETS[..2000]);
    checkout.write("mirror/v1/cl.xml", GADGETS);
    let before = checkout.files("");
    let fails = |checkout: &Checkout, arguments: &[&str], cause| {
        checkout.xtask(&[&["update"], arguments].concat()).expect(2, &[cause]);
        assert!(checkout.files("") == before, "{arguments:?} changed the tree");
    };
    fails(&checkout, &["v4"], "cl.xml:");
    fails(&checkout, &["v1"], "wrong checksum");
    fails(&checkout, &["../mirror/v3"], "is not a tag");
    fails(&checkout, &[".."], "is not a tag");
    fails(&checkout, &["v3", "--commit", "abc"], "40");
    fails(&checkout, &["v2", "--commit", &"a".repeat(40)], "already pinned");
    fails(&checkout, &["v3", "--spec-dir", "nowhere"], "no folder nowhere");
    fails(&checkout, &["v3", "--spec-dir", "mirror"], "is not OpenCL-Docs");
    checkout.serve(|_| reply(500, ""));
    fails(&checkout, &["v3"], "cannot read the specification");
    // The last thing to be staged cannot be.
    checkout.write("registry/.clasp-staging", "");
    fails(&checkout, &["v3", "--spec-dir", "spec"], "cannot write");
}
