//! The faults of drivers that no query reveals, and that cost too much to work around everywhere.
//!
//! This is the only place that knows a driver by its name.

use crate::sys::Api;
use crate::sys::raw::cl_platform_id;
use crate::{Result, info, query};

#[derive(Clone, Copy)]
pub(crate) struct Quirks {
    /// Calls share state without a lock, even those on different contexts.
    pub(crate) not_thread_safe: bool,
    /// Commands run only inside a flush or a wait. That never returns if one waits for an unset user
    /// event, and takes a stack frame for each.
    pub(crate) runs_in_flush: bool,
    /// `clFinish` does not wait for commands that were flushed before, and while it waits for others
    /// it blocks every other thread's calls on the queue.
    pub(crate) finish_is_faulty: bool,
    /// A copy between a 1D array and another image writes out of bounds.
    pub(crate) confuses_layers_and_rows: bool,
    /// A launch keeps the memory of its arguments, but not the objects, whose destructor callbacks
    /// then free host memory that the kernel uses.
    pub(crate) forgets_arguments: bool,
    /// A work-group that is larger than the kernel allows crashes.
    pub(crate) takes_oversized_groups: bool,
    /// A launch with too much local memory aborts.
    pub(crate) aborts_without_local_memory: bool,
    /// A launch does not keep its samplers.
    pub(crate) forgets_samplers: bool,
    /// A launch of more than `u32::MAX` work-groups crashes.
    pub(crate) counts_groups_in_32_bits: bool,
    /// The commands that a cancelled one waited for use its event when they end, without a reference.
    pub(crate) uses_cancelled_events: bool,
    /// A command is both cancelled and run if the last other one that it waits for ends just then.
    pub(crate) cancels_without_lock: bool,
    /// A cancelled map holds its object until it is unmapped. Where the device shares the host's
    /// memory, that copies nothing.
    pub(crate) keeps_cancelled_maps: bool,
    /// An unmap frees the oldest map at its address, even one that has yet to run.
    pub(crate) unmaps_oldest: bool,
}

impl Quirks {
    /// # Safety
    /// `platform` belongs to `api`.
    pub(crate) unsafe fn of(api: &Api, platform: cl_platform_id) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let (name, version) = unsafe {
            let name = query::ask(api, platform, info::platform::Name)?;
            (name, query::ask(api, platform, info::platform::Version)?)
        };
        Ok(Self {
            not_thread_safe: name == "Oclgrind",
            runs_in_flush: name == "Oclgrind",
            finish_is_faulty: name == "rusticl",
            confuses_layers_and_rows: name == "rusticl",
            forgets_arguments: name == "rusticl",
            takes_oversized_groups: name == "rusticl",
            aborts_without_local_memory: !name.contains("NVIDIA"),
            forgets_samplers: pocl_release(&version).is_some(),
            counts_groups_in_32_bits: pocl_release(&version).is_some() || name == "rusticl",
            uses_cancelled_events: pocl_release(&version).is_some_and(|major| major < 7),
            cancels_without_lock: pocl_release(&version).is_some(),
            unmaps_oldest: pocl_release(&version).is_some(),
            keeps_cancelled_maps: pocl_release(&version).is_some(),
        })
    }
}

/// The 3 in "OpenCL 3.0 PoCL 3.1+debian".
fn pocl_release(version: &str) -> Option<u32> {
    version.to_lowercase().split_once(" pocl ")?.1.split_once('.')?.0.parse().ok()
}
