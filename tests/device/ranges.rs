//! Ranges as values, and as the arguments of kernels.

use std::sync::Arc;

use clasp::{
    Args, Buffer, Error, Grain, Kernel, KernelArg, LenOf, NdRange, Queue, Span, SpanMut, Svm, info,
};

use crate::rig::{Outcome, Rig, needs};

tests![
    launches_on_ranges_alternate_with_commands_on_the_whole,
    ranges_have_lengths_and_ranges,
    a_range_can_be_cast,
    a_function_takes_a_buffer_or_a_range_at_any_offset,
    shared_memory_takes_offsets_too,
    halves_are_the_input_and_output_of_one_launch,
    adjacent_offsets_go_with_a_plain_range,
    a_kernel_works_in_place_across_queues,
    an_overlap_names_both_arguments,
    a_length_takes_the_declared_type,
    references_and_lists_are_arguments,
    a_new_buffer_at_an_old_address_is_set_again,
];

const ADD: &str = "kernel void add(global int* y, ulong at, global const int* x, uint from) {
    y[at + get_global_id(0)] += x[from + get_global_id(0)];
}";
const TWICE: &str = "kernel void twice(global int* out, global const int* in) {
    out[get_global_id(0)] = 2 * in[get_global_id(0)];
}";

fn add(
    queue: &Queue,
    kernel: &mut Kernel,
    y: &mut impl SpanMut<i32>,
    x: &impl Span<i32>,
) -> clasp::Result<()> {
    let args = (y.slice_mut(..).with_offset(), x.slice(..).with_offset());
    unsafe { queue.launch(kernel, x.len(), args) }
}

/// The elements from one start of a sub-buffer to the next.
fn step(rig: &Rig) -> Outcome<usize> {
    Ok(rig.device.info(info::device::MemBaseAddrAlign)? as usize / 32)
}

fn ranges_have_lengths_and_ranges(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::from_iter(queue, 0..10)?;
    let inner = buffer.slice(2..8).slice(1..).slice(..3);
    assert_eq!((inner.len(), queue.to_vec(&inner)?), (3, vec![3, 4, 5]));
    assert_refused!(queue.to_vec(&inner.slice(..4)), Error::OutOfBounds { len: 3, .. });
    assert_refused!(buffer.slice(8..12).checked_len(), Error::OutOfBounds { .. });
    assert!(!buffer.slice(11..).is_empty() && buffer.slice(10..).is_empty());
    for (value, mut chunk) in (0..).zip(buffer.slice_mut(2..).chunks_mut(3)) {
        queue.fill(&mut chunk, value)?;
    }
    assert_eq!(queue.to_vec(&buffer)?, [0, 1, 0, 0, 0, 1, 1, 1, 2, 2]);
    let mut outside = buffer.slice_mut(11..);
    assert_refused!(outside.chunks_mut(4).try_for_each(|mut it| queue.fill(&mut it, 0)), _);
    assert_refused!(queue.fill(&mut buffer.split_at_mut(11).0, 0), Error::OutOfBounds { .. });
    Ok(())
}

fn a_range_can_be_cast(Rig { queue, .. }: &Rig) -> Outcome {
    let mut bytes = Buffer::<u8>::zeroed(queue, 10)?;
    queue.fill(&mut bytes.slice_mut(4..8).cast::<u32>(), u32::from_ne_bytes([1, 2, 3, 4]))?;
    assert_eq!(queue.to_vec(&bytes.slice(3..9).cast::<[u8; 3]>())?, [[0, 1, 2], [3, 4, 0]]);
    assert_refused!(queue.to_vec(&bytes.slice(..).cast::<u32>()), Error::ElementSize { .. });
    assert_refused!(queue.to_vec(&bytes.slice(2..6).cast::<u32>()), Error::Misaligned { .. });
    Ok(())
}

fn a_function_takes_a_buffer_or_a_range_at_any_offset(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let (x, mut y) = (Buffer::from_iter(queue, 1..6)?, Buffer::<i32>::zeroed(queue, 5)?);
    let kernel = &mut rig.kernel(ADD)?;
    add(queue, kernel, &mut y, &x)?;
    add(queue, kernel, &mut y.slice_mut(1..), &x.slice(3..))?;
    assert_eq!(queue.to_vec(&y)?, [1, 6, 8, 4, 5]);
    let (mut front, back) = y.split_at_mut(3);
    add(queue, kernel, &mut front, &back)?;
    assert_eq!(queue.to_vec(&y)?, [5, 11, 8, 4, 5]);

    let step = step(rig)?;
    let long = Buffer::from_iter(queue, 0..2 * step as i32)?;
    add(queue, kernel, &mut y, &long.sub_buffer(step..)?.slice(1..2))?;
    assert_eq!(queue.to_vec(&y.slice(..1))?, [6 + step as i32]);
    assert_refused!(add(queue, kernel, &mut y, &x.slice(9..)), Error::OutOfBounds { .. });
    Ok(())
}

fn shared_memory_takes_offsets_too(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs(Grain::Coarse.is_supported(context)?, "coarse-grained SVM")?;
    let mut svm = Svm::from_slice(queue, Grain::Coarse, &[1, 2, 3, 4, 5])?;
    let (mut front, back) = svm.split_at_mut(3);
    add(queue, &mut rig.kernel(ADD)?, &mut front.slice_mut(1..), &back)?;
    unsafe { queue.launch(&mut rig.kernel(TWICE)?, 1, (front, back.slice(1..))) }?;
    assert_eq!(queue.to_vec(&svm)?, [10, 6, 8, 4, 5]);
    Ok(())
}

fn halves_are_the_input_and_output_of_one_launch(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let step = step(rig)?;
    let mut buffer = Buffer::from_slice(queue, &vec![1; 3 * step])?;
    let (front, back) = buffer.split_at_mut(step);
    unsafe { queue.launch(&mut rig.kernel(TWICE)?, step, (back, &front)) }?;
    assert_eq!(queue.to_vec(&buffer)?, [vec![1; step], vec![2; step], vec![1; step]].concat());

    let mut mixed = rig.kernel(
        "kernel void mixed(global int* out, global const int* in, int at) { *out = in[at] + 5; }",
    )?;
    let (mut front, back) = buffer.split_at_mut(2 * step);
    let args = (front.slice_mut(step..), back.slice(3..).with_offset());
    unsafe { queue.launch(&mut mixed, 1, args) }?;
    assert_eq!(queue.to_vec(&buffer.slice(step..step + 2))?, [6, 2]);
    Ok(())
}

fn adjacent_offsets_go_with_a_plain_range(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut kernel = rig.kernel(
        "kernel void k(global int* a, int i, global int* b, int j, global int* c) {
            a[i] = 1; b[j] = 2; *c = 3;
        }",
    )?;
    let step = step(rig)?;
    let mut buffer = Buffer::<i32>::zeroed(queue, 2 * step)?;
    let (mut front, back) = buffer.split_at_mut(step);
    let (a, b) = front.split_at_mut(3);
    unsafe { queue.launch(&mut kernel, 1, (a.with_offset(), b.with_offset(), back)) }?;
    let all = queue.to_vec(&buffer)?;
    assert_eq!([all[0], all[3], all[step], all.iter().sum()], [1, 2, 3, 6]);
    Ok(())
}

fn a_kernel_works_in_place_across_queues(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    let (step, len) = (step(rig)?, 1 << 12);
    let (other, mut twice) = (Queue::new(context)?, rig.kernel(TWICE)?);
    let mut buffer = Buffer::from_slice(queue, &vec![1; len])?;
    for queue in [queue, &other].repeat(3) {
        unsafe { queue.launch(&mut twice, len, buffer.in_place()) }?;
        unsafe { queue.launch(&mut twice, len - step, buffer.slice_mut(step..).in_place()) }?;
    }
    assert!(queue.to_vec(&buffer)? == [vec![1 << 6; step], vec![1 << 12; len - step]].concat());
    Ok(())
}

fn an_overlap_names_both_arguments(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::from_iter(queue, 0..4)?;
    let (mut output, input) = buffer.in_place();
    add(queue, &mut rig.kernel(ADD)?, &mut output.slice_mut(2..), &input.slice(2..))?;
    let error = add(queue, &mut rig.kernel(ADD)?, &mut output, &input.slice(1..)).unwrap_err();
    let expected = "arguments 0 and 2 of kernel `add`, `global int* y` and `global int* x`, share";
    assert!(error.to_string().starts_with(expected), "{error}");
    assert_eq!(queue.to_vec(&buffer)?, [0, 1, 4, 6]);
    Ok(())
}

fn a_length_takes_the_declared_type(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut kernel = rig.kernel(
        "kernel void lengths(global long* out, ulong a, int b, char c, global const uchar* other) {
            out[0] = a; out[1] = b; out[2] = c;
        }",
    )?;
    let (mut out, bytes) = (Buffer::<i64>::zeroed(queue, 3)?, Buffer::<u8>::zeroed(queue, 128)?);
    let mut launch = |len, last| unsafe {
        queue.launch(&mut kernel, 1, (&mut out, LenOf(0), 9, LenOf(last), bytes.slice(..len)))
    };
    launch(5, 4)?;
    launch(127, 4)?;
    assert_refused!(launch(128, 4), Error::Argument { index: 3, .. });
    assert_refused!(launch(1, 2), Error::Argument { index: 3, .. });
    assert_refused!(launch(1, 5), Error::Argument { index: 3, .. });
    assert_eq!(queue.to_vec(&out)?, [3, 9, 127]);
    Ok(())
}

fn references_and_lists_are_arguments(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut twice = rig.kernel(TWICE)?;
    let mut out = Buffer::<i32>::zeroed(queue, 1)?;
    let inputs: Vec<_> = (1..5).map(|n| Buffer::from_slice(queue, &[n]).map(Arc::new)).collect();
    let inputs = inputs.into_iter().collect::<Result<Vec<_>, _>>()?;
    fn generic(queue: &Queue, kernel: &mut Kernel, args: impl Args) -> clasp::Result<()> {
        unsafe { queue.launch(kernel, NdRange::new(1), args) }
    }
    unsafe { queue.launch(&mut twice, 1, (&mut out, &inputs[0])) }?;
    assert_eq!(queue.to_vec(&out)?, [2]);
    generic(queue, &mut twice, (&mut out, &&*inputs[1]))?;
    assert_eq!(queue.to_vec(&out)?, [4]);
    let boxed: Vec<Box<dyn KernelArg>> = vec![Box::new(&mut out), Box::new(inputs[2].slice(..))];
    generic(queue, &mut twice, boxed)?;
    assert_eq!(queue.to_vec(&out)?, [6]);

    let names: Vec<_> = (0..39).map(|index| format!("a{index}")).collect();
    let (declared, sum) = (names.join(", int "), names.join(" + "));
    let source = format!("kernel void many(global int* out, int {declared}) {{ *out = {sum}; }}");
    #[rustfmt::skip]
    let args = (
        &mut out, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2,
    );
    generic(queue, &mut rig.kernel(&source)?, args)?;
    assert_eq!(queue.to_vec(&out)?, [40]);
    Ok(())
}

fn a_new_buffer_at_an_old_address_is_set_again(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let (mut twice, mut out) = (rig.kernel(TWICE)?, Buffer::<i32>::zeroed(queue, 1)?);
    for value in 0..20 {
        let input = Buffer::from_slice(queue, &vec![value; 1 + value as usize * 1000])?;
        unsafe { queue.launch(&mut twice, 1, (&mut out, &input)) }?;
        assert_eq!(queue.to_vec(&out)?, [2 * value]);
    }
    Ok(())
}

/// Each launch has a sub-buffer of its own, which a thread of the driver's destroys.
fn launches_on_ranges_alternate_with_commands_on_the_whole(
    rig @ Rig { queue, .. }: &Rig,
) -> Outcome {
    let mut count = rig.kernel("kernel void count(global uint* x) { *x += 1; }")?;
    let (mut x, mut copy) = (Buffer::<u32>::zeroed(queue, 4096)?, Buffer::zeroed(queue, 4096)?);
    let rounds = if clasp_harness::is_long_run() { 200_000 } else { 2000 };
    for round in 0..rounds {
        unsafe { queue.launch(&mut count, 1, (x.slice_mut(1024..2048),)) }?;
        queue.flush()?;
        (0..round % 4).try_for_each(|_| queue.copy(&x, &mut copy))?;
        if round % 8 == 0 {
            queue.finish()?;
        }
    }
    assert_eq!(queue.to_vec(&x.slice(1024..1025))?, [rounds]);
    Ok(())
}
