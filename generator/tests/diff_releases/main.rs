//! `diff` and `history` on the real releases.

mod known;
mod oracle;
mod public_items;

use std::path::Path;
use std::sync::OnceLock;

use clasp_generator::model::Model;
use clasp_generator::pins::Pins;
use clasp_generator::pipeline::Inputs;
use clasp_generator::project::Project;
use clasp_harness::Outcome;

fn project() -> Project {
    Project::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
}

/// Every pinned release, oldest first.
fn models() -> Outcome<&'static [Model]> {
    static MODELS: OnceLock<Vec<Model>> = OnceLock::new();
    clasp_harness::mirror()?;
    Ok(MODELS.get_or_init(|| {
        let inputs = Inputs::load(&project(), true).unwrap();
        inputs.pins.releases.iter().map(|pin| inputs.release(&pin.tag).unwrap().model).collect()
    }))
}

fn main() {
    let mut trials = known::trials();
    let pins = Pins::load(&project().pins()).unwrap();
    trials.extend(pins.releases.windows(2).enumerate().map(|(at, pair)| {
        let name = format!("agrees_with_the_public_items::{}..{}", pair[0].tag, pair[1].tag);
        clasp_harness::test(name, move || oracle::check(&models()?[at], &models()?[at + 1]))
    }));
    clasp_harness::run(trials)
}
