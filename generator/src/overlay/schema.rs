//! The shape of each overlay file. docs/overlay.md explains the fields.

use std::{borrow::Borrow, collections::BTreeMap, fmt, ops::Deref};

use serde::Deserialize;
use toml::Spanned;

use crate::model::NewtypeKind;

/// A string that remembers its offset in the file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(transparent)]
pub struct Text(Spanned<String>);

impl Text {
    pub fn offset(&self) -> usize {
        self.0.span().start
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        self.0.get_ref()
    }
}

impl Borrow<str> for Text {
    fn borrow(&self) -> &str {
        self
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}

pub type Table<T = Text> = BTreeMap<Text, T>;

/// Why a group is there. It is for the reader, so all that counts here is that it says something.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Reason;

impl TryFrom<String> for Reason {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.trim().is_empty() { Err("the reason is empty") } else { Ok(Self) }
    }
}

/// Declares tables that refuse unknown fields. Fields after `..` may be left out.
macro_rules! tables {
    ($($name:ident { $($field:ident: $ty:ty,)* $(.. $($optional:ident: $optional_ty:ty,)*)? })*) => {$(
        #[derive(Clone, Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(pub $field: $ty,)*
            $($(#[serde(default)] pub $optional: $optional_ty,)*)?
        }
    )*};
}

/// Takes on the entries of another of its kind.
pub trait Absorb {
    fn absorb(&mut self, other: Self);
}

impl<T> Absorb for Vec<T> {
    fn absorb(&mut self, other: Self) {
        self.extend(other);
    }
}

impl<T> Absorb for Table<T> {
    fn absorb(&mut self, mut other: Self) {
        // Of two equal keys the later one stays, so that it tells the place of its value.
        self.retain(|key, _| !other.contains_key(key));
        self.append(&mut other);
    }
}

/// Declares tables that have a default, for a file that is absent, and can be added to.
macro_rules! files {
    ($($name:ident { $($field:ident: $ty:ty,)* .. $($optional:ident: $optional_ty:ty,)* })*) => {$(
        tables! { $name { $($field: $ty,)* .. $($optional: $optional_ty,)* } }

        impl Absorb for $name {
            fn absorb(&mut self, other: Self) {
                $(self.$optional.absorb(other.$optional);)*
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: Default::default(),)* $($optional: Default::default(),)* }
            }
        }
    )*};
}

files! {
    Commands {
        reason: Reason,
        ..
        creates_on_failure: Vec<Text>,
        creates_many: Vec<Text>,
        never_null: Vec<Text>,
        lists: Table,
        errors: Table<Vec<Text>>,
    }
    Constants {
        ..
        hints: Vec<Hints>,
        newtypes: Vec<Newtype>,
        members: Vec<Members>,
        plain: Vec<Plain>,
        placeholders: Vec<Placeholders>,
    }
    Errors { reason: Reason, .. causes: Table, }
    Extensions { .. listings: Vec<Listings>, revisions: Vec<Revisions>, }
    Loader { .. dispatch: Vec<LoaderCommands>, exports: Vec<LoaderCommands>, }
    Names { .. groups: Vec<NameGroup>, }
    Properties { .. lists: Vec<PropertyList>, }
    Queries { .. queries: QueryTables, }
    QueryTables { .. groups: Vec<QueryGroup>, types: Table, }
    Types { .. groups: Vec<TypeGroup>, vectors: Vec<Vectors>, }
}

tables! {
    Addition {
        ..
        commands: Commands,
        constants: Constants,
        errors: Errors,
        extensions: Extensions,
        names: Names,
        properties: Properties,
        queries: QueryTables,
        types: Types,
    }
    Hints { reason: Reason, .. comments: Table, ranges: Vec<Text>, }
    Newtype { reason: Reason, name: Text, kind: NewtypeKind, .. raw: Option<Text>, }
    Members { reason: Reason, .. older: bool, add: Table<Vec<Text>>, remove: Table<Vec<Text>>, }
    Plain { reason: Reason, constants: Vec<Text>, .. raw: Option<Text>, }
    Listings { reason: Reason, extensions: Vec<Text>, .. listed_as: Option<Text>, }
    Placeholders { reason: Reason, containing: Vec<Text>, }
    Revisions {
        reason: Reason,
        extension: Text,
        oldest: Text,
        newest: Text,
        ..
        since: Table<Vec<Text>>,
        listed_by: Table,
    }
    LoaderCommands { reason: Reason, commands: Vec<Text>, }
    NameGroup {
        reason: Reason,
        ..
        vendors: Vec<Text>,
        words: Table,
        prefixes: Table<Vec<Text>>,
        modules: Table,
        unions: Table,
        renames: Table,
    }
    PropertyList {
        reason: Reason,
        element: Text,
        module: Text,
        ..
        keys: Table,
        ends: Table,
        other: Vec<Text>,
    }
    QueryGroup {
        reason: Reason,
        ..
        types: Table,
        inputs: Table,
        sizes: Table,
        key_lists: Vec<Text>,
    }
    TypeGroup {
        reason: Reason,
        ..
        foreign: bool,
        opaque: Vec<Text>,
        aliases: Table,
        structs: Table<Vec<Text>>,
    }
    Vectors { reason: Reason, elements: Vec<Text>, lanes: Vec<u32>, }
}
