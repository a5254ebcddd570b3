use clasp_algorithms::Count;
use clasp_harness::Outcome;

use crate::rig::{Rig, bits};

suite![gathers, histograms];

fn gathers(rig: &Rig) -> Outcome {
    for (len, mut rng) in rig.cases(rig.tuning.map) {
        let data = bits::<[u16; 3]>(&mut rng, 1 + len / 2);
        let places: Vec<i32> = (0..len).map(|_| rng.i32(0..data.len() as i32)).collect();
        let (source, indices) = (rig.place(&mut rng, &data)?, rig.place(&mut rng, &places)?);
        let mut out = rig.room(&mut rng, len)?;
        rig.algorithms.gather(&source.read(), &indices.read(), &mut out.write())?;
        out.check(&places.iter().map(|&i| data[i as usize]).collect::<Vec<_>>())?;
    }
    Ok(())
}

fn histograms_of<C: Count + From<u32>>(rig: &Rig, sizes: &[usize]) -> Outcome {
    for ((len, mut rng), &bins) in rig.cases(rig.tuning.histogram).zip(sizes.iter().cycle()) {
        // The last bins get most.
        let data: Vec<_> =
            (0..len).map(|_| rng.i32(0..bins as i32).max(rng.i32(0..bins as i32))).collect();
        let mut expected = vec![0; bins];
        data.iter().for_each(|&bin| expected[bin as usize] += 1);
        let (x, mut counts) = (rig.place(&mut rng, &data)?, rig.room(&mut rng, bins)?);
        rig.algorithms.histogram(&x.read(), &mut counts.write())?;
        counts.check(&expected.into_iter().map(C::from).collect::<Vec<_>>())?;
    }
    Ok(())
}

fn histograms(rig: &Rig) -> Outcome {
    let most = rig.tuning.local_bins;
    histograms_of::<u32>(rig, &[1, most, 37, most + 1])?;
    histograms_of::<u64>(rig, &[77])
}
