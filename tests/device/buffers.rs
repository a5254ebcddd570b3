//! Creating, reading, writing, copying and filling buffers.

use std::sync::mpsc;
use std::time::Duration;

use clasp::{
    Buffer, BufferPool, Context, Error, MemFlags, MemMigrationFlags, MemObjectType, Queue, info,
};

use crate::rig::{Outcome, Rig, random};

tests![
    new_buffers_hold_their_data,
    zeroed_never_shows_old_data,
    ranges_are_read_and_written,
    bad_ranges_and_lengths_change_nothing,
    oversized_buffers_are_refused,
    empty_buffers_and_transfers_do_nothing,
    copies_take_both_offsets,
    overlapping_copies_are_refused,
    fill_takes_any_element_size,
    flags_limit_the_host,
    pointer_flags_are_refused,
    host_memory_is_owned_until_the_driver_is_done,
    sub_buffers_share_the_root,
    casts_keep_the_bytes,
    lent_memory_is_not_cast_beyond_its_alignment,
    a_scope_frees_its_buffer_on_error_too,
    release_reports_failure,
    other_contexts_are_refused,
    queries_describe_the_buffer,
    adopted_handles_share_the_object,
    migration_keeps_the_contents,
    the_pool_reuses_and_initialises,
];

fn new_buffers_hold_their_data(Rig { queue, .. }: &Rig) -> Outcome {
    assert_eq!(queue.to_vec(&Buffer::from_slice(queue, &[1.5f32, 2.5])?)?, [1.5, 2.5]);
    let odd = Buffer::from_iter(queue, (0..6u8).filter(|n| n % 2 == 1))?;
    assert_eq!((odd.len(), queue.to_vec(&odd)?), (3, vec![1, 3, 5]));
    Ok(())
}

fn zeroed_never_shows_old_data(rig: &Rig) -> Outcome {
    rig.on_every_path(|Rig { queue, .. }| {
        for len in [1, 1000, 100_000, 600_000] {
            drop(Buffer::from_slice(queue, &vec![u32::MAX; len])?);
            assert!(queue.to_vec(&Buffer::<u32>::zeroed(queue, len)?)? == vec![0; len]);
        }
        Ok(())
    })
}

fn ranges_are_read_and_written(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<i16>::zeroed(queue, 6)?;
    queue.write(&mut buffer.slice_mut(1..=3), &[1, 2, 3])?;
    queue.fill(&mut buffer.slice_mut(5..), 9)?;
    let mut middle = [0; 2];
    queue.read(&buffer.slice(2..4), &mut middle)?;
    assert_eq!((middle, queue.to_vec(&buffer)?), ([2, 3], vec![0, 1, 2, 3, 0, 9]));
    Ok(())
}

#[allow(clippy::reversed_empty_ranges, reason = "it is the bad input")]
fn bad_ranges_and_lengths_change_nothing(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::from_slice(queue, &[1u32, 2, 3])?;
    let error = queue.write(&mut buffer.slice_mut(2..4), &[0, 0]).unwrap_err();
    assert_eq!(error.to_string(), "the range 2..4 is not within 0..3");
    assert_refused!(queue.fill(&mut buffer.slice_mut(2..1), 0), Error::OutOfBounds { .. });
    assert_refused!(queue.fill(&mut buffer.slice_mut(..=usize::MAX), 0), Error::OutOfBounds { .. });
    assert_refused!(
        queue.write(&mut buffer, &[0; 2]),
        Error::LengthMismatch { source: 2, target: 3 }
    );
    assert_refused!(
        queue.read(&buffer, &mut [0; 4]),
        Error::LengthMismatch { source: 3, target: 4 }
    );
    let short = Buffer::<u32>::zeroed(queue, 2)?;
    assert_refused!(
        queue.copy(&short, &mut buffer),
        Error::LengthMismatch { source: 2, target: 3 }
    );
    assert_eq!(queue.write_async(&mut buffer, vec![7]).unwrap_err().host, [7]);
    assert_eq!(queue.to_vec(&buffer)?, [1, 2, 3]);
    Ok(())
}

fn oversized_buffers_are_refused(Rig { queue, device, .. }: &Rig) -> Outcome {
    let most = device.info(info::device::MaxMemAllocSize)?;
    let exact = usize::MAX as u128 * 8;
    assert_refused!(Buffer::<u64>::zeroed(queue, usize::MAX), Error::TooLarge { size, .. } if size == exact);
    if let Ok(len) = usize::try_from(most + 1) {
        assert_refused!(Buffer::<u8>::zeroed(queue, len), Error::TooLarge { limit, .. } if limit <= most);
    }
    assert_refused!(Buffer::from_iter(queue, std::iter::repeat(1u8)), Error::TooLarge { .. });
    Ok(())
}

fn empty_buffers_and_transfers_do_nothing(Rig { queue, context, .. }: &Rig) -> Outcome {
    let mut empty = Buffer::<f32>::zeroed(queue, 0)?;
    let other = Buffer::from_host(context, Vec::new(), MemFlags::READ_WRITE)?;
    queue.write(&mut empty, &[])?;
    queue.copy(&other, &mut empty)?;
    queue.after(&[]).fill(&mut empty, 1.0)?.wait()?;
    assert!(queue.to_vec(&empty)?.is_empty() && queue.map_mut(&mut empty)?.is_empty());
    assert!(
        queue.to_vec_async(&empty)?.wait()?.is_empty()
            && queue.map_async(&empty)?.wait()?.is_empty()
    );
    let mut full = Buffer::from_slice(queue, &[1.0f32])?;
    queue.fill(&mut full.slice_mut(1..), 2.0)?;
    assert!(full.sub_buffer(1..)?.is_empty() && Buffer::<u8>::from_slice(queue, &[])?.is_empty());
    assert_eq!(queue.to_vec(&full)?, [1.0]);
    Ok(())
}

fn copies_take_both_offsets(Rig { queue, .. }: &Rig) -> Outcome {
    let source = Buffer::from_iter(queue, 1..=5u8)?;
    let mut target = Buffer::<u8>::zeroed(queue, 6)?;
    let ready = queue.after(&[]).marker()?;
    queue.after(&[ready]).copy(&source.slice(3..), &mut target.slice_mut(1..3))?.wait()?;
    queue.copy_within(&mut target, 1..3, 4)?;
    assert_eq!(queue.to_vec(&target)?, [0, 4, 5, 0, 4, 5]);
    Ok(())
}

fn overlapping_copies_are_refused(Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::from_iter(queue, 0..8u16)?;
    let error = queue.copy_within(&mut buffer, ..4, 3).unwrap_err();
    assert_eq!(error, Error::Overlap { source: 0..8, target: 6..14 });
    let alias = buffer.sub_buffer(..4)?;
    assert_refused!(queue.copy(&alias, &mut buffer.slice_mut(2..6)), Error::Overlap { .. });
    queue.copy(&alias, &mut buffer.slice_mut(4..))?;
    assert_eq!(queue.to_vec(&buffer)?, [0, 1, 2, 3, 0, 1, 2, 3]);
    Ok(())
}

fn fill_takes_any_element_size(Rig { queue, .. }: &Rig) -> Outcome {
    fn check<const N: usize>(queue: &Queue, len: usize) -> Outcome {
        let value: [u8; N] = std::array::from_fn(|index| index as u8 ^ 0x55);
        let mut buffer = Buffer::<[u8; N]>::zeroed(queue, len + 2)?;
        queue.after(&[]).fill(&mut buffer.slice_mut(1..=len), value)?.wait()?;
        let expected = [vec![[0; N]], vec![value; len], vec![[0; N]]].concat();
        assert!(queue.to_vec(&buffer)? == expected, "{len} elements of {N} bytes");
        Ok(())
    }
    check::<1>(queue, 7)?;
    check::<3>(queue, 1)?;
    check::<12>(queue, 30_011)?;
    check::<128>(queue, 5)?;
    check::<256>(queue, 1000)
}

fn flags_limit_the_host(rig: &Rig) -> Outcome {
    rig.on_every_path(|Rig { queue, .. }| {
        let mut hidden = Buffer::from_slice_with(queue, &[1u32, 2], MemFlags::HOST_NO_ACCESS)?;
        assert_refused!(
            queue.to_vec(&hidden),
            Error::Forbidden { flags: MemFlags::HOST_NO_ACCESS, .. }
        );
        assert_refused!(queue.write(&mut hidden, &[0, 0]), Error::Forbidden { .. });
        assert_refused!(queue.map(&hidden.sub_buffer(..1)?), Error::Forbidden { .. });
        let mut output = Buffer::zeroed_with(queue, 2, MemFlags::HOST_READ_ONLY)?;
        assert_refused!(queue.map_mut(&mut output), Error::Forbidden { .. });
        queue.copy(&hidden, &mut output)?;
        assert_eq!(queue.to_vec(&output)?, [1, 2]);
        let mut input = Buffer::from_slice_with(queue, &[5u32, 6], MemFlags::HOST_WRITE_ONLY)?;
        queue.map_mut(&mut input)?[0] = 4;
        assert_refused!(queue.read(&input, &mut [0, 0]), Error::Forbidden { .. });
        queue.copy(&input, &mut output)?;
        assert_eq!(queue.to_vec(&output)?, [4, 6]);
        Ok(())
    })
}

fn pointer_flags_are_refused(Rig { queue, context, .. }: &Rig) -> Outcome {
    assert_refused!(
        Buffer::from_slice_with(queue, &[1u8], MemFlags::USE_HOST_PTR),
        Error::Invalid(_)
    );
    assert_refused!(Buffer::<u8>::zeroed_with(queue, 1, MemFlags(1 << 31)), Error::Invalid(_));
    assert_eq!(
        Buffer::from_host(context, vec![3u8], MemFlags::COPY_HOST_PTR).unwrap_err().host,
        [3]
    );
    Ok(())
}

fn host_memory_is_owned_until_the_driver_is_done(Rig { queue, context, .. }: &Rig) -> Outcome {
    struct Host(
        [[u8; 32]; 3],
        #[allow(dead_code, reason = "dropping it is the signal")] mpsc::Sender<()>,
    );
    impl AsMut<[[u8; 32]]> for Host {
        fn as_mut(&mut self) -> &mut [[u8; 32]] {
            &mut self.0
        }
    }
    let (alive, dropped) = mpsc::channel();
    let mut buffer = Buffer::from_host(context, Host([[1; 32]; 3], alive), MemFlags::READ_WRITE)?;
    let (destroy, destroyed) = mpsc::channel();
    buffer.on_destroy(move || destroy.send(()).unwrap())?;
    let value = std::array::from_fn(|index| index as u8);
    queue.fill(&mut buffer.slice_mut(1..), value)?;
    assert_eq!(queue.to_vec(&buffer)?, [[1; 32], value, value]);
    assert_eq!(dropped.try_recv(), Err(mpsc::TryRecvError::Empty));
    drop(buffer);
    // An event may hold the buffer until a later wait sees that it has ended.
    queue.finish()?;
    destroyed.recv_timeout(Duration::from_secs(30))?;
    assert_eq!(
        dropped.recv_timeout(Duration::from_secs(30)),
        Err(mpsc::RecvTimeoutError::Disconnected)
    );
    Ok(())
}

fn sub_buffers_share_the_root(Rig { queue, device, .. }: &Rig) -> Outcome {
    let step = device.info(info::device::MemBaseAddrAlign)? as usize / 8;
    let root = Buffer::<u8>::zeroed(queue, 4 * step)?;
    assert_refused!(root.sub_buffer(1..), Error::Misaligned { offset: 1, alignment, .. } if alignment == step);
    let mut inner = root.sub_buffer(step..)?.sub_buffer(step..step + 2)?;
    assert_eq!(inner.info(info::mem::AssociatedMemobject)?, root.as_raw());
    assert_eq!(inner.info(info::mem::Offset)?, 2 * step);
    queue.write(&mut inner, &[7, 8])?;
    assert_eq!(queue.to_vec(&root.slice(2 * step - 1..2 * step + 3))?, [0, 7, 8, 0]);
    drop(root);
    assert_eq!(queue.to_vec(&inner)?, [7, 8]);
    Ok(())
}

fn casts_keep_the_bytes(Rig { queue, .. }: &Rig) -> Outcome {
    let bits = Buffer::from_slice(queue, &[1.0f32, -2.0, 0.5])?.cast::<u32>()?;
    assert_eq!(queue.to_vec(&bits)?, [1.0f32, -2.0, 0.5].map(f32::to_bits));
    let refused = bits.cast::<u64>().unwrap_err();
    assert!(matches!(refused.error, Error::ElementSize { bytes: 12, element: 8, .. }));
    assert_eq!(refused.host.cast::<u16>()?.len(), 6);
    Ok(())
}

fn a_scope_frees_its_buffer_on_error_too(Rig { queue, .. }: &Rig) -> Outcome {
    for len in [2, 3] {
        let (destroy, destroyed) = mpsc::channel();
        let scope = || {
            let temporary = Buffer::from_iter(queue, [1u8, 2])?;
            temporary.on_destroy(move || destroy.send(()).unwrap())?;
            queue.to_vec(&temporary.slice(..len))
        };
        assert_eq!(scope().is_ok(), len == 2);
        queue.finish()?;
        destroyed.recv_timeout(Duration::from_secs(30))?;
    }
    Ok(())
}

fn release_reports_failure(Rig { queue, .. }: &Rig) -> Outcome {
    let buffer = Buffer::from_slice(queue, &[1u8, 2])?;
    let part = buffer.sub_buffer(..1)?;
    assert_refused!(buffer.release(), Error::InUse { others: 1 });
    assert_eq!(queue.to_vec(&part)?, [1]);
    Ok(part.release()?)
}

fn other_contexts_are_refused(Rig { queue, device, .. }: &Rig) -> Outcome {
    let foreign_queue = Queue::new(&Context::new(device)?)?;
    let mut foreign = Buffer::from_slice(&foreign_queue, &[1u8])?;
    let mut own = Buffer::from_slice(queue, &[2u8])?;
    assert_refused!(queue.fill(&mut foreign, 0), Error::WrongContext { .. });
    assert_refused!(queue.copy(&foreign, &mut own), Error::WrongContext { .. });
    let event = foreign_queue.after(&[]).marker()?;
    assert_refused!(
        queue.after(&[event]).fill(&mut own, 0),
        Error::WrongContext { what: "event", .. }
    );
    assert_eq!((foreign_queue.to_vec(&foreign)?, queue.to_vec(&own)?), (vec![1], vec![2]));
    Ok(())
}

fn queries_describe_the_buffer(Rig { queue, context, .. }: &Rig) -> Outcome {
    let buffer = Buffer::<u32>::zeroed_with(queue, 5, MemFlags::READ_ONLY)?;
    assert_eq!(buffer.info(info::mem::Type)?, MemObjectType::BUFFER);
    let two = Buffer::<u8>::zeroed_with(queue, 1, MemFlags::READ_ONLY | MemFlags::HOST_NO_ACCESS)?;
    let flags = format!("{:?}", two.info(info::mem::Flags)?);
    assert!(flags.starts_with("READ_ONLY | ") && flags.ends_with("HOST_NO_ACCESS"), "{flags}");
    assert_eq!((buffer.info(info::mem::Size)?, buffer.info(info::mem::MapCount)?), (20, 0));
    assert!(buffer.info(info::mem::HostPtr)?.is_null());
    assert_eq!(&buffer.info(info::mem::Context)?, context);
    let listed =
        info::mem::KEYS.iter().find(|key| key.name == "CL_MEM_SIZE").ok_or("no size key")?;
    assert_eq!(buffer.info(listed.key)?.to_string(), "20");
    assert!(format!("{buffer:?}").contains("len 5, READ_ONLY"), "{buffer:?}");
    let host = vec![0u8; 64];
    let address = host.as_ptr().addr();
    assert_eq!(
        Buffer::from_host(context, host, MemFlags::READ_WRITE)?.info(info::mem::HostPtr)?.addr(),
        address
    );
    Ok(())
}

fn adopted_handles_share_the_object(Rig { queue, .. }: &Rig) -> Outcome {
    let original = Buffer::from_slice(queue, &[1u16, 2, 3])?;
    queue.finish()?;
    assert_refused!(
        unsafe { Buffer::<u32>::from_raw(original.as_raw()) },
        Error::ElementSize { .. }
    );
    let adopted = unsafe { Buffer::<u16>::from_raw(original.as_raw()) }?;
    drop(original);
    assert_eq!(queue.to_vec(&adopted)?, [1, 2, 3]);
    Ok(())
}

fn migration_keeps_the_contents(Rig { queue, .. }: &Rig) -> Outcome {
    let data = random(1000);
    let (words, bytes) = (Buffer::from_slice(queue, &data)?, Buffer::from_slice(queue, &[9u8])?);
    queue.after(&[]).migrate(&[&words, &bytes], MemMigrationFlags::HOST)?.wait()?;
    queue.migrate(&[&words, &bytes], MemMigrationFlags::CONTENT_UNDEFINED)?;
    assert_eq!((queue.to_vec(&words)?, queue.to_vec(&bytes)?), (data, vec![9]));
    Ok(())
}

fn the_pool_reuses_and_initialises(Rig { queue, .. }: &Rig) -> Outcome {
    let pool = BufferPool::new(queue, 20);
    let first = pool.from_slice(&[7u32; 4])?;
    let handle = first.as_raw();
    drop(first);
    assert_eq!(pool.idle_bytes(), 16);
    let second = pool.zeroed::<u8>(16)?;
    assert_eq!(
        (second.as_raw(), queue.to_vec(&second)?, pool.idle_bytes()),
        (handle, vec![0; 16], 0)
    );
    let still_used = second.sub_buffer(..)?;
    drop(second);
    let third = pool.from_slice(&[1u8; 16])?;
    assert_eq!(queue.to_vec(&still_used)?, [0; 16]);
    drop((third, pool.zeroed::<u8>(8)?));
    assert_eq!(pool.idle_bytes(), 8);
    pool.clear();
    assert_eq!(pool.idle_bytes(), 0);
    Ok(())
}

fn lent_memory_is_not_cast_beyond_its_alignment(Rig { context, .. }: &Rig) -> Outcome {
    struct Skewed(Vec<u64>);
    impl AsMut<[u8]> for Skewed {
        fn as_mut(&mut self) -> &mut [u8] {
            &mut clasp::bytemuck::cast_slice_mut(&mut self.0)[2..18]
        }
    }
    let bytes = Buffer::from_host(context, Skewed(vec![0; 3]), MemFlags::READ_WRITE)?;
    assert_refused!(bytes.cast::<u16>()?.cast::<u32>(), Error::Misaligned { alignment: 4, .. });
    Ok(())
}
