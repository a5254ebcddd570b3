//! Timelines.

use std::fs;

use clasp::{Buffer, ChromeTrace, Error, ErrorCode, Queue};
use serde_json::Value;

use crate::rig::{Outcome, Rig};

tests![
    transfers_and_kernels_lie_on_one_timeline,
    a_queue_needs_profiling_and_is_in_one_trace,
    a_failed_command_is_left_out_and_still_reported,
];

fn commands(json: &str) -> Outcome<Vec<Value>> {
    let trace: Value = serde_json::from_str(json)?;
    let events = trace["traceEvents"].as_array().unwrap();
    Ok(events.iter().filter(|event| event["ph"] == "X").cloned().collect())
}

fn transfers_and_kernels_lie_on_one_timeline(rig: &Rig) -> Outcome {
    let folder = tempfile::tempdir()?;
    rig.on_every_path(|rig @ Rig { context, .. }| {
        let mut kernel =
            rig.kernel("kernel void mark(global int* x) { x[get_global_id(0)] = 1; }")?;
        let profiling = Queue::builder(context).profiling();
        let (upload, compute) = (profiling.build()?, profiling.build()?);
        let mut x = Buffer::<i32>::zeroed(&upload, 1000)?;
        let trace = ChromeTrace::record(&[&upload, &compute])?;
        upload.write_async(&mut x, vec![2; 1000])?.wait()?;
        let launch = unsafe { compute.after(&[]).launch(&mut kernel, 500, (&mut x,)) }?;
        assert_eq!(compute.to_vec(&x.slice(499..501))?, [1, 2]);
        let path = folder.path().join("trace.json");
        trace.save(&path)?;

        let commands = commands(&fs::read_to_string(&path)?)?;
        let [write, mark, read] = &commands[..] else { panic!("{commands:?}") };
        assert_eq!([&write["name"], &mark["name"], &read["name"]], ["write", "mark", "read"]);
        assert_eq!([&write["args"]["bytes"], &read["args"]["bytes"]], [4000, 8]);
        assert!(mark["cat"] == "kernel" && mark["args"]["work_items"] == 500);
        assert_ne!(write["tid"], mark["tid"]);
        let micros = |command: &Value, key: &str| command[key].as_f64().unwrap();
        assert_eq!(micros(mark, "dur"), launch.profile()?.duration().as_nanos() as f64 / 1e3);
        assert!(commands.is_sorted_by_key(|command| micros(command, "ts")), "{commands:?}");
        let overlap = micros(mark, "ts") + micros(mark, "dur") - micros(read, "ts");
        assert_eq!(mark["tid"] != read["tid"], overlap > 0.0005, "{commands:?}");
        assert!((0.0..600e6).contains(&micros(write, "ts")), "{write}");
        assert_refused!(trace.save(path.join("below a file")), Error::File { .. });
        Ok(())
    })
}

fn a_queue_needs_profiling_and_is_in_one_trace(Rig { context, queue, .. }: &Rig) -> Outcome {
    let profiling = Queue::builder(context).profiling().build()?;
    assert_refused!(ChromeTrace::record(&[&profiling, queue]), Error::Invalid(_));
    let first = ChromeTrace::record(&[&profiling])?;
    assert_refused!(ChromeTrace::record(&[&profiling]), Error::Invalid(_));
    profiling.marker()?;
    drop(first);
    assert!(commands(&ChromeTrace::record(&[&profiling])?.to_json()?)?.is_empty());
    Ok(())
}

fn a_failed_command_is_left_out_and_still_reported(rig @ Rig { context, .. }: &Rig) -> Outcome {
    let queue = Queue::builder(context).profiling().build()?;
    let mut x = Buffer::<i32>::zeroed(&queue, 4)?;
    queue.finish()?;
    let trace = ChromeTrace::record(&[&queue])?;
    let gate = rig.user_event()?;
    queue.after(&[gate.event()]).fill(&mut x, 1)?;
    unsafe { gate.fail(ErrorCode::OUT_OF_RESOURCES) }?;
    assert!(commands(&trace.to_json()?)?.is_empty());
    assert_refused!(queue.finish(), Error::EarlierCommandFailed { .. });
    Ok(())
}
