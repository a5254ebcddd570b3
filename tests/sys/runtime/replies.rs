//! Decoding of replies, well-formed or not.

use std::ptr::null_mut;

use clasp_harness::{Outcome, Trial, tests};
use clasp_sys::info::{self, Address, device, kernel_sub_group, program};
use clasp_sys::record::NameVersion;
use clasp_sys::{DeviceInfo, DeviceType, Error, ErrorCode, ProgramInfo, Version, raw};

use crate::allocations;
use crate::fake::{API, Object, answer, name_version};

pub fn trials() -> Vec<Trial> {
    tests![
        any_string_decodes,
        a_scalar_is_one_call_and_no_allocation,
        a_key_fixes_the_type,
        a_reply_of_the_wrong_size_is_an_error,
        bytes_that_the_driver_skips_are_zero,
        a_key_chosen_at_run_time_gives_a_value,
        binaries_get_buffers_whichever_way_they_are_asked_for,
        strings_behind_pointers_are_copied,
        an_input_reaches_the_driver,
    ]
}

fn any_string_decodes() -> Outcome {
    let cases: [(&[u8], &str); 7] = [
        (b"", ""),
        (b"\0", ""),
        (b"gpu\0", "gpu"),
        (b"gpu", "gpu"),
        (b"gpu\0\0\0\0", "gpu"),
        (b"gpu\0stale", "gpu"),
        (b"caf\xE9 \xC3\xA9\0", "caf\u{FFFD} é"),
    ];
    for (bytes, text) in cases {
        assert_eq!(Object::replying(bytes).get(device::Name)?, text);
    }
    Ok(())
}

fn a_scalar_is_one_call_and_no_allocation() -> Outcome {
    let object = Object::replying(&7u32.to_ne_bytes());
    std::sync::LazyLock::force(&API);
    assert_eq!(allocations::during(|| assert_eq!(object.get(device::MaxComputeUnits), Ok(7))), 0);
    assert_eq!(object.calls.get(), 1);
    assert_ne!(allocations::during(|| drop(object.get(device::Name))), 0);
    Ok(())
}

fn a_key_fixes_the_type() -> Outcome {
    let sizes = Object::replying(bytemuck::bytes_of(&[4usize, 5, 6]));
    let key = &device::MaxWorkItemSizes;
    assert_eq!([sizes.get(key)?, sizes.get(key)?], [[4, 5, 6]; 2]);
    assert!(Object::replying(&[]).get(device::MaxWorkItemSizes)?.is_empty());
    assert!(Object::replying(&2u32.to_ne_bytes()).get(device::Available)?);
    assert_eq!(Object::replying(&4u64.to_ne_bytes()).get(device::Type)?, DeviceType::GPU);
    assert_eq!(Object::replying(&[9; 16]).get(device::UuidKhr)?, [9; 16]);
    let platform: raw::cl_platform_id =
        Object::replying(&64usize.to_ne_bytes()).get(device::Platform)?;
    assert_eq!(platform.addr(), 64);

    let (name, version) = ("x".repeat(64), Version::new(1, 2, 3));
    let list =
        Object::replying(&name_version(&name, version)).get(device::ExtensionsWithVersion)?;
    assert_eq!(list, [NameVersion { version, name }]);
    Ok(())
}

fn a_reply_of_the_wrong_size_is_an_error() -> Outcome {
    let wrong = |key: DeviceInfo, size| {
        Some(Error::ReplySize { command: "clGetDeviceInfo", key: key.0, size })
    };
    let short = Object::replying(&[1; 4]).get(device::GlobalMemSize);
    assert_eq!(short.err(), wrong(DeviceInfo::GLOBAL_MEM_SIZE, 4));
    let long = Object::replying(&[1; 8]).get(device::VendorId);
    assert_eq!(long.unwrap_err().code(), Some(ErrorCode::INVALID_VALUE));
    let ragged = Object::replying(&[1; 13]).get(device::MaxWorkItemSizes);
    assert_eq!(ragged.err(), wrong(DeviceInfo::MAX_WORK_ITEM_SIZES, 13));
    let absurd = Object::new(|_, _| Ok(usize::MAX)).get(device::Name);
    assert_eq!(absurd.err(), wrong(DeviceInfo::NAME, usize::MAX));

    let changing =
        |then| Object::new(move |_, buffer| Ok(if buffer.is_empty() { 16 } else { then }));
    assert_eq!(changing(17).get(device::Name).err(), wrong(DeviceInfo::NAME, 17));
    assert_eq!(
        changing(8).get(device::MaxWorkItemSizes).err(),
        wrong(DeviceInfo::MAX_WORK_ITEM_SIZES, 8)
    );
    Ok(())
}

fn bytes_that_the_driver_skips_are_zero() -> Outcome {
    drop(std::hint::black_box(vec![0xAAu8; 200]));
    let value = Object::new(|_, _| Ok(200)).get(DeviceInfo(0x7FFF))?;
    assert_eq!(value, device::Value::Bytes(vec![0; 200]));
    Ok(())
}

fn a_key_chosen_at_run_time_gives_a_value() -> Outcome {
    let value = Object::replying(&6u64.to_ne_bytes()).get(DeviceInfo::TYPE)?;
    assert_eq!(value, device::Value::DeviceType(DeviceType::CPU | DeviceType::GPU));
    assert_eq!(value.to_string(), "CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU");
    let handle = Object::replying(&64usize.to_ne_bytes()).get(DeviceInfo::PLATFORM)?;
    assert_eq!(handle, device::Value::Address(Address(64)));

    let list =
        Object::replying(&name_version("a", Version::V1_2)).get(DeviceInfo::OPENCL_C_FEATURES)?;
    assert_eq!(list.to_string(), "(version=1.2.0, name=a)");
    for value in [value, handle, list] {
        assert_eq!(serde_json::from_str::<device::Value>(&serde_json::to_string(&value)?)?, value);
    }
    Ok(())
}

fn binaries_get_buffers_whichever_way_they_are_asked_for() -> Outcome {
    const SIZES: [usize; 3] = [3, 0, 5];
    let object = Object::new(|key, buffer| {
        if ProgramInfo(key) == ProgramInfo::BINARY_SIZES {
            return answer(bytemuck::bytes_of(&SIZES), buffer);
        }
        for (address, size) in
            buffer.chunks(size_of::<usize>()).zip(SIZES).filter(|(_, size)| *size > 0)
        {
            let binary =
                std::ptr::with_exposed_provenance_mut::<u8>(bytemuck::pod_read_unaligned(address));
            // SAFETY: the caller allocated the sizes that it was told.
            unsafe { binary.write_bytes(size as u8, size) };
        }
        Ok(size_of_val(&SIZES))
    });
    let binaries = vec![vec![3; 3], vec![], vec![5; 5]];
    assert_eq!(object.get(program::Binaries)?, binaries);
    assert_eq!(object.get(ProgramInfo::BINARIES)?, program::Value::Binaries(binaries));
    Ok(())
}

fn strings_behind_pointers_are_copied() -> Outcome {
    let pointers = [c"SPV_a", c"SPV_b"].map(|name| name.as_ptr().expose_provenance());
    let names = Object::replying(bytemuck::bytes_of(&pointers)).get(device::SpirvExtensions)?;
    assert_eq!(names, ["SPV_a", "SPV_b"]);
    Ok(())
}

fn an_input_reaches_the_driver() -> Outcome {
    let target = (null_mut(), null_mut());
    // SAFETY: the library ignores the handles.
    unsafe {
        let key = kernel_sub_group::LocalSizeForSubGroupCount { input: 4, len: 2 };
        assert_eq!(info::get(*API, target, key)?, [4, 4]);
        let key = kernel_sub_group::MaxSubGroupSizeForNdrange { input: &[8, 2] };
        assert_eq!(info::get(*API, target, key)?, 8);
    }
    Ok(())
}
