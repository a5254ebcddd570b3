//! What an operation starts from, and the verdicts on what it leaves.

use std::cell::Cell;
use std::fmt::Debug;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clasp::sys::{self, CommandQueueProperties};
use clasp::view::Source;
use clasp::{Buffer, Context, Device, Error, Event, Program, Queue, Result, TransferPath};
use clasp::{Image, ImageFormat, ImageShape, UserEvent, info};
use clasp_harness::{Outcome, Stop};

use super::trap::{CODE, Fault, Trap};
use crate::support::{GRID, SOURCE, old};
use crate::{case, front};

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub path: TransferPath,
    pub queues: Queues,
    pub form: Form,
    pub user_events: UserEvents,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Queues {
    One,
    /// The objects were last used on another queue.
    Two,
    OutOfOrder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Short,
    Event,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UserEvents {
    None,
    /// One is unset throughout, and no command waits for it.
    Unset,
    /// The operation waits for one, which another thread completes meanwhile.
    Awaited,
}

/// Why a run ends early, and well.
pub const LOST: &str = "the context is lost";

/// What the runs of one setting share.
pub struct Stage {
    device: Device,
    setting: Setting,
    /// With its context. Building one for each run would take most of the time.
    program: Option<Program>,
    pub is_lost: Cell<bool>,
}

impl Stage {
    pub fn new(device: &Device, setting: Setting, with_program: bool) -> Outcome<Option<Self>> {
        let offered = device.info(info::device::QueueProperties)?;
        if setting.queues == Queues::OutOfOrder
            && !offered.contains(CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE)
        {
            return Ok(None);
        }
        let mut stage =
            Self { device: device.clone(), setting, program: None, is_lost: Cell::new(false) };
        if with_program {
            stage.program = Some(Program::build(&stage.context()?, SOURCE)?);
        }
        Ok(Some(stage))
    }

    fn context(&self) -> Result<Context> {
        if let Some(program) = &self.program {
            return Ok(program.context().clone());
        }
        let options = Context::builder(std::slice::from_ref(&self.device));
        options.transfer_path(self.setting.path).build()
    }
}

pub struct Rig<'a> {
    stage: &'a Stage,
    trap: &'a Trap,
    pub context: Context,
    pub queue: Queue,
    /// Where objects get their first contents.
    pub home: Queue,
    _unset: Option<UserEvent>,
}

/// The wait list, in the form that has one.
pub type Waits<'a> = Option<&'a [Event]>;

impl<'a> Rig<'a> {
    pub fn new(stage: &'a Stage, trap: &'a Trap) -> Result<Self> {
        let (context, queues) = (stage.context()?, stage.setting.queues);
        let queue = match queues {
            Queues::OutOfOrder => Queue::builder(&context).out_of_order().build()?,
            _ => Queue::new(&context)?,
        };
        let home = if queues == Queues::Two { Queue::new(&context)? } else { queue.clone() };
        let wanted = stage.setting.user_events != UserEvents::None;
        let _unset = wanted.then(|| crate::support::user_event(&context)).transpose()?;
        Ok(Self { stage, trap, context, queue, home, _unset })
    }

    pub fn device(&self) -> &Device {
        &self.stage.device
    }

    pub fn program(&self) -> &Program {
        self.stage.program.as_ref().expect("a launch's stage has a program")
    }

    pub fn new_context(&self) -> Result<Context> {
        self.stage.context()
    }

    /// A buffer whose upload has pinned nothing yet.
    pub fn buffer(&self, data: &[u32]) -> Result<Buffer<u32>> {
        let source = Buffer::from_host(&self.context, data.to_vec(), Default::default())?;
        let mut buffer = Buffer::zeroed(&self.home, data.len())?;
        self.home.copy(&source, &mut buffer)?;
        Ok(buffer)
    }

    pub fn image(&self, data: &[u32]) -> Outcome<Image<u32>> {
        self.needs_images()?;
        let shape = ImageShape::D2(GRID[0], GRID[1]);
        Ok(Image::from_slice(&self.home, ImageFormat::RGBA8, shape, data)?)
    }

    pub fn needs_images(&self) -> Outcome {
        case::needs(self.device().info(info::device::ImageSupport)?, "images")
    }

    /// Runs `operation` into the trap. It may fail only for the fault, and must then name it.
    pub fn attempt<T>(&self, operation: impl FnOnce(Waits) -> Result<T>) -> Outcome<Option<T>> {
        let Setting { form, user_events, .. } = self.stage.setting;
        let result = if user_events == UserEvents::Awaited {
            let start = crate::support::user_event(&self.context)?;
            let (waits, (returned, told)) = ([start.event()], mpsc::channel::<()>());
            let setter = thread::spawn(move || {
                let _ = told.recv_timeout(Duration::from_millis(1));
                front::unscripted(|| start.complete())
            });
            let result = self.trap.during(|| operation(Some(&waits)));
            drop(returned);
            setter.join().expect("the setter")?;
            result
        } else if form == Form::Event {
            let waits = [self.home.after(&[]).marker()?];
            self.trap.during(|| operation(Some(&waits)))
        } else {
            self.trap.during(|| operation(None))
        };
        match result {
            Ok(value) => Ok(Some(value)),
            Err(error) if self.explains(&error) => self.unless_lost().map(|()| None),
            Err(error) => Err(format!("the fault is not what the error says: {error}").into()),
        }
    }

    pub fn first_call_was_refused(&self) -> bool {
        self.trap.fault == Fault::Refusal && self.trap.spared == 0 && self.trap.victim().is_some()
    }

    fn explains(&self, error: &Error) -> bool {
        match (self.trap.victim(), error) {
            (None, _) => false,
            (Some("pthread_create"), _) => error.to_string().contains("thread"),
            (_, Error::CommandFailed { .. } | Error::EarlierCommandFailed { .. }) => true,
            (Some("clSVMAlloc"), Error::Driver(sys::Error::Null { .. })) => true,
            (_, Error::Driver(sys::Error::Null { .. } | sys::Error::ReplySize { .. })) => {
                self.trap.fault == Fault::Nonsense
            }
            _ => error.code() == Some(CODE),
        }
    }

    /// Ends the run if the fault was a failed command, after which no result may be `Ok`.
    fn unless_lost(&self) -> Outcome {
        match self.home.finish() {
            Err(Error::EarlierCommandFailed { .. }) if self.trap.victim().is_some() => {
                self.stage.is_lost.set(true);
                let buffer = Buffer::from_slice(&self.queue, &[1u8]);
                assert!(buffer.and_then(|buffer| self.queue.to_vec(&buffer)).is_err());
                Err(Stop::Inapplicable(LOST.into()))
            }
            other => Ok(other?),
        }
    }

    /// The result of `operation`, which must work the second time if the fault spoiled the first.
    pub fn succeed<T>(&self, mut operation: impl FnMut(Waits) -> Result<T>) -> Outcome<T> {
        match self.attempt(&mut operation)? {
            Some(value) => Ok(value),
            None => operation(None).map_err(|error| format!("the second try: {error}").into()),
        }
    }

    pub fn gives<T: PartialEq + Debug>(
        &self,
        expected: T,
        operation: impl FnMut(Waits) -> Result<T>,
    ) -> Outcome {
        match self.succeed(operation)? {
            found if found == expected => Ok(()),
            found => Err(format!("a wrong result: {:.200}", format!("{found:?}")).into()),
        }
    }

    /// `operation` makes an object that holds `expected`, and that is dropped into the trap too.
    pub fn creates<S: Source<Element = u32>>(
        &self,
        expected: &[u32],
        mut operation: impl FnMut() -> Result<S>,
    ) -> Outcome {
        let object = self.succeed(|_| operation())?;
        self.holds(&object, expected)?;
        self.trap.during(|| drop(object));
        Ok(())
    }

    /// `operation` makes `target`, which holds `old()`, hold `expected`. After an error, each element
    /// is one or the other.
    pub fn changes<S: Source<Element = u32>>(
        &self,
        mut target: S,
        expected: &[u32],
        mut operation: impl FnMut(Waits, &mut S) -> Result<()>,
    ) -> Outcome {
        if self.attempt(|waits| operation(waits, &mut target))?.is_none() {
            let found = self.home.to_vec(&target);
            let found = found.map_err(|error| format!("reading after the error: {error}"))?;
            let mut elements = found.iter().zip(old()).zip(expected);
            if !elements.all(|((found, old), new)| *found == old || found == new) {
                return Err("an element is neither old nor new".into());
            }
            operation(None, &mut target).map_err(|error| format!("the second try: {error}"))?;
        }
        self.holds(&target, expected)
    }

    pub fn holds(&self, object: &impl Source<Element = u32>, expected: &[u32]) -> Outcome {
        match self.home.to_vec(object) {
            Ok(found) if found == expected => Ok(()),
            Ok(_) => Err("no error, and the wrong contents".into()),
            // An upload may return, and its last parts fail afterwards.
            Err(error) => {
                self.unless_lost().and(Err(format!("only the next read fails: {error}").into()))
            }
        }
    }
}

/// `old()` with `inside` in the place of all but the first row and column.
pub fn framed(inside: &[u32]) -> Vec<u32> {
    let pick = |(at, old)| if at > GRID[0] && at % GRID[0] > 0 { inside[at] } else { old };
    old().into_iter().enumerate().map(pick).collect()
}

/// What the event form returns, as what the short form does.
pub trait Awaited {
    type Value;
    fn awaited(self) -> Result<Self::Value>;
}

impl Awaited for Event {
    type Value = ();
    fn awaited(self) -> Result<()> {
        self.wait()
    }
}

impl<T> Awaited for (T, Event) {
    type Value = T;
    fn awaited(self) -> Result<T> {
        self.1.wait().map(|()| self.0)
    }
}

/// Calls a method of the rig's queue in the form that `waits` stands for.
macro_rules! command {
    ($rig:ident, $waits:ident, $($call:tt)*) => {
        match $waits {
            None => $rig.queue.$($call)*,
            Some(waits) => $rig.queue.after(waits).$($call)*.and_then(super::rig::Awaited::awaited),
        }
    };
}

/// As `command`, for the methods that give the same in both forms.
macro_rules! start {
    ($rig:ident, $waits:ident, $($call:tt)*) => {
        match $waits {
            None => $rig.queue.$($call)*,
            Some(waits) => $rig.queue.after(waits).$($call)*,
        }
    };
}

macro_rules! operations {
    ($($scope:ident: $($(#[$only:meta])* $name:ident),*;)*) => {
        pub const OPERATIONS: &[super::Operation] =
            &[$($($(#[$only])* (stringify!($name), super::Scope::$scope, $name),)*)*];
    };
}
