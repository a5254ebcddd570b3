//! Structs, unions and enums, as `Pod` types with the device's layout.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::names::{Case, Scope};
use super::{Emitter, count, doc, number, scalar};
use crate::model::{Body, Constant, Definition, Field, Scalar, Type};

/// What the items so far need, and how they are aligned.
#[derive(Default)]
struct State {
    has_padding: bool,
    has_unaligned: bool,
    /// For each definition, whether it has or holds `repr(align)`, which `repr(packed)` refuses.
    over_aligned: Vec<bool>,
}

impl Emitter<'_> {
    pub(super) fn records(&self) -> TokenStream {
        let (mut state, mut code) = (State::default(), TokenStream::new());
        for (definition, name) in self.interface.definitions.iter().zip(self.types) {
            let doc = doc(&definition.item, definition.c.as_ref().unwrap_or(&definition.item.name));
            let (item, over_aligned) = match &definition.body {
                Body::Struct(fields) => self.structure(definition, name, fields, &mut state),
                Body::Union(fields) => (self.union(definition, name, fields), true),
                Body::Enum(integer, members) => (enumeration(name, *integer, members), false),
            };
            state.over_aligned.push(over_aligned);
            let (size, alignment) = (count(definition.size), count(definition.alignment));
            code.extend(quote! {
                #doc
                #item
                const _: () = {
                    let layout = core::alloc::Layout::new::<#name>();
                    assert!(layout.size() == #size && layout.align() == #alignment);
                };
                unsafe impl clasp::Zeroable for #name {}
                unsafe impl clasp::Pod for #name {}
                impl Default for #name {
                    fn default() -> Self {
                        clasp::Zeroable::zeroed()
                    }
                }
            });
        }
        code.extend(state.has_padding.then(padding));
        code.extend(state.has_unaligned.then(unaligned));
        code
    }

    fn alignment(&self, ty: &Type) -> usize {
        match ty {
            Type::Scalar(of) | Type::Atomic(of) => of.size,
            Type::Vector(lane, lanes) => lane.size * lanes.next_power_of_two(),
            Type::Array(element, _) => self.alignment(element),
            Type::Defined(index) => self.interface.definitions[*index].alignment,
        }
    }

    fn field_names(&self, fields: &[Field], scope: &mut Scope) -> Vec<Ident> {
        let names = fields.iter().map(|field| &field.item.name[..]);
        scope.take_all(Case::Snake, names.map(|name| if name.is_empty() { "inner" } else { name }))
    }

    fn field_doc(&self, Field { item, ty, .. }: &Field) -> TokenStream {
        let declared = self.interface.declare(ty, &item.name);
        let name = if item.name.is_empty() { "{ ... }" } else { &item.name };
        doc(item, declared.as_deref().unwrap_or(name))
    }

    fn structure(
        &self,
        record: &Definition,
        name: &Ident,
        fields: &[Field],
        state: &mut State,
    ) -> (TokenStream, bool) {
        let whole = record.alignment;
        let fits = |field: &Field, limit: usize| {
            let alignment = self.alignment(&field.ty).min(limit);
            alignment <= whole && field.offset % alignment == 0
        };
        let holds_aligned = fields.iter().any(
            |field| matches!(field.ty.innermost(), Type::Defined(it) if state.over_aligned[*it]),
        );
        let natural = fields.iter().map(|field| self.alignment(&field.ty)).max().unwrap_or(1);
        let all_fit = |limit| fields.iter().all(|field| fits(field, limit));
        let is_packed =
            !all_fit(usize::MAX) && all_fit(whole) && natural >= whole && !holds_aligned;
        let is_plain = all_fit(usize::MAX) && natural == whole;
        let alignment = count(whole);
        let repr = match (is_plain, is_packed) {
            (true, _) => quote!(C),
            (_, true) => quote!(C, packed(#alignment)),
            _ => quote!(C, align(#alignment)),
        };

        let names = self.field_names(fields, &mut Scope::reserving(&[]));
        let types: Vec<_> = fields.iter().map(|field| self.ty(&field.ty)).collect();
        let (mut declared, mut initial, mut end) = (Vec::new(), Vec::new(), 0);
        let offsets = fields.iter().map(|field| field.offset).chain([record.size]);
        for (index, offset) in offsets.enumerate() {
            if offset > end {
                let (name, len) = (format_ident!("_padding_{end}"), count(offset - end));
                declared.push(quote!(#[doc(hidden)] pub #name: Padding<#len>));
                initial.push(quote!(#name: Padding([0; #len])));
                state.has_padding = true;
            }
            let Some(field) = fields.get(index) else { break };
            let (doc, name, ty) = (self.field_doc(field), &names[index], &types[index]);
            if is_packed || fits(field, usize::MAX) {
                declared.push(quote!(#doc pub #name: #ty));
                initial.push(quote!(#name));
            } else {
                declared.push(quote!(#doc pub #name: Unaligned<#ty>));
                initial.push(quote!(#name: Unaligned(#name)));
                state.has_unaligned = true;
            }
            end = offset + field.size;
        }
        let offsets = fields.iter().map(|field| count(field.offset));
        let code = quote! {
            #[derive(Clone, Copy, Debug, PartialEq)]
            #[repr(#repr)]
            pub struct #name { #(#declared,)* }

            impl #name {
                /// The fields in their order, without any padding.
                pub const fn new(#(#names: #types),*) -> Self {
                    Self { #(#initial,)* }
                }
            }
            #(const _: () = assert!(core::mem::offset_of!(#name, #names) == #offsets);)*
        };
        (code, holds_aligned || !(is_plain || is_packed))
    }

    /// A `union` of Rust could leave bytes uninitialised, so this is bytes with accessors.
    fn union(&self, record: &Definition, name: &Ident, fields: &[Field]) -> TokenStream {
        let mut scope = Scope::reserving(&["clone", "default", "into", "try_into"]);
        let names = self.field_names(fields, &mut scope);
        let (size, alignment) = (count(record.size), count(record.alignment));
        let methods = fields.iter().zip(names).map(|(field, get)| {
            let [from, set] =
                ["from", "set"].map(|it| scope.take(Case::Snake, &format!("{it}_{get}")));
            let (doc, ty, len) = (self.field_doc(field), self.ty(&field.ty), count(field.size));
            quote! {
                #doc
                pub fn #get(&self) -> #ty {
                    clasp::bytemuck::pod_read_unaligned(&self.0[..#len])
                }

                /// Sets this member, and leaves the bytes after it.
                pub fn #set(&mut self, value: #ty) {
                    self.0[..#len].copy_from_slice(clasp::bytemuck::bytes_of(&value));
                }

                /// This member, with zeros after it.
                pub fn #from(value: #ty) -> Self {
                    let mut union = Self([0; #size]);
                    union.#set(value);
                    union
                }
            }
        });
        quote! {
            #[derive(Clone, Copy, Debug, PartialEq)]
            #[repr(C, align(#alignment))]
            pub struct #name([u8; #size]);

            impl #name { #(#methods)* }
        }
    }
}

/// A kernel can store any number in an enum, which an `enum` of Rust must never hold.
fn enumeration(name: &Ident, integer: Scalar, members: &[Constant]) -> TokenStream {
    let c_names = members.iter().map(|member| &member.item.name[..]);
    let names = Scope::reserving(&[]).take_all(Case::Upper, c_names);
    let docs = members.iter().map(|member| doc(&member.item, &member.item.name));
    let (integer, values) = (scalar(integer), members.iter().map(number));
    quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct #name(pub #integer);

        impl #name { #(#docs pub const #names: Self = Self(#values);)* }
    }
}

fn padding() -> TokenStream {
    quote! {
        /// Bytes between fields. All padding is equal, as a kernel may leave anything in it.
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct Padding<const LEN: usize>([u8; LEN]);

        impl<const LEN: usize> PartialEq for Padding<LEN> {
            fn eq(&self, _: &Self) -> bool {
                true
            }
        }

        impl<const LEN: usize> core::fmt::Debug for Padding<LEN> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str("..")
            }
        }
    }
}

fn unaligned() -> TokenStream {
    quote! {
        /// A packed field of a struct that Rust cannot pack as a whole.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[repr(C, packed)]
        pub struct Unaligned<T: Copy>(pub T);
    }
}
