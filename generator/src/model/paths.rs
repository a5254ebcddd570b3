//! Where each item is in the generated crate.

use std::collections::HashMap;

use heck::ToUpperCamelCase;

use super::{ApiVersion, Extension, Family, Model, Provider, TypeKind, Typed};

impl ApiVersion {
    /// Its constant in `Version`: `V1_2`.
    pub fn constant(self) -> String {
        format!("V{}_{}", self.major, self.minor)
    }
}

impl Extension {
    /// Its constant in `ext`: `KHR_SEMAPHORE`.
    pub fn constant(&self) -> String {
        self.rust.to_ascii_uppercase()
    }

    /// Its function table in `ext`, if it has commands: `KhrSemaphore`.
    pub fn table(&self) -> String {
        self.rust.to_upper_camel_case()
    }
}

impl Family {
    pub fn variant_path(&self, variant: &str) -> String {
        format!("info::{}::Value::{variant}", self.rust)
    }
}

/// The paths below the crate's root, by C name: the most specific first, and `raw` last.
#[derive(Default)]
pub struct Paths<'m> {
    pub providers: HashMap<&'m str, Vec<String>>,
    pub types: HashMap<&'m str, Vec<String>>,
    /// Commands, constants and macros.
    pub values: HashMap<&'m str, Vec<String>>,
}

fn add<'m>(paths: &mut HashMap<&'m str, Vec<String>>, name: &'m str, path: String) {
    let paths = paths.entry(name).or_default();
    if paths.last() != Some(&path) {
        paths.push(path);
    }
}

impl Model {
    pub fn paths(&self) -> Paths<'_> {
        let mut paths = Paths::default();
        self.add_command_paths(&mut paths);
        self.add_constant_paths(&mut paths);
        self.add_type_paths(&mut paths);
        for (name, provider) in &self.providers {
            let path = match provider {
                Provider::Core(version) => format!("Version::{}", version.constant()),
                Provider::Extension(extension) => format!("ext::{}", extension.constant()),
            };
            add(&mut paths.providers, name, path);
        }
        for name in self.commands.keys().chain(self.constants.keys()).chain(self.macros.keys()) {
            add(&mut paths.values, name, format!("raw::{name}"));
        }
        paths
    }

    fn add_command_paths<'m>(&'m self, paths: &mut Paths<'m>) {
        for (name, command) in &self.commands {
            for provider in &command.availability.providers {
                let owner = match &self.providers[provider] {
                    Provider::Core(_) => "Api".to_owned(),
                    Provider::Extension(extension) => {
                        let table = format!("ext::{}", extension.table());
                        add(&mut paths.providers, provider, table.clone());
                        table
                    }
                };
                add(&mut paths.values, name, format!("{owner}::{}", command.rust));
            }
        }
        for (name, family) in &self.families {
            add(&mut paths.values, name, format!("info::{}::Family", family.rust));
        }
    }

    fn add_constant_paths<'m>(&'m self, Paths { values, .. }: &mut Paths<'m>) {
        for family in self.families.values() {
            for (name, key) in &family.keys {
                add(values, name, format!("info::{}::{}", family.rust, key.rust));
            }
        }
        for list in self.property_lists.values() {
            for (name, key) in &list.keys {
                add(values, name, format!("property::{}::{}", list.rust, key.rust));
            }
        }
        for newtype in self.newtypes.values() {
            for (name, rust) in &newtype.members {
                add(values, name, format!("{}::{rust}", newtype.rust));
            }
        }
        for (name, error) in &self.errors {
            add(values, name, format!("ErrorCode::{}", error.rust));
        }
    }

    fn add_type_paths<'m>(&'m self, Paths { types, .. }: &mut Paths<'m>) {
        let records = self.records();
        for (name, ty) in &self.types {
            let rust = ty.rust.as_ref().unwrap_or(name);
            if matches!(ty.kind, TypeKind::Vector { .. }) {
                add(types, name, format!("vector::{rust}"));
            } else if records.contains_key(name.as_str()) {
                add(types, name, format!("record::{rust}"));
            } else if let Some(typed @ Typed::Newtype(_)) = &ty.typed {
                add(types, name, self.face(typed).to_owned());
            }
            if let Some(list) = self.property_lists.get(name) {
                add(types, name, format!("property::{}::List", list.rust));
            }
            add(types, name, format!("raw::{name}"));
        }
        for (name, newtype) in self.newtypes.iter().filter(|it| !self.types.contains_key(it.0)) {
            add(types, name, newtype.rust.clone());
        }
    }
}
