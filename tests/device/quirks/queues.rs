//! Faults of contexts, queues and events.

#![allow(unsafe_op_in_unsafe_fn, reason = "every line is a raw call")]

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use clasp::sys::CommandQueueProperties;
use clasp::sys::property::partition;
use clasp::sys::raw::cl_context;
use clasp::{CommandExecutionStatus, Device, MemFlags, info};

use super::ask;
use super::raw::{Raw, enqueue};
use crate::child::at_risk;
use crate::rig::{Outcome, PATIENCE, needs};

pub unsafe fn use_a_context_on_each_thread(raw: &Raw) -> Outcome<bool> {
    let contexts = [(); 4].map(|()| Raw::new(&raw.device).unwrap());
    at_risk(PATIENCE);
    let start = Instant::now();
    let goes_wrong = |raw: &Raw| {
        let buffer = raw.buffer(&[0]).unwrap();
        (0u32..).take_while(|_| start.elapsed().as_secs() < 10).any(|value| {
            let pattern = (&raw const value).cast();
            enqueue!(raw.enqueue_fill_buffer(raw.queue, buffer, pattern, 4, 0, 4)).unwrap();
            raw.read(buffer) != Ok([value])
        })
    };
    Ok(thread::scope(|scope| {
        let threads = contexts.each_ref().map(|raw| scope.spawn(|| goes_wrong(raw)));
        threads.into_iter().any(|thread| thread.join().unwrap())
    }))
}

/// The specification has `clFlush` return without waiting for the commands.
pub unsafe fn flush_a_held_queue(raw: &Raw) -> Outcome<bool> {
    let (limit, start) = (Duration::from_secs(2), Instant::now());
    let hold = raw.hold(limit)?;
    raw.api.flush(raw.queue)?;
    let waited = start.elapsed() >= limit;
    hold.end();
    raw.api.finish(raw.queue)?;
    Ok(waited)
}

/// What a context's callback was last told, and whether its user data was in the wrong argument.
fn listen(device: &Device, provoke: impl Fn(cl_context)) -> Outcome<Option<(String, bool)>> {
    type Heard = Mutex<Option<(String, bool)>>;
    unsafe extern "system" fn hear(
        text: *const c_char,
        private: *const c_void,
        _: usize,
        data: *mut c_void,
    ) {
        let heard = &*if data.is_null() { private.cast_mut() } else { data }.cast::<Heard>();
        let text = CStr::from_ptr(text).to_string_lossy().into_owned();
        *heard.lock().unwrap() = Some((text, data.is_null()));
    }
    // The driver may call back at any time.
    let heard: &'static Heard = Box::leak(Box::default());
    let (api, to) = (device.platform().api(), std::ptr::from_ref(heard).cast_mut().cast());
    let context = unsafe { api.create_context(null(), 1, &device.as_raw(), Some(hear), to) }?;
    provoke(context);
    unsafe { api.release_context(context) }?;
    Ok(heard.lock()?.take())
}

/// What the driver tells a raw context's callback when `provoke` misuses it. It need tell nothing.
pub fn reports_errors(device: &Device, provoke: impl Fn(cl_context)) -> Outcome<Option<String>> {
    Ok(listen(device, provoke)?.map(|(text, _)| text))
}

pub unsafe fn provoke_an_error(raw: &Raw) -> Outcome<bool> {
    let empty_buffer = |context| {
        assert!(raw.api.create_buffer(context, MemFlags::READ_WRITE, 0, null_mut()).is_err());
    };
    Ok(listen(&raw.device, empty_buffer)?.is_some_and(|(_, misplaced)| misplaced))
}

pub unsafe fn finish_after_a_flush(raw: &Raw) -> Outcome<bool> {
    let (hold, mut marker) = (raw.hold(Duration::from_millis(500))?, null_mut());
    enqueue!(raw.enqueue_marker_with_wait_list(raw.queue) => &mut marker)?;
    raw.api.flush(raw.queue)?;
    raw.api.finish(raw.queue)?;
    let status = ask(raw.api, marker, info::event::CommandExecutionStatus)?;
    hold.end();
    raw.api.wait_for_events(1, &marker)?;
    Ok(status != CommandExecutionStatus::COMPLETE)
}

pub unsafe fn wait_on_two_out_of_order_queues(raw: &Raw) -> Outcome<bool> {
    let any_order = CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE;
    let offered = raw.device.info(info::device::QueueProperties)?;
    needs(offered.contains(any_order), "out-of-order queues")?;
    super::needs_threads(raw)?;
    at_risk(Duration::from_secs(40));
    let start = Instant::now();
    let fill_and_wait = || {
        let (queue, buffer) =
            (raw.new_queue(any_order).unwrap(), raw.buffer(&[0; 1 << 17]).unwrap());
        while start.elapsed().as_secs() < 30 {
            let (pattern, bytes, mut event) =
                ([0u32].as_ptr().cast(), 256 << fastrand::u8(..12), null_mut());
            enqueue!(raw.enqueue_fill_buffer(queue, buffer, pattern, 4, 0, bytes) => &mut event)
                .unwrap();
            raw.api.flush(queue).unwrap();
            raw.api.wait_for_events(1, &event).unwrap();
            raw.api.release_event(event).unwrap();
        }
    };
    thread::scope(|scope| {
        scope.spawn(fill_and_wait);
        fill_and_wait();
    });
    Ok(false)
}

pub unsafe fn drop_a_long_chain(raw: &Raw) -> Outcome<bool> {
    let chain = || -> Outcome<bool> {
        let mut last = null_mut();
        enqueue!(raw.enqueue_marker_with_wait_list(raw.queue) => &mut last)?;
        for index in 1..=10_000 {
            let before = last;
            raw.api.enqueue_marker_with_wait_list(raw.queue, 1, &before, &mut last)?;
            raw.api.release_event(before)?;
            if index % 100 == 0 {
                raw.api.flush(raw.queue)?;
                raw.api.wait_for_events(1, &last)?;
            }
        }
        // The driver's own thread lets go of the chain first, so that it ends on this small stack.
        raw.read::<1>(raw.buffer(&[0])?)?;
        at_risk(PATIENCE);
        raw.api.release_event(last)?;
        Ok(false)
    };
    thread::scope(|scope| {
        let small = thread::Builder::new().stack_size(256 << 10);
        small.spawn_scoped(scope, chain)?.join().map_err(|_| "a panic")?
    })
}

/// Compares the device's times of two commands with the host's.
pub unsafe fn time_a_pause(raw: &Raw) -> Outcome<bool> {
    const PAUSE: Duration = Duration::from_millis(100);
    let (queue, buffer) =
        (raw.new_queue(CommandQueueProperties::PROFILING_ENABLE)?, raw.buffer(&[0])?);
    let now = || -> Outcome<u64> {
        let (pattern, mut event) = ([0u8].as_ptr().cast(), null_mut());
        enqueue!(raw.enqueue_fill_buffer(queue, buffer, pattern, 1, 0, 4) => &mut event)?;
        raw.api.flush(queue)?;
        raw.api.wait_for_events(1, &event)?;
        Ok(ask(raw.api, event, info::profiling::CommandEnd)?)
    };
    let (start, first) = (Instant::now(), now()?);
    thread::sleep(PAUSE);
    let on_device = Duration::from_nanos(now()?.saturating_sub(first));
    needs(on_device > start.elapsed() / 100_000, "clock that runs")?;
    Ok(on_device < PAUSE / 2)
}

pub unsafe fn release_a_queue_after_its_sub_device(raw: &Raw) -> Outcome<bool> {
    needs(raw.device.info(info::device::PartitionMaxSubDevices)? >= 2, "sub-devices")?;
    let (api, mut part) = (raw.api, null_mut());
    let one_unit = partition::List::new().with(partition::ByCounts, &[1]);
    api.create_sub_devices(raw.device.as_raw(), one_unit.as_ptr(), 1, &mut part, null_mut())?;
    let context = api.create_context(null(), 1, &part, None, null_mut())?;
    #[allow(deprecated, reason = "OpenCL 1.2 has no other")]
    let queue = api.create_command_queue(context, part, CommandQueueProperties::empty())?;
    at_risk(PATIENCE);
    api.release_device(part)?;
    api.release_context(context)?;
    api.release_command_queue(queue)?;
    Ok(false)
}
