//! What the replies of queries are decoded to.

use std::collections::BTreeMap;

use heck::ToUpperCamelCase;

use super::{CType, Family, Field, Model, Primitive, Reply, TypeKind, Typed};

/// A value of fixed size in a reply.
pub enum Element<'m> {
    Typed(Typed),
    Integer(Primitive),
    /// A pointer or a handle.
    Address,
    /// A struct, by its Rust name.
    Record(&'m str),
}

/// The fields of each struct, by its C name.
pub type Records<'m> = BTreeMap<&'m str, &'m [Field]>;

/// A variant of a family's `Value`.
pub struct Variant<'m> {
    /// The first key of its type; none for the bytes of an unknown key.
    pub key: Option<&'m str>,
    pub reply: &'m Reply,
    /// Only experimental keys give it.
    pub experimental: bool,
    /// The variant that its keys give instead, because they share their numbers with preferred keys.
    /// It stays, so that an extension's promotion to core breaks no code that names it.
    pub superseded_by: Option<String>,
}

impl Model {
    /// How `ty` is decoded. Floats, unions and callbacks are not, and leave their key with bytes.
    pub fn element<'m>(&'m self, ty: &CType) -> Option<Element<'m>> {
        if let Some(typed) = self.typed(ty) {
            return Some(Element::Typed(typed));
        }
        match ty {
            CType::ConstPtr(_) | CType::MutPtr(_) => Some(Element::Address),
            CType::Array(..) | CType::Callback(_) => None,
            CType::Primitive(Primitive::Void | Primitive::F32 | Primitive::F64) => None,
            CType::Primitive(Primitive::Char) => Some(Element::Integer(Primitive::U8)),
            CType::Primitive(primitive) => Some(Element::Integer(*primitive)),
            CType::Named(name) => match (&self.types[name].kind, &self.types[name].rust) {
                (TypeKind::Alias(target), _) => self.element(target),
                (TypeKind::Handle { .. }, _) => Some(Element::Address),
                (TypeKind::Struct(fields), Some(rust)) => {
                    let decodes = |field: &Field| match &field.ty {
                        CType::Array(of, _) => self.element(of).is_some(),
                        ty => self.element(ty).is_some(),
                    };
                    fields.iter().all(decodes).then_some(Element::Record(rust))
                }
                _ => None,
            },
        }
    }

    /// The structs that queries return, and those inside them.
    pub fn records(&self) -> Records<'_> {
        let mut pending: Vec<_> = self.keys().filter_map(|(_, key)| key.reply.element()).collect();
        let mut records = Records::new();
        while let Some(ty) = pending.pop() {
            match (ty, ty.name().and_then(|name| self.types.get_key_value(name))) {
                (CType::Array(of, _), _) => pending.push(of),
                (_, Some((name, definition))) => match &definition.kind {
                    TypeKind::Alias(target) => pending.push(target),
                    TypeKind::Struct(fields)
                        if self.element(ty).is_some() && records.insert(name, fields).is_none() =>
                    {
                        pending.extend(fields.iter().map(|field| &field.ty));
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        records
    }

    /// The Rust name of what stands for an integer type outside `raw`.
    pub fn face(&self, typed: &Typed) -> &str {
        match typed {
            Typed::Bool => "bool",
            Typed::Version => "Version",
            Typed::Newtype(name) => &self.newtypes[name].rust,
        }
    }

    /// The name of the variant of `Value` that holds a reply.
    pub fn variant(&self, reply: &Reply) -> String {
        let one = |ty: &CType| {
            Some(match self.element(ty)? {
                Element::Typed(Typed::Bool) => "Bool".to_owned(),
                Element::Typed(typed) => self.face(&typed).to_owned(),
                Element::Integer(primitive) => primitive.rust_name().to_upper_camel_case(),
                Element::Address => "Address".to_owned(),
                Element::Record(rust) => rust.to_owned(),
            })
        };
        let many = |ty: &CType| one(ty).filter(|name| name != "U8").map(|name| name + "List");
        let named = |name: &String| CType::Named(name.clone());
        let name = match reply {
            Reply::Untyped | Reply::Bytes => None,
            Reply::Bool => Some("Bool".to_owned()),
            Reply::Text => Some("Text".to_owned()),
            Reply::TextPointers => Some("TextList".to_owned()),
            Reply::Binaries { .. } => Some("Binaries".to_owned()),
            Reply::Scalar(ty) => one(ty),
            Reply::Handle(name) => one(&named(name)),
            Reply::Array(ty) | Reply::FixedArray(ty, _) => many(ty),
            Reply::Handles(name) => many(&named(name)),
            Reply::Properties(list) => {
                self.primitive_of(&named(list)).and_then(|word| many(&CType::Primitive(word)))
            }
        };
        name.unwrap_or_else(|| "Bytes".to_owned())
    }

    /// For each number, the typed key that decides how it is read when chosen at run time.
    pub fn deciding_keys<'m>(&self, family: &'m Family) -> BTreeMap<i128, (&'m str, &'m Reply)> {
        let mut deciding = BTreeMap::new();
        for (name, key) in self.by_number(&family.keys) {
            if key.reply != Reply::Untyped {
                deciding.entry(self.number(name)).or_insert((name.as_str(), &key.reply));
            }
        }
        deciding
    }

    /// The variants of a family's `Value`, by name.
    pub fn variants<'m>(&self, family: &'m Family) -> BTreeMap<String, Variant<'m>> {
        let reply = &Reply::Untyped;
        let unknown = Variant { key: None, reply, experimental: false, superseded_by: None };
        let mut variants = BTreeMap::from([(self.variant(reply), unknown)]);
        let deciding = self.deciding_keys(family);
        let all = family.keys.iter().map(|(name, key)| (name.as_str(), &key.reply));
        for (key, reply) in deciding.values().copied().chain(all) {
            let Some(&(decider, given)) = deciding.get(&self.number(key)) else { continue };
            let experimental = self.is_experimental(&self.constants[key].availability);
            let superseded_by = (decider != key).then(|| self.variant(given));
            let new = Variant { key: Some(key), reply, experimental, superseded_by };
            variants.entry(self.variant(reply)).or_insert(new).experimental &= experimental;
        }
        variants
    }
}
