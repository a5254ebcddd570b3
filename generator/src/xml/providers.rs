//! `<feature>` and `<extensions>`.

use super::{Element, Fault, Parsed, Parser, free_text, lists_opencl, required};
use crate::registry::{Depends, Extension, Feature, Reference, ReferenceKind, Require};
use crate::text::{excerpt, is_identifier, plain};

const EXTENSION_ATTRIBUTES: &[&str] = &[
    "name",
    "revision",
    "supported",
    "ratified",
    "condition",
    "depends",
    "requires",
    "experimental",
    "provisional",
    "promotedto",
    "obsoletedby",
];

impl Parser {
    pub(super) fn feature(&mut self, element: &Element) -> Result<(), Fault> {
        let Some(name) = self.identifier(element)? else { return Ok(()) };
        if !lists_opencl(element, "api") {
            self.unknown(element, format!("{} is a version of another API", excerpt(name)), None);
            return Ok(());
        }
        let [major, minor] = dotted(element, "number")?;
        let requires = self.requires(element, &["api", "name", "number"])?;
        let (line, comment) = (element.line, free_text(element, "comment"));
        let name = name.to_owned();
        self.registry.features.push(Feature { line, name, major, minor, comment, requires });
        Ok(())
    }

    pub(super) fn extensions(&mut self, section: &Element) -> Result<(), Fault> {
        for element in self.open(section, &[], &["extension"]) {
            let extension = self.extension(element)?;
            self.registry.extensions.extend(extension);
        }
        Ok(())
    }

    fn extension(&mut self, element: &Element) -> Parsed<Extension> {
        let Some(name) = self.identifier(element)? else { return Ok(None) };
        if let Some(apis) = element.attribute("supported")
            && !lists_opencl(element, "supported")
        {
            let why = format!("{} is supported by `{}` only", excerpt(name), excerpt(apis));
            return Ok(self.leave_out(element, name, why));
        }
        let revision = element.attribute("revision").map(|_| dotted(element, "revision"));
        Ok(Some(Extension {
            line: element.line,
            name: name.to_owned(),
            revision: revision.transpose()?,
            depends: depends(element, "requires")?,
            condition: free_text(element, "condition"),
            ratified: lists_opencl(element, "ratified"),
            experimental: flag(element, "experimental")? || flag(element, "provisional")?,
            promoted_to: self.successor(element, "promotedto"),
            obsoleted_by: self.successor(element, "obsoletedby"),
            comment: free_text(element, "comment"),
            requires: self.requires(element, EXTENSION_ATTRIBUTES)?,
        }))
    }

    fn successor(&mut self, element: &Element, attribute: &str) -> Option<String> {
        let name = free_text(element, attribute)?;
        if is_identifier(&name) {
            return Some(name);
        }
        self.unknown(element, format!("unknown form of `{attribute}`: `{}`", excerpt(&name)), None);
        None
    }

    fn requires(&mut self, provider: &Element, attributes: &[&str]) -> Result<Vec<Require>, Fault> {
        let mut requires = Vec::new();
        for element in self.open(provider, attributes, &["require"]) {
            self.require(element, &mut requires)?;
        }
        Ok(requires)
    }

    fn require(&mut self, element: &Element, requires: &mut Vec<Require>) -> Result<(), Fault> {
        let attributes = ["condition", "depends", "feature"];
        let (mut references, mut nested) = (Vec::new(), Vec::new());
        for child in self.open(element, &attributes, &["type", "enum", "command", "require"]) {
            let kind = match child.name.as_str() {
                "type" => ReferenceKind::Type,
                "enum" => ReferenceKind::Constant,
                "command" => ReferenceKind::Command,
                _ => {
                    self.require(child, &mut nested)?;
                    continue;
                }
            };
            self.open(child, &["name", "requires", "depends"], &[]);
            references.push(Reference {
                line: child.line,
                kind,
                name: plain(required(child, "name")?),
                depends: depends(child, "requires")?,
                comment: free_text(child, "comment"),
            });
        }
        requires.push(Require {
            line: element.line,
            comment: free_text(element, "comment"),
            condition: free_text(element, "condition"),
            depends: depends(element, "feature")?,
            references,
        });
        requires.append(&mut nested);
        Ok(())
    }
}

/// Reads `depends`, or else the attribute that came before it, where a comma meant "and".
fn depends(element: &Element, older: &str) -> Result<Option<Depends>, Fault> {
    let older = || free_text(element, older).map(|list| list.replace(',', "+"));
    let Some(text) = free_text(element, "depends").or_else(older) else { return Ok(None) };
    Depends::parse(&text).map(Some).map_err(|why| {
        element.fault(format!("cannot read the dependencies `{}`: {why}", excerpt(&text)))
    })
}

fn flag(element: &Element, attribute: &str) -> Result<bool, Fault> {
    let text = element.attribute(attribute).unwrap_or("false");
    let fault =
        |_| element.fault(format!("`{attribute}` is `{}`, not true or false", excerpt(text)));
    text.trim().parse().map_err(fault)
}

/// A version, whose parts must fit the 10, 10 and 12 bits that `cl_version` has for them.
fn dotted<const N: usize>(element: &Element, attribute: &str) -> Result<[u32; N], Fault> {
    let text = required(element, attribute)?;
    let fault = |why: &str| element.fault(format!("the {attribute} `{}` {why}", excerpt(text)));
    let numbers: Option<Vec<u32>> = text.split('.').map(|part| part.parse().ok()).collect();
    let numbers: [u32; N] = numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| fault(&format!("is not {N} numbers with dots between them")))?;
    if numbers.iter().zip([10, 10, 12]).any(|(number, bits)| number >> bits != 0) {
        return Err(fault("overflows cl_version"));
    }
    Ok(numbers)
}
