use std::cmp::Ordering;
use std::fmt::Debug;

use clasp::{Pod, bytemuck};
use clasp_algorithms::Scalar;
use clasp_harness::Outcome;
use fastrand::Rng;

use crate::rig::{Rig, bits, is_long};

suite![keys, pairs_are_stable, other_types];

/// Random bits, which for floats include NaNs of both signs, or one of the inputs that defeat some sorts.
fn input<K: Scalar>(rng: &mut Rng, len: usize, order: fn(&K, &K) -> Ordering) -> Vec<K> {
    let mut keys = bits::<K>(rng, len);
    let mut edges = vec![0u8; size_of::<K>() * 4];
    let (_, high) = edges.split_at_mut(size_of::<K>() * 2);
    high.fill(0xff);
    for key in [1, 3] {
        edges[(key + 1) * size_of::<K>() - 1] ^= 0x80;
    }
    // All bits clear and all bits set, each with either sign.
    let edges: Vec<K> = bytemuck::pod_collect_to_vec(&edges);
    match rng.usize(..8) {
        0 => keys.sort_by(order),
        1 => keys.sort_by(|a, b| order(b, a)),
        2 => keys.fill(edges[rng.usize(..4)]),
        3 => bytemuck::cast_slice_mut::<K, u8>(&mut keys).iter_mut().for_each(|byte| *byte &= 0x81),
        _ => (0..len / 3).for_each(|_| keys[rng.usize(..len)] = edges[rng.usize(..4)]),
    }
    keys
}

fn keys_of<K: Scalar>(rig: &Rig, order: fn(&K, &K) -> Ordering) -> Outcome {
    for (len, mut rng) in rig.cases(rig.tuning.sort) {
        let mut data = input(&mut rng, len, order);
        let mut keys = rig.place(&mut rng, &data)?;
        rig.algorithms.sort(&mut keys.write())?;
        data.sort_by(order);
        keys.check(&data)?;
    }
    Ok(())
}

fn pairs_of<K: Scalar, V: Pod + Debug>(rig: &Rig, order: fn(&K, &K) -> Ordering) -> Outcome {
    for (len, mut rng) in rig.cases(rig.tuning.sort_pairs) {
        let (a, b) = (input(&mut rng, len, order), bits::<V>(&mut rng, len));
        let (mut keys, mut values) = (rig.place(&mut rng, &a)?, rig.place(&mut rng, &b)?);
        rig.algorithms.sort_by_key(&mut keys.write(), &mut values.write())?;
        let mut pairs: Vec<_> = a.into_iter().zip(b).collect();
        pairs.sort_by(|a, b| order(&a.0, &b.0));
        let (a, b): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        keys.check(&a)?;
        values.check(&b)?;
    }
    Ok(())
}

fn keys(rig: &Rig) -> Outcome {
    keys_of(rig, f32::total_cmp)
}

fn pairs_are_stable(rig: &Rig) -> Outcome {
    pairs_of::<i16, [u32; 3]>(rig, Ord::cmp)
}

fn other_types(rig: &Rig) -> Outcome {
    if !rig.is_simulated {
        pairs_of::<f64, u32>(rig, f64::total_cmp)?;
    }
    if is_long() {
        keys_of::<u32>(rig, Ord::cmp)?;
        keys_of::<i64>(rig, Ord::cmp)?;
        pairs_of::<u32, u32>(rig, Ord::cmp)?;
        pairs_of::<i32, u64>(rig, Ord::cmp)?;
        pairs_of::<u64, u8>(rig, Ord::cmp)?;
    }
    keys_of::<u8>(rig, Ord::cmp)
}
