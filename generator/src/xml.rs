//! Reads cl.xml.
//!
//! A file that is not well-formed, or is past a limit, is an error. An item that is wrong or
//! unfamiliar, as parts of a later release may be, is left out and listed in [`Registry::unknown`].

mod commands;
mod constants;
mod document;
mod providers;
mod types;

use anyhow::{Result, anyhow};

use crate::cdecl::Declaration;
use crate::registry::{FRAGMENT_START, Line, Registry, Unknown};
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
    let mut parser = Parser { registry: Registry { origin: plain(origin), ..Registry::default() } };
    let parsed = document::read(bytes, 1).and_then(|root| {
        check_api(&root)?;
        parser.root(&root)
    });
    parser.finish(parsed, origin)
}

/// Adds a fragment: a `<registry>` that holds only what it adds to `registry`.
pub fn extend(registry: Registry, bytes: &[u8], origin: &str) -> Result<Registry> {
    let mut parser = Parser { registry: Registry { fragment: plain(origin), ..registry } };
    let parsed = document::read(bytes, FRAGMENT_START + 1).and_then(|root| {
        match root.children.iter().find(|child| child.name == "feature") {
            Some(feature) => Err(feature.fault("a fragment adds extensions, not core versions")),
            None => parser.root(&root),
        }
    });
    parser.finish(parsed, origin)
}

pub(crate) fn too_large() -> String {
    format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20)
}

/// What ends the reading of the whole file.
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
    fn finish(self, parsed: Result<(), Fault>, origin: &str) -> Result<Registry> {
        match parsed {
            Ok(()) => Ok(self.registry),
            Err(Fault { line: Some(line), cause }) => {
                Err(anyhow!("{}: {cause}", self.registry.at(line)))
            }
            Err(Fault { line: None, cause }) => Err(anyhow!("{}: {cause}", plain(origin))),
        }
    }

    fn root(&mut self, root: &Element) -> Result<(), Fault> {
        let sections = ["platforms", "tags", "types", "enums", "commands", "feature", "extensions"];
        let mut commands = Vec::new();
        for section in self.open(root, &[], &sections) {
            match section.name.as_str() {
                "types" => self.types(section)?,
                "enums" => self.enums(section)?,
                "commands" => commands.extend(self.open(section, &[], &["command"])),
                "feature" => self.feature(section)?,
                "extensions" => self.extensions(section)?,
                // Window systems and authors have no part in the bindings.
                _ => {}
            }
        }
        self.commands(&commands)?;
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
            if key != "comment" && key != "api" && !attributes.contains(&key.as_str()) {
                let what = format!("unknown attribute `{}` of <{parent}>", excerpt(key));
                self.unknown(element, what, None);
            }
        }
        let mut known = Vec::new();
        for child in element.children.iter().filter(|child| child.name != "comment") {
            if child.attribute("api").is_some() && !lists_opencl(child, "api") {
                continue;
            }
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
        let markup = ["type", "name", "enum", "apientry"];
        for markup in self.known_children(element, attributes, &markup) {
            self.known_children(markup, &[], &[]);
        }
        let mut text = String::new();
        let mut copied = 0;
        for child in element.children.iter().filter(|child| child.name != "comment") {
            // The spaces keep `<type>char</type><name>name</name>` two words.
            let words = if child.name == "apientry" { "CL_API_CALL" } else { &child.text };
            text.extend([&element.text[copied..child.offset], " ", words, " "]);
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
            Err(CError::PastLimit(why)) => Err(element.fault(describe(why))),
            Err(CError::Invalid(why) | CError::Unsupported(why)) => {
                Ok(self.leave_out(element, item, describe(why)))
            }
        }
    }

    fn required<'e>(&mut self, element: &'e Element, attribute: &str) -> Option<&'e str> {
        let value = element.attribute(attribute).map(str::trim);
        if value.is_none() {
            let what = format!("<{}> has no attribute `{attribute}`", element.name);
            self.unknown(element, what, element.attribute("name").map(plain));
        }
        value
    }

    /// The `name` attribute, if that is a C identifier.
    fn identifier<'e>(&mut self, element: &'e Element) -> Option<&'e str> {
        let name = self.required(element, "name")?;
        if is_identifier(name) {
            return Some(name);
        }
        let what = format!("the name `{}` of <{}> is no C identifier", excerpt(name), element.name);
        self.leave_out(element, name, what)
    }

    fn note_deprecation(&mut self, element: &Element, name: &str) {
        if element.attribute("deprecated").is_some_and(|why| why.trim() != "false") {
            self.registry.deprecated.push(name.to_owned());
        }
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
        .is_some_and(|apis| apis.split([',', '|']).any(|api| api.trim() == "opencl"))
}

fn marked_name(element: &Element) -> Option<&str> {
    element.children.iter().find(|child| child.name == "name").map(|name| name.text.trim())
}

fn named(declaration: Declaration) -> CResult<Declaration> {
    match declaration.name {
        Some(_) => Ok(declaration),
        None => Err(CError::Unsupported("it lacks a type or a name".to_owned())),
    }
}

fn free_text(element: &Element, attribute: &str) -> Option<String> {
    element.attribute(attribute).map(plain).filter(|text| !text.is_empty())
}
