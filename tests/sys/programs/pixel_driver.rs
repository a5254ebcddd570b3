// A library like that of Pixel phones: it exports no command, and gives them once it is enabled.

use std::ffi::{CStr, c_char};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

static ENABLED: AtomicBool = AtomicBool::new(false);

extern "system" fn finish(_queue: usize) -> i32 {
    -5
}

#[unsafe(export_name = "enableOpenCL")]
extern "C" fn enable() {
    ENABLED.store(true, SeqCst);
}

#[unsafe(export_name = "loadOpenCLPointer")]
unsafe extern "C" fn load(name: *const c_char) -> Option<extern "system" fn(usize) -> i32> {
    (ENABLED.load(SeqCst) && unsafe { CStr::from_ptr(name) } == c"clFinish").then_some(finish)
}
