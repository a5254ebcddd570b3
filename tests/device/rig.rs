//! What every device test starts from.

use clasp::{Context, Device, Kernel, Program, Queue, TransferPath, UserEvent};
pub use clasp_harness::{Outcome, PATIENCE, Stop, block_on, needs, needs_long_run, shortly};

/// A context and a queue of the test's own.
pub struct Rig {
    pub device: Device,
    pub context: Context,
    pub queue: Queue,
}

pub type Test = (&'static str, fn(&Rig) -> Outcome);

impl Rig {
    pub fn new(device: &Device, path: TransferPath) -> Outcome<Self> {
        let context = Context::builder(std::slice::from_ref(device)).transfer_path(path).build()?;
        Ok(Self { device: device.clone(), queue: Queue::new(&context)?, context })
    }

    /// Runs `test` once for each way of moving data.
    pub fn on_every_path(&self, test: impl Fn(&Self) -> Outcome) -> Outcome {
        use TransferPath::{Auto, Mapped, Plain, Staged};
        [Auto, Plain, Staged, Mapped]
            .into_iter()
            .try_for_each(|path| test(&Self::new(&self.device, path)?))
    }

    pub fn kernel(&self, source: &str) -> Outcome<Kernel> {
        let program = Program::build(&self.context, source)?;
        Ok(program.kernel(&program.kernel_names()?[0])?)
    }

    /// Skips the test on a driver that cannot hold back commands.
    pub fn user_event(&self) -> Outcome<UserEvent> {
        match unsafe { UserEvent::new(&self.context) } {
            // `quirks::runs_in_flush` shows that clasp refuses only such a driver.
            Err(clasp::Error::Unsupported(why)) => Err(Stop::Inapplicable(why)),
            created => Ok(created?),
        }
    }

    pub fn out_of_order_queue(&self) -> Outcome<Queue> {
        let offered = self.device.info(clasp::info::device::QueueProperties)?;
        let needed = clasp::sys::CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE;
        needs(offered.contains(needed), "out-of-order queues")?;
        let queue = Queue::builder(&self.context).out_of_order().build()?;
        // `quirks::hangs_out_of_order` shows that clasp keeps the order only on such a driver.
        let given = queue.info(clasp::info::queue::Properties)?;
        needs(given.contains(needed), "out-of-order queues that are safe").map(|()| queue)
    }
}

/// Fails with everything that is wrong, a line each.
pub fn none_wrong(wrong: Vec<String>) -> Outcome {
    if wrong.is_empty() { Ok(()) } else { Err(wrong.join("\n").into()) }
}

pub fn random(len: usize) -> Vec<u32> {
    let mut random = fastrand::Rng::with_seed(len as u64);
    std::iter::repeat_with(|| random.u32(..)).take(len).collect()
}

/// Lists a module's tests as its `TESTS`, or under the name before a colon.
macro_rules! tests {
    ($list:ident: $($(#[$only:meta])* $test:ident),* $(,)?) => {
        pub const $list: &[$crate::rig::Test] = &[$($(#[$only])* (concat!(module_path!(), "::", stringify!($test)), $test)),*];
    };
    ($($tests:tt)*) => { tests![TESTS: $($tests)*]; };
}

/// Asserts that a result is an error of this pattern.
macro_rules! assert_refused {
    ($result:expr, $($pattern:tt)*) => {
        match $result.map(drop).map_err(clasp::Error::from) {
            Err(error) => assert!(matches!(error, $($pattern)*), "another error: {error}"),
            Ok(()) => panic!("{} succeeded", stringify!($result)),
        }
    };
}
