//! Images and samplers.

use clasp::ImageShape::{self, Array1D, Array2D, D1, D2, D3};
use clasp::{
    AddressingMode, Buffer, ChannelOrder, ChannelType, Error, FilterMode, Image, ImageFormat,
    MemFlags, MemMigrationFlags, MemObjectType, Sampler, info,
};

use crate::rig::{Outcome, Rig, needs, none_wrong, random};

tests![
    each_layer_of_a_1d_array_can_be_mapped,
    every_shape_is_read_written_and_mapped,
    large_images_arrive_whole,
    formats_are_listed_and_checked,
    fill_needs_the_right_kind_of_color,
    images_are_copied_to_images_and_buffers,
    regions_are_copied_between_every_two_shapes,
    an_image_can_lie_in_a_buffer,
    kernels_see_an_image_in_a_buffer,
    bad_extents_are_refused,
    pixels_may_lie_anywhere_on_the_host,
    a_sampler_can_be_dropped_after_a_launch,
    kernels_sample_images,
    queries_describe_the_image,
];

const BYTES: ImageFormat = ImageFormat::new(ChannelOrder::RGBA, ChannelType::UNSIGNED_INT8);

pub fn needs_images(rig: &Rig) -> Outcome {
    needs(rig.device.info(info::device::ImageSupport)?, "images")
}

fn every_shape_is_read_written_and_mapped(rig: &Rig) -> Outcome {
    needs_images(rig)?;
    rig.on_every_path(|Rig { queue, .. }| {
        for shape in [D1(5), D2(5, 3), D3(5, 3, 2), Array1D(5, 3), Array2D(5, 3, 2)] {
            let [width, height, depth] = shape.size();
            let mut model = random(width * height * depth);
            assert_eq!(
                queue.to_vec(&Image::<u32>::zeroed(queue, BYTES, shape)?)?,
                vec![0; model.len()]
            );
            let mut image = Image::from_slice(queue, BYTES, shape, &model)?;
            queue.write(&mut image.region_mut((3.., height - 1.., depth - 1..)), &[1, 2])?;
            model.splice(model.len() - 2.., [1, 2]);
            assert_eq!(queue.to_vec(&image)?, model, "{shape:?}");

            let mut right = image.region_mut((1..,));
            let mut map = queue.map_mut(&mut right)?;
            assert!(map.size() == [4, height, depth] && map.row_pitch() >= 16);
            for (index, row) in model.chunks_mut(width).enumerate() {
                assert_eq!(map.row(index % height, index / height), &row[1..], "{shape:?}");
                (map.row_mut(index % height, index / height)[0], row[1]) = (7, 7);
            }
            drop(map);
            let mut padded = vec![0; 6 * height * depth];
            queue.read(&image.region((..,)).in_host([6, height, depth], 1), &mut padded)?;
            assert!(padded.chunks(6).map(|row| &row[1..]).eq(model.chunks(width)), "{shape:?}");
        }
        Ok(())
    })
}

fn large_images_arrive_whole(rig: &Rig) -> Outcome {
    needs_images(rig)?;
    let pixels = random(2001 * 1003);
    rig.on_every_path(|Rig { queue, .. }| {
        for shape in [D2(2001, 1003), D3(87, 23, 1003), Array1D(2001, 1003)] {
            let image = Image::from_slice(queue, BYTES, shape, &pixels)?;
            assert!(
                queue.to_vec(&image)? == pixels && queue.to_vec_async(&image)?.wait()? == pixels
            );
        }
        Ok(())
    })
}

fn formats_are_listed_and_checked(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let formats = ImageFormat::supported(context, MemObjectType::IMAGE2D, MemFlags::READ_WRITE)?;
    assert!(formats.contains(&ImageFormat::RGBA8));
    let unknown = ImageFormat::new(ChannelOrder(1), ChannelType::FLOAT);
    assert_refused!(Image::<u8>::zeroed(queue, unknown, D2(2, 2)), Error::Unsupported(_));
    assert_refused!(
        Image::<u64>::zeroed(queue, BYTES, D2(2, 2)),
        Error::ElementSize { bytes: 4, .. }
    );
    Ok(())
}

fn fill_needs_the_right_kind_of_color(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let mut unorm = Image::<[u8; 4]>::zeroed(queue, ImageFormat::RGBA8, D2(2, 2))?;
    queue.after(&[]).fill_image(&mut unorm, [0.0, 1.0, 0.0, 1.0])?.wait()?;
    queue.fill_image(&mut unorm.region_mut((1.., ..1)), [1.0, 0.0, 0.0, 0.0])?;
    assert_refused!(queue.fill_image(&mut unorm, [1u32; 4]), Error::Invalid(_));
    let green = [0, 255, 0, 255];
    assert_eq!(queue.to_vec(&unorm)?, [green, [255, 0, 0, 0], green, green]);

    let format = ImageFormat::new(ChannelOrder::RGBA, ChannelType::SIGNED_INT16);
    let mut signed = Image::<i16>::zeroed(queue, format, D1(1))?;
    assert_refused!(queue.fill_image(&mut signed, [1.0; 4]), Error::Invalid(_));
    queue.fill_image(&mut signed, [-1, 2, -3, 4])?;
    let mut unsigned = Image::<u8>::zeroed(queue, BYTES, D3(1, 1, 2))?;
    queue.fill_image(&mut unsigned.region_mut((.., .., 1..)), [1u32, 2, 3, 4])?;
    assert_eq!(queue.to_vec(&signed)?, [-1, 2, -3, 4]);
    assert_eq!(queue.to_vec(&unsigned)?, [0, 0, 0, 0, 1, 2, 3, 4]);
    Ok(())
}

fn images_are_copied_to_images_and_buffers(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let mut buffer = Buffer::from_iter(queue, 0..8u32)?;
    let mut first = Image::<u32>::zeroed(queue, BYTES, D2(3, 2))?;
    let mut second = Image::<u32>::zeroed(queue, BYTES, D2(2, 3))?;
    queue.copy(&buffer.slice(2..), &mut first)?;
    assert_refused!(queue.copy(&first, &mut second), Error::ShapeMismatch { .. });
    queue.copy(&first.region((1.., ..)), &mut second.region_mut((.., 1..)))?;
    queue.migrate(&[&first, &buffer, &second], MemMigrationFlags::empty())?;
    queue.copy(&second, &mut buffer.slice_mut(1..7))?;
    assert_eq!(queue.to_vec(&buffer)?, [0, 0, 0, 3, 4, 6, 7, 7]);
    queue.copy(&first.region((..1, ..)), &mut buffer.rect_mut([4, 2], (..1, ..)))?;
    assert_eq!(queue.to_vec(&buffer)?, [2, 0, 0, 3, 5, 6, 7, 7]);
    Ok(())
}

fn regions_are_copied_between_every_two_shapes(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let shapes = [D1(5), D2(5, 3), D3(5, 3, 3), Array1D(5, 3), Array2D(5, 3, 3)];
    let copies_layers = crate::quirks::copies_layers_of_1d_arrays(rig)?;
    let mut wrong = Vec::new();
    for (from, to) in shapes.into_iter().flat_map(|from| shapes.map(|to| (from, to))) {
        if !copies_layers && (matches!(from, Array1D(..)) || matches!(to, Array1D(..))) {
            continue;
        }
        // The last 2 by 2 by 2 pixels, or as many as both have.
        let size = [0, 1, 2].map(|axis| from.size()[axis].min(to.size()[axis]).min(2));
        let corner = |shape: ImageShape| {
            let [x, y, z] = [0, 1, 2].map(|axis| shape.size()[axis] - size[axis]);
            (x.., y.., z..)
        };
        let indices = |shape: ImageShape| {
            let ([width, height, depth], (x, y, z)) = (shape.size(), corner(shape));
            (0..width * height * depth).filter(move |at| {
                x.contains(&(at % width))
                    && y.contains(&(at / width % height))
                    && z.contains(&(at / width / height))
            })
        };
        let pixels = random(from.size().iter().product());
        let mut expected = vec![0; to.size().iter().product()];
        indices(from).zip(indices(to)).for_each(|(from, to)| expected[to] = pixels[from]);

        let source = Image::from_slice(queue, BYTES, from, &pixels)?;
        let (mut direct, mut indirect) =
            (Image::zeroed(queue, BYTES, to)?, Image::zeroed(queue, BYTES, to)?);
        let mut between = Buffer::zeroed(queue, 3 + size.iter().product::<usize>())?;
        queue.copy(&source.region(corner(from)), &mut direct.region_mut(corner(to)))?;
        queue.copy(&source.region(corner(from)), &mut between.slice_mut(3..))?;
        queue.copy(&between.slice(3..), &mut indirect.region_mut(corner(to)))?;
        for (way, target) in [("directly", direct), ("through a buffer", indirect)] {
            if queue.to_vec(&target)? != expected {
                wrong.push(format!("{from:?} to {to:?}, {way}"));
            }
        }
    }
    none_wrong(wrong)
}

fn needs_images_in_buffers(rig: &Rig) -> Outcome {
    needs_images(rig)?;
    let (kind, flags) = (clasp::MemObjectType::IMAGE1D_BUFFER, clasp::MemFlags::READ_WRITE);
    needs(ImageFormat::supported(&rig.context, kind, flags)?.contains(&BYTES), "images in buffers")
}

fn an_image_can_lie_in_a_buffer(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_images_in_buffers(rig)?;
    let mut buffer = Buffer::from_iter(queue, 0..4u32)?;
    assert_refused!(Image::from_buffer(&buffer, BYTES, D1(5)), Error::OutOfBounds { len: 16, .. });
    let mut image = Image::from_buffer(&buffer, BYTES, D1(4))?;
    queue.write(&mut image.region_mut((1..2,)), &[9])?;
    let map = queue.map_mut(&mut buffer)?;
    assert_eq!(*map, [0, 9, 2, 3]);
    assert_refused!(queue.to_vec(&image), Error::Mapped { .. });
    drop(map);
    queue.fill(&mut buffer.slice_mut(3..), 8)?;
    drop(buffer);
    assert_eq!(queue.to_vec(&image)?, [0, 9, 2, 8]);
    Ok(())
}

fn kernels_see_an_image_in_a_buffer(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    needs_images_in_buffers(rig)?;
    let mut reverse = rig.kernel(
        "kernel void reverse(write_only image1d_buffer_t to, read_only image1d_buffer_t from) {
            int x = get_global_id(0);
            write_imageui(to, x, read_imageui(from, 3 - x));
        }",
    )?;
    let step = device.info(info::device::MemBaseAddrAlign)? / 32;
    for start in [0, step] {
        let [from, to] = [0; 2].map(|_| Buffer::from_iter(queue, 0..start + 4));
        let (from, to) = (from?, to?);
        let image = |buffer: &Buffer<u32>| match start {
            0 => Image::from_buffer(buffer, BYTES, D1(4)),
            _ => Image::from_buffer(&buffer.sub_buffer(start as usize..)?, BYTES, D1(4)),
        };
        let mut launch =
            || unsafe { queue.launch(&mut reverse, 4, (&mut image(&to)?, &image(&from)?)) };
        match launch() {
            // A driver may refuse an image in a sub-buffer, but not lose its offset.
            Err(Error::Driver(_)) if start > 0 => continue,
            launched => launched?,
        }
        let expected: Vec<_> = (0..start).chain((start..start + 4).rev()).collect();
        assert_eq!(queue.to_vec(&to)?, expected);
    }
    Ok(())
}

fn bad_extents_are_refused(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let image = Image::<u8>::zeroed(queue, BYTES, D2(4, 4))?;
    assert_refused!(
        queue.read(&image, &mut [0; 16]),
        Error::LengthMismatch { source: 64, target: 16 }
    );
    assert_refused!(queue.to_vec(&image.region((.., .., 1..2))), Error::OutOfBounds { len: 1, .. });
    assert_refused!(
        Image::from_slice(queue, BYTES, D2(4, 4), &[0u8; 63]),
        Error::LengthMismatch { .. }
    );
    assert_refused!(Image::<u8>::zeroed(queue, BYTES, D2(usize::MAX, 2)), Error::TooLarge { .. });
    assert_refused!(Image::<u8>::zeroed(queue, BYTES, D2(0, 2)), Error::Invalid(_));
    assert!(queue.to_vec(&image.region((2..2, ..)))?.is_empty());
    Ok(())
}

fn kernels_sample_images(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let mut shift = rig.kernel(
        "kernel void shift(write_only image2d_t to, read_only image2d_t from, sampler_t edges) {
            int2 at = (int2)(get_global_id(0), get_global_id(1));
            write_imageui(to, at, read_imageui(from, edges, at + (int2)(1, 0)));
        }",
    )?;
    let from = Image::from_slice_with(
        queue,
        BYTES,
        D2(3, 2),
        &[1u32, 2, 3, 4, 5, 6],
        MemFlags::READ_ONLY,
    )?;
    let mut to = Image::<u32>::zeroed(queue, BYTES, D2(3, 2))?;
    let edges = Sampler::new(context, AddressingMode::CLAMP_TO_EDGE, FilterMode::NEAREST)?;
    assert_refused!(
        unsafe { queue.launch(&mut shift, [3, 2], (&to, &from, &edges)) },
        Error::Argument { index: 0, .. }
    );
    assert_refused!(
        unsafe { queue.launch(&mut shift, [3, 2], (&mut to, &from, 0u64)) },
        Error::Argument { index: 2, .. }
    );
    unsafe { queue.launch(&mut shift, [3, 2], (&mut to, &from, &edges)) }?;
    assert_eq!(queue.to_vec(&to)?, [2, 3, 3, 5, 6, 6]);
    Ok(())
}

fn queries_describe_the_image(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let image = Image::<u8>::zeroed(queue, BYTES, Array2D(4, 3, 2))?;
    assert_eq!(
        (image.image_info(info::image::Height)?, image.info(info::mem::Type)?),
        (3, MemObjectType::IMAGE2D_ARRAY)
    );
    let adopted = unsafe { Image::<u32>::from_raw(image.as_raw()) }?;
    assert_eq!((adopted.format(), adopted.shape()), (BYTES, Array2D(4, 3, 2)));
    let sampler = Sampler::normalized(context, AddressingMode::REPEAT, FilterMode::LINEAR)?;
    assert!(sampler.info(info::sampler::NormalizedCoords)?);
    assert_eq!(
        format!("{:?}", unsafe { Sampler::from_raw(sampler.as_raw()) }?),
        "Sampler(REPEAT, LINEAR)"
    );
    Ok(adopted.release()?)
}

fn pixels_may_lie_anywhere_on_the_host(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let (words, mut back) = (random(5), [0u32; 5]);
    let pixels = &clasp::bytemuck::cast_slice::<_, u8>(&words)[1..17];
    let image = Image::from_slice(queue, BYTES, D2(2, 2), pixels)?;
    let back = &mut clasp::bytemuck::cast_slice_mut::<_, u8>(&mut back)[3..19];
    queue.read(&image, back)?;
    assert!(back == pixels && queue.to_vec(&image)? == pixels);
    Ok(())
}

fn a_sampler_can_be_dropped_after_a_launch(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let mut beyond = rig.kernel(
        "kernel void beyond(global uint* out, read_only image2d_t from, sampler_t edges) {
            *out = read_imageui(from, edges, (int2)(9, 0)).x;
        }",
    )?;
    let from = Image::from_slice(queue, BYTES, D2(2, 1), &[[1u8; 4], [3; 4]])?;
    let mut out = Buffer::<u32>::zeroed(queue, 1)?;
    let edges = Sampler::new(context, AddressingMode::CLAMP_TO_EDGE, FilterMode::NEAREST)?;
    let start = rig.user_event()?;
    unsafe { queue.after(&[start.event()]).launch(&mut beyond, 1, (&mut out, &from, &edges)) }?;
    drop((edges, beyond));
    start.complete()?;
    // It would take the place of the first, if that were gone.
    let _other = Sampler::new(context, AddressingMode::CLAMP, FilterMode::NEAREST)?;
    assert_eq!(queue.to_vec(&out)?, [3]);
    Ok(())
}

fn each_layer_of_a_1d_array_can_be_mapped(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let mut pixels: Vec<u32> = (0..20).collect();
    let shape = clasp::ImageShape::Array1D(4, 5);
    let mut image = Image::from_slice(queue, ImageFormat::RGBA8, shape, &pixels)?;
    for layer in 0..4 {
        let part = image.region((1.., layer..layer + 2));
        let map = queue.map(&part)?;
        let expected = |layer| &pixels[4 * layer + 1..][..3];
        assert_eq!([map.row(0, 0), map.row(1, 0)], [expected(layer), expected(layer + 1)]);
    }
    queue.map_mut(&mut image.region_mut((.., 3..4)))?.row_mut(0, 0).fill(99);
    pixels[12..16].fill(99);
    assert_eq!(queue.to_vec(&image)?, pixels);
    Ok(())
}
