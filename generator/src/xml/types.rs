//! `<types>`.

use super::{Element, Fault, Parsed, Parser, free_text, marked_name, named};
use crate::cdecl::{self, CType, Declaration, Typedef};
use crate::registry::{Member, Type, TypeKind};
use crate::text::{excerpt, is_identifier, plain};
use crate::tokens::CError;

// The attributes of the schema. Most describe valid use, and change nothing in the bindings.
const TYPE_ATTRIBUTES: &[&str] = &[
    "category",
    "name",
    "requires",
    "alias",
    "deprecated",
    "allowduplicate",
    "bitvalues",
    "objtypeenum",
    "parent",
    "returnedonly",
    "structextends",
];
const MEMBER_ATTRIBUTES: &[&str] = &[
    "altlen",
    "deprecated",
    "externsync",
    "len",
    "noautovalidity",
    "optional",
    "selection",
    "selector",
    "values",
];

impl Parser {
    pub(super) fn types(&mut self, section: &Element) -> Result<(), Fault> {
        for element in self.open(section, &[], &["type"]) {
            let Some((name, kind)) = self.type_definition(element)? else { continue };
            self.note_deprecation(element, &name);
            let (requires, comment) =
                (free_text(element, "requires"), free_text(element, "comment"));
            self.registry.types.push(Type { line: element.line, name, kind, requires, comment });
        }
        Ok(())
    }

    fn type_definition(&mut self, element: &Element) -> Parsed<(String, TypeKind)> {
        let category = element.attribute("category").unwrap_or_default();
        let proto = element.children.iter().find(|child| child.name == "proto");
        let name = element.attribute("name").or(marked_name(proto.unwrap_or(element)));
        let Some(name) = name.map(plain) else {
            self.unknown(element, "<type> has no name".to_owned(), None);
            return Ok(None);
        };
        let typedef = |target| TypeKind::Typedef { target, align: None };
        let kind = match (element.attribute("alias"), category, proto) {
            (Some(alias), ..) => {
                self.open(element, TYPE_ATTRIBUTES, &[]);
                self.c(element, &name, alias, cdecl::parse_type)?.map(typedef)
            }
            (_, "struct", _) => self.members(element, &name)?.map(TypeKind::Struct),
            (_, "union", _) => self.members(element, &name)?.map(|members| {
                typedef(CType::Union(members.into_iter().map(|it| it.declaration).collect()))
            }),
            (_, "funcpointer", Some(_)) => {
                let parts = self.open(element, TYPE_ATTRIBUTES, &["proto", "param"]);
                let signature = self.signature(element, &name, &parts)?;
                signature.map(|signature| typedef(CType::Callback(Box::new(signature))))
            }
            _ => return self.type_in_c(element, name, category),
        };
        if !is_identifier(&name) {
            let why = format!("the name `{}` of <type> is no C identifier", excerpt(&name));
            return Ok(self.leave_out(element, &name, why));
        }
        Ok(kind.map(|kind| (name, kind)))
    }

    /// A type that is given as text, or by its name alone.
    fn type_in_c(
        &mut self,
        element: &Element,
        name: String,
        category: &str,
    ) -> Parsed<(String, TypeKind)> {
        let text = self.c_text(element, TYPE_ATTRIBUTES);
        match (category, text.trim()) {
            ("include", "") if is_identifier(&name) => Ok(Some((name, TypeKind::Foreign))),
            ("include", _) => Ok(Some((name, TypeKind::Header))),
            ("basetype" | "", "") => {
                self.c(element, &name, &name, |text| match cdecl::parse_type(text)? {
                    CType::Named(name) => Ok((name, TypeKind::Base)),
                    _ => Err(CError::Unsupported("it is not a type of C".to_owned())),
                })
            }
            ("enum", "") if is_identifier(&name) => {
                let target = CType::Named("int".to_owned());
                Ok(Some((name, TypeKind::Typedef { target, align: None })))
            }
            ("define" | "", text) if text.starts_with('#') => {
                self.c(element, &name, text, |text| {
                    cdecl::parse_macro(text).map(|(name, body)| (name, TypeKind::Macro(body)))
                })
            }
            ("define" | "basetype" | "bitmask" | "handle" | "funcpointer" | "", text) => {
                self.c(element, &name, text, |text| {
                    let Typedef { name, target, align } = cdecl::parse_typedef(text)?;
                    Ok((name, TypeKind::Typedef { target, align }))
                })
            }
            _ => {
                let why = format!("unknown category `{}` of {}", excerpt(category), excerpt(&name));
                Ok(self.leave_out(element, &name, why))
            }
        }
    }

    fn members(&mut self, element: &Element, name: &str) -> Parsed<Vec<Member>> {
        let mut members = Vec::new();
        for member in self.open(element, TYPE_ATTRIBUTES, &["member"]) {
            let text = self.c_text(member, MEMBER_ATTRIBUTES);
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
        Ok(Some(members))
    }
}
