//! Refuses generated names that the support code, or another generated name, already has.

use std::collections::HashMap;

use anyhow::{Result, bail};

use crate::model::Model;

pub fn check(model: &Model) -> Result<()> {
    let newtypes = model.newtypes.iter().map(|(name, newtype)| (name, newtype.rust.clone()));
    unique(
        "Api Counted Error ErrorCode Functions Integer Named Option ParseError Provider Result Version",
        newtypes,
    )?;
    let commands = model.commands.iter().flat_map(|(name, command)| {
        command
            .list_method()
            .into_iter()
            .chain([&*command.rust])
            .map(move |it| (name, it.to_owned()))
    });
    unique(
        "absent check_extension extension extension_revision extension_unchecked for_platform for_version functions \
         load open version view with_functions",
        commands,
    )?;
    let families = model.families.iter().map(|(name, family)| (name, family.rust.clone()));
    unique("reply", families)?;
    let tables = model.extensions().flat_map(|(name, extension)| {
        [extension.constant(), extension.table()].map(|rust| (name, rust))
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

#[cfg(test)]
mod tests {
    use crate::model::{Extension, Model, Provider};

    fn refusal(modules: &[&str]) -> String {
        let extension = |rust: &str| {
            Provider::Extension(Extension { rust: rust.into(), ..Extension::default() })
        };
        let providers =
            modules.iter().map(|rust| (format!("cl_{rust}"), extension(rust))).collect();
        crate::emit::emit(&Model { providers, ..Model::default() }).unwrap_err().to_string()
    }

    #[test]
    fn a_name_that_is_taken_is_refused_with_its_owner() {
        assert_eq!(
            refusal(&["table"]),
            "cl_table would get the Rust name `Table`, which clasp-sys itself already has"
        );
        assert_eq!(
            refusal(&["a_3d", "a3d"]),
            "cl_a_3d would get the Rust name `A3d`, which cl_a3d already has"
        );
    }
}
