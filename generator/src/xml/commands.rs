//! `<commands>`.

use std::collections::HashMap;

use super::{Element, Fault, Parsed, Parser, free_text, marked_name, named};
use crate::cdecl::{self, CType, Declaration, Signature};
use crate::registry::Command;
use crate::text::{excerpt, is_identifier, plain};

// The attributes of the schema. Most describe valid use, and change nothing in the bindings.
const COMMAND_ATTRIBUTES: &[&str] = &[
    "prefix",
    "suffix",
    "name",
    "alias",
    "cmdbufferlevel",
    "errorcodes",
    "queues",
    "renderpass",
    "successcodes",
    "tasks",
    "videocoding",
];
const PARAM_ATTRIBUTES: &[&str] = &[
    "altlen",
    "externsync",
    "len",
    "noautovalidity",
    "objecttype",
    "optional",
    "selector",
    "stride",
    "validstructs",
];
/// Each alias is a copy of a signature, so a short file could give a huge model.
const MAX_ALIASES: usize = 16;

impl Parser {
    pub(super) fn commands(&mut self, elements: &[&Element]) -> Result<(), Fault> {
        let mut aliases = Vec::new();
        for element in elements {
            let children = ["proto", "param", "alias", "description", "implicitexternsyncparams"];
            let parts = self.open(element, COMMAND_ATTRIBUTES, &children);
            match element.attribute("alias") {
                Some(target) => aliases.push((element, target.trim())),
                None => self.command(element, &parts)?,
            }
        }
        let commands = self.registry.commands.iter().enumerate();
        let mut targets: HashMap<_, _> =
            commands.map(|(at, it)| (it.name.clone(), (at, 0))).collect();
        for (element, target) in aliases {
            let Some(name) = self.identifier(element) else { continue };
            let Some((at, copies)) = targets.get_mut(target) else {
                let why =
                    format!("{name} is an alias of `{}`, which is not defined", excerpt(target));
                self.leave_out::<()>(element, name, why);
                continue;
            };
            *copies += 1;
            if *copies > MAX_ALIASES {
                return Err(element
                    .fault(format!("{target} has more aliases than the limit of {MAX_ALIASES}")));
            }
            let signature = self.registry.commands[*at].signature.clone();
            self.add_command(element, name, signature);
        }
        Ok(())
    }

    fn command(&mut self, element: &Element, parts: &[&Element]) -> Result<(), Fault> {
        let proto = parts.iter().find(|part| part.name == "proto");
        let Some(name) = proto.and_then(|proto| marked_name(proto)).filter(|it| is_identifier(it))
        else {
            let what = "<command> has no <proto> with a C identifier as its <name>".to_owned();
            self.unknown(element, what, element.attribute("name").map(plain));
            return Ok(());
        };
        if let Some(signature) = self.signature(element, name, parts)? {
            self.add_command(element, name, signature);
        }
        Ok(())
    }

    fn add_command(&mut self, element: &Element, name: &str, signature: Signature) {
        self.registry.commands.push(Command {
            line: element.line,
            name: name.to_owned(),
            signature,
            prefix: free_text(element, "prefix"),
            suffix: free_text(element, "suffix"),
            comment: free_text(element, "comment"),
        });
    }

    /// Reads the `<proto>` and each `<param>` among `parts`.
    pub(super) fn signature(
        &mut self,
        element: &Element,
        name: &str,
        parts: &[&Element],
    ) -> Parsed<Signature> {
        let all = |kind| Vec::from_iter(parts.iter().filter(|part| part.name == kind));
        let (protos, params) = (all("proto"), all("param"));
        let [proto] = protos[..] else {
            let why = format!("{} needs exactly one <proto>", excerpt(name));
            return Ok(self.leave_out(element, name, why));
        };
        let text = self.c_text(proto, &[]);
        let head = self.c(proto, name, &text, cdecl::parse_declaration)?;
        let Some(Declaration { ty: result, .. }) = head else { return Ok(None) };
        if matches!(result, CType::Array { .. } | CType::Callback(_) | CType::Union(_)) {
            let why = format!("unknown kind of result of {}", excerpt(name));
            return Ok(self.leave_out(proto, name, why));
        }
        let mut parameters = Vec::new();
        for param in &params {
            let text = self.c_text(param, PARAM_ATTRIBUTES);
            if params.len() == 1 && text.trim() == "void" {
                break;
            }
            let parse = |text: &str| named(cdecl::parse_parameter(text)?);
            let Some(parameter) = self.c(param, name, &text, parse)? else { return Ok(None) };
            parameters.push(parameter);
        }
        Ok(Some(Signature { result, parameters }))
    }
}
