//! Launches each kind of kernel through its bindings.

#![deny(missing_docs)]

mod each_device;
/// With `double`.
pub mod double;
/// With `float`.
pub mod single;

use clasp::vector::Half;
use clasp::*;
use single::{Bits, Kernels, Mode, Particle};

fn main() -> Result<()> {
    constants();
    each_device::run(|queue| {
        let mut kernels = Kernels::build(queue.context())?;
        let log = kernels.program().log()?;
        assert!(!log.contains("Rust binding"), "{log}");
        // SAFETY: each launch has as many work-items as its buffers have room for.
        unsafe {
            memory(queue, &mut kernels)?;
            groups(queue, &mut kernels)?;
            records(queue, &mut kernels)?;
            halves(queue, &mut kernels)?;
            images(queue, &mut kernels)?;
            names(queue, &mut kernels.try_clone()?)?;
            defines(queue)?;
            cache(queue)
        }
    })
}

fn constants() {
    let integers: (i32, u32, i64, u32) = (single::TWICE_GROUP, single::MASK, single::BIG, single::LANES);
    assert_eq!(integers, (16, 0x0FFF_FFFF, 1 << 40, 3));
    let floats: (f32, f64, f32) = (single::PI, single::TINY, single::ENDLESS);
    assert_eq!(floats, (std::f32::consts::PI, -1e-300, f32::INFINITY));
    assert_eq!((Mode::IDLE, Mode::BUSY), (Mode(-1), Mode(9)));
    assert_eq!(Kernels::REVERSE_GROUP, [4, 1, 1]);
}

unsafe fn scaled(queue: &Queue, kernels: &mut Kernels) -> Result<Vec<f32>> {
    let (x, add) = (Buffer::from_slice(queue, &[1.0, 2.0])?, Buffer::from_slice(queue, &[0.5])?);
    let mut y = Buffer::zeroed(queue, 2)?;
    unsafe { kernels.scale(queue, 2, &mut y, &x, &add, 3.0)? };
    queue.to_vec(&y)
}

unsafe fn memory(queue: &Queue, kernels: &mut Kernels) -> Result<()> {
    assert_eq!(unsafe { scaled(queue, kernels) }?, [6.5, 12.5]);

    let add = Buffer::from_slice(queue, &[0.0])?;
    let mut x = Buffer::from_iter(queue, (0..2048).map(|n| n as f32))?;
    let (mut front, back) = x.split_at_mut(1024);
    let done = unsafe { kernels.scale(&queue.after(&[]), 2, &mut front, &back, &add, 1.0) }?;
    done.wait()?;
    assert_eq!(queue.to_vec(&x.slice(..3))?, [2048.0, 2050.0, 2.0]);

    let (mut output, input) = x.in_place();
    unsafe { kernels.scale(queue, 3, &mut output, &input, &add, 0.25)? };
    assert_eq!(queue.to_vec(&x.slice(..4))?, [1024.0, 1025.0, 1.0, 3.0]);

    let outside = unsafe { kernels.scale(queue, 1, &mut x.slice_mut(..4096), &add, &add, 1.0) };
    assert!(matches!(outside, Err(Error::OutOfBounds { .. })), "{outside:?}");

    match Svm::<f32>::zeroed(queue, Grain::Coarse, 2) {
        Err(Error::Unsupported(_)) => {}
        shared => {
            let mut shared = shared?;
            unsafe { kernels.scale(queue, 2, &mut shared, &x, &add, 0.5)? };
            assert_eq!(queue.to_vec(&shared)?, [1024.0, 1025.0]);
        }
    }

    if queue.device().has_extension("cl_khr_fp64")? {
        let mut kernels = double::Kernels::build(queue.context())?;
        let (x, mut y) = (Buffer::from_slice(queue, &[0.1])?, Buffer::zeroed(queue, 1)?);
        unsafe { kernels.scale(queue, 1, &mut y, &x, &x, 0.5)? };
        assert_eq!(queue.to_vec(&y)?, [0.2f64]);
    }
    Ok(())
}

unsafe fn groups(queue: &Queue, kernels: &mut Kernels) -> Result<()> {
    let mut x = Buffer::from_iter(queue, 0..8)?;
    unsafe { kernels.reverse(queue, 8, &mut x, Local::new(4))? };
    assert_eq!(queue.to_vec(&x)?, [3, 2, 1, 0, 7, 6, 5, 4]);
    unsafe { kernels.reverse(queue, [4, 2], &mut x, Local::new(4))? };
    assert_eq!(queue.to_vec(&x)?, [0, 1, 2, 3, 4, 5, 6, 7]);
    Ok(())
}

unsafe fn records(queue: &Queue, kernels: &mut Kernels) -> Result<()> {
    let cell = [[1, 2, 3], [5, 6, 7]];
    let given = Particle { kind: -4, mass: 1.5, cell, ..Particle::default() };
    let (mut out, add) = (Buffer::zeroed(queue, 1)?, [1.0, 2.0, 3.0].into());
    let bits = Bits::from_bytes([0, 42, 0, 0]);
    unsafe { kernels.records(queue, 1, &mut out, given, Mode::IDLE, bits, add)? };
    let expected = Particle::new(1, -4, 1.5, cell, Mode::IDLE, Bits::from_word(42), add);
    assert_eq!(queue.to_vec(&out)?, [expected]);
    assert_eq!(expected.tag.bytes(), [42, 0, 0, 0]);
    Ok(())
}

unsafe fn halves(queue: &Queue, kernels: &mut Kernels) -> Result<()> {
    let (mut out, mut count) = (Buffer::zeroed(queue, 1)?, Buffer::zeroed(queue, 1)?);
    unsafe { kernels.halves(queue, 1, &mut out, &Buffer::from_slice(queue, &[1f32])?, &mut count)? };
    assert_eq!((queue.to_vec(&out)?, queue.to_vec(&count)?), (vec![Half(0x3C00)], vec![1]));

    let pair = single::Halves::new([Half(0x3C00), Half(0x4000)].into());
    match unsafe { kernels.second_half(queue, 1, &mut out, pair) } {
        Ok(()) => assert_eq!(queue.to_vec(&out)?, [Half(0x4000)]),
        Err(error) => {
            assert!(!queue.device().has_extension("cl_khr_fp16")?, "{error}");
            assert!(error.to_string().contains("no kernel \"second_half\""), "{error}");
        }
    }
    Ok(())
}

unsafe fn images(queue: &Queue, kernels: &mut Kernels) -> Result<()> {
    if !queue.device().info(info::device::ImageSupport)? {
        return Ok(());
    }
    let (format, shape) = (ImageFormat::RGBA8, ImageShape::D2(2, 1));
    let input = Image::from_slice(queue, format, shape, &[[0u8; 4], [255; 4]])?;
    let mut output = Image::<u32>::zeroed(queue, format, shape)?;
    let (edge, nearest) = (AddressingMode::CLAMP_TO_EDGE, FilterMode::NEAREST);
    let sampler = Sampler::new(queue.context(), edge, nearest)?;
    unsafe { kernels.shift(queue, [2, 1], &mut output, &input, &sampler)? };
    assert_eq!(queue.to_vec(&output)?, [u32::MAX; 2]);

    for shape in [ImageShape::D1(2), ImageShape::D3(2, 2, 2)] {
        let other = Image::<u32>::zeroed(queue, format, shape)?;
        let error = unsafe { kernels.shift(queue, [2, 1], &mut output, &other, &sampler) };
        assert!(error.unwrap_err().to_string().contains("`read_only image2d_t in`"));
    }
    Ok(())
}

unsafe fn names(queue: &Queue, kernels: &mut Kernels) -> Result<()> {
    let mut out = Buffer::zeroed(queue, 2)?;
    let mut gives = |launch: &mut dyn FnMut(&mut Buffer<i32>) -> Result<()>| {
        launch(&mut out)?;
        queue.to_vec(&out).map(|values| values[0])
    };
    let (it, form) = (single::Kernels_ { self_: 5 }, single::F { fn_: 6 });
    unsafe {
        assert_eq!(gives(&mut |out| kernels.match_(queue, 1, out, 1, 2, 3, 4, 5, 6))?, 654_321);
        assert_eq!(gives(&mut |out| kernels.build_(queue, 1, out, it, form))?, 11);
        assert_eq!(gives(&mut |out| kernels.twin_name_(queue, 1, out))?, 1);
        assert_eq!(gives(&mut |out| kernels.twin_name(queue, 1, out))?, 2);
        assert_eq!(gives(&mut |out| kernels.step(queue, 1, out))?, 3);
        #[rustfmt::skip]
        let wide = gives(&mut |out| kernels.wide(
            queue, 1, out, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 30,
        ))?;
        assert_eq!(wide, 37);
        kernels.nothing(queue, 1)?;
        kernels.device_macros(queue, 1, &mut out)?;
    }
    let source = "kernel void version(global int* out) { *out = __OPENCL_VERSION__; }";
    let mut plain = Program::build(queue.context(), source)?.kernel("version")?;
    let mut version = Buffer::<i32>::zeroed(queue, 1)?;
    unsafe { queue.launch(&mut plain, 1, (&mut version,))? };
    assert_eq!(queue.to_vec(&out)?, [queue.to_vec(&version)?[0], 48]);
    Ok(())
}

unsafe fn defines(queue: &Queue) -> Result<()> {
    let build = |options| Kernels::build_with(queue.context(), options);
    assert_eq!(unsafe { scaled(queue, &mut build("-DSCALE=10 -DSHIFT=100")?) }?, [130.5, 160.5]);
    for (options, cause) in [
        ("-DREAL=int", "REAL was fixed"),
        ("-DMORE", "'extra'"),
        ("-DWITHOUT_EXTRA", "no kernel \"extra\""),
        ("-Dfloat=int -Dfloat3=int3", "conflicting types for 'scale'"),
        ("-DMASS=int", "Particle_mass"),
        ("-DCELLS=4", "Particle_cell"),
        ("-DALIGNED=__attribute__((aligned(2)))", "Particle_kind"),
        ("-DLAST_MODE=8", "BUSY"),
        ("-DGROUP=4", "groups of [2, 1, 1]"),
        ("-DBROKEN", "features.h:49:"),
    ] {
        let error = build(options).expect_err(options).to_string();
        assert!(error.contains(cause), "{options}: {error}");
    }
    Ok(())
}

unsafe fn cache(queue: &Queue) -> Result<()> {
    let cache = ProgramCache::new("cache")?;
    std::fs::remove_dir_all(cache.folder()).unwrap();
    let cache = ProgramCache::new("cache")?;
    for expected in [CacheUse::Stored, CacheUse::Loaded] {
        let mut kernels = Kernels::build_through("-DSCALE=1", |source, options| {
            let (program, used) = cache.fetch(queue.context(), source, options)?;
            assert_eq!(used, expected);
            Ok(program)
        })?;
        assert_eq!(unsafe { scaled(queue, &mut kernels) }?, [3.5, 6.5]);
    }
    Ok(())
}
