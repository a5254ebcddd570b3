//! Images.

use std::marker::PhantomData;
use std::sync::Arc;
use std::{fmt, ptr};

use bytemuck::Pod;

use super::view::{Pixels, Source, Target, View};
use super::{Buffer, ImageFormat, ImageShape, create, element_size, memory_object};
use crate::driver::{Child, Context, Error, Result, ask, queries};
use crate::objects::{Queue, Region};
use crate::submit::{Layout, Memory, Place, Shape, pitches};
use crate::sys::raw::cl_mem;
use crate::sys::{MemFlags, MemObjectType, info};

/// Pixels in device memory, which kernels reach through samplers. It is always initialised.
///
/// `T` is what the host's slices hold: a whole pixel such as `[u8; 4]`, or a part of one such as
/// `u8`. Its size must divide the pixel's.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let queue = Queue::new(&Context::new(&Device::best()?)?)?;
/// let mut image = Image::<[u8; 4]>::zeroed(&queue, ImageFormat::RGBA8, ImageShape::D2(64, 48))?;
/// queue.fill_image(&mut image.region_mut((..8, ..8)), [1.0, 0.0, 0.0, 1.0])?;
/// assert_eq!(queue.to_vec(&image)?[0], [255, 0, 0, 255]);
/// # Ok(())
/// # }
/// ```
pub struct Image<T> {
    memory: Arc<Memory>,
    description: Description,
    element: PhantomData<T>,
}

#[derive(Clone, Copy)]
struct Description {
    format: ImageFormat,
    shape: ImageShape,
    whole: Shape,
}

impl<T: Pod> Image<T> {
    /// An image whose bytes are all zero.
    pub fn zeroed(queue: &Queue, format: ImageFormat, shape: ImageShape) -> Result<Self> {
        Self::zeroed_with(queue, format, shape, MemFlags::READ_WRITE)
    }

    /// An image that holds a copy of `pixels`, row by row without gaps.
    pub fn from_slice(
        queue: &Queue,
        format: ImageFormat,
        shape: ImageShape,
        pixels: &[T],
    ) -> Result<Self> {
        Self::from_slice_with(queue, format, shape, pixels, MemFlags::READ_WRITE)
    }

    /// [`zeroed`](Self::zeroed) with flags, as for [`Buffer::zeroed_with`].
    pub fn zeroed_with(
        queue: &Queue,
        format: ImageFormat,
        shape: ImageShape,
        flags: MemFlags,
    ) -> Result<Self> {
        initialised(queue, format, shape, flags, element_size::<T>(), None).map(Self::new)
    }

    /// [`from_slice`](Self::from_slice) with flags, as for [`Buffer::zeroed_with`].
    pub fn from_slice_with(
        queue: &Queue,
        format: ImageFormat,
        shape: ImageShape,
        pixels: &[T],
        flags: MemFlags,
    ) -> Result<Self> {
        let pixels = Some(bytemuck::cast_slice(pixels));
        initialised(queue, format, shape, flags, element_size::<T>(), pixels).map(Self::new)
    }

    /// An image that shares the memory and flags of `buffer`, and keeps it alive.
    ///
    /// The shape is `D1`, or `D2` on a device that has `cl_khr_image2d_from_buffer`.
    pub fn from_buffer(buffer: &Buffer<T>, format: ImageFormat, shape: ImageShape) -> Result<Self> {
        let (memory, flags) = (&buffer.memory, MemFlags::empty());
        // SAFETY: the buffer is initialised.
        unsafe { create(memory.context(), format, shape, flags, element_size::<T>(), Some(memory)) }
            .map(Self::new)
    }

    /// The format of the pixels.
    pub fn format(&self) -> ImageFormat {
        self.description.format
    }

    /// The kind and size.
    pub fn shape(&self) -> ImageShape {
        self.description.shape
    }

    /// A part of the image, for commands that read.
    pub fn region(&self, region: impl Region) -> View<&Self, Pixels> {
        View::new(&self.memory, self.select(region))
    }

    /// A part of the image, for commands that write.
    pub fn region_mut(&mut self, region: impl Region) -> View<&mut Self, Pixels> {
        View::new(&self.memory, self.select(region))
    }

    fn select(&self, region: impl Region) -> Result<Place<'_>> {
        let size = self.shape().size();
        self.place()?.select(size, 1, region.ranges(size))
    }

    queries!(image_info, image);

    /// Drops the image, and tells if that did not release it.
    pub fn release(self) -> Result<()> {
        self.memory.release()
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// As for [`Buffer::from_raw`], with an image.
    pub unsafe fn from_raw(raw: cl_mem) -> Result<Self> {
        // SAFETY: passed on to the caller.
        adopt(unsafe { Memory::adopt(raw) }?, element_size::<T>()).map(Self::new)
    }

    fn new((memory, description): (Arc<Memory>, Description)) -> Self {
        Self { memory, description, element: PhantomData }
    }
}

memory_object!(Image);

impl<T: Pod> Source for Image<T> {
    type Element = T;
    type Kind = Pixels;

    fn object(&self) -> &Arc<Memory> {
        &self.memory
    }

    fn place(&self) -> Result<Place<'_>> {
        Ok(Place::new(&self.memory, self.description.whole))
    }
}

impl<T: Pod> Target for Image<T> {}

fn initialised(
    queue: &Queue,
    format: ImageFormat,
    shape: ImageShape,
    flags: MemFlags,
    element: usize,
    pixels: Option<&[u8]>,
) -> Result<(Arc<Memory>, Description)> {
    create::check_flags(flags)?;
    // SAFETY: it is written below, or dropped.
    let (memory, description) =
        unsafe { create(queue.context(), format, shape, flags, element, None) }?;
    let bytes = description.whole.bytes();
    // A fill would leave the padding of some formats as it is.
    let zeros = crate::transfer::zeroed_vec(if pixels.is_none() { bytes } else { 0 })?;
    let pixels = pixels.unwrap_or(&zeros);
    if pixels.len() != bytes {
        return Err(Error::LengthMismatch {
            source: pixels.len() / element,
            target: bytes / element,
        });
    }
    create::initialise(queue, Place::new(&memory, description.whole), Some(pixels))?;
    Ok((memory, description))
}

/// An image of one pixel, for a command's own use beside `image`.
///
/// # Safety
/// It is not read before it is written.
pub(crate) unsafe fn scratch_pixel(
    image: &Memory,
    format: ImageFormat,
) -> Result<(Arc<Memory>, Shape)> {
    let flags = image.flags & (MemFlags::READ_ONLY | MemFlags::WRITE_ONLY);
    // SAFETY: passed on to the caller.
    let (memory, description) =
        unsafe { create(image.context(), format, ImageShape::D1(1), flags, 1, None) }?;
    Ok((memory, description.whole))
}

/// # Safety
/// Without a buffer, the image is not read before it is written.
unsafe fn create(
    context: &Context,
    format: ImageFormat,
    shape: ImageShape,
    flags: MemFlags,
    element: usize,
    buffer: Option<&Arc<Memory>>,
) -> Result<(Arc<Memory>, Description)> {
    let kind = match (shape, buffer) {
        (ImageShape::D1(_), Some(_)) => MemObjectType::IMAGE1D_BUFFER,
        (ImageShape::D2(..), Some(_)) => {
            for device in context.devices() {
                if !device.has_extension("cl_khr_image2d_from_buffer")? {
                    return Err(Error::Unsupported(format!(
                        "{device:?} has no 2D images in buffers"
                    )));
                }
            }
            shape.kind()
        }
        (_, Some(_)) => return Err(Error::Invalid(format!("{shape:?} cannot lie in a buffer"))),
        (_, None) => shape.kind(),
    };
    shape.check(context, kind)?;
    let kernel_access = buffer.map_or(flags, |buffer| buffer.flags);
    let kernel_access = match kernel_access & (MemFlags::READ_ONLY | MemFlags::WRITE_ONLY) {
        MemFlags(0) => MemFlags::READ_WRITE,
        limited => limited,
    };
    if !ImageFormat::supported(context, kind, kernel_access)?.contains(&format) {
        return Err(Error::Unsupported(format!("{context:?} has no {kind:?} of {format:?}")));
    }
    let mut raw_shape = shape.to_raw(kind);
    raw_shape.mem.buffer = buffer.map_or(ptr::null_mut(), |buffer| buffer.raw());
    // A pixel has at least one element, which gives an early bound; the exact one follows.
    check_fits(context, shape, element, buffer)?;
    // SAFETY: the flags call for no pointer; the new object comes with one reference.
    let handle = unsafe {
        let (owner, format) = (context.as_raw(), format.to_raw());
        Child::new(
            context,
            context.api().create_image(owner, flags, &format, &raw_shape, ptr::null_mut())?,
        )
    };
    let description = describe(context, handle.raw, kind, format, shape, element)?;
    let bytes = check_fits(context, shape, description.whole.unit, buffer)?;
    let memory = match buffer {
        Some(buffer) => {
            buffer.check_host_alignment(description.whole.alignment())?;
            // SAFETY: the image is live.
            let pitch = unsafe { ask(context.api(), handle.raw, info::image::RowPitch) }?;
            if shape.size()[1] > 1 && pitch != description.whole.row_bytes() {
                return Err(Error::Unsupported(format!(
                    "the device pads the rows of {shape:?} to {pitch} bytes"
                )));
            }
            Memory::within(buffer, handle, 0, bytes)
        }
        None => {
            context.unset_events().before_allocating(bytes);
            Memory::new(handle, bytes, flags)
        }
    };
    Ok((Arc::new(memory), description))
}

fn check_fits(
    context: &Context,
    shape: ImageShape,
    pixel: usize,
    buffer: Option<&Arc<Memory>>,
) -> Result<usize> {
    let [.., bytes] = pitches("the image's size in bytes", shape.size(), pixel)?;
    match buffer {
        Some(buffer) if bytes > buffer.bytes => Err(Error::OutOfBounds {
            what: "the image's bytes",
            range: 0..bytes,
            len: buffer.bytes,
        }),
        _ => context.allocation_size(bytes, 1),
    }
}

fn describe(
    context: &Context,
    image: cl_mem,
    kind: MemObjectType,
    format: ImageFormat,
    shape: ImageShape,
    element: usize,
) -> Result<Description> {
    // SAFETY: callers pass a live image.
    let pixel = unsafe { ask(context.api(), image, info::image::ElementSize) }?;
    if pixel == 0 || pixel % element != 0 {
        return Err(Error::ElementSize { what: "a pixel", bytes: pixel, element });
    }
    let whole =
        Shape { layout: Layout::Image(kind), origin: [0; 3], size: shape.size(), unit: pixel };
    Ok(Description { format, shape, whole })
}

#[inline]
fn adopt(memory: Memory, element: usize) -> Result<(Arc<Memory>, Description)> {
    use info::image::{ArraySize, Depth, Format, Height, Width};
    let (api, raw) = (memory.context().api(), memory.raw());
    // SAFETY: `memory` keeps its handle live.
    let (kind, format, x, y, z, layers) = unsafe {
        let (kind, format) = (ask(api, raw, info::mem::Type)?, ask(api, raw, Format)?);
        let (x, y) = (ask(api, raw, Width)?, ask(api, raw, Height)?);
        (kind, format, x, y, ask(api, raw, Depth)?, ask(api, raw, ArraySize)?)
    };
    // SAFETY: as above.
    if unsafe { ask(api, raw, info::image::NumMipLevels) }? > 1 {
        return Err(Error::Unsupported("an image with mipmaps cannot be adopted".into()));
    }
    let shape = match kind {
        MemObjectType::IMAGE1D | MemObjectType::IMAGE1D_BUFFER => ImageShape::D1(x),
        MemObjectType::IMAGE2D => ImageShape::D2(x, y),
        MemObjectType::IMAGE3D => ImageShape::D3(x, y, z),
        MemObjectType::IMAGE1D_ARRAY => ImageShape::Array1D(x, layers),
        MemObjectType::IMAGE2D_ARRAY => ImageShape::Array2D(x, y, layers),
        other => return Err(Error::Invalid(format!("the object is no image but {other:?}"))),
    };
    let format = ImageFormat::new(format.image_channel_order, format.image_channel_data_type);
    let description = describe(memory.context(), raw, kind, format, shape, element)?;
    Ok((Arc::new(memory), description))
}

impl<T: Pod> fmt::Debug for Image<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (element, ImageFormat { order, channel }) = (std::any::type_name::<T>(), self.format());
        write!(
            f,
            "Image<{element}>({:p}, {:?}, {order:?}, {channel:?})",
            self.as_raw(),
            self.shape()
        )
    }
}
