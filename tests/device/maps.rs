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
