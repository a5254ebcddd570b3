//! Memory objects with their models, and random parts of them.

use std::ops::Range;
use std::sync::LazyLock;

use clasp::ImageShape::{Array1D, Array2D, D1, D2, D3};
use clasp::{
    Buffer, ChannelOrder, ChannelType, Grain, Image, ImageFormat, MemFlags, MemoryObject, Queue,
    Slice, SliceMut, Span, SpanMut, Svm, info,
};
use fastrand::Rng;

use crate::quirks::copies_layers_of_1d_arrays;
use crate::rig::{Outcome, Rig, random};

const SMALL: usize = 12_000;
/// 9 MiB, so that a sub-buffer still passes the highest threshold.
const LARGE: usize = 9 << 18;
const BYTES: ImageFormat = ImageFormat::new(ChannelOrder::RGBA, ChannelType::UNSIGNED_INT8);

/// Random elements, at the cost of a copy.
pub fn noise(rng: &mut Rng, len: usize) -> &'static [u32] {
    static NOISE: LazyLock<Vec<u32>> = LazyLock::new(|| random(LARGE + SMALL));
    &NOISE[rng.usize(..SMALL)..][..len]
}

pub struct Object {
    pub memory: Memory,
    model: Vec<u32>,
    /// The elements between two places at which a sub-buffer can start.
    pub alignment: usize,
    /// The driver takes copies to and from all of it.
    pub can_be_copied: bool,
}

pub enum Memory {
    /// A buffer and its sub-buffers, each with its offset.
    Buffers(Vec<(usize, Buffer<u32>)>),
    Svm(Svm<u32>),
    Image(Image<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Range,
    Rect,
    Pixels,
}

/// A box within a grid, which starts where one of the object's buffers does.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub kind: Kind,
    buffer: usize,
    offset: usize,
    pub grid: [usize; 3],
    pub origin: [usize; 3],
    pub size: [usize; 3],
}

impl Part {
    pub fn len(&self) -> usize {
        self.size.iter().product()
    }

    pub fn region(&self) -> (Range<usize>, Range<usize>, Range<usize>) {
        [0, 1, 2].map(|axis| self.origin[axis]..self.origin[axis] + self.size[axis]).into()
    }

    /// The same range, moved down to where a sub-buffer can start.
    pub fn aligned(mut self, alignment: usize) -> Self {
        self.origin[0] -= self.origin[0] % alignment;
        self
    }

    /// The same range, as a part of the whole buffer.
    pub fn in_root(mut self) -> Self {
        self.origin[0] += std::mem::take(&mut self.offset);
        Self { buffer: 0, ..self }
    }

    fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        let ((x, y, z), [width, height, _], offset) = (self.region(), self.grid, self.offset);
        let starts = z.flat_map(move |z| y.clone().map(move |y| offset + (z * height + y) * width));
        starts.map(move |start| start + x.start..start + x.end)
    }
}

/// Evaluates `$body` with `$view` as the view of a part, whatever its kind.
macro_rules! with_view {
    ($view:ident = &mut $object:ident[$part:expr] => $body:expr) => {
        match $part.kind {
            Kind::Range => with_view!(@ $view = &mut $object.range_mut(&$part) => $body),
            Kind::Rect => {
                let buffer = $object.buffer_mut(&$part);
                with_view!(@ $view = &mut buffer.rect_mut($part.grid, $part.region()) => $body)
            }
            Kind::Pixels => with_view!(@ $view = &mut $object.image_mut().region_mut($part.region()) => $body),
        }
    };
    ($view:ident = &$object:ident[$part:expr] => $body:expr) => {
        match $part.kind {
            Kind::Range => with_view!(@ $view = &$object.range(&$part) => $body),
            Kind::Rect => with_view!(@ $view = &$object.buffer(&$part).rect($part.grid, $part.region()) => $body),
            Kind::Pixels => with_view!(@ $view = &$object.image().region($part.region()) => $body),
        }
    };
    (@ $view:ident = $value:expr => $body:expr) => {{
        let $view = $value;
        $body
    }};
}
pub(super) use with_view;

impl Object {
    /// Small and large objects of each kind that the device has.
    pub fn all(rig @ Rig { queue, context, device }: &Rig) -> Outcome<Vec<Self>> {
        let alignment = (device.info(info::device::MemBaseAddrAlign)? as usize / 32).max(32);
        let (mut all, rng) = (Vec::new(), &mut Rng::with_seed(0));
        let mut add = |memory, model: &[u32], can_be_copied| {
            all.push(Self { memory, model: model.to_vec(), alignment, can_be_copied });
        };
        for len in [SMALL, SMALL, SMALL, LARGE, LARGE] {
            let data = noise(rng, len);
            add(Memory::divided(Buffer::from_slice(queue, data)?, alignment)?, data, true);
        }
        let data = noise(rng, SMALL);
        let lent = Buffer::from_host(context, data.to_vec(), MemFlags::READ_WRITE)?;
        add(Memory::divided(lent, alignment)?, data, true);
        for (grain, len) in [(Grain::Coarse, LARGE), (Grain::Coarse, SMALL), (Grain::Fine, SMALL)] {
            if grain.is_supported(context)? {
                let data = noise(rng, len);
                add(Memory::Svm(Svm::from_slice(queue, grain, data)?), data, true);
            }
        }
        if device.info(info::device::ImageSupport)? {
            let copies_layers = copies_layers_of_1d_arrays(rig)?;
            let small = [D1(999), D2(67, 45), D3(19, 14, 9), Array1D(70, 9), Array2D(21, 10, 6)];
            for shape in small.into_iter().chain([D2(1100, 2048)]) {
                let data = noise(rng, shape.size().iter().product());
                let image = Image::from_slice(queue, BYTES, shape, data)?;
                add(Memory::Image(image), data, copies_layers || !matches!(shape, Array1D(..)));
            }
        }
        Ok(all)
    }

    pub fn len(&self) -> usize {
        self.model.len()
    }

    /// A part of `len` elements, or about as many for a box.
    pub fn part(&self, rng: &mut Rng, kind: Kind, len: usize) -> Option<Part> {
        let size = match (kind, &self.memory) {
            (Kind::Range, _) => [len, 1, 1],
            (Kind::Pixels, Memory::Image(image)) if len <= self.len() => {
                let [width, height, depth] = image.shape().size();
                let x = rng.usize(len.div_ceil(height * depth)..=width.min(len));
                let y = len.div_ceil(x).min(height);
                [x, y, (len / (x * y)).clamp(1, depth)]
            }
            _ => {
                let (x, z) = (rng.usize(len.isqrt()..=len.min(2 * len.isqrt())), rng.usize(1..4));
                [x, len.div_ceil(x * z), z]
            }
        };
        self.part_of_size(rng, kind, size)
    }

    /// A part of this size at a random place, if the object has one.
    pub fn part_of_size(&self, rng: &mut Rng, kind: Kind, size: [usize; 3]) -> Option<Part> {
        let (mut buffer, mut offset, mut len) = (0, 0, self.len());
        if let Memory::Buffers(buffers) = &self.memory {
            buffer = rng.usize(..buffers.len());
            (offset, len) = (buffers[buffer].0, buffers[buffer].1.len());
        }
        let grid = match (kind, &self.memory) {
            (Kind::Range, Memory::Buffers(_) | Memory::Svm(_)) => [len, 1, 1],
            (Kind::Rect, Memory::Buffers(_)) => {
                [size[0] + rng.usize(..9), size[1] + rng.usize(..3), size[2]]
            }
            (Kind::Pixels, Memory::Image(image)) => image.shape().size(),
            _ => return None,
        };
        let fits = grid.iter().product::<usize>() <= len && (0..3).all(|at| size[at] <= grid[at]);
        let origin = fits.then(|| [0, 1, 2].map(|axis| rng.usize(..=grid[axis] - size[axis])))?;
        Some(Part { kind, buffer, offset, grid, origin, size })
    }

    /// What the part should hold.
    pub fn expected(&self, part: &Part) -> Vec<u32> {
        part.rows().map(|row| &self.model[row]).collect::<Vec<_>>().concat()
    }

    /// Notes what a command puts in the part.
    pub fn expect(&mut self, part: &Part, data: &[u32]) {
        assert_eq!(data.len(), part.len());
        for (row, data) in part.rows().zip(data.chunks(part.size[0])) {
            self.model[row].copy_from_slice(data);
        }
    }

    pub fn check(&self, queue: &Queue) -> Outcome {
        let found = match &self.memory {
            Memory::Buffers(buffers) => queue.to_vec(&buffers[0].1)?,
            Memory::Svm(svm) => queue.to_vec(svm)?,
            Memory::Image(image) => queue.to_vec(image)?,
        };
        compare(&found, &self.model, &"a whole object at the end")
    }

    /// Puts a new buffer with the same contents in the place of one that commands may still use.
    pub fn renew(&mut self, queue: &Queue) -> Outcome {
        if let Memory::Buffers(buffers) = &self.memory {
            let mut new = Buffer::zeroed(queue, self.len())?;
            queue.copy(&buffers[0].1, &mut new)?;
            self.memory = Memory::divided(new, self.alignment)?;
        }
        Ok(())
    }

    pub fn whole(&self, part: &Part) -> &dyn MemoryObject {
        match &self.memory {
            Memory::Buffers(_) => self.buffer(part),
            Memory::Svm(svm) => svm,
            Memory::Image(image) => image,
        }
    }

    pub fn range(&self, part: &Part) -> Slice<'_, u32> {
        match &self.memory {
            Memory::Svm(svm) => Span::slice(svm, part.region().0),
            _ => self.buffer(part).slice(part.region().0),
        }
    }

    pub fn range_mut(&mut self, part: &Part) -> SliceMut<'_, u32> {
        match &mut self.memory {
            Memory::Svm(svm) => SpanMut::slice_mut(svm, part.region().0),
            Memory::Buffers(buffers) => buffers[part.buffer].1.slice_mut(part.region().0),
            Memory::Image(_) => unreachable!("an image has no range"),
        }
    }

    pub fn buffer(&self, part: &Part) -> &Buffer<u32> {
        let Memory::Buffers(buffers) = &self.memory else { unreachable!("{part:?}") };
        &buffers[part.buffer].1
    }

    pub fn buffer_mut(&mut self, part: &Part) -> &mut Buffer<u32> {
        let Memory::Buffers(buffers) = &mut self.memory else { unreachable!("{part:?}") };
        &mut buffers[part.buffer].1
    }

    pub fn image(&self) -> &Image<u32> {
        let Memory::Image(image) = &self.memory else { unreachable!("it has no pixels") };
        image
    }

    pub fn image_mut(&mut self) -> &mut Image<u32> {
        let Memory::Image(image) = &mut self.memory else { unreachable!("it has no pixels") };
        image
    }
}

impl Memory {
    /// A buffer with sub-buffers that overlap, one of them inside another.
    fn divided(root: Buffer<u32>, step: usize) -> Outcome<Self> {
        let (front, back) = (root.sub_buffer(..root.len() / 2)?, root.sub_buffer(2 * step..)?);
        let nested = back.sub_buffer(step..back.len() - 5)?;
        Ok(Self::Buffers(vec![(0, root), (0, front), (2 * step, back), (3 * step, nested)]))
    }
}

pub fn compare(found: &[u32], expected: &[u32], what: &dyn std::fmt::Debug) -> Outcome {
    if found == expected {
        return Ok(());
    }
    let wrong = || (0..expected.len()).filter(|&index| found.get(index) != expected.get(index));
    let (count, first) = (wrong().count(), wrong().next());
    Err(format!("{count} of {} elements are wrong, from {first:?}, in {what:?}", found.len())
        .into())
}
