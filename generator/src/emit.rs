//! Turns a model into the files of `clasp-sys`.

mod addon;
mod commands;
mod doc;
mod extensions;
mod gates;
mod info;
mod layer;
mod names;
mod newtypes;
mod properties;
mod raw;
mod records;
mod replies;
mod syntax;
mod vectors;
mod wrapper;

use std::panic::resume_unwind;
use std::thread;

use anyhow::{Context, Result};
use proc_macro2::TokenStream;
use quote::quote;

use crate::model::{Model, NewtypeKind};
use crate::tree::Tree;
pub use addon::{Package, emit_addon};
use gates::Gates;

/// A path under `src/`, and the file's code.
type File = (String, TokenStream);

/// Which items to emit, by C name.
type Wanted<'a> = &'a dyn Fn(&str) -> bool;

macro_rules! support {
    ($($to:literal <= $from:literal,)* ; $($source:literal,)*) => {[
        $(($to, include_str!(concat!("../support/", $from))),)*
        $((concat!("src/", $source), include_str!(concat!("../support/", $source))),)*
    ]};
}

/// The files that are the same for every registry.
const SUPPORT: &[(&str, &str)] = &support! {
    "Cargo.toml" <= "manifest.toml",
    "LICENSE-APACHE" <= "LICENSE-APACHE",
    "LICENSE-MIT" <= "LICENSE-MIT",
    "README.md" <= "README.md",
    ;
    "api.rs",
    "call.rs",
    "element.rs",
    "error.rs",
    "ext/mod.rs",
    "ext/probe.rs",
    "info/reply.rs",
    "layer/call.rs",
    "layer/entry.rs",
    "layer/mod.rs",
    "layer/value.rs",
    "lib.rs",
    "library.rs",
    "named.rs",
    "property_list.rs",
    "query.rs",
    "support.rs",
    "vector/mod.rs",
    "version.rs",
};

/// Enough for syn, unoptimised, on the deepest nesting that the parser lets through.
const STACK_SIZE: usize = 8 << 20;

const HEADER: &str = "// Written by `cargo xtask regenerate`. Do not edit.\n\n";

/// The whole crate, its manifest included.
pub fn emit(model: &Model) -> Result<Tree> {
    names::check(model)?;
    let mut tree = Tree::new();
    tree.insert("rustfmt.toml", "disable_all_formatting = true\n");
    for (path, text) in SUPPORT {
        let header = path.strip_prefix("src/").map(|source| {
            format!("// Copied from generator/support/{source} by `cargo xtask regenerate`. Do not edit.\n\n")
        });
        tree.insert(*path, header.unwrap_or_default() + text);
    }
    for (path, text) in printed_files(model)? {
        tree.insert(path, text);
    }
    Ok(tree)
}

fn printed_files(model: &Model) -> Result<Vec<(String, String)>> {
    let records = model.records();
    let gates = Gates::new(model, &records);
    let one = |path: &str, code| vec![(path.to_owned(), code)];
    let jobs: &[&(dyn Fn() -> Vec<File> + Sync)] = &[
        &|| one("commands.rs", commands::core(model)),
        &|| one("versions.rs", commands::versions(model)),
        &|| one("enums.rs", newtypes::newtypes(model, &gates, NewtypeKind::Enum)),
        &|| one("flags.rs", newtypes::newtypes(model, &gates, NewtypeKind::Flags)),
        &|| one("error_codes.rs", newtypes::error_codes(model)),
        &|| {
            let list = extensions::list(model, &|_| true);
            one("ext/list.rs", quote!(use super::Extension; #list))
        },
        &|| one("ext/tables.rs", extensions::tables(model, &|_| true)),
        &|| one("layer/commands.rs", layer::commands(model, &gates)),
        &|| one("record.rs", records::records(model, &records)),
        &|| one("vector/types.rs", vectors::vectors(model)),
        &|| raw::files(model).into(),
        &|| info::files(model),
        &|| properties::files(model),
    ];
    print_all(HEADER, jobs)
}

/// Tokens cannot move between threads, so each thread both builds its files and prints them.
fn print_all(
    header: &str,
    jobs: &[&(dyn Fn() -> Vec<File> + Sync)],
) -> Result<Vec<(String, String)>> {
    let print_file = |(path, code): File| {
        let text = clasp_codegen::print(header, code)
            .with_context(|| format!("src/{path} would not be valid Rust"))?;
        Ok((format!("src/{path}"), text))
    };
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for job in jobs {
            let work = || Vec::from_iter(job().into_iter().map(print_file));
            threads.push(thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work)?);
        }
        threads
            .into_iter()
            .flat_map(|it| it.join().unwrap_or_else(|why| resume_unwind(why)))
            .collect()
    })
}
