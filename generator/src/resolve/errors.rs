//! Finds the error codes.

use std::collections::BTreeSet;

use super::{Resolver, names::Scope};
use crate::model::{ErrorCode, Primitive};

impl Resolver<'_> {
    /// A code stands in an `ErrorCodes` block, or is required as one, or has a cause in the overlay.
    pub(super) fn add_error_codes(&mut self) {
        let sheet = &self.overlay.errors;
        let blocks =
            self.registry.enum_blocks.iter().filter(|it| it.name.starts_with("ErrorCodes"));
        let mut names: BTreeSet<&str> =
            blocks.flat_map(|block| &block.constants).map(|it| &it.name[..]).collect();
        for (comment, constants) in self.commented_constants() {
            if comment.eq_ignore_ascii_case("error codes") || comment.starts_with("ErrorCodes") {
                names.extend(constants);
            }
        }
        for name in sheet.causes.keys() {
            self.report.matches(sheet, name, self.model.constants.contains_key(&**name));
            names.insert(name);
        }
        names.retain(|name| self.model.constants.contains_key(*name));

        let ty = self.named_or("cl_int", Primitive::I32);
        let mut scope = Scope::default();
        for name in names {
            let place = self.definitions.place(name);
            let typed = self.retype(name, &ty);
            let rust = typed.and_then(|()| scope.take_at(self.naming.error(name), name, place));
            let Some(rust) = self.report.sound(name, rust) else { continue };
            let cause = sheet.causes.get(name).map(ToString::to_string);
            if cause.is_none() {
                self.report.unexplained.push(name.to_owned());
            }
            self.model.errors.insert(name.to_owned(), ErrorCode { rust, cause });
        }
    }
}
