//! Finding, making, asking, adopting and releasing objects.

use std::sync::mpsc;

use clasp::{AddressingMode, Buffer, Context, Device, Event, FilterMode, Image, ImageFormat};
use clasp::{CommandExecutionStatus, Error, ErrorCode, Queue, Sampler, info, sys};
use clasp::{ImageShape, Kernel, MemFlags, MemObjectType, Partition, Pinned, Platform, Program};
use clasp_harness::Outcome;

use super::rig::Rig;
use crate::case::needs;
use crate::support::{LEN, PATIENCE, SOURCE, block_on, new, old};

operations! {
    Object: discovery, partition, context, queries, debug_output, adoption, adoption_of_images,
        build, build_failure, build_then, compile_and_link, binaries, kernel, image_formats,
        spirv, sub_groups, extension_table, on_destroy;
    Context: queues, samplers, buffer_from_host, sub_buffer, image_from_buffer, pinned, release,
        event_queries, on_complete, event_awaited, user_event_completed,
        user_event_dropped;
}

fn discovery(rig: &Rig) -> Outcome {
    rig.gives((Platform::all()?, Device::all()?, Device::best()?), |_| {
        Ok((Platform::all()?, Device::all()?, Device::best()?))
    })
}

fn partition(rig: &Rig) -> Outcome {
    needs(rig.device().info(info::device::PartitionMaxSubDevices)? >= 2, "sub-devices")?;
    // On PoCL, clasp would keep the parts.
    let device = {
        let _disguise = crate::support::disguise();
        unsafe { Device::from_raw(rig.device().as_raw()) }?
    };
    rig.gives(Some(device.clone()), |_| {
        let parts = device.partition(Partition::ByCounts(&[1, 1]))?;
        unsafe { Device::from_raw(parts[1].as_raw()) }?.info(info::device::ParentDevice)
    })
}

fn context(rig: &Rig) -> Outcome {
    let devices = [rig.device().clone()];
    rig.gives(devices.to_vec(), |_| {
        let captured = old();
        let options = Context::builder(&devices).on_error(move |_| assert_eq!(captured.len(), LEN));
        options.build()?.info(info::context::Devices)
    })
}

fn queries(rig: &Rig) -> Outcome {
    let (device, buffer) = (rig.device(), rig.buffer(&old())?);
    let ask = || {
        let lists =
            (device.info(info::device::Name)?, device.info(info::device::MaxWorkItemSizes)?);
        let objects = (device.info(info::device::Platform)?, rig.queue.info(info::queue::Device)?);
        let scalars = (buffer.info(info::mem::Size)?, device.has_extension("cl_khr_fp64")?);
        let dynamic = device.info(sys::DeviceInfo::VENDOR)?;
        Ok((lists, objects, scalars, dynamic, buffer.info(info::mem::Context)?))
    };
    rig.gives(ask()?, |_| ask())
}

fn debug_output(rig: &Rig) -> Outcome {
    let event = rig.queue.after(&[]).marker()?;
    let all = (rig.device().platform(), &rig.context, &rig.queue, event);
    rig.gives(true, |_| Ok(format!("{all:?}").contains("Event(")))
}

fn adoption(rig: &Rig) -> Outcome {
    let part = rig.buffer(&old())?.sub_buffer(1024..)?;
    let event = rig.queue.after(&[]).marker()?;
    event.wait()?;
    rig.gives(old()[1024..].to_vec(), |_| unsafe {
        assert_eq!(Context::from_raw(rig.context.as_raw())?, rig.context);
        let (queue, waits) =
            (Queue::from_raw(rig.queue.as_raw())?, [Event::from_raw(event.as_raw())?]);
        Ok(queue.after(&waits).to_vec(&Buffer::<u32>::from_raw(part.as_raw())?)?.0)
    })
}

fn adoption_of_images(rig: &Rig) -> Outcome {
    let image = rig.image(&old())?;
    rig.creates(&old(), || unsafe { Image::from_raw(image.as_raw()) })
}

fn build(rig: &Rig) -> Outcome {
    rig.gives(2, |_| {
        let program = Program::build_with(&rig.context, SOURCE, "-D UNUSED")?;
        program.log().and_then(|_| program.kernel_names()).map(|names| names.len())
    })
}

/// The build's own error counts for more than a log that cannot be read.
fn build_failure(rig: &Rig) -> Outcome {
    let failure = Some(ErrorCode::BUILD_PROGRAM_FAILURE);
    rig.gives(true, |_| match Program::build(&rig.context, "not a program") {
        Err(error) if error.code() == failure => Ok(true),
        other => other.map(|_| false),
    })
}

fn build_then(rig: &Rig) -> Outcome {
    rig.gives(2, |_| {
        let (sender, built) = mpsc::channel();
        let report = move |program| sender.send(program).unwrap();
        Program::build_then(&rig.context, SOURCE, "", report)?.join().unwrap();
        Ok(built.recv().unwrap()?.kernel_names()?.len())
    })
}

fn compile_and_link(rig: &Rig) -> Outcome {
    needs(rig.device().info(info::device::LinkerAvailable)?, "linkers")?;
    rig.gives(2, |_| {
        let part = Program::compile(&rig.context, "#include \"all.h\"", &[("all.h", SOURCE)], "")?;
        Ok(Program::link(&rig.context, &[&part], "")?.kernel_names()?.len())
    })
}

fn binaries(rig: &Rig) -> Outcome {
    let program = Program::build(&rig.context, SOURCE)?;
    rig.gives(program.kernel_names()?, |_| {
        unsafe { Program::from_binaries(&rig.context, &program.binaries()?, "") }?.kernel_names()
    })
}

fn kernel(rig: &Rig) -> Outcome {
    let program = Program::build(&rig.context, "kernel void one(global int* x) {}")?;
    rig.gives("Kernel(one(global int* x))".to_owned(), |_| {
        let kernel = program.kernel("one")?;
        kernel.work_group_info(rig.device(), info::kernel_work_group::WorkGroupSize)?;
        Ok(format!("{:?}", unsafe { Kernel::from_raw(kernel.as_raw()) }?))
    })
}

/// Whether a device lacks something must not depend on a query that failed.
fn supports<T>(rig: &Rig, try_it: impl Fn() -> clasp::Result<T>) -> Outcome {
    let supported = || match try_it() {
        Err(Error::Unsupported(_) | Error::Driver(sys::Error::MissingExtension { .. })) => {
            Ok(false)
        }
        Err(error) if error.code() == Some(ErrorCode::INVALID_VALUE) => Ok(true),
        other => other.map(|_| true),
    };
    match rig.attempt(|_| supported())? {
        Some(false) if rig.first_call_was_refused() => {
            Err("an error passed for the lack of a feature".into())
        }
        _ => Ok(()),
    }
}

fn spirv(rig: &Rig) -> Outcome {
    supports(rig, || unsafe { Program::from_spirv(&rig.context, &[], "") })
}

fn sub_groups(rig: &Rig) -> Outcome {
    let kernel = Program::build(&rig.context, SOURCE)?.kernel("put")?;
    supports(rig, || kernel.sub_group_info(rig.device(), info::kernel_sub_group::MaxNumSubGroups))
}

fn extension_table(rig: &Rig) -> Outcome {
    supports(rig, || rig.device().platform().extension::<sys::ext::KhrIcd>())
}

fn image_formats(rig: &Rig) -> Outcome {
    rig.needs_images()?;
    let list = || ImageFormat::supported(&rig.context, MemObjectType::IMAGE2D, MemFlags::READ_ONLY);
    rig.gives(list()?, |_| list())
}

fn queues(rig: &Rig) -> Outcome {
    let buffer = rig.buffer(&old())?;
    rig.gives(old(), |_| Queue::builder(&rig.context).profiling().build()?.to_vec(&buffer))
}

fn samplers(rig: &Rig) -> Outcome {
    rig.needs_images()?;
    rig.gives(FilterMode::LINEAR, |_| {
        let sampler =
            Sampler::normalized(&rig.context, AddressingMode::REPEAT, FilterMode::LINEAR)?;
        unsafe { Sampler::from_raw(sampler.as_raw()) }?.info(info::sampler::FilterMode)
    })
}

fn buffer_from_host(rig: &Rig) -> Outcome {
    rig.creates(&new(), || {
        let made = Buffer::from_host(&rig.context, new(), MemFlags::READ_WRITE);
        Ok(made.inspect_err(|failure| assert!(failure.host == new()))?)
    })
}

fn sub_buffer(rig: &Rig) -> Outcome {
    let root = rig.buffer(&old())?;
    rig.creates(&old()[2048..], || root.sub_buffer(1024..)?.sub_buffer(1024..))
}

fn image_from_buffer(rig: &Rig) -> Outcome {
    rig.needs_images()?;
    let buffer = rig.buffer(&old())?;
    rig.creates(&old(), || Image::from_buffer(&buffer, ImageFormat::RGBA8, ImageShape::D1(LEN)))
}

fn pinned(rig: &Rig) -> Outcome {
    rig.gives(vec![0; LEN], |_| Ok(Pinned::<u32>::zeroed(&rig.queue, LEN)?.to_vec()))
}

fn release(rig: &Rig) -> Outcome {
    let (buffer, image) = (rig.buffer(&old())?, rig.image(&old())?);
    rig.attempt(|_| buffer.release().and(image.release())).map(drop)
}

fn on_destroy(rig: &Rig) -> Outcome {
    let (buffer, (sender, destroyed)) = (rig.buffer(&old())?, mpsc::channel());
    rig.succeed(|_| {
        let sender = sender.clone();
        buffer.on_destroy(move || sender.send(()).unwrap())
    })?;
    drop((buffer, sender));
    rig.queue.finish()?;
    once(&destroyed, ())
}

/// Exactly one message comes, and then the last sender is dropped.
fn once<T: PartialEq>(messages: &mpsc::Receiver<T>, expected: T) -> Outcome {
    assert!(messages.recv_timeout(PATIENCE)? == expected);
    assert!(messages.recv_timeout(PATIENCE).err() == Some(mpsc::RecvTimeoutError::Disconnected));
    Ok(())
}

fn event_queries(rig: &Rig) -> Outcome {
    let queue = Queue::builder(&rig.context).profiling().build()?;
    let events = [queue.after(&[]).fill(&mut rig.buffer(&old())?, 1)?, queue.after(&[]).marker()?];
    rig.gives((true, true, CommandExecutionStatus::COMPLETE), |_| {
        Event::wait_all(&events)?;
        let times = events[0].profile()?;
        Ok((times.start <= times.end, events[1].is_done()?, events[0].status()?))
    })
}

/// A callback that was accepted runs once, and one that was refused never does.
fn on_complete(rig: &Rig) -> Outcome {
    let event = rig.queue.after(&[]).fill(&mut rig.buffer(&old())?, 1)?;
    rig.gives((), |_| {
        let (sender, results) = mpsc::channel();
        let accepted = event.on_complete(move |ended| sender.send(ended).unwrap());
        match results.recv_timeout(PATIENCE) {
            Ok(ended) => accepted.map(|()| ended).expect("a refused callback does not run"),
            Err(mpsc::RecvTimeoutError::Disconnected) => Err(accepted.unwrap_err()),
            Err(mpsc::RecvTimeoutError::Timeout) => panic!("it was neither run nor dropped"),
        }
    })
}

fn event_awaited(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &[1; LEN], |_, to| block_on(rig.queue.after(&[]).fill(to, 1)?))
}

fn user_event_completed(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &[1; LEN], |_, to| {
        let (queue, start) = (Queue::new(&rig.context)?, crate::support::user_event(&rig.context)?);
        let filled = queue.after(&[start.event()]).fill(to, 1)?;
        start.complete()?;
        filled.wait()
    })
}

fn user_event_dropped(rig: &Rig) -> Outcome {
    rig.changes(rig.buffer(&old())?, &[1; LEN], |_, to| {
        let (queue, start) = (Queue::new(&rig.context)?, crate::support::user_event(&rig.context)?);
        let filled = queue.after(&[start.event()]).fill(to, 1)?;
        drop(start);
        filled.wait()
    })
}
