//! Shared virtual memory.

use clasp::{Buffer, Error, Grain, Indirect, Program, Svm};

use crate::rig::{Outcome, Rig, needs};

tests![
    coarse_memory_takes_every_command,
    fine_memory_is_a_slice,
    kernels_follow_pointers,
    missing_grains_are_errors
];

const DOUBLE: &str = "kernel void twice(global uint* x) { x[get_global_id(0)] *= 2; }";

fn coarse_memory_takes_every_command(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs(Grain::Coarse.is_supported(context)?, "coarse-grained SVM")?;
    let mut svm = Svm::<u32>::zeroed(queue, Grain::Coarse, 5)?;
    assert_refused!(svm.as_slice(), Error::Invalid(_));
    queue.write(&mut svm.slice_mut(..2), &[1, 2])?;
    queue.fill(&mut svm.slice_mut(2..3), 3)?;
    queue.map_mut(&mut svm)?[3] = 4;
    let mut twice = rig.kernel(DOUBLE)?;
    unsafe { queue.launch(&mut twice, 4, (&mut svm.slice_mut(1..),)) }?;
    assert_eq!(*queue.map(&svm)?, [1, 4, 6, 8, 0]);
    let mut copy = Buffer::zeroed(queue, 5)?;
    unsafe { queue.launch(&mut twice, 1, (&mut svm,)) }?;
    queue.copy(&svm, &mut copy)?;
    drop(svm);
    assert_eq!(queue.to_vec(&copy)?, [2, 4, 6, 8, 0]);
    Ok(())
}

fn fine_memory_is_a_slice(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs(Grain::Fine.is_supported(context)?, "fine-grained SVM")?;
    let mut svm = Svm::from_slice(queue, Grain::Fine, &[1u32, 2])?;
    svm.as_mut_slice()?[0] = 5;
    unsafe { queue.launch(&mut rig.kernel(DOUBLE)?, 2, (&mut svm,)) }?;
    assert_eq!(svm.as_slice()?, [10, 4]);
    assert!(Svm::<u8>::zeroed(queue, Grain::Fine, 0)?.as_slice()?.is_empty());
    Ok(())
}

fn kernels_follow_pointers(Rig { queue, context, .. }: &Rig) -> Outcome {
    needs(Grain::Coarse.is_supported(context)?, "coarse-grained SVM")?;
    let source = "kernel void follow(ulong address) { *(global uint*)address = 7; }";
    let mut follow = Program::build(context, source)?.kernel("follow")?;
    let mut target = Svm::<u32>::zeroed(queue, Grain::Coarse, 2)?;
    let address = target.as_ptr().addr() as u64 + 4;
    unsafe { queue.launch(&mut follow, 1, (address, Indirect(&mut target))) }?;
    assert_eq!(queue.to_vec(&target)?, [0, 7]);
    Ok(())
}

fn missing_grains_are_errors(Rig { queue, context, .. }: &Rig) -> Outcome {
    for grain in [Grain::Coarse, Grain::Fine] {
        let refused = matches!(Svm::<u8>::zeroed(queue, grain, 1), Err(Error::Unsupported(_)));
        assert_eq!(refused, !grain.is_supported(context)?);
    }
    Ok(())
}
