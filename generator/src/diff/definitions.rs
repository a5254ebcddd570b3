//! Compares the two definitions of one item.

use std::mem::discriminant;

use super::change::{Rule, provider_name};
use super::pair::Pair;
use super::sides::{Distance, Edits, Member};
use super::surface::{Roles, Shape, spell_expr, spell_key};
use crate::model::{
    CType, Command, Constant, Convention, Extension, Field, Key, Listing, Macro, NewtypeKind,
    PropertyValue, Provider, Reply, Signature, Type, TypeKind, Typed,
};

pub fn compare(pair: &mut Pair) {
    match (&pair.old.shape, &pair.new.shape) {
        (Shape::Provider(Provider::Extension(old)), Shape::Provider(Provider::Extension(new))) => {
            pair.extension(old, new);
        }
        (Shape::Command(old), Shape::Command(new)) => pair.command(old, new),
        (Shape::Type(old), Shape::Type(new)) => pair.ty(old, new),
        (Shape::Macro(old), Shape::Macro(new)) => pair.function_macro(old, new),
        (Shape::Constant(old, was), Shape::Constant(new, is)) => {
            pair.constant(old, new);
            pair.roles(was, is);
        }
        (old, new) => {
            if old.spell() != new.spell() {
                pair.report(Rule::TypeChanged, old.spell(), new.spell());
            }
        }
    }
    pair.newtype_kind();
}

impl Pair<'_, '_> {
    /// Reports a difference of types under `rule`, or under a milder or a worse one.
    fn edited(&mut self, rule: Rule, edits: Edits) {
        let (before, after) = (self.old.shape.spell(), self.new.shape.spell());
        if let Some(rule) = graded(rule, edits.distance) {
            self.report(rule, before, after).details = edits.lines;
        }
    }

    fn retyped(&mut self, rule: Rule, distance: Distance, before: String, after: String) {
        if let Some(rule) = graded(rule, distance) {
            self.report(rule, before, after);
        }
    }

    fn extension(&mut self, old: &Extension, new: &Extension) {
        if old.revision != new.revision {
            let change =
                self.report(Rule::RevisionChanged, self.old.shape.spell(), self.new.shape.spell());
            if new.experimental && new.revision.is_some() {
                change.details.push(
                    "other revisions are refused unless the overlay describes them".to_owned(),
                );
            }
        }
        if old.promoted_to != new.promoted_to {
            let home = |extension: &Extension| match &extension.promoted_to {
                Some(provider) => format!("part of {}", provider_name(provider)),
                None => "an extension".to_owned(),
            };
            let rule = if new.promoted_to.is_some() { Rule::Promoted } else { Rule::Moved };
            self.report(rule, home(old), home(new));
        }
        let (before, after) = (requirements(old), requirements(new));
        // The order of a list of dependencies means nothing.
        let words = |text: &str| {
            let mut words: Vec<_> = text.split([' ', '(', ')']).map(str::to_owned).collect();
            words.sort();
            words
        };
        if words(&before) != words(&after) {
            self.report(Rule::RequirementsChanged, before, after);
        }
    }

    fn command(&mut self, old: &Command, new: &Command) {
        let mut edits = self.signature(&old.signature, &new.signature);
        if old.convention != new.convention {
            edits.add(Distance::Different, || {
                format!("~ failure: {} -> {}", failure(old.convention), failure(new.convention))
            });
        }
        self.edited(Rule::SignatureChanged, edits);
    }

    fn signature(&self, old: &Signature, new: &Signature) -> Edits {
        fn params(signature: &Signature) -> Vec<Member<'_>> {
            signature.params.iter().map(|param| (param.name.as_str(), &param.ty)).collect()
        }
        let mut edits = self.sides.parameters(&params(old), &params(new));
        let distance = self.sides.distance(&old.returns, &new.returns);
        edits.add(distance, || format!("~ result: {} -> {}", old.returns, new.returns));
        edits
    }

    fn ty(&mut self, old: &Type, new: &Type) {
        use TypeKind::{Alias, Struct, Union};
        fn members(fields: &[Field]) -> Vec<Member<'_>> {
            fields.iter().map(|field| (field.rust.as_str(), &field.ty)).collect()
        }
        let plain = |distance| Edits { distance, lines: Vec::new() };
        let (rule, edits) = match (&old.kind, &new.kind) {
            (Struct(old), Struct(new)) => {
                (Rule::LayoutChanged, self.sides.fields(&members(old), &members(new)))
            }
            (Union(old), Union(new)) => {
                let edits = self.sides.fields(&members(old), &members(new));
                let is_only_reordered = edits.distance == Distance::Reordered;
                (Rule::LayoutChanged, if is_only_reordered { Edits::default() } else { edits })
            }
            (Alias(CType::Callback(old)), Alias(CType::Callback(new))) => {
                (Rule::TypeChanged, self.signature(old, new))
            }
            (Alias(old), Alias(new)) => {
                (Rule::TypeChanged, plain(self.sides.raw_distance(old, new)))
            }
            _ if self.old.shape.spell() == self.new.shape.spell() => return,
            _ => (Rule::TypeChanged, plain(Distance::Different)),
        };
        self.edited(rule, edits);
    }

    /// The overlay can turn a plain number into an enumeration, flags, a `bool` or a version.
    fn newtype_kind(&mut self) {
        let sides = self.sides;
        let [old, new] = [(&sides.old, self.old), (&sides.new, self.new)].map(|(side, item)| {
            let typed = match item.shape {
                Shape::Type(ty) => ty.typed.clone(),
                Shape::Invented(_) => side.model.typed(&CType::Named(item.id.name.to_owned())),
                _ => None,
            };
            match typed {
                None => "a plain number",
                Some(Typed::Bool) => "a bool",
                Some(Typed::Version) => "a version",
                Some(Typed::Newtype(name)) => {
                    match side.model.newtypes.get(&name).map(|newtype| newtype.kind) {
                        Some(NewtypeKind::Flags) => "flags",
                        _ => "an enumeration",
                    }
                }
            }
        });
        // A newtype that no wrapper, query or record shows only adds a path.
        let name = self.old.id.name;
        let is_shown = || sides.old.users(name).any(|user| user.shows(name));
        if old != new && (old != "a plain number" || is_shown()) {
            self.report(Rule::TypeChanged, old, new);
        }
    }

    fn function_macro(&mut self, old: &Macro, new: &Macro) {
        let body = |item: &Macro| {
            let position = |name: &str| format!("{:?}", item.params.iter().position(|p| p == name));
            spell_expr(&item.body, &position)
        };
        let (before, after) = (self.old.shape.spell(), self.new.shape.spell());
        if old.params.len() != new.params.len() {
            self.report(Rule::SignatureChanged, before, after);
        } else if body(old) != body(new) {
            self.report(Rule::ValueChanged, before, after);
        }
        let distance = self.sides.raw_distance(&old.ty, &new.ty);
        self.retyped(Rule::SignatureChanged, distance, old.ty.to_string(), new.ty.to_string());
    }

    fn constant(&mut self, old: &Constant, new: &Constant) {
        if old.value != new.value {
            self.report(Rule::ValueChanged, old.value, new.value);
        }
        let distance = self.sides.raw_distance(&old.ty, &new.ty);
        self.retyped(Rule::TypeChanged, distance, old.ty.to_string(), new.ty.to_string());
    }

    /// A role that comes or goes shows as a path; this is for those that stay.
    fn roles(&mut self, old: &Roles, new: &Roles) {
        let mut reported = None;
        for (command, &was) in &old.queries {
            let Some(&is) = new.queries.get(command) else { continue };
            let spelled = (spell_key(was), spell_key(is));
            // The overlay knows no type for a name that has gone, and twin commands share keys.
            let is_forgotten = self.old.id != self.new.id && was.reply == Reply::Untyped;
            if !is_forgotten && reported.replace(spelled.clone()).as_ref() != Some(&spelled) {
                self.retyped(
                    Rule::QueryTypeChanged,
                    self.key_distance(was, is),
                    spelled.0,
                    spelled.1,
                );
            }
        }
        for (list, &was) in &old.properties {
            let Some(&is) = new.properties.get(list) else { continue };
            let distance = match (was, is) {
                (PropertyValue::One(was), PropertyValue::One(is)) => self.sides.distance(was, is),
                _ if was == is => Distance::Same,
                _ => Distance::Different,
            };
            self.retyped(Rule::TypeChanged, distance, property(was), property(is));
        }
    }

    fn key_distance(&self, old: &Key, new: &Key) -> Distance {
        let length =
            |key: &Key| if let Reply::FixedArray(_, n) = key.reply { Some(n) } else { None };
        let shape = |key| (length(key), discriminant(&key.reply), key.input.clone());
        match old.reply.element().zip(new.reply.element()) {
            _ if shape(old) != shape(new) => Distance::Different,
            Some((old, new)) => self.sides.distance(old, new),
            None if old.reply == new.reply => Distance::Same,
            None => Distance::Different,
        }
    }
}

fn graded(rule: Rule, distance: Distance) -> Option<Rule> {
    match distance {
        Distance::Same => None,
        Distance::Respelled => Some(Rule::Respelled),
        Distance::Reordered => Some(Rule::OrderChanged),
        Distance::Different => Some(rule),
    }
}

fn requirements(extension: &Extension) -> String {
    let needs = extension.depends.as_ref().map_or("nothing".to_owned(), ToString::to_string);
    match &extension.listing {
        Listing::Own => format!("needs {needs}"),
        Listing::As(name) => format!("needs {needs}; listed as {name}"),
        Listing::Never => format!("needs {needs}; never listed"),
    }
}

fn failure(convention: Convention) -> &'static str {
    match convention {
        Convention::Status => "a returned code",
        Convention::ErrcodeRet => "errcode_ret",
        Convention::Null => "a null pointer",
        Convention::Infallible => "none",
    }
}

fn property(value: &PropertyValue) -> String {
    match value {
        PropertyValue::One(ty) => format!("takes {ty}"),
        PropertyValue::Many { of, end } => format!("takes {of}[] up to {end}"),
    }
}
