//! Checks the invariants of a model that comes from outside, such as a snapshot.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, bail, ensure};
use clasp_codegen::names::is_keyword;

use super::*;

pub(crate) fn check_identifier(name: &str) -> Result<()> {
    let valid = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    ensure!(valid, "{name:?} is not an identifier");
    ensure!(!is_keyword(name), "`{name}` is a Rust keyword");
    Ok(())
}

fn check_known<T>(map: &BTreeMap<String, T>, kind: &str, name: &str) -> Result<()> {
    ensure!(map.contains_key(name), "the {kind} {name:?} is mentioned but not defined");
    Ok(())
}

impl Model {
    /// Checks that names are identifiers, that references lead somewhere, and that aliases end.
    pub fn check(&self) -> Result<()> {
        self.names().try_for_each(check_identifier)?;
        self.check_references()?;
        self.check_aliases()?;
        self.check_shapes()
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let mut names: Vec<&String> = Vec::new();
        let mut types: Vec<&CType> = Vec::new();
        for (name, provider) in &self.providers {
            names.push(name);
            if let Provider::Extension(extension) = provider {
                names.push(&extension.rust);
            }
        }
        for (name, ty) in &self.types {
            names.extend([name].into_iter().chain(&ty.rust));
            match &ty.kind {
                TypeKind::Alias(target) => types.push(target),
                TypeKind::Handle { tag, .. } => names.push(tag),
                TypeKind::Struct(fields) | TypeKind::Union(fields) => {
                    names.extend(fields.iter().map(|field| &field.rust));
                    types.extend(fields.iter().map(|field| &field.ty));
                }
                TypeKind::Opaque | TypeKind::Vector { .. } => {}
            }
        }
        for (name, function) in &self.macros {
            names.extend([name].into_iter().chain(&function.params));
        }
        for (name, command) in &self.commands {
            names.extend([name, &command.rust]);
            names.extend(command.signature.params.iter().map(|param| &param.name));
            types.extend(command.signature.types());
        }
        while let Some(ty) = types.pop() {
            match ty {
                CType::ConstPtr(inner) | CType::MutPtr(inner) | CType::Array(inner, _) => {
                    types.push(inner);
                }
                CType::Callback(signature) => {
                    names.extend(signature.params.iter().map(|param| &param.name));
                    types.extend(signature.types());
                }
                CType::Primitive(_) | CType::Named(_) => {}
            }
        }
        for (name, newtype) in &self.newtypes {
            names.extend([name, &newtype.rust].into_iter().chain(newtype.members.values()));
        }
        names.extend(self.constants.keys().chain(&self.dispatch));
        names.extend(self.errors.values().map(|error| &error.rust));
        names.extend(self.families.values().map(|family| &family.rust));
        names.extend(self.keys().map(|(_, key)| &key.rust));
        names.extend(self.property_lists.values().map(|list| &list.rust));
        names.extend(self.properties().map(|(_, property)| &property.rust));
        names.into_iter().map(String::as_str)
    }

    fn check_references(&self) -> Result<()> {
        for name in self.mentioned_types().filter(|name| !self.newtypes.contains_key(*name)) {
            check_known(&self.types, "type", name)?;
        }
        self.property_lists.keys().try_for_each(|name| check_known(&self.types, "type", name))?;
        for ty in self.types.values() {
            if let Some(Typed::Newtype(name)) = &ty.typed {
                check_known(&self.newtypes, "newtype", name)?;
            }
            if let TypeKind::Handle { counted: Some(Counted { retain, release }), .. } = &ty.kind {
                check_known(&self.commands, "command", retain)?;
                check_known(&self.commands, "command", release)?;
            }
        }

        let availabilities = (self.types.values().map(|it| &it.availability))
            .chain(self.constants.values().map(|it| &it.availability))
            .chain(self.macros.values().map(|it| &it.availability))
            .chain(self.commands.values().map(|it| &it.availability));
        let extensions = self.providers.values().filter_map(Provider::as_extension);
        (availabilities.flat_map(|it| it.providers.iter().chain(&it.removed_by)))
            .map(String::as_str)
            .chain(extensions.flat_map(Extension::mentions))
            .try_for_each(|name| check_known(&self.providers, "provider", name))?;

        let ends = self.properties().filter_map(|(_, property)| match &property.value {
            PropertyValue::Many { end, .. } => Some(end),
            PropertyValue::One(_) => None,
        });
        (self.newtypes.values().flat_map(|newtype| newtype.members.keys()))
            .chain(self.errors.keys())
            .chain(self.keys().map(|(name, _)| name))
            .chain(self.properties().map(|(name, _)| name))
            .chain(ends)
            .map(String::as_str)
            .chain(self.macros.values().flat_map(|function| function.body.constants()))
            .try_for_each(|name| check_known(&self.constants, "constant", name))?;
        (self.commands.values().flat_map(|command| &command.errors))
            .try_for_each(|name| check_known(&self.errors, "error code", name))
    }

    fn check_aliases(&self) -> Result<()> {
        let mut ending = HashSet::new();
        for start in self.types.keys().chain(self.newtypes.keys()) {
            let mut chain = HashSet::new();
            let mut next = Some(start.as_str());
            while let Some(name) = next.filter(|name| !ending.contains(name)) {
                ensure!(chain.insert(name), "the type `{name}` is defined in a cycle");
                next = match self.types.get(name).map(|ty| &ty.kind) {
                    Some(TypeKind::Alias(target)) => target.name(),
                    Some(_) => None,
                    None => self.newtypes[name].raw.name(),
                };
            }
            ending.extend(chain);
        }
        Ok(())
    }

    fn check_shapes(&self) -> Result<()> {
        for (name, constant) in &self.constants {
            ensure!(self.primitive_of(&constant.ty).is_some(), "`{name}` is not of a number type");
        }
        for (name, family) in &self.families {
            check_known(&self.commands, "command", name)?;
            check_known(&self.newtypes, "newtype", &family.key_type)?;
            let after_target = if family.takes_input { 6 } else { 4 };
            let params = self.commands[name].signature.params.len();
            if params.checked_sub(after_target) != Some(family.target_params) {
                bail!("`{name}` does not have the parameters of a query");
            }
            for key in family.keys.values() {
                if let Reply::Binaries { sizes } = &key.reply {
                    check_known(&family.keys, "key", sizes)?;
                }
            }
        }
        Ok(())
    }
}
