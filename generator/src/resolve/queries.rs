//! Finds the query commands, and gives each of their keys the shape of its reply.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, ensure};

use super::{
    Resolver, Unusable,
    names::{KEY_MODULE, Scope, camel_case, merge},
};
use crate::{
    expr,
    model::{CType, Command, Convention, Family, Input, Key, Primitive, Reply, Typed},
    overlay::Text,
};

/// Each of them gets a copy of every key.
const MAX_COMMANDS_PER_KEY_TYPE: usize = 16;
const SIZE: CType = CType::Primitive(Primitive::Usize);

impl Resolver<'_> {
    pub(super) fn add_families(&mut self) -> Result<()> {
        let mut modules = Scope::default();
        let mut sharers = BTreeMap::<String, usize>::new();
        for (name, command) in &self.model.commands {
            if let Some(mut family) = self.family(command) {
                let place = self.definitions.place(name);
                let count = sharers.entry(family.key_type.clone()).or_default();
                *count += 1;
                ensure!(
                    *count <= MAX_COMMANDS_PER_KEY_TYPE,
                    "{place}: more commands take `{}` than the limit of {MAX_COMMANDS_PER_KEY_TYPE}",
                    family.key_type
                );
                let rust = modules.take_at(self.naming.family(name), name, place);
                let Some(rust) = self.report.sound(name, rust) else { continue };
                family.rust = rust;
                self.model.families.insert(name.clone(), family);
            }
        }
        Ok(())
    }

    fn family(&self, command: &Command) -> Option<Family> {
        let params = &command.signature.params;
        let target_params = params.iter().position(|param| param.name == "param_name")?;
        let key_type = &params[target_params].ty;
        let rest: Vec<_> = params[target_params + 1..].iter().map(|it| it.ty.clone()).collect();
        let reply = [SIZE, CType::MutPtr(CType::VOID.into()), CType::MutPtr(SIZE.into())];
        let input = rest.strip_suffix(&reply)?;
        let takes_input = input == [SIZE, CType::ConstPtr(CType::VOID.into())];
        let is_query = command.convention == Convention::Status
            && (takes_input || input.is_empty())
            && self.model.primitive_of(key_type) == Some(Primitive::U32);
        let key_type = key_type.name().filter(|name| is_query && self.can_have_members(name))?;
        let (rust, keys) = Default::default();
        Some(Family { rust, key_type: key_type.to_owned(), target_params, takes_input, keys })
    }

    pub(super) fn add_query_keys(&mut self) -> Result<()> {
        let mut families = std::mem::take(&mut self.model.families);
        families.retain(|_, family| self.model.newtypes.contains_key(&family.key_type));
        for family in families.values_mut() {
            let mut scope = Scope::reserving(KEY_MODULE);
            for (name, member) in &self.model.newtypes[&family.key_type].members {
                let rust = scope.take_at(camel_case(member), name, self.definitions.place(name));
                let Some(rust) = self.report.sound(name, rust) else { continue };
                family.keys.insert(name.clone(), Key { rust, reply: Reply::Untyped, input: None });
            }
        }
        self.type_keys(&mut families)?;
        for (command, family) in &families {
            let untyped = family.keys.iter().filter(|(_, key)| key.reply == Reply::Untyped);
            self.report.untyped_keys.extend(untyped.map(|(key, _)| (command.clone(), key.clone())));
        }
        self.model.families = families;
        Ok(())
    }

    fn type_keys(&mut self, families: &mut BTreeMap<String, Family>) -> Result<()> {
        let sheet = &self.overlay.queries;
        let groups = || sheet.queries.groups.iter();
        let types = merge(sheet, groups().map(|group| &group.types).chain([&sheet.queries.types]))?;
        let inputs = merge(sheet, groups().map(|group| &group.inputs))?;
        let sizes = merge(sheet, groups().map(|group| &group.sizes))?;
        let key_lists: Vec<_> = groups().flat_map(|group| &group.key_lists).collect();

        // The offsets of the entries that took effect.
        let mut used = HashSet::new();
        for family in families.values_mut() {
            let present: HashSet<_> = family.keys.keys().cloned().collect();
            for (name, key) in &mut family.keys {
                let Some(&(entry, spelling)) = types.get(&name[..]) else { continue };
                used.insert(entry.offset());
                let sizes = sizes.get(&name[..]).filter(|(_, sizes)| present.contains(&***sizes));
                let reply = self.reply(spelling, sizes.map(|(_, sizes)| *sizes))?;
                let Some(reply) = self.report.matched(sheet, spelling, reply) else { continue };
                key.reply = match (reply, key_lists.iter().find(|it| ****it == **name)) {
                    (Reply::Properties(element), Some(entry)) => {
                        used.insert(entry.offset());
                        Reply::Array(CType::Named(element))
                    }
                    (reply, _) => reply,
                };
                if let (Reply::Binaries { .. }, Some((entry, _))) = (&key.reply, sizes) {
                    used.insert(entry.offset());
                }
                if let Some((entry, spelling)) =
                    inputs.get(&name[..]).filter(|_| family.takes_input)
                {
                    used.insert(entry.offset());
                    key.input = self.report.matched(sheet, spelling, self.input(spelling)?);
                }
            }
        }
        let tables = types.values().chain(inputs.values()).chain(sizes.values());
        for entry in tables.map(|(entry, _)| *entry).chain(key_lists) {
            self.report.matches(sheet, entry, used.contains(&entry.offset()));
        }
        Ok(())
    }

    /// Reads a type as the specification's tables spell it. Gives none where this registry lacks
    /// a part of it.
    fn reply(&self, spelling: &Text, sizes: Option<&Text>) -> Result<Option<Reply>> {
        let sheet = &self.overlay.queries;
        let (element, length) = match spelling.strip_suffix(']').and_then(|it| it.rsplit_once('['))
        {
            Some((element, length)) => (element, Some(length.trim())),
            None => (&**spelling, None),
        };
        let Some(ty) = self.value_type(sheet, spelling, element)? else { return Ok(None) };
        let name = ty.to_string();
        Ok(Some(match (length, &name[..]) {
            (None, _) if self.model.typed(&ty) == Some(Typed::Bool) => Reply::Bool,
            (None, _) if self.is_handle(&ty) => Reply::Handle(name),
            (None, _) => Reply::Scalar(ty),
            (Some(""), "char") => Reply::Text,
            (Some(""), "unsigned char") => Reply::Bytes,
            (Some(""), "const char*") => Reply::TextPointers,
            (Some(""), "unsigned char*") => {
                return Ok(sizes.map(|sizes| Reply::Binaries { sizes: sizes.to_string() }));
            }
            (Some(""), _) if self.is_handle(&ty) => Reply::Handles(name),
            (Some(""), _) if self.is_property_element(&name) => Reply::Properties(name),
            (Some(""), _) => Reply::Array(ty),
            (Some(_), _) if self.is_handle(&ty) => Reply::Handles(name),
            (Some(length), _) => match expr::parse(length)
                .map_err(anyhow::Error::from)
                .and_then(|it| self.array_length(&it))
            {
                Err(why) if why.is::<Unusable>() => return Ok(None),
                length => {
                    let in_entry = || format!("{}: `{spelling}`", sheet.place(spelling));
                    Reply::FixedArray(ty, length.with_context(in_entry)?)
                }
            },
        }))
    }

    fn input(&self, spelling: &Text) -> Result<Option<Input>> {
        Ok(match self.reply(spelling, None)? {
            Some(Reply::Scalar(ty)) => Some(Input::Scalar(ty)),
            Some(Reply::Array(ty)) => Some(Input::Array(ty)),
            _ => None,
        })
    }
}
