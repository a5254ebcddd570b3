//! Spoils the first call of an operation, then its second, and so on to the last.

#[macro_use]
mod rig;

mod commands;
mod features;
mod objects;
mod transfers;
mod trap;

use std::panic::{AssertUnwindSafe, catch_unwind};

use clasp::{Context, TransferPath};
use clasp_harness::{Outcome, Stop};
use rig::{Form, Queues, Rig, Setting, Stage, UserEvents};
use trap::{Fault, Trap};

use crate::case::{self, Case};
use crate::front::{heap, ledger};

/// What an operation's calls depend on, and so which settings it is tried in.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// Nothing.
    Object,
    /// The user events of the context.
    Context,
    /// Those, and the path.
    Creation,
    /// The user events, the queues and the form.
    Command,
    /// As for a command, and it needs a program.
    Launch,
    /// As for a command, and the path.
    Transfer,
}

type Operation = (&'static str, Scope, fn(&Rig) -> Outcome);

/// What the tables of clasp and the standard library may grow by. Any test's data is larger.
const HEAP_SLACK: usize = 8 << 10;

pub fn cases() -> Vec<Case> {
    let all =
        [objects::OPERATIONS, features::OPERATIONS, commands::OPERATIONS, transfers::OPERATIONS]
            .concat();
    all.into_iter().map(|it| Case::new(module_path!(), it.0, move || sweep(it))).collect()
}

fn settings(scope: Scope) -> Vec<Setting> {
    use TransferPath::{Auto, Mapped, Plain, Staged};
    const QUEUES: [Queues; 3] = [Queues::One, Queues::Two, Queues::OutOfOrder];
    const FORMS: [(Form, UserEvents); 5] = [
        (Form::Short, UserEvents::None),
        (Form::Short, UserEvents::Unset),
        (Form::Event, UserEvents::None),
        (Form::Event, UserEvents::Unset),
        (Form::Event, UserEvents::Awaited),
    ];
    let (paths, forms, queues) = match scope {
        Scope::Object => (1, 1, 1),
        Scope::Context => (1, 2, 1),
        Scope::Creation => (4, 2, 1),
        Scope::Command | Scope::Launch => (1, 5, 3),
        Scope::Transfer => (4, 5, 3),
    };
    let mut settings = Vec::new();
    for (row, &path) in [Auto, Plain, Mapped, Staged][..paths].iter().enumerate() {
        for (column, &(form, user_events)) in FORMS[..forms].iter().enumerate() {
            // The short run takes the kinds of queues in turn.
            let turn = (row + column) % queues;
            let chosen = &QUEUES[if case::is_long() { 0..queues } else { turn..turn + 1 }];
            settings.extend(chosen.iter().map(|&queues| Setting {
                path,
                queues,
                form,
                user_events,
            }));
        }
    }
    settings
}

fn sweep((name, scope, operation): Operation) -> Outcome {
    let device = case::device()?;
    let (mut points, mut failures) = (0, Vec::new());
    let nothing = ledger::Holdings::new();
    'settings: for setting in settings(scope) {
        let Some(mut stage) = Stage::new(&device, setting, scope == Scope::Launch)? else {
            continue;
        };
        for fault in [Fault::Refusal, Fault::Nonsense, Fault::Breakdown] {
            for spared in 0.. {
                let step = format!("{setting:?}, {fault:?} at call {}", spared + 1);
                case::progress(step.clone());
                let (trap, _script) = Trap::new(fault, spared, name.starts_with("svm"));
                let most_heap = heap::live_bytes() + HEAP_SLACK;
                let run = AssertUnwindSafe(|| operation(&Rig::new(&stage, &trap)?));
                let outcome = catch_unwind(run).unwrap_or_else(|_| Err("it panicked".into()));
                let outcome = match outcome {
                    Err(Stop::Inapplicable(why)) if why == rig::LOST => Ok(()),
                    outcome => outcome,
                };
                if stage.is_lost.get() {
                    stage =
                        Stage::new(&device, setting, scope == Scope::Launch)?.expect("it had one");
                }
                if trap.victim() == Some("pthread_create") {
                    // Work for the callback thread waits until more work starts that thread.
                    Context::builder(std::slice::from_ref(&device)).on_error(|_| ()).build()?;
                }
                // A context may keep events until it is dropped, so a shared one is checked last.
                let holdings = (scope != Scope::Launch).then_some(&nothing);
                match outcome.and(case::left_nothing(holdings, most_heap)) {
                    Err(Stop::Failed(why)) => {
                        failures.push(format!("{step}, {:?}: {why}", trap.victim()));
                        eprintln!("{}", failures[failures.len() - 1]);
                    }
                    other => other?,
                }
                if failures.len() == 3 {
                    break 'settings;
                } else if trap.victim().is_none() {
                    break;
                }
                points += 1;
            }
        }
    }
    case::report_fault_points(points);
    assert!(points > 0, "the operation made no call");
    if failures.is_empty() { Ok(()) } else { Err("the operation mishandles a fault".into()) }
}
