//! `layer`: the trait with a method for each command, and the functions that a loader calls.

use std::collections::BTreeSet;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::doc::{Doc, code};
use super::gates::{Gates, gate, is_experimental_constant};
use super::syntax::{self, ident, int};
use super::wrapper::local;
use crate::model::{
    CType, Command, Convention, Counted, Model, Primitive, PropertyValue, TypeKind, Typed,
};

pub fn commands(model: &Model, gates: &Gates) -> TokenStream {
    let layer = Emitter { model, gates };
    let known = || model.dispatch.iter().filter_map(|name| model.commands.get_key_value(name));
    let methods = known().map(|(name, command)| method(name, command));
    let entries = known().map(|(name, command)| layer.entry(name, command));
    let slots = model.dispatch.iter().map(|name| {
        let field = ident(name);
        match model.commands.contains_key(name) {
            true => quote!(#field: Some(#field)),
            false => quote!(#field: next.#field),
        }
    });
    let types = known().flat_map(|(_, command)| command.signature.types());
    let lists: BTreeSet<_> = types.filter_map(|ty| layer.list_of(ty)).collect();
    let lists = lists.into_iter().map(|element| layer.list(element));
    quote! {
        #![allow(non_snake_case, non_upper_case_globals, unused_imports, unused_variables)]
        #![allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::unnecessary_cast)]
        use super::call::{Call, Change, Done, Object};
        use super::entry::{ABSENT, enter, report};
        use super::value::{Key, Value};
        use crate::raw::{self, cl_icd_dispatch};
        #[doc = " What a layer does. Every method has a default that passes the call on unchanged."]
        #[doc = ""]
        #[doc = " A call goes to `around`, from there to the command's own method, and from there to"]
        #[doc = " `next`. That method has the C signature, and may be called as the command may."]
        pub trait Layer: Send + Sync + 'static {
            #[doc = " Sees every call. One that it neither forwards nor fails is forwarded afterwards."]
            fn around(&self, call: Call<'_>) {}
            #[doc = " Runs once, when the process exits or the layer is unloaded."]
            fn finish(&self) {}
            #(#methods)*
        }
        pub(super) fn table(next: &cl_icd_dispatch) -> cl_icd_dispatch {
            cl_icd_dispatch { #(#slots),* }
        }
        #(#entries)*
        #(#lists)*
    }
}

fn parameter_names(command: &Command) -> Vec<Ident> {
    command.signature.params.iter().map(|param| ident(&param.name)).collect()
}

fn method(c_name: &str, command: &Command) -> TokenStream {
    let (name, names) = (ident(c_name), parameter_names(command));
    let types = command.signature.params.iter().map(|param| syntax::c_type(&param.ty));
    let returns = Some(&command.signature.returns).filter(|ty| **ty != CType::VOID);
    let returns = returns.map(syntax::c_type).into_iter();
    let (next, function) = (local(command, "next"), local(command, "function"));
    let absent = match (command.convention, names.last()) {
        (Convention::Status, _) => quote!(ABSENT),
        (Convention::ErrcodeRet, Some(code)) => {
            quote!(unsafe { report(#code, ABSENT); std::mem::zeroed() })
        }
        _ => quote!(unsafe { std::mem::zeroed() }),
    };
    let doc = Doc::new(format!("Stands in for {}.", code(c_name)));
    quote! {
        #doc
        #[inline]
        unsafe fn #name(&self, #next: &cl_icd_dispatch, #(#names: #types),*) #(-> #returns)* {
            match #next.#name {
                Some(#function) => unsafe { #function(#(#names),*) },
                None => #absent,
            }
        }
    }
}

struct Emitter<'a> {
    model: &'a Model,
    gates: &'a Gates,
}

impl<'a> Emitter<'a> {
    /// The function in the table. It keeps the result outside the closure, so a panic cannot lose it.
    fn entry(&self, c_name: &str, command: &Command) -> TokenStream {
        let (name, mut names) = (ident(c_name), parameter_names(command));
        let signature = syntax::signature(&command.signature, &quote!(raw::));
        let [layer, next, result, code, arguments, count] =
            ["layer", "next", "result", "code", "arguments", "count"].map(|it| local(command, it));
        let errcode = names.pop_if(|_| command.convention == Convention::ErrcodeRet);
        let values = command.signature.params.iter().zip(&names).map(|(param, name)| {
            let (label, value) = (&param.name, self.value(&param.ty, &quote!(#name)));
            quote!((#label, #value))
        });
        // The layer learns the status and the count even where the caller does not ask for them.
        let own_count = command.creates_many.then(|| {
            let (items, count_ret) = (&names[names.len() - 2], &names[names.len() - 1]);
            quote! {
                let mut #count = 0;
                let #count_ret = if #count_ret.is_null() && !#items.is_null() { &raw mut #count } else { #count_ret };
            }
        });
        let own_code = errcode.iter().map(|_| quote!(&mut #code));
        let call = quote!(#layer.#name(#next, #(#names,)* #(#own_code)*));
        let returns = &command.signature.returns;
        let has_result = command.convention != Convention::Status && *returns != CType::VOID;
        let (zero, value) =
            (quote!(let mut #result = std::mem::zeroed();), self.value(returns, &quote!(#result)));
        let (before, call) = match command.convention {
            Convention::Status => (None, quote!(Done::new(#call, None))),
            _ if !has_result => (None, quote!(#call; Done::new(0, None))),
            Convention::ErrcodeRet => (
                Some(zero),
                quote!(let mut #code = 0; #result = #call; Done::new(#code, Some(#value))),
            ),
            _ => (Some(zero), quote!(#result = #call; Done::new(0, Some(#value)))),
        };
        let changes = self.changes(c_name, command, &result);
        let enter = quote!(enter(#c_name, &#arguments, &mut |#layer, #next| { #call #changes }));
        let ending = match (command.convention, errcode) {
            (Convention::Status, _) => enter,
            (_, Some(errcode)) => quote!(report(#errcode, #enter);),
            _ => quote!(#enter;),
        };
        let result = has_result.then_some(&result);
        quote! {
            unsafe extern "system" fn #name #signature {
                unsafe {
                    let #arguments = [#(#values),*];
                    #own_count
                    #before
                    #ending
                    #result
                }
            }
        }
    }

    /// Calls on a `Done` that note the references which the command makes and gives up.
    fn changes(&self, c_name: &str, command: &Command, result: &Ident) -> TokenStream {
        let (params, names) = (&command.signature.params, parameter_names(command));
        let mut changes = TokenStream::new();
        if let Some((ty, _)) = self.counted(&command.signature.returns) {
            changes.extend(quote!(.created(#ty, #result)));
        }
        for (at, (param, name)) in params.iter().zip(&names).enumerate() {
            let pointee = if let CType::MutPtr(to) = &param.ty { self.counted(to) } else { None };
            let is_list = command.listed_type().is_some() && at + 2 == params.len();
            changes.extend(match (self.counted(&param.ty), pointee) {
                (Some((ty, it)), _) if it.retain == c_name => {
                    quote!(.changed(Change::Retained, #ty, #name))
                }
                (Some((ty, it)), _) if it.release == c_name => {
                    quote!(.changed(Change::Released, #ty, #name))
                }
                (_, Some((ty, _))) if !is_list => quote!(.wrote(#ty, #name, 1, &1)),
                (_, Some((ty, _))) if command.creates_many => {
                    let (room, count) = (&names[at - 1], &names[at + 1]);
                    quote!(.wrote(#ty, #name, #room, #count))
                }
                _ => continue,
            });
        }
        changes
    }

    fn counted<'t>(&self, ty: &'t CType) -> Option<(&'t str, &'a Counted)> {
        match &self.model.types.get(ty.name()?)?.kind {
            TypeKind::Handle { counted, .. } => ty.name().zip(counted.as_ref()),
            _ => None,
        }
    }

    /// The type of the elements, if `ty` is a property list that is passed in.
    fn list_of<'t>(&self, ty: &'t CType) -> Option<&'t str> {
        let CType::ConstPtr(to) = ty else { return None };
        to.name().filter(|name| self.model.property_lists.contains_key(*name))
    }

    fn is_handle(&self, ty: &CType) -> bool {
        let definition = ty.name().and_then(|name| self.model.types.get(name));
        definition.is_some_and(|it| matches!(it.kind, TypeKind::Handle { .. }))
    }

    /// The `Value` of an integer, if `ty` is one. `number` may be of any integer type.
    fn integer(&self, ty: &CType, number: &TokenStream) -> Option<TokenStream> {
        let model = self.model;
        model.primitive_of(ty).filter(|it| !matches!(it, Primitive::F32 | Primitive::F64))?;
        Some(match model.typed(ty) {
            Some(Typed::Bool) => quote!(Value::Bool(#number != 0)),
            Some(Typed::Newtype(name)) if self.gates.newtype(model, &name).is_none() => {
                let newtype = syntax::newtype(model, &name);
                quote!(Value::named(#newtype(#number as _)))
            }
            _ => quote!(Value::Number(#number as i128)),
        })
    }

    fn value(&self, ty: &CType, value: &TokenStream) -> TokenStream {
        let list = self.list_of(ty).map(ident);
        match ty {
            _ if list.is_some() => quote!(Value::properties(#value, #list)),
            CType::ConstPtr(to) if **to == CType::Primitive(Primitive::Char) => {
                quote!(Value::text(#value))
            }
            CType::ConstPtr(_) | CType::MutPtr(_) => quote!(Value::Pointer(#value.addr())),
            CType::Callback(_) => quote!(Value::Pointer(#value.map_or(0, |it| it as usize))),
            CType::Named(name) if self.is_handle(ty) => {
                quote!(Value::Object(Object::new(#name, #value)))
            }
            CType::Named(name) => self.integer(ty, value).unwrap_or_else(|| {
                match self.model.types.get(name).map(|it| &it.kind) {
                    Some(TypeKind::Alias(target)) => self.value(target, value),
                    _ => quote!(Value::Other),
                }
            }),
            _ => self.integer(ty, value).unwrap_or(quote!(Value::Other)),
        }
    }

    fn list(&self, element: &str) -> TokenStream {
        let model = self.model;
        let keys = model.by_number(&model.property_lists[element].keys).into_iter().map(|(name, key)| {
            let (number, ty) = (int(model.number(name)), key.value.ty());
            let end = match &key.value {
                PropertyValue::One(_) => quote!(None),
                PropertyValue::Many { end, .. } => {
                    let end = ident(end);
                    quote!(Some(raw::#end as i128))
                }
            };
            let value = match ty.name() {
                Some(ty_name) if self.is_handle(ty) => {
                    quote!(Value::Object(Object { type_name: #ty_name, address: word as usize }))
                }
                _ => self.integer(ty, &quote!(word)).unwrap_or(quote!(Value::Pointer(word as usize))),
            };
            let gate = gate(is_experimental_constant(model, name));
            quote!(#gate Key { number: #number, name: #name, end: #end, value: |word| #value })
        });
        let element = ident(element);
        quote!(static #element: &[Key] = &[#(#keys),*];)
    }
}
