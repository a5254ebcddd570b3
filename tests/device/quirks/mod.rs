//! Each of clasp's quirks, shown in raw calls.
//!
//! A test fails if clasp assumes a fault that the driver does not show, or the other way round. Every
//! reproducer runs in a child process, where a crash or a hang counts as the fault.

mod compiler;
mod kernels;
mod memory;
mod queues;
mod raw;
mod remote;
#[path = "../../../src/driver/quirks.rs"]
mod table;

use std::ptr::{null, null_mut};

// What the table imports.
use clasp::sys::{Result, info::get as ask};
use clasp::{Buffer, Device, Image, ImageFormat, ImageShape, info};
pub use queues::reports_errors;
use raw::Raw;
pub use remote::{is_remote, run_elsewhere};
use table::Quirks;

use crate::child;
use crate::rig::{Outcome, Rig, Stop, Test, needs, needs_long_run};

/// Tells whether the fault showed.
type Reproducer = (&'static str, unsafe fn(&Raw) -> Outcome<bool>);

#[derive(PartialEq)]
enum Runs {
    Always,
    /// It takes long on a driver without the fault.
    WhereAssumed,
    /// It needs luck, or takes long on every driver.
    InTheLongRun,
}

macro_rules! quirks {
    ($($flag:ident: $runs:ident, $($reproducer:path),+;)*) => {
        pub const TESTS: &[Test] = &[
            ("quirks::hides_no_failure", hides_no_failure),
            ("quirks::counts_ticks", counts_ticks),
            ("quirks::overwrites_stacks", remote::overwrites_stacks),
            $((concat!("quirks::", stringify!($flag)), |Rig { device, .. }| {
                let reproducers = [$(stringify!($reproducer)),+];
                compare(device, assumed(device)?.$flag, Runs::$runs, &reproducers)
            })),*
        ];

        const REPRODUCERS: &[Reproducer] = &[
            ("kernels::fail_in_silence", kernels::fail_in_silence),
            ("queues::time_a_pause", queues::time_a_pause),
            ("remote::compile_with_a_header", remote::compile_with_a_header),
            ("remote::ask_for_the_required_group", remote::ask_for_the_required_group),
            ("remote::time_a_map", remote::time_a_map),
            ("remote::watch_the_stack", remote::watch_the_stack),
            $($((stringify!($reproducer), $reproducer)),+),*
        ];
    };
}

quirks! {
    not_thread_safe: InTheLongRun, queues::use_a_context_on_each_thread;
    runs_in_flush: Always, queues::flush_a_held_queue;
    misplaces_user_data: Always, queues::provoke_an_error;
    returns_early: Always, queues::finish_after_a_flush;
    hangs_out_of_order: InTheLongRun, queues::wait_on_two_out_of_order_queues;
    chains_events: Always, queues::drop_a_long_chain;
    frees_sub_devices_early: Always, queues::release_a_queue_after_its_sub_device;

    unmaps_oldest: Always, memory::unmap_beside_a_pending_map;
    crashes_in_migration: Always, memory::reuse_the_list_of_a_migration,
        memory::write_beside_a_pending_migration;
    migrates_early: InTheLongRun, memory::migrate_while_another_thread_writes;
    uses_released_sub_buffers: InTheLongRun, memory::release_sub_buffers_while_the_buffer_is_used;
    confuses_layers_and_rows: Always, memory::map_a_layer, memory::copy_layers_to_rows;
    misfills_buffer_images: Always, memory::fill_an_image_in_a_buffer;
    keeps_images_from_sub_devices: Always, memory::write_an_image_on_a_sub_device;
    wraps_colors: Always, memory::fill_with_too_bright_a_color;

    forgets_samplers: Always, kernels::release_a_sampler, kernels::release_an_image_in_a_buffer;
    forgets_arguments: Always, kernels::release_an_argument;
    sticks_to_shared_memory: Always, kernels::pass_a_buffer_after_shared_memory;
    takes_oversized_groups: Always, kernels::launch_too_large_a_group;
    takes_oversized_local_memory: Always, kernels::declare_too_much_local_memory;
    counts_groups_in_32_bits: InTheLongRun, kernels::launch_many_groups;
    counts_items_in_32_bits: WhereAssumed, kernels::launch_a_long_row;
    signs_offsets: Always, kernels::launch_at_a_large_offset;
    misplaces_divided_buffers: Always, kernels::launch_natively_on_a_divided_buffer;

    ignores_sub_buffer_offsets: Always, remote::launch_on_a_sub_buffer;
    ignores_host_pitches: Always, remote::read_rows_with_gaps, remote::map_a_region;
    reads_ahead_of_contents: Always, remote::read_beside_a_first_use;

    overruns_options: Always, compiler::end_with_a_bare_option, compiler::repeat_an_option,
        compiler::link_with_long_options, compiler::name_a_header_at_length;
    misreads_quotes: Always, compiler::quote_a_folder;
    renames_kernels: Always, compiler::name_a_kernel_step;
    ignores_line_marks: Always, compiler::mark_a_line;
    links_away_parameters: Always, compiler::link_without_options;
    races_in_links: InTheLongRun, compiler::link_in_opposite_orders;
}

pub fn assumed(device: &Device) -> Outcome<Quirks> {
    let mut quirks = unsafe { Quirks::of(device.platform().api(), device.platform().as_raw()) }?;
    quirks.add_device(&device.info(info::device::Version)?);
    Ok(quirks)
}

fn needs_threads(raw: &Raw) -> Outcome {
    needs(!assumed(&raw.device)?.not_thread_safe, "calls that are thread-safe")
}

fn compare(device: &Device, is_assumed: bool, runs: Runs, reproducers: &[&str]) -> Outcome {
    if runs == Runs::InTheLongRun || (runs == Runs::WhereAssumed && !is_assumed) {
        needs_long_run()?;
    }
    let mut signs = Vec::new();
    for name in reproducers {
        signs.extend(sign(device, name)?.map(|sign| format!("{name} {sign}")));
    }
    if std::env::var_os("CLASP_TEST_VERBOSE").is_some() {
        signs.iter().for_each(|sign| println!("{sign}"));
    }
    match (is_assumed, signs.is_empty()) {
        (true, true) => Err("clasp assumes this fault, and the driver does not show it".into()),
        (false, false) => Err(format!("clasp does not know that {}", signs.join(", ")).into()),
        _ => Ok(()),
    }
}

/// How the fault showed, if it did.
fn sign(device: &Device, reproducer: &str) -> Outcome<Option<String>> {
    let fate = child::run(device, reproducer, &[])?;
    match (fate.status, fate.last_line.split_once(": ")) {
        (Some(_), Some(("verdict", "true"))) => Ok(Some("goes wrong".into())),
        (Some(status), Some(("verdict", "false"))) if status.success() => Ok(None),
        (_, Some(("inapplicable", why))) => Err(Stop::Inapplicable(why.into())),
        (_, Some(("failed", why))) => Err(format!("{reproducer}: {why}").into()),
        (Some(status), _) if fate.was_at_risk => Ok(Some(format!("ends with {status}"))),
        (None, _) if fate.was_at_risk => Ok(Some("hangs".into())),
        _ => Err(format!("{reproducer} did not get to the point: {}", fate.errors).into()),
    }
}

/// The child's side of [`sign`]. It returns if `name` is no reproducer.
pub fn reproduce(device: &Device, name: &str) {
    let Some((_, reproducer)) = REPRODUCERS.iter().find(|(known, _)| *known == name) else {
        return;
    };
    match unsafe { Raw::new(device).and_then(|raw| reproducer(&raw)) } {
        Ok(showed) => println!("verdict: {showed}"),
        Err(Stop::Inapplicable(why) | Stop::Missing(why)) => println!("inapplicable: {why}"),
        Err(Stop::Failed(why)) => println!("failed: {}", why.replace('\n', " ")),
    }
    std::process::exit(0);
}

/// This flag is the absence of a fault. A crash hides nothing.
fn hides_no_failure(Rig { device, .. }: &Rig) -> Outcome {
    if !assumed(device)?.hides_no_failure {
        return Err(Stop::Inapplicable("clasp checks the event of every command".into()));
    }
    let sign = sign(device, "kernels::fail_in_silence")?;
    assert_ne!(sign.as_deref(), Some("goes wrong"), "a kernel failed, and a later read did not");
    Ok(())
}

/// The flag is the platform's, and holds for its own GPUs only.
fn counts_ticks(Rig { device, .. }: &Rig) -> Outcome {
    let is_own = device.info(info::device::Name)?.starts_with("Apple");
    compare(
        device,
        assumed(device)?.counts_ticks && is_own,
        Runs::Always,
        &["queues::time_a_pause"],
    )
}

/// Whether a raw copy from the second layer of a 1D array to a buffer is taken, as it should be.
pub fn copies_layers_of_1d_arrays(Rig { context, queue, .. }: &Rig) -> Outcome<bool> {
    let image = Image::<u32>::zeroed(queue, ImageFormat::RGBA8, ImageShape::Array1D(1, 2))?;
    let buffer = Buffer::<u32>::zeroed(queue, 1)?;
    let (from, to, origin, size) = (image.as_raw(), buffer.as_raw(), [0, 1, 0], [1; 3]);
    let (api, at, size) = (context.platform().api(), origin.as_ptr(), size.as_ptr());
    let (raw, none) = (queue.as_raw(), null_mut());
    let copied =
        unsafe { api.enqueue_copy_image_to_buffer(raw, from, to, at, size, 0, 0, null(), none) };
    queue.finish()?;
    Ok(copied.is_ok())
}
