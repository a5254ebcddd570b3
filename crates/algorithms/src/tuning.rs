//! How each algorithm is laid out on a device. This is no stable interface.

#![allow(missing_docs, reason = "the fields of a tuning are named after their algorithms")]

use clasp::{Device, DeviceType, Error, Pod, Result, Version, info};

use crate::scalar::Type;

/// The layout of one algorithm's launches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    /// The work-items of a group: a multiple of 32, or 1 where a serial tuning has chunks.
    pub group: usize,
    /// The elements of 4 bytes that a work-item takes at a time. For `select` it divides 32, and
    /// for a serial `reduce` or `scan` it is a multiple of 8.
    pub items: usize,
    /// The most chunks that the input is cut into. Each is the work of one group.
    pub chunks: usize,
    /// More chunks are cut if they would be longer than this. Kernels count within one in 32 bits.
    pub longest: usize,
    /// An input up to this long is one chunk, which saves a launch or the waking of threads.
    pub alone: usize,
    /// The most registers for a work-item, or 0. Only NVIDIA's driver takes it.
    pub registers: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// One work-item has a chunk to itself, as suits a CPU.
    pub serial: bool,
    /// Kernels use the warp instructions of PTX 6, which only NVIDIA's driver takes.
    pub warps: bool,
    /// The most bins that a histogram counts in local memory.
    pub local_bins: usize,
    /// The most words of an element that a kernel can copy in a loop.
    pub most_words: usize,
    /// A serial scan writes a larger output past the caches.
    pub cached_bytes: usize,
    pub map: Geometry,
    pub random: Geometry,
    pub reduce: Geometry,
    pub scan: Geometry,
    pub select: Geometry,
    pub histogram: Geometry,
    pub sort: Geometry,
    pub sort_pairs: Geometry,
}

impl Tuning {
    pub fn of(device: &Device) -> Result<Self> {
        let units = device.info(info::device::MaxComputeUnits)? as usize;
        let largest_group = device.info(info::device::MaxWorkGroupSize)?;
        let local_bytes = device.info(info::device::LocalMemSize)? as usize;
        let platform = device.platform().info(info::platform::Name)?;
        let kind = device.info(info::device::Type)?;
        let is_cpu = kind.contains(DeviceType::CPU) && !kind.contains(DeviceType::GPU);
        Ok(if largest_group < 32 || is_cpu && platform != "rusticl" {
            Self::serial(units, largest_group, local_bytes)
        } else if platform == "NVIDIA CUDA" && device.platform().version() >= Version::new(3, 0, 0)
        {
            Self::nvidia(units)
        } else if is_cpu {
            Self::llvmpipe(units, local_bytes)
        } else {
            Self::groups(units, largest_group, local_bytes)
        })
    }

    /// The type and the number of the words in which a `T` is copied.
    pub(crate) fn words_of<T: Pod>(&self) -> Result<(Type, usize)> {
        let (word, words) = Type::words_of::<T>();
        if words > self.most_words {
            let (size, limit) =
                (size_of::<T>() as u128, self.most_words as u64 * u64::from(word.bytes));
            return Err(Error::TooLarge { what: "an element's size in bytes", size, limit });
        }
        Ok((word, words))
    }

    /// For a CPU.
    pub fn serial(units: usize, largest_group: usize, local_bytes: usize) -> Self {
        let chunked =
            |items, alone| Geometry { chunks: units * 4, alone, ..Geometry::new(1, items) };
        let wide = Geometry::new(largest_group.min(4096), 1);
        Self {
            serial: true,
            warps: false,
            local_bins: local_bytes / 8,
            most_words: usize::MAX,
            cached_bytes: 16 << 20,
            map: wide,
            random: Geometry::new(1, 4096),
            reduce: Geometry { chunks: units * 16, ..chunked(16384, 1 << 18) },
            // Each launch has one chunk for each core.
            scan: Geometry {
                chunks: if units > 1 { units + 1 } else { 1 },
                ..chunked(16384, 1 << 18)
            },
            select: chunked(2, 1 << 17),
            histogram: chunked(4, 1 << 16),
            sort: chunked(1024, 1 << 15),
            sort_pairs: chunked(1024, 1 << 15),
        }
    }

    /// For any GPU, with nothing beyond OpenCL 1.2.
    pub fn groups(units: usize, largest_group: usize, local_bytes: usize) -> Self {
        let group = 1 << largest_group.min(256).ilog2();
        let chunked = |items| Geometry { chunks: units * 8, ..Geometry::new(group, items) };
        Self {
            serial: false,
            warps: false,
            local_bins: local_bytes.min(48 << 10) / 6,
            most_words: usize::MAX,
            cached_bytes: usize::MAX,
            map: Geometry::new(group, 4),
            random: Geometry::new(group, 4),
            reduce: Geometry { alone: 1 << 15, ..chunked(16) },
            scan: chunked(15),
            select: chunked(16),
            histogram: chunked(8),
            sort: chunked(16),
            sort_pairs: chunked(16),
        }
    }

    /// rusticl's CPU device runs groups of at most 32 as a GPU does. It silently ends a work-item's
    /// loops after 65,535 turns, which a sort reaches in a chunk of 2^22 keys.
    fn llvmpipe(units: usize, local_bytes: usize) -> Self {
        let mut tuning = Self { most_words: 1 << 15, ..Self::groups(units, 32, local_bytes) };
        let Self { reduce, scan, select, histogram, sort, sort_pairs, .. } = &mut tuning;
        for geometry in [reduce, scan, select, histogram, sort, sort_pairs] {
            geometry.longest = 1 << 18;
        }
        tuning
    }

    /// Measured on an H100.
    fn nvidia(units: usize) -> Self {
        let portable = Self::groups(units, 256, 48 << 10);
        let chunked = |items, each| Geometry { chunks: units * each, ..Geometry::new(256, items) };
        // With one tile for each group, those that run together write to neighbouring places.
        let sort_pairs = Geometry { registers: 128, ..chunked(32, 1024) };
        Self {
            warps: true,
            reduce: Geometry { chunks: units * 4, ..portable.reduce },
            scan: chunked(15, 24),
            select: chunked(16, 4),
            sort: chunked(24, 2),
            sort_pairs,
            ..portable
        }
    }
}

/// An input, cut for the groups of a launch.
#[derive(Clone, Copy)]
pub(crate) struct Chunks {
    /// At least 1.
    pub(crate) count: usize,
    /// The length of each but the last.
    pub(crate) each: u64,
    pub(crate) len: u64,
}

impl Geometry {
    pub const fn new(group: usize, items: usize) -> Self {
        Self { group, items, chunks: 1, longest: 1 << 30, alone: 0, registers: 0 }
    }

    pub(crate) fn tile(self) -> usize {
        self.group * self.items
    }

    /// With fewer items if they are wider than 4 bytes, so that a tile takes the same room.
    pub(crate) fn for_bytes(self, bytes: usize) -> Self {
        Self { items: (self.items * 4 / bytes.max(4)).max(1), ..self }
    }

    /// Cuts `len` elements at multiples of `step`.
    pub(crate) fn cut(self, len: usize, step: usize) -> Chunks {
        let each = if len <= self.alone { len } else { len.div_ceil(self.chunks) };
        let each = each.clamp(1, self.longest).next_multiple_of(step);
        Chunks { count: len.div_ceil(each).max(1), each: each as u64, len: len as u64 }
    }
}
