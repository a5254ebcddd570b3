// A linked command answers as the loaded one does, with or without a driver.

use std::ptr::null_mut;

fn main() {
    let api = clasp_sys::Api::load().unwrap();
    let (mut linked, mut loaded) = (0, 0);
    let status = unsafe { clasp_sys::raw::clGetPlatformIDs(0, null_mut(), &mut linked) };
    let result = unsafe { api.get_platform_ids(0, null_mut(), &mut loaded) };
    assert_eq!(status, result.err().and_then(|error| error.code()).map_or(0, |code| code.0));
    assert_eq!(linked, loaded);
    assert_eq!(status == 0, linked > 0);
    assert_eq!(unsafe { api.platform_ids() }.unwrap().len(), linked as usize);
    std::hint::black_box(EVERY_FUNCTION);
}
