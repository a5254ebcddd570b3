//! `raw`: everything under its C name.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::File;
use super::doc::{Doc, code, command_doc};
use super::syntax::{self, ident, int};
use crate::model::{
    CType, Command, Expr, Field, Macro, Model, Operator, Primitive, Type, TypeKind, Value,
};

pub fn files(model: &Model) -> [File; 5] {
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
        mod types;
        pub use commands::*;
        pub use constants::*;
        pub use types::*;
        #[cfg(feature = "linked")]
        mod linked;
        #[cfg(feature = "linked")]
        pub use linked::*;
    };
    let types = model.types.iter().map(|(name, ty)| definition(model, name, ty));
    [
        ("raw/mod.rs".into(), module),
        ("raw/types.rs".into(), quote!(#(#types)*)),
        ("raw/constants.rs".into(), constants(model)),
        ("raw/commands.rs".into(), commands(model)),
        ("raw/linked.rs".into(), linked(model)),
    ]
}

fn local(ty: &CType) -> TokenStream {
    syntax::spell(ty, &TokenStream::new())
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

fn constants(model: &Model) -> TokenStream {
    let constants = model.constants.iter().map(|(name, constant)| {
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
    let macros = model.macros.iter().map(|(name, definition)| {
        let doc = Doc::item(model, name, &definition.availability);
        let (name, ty) = (ident(name), local(&definition.ty));
        let params = definition.params.iter().map(|param| ident(param));
        let body = expression(model, definition, &definition.body);
        quote!(#doc #[inline] pub const fn #name(#(#params: #ty),*) -> #ty { #body })
    });
    quote!(use super::types::*; #(#constants)* #(#macros)*)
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

/// Each command's docs, name and signature.
fn declarations(model: &Model) -> impl Iterator<Item = (Doc, proc_macro2::Ident, TokenStream)> {
    model.commands.iter().map(|(name, command)| {
        let signature = syntax::signature(&command.signature, &TokenStream::new());
        (command_doc(model, name), ident(name), signature)
    })
}

fn commands(model: &Model) -> TokenStream {
    let types = declarations(model).map(|(doc, name, signature)| {
        quote!(#doc pub type #name = unsafe extern "system" fn #signature;)
    });
    quote!(use super::types::*; #(#types)*)
}

fn linked(model: &Model) -> TokenStream {
    let exported = |it: &Command| it.exported || model.core_version(&it.availability).is_some();
    let functions = (declarations(model).zip(model.commands.values()))
        .filter(|(_, command)| exported(command))
        .map(|((doc, name, signature), _)| quote!(#doc pub fn #name #signature;));
    quote! {
        use super::types::*;
        #[cfg_attr(target_vendor = "apple", link(name = "OpenCL", kind = "framework"))]
        #[cfg_attr(not(target_vendor = "apple"), link(name = "OpenCL"))]
        unsafe extern "system" { #(#functions)* }
    }
}
