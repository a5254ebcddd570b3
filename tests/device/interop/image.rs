//! Pictures of the `image` crate.

use clasp::{
    Buffer, ChannelOrder, ChannelType, Error, Image, ImageFormat, ImagePixel, ImageShape, MemFlags,
    MemObjectType, info,
};
use image::{ImageBuffer, Luma, LumaA, Rgb, RgbImage, Rgba, RgbaImage};

use crate::rig::{Outcome, Rig, needs};

tests![pictures_come_back_as_they_went, a_kernel_sees_rgb_as_opaque, a_misfit_is_refused];

fn has(Rig { device, context, .. }: &Rig, format: ImageFormat) -> Outcome<bool> {
    needs(device.info(info::device::ImageSupport)?, "images")?;
    Ok(ImageFormat::supported(context, MemObjectType::IMAGE2D, MemFlags::READ_WRITE)?
        .contains(&format))
}

fn round_trip<P: ImagePixel<Subpixel: From<u8>>>(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    // The containers are longer than the pictures need.
    let [first, second] = [0, 100].map(|from| {
        ImageBuffer::<P, Vec<_>>::from_raw(5, 3, (from..from + 70).map(Into::into).collect())
            .unwrap()
    });
    if !has(rig, P::FORMAT)? {
        assert_refused!(Image::from_image_buffer(queue, &first), Error::Unsupported(_));
        return Ok(());
    }
    let len = 15 * usize::from(P::CHANNEL_COUNT);
    let mut image = Image::from_image_buffer(queue, &first)?;
    assert_eq!(image.shape(), ImageShape::D2(5, 3));
    assert!(queue.to_image_buffer::<P>(&image)?.into_raw() == first.as_raw()[..len]);
    queue.write_image_buffer(&mut image, &second)?;
    let (back, _) = queue.after(&[]).to_image_buffer::<P>(&image)?;
    assert!(back.dimensions() == (5, 3) && back.into_raw() == second.as_raw()[..len]);
    Ok(())
}

fn pictures_come_back_as_they_went(rig: &Rig) -> Outcome {
    macro_rules! each {
        ($($pixel:ident),*) => {$(
            round_trip::<$pixel<u8>>(rig)?;
            round_trip::<$pixel<u16>>(rig)?;
            round_trip::<$pixel<f32>>(rig)?;
        )*};
    }
    each!(Luma, LumaA, Rgb, Rgba);
    Ok(())
}

fn a_kernel_sees_rgb_as_opaque(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs(has(rig, ImageFormat::RGBA8)?, "RGBA8")?;
    let mut kernel = rig.kernel(
        "kernel void peek(read_only image2d_t picture, global float* out) {
            vstore4(255 * read_imagef(picture, (int2)(2, 1)), 0, out);
        }",
    )?;
    let picture = RgbImage::from_fn(4, 3, |x, y| Rgb([x as u8, y as u8, 200]));
    let (image, mut out) =
        (Image::from_image_buffer(queue, &picture)?, Buffer::<f32>::zeroed(queue, 4)?);
    unsafe { queue.launch(&mut kernel, 1, (&image, &mut out)) }?;
    let seen: Vec<_> = queue.to_vec(&out)?.into_iter().map(f32::round).collect();
    assert_eq!(seen, [2.0, 1.0, 200.0, 255.0]);
    Ok(())
}

fn a_misfit_is_refused(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs(has(rig, ImageFormat::RGBA8)?, "RGBA8")?;
    let mut image = Image::<u32>::zeroed(queue, ImageFormat::RGBA8, ImageShape::D2(3, 2))?;
    assert_eq!(queue.to_image_buffer::<Rgba<u8>>(&image)?, RgbaImage::new(3, 2));
    let turned = queue.write_image_buffer(&mut image, &RgbaImage::new(2, 3));
    assert_refused!(turned, Error::ShapeMismatch { source: [2, 3, 1], target: [3, 2, 1] });
    assert_refused!(queue.to_image_buffer::<Luma<f32>>(&image), Error::Invalid(_));
    assert_refused!(Image::from_image_buffer(queue, &RgbaImage::new(0, 0)), Error::Invalid(_));
    let bgra = ImageFormat::new(ChannelOrder::BGRA, ChannelType::UNORM_INT8);
    if has(rig, bgra)? {
        let swapped = Image::<u8>::zeroed(queue, bgra, ImageShape::D2(3, 2))?;
        assert_refused!(queue.to_image_buffer::<Rgba<u8>>(&swapped), Error::Invalid(_));
    }
    Ok(())
}
