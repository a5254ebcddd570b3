//! Large and non-blocking transfers, by each path.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use clasp::sys::DeviceExecCapabilities;
use clasp::{Buffer, Context, Grain, MemFlags, Pinned, Queue, Svm, TransferPath, info};

use crate::rig::{Outcome, Rig, needs, random};

tests![
    ragged_sizes_and_offsets_arrive_whole,
    large_rectangles_arrive_whole,
    non_blocking_transfers_are_ordered,
    forgotten_and_dropped_transfers_are_harmless,
    every_kind_of_memory_can_be_dropped_in_use,
    pinned_memory_is_a_slice,
    staging_is_lazy_and_bounded,
    releases_behind_a_transfer_do_not_pile_up,
    threads_transfer_at_once,
    a_new_user_event_cannot_hold_up_a_read_that_blocks,
    a_fill_does_not_spread_a_write_to_a_part,
    a_copy_in_two_steps_does_not_undo_a_fill,
];

const LARGE: usize = (9 << 20) / 4 + 13;

fn ragged_sizes_and_offsets_arrive_whole(rig: &Rig) -> Outcome {
    let data = random(LARGE);
    let data: &[u8] = clasp::bytemuck::cast_slice(&data);
    rig.on_every_path(|Rig { queue, .. }| {
        for len in [1, 4097, (2 << 20) + 1, data.len() - 7] {
            let mut buffer = Buffer::from_slice(queue, &data[..len + 6])?;
            queue.write(&mut buffer.slice_mut(3..3 + len), &data[7..7 + len])?;
            let mut back = vec![0; len + 7];
            queue.read(&buffer, &mut back[1..])?;
            assert!(
                back[1..] == [&data[..3], &data[7..7 + len], &data[len + 3..len + 6]].concat(),
                "{len}"
            );
            assert!(queue.to_vec(&buffer.slice(5..))? == back[6..], "{len}");
        }
        Ok(())
    })
}

fn large_rectangles_arrive_whole(rig: &Rig) -> Outcome {
    rig.on_every_path(|Rig { queue, .. }| {
        // Parts of rows, whole rows, and whole slices.
        for grid @ [width, height, depth] in [[700_001, 2, 2], [1001, 1100, 2], [33, 31, 2000]] {
            let data = random(width * height * depth);
            let mut buffer = Buffer::<u32>::zeroed(queue, data.len())?;
            queue.write(&mut buffer.rect_mut(grid, (1.., 1.., ..)).in_host(grid, [1, 1]), &data)?;
            let inside = |index: &usize| index % width > 0 && index / width % height > 0;
            let whole = (0..data.len()).map(|index| if inside(&index) { data[index] } else { 0 });
            assert!(queue.to_vec(&buffer)?.into_iter().eq(whole), "{grid:?}");
            let packed = (0..data.len()).filter(inside).map(|index| data[index]);
            assert!(
                queue.to_vec(&buffer.rect(grid, (1.., 1.., ..)))?.into_iter().eq(packed),
                "{grid:?}"
            );
        }
        Ok(())
    })
}

fn non_blocking_transfers_are_ordered(rig: &Rig) -> Outcome {
    let data: Arc<[u32]> = random(LARGE).into();
    rig.on_every_path(|Rig { queue, context, .. }| {
        let other = Queue::new(context)?;
        let (mut a, mut b) = (Buffer::zeroed(queue, LARGE)?, Buffer::zeroed(queue, LARGE)?);
        let upload = queue.write_async(&mut a, data.clone())?;
        other.copy(&a, &mut b)?;
        let download = queue.read_async(&b, vec![0; LARGE])?;
        queue.migrate(&[&a], clasp::MemMigrationFlags::HOST)?;
        other.fill(&mut b, 0)?;
        queue.finish()?;
        assert!(upload.event().is_done()? && download.event().is_done()?);
        assert!(*download.wait()? == *data && Arc::ptr_eq(&upload.wait()?, &data));
        assert!(queue.to_vec(&b)? == vec![0; LARGE]);
        Ok(())
    })
}

fn forgotten_and_dropped_transfers_are_harmless(rig: &Rig) -> Outcome {
    rig.on_every_path(|Rig { queue, .. }| {
        let data = random(50_000);
        let mut buffer = Buffer::zeroed(queue, data.len())?;
        std::mem::forget(queue.write_async(&mut buffer, data.clone())?);
        std::mem::forget(queue.read_async(&buffer.slice(..16), [0; 16])?);
        drop(queue.to_vec_async(&buffer)?);
        let panicked = catch_unwind(AssertUnwindSafe(|| {
            let _reading = queue.to_vec_async(&buffer).unwrap();
            std::panic::resume_unwind(Box::new(()));
        }));
        assert!(panicked.is_err() && queue.to_vec(&buffer)? == data);
        Ok(())
    })
}

fn pinned_memory_is_a_slice(Rig { queue, .. }: &Rig) -> Outcome {
    let data = random(LARGE * 8);
    let source = Pinned::from_slice(queue, &data)?;
    let target = Pinned::<u32>::zeroed(queue, data.len())?;
    assert!(target.iter().all(|&word| word == 0) && Pinned::<u8>::zeroed(queue, 0)?.is_empty());
    let mut buffer = Buffer::zeroed(queue, data.len())?;
    queue.write(&mut buffer.slice_mut(1..), &source[1..])?;
    queue.write(&mut buffer.slice_mut(..1), &source[..1])?;
    let mut target = queue.read_async(&buffer, target)?.wait()?;
    target.set_len(1)?;
    target = queue.read_async(&buffer.slice(1..2), target)?.wait()?;
    assert_refused!(target.set_len(data.len() + 1), clasp::Error::OutOfBounds { .. });
    target.set_len(data.len())?;
    assert!(target[0] == data[1] && target[1..] == data[1..]);
    Ok(())
}

fn staging_is_lazy_and_bounded(Rig { device, .. }: &Rig) -> Outcome {
    let data = random(LARGE);
    for threads in [0, 1, 1000] {
        let options =
            Context::builder(std::slice::from_ref(device)).transfer_path(TransferPath::Staged);
        let context = options.transfer_threads(threads).build()?;
        let queue = Queue::new(&context)?;
        let mut buffer = Buffer::zeroed(&queue, LARGE)?;
        assert_eq!(context.staging_bytes(), 0);
        queue.write(&mut buffer, &data)?;
        let held = context.staging_bytes();
        assert!(held > 0 && held <= 128 << 20, "{held}");
        assert!(queue.to_vec(&buffer)? == data && context.staging_bytes() <= 128 << 20);
    }
    Ok(())
}

fn releases_behind_a_transfer_do_not_pile_up(Rig { device, .. }: &Rig) -> Outcome {
    let can = device.info(info::device::ExecutionCapabilities)?;
    needs(can.contains(DeviceExecCapabilities::NATIVE_KERNEL), "native kernels")?;
    needs(thread::available_parallelism()?.get() > 1, "CPU to spare for a transfer")?;
    let Rig { context, queue, .. } = &Rig::new(device, TransferPath::Staged)?;
    needs(unsafe { clasp::UserEvent::new(context) }.is_ok(), "user events")?;
    let (mut buffer, has_run) =
        (Buffer::<u8>::zeroed(queue, 64)?, Arc::new(AtomicBool::new(false)));
    let flag = has_run.clone();
    let pause = move |_: [&mut [u8]; 1]| {
        thread::sleep(Duration::from_secs(1));
        flag.store(true, Relaxed);
    };
    unsafe { queue.launch_native([&mut buffer], pause) }?;
    let pending = queue.write_async(&mut buffer, [7; 64])?;
    // Their pages are never touched, so only the limit makes this loop wait.
    for _ in 0..6 {
        drop(Buffer::from_host(context, vec![0u8; 64 << 20], MemFlags::READ_WRITE)?);
    }
    assert!(has_run.load(Relaxed), "384 MiB were dropped, and none could be released");
    pending.wait()?;
    Ok(())
}

fn threads_transfer_at_once(rig: &Rig) -> Outcome {
    rig.on_every_path(|Rig { queue, context, .. }| {
        let shared = Buffer::from_slice(queue, &random(LARGE))?;
        let work = |index: usize| -> clasp::Result<()> {
            let queue = if index % 2 == 0 { queue.clone() } else { Queue::new(context)? };
            let data = random(LARGE - index);
            let mut own = Buffer::zeroed(&queue, data.len())?;
            let data = queue.write_async(&mut own, data)?.wait()?;
            assert!(queue.to_vec(&own)? == data && queue.to_vec(&shared)? == random(LARGE));
            Ok(())
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..4).map(|index| scope.spawn(move || work(index))).collect();
            Ok(threads.into_iter().try_for_each(|thread| thread.join().unwrap())?)
        })
    })
}

/// Runs `rounds` while another thread does `other` again and again.
fn beside(mut other: impl FnMut() + Send, rounds: impl FnOnce() -> Outcome) -> Outcome {
    let is_over = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Relaxed) {
                other();
            }
        });
        let outcome = catch_unwind(AssertUnwindSafe(rounds));
        is_over.store(true, Relaxed);
        outcome.unwrap()
    })
}

fn a_new_user_event_cannot_hold_up_a_read_that_blocks(rig: &Rig) -> Outcome {
    rig.on_every_path(|rig @ Rig { queue, .. }| {
        let (shared, mut own) =
            (Buffer::from_slice(queue, &[7u32; 64])?, Buffer::zeroed(queue, 64)?);
        beside(
            || assert_eq!(queue.to_vec(&shared).unwrap(), [7; 64]),
            || {
                for _ in 0..200 {
                    let start = rig.user_event()?;
                    queue.after(&[start.event()]).copy(&shared, &mut own)?;
                    queue.copy(&shared, &mut own)?;
                    start.complete()?;
                }
                assert_eq!(queue.to_vec(&own)?, [7; 64]);
                Ok(())
            },
        )
    })
}

fn a_fill_does_not_spread_a_write_to_a_part(Rig { queue, .. }: &Rig) -> Outcome {
    let mut whole = Buffer::<[u32; 3]>::zeroed(queue, 40_000)?;
    let mut part = whole.sub_buffer(..1)?;
    beside(
        || queue.write(&mut part, &[[9; 3]]).unwrap(),
        || {
            for _ in 0..50 {
                queue.fill(&mut whole, [1, 2, 3])?;
                assert!(queue.to_vec(&whole)?[1..].iter().all(|it| *it == [1, 2, 3]));
            }
            Ok(())
        },
    )
}

/// It builds no kernel, so it is quick under valgrind, which sees any use of freed memory.
fn every_kind_of_memory_can_be_dropped_in_use(Rig { queue, context, device }: &Rig) -> Outcome {
    let data = random(600_000);
    let (len, kinds) = (data.len(), device.info(info::device::ExecutionCapabilities)?);
    let mut target = Buffer::<u32>::zeroed(queue, len)?;
    macro_rules! copy_from {
        ($($make:expr),*) => {$(
            let source = $make;
            queue.fill(&mut target, 0)?;
            if kinds.contains(DeviceExecCapabilities::NATIVE_KERNEL) {
                let pause = |_: [&mut [u32]; 1]| thread::sleep(Duration::from_millis(50));
                unsafe { queue.launch_native([&mut target], pause) }?;
            }
            queue.copy(&source, &mut target)?;
            drop(source);
            assert!(queue.to_vec(&target)? == data, stringify!($make));
        )*};
    }
    let lent = || Buffer::from_host(context, data.clone(), MemFlags::READ_WRITE);
    copy_from!(Buffer::from_slice(queue, &data)?, lent()?, lent()?.sub_buffer(..)?);
    if Grain::Coarse.is_supported(context)? {
        copy_from!(Svm::from_slice(queue, Grain::Coarse, &data)?);
    }
    Ok(())
}

fn a_copy_in_two_steps_does_not_undo_a_fill(Rig { queue, .. }: &Rig) -> Outcome {
    let mut whole = Buffer::<u32>::zeroed(queue, 64)?;
    let (source, mut target) = (whole.sub_buffer(..)?, whole.sub_buffer(..)?);
    let copy = || {
        let from = source.rect([4, 16], (..2, ..2));
        queue.copy(&from, &mut target.rect_mut([8, 8], (..2, 4..6))).unwrap();
        queue.finish().unwrap();
    };
    beside(copy, || {
        for round in 0..300 {
            queue.fill(&mut whole, round)?;
            assert_eq!(queue.to_vec(&whole)?, [round; 64]);
        }
        Ok(())
    })
}
