//! The Rust types that a query's reply is decoded to.

use heck::ToUpperCamelCase;
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::syntax::{self, c_type, ident, int, number};
use crate::model::{CType, Field, Model, Primitive, Reply, TypeKind, Typed};

/// A type that implements `info::Element`.
pub struct Element {
    pub ty: TokenStream,
    /// Its variant in a family's `Value`.
    pub name: String,
    pub is_address: bool,
}

/// A struct's name and fields, through aliases.
pub fn as_struct<'a>(model: &'a Model, ty: &'a CType) -> Option<(&'a str, &'a [Field])> {
    let name = ty.name()?;
    match &model.types.get(name)?.kind {
        TypeKind::Alias(target) => as_struct(model, target),
        TypeKind::Struct(fields) => Some((name, fields)),
        _ => None,
    }
}

/// How `ty` is decoded. Floats, unions and callbacks are not, and leave their key with bytes.
pub fn element(model: &Model, ty: &CType) -> Option<Element> {
    let of = |ty, name: &str| Some(Element { ty, name: name.to_owned(), is_address: false });
    let address =
        || Some(Element { is_address: true, ..of(quote!(crate::info::Address), "Address")? });
    if let Some(typed) = model.typed(ty) {
        let name = match &typed {
            Typed::Bool => "Bool",
            Typed::Version => "Version",
            Typed::Newtype(name) => &model.newtypes[name].rust,
        };
        return of(syntax::typed(model, ty), name);
    }
    match ty {
        CType::ConstPtr(_) | CType::MutPtr(_) => address(),
        CType::Array(..) | CType::Callback(_) => None,
        CType::Primitive(Primitive::Void | Primitive::F32 | Primitive::F64) => None,
        CType::Primitive(Primitive::Char) => of(quote!(u8), "U8"),
        CType::Primitive(primitive) => {
            let ty = syntax::primitive(*primitive);
            of(ty.clone(), &ty.to_string().to_upper_camel_case())
        }
        CType::Named(name) => match (&model.types[name].kind, &model.types[name].rust) {
            (TypeKind::Alias(target), _) => element(model, target),
            (TypeKind::Handle { .. }, _) => address(),
            (TypeKind::Struct(fields), Some(rust)) => {
                let decodes = |field: &Field| match &field.ty {
                    CType::Array(of, _) => element(model, of).is_some(),
                    ty => element(model, ty).is_some(),
                };
                let record = ident(rust);
                of(quote!(crate::record::#record), rust).filter(|_| fields.iter().all(decodes))
            }
            _ => None,
        },
    }
}

/// How one key's reply is read.
pub struct Shape {
    /// The type in `info::reply`, for the key's own struct.
    pub marker: TokenStream,
    /// The same for a key chosen at run time, whose handles and pointers are only addresses.
    pub dynamic: TokenStream,
    /// The variant of `Value`, and what it holds.
    pub variant: String,
    pub holds: TokenStream,
    /// Whether `dynamic` gives an array where the variant holds a `Vec`.
    pub is_fixed_array: bool,
}

pub fn shape(model: &Model, reply: &Reply) -> Shape {
    let simple = |marker: TokenStream, variant: &str, holds| Shape {
        dynamic: marker.clone(),
        marker,
        variant: variant.to_owned(),
        holds,
        is_fixed_array: false,
    };
    let bytes = || simple(quote!(reply::Array<u8>), "Bytes", quote!(Vec<u8>));
    let of = |ty: &CType, is_list: bool, marker: &dyn Fn(&TokenStream) -> TokenStream| {
        let Some(Element { ty: rust, name, is_address }) = element(model, ty) else {
            return bytes();
        };
        let shape = match (is_list, name.as_str()) {
            (false, _) => simple(marker(&rust), &name, rust),
            (true, "U8") => Shape { marker: marker(&rust), dynamic: marker(&rust), ..bytes() },
            (true, _) => simple(marker(&rust), &format!("{name}List"), quote!(Vec<#rust>)),
        };
        if is_address { Shape { marker: marker(&c_type(ty)), ..shape } } else { shape }
    };
    let scalar = |ty: &CType| of(ty, false, &|ty| quote!(reply::Scalar<#ty>));
    let array = |ty: &CType| of(ty, true, &|ty| quote!(reply::Array<#ty>));
    let named = |name: &String| CType::Named(name.clone());
    match reply {
        Reply::Untyped | Reply::Bytes => bytes(),
        Reply::Bool => simple(quote!(reply::Bool), "Bool", quote!(bool)),
        Reply::Text => simple(quote!(reply::Text), "Text", quote!(String)),
        Reply::TextPointers => simple(quote!(reply::Texts), "TextList", quote!(Vec<String>)),
        Reply::Binaries { sizes } => {
            let sizes = int(number(model, sizes));
            simple(quote!(reply::Binaries<#sizes>), "Binaries", quote!(Vec<Vec<u8>>))
        }
        Reply::Scalar(ty) => scalar(ty),
        Reply::Array(ty) => array(ty),
        Reply::FixedArray(ty, length) => {
            let length = Literal::u32_unsuffixed(*length);
            let shape = of(ty, true, &|ty| quote!(reply::Scalar<[#ty; #length]>));
            Shape { is_fixed_array: element(model, ty).is_some(), ..shape }
        }
        Reply::Properties(list) => model
            .primitive_of(&named(list))
            .map_or_else(bytes, |word| array(&CType::Primitive(word))),
        Reply::Handle(name) => {
            let handle = c_type(&named(name));
            Shape { marker: quote!(reply::Handle<#handle>), ..scalar(&named(name)) }
        }
        Reply::Handles(name) => {
            let handle = c_type(&named(name));
            Shape { marker: quote!(reply::Handles<#handle>), ..array(&named(name)) }
        }
    }
}
