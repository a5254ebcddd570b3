//! The main job: a registry in, a crate out.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::emit::emit;
use crate::model::{ApiVersion, Model};
use crate::pipeline::{Inputs, Resolved};
use crate::project::SNAPSHOT;
use crate::subset::subset;
use crate::tree::{Difference, Ownership, Plan, Staged, Tree};

#[derive(Debug, Clone, Default)]
pub enum Input {
    #[default]
    Current,
    /// A pinned release, by its tag.
    Release(String),
    File(PathBuf),
}

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub input: Input,
    /// Where the crate goes. `None` is `generated/`, together with the snapshot.
    pub out: Option<PathBuf>,
    /// Compare, and write nothing.
    pub check: bool,
    pub api_version: Option<ApiVersion>,
    pub extensions: Option<Vec<String>>,
}

pub struct Outcome {
    /// Its model is the one that was emitted.
    pub resolved: Resolved,
    pub folder: PathBuf,
    /// What differed before the run. Each path includes its folder.
    pub differences: Vec<Difference>,
}

pub fn run(inputs: &Inputs, options: &Options) -> Result<Outcome> {
    let mut resolved = match &options.input {
        Input::Current => inputs.release(&inputs.pins.current)?,
        Input::Release(tag) => inputs.release(tag)?,
        Input::File(path) => recognised(inputs.file(path)?, inputs),
    };
    let cut = options.api_version.is_some() || options.extensions.is_some();
    if cut {
        resolved.model =
            subset(&resolved.model, options.api_version, options.extensions.as_deref())?;
    }
    let pinned = !matches!(options.input, Input::File(_))
        && resolved.model.release.as_ref() == Some(&inputs.pins.current);
    ensure!(
        options.out.is_some() || options.check || (pinned && !cut),
        "generated/ holds all of the current release and nothing else; name a folder with --out"
    );

    let files = emit(&resolved.model)?;
    let mut snapshot = Tree::new();
    let mut plans = Vec::new();
    if let Some(out) = &options.out {
        plans.push(files.plan(out, Ownership::Recorded)?);
    } else {
        let project = inputs.project().context("name a folder with --out")?;
        snapshot.insert(SNAPSHOT, inputs.render_snapshot(&resolved.model)?);
        plans.push(files.plan(&project.generated(), Ownership::Folder)?);
        plans.push(snapshot.plan(&project.registry(), Ownership::Named)?);
    }
    if !options.check {
        let staged: Vec<_> = plans.iter().map(Plan::stage).collect::<Result<_>>()?;
        staged.into_iter().try_for_each(Staged::commit)?;
    }
    let differences = plans.iter().flat_map(|plan| {
        plan.differences().map(|it| Difference { path: plan.folder().join(&it.path), ..*it })
    });
    Ok(Outcome {
        resolved,
        folder: plans[0].folder().to_owned(),
        differences: differences.collect(),
    })
}

/// A file that says just what the current release says is that release, however it was saved.
fn recognised(mut resolved: Resolved, inputs: &Inputs) -> Resolved {
    if let Ok(snapshot) = inputs.snapshot() {
        let known = Model { release: None, ..snapshot.model };
        if known == resolved.model {
            resolved.model.release = snapshot.model.release;
        }
    }
    resolved
}
