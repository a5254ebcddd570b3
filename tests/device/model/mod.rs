//! Random commands of every kind from several threads, against a model on the host.
//!
//! `CLASP_TEST_MODEL=SEED:SECONDS` repeats each test with new seeds for that long. A seed fixes the
//! commands and their sizes, but not how the threads interleave.

mod commands;
mod object;

use std::sync::RwLock;
use std::time::{Duration, Instant};
use std::{panic, thread};

use clasp::{Program, Queue, TransferPath, info};
use commands::{Command, Player, SOURCE};
use fastrand::Rng;
use object::Object;

use crate::rig::{Outcome, Rig, Stop};

tests![one_queue, many_queues, plain_path, staged_path, mapped_path, behind_a_user_event];

const THREADS: usize = 3;
/// The sizes in KiB at which a transfer, or the creation of a buffer, takes another way.
const THRESHOLDS: [usize; 6] = [32, 256, 1 << 10, 2 << 10, 4 << 10, 8 << 10];

#[derive(Clone, Copy, PartialEq)]
enum Queues {
    /// All threads use one in-order queue.
    One,
    /// Each also has a queue of its own, and all share an out-of-order one if the device has those.
    Many,
    /// The same, and none runs anything until all commands are enqueued.
    Held,
}

fn one_queue(rig: &Rig) -> Outcome {
    run(rig, TransferPath::Auto, Queues::One)
}

fn many_queues(rig: &Rig) -> Outcome {
    run(rig, TransferPath::Auto, Queues::Many)
}

fn plain_path(rig: &Rig) -> Outcome {
    run(rig, TransferPath::Plain, Queues::Many)
}

fn staged_path(rig: &Rig) -> Outcome {
    run(rig, TransferPath::Staged, Queues::Many)
}

fn mapped_path(rig: &Rig) -> Outcome {
    run(rig, TransferPath::Mapped, Queues::Many)
}

fn behind_a_user_event(rig: &Rig) -> Outcome {
    run(rig, TransferPath::Auto, Queues::Held)
}

fn run(rig: &Rig, path: TransferPath, queues: Queues) -> Outcome {
    let setting = std::env::var("CLASP_TEST_MODEL").unwrap_or("1:0".into());
    let (seed, seconds) = setting.split_once(':').ok_or("CLASP_TEST_MODEL is not SEED:SECONDS")?;
    let (first, duration) = (seed.parse::<u64>()?, Duration::from_secs(seconds.parse()?));
    let (start, mut done) = (Instant::now(), 0);
    for seed in first.. {
        done += match round(&Rig::new(&rig.device, path)?, queues, seed) {
            Err(Stop::Failed(why)) => return Err(format!("seed {seed}: {why}").into()),
            other => other?,
        };
        if start.elapsed() >= duration {
            break;
        }
    }
    if !duration.is_zero() {
        println!("{done} operations in {:.0?}", start.elapsed());
    }
    Ok(())
}

/// Each command at small sizes, and each whose way depends on the size on both sides of each threshold.
fn deck(random: &mut Rng, queues: Queues) -> Vec<(Command, usize)> {
    let mut deck = Vec::new();
    for command in Command::ALL.into_iter().filter(|it| queues != Queues::Held || !it.blocks()) {
        deck.extend((0..12).map(|bits| (command, random.usize(1..=2 << bits))));
        let edges = THRESHOLDS.map(|kib| kib * 1024 / size_of::<u32>());
        if command.has_thresholds() {
            let beside = |edge| [edge - 1, edge + random.usize(..2)];
            deck.extend(edges.into_iter().flat_map(beside).map(|len| (command, len)));
        } else {
            deck.push((command, edges[random.usize(..edges.len())]));
        }
    }
    random.shuffle(&mut deck);
    deck
}

/// Plays one deck on new objects, and gives the number of operations.
fn round(rig: &Rig, queues: Queues, seed: u64) -> Outcome<usize> {
    let mut random = Rng::with_seed(seed);
    let start = (queues == Queues::Held).then(|| rig.user_event()).transpose()?;
    let program = Program::build(&rig.context, SOURCE)?;
    let objects: Vec<_> = Object::all(rig)?.into_iter().map(RwLock::new).collect();
    let mut shared = vec![rig.queue.clone()];
    shared.extend(rig.out_of_order_queue().ok().filter(|_| queues != Queues::One));
    let mut players = Vec::new();
    for _ in 0..THREADS {
        let mut usable = shared.clone();
        usable.extend((queues != Queues::One).then(|| Queue::new(&rig.context)).transpose()?);
        if let Some(start) = &start {
            usable
                .iter()
                .try_for_each(|queue| queue.after(&[start.event()]).barrier().map(drop))?;
        }
        players.push(Player::new(&objects, usable, &program, random.fork(), start.is_some())?);
    }

    // If a command fails, this is dropped before the queues, which wait for it.
    let (start, mut deck) = (start, deck(&mut random, queues));
    if start.is_some() && rig.device.platform().info(info::platform::Name)? == "NVIDIA CUDA" {
        // This driver may block in a fill until the event is set.
        deck.retain(|(command, _)| !matches!(command, Command::Fill | Command::FillOddly));
    }
    thread::scope(|scope| {
        let hands = deck.chunks(deck.len().div_ceil(THREADS));
        let threads: Vec<_> = (players.iter_mut().zip(hands))
            .map(|(player, hand)| scope.spawn(move || player.play(hand)))
            .collect();
        let mut outcomes = threads.into_iter().map(|thread| thread.join());
        outcomes.try_for_each(|outcome| outcome.unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })?;
    if let Some(start) = start {
        for player in &players {
            player.check_nothing_ran()?;
        }
        start.complete()?;
    }
    let mut done = 0;
    for player in players {
        done += player.finish()?;
    }
    for object in objects {
        object.into_inner()?.check(&rig.queue)?;
    }
    Ok(done)
}
