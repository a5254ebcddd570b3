//! Moves a checkout to another release. Everything is made in memory before anything is written.

mod outcome;
mod release;
mod spec;
mod tables;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

pub use outcome::{Outcome, Task};

use crate::diff::{Diff, Unread};
use crate::emit::emit;
use crate::model::{Model, Reply};
use crate::overlay::Overlay;
use crate::pipeline::{Inputs, Resolved};
use crate::project::{PINS, Project, SNAPSHOT};
use crate::resolve::{Report, Strictness};
use crate::source::Xml;
use crate::tree::{Ownership, Staged, Tree};
use spec::Spec;

/// The overlay's file of query types. It ends with their table, so a new one is a further line.
const QUERIES: &str = "queries.toml";

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub tag: String,
    pub commit: Option<String>,
    /// A checkout of OpenCL-Docs.
    pub spec_dir: Option<PathBuf>,
    pub offline: bool,
}

pub fn run(project: &Project, options: &Options) -> Result<Outcome> {
    if let Some(folder) = &options.spec_dir {
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    }
    let mut inputs = Inputs::load(project, options.offline)?;
    let old = inputs.snapshot()?.model;
    let xml = release::pin(&mut inputs.pins, &inputs.source, options)?;
    let mut registry = Tree::new();
    registry.insert(PINS, inputs.pins.render()?);

    let mut update = Update { inputs, options, xml, old, tasks: Vec::new() };
    let mut new = update.resolve()?;
    let types = update.query_types(&new.model)?;
    let typed = update.extend_overlay(types, &mut new, &mut registry)?;
    update.list_tasks(&new);
    let Update { inputs, xml, old, tasks, .. } = update;

    registry.insert(SNAPSHOT, inputs.render_snapshot(&new.model)?);
    let generated = emit(&new.model)?;
    let plans = [
        generated.plan(&project.generated(), Ownership::Folder)?,
        registry.plan(&project.registry(), Ownership::Named)?,
    ];
    let staged = [plans[0].stage()?, plans[1].stage()?];
    if inputs.source.mirrored(&options.tag)?.is_none() {
        inputs.source.keep(&options.tag, &xml.bytes)?;
    }
    staged.into_iter().try_for_each(Staged::commit)?;
    let diff = Diff::with_gaps(&old, &new.model, Unread::of(&Report::default(), &new.report));
    Ok(Outcome { diff, typed, tasks })
}

struct Update<'a> {
    inputs: Inputs,
    options: &'a Options,
    xml: Xml,
    old: Model,
    tasks: Vec<Task>,
}

impl Update<'_> {
    /// Lenient: what the overlay cannot place yet is a task, and no reason to withhold the rest.
    fn resolve(&self) -> Result<Resolved> {
        let mut resolved = self.inputs.resolve(&self.xml, Strictness::Lenient)?;
        resolved.model.release = Some(self.options.tag.clone());
        Ok(resolved)
    }

    /// The C type that the specification gives each key which has none yet.
    fn query_types(&mut self, model: &Model) -> Result<BTreeMap<String, String>> {
        let wanted = untyped(model);
        let is_rerun = self.old.release == model.release;
        let spec = match &self.options.spec_dir {
            Some(folder) => Spec::Checkout(folder),
            None if !is_rerun && wanted.is_subset(&untyped(&self.old)) => {
                return Ok(BTreeMap::new());
            }
            None if self.options.offline => {
                let advice = "The specification's tables were not read. Run the update again with --spec-dir, or without --offline";
                self.tasks.extend((!wanted.is_empty()).then(|| Task::new(advice, [""; 0])));
                return Ok(BTreeMap::new());
            }
            None => Spec::Remote {
                source: &self.inputs.source,
                revision: &self.inputs.pins.current()?.commit,
            },
        };
        let providers = wanted.iter().flat_map(|&key| &model.constants[key].availability.providers);
        let extensions = providers.map(String::as_str).filter(|name| name.starts_with("cl_"));
        let mut rows =
            spec.query_rows(&extensions.collect()).context("cannot read the specification")?;
        // Without its input, a key's type would promise a query that cannot work.
        rows.retain(|key, row| wanted.contains(key.as_str()) && row.input.is_none());
        Ok(rows.into_iter().map(|(key, row)| (key, row.result)).collect())
    }

    /// Adds the types that the model can use, and returns them.
    fn extend_overlay(
        &mut self,
        mut types: BTreeMap<String, String>,
        new: &mut Resolved,
        registry: &mut Tree,
    ) -> Result<BTreeMap<String, String>> {
        let folder = self.inputs.project()?.overlay();
        let mut files = Overlay::read(&folder)?;
        let original = files.get(QUERIES).cloned().unwrap_or_else(|| "[queries.types]".to_owned());
        // The overlay may name a key whose type this release lacks.
        let queries = &self.inputs.overlay.queries.queries;
        for table in queries.groups.iter().map(|group| &group.types).chain([&queries.types]) {
            table.keys().for_each(|key| _ = types.remove(&**key));
        }
        // A type that turns out to be of no use is dropped, and the rest tried again.
        let mut attempted = 0;
        while attempted != types.len() {
            attempted = types.len();
            let mut text = original.clone();
            if !types.is_empty() {
                text = format!(
                    "{}\n\n# From the specification's tables, {}.\n",
                    text.trim_end(),
                    self.options.tag
                );
                text.extend(types.iter().map(|(key, ty)| format!("{key} = \"{ty}\"\n")));
            }
            files.insert(QUERIES.to_owned(), text);
            let texts: Vec<_> = files.iter().map(|(name, text)| (&**name, &**text)).collect();
            self.inputs.overlay = Overlay::parse(&texts)?;
            *new = self.resolve()?;
            let unusable = untyped(&new.model);
            types.retain(|key, _| !unusable.contains(key.as_str()));
        }
        if !types.is_empty() {
            registry.insert(format!("overlay/{QUERIES}"), &files[QUERIES]);
        }
        Ok(types)
    }

    fn list_tasks(&mut self, new: &Resolved) {
        let (was_untyped, is_untyped) = (untyped(&self.old), untyped(&new.model));
        let unexplained = new.report.unexplained.iter();
        let unexplained = unexplained.filter(|name| !self.old.errors.contains_key(*name));
        let commands = new.model.commands.iter();
        let undocumented = commands.filter(|(name, command)| {
            command.errors.is_empty() && !self.old.commands.contains_key(*name)
        });
        let by_tag = self
            .inputs
            .pins
            .releases
            .iter()
            .filter(|pin| pin.tag == self.options.tag && pin.commit == pin.tag);
        let tasks = [
            Task::new(
                "Teach the generator this XML, or mend it; `regenerate` refuses the release until then",
                new.report.faults.iter().map(|gap| &gap.cause),
            ),
            Task::new(
                "Correct or drop these overlay entries; `regenerate` refuses the release until then",
                &new.report.unmatched,
            ),
            Task::new(
                "Give these queries a type in the overlay; they return bytes until then",
                is_untyped.difference(&was_untyped),
            ),
            Task::new(
                "Place these in the overlay; they are only in `raw` until then",
                &new.report.unclassified,
            ),
            Task::new("Write the usual cause of these error codes", unexplained),
            Task::new(
                "List the documented errors of these commands",
                undocumented.map(|(name, _)| name),
            ),
            Task::new(
                "Run the update again with --commit; the pin has a checksum but no commit",
                by_tag.map(|pin| &pin.tag),
            ),
        ];
        self.tasks.extend(tasks.into_iter().filter(|task| !task.items.is_empty()));
    }
}

fn untyped(model: &Model) -> BTreeSet<&str> {
    let keys = model.families.values().flat_map(|family| &family.keys);
    keys.filter(|(_, key)| key.reply == Reply::Untyped).map(|(name, _)| name.as_str()).collect()
}
