//! Maps, and what they exclude.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

use clasp::{Buffer, Error, Queue, UserEvent, info};

use crate::events::PATIENCE;
use crate::faults::needs_user_events;
use crate::rig::{Outcome, Rig};

tests![
    maps_are_slices,
    a_write_map_excludes_every_other_use,
    read_maps_exclude_only_writes,
    a_forgotten_map_is_an_error_afterwards,
    a_panic_unmaps,
    maps_can_be_waited_for_later,
    a_pending_map_can_be_dropped,
    a_map_can_come_and_go_while_another_is_held_back,
    a_map_that_nobody_saw_keeps_the_contents_and_frees_its_buffer,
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
    assert_eq!(*crate::events::block_on(queue.map_async(&buffer)?)?, [5, 6]);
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

fn a_map_that_nobody_saw_keeps_the_contents_and_frees_its_buffer(rig: &Rig) -> Outcome {
    needs_user_events(rig)?;
    for (cancelled, dropped_first) in [(false, true), (true, true), (true, false)] {
        let queue = Queue::new(&rig.context)?;
        let mut buffer = Buffer::from_slice(&queue, &[1u8; 64])?;
        let (sender, destroyed) = mpsc::channel();
        buffer.on_destroy(move || sender.send(()).unwrap())?;
        let start = UserEvent::new(&rig.context)?;
        let pending = queue.after(&[start.event()]).map_mut_async(&mut buffer)?;
        let (event, pending) = (pending.event(), (!dropped_first).then_some(pending));
        if cancelled {
            drop(start)
        } else {
            start.complete()?
        }
        assert_eq!(event.wait().is_err(), cancelled);
        drop((event, pending));
        let fresh = Queue::new(&rig.context)?;
        fresh.fill(&mut buffer.slice_mut(..1), 2)?;
        assert_eq!(fresh.to_vec(&buffer.slice(..2))?, [2, 1]);
        drop((buffer, queue, fresh));
        destroyed.recv_timeout(PATIENCE)?;
    }
    Ok(())
}

fn a_map_can_come_and_go_while_another_is_held_back(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_user_events(rig)?;
    let mut buffer = Buffer::from_slice(queue, &[1u8; 64])?;
    let (start, other) = (UserEvent::new(&rig.context)?, Queue::new(&rig.context)?);
    let pending = queue.after(&[start.event()]).map_async(&buffer)?;
    assert_eq!(*other.map(&buffer)?, [1; 64]);
    start.complete()?;
    assert_eq!(*pending.wait()?, [1; 64]);
    other.fill(&mut buffer, 2)?;
    assert_eq!(other.to_vec(&buffer)?, [2; 64]);
    assert_eq!(buffer.info(info::mem::MapCount)?, 0);
    Ok(())
}
