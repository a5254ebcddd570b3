//! Every transfer of opencl3 is `unsafe`. Here each stays within its slice and buffer, and is waited for.

use std::ptr;
use std::sync::Arc;

use anyhow::{Context as _, Result, bail};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::Device;
use opencl3::kernel::{ExecuteKernel, Kernel};
use opencl3::memory::{
    Buffer, CL_FLOAT, CL_MAP_READ, CL_MAP_WRITE, CL_MEM_OBJECT_IMAGE2D, CL_MEM_READ_WRITE, CL_RGBA,
    ClMem, Image, cl_image_desc, cl_image_format,
};
use opencl3::program::Program;
use opencl3::types::{CL_BLOCKING, CL_NON_BLOCKING};

use super::{Library, image_size, needs_second_buffer, rectangle};
use crate::operation::Operation::{self, *};
use crate::operation::{FACTOR, Host, PATTERN, SAXPY};

pub struct Opencl3 {
    buffer: Buffer<f32>,
    second: Buffer<f32>,
    image: Option<Image>,
    svm: Option<Shared>,
    on: Session,
}

/// opencl3's own `SvmVec` borrows its context, so it cannot be kept beside it.
struct Shared(*mut std::ffi::c_void, Arc<Context>);

unsafe impl Send for Shared {}

impl Drop for Shared {
    fn drop(&mut self) {
        let _ = unsafe { opencl3::memory::svm_free(self.1.get(), self.0) };
    }
}

struct Session {
    saxpy: Kernel,
    queue: CommandQueue,
    context: Arc<Context>,
    device: Device,
}

impl Session {
    fn uninitialised(&self, len: usize) -> Result<Buffer<f32>> {
        Ok(unsafe { Buffer::create(&self.context, CL_MEM_READ_WRITE, len, ptr::null_mut()) }?)
    }

    fn upload(&self, data: &[f32]) -> Result<Buffer<f32>> {
        let mut buffer = self.uninitialised(data.len())?;
        unsafe { self.queue.enqueue_write_buffer(&mut buffer, CL_BLOCKING, 0, data, &[]) }?;
        Ok(buffer)
    }

    fn to_vec(&self, buffer: &Buffer<f32>, len: usize) -> Result<Vec<f32>> {
        let mut data = vec![0.0; len];
        unsafe { self.queue.enqueue_read_buffer(buffer, CL_BLOCKING, 0, &mut data, &[]) }?;
        Ok(data)
    }

    fn copy_shared<T>(&self, from: *const T, to: *mut T, len: usize) -> Result<()> {
        unsafe {
            self.queue.enqueue_svm_mem_cpy(CL_BLOCKING, to.cast(), from.cast(), 4 * len, &[])
        }?;
        Ok(())
    }

    fn launch(&self, y: &Buffer<f32>, x: &Buffer<f32>, len: usize) -> Result<()> {
        let mut call = ExecuteKernel::new(&self.saxpy);
        unsafe {
            call.set_arg(y)
                .set_arg(x)
                .set_arg(&FACTOR)
                .set_global_work_size(len)
                .enqueue_nd_range(&self.queue)
        }?;
        Ok(())
    }

    fn write_image(&self, image: &mut Image, size: [usize; 3], data: &[f32]) -> Result<()> {
        let (origin, data) = ([0; 3], data.as_ptr().cast_mut().cast());
        unsafe {
            self.queue.enqueue_write_image(
                image,
                CL_BLOCKING,
                origin.as_ptr(),
                size.as_ptr(),
                0,
                0,
                data,
                &[],
            )
        }?;
        Ok(())
    }

    fn read_image(&self, image: &Image, size: [usize; 3], data: &mut [f32]) -> Result<()> {
        let (origin, data) = ([0; 3], data.as_mut_ptr().cast());
        unsafe {
            self.queue.enqueue_read_image(
                image,
                CL_BLOCKING,
                origin.as_ptr(),
                size.as_ptr(),
                0,
                0,
                data,
                &[],
            )
        }?;
        Ok(())
    }
}

impl Opencl3 {
    pub fn new(chosen: &clasp::Device) -> Result<Self> {
        let device = Device::new(chosen.as_raw().cast());
        Self::on(Arc::new(Context::from_device(&device)?), device)
    }

    fn on(context: Arc<Context>, device: Device) -> Result<Self> {
        let queue = CommandQueue::create_default(&context, 0)?;
        let program = Program::create_and_build_from_source(&context, SAXPY, "")
            .map_err(anyhow::Error::msg)?;
        let on = Session { saxpy: Kernel::create(&program, "saxpy")?, queue, context, device };
        Ok(Self {
            buffer: on.uninitialised(1)?,
            second: on.uninitialised(1)?,
            image: None,
            svm: None,
            on,
        })
    }
}

impl Library for Opencl3 {
    fn sibling(&self) -> Result<Box<dyn Library>> {
        Ok(Box::new(Self::on(self.on.context.clone(), self.on.device)?))
    }

    fn allocate(&mut self, len: usize) -> Result<()> {
        self.buffer = self.on.uninitialised(len)?;
        Ok(())
    }

    fn prepare(&mut self, operation: Operation, host: &Host) -> Result<()> {
        self.buffer = self.on.upload(&host.before)?;
        self.second =
            self.on.upload(if needs_second_buffer(operation) { &host.input } else { &[0.0] })?;
        (self.image, self.svm) = (None, None);
        if operation.is_on_svm() {
            let (context, bytes) = (self.on.context.clone(), 4 * host.len());
            let start =
                unsafe { opencl3::memory::svm_alloc(context.get(), CL_MEM_READ_WRITE, bytes, 0) };
            let start = self.svm.insert(Shared(start.map_err(anyhow::Error::msg)?, context)).0;
            self.on.copy_shared(host.before.as_ptr(), start.cast(), host.len())?;
        }
        if operation.is_on_image() {
            let format =
                cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: CL_FLOAT };
            let size @ [image_width, image_height, _] = image_size(host);
            let shape = cl_image_desc {
                image_type: CL_MEM_OBJECT_IMAGE2D,
                image_width,
                image_height,
                ..unsafe { std::mem::zeroed() }
            };
            let image = unsafe {
                Image::create(&self.on.context, CL_MEM_READ_WRITE, &format, &shape, ptr::null_mut())
            }?;
            self.on.write_image(self.image.insert(image), size, &host.before)?;
        }
        Ok(())
    }

    fn once(&mut self, operation: Operation, host: &mut Host) -> Result<()> {
        let Self { buffer, second, image, svm, on } = self;
        let (queue, len) = (&on.queue, host.len());
        unsafe {
            match operation {
                QueryScalar => host.answer = on.device.max_compute_units()? as usize,
                QueryText => host.answer = on.device.name()?.len(),
                QueryList => host.answer = on.device.max_work_item_sizes()?.len(),
                Launch | LaunchAfterUserEvent => on.launch(buffer, second, len)?,
                Fill => drop(queue.enqueue_fill_buffer(buffer, &[PATTERN], 0, 4 * len, &[])?),
                Copy => drop(queue.enqueue_copy_buffer(second, buffer, 0, 0, 4 * len, &[])?),
                Map | MapMut => {
                    let flags =
                        if operation == Map { CL_MAP_READ } else { CL_MAP_READ | CL_MAP_WRITE };
                    let mut map = ptr::null_mut();
                    queue.enqueue_map_buffer(
                        buffer,
                        CL_BLOCKING,
                        flags,
                        0,
                        4 * len,
                        &mut map,
                        &[],
                    )?;
                    match operation {
                        Map => host.output[0] = *map.cast::<f32>().add(len - 1),
                        _ => *map.cast() = PATTERN,
                    }
                    queue.enqueue_unmap_mem_object(buffer.get(), map, &[])?;
                }
                Write => {
                    drop(queue.enqueue_write_buffer(buffer, CL_BLOCKING, 0, &host.input, &[])?)
                }
                Read => drop(queue.enqueue_read_buffer(
                    buffer,
                    CL_BLOCKING,
                    0,
                    &mut host.output,
                    &[],
                )?),
                WriteOdd => drop(queue.enqueue_write_buffer(
                    buffer,
                    CL_BLOCKING,
                    4,
                    &host.input[host.odd()],
                    &[],
                )?),
                ReadOdd => {
                    let odd = host.odd();
                    queue.enqueue_read_buffer(
                        buffer,
                        CL_BLOCKING,
                        4,
                        &mut host.output[odd],
                        &[],
                    )?;
                }
                ToVec => host.result = on.to_vec(buffer, len)?,
                Zeroed => {
                    *buffer = on.uninitialised(len)?;
                    queue.enqueue_fill_buffer(buffer, &[0.0], 0, 4 * len, &[])?;
                }
                FromSlice => {
                    *buffer = on.upload(&host.input)?;
                    on.launch(second, buffer, 1)?;
                }
                Job | PooledJob => {
                    let (x, y) = (on.upload(&host.input)?, on.upload(&host.before)?);
                    on.launch(&y, &x, len)?;
                    host.result = on.to_vec(&y, len)?;
                }
                WriteRect | ReadRect => {
                    let (origin, size, row) = rectangle(host);
                    let (at, size) = (origin.as_ptr(), size.as_ptr());
                    let (input, output) =
                        (host.input.as_ptr().cast_mut().cast(), host.output.as_mut_ptr().cast());
                    match operation {
                        WriteRect => queue.enqueue_write_buffer_rect(
                            buffer,
                            CL_BLOCKING,
                            at,
                            at,
                            size,
                            row,
                            0,
                            row,
                            0,
                            input,
                            &[],
                        ),
                        _ => queue.enqueue_read_buffer_rect(
                            buffer,
                            CL_BLOCKING,
                            at,
                            at,
                            size,
                            row,
                            0,
                            row,
                            0,
                            output,
                            &[],
                        ),
                    }?;
                }
                WriteImage => on.write_image(
                    image.as_mut().context("unprepared")?,
                    image_size(host),
                    &host.input,
                )?,
                ReadImage => on.read_image(
                    image.as_ref().context("unprepared")?,
                    image_size(host),
                    &mut host.output,
                )?,
                WriteAsync => queue
                    .enqueue_write_buffer(buffer, CL_NON_BLOCKING, 0, &host.input, &[])?
                    .wait()?,
                ReadAsync => queue
                    .enqueue_read_buffer(buffer, CL_NON_BLOCKING, 0, &mut host.output, &[])?
                    .wait()?,
                CopyRect => {
                    let (origin, size, row) = rectangle(host);
                    let (at, size) = (origin.as_ptr(), size.as_ptr());
                    queue.enqueue_copy_buffer_rect(
                        second,
                        buffer,
                        at,
                        at,
                        size,
                        row,
                        0,
                        row,
                        0,
                        &[],
                    )?;
                }
                FillImage => {
                    let (image, color) = (image.as_mut().context("unprepared")?, [PATTERN; 4]);
                    let (origin, size) = ([0; 3], image_size(host));
                    queue.enqueue_fill_image(
                        image,
                        color.as_ptr().cast(),
                        origin.as_ptr(),
                        size.as_ptr(),
                        &[],
                    )?;
                }
                WriteSvm | ReadSvm => {
                    let shared = svm.as_ref().context("unprepared")?.0.cast();
                    match operation {
                        WriteSvm => on.copy_shared(host.input.as_ptr(), shared, len)?,
                        _ => on.copy_shared(shared, host.output.as_mut_ptr(), len)?,
                    }
                }
                _ => bail!("opencl3 has no {operation:?}"),
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(self.on.queue.finish()?)
    }

    fn contents(&mut self, _: Operation, host: &mut Host) -> Result<Vec<f32>> {
        let mut data = vec![0.0; host.len()];
        match (&self.image, &self.svm) {
            (Some(image), _) => self.on.read_image(image, image_size(host), &mut data)?,
            (_, Some(svm)) => self.on.copy_shared(svm.0.cast(), data.as_mut_ptr(), host.len())?,
            _ => return self.on.to_vec(&self.buffer, self.buffer.size()? / 4),
        }
        Ok(data)
    }
}
