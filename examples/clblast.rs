//! Multiplies matrices with CLBlast, a library that takes a queue and no wait list.
//!
//! The matrices are filled on one queue and multiplied on another, and clasp keeps that order.

use std::ffi::c_int;
use std::ptr;

use anyhow::{Context as _, Result, ensure};
use clasp::sys::raw::{cl_command_queue, cl_event, cl_mem};
use clasp::{Buffer, Context, Device, Queue};
use libloading::{Library, library_filename};

const ROW_MAJOR: c_int = 101;
const NOT_TRANSPOSED: c_int = 111;

/// `CLBlastSgemm`. Each matrix is a buffer, an offset and a row's length.
#[rustfmt::skip]
type Sgemm = unsafe extern "C" fn(
    c_int, c_int, c_int, usize, usize, usize,
    f32, cl_mem, usize, usize, cl_mem, usize, usize,
    f32, cl_mem, usize, usize,
    *mut cl_command_queue, *mut cl_event,
) -> c_int;

fn main() -> Result<()> {
    let n = std::env::args().nth(1).map_or(Ok(64), |text| text.parse::<u16>());
    let n = usize::from(n.context("N is a number below 65536")?);

    // SAFETY: CLBlast is sound to load. It is never unloaded, as it keeps programs of the driver's.
    let library = unsafe { Library::new(library_filename("clblast")) };
    let library = Box::leak(Box::new(library.context("install CLBlast (libclblast-dev)")?));
    // SAFETY: this is its signature in clblast_c.h.
    let sgemm: Sgemm = *unsafe { library.get(b"CLBlastSgemm") }?;

    let context = Context::new(&Device::best()?)?;
    let (producer, consumer) = (Queue::new(&context)?, Queue::new(&context)?);
    let (mut a, mut b) = (Buffer::zeroed(&producer, n * n)?, Buffer::zeroed(&producer, n * n)?);
    let mut c = Buffer::<f32>::zeroed(&consumer, n * n)?;
    // CLBlast compiles its kernels in the first round, so only later ones could outrun the fills.
    for round in 1..=3u8 {
        producer.fill(&mut a, f32::from(round))?;
        producer.fill(&mut b, 3.0f32)?;

        let (a_raw, b_raw, c_raw) = (a.as_raw(), b.as_raw(), c.as_raw());
        let multiply = |mut queue| {
            // SAFETY: the queue is live, and each buffer holds `n` rows of `n`.
            #[rustfmt::skip]
            let status = unsafe {
                sgemm(
                    ROW_MAJOR, NOT_TRANSPOSED, NOT_TRANSPOSED, n, n, n,
                    1.0, a_raw, 0, n, b_raw, 0, n,
                    0.0, c_raw, 0, n,
                    &mut queue, ptr::null_mut(),
                )
            };
            ensure!(status == 0, "CLBlastSgemm failed with status {status}");
            Ok(())
        };
        // SAFETY: CLBlast enqueues on this queue, reads `a` and `b`, and writes `c`.
        unsafe { consumer.enqueue_foreign(&[&a, &b], &[&mut c], multiply) }?;

        let product = producer.to_vec(&c)?;
        ensure!(product.iter().all(|element| *element == product[0]), "the elements differ");
        println!("Round {round}: every element is {}", product[0]);
    }
    Ok(())
}
