//! Refuses generated names that the support code, or another generated name, already has.

use std::collections::HashMap;

use anyhow::{Result, bail};

use super::extensions;
use crate::model::Model;

pub fn check(model: &Model) -> Result<()> {
    let newtypes = model.newtypes.iter().map(|(name, newtype)| (name, newtype.rust.clone()));
    unique(
        "Api Counted Error ErrorCode Functions Integer Named Option Provider Result Version",
        newtypes,
    )?;
    let commands = model.commands.iter().map(|(name, command)| (name, command.rust.clone()));
    unique(
        "absent check_extension extension extension_unchecked for_platform for_version functions \
         load open version view",
        commands,
    )?;
    let families = model.families.iter().map(|(name, family)| (name, family.rust.clone()));
    unique("reply", families)?;
    let tables = extensions::all(model).flat_map(|(name, extension)| {
        [extensions::constant_name(extension), extensions::table_name(extension)]
            .map(|rust| (name, rust.to_string()))
    });
    unique("ALL Extension Table", tables)
}

fn unique<'a>(reserved: &'a str, names: impl Iterator<Item = (&'a String, String)>) -> Result<()> {
    let mut owners: HashMap<_, _> =
        reserved.split(' ').map(|name| (name.to_owned(), "clasp-sys itself")).collect();
    for (c_name, rust) in names {
        if let Some(owner) = owners.insert(rust.clone(), c_name) {
            bail!("{c_name} would get the Rust name `{rust}`, which {owner} already has");
        }
    }
    Ok(())
}
