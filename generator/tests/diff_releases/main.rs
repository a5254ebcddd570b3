//! `diff` and `history` on the real releases.

mod known;
mod oracle;
mod public_items;

use std::path::Path;
use std::sync::OnceLock;

use clasp_generator::emit::emit;
use clasp_generator::model::Model;
use clasp_generator::pins::Pins;
use clasp_generator::pipeline::Inputs;
use clasp_generator::project::Project;
use clasp_harness::Outcome;
use public_items::Items;

fn project() -> Project {
    Project::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
}

struct Release {
    model: Model,
    items: OnceLock<Items>,
}

impl Release {
    fn items(&self) -> &Items {
        let untagged = || Model { release: None, ..self.model.clone() };
        self.items.get_or_init(|| public_items::read(&emit(&untagged()).unwrap()))
    }
}

/// Every pinned release, oldest first.
fn releases() -> Outcome<&'static [Release]> {
    static RELEASES: OnceLock<Vec<Release>> = OnceLock::new();
    clasp_harness::mirror()?;
    Ok(RELEASES.get_or_init(|| {
        let inputs = Inputs::load(&project(), true).unwrap();
        let models = inputs.pins.releases.iter().map(|pin| {
            let release = inputs.release(&pin.tag).unwrap();
            assert_eq!(release.report.gaps().next(), None, "{} is not read in full", pin.tag);
            release.model
        });
        models.map(|model| Release { model, items: OnceLock::new() }).collect()
    }))
}

fn main() {
    let mut trials = known::trials();
    let pins = Pins::load(&project().pins()).unwrap();
    trials.extend(pins.releases.windows(2).enumerate().map(|(at, pair)| {
        let name = format!("agrees_with_the_public_items::{}..{}", pair[0].tag, pair[1].tag);
        clasp_harness::test(name, move || oracle::check(&releases()?[at], &releases()?[at + 1]))
    }));
    clasp_harness::run(trials)
}
