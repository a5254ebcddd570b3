//! C text that parses back to the same declaration.

use std::fmt;

use super::{CType, Declaration};

/// Wraps `declarator`, the name and what is already around it, in `ty`.
fn spell(ty: &CType, constant: bool, declarator: &str) -> String {
    let qualifier = if constant { "const " } else { "" };
    let gap = if declarator.starts_with(['*', '[']) || declarator.is_empty() { "" } else { " " };
    let star = || format!("*{}{gap}{declarator}", if constant { " const" } else { "" });
    match ty {
        CType::Named(name) => format!("{qualifier}{name}{gap}{declarator}"),
        CType::Struct(tag) => format!("{qualifier}struct {tag}{gap}{declarator}"),
        CType::Union(members) => {
            let members: String = members.iter().map(|member| format!("{member}; ")).collect();
            format!("{qualifier}union {{ {members}}}{gap}{declarator}")
        }
        CType::Pointer { to, to_const } => spell(to, *to_const, &star()),
        CType::Array { of, length } => spell(of, constant, &format!("{declarator}[{length}]")),
        CType::Callback(signature) => {
            let parameters: Vec<_> = signature.parameters.iter().map(ToString::to_string).collect();
            let list =
                if parameters.is_empty() { "void".to_owned() } else { parameters.join(", ") };
            spell(&signature.result, false, &format!("(CL_CALLBACK{})({list})", star()))
        }
    }
}

impl fmt::Display for CType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(self, false, ""))
    }
}

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(&self.ty, false, self.name.as_deref().unwrap_or_default()))
    }
}
