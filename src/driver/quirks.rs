//! What is known of certain drivers, and no query reveals. This is the only place that knows a driver
//! by its name. Each flag is false for a driver that it has never met.
//!
//! `tests/device/quirks` shows each in raw calls. A flag can go when that stops failing.

use super::{Result, ask};
use crate::sys::raw::cl_platform_id;
use crate::sys::{Api, info};

#[derive(Clone, Copy)]
pub(crate) struct Quirks {
    /// A command cannot fail unnoticed: it never fails by itself, or every later call fails too. So
    /// it needs no event.
    pub(crate) hides_no_failure: bool,

    /// Calls share state without a lock, even those on different contexts.
    pub(crate) not_thread_safe: bool,
    /// Commands run only inside a flush or a wait. That never returns if one waits for an unset user
    /// event, and takes a stack frame for each.
    pub(crate) runs_in_flush: bool,
    /// A context's error callback gets its user data in the place of the private data.
    pub(crate) misplaces_user_data: bool,
    /// `clFinish` and blocking calls do not wait for commands that were flushed before.
    pub(crate) returns_early: bool,
    /// A wait on an out-of-order queue can deadlock while another thread waits too.
    pub(crate) hangs_out_of_order: bool,
    /// An event keeps those that it waited for, and dropping a long chain overflows the stack.
    pub(crate) chains_events: bool,
    /// The last release of a queue, which a thread of the driver may make, frees its sub-device and
    /// then uses it.
    pub(crate) frees_sub_devices_early: bool,
    /// The times of an Apple GPU count the ticks of a 24 MHz clock.
    pub(crate) counts_ticks: bool,

    /// An unmap frees the oldest map at its address, even one that has yet to run.
    pub(crate) unmaps_oldest: bool,
    /// A migration reads its list of objects only when it runs, and crashes on some buffers that were
    /// made from host memory.
    pub(crate) crashes_in_migration: bool,
    /// An event is freed twice if one thread migrates an object while another enqueues a command on it.
    pub(crate) migrates_early: bool,
    /// A command on a buffer uses all its sub-buffers, even one that another thread is destroying.
    pub(crate) uses_released_sub_buffers: bool,
    /// Copies between images and maps take the layer of a 1D array for a row.
    pub(crate) confuses_layers_and_rows: bool,
    /// Filling an image that lies in a buffer crashes, or fills the wrong bytes.
    pub(crate) misfills_buffer_images: bool,
    /// Any command on an image but a launch crashes on the queue of a sub-device.
    pub(crate) keeps_images_from_sub_devices: bool,
    /// A fill colour that is out of range wraps around.
    pub(crate) wraps_colors: bool,

    /// A launch does not keep its samplers, nor an image that lies in a buffer.
    pub(crate) forgets_samplers: bool,
    /// A launch does not keep its memory objects, so the host memory under them is freed early.
    pub(crate) forgets_arguments: bool,
    /// A parameter that has had shared memory takes no buffer afterwards.
    pub(crate) sticks_to_shared_memory: bool,
    /// A work-group that is larger than the device allows is run, and may crash.
    pub(crate) takes_oversized_groups: bool,
    /// A launch with more local memory than the device has is run, and may crash.
    pub(crate) takes_oversized_local_memory: bool,
    /// A launch of more than `u32::MAX` work-groups skips some, or crashes.
    pub(crate) counts_groups_in_32_bits: bool,
    /// A launch of more than `u32::MAX` work-items along one axis aborts.
    pub(crate) counts_items_in_32_bits: bool,
    /// A global offset is taken for a signed number of 32 bits.
    pub(crate) signs_offsets: bool,
    /// A native kernel gets the wrong address for a buffer that has sub-buffers.
    pub(crate) misplaces_divided_buffers: bool,

    /// The device is on another machine, so a transfer or a map sends each byte over a network.
    pub(crate) is_remote: bool,
    /// A kernel that is given a sub-buffer gets the start of its parent.
    pub(crate) ignores_sub_buffer_offsets: bool,
    /// Transfers and maps put the rows of a box without gaps on the host, whatever their pitch.
    pub(crate) ignores_host_pitches: bool,
    /// An object's first use sends its contents, and a read on another queue does not wait for them.
    pub(crate) reads_ahead_of_contents: bool,

    /// Some options and long header names overrun the compiler's arrays.
    pub(crate) overruns_options: bool,
    /// Include folders in quotes are refused, or not found.
    pub(crate) misreads_quotes: bool,
    /// A kernel with the name of a built-in function, such as `step`, gets the prefix `_cl_`.
    pub(crate) renames_kernels: bool,
    /// The log gives lines of the whole source, whatever `#line` says.
    pub(crate) ignores_line_marks: bool,
    /// A linked program tells its parameters only if the link also has `-cl-kernel-arg-info`.
    pub(crate) links_away_parameters: bool,
    /// A link can hang or crash while another thread links or builds.
    pub(crate) races_in_links: bool,

    /// The least and most work-items of a mean command at which a command buffer is no slower than
    /// the commands themselves.
    #[cfg(feature = "recording")]
    #[cfg_attr(test, allow(dead_code, reason = "a benchmark shows it, and no reproducer"))]
    pub(crate) command_buffers_pay: [usize; 2],
}

impl Quirks {
    /// # Safety
    /// `platform` belongs to `api`.
    pub(super) unsafe fn of(api: &Api, platform: cl_platform_id) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let (name, version) = unsafe {
            let name = ask(api, platform, info::platform::Name)?;
            (name, ask(api, platform, info::platform::Version)?)
        };
        let [nvidia, oclgrind, rusticl, apple, intel_cpu] =
            ["NVIDIA CUDA", "Oclgrind", "rusticl", "Apple", "Intel(R) OpenCL"]
                .map(|known| name == known);
        let release = pocl_release(&version).filter(|_| name == "Portable Computing Language");
        let pocl_before = |fixed_in| release.is_some_and(|major| major < fixed_in);
        let pocl = release.is_some();
        Ok(Self {
            hides_no_failure: nvidia || oclgrind || pocl_before(4),
            not_thread_safe: oclgrind,
            runs_in_flush: oclgrind,
            misplaces_user_data: oclgrind,
            returns_early: rusticl,
            hangs_out_of_order: intel_cpu,
            chains_events: rusticl,
            frees_sub_devices_early: pocl,
            counts_ticks: apple,
            unmaps_oldest: pocl,
            crashes_in_migration: nvidia,
            migrates_early: pocl_before(6),
            uses_released_sub_buffers: pocl && !pocl_before(7),
            confuses_layers_and_rows: rusticl,
            misfills_buffer_images: rusticl || pocl_before(6),
            keeps_images_from_sub_devices: pocl,
            wraps_colors: oclgrind,
            forgets_samplers: pocl,
            forgets_arguments: rusticl,
            sticks_to_shared_memory: nvidia,
            takes_oversized_groups: rusticl,
            takes_oversized_local_memory: pocl || rusticl,
            counts_groups_in_32_bits: nvidia || pocl || rusticl,
            counts_items_in_32_bits: rusticl,
            signs_offsets: nvidia,
            misplaces_divided_buffers: pocl && !pocl_before(7),
            is_remote: false,
            ignores_sub_buffer_offsets: false,
            ignores_host_pitches: false,
            reads_ahead_of_contents: false,
            overruns_options: pocl,
            misreads_quotes: nvidia || pocl_before(4),
            renames_kernels: pocl,
            ignores_line_marks: oclgrind || nvidia,
            links_away_parameters: pocl,
            races_in_links: rusticl || intel_cpu,
            #[cfg(feature = "recording")]
            command_buffers_pay: [
                if intel_cpu { 1 << 16 } else { 0 },
                if pocl { 1 << 12 } else { usize::MAX },
            ],
        })
    }

    /// Adds those of a device with this version, as one platform can have local and remote ones.
    pub(super) fn add_device(&mut self, version: &str) {
        if version.contains("pocl-remote") {
            (self.is_remote, self.reads_ahead_of_contents) = (true, true);
            (self.ignores_sub_buffer_offsets, self.ignores_host_pitches) = (true, true);
        }
    }
}

/// The 3 in "OpenCL 3.0 PoCL 3.1+debian".
fn pocl_release(version: &str) -> Option<u32> {
    version.to_lowercase().split_once(" pocl ")?.1.split_once('.')?.0.parse().ok()
}
