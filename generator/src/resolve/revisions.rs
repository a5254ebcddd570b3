//! Which other revisions of an experimental extension its commands work with.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::Resolver;
use crate::{
    model::{OtherRevisions, Provider, Revision},
    overlay::Text,
};

impl Resolver<'_> {
    pub(super) fn add_other_revisions(&mut self) -> Result<()> {
        let sheet = &self.overlay.extensions;
        let parse = |text: &Text| {
            let wrong =
                || format!("{}: `{text}` is not a revision such as 0.9.1", sheet.place(text));
            revision(text).with_context(wrong)
        };
        for group in &sheet.revisions {
            let (oldest, newest) = (parse(&group.oldest)?, parse(&group.newest)?);
            let extension = match self.model.providers.get_mut(&*group.extension) {
                Some(Provider::Extension(extension)) if extension.experimental => Some(extension),
                _ => None,
            };
            let Some(extension) = self.report.matched(sheet, &group.extension, extension) else {
                continue;
            };
            // The entry says nothing of how any other revision differs from the rest.
            if !self.report.matches(sheet, &group.newest, extension.revision == Some(newest)) {
                continue;
            }
            let mut since = BTreeMap::new();
            for (text, commands) in &group.since {
                let (revision, place) = (parse(text)?, sheet.place(text));
                let is_between = oldest < revision && revision <= newest;
                ensure!(is_between, "{place}: {text} is not after `oldest` and up to `newest`");
                for name in commands {
                    let provided = self.model.commands.get(&**name).is_some_and(|command| {
                        command.availability.providers.iter().any(|it| *it == *group.extension)
                    });
                    if self.report.matches(sheet, name, provided) {
                        since.insert(name.to_string(), revision);
                    }
                }
            }
            let listings = group.listed_by.iter();
            let listed_by =
                listings.map(|(platform, text)| Ok((platform.to_string(), parse(text)?)));
            let listed_by = listed_by.collect::<Result<_>>()?;
            extension.other_revisions = Some(Box::new(OtherRevisions { oldest, since, listed_by }));
        }
        Ok(())
    }
}

fn revision(text: &str) -> Option<Revision> {
    let numbers: Option<Vec<u32>> = text.split('.').map(|part| part.parse().ok()).collect();
    numbers?.try_into().ok()
}
