//! The core function table, its wrappers, and the versions that gate it.

use proc_macro2::TokenStream;
use quote::quote;

use super::doc::{Doc, code};
use super::syntax::{c_string, c_type, ident, int};
use super::wrapper::{self, Owner, wrapper};
use crate::model::{ApiVersion, CType, Model, Provider, TypeKind};

/// The one type that the support code names.
const PLATFORM: &str = "cl_platform_id";

/// The field of a function table that holds a command.
pub fn slot(name: &str) -> TokenStream {
    let (doc, name) = (Doc::new(format!("{}, if it is there.", code(name))), ident(name));
    quote!(#doc pub #name: Option<raw::#name>)
}

pub fn core(model: &Model) -> TokenStream {
    let since = |name: &str| model.core_version(&model.commands[name].availability);
    let (names, versions): (Vec<_>, Vec<_>) = model
        .commands
        .keys()
        .filter_map(|name| Some((name, ident(&since(name)?.constant()))))
        .unzip();
    let slots = names.iter().map(|name| slot(name));
    let fields = names.iter().map(|name| ident(name));
    let symbols = names.iter().map(|name| c_string(name));
    let wrappers = names.iter().map(|name| wrapper(model, name, Owner::Api));

    let counted = model.types.iter().filter_map(|(name, ty)| {
        let TypeKind::Handle { counted: Some(counted), .. } = &ty.kind else { return None };
        since(&counted.retain).and(since(&counted.release))?;
        let [retain, release] =
            [&counted.retain, &counted.release].map(|name| ident(&model.commands[name].rust));
        let name = ident(name);
        Some(quote! {
            impl crate::Counted for raw::#name {
                #[inline]
                unsafe fn retain(self, api: &Api) -> crate::Result<()> {
                    unsafe { api.#retain(self) }
                }
                #[inline]
                unsafe fn release(self, api: &Api) -> crate::Result<()> {
                    unsafe { api.#release(self) }
                }
            }
        })
    });

    let platform = match model.types.get(PLATFORM).map(|ty| &ty.kind) {
        Some(TypeKind::Handle { .. }) => CType::Named(PLATFORM.into()),
        _ => CType::MutPtr(Box::new(CType::VOID)),
    };
    let (prelude, platform) = (wrapper::prelude(), c_type(&platform));
    quote! {
        #prelude
        use crate::{Api, Version};
        pub(crate) type Platform = #platform;
        #[doc = " The core commands as function pointers."]
        #[derive(Clone, Copy)]
        #[non_exhaustive]
        #[repr(C)]
        pub struct Functions { #(#slots),* }
        #[doc = " The name and first version of each field of `Functions`."]
        pub(crate) static COMMANDS: &[(&std::ffi::CStr, Version)] = &[#((#symbols, Version::#versions)),*];
        #[doc = " Gives the macro `$each` the name of each field of `Functions`."]
        #[doc(hidden)]
        #[macro_export]
        macro_rules! core_commands { ($each:ident) => { $each! { #(#fields)* } }; }
        impl Api { #(#wrappers)* }
        #(#counted)*
    }
}

pub fn versions(model: &Model) -> TokenStream {
    let versions: std::collections::BTreeSet<_> = (model.providers.values())
        .filter_map(|provider| match provider {
            Provider::Core(version) => Some(*version),
            Provider::Extension(_) => None,
        })
        .collect();
    let value = |version: &ApiVersion| {
        let (major, minor) = (int(version.major.into()), int(version.minor.into()));
        quote!(Self::new(#major, #minor, 0))
    };
    let constants = versions.iter().map(|version| {
        let (doc, name) = (Doc::new(format!("OpenCL {version}.")), ident(&version.constant()));
        let value = value(version);
        quote!(#doc pub const #name: Self = #value;)
    });
    let latest = value(versions.last().unwrap_or(&ApiVersion { major: 1, minor: 0 }));
    quote! {
        impl crate::Version {
            #(#constants)*
            #[doc = " The newest version of OpenCL that these bindings cover."]
            pub const LATEST: Self = #latest;
        }
    }
}
