//! An unpublished extension: a fragment of XML and its overlay in, a crate beside `clasp-sys` out.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::emit::{Package, emit_addon};
use crate::pipeline::Inputs;
use crate::resolve::{Report, Strictness, resolve};
use crate::source::read_file;
use crate::tree::Tree;
use crate::xml;

pub struct Addon {
    pub files: Tree,
    /// What still needs a person, apart from what the release itself lacks.
    pub notes: Vec<String>,
}

/// The fragment is held to its overlay as strictly as the current release is.
pub fn generate(
    inputs: &Inputs,
    fragment: &Path,
    overlay_file: Option<&Path>,
    package: &Package,
) -> Result<Addon> {
    let fragment = read_file(fragment)?;
    let mut overlay = inputs.overlay.clone();
    if let Some(file) = overlay_file.map(read_file).transpose()? {
        overlay.extend(&file.origin, &encoding_rs::UTF_8.decode(&file.bytes).0)?;
    }
    let release = inputs.source.registry(inputs.pins.current()?);
    let release = release.context("a fragment is read together with the current release")?;
    let registry = xml::parse(&release.bytes, &release.origin)?;
    let (base, known) = resolve(&registry, &inputs.overlay, Strictness::Strict)?;

    let registry = xml::extend(registry, &fragment.bytes, &fragment.origin)?;
    let (model, report) = resolve(&registry, &overlay, Strictness::Strict)?;
    ensure!(model.providers.len() > base.providers.len(), "{} has no <extension>", fragment.origin);
    let known: HashSet<_> = notes(&known).collect();
    let notes = notes(&report).filter(|note| !known.contains(note)).collect();
    Ok(Addon { files: emit_addon(&base, &model, package)?, notes })
}

fn notes(report: &Report) -> impl Iterator<Item = String> {
    report.lines().chain(report.untyped_keys.iter().map(|(_, key)| format!("untyped: {key}")))
}
