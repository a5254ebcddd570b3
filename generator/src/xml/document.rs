//! Bytes to a tree of elements. The only module that uses quick-xml, and xmlparser for the
//! declarations that quick-xml passes over.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape_with};
use quick_xml::events::{BytesStart, Event};
use xmlparser::{EntityDefinition::EntityValue, Token, Tokenizer};

use super::{Fault, MAX_ATTRIBUTES, MAX_BYTES, MAX_DEPTH, MAX_ENTITY_BYTES, MAX_NODES};
use crate::registry::{FRAGMENT_START, Line};
use crate::text::excerpt;

pub struct Element {
    pub line: Line,
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    /// The text outside the children, all of it.
    pub text: String,
    /// How much of the parent's text comes before this element.
    pub offset: usize,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { line: Some(self.line), cause: cause.into() }
    }
}

pub fn read(bytes: &[u8], first_line: Line) -> Result<Element, Fault> {
    let text = decode(bytes, first_line)?;
    let mut reader = Reader::from_str(&text);
    let mut lines = Lines { text: &text, position: 0, line: first_line };
    let mut builder = Builder::default();
    loop {
        let line = lines.at(reader.buffer_position());
        let event = reader.read_event().map_err(|error| Fault {
            line: Some(lines.at(reader.error_position())),
            cause: format!("not well-formed XML: {}", excerpt(&error.to_string())),
        })?;
        if event == Event::Eof {
            return builder.finish(line);
        }
        builder.add(&event, line).map_err(|cause| Fault { line: Some(line), cause })?;
    }
}

fn decode(bytes: &[u8], first_line: Line) -> Result<String, Fault> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Fault { line: None, cause: super::too_large() });
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        None => Ok(text),
        Some(position) => Err(Fault {
            line: Some(Lines { text: &text, position: 0, line: first_line }.at(position as u64)),
            cause: "not text in UTF-8, or in UTF-16 with a byte order mark".to_owned(),
        }),
    }
}

/// Finds the lines of rising positions in one pass.
struct Lines<'a> {
    text: &'a str,
    position: usize,
    line: Line,
}

impl Lines<'_> {
    fn at(&mut self, position: u64) -> Line {
        let position = (position as usize).clamp(self.position, self.text.len());
        let passed = &self.text.as_bytes()[self.position..position];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count() as Line;
        self.position = position;
        self.line
    }
}

#[derive(Default)]
struct Builder {
    open: Vec<Element>,
    root: Option<Element>,
    nodes: usize,
    entities: Entities,
}

impl Builder {
    fn add(&mut self, event: &Event, line: Line) -> Result<(), String> {
        let content = String::from_utf8_lossy(event);
        match event {
            Event::Start(tag) => self.start(tag, line)?,
            Event::Empty(tag) => {
                self.start(tag, line)?;
                self.end();
            }
            Event::End(_) => self.end(),
            Event::Text(_) | Event::CData(_) => self.text(&content)?,
            Event::GeneralRef(_) => {
                let text = self.entities.expand(&format!("&{content};"))?;
                self.text(&text)?;
            }
            Event::DocType(_) => self.entities.declare(&content)?,
            Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::Eof => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: &BytesStart, line: Line) -> Result<(), String> {
        let name = String::from_utf8_lossy(tag.name().0).into_owned();
        if self.root.is_some() {
            return Err(format!("<{}> comes after the end of the registry", excerpt(&name)));
        }
        if self.open.is_empty() && name.eq_ignore_ascii_case("html") {
            return Err("this is an HTML page, not the OpenCL registry".to_owned());
        }
        if self.open.is_empty() && name != "registry" {
            return Err(format!("the root element is <{}>, not <registry>", excerpt(&name)));
        }
        if self.open.len() >= MAX_DEPTH {
            return Err(format!("elements nest deeper than the limit of {MAX_DEPTH}"));
        }
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(|error| format!("not well-formed XML: {error}"))?;
            if attributes.len() >= MAX_ATTRIBUTES {
                return Err(format!("more attributes than the limit of {MAX_ATTRIBUTES}"));
            }
            let key = String::from_utf8_lossy(attribute.key.0).into_owned();
            attributes
                .push((key, self.entities.expand(&String::from_utf8_lossy(&attribute.value))?));
        }
        self.nodes += 1 + attributes.len();
        if self.nodes > MAX_NODES {
            return Err(format!("more elements and attributes than the limit of {MAX_NODES}"));
        }
        let offset = self.open.last().map_or(0, |parent| parent.text.len());
        let (children, text) = Default::default();
        self.open.push(Element { line, name, attributes, children, text, offset });
        Ok(())
    }

    fn end(&mut self) {
        let element = self.open.pop();
        match self.open.last_mut() {
            Some(parent) => parent.children.extend(element),
            None => self.root = element,
        }
    }

    fn text(&mut self, text: &str) -> Result<(), String> {
        match self.open.last_mut() {
            Some(element) => element.text.push_str(text),
            None if text.trim().is_empty() => {}
            None => return Err(format!("not XML: `{}` is outside any element", excerpt(text))),
        }
        Ok(())
    }

    fn finish(self, line: Line) -> Result<Element, Fault> {
        if let Some(Element { name, line: start, .. }) = self.open.last() {
            let (name, start) = (excerpt(name), start % FRAGMENT_START);
            let cause = format!("the file is truncated: <{name}> of line {start} is never closed");
            return Err(Fault { line: Some(line), cause });
        }
        let cause = "the file is empty: it has no <registry> element".to_owned();
        self.root.ok_or(Fault { line: None, cause })
    }
}

/// The entities that the document declares as plain text. No other is ever resolved.
#[derive(Default)]
struct Entities {
    declared: HashMap<String, String>,
    spent: usize,
}

impl Entities {
    fn declare(&mut self, doctype: &str) -> Result<(), String> {
        let doctype = format!("<!DOCTYPE {doctype}>");
        // Without a list of declarations there is nothing to find, and HTML's short form is no XML.
        for token in Tokenizer::from(&*doctype).take_while(|_| doctype.contains('[')) {
            let token = token
                .map_err(|error| format!("not well-formed XML: {}", excerpt(&error.to_string())))?;
            let Token::EntityDeclaration { name, definition: EntityValue(value), .. } = token
            else {
                continue;
            };
            let (name, value) = (name.as_str(), value.as_str());
            if value.contains('<') {
                continue;
            }
            self.spend(name.len() + value.len())?;
            let value = self.expand(value)?;
            self.declared.entry(name.to_owned()).or_insert(value);
        }
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), String> {
        self.spent += bytes;
        if self.spent > MAX_ENTITY_BYTES {
            return Err(format!("entities expand past the limit of {MAX_ENTITY_BYTES} bytes"));
        }
        Ok(())
    }

    fn expand(&mut self, raw: &str) -> Result<String, String> {
        let names = raw.split('&').skip(1).filter_map(|rest| Some(rest.split_once(';')?.0));
        for name in
            names.filter(|name| !name.starts_with('#') && resolve_xml_entity(name).is_none())
        {
            let value = self.declared.get(name).ok_or_else(|| {
                let name = excerpt(name);
                format!("the entity &{name}; is not declared as plain text; none is ever fetched")
            })?;
            self.spend(value.len())?;
        }
        let resolve =
            |name: &str| resolve_xml_entity(name).or(self.declared.get(name).map(String::as_str));
        match unescape_with(raw, resolve) {
            Ok(text) => Ok(text.into_owned()),
            Err(error) => Err(format!("not well-formed XML: {}", excerpt(&error.to_string()))),
        }
    }
}
