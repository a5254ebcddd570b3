//! `property`: one module for each kind of property list.

use proc_macro2::TokenStream;
use quote::quote;

use super::File;
use super::doc::Doc;
use super::gates::{gate, is_experimental_constant};
use super::syntax::{ident, int, typed};
use crate::model::{Model, Property, PropertyValue};

pub fn files(model: &Model) -> Vec<File> {
    let (mut files, mut modules) = (Vec::new(), Vec::new());
    for (name, list) in &model.property_lists {
        let gate = gate(model.is_experimental(&model.types[name].availability));
        let module = ident(&list.rust);
        modules.push(quote!(#gate pub mod #module;));
        files.push((format!("property/{module}.rs"), self::module(model, name)));
    }
    let root = quote! {
        #![doc = " Property lists with typed keys, one module for each kind."]
        #![allow(unused_imports)]
        pub use crate::property_list::{Family, Key, List, Value, Word};
        #(#modules)*
    };
    files.push(("property/mod.rs".into(), root));
    files
}

pub fn module(model: &Model, name: &str) -> TokenStream {
    let (doc, word) =
        (Doc::item(model, name, &model.types[name].availability).inner(), ident(name));
    let keys = model.by_number(&model.property_lists[name].keys);
    let keys = keys.into_iter().map(|(name, property)| key(model, name, property));
    quote! {
        #doc
        use crate::raw;
        #[doc = " Stands for this kind of list."]
        pub enum Family {}
        impl super::Family for Family { type Word = raw::#word; }
        #[doc = " A list that takes the keys of this module."]
        #[doc(alias = #name)]
        pub type List = super::List<Family>;
        #(#keys)*
    }
}

pub fn key(model: &Model, c_name: &str, property: &Property) -> TokenStream {
    let doc = Doc::renamed(model, c_name, &model.constants[c_name].availability);
    let (name, number) = (ident(&property.rust), int(model.number(c_name)));
    let gate = gate(is_experimental_constant(model, c_name));
    let (value, end) = match &property.value {
        PropertyValue::One(ty) => (typed(model, ty), None),
        PropertyValue::Many { of, end } => {
            let (of, end) = (typed(model, of), ident(end));
            (quote!(&'a [#of]), Some(quote!(const END: Option<i128> = Some(raw::#end as i128);)))
        }
    };
    quote! {
        #doc
        #gate
        pub struct #name;
        #gate
        impl super::Key<Family> for #name {
            type Value<'a> = #value;
            const KEY: i128 = #number;
            #end
        }
    }
}
