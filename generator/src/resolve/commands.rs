//! Commands: how they report errors, their Rust names, and which of them count references.

use anyhow::Result;

use super::{Resolver, names::Scope, unusable};
use crate::{
    model::{Availability, CType, Command, Convention, Counted, Signature, TypeKind},
    registry,
};

impl Resolver<'_> {
    pub(super) fn define_command(&mut self, source: &registry::Command) -> Result<()> {
        let signature = self.signature(&source.signature)?;
        let convention = self.convention(&signature);
        if convention == Convention::ErrcodeRet && !self.is_integer(&CType::from_name("cl_int")) {
            return unusable("its error code is no integer");
        }
        let command = Command {
            rust: self.naming.command(&source.name),
            convention,
            signature,
            creates_on_failure: false,
            never_null: false,
            creates_many: false,
            empty_list: None,
            exported: false,
            errors: Vec::new(),
            availability: Availability::default(),
        };
        self.model.commands.insert(source.name.clone(), command);
        Ok(())
    }

    fn convention(&self, Signature { params, returns }: &Signature) -> Convention {
        let status = CType::from_name("cl_int");
        let status_out = CType::MutPtr(Box::new(status.clone()));
        if params.last().is_some_and(|last| last.name == "errcode_ret" && last.ty == status_out) {
            Convention::ErrcodeRet
        } else if *returns == status {
            Convention::Status
        } else if matches!(returns, CType::MutPtr(_) | CType::ConstPtr(_))
            || self.is_handle(returns)
        {
            Convention::Null
        } else {
            Convention::Infallible
        }
    }

    pub(super) fn is_handle(&self, ty: &CType) -> bool {
        let definition = ty.name().and_then(|name| self.model.types.get(name));
        definition.is_some_and(|it| matches!(it.kind, TypeKind::Handle { .. }))
    }

    pub(super) fn check_command_names(&mut self) {
        let mut scope = Scope::default();
        self.model.commands.retain(|name, command| {
            let rust = scope.take_at(command.rust.clone(), name, self.definitions.place(name));
            self.report.sound(name, rust).is_some()
        });
    }

    pub(super) fn pair_retain_and_release(&mut self) {
        let commands = &self.model.commands;
        let mut pairs: Vec<_> = (commands.iter())
            .filter_map(|(name, retain)| {
                let release = format!("clRelease{}", name.strip_prefix("clRetain")?);
                let handle = sole_argument(retain)?;
                let paired = sole_argument(commands.get(&release)?) == Some(handle);
                let in_core = self.model.core_version(&retain.availability).is_some();
                let counted = Counted { retain: name.clone(), release };
                paired.then(|| (in_core, handle.to_owned(), counted))
            })
            .collect();
        // A core pair comes last, and so replaces an extension's.
        pairs.sort_by_key(|(in_core, ..)| *in_core);
        for (_, handle, pair) in pairs {
            let kind = self.model.types.get_mut(&handle).map(|ty| &mut ty.kind);
            if let Some(TypeKind::Handle { counted, .. }) = kind {
                *counted = Some(pair);
            }
        }
    }

    pub(super) fn add_command_facts(&mut self) {
        let sheet = &self.overlay.commands;
        let types = &self.model.types;
        let handle = |name: Option<&str>| match &types.get(name?)?.kind {
            TypeKind::Handle { counted, .. } => Some(counted),
            _ => None,
        };
        for name in &sheet.creates_on_failure {
            let command = self.model.commands.get_mut(&**name);
            let command =
                command.filter(|it| matches!(handle(it.signature.returns.name()), Some(Some(_))));
            if let Some(command) = self.report.matched(sheet, name, command) {
                command.creates_on_failure = true;
            }
        }
        for name in &sheet.never_null {
            let command = self.model.commands.get_mut(&**name);
            let command = command.filter(|it| matches!(it.signature.returns, CType::MutPtr(_)));
            if let Some(command) = self.report.matched(sheet, name, command) {
                command.never_null = true;
            }
        }
        for name in &sheet.creates_many {
            let command = self.model.commands.get_mut(&**name);
            let command = command.filter(|it| it.listed_type().is_some());
            if let Some(command) = self.report.matched(sheet, name, command) {
                command.creates_many = true;
            }
        }
        for (name, code) in &sheet.lists {
            let number = self.model.errors.get(&**code).map(|_| self.model.number(code) as i32);
            let number = self.report.matched(sheet, code, number);
            let command = self.model.commands.get_mut(&**name);
            let command = command.filter(|it| handle(it.listed_type()).is_some());
            if let Some(command) = self.report.matched(sheet, name, command) {
                command.empty_list = number;
            }
        }
        for (name, codes) in &sheet.errors {
            let command = self.model.commands.get_mut(&**name);
            let Some(command) = self.report.matched(sheet, name, command) else { continue };
            for code in codes {
                if self.report.matches(sheet, code, self.model.errors.contains_key(&**code)) {
                    command.errors.push(code.to_string());
                }
            }
        }
    }
}

/// The type of the only parameter of a command that returns a status.
fn sole_argument(command: &Command) -> Option<&str> {
    match &command.signature.params[..] {
        [only] if command.convention == Convention::Status => only.ty.name(),
        _ => None,
    }
}
