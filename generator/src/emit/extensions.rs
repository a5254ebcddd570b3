//! `ext`: a constant for each extension, and a table for each that has commands.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::Wanted;
use super::commands::slot;
use super::doc::{self, Doc, code};
use super::gates::gate;
use super::syntax::{c_string, ident, revision};
use super::wrapper::{self, Owner, wrapper};
use crate::model::{Extension, Listing, Model};

fn describe(model: &Model, name: &String, extension: &Extension) -> Doc {
    let mut summary = code(name);
    if let Some([major, minor, patch]) = extension.revision {
        summary += &format!(", revision {major}.{minor}.{patch}");
    }
    summary += if extension.experimental { " (experimental)." } else { "." };
    if let Some(depends) = &extension.depends {
        summary += &format!(" Needs {}.", code(&depends.to_string()));
    }
    if let Some(successor) = &extension.promoted_to {
        summary += &format!(" Promoted to {}.", doc::provider(model, successor));
    }
    if let Some(successor) = &extension.obsoleted_by {
        summary += &format!(" **Deprecated** by {}.", doc::provider(model, successor));
    }
    summary += if extension.abandoned { " **Deprecated**." } else { "" };
    Doc::new(summary).and(doc::link(model, name, std::slice::from_ref(name))).alias(name)
}

pub fn list(model: &Model, wanted: Wanted) -> TokenStream {
    let extensions = || model.extensions().filter(|it| wanted(it.0));
    let constants = extensions().map(|(name, extension)| {
        let (doc, constant) = (describe(model, name, extension), ident(&extension.constant()));
        let listed_as = match &extension.listing {
            Listing::Own => quote!(Some(#name)),
            Listing::As(other) => quote!(Some(#other)),
            Listing::Never => quote!(None),
        };
        let newest = extension.revision.map(revision).map_or(quote!(None), |it| quote!(Some(#it)));
        let experimental = extension.experimental;
        let others = extension.other_revisions.as_ref().map(|others| {
            let oldest = revision(others.oldest);
            let (platforms, numbers) = (others.listed_by.keys(), others.listed_by.values());
            let numbers = numbers.map(|number| revision(*number));
            quote!(.accepting(#oldest, &[#((#platforms, #numbers)),*]))
        });
        quote! {
            #doc
            pub const #constant: Extension =
                Extension::new(#name, #listed_as, #newest, #experimental) #others;
        }
    });
    let names = extensions().map(|(_, extension)| ident(&extension.constant()));
    quote! {
        #[doc = " Every extension, by name."]
        pub const ALL: &[Extension] = &[#(#names),*];
        #(#constants)*
    }
}

pub fn tables(model: &Model, wanted: Wanted) -> TokenStream {
    let mut commands: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (name, command) in &model.commands {
        for provider in &command.availability.providers {
            commands.entry(provider).or_default().push(name);
        }
    }
    let tables = model.extensions().filter(|it| wanted(it.0)).filter_map(|(name, extension)| {
        let commands = commands.get(name.as_str())?;
        let (doc, gate) = (describe(model, name, extension), gate(extension.experimental));
        let (table, constant) = (ident(&extension.table()), ident(&extension.constant()));
        let slots = commands.iter().map(|name| slot(name));
        let symbols = commands.iter().map(|name| c_string(name));
        let since = |name: &str| extension.other_revisions.as_ref()?.since.get(name).copied();
        let wrappers =
            commands.iter().map(|name| wrapper(model, name, Owner::ExtensionTable(since(name))));
        let revised = commands.iter().filter_map(|name| {
            let (since, name) = (revision(since(name)?), c_string(name));
            Some(quote!((#name, #since)))
        });
        let revised = revised.reduce(|list, entry| quote!(#list, #entry));
        let revised = revised
            .map(|list| quote!(const REVISED: &[(&std::ffi::CStr, crate::Version)] = &[#list];));
        Some(quote! {
            #doc
            #gate
            #[derive(Clone, Copy)]
            #[non_exhaustive]
            #[repr(C)]
            pub struct #table { #(#slots),* }
            #gate
            unsafe impl super::Table for #table {
                const EXTENSION: super::Extension = super::#constant;
                const COMMANDS: &[&std::ffi::CStr] = &[#(#symbols),*];
                #revised
            }
            #gate
            impl #table { #(#wrappers)* }
        })
    });
    let prelude = wrapper::prelude();
    quote!(#prelude #(#tables)*)
}
