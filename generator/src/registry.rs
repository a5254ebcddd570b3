//! What one cl.xml says, parsed but not interpreted.
//!
//! Lists keep the file's order, duplicates included, and no reference has been checked. Every name
//! of a type, member, parameter, constant, command, feature or extension is a C identifier; header
//! names and comments are free text. Runs of white space in free text are one space.

mod depends;

use std::fmt;

use crate::cdecl::{CType, Declaration, Macro, Signature};
use crate::expr::Expr;
use crate::text::Place;
pub use depends::Depends;

/// A line of the XML file, counted from 1.
pub type Line = u32;
/// The lines of a fragment count on from here, which no file within the size limit reaches.
pub const FRAGMENT_START: Line = 1 << 30;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Registry {
    /// The file's name, for messages.
    pub origin: String,
    /// The name of a second file that adds to the first, if there is one.
    pub fragment: String,
    pub types: Vec<Type>,
    pub enum_blocks: Vec<EnumBlock>,
    pub commands: Vec<Command>,
    pub features: Vec<Feature>,
    pub extensions: Vec<Extension>,
    /// The types and constants that have the attribute `deprecated`.
    pub deprecated: Vec<String>,
    /// What the parser left out because it is wrong or not known.
    pub unknown: Vec<Unknown>,
}

impl Registry {
    /// `file:line`, to start a message with.
    pub fn at(&self, line: Line) -> Place<'_> {
        let file = if line < FRAGMENT_START { &self.origin } else { &self.fragment };
        Place { file, line: line % FRAGMENT_START }
    }
}

/// An element, attribute or piece of C that the parser could not read.
#[derive(Debug, Clone, PartialEq)]
pub struct Unknown {
    pub line: Line,
    pub what: String,
    /// The type, constant or command that was left out for it. Other items may still refer to it.
    pub item: Option<String>,
}

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.what)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Type {
    pub line: Line,
    pub name: String,
    pub kind: TypeKind,
    /// The header that it needs.
    pub requires: Option<String>,
    pub comment: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum TypeKind {
    /// An `#include`; the name is the header's, such as `CL/cl.h`.
    Header,
    /// A type that another API's header defines, such as `ID3D10Buffer`.
    Foreign,
    /// A type of C itself, such as `size_t` or `unsigned int`.
    Base,
    /// `align` is from `__attribute__((aligned(N)))`.
    Typedef {
        target: CType,
        align: Option<u32>,
    },
    Struct(Vec<Member>),
    Macro(Macro),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Member {
    pub line: Line,
    /// Has a name, unless its type is a union.
    pub declaration: Declaration,
}

/// An `<enums>` element: a number range or a set of bits, not always a type.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct EnumBlock {
    pub line: Line,
    /// Free text, such as `cl_device_info` or `ErrorCodes.0`; may be empty.
    pub name: String,
    pub bitmask: bool,
    pub vendor: Option<String>,
    pub comment: Option<String>,
    pub constants: Vec<Constant>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Constant {
    pub line: Line,
    pub name: String,
    pub value: Value,
    /// Its types, from `group` or `extends` on itself or from `group` on its parent.
    pub group: Option<String>,
    pub comment: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Expr(Expr),
    /// `bitpos`, below 64.
    Bit(u32),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Command {
    pub line: Line,
    pub name: String,
    /// Every parameter has a name; `(void)` gives none.
    pub signature: Signature,
    /// Such as `CL_API_PREFIX__VERSION_1_1_DEPRECATED`.
    pub prefix: Option<String>,
    /// Such as `CL_API_SUFFIX__VERSION_1_1_DEPRECATED`.
    pub suffix: Option<String>,
    pub comment: Option<String>,
}

/// A core version.
#[derive(Debug, Clone, PartialEq)]
pub struct Feature {
    pub line: Line,
    /// Such as `CL_VERSION_1_2`.
    pub name: String,
    pub major: u32,
    pub minor: u32,
    pub comment: Option<String>,
    pub requires: Vec<Require>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Extension {
    pub line: Line,
    pub name: String,
    /// Major, minor and patch.
    pub revision: Option<[u32; 3]>,
    /// From `depends`, or from the older `requires`.
    pub depends: Option<Depends>,
    /// A preprocessor condition, as text.
    pub condition: Option<String>,
    pub ratified: bool,
    /// From `experimental`, or from the older `provisional`.
    pub experimental: bool,
    pub promoted_to: Option<String>,
    /// From `obsoletedby` or `deprecatedby`.
    pub obsoleted_by: Option<String>,
    /// One of those two is there, and empty.
    pub abandoned: bool,
    pub comment: Option<String>,
    pub requires: Vec<Require>,
}

/// A `<require>` or `<remove>` element. One nested in another follows its parent in the list.
#[derive(Debug, Clone, PartialEq)]
pub struct Require {
    pub line: Line,
    pub removes: bool,
    /// The types of its constants.
    pub group: Option<String>,
    /// Often the type of its constants.
    pub comment: Option<String>,
    /// A preprocessor condition, as text.
    pub condition: Option<String>,
    /// From `depends`, or from the older `feature`.
    pub depends: Option<Depends>,
    pub references: Vec<Reference>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Reference {
    pub line: Line,
    pub kind: ReferenceKind,
    /// Free text until it has been found among the definitions.
    pub name: String,
    /// From `requires` on a command.
    pub depends: Option<Depends>,
    pub comment: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReferenceKind {
    Type,
    Constant,
    Command,
}
