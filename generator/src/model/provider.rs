//! Core versions and extensions, and which of them provide an item.

use std::{collections::BTreeMap, fmt, str::FromStr};

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::is_default;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Provider {
    Core(ApiVersion),
    Extension(Extension),
}

impl Provider {
    pub fn as_extension(&self) -> Option<&Extension> {
        match self {
            Self::Extension(extension) => Some(extension),
            Self::Core(_) => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extension {
    /// Its module: `khr_semaphore`.
    pub rust: String,
    /// Older releases give none.
    #[serde(skip_serializing_if = "is_default")]
    pub revision: Option<Revision>,
    #[serde(skip_serializing_if = "is_default")]
    pub other_revisions: Option<Box<OtherRevisions>>,
    #[serde(skip_serializing_if = "is_default")]
    pub experimental: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub depends: Option<Depends>,
    #[serde(skip_serializing_if = "is_default")]
    pub promoted_to: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub obsoleted_by: Option<String>,
    /// It is deprecated, and nothing takes its place.
    #[serde(skip_serializing_if = "is_default")]
    pub abandoned: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub listing: Listing,
}

impl Extension {
    /// The other providers that it names.
    pub fn mentions(&self) -> impl Iterator<Item = &str> {
        let successors = self.promoted_to.iter().chain(&self.obsoleted_by).map(String::as_str);
        self.depends.iter().flat_map(Depends::names).chain(successors)
    }
}

/// Major, minor and patch.
pub type Revision = [u32; 3];

/// The revisions of an experimental extension that a driver may have in place of the registry's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherRevisions {
    pub oldest: Revision,
    /// The commands that were missing or different in `oldest`, and since when they are as now.
    pub since: BTreeMap<String, Revision>,
    /// By the name of a platform, the number under which it lists the registry's revision.
    pub listed_by: BTreeMap<String, Revision>,
}

/// How a driver announces an extension.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listing {
    /// Under its own name, in the list of the platform or of a device.
    #[default]
    Own,
    /// Under this other name.
    As(String),
    /// In no list: it belongs to the loader.
    Never,
}

/// The providers that an extension needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Depends {
    All(Vec<Depends>),
    Any(Vec<Depends>),
    #[serde(untagged)]
    On(String),
}

impl Depends {
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::On(name) => vec![name],
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::names).collect(),
        }
    }
}

impl fmt::Display for Depends {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (parts, separator) = match self {
            Self::On(name) => return f.write_str(name),
            Self::All(parts) => (parts, " and "),
            Self::Any(parts) => (parts, " or "),
        };
        let operand = |part: &Self| match part {
            Self::On(name) => name.clone(),
            nested => format!("({nested})"),
        };
        f.write_str(&parts.iter().map(operand).collect::<Vec<_>>().join(separator))
    }
}

/// Who provides an item, and whether it is deprecated.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Availability {
    /// Core versions, oldest first, then extensions by name. Some items have none.
    #[serde(skip_serializing_if = "is_default")]
    pub providers: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub deprecated: Option<Deprecation>,
    /// The versions and extensions that take it out of the API again.
    #[serde(skip_serializing_if = "is_default")]
    pub removed_by: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deprecation {
    /// The core version that deprecated it; none where an extension did.
    #[serde(skip_serializing_if = "is_default")]
    pub since: Option<ApiVersion>,
}

/// A core version, written `1.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ApiVersion {
    pub major: u32,
    pub minor: u32,
}

impl fmt::Display for ApiVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

impl FromStr for ApiVersion {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let parse = |(major, minor): (&str, &str)| {
            Some(Self { major: major.parse().ok()?, minor: minor.parse().ok()? })
        };
        text.split_once('.')
            .and_then(parse)
            .with_context(|| format!("{text:?} is not a version such as 1.2"))
    }
}

impl From<ApiVersion> for String {
    fn from(version: ApiVersion) -> Self {
        version.to_string()
    }
}

impl TryFrom<String> for ApiVersion {
    type Error = anyhow::Error;

    fn try_from(text: String) -> anyhow::Result<Self> {
        text.parse()
    }
}
