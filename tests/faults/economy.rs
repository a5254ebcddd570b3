//! What the common operations cost in calls, and what becomes of transfers without their means.

use std::sync::{Arc, Mutex};

use clasp::{Buffer, Context, Kernel, Local, MemFlags, Program, Queue, TransferPath, info};
use clasp_harness::Outcome;

use crate::case::device;
use crate::front::{self, Seen};
use crate::support::{self, SOURCE};

cases![
    short_forms_are_one_call_without_an_event,
    an_unchanged_launch_is_one_call_and_allocates_nothing,
    a_scalar_query_is_one_call,
    a_staged_transfer_has_several_parts,
    transfers_do_without_pinning_and_maps,
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    transfers_do_without_threads,
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    callbacks_are_refused_or_put_off_without_a_thread,
];

fn short_forms_are_one_call_without_an_event() -> Outcome {
    let queue = support::queue()?;
    let (mut a, mut b) = (Buffer::from_iter(&queue, 0..8u32)?, Buffer::zeroed(&queue, 8)?);
    let mut put = Program::build(queue.context(), SOURCE)?.kernel("put")?;
    // A kernel's first launch also asks whether its local memory fits.
    unsafe { queue.launch(&mut put, 8, (&mut a, &b, Local::<u32>::new(1), 0u32)) }?;
    let (result, calls) = front::record(|| {
        queue.write(&mut a, &[1; 8])?;
        queue.fill(&mut a.slice_mut(4..), 2)?;
        queue.copy(&a, &mut b)?;
        unsafe { queue.launch(&mut put, 8, (&mut a, &b, Local::<u32>::new(1), 10u32)) }?;
        queue.map_mut(&mut a)?[0] = 0;
        queue.read(&b, &mut [0; 8])?;
        queue.to_vec(&a)
    });
    assert_eq!(result?, [0, 11, 11, 11, 12, 12, 12, 12]);
    let expected = [
        "clEnqueueWriteBuffer",
        "clEnqueueFillBuffer",
        "clEnqueueCopyBuffer",
        // Only one argument has changed.
        "clSetKernelArg",
        "clEnqueueNDRangeKernel",
        "clEnqueueMapBuffer",
        "clEnqueueUnmapMemObject",
        "clEnqueueReadBuffer",
        "clEnqueueReadBuffer",
    ];
    assert_eq!(calls, expected.map(|name| Seen { name, key: None, wants_event: false }));

    let (_, calls) = front::record(|| queue.after(&[]).fill(&mut a, 0));
    assert_eq!(calls, [Seen { name: "clEnqueueFillBuffer", key: None, wants_event: true }]);
    Ok(())
}

fn an_unchanged_launch_is_one_call_and_allocates_nothing() -> Outcome {
    let queue = queue_on(TransferPath::Staged)?;
    let mut put = Program::build(queue.context(), SOURCE)?.kernel("put")?;
    let (mut to, from) = (Buffer::zeroed(&queue, support::LEN)?, Buffer::<u32>::zeroed(&queue, 1)?);
    let launch = |put: &mut Kernel, to: &mut Buffer<u32>| unsafe {
        queue.launch(put, 1, (to, &from, Local::<u32>::new(1), 1u32))
    };
    launch(&mut put, &mut to)?;
    // Neither of these may leave the context slower.
    support::user_event(queue.context())?.complete()?;
    queue.write_async(&mut to, support::new())?.wait()?;
    launch(&mut put, &mut to)?;
    let caller = std::thread::current().id();
    let calls = Arc::new(Mutex::new(Vec::with_capacity(16)));
    let log = calls.clone();
    let _listening = front::script(move |call| {
        if std::thread::current().id() == caller {
            log.lock().unwrap().push((call.name(), call.argument("event")));
        }
        None
    });
    let before = front::heap::allocations_outside_the_library();
    assert!(before > 0);
    launch(&mut put, &mut to)?;
    assert_eq!(front::heap::allocations_outside_the_library(), before);
    assert_eq!(*calls.lock()?, [("clEnqueueNDRangeKernel", Some(0))]);

    // Whoever has the handle may set arguments in between.
    put.as_raw();
    launch(&mut put, &mut to)?;
    assert_eq!(calls.lock()?.len(), 1 + 5);
    Ok(())
}

fn a_scalar_query_is_one_call() -> Outcome {
    let queue = support::queue()?;
    let buffer = Buffer::<u8>::zeroed(&queue, 3)?;
    let (answers, calls) = front::record(|| {
        queue.device().info(info::device::MaxComputeUnits)?;
        queue.info(info::queue::Properties)?;
        Ok::<_, clasp::Error>((
            queue.context().info(info::context::NumDevices)?,
            buffer.info(info::mem::Size)?,
        ))
    });
    assert_eq!(answers?, (1, 3));
    let expected =
        ["clGetDeviceInfo", "clGetCommandQueueInfo", "clGetContextInfo", "clGetMemObjectInfo"];
    assert!(calls.iter().map(|call| call.name).eq(expected), "{calls:?}");
    Ok(())
}

fn queue_on(path: TransferPath) -> Outcome<Queue> {
    Ok(Queue::new(&Context::builder(&[device()?]).transfer_path(path).build()?)?)
}

/// Otherwise the sweep would fail no transfer midway.
fn a_staged_transfer_has_several_parts() -> Outcome {
    let queue = queue_on(TransferPath::Staged)?;
    let mut buffer = Buffer::zeroed(&queue, support::LEN)?;
    let (written, calls) = front::record(|| queue.write(&mut buffer, &support::new()));
    let parts = calls.iter().filter(|call| call.name == "clEnqueueWriteBuffer").count();
    assert!(parts > 1, "{calls:?}");
    Ok(written?)
}

/// Every form of transfer, on every path, in contexts without and with user events.
fn transfers_arrive(check: impl Fn(&Context)) -> Outcome {
    let (old, new) = (support::old().repeat(220), support::new().repeat(220));
    for path in [TransferPath::Auto, TransferPath::Staged, TransferPath::Mapped] {
        let queue = queue_on(path)?;
        for with_user_event in [false, true] {
            let _unset =
                with_user_event.then(|| crate::support::user_event(queue.context())).transpose()?;
            let mut buffer = Buffer::from_slice(&queue, &old)?;
            assert!(queue.to_vec_async(&buffer)?.wait()? == old, "{path:?}");
            queue.write(&mut buffer, &new)?;
            assert!(queue.to_vec(&buffer)? == new, "{path:?}");
            drop(queue.write_async(&mut buffer, old.clone())?);
            assert!(queue.after(&[]).to_vec(&buffer)?.0 == old, "{path:?}");
            check(queue.context());
        }
    }
    Ok(())
}

fn transfers_do_without_pinning_and_maps() -> Outcome {
    let refusals: [fn(&front::Call<'_>) -> bool; 2] = [
        |call| {
            let flags = MemFlags(call.argument("flags").unwrap_or(0));
            call.name() == "clCreateBuffer" && flags.contains(MemFlags::ALLOC_HOST_PTR)
        },
        |call| call.name() == "clEnqueueMapBuffer",
    ];
    for refused in refusals {
        let _refusing = front::refuse(refused);
        transfers_arrive(|context| assert_eq!(context.staging_bytes(), 0))?;
    }
    Ok(())
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn transfers_do_without_threads() -> Outcome {
    let _refusing = front::refuse(|call| call.name() == "pthread_create");
    assert!(std::thread::Builder::new().spawn(|| ()).is_err());
    transfers_arrive(|_| ())
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn callbacks_are_refused_or_put_off_without_a_thread() -> Outcome {
    use std::sync::mpsc;
    let queue = support::queue()?;
    let start = crate::support::user_event(queue.context())?;
    let (event, buffer) = (start.event(), Buffer::from_slice(&queue, &[1u8])?);
    let ((refused, never), (destroy, destroyed)) = (mpsc::channel(), mpsc::channel());
    buffer.on_destroy(move || destroy.send(()).unwrap())?;
    let setter = std::thread::spawn(|| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        start.complete()
    });

    let refusing = front::refuse(|call| call.name() == "pthread_create");
    let error = event.on_complete(move |ended| refused.send(ended).unwrap()).unwrap_err();
    assert!(error.to_string().contains("thread"), "{error}");
    assert_eq!(never.try_recv(), Err(mpsc::TryRecvError::Disconnected));
    let heap = front::heap::live_bytes();
    support::block_on(event.clone())?;
    assert!(front::heap::live_bytes() < heap + 4096, "each poll leaves something behind");
    drop(buffer);
    drop(refusing);

    event.on_complete(drop)?;
    destroyed.recv_timeout(support::PATIENCE)?;
    Ok(setter.join().unwrap()?)
}
