//! Waiting for what other threads do.

use std::pin::pin;
use std::sync::{Arc, mpsc};
use std::task::{self, Poll, Wake};
use std::thread;
use std::time::Duration;

/// How long anything may take before it counts as hung.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// An executor that polls only when it is woken, so that a lost wake-up fails the test.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    struct Signal(mpsc::SyncSender<()>);
    impl Wake for Signal {
        fn wake(self: Arc<Self>) {
            let _ = self.0.try_send(());
        }
    }
    let (sender, woken) = mpsc::sync_channel(1);
    let (waker, mut future) = (Arc::new(Signal(sender)).into(), pin!(future));
    loop {
        match future.as_mut().poll(&mut task::Context::from_waker(&waker)) {
            Poll::Ready(value) => return value,
            Poll::Pending => woken.recv_timeout(PATIENCE).expect("a wake-up"),
        }
    }
}

/// Runs `act` on another thread, when this one has had time to block.
pub fn shortly(act: impl FnOnce() + Send + 'static) -> thread::JoinHandle<()> {
    thread::spawn(|| {
        thread::sleep(Duration::from_millis(50));
        act();
    })
}
