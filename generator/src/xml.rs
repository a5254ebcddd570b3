//! Reads cl.xml.
//!
//! What is malformed or past a limit is an error. What is merely unfamiliar, as parts of a later
//! release may be, is left out and listed in [`Registry::unknown`].

mod definitions;
mod document;
mod providers;

use anyhow::{Result, anyhow};

use crate::registry::{Line, Registry, Unknown};
use crate::text::{excerpt, is_identifier, plain};
use crate::tokens::{CError, CResult};
use document::Element;

/// The size of the file.
pub const MAX_BYTES: u64 = 64 << 20;
/// How deep elements may nest.
pub const MAX_DEPTH: usize = 32;
/// Elements and attributes together.
pub const MAX_NODES: usize = 1_000_000;
/// The attributes of one element.
pub const MAX_ATTRIBUTES: usize = 64;
/// All the text that declared entities stand for.
pub const MAX_ENTITY_BYTES: usize = 1 << 20;

/// Parses a registry. `origin` names the file in messages.
pub fn parse(bytes: &[u8], origin: &str) -> Result<Registry> {
    let origin = plain(origin);
    let mut parser = Parser { registry: Registry::default() };
    match document::read(bytes).and_then(|root| parser.root(&root)) {
        Ok(()) => Ok(Registry { origin, ..parser.registry }),
        Err(Fault { line: Some(line), cause }) => Err(anyhow!("{origin}:{line}: {cause}")),
        Err(Fault { line: None, cause }) => Err(anyhow!("{origin}: {cause}")),
    }
}

pub(crate) fn too_large() -> String {
    format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20)
}

struct Fault {
    line: Option<Line>,
    cause: String,
}

/// `None` is an item that was left out and listed as unknown.
type Parsed<T> = Result<Option<T>, Fault>;

struct Parser {
    registry: Registry,
}

impl Parser {
    fn root(&mut self, root: &Element) -> Result<(), Fault> {
        check_api(root)?;
        for section in
            self.open(root, &[], &["types", "enums", "commands", "feature", "extensions"])
        {
            match section.name.as_str() {
                "types" => self.types(section)?,
                "enums" => self.enums(section)?,
                "commands" => self.commands(section)?,
                "feature" => self.feature(section)?,
                _ => self.extensions(section)?,
            }
        }
        self.registry.unknown.sort_by_key(|unknown| unknown.line);
        Ok(())
    }

    /// The children of an element that holds no text. Everything not named is listed as unknown.
    fn open<'e>(
        &mut self,
        element: &'e Element,
        attributes: &[&str],
        children: &[&str],
    ) -> Vec<&'e Element> {
        if !element.text.trim().is_empty() {
            let what = format!("unknown text `{}` in <{}>", excerpt(&element.text), element.name);
            self.unknown(element, what, None);
        }
        self.known_children(element, attributes, children)
    }

    fn known_children<'e>(
        &mut self,
        element: &'e Element,
        attributes: &[&str],
        children: &[&str],
    ) -> Vec<&'e Element> {
        let parent = &element.name;
        for (key, _) in &element.attributes {
            if key != "comment" && !attributes.contains(&key.as_str()) {
                let what = format!("unknown attribute `{}` of <{parent}>", excerpt(key));
                self.unknown(element, what, None);
            }
        }
        let mut known = Vec::new();
        for child in element.children.iter().filter(|child| child.name != "comment") {
            if children.contains(&child.name.as_str()) {
                known.push(child);
            } else {
                let what = format!("unknown element <{}> in <{parent}>", excerpt(&child.name));
                self.unknown(child, what, None);
            }
        }
        known
    }

    /// The C text of an element, without the markup around its names.
    fn c_text(&mut self, element: &Element, attributes: &[&str]) -> String {
        for markup in self.known_children(element, attributes, &["type", "name", "enum"]) {
            self.known_children(markup, &[], &[]);
        }
        let mut text = String::new();
        let mut copied = 0;
        for child in element.children.iter().filter(|child| child.name != "comment") {
            // The spaces keep `<type>char</type><name>name</name>` two words.
            text.extend([&element.text[copied..child.offset], " ", &child.text, " "]);
            copied = child.offset;
        }
        text + &element.text[copied..]
    }

    /// Parses `text`, which belongs to the item called `item`.
    fn c<T>(
        &mut self,
        element: &Element,
        item: &str,
        text: &str,
        parse: impl FnOnce(&str) -> CResult<T>,
    ) -> Parsed<T> {
        let describe = |why| format!("cannot read `{}` of {}: {why}", excerpt(text), excerpt(item));
        match parse(text) {
            Ok(parsed) => Ok(Some(parsed)),
            Err(CError::Invalid(why)) => Err(element.fault(describe(why))),
            Err(CError::Unsupported(why)) => Ok(self.leave_out(element, item, describe(why))),
        }
    }

    /// The `name` attribute, if that is a C identifier.
    fn identifier<'e>(&mut self, element: &'e Element) -> Parsed<&'e str> {
        let name = required(element, "name")?;
        if is_identifier(name) {
            return Ok(Some(name));
        }
        let what = format!("the name `{}` of <{}> is no C identifier", excerpt(name), element.name);
        Ok(self.leave_out(element, name, what))
    }

    fn leave_out<T>(&mut self, element: &Element, item: &str, why: String) -> Option<T> {
        self.unknown(element, why, Some(plain(item)));
        None
    }

    fn unknown(&mut self, element: &Element, what: String, item: Option<String>) {
        self.registry.unknown.push(Unknown { line: element.line, what, item });
    }
}

fn check_api(root: &Element) -> Result<(), Fault> {
    let mut features = root.children.iter().filter(|child| child.name == "feature");
    if features.clone().any(|feature| lists_opencl(feature, "api")) {
        return Ok(());
    }
    Err(match features.find_map(|feature| Some((feature, feature.attribute("api")?))) {
        Some((feature, api)) => {
            feature.fault(format!("this is the registry of `{}`, not of OpenCL", excerpt(api)))
        }
        None => root.fault("this is not the OpenCL registry: it has no <feature api=\"opencl\">"),
    })
}

fn lists_opencl(element: &Element, attribute: &str) -> bool {
    element
        .attribute(attribute)
        .is_some_and(|apis| apis.split(',').any(|api| api.trim() == "opencl"))
}

fn required<'e>(element: &'e Element, attribute: &str) -> Result<&'e str, Fault> {
    let missing = || element.fault(format!("<{}> has no attribute `{attribute}`", element.name));
    element.attribute(attribute).map(str::trim).ok_or_else(missing)
}

fn free_text(element: &Element, attribute: &str) -> Option<String> {
    element.attribute(attribute).map(plain).filter(|text| !text.is_empty())
}
