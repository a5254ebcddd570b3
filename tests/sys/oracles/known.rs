//! Lists of known differences: a `# reason`, then the names that it explains.

use std::collections::BTreeMap;

use clasp_harness::{Outcome, Stop};

/// Passes if the names in `found`, each with its details, are exactly those in `list`.
pub fn exactly(list: &str, mut found: BTreeMap<String, String>) -> Outcome {
    let mut problems = Vec::new();
    for group in list.split("\n\n") {
        assert!(group.starts_with("# "), "no reason is given for {group}");
        let names =
            group.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
        let stale = names.filter(|name| found.remove(*name).is_none());
        problems.extend(stale.map(|name| format!("{name} is listed, but does not differ")));
    }
    problems.extend(found.iter().map(|(name, details)| format!("{name}: {details}")));
    if problems.is_empty() { Ok(()) } else { Err(Stop::Failed(problems.join("\n"))) }
}
