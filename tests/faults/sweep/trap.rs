//! A script that spoils one call.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use clasp::ErrorCode;
use clasp_generator::model::Convention;

use crate::front::{self, Answer, Call, Role};

pub const CODE: ErrorCode = ErrorCode::OUT_OF_RESOURCES;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// A call, or the start of a thread, returns an error.
    Refusal,
    /// A query reports a wrong size, or a call gives a null pointer and no error.
    Nonsense,
    /// A read or write is accepted, and then fails on the device.
    Breakdown,
}

pub struct Trap {
    pub fault: Fault,
    /// How many calls that the fault fits go through first.
    pub spared: usize,
    spares_finish: bool,
    seen: AtomicUsize,
    open: AtomicBool,
    victim: OnceLock<&'static str>,
}

impl Trap {
    /// It never refuses an unmap, or the wait before shared memory is freed, as the memory would then
    /// stay for good. `failure::` has those cases.
    pub fn new(fault: Fault, spared: usize, spares_finish: bool) -> (Arc<Self>, front::Scripted) {
        let (seen, open, victim) = Default::default();
        let trap = Arc::new(Self { fault, spared, spares_finish, seen, open, victim });
        (trap.clone(), front::script(move |call| trap.answer(call)))
    }

    /// Only the calls during `work` count.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        self.open.store(true, SeqCst);
        let result = work();
        self.open.store(false, SeqCst);
        result
    }

    pub fn victim(&self) -> Option<&'static str> {
        self.victim.get().copied()
    }

    fn answer(&self, call: &Call<'_>) -> Option<Answer> {
        let gives_pointer = call.command.result.role != Role::Value;
        let fits = match self.fault {
            _ if call.name() == "clEnqueueUnmapMemObject" => false,
            _ if call.name() == "clFinish" && self.spares_finish => false,
            Fault::Refusal => call.command.convention != Convention::Infallible,
            Fault::Nonsense => gives_pointer || call.key().is_some(),
            Fault::Breakdown => call.is_background_transfer(),
        };
        if !fits || !self.open.load(SeqCst) || self.seen.fetch_add(1, SeqCst) != self.spared {
            return None;
        }
        self.victim.set(call.name()).expect("one victim");
        Some(match self.fault {
            Fault::Refusal => {
                // Nobody can know whether one of these took effect, so none may try again.
                if call.command.counts < 0 || call.name() == "clSetUserEventStatus" {
                    call.forward();
                }
                call.fail(CODE)
            }
            Fault::Nonsense if gives_pointer => call.fail(ErrorCode(0)),
            Fault::Nonsense => {
                let answer = call.forward();
                if let Some(size) = call.pointer::<usize>("param_value_size_ret") {
                    unsafe { *size += 3 };
                }
                answer
            }
            Fault::Breakdown => front::fail_later(call),
        })
    }
}
