//! The resolved API: plain ordered data, keyed by C name, with final Rust names.
//!
//! `resolve` and `subset` keep these invariants, so a reader may index without checking:
//!
//! - Every name that an item mentions is a key of the map that it points into.
//! - Every name is an ASCII identifier and no Rust keyword, unique in its Rust scope. Only the C
//!   names of fields and parameters may be keywords; each has a `rust` name beside it.
//! - No type contains itself, and every constant fits its type and each newtype that it is in.

mod check;
mod command;
mod constant;
mod decoding;
mod paths;
mod provider;
mod query;
mod types;

use std::collections::BTreeMap;

pub(crate) use check::check_identifier;
pub use command::{Command, Convention};
pub use constant::{Constant, ErrorCode, Expr, Macro, Newtype, NewtypeKind, Operator, Value};
pub use decoding::{Element, Records, Variant};
pub use paths::Paths;
pub use provider::{
    ApiVersion, Availability, Depends, Deprecation, Extension, Listing, OtherRevisions, Provider,
    Revision,
};
pub use query::{Family, Input, Key, Property, PropertyList, PropertyValue, Reply};
pub use types::{
    CType, Counted, Field, Origin, Param, Primitive, Signature, Type, TypeKind, Typed,
};

/// The type whose fields [`Model::dispatch`] gives.
pub const DISPATCH_TABLE: &str = "cl_icd_dispatch";

/// One release of the API.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    /// The tag of the release, where the caller knows it. `resolve` leaves it empty.
    pub release: Option<String>,
    /// Core versions (`CL_VERSION_1_2`) and extensions.
    pub providers: BTreeMap<String, Provider>,
    /// Every named type but the primitives.
    pub types: BTreeMap<String, Type>,
    /// Every constant, error codes and macros without parameters included.
    pub constants: BTreeMap<String, Constant>,
    /// Macros with parameters.
    pub macros: BTreeMap<String, Macro>,
    pub commands: BTreeMap<String, Command>,
    /// By C type. A newtype that the overlay invents has a name that is not in `types`.
    pub newtypes: BTreeMap<String, Newtype>,
    /// By constant, `CL_SUCCESS` included.
    pub errors: BTreeMap<String, ErrorCode>,
    /// By query command.
    pub families: BTreeMap<String, Family>,
    /// By the C type of the list's elements.
    pub property_lists: BTreeMap<String, PropertyList>,
    /// The fields of the table that loaders, layers and drivers share, in order. Its layout is the
    /// same for every release, so a name here need not be among `commands`.
    pub dispatch: Vec<String>,
}

impl Model {
    /// The primitive behind a type, through aliases and invented newtypes.
    pub fn primitive_of<'a>(&'a self, mut ty: &'a CType) -> Option<Primitive> {
        loop {
            ty = match ty {
                CType::Primitive(primitive) => return Some(*primitive),
                CType::Named(name) => match self.types.get(name).map(|ty| &ty.kind) {
                    Some(TypeKind::Alias(target)) => target,
                    Some(_) => return None,
                    None => &self.newtypes.get(name)?.raw,
                },
                _ => return None,
            };
        }
    }

    /// What stands for a type outside `raw`, if anything does.
    pub fn typed(&self, ty: &CType) -> Option<Typed> {
        let CType::Named(name) = ty else { return None };
        match self.types.get(name) {
            Some(ty) => ty.typed.clone(),
            None => self.newtypes.contains_key(name).then(|| Typed::Newtype(name.clone())),
        }
    }

    /// Every mention of a named type, or of an invented newtype, by any item.
    pub fn mentioned_types(&self) -> impl Iterator<Item = &str> {
        let direct = (self.constants.values().map(|constant| &constant.ty))
            .chain(self.macros.values().map(|function| &function.ty))
            .chain(self.commands.values().flat_map(|command| command.signature.types()))
            .chain(self.newtypes.values().map(|newtype| &newtype.raw))
            .chain(self.properties().map(|(_, property)| property.value.ty()));
        (direct.flat_map(CType::mentions))
            .chain(self.types.values().flat_map(|ty| ty.kind.mentions()))
            .chain(self.keys().flat_map(|(_, key)| key.mentions()))
    }

    /// The keys of all families.
    pub fn keys(&self) -> impl Iterator<Item = (&String, &Key)> {
        self.families.values().flat_map(|family| &family.keys)
    }

    /// The keys of all property lists.
    pub fn properties(&self) -> impl Iterator<Item = (&String, &Property)> {
        self.property_lists.values().flat_map(|list| &list.keys)
    }

    pub fn extensions(&self) -> impl Iterator<Item = (&String, &Extension)> {
        self.providers.iter().filter_map(|(name, it)| Some((name, it.as_extension()?)))
    }

    /// The number of a constant that is a key or the member of a newtype.
    pub fn number(&self, constant: &str) -> i128 {
        self.constants[constant].value.as_int().expect("the model keeps these integers")
    }

    /// Sorts constants by number. Of those that share one, the name to prefer comes first.
    pub fn by_number<'a, T>(&self, constants: &'a BTreeMap<String, T>) -> Vec<(&'a String, &'a T)> {
        let mut sorted: Vec<_> = constants.iter().collect();
        sorted.sort_by_cached_key(|(name, _)| {
            let availability = &self.constants[*name].availability;
            let standing = (
                self.is_experimental(availability),
                self.core_version(availability).is_none(),
                availability.deprecated.is_some(),
            );
            (self.number(name), standing, name.len())
        });
        sorted
    }

    /// The first core version that has an item.
    pub fn core_version(&self, item: &Availability) -> Option<ApiVersion> {
        item.providers.iter().find_map(|name| match self.providers.get(name)? {
            Provider::Core(version) => Some(*version),
            Provider::Extension(_) => None,
        })
    }

    /// Whether experimental extensions alone provide an item.
    pub fn is_experimental(&self, item: &Availability) -> bool {
        let experimental = |name: &String| matches!(self.providers.get(name), Some(Provider::Extension(e)) if e.experimental);
        !item.providers.is_empty() && item.providers.iter().all(experimental)
    }
}

/// Keeps default values out of the snapshot.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
