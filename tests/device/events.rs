//! Events, futures, callbacks and the order of commands.

use std::pin::pin;
use std::sync::{Arc, mpsc};
use std::task::{self, Poll, Wake};
use std::thread;
use std::time::Duration;

use clasp::sys::CommandType;
use clasp::{Buffer, CommandExecutionStatus, Event, Queue, UserEvent, info};

use crate::rig::{Outcome, Rig};

tests![
    events_describe_their_command,
    profiling_gives_ordered_times,
    user_events_hold_commands_back,
    callbacks_run_and_may_panic,
    events_can_be_awaited,
    two_queues_keep_the_order_of_calls,
    an_out_of_order_queue_keeps_each_buffer_in_order,
    markers_and_barriers_cover_earlier_commands,
    a_held_queue_does_not_hold_up_finished_buffers,
];

pub const PATIENCE: Duration = Duration::from_secs(60);

/// An executor that polls only when it is woken, so that a lost wake-up fails the test.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    struct Signal(mpsc::Sender<()>);
    impl Wake for Signal {
        fn wake(self: Arc<Self>) {
            let _ = self.0.send(());
        }
    }
    let (sender, woken) = mpsc::channel();
    let (waker, mut future) = (Arc::new(Signal(sender)).into(), pin!(future));
    loop {
        match future.as_mut().poll(&mut task::Context::from_waker(&waker)) {
            Poll::Ready(value) => return value,
            Poll::Pending => woken.recv_timeout(PATIENCE).expect("a wake-up"),
        }
    }
}

/// Runs `act` on another thread, when this one has had time to block.
pub fn shortly(act: impl FnOnce() + Send + 'static) -> thread::JoinHandle<()> {
    thread::spawn(|| {
        thread::sleep(Duration::from_millis(50));
        act();
    })
}

fn events_describe_their_command(Rig { queue, context, .. }: &Rig) -> Outcome {
    let event = queue.after(&[]).fill(&mut Buffer::<u8>::zeroed(queue, 4)?, 1)?;
    event.wait()?;
    assert_eq!(event.status()?, CommandExecutionStatus::COMPLETE);
    assert_eq!(event.info(info::event::CommandType)?, CommandType::FILL_BUFFER);
    assert_eq!(
        (&event.info(info::event::Context)?, event.info(info::event::CommandQueue)?),
        (context, queue.as_raw())
    );
    assert_eq!(format!("{event:?}"), "Event(FILL_BUFFER, COMPLETE)");
    assert_eq!(unsafe { Event::from_raw(event.as_raw()) }?, event);
    Ok(())
}

fn profiling_gives_ordered_times(rig: &Rig) -> Outcome {
    rig.on_every_path(|Rig { context, .. }| {
        let queue = Queue::builder(context).profiling().build()?;
        let data = vec![1u8; 1 << 20];
        let mut buffer = Buffer::zeroed(&queue, data.len())?;
        let blocking = queue.after(&[]).write(&mut buffer, &data)?;
        for event in [blocking, queue.write_async(&mut buffer, data)?.event()] {
            let times = event.profile()?;
            assert!(times.queued <= times.submitted && times.submitted <= times.start, "{times:?}");
            assert!(times.duration() > Duration::ZERO && times.duration() < PATIENCE, "{times:?}");
        }
        Ok(())
    })
}

fn user_events_hold_commands_back(rig: &Rig) -> Outcome {
    rig.on_every_path(|Rig { queue, context, .. }| {
        let mut buffer = Buffer::<u8>::zeroed(queue, 2)?;
        let start = UserEvent::new(context)?;
        let written = queue.after(&[start.event()]).write_async(&mut buffer, [3, 4])?;
        // Neither creating nor dropping an object may wait for the held queue.
        drop(Buffer::from_slice(queue, &[1u8])?);
        assert!(!written.event().is_done()?);
        let setter = shortly(|| start.complete().unwrap());
        assert_eq!((queue.to_vec(&buffer)?, written.wait()?), (vec![3, 4], [3, 4]));
        setter.join().unwrap();
        Ok(())
    })
}

fn callbacks_run_and_may_panic(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<u8>::zeroed(queue, 1)?;
    let event = queue.after(&[]).fill(&mut buffer, 9)?;
    event.on_complete(|_| std::panic::resume_unwind(Box::new(())))?;
    let ((sender, results), queue) = (mpsc::channel(), queue.clone());
    event.on_complete(move |ended| {
        sender.send(ended.and_then(|()| queue.to_vec(&buffer))).unwrap()
    })?;
    assert_eq!(results.recv_timeout(PATIENCE)??, [9]);
    Ok(())
}

fn events_can_be_awaited(Rig { queue, context, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<u8>::zeroed(queue, 2)?;
    let start = UserEvent::new(context)?;
    let filled = queue.after(&[start.event()]).fill(&mut buffer, 1)?;
    let setter = shortly(|| start.complete().unwrap());
    let data = block_on(async {
        filled.await?;
        Ok::<_, clasp::Error>(queue.to_vec_async(&buffer)?.await?)
    })?;
    assert_eq!(data, [1, 1]);
    setter.join().unwrap();
    Ok(())
}

fn keeps_order(first: &Queue, second: &Queue) -> Outcome {
    const LEN: usize = 1 << 18;
    let (mut a, mut b) = (Buffer::<u32>::zeroed(first, LEN)?, Buffer::<u32>::zeroed(first, LEN)?);
    for round in 1..20 {
        first.fill(&mut a, round)?;
        second.copy(&a, &mut b)?;
        first.fill(&mut a, 0)?;
        assert!(
            first.to_vec(&b)? == vec![round; LEN] && second.to_vec(&a)? == vec![0; LEN],
            "round {round}"
        );
    }
    Ok(())
}

fn two_queues_keep_the_order_of_calls(Rig { queue, context, .. }: &Rig) -> Outcome {
    keeps_order(queue, &Queue::new(context)?)
}

fn an_out_of_order_queue_keeps_each_buffer_in_order(rig: &Rig) -> Outcome {
    let queue = rig.out_of_order_queue()?;
    keeps_order(&queue, &queue)
}

fn markers_and_barriers_cover_earlier_commands(rig: &Rig) -> Outcome {
    let queue = rig.out_of_order_queue()?;
    let mut buffer = Buffer::<u8>::zeroed(&queue, 1 << 20)?;
    let filled = queue.after(&[]).fill(&mut buffer, 1)?;
    queue.after(&[]).marker()?.wait()?;
    assert!(filled.is_done()?);
    let start = UserEvent::new(&rig.context)?;
    queue.after(&[start.event()]).barrier()?;
    let behind = queue.after(&[]).fill(&mut buffer, 2)?;
    thread::sleep(Duration::from_millis(20));
    assert!(!behind.is_done()?);
    start.complete()?;
    Ok(Event::wait_all(&[filled, behind])?)
}

fn a_held_queue_does_not_hold_up_finished_buffers(Rig { queue, context, .. }: &Rig) -> Outcome {
    let (mut early, mut late) = (Buffer::<u8>::zeroed(queue, 1)?, Buffer::<u8>::zeroed(queue, 1)?);
    queue.fill(&mut early, 1)?;
    let start = UserEvent::new(context)?;
    queue.after(&[start.event()]).fill(&mut late, 2)?;
    assert_eq!(Queue::new(context)?.to_vec(&early)?, [1]);
    start.complete()?;
    assert_eq!(queue.to_vec(&late)?, [2]);
    Ok(())
}
