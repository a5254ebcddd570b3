//! The commands that stay on the device, and maps.

use clasp::sys::DeviceExecCapabilities;
use clasp::{Grain, Indirect, Local, MemMigrationFlags, Svm, info};
use clasp_harness::Outcome;

use super::rig::{Rig, framed};
use crate::case::needs;
use crate::support::{GRID, LEN, block_on, new, old};

operations! {
    Command: fill, fill_odd_pattern, fill_rect, fill_image, copy, copy_within, copy_rect,
        copy_images, copy_image_to_rect, copy_buffer_to_image, migrate, marker_and_barrier, map,
        map_mut, map_awaited, map_mut_async, map_dropped, map_image, launch_native, enqueue_raw, svm_slices;
    Launch: launch, launch_on_range, launch_indirect, svm_dropped_in_use;
}

fn fill(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &[9; LEN], |waits, to| command!(rig, waits, fill(to, 9)))
}

/// Long enough to take several copies.
fn fill_odd_pattern(rig: &Rig) -> Outcome {
    let mut to = rig.buffer(&old().repeat(9))?.cast::<[u32; 3]>()?;
    rig.succeed(|waits| command!(rig, waits, fill(&mut to, [1, 2, 3])))?;
    rig.holds(&to.cast()?, &[1, 2, 3].repeat(3 * LEN))
}

fn fill_rect(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &framed(&[9; LEN]), |waits, to| {
        command!(rig, waits, fill(&mut to.rect_mut(GRID, (1.., 1..)), 9))
    })
}

fn fill_image(rig: &Rig) -> Outcome {
    rig.changes(rig.image(&old())?, &[u32::MAX; LEN], |waits, to| {
        command!(rig, waits, fill_image(to, [1.0; 4]))
    })
}

fn copy(rig: &Rig) -> Outcome {
    let from = rig.buffer(&new())?;
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| command!(rig, waits, copy(&from, to)))
}

fn copy_within(rig: &Rig) -> Outcome {
    let mut expected = old();
    expected.copy_within(..10, 20);
    rig.changes(rig.buffer(&old())?, &expected, |waits, to| {
        command!(rig, waits, copy_within(to, ..10, 20))
    })
}

fn copy_rect(rig: &Rig) -> Outcome {
    let from = rig.buffer(&new())?;
    rig.changes(rig.buffer(&old())?, &framed(&new()), |waits, to| {
        command!(rig, waits, copy(&from.rect(GRID, (1.., 1..)), &mut to.rect_mut(GRID, (1.., 1..))))
    })
}

fn copy_images(rig: &Rig) -> Outcome {
    let from = rig.image(&new())?;
    rig.changes(rig.image(&old())?, &new(), |waits, to| command!(rig, waits, copy(&from, to)))
}

fn copy_image_to_rect(rig: &Rig) -> Outcome {
    let from = rig.image(&new())?;
    rig.changes(rig.buffer(&old())?, &framed(&new()), |waits, to| {
        command!(rig, waits, copy(&from.region((1.., 1..)), &mut to.rect_mut(GRID, (1.., 1..))))
    })
}

fn copy_buffer_to_image(rig: &Rig) -> Outcome {
    let from = rig.buffer(&new())?;
    rig.changes(rig.image(&old())?, &new(), |waits, to| command!(rig, waits, copy(&from, to)))
}

fn migrate(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &old(), |waits, it| {
        command!(rig, waits, migrate(&[it], MemMigrationFlags::HOST))
    })
}

fn marker_and_barrier(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &old(), |waits, _| {
        command!(rig, waits, marker())?;
        command!(rig, waits, barrier())?;
        rig.queue.flush().and_then(|()| rig.queue.finish())
    })
}

/// The map is gone afterwards, so the buffer can be written.
fn maps_for_reading(
    rig: &Rig,
    read: impl Fn(super::rig::Waits, &clasp::Buffer<u32>) -> clasp::Result<Vec<u32>>,
) -> Outcome {
    let mut from = rig.buffer(&old())?;
    rig.gives(old(), |waits| read(waits, &from))?;
    rig.home.write(&mut from, &new())?;
    rig.holds(&from, &new())
}

fn map(rig: &Rig) -> Outcome {
    maps_for_reading(rig, |waits, from| Ok(command!(rig, waits, map(from))?.to_vec()))
}

fn map_awaited(rig: &Rig) -> Outcome {
    maps_for_reading(
        rig,
        |waits, from| Ok(block_on(start!(rig, waits, map_async(from))?)?.to_vec()),
    )
}

fn map_mut(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| {
        let mut map = command!(rig, waits, map_mut(to))?;
        map.copy_from_slice(&new());
        map.unmap()
    })
}

fn map_mut_async(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| {
        start!(rig, waits, map_mut_async(to))?.wait()?.copy_from_slice(&new());
        Ok(())
    })
}

fn map_dropped(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &old(), |waits, it| {
        start!(rig, waits, map_mut_async(it)).map(drop)
    })
}

fn map_image(rig: &Rig) -> Outcome {
    rig.changes(rig.image(&old())?, &new(), |waits, to| {
        let mut map = command!(rig, waits, map_mut(to))?;
        new()
            .chunks(GRID[0])
            .enumerate()
            .for_each(|(y, row)| map.row_mut(y, 0).copy_from_slice(row));
        Ok(())
    })
}

fn launch(rig: &Rig) -> Outcome {
    let (from, mut put) = (rig.buffer(&old())?, rig.program().kernel("put")?);
    let (spare, add) = (Local::<u32>::new(4), new()[0] - old()[0]);
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| unsafe {
        command!(rig, waits, launch(&mut put, LEN, (to, &from, spare, add)))
    })
}

fn launch_on_range(rig: &Rig) -> Outcome {
    let from = rig.buffer(&[vec![0; 1024], new()].concat())?;
    let (mut put, spare) = (rig.program().kernel("put")?, Local::<u32>::new(4));
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| unsafe {
        command!(rig, waits, launch(&mut put, LEN, (to, &from.slice(1024..), spare, 0u32)))
    })
}

fn svm(rig: &Rig, grain: Grain) -> Outcome<Svm<u32>> {
    needs(grain.is_supported(&rig.context)?, "shared allocations")?;
    Ok(Svm::from_slice(&rig.home, grain, &old())?)
}

fn launch_indirect(rig: &Rig) -> Outcome {
    let mut follow = rig.program().kernel("follow")?;
    rig.changes(svm(rig, Grain::Coarse)?, &[&[7], &old()[1..]].concat(), |waits, to| unsafe {
        let address = to.as_ptr().addr() as u64;
        command!(rig, waits, launch(&mut follow, 1, (address, Indirect(to))))
    })
}

fn launch_native(rig: &Rig) -> Outcome {
    let offered = rig.device().info(info::device::ExecutionCapabilities)?;
    needs(offered.contains(DeviceExecCapabilities::NATIVE_KERNEL), "native kernels")?;
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| unsafe {
        let data = new();
        command!(rig, waits, launch_native([to], move |[to]| to.copy_from_slice(&data)))
    })
}

fn enqueue_raw(rig: &Rig) -> Outcome {
    let from = rig.buffer(&new())?;
    rig.changes(rig.buffer(&old())?, &new(), |waits, to| unsafe {
        let (source, target) = (from.as_raw(), to.as_raw());
        let copy = |c: clasp::RawCommand| {
            let (count, list) = (c.wait_count, c.wait_list);
            c.api.enqueue_copy_buffer(c.queue, source, target, 0, 0, 4 * LEN, count, list, c.event)
        };
        command!(rig, waits, enqueue_raw(&[&from], &[to], copy))
    })
}

fn svm_slices(rig: &Rig) -> Outcome {
    let (from, mut to) = (rig.buffer(&new())?, svm(rig, Grain::Fine)?);
    rig.gives(new(), |waits| {
        to.as_mut_slice()?.fill(0);
        command!(rig, waits, copy(&from, &mut to))?;
        Ok(to.as_slice()?.to_vec())
    })
}

fn svm_dropped_in_use(rig: &Rig) -> Outcome {
    let (mut to, mut put) = (rig.buffer(&new())?, rig.program().kernel("put")?);
    let mut sources = vec![svm(rig, Grain::Coarse)?, svm(rig, Grain::Coarse)?];
    rig.succeed(|waits| unsafe {
        let from = sources.pop().expect("one for each try");
        let args = (&mut to, &from, Local::<u32>::new(4), 0u32);
        start!(rig, waits, launch(&mut put, LEN, args).map(drop))
    })?;
    rig.holds(&to, &old())
}
