//! Unified shared memory.

use clasp::{Buffer, Error, Image, ImageFormat, ImageShape, Indirect, MemFlags, Queue, SpanMut};
use clasp::{MemMigrationFlags, Usm, UsmKind, info};

use crate::rig::{Outcome, Rig, needs, random};

tests![
    each_kind_takes_every_command,
    it_copies_to_and_from_every_object,
    large_transfers_take_every_path,
    the_host_sees_what_it_may,
    kernels_follow_pointers,
    queues_keep_their_order,
    a_map_can_outlive_its_memory,
    #[cfg(feature = "recording")]
    it_can_be_recorded,
    missing_kinds_are_errors,
];

const KINDS: [UsmKind; 3] = [UsmKind::Host, UsmKind::Device, UsmKind::Shared];
const DOUBLE: &str = "kernel void twice(global uint* x) { x[get_global_id(0)] *= 2; }";

fn for_each_kind(rig: &Rig, mut test: impl FnMut(UsmKind) -> Outcome) -> Outcome {
    KINDS.into_iter().try_for_each(|kind| {
        needs(kind.is_supported(&rig.context)?, "unified shared memory")?;
        test(kind)
    })
}

fn a_map_can_outlive_its_memory(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut other = Buffer::<u32>::zeroed(queue, 4 << 20)?;
    for_each_kind(rig, |kind| {
        let mut usm = Usm::<u8>::zeroed(queue, kind, 48 << 20)?;
        let _map = queue.map_mut(&mut usm)?;
        drop(usm);
        // The unmap runs well after its call has returned.
        Ok((1..=20).try_for_each(|value| queue.fill(&mut other, value))?)
    })?;
    assert_eq!(queue.to_vec(&other.slice(..1))?, [20]);
    Ok(())
}

fn each_kind_takes_every_command(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    for_each_kind(rig, |kind| {
        let mut usm = Usm::<u32>::zeroed(queue, kind, 7)?;
        queue.write(&mut usm.slice_mut(..2), &[1, 2])?;
        queue.fill(&mut usm.slice_mut(2..3), 3)?;
        queue.map_mut(&mut usm.slice_mut(3..))?[0] = 4;
        queue.write_async(&mut usm.slice_mut(4..5), vec![5])?.wait()?;
        queue.migrate(&[&usm], MemMigrationFlags::empty())?;
        unsafe { queue.launch(&mut rig.kernel(DOUBLE)?, 4, (usm.slice_mut(1..),)) }?;
        let (front, mut back) = usm.split_at_mut(6);
        queue.copy(&front.cast::<u32>().slice_mut(1..2), &mut back)?;
        assert_eq!(*queue.map(&usm)?, [1, 4, 6, 8, 10, 0, 4], "{kind:?}");
        assert_eq!(*queue.map_async(&usm.slice(2..4))?.wait()?, [6, 8]);
        assert_eq!(queue.to_vec_async(&usm.slice(4..))?.wait()?, [10, 0, 4]);

        let mut triples = Usm::<[u32; 3]>::zeroed(queue, kind, 20_000)?;
        queue.fill(&mut triples.slice_mut(1..), [1, 2, 3])?;
        assert!(queue.to_vec(&triples)? == [&[[0; 3]], &[[1, 2, 3]; 19_999][..]].concat());
        assert!(queue.to_vec(&Usm::<u8>::zeroed(queue, kind, 0)?)?.is_empty());
        Ok(())
    })
}

fn it_copies_to_and_from_every_object(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    for_each_kind(rig, |kind| {
        let source = Usm::from_slice(queue, kind, &[9u32, 1, 2, 3, 4])?;
        let mut target = Usm::<u32>::zeroed(queue, kind, 5)?;
        for flags in [MemFlags::READ_WRITE, MemFlags::HOST_NO_ACCESS] {
            let mut buffer = Buffer::zeroed_with(queue, 6, flags)?;
            queue.copy(&source.slice(1..), &mut buffer.slice_mut(2..))?;
            queue.copy(&source.slice(..2), &mut buffer.rect_mut([3, 2], (..1, ..)))?;
            queue.copy(&buffer.slice(..3), &mut target.slice_mut(2..))?;
            queue.copy(&buffer.rect([3, 2], (2.., ..)), &mut target.slice_mut(..2))?;
            assert_eq!(queue.to_vec(&target)?, [1, 4, 9, 0, 1], "{kind:?}, {flags:?}");
        }
        if device.info(info::device::ImageSupport)? {
            let mut image = Image::<u32>::zeroed(queue, ImageFormat::RGBA8, ImageShape::D2(2, 2))?;
            queue.copy(&source.slice(1..), &mut image)?;
            queue.copy(&image, &mut target.slice_mut(..4))?;
            assert_eq!(queue.to_vec(&target)?, [1, 2, 3, 4, 1]);
        }
        for other in KINDS {
            let mut copy = Usm::zeroed(queue, other, 5)?;
            queue.copy(&source, &mut copy)?;
            assert_eq!(queue.to_vec(&copy)?, [9, 1, 2, 3, 4], "{kind:?} to {other:?}");
        }
        Ok(())
    })
}

fn large_transfers_take_every_path(rig: &Rig) -> Outcome {
    let data = random((9 << 18) + 3);
    rig.on_every_path(|rig @ Rig { queue, .. }| {
        for_each_kind(rig, |kind| {
            let mut usm = Usm::from_slice(queue, kind, &data)?;
            assert!(queue.to_vec(&usm.slice(1..))? == data[1..]);
            queue.write_async(&mut usm.slice_mut(3..), data[..data.len() - 3].to_vec())?.wait()?;
            assert!(queue.to_vec_async(&usm.slice(3..))?.wait()? == data[..data.len() - 3]);
            Ok(())
        })
    })
}

fn the_host_sees_what_it_may(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    for_each_kind(rig, |kind| {
        let mut usm = Usm::from_slice(queue, kind, &[1u32, 2])?;
        if kind == UsmKind::Device {
            assert_refused!(usm.as_slice(), Error::Invalid(_));
        } else {
            usm.as_mut_slice()?[0] = 5;
            unsafe { queue.launch(&mut rig.kernel(DOUBLE)?, 2, (&mut usm,)) }?;
            assert_eq!(usm.as_slice()?, [10, 4]);
        }
        std::mem::forget(queue.map(&usm)?);
        assert_refused!(queue.fill(&mut usm, 0), Error::Mapped { .. });
        Ok(())
    })
}

fn kernels_follow_pointers(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    for_each_kind(rig, |kind| {
        let source = "kernel void follow(ulong address) { *(global uint*)address = 7; }";
        let mut target = Usm::<u32>::zeroed(queue, kind, 2)?;
        let address = target.as_ptr().addr() as u64 + 4;
        unsafe { queue.launch(&mut rig.kernel(source)?, 1, (address, Indirect(&mut target))) }?;
        assert_eq!(queue.to_vec(&target)?, [0, 7]);
        Ok(())
    })
}

fn queues_keep_their_order(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    for_each_kind(rig, |kind| {
        let third = rig.out_of_order_queue().or_else(|_| Queue::new(context))?;
        let queues = [queue.clone(), Queue::new(context)?, third];
        let (mut twice, mut dice) = (rig.kernel(DOUBLE)?, fastrand::Rng::with_seed(1));
        let (mut usm, mut model) = (Usm::<u32>::zeroed(queue, kind, 1 << 14)?, 0);
        let mut buffer = Buffer::zeroed(queue, usm.len())?;
        for turn in 0..200 {
            let queue = &queues[dice.usize(..3)];
            match dice.u8(..5) {
                0 => queue.fill(&mut usm, turn).map(|()| model = turn)?,
                1 => unsafe { queue.launch(&mut twice, usm.len(), (&mut usm,)) }
                    .map(|()| model <<= 1)?,
                2 => {
                    queue.map_mut(&mut usm).map(|mut map| map.fill(turn)).map(|()| model = turn)?
                }
                3 => assert!(queue.map(&usm)?.iter().all(|&x| x == model), "{kind:?}, turn {turn}"),
                _ => {
                    queue.copy(&usm, &mut buffer)?;
                    assert!(
                        queues[0].to_vec(&buffer)? == [model; 1 << 14],
                        "{kind:?}, turn {turn}"
                    );
                }
            }
        }
        Ok(())
    })
}

#[cfg(feature = "recording")]
fn it_can_be_recorded(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    for_each_kind(rig, |kind| {
        let (mut usm, mut result) =
            (Usm::from_slice(queue, kind, &[1u32])?, Buffer::zeroed(queue, 1)?);
        let [mut double, mut fetch] = [queue.record(), queue.record()];
        unsafe { double.launch(&rig.kernel(DOUBLE)?, 1, (&mut usm,)) }?;
        fetch.copy(&usm, &mut result)?;
        assert_refused!(usm.as_slice(), Error::Invalid(_));
        drop(usm);
        let (double, fetch) = (double.finish()?, fetch.finish()?);
        (0..10).try_for_each(|_| queue.replay(&double).and_then(|()| queue.replay(&fetch)))?;
        drop((double, fetch));
        assert_eq!(queue.to_vec(&result)?, [1024]);
        Ok(())
    })
}

fn missing_kinds_are_errors(Rig { queue, context, .. }: &Rig) -> Outcome {
    for kind in KINDS {
        let refusal = Usm::<u8>::zeroed(queue, kind, 1).err().map(|error| error.to_string());
        let is_named = refusal.map(|text| text.contains("cl_intel_unified_shared_memory"));
        assert_eq!(is_named, (!kind.is_supported(context)?).then_some(true));
    }
    Ok(())
}
