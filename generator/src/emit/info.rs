//! `info`: one module for each query command.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::File;
use super::doc::{Doc, code};
use super::gates::{command_gate, gate, is_experimental_constant};
use super::replies::shape;
use super::syntax::{self, c_type, ident, int, typed};
use crate::model::{Command, Family, Input, Key, Model, Provider, Reply, Variant};

pub fn files(model: &Model) -> Vec<File> {
    let (mut files, mut modules) = (Vec::new(), Vec::new());
    for (name, family) in &model.families {
        let command = &model.commands[name];
        let Some(table) = table(model, command) else { continue };
        let (gate, module) = (command_gate(model, command), ident(&family.rust));
        modules.push(quote!(#gate pub mod #module;));
        files.push((format!("info/{module}.rs"), self::module(model, name, family, table)));
    }
    let doc = Doc::new("Queries, one module for each command. Pass a key to [`get`].").and(
        "A key's own struct, such as `device::Name`, fixes the type of the result. A key chosen at \
         run time, such as `DeviceInfo::NAME` or an entry of `device::KEYS`, gives the module's `Value`.",
    );
    let doc = doc.inner();
    let root = quote! {
        #doc
        #![allow(deprecated, non_upper_case_globals, unused_imports)]
        #![allow(clippy::manual_range_patterns, clippy::match_single_binding)]
        pub use crate::element::{Address, Element, Plain, ToPlain};
        pub use crate::query::{Family, Key, KeyInfo, Reply, get};
        pub mod reply;
        #(#modules)*
    };
    files.push(("info/mod.rs".into(), root));
    files
}

/// What holds a command. One that nothing provides is only in `raw`.
pub fn table(model: &Model, command: &Command) -> Option<TokenStream> {
    let providers = command.availability.providers.iter().map(|name| &model.providers[name]);
    let best = providers.min_by_key(|p| matches!(p, Provider::Extension(e) if e.experimental))?;
    Some(match best {
        Provider::Core(_) => quote!(crate::Api),
        Provider::Extension(extension) => {
            let table = ident(&extension.table());
            quote!(crate::ext::#table)
        }
    })
}

pub fn module(model: &Model, name: &str, family: &Family, table: TokenStream) -> TokenStream {
    let command = &model.commands[name];
    let doc = Doc::item(model, name, &command.availability).inner();
    let keys = model.by_number(&family.keys);
    let key_type = syntax::newtype(model, &family.key_type);
    let key_list = key_list(model, &keys, &key_type);
    let structs = keys.iter().map(|(name, key)| key_struct(model, name, key));
    let (value, arms) = value(model, family);

    let params = &command.signature.params[..family.target_params];
    let types = params.iter().map(|param| typed(model, &param.ty));
    let (target, arguments) = match params {
        [_] => (quote!(#(#types)*), quote!(target,)),
        _ => {
            let indices = (0..params.len()).map(syn::Index::from);
            (quote!((#(#types),*)), quote!(#(target.#indices,)*))
        }
    };
    let binding = if params.is_empty() { quote!(()) } else { quote!(target) };
    let key = match model.typed(&command.signature.params[params.len()].ty) {
        Some(_) => quote!(#key_type(call.key as _)),
        None => quote!(call.key as _),
    };
    let input = family.takes_input.then(|| quote!(call.input.len(), call.input_pointer(),));
    let wrapper = ident(&command.rust);
    let marker_doc = Doc::new(format!("Stands for {}.", code(name))).alias(name);
    quote! {
        #doc
        use crate::info::{self, Reply as _, reply};
        use crate::{Provider, raw, support};
        #marker_doc
        pub enum Family {}
        unsafe impl info::Family for Family {
            type Target = #target;
            type Table = #table;
            type Value = Value;
            const COMMAND: &str = #name;
            #[inline]
            unsafe fn call(table: &Self::Table, #binding: Self::Target, call: support::Call<'_>) -> crate::Result<()> {
                unsafe { table.#wrapper(#arguments #key, #input call.size, call.value, call.size_ret) }
            }
            #[inline]
            unsafe fn value(query: &support::Query<'_>) -> crate::Result<Value> {
                unsafe { #arms }
            }
        }
        unsafe impl info::Key<Family> for #key_type {
            type Reply = reply::Dynamic<Family>;
            #[inline]
            fn key(&self) -> u32 { self.0 as _ }
        }
        #value
        #key_list
        #(#structs)*
    }
}

/// The constant `KEYS`. Keys with the same providers share one list, which compiles faster.
fn key_list(model: &Model, keys: &[(&String, &Key)], key_type: &TokenStream) -> TokenStream {
    let provider = |name: &String| match model.providers[name] {
        Provider::Core(version) => {
            let version = ident(&version.constant());
            quote!(Provider::Core(crate::Version::#version))
        }
        Provider::Extension(_) => quote!(Provider::Extension(#name)),
    };
    let (mut lists, mut entries) = (BTreeMap::new(), Vec::new());
    for (name, _) in keys {
        let availability = &model.constants[*name].availability;
        let list = ident(&format!("BY_{}", availability.providers.join("_OR_")));
        let (gate, number) = (gate(model.is_experimental(availability)), int(model.number(name)));
        entries.push(quote!(#gate support::key_info(#key_type(#number), #name, #list)));
        let providers = availability.providers.iter().map(provider);
        lists.insert(list.clone(), quote!(#gate const #list: &[Provider] = &[#(#providers),*];));
    }
    let lists = lists.values();
    quote! {
        #[doc = " Every key, by number."]
        pub const KEYS: &[info::KeyInfo<#key_type>] = &[#(#entries),*];
        #(#lists)*
    }
}

pub fn key_struct(model: &Model, c_name: &str, key: &Key) -> TokenStream {
    let result = match key.reply {
        Reply::Untyped => "The type of the result is not known, so it is bytes.".to_owned(),
        _ => format!("The result in C is {}.", code(&key.reply.to_string())),
    };
    let doc = Doc::renamed(model, c_name, &model.constants[c_name].availability).and(result);
    let (name, number) = (ident(&key.rust), int(model.number(c_name)));
    let (gate, marker) =
        (gate(is_experimental_constant(model, c_name)), shape(model, &key.reply).marker);

    let is_slice = matches!(key.input, Some(Input::Array(_)));
    let (lifetime, elided) = is_slice.then(|| (quote!(<'a>), quote!(<'_>))).unzip();
    let (fields, methods) = match &key.input {
        None => (quote!(;), None),
        Some(Input::Scalar(ty) | Input::Array(ty)) => {
            let ty = c_type(ty);
            let (ty, bytes) = match is_slice {
                true => (quote!(&'a [#ty]), quote!(bytemuck::cast_slice(self.input))),
                false => (ty, quote!(bytemuck::bytes_of(&self.input))),
            };
            // The driver learns from the size of the reply how many elements are wanted.
            let (len, reply_len) = matches!(key.reply, Reply::Array(_))
                .then(|| {
                    let field = quote!(#[doc = " How many elements the result shall have."] pub len: usize,);
                    (field, quote!(#[inline] fn reply_len(&self) -> Option<usize> { Some(self.len) }))
                })
                .unzip();
            let fields = quote!({ #[doc = " What the question is about."] pub input: #ty, #len });
            (fields, Some(quote!(#[inline] fn input(&self) -> &[u8] { #bytes } #reply_len)))
        }
    };
    quote! {
        #doc
        #gate
        pub struct #name #lifetime #fields
        #gate
        unsafe impl info::Key<Family> for #name #elided {
            type Reply = #marker;
            #[inline]
            fn key(&self) -> u32 { #number }
            #methods
        }
    }
}

/// The enum `Value`, and the expression that reads one from `query`.
fn value(model: &Model, family: &Family) -> (TokenStream, TokenStream) {
    let mut arms: BTreeMap<_, (TokenStream, Vec<TokenStream>)> = BTreeMap::new();
    for (number, (name, reply)) in model.deciding_keys(family) {
        let (read, experimental) = (read(model, reply), is_experimental_constant(model, name));
        let arm = arms.entry((experimental, read.to_string())).or_insert((read, Vec::new()));
        arm.1.push(int(number));
    }
    let unknown = read(model, &Reply::Untyped);
    let read = match arms.is_empty() {
        true => unknown,
        false => {
            let arms = arms.iter().map(|((experimental, _), (read, numbers))| {
                let gate = gate(*experimental);
                quote!(#gate #(#numbers)|* => #read,)
            });
            quote!(match query.key { #(#arms)* _ => #unknown })
        }
    };

    // Compact formats of serde store a variant's position, so those that no query gives come last.
    let mut variants = Vec::from_iter(model.variants(family));
    variants.sort_by_key(|(_, variant)| variant.superseded_by.is_some());
    let names: Vec<_> = variants.iter().map(|(name, _)| ident(name)).collect();
    let gates: Vec<_> = variants.iter().map(|(_, it)| gate(it.experimental)).collect();
    let docs = variants.iter().map(|(_, variant)| variant_doc(variant));
    let types = variants.iter().map(|(_, it)| shape(model, it.reply).holds);
    let value = quote! {
        #[doc = " The result for a key chosen at run time, by its type. An unknown key gives `Bytes`."]
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Value { #(#docs #gates #names(#types)),* }
        impl info::ToPlain for Value {
            #[inline]
            fn to_plain(&self) -> info::Plain {
                match self { #(#gates Self::#names(value) => value.to_plain()),* }
            }
        }
        impl std::fmt::Display for Value {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                info::ToPlain::to_plain(self).fmt(f)
            }
        }
    };
    (value, read)
}

fn variant_doc(variant: &Variant) -> TokenStream {
    let doc = Doc::new(match variant.key {
        Some(key) => format!("The result for a key such as {}.", code(key)),
        None => "Binary data, or the result for a key of unknown type.".to_owned(),
    });
    let note = variant.superseded_by.iter().map(|it| format!("never given: its keys give `{it}`"));
    quote!(#doc #(#[deprecated = #note])*)
}

fn read(model: &Model, reply: &Reply) -> TokenStream {
    let shape = shape(model, reply);
    let (marker, variant) = (&shape.dynamic, ident(&model.variant(reply)));
    let to_vec = shape.is_fixed_array.then(|| quote!(.map(Vec::from)));
    quote!(<#marker>::read(query) #to_vec .map(Value::#variant))
}
