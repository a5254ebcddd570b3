//! The Rust types that a query's reply is decoded to.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::syntax::{self, c_type, ident, int};
use crate::model::{CType, Element, Model, Reply};

/// A type that implements `info::Element`.
pub fn element_type(model: &Model, element: &Element) -> TokenStream {
    match element {
        Element::Typed(typed) => syntax::face(model, typed),
        Element::Integer(primitive) => syntax::primitive(*primitive),
        Element::Address => quote!(crate::info::Address),
        Element::Record(rust) => {
            let record = ident(rust);
            quote!(crate::record::#record)
        }
    }
}

/// How one key's reply is read.
pub struct Shape {
    /// The type in `info::reply`, for the key's own struct.
    pub marker: TokenStream,
    /// The same for a key chosen at run time, whose handles and pointers are only addresses.
    pub dynamic: TokenStream,
    /// What its variant of `Value` holds.
    pub holds: TokenStream,
    /// Whether `dynamic` gives an array where the variant holds a `Vec`.
    pub is_fixed_array: bool,
}

pub fn shape(model: &Model, reply: &Reply) -> Shape {
    let simple = |marker: TokenStream, holds| Shape {
        dynamic: marker.clone(),
        marker,
        holds,
        is_fixed_array: false,
    };
    let bytes = || simple(quote!(reply::Array<u8>), quote!(Vec<u8>));
    let of = |ty: &CType, is_list: bool, marker: &dyn Fn(&TokenStream) -> TokenStream| {
        let Some(element) = model.element(ty) else { return bytes() };
        let rust = element_type(model, &element);
        let shape = simple(marker(&rust), if is_list { quote!(Vec<#rust>) } else { rust.clone() });
        match element {
            Element::Address => Shape { marker: marker(&c_type(ty)), ..shape },
            _ => shape,
        }
    };
    let scalar = |ty: &CType| of(ty, false, &|ty| quote!(reply::Scalar<#ty>));
    let array = |ty: &CType| of(ty, true, &|ty| quote!(reply::Array<#ty>));
    let named = |name: &String| CType::Named(name.clone());
    match reply {
        Reply::Untyped | Reply::Bytes => bytes(),
        Reply::Bool => simple(quote!(reply::Bool), quote!(bool)),
        Reply::Text => simple(quote!(reply::Text), quote!(String)),
        Reply::TextPointers => simple(quote!(reply::Texts), quote!(Vec<String>)),
        Reply::Binaries { sizes } => {
            let sizes = int(model.number(sizes));
            simple(quote!(reply::Binaries<#sizes>), quote!(Vec<Vec<u8>>))
        }
        Reply::Scalar(ty) => scalar(ty),
        Reply::Array(ty) => array(ty),
        Reply::FixedArray(ty, length) => {
            let length = Literal::u32_unsuffixed(*length);
            let shape = of(ty, true, &|ty| quote!(reply::Scalar<[#ty; #length]>));
            Shape { is_fixed_array: model.element(ty).is_some(), ..shape }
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
