// A line that ends in an error's code must get that error.

use clasp_sys::{Api, DeviceInfo, MapFlags, MemFlags, Result, ext, info, property, raw};

unsafe fn queries(api: &Api, device: raw::cl_device_id, mem: raw::cl_mem) -> Result<()> {
    use info::device::Family as Device;
    unsafe {
        let _: String = info::get::<Device, _>(api, device, info::device::Name)?;
        let _: info::device::Value = info::get(api, device, DeviceInfo::NAME)?;
        let _ = info::get::<Device, _>(api, device, info::platform::Name); // E0277
        let _ = info::get::<info::mem::Family, _>(api, mem, DeviceInfo::NAME); // E0277
        let _ = info::get(api, mem, info::device::Name); // E0271
        let _: u32 = info::get(api, device, info::device::Name).unwrap(); // E0308
        let _ = api.release_context(mem); // E0308
    }
    Ok(())
}

fn values(platform: raw::cl_platform_id) {
    let _ = property::context::List::new().with(property::context::Platform, platform);
    let _ = property::queue::List::new().with(property::context::Platform, platform); // E0277
    let _ = property::sampler::List::new().with(property::sampler::NormalizedCoords, 1); // E0308
    let _ = MemFlags::READ_ONLY | MapFlags::READ; // E0308
}

fn experimental() {
    let _ = size_of::<ext::KhrSemaphore>();
    let _ = ext::KhrCommandBuffer::create_command_buffer_khr; // E0433
}

fn main() {}
