use clasp::{Buffer, Error};
use clasp_algorithms::Count;
use clasp_harness::Outcome;

use crate::rig::{Rig, bits};

suite![gathers, wide_elements_are_whole_or_refused, histograms];

fn wide_elements_are_whole_or_refused(rig: &Rig) -> Outcome {
    clasp_harness::needs(!rig.is_simulated, "speed")?;
    let source = Buffer::from_slice(&rig.queue, &[[1u8; 65536], [2; 65536]])?;
    let (index, mut out) =
        (Buffer::from_slice(&rig.queue, &[1u32])?, Buffer::zeroed(&rig.queue, 1)?);
    match rig.algorithms.gather(&source, &index, &mut out) {
        Err(Error::TooLarge { .. }) => assert!(rig.tuning.most_words < 65536),
        done => assert!(done.and(rig.queue.to_vec(&out))? == [[2; 65536]]),
    }
    Ok(())
}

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
