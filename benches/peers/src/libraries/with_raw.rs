//! The calls that a C program makes, with no event. clasp only creates and owns the objects.

use std::ffi::c_void;
use std::ptr::{self, null, null_mut};

use anyhow::{Result, bail};
use clasp::sys::{DeviceInfo, MapFlags};
use clasp::{Buffer, Context, Device, Kernel, Pinned, Program, Queue, TransferPath};

use super::{Library, needs_second_buffer};
use crate::operation::Operation::{self, *};
use crate::operation::{FACTOR, Host, PATTERN, SAXPY, SAXPY_8};

pub struct Raw {
    queue: Queue,
    saxpy: Kernel,
    saxpy_8: Kernel,
    buffer: Buffer<f32>,
    second: Buffer<f32>,
    pinned: Pinned<f32>,
}

impl Raw {
    pub fn new(device: &Device) -> Result<Self> {
        let context = Context::builder(std::slice::from_ref(device))
            .transfer_path(TransferPath::Plain)
            .build()?;
        Self::on(&context)
    }

    fn on(context: &Context) -> Result<Self> {
        let queue = Queue::new(context)?;
        let saxpy = Program::build(context, SAXPY)?.kernel("saxpy")?;
        let saxpy_8 = Program::build(context, SAXPY_8)?.kernel("saxpy")?;
        let (buffer, second) = (Buffer::zeroed(&queue, 0)?, Buffer::zeroed(&queue, 0)?);
        Ok(Self { pinned: Pinned::zeroed(&queue, 0)?, queue, saxpy, saxpy_8, buffer, second })
    }
}

fn address<T>(value: &T) -> *const c_void {
    ptr::from_ref(value).cast()
}

impl Library for Raw {
    fn sibling(&self) -> Result<Box<dyn Library>> {
        Ok(Box::new(Self::on(self.queue.context())?))
    }

    fn allocate(&mut self, len: usize) -> Result<()> {
        self.buffer = Buffer::zeroed(&self.queue, len)?;
        Ok(())
    }

    fn prepare(&mut self, operation: Operation, host: &Host) -> Result<()> {
        let input_if = |needed| if needed { &host.input[..] } else { &[] };
        self.buffer = Buffer::from_slice(&self.queue, &host.before)?;
        self.second = Buffer::from_slice(&self.queue, input_if(needs_second_buffer(operation)))?;
        self.pinned = Pinned::from_slice(
            &self.queue,
            input_if(matches!(operation, WritePinned | ReadPinned)),
        )?;
        let args = (&mut self.buffer, &self.second, &self.second, FACTOR, 0, 0, 0, 0);
        // SAFETY: with no work-items, this only sets the arguments.
        unsafe { self.queue.launch(&mut self.saxpy_8, 0, args) }?;
        Ok(())
    }

    fn once(&mut self, operation: Operation, host: &mut Host) -> Result<()> {
        let (device, queue, buffer) =
            (self.queue.device(), self.queue.as_raw(), self.buffer.as_raw());
        let (api, len, bytes) = (device.platform().api(), host.len(), 4 * host.len());
        // SAFETY: the objects are live, used through this one queue, and `len` elements long.
        unsafe {
            match operation {
                QueryScalar => {
                    let (key, mut units) = (DeviceInfo::MAX_COMPUTE_UNITS, 0u32);
                    api.get_device_info(
                        device.as_raw(),
                        key,
                        4,
                        (&raw mut units).cast(),
                        null_mut(),
                    )?;
                    host.answer = units as usize;
                }
                Launch | LaunchAfterUserEvent => {
                    let (saxpy, second) = (self.saxpy.as_raw(), self.second.as_raw());
                    api.set_kernel_arg(saxpy, 0, size_of_val(&buffer), address(&buffer))?;
                    api.set_kernel_arg(saxpy, 1, size_of_val(&second), address(&second))?;
                    api.set_kernel_arg(saxpy, 2, 4, address(&FACTOR))?;
                    api.enqueue_nd_range_kernel(
                        queue,
                        saxpy,
                        1,
                        null(),
                        &len,
                        null(),
                        0,
                        null(),
                        null_mut(),
                    )?;
                }
                LaunchUnchanged => {
                    let (saxpy, none) = (self.saxpy_8.as_raw(), null());
                    api.enqueue_nd_range_kernel(
                        queue,
                        saxpy,
                        1,
                        none,
                        &len,
                        none,
                        0,
                        null(),
                        null_mut(),
                    )?;
                }
                Fill => api.enqueue_fill_buffer(
                    queue,
                    buffer,
                    address(&PATTERN),
                    4,
                    0,
                    bytes,
                    0,
                    null(),
                    null_mut(),
                )?,
                Copy => api.enqueue_copy_buffer(
                    queue,
                    self.second.as_raw(),
                    buffer,
                    0,
                    0,
                    bytes,
                    0,
                    null(),
                    null_mut(),
                )?,
                Map | MapMut => {
                    let flags = if operation == Map {
                        MapFlags::READ
                    } else {
                        MapFlags::READ | MapFlags::WRITE
                    };
                    let map = api.enqueue_map_buffer(
                        queue,
                        buffer,
                        true,
                        flags,
                        0,
                        bytes,
                        0,
                        null(),
                        null_mut(),
                    )?;
                    match operation {
                        Map => host.output[0] = *map.cast::<f32>().add(len - 1),
                        _ => *map.cast() = PATTERN,
                    }
                    api.enqueue_unmap_mem_object(queue, buffer, map, 0, null(), null_mut())?;
                }
                Write | WritePinned => {
                    let from =
                        if operation == Write { host.input.as_ptr() } else { self.pinned.as_ptr() };
                    api.enqueue_write_buffer(
                        queue,
                        buffer,
                        true,
                        0,
                        bytes,
                        from.cast(),
                        0,
                        null(),
                        null_mut(),
                    )?;
                }
                Read | ReadPinned => {
                    let to = if operation == Read {
                        host.output.as_mut_ptr()
                    } else {
                        self.pinned.as_mut_ptr()
                    };
                    api.enqueue_read_buffer(
                        queue,
                        buffer,
                        true,
                        0,
                        bytes,
                        to.cast(),
                        0,
                        null(),
                        null_mut(),
                    )?;
                }
                _ => bail!("{operation:?} is not timed with raw calls"),
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(self.queue.finish()?)
    }

    fn contents(&mut self, _: Operation, host: &mut Host) -> Result<Vec<f32>> {
        host.output[..self.pinned.len()].copy_from_slice(&self.pinned);
        Ok(self.queue.to_vec(&self.buffer)?)
    }
}
