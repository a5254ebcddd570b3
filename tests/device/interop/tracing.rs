//! The span of each command.

use std::fmt::Debug;
use std::sync::{Arc, Mutex};

use clasp::Buffer;
use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

use crate::rig::{Outcome, Rig};

tests![each_command_has_a_span_with_its_size];

/// Keeps each span's fields as a line.
struct Lines(Mutex<Vec<String>>);

impl Subscriber for Lines {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target() == "clasp"
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        let mut fields = Vec::new();
        span.record(&mut |field: &Field, value: &dyn Debug| {
            fields.push(format!("{field}={value:?}"))
        });
        self.0.lock().unwrap().push(fields.join(" "));
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn event(&self, _: &Event<'_>) {}
    fn enter(&self, _: &Id) {}

    /// Unwinding from here would free the host memory of a command that is running.
    fn exit(&self, _: &Id) {
        std::panic::resume_unwind(Box::new(()));
    }
}

fn each_command_has_a_span_with_its_size(rig: &Rig) -> Outcome {
    // With a single subscriber, `tracing` lets a thread that has none switch a span off for all.
    let _second = tracing::Dispatch::new(Lines(Mutex::default()));
    rig.on_every_path(|rig @ Rig { queue, .. }| {
        let mut kernel =
            rig.kernel("kernel void mark(global int* x) { x[get_global_id(0)] = 1; }")?;
        let mut x = Buffer::<i32>::zeroed(queue, 100)?;
        let lines = Arc::new(Lines(Mutex::default()));
        tracing::subscriber::with_default(lines.clone(), || {
            queue.write(&mut x, &[2; 100])?;
            unsafe { queue.launch(&mut kernel, 50, (&mut x,)) }?;
            queue.to_vec(&x.slice(..10))
        })?;
        let expected =
            [("write", 400, 0), ("mark", 0, 50), ("read", 40, 0)].map(|(name, bytes, items)| {
                format!(
                    "command={name:?} bytes={bytes} work_items={items} queue={:?}",
                    queue.as_raw()
                )
            });
        assert_eq!(*lines.0.lock().unwrap(), expected);
        Ok(())
    })
}
