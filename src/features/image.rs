//! Transfers between the buffers of the `image` crate and OpenCL images.

use std::any::type_name;
use std::borrow::Cow;
use std::ops::Deref;

use bytemuck::Pod;
use image::{ImageBuffer, Luma, LumaA, Pixel, Primitive, Rgb, Rgba};

use crate::driver::{Error, Result, Sealed};
use crate::objects::view::Source;
use crate::objects::{Form, Image, ImageFormat, ImageShape, Queue};
use crate::sys::{ChannelOrder, ChannelType};
use crate::transfer::{self, HostMemory, empty_vec, zeroed_vec};

/// A pixel of the `image` crate that OpenCL has a format for. It needs the feature `image`.
///
/// `Luma` is `R`, `LumaA` is `RG`, and `Rgba` is `RGBA`. OpenCL has no plain format of three
/// channels, so `Rgb` is `RGBA` too: it goes up opaque, and comes down without its alpha.
///
/// A kernel sees channels of `u8` and `u16` as floats from 0 to 1, and those of `f32` as they are.
pub trait ImagePixel: Pixel<Subpixel: Pod> + Sealed {
    /// The format of an image of such pixels.
    const FORMAT: ImageFormat;
}

type Picture<P> = ImageBuffer<P, Vec<<P as Pixel>::Subpixel>>;

macro_rules! pixels {
    ($($pixel:ident: $order:ident),*) => {$(
        pixels!(@each $pixel, $order, u8: UNORM_INT8, u16: UNORM_INT16, f32: FLOAT);
    )*};
    (@each $pixel:ident, $order:ident, $($subpixel:ty: $channel:ident),*) => {$(
        impl Sealed for $pixel<$subpixel> {}
        impl ImagePixel for $pixel<$subpixel> {
            const FORMAT: ImageFormat = ImageFormat::new(ChannelOrder::$order, ChannelType::$channel);
        }
    )*};
}

pixels!(Luma: R, LumaA: RG, Rgb: RGBA, Rgba: RGBA);

/// With the feature `image`.
impl<T: Pod> Image<T> {
    /// A 2D image that holds a copy of `picture`, in the [format of its pixels](ImagePixel).
    ///
    /// ```no_run
    /// # fn main() -> clasp::Result<()> {
    /// # use clasp::*;
    /// # let queue = Queue::new(&Context::new(&Device::best()?)?)?;
    /// let red = image::RgbaImage::from_pixel(64, 48, image::Rgba([255, 0, 0, 255]));
    /// let on_device = Image::from_image_buffer(&queue, &red)?;
    /// assert_eq!(queue.to_image_buffer::<image::Rgba<u8>>(&on_device)?, red);
    /// # Ok(())
    /// # }
    /// ```
    pub fn from_image_buffer<P: ImagePixel<Subpixel = T>>(
        queue: &Queue,
        picture: &ImageBuffer<P, impl Deref<Target = [T]>>,
    ) -> Result<Self> {
        let shape = ImageShape::D2(picture.width() as usize, picture.height() as usize);
        Self::from_slice(queue, P::FORMAT, shape, &device_channels(picture)?)
    }
}

/// With the feature `image`.
///
/// The image is 2D and has the [format of the pixels](ImagePixel), or one with the same bytes:
/// `UNSIGNED_INT8` for `UNORM_INT8`, `UNSIGNED_INT16` for `UNORM_INT16`, or sRGBA for `RGBA`.
impl<F: Form> Queue<F> {
    /// [`write`](Self::write) from a picture of the image's size.
    pub fn write_image_buffer<P: ImagePixel>(
        &self,
        image: &mut Image<impl Pod>,
        picture: &ImageBuffer<P, impl Deref<Target = [P::Subpixel]>>,
    ) -> Result<F::Done> {
        check_holds::<P>(image.format(), image.shape())?;
        let source = [picture.width() as usize, picture.height() as usize, 1];
        if source != image.shape().size() {
            return Err(Error::ShapeMismatch { source, target: image.shape().size() });
        }
        let channels = device_channels(picture)?;
        // SAFETY: the channels outlive the transfer.
        unsafe { transfer::run(self.request(), image.place()?, HostMemory::source(&channels)) }
            .map(F::done)
    }

    /// Copies from the device into a new picture.
    pub fn to_image_buffer<P: ImagePixel>(
        &self,
        image: &Image<impl Pod>,
    ) -> Result<F::With<Picture<P>>> {
        let [width, height] = check_holds::<P>(image.format(), image.shape())?;
        let place = image.place()?;
        let mut channels = zeroed_vec(place.shape.bytes() / size_of::<P::Subpixel>())?;
        // SAFETY: the channels outlive the transfer, and take any bytes.
        let event =
            unsafe { transfer::run(self.request(), place, HostMemory::target(&mut channels)) }?;
        if P::CHANNEL_COUNT == 3 {
            let pixels = channels.len() / 4;
            (0..pixels).for_each(|pixel| channels.copy_within(pixel * 4..pixel * 4 + 3, pixel * 3));
            channels.truncate(pixels * 3);
        }
        let picture = ImageBuffer::from_raw(width, height, channels).ok_or_else(|| {
            Error::Invalid(format!("the driver gives {image:?} too small a pixel"))
        })?;
        Ok(F::with(picture, event))
    }
}

fn device_channels<P: ImagePixel>(
    picture: &ImageBuffer<P, impl Deref<Target = [P::Subpixel]>>,
) -> Result<Cow<'_, [P::Subpixel]>> {
    // A picture's container may be longer than its pixels.
    let pixels = picture.width() as usize * picture.height() as usize;
    let channels = &picture.as_raw()[..pixels * usize::from(P::CHANNEL_COUNT)];
    if P::CHANNEL_COUNT != 3 {
        return Ok(Cow::Borrowed(channels));
    }
    let (mut padded, opaque) = (empty_vec(pixels * 4)?, P::Subpixel::DEFAULT_MAX_VALUE);
    for rgb in channels.chunks_exact(3) {
        padded.extend([rgb[0], rgb[1], rgb[2], opaque]);
    }
    Ok(Cow::Owned(padded))
}

/// Gives the width and height, if such an image can be a picture of `P`.
fn check_holds<P: ImagePixel>(format: ImageFormat, shape: ImageShape) -> Result<[u32; 2]> {
    let order = match format.order {
        ChannelOrder::SRGBA => ChannelOrder::RGBA,
        other => other,
    };
    let channel = match format.channel {
        ChannelType::UNSIGNED_INT8 => ChannelType::UNORM_INT8,
        ChannelType::UNSIGNED_INT16 => ChannelType::UNORM_INT16,
        other => other,
    };
    if ImageFormat::new(order, channel) != P::FORMAT {
        let text = format!("`{}` needs {:?}, not {format:?}", type_name::<P>(), P::FORMAT);
        return Err(Error::Invalid(text));
    }
    if let (ImageShape::D2(..), [Ok(width), Ok(height), _]) =
        (shape, shape.size().map(u32::try_from))
    {
        return Ok([width, height]);
    }
    Err(Error::Invalid(format!("a picture cannot have the shape {shape:?}")))
}
