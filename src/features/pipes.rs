//! Pipes.

use std::marker::PhantomData;
use std::sync::Arc;
use std::{fmt, ptr};

use bytemuck::Pod;

use crate::driver::{Child, Context, Device, Error, Result};
use crate::objects::memory::element_size;
use crate::objects::{Arg, KernelArg};
use crate::submit::{Layout, Memory, Place};
use crate::sys::raw::cl_mem;
use crate::sys::{MemFlags, MemObjectType, Version, info};

/// A queue of packets of `T` that only kernels reach. It starts empty.
///
/// Reading takes packets out, so both a `read_only pipe` and a `write_only pipe` take `&mut Pipe`,
/// and the launches on one pipe run in the order of the calls. They need `-cl-std=CL2.0` or later.
pub struct Pipe<T> {
    memory: Arc<Memory>,
    packet: PhantomData<T>,
}

impl<T: Pod> Pipe<T> {
    /// A pipe with room for `capacity` packets.
    pub fn new(context: &Context, capacity: usize) -> Result<Self> {
        let memory = create(context, element_size::<T>(), capacity)?;
        Ok(Self { memory: Arc::new(memory), packet: PhantomData })
    }

    /// How many packets it has room for.
    pub fn capacity(&self) -> usize {
        self.memory.bytes / element_size::<T>()
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        self.memory.context()
    }

    /// The handle, which is live as long as `self`.
    pub fn as_raw(&self) -> cl_mem {
        self.memory.raw()
    }
}

/// The size of the largest packet, which is 0 on a device without pipes.
fn largest_packet(device: &Device) -> Result<u32> {
    if device.platform().version().min(device.version()?) < Version::new(2, 0, 0) {
        return Ok(0);
    }
    device.info_or_default(info::device::PipeMaxPacketSize)
}

fn create(context: &Context, packet: usize, capacity: usize) -> Result<Memory> {
    for device in context.devices() {
        match largest_packet(device)?.into() {
            0 => return Err(Error::Unsupported(format!("{device:?} has no pipes"))),
            limit if packet as u64 > limit => {
                let (what, size) = ("a packet's size in bytes", packet as u128);
                return Err(Error::TooLarge { what, size, limit });
            }
            _ => {}
        }
    }
    if capacity == 0 {
        return Err(Error::Invalid("a pipe needs room for at least one packet".into()));
    }
    let bytes = context.allocation_size(capacity, packet)?;
    context.unset_events().before_allocating(bytes);
    // A driver may count a pipe's bytes, and its header, in 32 bits.
    let (what, size, limit) = ("the pipe's size in bytes", bytes as u128, 1 << 31);
    if size > limit.into() {
        return Err(Error::TooLarge { what, size, limit });
    }
    let capacity = capacity as u32;
    let (api, flags) = (context.api(), MemFlags::READ_WRITE | MemFlags::HOST_NO_ACCESS);
    // SAFETY: the context is live, and the new pipe comes with one reference.
    let handle = unsafe {
        let raw = api.create_pipe(context.as_raw(), flags, packet as u32, capacity, ptr::null())?;
        Child::new(context, raw)
    };
    Ok(Memory::new(handle, bytes, flags))
}

impl<T: Pod> KernelArg for &mut Pipe<T> {
    fn arg(&self) -> Arg<'_> {
        // Like an image, it is an object of a certain kind that has no address.
        let mut place = Place::whole(&self.memory);
        place.shape.layout = Layout::Image(MemObjectType::PIPE);
        Arg::at::<T>(place, true)
    }
}

impl<T: Pod> fmt::Debug for Pipe<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let packet = std::any::type_name::<T>();
        write!(f, "Pipe<{packet}>({:p}, capacity {})", self.as_raw(), self.capacity())
    }
}
