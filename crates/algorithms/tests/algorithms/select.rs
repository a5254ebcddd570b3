use clasp_harness::Outcome;
use fastrand::Rng;

use crate::rig::{Rig, bits, seeded};

suite![keeps_the_order, writes_other_values];

fn cases(rig: &Rig) -> impl Iterator<Item = (usize, Rng)> {
    seeded(rig.lengths(rig.tuning.select, rig.tuning.select.group * 32))
}

fn keeps_the_order(rig: &Rig) -> Outcome {
    for (len, mut rng) in cases(rig) {
        let data = bits::<u32>(&mut rng, len);
        let x = rig.place(&mut rng, &data)?;
        let limits = [1 << 31, u32::MAX, 0, 1 << 22];
        for &limit in &limits[..if rig.is_simulated { 2 } else { 4 }] {
            let kept: Vec<_> = data.iter().copied().filter(|&x| x <= limit).collect();
            let spare = rng.usize(..2);
            let mut out = rig.room(&mut rng, kept.len() + spare)?;
            let count = rig.algorithms.select(&x.read(), &mut out.write(), |x| x.le(limit))?;
            assert_eq!(count, kept.len(), "of {len}");
            out.check(&kept)?;
        }
    }
    Ok(())
}

fn writes_other_values(rig: &Rig) -> Outcome {
    for (len, mut rng) in cases(rig) {
        let data = bits::<i8>(&mut rng, len);
        let (x, mut out) = (rig.place(&mut rng, &data)?, rig.room(&mut rng, len)?);
        let places: Vec<_> = (0..len as u64).filter(|&i| data[i as usize] < -60).collect();
        let inputs = (&x.read(), 0..len);
        let count = rig.algorithms.select_map(inputs, &mut out.write(), |(x, i)| (x.lt(-60), i))?;
        assert_eq!(count, places.len(), "of {len}");
        out.check(&places)?;
    }
    Ok(())
}
