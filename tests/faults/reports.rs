//! Faults that users met in other bindings, where it takes a script or the ledger to see them.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use clasp::sys::{self, raw};
use clasp::{AddressingMode, Arg, Buffer, Error, Event, FilterMode, Grain, KernelArg, Local};
use clasp::{Context, MemMigrationFlags, Program, Queue, Sampler, Svm, UserEvent, Version, info};
use clasp_harness::Outcome;

use crate::case::{device, needs};
use crate::front::{self, ledger};
use crate::support::{self, SOURCE};

cases![
    a_panic_amid_waits_or_arguments_leaves_counts_balanced,
    a_1_2_platform_gets_only_its_own_calls,
    a_1_2_loader_is_enough without [
        "clCreateCommandQueueWithProperties",
        "clCreateSamplerWithProperties",
        "clSVMAlloc",
        "clSVMFree",
    ],
    a_missing_function_is_an_error without ["clEnqueueFillBuffer", "clSetEventCallback"],
    odd_strings_and_logs_decode,
    empty_lists_are_null,
    a_plain_build_asks_for_no_binaries,
    empty_transfers_make_no_call,
    an_unpolled_read_can_be_dropped,
    the_ledger_notices_misuse,
];

fn a_panic_amid_waits_or_arguments_leaves_counts_balanced() -> Outcome {
    struct Panicking;
    impl KernelArg for Panicking {
        fn arg(&self) -> Arg<'_> {
            resume_unwind(Box::new(()))
        }
    }
    let queue = support::queue()?;
    let mut put = Program::build(queue.context(), SOURCE)?.kernel("put")?;
    let (mut to, from) = (Buffer::<u32>::zeroed(&queue, 1)?, Buffer::<u32>::zeroed(&queue, 1)?);
    let starts = [support::user_event(queue.context())?, support::user_event(queue.context())?];
    let (events, mut waits) = (starts.each_ref().map(UserEvent::event), 0);
    let before = ledger::open().holdings();
    // Here clasp holds the wait list, and has locked the buffer.
    let enqueuing = catch_unwind(AssertUnwindSafe(|| unsafe {
        queue.after(&events).enqueue_raw(&[&from], &[&mut to], |raw| {
            waits = raw.wait_count;
            resume_unwind(Box::new(()))
        })
    }));
    let launching = catch_unwind(AssertUnwindSafe(|| unsafe {
        queue.after(&events).launch(&mut put, 1, (&mut to, &from, Local::<u32>::new(1), Panicking))
    }));
    assert!(enqueuing.is_err() && launching.is_err());
    assert_eq!((waits, ledger::open().holdings()), (2, before));
    drop(starts);
    Ok(queue.after(&events).fill(&mut to, 1)?.wait()?)
}

fn claim_1_2() -> front::Scripted {
    front::script(|call| match call.key()? {
        raw::CL_PLATFORM_VERSION | raw::CL_DEVICE_VERSION => Some(call.reply(b"OpenCL 1.2 old\0")),
        _ => None,
    })
}

/// Uses a queue and a sampler, tries what is newer, and gives the names of the calls.
fn calls_on_1_2() -> Outcome<Vec<&'static str>> {
    let _claim = claim_1_2();
    let context = Context::new(&device()?)?;
    needs(context.devices()[0].info(info::device::ImageSupport)?, "images")?;
    let (outcome, calls) = front::record(|| -> Outcome {
        let queue = Queue::builder(&context).profiling().build()?;
        queue.after(&[]).fill(&mut Buffer::<u8>::zeroed(&queue, 1)?, 1)?.profile()?;
        let sampler = Sampler::new(&context, AddressingMode::CLAMP, FilterMode::LINEAR)?;
        assert_eq!(sampler.info(info::sampler::FilterMode)?, FilterMode::LINEAR);
        assert!(matches!(Svm::<u8>::zeroed(&queue, Grain::Coarse, 1), Err(Error::Unsupported(_))));
        let (api, flags) = (context.platform().api(), sys::SvmMemFlags::READ_WRITE);
        let newer = unsafe { api.svm_alloc(context.as_raw(), flags, 1, 0) };
        assert!(matches!(
            newer,
            Err(sys::Error::NewerThanPlatform { platform: Version::V1_2, .. })
        ));
        Ok(())
    });
    outcome.map(|()| calls.iter().map(|call| call.name).collect())
}

fn a_1_2_platform_gets_only_its_own_calls() -> Outcome {
    let calls = calls_on_1_2()?;
    assert!(calls.contains(&"clCreateCommandQueue") && calls.contains(&"clCreateSampler"));
    assert!(!calls.iter().any(|name| name.ends_with("WithProperties") || name.contains("SVM")));
    Ok(())
}

/// The driver is newer than the loader in front of it.
fn a_1_2_loader_is_enough() -> Outcome {
    let queue = support::queue()?;
    assert_eq!(queue.to_vec(&Buffer::from_slice(&queue, &[4u8])?)?, [4]);
    let sampler = Sampler::new(queue.context(), AddressingMode::CLAMP, FilterMode::LINEAR)?;
    assert_eq!(sampler.info(info::sampler::FilterMode)?, FilterMode::LINEAR);
    assert!(!Grain::Coarse.is_supported(queue.context())?);
    Ok(())
}

fn a_missing_function_is_an_error() -> Outcome {
    let queue = support::queue()?;
    let mut buffer = Buffer::from_slice(&queue, &[4u8])?;
    let missing = sys::Error::MissingFunction { command: "clEnqueueFillBuffer" };
    assert_eq!(queue.fill(&mut buffer, 1), Err(Error::Driver(missing)));
    // A future does not depend on the driver's callback.
    let start = crate::support::user_event(queue.context())?;
    let read = queue.after(&[start.event()]).to_vec_async(&buffer)?;
    let setter = std::thread::spawn(|| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        start.complete()
    });
    assert_eq!(support::block_on(read)?, [4]);
    Ok(setter.join().unwrap()?)
}

fn odd_strings_and_logs_decode() -> Outcome {
    let context = Context::new(&device()?)?;
    let replies: [(&[u8], &str); 5] = [
        (b"", ""),
        (b"\0", ""),
        (b"log", "log"),
        (b"log\0\0\0", "log"),
        (b"\xFFog\0", "\u{FFFD}og"),
    ];
    for (bytes, text) in replies {
        let _garbling = front::script(move |call| {
            matches!(call.key()?, raw::CL_PROGRAM_BUILD_LOG | raw::CL_DEVICE_NAME)
                .then(|| call.reply(bytes))
        });
        assert_eq!(context.devices()[0].info(info::device::Name)?, text);
        let error = Program::build(&context, "not a program").unwrap_err();
        assert!(matches!(&error, Error::Build { log, .. } if log == text), "{error}");
    }
    Ok(())
}

/// The ledger refuses any other pointer, here and in every other test.
fn empty_lists_are_null() -> Outcome {
    let queue = support::queue()?;
    let none = Vec::with_capacity(4);
    queue.after(&none).barrier()?.wait()?;
    queue.after(&none).migrate(&[], MemMigrationFlags::HOST)?.wait()?;
    Event::wait_all(&none)?;
    Program::compile(queue.context(), SOURCE, &[], "")?;
    assert!(Program::link(queue.context(), &[], "").is_err());
    Ok(())
}

fn a_plain_build_asks_for_no_binaries() -> Outcome {
    let context = Context::new(&device()?)?;
    let about_binaries = |call: &front::Seen| {
        matches!(call.key, Some(raw::CL_PROGRAM_BINARIES | raw::CL_PROGRAM_BINARY_SIZES))
    };
    let (kernel, calls) = front::record(|| Program::build(&context, SOURCE)?.kernel("put"));
    assert!(!calls.iter().any(about_binaries), "{calls:?}");
    let kernel = kernel?;
    assert!(front::record(|| kernel.program().binaries()).1.iter().any(about_binaries));
    Ok(())
}

fn empty_transfers_make_no_call() -> Outcome {
    let queue = support::queue()?;
    let (mut empty, full) = (Buffer::<u8>::zeroed(&queue, 0)?, Buffer::zeroed(&queue, 1)?);
    let (result, calls) = front::record(|| {
        queue.write(&mut empty, &[])?;
        queue.fill(&mut empty, 1)?;
        queue.copy(&full.slice(1..), &mut empty)?;
        queue.map_mut(&mut empty)?.unmap()?;
        queue.to_vec(&empty)
    });
    assert!(result?.is_empty() && calls.is_empty(), "{calls:?}");
    Ok(())
}

/// The allocator notices if the vector goes before the read has ended.
fn an_unpolled_read_can_be_dropped() -> Outcome {
    let queue = support::queue()?;
    let buffer = Buffer::from_slice(&queue, &support::old())?;
    drop(queue.to_vec_async(&buffer)?);
    let start = crate::support::user_event(queue.context())?;
    drop(queue.after(&[start.event()]).to_vec_async(&buffer)?);
    start.complete()?;
    Ok(queue.finish()?)
}

/// The other tests rely on it.
fn the_ledger_notices_misuse() -> Outcome {
    let queue = support::queue()?;
    let (api, raw_queue) = (queue.context().platform().api(), queue.as_raw());
    let offence = || ledger::open().take_offences().concat();
    let buffer = Buffer::from_slice(&queue, &support::old())?;
    let (object, before) = (buffer.as_raw(), ledger::open().holdings());
    unsafe {
        api.retain_mem_object(object)?;
        assert_ne!(ledger::open().holdings(), before);
        api.release_mem_object(object)?;

        let (mut event, mut host) = (std::ptr::null_mut(), support::new());
        let (to, none) = (host.as_mut_ptr().cast(), std::ptr::null());
        api.enqueue_read_buffer(raw_queue, object, false, 0, 4, to, 0, none, &mut event)?;
        drop(host);
        assert!(offence().contains("freed before"));
        api.wait_for_events(1, &event)?;

        api.enqueue_barrier_with_wait_list(raw_queue, 0, &event, std::ptr::null_mut()).unwrap_err();
        assert!(offence().contains("event_wait_list"));
        api.release_event(event)?;
        api.release_event(event).unwrap_err();
        assert!(offence().contains("does not hold"));
    }
    Ok(())
}
