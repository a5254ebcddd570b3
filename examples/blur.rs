//! Blurs a PNG with a box filter, in two passes over OpenCL images. The result is 8-bit RGBA.
//!
//! `cargo run --example blur --features image -- in.png out.png [RADIUS]`

use anyhow::{Context as _, Result, bail};
use clasp::{ChannelOrder, ChannelType, Context, Device, Image, ImageFormat, Program, Queue};
use image::RgbaImage;

const SOURCE: &str = "
constant sampler_t CLAMP = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// Colours are weighted by their alpha, so that a transparent pixel tints nothing.
kernel void blur_rows(read_only image2d_t from, write_only image2d_t to, int radius) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 sum = 0;
    for (int dx = -radius; dx <= radius; dx++) {
        float4 pixel = read_imagef(from, CLAMP, at + (int2)(dx, 0));
        sum += (float4)(pixel.xyz * pixel.w, pixel.w);
    }
    write_imagef(to, at, sum / (2 * radius + 1));
}

kernel void blur_columns(read_only image2d_t from, write_only image2d_t to, int radius) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 sum = 0;
    for (int dy = -radius; dy <= radius; dy++)
        sum += read_imagef(from, CLAMP, at + (int2)(0, dy));
    float3 colour = sum.w > 0 ? sum.xyz / sum.w : (float3)0;
    write_imagef(to, at, (float4)(colour, sum.w / (2 * radius + 1)));
}";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (input, output, radius) = match &arguments[..] {
        [input, output] => (input, output, 4),
        [input, output, radius] => {
            (input, output, radius.parse().context("RADIUS is a number from 0 to 255")?)
        }
        _ => bail!("usage: blur INPUT.png OUTPUT.png [RADIUS]"),
    };
    let picture = image::open(input).with_context(|| format!("cannot read {input}"))?;
    let queue = Queue::new(&Context::new(&Device::best()?)?)?;
    let blurred = blur(&queue, &picture.into_rgba8(), radius)?;
    blurred.save(output).with_context(|| format!("cannot write {output}"))
}

fn blur(queue: &Queue, picture: &RgbaImage, radius: u8) -> clasp::Result<RgbaImage> {
    let program = Program::build(queue.context(), SOURCE)?;
    let (mut rows, mut columns) = (program.kernel("blur_rows")?, program.kernel("blur_columns")?);

    let mut image = Image::from_image_buffer(queue, picture)?;
    // Floats between the passes, so that only the result is rounded.
    let floats = ImageFormat::new(ChannelOrder::RGBA, ChannelType::FLOAT);
    let mut between = Image::<f32>::zeroed(queue, floats, image.shape())?;

    let (pixels, radius) = (image.shape().size(), i32::from(radius));
    // SAFETY: the sampler clamps every read, and each work-item writes its own pixel.
    unsafe {
        queue.launch(&mut rows, pixels, (&image, &mut between, radius))?;
        queue.launch(&mut columns, pixels, (&between, &mut image, radius))?;
    }
    queue.to_image_buffer(&image)
}
