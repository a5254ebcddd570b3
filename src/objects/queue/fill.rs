//! Fills on the device.

use super::copy::legs;
use super::{Form, Queue};
use crate::driver::{Event, Result, ask};
use crate::objects::memory::scratch_pixel;
use crate::objects::view::{Elements, Pixels, Target};
use crate::objects::{Color, ImageFormat};
use crate::submit::{Access, Command, Layout, Memory, Place, RawCommand, Request, Shape, call};
use crate::sys::vector::Uint4;
use crate::sys::{self, MemFlags, MemObjectType, info};

impl<F: Form> Queue<F> {
    /// Sets every element of a buffer, range or rectangle to `value`, whatever its size.
    pub fn fill<D: Target<Kind: Elements>>(
        &self,
        target: &mut D,
        value: D::Element,
    ) -> Result<F::Done> {
        self.request().fill(target.place()?, bytemuck::bytes_of(&value)).map(F::done)
    }

    /// Sets every pixel of an image or region to a [`Color`] of the kind that its format needs.
    pub fn fill_image<D: Target<Kind = Pixels>>(
        &self,
        target: &mut D,
        color: impl Into<Color>,
    ) -> Result<F::Done> {
        self.request().fill_image(target.place()?, color.into()).map(F::done)
    }
}

impl Request<'_> {
    pub(crate) fn fill(self, place: Place<'_>, pattern: &[u8]) -> Result<Option<Event>> {
        const LONGEST_PATTERN: usize = 128;
        let (_, shape) = place.resolved();
        let (offset, bytes) = (shape.origin[0], shape.bytes());
        if bytes == 0 {
            return self.nothing();
        }
        if place.shape.layout != Layout::Linear {
            // SAFETY: the fill comes before the copy.
            let filled = unsafe { Memory::scratch(self.queue.context(), bytes) }?;
            let filled = Place::whole(&filled);
            Request::on(self.queue).fill(filled, pattern)?;
            return self.copy(filled, place, 1);
        }
        // Drivers store a pattern as one aligned value, also in memory that the host lent them.
        let fits = |len: usize| {
            len.is_power_of_two()
                && len <= LONGEST_PATTERN
                && place.memory.root().host_address % len == 0
                && offset % len == 0
        };
        let pattern = match pattern {
            _ if fits(pattern.len()) => pattern,
            [first, rest @ ..] if rest.iter().all(|byte| byte == first) => &pattern[..1],
            _ => return self.fill_by_doubling(place, pattern),
        };
        // Some drivers fill by words faster than by bytes.
        let word: [u8; 4] = std::array::from_fn(|index| pattern[index % pattern.len()]);
        let by_words = pattern.len() < 4 && fits(4) && bytes % 4 == 0;
        self.fill_at_once("fill", place, if by_words { &word } else { pattern })
    }

    fn fill_at_once(self, name: &str, place: Place<'_>, pattern: &[u8]) -> Result<Option<Event>> {
        #[cfg(feature = "recording")]
        if let Some(tape) = self.tape {
            return tape.fill(place, pattern);
        }
        let uses = [(&**place.memory, Access::Write)];
        let command = Command::new(name, place.shape.bytes(), &uses);
        self.enqueue(command, &mut |c| enqueue(c, place, pattern))
    }

    /// Fills with a pattern that OpenCL cannot fill with.
    fn fill_by_doubling(self, place: Place<'_>, pattern: &[u8]) -> Result<Option<Event>> {
        const SEED_BYTES: usize = 64 << 10;
        let seed = pattern.repeat(SEED_BYTES.min(place.shape.bytes()).div_ceil(pattern.len()));
        let seed = Memory::copy_of(self.queue.context(), &seed, MemFlags::READ_ONLY)?;
        self.repeat(Place::whole(&seed), place)
    }

    /// Copies `seed` to the start of a contiguous place, then doubles what is there.
    fn repeat(self, seed: Place<'_>, place: Place<'_>) -> Result<Option<Event>> {
        let (offset, bytes) = (place.shape.origin[0] * place.shape.unit, place.shape.bytes());
        let part = |start, len| Place::new(place.memory, Shape::linear(offset + start, len));
        let mut filled = seed.shape.bytes();
        let stops = self.stops(seed, part(0, filled))?;
        let mut copies = legs(seed, &stops, part(0, filled));
        while filled < bytes {
            let len = filled.min(bytes - filled);
            copies.push((part(0, len), part(filled, len)));
            filled += len;
        }
        self.copy_in_steps("fill", bytes, &copies)
    }

    pub(crate) fn fill_image(self, place: Place<'_>, color: Color) -> Result<Option<Event>> {
        self.check_reaches(place)?;
        let (image, shape) = (place.memory.raw(), place.shape);
        // SAFETY: the place borrows the image.
        let format = unsafe { ask(place.memory.context().api(), image, info::image::Format) }?;
        let format = ImageFormat::new(format.image_channel_order, format.image_channel_data_type);
        let quirks = self.queue.context().quirks();
        let bits = color.for_channel(format.channel, quirks.wraps_colors)?;
        if shape.bytes() == 0 {
            return self.nothing();
        }
        if shape.layout == Layout::Image(MemObjectType::IMAGE1D_BUFFER)
            && quirks.misfills_buffer_images
        {
            // SAFETY: the fill comes before the copy.
            let (pixel, whole) = unsafe { scratch_pixel(place.memory, format) }?;
            let pixel = Place::new(&pixel, whole);
            Request::on(self.queue).fill_image(pixel, color)?;
            return self.repeat(pixel, place);
        }
        self.fill_at_once("fill image", place, bytemuck::bytes_of(&bits))
    }
}

/// The one call that fills a range with a pattern that OpenCL takes, or a region with a colour.
pub(crate) fn enqueue(c: RawCommand, place: Place<'_>, pattern: &[u8]) -> sys::Result<()> {
    let (start, Shape { layout, origin, size, .. }) = (pattern.as_ptr().cast(), place.shape);
    // SAFETY: the place lies within its borrowed object, and the driver copies the pattern.
    unsafe {
        #[cfg(feature = "usm")]
        if let Some(address) = place.unified() {
            return address.fill(c, pattern, size[0]);
        }
        if layout == Layout::Linear {
            let (object, range) = place.resolved();
            return call!(c.enqueue_fill_buffer(
                object,
                start,
                pattern.len(),
                range.origin[0],
                size[0]
            ));
        }
        let color: Uint4 = bytemuck::pod_read_unaligned(pattern);
        let (image, color) = (place.memory.raw(), (&raw const color).cast());
        call!(c.enqueue_fill_image(image, color, origin.as_ptr(), size.as_ptr()))
    }
}
