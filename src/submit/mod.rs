//! The one way to enqueue a command, and the state of an allocation that orders commands on it.

mod call;
mod create;
mod mapping;
mod memory;
mod pinned;
mod place;
mod shared;
#[cfg(feature = "tracing")]
mod span;
#[cfg(feature = "recording")]
pub(crate) mod tape;
#[cfg(feature = "chrome-trace")]
pub(crate) mod trace;
mod turn;
#[cfg(feature = "usm")]
pub(crate) mod unified;
mod usage;

pub use call::RawCommand;
pub(crate) use call::call;
pub(crate) use mapping::Mapping;
pub(crate) use memory::Memory;
pub(crate) use pinned::PinnedBlock;
pub(crate) use place::{HostLayout, Layout, Place, Shape, pitches};
pub(crate) use turn::{Command, Request, Turn};
pub(crate) use usage::Access;
