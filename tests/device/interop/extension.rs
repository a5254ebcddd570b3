//! Extension tables from safe objects, by way of the example.

#[allow(dead_code, reason = "its `main` only prints")]
#[path = "../../../examples/extension.rs"]
mod example;

use clasp::sys::ext;
use clasp::{Error, info, sys};

use crate::rig::{Outcome, Rig, Stop};

tests![a_function_takes_safe_objects, a_command_is_enqueued, an_unlisted_extension_is_refused];

fn a_function_takes_safe_objects(Rig { queue, device, .. }: &Rig) -> Outcome {
    let listed = device.platform().info(info::platform::Extensions)?.contains("pocl_content_size");
    if listed && device.platform().devices()?[0] != *device {
        return Err(Stop::Inapplicable(
            "PoCL 3.1 crashes on a content size of a second device".into(),
        ));
    }
    let copied = example::if_offered(example::copy_two_of_four(queue))?;
    assert_eq!(copied, listed.then(|| vec![1, 2, 0, 0]));
    Ok(())
}

fn a_command_is_enqueued(Rig { queue, device, .. }: &Rig) -> Outcome {
    let listed = device.has_extension("cl_intel_unified_shared_memory")?;
    assert_eq!(example::if_offered(example::fill_host_memory(queue))?, listed.then(|| vec![7; 4]));
    Ok(())
}

fn an_unlisted_extension_is_refused(Rig { device, .. }: &Rig) -> Outcome {
    for table in [device.extension::<ext::ImgUseGrallocPtr>(), device.platform().extension()] {
        assert_refused!(
            table,
            Error::Driver(sys::Error::MissingExtension { extension: "cl_img_use_gralloc_ptr" })
        );
    }
    Ok(())
}
