//! Query results, enums and flags as JSON.

use clasp::{ChannelOrder, DeviceType, ImageFormat, ImageShape, MemFlags, Queue, info};
use serde_json::{from_str, to_string};

use crate::rig::{Outcome, Rig};

tests![
    every_device_property_survives_json,
    values_without_a_name_survive_json,
    formats_and_times_survive_json
];

fn every_device_property_survives_json(Rig { device, .. }: &Rig) -> Outcome {
    let keys = info::device::KEYS.iter();
    let values: Vec<_> = keys.filter_map(|entry| device.info(entry.key).ok()).collect();
    assert!(values.len() > 60, "only {} keys were answered", values.len());
    let json = to_string(&values)?;
    assert!(json.contains(&to_string(&device.info(info::device::Name)?)?));
    assert_eq!(from_str::<Vec<info::device::Value>>(&json)?, values);
    Ok(())
}

fn values_without_a_name_survive_json(Rig { device, .. }: &Rig) -> Outcome {
    let kind = device.info(info::device::Type)? | DeviceType(1 << 40);
    let values = (kind, device.platform().version(), ChannelOrder(7), MemFlags::READ_ONLY);
    assert_eq!(values, from_str(&to_string(&values)?)?);
    Ok(())
}

fn formats_and_times_survive_json(Rig { context, .. }: &Rig) -> Outcome {
    let times = Queue::builder(context).profiling().build()?.after(&[]).marker()?.profile()?;
    let values = (times, ImageFormat::RGBA8, ImageShape::Array2D(4, 3, 2));
    assert_eq!(values, from_str(&to_string(&values)?)?);
    Ok(())
}
