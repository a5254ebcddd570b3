//! Reads a file out of a git repository, as `REV:xml/cl.xml` names it.

use std::path::{Component, Path};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::source::{Xml, read_limited};
use crate::text::{excerpt, plain};
use crate::xml::{MAX_BYTES, too_large};

/// Whether `name` has the form `REV:PATH` and is no file, nor a path with a drive letter.
pub fn names_a_blob(name: &str) -> bool {
    let path = Path::new(name);
    let has_drive = matches!(path.components().next(), Some(Component::Prefix(_)));
    name.contains(':') && !has_drive && !path.exists()
}

pub fn read_blob(repository: &Path, name: &str) -> Result<Xml> {
    let origin = plain(name);
    let mut git = Command::new("git");
    git.arg("-C").arg(repository).args(["cat-file", "blob", "--end-of-options", name]);
    let git = git.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut git = git.with_context(|| format!("cannot run git to read {origin}"))?;
    // The pipe closes here, which ends a git that has more than the limit to write.
    let bytes = read_limited(git.stdout.take().expect("it is piped"))?;
    let ending = git.wait_with_output()?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{origin}: {}", too_large());
    let why = excerpt(&String::from_utf8_lossy(&ending.stderr));
    ensure!(ending.status.success(), "there is no file {origin}, and git says: {why}");
    Ok(Xml { origin, bytes })
}
