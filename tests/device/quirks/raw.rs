//! Short forms of the raw calls that reproducers make. A reproducer's process is short, so nothing
//! is released unless that is the point.

#![allow(unsafe_op_in_unsafe_fn, reason = "every line is a raw call")]

use std::ffi::{CStr, CString, c_void};
use std::ptr::{self, null, null_mut};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use clasp::sys::raw::*;
use clasp::sys::{self, Api, CommandQueueProperties};
use clasp::{ChannelOrder, ChannelType, Device, MemFlags, MemObjectType, info};

use crate::rig::{Outcome, needs};

/// A context and a queue that clasp knows nothing of.
#[derive(Clone)]
pub struct Raw {
    pub api: &'static Api,
    pub device: Device,
    pub context: cl_context,
    pub queue: cl_command_queue,
}

// SAFETY: OpenCL's objects belong to no thread.
unsafe impl Sync for Raw {}

/// Holds back a queue until it is ended, or for a limited time if the driver blocks its owner.
pub struct Hold(mpsc::Sender<()>, JoinHandle<()>);

impl Hold {
    pub fn end(self) {
        drop(self.0);
        self.1.join().expect("setting a user event");
    }
}

/// Calls an enqueue command with no wait list and no event, or with the event given after `=>`.
macro_rules! enqueue {
    ($raw:ident.$command:ident($($argument:expr),*)) => {
        enqueue!($raw.$command($($argument),*) => std::ptr::null_mut())
    };
    ($raw:ident.$command:ident($($argument:expr),*) => $event:expr) => {
        $raw.api.$command($($argument,)* 0, std::ptr::null(), $event)
    };
}
pub(super) use enqueue;

impl Raw {
    pub unsafe fn new(device: &Device) -> Outcome<Self> {
        // That of `Platform::api` has a workaround in it.
        let api = Api::load()?.for_platform(device.platform().as_raw())?;
        let context = api.create_context(null(), 1, &device.as_raw(), None, null_mut())?;
        let mut raw = Self { api, device: device.clone(), context, queue: null_mut() };
        raw.queue = raw.new_queue(CommandQueueProperties::empty())?;
        Ok(raw)
    }

    pub unsafe fn new_queue(&self, with: CommandQueueProperties) -> Outcome<cl_command_queue> {
        #[allow(deprecated, reason = "OpenCL 1.2 has no other")]
        Ok(self.api.create_command_queue(self.context, self.device.as_raw(), with)?)
    }

    pub unsafe fn hold(&self, limit: Duration) -> Outcome<Hold> {
        let (api, event) = (self.api, self.api.create_user_event(self.context)?);
        api.enqueue_marker_with_wait_list(self.queue, 1, &event, null_mut())?;
        let ((sender, ended), event) = (mpsc::channel(), event.expose_provenance());
        let setter = thread::spawn(move || {
            let _ = ended.recv_timeout(limit);
            api.set_user_event_status(ptr::with_exposed_provenance_mut(event), 0).unwrap();
        });
        Ok(Hold(sender, setter))
    }

    pub unsafe fn buffer(&self, data: &[u32]) -> Outcome<cl_mem> {
        let (bytes, data) = (size_of_val(data), data.as_ptr().cast_mut().cast());
        Ok(self.api.create_buffer(self.context, MemFlags::COPY_HOST_PTR, bytes, data)?)
    }

    /// Reads after all commands so far, by a way that every driver gets right.
    pub unsafe fn read<const N: usize>(&self, buffer: cl_mem) -> sys::Result<[u32; N]> {
        let (mut data, mut event) = ([0; N], null_mut());
        let to = data.as_mut_ptr().cast();
        enqueue!(self.enqueue_read_buffer(self.queue, buffer, true, 0, 4 * N, to) => &mut event)?;
        self.api.wait_for_events(1, &event).map(|()| data)
    }

    /// An image of four unsigned bytes a pixel, which holds `pixels` or lies in `buffer`.
    pub unsafe fn image(
        &self,
        kind: MemObjectType,
        [width, rows]: [usize; 2],
        contents: Result<&[u32], cl_mem>,
    ) -> Outcome<cl_mem> {
        needs(self.device.info(info::device::ImageSupport)?, "images")?;
        let format = cl_image_format {
            image_channel_order: ChannelOrder::RGBA.0,
            image_channel_data_type: ChannelType::UNSIGNED_INT8.0,
        };
        let mut shape: cl_image_desc = clasp::Zeroable::zeroed();
        (shape.image_type, shape.image_width) = (kind.0, width);
        match kind {
            MemObjectType::IMAGE1D_ARRAY => shape.image_array_size = rows,
            MemObjectType::IMAGE2D => shape.image_height = rows,
            _ => shape.mem.buffer = contents.err().unwrap_or(null_mut()),
        }
        let image =
            self.api.create_image(self.context, MemFlags::empty(), &format, &shape, null_mut())?;
        if let Ok(pixels) = contents {
            let (origin, size, from) = ([0; 3], [width, rows, 1], pixels.as_ptr().cast());
            let (at, size) = (origin.as_ptr(), size.as_ptr());
            enqueue!(self.enqueue_write_image(self.queue, image, true, at, size, 0, 0, from))?;
        }
        Ok(image)
    }

    pub unsafe fn program(&self, source: &str) -> Outcome<cl_program> {
        let source = CString::new(source)?;
        Ok(self.api.create_program_with_source(self.context, 1, &mut source.as_ptr(), null())?)
    }

    pub unsafe fn build(&self, program: cl_program, options: &CStr) -> sys::Result<()> {
        self.api.build_program(program, 0, null(), options.as_ptr(), None, null_mut())
    }

    /// The kernel `k`, with handles for its arguments.
    pub unsafe fn kernel(&self, source: &str, args: &[*mut c_void]) -> Outcome<cl_kernel> {
        let program = self.program(source)?;
        self.build(program, c"")?;
        let kernel = self.api.create_kernel(program, c"k".as_ptr())?;
        for (index, arg) in (0..).zip(args) {
            self.api.set_kernel_arg(kernel, index, size_of_val(arg), ptr::from_ref(arg).cast())?;
        }
        Ok(kernel)
    }

    /// Launches with an offset, a global size and a local size.
    pub unsafe fn launch<const N: usize>(
        &self,
        kernel: cl_kernel,
        sizes: [[usize; N]; 3],
    ) -> sys::Result<cl_event> {
        let ([offset, global, local], mut event) =
            (sizes.each_ref().map(|size| size.as_ptr()), null_mut());
        enqueue!(self.enqueue_nd_range_kernel(self.queue, kernel, N as u32, offset, global, local) => &mut event)?;
        Ok(event)
    }

    pub unsafe fn launch_one(&self, kernel: cl_kernel) -> sys::Result<cl_event> {
        self.launch(kernel, [[0], [1], [1]])
    }
}
