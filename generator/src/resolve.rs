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
mod properties;
mod providers;
mod queries;
mod revisions;
mod types;

use std::{collections::HashMap, fmt};

use anyhow::{Result, bail};

use self::{
    definitions::{Definitions, Item},
    evaluate::Number,
    names::{Naming, Scope},
};
use crate::{
    model::Model,
    overlay::{Overlay, Place, Sheet, Text},
    registry::{Line, Registry},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strictness {
    /// For the release that the overlay describes: an entry that matches nothing is an error.
    Strict,
    Lenient,
}

/// What still needs a person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The command and the key of each query that gives bytes for want of a type.
    pub untyped_keys: Vec<(String, String)>,
    /// A line on each thing that stays raw or is left out.
    pub unclassified: Vec<String>,
    /// A line on each overlay entry that matches nothing. Old releases have many.
    pub unmatched: Vec<String>,
}

impl Report {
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
    let definitions = Definitions::collect(registry, &overlay_types)?;
    let mut resolver = Resolver {
        registry,
        overlay,
        definitions: &definitions,
        naming: Naming::new(overlay)?,
        numbers: HashMap::new(),
        handles: HashMap::new(),
        type_names: Scope::default(),
        model: Model::default(),
        report: Report::default(),
    };

    resolver.define_items()?;
    resolver.add_providers()?;
    resolver.add_other_revisions()?;
    resolver.mark_placeholders();
    resolver.add_loader_facts()?;
    resolver.add_vectors()?;
    resolver.name_structs()?;
    resolver.check_command_names()?;
    resolver.pair_retain_and_release();
    resolver.add_error_codes()?;
    resolver.add_command_facts();
    resolver.add_families()?;
    resolver.add_newtypes()?;
    resolver.add_property_lists()?;
    resolver.add_query_keys()?;
    resolver.drop_unused_overlay_types();
    resolver.check_name_entries();

    let Resolver { model, report, .. } = resolver;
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
        for definition in self.definitions.in_order()? {
            let (name, place) = (definition.name, definition.place);
            let outcome = match definition.item {
                Item::Type(kind) => self.define_type(name, kind, definition.origin),
                Item::Constant(value) => self.define_constant(name, value),
                Item::Macro(body) => self.define_macro(name, body),
                Item::Command(command) => self.define_command(command),
            };
            match outcome {
                Ok(()) => {}
                Err(why) if !why.is::<Unusable>() => bail!("{place}: `{name}`: {why:#}"),
                Err(why) if matches!(definition.item, Item::Type(_)) => {
                    self.define_opaque(name, definition.origin);
                    self.report.unclassified(place, format_args!("{name} is opaque: {why}"));
                }
                Err(why) => {
                    self.report.unclassified(place, format_args!("{name} is left out: {why}"));
                }
            }
        }
        Ok(())
    }

    fn at(&self, line: Line) -> Place<'a> {
        Place { file: &self.registry.origin, line }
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
