//! Names, numbers and types as tokens.

use std::ffi::CString;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote};

use crate::model::{ApiVersion, CType, Model, Primitive, Revision, Signature, Typed, Value};

pub fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

pub fn int(value: i128) -> TokenStream {
    Value::Int(value).to_string().parse().expect("an integer is a token")
}

/// The number of a constant that is a key or the member of a newtype.
pub fn number(model: &Model, constant: &str) -> i128 {
    model.constants[constant].value.as_int().expect("the model keeps these integers")
}

pub fn c_string(name: &str) -> Literal {
    Literal::c_string(&CString::new(name).expect("an identifier has no NUL"))
}

/// The constant of `Version` for a core version.
pub fn version_name(ApiVersion { major, minor }: ApiVersion) -> Ident {
    ident(&format!("V{major}_{minor}"))
}

pub fn revision(parts: Revision) -> TokenStream {
    let parts = parts.map(|part| int(part.into()));
    quote!(crate::Version::new(#(#parts),*))
}

pub fn primitive(primitive: Primitive) -> TokenStream {
    match primitive {
        Primitive::Void => quote!(std::ffi::c_void),
        Primitive::Char => quote!(std::ffi::c_char),
        Primitive::I8 => quote!(i8),
        Primitive::I16 => quote!(i16),
        Primitive::I32 | Primitive::Int => quote!(i32),
        Primitive::I64 => quote!(i64),
        Primitive::U8 | Primitive::UChar => quote!(u8),
        Primitive::U16 => quote!(u16),
        Primitive::U32 | Primitive::UInt => quote!(u32),
        Primitive::U64 => quote!(u64),
        Primitive::Isize => quote!(isize),
        Primitive::Usize => quote!(usize),
        Primitive::F32 => quote!(f32),
        Primitive::F64 => quote!(f64),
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
    match model.typed(ty) {
        Some(Typed::Bool) => quote!(bool),
        Some(Typed::Version) => quote!(crate::Version),
        Some(Typed::Newtype(name)) => newtype(model, &name),
        None => c_type(ty),
    }
}

/// `value`, of the type that [`typed`] gives, as C takes it.
pub fn to_c(model: &Model, ty: &CType, value: impl ToTokens) -> TokenStream {
    match model.typed(ty) {
        Some(Typed::Bool) => quote!(#value as _),
        Some(_) => quote!(#value.0),
        None => quote!(#value),
    }
}
