//! Names, numbers and types as tokens.

use std::ffi::CString;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote};

use crate::model::{CType, Model, Primitive, Revision, Signature, Typed, Value};

pub fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

pub fn int(value: i128) -> TokenStream {
    Value::Int(value).to_string().parse().expect("an integer is a token")
}

pub fn c_string(name: &str) -> Literal {
    Literal::c_string(&CString::new(name).expect("an identifier has no NUL"))
}

pub fn revision(parts: Revision) -> TokenStream {
    let parts = parts.map(|part| int(part.into()));
    quote!(crate::Version::new(#(#parts),*))
}

pub fn primitive(primitive: Primitive) -> TokenStream {
    let name = ident(primitive.rust_name());
    match primitive {
        Primitive::Void | Primitive::Char => quote!(std::ffi::#name),
        _ => quote!(#name),
    }
}

/// A type as C has it, for a file in which `raw` is in scope.
pub fn c_type(ty: &CType) -> TokenStream {
    spell(ty, &quote!(raw::))
}

/// A type as C has it, with `path` before each name.
pub fn spell(ty: &CType, path: &TokenStream) -> TokenStream {
    match ty {
        CType::Primitive(of) => primitive(*of),
        CType::Named(name) => {
            let name = ident(name);
            quote!(#path #name)
        }
        CType::ConstPtr(to) => {
            let to = spell(to, path);
            quote!(*const #to)
        }
        CType::MutPtr(to) => {
            let to = spell(to, path);
            quote!(*mut #to)
        }
        CType::Array(of, length) => {
            let (of, length) = (spell(of, path), Literal::u32_unsuffixed(*length));
            quote!([#of; #length])
        }
        CType::Callback(callback) => {
            let signature = signature(callback, path);
            quote!(Option<unsafe extern "system" fn #signature>)
        }
    }
}

/// `(name: Type, ...) -> Type`.
pub fn signature(signature: &Signature, path: &TokenStream) -> TokenStream {
    let names = signature.params.iter().map(|param| ident(&param.name));
    let types = signature.params.iter().map(|param| spell(&param.ty, path));
    let returns = (signature.returns != CType::VOID).then(|| spell(&signature.returns, path));
    let arrow = returns.is_some().then(|| quote!(->));
    quote!((#(#names: #types),*) #arrow #returns)
}

/// The path of a newtype, by its key in the model.
pub fn newtype(model: &Model, name: &str) -> TokenStream {
    let name = ident(&model.newtypes[name].rust);
    quote!(crate::#name)
}

/// A type as the code above `raw` shows it.
pub fn typed(model: &Model, ty: &CType) -> TokenStream {
    model.typed(ty).map_or_else(|| c_type(ty), |typed| face(model, &typed))
}

pub fn face(model: &Model, typed: &Typed) -> TokenStream {
    let name = ident(model.face(typed));
    if *typed == Typed::Bool { quote!(#name) } else { quote!(crate::#name) }
}

/// `value`, of the type that [`typed`] gives, as C takes it.
pub fn to_c(model: &Model, ty: &CType, value: impl ToTokens) -> TokenStream {
    match model.typed(ty) {
        Some(Typed::Bool) => quote!(#value as _),
        Some(_) => quote!(#value.0),
        None => quote!(#value),
    }
}
