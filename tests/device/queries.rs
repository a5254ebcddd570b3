//! The type of every generated key, against the size of the driver's reply.

use std::ptr::{null, null_mut};

use clasp::sys::{self, ext};
use clasp::{
    AddressingMode, Buffer, FilterMode, Image, ImageFormat, ImageShape, MemFlags, Partition,
    Program, Queue, Sampler, Version, info,
};

use crate::images::needs_images;
use crate::programs::ANSWER;
use crate::rig::{Outcome, Rig, needs, none_wrong};

tests![
    platform_and_device_keys_fit,
    sub_device_keys_fit,
    context_queue_and_event_keys_fit,
    buffer_keys_fit,
    image_and_sampler_keys_fit,
    program_and_kernel_keys_fit,
    sub_group_keys_fit,
    pipe_keys_fit,
    unified_memory_keys_fit,
];

/// Replies whose size is against the specification, and which the typed query is right to refuse.
const DRIVERS_FAULTS: &[(&str, usize)] = &[
    // PoCL
    ("CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", 4),
    // NVIDIA
    ("CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR", 14),
    ("CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE", 4),
    ("CL_QUEUE_DEVICE_DEFAULT", 4),
];

/// Asks for the size of each key's reply with a raw call. Where there is one, the typed query, which
/// refuses any size but its type's, must succeed. Gives the keys for which it does not.
macro_rules! misfits {
    ($family:ident, $table:ident . $command:ident ($($target:expr),*) $(, $input:expr)*) => {{
        #[allow(unused_parens, reason = "a target is one handle or a tuple")]
        let replies = info::$family::KEYS.iter().filter_map(|listed| unsafe {
            let mut size = 0;
            $table.$command($($target,)* listed.key, $($input,)* 0, null_mut(), &mut size).ok()?;
            let typed = info::get::<info::$family::Family, _>($table, ($($target),*), listed.key);
            Some((listed.name, size, typed.err()))
        });
        judge(stringify!($family), replies.collect())
    }};
}

fn judge(family: &str, replies: Vec<(&str, usize, Option<sys::Error>)>) -> Vec<String> {
    if replies.is_empty() {
        return vec![format!("the driver answers no key of `{family}`")];
    }
    let mut misfits = Vec::new();
    for (name, size, error) in replies {
        if std::env::var_os("CLASP_TEST_VERBOSE").is_some() {
            println!("{name} has {size} bytes");
        }
        if let Some(error) = error.filter(|_| !DRIVERS_FAULTS.contains(&(name, size))) {
            misfits.push(format!("{name} has {size} bytes: {error}"));
        }
    }
    misfits
}

fn platform_and_device_keys_fit(Rig { device, .. }: &Rig) -> Outcome {
    let api = device.platform().api();
    none_wrong(
        [
            misfits!(platform, api.get_platform_info(device.platform().as_raw())),
            misfits!(device, api.get_device_info(device.as_raw())),
        ]
        .concat(),
    )
}

fn sub_device_keys_fit(Rig { device, .. }: &Rig) -> Outcome {
    needs(device.info(info::device::PartitionMaxSubDevices)? >= 2, "sub-devices")?;
    let (api, parts) = (device.platform().api(), device.partition(Partition::Equally(1))?);
    none_wrong(misfits!(device, api.get_device_info(parts[0].as_raw())))
}

fn context_queue_and_event_keys_fit(Rig { context, .. }: &Rig) -> Outcome {
    let (api, queue) = (context.platform().api(), Queue::builder(context).profiling().build()?);
    let event = queue.after(&[]).fill(&mut Buffer::<u8>::zeroed(&queue, 4)?, 1)?;
    event.wait()?;
    none_wrong(
        [
            misfits!(context, api.get_context_info(context.as_raw())),
            misfits!(queue, api.get_command_queue_info(queue.as_raw())),
            misfits!(event, api.get_event_info(event.as_raw())),
            misfits!(profiling, api.get_event_profiling_info(event.as_raw())),
        ]
        .concat(),
    )
}

fn buffer_keys_fit(Rig { queue, context, .. }: &Rig) -> Outcome {
    let (api, buffer) = (context.platform().api(), Buffer::<u8>::zeroed(queue, 8)?);
    let part = buffer.sub_buffer(..4)?;
    none_wrong(
        [
            misfits!(mem, api.get_mem_object_info(buffer.as_raw())),
            misfits!(mem, api.get_mem_object_info(part.as_raw())),
        ]
        .concat(),
    )
}

fn image_and_sampler_keys_fit(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    needs_images(rig)?;
    let api = context.platform().api();
    let image = Image::<u8>::zeroed(queue, ImageFormat::RGBA8, ImageShape::D2(2, 2))?;
    let sampler = Sampler::new(context, AddressingMode::CLAMP, FilterMode::NEAREST)?;
    none_wrong(
        [
            misfits!(mem, api.get_mem_object_info(image.as_raw())),
            misfits!(image, api.get_image_info(image.as_raw())),
            misfits!(sampler, api.get_sampler_info(sampler.as_raw())),
        ]
        .concat(),
    )
}

fn program_and_kernel_keys_fit(Rig { context, device, .. }: &Rig) -> Outcome {
    let (api, program) = (context.platform().api(), Program::build(context, ANSWER)?);
    let kernel = program.kernel("answer")?;
    none_wrong(
        [
            misfits!(program, api.get_program_info(program.as_raw())),
            misfits!(program_build, api.get_program_build_info(program.as_raw(), device.as_raw())),
            misfits!(kernel, api.get_kernel_info(kernel.as_raw())),
            misfits!(kernel_arg, api.get_kernel_arg_info(kernel.as_raw(), 0)),
            misfits!(
                kernel_work_group,
                api.get_kernel_work_group_info(kernel.as_raw(), device.as_raw())
            ),
        ]
        .concat(),
    )
}

fn sub_group_keys_fit(rig @ Rig { device, .. }: &Rig) -> Outcome {
    use info::kernel_sub_group::*;
    needs(device.info(info::device::MaxNumSubGroups).unwrap_or(0) > 0, "sub-groups")?;
    let (api, kernel) = (device.platform().api(), rig.kernel(ANSWER)?);
    none_wrong(misfits!(
        kernel_sub_group,
        api.get_kernel_sub_group_info(kernel.as_raw(), device.as_raw()),
        0,
        null()
    ))?;
    // The keys that take an input.
    let size = kernel.sub_group_info(device, MaxSubGroupSizeForNdrange { input: &[64] })?;
    let count = kernel.sub_group_info(device, SubGroupCountForNdrange { input: &[64] })?;
    assert_eq!(count, 64usize.div_ceil(size));
    let local = kernel.sub_group_info(device, LocalSizeForSubGroupCount { input: 1, len: 2 })?;
    assert_eq!(local.len(), 2);
    Ok(())
}

fn pipe_keys_fit(Rig { context, device, .. }: &Rig) -> Outcome {
    let api = context.platform().api();
    let is_new = api.version() >= Version::new(2, 0, 0);
    needs(is_new && device.info(info::device::MaxPipeArgs).unwrap_or(0) > 0, "pipes")?;
    let pipe = unsafe { api.create_pipe(context.as_raw(), MemFlags::empty(), 4, 8, null()) }?;
    none_wrong(misfits!(pipe, api.get_pipe_info(pipe)))?;
    Ok(unsafe { api.release_mem_object(pipe) }?)
}

fn unified_memory_keys_fit(Rig { context, device, .. }: &Rig) -> Outcome {
    const EXTENSION: &str = "cl_intel_unified_shared_memory";
    needs(device.has_extension(EXTENSION)?, EXTENSION)?;
    let (platform, context) = (context.platform(), context.as_raw());
    let usm: &ext::IntelUnifiedSharedMemory =
        &unsafe { platform.api().extension(platform.as_raw()) }?;
    let memory = unsafe { usm.device_mem_alloc_intel(context, device.as_raw(), null(), 64, 0) }?;
    none_wrong(misfits!(
        mem_alloc_intel,
        usm.get_mem_alloc_info_intel(context, memory.cast_const())
    ))?;
    Ok(unsafe { usm.mem_blocking_free_intel(context, memory) }?)
}
