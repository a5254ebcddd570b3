//! Libraries, versions, extension tables and the errors of wrappers.

use std::ptr::{null, null_mut};

use clasp_harness::{Outcome, Trial, tests};
use clasp_sys::ext::{self, Table};
use clasp_sys::{Api, DeviceType, Error, ErrorCode, MemFlags, Result, SvmMemFlags, Version, raw};

use crate::fake::{API, Object, answer, name_version};

pub fn trials() -> Vec<Trial> {
    tests![
        a_missing_library_or_function_is_named,
        a_library_may_give_its_functions_through_one,
        a_failure_names_its_command,
        the_program_of_a_failed_link_is_released,
        a_command_newer_than_the_platform_is_not_called,
        each_platform_has_its_own_table,
        devices_are_listed_in_one_call,
        an_extension_must_be_listed,
        an_experimental_extension_must_have_a_known_revision,
        an_older_revision_lacks_the_functions_that_changed,
        only_its_own_platform_may_list_an_undefined_revision,
    ]
}

/// A platform or device with these extensions, which tells their revision if it has one.
fn listing(extensions: &'static str, revision: Option<Version>) -> Object {
    Object::new(move |key, buffer| match (key, revision) {
        (raw::CL_PLATFORM_VERSION, _) => answer(b"OpenCL 1.2 fake\0", buffer),
        (raw::CL_PLATFORM_EXTENSIONS | raw::CL_DEVICE_EXTENSIONS, _) => {
            answer(extensions.as_bytes(), buffer)
        }
        (
            raw::CL_PLATFORM_EXTENSIONS_WITH_VERSION | raw::CL_DEVICE_EXTENSIONS_WITH_VERSION,
            Some(revision),
        ) => {
            let entries: Vec<_> =
                extensions.split(' ').flat_map(|name| name_version(name, revision)).collect();
            answer(&entries, buffer)
        }
        _ => Err(ErrorCode::INVALID_VALUE),
    })
}

fn platform_with(device: Object) -> Object {
    let mut platform = listing("cl_khr_icd", None);
    platform.device = Some(Box::new(device));
    platform
}

fn table<T: Table>(platform: &Object) -> Result<T> {
    // SAFETY: the library takes an `Object` for any handle.
    unsafe { API.extension(platform.handle()) }
}

fn a_missing_library_or_function_is_named() -> Outcome {
    // SAFETY: neither exists, so nothing runs.
    let (library, function) = unsafe { (Api::open("no-such-library"), API.finish(null_mut())) };
    assert!(
        matches!(library, Err(Error::NoLibrary { tried }) if tried.contains("no-such-library"))
    );
    assert_eq!(function, Err(Error::MissingFunction { command: "clFinish" }));
    Ok(())
}

fn a_failure_names_its_command() -> Outcome {
    // SAFETY: the library only looks at the flags.
    let create =
        |code| unsafe { API.create_buffer(null_mut(), MemFlags(code), 1, null_mut()) }.unwrap_err();
    let cause = ErrorCode::INVALID_BUFFER_SIZE.cause().ok_or("no cause")?;
    assert_eq!(
        create(61).to_string(),
        format!("clCreateBuffer failed with CL_INVALID_BUFFER_SIZE (-61): {cause}")
    );
    assert_eq!(create(9999).to_string(), "clCreateBuffer failed with an unknown error (-9999)");
    assert_eq!(create(9999).code(), Some(ErrorCode(-9999)));
    assert_eq!(create(0), Error::Null { command: "clCreateBuffer" });
    Ok(())
}

fn the_program_of_a_failed_link_is_released() -> Outcome {
    let program = Object::replying(&[]);
    // SAFETY: the library takes an `Object` for any handle, and ignores the other arguments.
    let result = unsafe {
        API.link_program(program.handle(), 0, null(), null(), 0, null(), None, null_mut())
    };
    assert_eq!(result.unwrap_err().code(), Some(ErrorCode::LINK_PROGRAM_FAILURE));
    assert_eq!(program.calls.get(), 1);
    Ok(())
}

fn a_command_newer_than_the_platform_is_not_called() -> Outcome {
    // SAFETY: the library takes an `Object` for a platform, and ignores the other arguments.
    unsafe {
        let allocate =
            |api: &Api| api.svm_alloc(null_mut(), SvmMemFlags::empty(), 1, 0).unwrap_err();
        let old = API.for_platform(listing("", None).handle())?;
        let (command, needs, platform) = ("clSVMAlloc", Version::V2_0, Version::V1_2);
        assert_eq!(old.version(), platform);
        assert_eq!(allocate(old), Error::NewerThanPlatform { command, needs, platform });
        assert_eq!(allocate(API.for_version(needs)), Error::Null { command });
        assert!(std::ptr::eq(old, API.for_version(platform)));

        let garbled = API.for_platform(Object::replying(b"OpenCL x\0").handle());
        assert_eq!(garbled.err(), Some(Error::PlatformVersion { text: "OpenCL x".into() }));
    }
    Ok(())
}

fn each_platform_has_its_own_table() -> Outcome {
    let first = listing("cl_khr_terminate_context", None);
    let mut second = platform_with(listing("cl_khr_fp64  cl_khr_terminate_context ", None));
    second.flavour = 2;
    let tables: [ext::KhrTerminateContext; 2] = [table(&first)?, table(&second)?];
    // SAFETY: the library ignores the context.
    let codes =
        tables.map(|table| unsafe { table.terminate_context_khr(null_mut()) }.unwrap_err().code());
    assert_eq!(codes, [Some(ErrorCode(-1)), Some(ErrorCode(-2))]);
    Ok(())
}

fn devices_are_listed_in_one_call() -> Outcome {
    let (empty, platform) = (listing("", None), platform_with(listing("", None)));
    // SAFETY: the library takes an `Object` for a platform.
    let devices = |platform: &Object| unsafe { API.device_ids(platform.handle(), DeviceType::ALL) };
    assert_eq!(devices(&empty)?, []);
    assert_eq!(devices(&platform)?, [platform.device.as_ref().ok_or("no device")?.handle()]);
    // SAFETY: the function does not exist, so nothing runs.
    let platforms = unsafe { API.platform_ids() };
    assert_eq!(platforms, Err(Error::MissingFunction { command: "clGetPlatformIDs" }));
    Ok(())
}

fn an_extension_must_be_listed() -> Outcome {
    let platform = platform_with(listing("cl_khr_terminate_context_2 cl_khr_il_program", None));
    let extension = "cl_khr_terminate_context";
    assert_eq!(
        table::<ext::KhrTerminateContext>(&platform).err(),
        Some(Error::MissingExtension { extension })
    );

    let listed: ext::KhrIlProgram = table(&platform)?;
    // SAFETY: the function does not exist, so nothing runs.
    let result = unsafe { listed.create_program_with_il_khr(null_mut(), null_mut(), 0) };
    assert_eq!(result, Err(Error::MissingFunction { command: "clCreateProgramWithILKHR" }));
    Ok(())
}

fn an_experimental_extension_must_have_a_known_revision() -> Outcome {
    let (extension, expected) =
        ("cl_khr_command_buffer", ext::KHR_COMMAND_BUFFER.revision.ok_or("no revision")?);
    let load = |revision| {
        table::<ext::KhrCommandBuffer>(&platform_with(listing(extension, revision))).err()
    };
    assert_eq!(load(Some(expected)), None);
    for found in [None, Some(Version::new(0, 8, 9)), Some(Version(expected.0 + 1))] {
        assert_eq!(load(found), Some(Error::ExtensionRevision { extension, expected, found }));
    }
    Ok(())
}

fn an_older_revision_lacks_the_functions_that_changed() -> Outcome {
    let since = Version::new(0, 9, 5);
    for (patch, has_barrier) in [(0, false), (4, false), (5, true), (7, true)] {
        let revision = Some(Version::new(0, 9, patch));
        // The platform's own list is newer, and must not hide the device's.
        let mut platform = listing("cl_khr_command_buffer", ext::KHR_COMMAND_BUFFER.revision);
        platform.device = Some(Box::new(listing("cl_khr_command_buffer", revision)));
        let table: ext::KhrCommandBuffer = table(&platform)?;
        assert!(table.clCommandNDRangeKernelKHR.is_some());
        assert_eq!(table.clCommandBarrierWithWaitListKHR.is_some(), has_barrier);
        // SAFETY: the library takes an `Object` for a platform, and a missing function is not called.
        unsafe {
            let (platform, extension) = (platform.handle(), ext::KHR_COMMAND_BUFFER);
            assert_eq!(API.extension_revision(platform, extension), Ok(revision));
            assert!(API.check_extension(platform, extension).is_err());
            if !has_barrier {
                let (command, buffer, queue) =
                    ("clCommandBarrierWithWaitListKHR", null_mut(), null_mut());
                let (point, handle) = (null_mut(), null_mut());
                assert_eq!(
                    table.command_barrier_with_wait_list_khr(
                        buffer,
                        queue,
                        null(),
                        0,
                        null(),
                        point,
                        handle
                    ),
                    Err(Error::FunctionRevision { command, since })
                );
            }
        }
    }
    Ok(())
}

fn only_its_own_platform_may_list_an_undefined_revision() -> Outcome {
    let revision = |name: &'static str| {
        let mut platform = Object::new(move |key, buffer| match key {
            raw::CL_PLATFORM_NAME => answer(name.as_bytes(), buffer),
            _ => answer(b"", buffer),
        });
        platform.device = Some(Box::new(listing("cl_khr_command_buffer", Some(Version::V1_0))));
        // SAFETY: the library takes an `Object` for a platform.
        unsafe { API.extension_revision(platform.handle(), ext::KHR_COMMAND_BUFFER) }
    };
    assert_eq!(revision("Intel(R) OpenCL"), Ok(ext::KHR_COMMAND_BUFFER.revision));
    assert!(matches!(revision("Another"), Err(Error::ExtensionRevision { .. })));
    Ok(())
}

fn a_library_may_give_its_functions_through_one() -> Outcome {
    let api = crate::fake::build("pixel_driver");
    // SAFETY: that library's `clFinish` takes any queue.
    let finished = unsafe { api.finish(null_mut()) };
    assert_eq!(finished.unwrap_err().code(), Some(ErrorCode::OUT_OF_RESOURCES));
    assert!(api.functions().clFlush.is_none());
    Ok(())
}
