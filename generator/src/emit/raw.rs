//! `raw`: everything under its C name.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::doc::{Doc, code, command_doc, deprecation};
use super::syntax::{self, ident, int};
use super::{File, Wanted};
use crate::model::{
    CType, Command, DISPATCH_TABLE, Expr, Field, Macro, Model, Operator, Primitive, Type, TypeKind,
    Value,
};

pub fn files(model: &Model) -> [File; 6] {
    let release = model.release.iter().map(|tag| format!("Generated from release {}.", code(tag)));
    let doc = Doc::new("Every type, constant and function signature under its C name.").and(
        "A command is the type of a pointer to it. With the feature `linked`, one that loaders \
         export is also a function.",
    );
    let doc = release.fold(doc, Doc::and).inner();
    let module = quote! {
        #doc
        #![allow(non_camel_case_types, non_snake_case, non_upper_case_globals, unused_imports)]
        #![allow(clippy::approx_constant, clippy::upper_case_acronyms)]
        mod commands;
        mod constants;
        mod dispatch;
        mod types;
        pub use commands::*;
        pub use constants::*;
        pub use dispatch::*;
        pub use types::*;
        #[cfg(feature = "linked")]
        mod linked;
        #[cfg(feature = "linked")]
        pub use linked::*;
    };
    let all = &|_: &str| true;
    let (types, constants, commands) =
        (types(model, all), constants(model, all), commands(model, all));
    [
        ("raw/mod.rs".into(), module),
        ("raw/types.rs".into(), quote!(use super::dispatch::*; #types)),
        ("raw/dispatch.rs".into(), dispatch(model)),
        ("raw/constants.rs".into(), quote!(use super::types::*; #constants)),
        ("raw/commands.rs".into(), quote!(use super::{dispatch::*, types::*}; #commands)),
        ("raw/linked.rs".into(), linked(model)),
    ]
}

fn local(ty: &CType) -> TokenStream {
    syntax::spell(ty, &TokenStream::new())
}

pub fn types(model: &Model, wanted: Wanted) -> TokenStream {
    let types = model.types.iter().filter(|(name, _)| wanted(name) && *name != DISPATCH_TABLE);
    types.map(|(name, ty)| definition(model, name, ty)).collect()
}

fn dispatch(model: &Model) -> TokenStream {
    let fields = model.dispatch.iter().map(|name| {
        let field = ident(name);
        let (doc, ty) = match model.commands.contains_key(name) {
            true => (format!("{}, if it is there.", code(name)), quote!(super::#field)),
            false => (
                format!("{}, which these bindings lack.", code(name)),
                quote!(unsafe extern "system" fn()),
            ),
        };
        let doc = Doc::new(doc);
        quote!(#doc pub #field: Option<#ty>)
    });
    let name = ident(DISPATCH_TABLE);
    quote! {
        #[doc = " The table through which a loader calls a layer or a driver."]
        #[doc = ""]
        #[doc = " Every object of a driver starts with a pointer to one. The table of an older loader or"]
        #[doc = " driver is shorter. Later releases add fields, so fill the rest of a new one from `EMPTY`."]
        #[derive(Clone, Copy)]
        #[repr(C)]
        pub struct #name { #(#fields),* }
        impl #name {
            #[doc = " A table without any function."]
            pub const EMPTY: Self = unsafe { std::mem::zeroed() };
        }
    }
}

fn definition(model: &Model, c_name: &str, ty: &Type) -> TokenStream {
    let (doc, name) = (Doc::item(model, c_name, &ty.availability), ident(c_name));
    let opaque = |name| quote!(#[repr(C)] pub struct #name { _opaque: [u8; 0] });
    let alias = |target| quote!(#doc pub type #name = #target;);
    let zeroable = quote!(unsafe impl bytemuck::Zeroable for #name {});
    match &ty.kind {
        TypeKind::Alias(target) => alias(local(target)),
        TypeKind::Vector { .. } => {
            let vector = ident(ty.rust.as_deref().unwrap_or(c_name));
            alias(quote!(crate::vector::#vector))
        }
        TypeKind::Opaque => {
            let opaque = opaque(&name);
            quote!(#doc #opaque)
        }
        TypeKind::Handle { tag, .. } => {
            let (tag, tag_doc) =
                (ident(tag), Doc::new(format!("What a {} points to.", code(c_name))));
            let (alias, opaque) = (alias(quote!(*mut #tag)), opaque(&tag));
            quote!(#alias #tag_doc #opaque)
        }
        TypeKind::Struct(fields) => {
            let body = body(model, fields, quote!(struct #name));
            quote!(#doc #[derive(Clone, Copy, Debug)] #body #zeroable)
        }
        TypeKind::Union(fields) => {
            let body = body(model, fields, quote!(union #name));
            quote! {
                #doc #[derive(Clone, Copy)] #body #zeroable
                impl std::fmt::Debug for #name {
                    #[inline]
                    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        f.debug_struct(#c_name).finish_non_exhaustive()
                    }
                }
            }
        }
    }
}

fn body(model: &Model, fields: &[Field], head: TokenStream) -> TokenStream {
    // OpenCL aligns its 64-bit scalars to 8 bytes even where the target's ABI does not.
    let is_wide = |field: &Field| {
        matches!(
            model.primitive_of(&field.ty),
            Some(Primitive::I64 | Primitive::U64 | Primitive::F64)
        )
    };
    let align = fields.iter().any(is_wide).then(|| quote!(, align(8)));
    let fields = fields.iter().map(|field| {
        let (doc, name, ty) = (field_doc(field), ident(&field.rust), local(&field.ty));
        quote!(#doc pub #name: #ty)
    });
    quote!(#[repr(C #align)] pub #head { #(#fields),* })
}

pub fn field_doc(field: &Field) -> Doc {
    Doc::new(match &field.name {
        Some(name) => code(&format!("{} {name}", field.ty)),
        None => "A union that has no name in C.".to_owned(),
    })
}

pub fn constants(model: &Model, wanted: Wanted) -> TokenStream {
    let constants = model.constants.iter().filter(|it| wanted(it.0)).map(|(name, constant)| {
        let doc = Doc::item(model, name, &constant.availability);
        let single = model.primitive_of(&constant.ty) == Some(Primitive::F32);
        let (name, ty) = (ident(name), local(&constant.ty));
        let define = |value| quote!(pub const #name: #ty = #value;);
        match constant.value {
            Value::ByPointerWidth { bits32, bits64 } => {
                let (narrow, wide) = (define(int(bits32)), define(int(bits64)));
                quote! {
                    #doc #[cfg(target_pointer_width = "32")] #narrow
                    #doc #[cfg(target_pointer_width = "64")] #wide
                }
            }
            Value::Int(value) => {
                let item = define(int(value));
                quote!(#doc #item)
            }
            Value::Float(bits) => {
                let item = define(float(f64::from_bits(bits), single));
                quote!(#doc #item)
            }
        }
    });
    let macros = model.macros.iter().filter(|it| wanted(it.0)).map(|(name, definition)| {
        let doc = Doc::item(model, name, &definition.availability);
        let (name, ty) = (ident(name), local(&definition.ty));
        let params = definition.params.iter().map(|param| ident(param));
        let body = expression(model, definition, &definition.body);
        quote!(#doc #[inline] pub const fn #name(#(#params: #ty),*) -> #ty { #body })
    });
    quote!(#(#constants)* #(#macros)*)
}

fn float(value: f64, single: bool) -> TokenStream {
    let ty = if single { quote!(f32) } else { quote!(f64) };
    match value {
        _ if value.is_nan() => quote!(#ty::NAN),
        f64::INFINITY => quote!(#ty::INFINITY),
        f64::NEG_INFINITY => quote!(#ty::NEG_INFINITY),
        _ => {
            let digits = if single { format!("{:?}", value as f32) } else { format!("{value:?}") };
            digits.parse().expect("a finite float is a token")
        }
    }
}

fn expression(model: &Model, within: &Macro, expr: &Expr) -> TokenStream {
    let operand = |expr| {
        let tokens = expression(model, within, expr);
        if tokens.clone().into_iter().count() > 1 { quote!((#tokens)) } else { tokens }
    };
    match expr {
        Expr::Int(value) => {
            let value = Literal::u32_unsuffixed(*value);
            quote!(#value)
        }
        Expr::Param(name) => {
            let name = ident(name);
            quote!(#name)
        }
        Expr::Constant(name) => {
            let rust = |ty| model.primitive_of(ty).map(|ty| syntax::primitive(ty).to_string());
            let differs = rust(&model.constants[name].ty) != rust(&within.ty);
            let (name, ty) = (ident(name), local(&within.ty));
            if differs { quote!(#name as #ty) } else { quote!(#name) }
        }
        Expr::Binary(left, operator, right) => {
            let (left, right) = (operand(left), operand(right));
            match operator {
                Operator::Add => quote!(#left + #right),
                Operator::Sub => quote!(#left - #right),
                Operator::Mul => quote!(#left * #right),
                Operator::And => quote!(#left & #right),
                Operator::Or => quote!(#left | #right),
                Operator::Xor => quote!(#left ^ #right),
                Operator::Shl => quote!(#left << #right),
                Operator::Shr => quote!(#left >> #right),
            }
        }
    }
}

pub fn commands(model: &Model, wanted: Wanted) -> TokenStream {
    let types = model.commands.iter().filter(|it| wanted(it.0)).map(|(name, command)| {
        let (doc, name) = (command_doc(model, name), ident(name));
        let signature = syntax::signature(&command.signature, &TokenStream::new());
        quote!(#doc pub type #name = unsafe extern "system" fn #signature;)
    });
    types.collect()
}

fn linked(model: &Model) -> TokenStream {
    let exported = |it: &Command| it.exported || model.core_version(&it.availability).is_some();
    let functions = model.commands.iter().filter(|it| exported(it.1)).map(|(name, command)| {
        let (doc, name) = (command_doc(model, name), ident(name));
        let signature = syntax::signature(&command.signature, &TokenStream::new());
        let deprecated = deprecation(model, &command.availability);
        quote!(#doc #deprecated pub fn #name #signature;)
    });
    quote! {
        use super::{dispatch::*, types::*};
        #[cfg_attr(target_vendor = "apple", link(name = "OpenCL", kind = "framework"))]
        #[cfg_attr(not(target_vendor = "apple"), link(name = "OpenCL"))]
        unsafe extern "system" { #(#functions)* }
    }
}
