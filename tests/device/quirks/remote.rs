//! Faults of PoCL-Remote, and the tests that they keep from running there.

#![allow(unsafe_op_in_unsafe_fn, reason = "every line is a raw call")]

use std::collections::btree_map::{BTreeMap, Entry};
use std::hint::black_box;
use std::process::{Command, Output};
use std::ptr::{self, null, null_mut};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clasp::sys::raw::cl_buffer_region;
use clasp::sys::{BufferCreateType, CommandQueueProperties, MapFlags, info as ask};
use clasp::{Device, MemFlags, MemObjectType, info};

use super::raw::{Raw, enqueue};
use crate::child::at_risk;
use crate::rig::{Outcome, PATIENCE, Rig, Stop, needs};

/// Set in a process that runs tests for another.
const ELSEWHERE: &str = "CLASP_TEST_ELSEWHERE";
const RETRIES: usize = 5;
const OWN_QUIRKS: [&str; 4] = [
    "overwrites_stacks",
    "ignores_sub_buffer_offsets",
    "ignores_host_pitches",
    "reads_ahead_of_contents",
];

/// Each reproducer, and the tests that need what it shows to be broken.
const SKIPS: &[(&str, &[&str])] = &[
    (
        "remote::launch_on_a_sub_buffer",
        &[
            "kernels::arguments_can_be_ranges_null_or_a_list",
            "kernels::arguments_may_share_a_buffer_but_not_overlap",
            "ranges::halves_are_the_input_and_output_of_one_launch",
            "ranges::a_kernel_works_in_place_across_queues",
            "ranges::adjacent_offsets_go_with_a_plain_range",
            "ranges::launches_on_ranges_alternate_with_commands_on_the_whole",
            "interop::recording::it_keeps_its_objects",
        ],
    ),
    (
        "remote::map_a_region",
        &[
            "images::each_layer_of_a_1d_array_can_be_mapped",
            "images::every_shape_is_read_written_and_mapped",
        ],
    ),
    (
        "remote::read_beside_a_first_use",
        &["maps::a_map_can_come_and_go_while_another_is_held_back"],
    ),
    (
        "remote::time_a_map",
        &[
            "events::profiling_gives_ordered_times",
            "interop::chrome_trace::transfers_and_kernels_lie_on_one_timeline",
        ],
    ),
    (
        "remote::compile_with_a_header",
        &["files::headers_can_be_in_memory", "programs::parts_are_compiled_and_linked"],
    ),
    (
        "remote::ask_for_the_required_group",
        &[
            "types::typedefs_structs_and_enums_are_checked",
            "types::a_type_without_a_size_leaves_the_others_checked",
            "types::each_linked_part_has_its_own_types",
            "types::an_adopted_kernel_is_checked",
            "interop::program_cache::a_loaded_program_still_checks_its_types",
            "files::types_are_those_of_the_headers_at_the_build",
        ],
    ),
];

pub fn is_remote(device: &Device) -> bool {
    super::assumed(device).is_ok_and(|quirks| quirks.is_remote)
}

/// The outcome of `test` on a remote device, or `None` if this process is to run it.
///
/// The client can crash by itself. So each module runs in another process, and a test that does not
/// pass there is tried alone.
pub fn run_elsewhere(device: &Device, test: &str) -> Option<Outcome> {
    static MODULES: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    if !is_remote(device) {
        return None;
    } else if std::env::var_os(ELSEWHERE).is_some() || std::env::var_os("CLASP_TEST_POCL").is_none()
    {
        return skip_known_faults(device, test).err().map(Err);
    }
    let module = format!("{}::", test.rsplit_once("::")?.0);
    let mut modules = MODULES.lock().ok()?;
    let mut output = modules.entry(module.clone()).or_insert_with(|| output_of(&module)).clone();
    let name = format!("{test} [");
    // A client that overwrites stacks can make any test fail, but not every time.
    for _ in 0..RETRIES {
        if verdict(&output, &name).is_none() {
            output = output_of(&name);
        }
    }
    Some(verdict(&output, &name).unwrap_or_else(|| Err(output.into())))
}

fn skip_known_faults(device: &Device, test: &str) -> Outcome {
    if test.strip_prefix("quirks::").is_some_and(|quirk| !OWN_QUIRKS.contains(&quirk)) {
        return Err(Stop::Inapplicable("its reproducer may end the server".into()));
    }
    let Some((reproducer, _)) = SKIPS.iter().find(|(_, tests)| tests.contains(&test)) else {
        return Ok(());
    };
    static SIGNS: Mutex<BTreeMap<&str, Option<String>>> = Mutex::new(BTreeMap::new());
    let sign = match SIGNS.lock()?.entry(reproducer) {
        Entry::Occupied(known) => known.get().clone(),
        Entry::Vacant(new) => new.insert(super::sign(device, reproducer)?).clone(),
    };
    sign.map_or(Ok(()), |sign| {
        Err(Stop::Inapplicable(format!("in raw calls, {reproducer} {sign}")))
    })
}

/// The reason for the retries. The servers' usual policy hides it, so it is changed meanwhile.
pub fn overwrites_stacks(Rig { device, .. }: &Rig) -> Outcome {
    let servers = std::env::var("CLASP_TEST_SERVERS").unwrap_or_default();
    needs(is_remote(device) && !servers.is_empty(), "server")?;
    let set_policy = |policy| {
        servers.split(' ').try_for_each(|server| {
            Command::new("chrt")
                .args(["--all-tasks", policy, "--pid", "0", server])
                .status()
                .map(drop)
        })
    };
    set_policy("--other")?;
    let sign = super::sign(device, "remote::watch_the_stack");
    set_policy("--batch")?;
    assert!(sign?.is_some(), "the client leaves stacks alone, so no test needs a second try");
    Ok(())
}

/// What this program prints when it runs the tests that `filter` picks. They get a new server, as one
/// that has lost a client answers the next only after three seconds.
fn output_of(filter: &str) -> String {
    let prefix = std::env::var_os("CLASP_TEST_POCL").expect("a run under tests/with-servers");
    let mut process = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/with-servers"));
    process.arg(prefix).arg("1").arg(std::env::current_exe().expect("this program's path"));
    process.args([filter, "--test-threads=1"]).env(ELSEWHERE, "1").env("CLASP_TEST_TIMEOUT", "20");
    let Output { status, stdout, stderr } = process.output().expect("starting this program");
    format!("{}{status}", String::from_utf8_lossy(&[stdout, stderr].concat()))
}

/// Gives `None` if the test failed or did not end.
fn verdict(output: &str, name: &str) -> Option<Outcome> {
    let (_, result) =
        output.split_once(&format!("test {name}"))?.1.lines().next()?.split_once("... ")?;
    match result.strip_prefix("ignored (") {
        Some(why) => Some(Err(Stop::Inapplicable(why.trim_end_matches(')').into()))),
        None => (result == "ok").then_some(Ok(())),
    }
}

pub unsafe fn read_beside_a_first_use(raw: &Raw) -> Outcome<bool> {
    let (other, buffer) = (raw.new_queue(CommandQueueProperties::empty())?, raw.buffer(&[7])?);
    let (busy, mut seen) = (raw.buffer(&vec![0; 1 << 20])?, [0u32; 2]);
    for _ in 0..8 {
        enqueue!(raw.enqueue_fill_buffer(raw.queue, busy, [0u8].as_ptr().cast(), 1, 0, 4 << 20))?;
    }
    let [first, second] = seen.each_mut().map(|word| ptr::from_mut(word).cast());
    enqueue!(raw.enqueue_read_buffer(raw.queue, buffer, false, 0, 4, first))?;
    enqueue!(raw.enqueue_read_buffer(other, buffer, true, 0, 4, second))?;
    raw.read::<1>(buffer)?;
    Ok(seen != [7; 2])
}

pub unsafe fn launch_on_a_sub_buffer(raw: &Raw) -> Outcome<bool> {
    let origin = raw.device.info(info::device::MemBaseAddrAlign)? as usize / 8;
    let buffer = raw.buffer(&vec![0; origin / 4 + 1])?;
    let region = cl_buffer_region { origin, size: 4 };
    let (kind, region) = (BufferCreateType::REGION, ptr::from_ref(&region).cast());
    let part = raw.api.create_sub_buffer(buffer, MemFlags::empty(), kind, region)?;
    raw.launch_one(raw.kernel("kernel void k(global uint* x) { *x = 7; }", &[part.cast()])?)?;
    Ok(raw.read(buffer)? != [0])
}

pub unsafe fn read_rows_with_gaps(raw: &Raw) -> Outcome<bool> {
    let (buffer, mut host) = (raw.buffer(&[1, 2])?, [0u32; 4]);
    let (origin, size, mut event) = ([0; 3], [4, 2, 1], null_mut());
    let (at, size, to) = (origin.as_ptr(), size.as_ptr(), host.as_mut_ptr().cast());
    enqueue!(raw.enqueue_read_buffer_rect(raw.queue, buffer, true, at, at, size, 4, 8, 8, 16, to) => &mut event)?;
    raw.api.wait_for_events(1, &event)?;
    Ok(host != [1, 0, 2, 0])
}

pub unsafe fn map_a_region(raw: &Raw) -> Outcome<bool> {
    let image = raw.image(MemObjectType::IMAGE2D, [2, 2], Ok(&[1, 2, 3, 4]))?;
    let (origin, size, mut pitch, mut event) = ([0; 3], [1, 2, 1], 0, null_mut());
    let (at, size, flags) = (origin.as_ptr(), size.as_ptr(), MapFlags::READ);
    let start = enqueue!(raw.enqueue_map_image(raw.queue, image, true, flags, at, size, &mut pitch, null_mut()) => &mut event)?;
    raw.api.wait_for_events(1, &event)?;
    Ok(start.byte_add(pitch).cast::<u32>().read() != 3)
}

/// A map is timed by the server, and an unmap that sends nothing by the client.
pub unsafe fn time_a_map(raw: &Raw) -> Outcome<bool> {
    let (queue, buffer) =
        (raw.new_queue(CommandQueueProperties::PROFILING_ENABLE)?, raw.buffer(&[7])?);
    let (flags, [mut mapped, mut unmapped]) = (MapFlags::READ, [null_mut(); 2]);
    let start = enqueue!(raw.enqueue_map_buffer(queue, buffer, true, flags, 0, 4) => &mut mapped)?;
    enqueue!(raw.enqueue_unmap_mem_object(queue, buffer, start) => &mut unmapped)?;
    raw.api.wait_for_events(1, &unmapped)?;
    let first = ask::get(raw.api, mapped, ask::profiling::CommandStart)?;
    let last = ask::get(raw.api, unmapped, ask::profiling::CommandEnd)?;
    Ok(Duration::from_nanos(first.abs_diff(last)) > PATIENCE)
}

pub unsafe fn compile_with_a_header(raw: &Raw) -> Outcome<bool> {
    let (header, program) = (raw.program("#define ONE 1")?, raw.program("#include \"one.h\"")?);
    let name = &mut c"one.h".as_ptr();
    let compiled =
        raw.api.compile_program(program, 0, null(), null(), 1, &header, name, None, null_mut());
    Ok(compiled.is_err())
}

/// This query is how clasp learns what a typedef stands for.
pub unsafe fn ask_for_the_required_group(raw: &Raw) -> Outcome<bool> {
    let source = "kernel __attribute__((reqd_work_group_size(2, 1, 1))) void k(void) {}";
    let target = (raw.kernel(source, &[])?, raw.device.as_raw());
    Ok(ask::get(raw.api, target, ask::kernel_work_group::CompileWorkGroupSize)? != [2, 1, 1])
}

/// A call that waits for the server keeps its request on the caller's stack. If the reply is quick,
/// the thread that sent it writes the time there after the call has returned.
pub unsafe fn watch_the_stack(raw: &Raw) -> Outcome<bool> {
    #[inline(never)]
    fn changes_by_itself() -> bool {
        let mut words = [0u64; 2048];
        black_box(&mut words);
        std::thread::yield_now();
        black_box(&words).iter().any(|&word| word != 0)
    }
    at_risk(PATIENCE);
    // The sender is late only if it has to share its CPU. These end with the process.
    for _ in 0..std::thread::available_parallelism()?.get() {
        std::thread::spawn(|| (0..u64::MAX).for_each(|turn| _ = black_box(turn)));
    }
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(15) {
        raw.api.release_command_queue(raw.new_queue(CommandQueueProperties::empty())?)?;
        if changes_by_itself() {
            return Ok(true);
        }
    }
    Ok(false)
}
