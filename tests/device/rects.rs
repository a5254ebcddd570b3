//! Rectangles within buffers.

use clasp::{Buffer, Error, info};

use crate::rig::{Outcome, Rig};

tests![
    rectangles_are_read_and_written,
    the_host_may_be_a_larger_grid,
    rectangles_are_copied_and_filled,
    rectangles_of_sub_buffers_start_at_their_offset,
    extents_are_checked_on_the_host,
];

fn rectangles_are_read_and_written(rig: &Rig) -> Outcome {
    rig.on_every_path(|Rig { queue, .. }| {
        let mut buffer = Buffer::from_iter(queue, 0..24u16)?;
        assert_eq!(
            queue.to_vec(&buffer.rect([4, 3, 2], (2.., 1.., ..)))?,
            [6, 7, 10, 11, 18, 19, 22, 23]
        );
        queue.write(&mut buffer.rect_mut([4, 6], (1..3, 4..)), &[90, 91, 92, 93])?;
        assert_eq!(queue.to_vec(&buffer.slice(16..))?, [16, 90, 91, 19, 20, 92, 93, 23]);
        assert_eq!(queue.to_vec_async(&buffer.rect([4, 6], (..1, 3..)))?.wait()?, [12, 16, 20]);
        Ok(())
    })
}

fn the_host_may_be_a_larger_grid(rig: &Rig) -> Outcome {
    rig.on_every_path(|Rig { queue, .. }| {
        let mut buffer = Buffer::<u32>::zeroed(queue, 4)?;
        let host: Vec<u32> = (0..9).collect();
        queue.write(&mut buffer.rect_mut([2, 2], (.., ..)).in_host([3, 3], [1, 1]), &host)?;
        assert_eq!(queue.to_vec(&buffer)?, [4, 5, 7, 8]);
        let mut back = [1; 9];
        queue.read(&buffer.rect([2, 2], (.., ..)).in_host([3, 3], [0, 1]), &mut back)?;
        assert_eq!(back, [1, 1, 1, 4, 5, 1, 7, 8, 1]);
        Ok(())
    })
}

fn rectangles_are_copied_and_filled(Rig { queue, .. }: &Rig) -> Outcome {
    let source = Buffer::from_iter(queue, 1..=9u8)?;
    let mut target = Buffer::<u8>::zeroed(queue, 12)?;
    queue.copy(&source.rect([3, 3], (1.., 1..)), &mut target.rect_mut([4, 3], (..2, ..2)))?;
    queue.fill(&mut target.rect_mut([4, 3], (3.., ..)), 7)?;
    queue.copy(&source.rect([3, 3], (..1, 1..)), &mut target.slice_mut(9..11))?;
    assert_eq!(queue.to_vec(&target)?, [5, 6, 0, 7, 8, 9, 0, 7, 0, 4, 7, 7]);
    let alias = target.sub_buffer(..)?;
    let left = alias.rect([4, 3], (..2, ..));
    assert_refused!(
        queue.copy(&left, &mut target.rect_mut([4, 3], (1..3, ..))),
        Error::Overlap { .. }
    );
    queue.copy(&left, &mut target.rect_mut([4, 3], (2.., ..)))?;
    assert_eq!(queue.to_vec(&target)?, [5, 6, 5, 6, 8, 9, 8, 9, 0, 4, 0, 4]);
    queue.copy(&alias.rect([4, 3], (..2, ..2)), &mut target.slice_mut(8..))?;
    assert_eq!(queue.to_vec(&target.slice(8..))?, [5, 6, 8, 9]);
    Ok(())
}

fn rectangles_of_sub_buffers_start_at_their_offset(Rig { queue, device, .. }: &Rig) -> Outcome {
    let step = device.info(info::device::MemBaseAddrAlign)? as usize / 8;
    let root = Buffer::<u8>::zeroed(queue, step + 9)?;
    let mut part = root.sub_buffer(step..)?;
    queue.write(&mut part.rect_mut([3, 3], (1.., 1..)), &[1, 2, 3, 4])?;
    queue.fill(&mut part.rect_mut([3, 3], (..1, ..)), 5)?;
    assert_eq!(queue.to_vec(&root.slice(step..))?, [5, 0, 0, 5, 1, 2, 5, 3, 4]);
    assert_eq!(queue.to_vec(&part.rect([3, 3], (2.., ..)))?, [0, 2, 4]);
    Ok(())
}

fn extents_are_checked_on_the_host(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<u32>::zeroed(queue, 16)?;
    let whole = buffer.rect([4, 4], (.., ..));
    assert_refused!(
        queue.read(&whole, &mut [0; 15]),
        Error::LengthMismatch { source: 16, target: 15 }
    );
    assert_refused!(
        queue.read(&whole.in_host([4, 4], [1, 0]), &mut [0; 16]),
        Error::OutOfBounds { .. }
    );
    let wide = buffer.rect([4, 4], (.., ..)).in_host([8, 4], 0);
    assert_refused!(
        queue.read(&wide, &mut [0; 16]),
        Error::LengthMismatch { source: 32, target: 16 }
    );
    assert_refused!(
        queue.to_vec(&buffer.rect([4, 5], (.., ..1))),
        Error::OutOfBounds { len: 16, .. }
    );
    assert_refused!(
        queue.to_vec(&buffer.rect([4, 4], (.., 3..5))),
        Error::OutOfBounds { len: 4, .. }
    );
    assert_refused!(
        queue.to_vec(&buffer.rect([usize::MAX, 2], (..1, ..1))),
        Error::TooLarge { .. }
    );
    let other = Buffer::<u32>::zeroed(queue, 16)?;
    let copy = queue.copy(&other.rect([2, 8], (.., ..)), &mut buffer.rect_mut([4, 4], (.., ..)));
    assert_refused!(copy, Error::ShapeMismatch { source: [2, 8, 1], target: [4, 4, 1] });
    Ok(())
}
