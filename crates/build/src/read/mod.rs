//! Reads the interface of a program from clang's syntax tree.

pub mod constants;
mod types;

use std::collections::HashMap;

use clang_sys::*;
use types::Reader;

use crate::Result;
use crate::clang::{Cursor, Type, Unit};
use crate::files::Files;
use crate::model::{Interface, Kernel, Parameter, Pointee, Space};
use crate::options::is_word_char;

/// Each image type, and the constant of `clasp::MemObjectType` for it.
const IMAGES: &[(&str, &str)] = &[
    ("image1d_t", "IMAGE1D"),
    ("image1d_array_t", "IMAGE1D_ARRAY"),
    ("image1d_buffer_t", "IMAGE1D_BUFFER"),
    ("image2d_t", "IMAGE2D"),
    ("image2d_depth_t", "IMAGE2D"),
    ("image2d_array_t", "IMAGE2D_ARRAY"),
    ("image2d_array_depth_t", "IMAGE2D_ARRAY"),
    ("image3d_t", "IMAGE3D"),
];

/// A kernel, from all of its declarations.
pub struct Declared<'u> {
    pub name: String,
    /// The definition, or else the last declaration.
    pub cursor: Cursor<'u>,
    /// libclang shows attributes only in print.
    printed: String,
}

pub fn kernels(unit: &Unit) -> Vec<Declared<'_>> {
    let (mut functions, mut indices) = (Vec::<Declared<'_>>::new(), HashMap::new());
    for cursor in unit.items().into_iter().filter(|item| item.kind() == CXCursor_FunctionDecl) {
        let index = *indices.entry(cursor.name()).or_insert_with(|| {
            functions.push(Declared { name: cursor.name(), cursor, printed: String::new() });
            functions.len() - 1
        });
        let function = &mut functions[index];
        function.printed += &(cursor.printed() + " ");
        if !function.cursor.is_definition() {
            function.cursor = cursor;
        }
    }
    functions
        .retain(|function| words(&function.printed).any(|it| it == "kernel" || it == "__kernel"));
    functions
}

/// The interface of these kernels of `unit`, without what only [`constants`] can tell.
pub fn interface(unit: &Unit, kernels: &[Declared<'_>], files: &Files<'_>) -> Result<Interface> {
    let items = unit.items();
    let mut reader = Reader::new(&items, files);
    for Declared { name, cursor, printed } in kernels {
        let declared = cursor.children().into_iter().filter(|it| it.kind() == CXCursor_ParmDecl);
        let mut parameters = Vec::new();
        for (declared, ty) in declared.zip(cursor.ty().parameters()) {
            let item = reader.item(declared);
            let what = format!("parameter `{}` of kernel `{name}`", item.name);
            parameters.push((item, reader.parameter(ty, declared, &what)?));
        }
        reader.interface.kernels.push(Kernel {
            item: reader.item(*cursor),
            parameters,
            group_expressions: arguments_of("reqd_work_group_size(", printed).map(String::from),
            group: None,
            is_optional: false,
        });
    }
    reader.add_enums_and_aliases(&items)?;
    Ok(reader.interface)
}

impl<'u> Reader<'u, '_> {
    fn parameter(&mut self, ty: Type<'u>, at: Cursor<'u>, what: &str) -> Result<Parameter> {
        let has = |ty: Type<'_>, word: &str| words(&ty.spelling()).any(|it| it == word);
        if ty.kind() == CXType_OCLSampler {
            return Ok(Parameter::Sampler);
        }
        if let Some(&(c, kind)) = IMAGES.iter().find(|(name, _)| has(ty, name)) {
            let access =
                ["write_only", "read_write"].into_iter().find(|it| has(ty, &format!("__{it}")));
            return Ok(Parameter::Image { c, kind, access: access.unwrap_or("read_only") });
        }
        let parameter = if ty.kind() == CXType_Pointer {
            let pointee = ty.pointee();
            let spaces = [("__constant", Space::Constant), ("__local", Space::Local)];
            let space = spaces.into_iter().find(|(word, _)| has(pointee, word));
            let to = match pointee.kind() {
                CXType_Void => Pointee::Opaque("void".into()),
                CXType_Record if pointee.size().is_none() => {
                    Pointee::Opaque(pointee.declaration().ty().spelling())
                }
                _ => Pointee::Known(self.ty(pointee, at, "", &format!("what {what} points to"))?),
            };
            Parameter::Pointer {
                space: space.map_or(Space::Global, |(_, space)| space),
                is_const: pointee.is_const(),
                is_volatile: pointee.is_volatile(),
                to,
            }
        } else {
            Parameter::Value(self.ty(ty, at, "", what)?)
        };
        match parameter.ty().is_some_and(|ty| self.interface.declare(ty, "").is_none()) {
            true => Err(self.refuse(at, &format!("the type of {what} needs a name"))),
            false => Ok(parameter),
        }
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word_char(c)).filter(|word| !word.is_empty())
}

/// The text between `opening` and the parenthesis that closes it.
fn arguments_of<'a>(opening: &str, text: &'a str) -> Option<&'a str> {
    let (_, rest) = text.split_once(opening)?;
    let mut depth = 1;
    let end = rest.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    })?;
    Some(&rest[..end])
}
