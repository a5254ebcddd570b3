//! The same operations through each library, each in a context of its own.

mod with_clasp;
mod with_ocl;
mod with_opencl3;
mod with_raw;

use anyhow::Result;
use clasp::Device;
use serde::{Deserialize, Serialize};

use crate::operation::{Host, Operation};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Name {
    Clasp,
    Ocl,
    Opencl3,
    Raw,
}

impl Name {
    pub fn open(self, device: &Device) -> Result<Box<dyn Library>> {
        Ok(match self {
            Self::Clasp => Box::new(with_clasp::Clasp::new(&clasp::Context::new(device)?)?),
            Self::Ocl => Box::new(with_ocl::Ocl::new(device)?),
            Self::Opencl3 => Box::new(with_opencl3::Opencl3::new(device)?),
            Self::Raw => Box::new(with_raw::Raw::new(device)?),
        })
    }

    pub fn is_peer(self) -> bool {
        matches!(self, Self::Ocl | Self::Opencl3)
    }

    /// The peers have no pinned memory, and ocl has no shared memory and no image fill.
    /// Raw calls stand for the limit, where one call is the whole work.
    pub fn has(self, operation: Operation) -> bool {
        use Operation::*;
        match operation {
            WritePinned | ReadPinned | LaunchUnchanged => !self.is_peer(),
            WriteSvm | ReadSvm | FillImage => matches!(self, Self::Clasp | Self::Opencl3),
            QueryScalar | Launch | LaunchAfterUserEvent | Fill | Copy | Map | MapMut | Write
            | Read => true,
            _ => self != Self::Raw,
        }
    }
}

pub trait Library: Send {
    /// Another instance, with a queue of its own in the same context.
    fn sibling(&self) -> Result<Box<dyn Library>>;

    /// Replaces the buffer by one of `len` elements, without a transfer.
    fn allocate(&mut self, len: usize) -> Result<()>;

    /// Puts `host.before` in the buffer or image, and `host.input` in whatever `operation` reads.
    fn prepare(&mut self, operation: Operation, host: &Host) -> Result<()>;

    fn once(&mut self, operation: Operation, host: &mut Host) -> Result<()>;

    fn finish(&mut self) -> Result<()>;

    /// What the buffer or image holds. What was read into pinned memory goes to `host.output`.
    fn contents(&mut self, operation: Operation, host: &mut Host) -> Result<Vec<f32>>;

    /// Runs the operation, and waits for the device. Compiled for each library, so `once` is inlined.
    fn run(&mut self, operation: Operation, host: &mut Host, runs: usize) -> Result<()> {
        for _ in 0..runs {
            self.once(operation, std::hint::black_box(host))?;
        }
        self.finish()
    }
}

fn needs_second_buffer(operation: Operation) -> bool {
    use Operation::*;
    matches!(operation, Copy | CopyRect | Launch | LaunchUnchanged | LaunchAfterUserEvent)
}

/// The origin, size and row pitch in bytes of the rectangle, on both sides.
fn rectangle(host: &Host) -> ([usize; 3], [usize; 3], usize) {
    ([4, 0, 0], [4 * (host.width() - 1), host.height(), 1], 4 * host.width())
}

/// An image of the host's elements, with four in a pixel.
fn image_size(host: &Host) -> [usize; 3] {
    [host.width() / 2, host.height() / 2, 1]
}
