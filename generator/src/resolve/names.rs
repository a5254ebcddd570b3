//! Derives Rust names. Each depends on its own item alone, so a new release renames nothing.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, anyhow, bail, ensure};
pub use clasp_codegen::names::{escape_keyword, parameter_name};
use heck::ToSnakeCase;

use super::Resolver;
use crate::{
    model::{Origin, check_identifier},
    overlay::{Overlay, Place, Sheet, Text, schema::Table},
};

/// Names that a module of keys has or uses beside its keys.
pub const KEY_MODULE: &[&str] = &[
    "Err", "Family", "List", "Ok", "Option", "Provider", "Result", "Self", "String", "Value", "Vec",
];
/// Names that the code in `raw` relies on.
const RAW: &[&str] = &[
    "Option", "bool", "core", "f32", "f64", "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32",
    "u64", "usize", "std", "bytemuck",
];

/// Checks a C name that goes into `raw` as it is.
pub fn check_raw_name(name: &str) -> Result<()> {
    ensure!(!RAW.contains(&name), "`{name}` would hide the Rust item of that name");
    check_identifier(name)
}

/// `MAX_MEM_ALLOC_SIZE` gives `MaxMemAllocSize`.
pub fn camel_case(name: &str) -> String {
    let mut camel = String::with_capacity(name.len());
    for word in name.split('_') {
        let mut letters = word.chars();
        camel.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        camel.extend(letters.map(|letter| letter.to_ascii_lowercase()));
    }
    camel
}

/// The Rust names of one namespace, each with the C name that it stands for.
#[derive(Default)]
pub struct Scope {
    reserved: &'static [&'static str],
    taken: HashMap<String, String>,
}

impl Scope {
    pub fn reserving(reserved: &'static [&'static str]) -> Self {
        Self { reserved, taken: HashMap::new() }
    }

    pub fn take(&mut self, rust: String, c_name: &str) -> Result<String> {
        check_identifier(&rust).map_err(|why| anyhow!("`{c_name}` has no Rust name: {why}"))?;
        ensure!(
            !self.reserved.contains(&&rust[..]),
            "`{c_name}` becomes `{rust}` in Rust, a name that the crate itself uses"
        );
        if let Some(other) = self.taken.insert(rust.clone(), c_name.to_owned()) {
            bail!("`{other}` and `{c_name}` both become `{rust}` in Rust");
        }
        Ok(rust)
    }

    pub fn take_at(&mut self, rust: String, c_name: &str, place: Place) -> Result<String> {
        self.take(rust, c_name).map_err(|why| anyhow!("{place}: {why}"))
    }
}

/// Joins the tables of several groups. A name may stand in only one.
pub fn merge<'a, S, T>(
    sheet: &Sheet<S>,
    tables: impl Iterator<Item = &'a Table<T>>,
) -> Result<BTreeMap<&'a str, (&'a Text, &'a T)>> {
    let mut merged = BTreeMap::new();
    for (name, value) in tables.flatten() {
        if let Some((first, _)) = merged.insert(&**name, (name, value)) {
            bail!("{}: `{name}` is already at {}", sheet.place(name), sheet.place(first));
        }
    }
    Ok(merged)
}

type Entries<'a, T = Text> = BTreeMap<&'a str, (&'a Text, &'a T)>;

pub struct Naming<'a> {
    /// `KHR`, `INTEL` and so on.
    vendors: Vec<&'a Text>,
    words: Entries<'a>,
    prefixes: Entries<'a, Vec<Text>>,
    modules: Entries<'a>,
    unions: Entries<'a>,
    renames: Entries<'a>,
}

impl<'a> Naming<'a> {
    pub fn new(overlay: &'a Overlay) -> Result<Self> {
        let (sheet, groups) = (&overlay.names, || overlay.names.groups.iter());
        Ok(Self {
            vendors: groups().flat_map(|group| &group.vendors).collect(),
            words: merge(sheet, groups().map(|group| &group.words))?,
            prefixes: merge(sheet, groups().map(|group| &group.prefixes))?,
            modules: merge(sheet, groups().map(|group| &group.modules))?,
            unions: merge(sheet, groups().map(|group| &group.unions))?,
            renames: merge(sheet, groups().map(|group| &group.renames))?,
        })
    }

    fn is_vendor(&self, word: &str) -> bool {
        self.vendors.iter().any(|vendor| ***vendor == *word)
    }

    fn renamed_or(&self, c_name: &str, derive: impl FnOnce() -> String) -> String {
        self.renames.get(c_name).map_or_else(derive, |(_, rust)| rust.to_string())
    }

    pub fn type_name(&self, c_name: &str) -> String {
        self.renamed_or(c_name, || camel_case(without(c_name, "cl_")))
    }

    pub fn extension(&self, c_name: &str) -> String {
        self.renamed_or(c_name, || without(c_name, "cl_").to_snake_case())
    }

    pub fn command(&self, c_name: &str) -> String {
        self.renamed_or(c_name, || {
            let respell = |name: String, (from, to): &(&Text, &Text)| name.replace(&***from, to);
            let name = self.words.values().fold(without(c_name, "cl").to_owned(), respell);
            escape_keyword(name.to_snake_case())
        })
    }

    /// `clGetProgramBuildInfo` gives `program_build`.
    pub fn family(&self, command: &str) -> String {
        match self.modules.get(command) {
            Some((_, module)) => module.to_string(),
            None => escape_keyword(without(&self.command(command), "get_").replace("_info", "")),
        }
    }

    /// The field for a struct's `nth` anonymous union, counted from 1.
    pub fn union_field(&self, owner: &str, nth: usize) -> String {
        match self.unions.get(owner) {
            Some((_, name)) if nth == 1 => name.to_string(),
            _ => format!("union{nth}"),
        }
    }

    pub fn error(&self, constant: &str) -> String {
        self.member("cl", constant)
    }

    /// Drops what the type's name already says: the words that both start with, or one of the
    /// overlay's prefixes, and a vendor suffix that both end with.
    pub fn member(&self, ty: &str, constant: &str) -> String {
        self.renamed_or(constant, || {
            let (ty_upper, constant) = (ty.to_ascii_uppercase(), constant.to_ascii_uppercase());
            let words: Vec<_> = constant.split('_').collect();
            let prefixes = self.prefixes.get(ty).into_iter().flat_map(|(_, prefixes)| *prefixes);
            let mut start = match prefixes.into_iter().find(|it| constant.starts_with(&***it)) {
                Some(prefix) => prefix.matches('_').count(),
                None => words.iter().zip(ty_upper.split('_')).take_while(|(a, b)| *a == b).count(),
            };
            let vendor = words.last().filter(|last| words.len() > 1 && self.is_vendor(last));
            let stem_end = words.len() - usize::from(vendor.is_some());
            let shared = vendor.is_some_and(|vendor| ty_upper.rsplit('_').next() == Some(vendor));
            let end = if shared { stem_end } else { words.len() };

            start = start.min(stem_end - 1);
            let unfit = |start: usize| {
                !words[start].starts_with(|first: char| first.is_ascii_alphabetic())
                    || start + 1 == end && KEY_MODULE.contains(&&camel_case(words[start])[..])
            };
            while start > 0 && unfit(start) {
                start -= 1;
            }
            words[start..end].join("_")
        })
    }
}

fn without<'n>(name: &'n str, prefix: &str) -> &'n str {
    name.strip_prefix(prefix).unwrap_or(name)
}

impl Resolver<'_> {
    /// Notes the entries of names.toml that changed nothing.
    pub(super) fn check_name_entries(&mut self) {
        let (model, naming) = (&self.model, &self.naming);
        let mut check = |entry, found| self.report.matches(&self.overlay.names, entry, found);
        for vendor in &naming.vendors {
            check(vendor, model.constants.keys().any(|name| name.ends_with(&***vendor)));
        }
        for (word, _) in naming.words.values() {
            check(word, model.commands.keys().any(|name| name.contains(&***word)));
        }
        for (ty, prefixes) in naming.prefixes.values() {
            let members = model.newtypes.get(&***ty).map(|newtype| &newtype.members);
            if check(ty, members.is_some()) {
                for prefix in *prefixes {
                    let mut names = members.into_iter().flat_map(BTreeMap::keys);
                    let starts = |name: &String| name.to_ascii_uppercase().starts_with(&**prefix);
                    check(prefix, prefix.ends_with('_') && names.any(starts));
                }
            }
        }
        for (command, _) in naming.modules.values() {
            check(command, model.families.contains_key(&***command));
        }
        for (owner, field) in naming.unions.values() {
            let union = model.types.get(&format!("{owner}_{field}"));
            check(owner, union.is_some_and(|it| it.origin == Origin::Anonymous));
        }
        for (&name, (entry, _)) in &naming.renames {
            let named = model.types.get(name).is_some_and(|ty| ty.rust.is_some())
                || model.newtypes.contains_key(name)
                || model.newtypes.values().any(|newtype| newtype.members.contains_key(name))
                || model.errors.contains_key(name)
                || model.commands.contains_key(name)
                || model.providers.contains_key(name);
            check(entry, named);
        }
    }
}
