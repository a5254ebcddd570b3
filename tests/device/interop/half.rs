//! `f16` as element and argument.

use clasp::{Buffer, Error, vector};
use half::f16;

use crate::rig::{Outcome, Rig, needs};

tests![kernels_read_and_write_f16, f16_is_told_from_other_types, f16_is_passed_by_value];

const DOUBLE: &str = "kernel void twice(global half* x) {
    vstore_half(2 * vload_half(get_global_id(0), x), get_global_id(0), x);
}";

fn kernels_read_and_write_f16(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut x = Buffer::from_slice(queue, &[0.5, -3.0, 1000.0, 0.0].map(f16::from_f32))?;
    queue.fill(&mut x.slice_mut(3..), f16::ONE)?;
    unsafe { queue.launch(&mut rig.kernel(DOUBLE)?, 4, (&mut x,)) }?;
    let doubled = [1.0, -6.0, 2000.0, 2.0].map(f16::from_f32);
    assert_eq!(queue.to_vec(&x)?, doubled);
    let as_vector: vector::Half4 = clasp::bytemuck::cast(doubled);
    assert_eq!(queue.to_vec(&x.cast::<vector::Half4>()?)?, [as_vector]);
    Ok(())
}

fn f16_is_told_from_other_types(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut kernel = rig.kernel("kernel void k(global ushort* x, ushort y) { *x = y; }")?;
    let (mut halves, mut shorts) =
        (Buffer::<f16>::zeroed(queue, 1)?, Buffer::<u16>::zeroed(queue, 1)?);
    let launched = unsafe { queue.launch(&mut kernel, 1, (&mut halves, 1u16)) };
    assert_refused!(launched, Error::Argument { index: 0, .. });
    let launched = unsafe { queue.launch(&mut kernel, 1, (&mut shorts, f16::ONE)) };
    assert_refused!(launched, Error::Argument { index: 1, .. });
    Ok(())
}

fn f16_is_passed_by_value(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    needs(device.has_extension("cl_khr_fp16")?, "cl_khr_fp16")?;
    let source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable
        kernel void k(global half* x, half y) { *x = y; }";
    let mut x = Buffer::<f16>::zeroed(queue, 1)?;
    unsafe { queue.launch(&mut rig.kernel(source)?, 1, (&mut x, f16::PI)) }?;
    assert_eq!(queue.to_vec(&x)?, [f16::PI]);
    Ok(())
}
