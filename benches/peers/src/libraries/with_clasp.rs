use anyhow::{Context as _, Result};
use clasp::{
    Buffer, BufferPool, ChannelOrder, ChannelType, Context, Grain, Image, ImageFormat, ImageShape,
    Kernel, Pinned, Program, Queue, Svm, UserEvent, info,
};

use super::{Library, image_size, needs_second_buffer};
use crate::operation::Operation::{self, *};
use crate::operation::{FACTOR, Host, PATTERN, SAXPY, SAXPY_8};

pub struct Clasp {
    queue: Queue,
    saxpy: Kernel,
    pool: BufferPool,
    buffer: Buffer<f32>,
    second: Buffer<f32>,
    image: Option<Image<f32>>,
    pinned: Option<Pinned<f32>>,
    svm: Option<Svm<f32>>,
}

impl Clasp {
    pub fn new(context: &Context) -> Result<Self> {
        let queue = Queue::new(context)?;
        let saxpy = Program::build(queue.context(), SAXPY)?.kernel("saxpy")?;
        let (buffer, second) = (Buffer::zeroed(&queue, 0)?, Buffer::zeroed(&queue, 0)?);
        let pool = BufferPool::new(&queue, usize::MAX);
        Ok(Self { queue, saxpy, pool, buffer, second, image: None, pinned: None, svm: None })
    }
}

impl Library for Clasp {
    fn sibling(&self) -> Result<Box<dyn Library>> {
        Ok(Box::new(Self::new(self.queue.context())?))
    }

    fn allocate(&mut self, len: usize) -> Result<()> {
        self.buffer = Buffer::zeroed(&self.queue, len)?;
        Ok(())
    }

    fn prepare(&mut self, operation: Operation, host: &Host) -> Result<()> {
        let queue = &self.queue;
        self.pool.clear();
        self.buffer = Buffer::from_slice(queue, &host.before)?;
        self.second = Buffer::from_slice(
            queue,
            if needs_second_buffer(operation) { &host.input } else { &[0.0] },
        )?;
        let [width, height, _] = image_size(host);
        let format = ImageFormat::new(ChannelOrder::RGBA, ChannelType::FLOAT);
        let image =
            || Image::from_slice(queue, format, ImageShape::D2(width, height), &host.before);
        self.image = operation.is_on_image().then(image).transpose()?;
        let pins = matches!(operation, WritePinned | ReadPinned);
        self.pinned = pins.then(|| Pinned::from_slice(queue, &host.input)).transpose()?;
        let svm = || Svm::from_slice(queue, Grain::Coarse, &host.before);
        self.svm = operation.is_on_svm().then(svm).transpose()?;
        if (operation == LaunchUnchanged) != (self.saxpy.info(info::kernel::NumArgs)? == 8) {
            let source = if operation == LaunchUnchanged { SAXPY_8 } else { SAXPY };
            self.saxpy = Program::build(queue.context(), source)?.kernel("saxpy")?;
        }
        if operation == LaunchAfterUserEvent {
            // SAFETY: it is set at once.
            unsafe { UserEvent::new(queue.context()) }?.complete()?;
        }
        Ok(())
    }

    fn once(&mut self, operation: Operation, host: &mut Host) -> Result<()> {
        let Self { queue, saxpy, pool, buffer, second, image, pinned, svm } = self;
        let len = host.len();
        match operation {
            QueryScalar => {
                host.answer = queue.device().info(info::device::MaxComputeUnits)? as usize
            }
            QueryText => host.answer = queue.device().info(info::device::Name)?.len(),
            QueryList => host.answer = queue.device().info(info::device::MaxWorkItemSizes)?.len(),
            // SAFETY: both buffers have `len` elements.
            Launch | LaunchAfterUserEvent => {
                unsafe { queue.launch(saxpy, len, (buffer, &*second, FACTOR)) }?
            }
            // SAFETY: as above.
            LaunchUnchanged => unsafe {
                queue.launch(saxpy, len, (buffer, &*second, &*second, FACTOR, 0, 0, 0, 0))
            }?,
            FillImage => queue.fill_image(image.as_mut().context("unprepared")?, [PATTERN; 4])?,
            CopyRect => {
                let grid = [host.width(), host.height()];
                queue.copy(&second.rect(grid, (1.., ..)), &mut buffer.rect_mut(grid, (1.., ..)))?;
            }
            WriteSvm => queue.write(svm.as_mut().context("unprepared")?, &host.input)?,
            ReadSvm => queue.read(svm.as_ref().context("unprepared")?, &mut host.output)?,
            Fill => queue.fill(buffer, PATTERN)?,
            Copy => queue.copy(second, buffer)?,
            Map => host.output[0] = queue.map(buffer)?[len - 1],
            MapMut => queue.map_mut(buffer)?[0] = PATTERN,
            Write => queue.write(buffer, &host.input)?,
            Read => queue.read(buffer, &mut host.output)?,
            WriteOdd => queue.write(&mut buffer.slice_mut(host.odd()), &host.input[host.odd()])?,
            ReadOdd => {
                let odd = host.odd();
                queue.read(&buffer.slice(odd.clone()), &mut host.output[odd])?;
            }
            ToVec => host.result = queue.to_vec(buffer)?,
            Zeroed => *buffer = Buffer::zeroed(queue, len)?,
            FromSlice => {
                *buffer = Buffer::from_slice(queue, &host.input)?;
                // SAFETY: neither buffer is empty.
                unsafe { queue.launch(saxpy, 1, (second, &*buffer, FACTOR)) }?;
            }
            Job | PooledJob => {
                let create = |data| {
                    if operation == Job {
                        Buffer::from_slice(queue, data)
                    } else {
                        pool.from_slice(data)
                    }
                };
                let (x, mut y) = (create(&host.input[..])?, create(&host.before)?);
                // SAFETY: both buffers have `len` elements.
                unsafe { queue.launch(saxpy, len, (&mut y, &x, FACTOR)) }?;
                host.result = queue.to_vec(&y)?;
            }
            WritePinned => queue.write(buffer, pinned.as_ref().context("unprepared")?)?,
            ReadPinned => queue.read(buffer, pinned.as_mut().context("unprepared")?)?,
            WriteRect => {
                let grid = [host.width(), host.height()];
                queue.write(&mut buffer.rect_mut(grid, (1.., ..)).in_host(grid, 1), &host.input)?;
            }
            ReadRect => {
                let grid = [host.width(), host.height()];
                queue.read(&buffer.rect(grid, (1.., ..)).in_host(grid, 1), &mut host.output)?;
            }
            WriteImage => queue.write(image.as_mut().context("unprepared")?, &host.input)?,
            ReadImage => queue.read(image.as_ref().context("unprepared")?, &mut host.output)?,
            WriteAsync => drop(queue.write_async(buffer, host.input.clone())?.wait()?),
            ReadAsync => {
                host.output = queue.read_async(buffer, std::mem::take(&mut host.output))?.wait()?
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(self.queue.finish()?)
    }

    fn contents(&mut self, _: Operation, host: &mut Host) -> Result<Vec<f32>> {
        self.pinned.iter().for_each(|pinned| host.output.copy_from_slice(pinned));
        Ok(match (&self.image, &self.svm) {
            (Some(image), _) => self.queue.to_vec(image)?,
            (_, Some(svm)) => self.queue.to_vec(svm)?,
            _ => self.queue.to_vec(&self.buffer)?,
        })
    }
}
