//! A command that fails on the device, with each thing that a driver may do to the commands after it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use clasp::{Buffer, Context, Error, ErrorCode, Event, Grain, Local, Program, Queue, Svm};
use clasp::{BufferPool, Result, TransferPath};
use clasp_harness::Outcome;

use crate::case::device;
use crate::front::{self, Call};
use crate::support::{LEN, SOURCE, block_on, new, old};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Later {
    Run,
    Fail,
    /// They do nothing, and report `CL_COMPLETE`.
    Pretend,
}

cases![
    later_commands_run,
    later_commands_fail,
    later_commands_pretend,
    only_the_wait_may_tell,
    a_later_call_may_tell,
    a_background_transfer_fails_on_the_host,
    a_refused_unmap_is_an_error_afterwards,
    shared_memory_that_may_be_in_use_is_not_freed,
];

fn later_commands_run() -> Outcome {
    check(Later::Run)
}

fn later_commands_fail() -> Outcome {
    check(Later::Fail)
}

fn later_commands_pretend() -> Outcome {
    check(Later::Pretend)
}

/// Maps and markers are left to the driver, as they do no work.
fn does_work(call: &Call<'_>) -> bool {
    let words = ["Read", "Write", "Copy", "Fill", "Kernel"];
    call.name().starts_with("clEnqueue") && words.iter().any(|word| call.name().contains(word))
}

/// Fails the first command that does work.
fn break_down(later: Later) -> front::Scripted {
    let failed = AtomicBool::new(false);
    front::script(move |call| match does_work(call).then(|| failed.swap(true, SeqCst))? {
        true if later == Later::Run => None,
        true if later == Later::Pretend => Some(front::do_nothing(call)),
        _ => Some(front::fail_later(call)),
    })
}

type Reveal = fn(&Queue, &Buffer<u32>) -> Result<()>;

/// Every way to see a buffer's contents, or to hear that the work on it is done.
const REVEALS: &[Reveal] = &[
    |queue, buffer| queue.to_vec(buffer).map(drop),
    |queue, buffer| queue.map(buffer).map(drop),
    |queue, buffer| queue.map_async(buffer)?.wait().map(drop),
    |queue, buffer| Ok(block_on(queue.to_vec_async(buffer)?).map(drop)?),
    |queue, buffer| {
        let mut host = new();
        let result = queue.read(buffer, &mut host);
        // The test's allocator fills new memory, so what was never written is neither of these.
        assert!(host.iter().zip(new()).all(|(&word, before)| word == 0 || word == before));
        result
    },
    |queue, buffer| {
        let failure = queue.read_async(buffer, new())?.wait().unwrap_err();
        assert!(failure.host == [0; LEN]);
        Err(failure.error)
    },
    |queue, buffer| queue.copy(buffer, &mut Buffer::zeroed(queue, LEN)?).and(queue.finish()),
    |queue, buffer| copied(queue, buffer)?.wait(),
    |queue, buffer| {
        let event = copied(queue, buffer)?;
        while !event.is_done()? {}
        match event.status()?.0 {
            0 => Ok(()),
            code => Err(Error::CommandFailed { code: ErrorCode(code) }),
        }
    },
    |queue, buffer| {
        let mut shared = Svm::zeroed(queue, Grain::Fine, LEN)?;
        queue.copy(buffer, &mut shared)?;
        shared.as_slice().map(drop)
    },
];

fn copied(queue: &Queue, buffer: &Buffer<u32>) -> Result<Event> {
    queue.after(&[]).copy(buffer, &mut Buffer::zeroed(queue, LEN)?)
}

type Cause = fn(&Queue, Buffer<u32>) -> Result<Vec<Buffer<u32>>>;

/// Each makes buffers that depend on its first command, which is in the short form.
const CAUSES: &[Cause] = &[
    |queue, _| Ok(vec![Buffer::zeroed_with(queue, LEN, clasp::MemFlags::ALLOC_HOST_PTR)?]),
    |queue, mut first| {
        queue.fill(&mut first, 1)?;
        let mut second = BufferPool::new(queue, 1 << 20).zeroed(LEN)?;
        queue.copy(&first, &mut second)?;
        Ok(vec![second, first])
    },
];

fn check(later: Later) -> Outcome {
    use TransferPath::{Mapped, Plain, Staged};
    let device = device()?;
    let _disguise = crate::support::disguise();
    let device = unsafe { clasp::Device::from_raw(device.as_raw()) }?;
    for (turn, (cause, first)) in
        CAUSES.iter().flat_map(|it| [it; 10].into_iter().zip(0..)).enumerate()
    {
        for path in [Plain, Staged, Mapped] {
            let context =
                Context::builder(std::slice::from_ref(&device)).transfer_path(path).build()?;
            let queue = Queue::new(&context)?;
            let others = [
                queue.clone(),
                Queue::new(&context)?,
                Queue::builder(&context).out_of_order().build()?,
            ];
            let buffer = Buffer::from_slice(&queue, &old())?;
            let _broken = break_down(later);
            // Whichever comes first has to find the failure, and the others must not forget it.
            let reveals = REVEALS.iter().cycle().skip(first).take(REVEALS.len());
            let outputs = cause(&queue, buffer).unwrap_or_default();
            for (reveal, output) in reveals.zip(outputs.iter().cycle()) {
                let result = reveal(&others[(turn + path as usize) % 3], output);
                let is_failure = matches!(
                    result,
                    Err(Error::CommandFailed { .. } | Error::EarlierCommandFailed { .. })
                );
                assert!(is_failure, "{path:?}, turn {turn}: {result:?}");
            }
            assert!(queue.finish().is_err());
        }
    }
    both_outputs_of_a_launch_fail(&Queue::new(&Context::new(&device)?)?, later)
}

fn both_outputs_of_a_launch_fail(queue: &Queue, later: Later) -> Outcome {
    let mut put = Program::build(queue.context(), SOURCE)?.kernel("put")?;
    let (mut a, mut b) = (Buffer::from_slice(queue, &old())?, Buffer::from_slice(queue, &old())?);
    let _broken = break_down(later);
    unsafe { queue.launch(&mut put, LEN, (&mut a, &mut b, Local::<u32>::new(1), 1u32)) }?;
    assert!([&a, &b, &a].iter().all(|output| queue.to_vec(output).is_err()));
    Ok(())
}

/// Intel's runtime gives a cancelled command the status `CL_COMPLETE`.
fn only_the_wait_may_tell() -> Outcome {
    let queue = crate::support::queue()?;
    let mut buffer = Buffer::from_slice(&queue, &old())?;
    let filled = queue.after(&[]).fill(&mut buffer, 1)?;
    let event = filled.as_raw().addr();
    let _script = front::script(move |call| {
        (call.name() == "clWaitForEvents" && call.objects() == [event]).then(|| {
            call.forward();
            call.fail(ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
        })
    });
    assert!(queue.to_vec(&buffer).is_err() && filled.status()?.0 < 0);
    Ok(())
}

/// NVIDIA returns the error of a launch from the next call that waits.
fn a_later_call_may_tell() -> Outcome {
    for teller in ["clEnqueueReadBuffer", "clFinish"] {
        let (queue, code) = (crate::support::queue()?, ErrorCode::INVALID_KERNEL_ARGS);
        let buffer = Buffer::from_slice(&queue, &old())?;
        let telling = front::script(move |call| (call.name() == teller).then(|| call.fail(code)));
        assert!(queue.finish().and(queue.to_vec(&buffer)).is_err());
        drop(telling);
        assert_eq!(queue.to_vec(&buffer), Err(Error::EarlierCommandFailed { code }));
    }
    Ok(())
}

fn a_background_transfer_fails_on_the_host() -> Outcome {
    let options = Context::builder(&[device()?]).transfer_path(TransferPath::Staged);
    let queue = Queue::new(&options.transfer_threads(1).build()?)?;
    let mut buffer = Buffer::<u32>::zeroed(&queue, LEN)?;
    let completed = Arc::new(AtomicBool::new(false));
    let seen = completed.clone();
    let _script = front::script(move |call| {
        if call.name() == "clSetUserEventStatus" {
            seen.store(call.argument("execution_status").map(|it| it as i32) == Some(0), SeqCst);
        }
        (call.name() == "clEnqueueWriteBuffer").then(|| call.fail(ErrorCode::OUT_OF_RESOURCES))
    });
    let code = ErrorCode::OUT_OF_RESOURCES;
    let pending = queue.write_async(&mut buffer, new())?;
    assert!(queue.to_vec(&buffer).is_err());
    assert_eq!(pending.wait().unwrap_err().error, Error::EarlierCommandFailed { code });
    assert!(completed.load(SeqCst));
    Ok(())
}

fn a_refused_unmap_is_an_error_afterwards() -> Outcome {
    front::ledger::open().count_only_references();
    let queue =
        Queue::new(&Context::builder(&[device()?]).transfer_path(TransferPath::Mapped).build()?)?;
    let (mut by_caller, mut by_transfer) =
        (Buffer::zeroed(&queue, LEN)?, Buffer::zeroed(&queue, LEN)?);
    let refusing = front::refuse(|call| call.name() == "clEnqueueUnmapMemObject");
    queue.map_mut(&mut by_caller)?[0] = 1u32;
    assert_eq!(
        queue.write(&mut by_transfer, &new()).unwrap_err().code(),
        Some(ErrorCode::OUT_OF_RESOURCES)
    );
    drop(refusing);
    for buffer in [by_caller, by_transfer] {
        assert_eq!(queue.to_vec(&buffer), Err(Error::Mapped { for_writing: true }));
    }
    Ok(())
}

fn shared_memory_that_may_be_in_use_is_not_freed() -> Outcome {
    let queue = crate::support::queue()?;
    let shared = Svm::<u32>::zeroed(&queue, Grain::Coarse, LEN)?;
    let _refusing = front::refuse(|call| call.name() == "clFinish");
    let ((), calls) = front::record(|| drop(shared));
    assert!(calls.iter().map(|call| call.name).eq(["clFinish"]), "{calls:?}");
    // What it keeps is no leak to report.
    std::process::exit(0)
}
