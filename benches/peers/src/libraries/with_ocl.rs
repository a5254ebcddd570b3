use anyhow::{Context as _, Result, bail};
use ocl::core::{DeviceId, PlatformId};
use ocl::enums::{
    DeviceInfo, DeviceInfoResult, ImageChannelDataType, ImageChannelOrder, MemObjectType,
};
use ocl::{Buffer, Context, Device, Event, Image, Kernel, Platform, Program, Queue};

use super::{Library, image_size, needs_second_buffer, rectangle};
use crate::operation::Operation::{self, *};
use crate::operation::{FACTOR, Host, PATTERN, SAXPY};

pub struct Ocl {
    device: Device,
    queue: Queue,
    saxpy: Kernel,
    buffer: Buffer<f32>,
    second: Buffer<f32>,
    image: Option<Image<f32>>,
}

fn uninitialised(queue: &Queue, len: usize) -> ocl::Result<Buffer<f32>> {
    Buffer::builder().queue(queue.clone()).len(len).build()
}

fn from_slice(queue: &Queue, data: &[f32]) -> ocl::Result<Buffer<f32>> {
    Buffer::builder().queue(queue.clone()).len(data.len()).copy_host_slice(data).build()
}

fn to_vec(buffer: &Buffer<f32>) -> ocl::Result<Vec<f32>> {
    let mut data = vec![0.0; buffer.len()];
    buffer.read(&mut data).enq().map(|()| data)
}

fn launch(saxpy: &Kernel, y: &Buffer<f32>, x: &Buffer<f32>) -> ocl::Result<()> {
    saxpy.set_arg(0, y)?;
    saxpy.set_arg(1, x)?;
    saxpy.set_arg(2, FACTOR)?;
    // SAFETY: `x` is at least as long as `y`.
    unsafe { saxpy.cmd().global_work_size(y.len()).enq() }
}

impl Ocl {
    pub fn new(chosen: &clasp::Device) -> Result<Self> {
        // SAFETY: both handles are live, and from the one loader of the process.
        let (platform, device) = unsafe {
            let platform = Platform::new(PlatformId::from_raw(chosen.platform().as_raw().cast()));
            (platform, Device::from(DeviceId::from_raw(chosen.as_raw().cast())))
        };
        let context = Context::builder().platform(platform).devices(device).build()?;
        Self::on(context, device)
    }

    fn on(context: Context, device: Device) -> Result<Self> {
        let queue = Queue::new(&context, device, None)?;
        let program = Program::builder().src(SAXPY).devices(device).build(&context)?;
        let none = None::<&Buffer<f32>>;
        let saxpy = Kernel::builder()
            .program(&program)
            .name("saxpy")
            .queue(queue.clone())
            .arg(none)
            .arg(none)
            .arg(FACTOR)
            .build()?;
        let (buffer, second) = (uninitialised(&queue, 1)?, uninitialised(&queue, 1)?);
        Ok(Self { device, queue, saxpy, buffer, second, image: None })
    }
}

impl Library for Ocl {
    fn sibling(&self) -> Result<Box<dyn Library>> {
        Ok(Box::new(Self::on(self.queue.context(), self.device)?))
    }

    fn allocate(&mut self, len: usize) -> Result<()> {
        self.buffer = uninitialised(&self.queue, len)?;
        Ok(())
    }

    fn prepare(&mut self, operation: Operation, host: &Host) -> Result<()> {
        self.allocate(host.len())?;
        self.buffer.write(&host.before).enq()?;
        self.second = from_slice(
            &self.queue,
            if needs_second_buffer(operation) { &host.input } else { &[0.0] },
        )?;
        self.image = None;
        if operation.is_on_image() {
            let [width, height, _] = image_size(host);
            let image =
                (Image::builder().queue(self.queue.clone()).image_type(MemObjectType::Image2d))
                    .channel_order(ImageChannelOrder::Rgba)
                    .channel_data_type(ImageChannelDataType::Float)
                    .dims([width, height]);
            self.image.insert(image.build()?).write(&host.before).enq()?;
        }
        Ok(())
    }

    fn once(&mut self, operation: Operation, host: &mut Host) -> Result<()> {
        let Self { device, queue, saxpy, buffer, second, image } = self;
        match operation {
            QueryScalar => {
                if let DeviceInfoResult::MaxComputeUnits(units) =
                    device.info(DeviceInfo::MaxComputeUnits)?
                {
                    host.answer = units as usize;
                }
            }
            QueryText => host.answer = device.name()?.len(),
            QueryList => {
                if let DeviceInfoResult::MaxWorkItemSizes(sizes) =
                    device.info(DeviceInfo::MaxWorkItemSizes)?
                {
                    host.answer = sizes.len();
                }
            }
            Launch | LaunchAfterUserEvent => launch(saxpy, buffer, second)?,
            Fill => buffer.cmd().fill(PATTERN, None).enq()?,
            Copy => second.copy(buffer, None, None).enq()?,
            // SAFETY: there is no other map.
            Map => host.output[0] = unsafe { buffer.map().read().enq() }?[host.len() - 1],
            MapMut => {
                let flags = ocl::flags::MAP_READ | ocl::flags::MAP_WRITE;
                // SAFETY: as above.
                let mut map = unsafe { buffer.map().flags(flags).enq() }?;
                map[0] = PATTERN;
            }
            Write => buffer.write(&host.input[..]).enq()?,
            Read => buffer.read(&mut host.output).enq()?,
            WriteOdd => buffer.write(&host.input[host.odd()]).offset(1).enq()?,
            ReadOdd => {
                let odd = host.odd();
                buffer.read(&mut host.output[odd]).offset(1).enq()?;
            }
            ToVec => host.result = to_vec(buffer)?,
            Zeroed => {
                *buffer =
                    Buffer::builder().queue(queue.clone()).len(host.len()).fill_val(0.0).build()?
            }
            FromSlice => {
                *buffer = from_slice(queue, &host.input)?;
                launch(saxpy, second, buffer)?;
            }
            Job | PooledJob => {
                let (x, y) = (from_slice(queue, &host.input)?, from_slice(queue, &host.before)?);
                launch(saxpy, &y, &x)?;
                host.result = to_vec(&y)?;
                // The kernel holds on to its arguments.
                (0..2).try_for_each(|index| saxpy.set_arg(index, None::<&Buffer<f32>>))?;
            }
            WriteRect | ReadRect => {
                // ocl counts the origin and the size in elements, and the pitches in bytes.
                let ([x, y, z], [width, height, depth], row) = rectangle(host);
                let (origin, size) = ([x / 4, y, z], [width / 4, height, depth]);
                match operation {
                    WriteRect => buffer
                        .write(&host.input[..])
                        .rect(origin, origin, size, row, 0, row, 0)
                        .enq()?,
                    _ => buffer
                        .read(&mut host.output)
                        .rect(origin, origin, size, row, 0, row, 0)
                        .enq()?,
                }
            }
            WriteImage => image.as_ref().context("unprepared")?.write(&host.input).enq()?,
            ReadImage => image.as_ref().context("unprepared")?.read(&mut host.output).enq()?,
            WriteAsync | ReadAsync => {
                let mut event = Event::empty();
                // SAFETY: the wait follows.
                match operation {
                    WriteAsync => unsafe { buffer.write(&host.input[..]).block(false) }
                        .enew(&mut event)
                        .enq()?,
                    _ => unsafe { buffer.read(&mut host.output).block(false) }
                        .enew(&mut event)
                        .enq()?,
                }
                event.wait_for()?;
            }
            CopyRect => {
                let ([x, y, z], [width, height, depth], row) = rectangle(host);
                let (origin, size) = ([x / 4, y, z], [width / 4, height, depth]);
                second.copy(buffer, None, None).rect(origin, origin, size, row, 0, row, 0).enq()?;
            }
            _ => bail!("ocl has no {operation:?}"),
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(self.queue.finish()?)
    }

    fn contents(&mut self, _: Operation, host: &mut Host) -> Result<Vec<f32>> {
        let Some(image) = &self.image else { return Ok(to_vec(&self.buffer)?) };
        let mut data = vec![0.0; host.len()];
        image.read(&mut data).enq()?;
        Ok(data)
    }
}
