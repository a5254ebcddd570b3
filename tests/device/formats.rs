//! Every image format that a device lists.

use clasp::ImageShape::{Array1D, Array2D, D1, D2, D3};
use clasp::{
    Buffer, ChannelOrder as Order, ChannelType as Type, Color, Image, ImageFormat, MemFlags,
    MemObjectType, info,
};

use crate::images::needs_images;
use crate::rig::{Outcome, Rig, Stop, none_wrong, random};

tests![every_format_is_written_and_read, every_format_is_filled];

/// Checks a zeroed image of each kind and format, and fails with all that is wrong.
fn for_each_image(
    rig @ Rig { context, queue, .. }: &Rig,
    check: impl Fn(&mut Image<u8>) -> Outcome,
) -> Outcome {
    needs_images(rig)?;
    let shapes = [D1(4), D2(4, 2), D3(4, 2, 2), Array1D(4, 2), Array2D(4, 2, 2)];
    let kinds = shapes.map(|shape| (shape.kind(), shape));
    let (mut count, mut wrong) = (0, Vec::new());
    for (kind, shape) in kinds.into_iter().chain([(MemObjectType::IMAGE1D_BUFFER, D1(4))]) {
        for format in ImageFormat::supported(context, kind, MemFlags::READ_WRITE)? {
            let image = match kind == shape.kind() {
                true => Image::zeroed(queue, format, shape),
                false => Image::from_buffer(&Buffer::zeroed(queue, 64)?, format, shape),
            };
            count += 1;
            match image.map_err(Stop::from).and_then(|mut image| check(&mut image)) {
                Err(Stop::Failed(why)) => wrong.push(format!("{kind:?} {format:?}: {why}")),
                other => other?,
            }
        }
    }
    assert!(count > 0, "the device lists no format");
    none_wrong(wrong)
}

fn same(found: &[u8], expected: &[u8]) -> Outcome {
    if found == expected { Ok(()) } else { Err(format!("{found:x?}, not {expected:x?}").into()) }
}

fn every_format_is_written_and_read(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    crate::images::needs_images(rig)?;
    let copies_layers = crate::quirks::copies_layers_of_1d_arrays(rig)?;
    for_each_image(rig, |image| {
        let pixel = image.image_info(info::image::ElementSize)?;
        let bytes = image.shape().size().iter().product::<usize>() * pixel;
        same(&queue.to_vec(image)?, &vec![0; bytes])?;
        let mut data: Vec<u8> = random(bytes).into_iter().map(|word| word as u8).collect();
        queue.write(image, &data)?;
        same(&queue.to_vec(image)?, &data)?;
        data[pixel..3 * pixel].reverse();
        queue.write(&mut image.region_mut((1..3, ..1, ..1)), &data[pixel..3 * pixel])?;
        same(queue.map(&image.region((1.., ..1, ..1)))?.row(0, 0), &data[pixel..4 * pixel])?;
        let mut copy = Buffer::zeroed(queue, bytes)?;
        if !copies_layers && image.shape().kind() == MemObjectType::IMAGE1D_ARRAY {
            assert_refused!(queue.copy(image, &mut copy), clasp::Error::Driver(_));
            return Ok(());
        }
        queue.copy(image, &mut copy)?;
        same(&queue.to_vec(&copy)?, &data)
    })
}

/// A colour, and the bits that each of its channels is stored as. Some are out of range, and none is
/// near the middle between two codes.
fn sample(channel: Type) -> Option<(Color, usize, [u32; 4])> {
    let signed = |codes: [i32; 4]| codes.map(|code| code as u32);
    Some(match channel {
        Type::UNORM_INT8 => ([0.2, 2.0, -1.0, 0.8].into(), 1, [51, 255, 0, 204]),
        Type::UNORM_INT16 => ([0.2, 2.0, -1.0, 0.8].into(), 2, [13107, 65535, 0, 52428]),
        Type::SNORM_INT8 => ([-1.0, 2.0, 0.0, 0.15].into(), 1, signed([-127, 127, 0, 19])),
        Type::SNORM_INT16 => ([-1.0, 2.0, 0.0, 0.15].into(), 2, signed([-32767, 32767, 0, 4915])),
        Type::SIGNED_INT8 => ([-3, 300, -300, 4].into(), 1, signed([-3, 127, -128, 4])),
        Type::SIGNED_INT16 => ([-3, 70000, -70000, 4].into(), 2, signed([-3, 32767, -32768, 4])),
        Type::SIGNED_INT32 => ([-3, i32::MAX, -7, 4].into(), 4, signed([-3, i32::MAX, -7, 4])),
        Type::UNSIGNED_INT8 => ([3u32, 300, 200, 4].into(), 1, [3, 255, 200, 4]),
        Type::UNSIGNED_INT16 => ([3u32, 70000, 40000, 4].into(), 2, [3, 65535, 40000, 4]),
        Type::UNSIGNED_INT32 => ([3, u32::MAX, 7, 4].into(), 4, [3, u32::MAX, 7, 4]),
        Type::HALF_FLOAT => ([0.5, 2.0, -1.0, 0.25].into(), 2, [0x3800, 0x4000, 0xBC00, 0x3400]),
        Type::FLOAT => ([0.5, 2.0, -1.0, 0.25].into(), 4, [0.5, 2.0, -1.0, 0.25].map(f32::to_bits)),
        _ => return None,
    })
}

/// A colour, and the bytes that a pixel of that colour begins with. The rest is padding.
fn painted(ImageFormat { order, channel }: ImageFormat) -> Outcome<(Color, Vec<u8>)> {
    let magenta = Color::Float([1.0, 0.0, 1.0, 1.0]);
    match channel {
        Type::UNORM_SHORT_565 => return Ok((magenta, 0xF81Fu16.to_ne_bytes().into())),
        Type::UNORM_SHORT_555 => return Ok((magenta, 0x7C1Fu16.to_ne_bytes().into())),
        Type::UNORM_INT_101010 => return Ok((magenta, 0x3FF0_03FFu32.to_ne_bytes().into())),
        Type::UNORM_INT_101010_2 => return Ok((magenta, 0xFFC0_0FFFu32.to_ne_bytes().into())),
        _ => {}
    }
    let stored: &[usize] = match order {
        Order::R | Order::RX | Order::INTENSITY | Order::LUMINANCE | Order::DEPTH => &[0],
        Order::A => &[3],
        Order::RG | Order::RGX => &[0, 1],
        Order::RA => &[0, 3],
        Order::RGB | Order::RGBX => &[0, 1, 2],
        Order::RGBA => &[0, 1, 2, 3],
        Order::BGRA => &[2, 1, 0, 3],
        Order::ARGB => &[3, 0, 1, 2],
        Order::ABGR => &[3, 2, 1, 0],
        Order::SRGBA => return Ok(([1.0, 0.0, 0.0, 1.0].into(), vec![255, 0, 0, 255])),
        Order::SBGRA => return Ok(([1.0, 0.0, 0.0, 1.0].into(), vec![0, 0, 255, 255])),
        _ => return Err("the test does not know the order".into()),
    };
    let (color, size, codes) = sample(channel).ok_or("the test does not know the type")?;
    let bytes = stored.iter().flat_map(|&index| match size {
        1 => vec![codes[index] as u8],
        2 => (codes[index] as u16).to_ne_bytes().into(),
        _ => codes[index].to_ne_bytes().into(),
    });
    Ok((color, bytes.collect()))
}

fn every_format_is_filled(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    for_each_image(rig, |image| {
        let (color, expected) = painted(image.format())?;
        let pixel = image.image_info(info::image::ElementSize)?;
        let [_, height, depth] = image.shape().size();
        queue.fill_image(&mut image.region_mut((1..3, height - 1.., depth - 1..)), color)?;
        let data = queue.to_vec(image)?;
        let last_row = 4 * (height * depth - 1);
        data.chunks(pixel).enumerate().try_for_each(|(index, found)| {
            match (last_row + 1..last_row + 3).contains(&index) {
                true => same(&found[..expected.len()], &expected),
                false => same(found, &vec![0; pixel]),
            }
        })
    })
}
