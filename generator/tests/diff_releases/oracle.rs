//! Holds a diff against the public items of the two generated crates, in both directions.

use clasp_generator::diff::{Change, Diff, Kind, Rule};
use clasp_harness::Outcome;

use crate::Release;
use crate::public_items::{Items, Public};

struct Crates<'a> {
    old: &'a Items,
    new: &'a Items,
}

pub fn check(old: &Release, new: &Release) -> Outcome {
    let crates = Crates { old: old.items(), new: new.items() };
    assert!(crates.old.len() > 1000, "the reader found only {} items", crates.old.len());
    let changes = Diff::between(&old.model, &new.model).changes;

    let mut faults = crates.unreported(&changes);
    let invented = changes.iter().filter(|change| !crates.confirm(change));
    faults.extend(invented.map(|change| format!("invented: {} {}", change.rule.id(), change.name)));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));

    // The oracle has teeth: with no changes to go by, it objects exactly where there were some.
    let are_real = changes.iter().any(|it| it.severity.is_break() || it.rule == Rule::Added);
    assert_eq!(!crates.unreported(&[]).is_empty(), are_real);
    Ok(())
}

impl Crates<'_> {
    fn unreported(&self, changes: &[Change]) -> Vec<String> {
        // A placeholder comes and goes as any constant does, though no program is touched by that.
        let alters = |change: &&Change| change.severity.is_break() || change.rule == Rule::Reserved;
        let breaks: Vec<_> = changes.iter().filter(alters).collect();
        let all: Vec<_> = changes.iter().collect();
        let mut faults = Vec::new();
        for (path, old) in self.old {
            // An extension's constant holds its revision, and a new one breaks nothing.
            let pool =
                if old.code.first().is_some_and(|ty| ty == "Extension") { &all } else { &breaks };
            let is_named = pool.iter().any(|change| covers(change, path));
            match self.new.get(path) {
                None if !is_named => faults.push(format!("removed: {path}")),
                Some(new)
                    if old.meaning != new.meaning && !is_named && !self.follows(old, &breaks) =>
                {
                    faults.push(format!(
                        "changed: {path}\n  {}\n  {}",
                        old.code.join(" "),
                        new.code.join(" ")
                    ));
                }
                Some(new) if new.is_gated() && !old.is_gated() => {
                    let explains = |change: &&Change| {
                        change.rule == Rule::Destabilized && new.attributes.contains(&change.name)
                    };
                    faults.extend((!breaks.iter().any(explains)).then(|| format!("gated: {path}")));
                }
                _ => {}
            }
        }
        // A new variant of `Value` comes with a key, and a property list's `Family` with its `List`.
        let is_implied = |path: &str| {
            path.contains("::Value::") || path.starts_with("property") && path.ends_with("::Family")
        };
        for (path, new) in
            self.new.iter().filter(|(path, _)| !self.old.contains_key(*path) && !is_implied(path))
        {
            let has_new_name = |change: &Change| {
                let names = change.after.iter().flat_map(|after| after.split(", "));
                matches!(change.rule, Rule::Renamed | Rule::PathRemoved)
                    && names.into_iter().any(|name| {
                        path.rsplit("raw::").next() == Some(name)
                            || new.attributes.contains(&format!("`{name}`"))
                            || new.attributes.contains(&format!("\"{name}\""))
                    })
            };
            if !changes.iter().any(|change| covers(change, path) || has_new_name(change)) {
                faults.push(format!("added: {path}"));
            }
        }
        faults
    }

    /// Whether an item names a type whose own change is reported.
    fn follows(&self, item: &Public, breaks: &[&Change]) -> bool {
        let types = breaks.iter().filter(|change| change.kind == Kind::Type);
        let mut names =
            types.flat_map(|change| &change.rust).filter_map(|path| path.rsplit("::").next());
        names.any(|name| item.code.iter().any(|word| word == name))
    }

    fn confirm(&self, change: &Change) -> bool {
        let paths = || change.rust.iter().map(|path| (self.old.get(path), self.new.get(path)));
        let differs = |test: fn(&Public, &Public) -> bool| {
            paths().any(|(old, new)| old.zip(new).is_some_and(|(old, new)| test(old, new)))
        };
        let (all_were, all_are) =
            (paths().all(|it| it.0.is_some()), paths().all(|it| it.1.is_some()));
        let is_renamed = all_were && paths().next_back().is_some_and(|it| it.1.is_none());
        match change.rule {
            Rule::Added => all_are && paths().next_back().is_some_and(|it| it.0.is_none()),
            Rule::PathAdded => all_are && paths().any(|it| it.0.is_none()),
            Rule::Removed | Rule::Renamed => is_renamed,
            Rule::PathRemoved => all_were && paths().all(|it| it.1.is_none()),
            Rule::Reserved => {
                change.name.contains("RESERVED") && (is_renamed || differs(|old, new| old != new))
            }
            Rule::ValueReused => {
                let (before, after) = (change.before.as_ref(), change.after.as_ref());
                let value = |items: &Items, side: Option<&String>| {
                    items[&format!("raw::{}", side.unwrap().rsplit(' ').next().unwrap())]
                        .code
                        .last()
                        .cloned()
                };
                before != after && value(self.old, before) == value(self.new, after)
            }
            // Its other changes cannot be looked up under one path.
            _ if is_renamed => true,
            // Only the type counts: the value may have changed as well.
            Rule::Respelled if change.kind == Kind::Constant => {
                differs(|old, new| old.code[0] != new.code[0] && old.meaning[0] == new.meaning[0])
            }
            Rule::Respelled => {
                differs(|old, new| old.code != new.code && old.meaning == new.meaning)
            }
            Rule::TypeChanged if change.kind == Kind::Type => {
                let mut users = self.old.iter().filter(|(_, item)| self.follows(item, &[change]));
                !all_are
                    || differs(|old, new| old.meaning != new.meaning)
                    || users.any(|(path, old)| {
                        self.new.get(path).is_some_and(|new| new.meaning != old.meaning)
                    })
            }
            _ if change.severity.is_break() => differs(|old, new| old.meaning != new.meaning),
            _ => differs(|old, new| old != new),
        }
    }
}

/// Some items have no C name of their own, and come and go with one that has.
fn covers(change: &Change, path: &str) -> bool {
    let module = path.split_inclusive("::").take(2).collect::<String>();
    let is_shared = matches!(path.strip_prefix(&module), Some("Value" | "Family"));
    let is_variant = path.contains("::Value::");
    change.rust.iter().any(|named| {
        named == path
            || is_shared && named.starts_with(&module)
            || is_variant && *named == format!("{module}Family")
            || path
                .strip_prefix("raw::_")
                .is_some_and(|tag| named.strip_prefix("raw::") == Some(tag))
    })
}
