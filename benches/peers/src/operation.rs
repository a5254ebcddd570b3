//! What is timed, the data that it works on, and the result that it must have.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

/// Each works on a library's buffer or image, and on a [`Host`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Operation {
    QueryScalar,
    QueryText,
    QueryList,
    Launch,
    /// With eight arguments, which the raw calls set only once.
    LaunchUnchanged,
    Fill,
    FillImage,
    Copy,
    /// All but the first column of a grid.
    CopyRect,
    Map,
    MapMut,
    Write,
    Read,
    /// With an odd length, at an odd offset on both sides.
    WriteOdd,
    ReadOdd,
    ToVec,
    Zeroed,
    /// With a launch of one work-item, as a driver may put off the upload until the first use.
    FromSlice,
    /// Create two buffers from slices, run saxpy, read the result into a new vector, release.
    Job,
    /// The job with clasp's buffers from a pool.
    PooledJob,
    WritePinned,
    ReadPinned,
    /// All but the first column of a grid.
    WriteRect,
    ReadRect,
    WriteImage,
    ReadImage,
    /// To and from coarse-grained shared virtual memory.
    WriteSvm,
    ReadSvm,
    // These come last, because their threads make NVIDIA's driver slower for the rest of a context.
    WriteAsync,
    ReadAsync,
    LaunchAfterUserEvent,
}

pub const SAXPY: &str = "kernel void saxpy(global float* y, global const float* x, float a) {
    y[get_global_id(0)] += a * x[get_global_id(0)];
}";
pub const SAXPY_8: &str = "kernel void saxpy(
    global float* y, global const float* x, global const float* w, float a, int b, int c, int d, int e
) {
    y[get_global_id(0)] += a * (b + c + d + e == 0 ? x : w)[get_global_id(0)];
}";
/// A power of two, so that a fused multiply-add gives the same result.
pub const FACTOR: f32 = 2.0;
pub const PATTERN: f32 = 1.5;

impl Operation {
    /// In KiB.
    pub fn sizes(self) -> &'static [u32] {
        use Operation::*;
        match self {
            QueryScalar | QueryText | QueryList | Launch | LaunchUnchanged
            | LaunchAfterUserEvent => &[4],
            Write | Read | ToVec | Job => {
                &[4, 64, 1 << 10, 2 << 10, 4 << 10, 8 << 10, 16 << 10, 64 << 10, 256 << 10, 1 << 20]
            }
            WriteOdd | ReadOdd => &[12, 700, 2100, 3000, 5000, 9000, 40_000, 700_000],
            _ => &[4, 16 << 10, 256 << 10],
        }
    }

    pub fn moves_data(self) -> bool {
        self.sizes().len() > 1 && !matches!(self, Self::Map | Self::MapMut)
    }

    pub fn is_on_image(self) -> bool {
        matches!(self, Self::WriteImage | Self::ReadImage | Self::FillImage)
    }

    pub fn is_on_svm(self) -> bool {
        matches!(self, Self::WriteSvm | Self::ReadSvm)
    }

    /// Checks one run that began with `host.before` in the object, and left `object` there.
    pub fn check(self, host: &Host, object: &[f32]) -> Result<()> {
        use Operation::*;
        let Host { input, before, output, result, .. } = host;
        let (odd, width) = (host.odd(), host.width());
        let in_rect = |from: &[f32]| {
            from.chunks(width).flat_map(|row| &row[1..]).copied().collect::<Vec<_>>()
        };
        let saxpy = || before.iter().zip(input.iter()).map(|(y, x)| y + FACTOR * x);
        let right = match self {
            QueryScalar | QueryText | QueryList => host.answer > 0,
            Launch | LaunchUnchanged | LaunchAfterUserEvent => saxpy().eq(object.iter().copied()),
            Fill | FillImage => object.iter().all(|&value| value == PATTERN),
            Map => output[0] == before[before.len() - 1],
            MapMut => object[0] == PATTERN && object[1..] == before[1..],
            Copy | Write | FromSlice | WritePinned | WriteImage | WriteAsync | WriteSvm => {
                *object == **input
            }
            Read | ReadPinned | ReadImage | ReadAsync | ReadSvm => output == before,
            WriteOdd => object[odd.clone()] == input[odd] && object[0] == before[0],
            ReadOdd => output[odd.clone()] == before[odd],
            ToVec => result == before,
            Zeroed => object.len() == input.len() && object.iter().all(|&value| value == 0.0),
            Job | PooledJob => saxpy().eq(result.iter().copied()),
            WriteRect | CopyRect => in_rect(object) == in_rect(input) && object[0] == before[0],
            ReadRect => in_rect(output) == in_rect(before),
        };
        ensure!(right, "{self:?} gave a wrong result");
        Ok(())
    }
}

/// Ordinary, already touched memory, which all libraries share.
pub struct Host {
    pub input: Arc<[f32]>,
    /// What the object holds at first.
    pub before: Vec<f32>,
    pub output: Vec<f32>,
    /// The vector that the operation allocated.
    pub result: Vec<f32>,
    /// A query's number, or the length of its text or list.
    pub answer: usize,
}

impl Host {
    pub fn new(bytes: usize) -> Self {
        let (len, mut random) = (bytes / 4, fastrand::Rng::with_seed(bytes as u64));
        let input = (0..len).map(|_| random.f32()).collect();
        let before = (0..len).map(|_| random.f32()).collect();
        Self { input, before, output: vec![-1.0; len], result: Vec::new(), answer: 0 }
    }

    pub fn len(&self) -> usize {
        self.input.len()
    }

    pub fn odd(&self) -> Range<usize> {
        1..self.len() - 2
    }

    /// The width in elements of a grid that is about square.
    pub fn width(&self) -> usize {
        1 << (self.len().ilog2() / 2).min(self.len().trailing_zeros())
    }

    pub fn height(&self) -> usize {
        self.len() / self.width()
    }
}
