//! The bottom layer: owned handles, waiting, failure, the callback thread, and what is known of
//! certain drivers.

pub(crate) mod callbacks;
mod context;
mod device;
mod error;
mod event;
mod handle;
mod health;
mod platform;
mod query;
mod queue;
mod quirks;
mod serial;
pub(crate) mod threads;
mod user_event;
mod wait;

pub use context::Context;
pub use device::{Device, Partition};
pub use error::{Error, HostError, Result};
pub use event::{Event, Profile};
pub(crate) use handle::{Child, Owned, fetch_list, identified_by_handle, list, lock};
pub use platform::Platform;
pub use query::InfoKey;
pub(crate) use query::{Wrap, ask, queries};
pub(crate) use queue::QueueState;
pub(crate) use quirks::Quirks;
pub use user_event::UserEvent;

/// Objects that are held only to be dropped later.
pub(crate) type Kept = Vec<Box<dyn Send>>;

pub trait Sealed {}
