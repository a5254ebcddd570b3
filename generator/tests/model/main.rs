//! The overlay, resolve, the snapshot and subset, on small registries.

mod constants;
mod faults;
mod fixture;
mod overlay;
mod queries;
mod schema;
mod snapshot;
mod subset;
mod types;
