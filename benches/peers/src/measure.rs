//! Checks each library's result, then times them in turn.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Barrier;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};

use crate::libraries::{Library, Name};
use crate::operation::{Host, Operation};

/// Each library's seconds for one run, round by round. One that failed has none.
pub type Samples = Vec<(Name, Vec<f64>)>;

/// One library, with an instance for each thread. They share a context.
pub type Entrant = (Name, Vec<Box<dyn Library>>);

const FEWEST_ROUNDS: usize = 5;

/// The seconds for one run on every thread at once.
pub fn time(
    instances: &mut [Box<dyn Library>],
    operation: Operation,
    hosts: &mut [Host],
    runs: usize,
) -> Result<f64> {
    let together = Barrier::new(hosts.len());
    let run = |(library, host): (&mut Box<dyn Library>, &mut Host)| {
        // Freeing the last result is no part of the next run.
        host.result = Vec::new();
        together.wait();
        let start = Instant::now();
        library.run(operation, host, runs).map(|()| (start, Instant::now()))
    };
    let mut pairs = instances.iter_mut().zip(hosts);
    let own = pairs.next().context("there is no thread")?;
    thread::scope(|scope| {
        let others: Vec<_> = pairs.map(|pair| scope.spawn(|| run(pair))).collect();
        let (mut start, mut end) = run(own)?;
        for other in others {
            let (other_start, other_end) = other.join().map_err(|_| anyhow!("a panic"))??;
            (start, end) = (start.min(other_start), end.max(other_end));
        }
        Ok((end - start).as_secs_f64() / runs as f64)
    })
}

/// A peer that fails or panics gives `None`, and is left out.
pub fn tolerate<T>(name: Name, work: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
    match catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow!("it panicked"))) {
        Err(error) if name.is_peer() => {
            eprintln!("{name:?} is left out: {error:#}");
            Ok(None)
        }
        result => result.map(Some).with_context(|| format!("{name:?}")),
    }
}

/// Checks the result, and gives the time of a warm run.
fn try_out(
    instances: &mut [Box<dyn Library>],
    operation: Operation,
    hosts: &mut [Host],
) -> Result<f64> {
    for (library, host) in instances.iter_mut().zip(&mut *hosts) {
        library.prepare(operation, host)?;
        host.output.fill(-1.0);
        host.answer = 0;
    }
    time(instances, operation, hosts, 1)?;
    for (library, host) in instances.iter_mut().zip(&mut *hosts) {
        let object = library.contents(operation, host)?;
        operation.check(host, &object)?;
    }
    Ok(time(instances, operation, hosts, 1)?.min(time(instances, operation, hosts, 1)?))
}

/// Short operations are timed in batches of at least `batch` seconds.
pub fn samples(
    libraries: &mut [Entrant],
    operation: Operation,
    bytes: usize,
    seconds: f64,
    batch: f64,
) -> Result<Samples> {
    let mut hosts: Vec<_> = libraries[0].1.iter().map(|_| Host::new(bytes)).collect();
    let (mut entrants, mut samples, mut quickest) = (Vec::new(), Samples::new(), f64::MAX);
    for (name, instances) in libraries.iter_mut().filter(|(name, _)| name.has(operation)) {
        let works = !instances.is_empty();
        let tried = works.then(|| tolerate(*name, || try_out(instances, operation, &mut hosts)));
        match tried.transpose()?.flatten() {
            Some(time) => {
                quickest = quickest.min(time);
                entrants.push((*name, instances, Vec::new()));
            }
            None => samples.push((*name, Vec::new())),
        }
    }
    let runs = (batch / quickest).ceil() as usize;
    let (start, mut rounds, mut order) = (Instant::now(), 0, fastrand::Rng::with_seed(1));
    while rounds < FEWEST_ROUNDS || start.elapsed().as_secs_f64() < seconds {
        // Whoever follows a library inherits its caches and its free memory.
        order.shuffle(&mut entrants);
        for (_, instances, times) in &mut entrants {
            times.push(time(instances, operation, &mut hosts, runs)?);
        }
        rounds += 1;
    }
    samples.extend(entrants.into_iter().map(|(name, _, times)| (name, times)));
    Ok(samples)
}
