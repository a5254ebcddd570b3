//! Platforms, devices, contexts and queues.

use std::ptr::null_mut;
use std::sync::mpsc;

use clasp::sys::CommandQueueProperties;
use clasp::{
    Buffer, Context, Device, Error, ErrorCode, MemFlags, Partition, Platform, Program, Queue, info,
};

use crate::programs::{ANSWER, answer_of};
use crate::quirks::reports_errors;
use crate::rig::PATIENCE;
use crate::rig::{Outcome, Rig, Stop, needs};

tests![
    queries_lead_back_to_the_same_objects,
    children_keep_their_parents_alive,
    sub_devices_share_a_context,
    bad_contexts_are_refused,
    the_error_callback_hears_the_driver,
    errors_of_the_driver_have_a_code_and_a_cause,
];

fn queries_lead_back_to_the_same_objects(Rig { device, context, .. }: &Rig) -> Outcome {
    assert!(Platform::all()?.contains(&device.info(info::device::Platform)?));
    assert!(
        device.platform().devices()?.contains(device)
            && device.info(info::device::ParentDevice)?.is_none()
    );
    assert!(format!("{context:?}").contains(&device.info(info::device::Name)?));
    assert_eq!(context.info(info::context::Devices)?, context.devices());
    let queue = Queue::builder(context).profiling().build()?;
    assert_eq!(
        (&queue.info(info::queue::Device)?, &queue.info(info::queue::Context)?),
        (device, context)
    );
    assert_eq!(queue.info(info::queue::Properties)?, CommandQueueProperties::PROFILING_ENABLE);
    assert_eq!(unsafe { Queue::from_raw(queue.as_raw()) }?, queue);
    Ok(())
}

fn children_keep_their_parents_alive(Rig { device, .. }: &Rig) -> Outcome {
    let (buffer, kernel) = {
        let context = Context::new(device)?;
        (
            Buffer::from_slice(&Queue::new(&context)?, &[1u8])?,
            Program::build(&context, ANSWER)?.kernel("answer")?,
        )
    };
    let queue = Queue::new(buffer.context())?;
    assert_eq!((queue.to_vec(&buffer)?, answer_of(kernel.program(), &queue)?), (vec![1], 42));
    Ok(())
}

fn sub_devices_share_a_context(Rig { device, .. }: &Rig) -> Outcome {
    let most = device.info(info::device::PartitionMaxSubDevices)?;
    if most == 0 {
        assert_refused!(device.partition(Partition::Equally(1)), Error::Unsupported(_));
    }
    needs(most >= 2, "sub-devices")?;
    assert_refused!(device.partition(Partition::ByCounts(&[1, 0])), Error::Invalid(_));
    assert_refused!(device.partition(Partition::ByCounts(&[u32::MAX, 2])), Error::TooLarge { .. });
    let units = device.info(info::device::MaxComputeUnits)?;
    assert_eq!(device.partition(Partition::Equally(1))?.len(), units as usize);
    let parts = device.partition(Partition::ByCounts(&[1, 1]))?;
    assert_eq!(parts[1].info(info::device::ParentDevice)?.as_ref(), Some(device));
    let are_kept = crate::quirks::assumed(device)?.frees_sub_devices_early;
    assert_eq!(device.partition(Partition::ByCounts(&[1, 1]))? == parts, are_kept);
    let context = Context::builder(&parts).build()?;
    let program = Program::build(&context, ANSWER)?;
    let mut buffer = Buffer::<u32>::zeroed(&Queue::new(&context)?, 2)?;
    for (index, part) in parts.iter().enumerate() {
        let queue = Queue::builder(&context).device(part).build()?;
        queue.fill(&mut buffer.slice_mut(index..=index), answer_of(&program, &queue)?)?;
    }
    assert_eq!(Queue::new(&context)?.to_vec(&buffer)?, [42, 42]);
    let (format, shape) = (clasp::ImageFormat::RGBA8, clasp::ImageShape::D2(2, 2));
    match clasp::Image::<u32>::zeroed(&Queue::new(&context)?, format, shape) {
        Err(Error::Unsupported(_)) => {}
        image => assert_eq!(Queue::new(&context)?.to_vec(&image?)?, [0; 4]),
    }
    assert_refused!(Queue::builder(&context).device(device).build(), Error::Invalid(_));
    Ok(())
}

fn bad_contexts_are_refused(Rig { device, .. }: &Rig) -> Outcome {
    assert_refused!(Context::builder(&[]).build(), Error::Invalid(_));
    for other in Device::all()?.into_iter().filter(|other| other.platform() != device.platform()) {
        assert_refused!(Context::builder(&[device.clone(), other]).build(), Error::Invalid(_));
    }
    Ok(())
}

fn the_error_callback_hears_the_driver(Rig { device, .. }: &Rig) -> Outcome {
    let api = device.platform().api();
    let provoke = |context| {
        assert!(
            unsafe { api.create_buffer(context, MemFlags::READ_WRITE, 0, null_mut()) }.is_err()
        );
    };
    let Some(expected) = reports_errors(device, provoke)? else {
        return Err(Stop::Inapplicable("a raw context's callback hears of no error".into()));
    };
    let (sender, heard) = mpsc::channel();
    let context = Context::builder(std::slice::from_ref(device))
        .on_error(move |text| {
            sender.send(text.to_owned()).unwrap();
            std::panic::resume_unwind(Box::new(()));
        })
        .build()?;
    for _ in 0..2 {
        provoke(context.as_raw());
        assert_eq!(heard.recv_timeout(PATIENCE)?, expected);
    }
    drop(context);
    assert_eq!(heard.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
    Ok(())
}

fn errors_of_the_driver_have_a_code_and_a_cause(rig: &Rig) -> Outcome {
    let error = rig.device.info(clasp::sys::DeviceInfo(1)).unwrap_err();
    assert_eq!((error.code(), ErrorCode::INVALID_VALUE.0), (Some(ErrorCode(-30)), -30));
    let text = error.to_string();
    assert!(text.starts_with("clGetDeviceInfo failed with CL_INVALID_VALUE (-30): "), "{text}");
    Ok(())
}
