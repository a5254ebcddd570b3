//! `record`: the structs that queries return, with their fields decoded.

use proc_macro2::TokenStream;
use quote::quote;

use super::doc::Doc;
use super::raw::field_doc;
use super::replies::element_type;
use super::syntax::ident;
use crate::model::{CType, Element, Field, Model, Primitive, Records, Typed};

pub fn records(model: &Model, records: &Records) -> TokenStream {
    let records = records.iter().map(|(name, fields)| record(model, name, fields));
    quote! {
        #![doc = " The structs that queries return, with their fields decoded."]
        #![allow(non_snake_case, unused_imports)]
        use crate::info::{Element, Plain, ToPlain};
        #(#records)*
    }
}

fn record(model: &Model, c_name: &str, fields: &[Field]) -> TokenStream {
    let ty = &model.types[c_name];
    let (doc, raw) = (Doc::renamed(model, c_name, &ty.availability), ident(c_name));
    let name = ident(ty.rust.as_deref().unwrap_or(c_name));
    let docs = fields.iter().map(field_doc);
    let labels = fields.iter().map(|field| field.name.as_ref().unwrap_or(&field.rust));
    let names: Vec<_> = fields.iter().map(|field| ident(&field.rust)).collect();
    let (types, values): (Vec<_>, Vec<_>) = (fields.iter().zip(&names))
        .map(|(field, name)| decode(model, &field.ty, quote!(raw.#name)))
        .unzip();
    quote! {
        #doc
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub struct #name { #(#docs pub #names: #types),* }
        unsafe impl Element for #name {
            type Raw = crate::raw::#raw;
            #[inline]
            fn decode(raw: Self::Raw) -> Self {
                Self { #(#names: #values),* }
            }
        }
        impl ToPlain for #name {
            #[inline]
            fn to_plain(&self) -> Plain {
                Plain::Record(Vec::from([#((#labels, self.#names.to_plain())),*]))
            }
        }
    }
}

/// The type of a decoded field, and the code that decodes `raw` to it.
fn decode(model: &Model, ty: &CType, raw: TokenStream) -> (TokenStream, TokenStream) {
    match ty {
        CType::Array(of, _) if **of == CType::Primitive(Primitive::Char) => {
            (quote!(String), quote!(crate::support::text(bytemuck::cast_slice(&#raw))))
        }
        CType::Array(of, _) => {
            let (ty, item) = decode(model, of, quote!(item));
            (quote!(Vec<#ty>), quote!(Vec::from(#raw.map(|item| #item))))
        }
        _ => {
            let element = model.element(ty).expect("a record's fields are elements");
            let rust = element_type(model, &element);
            let value = match model.typed(ty) {
                _ if matches!(element, Element::Address) => quote!(#rust(#raw.expose_provenance())),
                Some(Typed::Newtype(_) | Typed::Version) => quote!(#rust(#raw)),
                _ if *ty == CType::Primitive(Primitive::Char) => quote!(#raw as u8),
                _ => quote!(Element::decode(#raw)),
            };
            (rust, value)
        }
    }
}
