//! The seven operations that the peers also run, and how anything is timed.

use std::time::Instant;

use clasp::{Buffer, Queue, Result};
use clasp_algorithms::{Algorithms, Random, Value};

pub const OPERATIONS: [&str; 7] =
    ["elementwise", "sum", "scan", "select", "sort", "sort_pairs", "random"];

/// The seconds of some runs, and a part of the result on which all libraries must agree.
pub struct Timing {
    pub witness: u64,
    pub seconds: Vec<f64>,
}

pub fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

/// How many runs fill about 20 ms, given two of which the first has compiled the kernels.
pub fn runs_after(warm_up: &[f64]) -> usize {
    ((0.02 / warm_up[1]) as usize).clamp(1, 200)
}

/// The median of what `time` gives for a number of runs.
pub fn typical(mut time: impl FnMut(usize) -> Result<Vec<f64>>) -> Result<f64> {
    let runs = runs_after(&time(2)?);
    time(runs.max(5)).map(median)
}

/// Times `run` from the call until the queue is idle, each time after `prepare`.
pub fn time<S>(
    queue: &Queue,
    runs: usize,
    state: &mut S,
    prepare: impl Fn(&mut S) -> Result<()>,
    mut run: impl FnMut(&mut S) -> Result<()>,
) -> Result<Vec<f64>> {
    let once = |_| {
        prepare(state)?;
        queue.finish()?;
        let start = Instant::now();
        run(state)?;
        queue.finish()?;
        Ok(start.elapsed().as_secs_f64())
    };
    (0..runs).map(once).collect()
}

/// A different key for each index. The peers compute the same.
fn key(index: Value<u64>) -> Value<u32> {
    (0..2).fold(index.cast(), |key: Value<u32>, _| {
        let key = key * 0x9e37_79b1;
        key ^ key >> 15
    })
}

pub struct Work {
    keys: Buffer<u32>,
    indices: Buffer<u32>,
    out: Buffer<u32>,
    values: Buffer<u32>,
    /// Few enough ones that their sum is exact.
    x: Buffer<f32>,
    y: Buffer<f32>,
}

impl Work {
    pub fn new(algorithms: &Algorithms, len: usize) -> Result<Self> {
        let queue = algorithms.queue();
        let (integers, floats) = (|| Buffer::zeroed(queue, len), || Buffer::zeroed(queue, len));
        let (mut keys, mut indices, mut x) = (integers()?, integers()?, floats()?);
        algorithms.generate(&mut keys, key)?;
        algorithms.generate(&mut indices, Value::cast)?;
        algorithms.map(&keys, &mut x, |key| key.lt(1 << 24).cast())?;
        Ok(Self { keys, indices, out: integers()?, values: integers()?, x, y: floats()? })
    }

    /// Times one of the [`OPERATIONS`], or `copy`, the driver's own.
    pub fn time(&mut self, algorithms: &Algorithms, name: &str, runs: usize) -> Result<Timing> {
        let (queue, mut random, mut witness) = (algorithms.queue(), Random::new(0), 0);
        let prepare = |work: &mut Self| {
            if name.starts_with("sort") {
                queue.copy(&work.keys, &mut work.out)?;
            }
            if name == "sort_pairs" {
                queue.copy(&work.indices, &mut work.values)?;
            }
            Ok(())
        };
        let run = |Self { keys, out, values, x, y, .. }: &mut Self| match name {
            "copy" => queue.copy(keys, out),
            "elementwise" => algorithms.update(y, &*x, |y, x| y + 2.0 * x),
            "sum" => algorithms.sum(x).map(|sum| witness = sum as u64),
            "scan" => algorithms.inclusive_scan(keys, out),
            "select" => {
                algorithms.select(keys, out, |key| key.ge(1 << 31)).map(|n| witness = n as u64)
            }
            "sort" => algorithms.sort(out),
            "sort_pairs" => algorithms.sort_by_key(out, values),
            "random" => algorithms.uniform(&mut random, y),
            _ => unreachable!("there is no operation {name}"),
        };
        let seconds = time(queue, runs, self, prepare, run)?;
        if let "scan" | "sort" | "sort_pairs" = name {
            let result = if name == "sort_pairs" { &self.values } else { &self.out };
            let middle = result.len() / 2;
            witness = queue.to_vec(&result.slice(middle..=middle))?[0].into();
        }
        Ok(Timing { witness, seconds })
    }
}
