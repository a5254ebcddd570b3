//! `<enums>`, and the constants that a `<require>` defines.

use super::{Element, Fault, Parsed, Parser, free_text};
use crate::expr;
use crate::registry::{Constant, EnumBlock, Value};
use crate::text::excerpt;
use crate::tokens::{CError, CResult};

/// Any of them makes an `<enum>` a definition, and not only a reference.
const VALUES: [&str; 4] = ["value", "bitpos", "alias", "offset"];
pub const CONSTANT_ATTRIBUTES: &[&str] = &[
    "name",
    "value",
    "bitpos",
    "alias",
    "offset",
    "extends",
    "group",
    "deprecated",
    "dir",
    "extnumber",
    "protect",
    "type",
];

impl Parser {
    pub(super) fn enums(&mut self, block: &Element) -> Result<(), Fault> {
        // Some releases spell one `comment` as `commant`.
        let attributes = ["name", "group", "type", "vendor", "start", "end", "bitwidth", "commant"];
        let mut constants = Vec::new();
        for element in self.open(block, &attributes, &["enum", "unused"]) {
            if element.name == "enum" {
                self.open(element, CONSTANT_ATTRIBUTES, &[]);
                constants.extend(self.constant(element, block)?);
            } else {
                self.open(element, &["start", "end", "vendor"], &[]);
            }
        }
        let kind = block.attribute("type");
        if let Some(kind) = kind.filter(|kind| !["bitmask", "enum"].contains(kind)) {
            self.unknown(block, format!("unknown type `{}` of <enums>", excerpt(kind)), None);
        }
        self.registry.enum_blocks.push(EnumBlock {
            line: block.line,
            name: free_text(block, "name").unwrap_or_default(),
            bitmask: kind == Some("bitmask"),
            vendor: free_text(block, "vendor"),
            comment: free_text(block, "comment").or_else(|| free_text(block, "commant")),
            constants,
        });
        Ok(())
    }

    /// Defines the constant that `element` requires, if it gives a value.
    pub(super) fn inline_constant(
        &mut self,
        element: &Element,
        require: &Element,
    ) -> Result<(), Fault> {
        if VALUES.iter().any(|value| element.attribute(value).is_some()) {
            let constants = Vec::from_iter(self.constant(element, require)?);
            self.registry.enum_blocks.push(EnumBlock {
                line: element.line,
                constants,
                ..EnumBlock::default()
            });
        }
        Ok(())
    }

    fn constant(&mut self, element: &Element, parent: &Element) -> Parsed<Constant> {
        let Some(name) = self.identifier(element) else { return Ok(None) };
        let mut refuse = |why| self.leave_out(element, name, format!("{} {why}", excerpt(name)));
        let value = match VALUES.map(|value| element.attribute(value)) {
            [None, None, None, None] => refuse("has no value"),
            [None, None, None, Some(_)] => refuse("is an offset, from a base that OpenCL lacks"),
            [Some(text), None, None, None] | [None, None, Some(text), None] => {
                self.c(element, name, text, expr::parse)?.map(Value::Expr)
            }
            [None, Some(text), None, None] => self.c(element, name, text, bit)?.map(Value::Bit),
            _ => refuse("has more than one of `value`, `bitpos`, `alias` and `offset`"),
        };
        self.note_deprecation(element, name);
        let group = free_text(element, "group").or_else(|| free_text(element, "extends"));
        let group = group.or_else(|| free_text(parent, "group"));
        let (line, comment) = (element.line, free_text(element, "comment"));
        Ok(value.map(|value| Constant { line, name: name.to_owned(), value, group, comment }))
    }
}

fn bit(text: &str) -> CResult<u32> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(CError::Invalid("it is not a bit position".to_owned()));
    }
    let position = digits.parse().ok().filter(|&position| position < u64::BITS);
    position.ok_or_else(|| CError::Invalid("this bit position overflows 64 bits".to_owned()))
}
