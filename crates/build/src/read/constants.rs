//! The values of macros and of required work-group sizes.
//!
//! libclang evaluates only variables, so each expression starts a variable after the source. What is
//! no number gives an error on its own line.

use std::collections::{HashMap, HashSet};

use clang_sys::{CXCursor_MacroDefinition, CXCursor_VarDecl};

use super::types::{item, scalar};
use crate::clang::{Number, Unit};
use crate::embed::line_mark;
use crate::files::Files;
use crate::model::{Item, Scalar};

const PROBES: &str = "<values>";

/// In an expression these would hide the next one, or give a value that depends on where it stands.
const UNFIT: &[&str] = &[";", "{", "}", "<%", "%>", "_Pragma", "__LINE__", "__COUNTER__"];

/// The macros of `source` that have one definition, may be numbers, and use none of `varying`.
pub fn macros(unit: &Unit, source: &str, varying: Vec<&str>, files: &Files<'_>) -> Vec<Item> {
    let (mut candidates, mut bodies) = (Vec::new(), HashMap::new());
    let (mut unfit, mut users) = ([UNFIT, &varying].concat(), HashMap::<_, Vec<_>>::new());
    for cursor in unit.items().into_iter().filter(|it| it.kind() == CXCursor_MacroDefinition) {
        let tokens = unit.tokens(cursor.bytes()).into_iter();
        let tokens = tokens.map(|(bytes, _)| source[bytes].trim_start_matches(['\\', '\n']));
        let tokens: Vec<_> = tokens.collect();
        let Some((&name, body)) = tokens.split_first() else { continue };
        body.iter().for_each(|&token| users.entry(token).or_default().push(name));
        match bodies.insert(name, body.to_vec()) {
            Some(earlier) if earlier != body => unfit.push(name),
            _ if !is_balanced(body) => unfit.push(name),
            None if !body.is_empty() && !cursor.takes_arguments() => {
                candidates.push(item(cursor, files));
            }
            _ => {}
        }
    }
    let mut excluded = HashSet::new();
    while let Some(name) = unfit.pop() {
        excluded.insert(name);
        unfit.extend(users.remove(name).unwrap_or_default());
    }
    candidates.retain(|candidate| !excluded.contains(candidate.name.as_str()));
    candidates
}

fn is_balanced(tokens: &[&str]) -> bool {
    [("(", ")"), ("[", "]")].into_iter().all(|(open, close)| {
        let depth = tokens.iter().try_fold(0usize, |depth, &token| {
            (depth + usize::from(token == open)).checked_sub(usize::from(token == close))
        });
        depth == Some(0)
    })
}

/// The three sizes in the arguments of `reqd_work_group_size`.
pub fn group_sizes(arguments: &str) -> [String; 3] {
    ["X", "Y", "Z"].map(|axis| format!("CLASP_{axis}({arguments})"))
}

/// The lines to put after the source.
pub fn probes(expressions: &[String]) -> String {
    let mut text = String::from(
        "#define CLASP_X(x, y, z) x\n#define CLASP_Y(x, y, z) y\n#define CLASP_Z(x, y, z) z\n",
    );
    text += &line_mark(1, PROBES);
    for (index, value) in expressions.iter().enumerate() {
        text += &format!("__constant __typeof__(({value})) clasp_value_{index} = {value};\n");
    }
    text
}

/// What each of the `count` expressions is, in a unit that ends with their [`probes`].
pub fn values(unit: &Unit, count: usize) -> Vec<Option<(Scalar, Number)>> {
    let mut values = vec![None; count];
    for variable in unit.items().into_iter().filter(|it| it.kind() == CXCursor_VarDecl) {
        let index = variable.name().strip_prefix("clasp_value_").and_then(|it| it.parse().ok());
        if let Some(value) = index.and_then(|index: usize| values.get_mut(index)) {
            *value = scalar(variable.ty()).filter(|ty| ty.c != "half").zip(variable.value());
        }
    }
    for error in unit.diagnostics().iter().filter(|it| it.is_error && it.place.file == PROBES) {
        values.get_mut(error.place.line - 1).and_then(Option::take);
    }
    values
}
