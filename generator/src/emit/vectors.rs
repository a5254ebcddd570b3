//! `vector`: an alias and a layout for each vector type.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::doc::{Doc, code};
use super::syntax::{self, ident, int};
use crate::model::{CType, Model, Primitive, TypeKind};

/// The one scalar that C passes as another type. `vector::Half` keeps its vectors distinct.
const HALF: &str = "cl_half";

pub fn vectors(model: &Model) -> TokenStream {
    let (mut items, mut names, mut alignments) = (Vec::new(), Vec::new(), BTreeSet::new());
    for (c_name, ty) in &model.types {
        let TypeKind::Vector { element, lanes } = &ty.kind else { continue };
        let Some(primitive) = model.primitive_of(&CType::Named(element.clone())) else { continue };
        let lane = if element == HALF { quote!(super::Half) } else { syntax::primitive(primitive) };
        let stored = lanes.next_power_of_two();
        let bytes = stored * size(primitive);
        alignments.insert(bytes);

        let device_name = c_name.split_once('_').map_or(c_name.as_str(), |(_, name)| name);
        let doc =
            Doc::new(format!("{} in OpenCL C, {bytes} bytes.", code(device_name))).alias(c_name);
        let (name, storage) =
            (ident(ty.rust.as_deref().unwrap_or(c_name)), format_ident!("Align{bytes}"));
        let (lanes, stored) = (int((*lanes).into()), int(stored.into()));
        items.push(quote! {
            #doc
            pub type #name = super::Vector<#lane, #lanes>;
            unsafe impl super::Lane<#lanes> for #lane {
                type Storage = storage::#storage<[#lane; #stored]>;
            }
        });
        names.push(quote!((std::any::TypeId::of::<#name>, #device_name)));
    }
    let storages = alignments.into_iter().map(|bytes| {
        let (name, bytes) = (format_ident!("Align{bytes}"), int(bytes.into()));
        quote!(#[derive(Clone, Copy)] #[repr(C, align(#bytes))] pub struct #name<T>(T);)
    });
    quote! {
        mod storage { #(#storages)* }
        #(#items)*
        pub(super) const C_NAMES: &[super::CName] = &[#(#names),*];
    }
}

fn size(lane: Primitive) -> u32 {
    match lane {
        Primitive::I64 | Primitive::U64 | Primitive::F64 => 8,
        Primitive::I16 | Primitive::U16 => 2,
        Primitive::I8 | Primitive::U8 | Primitive::Char | Primitive::UChar => 1,
        _ => 4,
    }
}
