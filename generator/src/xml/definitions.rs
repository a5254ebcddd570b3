//! `<types>`, `<enums>` and `<commands>`.

use super::{Element, Fault, Parsed, Parser, free_text, required};
use crate::cdecl::{self, CType, Declaration, Signature, Typedef};
use crate::expr;
use crate::registry::{Command, Constant, EnumBlock, Member, Type, TypeKind, Value};
use crate::text::{excerpt, is_identifier, plain};
use crate::tokens::{CError, CResult};

const TYPE_ATTRIBUTES: &[&str] = &["category", "name", "requires"];

impl Parser {
    pub(super) fn types(&mut self, section: &Element) -> Result<(), Fault> {
        for element in self.open(section, &[], &["type"]) {
            if let Some((name, kind)) = self.type_definition(element)? {
                let (requires, comment) =
                    (free_text(element, "requires"), free_text(element, "comment"));
                self.registry.types.push(Type {
                    line: element.line,
                    name,
                    kind,
                    requires,
                    comment,
                });
            }
        }
        Ok(())
    }

    fn type_definition(&mut self, element: &Element) -> Parsed<(String, TypeKind)> {
        let category = element.attribute("category").unwrap_or_default();
        if category == "struct" {
            return self.structure(element);
        }
        let name = element.attribute("name").or(marked_name(element)).map(plain);
        let name = name.ok_or_else(|| element.fault("<type> has no name"))?;
        let text = self.c_text(element, TYPE_ATTRIBUTES);
        match (category, text.trim()) {
            ("include", "") if is_identifier(&name) => Ok(Some((name, TypeKind::Foreign))),
            ("include", _) => Ok(Some((name, TypeKind::Header))),
            ("basetype", "") => {
                self.c(element, &name, &name, |text| match cdecl::parse_type(text)? {
                    CType::Named(name) => Ok((name, TypeKind::Base)),
                    _ => Err(CError::Unsupported("it is not a type of C".to_owned())),
                })
            }
            ("define", text) if text.starts_with('#') => self.c(element, &name, text, |text| {
                cdecl::parse_macro(text).map(|(name, body)| (name, TypeKind::Macro(body)))
            }),
            ("define" | "basetype", text) => self.c(element, &name, text, |text| {
                let Typedef { name, target, align } = cdecl::parse_typedef(text)?;
                Ok((name, TypeKind::Typedef { target, align }))
            }),
            _ => {
                let why = format!("unknown category `{}` of {}", excerpt(category), excerpt(&name));
                Ok(self.leave_out(element, &name, why))
            }
        }
    }

    fn structure(&mut self, element: &Element) -> Parsed<(String, TypeKind)> {
        let Some(name) = self.identifier(element)? else { return Ok(None) };
        let mut members = Vec::new();
        for member in self.open(element, TYPE_ATTRIBUTES, &["member"]) {
            let text = self.c_text(member, &[]);
            let parse = |text: &str| match cdecl::parse_declaration(text)? {
                union @ Declaration { ty: CType::Union(_), .. } => Ok(union),
                other => named(other),
            };
            let Some(declaration) = self.c(member, name, &text, parse)? else { return Ok(None) };
            members.push(Member { line: member.line, declaration });
        }
        if members.is_empty() {
            return Ok(self.leave_out(element, name, format!("{} has no members", excerpt(name))));
        }
        Ok(Some((name.to_owned(), TypeKind::Struct(members))))
    }

    pub(super) fn enums(&mut self, block: &Element) -> Result<(), Fault> {
        // Some releases spell one `comment` as `commant`.
        let attributes = ["name", "type", "vendor", "start", "end", "commant"];
        let mut constants = Vec::new();
        for element in self.open(block, &attributes, &["enum", "unused"]) {
            if element.name == "enum" {
                constants.extend(self.constant(element)?);
            } else {
                self.open(element, &["start", "end"], &[]);
            }
        }
        let kind = block.attribute("type");
        if let Some(kind) = kind.filter(|&kind| kind != "bitmask") {
            self.unknown(block, format!("unknown type `{}` of <enums>", excerpt(kind)), None);
        }
        self.registry.enum_blocks.push(EnumBlock {
            line: block.line,
            name: plain(required(block, "name")?),
            bitmask: kind == Some("bitmask"),
            vendor: free_text(block, "vendor"),
            comment: free_text(block, "comment").or_else(|| free_text(block, "commant")),
            constants,
        });
        Ok(())
    }

    fn constant(&mut self, element: &Element) -> Parsed<Constant> {
        self.open(element, &["name", "value", "bitpos"], &[]);
        let Some(name) = self.identifier(element)? else { return Ok(None) };
        let value = match (element.attribute("value"), element.attribute("bitpos")) {
            (Some(text), None) => self.c(element, name, text, expr::parse)?.map(Value::Expr),
            (None, Some(text)) => self.c(element, name, text, bit)?.map(Value::Bit),
            (None, None) => {
                self.leave_out(element, name, format!("{} has no value", excerpt(name)))
            }
            (Some(_), Some(_)) => {
                return Err(
                    element.fault(format!("{} has both `value` and `bitpos`", excerpt(name)))
                );
            }
        };
        let (line, comment) = (element.line, free_text(element, "comment"));
        Ok(value.map(|value| Constant { line, name: name.to_owned(), value, comment }))
    }

    pub(super) fn commands(&mut self, section: &Element) -> Result<(), Fault> {
        for element in self.open(section, &[], &["command"]) {
            let command = self.command(element)?;
            self.registry.commands.extend(command);
        }
        Ok(())
    }

    fn command(&mut self, element: &Element) -> Parsed<Command> {
        let parts = self.open(element, &["prefix", "suffix"], &["proto", "param"]);
        let (protos, params): (Vec<_>, Vec<_>) =
            parts.into_iter().partition(|part| part.name == "proto");
        let [proto] = protos[..] else {
            let Some(alias) = element.attribute("name") else {
                return Err(element.fault("<command> needs exactly one <proto>"));
            };
            return Ok(self.leave_out(
                element,
                alias,
                format!("{} has no <proto>", excerpt(alias)),
            ));
        };
        let marked = marked_name(proto).ok_or_else(|| proto.fault("<proto> has no <name>"))?;
        let text = self.c_text(proto, &[]);
        let head = self.c(proto, marked, &text, |text| named(cdecl::parse_declaration(text)?))?;
        let Some(Declaration { name: Some(name), ty: result }) = head else { return Ok(None) };
        if matches!(result, CType::Array { .. } | CType::Callback(_) | CType::Union(_)) {
            let why = format!("unknown kind of result of {}", excerpt(&name));
            return Ok(self.leave_out(proto, &name, why));
        }
        let mut parameters = Vec::new();
        for param in &params {
            let text = self.c_text(param, &[]);
            if params.len() == 1 && text.trim() == "void" {
                break;
            }
            let parse = |text: &str| named(cdecl::parse_parameter(text)?);
            let Some(parameter) = self.c(param, &name, &text, parse)? else { return Ok(None) };
            parameters.push(parameter);
        }
        Ok(Some(Command {
            line: element.line,
            name,
            signature: Signature { result, parameters },
            prefix: free_text(element, "prefix"),
            suffix: free_text(element, "suffix"),
            comment: free_text(element, "comment"),
        }))
    }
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

fn bit(text: &str) -> CResult<u32> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(CError::Invalid("it is not a bit position".to_owned()));
    }
    let position = digits.parse().ok().filter(|&position| position < u64::BITS);
    position.ok_or_else(|| CError::Invalid("this bit position overflows 64 bits".to_owned()))
}
