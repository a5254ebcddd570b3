//! How an image is described: format, shape and colour.

use crate::driver::{Context, Error, Result, fetch_list};
use crate::sys::raw::{cl_image_desc, cl_image_format};
use crate::sys::vector::Uint4;
use crate::sys::{ChannelOrder, ChannelType, MemFlags, MemObjectType, info};

/// The channels of a pixel, and how each is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ImageFormat {
    /// Which channels there are, in the order of storage.
    pub order: ChannelOrder,
    /// How a channel is stored, and what a kernel sees of it.
    pub channel: ChannelType,
}

impl ImageFormat {
    /// Four bytes, which a kernel sees as floats from 0 to 1.
    pub const RGBA8: Self = Self::new(ChannelOrder::RGBA, ChannelType::UNORM_INT8);

    /// A format from its two parts.
    pub const fn new(order: ChannelOrder, channel: ChannelType) -> Self {
        Self { order, channel }
    }

    /// The formats that the context has for images of this kind and with these flags.
    pub fn supported(context: &Context, kind: MemObjectType, flags: MemFlags) -> Result<Vec<Self>> {
        let (api, context) = (context.api(), context.as_raw());
        // SAFETY: `fetch_list` passes room for `count` formats.
        let formats = fetch_list(|count, to, total| unsafe {
            api.get_supported_image_formats(context, flags, kind, count, to, total)
        })?;
        Ok(formats.into_iter().map(Self::from_raw).collect())
    }

    pub(crate) fn from_raw(raw: cl_image_format) -> Self {
        Self::new(ChannelOrder(raw.image_channel_order), ChannelType(raw.image_channel_data_type))
    }

    pub(super) fn to_raw(self) -> cl_image_format {
        cl_image_format {
            image_channel_order: self.order.0,
            image_channel_data_type: self.channel.0,
        }
    }
}

/// The kind of an image and its size in pixels, width first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum ImageShape {
    /// A row.
    D1(usize),
    /// Width and height.
    D2(usize, usize),
    /// Width, height and depth.
    D3(usize, usize, usize),
    /// Width and number of layers.
    Array1D(usize, usize),
    /// Width, height and number of layers.
    Array2D(usize, usize, usize),
}

impl ImageShape {
    /// The size along each axis of a region; layers come last.
    pub fn size(self) -> [usize; 3] {
        match self {
            Self::D1(x) => [x, 1, 1],
            Self::D2(x, y) | Self::Array1D(x, y) => [x, y, 1],
            Self::D3(x, y, z) | Self::Array2D(x, y, z) => [x, y, z],
        }
    }

    /// The type of such an image, unless it lies in a buffer.
    pub fn kind(self) -> MemObjectType {
        match self {
            Self::D1(..) => MemObjectType::IMAGE1D,
            Self::D2(..) => MemObjectType::IMAGE2D,
            Self::D3(..) => MemObjectType::IMAGE3D,
            Self::Array1D(..) => MemObjectType::IMAGE1D_ARRAY,
            Self::Array2D(..) => MemObjectType::IMAGE2D_ARRAY,
        }
    }

    pub(super) fn to_raw(self, kind: MemObjectType) -> cl_image_desc {
        let mut raw: cl_image_desc = bytemuck::Zeroable::zeroed();
        raw.image_type = kind.0;
        (raw.image_width, raw.image_height, raw.image_depth, raw.image_array_size) = match self {
            Self::D1(x) => (x, 0, 0, 0),
            Self::D2(x, y) => (x, y, 0, 0),
            Self::D3(x, y, z) => (x, y, z, 0),
            Self::Array1D(x, layers) => (x, 0, 0, layers),
            Self::Array2D(x, y, layers) => (x, y, 0, layers),
        };
        raw
    }

    /// Refuses a shape that is empty, or too large for a device of the context.
    pub(super) fn check(self, context: &Context, kind: MemObjectType) -> Result<()> {
        use info::device::*;
        const AXES: [&str; 3] = ["the image's width", "the image's height", "the image's depth"];
        if self.size().contains(&0) {
            return Err(Error::Invalid(format!("an image cannot be empty, as {self:?} is")));
        }
        for device in context.devices() {
            if !device.info(ImageSupport)? {
                return Err(Error::Unsupported(format!("{device:?} has no images")));
            }
            let (width, height) = (device.info(Image2dMaxWidth)?, device.info(Image2dMaxHeight)?);
            let limits = match self {
                _ if kind == MemObjectType::IMAGE1D_BUFFER => {
                    [device.info(ImageMaxBufferSize)?, 1, 1]
                }
                Self::D1(..) | Self::D2(..) => [width, height, 1],
                Self::Array1D(..) => [width, device.info(ImageMaxArraySize)?, 1],
                Self::Array2D(..) => [width, height, device.info(ImageMaxArraySize)?],
                Self::D3(..) => [
                    device.info(Image3dMaxWidth)?,
                    device.info(Image3dMaxHeight)?,
                    device.info(Image3dMaxDepth)?,
                ],
            };
            for ((what, size), limit) in AXES.into_iter().zip(self.size()).zip(limits) {
                if size > limit {
                    return Err(Error::TooLarge { what, size: size as u128, limit: limit as u64 });
                }
            }
        }
        Ok(())
    }
}

/// Red, green, blue and alpha, of the kind that an image's channel type needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Color {
    /// For normalised and floating-point channels.
    Float([f32; 4]),
    /// For `SIGNED_INT8`, `SIGNED_INT16` and `SIGNED_INT32`.
    Signed([i32; 4]),
    /// For `UNSIGNED_INT8`, `UNSIGNED_INT16` and `UNSIGNED_INT32`.
    Unsigned([u32; 4]),
}

impl Color {
    /// The colour as the driver takes it, if it is of the kind that `channel` needs.
    ///
    /// With `clamp`, it is cut to what the channel holds, as the driver should do.
    pub(crate) fn for_channel(self, channel: ChannelType, clamp: bool) -> Result<Uint4> {
        use ChannelType as C;
        let needed = match channel {
            C::SIGNED_INT8 | C::SIGNED_INT16 | C::SIGNED_INT32 => "i32",
            C::UNSIGNED_INT8 | C::UNSIGNED_INT16 | C::UNSIGNED_INT32 => "u32",
            _ => "f32",
        };
        let unused_bits = match channel {
            _ if !clamp => 0,
            C::SIGNED_INT8 | C::UNSIGNED_INT8 => 24,
            C::SIGNED_INT16 | C::UNSIGNED_INT16 => 16,
            _ => 0,
        };
        let (given, bits): (_, [u32; 4]) = match self {
            Self::Float(color) if clamp && matches!(channel, C::SNORM_INT8 | C::SNORM_INT16) => {
                ("f32", color.map(|value| value.clamp(-1.0, 1.0).to_bits()))
            }
            Self::Float(color) => ("f32", bytemuck::cast(color)),
            Self::Signed(color) => {
                let most = i32::MAX >> unused_bits;
                ("i32", color.map(|value| value.clamp(!most, most) as u32))
            }
            Self::Unsigned(color) => ("u32", color.map(|value| value.min(u32::MAX >> unused_bits))),
        };
        if given != needed {
            let text = format!("{channel:?} is filled with [{needed}; 4], not [{given}; 4]");
            return Err(Error::Invalid(text));
        }
        Ok(bits.into())
    }
}

macro_rules! colors {
    ($($kind:ident $channel:ty),*) => {$(
        impl From<[$channel; 4]> for Color {
            #[inline]
            fn from(color: [$channel; 4]) -> Self {
                Self::$kind(color)
            }
        }
    )*};
}

colors!(Float f32, Signed i32, Unsigned u32);
