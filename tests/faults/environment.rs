//! Machines with other drivers or none, and the variables that clasp reads.

use std::env;

use clasp::sys::raw;
use clasp::{Buffer, Context, Device, DeviceType, Error, ErrorCode, Platform, Queue, TransferPath};
use clasp_harness::Outcome;

use crate::case::{self, needs_loader};
use crate::front::{self, Answer, Call};

cases![
    without_a_driver_the_lists_are_empty,
    without_a_loader_the_error_says_what_to_install,
    #[cfg(target_os = "linux")]
    the_versioned_loader_is_enough,
    a_platform_without_devices_is_skipped,
    a_platform_that_fails_hides_no_other,
    an_old_gpu_comes_after_a_newer_cpu,
    a_device_may_refuse_to_say_whether_it_shares_memory,
    clasp_device_chooses_by_name,
    clasp_device_chooses_by_number,
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    clasp_transfer_threads_limits_the_threads,
];

fn set(name: &str, value: impl AsRef<std::ffi::OsStr>) {
    // The other threads of a case's process do not read the environment meanwhile.
    unsafe { env::set_var(name, value) }
}

fn without_a_driver_the_lists_are_empty() -> Outcome {
    needs_loader()?;
    let empty = tempfile::tempdir()?;
    set("OCL_ICD_VENDORS", empty.path());
    set("OCL_ICD_FILENAMES", "");
    set("CLASP_DEVICE", "");
    let (platforms, calls) = front::record(Platform::all);
    assert!(platforms?.is_empty() && calls.len() == 1, "it does not try again: {calls:?}");
    assert_eq!(Device::all()?, []);
    assert!(Device::best().unwrap_err().to_string().contains("install"));
    Ok(())
}

fn without_a_loader_the_error_says_what_to_install() -> Outcome {
    set("CLASP_OPENCL_LIBRARY", "no-such-library");
    let text = Device::best().unwrap_err().to_string();
    assert!(text.contains("no-such-library") && text.contains("ocl-icd-libopencl1"), "{text}");
    Ok(())
}

/// The test's library takes the loader's name, in a second process that is not told its path.
#[cfg(target_os = "linux")]
fn the_versioned_loader_is_enough() -> Outcome {
    let Some(library) = env::var_os("CLASP_OPENCL_LIBRARY") else {
        let _machine = front::script(machine);
        assert_eq!(Device::all()?.len(), DEVICES.len());
        let mapped = std::fs::read_to_string("/proc/self/maps")?;
        let mut loaders = mapped.lines().filter(|line| line.contains("libOpenCL"));
        let own = env::var("LD_LIBRARY_PATH")?;
        assert!(loaders.all(|line| line.contains(&own)), "the system's loader is linked");
        return Ok(());
    };
    let folder = tempfile::tempdir()?;
    let loader = folder.path().join(front::REAL_LIBRARY);
    std::fs::copy(library, &loader)?;
    let mut second = case::process("environment::the_versioned_loader_is_enough", &loader)?;
    second.env_remove("CLASP_OPENCL_LIBRARY").env("LD_LIBRARY_PATH", folder.path());
    assert!(second.status()?.success());
    Ok(())
}

/// A handle is its index here, plus one.
const PLATFORMS: [&str; 3] = ["Empty", "First Vendor", "Second Vendor"];

struct Listed {
    platform: u64,
    name: &'static str,
    kind: DeviceType,
    shares_memory: bool,
    units: u32,
    available: bool,
}

const DEVICES: [Listed; 5] = {
    let (cpu, kind) = (DeviceType::CPU, DeviceType::GPU);
    let card =
        Listed { platform: 3, name: "", kind, shares_memory: false, units: 8, available: true };
    [
        Listed { platform: 2, name: "Big CPU", kind: cpu, shares_memory: true, units: 96, ..card },
        Listed { platform: 2, name: "Built-in GPU", shares_memory: true, units: 24, ..card },
        Listed { name: "Small Card", ..card },
        Listed { name: "Large Card", units: 16, ..card },
        Listed { name: "Busy Card", units: 32, available: false, ..card },
    ]
};

/// Plays a machine that has `PLATFORMS` and `DEVICES`.
fn machine(call: &Call<'_>) -> Option<Answer> {
    let object = call.arguments[0];
    let device = || &DEVICES[object as usize - 1];
    let number = |number: u32| call.reply(&number.to_ne_bytes());
    Some(match (call.name(), call.key()) {
        ("clGetPlatformIDs", _) => call.list(&[1, 2, 3]),
        ("clGetDeviceIDs", _) => {
            let own = (1..).zip(&DEVICES).filter(|(_, device)| device.platform == object);
            match &own.map(|(handle, _)| handle).collect::<Vec<_>>()[..] {
                [] => call.fail(ErrorCode::DEVICE_NOT_FOUND),
                handles => call.list(handles),
            }
        }
        (_, Some(raw::CL_PLATFORM_VERSION | raw::CL_DEVICE_VERSION)) => {
            call.reply(b"OpenCL 3.0 \0")
        }
        (_, Some(raw::CL_PLATFORM_NAME)) => call.reply(PLATFORMS[object as usize - 1].as_bytes()),
        (_, Some(raw::CL_DEVICE_NAME)) => call.reply(device().name.as_bytes()),
        (_, Some(raw::CL_DEVICE_TYPE)) => call.reply(&device().kind.0.to_ne_bytes()),
        (_, Some(raw::CL_DEVICE_HOST_UNIFIED_MEMORY)) => number(device().shares_memory.into()),
        (_, Some(raw::CL_DEVICE_AVAILABLE)) => number(device().available.into()),
        (_, Some(raw::CL_DEVICE_MAX_COMPUTE_UNITS)) => number(device().units),
        (_, Some(raw::CL_DEVICE_MAX_CLOCK_FREQUENCY)) => number(1000),
        _ => call.fail(ErrorCode::INVALID_VALUE),
    })
}

fn a_platform_without_devices_is_skipped() -> Outcome {
    let _machine = front::script(machine);
    set("CLASP_DEVICE", "");
    assert_eq!(Platform::all()?[0].devices()?, []);
    assert_eq!(Device::all()?.len(), DEVICES.len());
    assert_eq!(format!("{:?}", Device::best()?), r#"Device("Large Card")"#);
    Ok(())
}

fn best() -> Outcome<String> {
    Ok(Device::best()?.info(clasp::info::device::Name)?)
}

/// Apple's does so in a virtual machine.
fn a_platform_that_fails_hides_no_other() -> Outcome {
    let _machine = front::script(machine);
    set("CLASP_DEVICE", "");
    let fail = |platform: u64| {
        front::script(move |call| {
            let fails = call.name() == "clGetDeviceIDs" && call.arguments[0] == platform;
            fails.then(|| call.fail(ErrorCode::INVALID_VALUE))
        })
    };
    let _cards = fail(3);
    assert_eq!((Device::all()?.len(), best()?), (2, "Built-in GPU".into()));
    let _others = fail(2);
    assert_eq!(Device::all().unwrap_err().code(), Some(ErrorCode::INVALID_VALUE));
    assert_eq!(Device::best().unwrap_err().code(), Some(ErrorCode::INVALID_VALUE));
    Ok(())
}

fn an_old_gpu_comes_after_a_newer_cpu() -> Outcome {
    let _machine = front::script(machine);
    let _old = front::script(|call| {
        let is_old = call.key()? == raw::CL_DEVICE_VERSION && call.arguments[0] != 1;
        is_old.then(|| call.reply(b"OpenCL 1.1 \0"))
    });
    for (wanted, name) in [("", "Big CPU"), ("card", "Large Card")] {
        set("CLASP_DEVICE", wanted);
        assert_eq!(best()?, name);
    }
    Ok(())
}

/// The query is deprecated from OpenCL 2.0 to 3.0, and is asked of every version.
fn a_device_may_refuse_to_say_whether_it_shares_memory() -> Outcome {
    let _machine = front::script(machine);
    set("CLASP_DEVICE", "");
    for version in ["OpenCL 1.2 ", "OpenCL 3.0 ", "OpenCL 3.1 "] {
        let _version = front::script(move |call| {
            (call.key()? == raw::CL_DEVICE_VERSION).then(|| call.reply(version.as_bytes()))
        });
        assert_eq!(best()?, "Large Card");
        let _silent = front::script(|call| {
            let is_asked = call.key()? == raw::CL_DEVICE_HOST_UNIFIED_MEMORY;
            is_asked.then(|| call.fail(ErrorCode::INVALID_VALUE))
        });
        assert_eq!(best()?, "Built-in GPU", "it has the most compute units");
    }
    Ok(())
}

fn clasp_device_chooses_by_number() -> Outcome {
    let _machine = front::script(machine);
    let _twins =
        front::script(|call| (call.key()? == raw::CL_DEVICE_NAME).then(|| call.reply(b"Twin")));
    for (wanted, index) in [("1:0", 0), ("1:1", 1), ("2:0", 2), ("2:1", 3)] {
        set("CLASP_DEVICE", wanted);
        assert_eq!(Device::best()?, Device::all()?[index]);
    }
    for wanted in ["0:0", "2:2", "2:3", "3:0"] {
        set("CLASP_DEVICE", wanted);
        let text = Device::best().unwrap_err().to_string();
        assert!(text.contains(wanted) && text.contains("2:1 Twin"), "{text}");
    }
    Ok(())
}

fn clasp_device_chooses_by_name() -> Outcome {
    let _machine = front::script(machine);
    for (wanted, name) in [("cpu", "Big CPU"), ("SMALL c", "Small Card"), ("first", "Built-in GPU")]
    {
        set("CLASP_DEVICE", wanted);
        assert_eq!(best()?, name);
    }
    for wanted in ["busy", "empty", "nothing"] {
        set("CLASP_DEVICE", wanted);
        let error = Device::best().unwrap_err();
        assert!(matches!(&error, Error::NoDevice { found, .. } if found.len() == DEVICES.len()));
        assert!(error.to_string().contains(wanted) && error.to_string().contains("Large Card"));
    }
    Ok(())
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn clasp_transfer_threads_limits_the_threads() -> Outcome {
    case::needs(std::thread::available_parallelism()?.get() > 1, "spare CPUs")?;
    let (devices, data) = ([case::device()?], vec![7u8; 16 << 20]);
    let threads_of = |options: clasp::ContextBuilder| -> Outcome<usize> {
        let queue = Queue::new(&options.build()?)?;
        let mut buffer = Buffer::zeroed(&queue, data.len())?;
        let (written, calls) = front::record(|| queue.write(&mut buffer, &data));
        assert!(written.and_then(|()| queue.to_vec(&buffer))? == data);
        Ok(calls.iter().filter(|call| call.name == "pthread_create").count())
    };
    for path in [TransferPath::Staged, TransferPath::Mapped] {
        let options = || Context::builder(&devices).transfer_path(path);
        for (text, expected) in [("0", 0..=0), (" 1 ", 1..=1), ("", 1..=usize::MAX)] {
            set("CLASP_TRANSFER_THREADS", text);
            let started = threads_of(options())?;
            assert!(expected.contains(&started), "{started} threads for {text:?} on {path:?}");
        }
        set("CLASP_TRANSFER_THREADS", "1");
        assert_eq!(threads_of(options().transfer_threads(0))?, 0, "the program's choice counts");
    }
    set("CLASP_TRANSFER_THREADS", "many");
    let text = Context::new(&devices[0]).unwrap_err().to_string();
    assert!(text.contains("CLASP_TRANSFER_THREADS") && text.contains("many"), "{text}");
    Ok(())
}
