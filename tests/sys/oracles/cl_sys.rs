//! The constants, types and functions of `cl-sys` against those of the same name in `raw`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use clasp_harness::{Outcome, Stop};
use syn::{ForeignItem, Item, UseTree};

use crate::known;
use crate::scratch::{self, Crate, items, stdout};

const DEPENDENCY: &str =
    "cl-sys = { version = '=0.4.3', features = ['opencl_version_2_0', 'opencl_version_2_1'] }";

pub fn agrees() -> Outcome {
    let generated = scratch::project().generated();
    let source =
        source_folder(&Crate::program("cl-sys-source", &generated, DEPENDENCY, "fn main() {}")?)?;
    let mut ours = BTreeSet::new();
    for file in ["types", "constants", "commands"] {
        let items = items(&generated.join(format!("src/raw/{file}.rs")))?;
        ours.extend(items.iter().flat_map(checks).map(|(name, _)| name));
    }

    let mut found = BTreeMap::new();
    let mut main = String::new();
    for (name, check) in exported(&source)? {
        if ours.contains(&name) {
            main += &check;
        } else {
            found.insert(name, "only cl-sys has it".to_owned());
        }
    }
    let program =
        format!("{}\nfn main() {{\n{main}}}", include_str!("../programs/cl_sys_probe.rs"));
    let probe = Crate::program("cl-sys-probe", &generated, DEPENDENCY, &program)?;
    // cl-sys links OpenCL, and the program calls none of it.
    scratch::write(&probe.0.join("libOpenCL.a"), "!<arch>\n")?;
    let printed = stdout(probe.cargo(&["run"]).env("LIBRARY_PATH", &probe.0))?;
    assert!(printed.lines().count() > 600, "too little was compared");
    for line in printed.lines() {
        let [name, theirs, ours] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (theirs, ours) = (without_tags(theirs), without_tags(ours));
        if theirs != ours {
            found.insert(name.to_owned(), format!("cl-sys has {theirs}, and raw has {ours}"));
        }
    }
    known::exactly(include_str!("../differences/cl-sys.txt"), found)
}

fn source_folder(user: &Crate) -> Outcome<PathBuf> {
    let mut check = user.cargo(&["check", "--message-format=json"]);
    if std::env::var_os("CLASP_TEST_STRICT").is_some() {
        check.env_remove("CARGO_NET_OFFLINE");
    }
    let messages = String::from_utf8(check.output()?.stdout)?;
    let root = messages.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        let root = message["target"]["src_path"].as_str()?;
        (message["target"]["name"] == "cl_sys").then(|| Path::new(root).with_file_name(""))
    });
    root.ok_or_else(|| Stop::Missing("cl-sys: run `cargo fetch`".into()))
}

/// The statement that compares each OpenCL item that cl-sys exports.
fn exported(source: &Path) -> Outcome<BTreeMap<String, String>> {
    let mut exported = BTreeMap::new();
    for item in items(&source.join("lib.rs"))? {
        let Item::Use(syn::ItemUse { tree: UseTree::Path(root), .. }) = item else { continue };
        let (true, UseTree::Path(module)) = (root.ident == "self", *root.tree) else { continue };
        if module.ident == "glcorearb_h" {
            continue;
        }
        let names = match *module.tree {
            UseTree::Group(group) => group.items.into_iter().collect(),
            name => vec![name],
        };
        let is_exported =
            |name: &str| names.iter().any(|n| matches!(n, UseTree::Name(n) if n.ident == name));
        let defined = items(&source.join(format!("{}.rs", module.ident)))?;
        exported.extend(defined.iter().flat_map(checks).filter(|(name, _)| is_exported(name)));
    }
    Ok(exported)
}

fn checks(item: &Item) -> Vec<(String, String)> {
    let check = |kind: &str, name: &syn::Ident, more: String| {
        (name.to_string(), format!("{kind}!({name}{more});\n"))
    };
    match item {
        Item::Const(constant) => vec![check("constant", &constant.ident, String::new())],
        Item::Type(alias) => vec![check("alias", &alias.ident, String::new())],
        Item::Struct(definition) => vec![check("layout", &definition.ident, String::new())],
        Item::ForeignMod(block) => (block.items.iter())
            .filter_map(|item| match item {
                ForeignItem::Fn(f) => {
                    Some(check("function", &f.sig.ident, " _".repeat(f.sig.inputs.len())))
                }
                _ => None,
            })
            .collect(),
        _ => Vec::new(),
    }
}

/// Leaves out what differs by design: paths, what handles point to, and how callbacks are declared.
fn without_tags(ty: &str) -> String {
    let ty =
        ty.replace("unsafe ", "").replace("extern \"system\" ", "").replace("extern \"C\" ", "");
    let words = ty.split_inclusive([' ', '(', '<']).map(|word| {
        let name = word.rsplit("::").next().unwrap_or(word);
        match name.starts_with('_') {
            true => format!(
                "c_void{}",
                name.trim_start_matches(|c: char| c == '_' || c.is_alphanumeric())
            ),
            false => name.to_owned(),
        }
    });
    words.collect()
}
