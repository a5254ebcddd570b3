//! Makes an enum or a set of flags of each integer type that has constants.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;

use super::{Resolver, names::Scope};
use crate::{
    model::{CType, Newtype, NewtypeKind, Primitive, TypeKind, Typed},
    overlay::Place,
};

impl<'a> Resolver<'a> {
    pub(super) fn add_newtypes(&mut self) -> Result<()> {
        self.mark_bools_and_versions();
        let places = self.invent_newtypes();

        let mut members: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (constant, types) in self.membership()? {
            for (index, ty) in types.into_iter().enumerate() {
                let raw = self.raw_type(&ty);
                let fits = if index == 0 && !self.model.errors.contains_key(&constant) {
                    self.retype(&constant, &raw)
                } else {
                    self.check_fit(&constant, &raw)
                };
                if self.report.sound(&constant, fits).is_some() {
                    members.entry(ty).or_default().insert(constant.clone());
                }
            }
        }
        // These are newtypes even before they have a constant.
        let bitfields = self.model.types.keys().filter(|name| self.is_bitfield(name));
        for ty in bitfields.chain(self.model.families.values().map(|family| &family.key_type)) {
            members.entry(ty.clone()).or_default();
        }

        let mut newtypes = BTreeMap::new();
        for (ty, constants) in members {
            if self.model.types.get(&ty).is_none_or(|it| it.typed.is_none()) {
                let place = places.get(&ty[..]).copied();
                let place = place.unwrap_or_else(|| self.definitions.place(&ty));
                let newtype = self.newtype(&ty, place, constants);
                let Some(newtype) = self.report.sound(&ty, newtype) else { continue };
                newtypes.insert(ty.clone(), newtype);
                let typed = Some(Typed::Newtype(ty.clone()));
                self.model.types.entry(ty).and_modify(|it| it.typed = typed);
            }
        }
        self.model.newtypes = newtypes;

        let sheet = &self.overlay.constants;
        for entry in &sheet.newtypes {
            let newtype = self.model.newtypes.get_mut(&*entry.name);
            if let Some(newtype) = self.report.matched(sheet, &entry.name, newtype) {
                newtype.kind = entry.kind;
            }
        }
        Ok(())
    }

    fn mark_bools_and_versions(&mut self) {
        let special = [
            ("cl_bool", Typed::Bool),
            ("cl_version", Typed::Version),
            ("cl_version_khr", Typed::Version),
        ];
        for (name, typed) in special {
            if self.model.primitive_of(&CType::from_name(name)) == Some(Primitive::U32) {
                self.model.types.entry(name.to_owned()).and_modify(|it| it.typed = Some(typed));
            }
        }
    }

    /// Puts in a stand-in for each newtype without a C type, so that constants can join it.
    fn invent_newtypes(&mut self) -> HashMap<&'a str, Place<'a>> {
        let sheet = &self.overlay.constants;
        let mut places = HashMap::new();
        for entry in &sheet.newtypes {
            let Some(text) = &entry.raw else { continue };
            let raw = CType::from_name(text);
            let is_new = self.definitions.get(&entry.name).is_none();
            let is_c_type = raw.name().is_none_or(|name| self.model.types.contains_key(name));
            if self.report.matches(sheet, text, is_new && is_c_type && self.is_integer(&raw)) {
                let (rust, members) = Default::default();
                let stand_in = Newtype { rust, kind: entry.kind, raw, members };
                self.model.newtypes.insert(entry.name.to_string(), stand_in);
                places.insert(&*entry.name, sheet.place(&entry.name));
            }
        }
        places
    }

    fn raw_type(&self, ty: &str) -> CType {
        self.model.newtypes.get(ty).map_or_else(|| CType::from_name(ty), |it| it.raw.clone())
    }

    /// Early releases make the element of a property list a `cl_bitfield` too.
    fn is_bitfield(&self, name: &str) -> bool {
        let target = |name: &&str| match &self.model.types.get(*name)?.kind {
            TypeKind::Alias(target) => target.name(),
            _ => None,
        };
        std::iter::successors(target(&name), target).any(|name| name == "cl_bitfield")
            && self.is_integer(&CType::from_name(name))
            && !self.is_property_element(name)
    }

    fn newtype(&mut self, ty: &str, place: Place, constants: BTreeSet<String>) -> Result<Newtype> {
        let mut scope = Scope::default();
        let mut members = BTreeMap::new();
        for constant in constants {
            let (rust, place) =
                (self.naming.member(ty, &constant), self.definitions.place(&constant));
            let rust = self.report.sound(&constant, scope.take_at(rust, &constant, place));
            members.extend(rust.map(|rust| (constant, rust)));
        }
        Ok(Newtype {
            rust: self.type_names.take_at(self.naming.type_name(ty), ty, place)?,
            kind: if self.is_bitfield(ty) { NewtypeKind::Flags } else { NewtypeKind::Enum },
            raw: self.raw_type(ty),
            members,
        })
    }
}
