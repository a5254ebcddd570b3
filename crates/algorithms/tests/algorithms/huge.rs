//! Inputs past 2^32 bytes and 2^32 elements. The results are checked on the device, by other algorithms.

use clasp::{Buffer, Pod, info};
use clasp_algorithms::{Random, Value};
use clasp_harness::{Outcome, Stop};

use crate::rig::{Rig, is_long};

suite![over_four_gibibytes, over_four_billion_elements];

fn zeroed<T: Pod>(rig: &Rig, len: u64) -> Outcome<Buffer<T>> {
    let most = rig.queue.device().info(info::device::MaxMemAllocSize)?;
    match usize::try_from(len) {
        _ if !is_long() => Err(Stop::Inapplicable("it takes 13 GiB; set CLASP_TEST_LONG".into())),
        Ok(len) if len as u64 * size_of::<T>() as u64 <= most => {
            Ok(Buffer::zeroed(&rig.queue, len)?)
        }
        _ => Err(Stop::Inapplicable("the device has no buffers so large".into())),
    }
}

fn over_four_gibibytes(rig: &Rig) -> Outcome {
    let (algorithms, mut x) = (&rig.algorithms, zeroed::<u32>(rig, (1 << 30) + 77)?);
    let len = x.len();
    algorithms.uniform(&mut Random::new(1), &mut x)?;
    let mixed = |x: Value<u32>| x.cast::<u64>() * (x ^ x >> 13).cast::<u64>();
    let before = algorithms.sum_by(&x, mixed)?;
    algorithms.sort(&mut x)?;
    assert_eq!(algorithms.sum_by(&x, mixed)?, before);
    assert_eq!(algorithms.count((&x.slice(..len - 1), &x.slice(1..)), |(a, b)| a.gt(b))?, 0);
    assert!(algorithms.count(&x, |x| x.eq(0))? < 10, "the end was not filled");

    algorithms.generate(&mut x, |i| i.cast())?;
    algorithms.inclusive_scan_in_place(&mut x)?;
    assert_eq!(
        algorithms.count((&x, 0..len), |(x, i)| x.eq((i * (i + 1) / 2).cast::<u32>()))?,
        len
    );
    Ok(())
}

fn over_four_billion_elements(rig: &Rig) -> Outcome {
    let (algorithms, mut x) = (&rig.algorithms, zeroed::<u8>(rig, (1 << 32) + 1000)?);
    let (len, last) = (x.len(), x.len() as u64 - 1);
    algorithms.generate(&mut x, |i| i.eq(last).select(2, i.lt(5).cast::<u8>() * 3 + 1))?;
    let mut counts = rig.buffer(&[0u64; 5])?;
    algorithms.histogram(&x, &mut counts)?;
    assert_eq!(rig.queue.to_vec(&counts)?, [0, last - 5, 1, 0, 5]);
    assert_eq!(algorithms.max_position(&x.slice(5..))?, Some(len - 6));

    let mut places = rig.buffer(&[0u64; 6])?;
    assert_eq!(algorithms.select_map((&x, 0..len), &mut places, |(x, i)| (x.gt(1), i))?, 6);
    assert_eq!(rig.queue.to_vec(&places)?, [0, 1, 2, 3, 4, last]);
    let mut picked = rig.buffer(&[0u8; 6])?;
    algorithms.gather(&x, &places, &mut picked)?;
    assert_eq!(rig.queue.to_vec(&picked)?, [4, 4, 4, 4, 4, 2]);

    algorithms.sort(&mut x)?;
    assert_eq!(rig.queue.to_vec(&x.slice(len - 7..))?, [1, 2, 4, 4, 4, 4, 4]);
    assert_eq!(algorithms.count(&x, |x| x.eq(1))?, len - 6);
    Ok(())
}
