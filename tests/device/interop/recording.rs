//! Recordings, held by the driver and replayed by clasp.

use clasp::{AddressingMode, FilterMode, Grain, Image, ImageFormat, ImageShape, Sampler, Svm};
use clasp::{Buffer, Context, Error, Local, NdRange, Queue, Recording, info};

use crate::rig::{Outcome, Rig, Stop, needs};

tests![
    replays_give_what_the_commands_would,
    a_driver_with_command_buffers_holds_it,
    each_replay_takes_its_place_among_queues,
    it_keeps_its_objects,
    it_runs_the_very_kernel_that_it_was_given,
    it_takes_rectangles_and_odd_patterns,
    it_takes_images_and_keeps_samplers,
    shared_memory_is_no_slice_while_recorded,
    what_is_refused_is_left_out,
    a_map_refuses_the_whole_replay,
    what_runs_of_a_refused_replay_keeps_its_place,
    its_times_cover_every_command,
];

const AFFINE: &str = "kernel void affine(global uint* x, uint a, uint b, local uint* spare) {
    x[get_global_id(0)] = x[get_global_id(0)] * a + b;
}";

/// Some drivers hold only short launches, and some only long ones.
const LENGTHS: [usize; 2] = [1 << 10, 1 << 16];

fn spare() -> Local<u32> {
    Local::new(4)
}

/// Each replay turns every `x` into `x * 3 + 3`.
fn tripling(rig: &Rig, x: &mut Buffer<u32>) -> Outcome<Recording> {
    let (affine, mut recorder) = (rig.kernel(AFFINE)?, rig.queue.record());
    for (a, b) in [(1u32, 1u32), (3, 0)] {
        unsafe { recorder.launch(&affine, x.len(), (&mut *x, a, b, spare())) }?;
    }
    Ok(recorder.finish()?)
}

fn replays_give_what_the_commands_would(rig: &Rig) -> Outcome {
    LENGTHS.into_iter().try_for_each(|ballast| replay_each_kind(rig, ballast))
}

fn replay_each_kind(rig @ Rig { queue, context, .. }: &Rig, ballast: usize) -> Outcome {
    let mut x = Buffer::from_slice(queue, &[1u32, 2, 3, 4])?;
    let mut y = Buffer::<u32>::zeroed(queue, 4)?;
    let (mut affine, mut recorder) = (rig.kernel(AFFINE)?, queue.record());
    recorder.fill(&mut Buffer::<u32>::zeroed(queue, 8 * ballast)?, 1)?;
    recorder.fill(&mut y, 9)?;
    unsafe { recorder.launch(&affine, 4, (&mut x, 2u32, 1u32, spare())) }?;
    recorder.copy(&x.slice(2..), &mut y.slice_mut(1..3))?;
    let last_two = NdRange::new(2).offset(2).local(1);
    unsafe { recorder.launch(&affine, last_two, (&mut y, 1u32, 100u32, spare())) }?;
    let step = recorder.finish()?;
    // Nothing has run, and the kernel is still the caller's.
    unsafe { queue.launch(&mut affine, 4, (&mut y, 7u32, 7u32, spare())) }?;
    assert_eq!(queue.to_vec(&y)?, [7; 4]);

    let mut expected = [1, 2, 3, 4];
    for queue in [queue, queue, &Queue::new(context)?] {
        queue.replay(&step)?;
        queue.replay(&step)?;
        expected = expected.map(|x| 4 * x + 3);
        assert_eq!(queue.to_vec(&x)?, expected);
        assert_eq!(queue.to_vec(&y)?, [9, expected[2], expected[3] + 100, 109]);
    }
    Ok(queue.after(&[]).replay(&queue.record().finish()?)?.wait()?)
}

fn a_driver_with_command_buffers_holds_it(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    let offered = device.has_extension("cl_khr_command_buffer")?
        && device.info(info::device::ExtensionsWithVersion)?.iter().any(|listed| {
            listed.name == "cl_khr_command_buffer" && listed.version >= clasp::Version::new(0, 9, 5)
        });
    let mut held = false;
    for len in LENGTHS {
        held |= tripling(rig, &mut Buffer::zeroed(queue, len)?)?.is_native();
    }
    assert_eq!(held, offered);
    Ok(())
}

fn each_replay_takes_its_place_among_queues(rig: &Rig) -> Outcome {
    let has_buffers = rig.device.has_extension("cl_khr_command_buffer")?;
    LENGTHS[..1 + usize::from(has_buffers)].iter().try_for_each(|&len| take_places(rig, len))
}

fn take_places(rig @ Rig { queue, context, .. }: &Rig, len: usize) -> Outcome {
    let mut queues = vec![queue.clone(), Queue::new(context)?];
    queues.extend(rig.out_of_order_queue().ok());
    let mut x = Buffer::<u32>::zeroed(queue, len)?;
    let (step, mut expected) = (tripling(rig, &mut x)?, 0u32);
    let mut random = fastrand::Rng::with_seed(1);
    for turn in 0..300 {
        let queue = &queues[random.usize(..queues.len())];
        match random.u8(..8) {
            0 => {
                expected = random.u32(..);
                queue.fill(&mut x, expected)?;
            }
            1 => assert!(queue.to_vec(&x)?.iter().all(|&x| x == expected), "turn {turn}"),
            _ => {
                expected = expected.wrapping_add(1).wrapping_mul(3);
                queue.replay(&step)?;
            }
        }
    }
    std::thread::scope(|scope| {
        for queue in &queues {
            scope.spawn(|| (0..10).for_each(|_| queue.replay(&step).unwrap()));
        }
    });
    (0..10 * queues.len()).for_each(|_| expected = expected.wrapping_add(1).wrapping_mul(3));
    assert!(queue.to_vec(&x)? == vec![expected; len]);
    Ok(())
}

fn it_keeps_its_objects(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    let start = device.info(info::device::MemBaseAddrAlign)? as usize / 32;
    let mut total = Buffer::<u32>::zeroed(queue, 1)?;
    let mut hidden = Buffer::from_slice(queue, &vec![5u32; start + 1])?;
    let mut recorder = queue.record();
    let args = (hidden.slice_mut(start..), 1u32, 1u32, spare());
    unsafe { recorder.launch(&rig.kernel(AFFINE)?, 1, args) }?;
    recorder.copy(&hidden.slice(start..), &mut total)?;
    assert_refused!(hidden.release(), Error::InUse { .. });
    let step = recorder.finish()?;
    (0..50).try_for_each(|_| queue.replay(&step))?;
    drop(step);
    assert_eq!(queue.to_vec(&total)?, [55]);
    Ok(total.release()?)
}

/// PoCL gives that prefix to kernels that it renames.
fn it_runs_the_very_kernel_that_it_was_given(Rig { queue, context, .. }: &Rig) -> Outcome {
    let source =
        "kernel void f(global uint* x) { *x = 1; } kernel void _cl_f(global uint* x) { *x = 2; }";
    let kernel = clasp::Program::build(context, source)?.kernel("_cl_f")?;
    let (mut x, mut recorder) = (Buffer::<u32>::zeroed(queue, 1)?, queue.record());
    unsafe { recorder.launch(&kernel, 1, (&mut x,)) }?;
    queue.replay(&recorder.finish()?)?;
    assert_eq!(queue.to_vec(&x)?, [2]);
    Ok(())
}

fn it_takes_rectangles_and_odd_patterns(Rig { queue, .. }: &Rig) -> Outcome {
    let mut grid = Buffer::<u32>::zeroed(queue, 6)?;
    let mut triples = Buffer::<[u32; 3]>::zeroed(queue, 20_000)?;
    let mut recorder = queue.record();
    recorder.fill(&mut grid.rect_mut([3, 2], (1..2, ..)), 7)?;
    recorder.fill(&mut triples, [1, 2, 3])?;
    let step = recorder.finish()?;
    for background in [1, 2] {
        queue.fill(&mut grid, background)?;
        queue.fill(&mut triples, [0; 3])?;
        queue.replay(&step)?;
        assert_eq!(queue.to_vec(&grid)?, [background, 7, background].repeat(2));
        assert!(queue.to_vec(&triples)? == [[1, 2, 3]; 20_000]);
    }
    Ok(())
}

fn it_takes_images_and_keeps_samplers(rig @ Rig { queue, context, device }: &Rig) -> Outcome {
    needs(device.info(info::device::ImageSupport)?, "images")?;
    let source = "kernel void pick(global float* red, read_only image2d_t image, sampler_t by) {
        *red += read_imagef(image, by, (int2)(9, 9)).x;
    }";
    let mut image = Image::<[u8; 4]>::zeroed(queue, ImageFormat::RGBA8, ImageShape::D2(2, 2))?;
    let (mut red, mut pixels) = (Buffer::<f32>::zeroed(queue, 1)?, Buffer::zeroed(queue, 4)?);
    let sampler = Sampler::new(context, AddressingMode::CLAMP_TO_EDGE, FilterMode::NEAREST)?;
    let [mut paint, mut pick] = [queue.record(), queue.record()];
    paint.fill_image(&mut image.region_mut((1.., 1..)), [1.0, 0.0, 0.0, 1.0])?;
    paint.copy(&image, &mut pixels)?;
    unsafe { pick.launch(&rig.kernel(source)?, 1, (&mut red, &image, &sampler)) }?;
    drop((image, sampler));
    for recording in [paint.finish()?, pick.finish()?] {
        (0..3).try_for_each(|_| queue.replay(&recording))?;
    }
    assert_eq!(queue.to_vec(&pixels)?, [[0; 4], [0; 4], [0; 4], [255, 0, 0, 255]]);
    assert_eq!(queue.to_vec(&red)?, [3.0]);
    Ok(())
}

fn shared_memory_is_no_slice_while_recorded(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs(Grain::Fine.is_supported(context)?, "fine-grained SVM")?;
    let mut kept = Svm::from_slice(queue, Grain::Fine, &[0u32])?;
    let mut dropped = Svm::from_slice(queue, Grain::Fine, &[1u32])?;
    let mut recorder = queue.record();
    unsafe { recorder.launch(&rig.kernel(AFFINE)?, 1, (&mut dropped, 2u32, 0u32, spare())) }?;
    recorder.copy(&dropped, &mut kept)?;
    let step = recorder.finish()?;
    drop(dropped);
    assert_refused!(kept.as_slice(), Error::Invalid(_));
    queue.replay(&step)?;
    assert_eq!(*queue.map(&kept)?, [2]);
    (0..9).try_for_each(|_| queue.replay(&step))?;
    drop(step);
    assert_eq!(kept.as_slice()?, [1024]);
    Ok(())
}

fn what_is_refused_is_left_out(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    let elsewhere = Queue::new(&Context::new(device)?)?;
    let foreign = Buffer::<u32>::zeroed(&elsewhere, 2)?;
    let mut x = Buffer::<u32>::zeroed(queue, 2)?;
    let (affine, mut recorder) = (rig.kernel(AFFINE)?, queue.record());
    recorder.fill(&mut x, 1)?;
    assert_refused!(recorder.fill(&mut x.slice_mut(..3), 2), Error::OutOfBounds { .. });
    assert_refused!(recorder.copy(&foreign, &mut x), Error::WrongContext { .. });
    let mistyped = unsafe { recorder.launch(&affine, 2, (&mut x, 2.0f32, 0u32, spare())) };
    assert_refused!(mistyped, Error::Argument { index: 1, .. });
    let step = recorder.finish()?;
    assert_refused!(elsewhere.replay(&step), Error::WrongContext { .. });
    queue.replay(&step)?;
    assert_eq!(queue.to_vec(&x)?, [1, 1]);
    Ok(())
}

fn a_map_refuses_the_whole_replay(Rig { queue, .. }: &Rig) -> Outcome {
    let (mut x, mut y) = (Buffer::<u32>::zeroed(queue, 1)?, Buffer::<u32>::zeroed(queue, 1)?);
    let mut recorder = queue.record();
    recorder.fill(&mut x, 1)?;
    recorder.fill(&mut y, 1)?;
    let (step, map) = (recorder.finish()?, queue.map(&y)?);
    assert_refused!(queue.replay(&step), Error::Mapped { .. });
    assert_eq!([queue.to_vec(&x)?[0], map[0]], [0, 0]);
    Ok(())
}

fn what_runs_of_a_refused_replay_keeps_its_place(
    rig @ Rig { queue, context, .. }: &Rig,
) -> Outcome {
    let mut x = Buffer::<u32>::zeroed(queue, 4 << 20)?;
    let (affine, mut recorder) = (rig.kernel(AFFINE)?, queue.record());
    (1..=20).try_for_each(|value| recorder.fill(&mut x, value))?;
    let too_wide = NdRange::new(1 << 20).local(1 << 20);
    let added = unsafe { recorder.launch(&affine, too_wide, (&mut x, 1u32, 1u32, spare())) };
    let Ok(step) = added.and_then(|()| recorder.finish()) else {
        return Err(Stop::Inapplicable("the group is refused before any replay".into()));
    };
    // Every use so far has ended, so only the replay can hold the other queue back.
    let other = Queue::new(context)?;
    assert_eq!(other.to_vec(&x.slice(..1))?, [0]);
    assert!(queue.replay(&step).is_err());
    let seen = other.to_vec(&x.slice(..1))?;
    assert_eq!(seen, queue.to_vec(&x.slice(..1))?);
    Ok(())
}

fn its_times_cover_every_command(Rig { context, .. }: &Rig) -> Outcome {
    let queue = Queue::builder(context).profiling().build()?;
    let mut large = Buffer::<u32>::zeroed(&queue, 1 << 20)?;
    let mut recorder = queue.record();
    (0..8).try_for_each(|value| recorder.fill(&mut large, value))?;
    recorder.fill(&mut large.slice_mut(..1), 9)?;
    let replayed = queue.after(&[]).replay(&recorder.finish()?)?;
    let whole = replayed.profile()?;
    needs(whole.end.as_micros() > 0, "clock")?;
    let last_start = replayed.profiling_info(info::profiling::CommandStart)?;
    assert!(whole.start.as_nanos() < last_start.into(), "{whole:?} and {last_start}");
    Ok(())
}
