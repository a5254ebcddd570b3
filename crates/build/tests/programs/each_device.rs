use clasp::{Context, Device, Queue, Result};

pub fn run(test: impl Fn(&Queue) -> Result<()>) -> Result<()> {
    let devices = match Device::all() {
        Err(clasp::Error::Driver(clasp::sys::Error::NoLibrary { .. })) => Vec::new(),
        devices => devices?,
    };
    for device in devices {
        println!("trying {device:?}");
        test(&Queue::new(&Context::new(&device)?)?)?;
        println!("passed on {device:?}");
    }
    Ok(())
}
