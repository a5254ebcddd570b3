//! Commands.

use serde::{Deserialize, Serialize};

use super::{Availability, CType, Signature, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// The wrapper's name, vendor suffix included: `enqueue_nd_range_kernel`, `retain_device_ext`.
    pub rust: String,
    #[serde(flatten)]
    pub signature: Signature,
    pub convention: Convention,
    /// It may return an object together with an error.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creates_on_failure: bool,
    /// The address that it returns on success is never null, though it is no handle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub never_null: bool,
    /// Its last three parameters are the room, the address and the count of objects that it creates.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creates_many: bool,
    /// Those three parameters take a list of what exists, and this error means that it is empty.
    #[serde(default, skip_serializing_if = "is_default")]
    pub empty_list: Option<i32>,
    /// Loaders export it, though it is not in core.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exported: bool,
    /// The error codes that the specification lists for it; not a closed set.
    #[serde(default, skip_serializing_if = "is_default")]
    pub errors: Vec<String>,
    #[serde(flatten)]
    pub availability: Availability,
}

impl Command {
    /// The method that returns its whole list: `platform_ids`.
    pub fn list_method(&self) -> Option<&str> {
        self.empty_list.and(self.listed_type()).and(self.rust.strip_prefix("get_"))
    }

    /// `T`, if it returns a status and its parameters end in `cl_uint`, `T*` and `cl_uint*`.
    pub fn listed_type(&self) -> Option<&str> {
        let [.., room, items, count] = &self.signature.params[..] else { return None };
        let (CType::MutPtr(item), CType::MutPtr(count)) = (&items.ty, &count.ty) else {
            return None;
        };
        let counts = room.ty == **count && count.name() == Some("cl_uint");
        item.name().filter(|_| counts && self.convention == Convention::Status)
    }
}

/// How a command reports failure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Convention {
    /// It returns an error code.
    Status,
    /// It writes an error code through its last parameter.
    ErrcodeRet,
    /// It returns a null pointer, and no code.
    Null,
    /// It reports none.
    Infallible,
}
