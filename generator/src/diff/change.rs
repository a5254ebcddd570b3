//! One change, and the rules that classify it.

use serde::{Serialize, Serializer};

use super::usage::Use;

/// What a change does to code written for the old side, worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// It still compiles, and means something else.
    Silent,
    /// It may no longer compile.
    Source,
    Deprecation,
    Addition,
    /// It compiles and means the same.
    Note,
}

impl Severity {
    pub const ALL: [Self; 5] =
        [Self::Silent, Self::Source, Self::Deprecation, Self::Addition, Self::Note];

    pub fn is_break(self) -> bool {
        self <= Self::Source
    }

    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Silent => "silent break",
            Self::Source => "source break",
            Self::Deprecation => "deprecation",
            Self::Addition => "addition",
            Self::Note => "note",
        }
    }
}

macro_rules! rules {
    ($($rule:ident = $id:literal, $severity:ident, $meaning:literal;)*) => {
        /// A kind of change. Its id is stable.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Rule {
            $(#[doc = $meaning] $rule,)*
        }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$rule),*];

            pub fn id(self) -> &'static str {
                match self { $(Self::$rule => $id,)* }
            }

            pub fn severity(self) -> Severity {
                match self { $(Self::$rule => Severity::$severity,)* }
            }

            pub fn meaning(self) -> &'static str {
                match self { $(Self::$rule => $meaning,)* }
            }
        }
    };
}

// In the order of a report, so worst first.
rules! {
    ValueChanged = "value-changed", Silent, "a constant or macro has another value";
    ValueReused = "value-reused", Silent, "a number now has another meaning";
    OrderChanged = "order-changed", Silent, "parameters or fields changed places";
    Withdrawn = "withdrawn", Silent, "a version or extension takes the item out of the API";
    Removed = "removed", Source, "the item is gone";
    Renamed = "renamed", Source, "the item has another C name";
    SignatureChanged = "signature-changed", Source, "a command or macro takes or returns something else";
    LayoutChanged = "layout-changed", Source, "a struct or union has other fields";
    TypeChanged = "type-changed", Source, "a type, constant or property has another type";
    QueryTypeChanged = "query-type-changed", Source, "a query returns or takes another type";
    PathRemoved = "path-removed", Source, "the C name stays, but a Rust path to it is gone";
    Destabilized = "destabilized", Source, "it now needs the experimental feature";
    Deprecated = "deprecated", Deprecation, "the item is deprecated or obsolete";
    Added = "added", Addition, "the item is new";
    Promoted = "promoted", Addition, "it became part of core, or of a wider extension";
    Stabilized = "stabilized", Addition, "it is no longer experimental";
    PathAdded = "path-added", Addition, "the item has a further Rust path";
    Moved = "moved", Note, "other versions or extensions provide the item";
    RevisionChanged = "revision-changed", Note, "an extension has another revision";
    RequirementsChanged = "requirements-changed", Note, "an extension depends on something else, or is announced otherwise";
    Undeprecated = "undeprecated", Note, "the item is no longer deprecated";
    Reserved = "reserved", Note, "a placeholder, which only keeps a number free, moved or went";
    Respelled = "respelled", Note, "a C type is written differently, and is the same in Rust";
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// What sort of item changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Version,
    Extension,
    Command,
    Type,
    Macro,
    /// A constant that is neither a query nor an error.
    Constant,
    Query,
    Error,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Change {
    pub rule: Rule,
    pub severity: Severity,
    /// Whether only users of an experimental extension meet it.
    pub experimental: bool,
    pub kind: Kind,
    /// The C name; of a renamed item, the old one.
    pub name: String,
    /// The paths in `clasp_sys` that it touches, the most used first.
    pub rust: Vec<String>,
    pub providers: Vec<String>,
    pub before: Option<String>,
    pub after: Option<String>,
    /// What `before` and `after` do not show at a glance, such as which parameter changed.
    pub details: Vec<String>,
    /// Filled by [`Diff::keep_used`](super::Diff::keep_used).
    pub uses: Vec<Use>,
    /// Further names and paths by which code or a person refers to what changed.
    #[serde(skip)]
    pub(super) also_named: Vec<String>,
    /// The providers on both sides, and the types that a constant is in.
    #[serde(skip)]
    pub(super) groups: Vec<String>,
}

impl Change {
    /// Its C name, then every other name and Rust path that leads to what changed.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.rust).chain(&self.also_named).map(String::as_str)
    }
}

/// `OpenCL 1.2` for `CL_VERSION_1_2`.
pub fn provider_name(name: &str) -> String {
    match name.strip_prefix("CL_VERSION_") {
        Some(number) => format!("OpenCL {}", number.replace('_', ".")),
        None => name.to_owned(),
    }
}

pub fn provider_list(names: &[String]) -> String {
    if names.is_empty() {
        return "no provider".to_owned();
    }
    names.iter().map(|name| provider_name(name)).collect::<Vec<_>>().join(", ")
}
