//! Faults of drivers, shown with raw calls.
//!
//! A probe that may hang or crash runs in a child process: this program, with `PROBE` set.

use std::ffi::{CStr, c_char, c_void};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::ptr::{null, null_mut};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use clasp::sys::raw::cl_context;
use clasp::{Buffer, Device, Error, Image, ImageFormat, ImageShape, UserEvent};

use crate::rig::{Outcome, Rig, Stop};

/// Holds the index of the device on which a child flushes a held queue.
pub const PROBE: &str = "CLASP_TEST_PROBE";

/// The specification has `clFlush` return without waiting for the commands.
pub fn flush_a_held_queue(Rig { context, queue, .. }: &Rig) -> Outcome {
    let api = context.platform().api();
    unsafe {
        let unset = api.create_user_event(context.as_raw())?;
        api.enqueue_marker_with_wait_list(queue.as_raw(), 1, &unset, null_mut())?;
        println!("flushing");
        api.flush(queue.as_raw())?;
        println!("flushed");
        api.set_user_event_status(unset, 0)?;
        Ok(api.release_event(unset)?)
    }
}

fn flush_hangs(device: &Device) -> Outcome<bool> {
    static KNOWN: Mutex<Vec<(Device, bool)>> = Mutex::new(Vec::new());
    let mut known = KNOWN.lock()?;
    if let Some((_, hangs)) = known.iter().find(|(known, _)| known == device) {
        return Ok(*hangs);
    }
    let index =
        Device::all()?.iter().position(|listed| listed == device).ok_or("no such device")?;
    let mut probe = Command::new(std::env::current_exe()?);
    let mut child = probe.env(PROBE, index.to_string()).stdout(Stdio::piped()).spawn()?;
    let (sender, lines) = mpsc::channel();
    let output = BufReader::new(child.stdout.take().ok_or("no pipe")?);
    thread::spawn(move || {
        output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let started = lines.iter().any(|line| line == "flushing");
    let hangs = lines.recv_timeout(Duration::from_secs(2)) == Err(mpsc::RecvTimeoutError::Timeout);
    child.kill()?;
    child.wait()?;
    assert!(started, "the probe did not get as far as the flush");
    known.push((device.clone(), hangs));
    Ok(hangs)
}

/// Skips a test on a driver that cannot hold back commands. clasp may refuse only such a one.
pub fn needs_user_events(Rig { device, context, .. }: &Rig) -> Outcome {
    match unsafe { UserEvent::new(context) } {
        Err(Error::Unsupported(_)) if flush_hangs(device)? => {
            Err(Stop::Inapplicable("a raw clFlush hangs behind an unset user event".into()))
        }
        created => Ok(created?.complete()?),
    }
}

/// What the driver tells a raw context's callback when `provoke` misuses it. It need tell nothing.
pub fn reports_errors(device: &Device, provoke: impl Fn(cl_context)) -> Outcome<Option<String>> {
    type Heard = Mutex<Option<String>>;
    unsafe extern "system" fn hear(
        text: *const c_char,
        private: *const c_void,
        _: usize,
        to: *mut c_void,
    ) {
        // Oclgrind passes it in the wrong place.
        let to = if to.is_null() { private.cast_mut() } else { to };
        let (text, heard) = unsafe { (CStr::from_ptr(text), &*to.cast::<Heard>()) };
        *heard.lock().unwrap() = Some(text.to_string_lossy().into_owned());
    }
    // The driver may call back at any time.
    let heard: &'static Heard = Box::leak(Box::default());
    let (api, to) = (device.platform().api(), std::ptr::from_ref(heard).cast_mut().cast());
    let context = unsafe { api.create_context(null(), 1, &device.as_raw(), Some(hear), to) }?;
    provoke(context);
    unsafe { api.release_context(context) }?;
    Ok(heard.lock()?.take())
}

/// Whether a raw copy from the second layer of a 1D array to a buffer is taken, as it should be.
pub fn copies_layers_of_1d_arrays(Rig { context, queue, .. }: &Rig) -> Outcome<bool> {
    let image = Image::<u32>::zeroed(queue, ImageFormat::RGBA8, ImageShape::Array1D(1, 2))?;
    let buffer = Buffer::<u32>::zeroed(queue, 1)?;
    let (from, to, origin, size) = (image.as_raw(), buffer.as_raw(), [0, 1, 0], [1; 3]);
    let (api, origin, size) = (context.platform().api(), origin.as_ptr(), size.as_ptr());
    let copied = unsafe {
        api.enqueue_copy_image_to_buffer(
            queue.as_raw(),
            from,
            to,
            origin,
            size,
            0,
            0,
            null(),
            null_mut(),
        )
    };
    queue.finish()?;
    Ok(copied.is_ok())
}
