//! C types.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Availability, is_default};

/// A use of a type. Array parameters have already decayed to pointers.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CType {
    ConstPtr(Box<CType>),
    MutPtr(Box<CType>),
    Array(Box<CType>, u32),
    /// A pointer to a function, which may be null.
    Callback(Box<Signature>),
    #[serde(untagged)]
    Primitive(Primitive),
    /// A key of `Model::types`. In replies and property values it may also be an invented newtype.
    #[serde(untagged)]
    Named(String),
}

impl CType {
    pub const VOID: Self = Self::Primitive(Primitive::Void);

    /// The primitive of that C name, or else the named type.
    pub fn from_name(name: &str) -> Self {
        Primitive::from_c_name(name).map_or_else(|| Self::Named(name.to_owned()), Self::Primitive)
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Named(name) => Some(name),
            _ => None,
        }
    }

    /// Every named type that this one mentions, at any depth.
    pub fn mentions(&self) -> Vec<&str> {
        match self {
            Self::Primitive(_) => Vec::new(),
            Self::Named(name) => vec![name],
            Self::ConstPtr(inner) | Self::MutPtr(inner) | Self::Array(inner, _) => inner.mentions(),
            Self::Callback(signature) => signature.types().flat_map(Self::mentions).collect(),
        }
    }
}

/// Spells the type as C does in a cast, without the names of a callback's parameters.
impl fmt::Display for CType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Primitive(primitive) => f.write_str(primitive.c_name()),
            Self::Named(name) => f.write_str(name),
            Self::ConstPtr(to) if matches!(**to, Self::Primitive(_) | Self::Named(_)) => {
                write!(f, "const {to}*")
            }
            Self::ConstPtr(to) => write!(f, "{to} const*"),
            Self::MutPtr(to) => write!(f, "{to}*"),
            Self::Array(of, length) => write!(f, "{of}[{length}]"),
            Self::Callback(signature) => {
                let params: Vec<_> = signature.params.iter().map(|p| p.ty.to_string()).collect();
                write!(f, "{} (*)({})", signature.returns, params.join(", "))
            }
        }
    }
}

macro_rules! primitives {
    ($($variant:ident = $c_name:literal $(| $synonym:literal)*,)*) => {
        /// A type that C or its standard headers define.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Primitive {
            $(#[serde(rename = $c_name)] $variant,)*
        }

        impl Primitive {
            pub fn c_name(self) -> &'static str {
                match self {
                    $(Self::$variant => $c_name,)*
                }
            }

            pub fn from_c_name(name: &str) -> Option<Self> {
                match name {
                    $($c_name $(| $synonym)* => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

primitives! {
    Void = "void",
    Char = "char",
    UChar = "unsigned char",
    Int = "int",
    UInt = "unsigned int" | "unsigned",
    I8 = "int8_t" | "signed char",
    I16 = "int16_t" | "short",
    I32 = "int32_t",
    I64 = "int64_t" | "long long",
    U8 = "uint8_t",
    U16 = "uint16_t" | "unsigned short",
    U32 = "uint32_t",
    U64 = "uint64_t" | "unsigned long long",
    Isize = "intptr_t" | "ptrdiff_t",
    Usize = "size_t" | "uintptr_t",
    F32 = "float",
    F64 = "double",
}

impl Primitive {
    /// `c_void` and `c_char` are those of `std::ffi`.
    pub fn rust_name(self) -> &'static str {
        match self {
            Self::Void => "c_void",
            Self::Char => "c_char",
            Self::I8 => "i8",
            Self::I16 => "i16",
            Self::I32 | Self::Int => "i32",
            Self::I64 => "i64",
            Self::U8 | Self::UChar => "u8",
            Self::U16 => "u16",
            Self::U32 | Self::UInt => "u32",
            Self::U64 => "u64",
            Self::Isize => "isize",
            Self::Usize => "usize",
            Self::F32 => "f32",
            Self::F64 => "f64",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Signature {
    pub params: Vec<Param>,
    pub returns: CType,
}

impl Signature {
    /// The types of the parameters, then that of the result.
    pub fn types(&self) -> impl Iterator<Item = &CType> {
        self.params.iter().map(|param| &param.ty).chain([&self.returns])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Param {
    /// Its name in Rust: the C name in snake case, with `_` after a keyword, or `argN` for none.
    pub name: String,
    pub ty: CType,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Type {
    pub kind: TypeKind,
    /// The name outside `raw` of a struct (`NameVersion`) or a vector (`Float4`).
    #[serde(default, skip_serializing_if = "is_default")]
    pub rust: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub typed: Option<Typed>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Origin,
    #[serde(flatten)]
    pub availability: Availability,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeKind {
    Alias(CType),
    /// A pointer to the opaque struct `tag` (`_cl_mem`), which no other type names.
    Handle {
        tag: String,
        #[serde(default, skip_serializing_if = "is_default")]
        counted: Option<Counted>,
    },
    /// Of unknown size, so only ever behind a pointer.
    Opaque,
    Struct(Vec<Field>),
    Union(Vec<Field>),
    /// Size and alignment are both those of `lanes` elements, with 3 lanes counting as 4.
    Vector {
        /// The scalar type: `cl_float`.
        element: String,
        lanes: u32,
    },
}

impl TypeKind {
    /// Every named type that the definition mentions.
    pub fn mentions(&self) -> Vec<&str> {
        match self {
            Self::Alias(target) => target.mentions(),
            Self::Handle { .. } | Self::Opaque => Vec::new(),
            Self::Struct(fields) | Self::Union(fields) => {
                fields.iter().flat_map(|field| field.ty.mentions()).collect()
            }
            Self::Vector { element, .. } => vec![element],
        }
    }
}

/// The commands that count references to a handle; the core pair where there are several.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counted {
    pub retain: String,
    pub release: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// The C name; none for an anonymous union, whose type has [`Origin::Anonymous`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    pub rust: String,
    pub ty: CType,
}

/// What stands for an integer type outside `raw`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Typed {
    Bool,
    Version,
    /// A key of `Model::newtypes`: the type's own name, or that of its core twin.
    Newtype(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The OpenCL headers define it.
    #[default]
    OpenCl,
    /// Another API's headers define it, or nothing does.
    Foreign,
    /// It has no name in C: `cl_image_desc_mem` is the union inside `cl_image_desc`.
    Anonymous,
}
