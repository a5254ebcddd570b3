//! Which drivers a run has, so that it cannot pass without those that it is meant for.

use clasp::{Device, Error, Platform, info};
use clasp_harness::{Outcome, Stop, Trial, test};

/// `CLASP_TEST_PLATFORMS` has the names of platforms, with commas between them, or is `none`.
pub fn trials(devices: &[Device]) -> Vec<Trial> {
    let expect = |name: &str| {
        let (label, devices) = (format!("installed::{name}"), devices.to_vec());
        match name.to_owned() {
            name if name == "none" => test(label, no_driver_gives_empty_lists),
            name => test(label, move || has_a_device(&name, &devices)),
        }
    };
    let names = std::env::var("CLASP_TEST_PLATFORMS").unwrap_or_default();
    names.split_terminator(',').map(expect).collect()
}

fn has_a_device(platform: &str, devices: &[Device]) -> Outcome {
    for device in devices {
        if device.platform().info(info::platform::Name)? == platform {
            return Ok(());
        }
    }
    Err(Stop::Missing(format!("a device of the platform {platform}")))
}

fn no_driver_gives_empty_lists() -> Outcome {
    match Platform::all() {
        Err(Error::Driver(error @ clasp::sys::Error::NoLibrary { .. })) => {
            assert!(error.to_string().contains("install"), "{error}");
        }
        platforms => {
            assert_eq!((platforms?, Device::all()?), (Vec::new(), Vec::new()));
            assert_refused!(Device::best(), Error::NoDevice { .. });
        }
    }
    Ok(())
}
