use std::f64::consts::FRAC_PI_2;

use clasp::{Buffer, bytemuck};
use clasp_algorithms::{Float, Random, Scalar};
use clasp_harness::{Outcome, Stop};

use crate::rig::{Rig, is_long, seeded};

suite![matches_the_published_vectors, uniform_follows_the_blocks, normal_f32, normal_f64];

/// The known answers that Philox's authors give for Philox4x32-10: the counter, the key, the block.
const VECTORS: [([u32; 4], [u32; 2], [u32; 4]); 3] = [
    ([0; 4], [0; 2], [0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8]),
    ([!0; 4], [!0; 2], [0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd]),
    (
        [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344],
        [0xa4093822, 0x299f31d0],
        [0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1],
    ),
];

fn joined(words: &[u32]) -> u64 {
    u64::from(words[1]) << 32 | u64::from(words[0])
}

fn philox(seed: u64, stream: u64, block: u64) -> [u32; 4] {
    let start = [block, block >> 32, stream, stream >> 32].map(|word| word as u32);
    (0..10u32).fold(start, |[a, b, c, d], round| {
        let low = (seed as u32).wrapping_add(round.wrapping_mul(0x9e3779b9));
        let high = ((seed >> 32) as u32).wrapping_add(round.wrapping_mul(0xbb67ae85));
        let (p, q) = (u64::from(a) * 0xd2511f53, u64::from(c) * 0xcd9e8d57);
        [(q >> 32) as u32 ^ b ^ low, q as u32, (p >> 32) as u32 ^ d ^ high, p as u32]
    })
}

fn matches_the_published_vectors(rig: &Rig) -> Outcome {
    for (counter, key, expected) in VECTORS {
        let (seed, stream, block) = (joined(&key), joined(&counter[2..]), joined(&counter));
        let mut out = Buffer::<u32>::zeroed(&rig.queue, 4)?;
        rig.algorithms.uniform(&mut Random::new(seed).stream(stream).at_block(block), &mut out)?;
        assert_eq!(rig.queue.to_vec(&out)?, expected);
        assert_eq!(philox(seed, stream, block), expected);
    }
    Ok(())
}

/// The bits of `len` numbers.
fn stream_bits<T: Scalar>(seed: u64, first: u64, len: usize) -> Vec<T::Bits> {
    let blocks = (0..len.div_ceil(16 / size_of::<T>()) as u64).map(|n| first.wrapping_add(n));
    let bytes: Vec<_> =
        blocks.flat_map(|n| philox(seed, 3, n)).flat_map(u32::to_le_bytes).collect();
    bytemuck::pod_collect_to_vec(&bytes[..len * size_of::<T>()])
}

fn uniform_of<T: Scalar>(rig: &Rig, from_bits: fn(T::Bits) -> T) -> Outcome {
    let (geometry, per_block) = (rig.tuning.random, 16 / size_of::<T>());
    for (len, mut rng) in seeded(rig.lengths(geometry, geometry.group * geometry.items * per_block))
    {
        // The block's number carries into its high word, and wraps.
        let (seed, first) = (rng.u64(..), [u32::MAX.into(), u64::MAX][len % 2] - 5);
        let (mut random, mut out) =
            (Random::new(seed).stream(3).at_block(first), rig.room(&mut rng, len)?);
        rig.algorithms.uniform(&mut random, &mut out.write())?;
        out.check(
            &stream_bits::<T>(seed, first, len).into_iter().map(from_bits).collect::<Vec<_>>(),
        )?;
        assert_eq!(random.block(), first.wrapping_add(len.div_ceil(per_block) as u64));
    }
    Ok(())
}

fn uniform_follows_the_blocks(rig: &Rig) -> Outcome {
    uniform_of(rig, |bits| (bits >> 8) as f32 / (1 << 24) as f32)?;
    uniform_of(rig, |bits| bits as i8)?;
    if is_long() {
        uniform_of(rig, |bits| bits as i16)?;
        uniform_of::<u64>(rig, |bits| bits)?;
    }
    if is_long() && rig.has_doubles {
        uniform_of(rig, |bits| (bits >> 11) as f64 / (1u64 << 53) as f64)?;
    }
    Ok(())
}

/// Compares with the transform in the host's `f64` functions, and the first numbers' bits with
/// `digest`, which is the same on every device.
fn normal_of<T>(rig: &Rig, tolerance: f64, rounded: fn(f64) -> f64, digest: u64) -> Outcome
where
    T: Float<Bits: Into<u64>> + Into<f64>,
{
    let len = if rig.is_simulated { 1001 } else { 100_001 };
    let mut out = Buffer::<T>::zeroed(&rig.queue, len)?;
    rig.algorithms.normal(&mut Random::new(9).stream(3), &mut out)?;
    let found: Vec<f64> = rig.queue.to_vec(&out)?.into_iter().map(Into::into).collect();

    let (words, whole) = (stream_bits::<T>(9, 0, len + 1), 2f64.powi(8 * size_of::<T>() as i32));
    for (i, &found) in found.iter().enumerate() {
        let (for_radius, for_angle): (u64, u64) = (words[i & !1].into(), words[i | 1].into());
        let uniform = rounded(rounded((for_radius >> 1) as f64) + 0.5) * 2.0 / whole;
        let angle = (for_angle as f64 / whole - 0.5 + (for_angle % 4) as f64) * FRAC_PI_2;
        let expected = (-2.0 * uniform.ln()).sqrt() * [angle.cos(), angle.sin()][i % 2];
        assert!((found - expected).abs() < tolerance, "number {i} is {found}, not {expected}");
    }

    // Each moment may be off by five of its standard errors.
    for (power, expected, variance) in
        [(1, 0.0, 1.0), (2, 1.0, 2.0), (3, 0.0, 15.0), (4, 3.0, 96.0)]
    {
        let moment = found.iter().map(|x| x.powi(power)).sum::<f64>() / len as f64;
        assert!(
            (moment - expected).abs() < 5.0 * (variance / len as f64).sqrt(),
            "{power}: {moment}"
        );
    }
    let mix = |sum: u64, x: &f64| (sum.rotate_left(7) ^ x.to_bits()).wrapping_mul(0x100_0000_01b3);
    assert_eq!(found[..1000].iter().fold(0, mix), digest);
    Ok(())
}

fn normal_f32(rig: &Rig) -> Outcome {
    normal_of::<f32>(rig, 2e-6, |x| f64::from(x as f32), 14309043219054166393)
}

fn normal_f64(rig: &Rig) -> Outcome {
    if !rig.has_doubles {
        return Err(Stop::Inapplicable("the device has no f64".into()));
    }
    normal_of::<f64>(rig, 1e-14, |x| x, 4226324468612723295)
}
