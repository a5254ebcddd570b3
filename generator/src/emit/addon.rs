//! The crate of an unpublished extension: what one model has beyond another, on top of `clasp-sys`.
//!
//! Each module imports all of its namesake in `clasp-sys`, so the other emitters' paths hold here too.
//! A local name hides an imported one, so the crate still builds once a release has the same names.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use proc_macro2::TokenStream;
use quote::quote;

use super::doc::{Doc, code, prose};
use super::gates::{Gates, command_gate, gate, is_experimental_constant};
use super::syntax::{ident, int};
use super::{File, extensions, info, names, newtypes, print_all, properties, raw, records};
use crate::model::Model;
use crate::text::{excerpt, is_identifier};
use crate::tree::Tree;

const MANIFEST: &str = include_str!("../../support/addon.toml");
const HEADER: &str = "// Written by `clasp-gen extension`. Do not edit.\n\n";

#[derive(Debug, Clone, Default)]
pub struct Package {
    /// By default the first extension's, as `acme-turbo` for `cl_acme_turbo`.
    pub name: Option<String>,
    /// A git URL or a folder. By default `clasp-sys` is required by its version.
    pub clasp_sys: Option<String>,
}

pub fn emit_addon(base: &Model, model: &Model, package: &Package) -> Result<Tree> {
    names::check(model)?;
    let (gates, base_gates) =
        (Gates::new(model, &model.records()), Gates::new(base, &base.records()));
    let addon = Addon { base, model, gates, base_gates };
    let mut tree = Tree::new();
    tree.insert("Cargo.toml", addon.manifest(package)?);
    tree.insert("rustfmt.toml", "disable_all_formatting = true\n");
    for (path, text) in print_all(HEADER, &[&|| addon.files()])? {
        tree.insert(path, text);
    }
    Ok(tree)
}

struct Addon<'a> {
    base: &'a Model,
    model: &'a Model,
    gates: Gates,
    base_gates: Gates,
}

impl Addon<'_> {
    fn extensions(&self) -> impl Iterator<Item = &String> {
        self.model.providers.keys().filter(|name| !self.base.providers.contains_key(*name))
    }

    fn manifest(&self, Package { name, clasp_sys }: &Package) -> Result<String> {
        let first = self.extensions().next().map_or("", |name| name.trim_start_matches("cl_"));
        let name = name.clone().unwrap_or_else(|| first.replace('_', "-").to_ascii_lowercase());
        ensure!(
            is_identifier(&name.replace('-', "_")),
            "`{}` cannot be a crate's name",
            excerpt(&name)
        );
        let source = match clasp_sys.as_deref() {
            Some(url) if url.contains("://") => ("git", url),
            Some(folder) => ("path", folder),
            None => ("version", env!("CARGO_PKG_VERSION")),
        };
        let default = if self.needs_experimental() { "experimental" } else { "extensions" };
        let text = |text: &str| toml::Value::from(text).to_string();
        let (head, tail) = MANIFEST.split_once("SOURCE").expect("the template has it");
        let head = head.replace("DEFAULT", &text(default)).replace("NAME", &text(&name));
        Ok(format!("{head}{} = {}{tail}", source.0, text(source.1)))
    }

    fn needs_experimental(&self) -> bool {
        let (base, model) = (self.base, self.model);
        let extension = |name: &str| model.providers[name].as_extension();
        let own = self.extensions().filter_map(|name| extension(name));
        let mut involved = own.flat_map(|it| it.mentions().filter_map(extension).chain([it]));
        let is_wanted = |name: &String| {
            self.base_gates.newtype(base, name).is_some()
                && self.gates.newtype(model, name).is_none()
        };
        involved.any(|it| it.experimental) || base.newtypes.keys().any(is_wanted)
    }

    fn files(&self) -> Vec<File> {
        let (base, model) = (self.base, self.model);
        let is_new = &|name: &str| !base.providers.contains_key(name);
        let (list, tables) = (extensions::list(model, is_new), extensions::tables(model, is_new));
        let (mut own_records, known) = (model.records(), base.records());
        own_records.retain(|name, _| !known.contains_key(name));
        let records = records::records(model, &own_records);
        let ext = quote! {
            #![doc = " The extensions and their function tables."]
            pub(crate) use clasp_sys::ext::*;
            #[cfg(feature = "extensions")]
            mod tables;
            #list
        };
        let with_commands = self.extensions().filter(|name| {
            model.commands.values().any(|command| command.availability.providers.contains(name))
        });
        let exports =
            with_commands.filter_map(|name| model.providers[name].as_extension()).map(|it| {
                let (gate, table) = (gate(it.experimental), ident(&it.table()));
                quote!(#[cfg(feature = "extensions")] #gate pub use tables::#table;)
            });
        vec![
            ("lib.rs".into(), self.root()),
            ("raw.rs".into(), self.raw()),
            ("ext/mod.rs".into(), quote!(#ext #(#exports)*)),
            ("ext/tables.rs".into(), tables),
            ("record.rs".into(), quote!(#records pub(crate) use clasp_sys::record::*;)),
            ("info.rs".into(), self.info()),
            ("property.rs".into(), self.properties()),
        ]
    }

    fn root(&self) -> TokenStream {
        let (base, model) = (self.base, self.model);
        let names: Vec<_> = self.extensions().map(|name| code(name)).collect();
        let doc = Doc::new(format!("{} on top of `clasp-sys`.", names.join(", "))).inner();
        let own = model.newtypes.iter().filter(|(name, _)| !base.newtypes.contains_key(*name));
        let own = own
            .map(|(name, it)| newtypes::newtype(model, name, it, self.gates.newtype(model, name)));
        let (values, errors) = (self.values(), self.errors());
        quote! {
            #doc
            #![allow(deprecated, non_upper_case_globals, unused_imports)]
            use clasp_sys::*;
            pub mod ext;
            pub mod info;
            pub mod property;
            pub mod raw;
            pub mod record;
            #values
            #errors
            #(#own)*
        }
    }

    /// Only a trait can give constants to another crate's type.
    fn values(&self) -> TokenStream {
        let (base, model) = (self.base, self.model);
        let mut additions = Vec::new();
        for (name, known) in &base.newtypes {
            let members = model.newtypes.get(name).into_iter().flat_map(|it| &it.members);
            let members = members.filter(|(name, _)| !known.members.contains_key(*name));
            let members = members.map(|(name, rust)| (name, rust, None)).collect();
            additions.push((&*known.rust, self.base_gates.newtype(base, name), members));
        }
        let errors = model.errors.iter().filter(|(name, _)| !base.errors.contains_key(*name));
        let errors = errors.map(|(name, error)| (name, &error.rust, error.cause.as_deref()));
        additions.push(("ErrorCode", None, Vec::from_iter(errors)));
        additions.retain(|(.., members)| !members.is_empty());

        let mut exports = Vec::new();
        let traits = additions.into_iter().map(|(rust, type_gate, members)| {
            let (doc, ty) = (Doc::new(format!("Further values of {}.", code(rust))), ident(rust));
            let constants = members.into_iter().map(|(c_name, rust, cause)| {
                let doc = Doc::item(model, c_name, &model.constants[c_name].availability);
                let doc = cause.into_iter().map(prose).fold(doc, Doc::and);
                let (name, number) = (ident(rust), int(model.number(c_name)));
                let gate = gate(is_experimental_constant(model, c_name));
                quote!(#doc #gate const #name: clasp_sys::#ty = clasp_sys::#ty(#number);)
            });
            exports.push(quote!(#type_gate pub use crate::values::#ty as _;));
            quote!(#doc #type_gate pub trait #ty { #(#constants)* } #type_gate impl #ty for clasp_sys::#ty {})
        });
        let traits: TokenStream = traits.collect();
        quote! {
            #[doc = " Further values of the types in `clasp-sys`. Import [`prelude`] to use them."]
            pub mod values { #traits }
            #[doc = " With all of this imported, the new values are constants of their types."]
            pub mod prelude { #(#exports)* }
        }
    }

    fn errors(&self) -> TokenStream {
        let own =
            self.model.errors.iter().filter(|(name, _)| !self.base.errors.contains_key(*name));
        let entries = own.map(|(name, error)| {
            let cause = error.cause.as_ref().map_or(quote!(None), |cause| quote!(Some(#cause)));
            let number = int(self.model.number(name));
            quote!((#number, #name, #cause))
        });
        quote! {
            const ERRORS: &[(i32, &str, Option<&str>)] = &[#(#entries),*];
            #[doc = " The C name of an error code, of this crate or of `clasp-sys`."]
            pub fn error_name(code: ErrorCode) -> Option<&'static str> {
                ERRORS.iter().find(|it| it.0 == code.0).map(|it| it.1).or(code.c_name())
            }
            #[doc = " The usual cause of an error code, of this crate or of `clasp-sys`."]
            pub fn error_cause(code: ErrorCode) -> Option<&'static str> {
                ERRORS.iter().find(|it| it.0 == code.0).map_or(code.cause(), |it| it.2)
            }
        }
    }

    fn raw(&self) -> TokenStream {
        let (base, model) = (self.base, self.model);
        let types = raw::types(model, &|name| !base.types.contains_key(name));
        let is_new =
            |name: &str| !base.constants.contains_key(name) && !base.macros.contains_key(name);
        let constants = raw::constants(model, &is_new);
        let commands = raw::commands(model, &|name| !base.commands.contains_key(name));
        quote! {
            #![doc = " The new items under their C names, and all of `clasp_sys::raw`."]
            #![allow(non_camel_case_types, non_snake_case)]
            #![allow(clippy::approx_constant, clippy::upper_case_acronyms)]
            pub use clasp_sys::raw::*;
            #types #constants #commands
        }
    }

    fn info(&self) -> TokenStream {
        let model = self.model;
        let modules = model.families.iter().filter_map(|(name, family)| {
            let (command, module) = (&model.commands[name], ident(&family.rust));
            let (table, gate) = (info::table(model, command)?, command_gate(model, command));
            let body = match self.base.families.get(name) {
                None => info::module(model, name, family, table),
                Some(known) => {
                    let imports = quote!(use clasp_sys::info::{self, #module::Family, reply};);
                    self.further_keys(name, [&known.keys, &family.keys], imports, info::key_struct)?
                }
            };
            Some(quote!(#gate pub mod #module { #body }))
        });
        quote! {
            #![doc = " Keys of queries, for `clasp_sys::info::get` and the `info` methods of `clasp`."]
            #![allow(clippy::manual_range_patterns, clippy::match_single_binding)]
            pub(crate) use clasp_sys::info::*;
            #(#modules)*
        }
    }

    fn properties(&self) -> TokenStream {
        let model = self.model;
        let modules = model.property_lists.iter().filter_map(|(name, list)| {
            let (gate, module) =
                (gate(model.is_experimental(&model.types[name].availability)), ident(&list.rust));
            let body = match self.base.property_lists.get(name) {
                None => properties::module(model, name),
                Some(known) => {
                    let imports = quote!(use clasp_sys::property::#module::Family;);
                    self.further_keys(name, [&known.keys, &list.keys], imports, properties::key)?
                }
            };
            Some(quote!(#gate pub mod #module { #body }))
        });
        quote! {
            #![doc = " Keys of property lists."]
            use clasp_sys::property::{Family, Key, List};
            #(#modules)*
        }
    }

    /// A module with the keys that `owner` gains, if there are any.
    fn further_keys<K: PartialEq>(
        &self,
        owner: &str,
        [known, all]: [&BTreeMap<String, K>; 2],
        imports: TokenStream,
        emit: fn(&Model, &str, &K) -> TokenStream,
    ) -> Option<TokenStream> {
        let keys = all.iter().filter(|(name, key)| known.get(*name) != Some(key));
        let keys: TokenStream = keys.map(|(name, key)| emit(self.model, name, key)).collect();
        let doc = Doc::new(format!("Further keys of {}.", code(owner))).inner();
        (!keys.is_empty()).then(|| quote!(#doc #imports use crate::raw; #keys))
    }
}
