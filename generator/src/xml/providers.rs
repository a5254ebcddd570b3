//! `<feature>` and `<extensions>`.

use super::constants::CONSTANT_ATTRIBUTES;
use super::{Element, Fault, Parsed, Parser, free_text, lists_opencl};
use crate::registry::{Depends, Extension, Feature, Reference, ReferenceKind, Require};
use crate::text::{excerpt, is_identifier, plain};
use crate::tokens::CError;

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
    "deprecatedby",
    // The rest of the schema's, which change nothing in the bindings.
    "author",
    "contact",
    "number",
    "platform",
    "protect",
    "sortorder",
    "specialuse",
    "type",
];

impl Parser {
    pub(super) fn feature(&mut self, element: &Element) -> Result<(), Fault> {
        let Some(name) = self.identifier(element) else { return Ok(()) };
        let Some([major, minor]) = self.dotted(element, name, "number") else { return Ok(()) };
        let requires = self.requires(element, &["name", "number", "protect", "sortorder"])?;
        let (line, comment) = (element.line, free_text(element, "comment"));
        let name = name.to_owned();
        self.registry.features.push(Feature { line, name, major, minor, comment, requires });
        Ok(())
    }

    pub(super) fn extensions(&mut self, section: &Element) -> Result<(), Fault> {
        for element in self.open(section, &[], &["extension"]) {
            if element.attribute("supported").is_none() || lists_opencl(element, "supported") {
                let extension = self.extension(element)?;
                self.registry.extensions.extend(extension);
            }
        }
        Ok(())
    }

    fn extension(&mut self, element: &Element) -> Parsed<Extension> {
        let Some(name) = self.identifier(element) else { return Ok(None) };
        let revision =
            element.attribute("revision").map(|_| self.dotted(element, name, "revision"));
        let flags = ["experimental", "provisional"].map(|flag| self.flag(element, name, flag));
        // Without either, nobody can tell which drivers the signatures are right for.
        if revision == Some(None) || flags.contains(&None) {
            return Ok(None);
        }
        let obsoleted_by = self.successor(element, "obsoletedby");
        let obsoleted_by = obsoleted_by.or_else(|| self.successor(element, "deprecatedby"));
        let is_retired =
            ["obsoletedby", "deprecatedby"].iter().any(|it| element.attribute(it).is_some());
        Ok(Some(Extension {
            line: element.line,
            name: name.to_owned(),
            revision: revision.flatten(),
            depends: self.depends(element, "requires")?,
            condition: free_text(element, "condition"),
            ratified: lists_opencl(element, "ratified"),
            experimental: flags.contains(&Some(true)),
            promoted_to: self.successor(element, "promotedto"),
            abandoned: is_retired && obsoleted_by.is_none(),
            obsoleted_by,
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
        for element in self.open(provider, attributes, &["require", "remove"]) {
            self.require(element, &mut requires)?;
        }
        Ok(requires)
    }

    fn require(&mut self, element: &Element, requires: &mut Vec<Require>) -> Result<(), Fault> {
        let attributes = ["condition", "depends", "feature", "group", "profile"];
        let (mut references, mut nested) = (Vec::new(), Vec::new());
        for child in self.open(element, &attributes, &["type", "enum", "command", "require"]) {
            let (kind, attributes) = match child.name.as_str() {
                "type" => (ReferenceKind::Type, &["name"][..]),
                "enum" => (ReferenceKind::Constant, CONSTANT_ATTRIBUTES),
                "command" => (ReferenceKind::Command, &["name"][..]),
                _ => {
                    self.require(child, &mut nested)?;
                    continue;
                }
            };
            self.open(child, &[attributes, &["requires", "depends"]].concat(), &[]);
            let Some(name) = self.required(child, "name") else { continue };
            if kind == ReferenceKind::Constant {
                self.inline_constant(child, element)?;
            }
            references.push(Reference {
                line: child.line,
                kind,
                name: plain(name),
                depends: self.depends(child, "requires")?,
                comment: free_text(child, "comment"),
            });
        }
        requires.push(Require {
            line: element.line,
            removes: element.name == "remove",
            group: free_text(element, "group"),
            comment: free_text(element, "comment"),
            condition: free_text(element, "condition"),
            depends: self.depends(element, "feature")?,
            references,
        });
        requires.append(&mut nested);
        Ok(())
    }

    /// Reads `depends`, or else the attribute that came before it, where a comma meant "and".
    fn depends(&mut self, element: &Element, older: &str) -> Parsed<Depends> {
        let older = || free_text(element, older).map(|list| list.replace(',', "+"));
        let Some(text) = free_text(element, "depends").or_else(older) else { return Ok(None) };
        let describe = |why| format!("cannot read the dependencies `{}`: {why}", excerpt(&text));
        match Depends::parse(&text) {
            Ok(depends) => Ok(Some(depends)),
            Err(why @ CError::PastLimit(_)) => Err(element.fault(describe(why))),
            Err(why) => {
                self.unknown(element, describe(why), None);
                Ok(None)
            }
        }
    }

    fn flag(&mut self, element: &Element, item: &str, attribute: &str) -> Option<bool> {
        let text = element.attribute(attribute).unwrap_or("false");
        let why = || format!("`{attribute}` is `{}`, not true or false", excerpt(text));
        text.trim().parse().ok().or_else(|| self.leave_out(element, item, why()))
    }

    /// A version, whose parts must fit the 10, 10 and 12 bits that `cl_version` has for them.
    fn dotted<const N: usize>(
        &mut self,
        element: &Element,
        item: &str,
        attribute: &str,
    ) -> Option<[u32; N]> {
        let text = self.required(element, attribute)?;
        let numbers: Option<Vec<u32>> = text.split('.').map(|part| part.parse().ok()).collect();
        let why = match numbers.and_then(|numbers| <[u32; N]>::try_from(numbers).ok()) {
            Some(numbers) if numbers.iter().zip([10, 10, 12]).all(|(it, bits)| it >> bits == 0) => {
                return Some(numbers);
            }
            Some(_) => "overflows cl_version".to_owned(),
            None => format!("is not {N} numbers with dots between them"),
        };
        self.leave_out(element, item, format!("the {attribute} `{}` {why}", excerpt(text)))
    }
}
