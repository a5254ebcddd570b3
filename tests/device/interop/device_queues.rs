//! Queues on the device.

use clasp::{Buffer, DeviceQueue, Error, Program, Queue, Version, info};

use crate::rig::{Outcome, Rig, needs};

tests![later_commands_follow_the_children, there_is_one_default_queue, a_lack_is_an_error];

const SOURCE: &str = "
    kernel void on_given(global uint* x, queue_t children) {
        enqueue_kernel(children, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1000),
            ^{ x[get_global_id(0)] += 1; });
    }
    kernel void on_default(global uint* x) {
        enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(2),
            ^{ x[get_global_id(0)] = 7; });
    }";

fn has_device_queues(Rig { device, .. }: &Rig) -> bool {
    device.platform().version() >= Version::new(2, 0, 0)
        && device.info(info::device::MaxOnDeviceQueues).is_ok_and(|count| count > 0)
}

fn program(rig: &Rig) -> Outcome<Program> {
    needs(has_device_queues(rig), "device-side queues")?;
    Ok(Program::build_with(&rig.context, SOURCE, "-cl-std=CL2.0")?)
}

fn later_commands_follow_the_children(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    let (mut parent, other) = (program(rig)?.kernel("on_given")?, Queue::new(context)?);
    let (mut x, children) = (Buffer::<u32>::zeroed(queue, 1000)?, DeviceQueue::new(queue)?);
    let refused = unsafe { queue.launch(&mut parent, 1, (&mut x, 0u64)) };
    assert_refused!(refused, Error::Argument { index: 1, .. });
    let refused = unsafe { queue.launch(&mut parent, 1, (&children, &children)) };
    assert_refused!(refused, Error::Argument { index: 0, .. });
    for queue in [queue, &other].repeat(20) {
        unsafe { queue.launch(&mut parent, 1, (&mut x, &children)) }?;
    }
    drop(children);
    assert_eq!(queue.to_vec(&x)?, [40; 1000]);
    Ok(())
}

fn there_is_one_default_queue(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let mut parent = program(rig)?.kernel("on_default")?;
    let (mut x, default) = (Buffer::<u32>::zeroed(queue, 3)?, DeviceQueue::default_of(queue)?);
    assert_eq!(DeviceQueue::default_of(queue)?.as_raw(), default.as_raw());
    drop(default);
    unsafe { queue.launch(&mut parent, 1, (&mut x,)) }?;
    assert_eq!(queue.to_vec(&x)?, [7, 7, 0]);
    Ok(())
}

fn a_lack_is_an_error(rig: &Rig) -> Outcome {
    let refusal = DeviceQueue::new(&rig.queue).err().map(|error| error.to_string());
    let is_named = refusal.map(|text| text.ends_with("has no device-side queues"));
    assert_eq!(is_named, (!has_device_queues(rig)).then_some(true));
    Ok(())
}
