//! The commands of profiling queues as a timeline.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;
use std::{fmt, fs};

use serde_json::{Value, json};

use crate::driver::{Device, Error, Profile, Result, lock};
use crate::objects::Queue;
use crate::submit::trace::{Entry, Log};
use crate::sys::info;

/// Records the commands of profiling queues, to be seen on a timeline in Perfetto or
/// `chrome://tracing`. It needs the feature `chrome-trace`.
///
/// It holds each command's event until it is dropped, which also ends the recording.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let context = Context::new(&Device::best()?)?;
/// let queue = Queue::builder(&context).profiling().build()?;
/// let trace = ChromeTrace::record(&[&queue])?;
/// let mut buffer = Buffer::from_slice(&queue, &[1, 2, 3])?;
/// queue.fill(&mut buffer, 0)?;
/// trace.save("trace.json")?;
/// # Ok(())
/// # }
/// ```
pub struct ChromeTrace {
    began: Instant,
    queues: Vec<(Queue, Arc<Log>)>,
}

impl ChromeTrace {
    /// Starts to record `queues`, which were made with
    /// [`profiling`](crate::QueueBuilder::profiling). A queue is in one trace at a time.
    pub fn record(queues: &[&Queue]) -> Result<Self> {
        let mut trace = Self { began: Instant::now(), queues: Vec::new() };
        for &queue in queues {
            let refuse = |why| Err(Error::Invalid(format!("{queue:?} {why}")));
            if !queue.state().is_profiling() {
                return refuse("cannot be traced: make it with `Queue::builder(..).profiling()`");
            }
            let (mut link, log) = (lock(&queue.state().trace), Arc::<Log>::default());
            if link.as_ref().is_some_and(|log| log.strong_count() > 0) {
                drop(link);
                return refuse("is in a trace already");
            }
            *link = Some(Arc::downgrade(&log) as _);
            trace.queues.push((queue.clone(), log));
        }
        Ok(trace)
    }

    /// Writes [`to_json`](Self::to_json) to a file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        fs::write(&path, self.to_json()?).map_err(|error| Error::file(path.as_ref(), &error))
    }

    /// Waits for the commands so far, and gives them in the Trace Event Format.
    ///
    /// Each device is a process and each queue a thread. A command that failed has no times, and
    /// is left out.
    pub fn to_json(&self) -> Result<String> {
        let mut devices: Vec<&Device> = Vec::new();
        for (queue, _) in &self.queues {
            if !devices.contains(&queue.device()) {
                devices.push(queue.device());
            }
        }
        let mut events = Vec::new();
        for (process, device) in (1..).zip(devices) {
            self.add_device(&mut events, process, device)?;
        }
        Ok(json!({ "displayTimeUnit": "ns", "traceEvents": events }).to_string())
    }

    fn add_device(&self, events: &mut Vec<Value>, process: u32, device: &Device) -> Result<()> {
        let label = |what: &str, thread: usize, name: String| json!({ "ph": "M", "name": what, "pid": process, "tid": thread, "args": { "name": name } });
        events.push(label("process_name", 0, device.info(info::device::Name)?));
        let mut queues = Vec::new();
        for (number, (queue, log)) in self.queues.iter().enumerate() {
            if queue.device() == device {
                queues.push((number, timed(log)?));
            }
        }
        // Each device has a clock of its own. No command was queued before the host made it, so
        // the largest difference is the closest to the true one.
        let ahead = |(entry, times): &(Entry, Profile)| {
            (entry.before - self.began).as_nanos() as i128 - times.queued.as_nanos() as i128
        };
        let offset = queues.iter().flat_map(|(_, timed)| timed).map(ahead).max().unwrap_or(0);
        let mut first_thread = 1;
        for (number, timed) in queues {
            // Viewers cannot draw overlapping commands in one row.
            let mut row_ends = Vec::new();
            for (entry, times) in timed {
                let free = row_ends.iter().position(|end| *end <= times.start);
                let row = free.unwrap_or(row_ends.len());
                if free.is_none() {
                    row_ends.push(times.end);
                    events.push(label(
                        "thread_name",
                        first_thread + row,
                        format!("queue {number}"),
                    ));
                }
                row_ends[row] = times.end;
                events.push(json!({
                    "ph": "X",
                    "name": entry.name,
                    "cat": if entry.work_items > 0 { "kernel" } else { "command" },
                    "pid": process,
                    "tid": first_thread + row,
                    "ts": (times.start.as_nanos() as i128 + offset) as f64 / 1e3,
                    "dur": times.duration().as_nanos() as f64 / 1e3,
                    "args": { "bytes": entry.bytes, "work_items": entry.work_items },
                }));
            }
            first_thread += row_ends.len();
        }
        Ok(())
    }
}

/// The commands that ran, in the order in which they began.
fn timed(log: &Log) -> Result<Vec<(Entry, Profile)>> {
    let entries = lock(log).clone();
    let mut timed = Vec::with_capacity(entries.len());
    for entry in entries {
        let times = match entry.event.profile() {
            Err(Error::CommandFailed { .. } | Error::EarlierCommandFailed { .. }) => continue,
            times => times?,
        };
        timed.push((entry, times));
    }
    timed.sort_by_key(|(_, times)| times.start);
    Ok(timed)
}

impl fmt::Debug for ChromeTrace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let commands: usize = self.queues.iter().map(|(_, log)| lock(log).len()).sum();
        write!(f, "ChromeTrace({} queues, {commands} commands)", self.queues.len())
    }
}
