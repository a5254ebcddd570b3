//! What calls share: programs, scratch memory, and buffers that other queues and threads use.

use std::panic::{self, AssertUnwindSafe};
use std::thread;

use clasp::{Buffer, Context, Grain, Program, Queue, Svm, info};
use clasp_algorithms::tuning::{Geometry, Tuning};
use clasp_algorithms::{Algorithms, Value};
use clasp_harness::{Outcome, Stop};
use fastrand::Rng;

use crate::rig::{Rig, bits};

suite![
    new_numbers_compile_nothing,
    groups_shrink_to_what_a_kernel_takes,
    scratch_is_reused_and_bounded,
    follows_kernels_on_other_queues,
    threads_share_one,
    takes_shared_memory,
    closures_may_nest_and_panic,
];

fn new_numbers_compile_nothing(rig: &Rig) -> Outcome {
    let (algorithms, mut x) = (Algorithms::new(&rig.queue)?, rig.buffer(&[1u32, 2])?);
    for (a, b) in [(2, 2), (3, 0), (1, 7)] {
        algorithms.update(&mut x, (), |x, ()| x * a + b)?;
    }
    assert_eq!((rig.queue.to_vec(&x)?, algorithms.programs_built()), (vec![19, 25], 1));
    Ok(())
}

fn groups_shrink_to_what_a_kernel_takes(rig: &Rig) -> Outcome {
    let (device, mut algorithms) = (rig.queue.device(), Algorithms::new(&rig.queue)?);
    let sort = Geometry {
        group: device.info(info::device::MaxWorkGroupSize)?.min(256),
        ..rig.tuning.sort
    };
    if rig.tuning.serial || sort.group == rig.tuning.sort.group {
        return Err(Stop::Inapplicable("its kernels take the groups that its tuning has".into()));
    }
    unsafe { algorithms.set_tuning(Tuning { sort, ..rig.tuning }) };
    let mut data = bits::<u16>(&mut Rng::with_seed(0), 5000);
    let mut x = rig.buffer(&data)?;
    algorithms.sort(&mut x)?;
    data.sort_unstable();
    assert!(rig.queue.to_vec(&x)? == data);
    Ok(())
}

fn scratch_is_reused_and_bounded(rig: &Rig) -> Outcome {
    let algorithms = Algorithms::new(&rig.queue)?;
    let mut x = Buffer::<u8>::zeroed(&rig.queue, rig.longest)?;
    algorithms.sort(&mut x)?;
    let kept = algorithms.scratch_bytes();
    assert!((x.len()..2 * x.len() + (1 << 20)).contains(&kept), "{kept}");
    for len in [10, x.len() / 2, 100] {
        algorithms.sort(&mut x.slice_mut(..len))?;
        assert_eq!(algorithms.scratch_bytes(), kept);
    }
    algorithms.set_scratch_limit(0);
    assert_eq!(algorithms.scratch_bytes(), 0);
    let mut y = rig.buffer(&[2u8, 3, 1])?;
    algorithms.sort(&mut y)?;
    assert_eq!((rig.queue.to_vec(&y)?, algorithms.scratch_bytes()), (vec![1, 2, 3], 0));
    Ok(())
}

fn follows_kernels_on_other_queues(rig: &Rig) -> Outcome {
    let context = rig.queue.context();
    let queue = Queue::builder(context).out_of_order().build().or_else(|_| Queue::new(context))?;
    let algorithms = Algorithms::new(&queue)?;
    let source = "kernel void stir(global uchar* x) { x[get_global_id(0)] *= 37; }";
    let mut stir = Program::build(context, source)?.kernel("stir")?;
    let mut data = bits::<u8>(&mut Rng::with_seed(0), rig.longest / 4);
    let mut x = rig.buffer(&data)?;
    for _ in 0..3 {
        unsafe { rig.queue.launch(&mut stir, data.len(), (&mut x,))? };
        algorithms.sort(&mut x)?;
        data.iter_mut().for_each(|x| *x = x.wrapping_mul(37));
        data.sort_unstable();
    }
    assert!(rig.queue.to_vec(&x)? == data);
    Ok(())
}

fn threads_share_one(rig: &Rig) -> Outcome {
    let work = |seed| -> Outcome {
        let mut rng = Rng::with_seed(seed);
        for _ in 0..if rig.is_simulated { 2 } else { 20 } {
            let len = rng.usize(..rig.longest / 10);
            let mut data = bits::<u8>(&mut rng, len);
            let mut x = rig.place(&mut rng, &data)?;
            rig.algorithms.sort(&mut x.write())?;
            data.sort_unstable();
            x.check(&data)?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let threads = [0, 1, 2].map(|seed| scope.spawn(move || work(seed)));
        threads.into_iter().try_for_each(|thread| thread.join().expect("a thread's checks"))
    })
}

fn takes_shared_memory(rig: &Rig) -> Outcome {
    if !Grain::Coarse.is_supported(rig.queue.context())? {
        return Err(Stop::Inapplicable("the device has no SVM".into()));
    }
    // A sort gives one parameter shared memory and a buffer in turn, which NVIDIA's driver takes badly.
    let queue = Queue::new(&Context::new(rig.queue.device())?)?;
    let algorithms = Algorithms::new(&queue)?;
    let mut x = Svm::from_slice(&queue, Grain::Coarse, &[9.0f32, 3.0, 1.0, 2.0])?;
    algorithms.sort(&mut x.slice_mut(1..))?;
    algorithms.inclusive_scan_in_place(&mut x)?;
    assert_eq!(queue.to_vec(&x)?, [9.0, 10.0, 12.0, 15.0]);
    Ok(())
}

fn closures_may_nest_and_panic(rig: &Rig) -> Outcome {
    let (algorithms, y, mut x) = (&rig.algorithms, rig.buffer(&[1f32, 2.0])?, rig.buffer(&[5f32])?);
    algorithms.update(&mut x, (), |x, ()| {
        let doubled = x + x;
        let fails = |_| -> Value<f32> { panic::resume_unwind(Box::new(())) };
        assert!(panic::catch_unwind(AssertUnwindSafe(|| algorithms.sum_by(&y, fails))).is_err());
        doubled - algorithms.sum(&y).expect("the inner call")
    })?;
    assert_eq!(rig.queue.to_vec(&x)?, [7.0]);
    Ok(())
}
