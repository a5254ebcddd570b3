//! Events, futures, callbacks and the order of commands.

use std::pin::pin;
use std::sync::{Arc, mpsc};
use std::task::{self, Wake};
use std::thread;
use std::time::Duration;

use clasp::sys::CommandType;
use clasp::{
    Buffer, CommandExecutionStatus, Event, Image, ImageFormat, ImageShape, MemMigrationFlags,
    Queue, info,
};

use crate::images::needs_images;
use crate::rig::{Outcome, PATIENCE, Rig, block_on, shortly};

tests![
    events_describe_their_command,
    profiling_gives_ordered_times,
    user_events_hold_commands_back,
    every_command_obeys_its_wait_list,
    callbacks_run_and_may_panic,
    a_waker_that_panics_leaves_the_others_awake,
    threads_can_poll_while_others_enqueue,
    events_can_be_awaited,
    held_events_wake_their_task,
    two_queues_keep_the_order_of_calls,
    an_out_of_order_queue_keeps_each_buffer_in_order,
    two_threads_wait_on_out_of_order_queues,
    markers_cover_earlier_commands,
    finish_covers_flushed_commands,
    a_long_queue_needs_little_stack,
    barriers_hold_back_later_commands,
    dropping_a_user_event_completes_it,
    dropping_the_last_queue_waits,
    a_long_chain_of_events_needs_little_stack,
    a_chain_behind_a_user_event_needs_little_stack,
    a_blocking_read_waits_while_another_thread_flushes,
];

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
            assert!(
                times.duration() > Duration::ZERO && times.duration() < PATIENCE,
                "{event:?} {times:?}"
            );
        }
        Ok(())
    })
}

fn user_events_hold_commands_back(rig: &Rig) -> Outcome {
    rig.on_every_path(|rig @ Rig { queue, .. }| {
        let mut buffer = Buffer::<u8>::zeroed(queue, 2)?;
        let start = rig.user_event()?;
        let written = queue.after(&[start.event()]).write_async(&mut buffer, [3, 4])?;
        assert!(!written.event().is_done()?);
        let setter = shortly(|| start.complete().unwrap());
        assert_eq!((queue.to_vec(&buffer)?, written.wait()?), (vec![3, 4], [3, 4]));
        setter.join().unwrap();
        Ok(())
    })
}

fn every_command_obeys_its_wait_list(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let source = Buffer::from_slice(queue, &[1u8, 2, 3, 4])?;
    let mut buffer = Buffer::<u8>::zeroed(queue, 6)?;
    let mut image = Image::<u8>::zeroed(queue, ImageFormat::RGBA8, ImageShape::D2(1, 1))?;
    let mut mark = rig.kernel("kernel void mark(global uchar* x) { x[4] = 5; }")?;
    for command in 0..13 {
        let start = rig.user_event()?;
        let wait = [start.event()];
        let (held, mut read, mut map) = (queue.after(&wait), None, None);
        let mut expect = |data: &[u8], pending: clasp::Pending<Vec<u8>>| {
            read.insert((data.to_vec(), pending)).1.event()
        };
        let event = match command {
            0 => held.copy(&source.slice(..2), &mut buffer.slice_mut(1..3))?,
            1 => held.fill(&mut buffer.slice_mut(3..4), 9)?,
            2 => held.fill_image(&mut image, [1.0; 4])?,
            3 => held.migrate(&[&source, &image], MemMigrationFlags::empty())?,
            4 => held
                .copy(&source.rect([2, 2], (1.., 1..)), &mut buffer.rect_mut([2, 2], (..1, ..1)))?,
            5 => unsafe { held.launch(&mut mark, 1, (&mut buffer,)) }?,
            6 => held.write_async(&mut buffer.slice_mut(5..), [6])?.event(),
            7 => held.marker()?,
            8 => held.barrier()?,
            9 => expect(&[1, 2, 3, 4], held.to_vec_async(&source)?),
            10 => expect(&[2, 4], held.to_vec_async(&source.rect([2, 2], (1.., ..)))?),
            11 => expect(&[255; 4], held.to_vec_async(&image)?),
            _ => map.insert(held.map_async(&source)?).event(),
        };
        thread::sleep(Duration::from_millis(20));
        assert!(!event.is_done()?, "{event:?}");
        start.complete()?;
        event.wait()?;
        if let Some((expected, read)) = read {
            assert_eq!(read.wait()?, expected);
        }
    }
    assert_eq!(queue.to_vec(&buffer)?, [4, 1, 2, 9, 5, 6]);

    let start = rig.user_event()?;
    let (wait, (sender, was_set)) = ([start.event()], mpsc::channel());
    let setter = shortly(move || drop((sender.send(()), start)));
    queue.after(&wait).write(&mut buffer, &[0; 6])?.wait()?;
    assert!(was_set.try_recv().is_ok());
    setter.join().unwrap();
    Ok(())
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

fn events_can_be_awaited(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<u8>::zeroed(queue, 1 << 20)?;
    block_on(queue.after(&[]).fill(&mut buffer, 1)?)?;
    assert!(block_on(queue.to_vec_async(&buffer)?)? == vec![1; 1 << 20]);
    Ok(())
}

fn held_events_wake_their_task(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<u8>::zeroed(queue, 2)?;
    let start = rig.user_event()?;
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

fn two_threads_wait_on_out_of_order_queues(Rig { context, .. }: &Rig) -> Outcome {
    let start = std::time::Instant::now();
    let fill_and_wait = || -> Outcome {
        let queue =
            Queue::builder(context).out_of_order().build().or_else(|_| Queue::new(context))?;
        let (mut buffer, mut value) = (Buffer::<u32>::zeroed(&queue, 1 << 12)?, 0);
        while start.elapsed().as_secs() < 1 {
            value += 1;
            queue.after(&[]).fill(&mut buffer.slice_mut(..1 << (value % 13)), value)?.wait()?;
        }
        assert_eq!(queue.to_vec(&buffer.slice(..1))?, [value]);
        Ok(())
    };
    std::thread::scope(|scope| {
        let other = scope.spawn(fill_and_wait);
        fill_and_wait().and(other.join().expect("the other thread"))
    })
}

fn an_out_of_order_queue_keeps_each_buffer_in_order(rig: &Rig) -> Outcome {
    let queue = rig.out_of_order_queue()?;
    keeps_order(&queue, &queue)
}

fn markers_cover_earlier_commands(rig: &Rig) -> Outcome {
    let queue = rig.out_of_order_queue()?;
    let mut buffer = Buffer::<u8>::zeroed(&queue, 1 << 20)?;
    let filled = queue.after(&[]).fill(&mut buffer, 1)?;
    queue.after(&[]).marker()?.wait()?;
    assert!(filled.is_done()?);
    Ok(())
}

fn finish_covers_flushed_commands(Rig { queue, .. }: &Rig) -> Outcome {
    let (source, mut target) =
        (Buffer::<u8>::zeroed(queue, 8 << 20)?, Buffer::<u8>::zeroed(queue, 8 << 20)?);
    let copied = queue.after(&[]).copy(&source, &mut target)?;
    queue.flush()?;
    queue.finish()?;
    assert_eq!(copied.info(info::event::CommandExecutionStatus)?, CommandExecutionStatus::COMPLETE);
    Ok(())
}

fn a_long_queue_needs_little_stack(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<u32>::zeroed(queue, 1)?;
    let fill = || {
        (1..=5000).try_for_each(|value| queue.fill(&mut buffer, value))?;
        queue.to_vec(&buffer)
    };
    let small = thread::Builder::new().stack_size(256 << 10);
    thread::scope(|scope| {
        assert_eq!(small.spawn_scoped(scope, fill)?.join().unwrap()?, [5000]);
        Ok(())
    })
}

fn barriers_hold_back_later_commands(rig: &Rig) -> Outcome {
    let queue = rig.out_of_order_queue()?;
    let mut buffer = Buffer::<u8>::zeroed(&queue, 1 << 20)?;
    let filled = queue.after(&[]).fill(&mut buffer, 1)?;
    let start = rig.user_event()?;
    queue.after(&[start.event()]).barrier()?;
    let behind = queue.after(&[]).fill(&mut buffer, 2)?;
    thread::sleep(Duration::from_millis(20));
    assert!(!behind.is_done()?);
    start.complete()?;
    Ok(Event::wait_all(&[filled, behind])?)
}

fn dropping_a_user_event_completes_it(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let (mut buffer, spare) = (Buffer::<u8>::zeroed(queue, 1)?, Buffer::<u8>::zeroed(queue, 1)?);
    let (sender, destroyed) = mpsc::channel();
    spare.on_destroy(move || _ = sender.send(()))?;
    queue.finish()?;
    let start = rig.user_event()?;
    queue.after(&[start.event()]).fill(&mut buffer, 2)?;
    drop(spare);
    // OpenCL forbids a release until the event is set.
    assert!(destroyed.recv_timeout(Duration::from_millis(50)).is_err());
    drop(start);
    assert_eq!(queue.to_vec(&buffer)?, [2]);
    Ok(destroyed.recv_timeout(PATIENCE)?)
}

fn dropping_the_last_queue_waits(Rig { context, .. }: &Rig) -> Outcome {
    let queue = Queue::new(context)?;
    let (from, mut to) = (Buffer::<u8>::zeroed(&queue, 8 << 20)?, Buffer::zeroed(&queue, 8 << 20)?);
    let copied = queue.after(&[]).copy(&from, &mut to)?;
    let read = queue.to_vec_async(&to)?;
    drop(queue);
    for event in [copied, read.event()] {
        let status = event.info(info::event::CommandExecutionStatus)?;
        assert_eq!(status, CommandExecutionStatus::COMPLETE);
    }
    Ok(())
}

fn a_long_chain_of_events_needs_little_stack(Rig { queue, context, .. }: &Rig) -> Outcome {
    let queues = [queue.clone(), Queue::new(context)?];
    let fill = move || {
        let mut buffer = Buffer::<usize>::zeroed(&queues[0], 1)?;
        (1..=20_000).try_for_each(|value| queues[value % 2].fill(&mut buffer, value))?;
        queues[0].to_vec(&buffer)
    };
    let small = thread::Builder::new().stack_size(1 << 20);
    assert_eq!(small.spawn(fill)?.join().unwrap()?, [20_000]);
    Ok(())
}

fn a_chain_behind_a_user_event_needs_little_stack(
    rig @ Rig { queue, device, .. }: &Rig,
) -> Outcome {
    crate::rig::needs(crate::quirks::assumed(device)?.chains_events, "limit on chains")?;
    let (mut buffer, other) = (Buffer::<usize>::zeroed(queue, 1)?, Queue::new(&rig.context)?);
    let (queues, start) = ([queue.clone(), other], rig.user_event()?);
    let fill = move || {
        queues[0].after(&[start.event()]).fill(&mut buffer, 0)?;
        let filled = (1..=20_000).try_for_each(|value| queues[value % 2].fill(&mut buffer, value));
        start.complete()?;
        assert_refused!(filled, clasp::Error::TooLarge { limit: 2048, .. });
        queues[0].to_vec(&buffer)
    };
    let small = thread::Builder::new().stack_size(1 << 20);
    assert_eq!(small.spawn(fill)?.join().unwrap()?, [2047]);
    Ok(())
}

fn a_blocking_read_waits_while_another_thread_flushes(Rig { queue, .. }: &Rig) -> Outcome {
    let work = || -> clasp::Result<()> {
        let mut buffer = Buffer::<u32>::zeroed(queue, 4096)?;
        for value in 1..2000 {
            queue.fill(&mut buffer, value)?;
            assert!(queue.to_vec(&buffer)? == [value; 4096], "round {value}");
        }
        Ok(())
    };
    Ok(thread::scope(|scope| [scope.spawn(work), scope.spawn(work)].map(|it| it.join().unwrap()))
        .into_iter()
        .collect::<Result<(), _>>()?)
}

fn threads_can_poll_while_others_enqueue(Rig { queue, .. }: &Rig) -> Outcome {
    let work = |value: u8| -> clasp::Result<Vec<u8>> {
        let mut buffer = Buffer::zeroed(queue, 4096)?;
        for _ in 0..200 {
            let written = queue.write_async(&mut buffer, vec![value; 4096])?;
            while !written.event().is_done()? {
                thread::yield_now();
            }
        }
        queue.to_vec(&buffer)
    };
    thread::scope(|scope| {
        let other = scope.spawn(|| work(1));
        assert!(work(2)? == [2; 4096] && other.join().unwrap()? == [1; 4096]);
        Ok(())
    })
}

fn a_waker_that_panics_leaves_the_others_awake(rig: &Rig) -> Outcome {
    struct Panics;
    impl Wake for Panics {
        fn wake(self: Arc<Self>) {
            std::panic::resume_unwind(Box::new(()));
        }
    }
    let start = rig.user_event()?;
    let (event, waker) = (start.event(), Arc::new(Panics).into());
    assert!(pin!(event.clone()).poll(&mut task::Context::from_waker(&waker)).is_pending());
    let setter = shortly(|| start.complete().unwrap());
    block_on(event)?;
    setter.join().unwrap();
    Ok(())
}
