//! Devices that are not here. A script makes the real one answer as they do.

use std::time::Duration;

use clasp::sys::raw;
use clasp::{Buffer, Context, DeviceType, Error, ErrorCode, MemFlags, Pinned, Program, Queue};
use clasp::{TransferPath, info};
use clasp_harness::Outcome;

use crate::case::device;
use crate::front::{self, Scripted};
use crate::support;

cases![
    only_a_cpu_gets_buffers_in_host_pages,
    staging_memory_is_earned_by_traffic,
    pinned_memory_and_small_transfers_are_not_staged,
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    hundreds_of_pending_transfers_share_a_few_threads,
    sub_groups_need_only_their_extension,
    the_ticks_of_an_apple_gpu_become_nanoseconds,
    #[cfg(feature = "chrome-trace")]
    a_missing_time_does_not_shift_a_trace,
    integers_of_spirv_have_no_sign,
];

const MIB: usize = 1 << 20;

fn pose_as(kind: DeviceType, shares_memory: bool) -> Scripted {
    front::script(move |call| match call.key()? {
        raw::CL_DEVICE_TYPE => Some(call.reply(&kind.0.to_ne_bytes())),
        raw::CL_DEVICE_HOST_UNIFIED_MEMORY => {
            Some(call.reply(&u32::from(shares_memory).to_ne_bytes()))
        }
        _ => None,
    })
}

/// A GPU that shares the host's memory may keep a second copy of such a buffer.
fn only_a_cpu_gets_buffers_in_host_pages() -> Outcome {
    for (kind, in_pages) in [(DeviceType::CPU, true), (DeviceType::GPU, false)] {
        let _pose = pose_as(kind, true);
        let queue = support::queue()?;
        let (zeros, ones) =
            (Buffer::zeroed(&queue, 16 * MIB)?, Buffer::from_slice(&queue, &vec![1u8; 4 * MIB])?);
        for buffer in [zeros, ones] {
            let flags = buffer.info(info::mem::Flags)?;
            assert_eq!(flags.contains(MemFlags::USE_HOST_PTR), in_pages, "{kind:?}");
        }
    }
    Ok(())
}

fn queue_with_threads(path: TransferPath) -> Outcome<Queue> {
    let options = Context::builder(&[device()?]).transfer_path(path).transfer_threads(2);
    Ok(Queue::new(&options.build()?)?)
}

fn staging_memory_is_earned_by_traffic() -> Outcome {
    let _pose = pose_as(DeviceType::GPU, false);
    let (queue, data) = (queue_with_threads(TransferPath::Auto)?, vec![7u8; 64 * MIB]);
    let (context, mut buffer) = (queue.context(), Buffer::zeroed(&queue, data.len())?);
    queue.write(&mut buffer.slice_mut(..4 * MIB), &data[..4 * MIB])?;
    assert_eq!(context.staging_bytes(), 0, "one transfer does not pay for pinning");
    for writes in 1..=6 {
        queue.write(&mut buffer, &data)?;
        let held = context.staging_bytes();
        assert!(held <= writes * data.len() / 4, "{held} bytes after {writes} writes");
    }
    assert!(context.staging_bytes() > 0 && queue.to_vec(&buffer)? == data);
    Ok(())
}

/// Each has as much traffic as earns staging memory above.
fn pinned_memory_and_small_transfers_are_not_staged() -> Outcome {
    let _pose = pose_as(DeviceType::GPU, false);
    let queue = queue_with_threads(TransferPath::Auto)?;
    let (mut pinned, small) = (Pinned::<u8>::zeroed(&queue, 64 * MIB)?, [7; 128 << 10]);
    let mut buffer = Buffer::zeroed(&queue, pinned.len())?;
    for _ in 0..3 {
        queue.write(&mut buffer.slice_mut(1..), &pinned[1..])?;
        pinned = queue.read_async(&buffer, pinned)?.wait()?;
    }
    for _ in 0..384 * MIB / small.len() {
        queue.write(&mut buffer.slice_mut(..small.len()), &small)?;
    }
    assert_eq!(queue.context().staging_bytes(), 0);
    Ok(())
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn hundreds_of_pending_transfers_share_a_few_threads() -> Outcome {
    let queue = queue_with_threads(TransferPath::Staged)?;
    let kinds = queue.device().info(info::device::ExecutionCapabilities)?;
    clasp_harness::needs(
        kinds.contains(clasp::sys::DeviceExecCapabilities::NATIVE_KERNEL),
        "native kernels",
    )?;
    let mut buffer = Buffer::<u32>::zeroed(&queue, 1024)?;
    // A user event would make the transfers plain ones.
    let (go, held) = std::sync::mpsc::channel::<()>();
    unsafe { queue.launch_native([&mut buffer], move |_| _ = held.recv()) }?;
    let (reads, calls) = front::record(|| -> Outcome<Vec<_>> {
        let mut reads = Vec::new();
        for value in 0..300 {
            drop(queue.write_async(&mut buffer, vec![value; 1024])?);
            reads.push(queue.to_vec_async(&buffer)?);
        }
        Ok(reads)
    });
    let count = |name| calls.iter().filter(|call| call.name == name).count();
    assert_eq!(count("clEnqueueWriteBuffer") + count("clEnqueueReadBuffer"), 0, "all are pending");
    assert!((1..=10).contains(&count("pthread_create")), "{} threads", count("pthread_create"));
    drop(go);
    for (value, read) in (0..).zip(reads?) {
        assert!(read.wait()? == [value; 1024], "read {value}");
    }
    Ok(())
}

/// ROCm has the extension, and not the query that OpenCL 2.1 added.
fn sub_groups_need_only_their_extension() -> Outcome {
    let queue = support::queue()?;
    let kernel = Program::build(queue.context(), support::SOURCE)?.kernel("put")?;
    for (extensions, has_them) in [("cl_khr_fp64 cl_khr_subgroups", true), ("cl_khr_fp64", false)] {
        let _pose = front::script(move |call| match (call.name(), call.key()?) {
            ("clGetKernelSubGroupInfo", _) => Some(call.reply(&64usize.to_ne_bytes())),
            (_, raw::CL_DEVICE_MAX_NUM_SUB_GROUPS) => Some(call.fail(ErrorCode::INVALID_VALUE)),
            (_, raw::CL_DEVICE_EXTENSIONS) => Some(call.reply(extensions.as_bytes())),
            _ => None,
        });
        let key = info::kernel_sub_group::MaxSubGroupSizeForNdrange { input: &[64] };
        match kernel.sub_group_info(queue.device(), key) {
            Err(Error::Unsupported(_)) => assert!(!has_them),
            size => assert!(size? == 64 && has_them),
        }
    }
    Ok(())
}

/// Answers with the times at which a command was queued, submitted, started and ended.
fn times_are(times: [u64; 4]) -> Scripted {
    front::script(move |call| {
        let stage = call.key()?.checked_sub(raw::CL_PROFILING_COMMAND_QUEUED)?;
        Some(call.reply(&times.get(stage as usize)?.to_ne_bytes()))
    })
}

fn the_ticks_of_an_apple_gpu_become_nanoseconds() -> Outcome {
    let _times = times_are([24_000, 24_000, 48_000, 72_000]);
    let raw_device = device()?.as_raw();
    let (tick, nanosecond) = (Duration::from_millis(1), Duration::from_micros(24));
    for (platform, name, expected) in [
        ("Apple", "Apple M2", tick),
        ("Apple", "AMD Radeon Pro", nanosecond),
        ("Another", "Apple M2", nanosecond),
    ] {
        let _pose = front::script(move |call| match call.key()? {
            raw::CL_PLATFORM_NAME => Some(call.reply(platform.as_bytes())),
            raw::CL_DEVICE_NAME => Some(call.reply(name.as_bytes())),
            _ => None,
        });
        let context = Context::new(&unsafe { clasp::Device::from_raw(raw_device) }?)?;
        let times = Queue::builder(&context).profiling().build()?.after(&[]).marker()?.profile()?;
        assert_eq!((times.start, times.duration()), (2 * expected, expected), "{name}");
    }
    Ok(())
}

/// Intel gives 0 for the time at which a marker was queued.
#[cfg(feature = "chrome-trace")]
fn a_missing_time_does_not_shift_a_trace() -> Outcome {
    const DAY: u64 = 86_400_000_000_000;
    let _times = times_are([0, DAY, DAY + 1000, DAY + 2000]);
    let queue = Queue::builder(&Context::new(&device()?)?).profiling().build()?;
    let (start, trace) = (std::time::Instant::now(), clasp::ChromeTrace::record(&[&queue])?);
    queue.marker()?;
    let json = trace.to_json()?;
    let (_, rest) = json.split_once("\"ts\":").ok_or("the trace has no command")?;
    let micros: f64 = rest.split([',', '}']).next().unwrap_or_default().parse()?;
    assert!((0.0..=start.elapsed().as_micros() as f64).contains(&micros), "{json}");
    Ok(())
}

/// A driver names every 32-bit integer of a SPIR-V module `int`.
fn integers_of_spirv_have_no_sign() -> Outcome {
    let queue = support::queue()?;
    let source = "kernel void k(global int* x, int value) { *x = value; }";
    let (mut unsigned, mut wide) =
        (Buffer::<u32>::zeroed(&queue, 1)?, Buffer::<u64>::zeroed(&queue, 1)?);
    for (module, has_sign) in [(&b""[..], true), (b"\x03\x02\x23\x07", false)] {
        let _pose = front::script(move |call| {
            (call.key()? == raw::CL_PROGRAM_IL).then(|| call.reply(module))
        });
        let built = Program::build(queue.context(), source)?;
        let mut kernel = unsafe { Program::from_raw(built.as_raw()) }?.kernel("k")?;
        let launched = unsafe { queue.launch(&mut kernel, 1, (&mut unsigned, 7u32)) };
        assert_eq!(launched.is_err(), has_sign, "{launched:?}");
        let launched = unsafe { queue.launch(&mut kernel, 1, (&mut wide, 7i32)) };
        assert!(matches!(launched, Err(Error::Argument { index: 0, .. })), "{launched:?}");
    }
    assert_eq!(queue.to_vec(&unsigned)?, [7]);
    Ok(())
}
