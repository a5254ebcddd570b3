//! The modules of `src/` import only from their own layer and those below it.

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the bottom up. `sys` is the generated crate.
const LAYERS: [&str; 6] = ["sys", "driver", "submit", "transfer", "objects", "features"];

/// The names at the crate's root that `source`, the text of `module`, must not use.
fn upward(module: &[&str], source: &str) -> Vec<String> {
    let height = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let own = height(module[0]).unwrap_or_else(|| panic!("{} is in no layer", module[0]));
    let mut names = Vec::new();
    at_root(source.parse().expect("Rust"), module.len(), &mut names);
    // What the root exports is no layer's name, and could come from any.
    names.retain(|name| height(name).is_none_or(|used| used > own));
    names
}

/// Finds each path that leads through the root, in a module that is `depth` below it.
fn at_root(tokens: TokenStream, depth: usize, names: &mut Vec<String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let is = |index: usize, text: &str| tokens.get(index).is_some_and(|it| it.to_string() == text);
    let is_step = |index, text| is(index, text) && is(index + 1, ":") && is(index + 2, ":");
    for (index, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let is_module = index >= 2 && is(index - 2, "mod");
            // Inside `super::{..}`, a path starts where the steps before the brace end.
            let before = (1..=index / 3).take_while(|n| is_step(index - 3 * n, "super")).count();
            at_root(group.stream(), (depth + usize::from(is_module)).saturating_sub(before), names);
        } else if is_step(index, "crate") {
            first_names(&tokens[index + 3], names);
        } else if is(index, "crate") && is(index + 1, "as") {
            names.push("self".into());
        } else if depth > 0 && (0..depth).all(|step| is_step(index + 3 * step, "super")) {
            first_names(&tokens[index + 3 * depth], names);
        }
    }
}

/// The first name of a path, or of each in a list.
fn first_names(path: &TokenTree, names: &mut Vec<String>) {
    match path {
        TokenTree::Group(list) if list.delimiter() == Delimiter::Brace => {
            let tokens: Vec<_> = list.stream().into_iter().collect();
            let paths = tokens.split(|token| token.to_string() == ",");
            paths.filter_map(<[_]>::first).for_each(|first| first_names(first, names));
        }
        name => names.push(name.to_string()),
    }
}

#[test]
fn no_import_points_up() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut seen, mut wrong) = (Vec::new(), Vec::new());
    for entry in walkdir::WalkDir::new(&root) {
        let file = entry.unwrap().into_path();
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let steps = path.iter().map(|step| step.to_str().unwrap());
        let module: Vec<_> = steps.filter(|step| *step != "mod").collect();
        if file.extension().is_some_and(|it| it == "rs") && module != ["lib"] {
            let names = upward(&module, &fs::read_to_string(&file).unwrap());
            wrong.extend(names.iter().map(|name| format!("{} uses crate::{name}", file.display())));
            seen.push(module[0].to_owned());
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(LAYERS[1..].iter().all(|layer| seen.iter().any(|it| it == layer)), "{seen:?}");
}

#[test]
fn each_way_of_pointing_up_is_found() {
    let cases: [(&str, &[&str]); 12] = [
        ("use crate::objects::Buffer;", &["objects"]),
        ("use crate::{driver::{Error, Event}, transfer::Job, sys};", &["transfer"]),
        ("fn f() { crate::features::g() }", &["features"]),
        ("use crate::Buffer;", &["Buffer"]),
        ("use crate::*;", &["*"]),
        ("use crate as root;", &["self"]),
        ("use super::super::transfer::Job;", &["transfer"]),
        ("use super::{Turn, super::objects::Queue};", &["objects"]),
        ("macro_rules! m { () => { $crate::objects::f() } }", &["objects"]),
        ("mod inner { use super::super::{Turn, super::objects}; }", &["objects"]),
        ("pub(crate) use crate::{driver::Event, submit::Turn, sys::raw}; use super::Place;", &[]),
        ("/// See [`crate::Buffer`].\nconst A: &str = \"crate::objects\";", &[]),
    ];
    for (source, expected) in cases {
        assert_eq!(upward(&["submit", "turn"], source), expected, "{source}");
    }
}
