//! One thread's commands, each made on the device and on the model.
//!
//! A thread holds an object's lock only while it enqueues, or while it has a map. So the model has
//! the order of the calls, and it is left to clasp to make the device keep to that.

use std::collections::VecDeque;
use std::ptr::{null, null_mut};
use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::thread;
use std::time::Duration;

use clasp::bytemuck::{self, Pod};
use clasp::{
    AddressingMode, Buffer, FilterMode, ImageShape, Kernel, MemMigrationFlags, NdRange, Pending,
    Pinned, Program, Queue, Sampler, SpanMut, Svm,
};
use fastrand::Rng;

use super::object::{Kind, Memory, Object, Part, compare, noise, with_view};
use crate::rig::{Outcome, Stop};

pub const SOURCE: &str = "
kernel void mix_in(global uint* y, global const uint* x, uint len) {
    uint i = get_global_id(0);
    if (i < len) y[i] = y[i] * 3 + x[i] + i;
}
kernel void mix_at(global uint* y, ulong y_at, global const uint* x, ulong x_at, uint len) {
    uint i = get_global_id(0);
    if (i < len) y[y_at + i] = y[y_at + i] * 3 + x[x_at + i] + i;
}
#ifdef __IMAGE_SUPPORT__
kernel void gather(global uint* y, ulong at, read_only image2d_t image, sampler_t sampler,
                   int left, int top, uint width, uint len) {
    uint i = get_global_id(0);
    if (i >= len) return;
    uint4 p = read_imageui(image, sampler, (int2)(left + i % width, top + i / width));
    y[at + i] = as_uint(convert_uchar4(p));
}
#endif";

/// The model of a kernel runs unoptimised, and so does a simulator.
const MOST_WORK_ITEMS: usize = 500;
const ANY: &[Kind] = &[Kind::Range, Kind::Range, Kind::Rect, Kind::Pixels];
const RANGE: &[Kind] = &[Kind::Range];
const MAPPABLE: &[Kind] = &[Kind::Range, Kind::Pixels];

macro_rules! commands {
    ($($command:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Command { $($command),* }

        impl Command {
            pub const ALL: [Self; [$(Self::$command),*].len()] = [$(Self::$command),*];
        }
    };
}

commands! {
    Write, Read, WriteAsync, ReadAsync, Create, WriteBox, ReadBox, ThroughPinned,
    Fill, FillOddly, Copy, CopyWithin, Map, MapMut, Direct,
    Launch, LaunchAtOffsets, LaunchInPlace, LaunchOnHalves, LaunchOnImage,
    Migrate, Foreign, Renew
}

impl Command {
    pub fn blocks(self) -> bool {
        use Command::*;
        matches!(self, Write | Read | Create | ThroughPinned | Map | MapMut | Direct | Renew)
    }

    pub fn has_thresholds(self) -> bool {
        use Command::*;
        matches!(self, Write | Read | WriteAsync | ReadAsync | Create)
    }
}

type Reading<'a> = (RwLockReadGuard<'a, Object>, Part);
type Writing<'a> = (RwLockWriteGuard<'a, Object>, Part);

pub struct Player<'a> {
    objects: &'a [RwLock<Object>],
    queues: Vec<Queue>,
    mix_in: Kernel,
    mix_at: Kernel,
    gather: Option<Kernel>,
    rng: Rng,
    /// The queues wait for a user event, so this thread must not wait for them.
    is_held: bool,
    is_remote: bool,
    /// Transfers in flight, with what each should give back.
    pending: VecDeque<(Pending<Vec<u32>>, Vec<u32>, Part)>,
    maps: usize,
    done: usize,
}

/// The value of an `Option`, or else the end of this attempt at a command.
macro_rules! or_retry {
    ($choice:expr) => {
        match $choice {
            Some(chosen) => chosen,
            None => return Ok(false),
        }
    };
}

impl<'a> Player<'a> {
    pub fn new(
        objects: &'a [RwLock<Object>],
        queues: Vec<Queue>,
        program: &Program,
        rng: Rng,
        is_held: bool,
    ) -> Outcome<Self> {
        let has_images = program.kernel_names()?.iter().any(|name| name == "gather");
        Ok(Self {
            is_remote: crate::quirks::is_remote(queues[0].device()),
            objects,
            queues,
            mix_in: program.kernel("mix_in")?,
            mix_at: program.kernel("mix_at")?,
            gather: has_images.then(|| program.kernel("gather")).transpose()?,
            rng,
            is_held,
            pending: VecDeque::new(),
            maps: 0,
            done: 0,
        })
    }

    pub fn play(&mut self, hand: &[(Command, usize)]) -> Outcome {
        for &(command, len) in hand {
            let mut attempts = 0;
            // The objects that suit may all be locked by other threads.
            while !self.attempt(command, len)? {
                attempts += 1;
                if attempts % 100 == 0 {
                    thread::sleep(Duration::from_millis(1));
                }
            }
            while !self.is_held && self.pending.len() > self.rng.usize(..8) {
                self.check_oldest()?;
            }
        }
        Ok(())
    }

    pub fn check_nothing_ran(&self) -> Outcome {
        assert!(!self.pending.is_empty());
        for (pending, _, part) in &self.pending {
            assert!(!pending.event().is_done()?, "a transfer of {part:?} was not held back");
        }
        Ok(())
    }

    /// Checks the transfers in flight, and gives the number of operations.
    pub fn finish(mut self) -> Outcome<usize> {
        while !self.pending.is_empty() {
            self.check_oldest()?;
        }
        Ok(self.done)
    }

    fn check_oldest(&mut self) -> Outcome {
        let (pending, expected, part) = self.pending.pop_front().ok_or("nothing is in flight")?;
        compare(&pending.wait()?, &expected, &("a transfer that did not block", part))
    }

    /// Tells whether it found objects for the command.
    fn attempt(&mut self, command: Command, len: usize) -> Outcome<bool> {
        use Command::*;
        let queue = &self.queues[self.rng.usize(..self.queues.len())].clone();
        let (blocks, items) = (!self.is_held && self.rng.bool(), len.min(MOST_WORK_ITEMS));
        let result = match command {
            Write | WriteAsync => self.write(queue, RANGE, len, command == Write),
            Read | ReadAsync => self.read(queue, RANGE, len, command == Read),
            WriteBox => self.write(queue, &[Kind::Rect, Kind::Pixels], len, blocks),
            ReadBox => self.read(queue, &[Kind::Rect, Kind::Pixels], len, blocks),
            Create => self.create(queue, len),
            ThroughPinned => self.through_pinned(queue, len),
            Fill => self.fill(queue, len),
            FillOddly => match self.rng.u8(..5) {
                0 => self.fill_with::<1>(queue, len),
                1 => self.fill_with::<3>(queue, len),
                2 => self.fill_with::<12>(queue, len),
                3 => self.fill_with::<16>(queue, len),
                _ => self.fill_with::<200>(queue, len),
            },
            Copy => self.copy(queue, len),
            CopyWithin => self.copy_within(queue, len),
            Map => self.map(queue, len),
            MapMut => self.map_mut(queue, len),
            Direct => self.direct(queue, items),
            Launch | LaunchAtOffsets => self.launch(queue, items, command == LaunchAtOffsets),
            LaunchInPlace | LaunchOnHalves => self.launch_on_one(queue, items, command),
            LaunchOnImage => self.launch_on_image(queue, items),
            Migrate => self.migrate(queue),
            Foreign => self.foreign(queue, len),
            Renew => self.renew(queue, len),
        };
        self.done += usize::from(matches!(result, Ok(true)));
        result.or_else(|stop| {
            Err(match stop {
                // What clasp refuses on a remote device has changed nothing.
                Stop::Failed(why) if self.is_remote && why.starts_with("this driver") => {
                    return Ok(true);
                }
                Stop::Failed(why) => format!("{command:?} of {len} on {queue:?}: {why}").into(),
                other => other,
            })
        })
    }

    fn any_object(&mut self) -> &'a RwLock<Object> {
        &self.objects[self.rng.usize(..self.objects.len())]
    }

    fn reading(&mut self, kinds: &[Kind], len: usize) -> Option<Reading<'a>> {
        let (object, kind) = (self.any_object().try_read().ok()?, *self.rng.choice(kinds)?);
        object.part(&mut self.rng, kind, len).map(|part| (object, part))
    }

    fn writing(&mut self, kinds: &[Kind], len: usize) -> Option<Writing<'a>> {
        let (object, kind) = (self.any_object().try_write().ok()?, *self.rng.choice(kinds)?);
        object.part(&mut self.rng, kind, len).map(|part| (object, part))
    }

    /// Makes other commands while this thread has a map. None waits for a lock.
    fn meanwhile(&mut self, len: usize) -> Outcome {
        self.maps += 1;
        for _ in 0..if self.maps < 3 { 6 } else { 0 } {
            let any = Command::ALL[self.rng.usize(..Command::ALL.len())];
            let command = if self.rng.bool() { any } else { Command::Read };
            self.attempt(command, len)?;
        }
        self.maps -= 1;
        Ok(())
    }

    fn write(&mut self, queue: &Queue, kinds: &[Kind], len: usize, blocks: bool) -> Outcome<bool> {
        let (mut object, part) = or_retry!(self.writing(kinds, len));
        let data = noise(&mut self.rng, part.len());
        object.expect(&part, data);
        if blocks {
            with_view!(target = &mut object[part] => queue.write(target, data)?);
        } else if self.rng.bool() {
            // Dropping a transfer does not cancel it.
            drop(with_view!(target = &mut object[part] => queue.write_async(target, data)?));
        } else {
            let host = data.to_vec();
            let pending = with_view!(to = &mut object[part] => queue.write_async(to, host)?);
            self.pending.push_back((pending, data.to_vec(), part));
        }
        Ok(true)
    }

    fn read(&mut self, queue: &Queue, kinds: &[Kind], len: usize, blocks: bool) -> Outcome<bool> {
        let (object, part) = or_retry!(self.reading(kinds, len));
        let (expected, into_new) = (object.expected(&part), self.rng.bool());
        let mut host = if into_new { Vec::new() } else { noise(&mut self.rng, part.len()).into() };
        if blocks {
            with_view!(source = &object[part] => match into_new {
                true => host = queue.to_vec(source)?,
                false => queue.read(source, &mut host)?,
            });
            compare(&host, &expected, &part)?;
        } else {
            let pending = with_view!(source = &object[part] => match into_new {
                true => queue.to_vec_async(source)?,
                false => queue.read_async(source, host)?,
            });
            self.pending.push_back((pending, expected, part));
        }
        Ok(true)
    }

    /// Goes through a new buffer, which is dropped while the copy is in flight.
    fn create(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        let (mut object, part) = or_retry!(self.writing(RANGE, len));
        let data = noise(&mut self.rng, len);
        let (new, other) = (Buffer::from_slice(queue, data)?, self.rng.usize(..self.queues.len()));
        self.queues[other].copy(&new, &mut object.range_mut(&part))?;
        object.expect(&part, data);
        Ok(true)
    }

    fn through_pinned(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        let (mut object, part) = or_retry!(self.writing(RANGE, len));
        let pinned = Pinned::<u32>::zeroed(queue, len)?;
        let mut pinned = queue.read_async(&object.range(&part), pinned)?.wait()?;
        compare(&pinned, &object.expected(&part), &part)?;
        pinned.copy_from_slice(noise(&mut self.rng, len));
        object.expect(&part, &pinned);
        drop(queue.write_async(&mut object.range_mut(&part), pinned)?);
        Ok(true)
    }

    fn fill(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        let ((mut object, part), value) = (or_retry!(self.writing(ANY, len)), self.rng.u32(..));
        let (region, color) = (part.region(), value.to_ne_bytes().map(u32::from));
        match part.kind {
            Kind::Range => queue.fill(&mut object.range_mut(&part), value)?,
            Kind::Rect => {
                queue.fill(&mut object.buffer_mut(&part).rect_mut(part.grid, region), value)?
            }
            Kind::Pixels => queue.fill_image(&mut object.image_mut().region_mut(region), color)?,
        }
        object.expect(&part, &[value].repeat(part.len()));
        Ok(true)
    }

    /// Fills all but the first few bytes of a range with a pattern of `N` bytes.
    fn fill_with<const N: usize>(&mut self, queue: &Queue, len: usize) -> Outcome<bool>
    where
        [u8; N]: Pod,
    {
        let (mut object, part) = or_retry!(self.writing(RANGE, len + N));
        let pattern: [u8; N] = std::array::from_fn(|_| self.rng.u8(..));
        let (skipped, mut data) = (self.rng.usize(..4), object.expected(&part));
        let count = (size_of_val(&data[..]) - skipped) / N;
        let filled = skipped..skipped + count * N;
        let mut bytes = object.range_mut(&part).cast::<u8>();
        queue.fill(&mut bytes.slice_mut(filled.clone()).cast(), pattern)?;
        bytemuck::cast_slice_mut(&mut data)[filled].copy_from_slice(&pattern.repeat(count));
        object.expect(&part, &data);
        Ok(true)
    }

    fn copy(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        let (source, mut from) = or_retry!(self.reading(ANY, len));
        let (mut target, mut to) = or_retry!(self.writing(ANY, len));
        let rng = &mut self.rng;
        match (from.kind, to.kind) {
            _ if !(source.can_be_copied && target.can_be_copied) => return Ok(false),
            (Kind::Range, _) => from = or_retry!(source.part(rng, Kind::Range, to.len())),
            (_, Kind::Range) => to = or_retry!(target.part(rng, Kind::Range, from.len())),
            _ => to = or_retry!(target.part_of_size(rng, to.kind, from.size)),
        }
        with_view!(a = &source[from] => with_view!(b = &mut target[to] => queue.copy(a, b)?));
        target.expect(&to, &source.expected(&from));
        Ok(true)
    }

    fn copy_within(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        let half = len.div_ceil(2);
        let (mut object, part) = or_retry!(self.writing(RANGE, 2 * half));
        let mut range = object.range_mut(&part);
        let (front, mut back) = range.split_at_mut(half);
        queue.copy(&front, &mut back)?;
        let data = object.expected(&part)[..half].repeat(2);
        object.expect(&part, &data);
        Ok(true)
    }

    fn map(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        let (object, part) = or_retry!(self.reading(MAPPABLE, len));
        let expected = object.expected(&part);
        macro_rules! mapped {
            ($view:ident) => {
                if self.rng.bool() {
                    queue.map(&$view)?
                } else {
                    let pending = queue.map_async(&$view)?;
                    // The same elements, while their map may have yet to run.
                    let other = &self.queues[self.rng.usize(..self.queues.len())];
                    compare(&other.to_vec(&$view)?, &expected, &("beside a pending map", part))?;
                    self.meanwhile(len)?;
                    pending.wait()?
                }
            };
        }
        if part.kind == Kind::Range {
            let view = object.range(&part);
            let map = mapped!(view);
            self.meanwhile(len.min(MOST_WORK_ITEMS))?;
            compare(&map, &expected, &part)?;
        } else {
            let view = object.image().region(part.region());
            let (map, [width, height, _]) = (mapped!(view), part.size);
            for (row, expected) in expected.chunks(width).enumerate() {
                compare(map.row(row % height, row / height), expected, &(row, part))?;
            }
        }
        Ok(true)
    }

    fn map_mut(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        let kinds = if self.is_remote { RANGE } else { MAPPABLE };
        let (mut object, part) = or_retry!(self.writing(kinds, len));
        let (expected, data) = (object.expected(&part), noise(&mut self.rng, part.len()));
        object.expect(&part, data);
        macro_rules! mapped {
            ($view:ident) => {
                if self.rng.bool() {
                    queue.map_mut(&mut $view)?
                } else {
                    let pending = queue.map_mut_async(&mut $view)?;
                    self.meanwhile(len)?;
                    pending.wait()?
                }
            };
        }
        if part.kind == Kind::Range {
            let mut view = object.range_mut(&part);
            let mut map = mapped!(view);
            compare(&map, &expected, &part)?;
            map.copy_from_slice(data);
        } else {
            let mut view = object.image_mut().region_mut(part.region());
            let (mut map, [width, height, _]) = (mapped!(view), part.size);
            for (row, (old, new)) in expected.chunks(width).zip(data.chunks(width)).enumerate() {
                let pixels = map.row_mut(row % height, row / height);
                compare(pixels, old, &(row, part))?;
                pixels.copy_from_slice(new);
            }
        }
        Ok(true)
    }

    /// Uses fine-grained memory without a command, and any other through a read.
    fn direct(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        let (mut object, part) = or_retry!(self.writing(RANGE, len));
        let (expected, data) = (object.expected(&part), noise(&mut self.rng, len));
        let is_fine = |svm: &Svm<u32>| svm.grain() == clasp::Grain::Fine;
        match &mut object.memory {
            Memory::Svm(svm) if is_fine(svm) => {
                let elements = &mut svm.as_mut_slice()?[part.region().0];
                compare(elements, &expected, &part)?;
                elements.copy_from_slice(data);
                object.expect(&part, data);
            }
            _ => compare(&queue.to_vec(&object.range(&part))?, &expected, &part)?,
        }
        Ok(true)
    }

    fn launch(&mut self, queue: &Queue, len: usize, at_offsets: bool) -> Outcome<bool> {
        let (source, mut from) = or_retry!(self.reading(RANGE, len));
        let (mut target, mut to) = or_retry!(self.writing(RANGE, len));
        if !at_offsets {
            (from, to) = (from.aligned(source.alignment), to.aligned(target.alignment));
        }
        let (y, x, count) = (target.range_mut(&to), source.range(&from), len as u32);
        if at_offsets {
            let args = (y.with_offset(), x.with_offset(), count);
            unsafe { queue.launch(&mut self.mix_at, work_items(len), args) }?;
        } else {
            unsafe { queue.launch(&mut self.mix_in, work_items(len), (y, x, count)) }?;
        }
        let data = mixed(&target.expected(&to), &source.expected(&from));
        target.expect(&to, &data);
        Ok(true)
    }

    fn launch_on_one(&mut self, queue: &Queue, len: usize, how: Command) -> Outcome<bool> {
        let in_place = how == Command::LaunchInPlace;
        let (mut object, mut part) = or_retry!(self.writing(RANGE, len * (2 - in_place as usize)));
        if in_place {
            part = part.aligned(object.alignment);
        }
        let (old, mut range) = (object.expected(&part), object.range_mut(&part));
        let data = if in_place {
            let (y, x) = range.in_place();
            unsafe { queue.launch(&mut self.mix_in, work_items(len), (y, x, len as u32)) }?;
            mixed(&old, &old)
        } else {
            let (y, x) = range.split_at_mut(len);
            let args = (y.with_offset(), x.with_offset(), len as u32);
            unsafe { queue.launch(&mut self.mix_at, work_items(len), args) }?;
            [&mixed(&old[..len], &old[len..]), &old[len..]].concat()
        };
        object.expect(&part, &data);
        Ok(true)
    }

    fn launch_on_image(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        if self.gather.is_none() {
            return self.launch(queue, len, true);
        }
        let (source, from) = or_retry!(self.reading(&[Kind::Pixels], len));
        or_retry!(matches!(source.image().shape(), ImageShape::D2(..)).then_some(()));
        let (mut target, to) = or_retry!(self.writing(RANGE, from.len()));
        let sampler = Sampler::new(queue.context(), AddressingMode::CLAMP, FilterMode::NEAREST)?;
        let ([left, top, _], width) = (from.origin.map(|at| at as i32), from.size[0] as u32);
        let y = target.range_mut(&to).with_offset();
        let args = (y, source.image(), &sampler, left, top, width, to.len() as u32);
        unsafe { queue.launch(or_retry!(&mut self.gather), work_items(to.len()), args) }?;
        target.expect(&to, &source.expected(&from));
        Ok(true)
    }

    fn migrate(&mut self, queue: &Queue) -> Outcome<bool> {
        let (first, a) = or_retry!(self.writing(MAPPABLE, 1));
        let (second, b) = or_retry!(self.writing(MAPPABLE, 1));
        let flags = MemMigrationFlags(self.rng.u64(..4));
        queue.migrate(&[first.whole(&a), second.whole(&b)], flags)?;
        Ok(true)
    }

    /// Fills each half of a range with a raw call.
    fn foreign(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        let half = len.div_ceil(2);
        let (mut object, part) = or_retry!(self.writing(RANGE, 2 * half));
        or_retry!(matches!(object.memory, Memory::Buffers(_)).then_some(()));
        // Intel refuses raw fills of some sub-buffers.
        let part = part.in_root();
        let (values, buffer) = ([self.rng.u32(..), self.rng.u32(..)], object.buffer_mut(&part));
        let (api, raw) = (queue.context().platform().api(), buffer.as_raw());
        let library = |queue| {
            for (index, value) in values.iter().enumerate() {
                let (value, at) = (std::ptr::from_ref(value).cast(), part.origin[0] + index * half);
                let (at, bytes, none) = (4 * at, 4 * half, null_mut());
                unsafe {
                    api.enqueue_fill_buffer(queue, raw, value, 4, at, bytes, 0, null(), none)
                }?;
            }
            Ok::<_, clasp::Error>(())
        };
        unsafe { queue.enqueue_foreign(&[], &[buffer], library) }?;
        object.expect(&part, &values.map(|value| [value].repeat(half)).concat());
        Ok(true)
    }

    fn renew(&mut self, queue: &Queue, len: usize) -> Outcome<bool> {
        let (mut object, _) = or_retry!(self.writing(RANGE, len));
        // A large buffer is slow to renew, so only a large command does that.
        or_retry!((len > 4096 || object.len() < 100_000).then_some(()));
        object.renew(queue).map(|()| true)
    }
}

/// One size of group, as some drivers compile a kernel again for each.
fn work_items(len: usize) -> NdRange {
    NdRange::covering(len, 16)
}

fn mixed(y: &[u32], x: &[u32]) -> Vec<u32> {
    let mix = |((y, x), i): ((&u32, &u32), u32)| y.wrapping_mul(3).wrapping_add(*x).wrapping_add(i);
    y.iter().zip(x).zip(0..).map(mix).collect()
}
