//! Commands whose wait list fails.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc;
use std::thread;

use clasp::{Buffer, Error, ErrorCode, Queue, UserEvent};

use crate::events::{PATIENCE, block_on, shortly};
use crate::faults::needs_user_events;
use crate::rig::{Outcome, Rig};

tests![
    a_failed_event_is_refused,
    a_cancelled_read_or_map_gives_no_data,
    an_unseen_failure_is_reported_once,
    callbacks_and_futures_hear_of_failure,
    a_context_can_be_dropped_right_after_a_cancellation,
    new_buffers_cannot_be_cancelled,
    a_command_can_be_cancelled_behind_a_running_one,
    dropping_what_is_held_back_does_not_hang,
    a_long_chain_can_be_cancelled_from_a_small_stack,
    a_command_can_be_cancelled_as_another_that_it_waits_for_ends,
];

fn a_failed_event_is_refused(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs_user_events(rig)?;
    let buffer = Buffer::from_slice(queue, &[1u8])?;
    let start = UserEvent::new(context)?;
    let failed = [start.event()];
    start.fail(ErrorCode(-1234))?;
    assert_refused!(
        queue.after(&failed).to_vec(&buffer),
        Error::CommandFailed { code: ErrorCode(-1234) }
    );
    assert_refused!(queue.after(&failed).map(&buffer), Error::CommandFailed { .. });
    assert_refused!(UserEvent::new(context)?.fail(ErrorCode(1)), Error::Invalid(_));
    assert_eq!(queue.to_vec(&buffer)?, [1]);
    Ok(())
}

fn a_cancelled_read_or_map_gives_no_data(rig: &Rig) -> Outcome {
    needs_user_events(rig)?;
    rig.on_every_path(|Rig { queue, context, .. }| {
        let mut buffer = Buffer::from_slice(queue, &[1u8; 64])?;
        for map in [false, true] {
            let start = UserEvent::new(context)?;
            let wait = [start.event()];
            let dropper = shortly(|| drop(start));
            match map {
                true => assert_refused!(
                    queue.after(&wait).map_mut(&mut buffer),
                    Error::CommandFailed { .. }
                ),
                false => {
                    assert_refused!(queue.after(&wait).to_vec(&buffer), Error::CommandFailed { .. })
                }
            }
            dropper.join().unwrap();
            assert_eq!(Queue::new(context)?.to_vec(&buffer)?, [1; 64]);
        }
        Ok(())
    })
}

fn an_unseen_failure_is_reported_once(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs_user_events(rig)?;
    let mut buffer = Buffer::from_slice(queue, &[1u8])?;
    let start = UserEvent::new(context)?;
    queue.after(&[start.event()]).fill(&mut buffer, 2)?;
    queue.fill(&mut buffer, 3)?;
    drop(start);
    // Some drivers cancel in the background, and some report it here.
    let _ = queue.finish();
    let fresh = Queue::new(context)?;
    assert_refused!(fresh.to_vec(&buffer), Error::EarlierCommandFailed { .. });
    assert_eq!(fresh.to_vec(&buffer)?, [1]);
    Ok(())
}

fn callbacks_and_futures_hear_of_failure(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs_user_events(rig)?;
    let mut buffer = Buffer::<u8>::zeroed(queue, 1)?;
    let start = UserEvent::new(context)?;
    let event = queue.after(&[start.event()]).fill(&mut buffer, 1)?;
    let (sender, results) = mpsc::channel();
    event.on_complete(move |ended| sender.send(ended).unwrap())?;
    let dropper = shortly(|| drop(start));
    assert_refused!(block_on(event), Error::CommandFailed { .. });
    assert_refused!(results.recv_timeout(PATIENCE)?, Error::CommandFailed { .. });
    dropper.join().unwrap();
    Ok(())
}

fn new_buffers_cannot_be_cancelled(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs_user_events(rig)?;
    drop(Buffer::from_slice(queue, &[0xFFu8; 1000])?);
    let start = UserEvent::new(context)?;
    queue.after(&[start.event()]).marker()?;
    let zeros = Buffer::<u8>::zeroed(queue, 1000)?;
    drop(start);
    assert_eq!(Queue::new(context)?.to_vec(&zeros)?, [0; 1000]);
    Ok(())
}

fn dropping_what_is_held_back_does_not_hang(rig: &Rig) -> Outcome {
    needs_user_events(rig)?;
    rig.on_every_path(|Rig { context, .. }| {
        let queue = Queue::new(context)?;
        let buffer = Buffer::from_slice(&queue, &[1u8; 64])?;
        let (sender, destroyed) = mpsc::channel();
        buffer.on_destroy(move || sender.send(()).unwrap())?;
        let start = UserEvent::new(context)?;
        let read = queue.after(&[start.event()]).to_vec_async(&buffer)?;
        let event = read.event();
        drop((read, queue.map_async(&buffer)?));
        drop((buffer, queue));
        assert!(destroyed.try_recv().is_err());
        start.complete()?;
        event.wait()?;
        drop(event);
        Ok(destroyed.recv_timeout(PATIENCE)?)
    })
}

fn a_command_can_be_cancelled_behind_a_running_one(rig @ Rig { context, .. }: &Rig) -> Outcome {
    needs_user_events(rig)?;
    for value in 1..=20 {
        let queue = Queue::new(context)?;
        let mut buffer = Buffer::<u8>::zeroed(&queue, 4 << 20)?;
        let start = UserEvent::new(context)?;
        queue.fill(&mut buffer, value)?;
        queue.after(&[start.event()]).marker()?;
        drop(start);
        assert_eq!(Queue::new(context)?.to_vec(&buffer.slice((4 << 20) - 1..))?, [value]);
    }
    Ok(())
}

fn a_context_can_be_dropped_right_after_a_cancellation(rig: &Rig) -> Outcome {
    needs_user_events(rig)?;
    for _ in 0..10 {
        let Rig { context, queue, .. } = Rig::new(&rig.device, clasp::TransferPath::Plain)?;
        let start = UserEvent::new(&context)?;
        let filled = queue.after(&[]).fill(&mut Buffer::<u8>::zeroed(&queue, 1 << 20)?, 1)?;
        let cancelled = queue.after(&[start.event()]).marker()?;
        drop(start);
        assert_refused!(cancelled.wait(), Error::CommandFailed { .. });
        // The status turns before the driver has told the commands that waited.
        while !filled.is_done()? {
            thread::yield_now();
        }
    }
    Ok(())
}

fn a_long_chain_can_be_cancelled_from_a_small_stack(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_user_events(rig)?;
    let mut buffer = Buffer::<u8>::zeroed(queue, 1)?;
    let start = UserEvent::new(&rig.context)?;
    let mut last = start.event();
    for _ in 0..3000 {
        last = queue.after(&[last]).fill(&mut buffer, 1)?;
    }
    thread::Builder::new().stack_size(128 << 10).spawn(|| drop(start))?.join().unwrap();
    assert_refused!(last.wait(), Error::CommandFailed { .. });
    Ok(())
}

fn a_command_can_be_cancelled_as_another_that_it_waits_for_ends(rig: &Rig) -> Outcome {
    needs_user_events(rig)?;
    let context = &rig.context;
    let queues = (0..16).map(|_| Queue::new(context)).collect::<Result<Vec<_>, _>>()?;
    for _ in 0..1000 {
        let (failing, completing) = (UserEvent::new(context)?, UserEvent::new(context)?);
        let both = [failing.event(), completing.event()];
        let markers = queues.iter().cycle().take(64).map(|queue| queue.after(&both).marker());
        let markers = markers.collect::<Result<Vec<_>, _>>()?;
        let started = AtomicBool::new(false);
        thread::scope(|scope| {
            scope.spawn(|| {
                started.store(true, SeqCst);
                // It overtakes the cancellation, which takes longer for each command.
                while !both[0].is_done().unwrap() {}
                completing.complete().unwrap();
            });
            while !started.load(SeqCst) {
                thread::yield_now();
            }
            drop(failing);
        });
        for marker in markers {
            assert_refused!(marker.wait(), Error::CommandFailed { .. });
        }
    }
    Ok(())
}
