use clasp::SpanMut;
use clasp_algorithms::{Single, Value};
use clasp_harness::Outcome;

use crate::rig::{Rig, bits};

suite![mixes_inputs_of_every_kind, updates_in_place, takes_many_numbers];

fn mixes_inputs_of_every_kind(rig: &Rig) -> Outcome {
    for (len, mut rng) in rig.cases(rig.tuning.map) {
        let (a, b, c) = (bits::<u8>(&mut rng, len), bits::<i64>(&mut rng, len), rng.i64(..));
        let (x, y) = (rig.place(&mut rng, &a)?, rig.place(&mut rng, &b)?);
        let (z, mut out) = (rig.place(&mut rng, &[c])?, rig.room(&mut rng, len)?);
        let inputs = (&x.read(), &y.read(), Single(&z.read()), 5..len + 5);
        rig.algorithms.map(inputs, &mut out.write(), |(x, y, z, i)| {
            (x.cast::<i64>() * y + z).cast::<u16>() ^ i.cast::<u16>()
        })?;
        let each =
            |i: usize| (a[i] as i64).wrapping_mul(b[i]).wrapping_add(c) as u16 ^ (i + 5) as u16;
        out.check(&(0..len).map(each).collect::<Vec<_>>())?;
    }
    Ok(())
}

/// The input is the other half of the same buffer. The result is that of Rust, so it is not fused.
fn updates_in_place(rig: &Rig) -> Outcome {
    for (len, mut rng) in rig.cases(rig.tuning.map) {
        let mut data: Vec<f32> = (0..2 * len).map(|_| rng.f32()).collect();
        let (mut both, a) = (rig.place(&mut rng, &data)?, rng.f32());
        let mut halves = both.write();
        let (mut y, x) = halves.split_at_mut(len);
        rig.algorithms.update(&mut y, (&x,), |y, x| y + x * a)?;
        (0..len).for_each(|i| data[i] += data[len + i] * a);
        both.check(&data)?;
    }
    Ok(())
}

/// More than a kernel has parameters for.
fn takes_many_numbers(rig: &Rig) -> Outcome {
    for seed in 0..2 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (terms, mut out) = (bits::<u64>(&mut rng, 150), rig.room(&mut rng, 40)?);
        let polynomial = |i| terms.iter().fold(Value::from(0), |sum, &term| sum * i + term);
        rig.algorithms.generate(&mut out.write(), polynomial)?;
        let each = |i| terms.iter().fold(0u64, |sum, &term| sum.wrapping_mul(i).wrapping_add(term));
        out.check(&(0..40).map(each).collect::<Vec<_>>())?;
    }
    Ok(())
}
