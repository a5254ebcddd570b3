//! A model as its users see it: one flat list of named items, each with its Rust paths.

use std::collections::{BTreeMap, HashMap};

use super::change::Kind;
use crate::model::{
    Availability, CType, Command, Constant, Expr, Field, Input, Key, Macro, Model, Newtype,
    Operator, Paths, PropertyValue, Provider, Signature, Type, TypeKind,
};

/// Stands for the error codes among the types that a constant can be in.
const ERROR_CODES: &str = "ErrorCode";

pub struct Surface<'m> {
    pub model: &'m Model,
    pub items: BTreeMap<Id<'m>, Item<'m>>,
    /// For a type or provider, the items that mention it.
    users: HashMap<&'m str, Vec<Id<'m>>>,
    /// Those of the items that are still to be added.
    paths: Paths<'m>,
}

/// `cl_khr_icd` is both an extension and, in old releases, a constant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id<'m> {
    space: Space,
    pub name: &'m str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Space {
    Providers,
    Types,
    Values,
}

pub struct Item<'m> {
    pub id: Id<'m>,
    pub kind: Kind,
    /// The most specific first, and `raw` last.
    pub paths: Vec<String>,
    pub availability: Availability,
    pub experimental: bool,
    pub shape: Shape<'m>,
}

pub enum Shape<'m> {
    Provider(&'m Provider),
    Command(&'m Command),
    Type(&'m Type),
    /// A newtype that C does not have.
    Invented(&'m Newtype),
    Macro(&'m Macro),
    Constant(&'m Constant, Roles<'m>),
}

/// What a constant is used as.
#[derive(Default)]
pub struct Roles<'m> {
    /// The C types that it is a value of, and its Rust name in each.
    pub member_of: BTreeMap<&'m str, &'m str>,
    /// By query command.
    pub queries: BTreeMap<&'m str, &'m Key>,
    /// By property list.
    pub properties: BTreeMap<&'m str, &'m PropertyValue>,
}

impl<'m> Surface<'m> {
    pub fn of(model: &'m Model) -> Self {
        let (items, users, paths) = (BTreeMap::new(), HashMap::new(), model.paths());
        let mut surface = Self { model, items, users, paths };
        for (name, provider) in &model.providers {
            let kind = provider.as_extension().map_or(Kind::Version, |_| Kind::Extension);
            let itself = Availability { providers: vec![name.clone()], ..Availability::default() };
            surface.add(name, kind, &itself, Shape::Provider(provider));
        }
        for (name, ty) in &model.types {
            surface.add(name, Kind::Type, &ty.availability, Shape::Type(ty));
        }
        for (name, newtype) in model.newtypes.iter().filter(|it| !model.types.contains_key(it.0)) {
            surface.add(name, Kind::Type, &Availability::default(), Shape::Invented(newtype));
        }
        for (name, command) in &model.commands {
            surface.add(name, Kind::Command, &command.availability, Shape::Command(command));
        }
        surface.add_constants();
        for (name, item) in &model.macros {
            surface.add(name, Kind::Macro, &item.availability, Shape::Macro(item));
        }
        surface
    }

    /// The items that name this type in their definition, or that this provider provides.
    pub fn users(&self, name: &str) -> impl Iterator<Item = &Item<'m>> {
        self.users.get(name).into_iter().flatten().map(|id| &self.items[id])
    }

    /// The Rust name of what stands for `ty` outside `raw`, if anything does.
    pub fn face(&self, ty: &CType) -> Option<&'m str> {
        Some(self.model.face(&self.model.typed(ty)?))
    }

    fn add(&mut self, name: &'m str, kind: Kind, availability: &Availability, shape: Shape<'m>) {
        let (space, paths) = match kind {
            Kind::Version | Kind::Extension => (Space::Providers, &mut self.paths.providers),
            Kind::Type => (Space::Types, &mut self.paths.types),
            _ => (Space::Values, &mut self.paths.values),
        };
        let (id, paths) = (Id { space, name }, paths.remove(name).unwrap_or_default());
        let providers = availability.providers.iter().filter(|&provider| provider != name);
        let providers = providers.filter_map(|name| self.model.providers.get_key_value(name));
        for used in providers.map(|(name, _)| name.as_str()).chain(shape.mentions()) {
            self.users.entry(used).or_default().push(id);
        }
        let experimental = self.model.is_experimental(availability);
        let availability = availability.clone();
        self.items.insert(id, Item { id, kind, paths, availability, experimental, shape });
    }

    fn add_constants(&mut self) {
        let model = self.model;
        let mut roles = roles(model);
        for (name, constant) in &model.constants {
            let roles = roles.remove(name.as_str()).unwrap_or_default();
            let kind = match constant {
                _ if model.errors.contains_key(name) => Kind::Error,
                _ if !roles.queries.is_empty() => Kind::Query,
                Constant { is_macro: true, .. } => Kind::Macro,
                _ => Kind::Constant,
            };
            self.add(name, kind, &constant.availability, Shape::Constant(constant, roles));
        }
    }
}

fn roles(model: &Model) -> HashMap<&str, Roles<'_>> {
    let mut all = HashMap::<&str, Roles>::new();
    for (command, family) in &model.families {
        for (name, key) in &family.keys {
            all.entry(name).or_default().queries.insert(command, key);
        }
    }
    for (element, list) in &model.property_lists {
        for (name, key) in &list.keys {
            all.entry(name).or_default().properties.insert(element, &key.value);
        }
    }
    for (ty, newtype) in &model.newtypes {
        for (name, rust) in &newtype.members {
            all.entry(name).or_default().member_of.insert(ty, rust);
        }
    }
    for (name, error) in &model.errors {
        all.entry(name).or_default().member_of.insert(ERROR_CODES, &error.rust);
    }
    all
}

impl Item<'_> {
    pub fn is_placeholder(&self) -> bool {
        matches!(self.shape, Shape::Constant(constant, _) if constant.is_placeholder)
    }

    /// Whether it has a type by value outside `raw`. Behind a pointer, types stay raw.
    pub fn shows(&self, name: &str) -> bool {
        let is_it = |ty: &CType| ty.name() == Some(name);
        self.paths.len() > 1
            && match &self.shape {
                Shape::Command(command) => command.signature.types().any(is_it),
                Shape::Type(ty) => matches!(ty.kind, TypeKind::Struct(_)),
                _ => true,
            }
    }
}

impl<'m> Shape<'m> {
    pub fn mentions(&self) -> Vec<&'m str> {
        match self {
            Self::Command(command) => command.signature.types().flat_map(CType::mentions).collect(),
            Self::Type(ty) => ty.kind.mentions(),
            Self::Constant(_, roles) => {
                let replies = roles.queries.values().filter_map(|key| key.reply.element());
                let values = roles.properties.values().map(|value| match value {
                    PropertyValue::One(ty) | PropertyValue::Many { of: ty, .. } => ty,
                });
                replies.chain(values).flat_map(CType::mentions).collect()
            }
            Self::Provider(_) | Self::Invented(_) | Self::Macro(_) => Vec::new(),
        }
    }

    /// The definition in C, without the item's own name.
    pub fn spell(&self) -> String {
        match self {
            Self::Provider(Provider::Core(version)) => format!("OpenCL {version}"),
            Self::Provider(Provider::Extension(extension)) => match extension.revision {
                Some([major, minor, patch]) => format!("revision {major}.{minor}.{patch}"),
                None => "no revision".to_owned(),
            },
            Self::Command(command) => spell_signature(&command.signature),
            Self::Type(ty) => spell_type(&ty.kind),
            Self::Invented(newtype) => newtype.raw.to_string(),
            Self::Macro(item) => {
                format!("({}) {}", item.params.join(", "), spell_expr(&item.body, &str::to_owned))
            }
            Self::Constant(constant, _) => constant.value.to_string(),
        }
    }
}

pub fn spell_key(key: &Key) -> String {
    match &key.input {
        None => key.reply.to_string(),
        Some(Input::Scalar(ty)) => format!("{} from {ty}", key.reply),
        Some(Input::Array(ty)) => format!("{} from {ty}[]", key.reply),
    }
}

fn spell_signature(signature: &Signature) -> String {
    let params: Vec<_> = signature.params.iter().map(|p| format!("{} {}", p.ty, p.name)).collect();
    format!("{} ({})", signature.returns, params.join(", "))
}

fn spell_type(kind: &TypeKind) -> String {
    let body = |fields: &[Field]| -> String {
        fields.iter().map(|field| format!("{} {}; ", field.ty, field.rust)).collect()
    };
    match kind {
        TypeKind::Alias(target) => target.to_string(),
        TypeKind::Handle { tag, .. } => format!("struct {tag}*"),
        TypeKind::Opaque => "opaque".to_owned(),
        TypeKind::Struct(fields) => format!("struct {{ {}}}", body(fields)),
        TypeKind::Union(fields) => format!("union {{ {}}}", body(fields)),
        TypeKind::Vector { element, lanes } => format!("vector of {lanes} {element}"),
    }
}

pub fn spell_expr(expr: &Expr, param: &dyn Fn(&str) -> String) -> String {
    match expr {
        Expr::Int(value) => value.to_string(),
        Expr::Param(name) => param(name),
        Expr::Constant(name) => name.clone(),
        Expr::Binary(left, operator, right) => {
            let sign = match operator {
                Operator::Add => "+",
                Operator::Sub => "-",
                Operator::Mul => "*",
                Operator::And => "&",
                Operator::Or => "|",
                Operator::Xor => "^",
                Operator::Shl => "<<",
                Operator::Shr => ">>",
            };
            format!("({} {sign} {})", spell_expr(left, param), spell_expr(right, param))
        }
    }
}
