//! Finds the cl.xml of a pinned release: in the mirror, then in the cache, then by download.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::pins::{Pin, check_tag, sha256};
use crate::text::{excerpt, plain};
use crate::xml::{MAX_BYTES, too_large};

pub const MIRROR_VARIABLE: &str = "CLASP_REGISTRY_MIRROR";
pub const URL_VARIABLE: &str = "CLASP_REGISTRY_URL";
const DEFAULT_URL: &str = "https://raw.githubusercontent.com/KhronosGroup/OpenCL-Docs";

/// For each step before the reply's body. Short, since a machine without a network waits this long.
const STEP_TIMEOUT: Duration = Duration::from_secs(4);
const BODY_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Debug, Clone)]
pub struct Source {
    /// A folder laid out as `<tag>/cl.xml`.
    pub mirror: Option<PathBuf>,
    /// Laid out as the mirror is.
    pub cache: PathBuf,
    /// Serves `<url>/<commit>/<path in the repository>`. `None` is offline.
    pub url: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Xml {
    /// The file's name, for messages.
    pub origin: String,
    pub bytes: Vec<u8>,
}

/// The error for a file that could not be reached, as opposed to one that is wrong.
#[derive(Debug)]
pub struct Unavailable {
    why: String,
    /// The server answered, and has no such file.
    pub not_found: bool,
}

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.why)
    }
}

impl std::error::Error for Unavailable {}

impl Source {
    /// The source that the environment names.
    pub fn new(cache: PathBuf, offline: bool) -> Self {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let url = variable(URL_VARIABLE).map(|url| url.to_string_lossy().into_owned());
        Self {
            mirror: variable(MIRROR_VARIABLE).map(PathBuf::from),
            cache,
            url: (!offline).then(|| url.unwrap_or_else(|| DEFAULT_URL.to_owned())),
        }
    }

    /// The release's cl.xml, with its checksum verified.
    pub fn registry(&self, pin: &Pin) -> Result<Xml> {
        if let Some(xml) = self.mirrored(&pin.tag)? {
            return verified(xml, pin);
        }
        let cached = release_file(&self.cache, &pin.tag)?;
        // A damaged copy in the cache is ours to replace.
        let cache_state = match read_file(&cached).and_then(|xml| verified(xml, pin)) {
            Ok(xml) => return Ok(xml),
            Err(_) if cached.exists() => "the cached copy has a wrong checksum",
            Err(_) => "not in the cache",
        };
        let xml = self.download(&pin.commit, "xml/cl.xml").map_err(|error| {
            let Some(&Unavailable { ref why, not_found }) = error.downcast_ref() else {
                return error;
            };
            let mirror_state = match &self.mirror {
                Some(mirror) => format!("not in the mirror {}", mirror.display()),
                None => format!("{MIRROR_VARIABLE} is not set"),
            };
            let tag = &pin.tag;
            let why = format!("no cl.xml of {tag} ({mirror_state}; {cache_state}; {why})");
            Unavailable { why, not_found }.into()
        })?;
        let Xml { bytes, .. } = verified(xml, pin)?;
        self.keep(&pin.tag, &bytes)?;
        Ok(Xml { origin: cached.display().to_string(), bytes })
    }

    /// Puts a release's cl.xml into the cache.
    pub fn keep(&self, tag: &str, bytes: &[u8]) -> Result<()> {
        let cached = release_file(&self.cache, tag)?;
        store(&cached, bytes).with_context(|| format!("cannot write {}", cached.display()))
    }

    /// The mirror's copy of a release, if it has one. Nothing is verified.
    pub fn mirrored(&self, tag: &str) -> Result<Option<Xml>> {
        let file = self.mirror.as_ref().map(|mirror| release_file(mirror, tag)).transpose()?;
        file.filter(|file| file.exists()).map(|file| read_file(&file)).transpose()
    }

    /// A file of the specification's repository at a commit or tag. Nothing is verified.
    pub fn download(&self, revision: &str, path: &str) -> Result<Xml> {
        check_tag(revision)?;
        let Some(base) = &self.url else {
            bail!(Unavailable { why: "--offline forbids a download".to_owned(), not_found: false });
        };
        fetch(&format!("{}/{revision}/{path}", base.trim_end_matches('/')))
    }
}

/// Gets an address, within the size limit of a registry.
pub fn fetch(url: &str) -> Result<Xml> {
    let origin = without_credentials(url);
    let request = ureq::get(url)
        .config()
        .timeout_resolve(Some(STEP_TIMEOUT))
        .timeout_connect(Some(STEP_TIMEOUT))
        .timeout_recv_response(Some(STEP_TIMEOUT))
        .timeout_recv_body(Some(BODY_TIMEOUT))
        .build();
    let unavailable = |error: ureq::Error| Unavailable {
        why: format!("cannot get {origin}: {}", excerpt(&error.to_string())),
        not_found: matches!(error, ureq::Error::StatusCode(404)),
    };
    let reply = request.call().map_err(unavailable)?;
    let bytes = read_limited(reply.into_body().into_reader());
    let bytes = bytes.map_err(|error| unavailable(error.into()))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{origin}: {}", too_large());
    Ok(Xml { origin, bytes })
}

/// Reads a registry or snapshot, within the size limit.
pub fn read_file(path: &Path) -> Result<Xml> {
    let origin = plain(&path.display().to_string());
    let unreadable = || format!("cannot read {origin}");
    let file = File::open(path).with_context(unreadable)?;
    let size = file.metadata().with_context(unreadable)?.len();
    ensure!(size <= MAX_BYTES, "{origin}: {}", too_large());
    // A pipe or device gives no size beforehand.
    let bytes = read_limited(file).with_context(unreadable)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{origin}: {}", too_large());
    Ok(Xml { origin, bytes })
}

/// Reads one byte more than the limit at most.
pub(crate) fn read_limited(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A company mirror's address may hold a password, which has no place in a build log.
fn without_credentials(url: &str) -> String {
    let (scheme, rest) = url.split_at(url.find("://").map_or(0, |at| at + 3));
    let authority = rest.split('/').next().unwrap_or_default();
    plain(&format!("{scheme}{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..]))
}

fn release_file(folder: &Path, tag: &str) -> Result<PathBuf> {
    check_tag(tag)?;
    Ok(folder.join(tag).join("cl.xml"))
}

fn verified(xml: Xml, pin: &Pin) -> Result<Xml> {
    let found = sha256(&xml.bytes);
    let Pin { tag, sha256: pinned, .. } = pin;
    ensure!(
        found == *pinned,
        "{}: wrong checksum: its SHA-256 is {found}, but {tag} is pinned to {pinned}",
        xml.origin
    );
    Ok(xml)
}

/// The file appears whole or not at all.
fn store(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().context("it has no folder")?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
