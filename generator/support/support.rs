//! What generated code calls, in this crate and in the crates of unpublished extensions.

pub use crate::call::{list, missing, non_null, or_release, revised, status, value};
pub use crate::element::text;
pub use crate::named::{Spelling, parse, print};
pub use crate::query::{Call, Query, key_info};
