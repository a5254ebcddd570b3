//! Commands that are noted instead of enqueued, and the turn that enqueues them later.

use std::cell::RefCell;
use std::sync::Arc;

use super::{Memory, Place, RawCommand, Shape, Turn, call};
use crate::driver::{Event, Result};
use crate::sys;

/// The calls that a request with a tape would have made.
#[derive(Default)]
pub(crate) struct Tape(pub(crate) RefCell<Vec<Taped>>);

pub(crate) enum Taped {
    Copy { source: Part, target: Part },
    Fill { target: Part, pattern: Vec<u8> },
}

/// A [`Place`] that owns its memory.
pub(crate) struct Part {
    pub(crate) memory: Arc<Memory>,
    shape: Shape,
}

impl Part {
    fn of(place: Place<'_>) -> Self {
        Self { memory: place.memory.clone(), shape: place.shape }
    }

    pub(crate) fn place(&self) -> Place<'_> {
        Place::new(&self.memory, self.shape)
    }
}

impl Tape {
    pub(crate) fn copy(&self, source: Place<'_>, target: Place<'_>) -> Result<Option<Event>> {
        self.note(Taped::Copy { source: Part::of(source), target: Part::of(target) })
    }

    pub(crate) fn fill(&self, target: Place<'_>, pattern: &[u8]) -> Result<Option<Event>> {
        self.note(Taped::Fill { target: Part::of(target), pattern: pattern.to_vec() })
    }

    fn note(&self, call: Taped) -> Result<Option<Event>> {
        self.0.borrow_mut().push(call);
        Ok(None)
    }
}

impl Turn<'_> {
    /// Makes the calls `0..=last` in order, and asks for no event that it can do without.
    pub(crate) fn calls_up_to(
        &mut self,
        last: usize,
        call: &mut dyn FnMut(usize, RawCommand) -> sys::Result<()>,
    ) -> Result<Option<Event>> {
        let mut is_recorded = false;
        for index in 0..last {
            let is_timed = index == 0 && self.queue.is_profiling();
            if is_timed || !self.waits.is_empty() || !self.queue.in_order() {
                self.step(&mut |c| call(index, c))?;
                continue;
            }
            call::make(self.queue, &[], false, false, &mut |c| call(index, c))?;
            // This record stands for the calls so far if a later one is refused.
            if !std::mem::replace(&mut is_recorded, true) {
                self.record(&None);
            }
        }
        self.only_call(false, &mut |c| call(last, c))
    }
}
