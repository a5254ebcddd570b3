//! Types, with the layout that clang gives them.

use std::collections::HashMap;

use clang_sys::*;

use super::words;
use crate::clang::{self, Cursor, Number};
use crate::files::Files;
use crate::model::{Body, Constant, Definition, Field, Interface, Item, Scalar, Type};
use crate::{Error, Result, comments};

pub fn scalar(ty: clang::Type<'_>) -> Option<Scalar> {
    let (c, short, rust, size) = match ty.kind() {
        // A `bool` of Rust is not `Pod`.
        CXType_Bool => ("bool", "bool", "u8", 1),
        CXType_Char_S => ("char", "char", "i8", 1),
        CXType_SChar => ("signed char", "char", "i8", 1),
        CXType_UChar => ("unsigned char", "uchar", "u8", 1),
        CXType_Short => ("short", "short", "i16", 2),
        CXType_UShort => ("unsigned short", "ushort", "u16", 2),
        CXType_Int => ("int", "int", "i32", 4),
        CXType_UInt => ("unsigned int", "uint", "u32", 4),
        CXType_Long => ("long", "long", "i64", 8),
        CXType_ULong => ("unsigned long", "ulong", "u64", 8),
        CXType_Half => ("half", "half", "clasp::vector::Half", 2),
        CXType_Float => ("float", "float", "f32", 4),
        CXType_Double => ("double", "double", "f64", 8),
        _ => return None,
    };
    Some(Scalar { c, short, rust, size })
}

/// The types that need no definition.
fn built_in(ty: clang::Type<'_>) -> Option<Type> {
    match ty.kind() {
        CXType_Atomic => scalar(ty.value_type()).map(Type::Atomic),
        CXType_ExtVector if [2, 3, 4, 8, 16].contains(&ty.element_count()) => {
            scalar(ty.element()).map(|lane| Type::Vector(lane, ty.element_count()))
        }
        _ => scalar(ty).map(Type::Scalar),
    }
}

pub struct Reader<'u, 'f> {
    pub interface: Interface,
    files: &'f Files<'f>,
    /// The first typedef of each struct, union and enum.
    typedefs: HashMap<Cursor<'u>, Cursor<'u>>,
    indices: HashMap<Cursor<'u>, usize>,
}

impl<'u, 'f> Reader<'u, 'f> {
    pub fn new(items: &[Cursor<'u>], files: &'f Files<'f>) -> Self {
        let typedefs = items.iter().rev().filter(|item| item.kind() == CXCursor_TypedefDecl);
        let typedefs = typedefs.map(|&typedef| (typedef.ty().declaration(), typedef)).collect();
        Self { interface: Interface::default(), files, typedefs, indices: HashMap::new() }
    }

    pub fn item(&self, cursor: Cursor<'_>) -> Item {
        item(cursor, self.files)
    }

    pub fn refuse(&self, at: Cursor<'_>, why: &str) -> Error {
        self.files.error(&at.place(), why)
    }

    /// `hint` names a type that has no name of its own, and `what` is its use, for an error.
    pub fn ty(
        &mut self,
        ty: clang::Type<'u>,
        at: Cursor<'u>,
        hint: &str,
        what: &str,
    ) -> Result<Type> {
        let why = match ty.kind() {
            CXType_ConstantArray => {
                let element = self.ty(ty.element(), at, hint, what)?;
                return Ok(Type::Array(Box::new(element), ty.element_count()));
            }
            CXType_Record | CXType_Enum if ty.size().is_some_and(|size| size > 0) => {
                return self.define(ty.declaration(), hint).map(Type::Defined);
            }
            CXType_Record => "is empty".into(),
            CXType_Pointer => {
                "is a pointer, whose size depends on the device; use an index or a `ulong`".into()
            }
            _ => match built_in(ty) {
                Some(known) => return Ok(known),
                None => format!("is of the type `{}`, which clasp cannot pass", ty.spelling()),
            },
        };
        Err(self.refuse(at, &format!("{what} {why}")))
    }

    fn define(&mut self, declaration: Cursor<'u>, hint: &str) -> Result<usize> {
        if let Some(&index) = self.indices.get(&declaration) {
            return Ok(index);
        }
        let (ty, c) = (declaration.ty(), c_name(declaration));
        let name = match (self.typedefs.get(&declaration), &c) {
            (Some(typedef), _) => typedef.name(),
            (None, Some(c)) => words(c).last().unwrap_or_default().into(),
            (None, None) => hint.into(),
        };
        let body = match declaration.kind() {
            CXCursor_EnumDecl => {
                let (integer, members) = self.members(declaration)?;
                Body::Enum(integer, members)
            }
            CXCursor_UnionDecl => Body::Union(self.fields(ty, &name)?),
            _ => Body::Struct(self.fields(ty, &name)?),
        };
        let (size, alignment) = (ty.size().unwrap_or_default(), ty.alignment());
        let item = Item { name, ..self.item(declaration) };
        self.indices.insert(declaration, self.interface.definitions.len());
        self.interface.definitions.push(Definition { item, c, size, alignment, body });
        Ok(self.interface.definitions.len() - 1)
    }

    fn fields(&mut self, record: clang::Type<'u>, owner: &str) -> Result<Vec<Field>> {
        let read = |field: Cursor<'u>| {
            let (mut item, ty) = (self.item(field), field.ty());
            if ty.kind() == CXType_Record && ty.declaration().is_anonymous_member() {
                item.name.clear();
            }
            let hint =
                format!("{owner}_{}", if item.name.is_empty() { "inner" } else { &item.name });
            let what = format!("field `{}` of `{owner}`", item.name);
            let (offset, size) = (field.offset(), ty.size().unwrap_or_default());
            Ok(Field { ty: self.ty(ty, field, &hint, &what)?, item, offset, size })
        };
        record.fields().into_iter().map(read).collect()
    }

    fn members(&self, declaration: Cursor<'u>) -> Result<(Scalar, Vec<Constant>)> {
        let Some(ty) = scalar(declaration.enum_type()) else {
            return Err(self.refuse(declaration, "this enum fits no integer type of OpenCL"));
        };
        let members = declaration.children().into_iter();
        let members = members.filter(|it| it.kind() == CXCursor_EnumConstantDecl).map(|member| {
            let is_unsigned = ty.rust.starts_with('u');
            let value = if is_unsigned { member.unsigned_value() } else { member.signed_value() };
            Constant { item: self.item(member), ty, value: Number::Integer(value) }
        });
        Ok((ty, members.collect()))
    }

    /// Kernels often take these as plain numbers, so they count whether or not one is a parameter.
    pub fn add_enums_and_aliases(&mut self, items: &[Cursor<'u>]) -> Result<()> {
        for &item in items {
            match item.kind() {
                CXCursor_EnumDecl if !item.is_definition() => {}
                CXCursor_EnumDecl if c_name(item).is_some() => drop(self.define(item, "")?),
                CXCursor_EnumDecl => {
                    let (_, members) = self.members(item)?;
                    self.interface.constants.extend(members);
                }
                CXCursor_TypedefDecl => {
                    let alias = built_in(item.ty()).map(|ty| (self.item(item), ty));
                    self.interface.aliases.extend(alias);
                }
                _ => {}
            }
        }
        Ok(())
    }
}

pub fn item(cursor: Cursor<'_>, files: &Files<'_>) -> Item {
    Item {
        name: cursor.name(),
        place: cursor.place(),
        comment: comments::at(files, &cursor.start()),
    }
}

/// Clang spells a type without a name as its place, in parentheses.
fn c_name(declaration: Cursor<'_>) -> Option<String> {
    Some(declaration.ty().spelling()).filter(|spelling| !spelling.contains('('))
}
