//! Merges the registry and the overlay into the model, in passes.

mod commands;
mod constants;
mod definitions;
mod errors;
mod evaluate;
mod loader;
mod macros;
mod membership;
mod names;
mod newtypes;
mod order;
mod properties;
mod providers;
mod queries;
mod revisions;
mod types;

use std::{collections::HashMap, fmt};

use anyhow::{Result, bail};

use self::{
    definitions::{Definition, Definitions, Item},
    evaluate::Number,
    names::{Naming, Scope},
};
use crate::{
    gap::Gap,
    model::Model,
    overlay::{Overlay, Place, Sheet, Text},
    registry::{Line, Registry, TypeKind, Unknown},
    text::is_identifier,
};

/// How many faults an error lists.
const MOST_LISTED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strictness {
    /// For the release that the overlay describes: an entry that matches nothing is an error, and so
    /// is anything wrong or unknown in the registry.
    Strict,
    /// Leaves out what is wrong, and what needs it.
    Lenient,
}

/// What still needs a person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The command and the key of each query that gives bytes for want of a type.
    pub untyped_keys: Vec<(String, String)>,
    /// A line on each thing that stays raw.
    pub unclassified: Vec<String>,
    /// The error codes that have no usual cause.
    pub unexplained: Vec<String>,
    /// What is wrong or unknown in the registry.
    pub faults: Vec<Gap>,
    /// Items that need one of those, or are C that the model cannot hold.
    pub unusable: Vec<Gap>,
    /// A line on each overlay entry that matches nothing. Old releases have many.
    pub unmatched: Vec<String>,
}

impl Report {
    /// All that the model lacks.
    pub fn gaps(&self) -> impl Iterator<Item = &Gap> {
        self.faults.iter().chain(&self.unusable)
    }

    /// A line on each thing that is left out, stays raw or lacks its cause.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let unexplained = |name| format!("unexplained: {name} has no usual cause");
        (self.gaps().map(|gap| format!("left out: {}", gap.cause)))
            .chain(self.unclassified.iter().map(|line| format!("unclassified: {line}")))
            .chain(self.unexplained.iter().map(unexplained))
    }

    /// Passes on a step's result, or notes why `item` has to do without it.
    fn sound<T>(&mut self, item: &str, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|why| self.faults.push(Gap::new(&[item], format!("{why:#}")))).ok()
    }

    fn unclassified(&mut self, place: Place, what: fmt::Arguments) {
        self.unclassified.push(format!("{place}: {what}"));
    }

    /// Passes on what an overlay entry refers to, and notes the entry if that is nothing.
    fn matched<T, S>(&mut self, sheet: &Sheet<S>, entry: &Text, found: Option<T>) -> Option<T> {
        if found.is_none() {
            self.unmatched.push(format!("{}: `{entry}` matches nothing", sheet.place(entry)));
        }
        found
    }

    fn matches<S>(&mut self, sheet: &Sheet<S>, entry: &Text, found: bool) -> bool {
        self.matched(sheet, entry, found.then_some(())).is_some()
    }
}

pub fn resolve(
    registry: &Registry,
    overlay: &Overlay,
    strictness: Strictness,
) -> Result<(Model, Report)> {
    let overlay_types = definitions::overlay_types(overlay)?;
    let mut report = Report::default();
    for Unknown { line, what, item } in &registry.unknown {
        let item = item.as_deref();
        if !item.is_some_and(|name| overlay.is_placeholder(name) && !is_identifier(name)) {
            report
                .faults
                .push(Gap::new(item.as_slice(), format!("{}: {what}", registry.at(*line))));
        }
    }
    let definitions = Definitions::collect(registry, &overlay_types, &mut report);
    let mut resolver = Resolver {
        registry,
        overlay,
        definitions: &definitions,
        naming: Naming::new(overlay)?,
        numbers: HashMap::new(),
        handles: HashMap::new(),
        type_names: Scope::default(),
        model: Model::default(),
        report,
    };

    resolver.define_items()?;
    resolver.add_providers()?;
    resolver.add_other_revisions()?;
    resolver.mark_placeholders();
    resolver.add_loader_facts()?;
    resolver.add_vectors()?;
    resolver.name_structs();
    resolver.check_command_names();
    resolver.pair_retain_and_release();
    resolver.add_error_codes();
    resolver.add_command_facts();
    resolver.add_families()?;
    resolver.add_newtypes()?;
    resolver.add_property_lists()?;
    resolver.add_query_keys()?;
    resolver.drop_unused_overlay_types();
    resolver.check_name_entries();

    let Resolver { model, report, .. } = resolver;
    if strictness == Strictness::Strict && !report.faults.is_empty() {
        let causes: Vec<_> = report.faults.iter().take(MOST_LISTED).map(|it| &*it.cause).collect();
        let (count, causes) = (report.faults.len(), causes.join("\n"));
        bail!("the registry must be read in full, but has faults ({count} in all):\n{causes}");
    }
    if strictness == Strictness::Strict && !report.unmatched.is_empty() {
        let entries = report.unmatched.join("\n");
        bail!("the overlay has entries that do not fit {}:\n{entries}", registry.origin);
    }
    Ok((model, report))
}

struct Resolver<'a> {
    registry: &'a Registry,
    overlay: &'a Overlay,
    definitions: &'a Definitions<'a>,
    naming: Naming<'a>,
    /// Each constant so far, with 32-bit and with 64-bit pointers.
    numbers: HashMap<&'a str, [Number; 2]>,
    /// The handle type of each struct tag so far.
    handles: HashMap<&'a str, &'a str>,
    /// The Rust names of structs and newtypes.
    type_names: Scope,
    model: Model,
    report: Report,
}

impl<'a> Resolver<'a> {
    /// Translates each type, constant, macro and command after all that it is made of.
    fn define_items(&mut self) -> Result<()> {
        for (definition, fault) in self.definitions.in_order()? {
            match fault {
                Some(fault) => self.report.faults.push(fault),
                None if self.define(definition) => continue,
                None => {}
            }
            // A pointer to it is still of use.
            if let Item::Type(_) = definition.item {
                self.define_opaque(definition.name, definition.origin);
            }
        }
        Ok(())
    }

    /// Whether it could be defined. If not, the report says why.
    fn define(&mut self, Definition { name, place, item, origin }: Definition<'a>) -> bool {
        let outcome = match item {
            Item::Type(kind) => self.define_type(name, kind, origin),
            Item::Constant(value) => self.define_constant(name, value),
            Item::Macro(body) => self.define_macro(name, body),
            Item::Command(command) => self.define_command(command),
        };
        let Err(why) = outcome else { return true };
        let gap = |what| Gap::new(&[name], format!("{place}: {what}: {why:#}"));
        match item {
            _ if !why.is::<Unusable>() => self.report.faults.push(gap(format!("`{name}`"))),
            // The registry says no more of these, so nothing is lost.
            Item::Type(TypeKind::Foreign | TypeKind::Base) => {
                self.report.unclassified(place, format_args!("{name} is opaque: {why}"));
            }
            Item::Type(_) => self.report.unusable.push(gap(format!("{name} is opaque"))),
            _ => self.report.unusable.push(gap(format!("{name} is left out"))),
        }
        false
    }

    fn at(&self, line: Line) -> Place<'a> {
        self.registry.at(line)
    }
}

/// Valid C that the model cannot hold. The item is left out and reported, and the rest goes on.
#[derive(Debug)]
struct Unusable(String);

impl fmt::Display for Unusable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unusable {}

fn unusable<T>(why: impl Into<String>) -> Result<T> {
    Err(Unusable(why.into()).into())
}
