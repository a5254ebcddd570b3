use clasp_algorithms::{Reduction, Scalar, Single, Value};
use clasp_harness::Outcome;
use fastrand::Rng;

use crate::rig::{Rig, bits, is_long};

suite![
    sums_and_counts,
    long_loops_run_to_their_end,
    float_sums_are_close_and_repeatable,
    extremes_and_their_positions,
    keeps_the_order,
    results_stay_on_the_device,
];

fn sums_and_counts(rig: &Rig) -> Outcome {
    for (len, mut rng) in rig.cases(rig.tuning.reduce) {
        let (a, b) = (bits::<i32>(&mut rng, len), bits::<i32>(&mut rng, len));
        let (x, y) = (rig.place(&mut rng, &a)?, rig.place(&mut rng, &b)?);
        let (x, y, pairs) = (x.read(), y.read(), || a.iter().zip(&b));
        let dot = pairs().map(|(a, b)| a.wrapping_mul(*b)).fold(0, i32::wrapping_add);
        assert_eq!(rig.algorithms.dot(&x, &y)?, dot, "of {len}");
        let count = rig.algorithms.count((&x, &y), |(x, y)| x.lt(y))?;
        assert_eq!(count, pairs().filter(|(a, b)| a < b).count(), "of {len}");
        if is_long() {
            let (bytes, wide) =
                (x.clone().cast::<u8>(), a.iter().map(|&a| i64::from(a)).sum::<i64>());
            let sum = a.iter().flat_map(|a| a.to_ne_bytes()).fold(0, u8::wrapping_add);
            assert_eq!(rig.algorithms.sum(&bytes)?, sum, "of {len}");
            assert_eq!(rig.algorithms.sum_by::<_, i64>(&x, Value::cast)?, wide, "of {len}");
        }
    }
    Ok(())
}

/// Ranges take no memory, so this can be longer than any other input.
fn long_loops_run_to_their_end(rig: &Rig) -> Outcome {
    let len = rig.longest * if is_long() && !rig.is_simulated { 400 } else { 1 };
    assert_eq!(rig.algorithms.count(0..len, |i| (i & 3).eq(0))?, len.div_ceil(4));
    Ok(())
}

fn float_sums_are_close_and_repeatable(rig: &Rig) -> Outcome {
    for (len, mut rng) in rig.cases(rig.tuning.reduce) {
        let data: Vec<f32> = (0..len).map(|_| rng.f32()).collect();
        let exact: f64 = data.iter().copied().map(f64::from).sum();
        let sum = rig.algorithms.sum(&rig.buffer(&data)?)?;
        assert!((f64::from(sum) - exact).abs() <= 1e-6 * exact, "{sum} of {len} is not {exact}");
        let elsewhere = rig.algorithms.sum(&rig.place(&mut rng, &data)?.read())?;
        assert_eq!(elsewhere.to_bits(), sum.to_bits(), "of {len}");
    }
    Ok(())
}

/// The first index of the best element that is not NaN.
fn best<T: Scalar>(data: &[T], beats: fn(&T, &T) -> bool) -> Option<usize> {
    let numbers = (0..data.len()).filter(|&i| data[i].partial_cmp(&data[i]).is_some());
    numbers.reduce(|best, i| if beats(&data[i], &data[best]) { i } else { best })
}

fn extremes_and_their_positions(rig: &Rig) -> Outcome {
    let algorithms = &rig.algorithms;
    for (len, mut rng) in rig.cases(rig.tuning.reduce) {
        // There are ties, and NaNs that signal.
        let number = |rng: &mut Rng| match rng.usize(..=len / 3 + 1) {
            n if n % 5 == 1 => f32::from_bits(0x7f80_0001),
            n => n as f32 - 9.0,
        };
        let data: Vec<f32> = (0..len).map(|_| number(&mut rng)).collect();
        let (x, at) = (rig.place(&mut rng, &data)?, best(&data, f32::lt));
        assert_eq!(algorithms.min_position(&x.read())?, at, "of {len}");
        let least = algorithms.min(&x.read())?.filter(|least| !least.is_nan());
        assert_eq!(least, at.map(|i| data[i]), "of {len}");

        let data: Vec<i16> = (0..len).map(|_| rng.i16(..0)).collect();
        let (x, at) = (rig.place(&mut rng, &data)?, best(&data, i16::gt));
        assert_eq!(algorithms.max_position(&x.read())?, at, "of {len}");
        assert_eq!(algorithms.max(&x.read())?, at.map(|i| data[i]), "of {len}");
    }
    let (nans, lowest) = (rig.buffer(&[f32::NAN; 70])?, rig.buffer(&[i16::MIN; 70])?);
    assert!(algorithms.min(&nans)?.is_some_and(f32::is_nan));
    assert_eq!(algorithms.min_position(&nans)?, None);
    assert_eq!(algorithms.max_position(&lowest)?, Some(0));
    Ok(())
}

/// The function `x * high + low` that does nothing.
pub const UNCHANGED: u64 = 1 << 32;

/// One such function after another, which any change of order spoils.
pub fn then(first: Value<u64>, second: Value<u64>) -> Value<u64> {
    let factor = second >> 32;
    ((first >> 32) * factor) << 32 | (first * factor + second) & 0xffff_ffff
}

pub fn then_on_host(first: u64, second: u64) -> u64 {
    let factor = second >> 32;
    ((first >> 32) * factor) << 32 | first.wrapping_mul(factor).wrapping_add(second) & 0xffff_ffff
}

fn keeps_the_order(rig: &Rig) -> Outcome {
    for (len, mut rng) in crate::scan::cases::<u64>(rig) {
        let data = bits::<u64>(&mut rng, len);
        let x = rig.place(&mut rng, &data)?;
        // An odd factor loses no bits.
        let found = rig.algorithms.map_reduce(&x.read(), |x| x | UNCHANGED, UNCHANGED, then)?;
        assert_eq!(
            found,
            data.iter().map(|x| x | UNCHANGED).fold(UNCHANGED, then_on_host),
            "of {len}"
        );
    }
    Ok(())
}

fn results_stay_on_the_device(rig: &Rig) -> Outcome {
    let mut rng = Rng::with_seed(0);
    let (mut x, mut total) = (rig.place(&mut rng, &[1.0f32, 5.0, 2.0])?, rig.room(&mut rng, 1)?);
    rig.algorithms.reduce_into(Reduction::sum(&x.read()), &mut total.write())?;
    rig.algorithms.update(&mut x.write(), Single(&total.read()), |x, total| x - total)?;
    total.check(&[8.0])?;
    x.check(&[-7.0, -3.0, -6.0])?;
    let mut place = rig.room(&mut rng, 1)?;
    rig.algorithms
        .reduce_into(Reduction::min_position(&x.read().slice(1..)), &mut place.write())?;
    place.check(&[1])
}
