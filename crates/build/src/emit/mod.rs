//! Turns a program into a Rust module.

mod doc;
mod kernels;
mod names;
mod records;

use doc::doc;
use names::{Case, Scope, ident};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use crate::clang::Number;
use crate::model::{Constant, Interface, Scalar, Type};
use crate::program::Program;
use crate::{Error, Result};

/// How every generated file starts.
pub const MARK: &str = "// Written by clasp-build.";

/// What the module defines or uses without a path.
const RESERVED: &[&str] = &[
    "Copy",
    "Default",
    "Err",
    "FnOnce",
    "Into",
    "Kernels",
    "Ok",
    "Padding",
    "PartialEq",
    "SOURCE",
    "Unaligned",
];

pub fn module(program: &Program, options: &str) -> Result<String> {
    let interface = &program.interface;
    let mut scope = Scope::reserving(RESERVED);
    let types = interface.definitions.iter().map(|definition| &definition.item);
    let types = types.chain(interface.aliases.iter().map(|(item, _)| item));
    let constants = interface.constants.iter().map(|constant| &constant.item.name[..]);
    let constants = scope.take_all(Case::Upper, constants);
    let types = scope.take_all(Case::Camel, types.map(|item| &item.name[..]));
    let (types, aliases) = types.split_at(interface.definitions.len());
    let emitter = Emitter { interface, types };

    let constants = interface.constants.iter().zip(constants).map(|(constant, name)| {
        let Constant { item, ty, .. } = constant;
        let (doc, ty, value) = (doc(item, &item.name), scalar(*ty), number(constant));
        quote!(#doc pub const #name: #ty = #value;)
    });
    let aliases = interface.aliases.iter().zip(aliases).map(|((item, ty), name)| {
        let (doc, ty) = (doc(item, &item.name), emitter.ty(ty));
        quote!(#doc pub type #name = #ty;)
    });
    let (records, kernels) = (emitter.records(), emitter.kernels(options, &mut scope));
    // An inner attribute would not do for `include!`.
    let code = quote! {
        #[allow(unused_imports)]
        pub use self::generated::*;

        #[rustfmt::skip]
        #[allow(
            dead_code,
            clippy::approx_constant,
            clippy::disallowed_names,
            clippy::len_without_is_empty,
            clippy::module_inception,
            clippy::new_ret_no_self,
            clippy::should_implement_trait,
            clippy::too_many_arguments,
            clippy::undocumented_unsafe_blocks,
            clippy::upper_case_acronyms,
            clippy::wrong_self_convention,
            reason = "names, numbers and parameters are the kernels' own"
        )]
        mod generated {
            #(#constants)*
            #(#aliases)*
            #records
            #kernels
            const SOURCE: &str = source!();
        }
    };
    let text = clasp_codegen::print(&format!("{MARK} Do not edit.\n\n"), code)
        .map_err(|why| Error(format!("the bindings would not be valid Rust: {why}")))?;
    // Printing so many literals as syntax would take longer than all the rest.
    let line = |line| format!("        {},\n", Literal::string(line));
    let lines: String = program.source.split_inclusive('\n').map(line).collect();
    let (before, after) = text.rsplit_once("source!()").expect("it is the last item");
    Ok(format!("{before}concat!(\n{lines}    ){after}"))
}

struct Emitter<'a> {
    interface: &'a Interface,
    /// The name of each definition.
    types: &'a [Ident],
}

impl Emitter<'_> {
    fn ty(&self, ty: &Type) -> TokenStream {
        match ty {
            Type::Scalar(of) | Type::Atomic(of) => scalar(*of),
            Type::Vector(lane, lanes) => {
                let (first, rest) = lane.short.split_at(1);
                let name = ident(&format!("{}{rest}{lanes}", first.to_uppercase()));
                quote!(clasp::vector::#name)
            }
            Type::Array(element, len) => {
                let (element, len) = (self.ty(element), count(*len));
                quote!([#element; #len])
            }
            Type::Defined(index) => {
                let name = &self.types[*index];
                quote!(#name)
            }
        }
    }
}

fn scalar(scalar: Scalar) -> TokenStream {
    let path = scalar.rust.split("::").map(ident);
    quote!(#(#path)::*)
}

fn count(count: usize) -> Literal {
    Literal::usize_unsuffixed(count)
}

fn number(constant: &Constant) -> TokenStream {
    let ty = scalar(constant.ty);
    let literal = match constant.value {
        Number::Integer(value) => Literal::i128_unsuffixed(value),
        Number::Float(value) if value.is_nan() => return quote!(#ty::NAN),
        Number::Float(f64::INFINITY) => return quote!(#ty::INFINITY),
        Number::Float(f64::NEG_INFINITY) => return quote!(#ty::NEG_INFINITY),
        // The shortest digits that give the value back, with an exponent where that is shorter.
        Number::Float(value) => {
            let is_single = constant.ty.size == 4;
            let text = if is_single { format!("{:?}", value as f32) } else { format!("{value:?}") };
            text.parse().expect("a finite float is a literal")
        }
    };
    quote!(#literal)
}
