//! What a program offers its host. Names are those of the source.

use crate::clang::{Number, Place};

#[derive(Default)]
pub struct Interface {
    pub kernels: Vec<Kernel>,
    /// Each comes after those that it holds.
    pub definitions: Vec<Definition>,
    /// Typedefs of numbers and vectors.
    pub aliases: Vec<(Item, Type)>,
    pub constants: Vec<Constant>,
}

#[derive(Clone, Default)]
pub struct Item {
    pub name: String,
    pub place: Place,
    pub comment: Vec<String>,
}

pub struct Kernel {
    pub item: Item,
    pub parameters: Vec<(Item, Parameter)>,
    /// The arguments of `reqd_work_group_size`, as C.
    pub group_expressions: Option<String>,
    pub group: Option<[usize; 3]>,
    /// A device that lacks an extension or a feature has no such kernel.
    pub is_optional: bool,
}

#[derive(PartialEq)]
pub enum Parameter {
    Value(Type),
    Pointer { space: Space, is_const: bool, is_volatile: bool, to: Pointee },
    Image { c: &'static str, kind: &'static str, access: &'static str },
    Sampler,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Space {
    Global,
    Constant,
    Local,
}

#[derive(PartialEq)]
pub enum Pointee {
    Known(Type),
    /// `void` or an incomplete struct, as C spells it.
    Opaque(String),
}

#[derive(Clone, PartialEq)]
pub enum Type {
    Scalar(Scalar),
    Atomic(Scalar),
    Vector(Scalar, usize),
    Array(Box<Type>, usize),
    /// An index into the definitions.
    Defined(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Scalar {
    pub c: &'static str,
    /// The name that vectors and atomics are formed from.
    pub short: &'static str,
    pub rust: &'static str,
    pub size: usize,
}

/// A struct, union or enum.
pub struct Definition {
    pub item: Item,
    /// None for a type that C has no name for.
    pub c: Option<String>,
    pub size: usize,
    pub alignment: usize,
    pub body: Body,
}

pub enum Body {
    Struct(Vec<Field>),
    Union(Vec<Field>),
    Enum(Scalar, Vec<Constant>),
}

pub struct Field {
    /// The name is empty for an anonymous struct or union.
    pub item: Item,
    pub offset: usize,
    pub size: usize,
    pub ty: Type,
}

pub struct Constant {
    pub item: Item,
    pub ty: Scalar,
    pub value: Number,
}

impl Definition {
    pub fn fields(&self) -> &[Field] {
        match &self.body {
            Body::Struct(fields) | Body::Union(fields) => fields,
            Body::Enum(..) => &[],
        }
    }
}

impl Type {
    /// The type within all arrays.
    pub fn innermost(&self) -> &Self {
        if let Self::Array(element, _) = self { element.innermost() } else { self }
    }
}

impl Parameter {
    /// The type of the value, or of what is pointed to.
    pub fn ty(&self) -> Option<&Type> {
        match self {
            Self::Value(ty) | Self::Pointer { to: Pointee::Known(ty), .. } => Some(ty),
            _ => None,
        }
    }
}

impl Interface {
    /// `ty` as C declares it around `declarator`, if C has a name for it.
    pub fn declare(&self, ty: &Type, declarator: &str) -> Option<String> {
        let base = match ty {
            Type::Scalar(scalar) => scalar.c.into(),
            Type::Atomic(scalar) => format!("atomic_{}", scalar.short),
            Type::Vector(scalar, lanes) => format!("{}{lanes}", scalar.short),
            Type::Defined(index) => self.definitions[*index].c.clone()?,
            Type::Array(element, len) if declarator.starts_with('*') => {
                return self.declare(element, &format!("({declarator})[{len}]"));
            }
            Type::Array(element, len) => {
                return self.declare(element, &format!("{declarator}[{len}]"));
            }
        };
        Some(format!("{base} {declarator}").trim_end().into())
    }

    /// A parameter as C declares it. The reader refuses one whose type has no name.
    pub fn declare_parameter(&self, parameter: &Parameter, name: &str) -> String {
        let declared = match parameter {
            Parameter::Value(ty) => self.declare(ty, name).unwrap_or_default(),
            Parameter::Image { c, access, .. } => format!("{access} {c} {name}"),
            Parameter::Sampler => format!("sampler_t {name}"),
            Parameter::Pointer { space, is_const, is_volatile, to } => {
                let space = match space {
                    Space::Global => "global",
                    Space::Constant => "constant",
                    Space::Local => "local",
                };
                let to = match to {
                    Pointee::Known(ty) => self.declare(ty, &format!("*{name}")).unwrap_or_default(),
                    Pointee::Opaque(c) => format!("{c} *{name}"),
                };
                let constant = if *is_const { " const" } else { "" };
                format!("{space}{constant}{} {to}", if *is_volatile { " volatile" } else { "" })
            }
        };
        declared.trim_end().into()
    }
}
