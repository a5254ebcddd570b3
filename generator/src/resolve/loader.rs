//! The dispatch table, and the commands that loaders export.

use std::collections::HashSet;

use anyhow::{Result, anyhow, ensure};

use super::Resolver;
use crate::model::{DISPATCH_TABLE, Origin, check_identifier};

impl Resolver<'_> {
    pub(super) fn add_loader_facts(&mut self) -> Result<()> {
        let sheet = &self.overlay.loader;
        let mut seen = HashSet::new();
        for name in sheet.dispatch.iter().flat_map(|group| &group.commands) {
            let place = sheet.place(name);
            check_identifier(name).map_err(|why| anyhow!("{place}: {why}"))?;
            ensure!(seen.insert(&**name), "{place}: `{name}` is in the dispatch table twice");
            // The field stays in a release that lacks the command, or the later ones would shift.
            self.report.matches(sheet, name, self.model.commands.contains_key(&**name));
            self.model.dispatch.push(name.to_string());
        }
        if !seen.is_empty() && !self.model.types.contains_key(DISPATCH_TABLE) {
            self.define_opaque(DISPATCH_TABLE, Origin::OpenCl);
        }
        for name in sheet.exports.iter().flat_map(|group| &group.commands) {
            let command = self.model.commands.get_mut(&**name);
            if let Some(command) = self.report.matched(sheet, name, command) {
                command.exported = true;
            }
        }
        Ok(())
    }
}
