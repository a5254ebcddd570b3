//! Making a recording.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex};

use super::{CommandBuffer, Held, Recording, Step};
use crate::driver::{Event, Kept, Result};
use crate::objects::kernel::{Arg, ArgList, Bound};
use crate::objects::view::{Elements, Pixels, Source, Target};
use crate::objects::{Color, Kernel, NdRange, Queue, Sampler};
use crate::submit::tape::{Tape, Taped};
use crate::submit::{Memory, Request};

/// A [`Recording`] in the making. Its commands are those of [`Queue`], and none runs yet. One that
/// is refused is left out.
#[must_use]
pub struct Recorder {
    steps: Vec<Step>,
    kept: Kept,
    samplers: Vec<Sampler>,
    /// By their ids.
    objects: BTreeMap<u64, Held>,
    queue: Queue,
}

/// With the feature `recording`.
impl Queue {
    /// Starts a [`Recording`] for this queue's device.
    pub fn record(&self) -> Recorder {
        let (steps, kept, samplers, objects) = Default::default();
        Recorder { steps, kept, samplers, objects, queue: self.clone() }
    }
}

impl Recorder {
    /// Records a [`Queue::launch`], with the values that its arguments have now.
    ///
    /// # Safety
    /// As for [`Queue::launch`], at each replay, whatever the objects hold by then.
    pub unsafe fn launch<Which>(
        &mut self,
        kernel: &Kernel,
        range: impl Into<NdRange>,
        args: impl ArgList<Which>,
    ) -> Result<()> {
        let range = range.into();
        args.with(|args| self.add_launch(kernel, range, args))
    }

    /// Records a [`Queue::fill`].
    pub fn fill<D>(&mut self, target: &mut D, value: D::Element) -> Result<()>
    where
        D: Target<Kind: Elements>,
    {
        self.add(|request| request.fill(target.place()?, bytemuck::bytes_of(&value)))
    }

    /// Records a [`Queue::fill_image`].
    pub fn fill_image<D>(&mut self, target: &mut D, color: impl Into<Color>) -> Result<()>
    where
        D: Target<Kind = Pixels>,
    {
        self.add(|request| request.fill_image(target.place()?, color.into()))
    }

    /// Records a [`Queue::copy`].
    pub fn copy<S: Source, D>(&mut self, source: &S, target: &mut D) -> Result<()>
    where
        D: Target<Element = S::Element>,
    {
        self.add(|request| request.copy(source.place()?, target.place()?, size_of::<S::Element>()))
    }

    /// Ends the recording.
    pub fn finish(self) -> Result<Recording> {
        let Self { steps, kept, samplers, objects, queue } = self;
        // A driver that forgets a launch's objects loses them in a command buffer too.
        let native = if kept.is_empty() { CommandBuffer::of(queue.state(), &steps)? } else { None };
        Ok(Recording {
            native,
            _samplers: samplers,
            steps,
            kept: (!kept.is_empty()).then(|| Arc::new(Mutex::new(kept))),
            objects: objects.into_values().collect(),
            queue: queue.state().clone(),
        })
    }

    fn add_launch(&mut self, kernel: &Kernel, mut range: NdRange, args: &[Arg<'_>]) -> Result<()> {
        let mut own = kernel.another(kernel.parameters().any(|parameter| parameter.is_some()))?;
        let mut bound = Bound::default();
        own.prepare(self.queue.state(), &mut range, args, &mut bound)?;
        if range.global.contains(&0) {
            return Ok(());
        }
        for arg in args {
            arg.memory().into_iter().for_each(|(memory, writes)| self.hold(memory, writes));
            self.samplers.extend(arg.sampler().cloned());
        }
        // Their allocations are among the arguments, which say whether they are written.
        bound.sub_buffers.iter().for_each(|range| self.hold(range, false));
        self.kept.append(&mut bound.kept);
        self.steps.push(Step::Launch(Box::new(own), range));
        Ok(())
    }

    /// Records the calls that `command` would make, which can be several.
    fn add(&mut self, command: impl FnOnce(Request<'_>) -> Result<Option<Event>>) -> Result<()> {
        let tape = Tape::default();
        command(Request { tape: Some(&tape), ..self.queue.request() })?;
        let calls = tape.0.into_inner();
        let uses = || {
            calls.iter().flat_map(|call| match call {
                Taped::Copy { source, target } => vec![(source, false), (target, true)],
                Taped::Fill { target, .. } => vec![(target, true)],
            })
        };
        let context = self.queue.context();
        uses()
            .try_for_each(|(part, _)| context.check_owns("memory object", part.memory.context()))?;
        uses().for_each(|(part, writes)| self.hold(&part.memory, writes));
        self.steps.extend(calls.into_iter().map(Step::Memory));
        Ok(())
    }

    fn hold(&mut self, memory: &Arc<Memory>, writes: bool) {
        self.objects.entry(memory.id).or_insert_with(|| Held::new(memory)).writes |= writes;
    }
}

impl fmt::Debug for Recorder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").field("commands", &self.steps.len()).finish()
    }
}
