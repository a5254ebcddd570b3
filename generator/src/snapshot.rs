//! The model as text: one item a line, as `kind name JSON`, in a fixed order.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::model::{CType, Model, Signature};
use crate::text::excerpt;

const MAGIC: &str = "# clasp model snapshot";
const NOTICE: &str = ", written by `cargo xtask regenerate`. Do not edit.";
/// Goes up with every new kind of line or field. A snapshot that states none has format 1.
const FORMAT: u32 = 2;
/// The last line, without which the file is cut short.
const END: &str = "end";

pub struct Snapshot {
    pub model: Model,
    /// What it was made from, as given to [`render`].
    pub inputs: String,
}

pub fn is_snapshot(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(4 * MAGIC.len())];
    encoding_rs::UTF_8.decode(head).0.starts_with(MAGIC)
}

pub fn render(model: &Model, inputs: &str) -> String {
    let mut text = format!("{MAGIC}{NOTICE}\n");
    write_line(&mut text, "format", "-", &FORMAT);
    write_line(&mut text, "inputs", "-", inputs);
    write_line(&mut text, "release", "-", &model.release);
    write_all(&mut text, "provider", &model.providers);
    write_all(&mut text, "type", &model.types);
    write_all(&mut text, "constant", &model.constants);
    write_all(&mut text, "macro", &model.macros);
    write_all(&mut text, "command", &model.commands);
    write_all(&mut text, "error", &model.errors);
    for (name, newtype) in &model.newtypes {
        write_line(&mut text, "newtype", name, newtype);
        write_all(&mut text, &format!("member {name}"), &newtype.members);
    }
    for (name, family) in &model.families {
        write_line(&mut text, "family", name, family);
        write_all(&mut text, &format!("key {name}"), &family.keys);
    }
    for (name, list) in &model.property_lists {
        write_line(&mut text, "list", name, list);
        write_all(&mut text, &format!("property {name}"), &list.keys);
    }
    for (index, command) in model.dispatch.iter().enumerate() {
        write_line(&mut text, "slot", command, &index);
    }
    text + END + "\n"
}

fn write_all<T: Serialize>(text: &mut String, kind: &str, items: &BTreeMap<String, T>) {
    items.iter().for_each(|(name, item)| write_line(text, kind, name, item));
}

fn write_line<T: Serialize + ?Sized>(text: &mut String, kind: &str, name: &str, item: &T) {
    let json = serde_json::to_string(item).expect("the model has only strings as keys");
    text.extend([kind, " ", name, " ", &json, "\n"]);
}

/// `origin` is the file's name, for messages.
pub fn parse(text: &str, origin: &str) -> Result<Snapshot> {
    let text = text.trim_start_matches('\u{feff}');
    ensure!(text.starts_with(MAGIC), "{origin}:1: not a model snapshot");
    let Some(body) = text.trim_end().strip_suffix(END).filter(|body| body.ends_with('\n')) else {
        bail!("{origin}:{}: the snapshot is cut short", text.lines().count());
    };
    let mut snapshot = Snapshot { model: Model::default(), inputs: String::new() };
    let place = |index: usize| format!("{origin}:{}", index + 1);
    let lines = body.lines().enumerate().skip(1);
    let mut lines = lines.filter(|(_, line)| !line.trim().is_empty()).peekable();
    let format = match lines.next_if(|(_, line)| line.starts_with("format ")) {
        Some((index, line)) => read_format(line).with_context(|| place(index))?,
        None => 1,
    };
    for (index, line) in lines {
        snapshot.read_line(line).with_context(|| place(index))?;
    }
    if format == 1 {
        upgrade_format_1(&mut snapshot.model);
    }
    snapshot.model.check().with_context(|| origin.to_owned())?;
    Ok(snapshot)
}

fn read_format(line: &str) -> Result<u32> {
    let format = serde_json::from_str(first_word(first_word(line)?.1)?.1)?;
    ensure!(
        (1..=FORMAT).contains(&format),
        "the snapshot has format {format}, and this program reads formats 1 to {FORMAT}"
    );
    Ok(format)
}

/// States what format 1 left unsaid, because the emitters took it for granted.
fn upgrade_format_1(model: &mut Model) {
    for command in model.commands.values_mut() {
        let Signature { params, returns } = &command.signature;
        command.never_null = matches!(returns, CType::MutPtr(_))
            && params.iter().any(|param| param.ty.name() == Some("cl_map_flags"));
        command.exported = true;
    }
}

impl Snapshot {
    fn read_line(&mut self, line: &str) -> Result<()> {
        let model = &mut self.model;
        let (kind, rest) = first_word(line)?;
        match kind {
            "inputs" => self.inputs = serde_json::from_str(first_word(rest)?.1)?,
            "release" => model.release = serde_json::from_str(first_word(rest)?.1)?,
            "provider" => insert(&mut model.providers, rest)?,
            "type" => insert(&mut model.types, rest)?,
            "constant" => insert(&mut model.constants, rest)?,
            "macro" => insert(&mut model.macros, rest)?,
            "command" => insert(&mut model.commands, rest)?,
            "error" => insert(&mut model.errors, rest)?,
            "newtype" => insert(&mut model.newtypes, rest)?,
            "member" => insert_under(&mut model.newtypes, |it| &mut it.members, rest)?,
            "family" => insert(&mut model.families, rest)?,
            "key" => insert_under(&mut model.families, |it| &mut it.keys, rest)?,
            "list" => insert(&mut model.property_lists, rest)?,
            "property" => insert_under(&mut model.property_lists, |it| &mut it.keys, rest)?,
            "slot" => {
                let (command, index) = first_word(rest)?;
                let next = model.dispatch.len();
                ensure!(index.trim().parse() == Ok(next), "the next slot has the number {next}");
                model.dispatch.push(command.to_owned());
            }
            _ => bail!("{kind:?} is no kind of item"),
        }
        Ok(())
    }
}

fn first_word(text: &str) -> Result<(&str, &str)> {
    text.split_once(' ').context("the line is not of the form `kind name JSON`")
}

fn insert<T: Serialize + DeserializeOwned>(
    items: &mut BTreeMap<String, T>,
    text: &str,
) -> Result<()> {
    let (name, json) = first_word(text)?;
    let item: T = serde_json::from_str(json)?;
    // serde cannot refuse unknown fields beside flattened ones, so see what writing it back loses.
    if serde_json::to_string(&item)? != json
        && let Some(field) = lost_field(&serde_json::from_str(json)?, &serde_json::to_value(&item)?)
    {
        bail!("unknown field `{}`", excerpt(field));
    }
    let first = items.insert(name.to_owned(), item);
    ensure!(first.is_none(), "{name:?} is defined twice");
    Ok(())
}

fn lost_field<'v>(read: &'v Value, kept: &Value) -> Option<&'v str> {
    match read {
        Value::Object(fields) => fields.iter().find_map(|(name, value)| match kept.get(name) {
            Some(kept) => lost_field(value, kept),
            None => Some(name),
        }),
        Value::Array(items) => {
            items.iter().enumerate().find_map(|(index, item)| lost_field(item, &kept[index]))
        }
        _ => None,
    }
}

fn insert_under<O, T: Serialize + DeserializeOwned>(
    owners: &mut BTreeMap<String, O>,
    items: fn(&mut O) -> &mut BTreeMap<String, T>,
    text: &str,
) -> Result<()> {
    let (name, rest) = first_word(text)?;
    let owner = owners.get_mut(name).with_context(|| format!("{name:?} is not defined above"))?;
    insert(items(owner), rest)
}
