//! A device that is lost: from some call on, every call fails, for good.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use clasp::{Buffer, Context, Device, Error, ErrorCode, Queue, Result, TransferPath};
use clasp_harness::Outcome;

use crate::case::{self, device};
use crate::front::{self, ledger};
use crate::support::{block_on, new, old};

cases![a_staged_program_ends, a_mapped_program_ends];

fn a_staged_program_ends() -> Outcome {
    lose_at_each_call(TransferPath::Staged)
}

fn a_mapped_program_ends() -> Outcome {
    lose_at_each_call(TransferPath::Mapped)
}

fn program(device: &Device, path: TransferPath) -> Result<Vec<u32>> {
    let context = Context::builder(std::slice::from_ref(device)).transfer_path(path).build()?;
    let (first, second) = (Queue::new(&context)?, Queue::new(&context)?);
    let (mut a, mut b) = (Buffer::from_slice(&first, &old())?, Buffer::from_slice(&first, &old())?);
    second.map_mut(&mut a)?[0] = new()[0];
    let written = first.write_async(&mut a.slice_mut(1..), new().split_off(1))?;
    second.after(&[]).copy(&a, &mut b)?.on_complete(drop)?;
    drop(written);
    Ok(block_on(first.to_vec_async(&b)?)?)
}

/// A map that the device could not undo is reported by the next use.
fn tells_why(error: &Error) -> bool {
    error.code().is_some() || matches!(error, Error::Mapped { .. })
}

fn lose_at_each_call(path: TransferPath) -> Outcome {
    let device = device()?;
    ledger::open().count_only_references();
    for (point, spared) in (0..).step_by(if case::is_long() { 1 } else { 5 }).enumerate() {
        case::progress(format!("the device is lost at call {}", spared + 1));
        let calls = Arc::new(AtomicUsize::new(0));
        let counter = calls.clone();
        let _losing = front::script(move |call| {
            if !call.name().starts_with("cl") || counter.fetch_add(1, SeqCst) < spared {
                return None;
            }
            // The real device is well, and must not be left waiting or full.
            if call.command.counts < 0 || call.name() == "clSetUserEventStatus" {
                call.forward();
            }
            Some(call.fail(ErrorCode::OUT_OF_RESOURCES))
        });
        match program(&device, path) {
            Ok(found) => assert!(found == new(), "a wrong result at call {spared}"),
            Err(error) => assert!(calls.load(SeqCst) > spared && tells_why(&error), "{error}"),
        }
        case::left_nothing(Some(&ledger::Holdings::new()), usize::MAX)?;
        if calls.load(SeqCst) <= spared {
            case::report_fault_points(point);
            break;
        }
    }
    Ok(())
}
