//! Many threads, and many rounds. `CLASP_TEST_LONG` gives each its full length.

use std::sync::{Mutex, RwLock};
use std::thread;

use clasp::{Buffer, Context, Kernel, Local, Pinned, Program, Queue, Result, TransferPath};
use clasp_harness::Outcome;

use crate::case::{self, device, is_long};
use crate::front::{heap, ledger};
use crate::support::{self, SOURCE, block_on};

cases![
    eight_threads_share_everything,
    #[cfg(target_os = "linux")]
    memory_stays_flat_as_objects_come_and_go,
    #[cfg(target_os = "linux")]
    memory_stays_flat_over_launches,
];

const THREADS: usize = 8;
const LEN: usize = 4096;
/// In elements. Any device can start a sub-buffer at a multiple of it.
const STRIPE: usize = 1024;

/// A buffer, and what it must hold.
struct Modelled {
    buffer: Buffer<u32>,
    model: Vec<u32>,
}

struct Shared {
    queues: Vec<Queue>,
    program: Program,
    /// Any thread reads or writes any of them, on any queue.
    common: Vec<RwLock<Modelled>>,
}

fn eight_threads_share_everything() -> Outcome {
    use TransferPath::{Auto, Mapped, Staged};
    let (device, mut total) = (device()?, 0);
    let each = if is_long() { 100_000 } else { 2000 } / THREADS;
    for (path, user_events) in [(Auto, false), (Auto, true), (Staged, true), (Mapped, false)] {
        let context =
            Context::builder(std::slice::from_ref(&device)).transfer_path(path).build()?;
        let mut queues = vec![Queue::new(&context)?, Queue::new(&context)?];
        queues.extend(Queue::builder(&context).out_of_order().build());
        let modelled = |buffer: Buffer<u32>| Modelled { model: vec![0; buffer.len()], buffer };
        let common = (0..4).map(|_| Buffer::zeroed(&queues[0], LEN).map(modelled).map(RwLock::new));
        let common = common.collect::<Result<_>>()?;
        // Each thread also has a stripe of one allocation, which only clasp's own locks guard.
        let striped = Buffer::zeroed(&queues[0], THREADS * STRIPE)?;
        let shared = Shared { program: Program::build(&context, SOURCE)?, queues, common };
        let stripes = Mutex::new(vec![0; striped.len()]);
        let work = |index: usize| -> Result<()> {
            let range = index * STRIPE..(index + 1) * STRIPE;
            let mut worker = Worker {
                shared: &shared,
                random: fastrand::Rng::with_seed(index as u64),
                put: shared.program.kernel("put")?,
                stripe: modelled(striped.sub_buffer(range.clone())?),
            };
            for step in 0..each {
                case::progress(format!("{path:?}, thread {index}, step {step}"));
                // The first user event comes while the other threads are at work.
                worker.step(user_events && step > each / 4)?;
            }
            stripes.lock().unwrap()[range].copy_from_slice(&worker.stripe.model);
            Ok(())
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..THREADS).map(|it| scope.spawn(move || work(it))).collect();
            threads.into_iter().try_for_each(|thread| thread.join().unwrap())
        })?;
        assert!(shared.queues[1].to_vec(&striped)? == *stripes.lock().unwrap());
        for common in &shared.common {
            let Modelled { buffer, model } = &*common.read().unwrap();
            assert!(shared.queues[1].to_vec(buffer)? == *model);
        }
        total += each * THREADS;
    }
    println!("{total} operations");
    Ok(())
}

struct Worker<'a> {
    shared: &'a Shared,
    random: fastrand::Rng,
    put: Kernel,
    stripe: Modelled,
}

impl Worker<'_> {
    fn step(&mut self, user_events: bool) -> Result<()> {
        let Self { shared, random, put, stripe } = self;
        let queue = &shared.queues[random.usize(..shared.queues.len())];
        let common = &shared.common[random.usize(..shared.common.len())];
        let (value, start) = (random.u32(..), random.usize(..LEN - STRIPE));
        let (range, window) = (start..random.usize(start..=LEN), start..start + STRIPE);
        let data = || (0..range.len() as u32).map(|at| at ^ value).collect::<Vec<_>>();
        let choice = random.u8(..12);
        if choice < 6 {
            let Modelled { buffer, model } = &*common.read().unwrap();
            let (part, expected) = (buffer.slice(range.clone()), &model[range]);
            match choice {
                0 => assert!(queue.to_vec(&part)? == expected),
                1 => assert!(block_on(queue.to_vec_async(&part)?)? == expected),
                2 => assert!(*queue.map(&part)? == *expected),
                3 => assert!(queue.to_vec(&stripe.buffer)? == stripe.model),
                4 => {
                    queue.copy(&buffer.slice(window.clone()), &mut stripe.buffer)?;
                    stripe.model.copy_from_slice(&model[window]);
                }
                _ => {
                    let args = (&mut stripe.buffer, buffer, Local::<u32>::new(1), value);
                    unsafe { queue.launch(put, STRIPE, args) }?;
                    stripe.model =
                        model[..STRIPE].iter().map(|it| it.wrapping_add(value)).collect();
                }
            }
            return Ok(());
        }
        let Modelled { buffer, model } = &mut *common.write().unwrap();
        if choice == 6 {
            model[window.clone()].copy_from_slice(&stripe.model);
            return queue.copy(&stripe.buffer, &mut buffer.slice_mut(window));
        }
        let (mut part, model) = (buffer.slice_mut(range.clone()), &mut model[range.clone()]);
        model.copy_from_slice(&data());
        match choice {
            7 => queue.write(&mut part, model),
            8 => Ok(queue.write_async(&mut part, data()).map(drop)?),
            9 => queue.map_mut(&mut part).map(|mut map| map.copy_from_slice(model)),
            10 if user_events => {
                let start = crate::support::user_event(queue.context())?;
                let written = queue.after(&[start.event()]).write_async(&mut part, data())?;
                start.complete()?;
                Ok(written.wait().map(drop)?)
            }
            _ => {
                model.fill(value);
                queue.fill(&mut part, value)
            }
        }
    }
}

/// Runs `round` until the driver has warmed up, and then sees that more rounds take no memory.
#[cfg(target_os = "linux")]
fn stays_flat(queue: &Queue, mut round: impl FnMut(u32) -> Result<()>) -> Outcome {
    let rounds = if is_long() { 1_000_000 } else { 10_000 };
    let mut measure = |rounds: u32| -> Outcome<_> {
        for number in 0..rounds {
            round(number)?;
            // Commands that are yet to run take memory for good reason.
            if number % 100 == 99 {
                case::progress(format!("round {number}"));
                queue.finish()?;
            }
        }
        let status = std::fs::read_to_string("/proc/self/status")?;
        let line = status.lines().find(|line| line.starts_with("RssAnon:")).ok_or("no RssAnon")?;
        let kib: i64 = line.split_whitespace().nth(1).ok_or("no number")?.parse()?;
        Ok((kib, ledger::open().holdings(), heap::live_bytes()))
    };
    let (before, holdings, heap) = measure(2000)?;
    let (after, ..) = measure(rounds)?;
    println!("{rounds} rounds changed resident memory by {} KiB", after - before);
    assert!(after - before < 2048);
    case::left_nothing(Some(&holdings), heap + 4096)
}

#[cfg(target_os = "linux")]
fn memory_stays_flat_as_objects_come_and_go() -> Outcome {
    let queue = support::queue()?;
    let program = Program::build(queue.context(), SOURCE)?;
    stays_flat(&queue, |number| {
        let mut buffer = Buffer::from_slice(&queue, &[number; 16])?;
        match number % 10 {
            0 => drop(buffer.sub_buffer(..4)?),
            1 => drop(program.kernel("put")?),
            2 => assert_eq!(Queue::new(queue.context())?.to_vec(&buffer)?[15], number),
            3 => drop(queue.after(&[]).fill(&mut buffer, 1)?),
            4 => assert_eq!(queue.map(&buffer)?[15], number),
            5 => assert_eq!(queue.to_vec_async(&buffer)?.wait()?[15], number),
            6 => drop(Pinned::<u32>::zeroed(&queue, 16)?),
            7 => drop(Buffer::<u32>::zeroed(&queue, 16)?),
            8 => drop(queue.map_mut_async(&mut buffer)?),
            _ => buffer.release()?,
        }
        Ok(())
    })
}

#[cfg(target_os = "linux")]
fn memory_stays_flat_over_launches() -> Outcome {
    let queue = support::queue()?;
    let mut put = Program::build(queue.context(), SOURCE)?.kernel("put")?;
    let (mut to, mut from) = (Buffer::<u32>::zeroed(&queue, 1)?, Buffer::<u32>::zeroed(&queue, 1)?);
    let mut launches = 0;
    stays_flat(&queue, |number| {
        let args = (&mut to, &from, Local::<u32>::new(1), 1u32);
        match number % 2 {
            0 => unsafe { queue.launch(&mut put, 1, args) }?,
            _ => drop(unsafe { queue.after(&[]).launch(&mut put, 1, args) }?),
        }
        std::mem::swap(&mut to, &mut from);
        launches += 1;
        Ok(())
    })?;
    assert_eq!(queue.to_vec(&from)?, [launches]);
    Ok(())
}
