use clasp_algorithms::Scalar;
use clasp_harness::Outcome;
use fastrand::Rng;

use crate::reduce::{UNCHANGED, then, then_on_host};
use crate::rig::{Rig, bits, is_long, seeded};

suite![sums, keeps_the_order];

/// A work-item of a group has an odd number of elements, and fewer of wide ones.
pub fn cases<T>(rig: &Rig) -> impl Iterator<Item = (usize, Rng)> {
    let geometry = rig.tuning.scan;
    let items = (geometry.items * 4 / size_of::<T>().max(4)) | usize::from(!rig.tuning.serial);
    seeded(rig.lengths(geometry, geometry.group * items))
}

/// One more than `data`: the exclusive scan is all but the last, the inclusive all but the first.
fn totals<T: Copy>(data: &[T], identity: T, combine: fn(T, T) -> T) -> Vec<T> {
    let mut totals = vec![identity];
    data.iter().for_each(|&x| totals.push(combine(totals[totals.len() - 1], x)));
    totals
}

fn sums_of<T: Scalar>(rig: &Rig, number: fn(&mut Rng) -> T, add: fn(T, T) -> T) -> Outcome {
    for (len, mut rng) in cases::<T>(rig) {
        let data: Vec<T> = (0..len).map(|_| number(&mut rng)).collect();
        let totals = totals(&data, T::zeroed(), add);
        let (mut x, mut out) = (rig.place(&mut rng, &data)?, rig.room(&mut rng, len)?);
        let (separate, in_place) = if rng.bool() {
            rig.algorithms.inclusive_scan(&x.read(), &mut out.write())?;
            rig.algorithms.exclusive_scan_in_place(&mut x.write())?;
            (&totals[1..], &totals[..len])
        } else {
            rig.algorithms.exclusive_scan(&x.read(), &mut out.write())?;
            rig.algorithms.inclusive_scan_in_place(&mut x.write())?;
            (&totals[..len], &totals[1..])
        };
        out.check(separate)?;
        x.check(in_place)?;
    }
    Ok(())
}

fn sums(rig: &Rig) -> Outcome {
    sums_of(rig, |rng| rng.i32(..), i32::wrapping_add)?;
    // These add up without rounding.
    sums_of(rig, |rng| f32::from(rng.i8(-3..=3)), |a, b| a + b)?;
    if is_long() {
        sums_of(rig, |rng| rng.u8(..), u8::wrapping_add)?;
        sums_of(rig, |rng| rng.i64(..), i64::wrapping_add)?;
    }
    if is_long() && rig.has_doubles {
        sums_of(rig, |rng| f64::from(rng.i16(..)), |a, b| a + b)?;
    }
    Ok(())
}

fn keeps_the_order(rig: &Rig) -> Outcome {
    for (len, mut rng) in cases::<u64>(rig) {
        let data: Vec<_> = bits::<u64>(&mut rng, len).iter().map(|x| x | UNCHANGED).collect();
        let totals = totals(&data, UNCHANGED, then_on_host);
        let (x, mut out) = (rig.place(&mut rng, &data)?, rig.room(&mut rng, len)?);
        rig.algorithms.inclusive_scan_by(&x.read(), &mut out.write(), UNCHANGED, then)?;
        out.check(&totals[1..])?;
        rig.algorithms.exclusive_scan_by(&x.read(), &mut out.write(), UNCHANGED, then)?;
        out.check(&totals[..len])?;
    }
    Ok(())
}
