//! Info queries and property lists.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{CType, is_default};

/// A query command. Its parameters are the target, the key, an input's size and address where it
/// takes one, and then the reply's size, address and returned size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Family {
    /// Its module in `info`: `program_build`.
    pub rust: String,
    /// The newtype of its keys. Two families may share one.
    pub key_type: String,
    /// How many leading parameters make up the target; may be none.
    pub target_params: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub takes_input: bool,
    /// By constant. Aliases of one number are separate keys.
    #[serde(skip)]
    pub keys: BTreeMap<String, Key>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Key {
    /// Its struct in the family's module: `MaxMemAllocSize`. Never `Family` or `Value`.
    pub rust: String,
    pub reply: Reply,
    #[serde(default, skip_serializing_if = "is_default")]
    pub input: Option<Input>,
}

impl Key {
    /// Every named type that its reply and input mention.
    pub fn mentions(&self) -> Vec<&str> {
        let mut names = match &self.reply {
            Reply::Scalar(ty) | Reply::Array(ty) | Reply::FixedArray(ty, _) => ty.mentions(),
            Reply::Handle(name) | Reply::Handles(name) | Reply::Properties(name) => vec![&name[..]],
            _ => Vec::new(),
        };
        if let Some(Input::Scalar(ty) | Input::Array(ty)) = &self.input {
            names.extend(ty.mentions());
        }
        names
    }
}

/// The shape of a query's result. Pass an element type to `Model::typed` for its Rust face.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// The overlay gives no type, so the result is bytes.
    Untyped,
    Bool,
    /// A string that ends in a NUL.
    Text,
    /// One number, newtype, struct or pointer that is not a handle.
    Scalar(CType),
    /// Any number of such elements, none included.
    Array(CType),
    /// Exactly that many elements.
    FixedArray(CType, u32),
    /// A handle of that type, which may be null.
    Handle(String),
    Handles(String),
    /// Keys and values mixed, as plain numbers of that type; may be empty.
    Properties(String),
    /// Binary data.
    Bytes,
    /// An array of pointers to buffers that the caller allocates, with the lengths that the key
    /// `sizes` of the same family gives.
    Binaries {
        sizes: String,
    },
    /// An array of pointers to strings that the driver owns.
    TextPointers,
}

impl Reply {
    /// The type that it holds one or more of, where its shape does not fix that.
    pub fn element(&self) -> Option<&CType> {
        match self {
            Self::Scalar(ty) | Self::Array(ty) | Self::FixedArray(ty, _) => Some(ty),
            _ => None,
        }
    }
}

/// Spells the reply much as the specification's tables do.
impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Untyped => f.write_str("untyped"),
            Self::Bool => f.write_str("cl_bool"),
            Self::Text => f.write_str("char[]"),
            Self::Scalar(ty) => write!(f, "{ty}"),
            Self::Array(of) => write!(f, "{of}[]"),
            Self::FixedArray(of, length) => write!(f, "{of}[{length}]"),
            Self::Handle(name) => f.write_str(name),
            Self::Handles(name) | Self::Properties(name) => write!(f, "{name}[]"),
            Self::Bytes => f.write_str("unsigned char[]"),
            Self::Binaries { .. } => f.write_str("unsigned char*[]"),
            Self::TextPointers => f.write_str("const char*[]"),
        }
    }
}

/// What a key passes to the driver.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Scalar(CType),
    Array(CType),
}

/// A list of keys, each followed by its value, that ends in a zero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PropertyList {
    /// Its module in `property`: `context`.
    pub rust: String,
    /// By constant.
    #[serde(skip)]
    pub keys: BTreeMap<String, Property>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Property {
    /// Its struct in the list's module: `Platform`. Never `List`.
    pub rust: String,
    pub value: PropertyValue,
}

/// Each value is an integer, `cl_bool`, newtype, handle or pointer, and takes one element.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PropertyValue {
    One(CType),
    /// Any number of values, then the constant `end`.
    Many {
        of: CType,
        end: String,
    },
}

impl PropertyValue {
    /// The type of one value.
    pub fn ty(&self) -> &CType {
        let (Self::One(ty) | Self::Many { of: ty, .. }) = self;
        ty
    }
}
