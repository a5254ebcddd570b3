//! Launches and their arguments.

use clasp::sys::{DeviceExecCapabilities, KernelArgAddressQualifier};
use clasp::vector::{Float3, Int4};
use clasp::{
    Buffer, Error, Kernel, KernelArg, Local, MemFlags, NdRange, Null, Pod, Zeroable, info,
};

use crate::rig::{Outcome, Rig, needs};

tests![
    saxpy_runs,
    wrong_arguments_name_the_parameter,
    vectors_structs_and_typedefs_are_passed,
    ranges_have_local_sizes_and_offsets,
    arguments_can_be_ranges_null_or_a_list,
    buffers_can_be_dropped_after_a_launch,
    native_kernels_run_and_report_panics,
    raw_commands_are_ordered,
    foreign_commands_are_ordered_even_after_an_error,
    launches_beyond_the_device_are_refused,
    a_huge_launch_runs_whole_or_is_refused,
    a_group_as_large_as_the_device_allows_runs,
    arguments_may_share_a_buffer_but_not_overlap,
    queries_describe_the_kernel,
];

const SAXPY: &str = "kernel void saxpy(global float* y, global const float* x, float a) {
    y[get_global_id(0)] += a * x[get_global_id(0)];
}";

fn saxpy_runs(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let x = Buffer::from_slice(queue, &[1.0f32, 2.0, 3.0])?;
    let mut y = Buffer::from_slice(queue, &[4.0f32, 5.0, 6.0])?;
    let mut saxpy = rig.kernel(SAXPY)?;
    unsafe { queue.launch(&mut saxpy, 3, (&mut y, &x, 2.0f32)) }?;
    unsafe { queue.after(&[]).launch(&mut saxpy, 0, (&mut y, &x, 2.0f32)) }?.wait()?;
    assert_eq!(queue.to_vec(&y)?, [6.0, 9.0, 12.0]);
    Ok(())
}

fn wrong_arguments_name_the_parameter(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let (x, ints) = (Buffer::<f32>::zeroed(queue, 1)?, Buffer::<i32>::zeroed(queue, 1)?);
    let mut y = Buffer::from_slice(queue, &[1.0f32])?;
    let mut constant = Buffer::<f32>::zeroed_with(queue, 1, MemFlags::READ_ONLY)?;
    let saxpy = &mut rig.kernel(SAXPY)?;
    unsafe {
        queue.launch(saxpy, 1, (&mut y, &x, 2.0f32))?;
        let error = queue.launch(saxpy, 1, (&mut y, &x, 2i32)).unwrap_err();
        assert_eq!(
            error.to_string(),
            "argument 2 of kernel `saxpy` is `float a`, and was given a value of `i32` (int)"
        );
        assert_refused!(
            queue.launch(saxpy, 1, (&mut y, &x)),
            Error::ArgumentCount { expected: 3, found: 2, .. }
        );
        assert_refused!(
            queue.launch(saxpy, 1, (&mut y, 8u64, 2.0f32)),
            Error::Argument { index: 1, .. }
        );
        assert_refused!(
            queue.launch(saxpy, 1, (&mut y, &ints, 2.0f32)),
            Error::Argument { index: 1, .. }
        );
        assert_refused!(queue.launch(saxpy, 1, (&mut y, &x, &x)), Error::Argument { index: 2, .. });
        assert_refused!(
            queue.launch(saxpy, 1, (&mut y, &x, 2.0)),
            Error::Argument { index: 2, .. }
        );
        assert_refused!(
            queue.launch(saxpy, 1, (Local::<f32>::new(1), &x, 2.0f32)),
            Error::Argument { index: 0, .. }
        );
        assert_refused!(
            queue.launch(saxpy, 1, (&mut constant, &x, 2.0f32)),
            Error::Forbidden { .. }
        );
        assert_refused!(
            queue.launch(saxpy, NdRange::new(1).local([1, 1]), (&mut y, &x, 2.0f32)),
            Error::Invalid(_)
        );
    }
    assert_eq!(queue.to_vec(&y)?, [1.0]);
    Ok(())
}

fn vectors_structs_and_typedefs_are_passed(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    #[derive(Clone, Copy)]
    #[repr(C)]
    struct Line(f32, u32);
    unsafe impl Zeroable for Line {}
    unsafe impl Pod for Line {}
    let mut mix = rig.kernel(
        "typedef struct { float slope; uint base; } line;
        typedef float floating;
        kernel void combine(global float3* out, float3 v, int4 w, line l, floating f, unsigned int n) {
            out[1] = v * l.slope + (float3)(w.w, l.base, f + n);
        }",
    )?;
    let mut out = Buffer::<Float3>::zeroed(queue, 2)?;
    let (v, w) = (Float3::from([1.0, 2.0, 3.0]), Int4::from([0, 0, 0, 10]));
    unsafe { queue.launch(&mut mix, 1, (&mut out, v, w, Line(2.0, 20), 30.0f32, 1u32)) }?;
    assert_eq!(*queue.to_vec(&out)?[1], [12.0, 24.0, 37.0]);
    let swapped =
        unsafe { queue.launch(&mut mix, 1, (&mut out, w, v, Line(2.0, 20), 30.0f32, 1u32)) };
    assert_refused!(swapped, Error::Argument { index: 1, .. });
    Ok(())
}

fn ranges_have_local_sizes_and_offsets(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut swap = rig.kernel(
        "kernel void swap(global uint* out, local uint* pair) {
            uint x = get_global_id(0), y = get_global_id(1), z = get_global_id(2), me = get_local_id(0);
            pair[me] = 100 * z + 10 * y + x;
            barrier(CLK_LOCAL_MEM_FENCE);
            out[(z - 3) * 4 + (y - 2) * 2 + x - 1] = pair[1 - me];
        }",
    )?;
    let mut out = Buffer::<u32>::zeroed(queue, 8)?;
    let range = NdRange::new([2, 2, 2]).local([2, 1, 1]).offset([1, 2, 3]);
    unsafe { queue.launch(&mut swap, range, (&mut out, Local::<u32>::new(2))) }?;
    assert_eq!(queue.to_vec(&out)?, [322, 321, 332, 331, 422, 421, 432, 431]);

    assert_eq!(NdRange::covering([17, 8], [16, 4]), NdRange::new([32, 8]).local([16, 4]));
    let most = queue.device().info(info::device::MaxWorkGroupSize)?;
    let too_large = NdRange::covering([1, 1], [most, 2]);
    let error = unsafe { queue.launch(&mut swap, too_large, (&mut out, Local::<u32>::new(2))) }
        .unwrap_err();
    assert!(error.to_string().contains(&format!("groups of [{most}, 2]")), "{error}");
    Ok(())
}

fn arguments_can_be_ranges_null_or_a_list(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    let step = device.info(info::device::MemBaseAddrAlign)? as usize / 32;
    let mut pick = rig.kernel(
        "kernel void pick(global int* to, global int* from) { *to = from ? *from : -1; }",
    )?;
    let from = Buffer::from_iter(queue, 0..=step as i32)?;
    let mut to = Buffer::<i32>::zeroed(queue, step + 1)?;
    unsafe {
        queue.launch(&mut pick, 1, (&mut to.slice_mut(step..), Null))?;
        let list: &[&dyn KernelArg] = &[&&mut to, &&from.slice(step..)];
        queue.launch(&mut pick, 1, list)?;
        assert_refused!(
            queue.launch(&mut pick, 1, (&mut to, &from.slice(1..))),
            Error::Misaligned { .. }
        );
    }
    let result = queue.to_vec(&to)?;
    assert_eq!((result[0], result[step]), (step as i32, -1));
    Ok(())
}

fn buffers_can_be_dropped_after_a_launch(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    const LEN: usize = 600_000;
    let (mut y, mut saxpy) = (Buffer::<f32>::zeroed(queue, 64)?, rig.kernel(SAXPY)?);
    for _ in 0..10 {
        let x = Buffer::from_slice(queue, &vec![1.0f32; LEN])?;
        unsafe { queue.launch(&mut saxpy, 64, (&mut y, &x, 1.0f32)) }?;
    }
    drop(saxpy);
    assert_eq!(queue.to_vec(&y)?, [10.0; 64]);
    Ok(())
}

fn native_kernels_run_and_report_panics(Rig { queue, device, .. }: &Rig) -> Outcome {
    let offered = device.info(info::device::ExecutionCapabilities)?;
    needs(offered.contains(DeviceExecCapabilities::NATIVE_KERNEL), "native kernels")?;
    let (mut a, mut b) =
        (Buffer::from_slice(queue, &[1u32, 2])?, Buffer::from_slice(queue, &[3u32, 4])?);
    unsafe { queue.launch_native([&mut a, &mut b], |[a, b]| a.swap_with_slice(b)) }?;
    assert_eq!((queue.to_vec(&a)?, queue.to_vec(&b)?), (vec![3, 4], vec![1, 2]));
    let mut alias = a.sub_buffer(..)?;
    assert_refused!(
        unsafe { queue.launch_native([&mut a, &mut alias], |_| ()) },
        Error::Overlap { .. }
    );
    let mut first = b.sub_buffer(..1)?;
    unsafe { queue.after(&[]).launch_native([&mut a, &mut first], |[a, b]| b[0] = a[1]) }?
        .wait()?;
    assert_eq!((queue.to_vec(&alias)?, queue.to_vec(&b)?), (vec![3, 4], vec![4, 2]));
    let step = device.info(info::device::MemBaseAddrAlign)? as usize / 32;
    let whole = Buffer::<u32>::zeroed(queue, 3 * step)?;
    let (mut second, mut third) =
        (whole.sub_buffer(step..2 * step)?, whole.sub_buffer(2 * step..)?);
    unsafe {
        queue.launch_native([&mut second, &mut third], |[a, b]| {
            a.fill(1);
            b.fill(2)
        })
    }?;
    assert_eq!(queue.to_vec(&whole)?, [0, 1, 2].map(|value| vec![value; step]).concat());
    let mut constant = Buffer::<u32>::zeroed_with(queue, 1, MemFlags::READ_ONLY)?;
    assert_refused!(
        unsafe { queue.launch_native([&mut constant], |_| ()) },
        Error::Forbidden { .. }
    );
    unsafe { queue.launch_native([&mut a], |_| std::panic::resume_unwind(Box::new(()))) }?;
    assert_refused!(queue.to_vec(&a), Error::NativeKernelPanicked);
    Ok(queue.finish()?)
}

fn raw_commands_are_ordered(Rig { queue, context, .. }: &Rig) -> Outcome {
    let (mut from, mut to) =
        (Buffer::<u8>::zeroed(queue, 1 << 20)?, Buffer::<u8>::zeroed(queue, 1 << 20)?);
    let (source, target, other) = (from.as_raw(), to.as_raw(), clasp::Queue::new(context)?);
    queue.fill(&mut from, 3)?;
    unsafe {
        other.enqueue_raw(&[&from], &[&mut to], |c| {
            c.api.enqueue_copy_buffer(
                c.queue,
                source,
                target,
                0,
                0,
                1 << 20,
                c.wait_count,
                c.wait_list,
                c.event,
            )
        })
    }?;
    assert!(queue.to_vec(&to)? == vec![3; 1 << 20]);
    Ok(())
}

fn foreign_commands_are_ordered_even_after_an_error(
    rig @ Rig { queue, context, .. }: &Rig,
) -> Outcome {
    #[derive(Debug, PartialEq)]
    enum Own {
        Clasp(Error),
        Library,
    }
    impl From<Error> for Own {
        fn from(error: Error) -> Self {
            Self::Clasp(error)
        }
    }
    const HALF: usize = 1 << 20;
    let zeros = || Buffer::<u8>::zeroed(queue, 2 * HALF);
    let (mut from, mut to, api) = (zeros()?, zeros()?, context.platform().api());
    let (source, target) = (from.as_raw(), to.as_raw());
    let others = [Ok(clasp::Queue::new(context)?), rig.out_of_order_queue()];
    for (value, other) in (1..9).zip(others.iter().flatten().cycle()) {
        (0..=value).try_for_each(|value| queue.fill(&mut from, value))?;
        let outcome = || if value % 3 == 0 { Err(Own::Library) } else { Ok(value) };
        let library = |raw| {
            for at in [0, HALF] {
                let (none, event) = (std::ptr::null(), std::ptr::null_mut());
                unsafe {
                    api.enqueue_copy_buffer(raw, source, target, at, at, HALF, 0, none, event)
                }
                .unwrap();
            }
            outcome()
        };
        assert_eq!(unsafe { other.enqueue_foreign(&[&from], &[&mut to], library) }, outcome());
        queue.fill(&mut from, 0)?;
        assert!(queue.to_vec(&to)? == vec![value; 2 * HALF], "{value}");
    }
    std::mem::forget(queue.map(&to)?);
    let refused = unsafe { queue.enqueue_foreign(&[], &[&mut to], |_| Ok(())) };
    assert_eq!(refused, Err(Own::Clasp(Error::Mapped { for_writing: false })));
    Ok(())
}

fn a_huge_launch_runs_whole_or_is_refused(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    let mut last = rig.kernel(
        "kernel void last(global ulong* x, ulong id) { if (get_global_id(0) == id) *x = id; }",
    )?;
    let mut x = Buffer::<u64>::zeroed(queue, 1)?;
    assert_refused!(
        unsafe { queue.launch(&mut last, [4, -1], (&mut x, 0u64)) },
        Error::TooLarge { .. }
    );
    let mut ranges = vec![(NdRange::new(64).offset(1 << 32), (1u64 << 32) + 63)];
    // A prime, so that every group has one work-item. A simulator would take days.
    let platform = device.platform().info(info::platform::Name)?;
    if platform != "Oclgrind" && !platform.starts_with("Intel") {
        ranges.push((NdRange::new(4_294_967_311), 4_294_967_310));
    }
    for (range, id) in ranges {
        if unsafe { queue.launch(&mut last, range, (&mut x, id)) }.is_ok() {
            assert_eq!(queue.to_vec(&x)?, [id], "{range:?}");
        }
    }
    Ok(())
}

fn a_group_as_large_as_the_device_allows_runs(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    let mut size = rig.kernel(
        "kernel void size(global uint* x) {
            if (get_local_id(0) + get_local_id(1) == 0) *x = get_local_size(0) * get_local_size(1);
        }",
    )?;
    // NVIDIA says 256 for every kernel, and runs more.
    let is_nvidia = device.platform().info(info::platform::Name)? == "NVIDIA CUDA";
    needs(is_nvidia || size.max_group_size(device)? >= 1024, "groups of 1024")?;
    let mut x = Buffer::<u32>::zeroed(queue, 1)?;
    let sides: [u32; 2] = [32, 32];
    unsafe { queue.launch(&mut size, NdRange::new(sides).local(sides), (&mut x,)) }?;
    assert_eq!(queue.to_vec(&x)?, [1024]);
    Ok(())
}

fn queries_describe_the_kernel(rig @ Rig { device, .. }: &Rig) -> Outcome {
    let saxpy = rig.kernel(SAXPY)?;
    assert_eq!(
        (saxpy.info(info::kernel::NumArgs)?, &saxpy.info(info::kernel::Program)?),
        (3, saxpy.program())
    );
    assert_eq!(
        saxpy.arg_info(1, info::kernel_arg::AddressQualifier)?,
        KernelArgAddressQualifier::GLOBAL
    );
    assert!(saxpy.work_group_info(device, info::kernel_work_group::WorkGroupSize)? >= 1);
    let adopted = unsafe { Kernel::from_raw(saxpy.as_raw()) }?;
    assert_eq!(format!("{adopted:?}"), "Kernel(saxpy(global float* y, global float* x, float a))");
    Ok(())
}

fn launches_beyond_the_device_are_refused(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    let mut idle = rig.kernel("kernel void idle(local uchar* a, local uchar* b) {}")?;
    let most = device.info(info::device::LocalMemSize)?;
    let (half, byte) = (Local::<u8>::new(most as usize / 2 + 1), Local::<u8>::new(1));
    assert_refused!(unsafe { queue.launch(&mut idle, 1, (half, half)) }, Error::TooLarge { limit, .. } if limit == most);
    if device.platform().info(info::platform::Name)? == "Portable Computing Language" {
        let groups = NdRange::new([1 << 16, 1 << 16]).local([1, 1]);
        assert_refused!(
            unsafe { queue.launch(&mut idle, groups, (byte, byte)) },
            Error::TooLarge { .. }
        );
    }
    unsafe { queue.launch(&mut idle, 1, (half, byte)) }?;
    let source = format!(
        "kernel void own(global uchar* x) {{ local uchar l[{most} + 64]; l[*x] = 1; barrier(CLK_LOCAL_MEM_FENCE); *x = l[x[1]]; }}"
    );
    // A compiler may refuse it already, or find a way to do with less.
    if let Ok(mut own) = rig.kernel(&source) {
        let mut x = Buffer::<u8>::zeroed(queue, 2)?;
        if own.work_group_info(device, info::kernel_work_group::LocalMemSize)? > most {
            // It may be refused, or run on a device that has more than it says. It must not crash.
            if unsafe { queue.launch(&mut own, 1, (&mut x,)) }.is_ok() {
                assert_eq!(queue.to_vec(&x)?, [1, 0]);
            }
        }
    }
    Ok(queue.finish()?)
}

fn arguments_may_share_a_buffer_but_not_overlap(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    let step = device.info(info::device::MemBaseAddrAlign)? as usize / 32;
    let whole = Buffer::from_slice(queue, &vec![1.0f32; 2 * step])?;
    let (mut upper, mut saxpy) = (whole.sub_buffer(step..)?, rig.kernel(SAXPY)?);
    assert_refused!(
        unsafe { queue.launch(&mut saxpy, 1, (&mut upper, &whole, 2.0f32)) },
        Error::ArgumentOverlap { .. }
    );
    unsafe { queue.launch(&mut saxpy, step, (&mut upper, &whole.slice(..step), 2.0f32)) }?;
    assert_eq!(queue.to_vec(&whole)?, [vec![1.0; step], vec![3.0; step]].concat());
    Ok(())
}
