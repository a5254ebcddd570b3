//! A layer that prints each OpenCL call, and at exit the time by command and the leaked objects.
//!
//! Name the library in `OPENCL_LAYERS`. It writes to standard error, or appends to the file that
//! `CLASP_TRACE_FILE` names.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use clasp_sys::layer::{Call, Change, Layer, Object};

clasp_sys::export_layer!(c"clasp-trace", Tracer::new());

struct Tracer(Mutex<Trace>);

struct Trace {
    output: Box<dyn Write + Send>,
    /// The number of calls of each command, and their time together.
    commands: BTreeMap<&'static str, (u64, Duration)>,
    objects: BTreeMap<Object, References>,
}

#[derive(Default)]
struct References {
    /// None for an object that was only lent to the program, such as a device.
    creator: Option<&'static str>,
    /// Threads report in any order, so it may dip below zero.
    count: i64,
}

impl Tracer {
    fn new() -> Self {
        let mut output: Box<dyn Write + Send> = Box::new(io::stderr());
        if let Some(path) = std::env::var_os("CLASP_TRACE_FILE").filter(|path| !path.is_empty()) {
            match File::options().append(true).create(true).open(&path) {
                Ok(file) => output = Box::new(file),
                Err(why) => _ = writeln!(output, "clasp-trace: cannot write {path:?}: {why}"),
            }
        }
        Self(Mutex::new(Trace { output, commands: BTreeMap::new(), objects: BTreeMap::new() }))
    }

    fn trace(&self) -> MutexGuard<'_, Trace> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Layer for Tracer {
    fn around(&self, call: Call<'_>) {
        let (command, mut line) = (call.command(), call.to_string());
        // The lock is not held meanwhile: a call may block, or run a callback that makes another.
        let start = Instant::now();
        let done = call.forward();
        let time = start.elapsed();

        line += &match (done.error, done.result) {
            (Some(error), _) => format!(" = {error}\n"),
            (None, Some(result)) => format!(" = {result}\n"),
            (None, None) => " = CL_SUCCESS\n".to_owned(),
        };
        let mut trace = self.trace();
        // A full disk or a closed pipe is no reason to disturb the program.
        _ = trace.output.write_all(line.as_bytes());
        let (calls, total) = trace.commands.entry(command).or_default();
        (*calls, *total) = (*calls + 1, *total + time);
        for (change, object) in done.references {
            let references = trace.objects.entry(object).or_default();
            references.count += if change == Change::Released { -1 } else { 1 };
            if change == Change::Created {
                references.creator = Some(command);
            }
            if references.count == 0 {
                trace.objects.remove(&object);
            }
        }
    }

    fn finish(&self) {
        let mut trace = self.trace();
        let mut commands = Vec::from_iter(&trace.commands);
        commands.sort_by_key(|(_, (_, total))| Reverse(*total));
        let mut report = format!("\n{:>10} {:>12}  Command\n", "Calls", "Time in ms");
        for (command, (calls, total)) in commands {
            report += &format!("{calls:10} {:12.3}  {command}\n", total.as_secs_f64() * 1e3);
        }
        let leaks = trace.objects.iter().filter_map(|(object, &References { creator, count })| {
            let (type_name, creator) = (object.type_name, creator.filter(|_| count > 0)?);
            Some(format!("  {type_name} {object} from {creator}, references: {count}\n"))
        });
        let leaks: Vec<_> = leaks.collect();
        report += &format!("\nObjects never released: {}\n{}", leaks.len(), leaks.concat());
        _ = trace.output.write_all(report.as_bytes());
    }
}
