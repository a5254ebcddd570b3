//! From a tag, a file or the snapshot to a model.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::model::Model;
use crate::overlay::Overlay;
use crate::pins::{Pins, sha256};
use crate::project::{PINS, Project, SNAPSHOT};
use crate::resolve::{Report, Strictness, resolve};
use crate::snapshot::{self, Snapshot};
use crate::source::{self, Source, Unavailable, Xml};
use crate::xml;

/// The files in `registry/` and `registry/overlay/` by name, as a program carries them.
pub type BuiltIn = &'static [(&'static str, &'static [u8])];

enum Home {
    Checkout(Project),
    BuiltIn(BuiltIn),
}

/// What the project knows, apart from the registry itself.
pub struct Inputs {
    home: Home,
    pub pins: Pins,
    pub overlay: Overlay,
    pub source: Source,
}

#[derive(Default)]
pub struct Resolved {
    pub model: Model,
    /// Empty for a snapshot.
    pub report: Report,
    /// Why the XML could not be had, where the snapshot stood in for it.
    pub fallback: Option<String>,
}

impl Inputs {
    pub fn load(project: &Project, offline: bool) -> Result<Self> {
        Ok(Self {
            home: Home::Checkout(project.clone()),
            pins: Pins::load(&project.pins())?,
            overlay: Overlay::load(&project.overlay())?,
            source: Source::new(project.cache(), offline),
        })
    }

    /// For a program outside any checkout. Downloads go to the user's cache folder.
    pub fn built_in(files: BuiltIn, offline: bool) -> Result<Self> {
        let sheets = files.iter().filter(|(name, _)| Overlay::is_file(name) && *name != PINS);
        let sheets: Vec<_> = sheets.map(|it| (it.0, encoding_rs::UTF_8.decode(it.1).0)).collect();
        let sheets: Vec<_> = sheets.iter().map(|(name, text)| (*name, &**text)).collect();
        let cache = dirs::cache_dir().context("the user has no cache folder")?;
        Ok(Self {
            home: Home::BuiltIn(files),
            pins: Pins::parse(&built_in_file(files, PINS)?.bytes)?,
            overlay: Overlay::parse(&sheets)?,
            source: Source::new(cache.join("clasp-gen"), offline),
        })
    }

    pub fn project(&self) -> Result<&Project> {
        match &self.home {
            Home::Checkout(project) => Ok(project),
            Home::BuiltIn(_) => bail!("this is not a checkout of clasp"),
        }
    }

    /// A pinned release. The current one is held to the overlay strictly.
    pub fn release(&self, tag: &str) -> Result<Resolved> {
        let current = tag == self.pins.current;
        self.release_with(tag, if current { Strictness::Strict } else { Strictness::Lenient })
    }

    /// A pinned release. The current one comes from the snapshot where its XML cannot be had.
    pub fn release_with(&self, tag: &str, strictness: Strictness) -> Result<Resolved> {
        let current = tag == self.pins.current;
        let xml = match self.source.registry(self.pins.get(tag)?) {
            Err(error) if current && error.is::<Unavailable>() => {
                let model = self.fresh_snapshot().with_context(|| error.to_string())?;
                let fallback = Some(error.to_string());
                return Ok(Resolved { model, fallback, ..Resolved::default() });
            }
            other => other?,
        };
        let mut resolved = self.resolve(&xml, strictness)?;
        resolved.model.release = Some(tag.to_owned());
        Ok(resolved)
    }

    /// Any cl.xml or snapshot.
    pub fn file(&self, path: &Path) -> Result<Resolved> {
        self.document(&source::read_file(path)?)
    }

    /// The content of any cl.xml or snapshot.
    pub fn document(&self, file: &Xml) -> Result<Resolved> {
        if snapshot::is_snapshot(&file.bytes) {
            return Ok(Resolved { model: parse_snapshot(file)?.model, ..Resolved::default() });
        }
        self.resolve(file, Strictness::Lenient)
    }

    pub fn resolve(&self, xml: &Xml, strictness: Strictness) -> Result<Resolved> {
        let registry = xml::parse(&xml.bytes, &xml.origin)?;
        let (model, report) = resolve(&registry, &self.overlay, strictness)?;
        Ok(Resolved { model, report, fallback: None })
    }

    /// The current release's snapshot, as it was last written.
    pub fn snapshot(&self) -> Result<Snapshot> {
        parse_snapshot(&match &self.home {
            Home::Checkout(project) => source::read_file(&project.snapshot())?,
            Home::BuiltIn(files) => built_in_file(files, SNAPSHOT)?,
        })
    }

    /// The text of the snapshot for the current release's model.
    pub fn render_snapshot(&self, model: &Model) -> Result<String> {
        Ok(snapshot::render(model, &self.digest()?))
    }

    fn fresh_snapshot(&self) -> Result<Model> {
        let Snapshot { model, inputs } = self.snapshot()?;
        ensure!(
            inputs == self.digest()?,
            "the snapshot is stale: the overlay or the pin has changed since {SNAPSHOT} was written"
        );
        Ok(model)
    }

    /// Changes when the current pin or the overlay does.
    fn digest(&self) -> Result<String> {
        let pin = self.pins.current()?;
        let parts = [&pin.tag, &pin.commit, &pin.sha256, self.overlay.fingerprint()];
        Ok(sha256(parts.join(" ").as_bytes()))
    }
}

fn built_in_file(files: BuiltIn, name: &str) -> Result<Xml> {
    let file = files.iter().find(|file| file.0 == name);
    let (_, bytes) = file.with_context(|| format!("this program was built without {name}"))?;
    Ok(Xml { origin: format!("the built-in {name}"), bytes: bytes.to_vec() })
}

fn parse_snapshot(file: &Xml) -> Result<Snapshot> {
    let text =
        str::from_utf8(&file.bytes).with_context(|| format!("cannot read {}", file.origin))?;
    snapshot::parse(text, &file.origin)
}
