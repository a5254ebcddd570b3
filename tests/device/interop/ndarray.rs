//! Arrays and views.

use clasp::{Buffer, Error};
use ndarray::{Array, Array2, Array3, ShapeBuilder, arr0, array, s};

use crate::rig::{Outcome, Rig};

tests![
    any_view_goes_up_in_row_major_order,
    a_read_into_a_view_leaves_the_gaps_alone,
    rectangles_keep_their_shape,
    a_wrong_length_is_refused_before_any_copy,
    empty_arrays_and_scalars_work,
];

fn numbered() -> Array3<u32> {
    Array::from_iter(0..120).into_shape_with_order((4, 5, 6)).unwrap()
}

fn any_view_goes_up_in_row_major_order(Rig { queue, .. }: &Rig) -> Outcome {
    let (all, row) = (numbered(), array![1, 2, 3]);
    let views = [
        all.view(),
        all.t(),
        all.slice(s![1..;2, ..;-1, 2..5]),
        all.slice(s![..;-1, ..;-1, ..;-1]),
        row.broadcast((2, 2, 3)).unwrap(),
    ];
    for view in views {
        let expected: Vec<_> = view.iter().copied().collect();
        assert_eq!(queue.to_vec(&Buffer::from_array(queue, view)?)?, expected);
        let mut buffer = Buffer::zeroed(queue, view.len())?;
        queue.after(&[]).write_array(&mut buffer, view)?.wait()?;
        assert_eq!(queue.to_vec(&buffer)?, expected);
        assert_eq!(queue.to_array(&buffer, view.raw_dim())?, view);
        assert_eq!(queue.to_array(&buffer, view.shape())?, view.into_dyn());
    }
    Ok(())
}

fn a_read_into_a_view_leaves_the_gaps_alone(Rig { queue, .. }: &Rig) -> Outcome {
    let buffer = Buffer::from_slice(queue, &[1, 2, 3, 4])?;
    let mut host = Array2::from_elem((2, 3), 9);
    queue.read_array(&buffer, host.slice_mut(s![..;-1, ..;2]))?;
    assert_eq!(host, array![[3, 9, 4], [1, 9, 2]]);
    for column_major in [false, true] {
        let mut host = Array2::zeros((2, 2).set_f(column_major));
        queue.read_array(&buffer, &mut host)?;
        assert_eq!(host, array![[1, 2], [3, 4]]);
    }
    let mut host = Array2::from_elem((2, 3).f(), 9);
    queue.read_array(&buffer.rect([2, 2], (..1, ..)).in_host([3, 2], [1, 0]), &mut host)?;
    assert_eq!(host, array![[9, 1, 9], [9, 3, 9]]);
    Ok(())
}

fn rectangles_keep_their_shape(Rig { queue, .. }: &Rig) -> Outcome {
    let all = numbered();
    let buffer = Buffer::from_array(queue, &all)?;
    let part = buffer.rect([6, 5, 4], (1..5, 2..5, 1..3));
    assert_eq!(queue.to_array(&part, (2, 3, 4))?, all.slice(s![1..3, 2..5, 1..5]));
    assert_eq!(queue.to_array(&part, 24)?.len(), 24);
    assert_refused!(queue.to_array(&part, (4, 3, 2)), Error::Invalid(_));
    Ok(())
}

fn a_wrong_length_is_refused_before_any_copy(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::from_slice(queue, &[1u64, 2, 3, 4])?;
    let (one, mut host) = (arr0(7), Array2::from_elem((3, 2), 9));
    let huge = one.broadcast(isize::MAX as usize).unwrap();
    assert_refused!(Buffer::from_array(queue, huge), Error::TooLarge { .. });
    assert_refused!(queue.write_array(&mut buffer, huge), Error::LengthMismatch { target: 4, .. });
    assert_refused!(queue.to_array(&buffer, (usize::MAX, 5)), Error::LengthMismatch { .. });
    let read = queue.read_array(&buffer, host.view_mut().reversed_axes());
    assert_refused!(read, Error::LengthMismatch { source: 4, target: 6 });
    assert!(host.iter().all(|&element| element == 9));
    Ok(())
}

fn empty_arrays_and_scalars_work(Rig { queue, .. }: &Rig) -> Outcome {
    let empty = Buffer::from_array(queue, &Array2::<f32>::zeros((0, 3)))?;
    assert_eq!(queue.to_array(&empty, (3, 0))?.dim(), (3, 0));
    assert_refused!(queue.to_array(&empty, (0, usize::MAX, 2)), Error::Invalid(_));
    assert_eq!(queue.to_array(&Buffer::from_array(queue, &arr0(5u8))?, ())?, arr0(5));
    Ok(())
}
