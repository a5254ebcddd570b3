//! Maps, and what they exclude.

use std::panic::{AssertUnwindSafe, catch_unwind};

use clasp::{Buffer, Error, Queue, info};

use crate::rig::{Outcome, Rig};

tests![
    maps_are_slices,
    a_write_map_excludes_every_other_use,
    read_maps_exclude_only_writes,
    a_forgotten_map_is_an_error_afterwards,
    a_panic_unmaps,
    maps_can_be_waited_for_later,
    a_pending_map_can_be_dropped,
    a_misaligned_map_is_an_error_of_its_wait,
    a_map_can_come_and_go_while_another_is_held_back,
    a_large_read_leaves_a_pending_map_alone,
];

fn maps_are_slices(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::from_iter(queue, 0..5u32)?;
    queue.map_mut(&mut buffer)?[0] = 7;
    queue.map_mut(&mut buffer.slice_mut(3..))?.reverse();
    let (map, event) = queue.after(&[]).map(&buffer)?;
    assert_eq!((&*map, event.is_done()?), (&[7, 1, 2, 4, 3][..], true));
    map.unmap()?;
    queue.finish()?;
    assert_eq!(buffer.info(info::mem::MapCount)?, 0);
    Ok(())
}

fn a_write_map_excludes_every_other_use(Rig { queue, context, .. }: &Rig) -> Outcome {
    let other_queue = Queue::new(context)?;
    let mut root = Buffer::from_slice(queue, &[1u8; 8])?;
    let mut part = root.sub_buffer(..4)?;
    let mut map = queue.map_mut(&mut part)?;
    assert_refused!(other_queue.fill(&mut root, 0), Error::Mapped { for_writing: true });
    assert_refused!(queue.map_mut(&mut root), Error::Mapped { .. });
    assert_refused!(queue.to_vec(&root.slice(4..)), Error::Mapped { .. });
    map[0] = 2;
    drop(map);
    assert_eq!(other_queue.to_vec(&root)?, [2, 1, 1, 1, 1, 1, 1, 1]);
    Ok(())
}

fn read_maps_exclude_only_writes(Rig { queue, .. }: &Rig) -> Outcome {
    let root = Buffer::from_slice(queue, &[1u8, 2])?;
    let mut alias = root.sub_buffer(..)?;
    let (first, second) = (queue.map(&root)?, queue.map(&root)?);
    assert_eq!(queue.to_vec(&alias)?, *first);
    drop(first);
    assert_refused!(queue.fill(&mut alias, 0), Error::Mapped { for_writing: false });
    assert_eq!(*second, [1, 2]);
    drop(second);
    queue.fill(&mut alias, 0)?;
    assert_eq!(queue.to_vec(&root)?, [0, 0]);
    Ok(())
}

fn a_forgotten_map_is_an_error_afterwards(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<u8>::zeroed(queue, 4)?;
    std::mem::forget(queue.map_mut(&mut buffer)?);
    assert_refused!(queue.to_vec(&buffer), Error::Mapped { for_writing: true });
    assert_refused!(buffer.release(), Error::Mapped { .. });
    Ok(())
}

fn a_panic_unmaps(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<u8>::zeroed(queue, 2)?;
    let panicked = catch_unwind(AssertUnwindSafe(|| {
        let mut map = queue.map_mut(&mut buffer).unwrap();
        map[1] = 3;
        std::panic::resume_unwind(Box::new(()));
    }));
    assert!(panicked.is_err());
    assert_eq!(queue.to_vec(&buffer)?, [0, 3]);
    Ok(())
}

fn maps_can_be_waited_for_later(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::from_slice(queue, &[1u8, 2])?;
    let filled = queue.after(&[]).fill(&mut buffer.slice_mut(..1), 5)?;
    queue.after(&[filled]).map_mut_async(&mut buffer)?.wait()?[1] = 6;
    drop(queue.map_mut_async(&mut buffer)?);
    assert_eq!(*crate::rig::block_on(queue.map_async(&buffer)?)?, [5, 6]);
    Ok(())
}

fn a_pending_map_can_be_dropped(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<u8>::zeroed(queue, 1 << 20)?;
    for value in 1..=10 {
        queue.fill(&mut buffer, value)?;
        drop(queue.map_mut_async(&mut buffer)?);
        assert_eq!(queue.to_vec(&buffer.slice(..1))?, [value]);
    }
    Ok(())
}

fn a_large_read_leaves_a_pending_map_alone(rig: &Rig) -> Outcome {
    rig.on_every_path(|Rig { queue, context, .. }| {
        let (other, data) = (Queue::new(context)?, vec![7u8; 8 << 20]);
        let buffer = Buffer::from_slice(queue, &data)?;
        let mut busy = Buffer::<u32>::zeroed(queue, 1 << 20)?;
        (0..8).try_for_each(|value| queue.fill(&mut busy, value))?;
        let pending = queue.map_async(&buffer)?;
        assert!(other.to_vec(&buffer)? == data && *other.map(&buffer)? == data);
        assert!(*pending.wait()? == data);
        Ok(())
    })
}

fn a_map_can_come_and_go_while_another_is_held_back(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::from_slice(queue, &[1u8; 64])?;
    let (start, other) = (rig.user_event()?, Queue::new(&rig.context)?);
    other.to_vec(&buffer)?;
    let pending = queue.after(&[start.event()]).map_async(&buffer)?;
    assert_eq!(*other.map(&buffer)?, [1; 64]);
    start.complete()?;
    assert_eq!(*pending.wait()?, [1; 64]);
    other.fill(&mut buffer, 2)?;
    assert_eq!(other.to_vec(&buffer)?, [2; 64]);
    assert_eq!(buffer.info(info::mem::MapCount)?, 0);
    Ok(())
}

fn a_misaligned_map_is_an_error_of_its_wait(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    #[derive(Clone, Copy)]
    #[repr(C, align(16384))]
    struct Pages([u8; 16384]);
    unsafe impl clasp::Zeroable for Pages {}
    unsafe impl clasp::Pod for Pages {}

    let buffer = Buffer::<Pages>::zeroed(queue, 1)?;
    queue.finish()?;
    let start = rig.user_event()?;
    let pending = queue.after(&[start.event()]).map_async(&buffer)?;
    start.complete()?;
    match pending.wait() {
        Ok(map) => assert!(map.as_ptr().is_aligned()),
        refused => assert_refused!(refused, Error::Misaligned { alignment: 16384, .. }),
    }
    Ok(())
}
