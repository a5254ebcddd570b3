//! Newtypes, flags, property lists and vectors.

use std::any::TypeId;

use bitflags::Flags;
use clasp_harness::{Outcome, Trial, tests};
use clasp_sys::property::{context, partition, queue};
use clasp_sys::vector::{self, Double16, Float3, Float4, Half8, Ushort8};
use clasp_sys::{
    ChannelOrder, CommandExecutionStatus, CommandQueueProperties, DeviceInfo, DeviceType, MemFlags,
    Provider, Version, info, raw,
};

pub fn trials() -> Vec<Trial> {
    tests![
        newtypes_parse_what_they_print,
        values_print_with_or_without_a_name,
        flags_keep_unknown_bits,
        serde_keeps_unknown_values,
        versions_agree_with_the_macros,
        keys_know_their_providers,
        property_lists_are_terminated,
        vectors_have_the_layout_of_the_device,
    ]
}

fn values_print_with_or_without_a_name() -> Outcome {
    assert_eq!(format!("{0} {0:?}", ChannelOrder::RGBA), "CL_RGBA RGBA");
    assert_eq!(ChannelOrder(0xABCD).to_string(), "0xABCD");
    assert_eq!(CommandExecutionStatus(-5).to_string(), "-5");
    assert_eq!(DeviceInfo::UUID_KHR.to_string(), "CL_DEVICE_UUID");
    assert_eq!(DeviceType::ALL.to_string(), "CL_DEVICE_TYPE_ALL");
    assert_eq!(
        format!("{:?}", MemFlags::READ_ONLY | MemFlags::COPY_HOST_PTR),
        "READ_ONLY | COPY_HOST_PTR"
    );
    assert_eq!(MemFlags(4 | 1 << 60).to_string(), "CL_MEM_READ_ONLY | 0x1000000000000000");
    assert_eq!(MemFlags::empty().to_string(), "0");
    Ok(())
}

fn flags_keep_unknown_bits() -> Outcome {
    let unknown = MemFlags(1 << 60);
    let flags = unknown | MemFlags::READ_ONLY;
    assert_eq!(flags & !MemFlags::READ_ONLY, unknown);
    assert!(flags.contains(unknown) && !unknown.contains(flags) && unknown.intersects(flags));
    assert_eq!(flags.iter_names().collect::<Vec<_>>(), [("READ_ONLY", MemFlags::READ_ONLY)]);
    assert_eq!(MemFlags::from_bits(flags.bits()), None);
    Ok(())
}

fn serde_keeps_unknown_values() -> Outcome {
    let values = (ChannelOrder::RGBA, ChannelOrder(7), MemFlags(4 | 1 << 60));
    let json = serde_json::to_string(&values)?;
    assert_eq!(json, "[4277,7,1152921504606846980]");
    assert_eq!(values, serde_json::from_str(&json)?);
    Ok(())
}

fn versions_agree_with_the_macros() -> Outcome {
    const PACKED: u32 = raw::CL_MAKE_VERSION(1023, 514, 4095);
    let version = Version::new(1023, 514, 4095);
    assert_eq!((version.0, version.to_string().as_str()), (PACKED, "1023.514.4095"));
    assert_eq!(Version::parse("OpenCL 3.0"), Some(Version::V3_0));
    assert_eq!(Version::parse("OpenCL 1.2 (Oclgrind 21.10)"), Some(Version::V1_2));
    assert_eq!(Version::parse("OpenCL 1024.0"), None);
    Ok(())
}

fn keys_know_their_providers() -> Outcome {
    let providers =
        |name| info::device::KEYS.iter().find(|key| key.name == name).map(|key| key.providers);
    assert_eq!(providers("CL_DEVICE_SVM_CAPABILITIES"), Some(&[Provider::Core(Version::V2_0)][..]));
    assert_eq!(
        providers("CL_DEVICE_HALF_FP_CONFIG"),
        Some(&[Provider::Extension("cl_khr_fp16")][..])
    );
    Ok(())
}

fn property_lists_are_terminated() -> Outcome {
    assert!(queue::List::new().as_ptr().is_null());
    let list = queue::List::new().with(queue::Properties, CommandQueueProperties::PROFILING_ENABLE);
    assert_eq!(
        list.with(queue::Size, 9).with_raw(5, u64::MAX).as_slice(),
        [0x1093, 2, 0x1094, 9, 5, u64::MAX, 0]
    );
    let list =
        context::List::new().with(context::Platform, std::ptr::without_provenance_mut(usize::MAX));
    assert_eq!(list.with(context::InteropUserSync, true).as_slice(), [0x1084, -1, 0x1085, 1, 0]);

    let counts = |counts: &[u32]| {
        partition::List::new().with(partition::ByCounts, counts).as_slice().to_vec()
    };
    assert_eq!(counts(&[3, 1]), [0x1087, 3, 1, 0, 0]);
    assert!(std::panic::catch_unwind(|| counts(&[3, 0, 1])).is_err());
    Ok(())
}

fn vectors_have_the_layout_of_the_device() -> Outcome {
    assert_eq!((size_of::<Float3>(), align_of::<Float3>()), (16, 16));
    assert_eq!((size_of::<Double16>(), align_of::<Double16>()), (128, 128));
    let padded: Float3 = bytemuck::cast(Float4::new([1.0, 2.0, 3.0, 9.0]));
    assert_eq!(padded, Float3::from([1.0, 2.0, 3.0]));
    assert_eq!(<[f32; 3]>::from(padded), [1.0, 2.0, 3.0]);
    assert_eq!(bytemuck::cast::<_, [f32; 4]>(Float3::splat(1.0)), [1.0, 1.0, 1.0, 0.0]);

    let ids = [
        TypeId::of::<Float3>(),
        TypeId::of::<Half8>(),
        TypeId::of::<Ushort8>(),
        TypeId::of::<f32>(),
    ];
    assert_eq!(ids.map(vector::c_name), [Some("float3"), Some("half8"), Some("ushort8"), None]);
    Ok(())
}

fn newtypes_parse_what_they_print() -> Outcome {
    use clasp_sys::{ChannelOrder, ErrorCode, MemFlags};
    assert_eq!("CL_RGBA".parse(), Ok(ChannelOrder::RGBA));
    assert_eq!(" CL_MEM_READ_ONLY|CL_MEM_USE_HOST_PTR ".parse(), Ok(MemFlags(4 | 8)));
    for flags in [0, 4, 5 | 1 << 63].map(MemFlags) {
        assert_eq!(flags.to_string().parse(), Ok(flags));
    }
    for code in [0, -30, -9999].map(ErrorCode) {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
    for wrong in ["", "RGBA", "CL_R | CL_A", "CL_MEM_READ_ONLY", "-1", "0x100000000"] {
        assert!(wrong.parse::<ChannelOrder>().is_err(), "{wrong}");
    }
    let error = "CL_MEM_READ_ONLY | CL_RGBA".parse::<MemFlags>().unwrap_err();
    assert_eq!(error.to_string(), "\"CL_RGBA\" is no C name or number of MemFlags");
    Ok(())
}
