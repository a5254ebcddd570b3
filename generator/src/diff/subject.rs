//! Finds what a name on the command line stands for.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::surface::Surface;
use crate::model::ApiVersion;
use crate::text::excerpt;

/// A name as a person types it.
pub struct Subject(String);

impl Subject {
    pub fn new(text: &str) -> Self {
        let text = text.trim().trim_start_matches("clasp_sys::").trim_start_matches("clasp::sys::");
        Self(match text.parse::<ApiVersion>() {
            Ok(version) => format!("CL_VERSION_{}_{}", version.major, version.minor),
            Err(_) => text.to_owned(),
        })
    }

    /// Whether it is `name`, or the end of that path.
    pub fn is(&self, name: &str) -> bool {
        name.strip_suffix(&self.0).is_some_and(|start| start.is_empty() || start.ends_with("::"))
    }

    /// The C names that it stands for; never none.
    pub fn names_in<'m>(&self, surfaces: &[Surface<'m>]) -> Result<Vec<&'m str>> {
        let items = || surfaces.iter().flat_map(|surface| surface.items.values());
        let named = items()
            .filter(|item| self.is(item.id.name) || item.paths.iter().any(|path| self.is(path)));
        let mut names: Vec<_> = named.map(|item| item.id.name).collect();
        names.sort_unstable();
        names.dedup();
        if names.is_empty() {
            let typed = excerpt(&self.0);
            let all: BTreeSet<_> = items().map(|item| item.id.name).collect();
            let distance =
                |name: &str| strsim::levenshtein(&name.to_lowercase(), &typed.to_lowercase());
            match all.into_iter().map(|name| (distance(name), name)).min() {
                Some((distance, near)) if distance <= typed.len() / 4 => {
                    bail!("nothing is named `{typed}`; the nearest name is `{near}`")
                }
                _ => bail!("no version, extension, C name or Rust path is `{typed}`"),
            }
        }
        Ok(names)
    }
}
