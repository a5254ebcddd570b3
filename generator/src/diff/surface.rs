//! A model as its users see it: one flat list of named items, each with its Rust paths.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::change::Kind;
use crate::emit::extensions::{constant_name, table_name};
use crate::model::{
    Availability, CType, Command, Constant, Expr, Field, Input, Key, Macro, Model, Newtype,
    Operator, PropertyValue, Provider, Signature, Type, TypeKind, Typed,
};

/// Stands for the error codes among the types that a constant can be in.
const ERROR_CODES: &str = "ErrorCode";

pub struct Surface<'m> {
    pub model: &'m Model,
    pub items: BTreeMap<Id<'m>, Item<'m>>,
    /// For a type or provider, the items that mention it.
    users: HashMap<&'m str, Vec<Id<'m>>>,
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
    paths: Vec<String>,
}

impl<'m> Surface<'m> {
    pub fn of(model: &'m Model) -> Self {
        let mut surface = Self { model, items: BTreeMap::new(), users: HashMap::new() };
        surface.add_providers();
        surface.add_types();
        surface.add_commands();
        surface.add_constants();
        surface
    }

    /// The items that name this type in their definition, or that this provider provides.
    pub fn users(&self, name: &str) -> impl Iterator<Item = &Item<'m>> {
        self.users.get(name).into_iter().flatten().map(|id| &self.items[id])
    }

    /// The Rust name of what stands for `ty` outside `raw`, if anything does.
    pub fn face(&self, ty: &CType) -> Option<&'m str> {
        Some(match self.model.typed(ty)? {
            Typed::Bool => "bool",
            Typed::Version => "Version",
            Typed::Newtype(name) => &self.model.newtypes.get(&name)?.rust,
        })
    }

    fn add(
        &mut self,
        name: &'m str,
        kind: Kind,
        mut paths: Vec<String>,
        availability: &Availability,
        shape: Shape<'m>,
    ) {
        let space = match kind {
            Kind::Version | Kind::Extension => Space::Providers,
            Kind::Type => Space::Types,
            _ => Space::Values,
        };
        let id = Id { space, name };
        if !matches!(shape, Shape::Provider(_) | Shape::Invented(_)) {
            paths.push(format!("raw::{name}"));
        }
        let providers = availability.providers.iter().filter(|&provider| provider != name);
        let providers = providers.filter_map(|name| self.model.providers.get_key_value(name));
        for used in providers.map(|(name, _)| name.as_str()).chain(shape.mentions()) {
            self.users.entry(used).or_default().push(id);
        }
        let experimental = self.model.is_experimental(availability);
        let availability = availability.clone();
        self.items.insert(id, Item { id, kind, paths, availability, experimental, shape });
    }

    fn add_providers(&mut self) {
        let commands = self.model.commands.values();
        let with_table: HashSet<_> = commands.flat_map(|it| &it.availability.providers).collect();
        for (name, provider) in &self.model.providers {
            let (kind, paths) = match provider {
                Provider::Core(version) => {
                    (Kind::Version, vec![format!("Version::V{}_{}", version.major, version.minor)])
                }
                Provider::Extension(extension) => {
                    let table = with_table.contains(name).then(|| table_name(extension));
                    let names = table.into_iter().chain([constant_name(extension)]);
                    (Kind::Extension, names.map(|name| format!("ext::{name}")).collect())
                }
            };
            let itself = Availability { providers: vec![name.clone()], ..Availability::default() };
            self.add(name, kind, paths, &itself, Shape::Provider(provider));
        }
    }

    fn add_types(&mut self) {
        let model = self.model;
        let records = crate::emit::records::used(model);
        for (name, ty) in &model.types {
            let module = match ty.kind {
                TypeKind::Vector { .. } => Some("vector"),
                _ => records.contains_key(name.as_str()).then_some("record"),
            };
            let rust = ty.rust.as_ref().unwrap_or(name);
            let mut paths = Vec::from_iter(module.map(|module| format!("{module}::{rust}")));
            if let Some(Typed::Newtype(_)) = ty.typed {
                paths.extend(self.face(&CType::Named(name.clone())).map(str::to_owned));
            }
            let list = model.property_lists.get(name);
            paths.extend(list.map(|list| format!("property::{}::List", list.rust)));
            self.add(name, Kind::Type, paths, &ty.availability, Shape::Type(ty));
        }
        for (name, newtype) in &model.newtypes {
            if !model.types.contains_key(name) {
                let paths = vec![newtype.rust.clone()];
                self.add(
                    name,
                    Kind::Type,
                    paths,
                    &Availability::default(),
                    Shape::Invented(newtype),
                );
            }
        }
    }

    fn add_commands(&mut self) {
        let model = self.model;
        for (name, command) in &model.commands {
            let table = |provider: &String| match model.providers.get(provider)? {
                Provider::Core(_) => Some(format!("Api::{}", command.rust)),
                Provider::Extension(extension) => {
                    Some(format!("ext::{}::{}", table_name(extension), command.rust))
                }
            };
            let mut paths: Vec<_> =
                command.availability.providers.iter().filter_map(table).collect();
            paths.dedup();
            let family = model.families.get(name);
            paths.extend(family.map(|family| format!("info::{}::Family", family.rust)));
            self.add(name, Kind::Command, paths, &command.availability, Shape::Command(command));
        }
    }

    fn add_constants(&mut self) {
        let model = self.model;
        let mut roles = roles(model);
        for (name, constant) in &model.constants {
            let mut roles = roles.remove(name.as_str()).unwrap_or_default();
            let kind = match constant {
                _ if model.errors.contains_key(name) => Kind::Error,
                _ if !roles.queries.is_empty() => Kind::Query,
                Constant { is_macro: true, .. } => Kind::Macro,
                _ => Kind::Constant,
            };
            let paths = std::mem::take(&mut roles.paths);
            self.add(name, kind, paths, &constant.availability, Shape::Constant(constant, roles));
        }
        for (name, item) in &model.macros {
            self.add(name, Kind::Macro, Vec::new(), &item.availability, Shape::Macro(item));
        }
    }
}

fn roles(model: &Model) -> HashMap<&str, Roles<'_>> {
    let mut all = HashMap::<&str, Roles>::new();
    for (command, family) in &model.families {
        for (name, key) in &family.keys {
            let roles = all.entry(name).or_default();
            roles.queries.insert(command, key);
            roles.paths.push(format!("info::{}::{}", family.rust, key.rust));
        }
    }
    for (element, list) in &model.property_lists {
        for (name, key) in &list.keys {
            let roles = all.entry(name).or_default();
            roles.properties.insert(element, &key.value);
            roles.paths.push(format!("property::{}::{}", list.rust, key.rust));
        }
    }
    for (ty, newtype) in &model.newtypes {
        for (name, rust) in &newtype.members {
            let roles = all.entry(name).or_default();
            roles.member_of.insert(ty, rust);
            roles.paths.push(format!("{}::{rust}", newtype.rust));
        }
    }
    for (name, error) in &model.errors {
        let roles = all.entry(name).or_default();
        roles.member_of.insert(ERROR_CODES, &error.rust);
        roles.paths.push(format!("{ERROR_CODES}::{}", error.rust));
    }
    all
}

impl Item<'_> {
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
    fn mentions(&self) -> Vec<&'m str> {
        match self {
            Self::Command(command) => command.signature.types().flat_map(CType::mentions).collect(),
            Self::Type(ty) => ty.kind.mentions(),
            Self::Constant(_, roles) => {
                let replies = roles.queries.values().filter_map(|key| element(key));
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

/// The type that a reply holds one or more of, where the reply's shape does not fix it.
pub fn element(key: &Key) -> Option<&CType> {
    use crate::model::Reply::{Array, FixedArray, Scalar};
    match &key.reply {
        Scalar(ty) | Array(ty) | FixedArray(ty, _) => Some(ty),
        _ => None,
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
