//! Checks each library's result, then times them in turn.

use std::time::Instant;

use anyhow::{Context, Result};

use crate::libraries::{Library, Name};
use crate::operation::{Host, Operation};

/// Each library's seconds for one run, round by round.
pub type Samples = Vec<(Name, Vec<f64>)>;

/// Short operations are timed in batches of at least this many seconds.
const BATCH: f64 = 0.002;
const FEWEST_ROUNDS: usize = 5;

pub fn time(
    library: &mut dyn Library,
    operation: Operation,
    host: &mut Host,
    runs: usize,
) -> Result<f64> {
    // Freeing the last result is no part of the next run.
    host.result = Vec::new();
    let start = Instant::now();
    library.run(operation, host, runs)?;
    Ok(start.elapsed().as_secs_f64() / runs as f64)
}

pub fn samples(
    libraries: &mut [(Name, Box<dyn Library>)],
    operation: Operation,
    bytes: usize,
    seconds: f64,
) -> Result<Samples> {
    let host = &mut Host::new(bytes);
    let mut entrants = Vec::new();
    let mut quickest = f64::MAX;
    for (name, library) in libraries.iter_mut().filter(|(name, _)| name.has(operation)) {
        library.prepare(operation, host)?;
        host.output.fill(-1.0);
        host.answer = 0;
        time(&mut **library, operation, host, 1)?;
        let object = library.contents(operation, host)?;
        operation.check(host, &object).with_context(|| format!("{name:?}, {bytes} bytes"))?;
        for _ in 0..2 {
            quickest = quickest.min(time(&mut **library, operation, host, 1)?);
        }
        entrants.push((*name, library, Vec::new()));
    }
    let runs = (BATCH / quickest).ceil() as usize;
    let (start, mut rounds, mut order) = (Instant::now(), 0, fastrand::Rng::with_seed(1));
    while rounds < FEWEST_ROUNDS || start.elapsed().as_secs_f64() < seconds {
        // Whoever follows a library inherits its caches and its free memory.
        order.shuffle(&mut entrants);
        for (_, library, times) in &mut entrants {
            times.push(time(&mut ***library, operation, host, runs)?);
        }
        rounds += 1;
    }
    Ok(entrants.into_iter().map(|(name, _, times)| (name, times)).collect())
}
