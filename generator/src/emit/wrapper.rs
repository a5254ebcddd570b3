//! The method that calls one command and maps its failure.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::doc::{Doc, code, command_doc, deprecation};
use super::syntax::{c_type, ident, int, revision, to_c, typed};
use crate::model::{CType, Command, Convention, Model, Revision, TypeKind};

/// What the method belongs to.
#[derive(Clone, Copy)]
pub enum Owner {
    Api,
    /// With the revision that the command needs, where the table is given for older ones too.
    ExtensionTable(Option<Revision>),
}

pub fn wrapper(model: &Model, c_name: &str, owner: Owner) -> TokenStream {
    let command = &model.commands[c_name];
    let mut params = command.signature.params.as_slice();
    if command.convention == Convention::ErrcodeRet {
        params = &params[..params.len() - 1];
    }
    let (function, code) = (local(command, "function"), local(command, "code"));
    let names = params.iter().map(|param| ident(&param.name));
    let types = params.iter().map(|param| typed(model, &param.ty));
    let args = params.iter().map(|param| to_c(model, &param.ty, ident(&param.name)));

    let returns = &command.signature.returns;
    let releases = command.creates_on_failure && matches!(owner, Owner::Api);
    let body = match command.convention {
        Convention::Status => quote!(call::status(#c_name, unsafe { #function(#(#args),*) })),
        Convention::Null => quote!(call::non_null(#c_name, unsafe { #function(#(#args),*) }, 0)),
        Convention::Infallible => quote!(Ok(unsafe { #function(#(#args),*) })),
        Convention::ErrcodeRet if releases => quote!({
            let mut #code = 0;
            unsafe { call::or_release(self, #c_name, #function(#(#args,)* &mut #code), #code) }
        }),
        Convention::ErrcodeRet => {
            let never_null = is_handle(model, returns) || command.never_null;
            let check = if never_null { quote!(non_null) } else { quote!(value) };
            quote!({
                let mut #code = 0;
                call::#check(#c_name, unsafe { #function(#(#args,)* &mut #code) }, #code)
            })
        }
    };
    let is_unit = command.convention == Convention::Status || *returns == CType::VOID;
    let returns = if is_unit { quote!(()) } else { c_type(returns) };

    let field = ident(c_name);
    let (slot, absent) = match owner {
        Owner::Api => (quote!(self.functions.#field), quote!(Err(self.absent(#c_name)))),
        Owner::ExtensionTable(None) => (quote!(self.#field), quote!(call::missing(#c_name))),
        Owner::ExtensionTable(Some(since)) => {
            let since = revision(since);
            (quote!(self.#field), quote!(call::revised(#c_name, #since)))
        }
    };
    let (mut doc, name) = (command_doc(model, c_name).alias(c_name), ident(&command.rust));
    if let Owner::ExtensionTable(Some([major, minor, patch])) = owner {
        doc = doc.and(format!("The driver must have revision {major}.{minor}.{patch} or later."));
    }
    if releases {
        doc =
            doc.and("An object that comes with an error is released. To keep it, use `functions`.");
    }
    let (list, deprecated) =
        (list_method(model, c_name), deprecation(model, &command.availability));
    quote! {
        #list
        #doc
        #deprecated
        #[inline]
        pub unsafe fn #name(&self, #(#names: #types),*) -> crate::Result<#returns> {
            match #slot {
                Some(#function) => #body,
                None => #absent,
            }
        }
    }
}

fn list_method(model: &Model, c_name: &str) -> Option<TokenStream> {
    let command = &model.commands[c_name];
    let (method, item) = (ident(command.list_method()?), ident(command.listed_type()?));
    let (wrapper, empty) = (ident(&command.rust), int(command.empty_list?.into()));
    let params = &command.signature.params;
    let names: Vec<_> = params.iter().map(|param| ident(&param.name)).collect();
    let (leading, list) = names.split_at(names.len() - 3);
    let types = params.iter().map(|param| typed(model, &param.ty));
    let doc =
        Doc::new(format!("All that {} lists. It is no error if there are none.", code(c_name)));
    Some(quote! {
        #doc
        #[inline]
        pub unsafe fn #method(&self, #(#leading: #types),*) -> crate::Result<Vec<raw::#item>> {
            call::list(#empty, &|#(#list),*| unsafe { self.#wrapper(#(#names),*) })
        }
    })
}

/// What a file of wrappers starts with. The crate's docs state the rules of safety once.
pub fn prelude() -> TokenStream {
    quote! {
        #![allow(deprecated, non_snake_case, unused_imports)]
        #![allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::unit_arg)]
        use crate::{raw, support as call};
    }
}

fn is_handle(model: &Model, ty: &CType) -> bool {
    ty.name().is_some_and(|name| matches!(model.types[name].kind, TypeKind::Handle { .. }))
}

/// A name for a variable that no parameter has.
pub fn local(command: &Command, name: &str) -> Ident {
    let mut name = name.to_owned();
    while command.signature.params.iter().any(|param| param.name == name) {
        name.push('_');
    }
    ident(&name)
}
