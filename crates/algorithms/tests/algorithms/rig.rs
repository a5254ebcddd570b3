//! What every test is given.

use std::{panic, thread};

use clasp::{Buffer, Context, Device, Pod, Queue, Slice, SliceMut, bytemuck, info};
use clasp_algorithms::Algorithms;
use clasp_algorithms::tuning::{Geometry, Tuning};
use clasp_harness::Outcome;
use fastrand::Rng;

pub type Test = (&'static str, fn(&Rig) -> Outcome);

macro_rules! suite {
    ($($body:ident),* $(,)?) => {
        pub const TESTS: &[$crate::rig::Test] =
            &[$((concat!(module_path!(), "::", stringify!($body)), $body)),*];
    };
}

/// Whether to try more types, tunings and lengths than a run on each commit has time for.
pub fn is_long() -> bool {
    std::env::var_os("CLASP_TEST_LONG").is_some()
}

pub struct Rig {
    pub queue: Queue,
    pub algorithms: Algorithms,
    pub tuning: Tuning,
    /// The most elements that the device handles in good time.
    pub longest: usize,
    pub has_doubles: bool,
    pub is_simulated: bool,
}

impl Rig {
    /// The device's own tuning, and others with chunks so small that short inputs have many.
    pub fn all(device: &Device) -> clasp::Result<Vec<(&'static str, Self)>> {
        let queue = Queue::new(&Context::new(device)?)?;
        let is_simulated = device.platform().info(info::platform::Name)? == "Oclgrind";
        // Short outputs too are written past the caches.
        let own = Tuning { cached_bytes: 1 << 14, ..Tuning::of(device)? };
        let small = |tuning, geometry| Tuning {
            local_bins: 100,
            cached_bytes: 256,
            reduce: geometry,
            scan: geometry,
            select: Geometry { chunks: 2, ..geometry },
            histogram: geometry,
            sort: geometry,
            sort_pairs: Geometry { chunks: 3, ..geometry },
            ..tuning
        };
        let mut tunings = vec![("own", own)];
        if is_simulated || is_long() {
            let in_groups = Geometry { chunks: 70, ..Geometry::new(32, 2) };
            let alone = Geometry { chunks: 5, ..Geometry::new(1, 32) };
            tunings.push(("small groups", small(Tuning::groups(1, 32, 0), in_groups)));
            tunings.push(("small serial", small(Tuning::serial(1, 64, 0), alone)));
        }
        if own.warps {
            tunings.push(("portable", Tuning::groups(16, 256, 32 << 10)));
        }
        let rig = |(name, tuning): (&'static str, Tuning)| {
            let longest = match (is_simulated, name.starts_with("small")) {
                (true, _) => 4200,
                (false, true) => 40_000,
                (false, false) => {
                    if is_long() {
                        9_000_000
                    } else {
                        300_000
                    }
                }
            };
            let mut algorithms = Algorithms::new(&queue)?;
            unsafe { algorithms.set_tuning(tuning) };
            let (queue, has_doubles) = (queue.clone(), device.has_extension("cl_khr_fp64")?);
            Ok((name, Self { queue, algorithms, tuning, longest, has_doubles, is_simulated }))
        };
        tunings.into_iter().map(rig).collect()
    }

    /// Compilers recurse deeply, and expect the stack of a main thread.
    pub fn run(&self, body: fn(&Self) -> Outcome) -> Outcome {
        thread::scope(|scope| {
            let test =
                thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, || body(self));
            test?.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    }

    /// Lengths at and beside each place where the layout changes, for tiles of `step` elements.
    pub fn lengths(&self, geometry: Geometry, step: usize) -> Vec<usize> {
        let mut lengths = vec![0, 1, 33, self.longest];
        if self.is_simulated {
            lengths.extend([step, step + 1]);
        } else {
            let tiles = [1, 2, 64, geometry.chunks, 2 * geometry.chunks].map(|count| count * step);
            let edges = tiles.into_iter().chain([32, geometry.group, step / 2, geometry.alone]);
            lengths.extend(edges.flat_map(|edge| [edge.saturating_sub(1), edge, edge + 1]));
            lengths.extend(
                [7, 70].map(|part| Rng::with_seed(part).usize(..self.longest / part as usize)),
            );
        }
        lengths.retain(|&len| len <= self.longest);
        lengths.sort_unstable();
        lengths.dedup();
        lengths
    }

    /// The lengths around the tiles of `geometry`, each with a generator seeded from it.
    pub fn cases(&self, geometry: Geometry) -> impl Iterator<Item = (usize, Rng)> {
        seeded(self.lengths(geometry, geometry.group * geometry.items))
    }

    /// Puts `data` at some offset of a larger buffer.
    pub fn place<T: Pod>(&self, rng: &mut Rng, data: &[T]) -> clasp::Result<Placed<T>> {
        let before = [0, rng.usize(1..40)][rng.usize(..2)];
        let mut all = bits(rng, before + data.len() + 3);
        let range = before..before + data.len();
        all[range.clone()].copy_from_slice(data);
        let buffer = Buffer::from_slice(&self.queue, &all)?;
        Ok(Placed { queue: self.queue.clone(), buffer, all, range })
    }

    /// [`place`](Self::place) for an output, which starts as noise.
    pub fn room<T: Pod>(&self, rng: &mut Rng, len: usize) -> clasp::Result<Placed<T>> {
        let noise = bits(rng, len);
        self.place(rng, &noise)
    }

    pub fn buffer<T: Pod>(&self, data: &[T]) -> clasp::Result<Buffer<T>> {
        Buffer::from_slice(&self.queue, data)
    }
}

pub fn seeded(lengths: Vec<usize>) -> impl Iterator<Item = (usize, Rng)> {
    lengths.into_iter().map(|len| (len, Rng::with_seed(len as u64)))
}

/// Elements with every bit random.
pub fn bits<T: Pod>(rng: &mut Rng, len: usize) -> Vec<T> {
    let mut data = vec![T::zeroed(); len];
    rng.fill(bytemuck::cast_slice_mut(&mut data));
    data
}

/// A range of a buffer, with noise around it that must survive.
pub struct Placed<T> {
    queue: Queue,
    buffer: Buffer<T>,
    all: Vec<T>,
    range: std::ops::Range<usize>,
}

impl<T: Pod + std::fmt::Debug> Placed<T> {
    pub fn read(&self) -> Slice<'_, T> {
        self.buffer.slice(self.range.clone())
    }

    pub fn write(&mut self) -> SliceMut<'_, T> {
        self.buffer.slice_mut(self.range.clone())
    }

    /// Checks, bit for bit, that the range starts with `expected` and that all else is as it was.
    #[track_caller]
    pub fn check(&self, expected: &[T]) -> Outcome {
        let mut all = self.all.clone();
        all[self.range.clone()][..expected.len()].copy_from_slice(expected);
        let found = self.queue.to_vec(&self.buffer)?;
        if bytemuck::cast_slice::<T, u8>(&found) != bytemuck::cast_slice::<T, u8>(&all) {
            let differs = |&i: &usize| bytemuck::bytes_of(&found[i]) != bytemuck::bytes_of(&all[i]);
            let i = (0..all.len()).find(differs).expect("a difference");
            panic!(
                "element {i}, with the range at {:?}, is {:?} and not {:?}",
                self.range, found[i], all[i]
            );
        }
        Ok(())
    }
}
