//! Commands that are recorded once and replayed many times.

mod native;
mod recorder;
mod step;

use std::fmt;
use std::sync::{Arc, Mutex};

use native::CommandBuffer;
pub use recorder::Recorder;
use step::{Held, Step};

use crate::driver::{Error, Event, Kept, QueueState, Result};
use crate::objects::{Form, Queue, Sampler};
use crate::submit::{Command, Request};

/// Launches, fills and copies, checked once, for [`Queue::replay`]. [`Queue::record`] starts one.
///
/// It keeps its objects alive, and does not borrow them: between replays they take any command.
/// If it holds shared memory, dropping it waits for the commands on that.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let queue = Queue::new(&Context::new(&Device::best()?)?)?;
/// let source = "kernel void count(global uint* x) { x[get_global_id(0)] += 1; }";
/// let count = Program::build(queue.context(), source)?.kernel("count")?;
/// let mut x = Buffer::<u32>::zeroed(&queue, 2)?;
///
/// let mut recorder = queue.record();
/// // SAFETY: each work-item touches its own element.
/// unsafe { recorder.launch(&count, 2, (&mut x,))? };
/// let step = recorder.finish()?;
/// for _ in 0..100 {
///     queue.replay(&step)?;
/// }
/// assert_eq!(queue.to_vec(&x)?, [100, 100]);
/// # Ok(())
/// # }
/// ```
pub struct Recording {
    // Fields drop in this order: each before what it refers to.
    native: Option<CommandBuffer>,
    steps: Vec<Step>,
    /// What a driver does not keep for a launch, so that each replay must.
    kept: Option<Arc<Mutex<Kept>>>,
    _samplers: Vec<Sampler>,
    objects: Vec<Held>,
    queue: Arc<QueueState>,
}

impl Recording {
    /// Whether the driver holds the commands, so that a replay on the queue that recorded them is
    /// one call. Otherwise a replay enqueues them one by one, with the same result.
    pub fn is_native(&self) -> bool {
        self.native.is_some()
    }

    fn replay(&self, request: Request<'_>) -> Result<Option<Event>> {
        let (queue, device) = (request.queue, &self.queue.device);
        queue.context().check_owns("recording", self.queue.context())?;
        if queue.device != *device {
            let text = format!("the recording is for {device:?}, not for {:?}", queue.device);
            return Err(Error::Invalid(text));
        }
        let Some(last) = self.steps.len().checked_sub(1) else { return request.nothing() };
        let uses: smallvec::SmallVec<[_; 16]> = self.objects.iter().map(Held::as_use).collect();
        let request = request.with_event(self.kept.is_some());
        let mut turn = request.turn(Command::new("replay", 0, &uses))?;
        let mut current = 0;
        // On its own in-order queue, no two runs of a command buffer are at once.
        let replayed = match self.native.as_ref().filter(|_| Arc::ptr_eq(queue, &self.queue)) {
            Some(native) => turn.only_call(false, &mut |c| native.enqueue(c)).inspect_err(|_| {
                // The driver may have started some of the commands.
                if turn.around(&mut || ()).is_err() {
                    let _ = queue.wait_until_idle();
                }
            }),
            None => turn.calls_up_to(last, &mut |index, c| {
                current = index;
                self.steps[index].enqueue(c)
            }),
        };
        drop(turn);
        match (&replayed, &self.kept) {
            (Ok(Some(event)), Some(kept)) => event.keep(vec![Box::new(kept.clone())]),
            // The commands before the refused one are running, and may have no event.
            (Err(_), Some(kept)) if current > 0 => {
                match Request::on(queue).with_event(true).marker() {
                    Ok(Some(marker)) => marker.keep(vec![Box::new(kept.clone())]),
                    _ => queue.wait_until_idle()?,
                }
            }
            _ => {}
        }
        replayed.map_err(|error| self.steps[current].blame(error, device))
    }
}

/// With the feature `recording`.
impl<F: Form> Queue<F> {
    /// Runs the commands of `recording` in their order, as one command on all of its objects. The
    /// queue may be any of the same context and device.
    ///
    /// If the driver refuses one of them, that is the error, and those before it still run.
    pub fn replay(&self, recording: &Recording) -> Result<F::Done> {
        recording.replay(self.request()).map(F::done)
    }
}

impl fmt::Debug for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (commands, native) = (self.steps.len(), self.is_native());
        f.debug_struct("Recording").field("commands", &commands).field("native", &native).finish()
    }
}
