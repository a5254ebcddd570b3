//! What sits behind the features `extensions` and `experimental`. Nothing in `raw` does.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::quote;

use crate::model::{CType, Command, Model, PropertyValue, Records, Reply, Typed};

pub fn gate(experimental: bool) -> Option<TokenStream> {
    experimental.then(|| quote!(#[cfg(feature = "experimental")]))
}

/// For code that calls `command` through its table.
pub fn command_gate(model: &Model, command: &Command) -> Option<TokenStream> {
    let in_extension = model.core_version(&command.availability).is_none();
    gate(model.is_experimental(&command.availability))
        .or_else(|| in_extension.then(|| quote!(#[cfg(feature = "extensions")])))
}

pub fn is_experimental_constant(model: &Model, name: &str) -> bool {
    model.is_experimental(&model.constants[name].availability)
}

/// The newtypes that something outside `experimental` needs.
pub struct Gates(BTreeSet<String>);

impl Gates {
    pub fn new(model: &Model, records: &Records) -> Self {
        let stable = |name: &String| !is_experimental_constant(model, name);
        let mut used: Vec<&CType> = Vec::new();
        let mut needed = BTreeSet::new();
        for (name, command) in &model.commands {
            if model.is_experimental(&command.availability) {
                continue;
            }
            used.extend(command.signature.types());
            let Some(family) = model.families.get(name) else { continue };
            needed.insert(family.key_type.clone());
            for (_, key) in family.keys.iter().filter(|(name, _)| stable(name)) {
                if let Reply::Scalar(ty) | Reply::Array(ty) | Reply::FixedArray(ty, _) = &key.reply
                {
                    used.push(ty);
                }
            }
        }
        let properties = model.property_lists.values().flat_map(|list| &list.keys);
        for (_, property) in properties.filter(|(name, _)| stable(name)) {
            let (PropertyValue::One(ty) | PropertyValue::Many { of: ty, .. }) = &property.value;
            used.push(ty);
        }
        used.extend(records.values().copied().flatten().map(|field| match &field.ty {
            CType::Array(of, _) => &**of,
            ty => ty,
        }));
        needed.extend(used.into_iter().filter_map(|ty| match model.typed(ty)? {
            Typed::Newtype(name) => Some(name),
            _ => None,
        }));
        Self(needed)
    }

    pub fn newtype(&self, model: &Model, name: &str) -> Option<TokenStream> {
        let experimental =
            model.types.get(name).is_some_and(|ty| model.is_experimental(&ty.availability));
        gate(experimental && !self.0.contains(name))
    }
}
