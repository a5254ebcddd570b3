//! Enumerations, flags and error codes: integers with named values.

use proc_macro2::TokenStream;
use quote::quote;

use super::doc::{Doc, code, prose};
use super::gates::{Gates, gate, is_experimental_constant};
use super::syntax::{c_type, ident, int};
use crate::model::{Model, Newtype, NewtypeKind};

fn constant(model: &Model, c_name: &str, rust: &str, note: Option<String>) -> TokenStream {
    let mut doc = Doc::item(model, c_name, &model.constants[c_name].availability);
    if c_name != rust {
        doc = doc.alias(c_name);
    }
    let doc = note.into_iter().fold(doc, Doc::and);
    let (name, value) = (ident(rust), int(model.number(c_name)));
    let gate = gate(is_experimental_constant(model, c_name));
    quote!(#doc #gate pub const #name: Self = Self(#value);)
}

/// The constant `Named::NAMES`.
pub fn names<'a>(
    model: &Model,
    members: impl Iterator<Item = (&'a String, &'a String)>,
) -> TokenStream {
    let entries = members.map(|(c_name, rust)| {
        let value = int(model.number(c_name));
        quote!((#value, #rust, #c_name))
    });
    quote!(const NAMES: &[(i128, &str, &str)] = &[#(#entries),*];)
}

pub fn newtypes(model: &Model, gates: &Gates, kind: NewtypeKind) -> TokenStream {
    let of_kind = model.newtypes.iter().filter(|(_, newtype)| newtype.kind == kind);
    let items = of_kind.map(|(name, ty)| newtype(model, name, ty, gates.newtype(model, name)));
    quote! {
        #![allow(non_upper_case_globals, unused_imports)]
        use crate::{Named, raw};
        #(#items)*
    }
}

pub fn newtype(
    model: &Model,
    c_name: &str,
    newtype: &Newtype,
    gate: Option<TokenStream>,
) -> TokenStream {
    let (name, raw) = (ident(&newtype.rust), c_type(&newtype.raw));
    let doc = match model.types.get(c_name) {
        Some(ty) => Doc::renamed(model, c_name, &ty.availability),
        None => {
            Doc::new(format!("Named values that C passes as {}.", code(&newtype.raw.to_string())))
        }
    };
    let members = model.by_number(&newtype.members);
    let constants = members.iter().map(|(c_name, rust)| constant(model, c_name, rust, None));
    let names = names(model, members.iter().copied());
    let (derives, is_flags, traits) = match newtype.kind {
        NewtypeKind::Enum => (None, None, quote!(#gate clasp_newtype!(#name);)),
        NewtypeKind::Flags => {
            let flags = members.iter().map(|(c_name, rust)| {
                let value = int(model.number(c_name));
                quote!(bitflags::Flag::new(#rust, Self(#value)))
            });
            let traits = quote! {
                #gate clasp_flags!(#name, #raw);
                #gate
                impl bitflags::Flags for #name {
                    type Bits = #raw;
                    const FLAGS: &[bitflags::Flag<Self>] = &[#(#flags),*];
                    #[inline]
                    fn bits(&self) -> #raw { self.0 }
                    #[inline]
                    fn from_bits_retain(bits: #raw) -> Self { Self(bits) }
                }
            };
            (
                Some(quote!(, Default)),
                Some(quote!(
                    const IS_FLAGS: bool = true;
                )),
                traits,
            )
        }
    };
    quote! {
        #doc
        #gate
        #[derive(Clone, Copy, PartialEq, Hash #derives)]
        #[repr(transparent)]
        pub struct #name(pub #raw);
        #gate
        impl #name { #(#constants)* }
        #gate
        impl Named for #name { type Int = #raw; #is_flags #names }
        #traits
    }
}

pub fn error_codes(model: &Model) -> TokenStream {
    let errors = model.by_number(&model.errors);
    let constants = (errors.iter())
        .map(|(name, error)| constant(model, name, &error.rust, error.cause.as_deref().map(prose)));
    let names = names(model, errors.iter().map(|(name, error)| (*name, &error.rust)));
    let causes = errors.iter().filter_map(|(name, error)| {
        let (value, cause) = (int(model.number(name)), error.cause.as_ref()?);
        Some(quote!((#value, #cause)))
    });
    quote! {
        impl crate::ErrorCode { #(#constants)* }
        impl crate::Named for crate::ErrorCode { type Int = i32; #names }
        pub(crate) static CAUSES: &[(i32, &str)] = &[#(#causes),*];
    }
}
