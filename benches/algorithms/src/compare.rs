//! The table of clasp beside its peers.

use anyhow::{Result, ensure};
use clasp::Queue;
use clasp_algorithms::Algorithms;

use crate::Options;
use crate::peer::Peer;
use crate::work::{OPERATIONS, Work, median, runs_after, typical};

/// The libraries take turns this often, so that a disturbance hits them alike.
const ROUNDS: usize = 5;

pub fn print(queue: &Queue, options: &Options) -> Result<()> {
    let (algorithms, folder) = (Algorithms::new(queue)?, tempfile::tempdir()?);
    let mut peers = [
        Peer::pyopencl(&options.python, queue.device())?,
        Peer::boost(options.boost.as_deref(), folder.path(), queue.device())?,
    ];
    for len in options.lengths() {
        println!(
            "\n| {len} elements, ms | clasp | {} | {} | Times faster |",
            peers[0].name, peers[1].name
        );
        println!("|---|---|---|---|---|");
        let mut work = Work::new(&algorithms, len)?;
        for name in OPERATIONS.into_iter().filter(|name| options.wants(name)) {
            let mut time = |library: usize, runs| match library {
                0 => Ok(work.time(&algorithms, name, runs)?),
                _ => peers[library - 1].time(name, len, runs),
            };
            let warm_up = [time(0, 2)?, time(1, 2)?, time(2, 2)?];
            let witnesses = warm_up.each_ref().map(|timing| timing.witness);
            ensure!(witnesses == [witnesses[0]; 3], "the results of {name} differ: {witnesses:?}");
            let mut seconds = [const { Vec::new() }; 3];
            for library in (0..3).cycle().take(3 * ROUNDS) {
                seconds[library]
                    .extend(time(library, runs_after(&warm_up[library].seconds))?.seconds);
            }
            let [ours, first, second] = seconds.map(|seconds| median(seconds) * 1e3);
            let ratio = first.min(second) / ours;
            println!("| {name} | {ours:.4} | {first:.4} | {second:.4} | {ratio:.2} |");
        }
        let copy = typical(|runs| Ok(work.time(&algorithms, "copy", runs)?.seconds))?;
        let speed = 8.0 * len as f64 / copy / 1e9;
        println!("\nThe driver's own copy takes {:.4} ms, and moves {speed:.0} GB/s.", copy * 1e3);
    }
    Ok(())
}
