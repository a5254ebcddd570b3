// Uses what `newer.xml` adds. It is only type-checked.

use std::ptr::{null, null_mut};

use clasp_sys::{Api, ErrorCode, LoomFlagsAcme, Version, ext, info, raw};

const _: () = {
    assert!(raw::CL_SOMETHING_ACME == 0x7F03);
    assert!(raw::CL_LOOM_3D_ACME == 1 << 63);
    assert!(size_of::<raw::cl_loom_desc_acme>() == 24);
    assert!(ErrorCode::INVALID_LOOM_ACME.0 == -7000);
    assert!(Version::LATEST.major() == 9);
};

fn main() -> clasp_sys::Result<()> {
    let api = Api::load()?;
    unsafe {
        api.rest_platform(null_mut())?;
        let _: Vec<u8> = info::get(api, null_mut(), info::device::LoomCountAcme)?;
        let table = api.extension::<ext::AcmeLoom>(null_mut())?;
        let loom = table.create_loom_acme(null(), LoomFlagsAcme::empty(), null())?;
        let _: Vec<u8> = info::get(&table, loom, info::loom_acme::WidthAcme)?;
    }
    Ok(())
}
