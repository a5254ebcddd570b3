//! The operations that move data between the host and the device.

use clasp::{
    Buffer, BufferPool, Grain, Image, ImageFormat, ImageShape, MemFlags, Pinned, Queue, Svm,
};
use clasp_harness::Outcome;

use super::rig::{Rig, framed};
use crate::case::needs;
use crate::support::{GRID, LEN, block_on, new, old};

operations! {
    Transfer: write, read, to_vec, write_async, read_async, to_vec_awaited, write_dropped,
        read_dropped, write_rect, read_rect, write_image, read_image, write_pinned;
    Creation: buffer_zeroed, buffer_from_slice, buffer_from_iter, buffer_hidden_from_the_host,
        pool_zeroed, pool_from_slice, image_zeroed, image_from_slice, svm_zeroed, svm_from_slice,
        large_transfers, whole_life;
}

fn write(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| command!(rig, waits, write(to, &new())))
}

fn read(rig: &Rig) -> Outcome {
    let from = rig.buffer(&old())?;
    rig.gives(old(), |waits| {
        let mut data = new();
        command!(rig, waits, read(&from, &mut data)).map(|()| data)
    })
}

fn to_vec(rig: &Rig) -> Outcome {
    let from = rig.buffer(&old())?;
    rig.gives(old(), |waits| command!(rig, waits, to_vec(&from)))
}

fn write_async(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| {
        let ended = start!(rig, waits, write_async(to, new())).and_then(|pending| pending.wait());
        assert!(*ended.as_ref().unwrap_or_else(|failure| &failure.host) == new());
        Ok(ended.map(drop)?)
    })
}

fn read_async(rig: &Rig) -> Outcome {
    let from = rig.buffer(&old())?;
    rig.gives(old(), |waits| Ok(start!(rig, waits, read_async(&from, new()))?.wait()?))
}

fn to_vec_awaited(rig: &Rig) -> Outcome {
    let from = rig.buffer(&old())?;
    rig.gives(old(), |waits| Ok(block_on(start!(rig, waits, to_vec_async(&from))?)?))
}

/// Nobody sees the write's result, so the next use has to report its failure.
fn write_dropped(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| {
        drop(start!(rig, waits, write_async(to, new()))?);
        rig.queue.to_vec(&to.slice(LEN - 1..)).map(drop)
    })
}

fn read_dropped(rig: &Rig) -> Outcome {
    let mut from = rig.buffer(&old())?;
    rig.succeed(|waits| start!(rig, waits, to_vec_async(&from)).map(drop))?;
    // If the read has failed, so does this write or the read after it.
    let _ = rig.home.write(&mut from, &new());
    rig.holds(&from, &new())
}

fn write_rect(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &framed(&new()), |waits, to| {
        command!(
            rig,
            waits,
            write(&mut to.rect_mut(GRID, (1.., 1..)).in_host(GRID, [1, 1]), &new())
        )
    })
}

fn read_rect(rig: &Rig) -> Outcome {
    let from = rig.buffer(&new())?;
    let inside = from.rect(GRID, (1.., 1..)).in_host(GRID, [1, 1]);
    rig.gives(framed(&new()), |waits| Ok(start!(rig, waits, read_async(&inside, old()))?.wait()?))
}

fn write_image(rig: &Rig) -> Outcome {
    rig.changes(rig.image(&old())?, &new(), |waits, to| {
        Ok(start!(rig, waits, write_async(to, new()))?.wait().map(drop)?)
    })
}

fn read_image(rig: &Rig) -> Outcome {
    let from = rig.image(&old())?;
    rig.gives(old(), |waits| command!(rig, waits, to_vec(&from)))
}

fn write_pinned(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| {
        let data = Pinned::from_slice(&rig.queue, &new())?;
        Ok(start!(rig, waits, write_async(to, data))?.wait().map(drop)?)
    })
}

fn buffer_zeroed(rig: &Rig) -> Outcome {
    rig.creates(&[0; LEN], || Buffer::zeroed(&rig.queue, LEN))
}

fn buffer_from_slice(rig: &Rig) -> Outcome {
    rig.creates(&new(), || Buffer::from_slice(&rig.queue, &new()))
}

fn buffer_from_iter(rig: &Rig) -> Outcome {
    rig.creates(&new(), || Buffer::from_iter(&rig.queue, new()))
}

fn buffer_hidden_from_the_host(rig: &Rig) -> Outcome {
    rig.creates(&new(), || Buffer::from_slice_with(&rig.queue, &new(), MemFlags::HOST_READ_ONLY))
}

fn used_pool(rig: &Rig) -> Outcome<BufferPool> {
    let pool = BufferPool::new(&rig.queue, 4 * LEN);
    rig.home.fill(&mut pool.zeroed::<u32>(LEN)?, 5)?;
    Ok(pool)
}

fn pool_zeroed(rig: &Rig) -> Outcome {
    let pool = used_pool(rig)?;
    rig.creates(&[0; LEN], || pool.zeroed(LEN))
}

fn pool_from_slice(rig: &Rig) -> Outcome {
    let pool = used_pool(rig)?;
    rig.creates(&new(), || pool.from_slice(&new()))
}

const SHAPE: ImageShape = ImageShape::D2(GRID[0], GRID[1]);

fn image_zeroed(rig: &Rig) -> Outcome {
    rig.needs_images()?;
    rig.creates(&[0; LEN], || Image::zeroed(&rig.queue, ImageFormat::RGBA8, SHAPE))
}

fn image_from_slice(rig: &Rig) -> Outcome {
    rig.needs_images()?;
    rig.creates(&new(), || Image::from_slice(&rig.queue, ImageFormat::RGBA8, SHAPE, &new()))
}

fn svm_zeroed(rig: &Rig) -> Outcome {
    needs(Grain::Coarse.is_supported(&rig.context)?, "coarse-grained allocations")?;
    rig.creates(&[0; LEN], || Svm::zeroed(&rig.queue, Grain::Coarse, LEN))
}

fn svm_from_slice(rig: &Rig) -> Outcome {
    needs(Grain::Fine.is_supported(&rig.context)?, "fine-grained allocations")?;
    rig.creates(&new(), || Svm::from_slice(&rig.queue, Grain::Fine, &new()))
}

/// Large enough for `Auto` to leave the plain path, and for a map to be copied by several threads.
fn large_transfers(rig: &Rig) -> Outcome {
    let (first, second) = (old().repeat(220), new().repeat(220));
    rig.gives(true, |_| {
        let mut buffer = Buffer::from_slice(&rig.queue, &first)?;
        rig.queue.write(&mut buffer.slice_mut(LEN..), &second[LEN..])?;
        let found = rig.queue.to_vec(&buffer)?;
        Ok(found[..LEN] == first[..LEN] && found[LEN..] == second[LEN..])
    })
}

/// The context goes too, with its staging memory.
fn whole_life(rig: &Rig) -> Outcome {
    rig.gives(new(), |_| {
        let queue = Queue::new(&rig.new_context()?)?;
        let buffer = Buffer::from_slice(&queue, &new())?;
        Ok(queue.to_vec_async(&buffer)?.wait()?)
    })
}
