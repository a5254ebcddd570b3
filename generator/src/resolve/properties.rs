//! Gives the keys of property lists the types of their values.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};

use super::{
    Resolver,
    names::{KEY_MODULE, Scope, camel_case},
};
use crate::{
    model::{CType, Property, PropertyList, PropertyValue},
    overlay::{Text, schema},
};

impl Resolver<'_> {
    pub(super) fn is_property_element(&self, name: &str) -> bool {
        self.overlay.properties.lists.iter().any(|list| *list.element == *name)
    }

    pub(super) fn add_property_lists(&mut self) -> Result<()> {
        let sheet = &self.overlay.properties;
        let mut modules = Scope::default();
        for list in &sheet.lists {
            let (element, place) = (&list.element, sheet.place(&list.element));
            let exists =
                self.model.types.contains_key(&**element) && self.can_have_members(element);
            if self.report.matches(sheet, element, exists) {
                let rust = modules.take_at(list.module.to_string(), element, place)?;
                let list = PropertyList { rust, keys: self.property_keys(list)? };
                let first = self.model.property_lists.insert(element.to_string(), list);
                ensure!(first.is_none(), "{place}: `{element}` has two lists");
            }
        }
        Ok(())
    }

    fn property_keys(&mut self, list: &schema::PropertyList) -> Result<BTreeMap<String, Property>> {
        let sheet = &self.overlay.properties;
        let newtype = self.model.newtypes.get(&*list.element);
        let members = newtype.map(|it| it.members.clone()).unwrap_or_default();
        let mut scope = Scope::reserving(KEY_MODULE);
        let mut keys = BTreeMap::new();
        for (name, spelling) in &list.keys {
            let Some(member) = self.report.matched(sheet, name, members.get(&**name)) else {
                continue;
            };
            let value = self.property_value(spelling, list.ends.get(name))?;
            if let Some(value) = self.report.matched(sheet, spelling, value) {
                let rust = scope.take_at(camel_case(member), name, sheet.place(name))?;
                keys.insert(name.to_string(), Property { rust, value });
            }
        }
        for name in list.ends.keys() {
            self.report.matches(sheet, name, keys.contains_key(&**name));
        }
        for name in &list.other {
            self.report.matches(sheet, name, members.contains_key(&**name));
        }

        let not_keys: HashSet<&str> =
            list.ends.values().chain(&list.other).map(|it| &**it).collect();
        for name in members.keys() {
            if !keys.contains_key(name) && !not_keys.contains(&name[..]) {
                let place = self.definitions.place(name);
                self.report.unclassified(place, format_args!("the property {name} has no type"));
            }
        }
        Ok(keys)
    }

    fn property_value(&self, spelling: &Text, end: Option<&Text>) -> Result<Option<PropertyValue>> {
        let element = spelling.strip_suffix("[]");
        let ty =
            self.value_type(&self.overlay.properties, spelling, element.unwrap_or(spelling))?;
        let takes_one_element = |ty: &CType| {
            let is_pointer = matches!(ty, CType::ConstPtr(_) | CType::MutPtr(_));
            is_pointer || self.is_handle(ty) || self.is_integer(ty)
        };
        Ok(match (ty.filter(takes_one_element), element, end) {
            (Some(ty), None, None) => Some(PropertyValue::One(ty)),
            (Some(of), Some(_), Some(end)) if self.model.constants.contains_key(&**end) => {
                Some(PropertyValue::Many { of, end: end.to_string() })
            }
            _ => None,
        })
    }
}
