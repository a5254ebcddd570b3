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
        let availability = &model.types[name].availability;
        let (doc, word) = (Doc::item(model, name, availability).inner(), ident(name));
        let (gate, module) = (gate(model.is_experimental(availability)), ident(&list.rust));
        let keys = model
            .by_number(&list.keys)
            .into_iter()
            .map(|(name, property)| key(model, name, property));
        let code = quote! {
            #doc
            use crate::raw;
            #[doc = " Stands for this kind of list."]
            pub enum Family {}
            impl super::Family for Family { type Word = raw::#word; }
            #[doc = " A list that takes the keys of this module."]
            #[doc(alias = #name)]
            pub type List = super::List<Family>;
            #(#keys)*
        };
        modules.push(quote!(#gate pub mod #module;));
        files.push((format!("property/{module}.rs"), code));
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

fn key(model: &Model, c_name: &str, property: &Property) -> TokenStream {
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
