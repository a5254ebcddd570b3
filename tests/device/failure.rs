//! Commands that fail on a real driver. `tests/faults` has the other ways in which one may behave.

use std::sync::mpsc;

use clasp::{Buffer, BufferPool, Error, ErrorCode, Image, ImageFormat, ImageShape, Queue};
use clasp::{Device, NdRange, info};

use crate::child;
use crate::images::needs_images;
use crate::rig::{Outcome, PATIENCE, Rig, block_on, needs, shortly};

tests![
    every_output_of_a_failed_launch_is_an_error,
    a_copy_through_scratch_memory_shows_nothing,
    a_waiting_read_gives_zeros_and_an_error,
    callbacks_and_futures_hear_of_failure,
    another_context_is_not_affected,
    a_kernel_that_fails_by_itself_spoils_every_output,
];
tests![CHILDREN: fail_a_kernel];

const CODE: ErrorCode = ErrorCode(-1234);

fn every_output_of_a_failed_launch_is_an_error(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut both = rig.kernel("kernel void both(global int* a, global int* b) { *a = *b = 1; }")?;
    let pool = BufferPool::new(queue, 64);
    let (mut first, mut second) = (pool.zeroed::<i32>(1)?, Buffer::<i32>::zeroed(queue, 1)?);
    queue.finish()?;
    let start = rig.user_event()?;
    unsafe {
        queue.after(&[start.event()]).launch(&mut both, 1, (&mut first, &mut second))?;
        start.fail(CODE)?;
    }
    let other = Queue::new(&rig.context)?;
    assert!(queue.to_vec(&first).is_err() && other.map(&first).is_err());
    drop(first);
    assert!(pool.zeroed::<i32>(1).is_err());
    for queue in [queue, &other, queue] {
        assert!(queue.to_vec(&second).is_err() && queue.finish().is_err());
    }
    Ok(())
}

fn a_copy_through_scratch_memory_shows_nothing(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let from = Buffer::from_slice(queue, &[[1u8; 4]; 256])?;
    let mut image = Image::<[u8; 4]>::zeroed(queue, ImageFormat::RGBA8, ImageShape::D2(8, 8))?;
    queue.finish()?;
    let start = rig.user_event()?;
    queue.after(&[start.event()]).marker()?;
    queue.copy(&from.rect([16, 16], (..8, ..8)), &mut image)?;
    let read = queue.read_async(&image, vec![[9; 4]; 64])?;
    unsafe { start.fail(CODE) }?;
    assert_eq!(read.wait().unwrap_err().host, [[0; 4]; 64]);
    assert!(Queue::new(&rig.context)?.to_vec(&image).is_err());
    Ok(())
}

fn a_waiting_read_gives_zeros_and_an_error(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let (buffer, mut host) = (Buffer::from_slice(queue, &[1u8; 64])?, [9; 64]);
    queue.finish()?;
    let start = rig.user_event()?;
    let wait = [start.event()];
    let failer = shortly(|| unsafe { start.fail(CODE) }.unwrap());
    assert!(queue.after(&wait).read(&buffer, &mut host).is_err());
    // On a slow machine the event fails first, and the read is refused.
    assert!(host == [0; 64] || host == [9; 64], "{host:?}");
    failer.join().unwrap();
    Ok(())
}

fn callbacks_and_futures_hear_of_failure(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut buffer = Buffer::<u8>::zeroed(queue, 1)?;
    queue.finish()?;
    let start = rig.user_event()?;
    let event = queue.after(&[start.event()]).fill(&mut buffer, 1)?;
    let (sender, results) = mpsc::channel();
    event.on_complete(move |ended| sender.send(ended).unwrap())?;
    let failer = shortly(|| unsafe { start.fail(CODE) }.unwrap());
    assert!(block_on(event.clone()).is_err() && results.recv_timeout(PATIENCE)?.is_err());
    assert!(event.status()?.0 < 0);
    failer.join().unwrap();
    Ok(())
}

fn another_context_is_not_affected(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    assert_refused!(unsafe { rig.user_event()?.fail(ErrorCode(1)) }, Error::Invalid(_));
    queue.finish()?;
    unsafe { rig.user_event()?.fail(CODE) }?;
    assert_refused!(queue.finish(), Error::EarlierCommandFailed { code: CODE });
    let Rig { queue, .. } = Rig::new(device, clasp::TransferPath::Auto)?;
    assert_eq!(queue.to_vec(&Buffer::from_slice(&queue, &[1u8])?)?, [1]);
    Ok(())
}

/// No user event is involved, and the launch is of the form that returns no event.
fn a_kernel_that_fails_by_itself_spoils_every_output(Rig { device, .. }: &Rig) -> Outcome {
    needs(fatal_statement(device)?.is_some(), "known way for a kernel to fail")?;
    // Some drivers refuse all of a process's contexts afterwards. PoCL fails a kernel only if it has
    // a barrier, and is compiled in this way.
    child::passes(device, "failure::fail_a_kernel", &[("POCL_WORK_GROUP_METHOD", "cbs")])
}

fn fatal_statement(device: &Device) -> Outcome<Option<&'static str>> {
    let platform = device.platform();
    let version = platform.info(info::platform::Version)?;
    Ok(match &*platform.info(info::platform::Name)? {
        "NVIDIA CUDA" => Some("a[(ulong)1 << 44] = 1"),
        _ if version.contains("PoCL 7.") => Some("__builtin_unreachable()"),
        _ => None,
    })
}

fn fail_a_kernel(rig @ Rig { queue, context, device }: &Rig) -> Outcome {
    let fatal = fatal_statement(device)?.ok_or("no kernel fails here")?;
    let mut both = rig.kernel(&format!(
        "kernel void both(global volatile int* a, global int* b, int fails) {{
            barrier(CLK_GLOBAL_MEM_FENCE);
            if (fails) {{ *a = 2; {fatal}; }}
            if (get_global_id(0) == 0) *a = *b = 1;
        }}"
    ))?;
    let [mut first, mut second, mut copy] =
        [(); 3].map(|()| Buffer::<i32>::zeroed(queue, 1).unwrap());
    let (other, pair) = (Queue::new(context)?, NdRange::new(2).local(2));
    unsafe { queue.launch(&mut both, pair, (&mut first, &mut second, 0i32)) }?;
    assert_eq!(queue.to_vec(&second)?, [1i32]);

    unsafe { queue.launch(&mut both, pair, (&mut first, &mut second, 1i32)) }?;
    // The failure may be known by now, or not yet.
    let _ = other.copy(&second, &mut copy);
    for (queue, output) in [(&other, &copy), (queue, &first), (queue, &second), (&other, &first)] {
        assert!(queue.to_vec(output).is_err() && queue.map(output).is_err());
        assert!(queue.to_vec_async(output).and_then(|read| Ok(read.wait()?)).is_err());
        assert!(queue.finish().is_err());
    }
    Ok(())
}
