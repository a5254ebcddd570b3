//! Finds a release's cl.xml and commit, and pins them.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::Options;
use super::spec::is_not_found;
use crate::pins::{Pin, Pins, check_tag, sha256};
use crate::source::{self, Source, Unavailable, Xml};

const REGISTRY: &str = "xml/cl.xml";

/// Makes `options.tag` the current release in `pins`. A tag that is already pinned keeps its checksum.
pub fn pin(pins: &mut Pins, source: &Source, options: &Options) -> Result<Xml> {
    let tag = &options.tag;
    check_tag(tag)?;
    let given = options.commit.as_ref().map(|commit| commit.to_ascii_lowercase());
    let commit = given.clone().or_else(|| commit_in(options.spec_dir.as_deref()?, tag));
    let xml = if let Some(pin) = pins.releases.iter_mut().find(|pin| pin.tag == *tag) {
        if pin.commit == *tag {
            pin.commit = commit.unwrap_or_else(|| tag.clone());
        }
        let agrees = given.is_none_or(|given| given == pin.commit);
        ensure!(agrees, "{tag} is already pinned to the commit {}", pin.commit);
        source.registry(pin).or_else(|error| {
            let xml = in_checkout(options, error)?;
            ensure!(sha256(&xml.bytes) == pin.sha256, "{} is not that of {tag}", xml.origin);
            Ok(xml)
        })?
    } else {
        let commit = commit.unwrap_or_else(|| tag.clone());
        let found = source.mirrored(tag)?.map_or_else(|| source.download(&commit, REGISTRY), Ok);
        let xml = found.or_else(|error| in_checkout(options, error)).map_err(|error| {
            let known: Vec<_> = pins.releases.iter().map(|pin| pin.tag.as_str()).collect();
            error
                .context(format!("cannot find the release {tag} (pinned are {})", known.join(", ")))
        })?;
        let place = pins.releases.partition_point(|pin| numbers(&pin.tag) <= numbers(tag));
        pins.releases.insert(place, Pin { tag: tag.clone(), commit, sha256: sha256(&xml.bytes) });
        xml
    };
    pins.current.clone_from(tag);
    Ok(xml)
}

/// The checkout's cl.xml comes last, since nothing says that the checkout is at the tag.
fn in_checkout(options: &Options, error: anyhow::Error) -> Result<Xml> {
    let is_unreachable = error.is::<Unavailable>() && !is_not_found(&error);
    match options.spec_dir.as_ref().map(|folder| folder.join(REGISTRY)) {
        Some(file) if is_unreachable && file.exists() => source::read_file(&file),
        _ => Err(error),
    }
}

fn commit_in(checkout: &Path, tag: &str) -> Option<String> {
    let mut git = Command::new("git");
    git.arg("--git-dir").arg(checkout.join(".git"));
    let output =
        git.args(["rev-parse", "--verify", &format!("refs/tags/{tag}^{{commit}}")]).output();
    let output = output.ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

/// Orders tags as versions: v3.0.9 is before v3.0.10. One with no number is the newest.
fn numbers(tag: &str) -> (bool, Vec<u64>) {
    let numbers: Vec<_> = tag.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    (numbers.is_empty(), numbers)
}
