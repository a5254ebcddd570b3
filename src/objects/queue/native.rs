//! Rust closures as commands.

use std::ffi::c_void;
use std::sync::{Arc, Mutex};
use std::{array, slice};

use bytemuck::Pod;

use super::{Form, Queue, copy};
use crate::driver::threads::contain_panic;
use crate::driver::{Context, Error, Event, Result, list, lock};
use crate::objects::{Buffer, MemoryObject};
use crate::submit::{Access, Command, Memory, Place, Request, Turn, call};
use crate::sys::{DeviceExecCapabilities, info};

type Body = Box<dyn FnOnce(&[*mut u8]) + Send>;

struct Native {
    body: Mutex<Option<Body>>,
    buffers: usize,
    context: Context,
}

impl<F: Form> Queue<F> {
    /// Runs `body` on the contents of `buffers`, as a command of a device that has native kernels.
    ///
    /// It works on a copy of a sub-buffer, which is copied back. A panic is caught, and the next
    /// wait in the context returns [`NativeKernelPanicked`](Error::NativeKernelPanicked).
    ///
    /// # Safety
    /// `body` runs inside the driver. It must not use OpenCL, which includes dropping clasp's
    /// objects, nor wait for anything that waits for this command.
    pub unsafe fn launch_native<T: Pod, const N: usize>(
        &self,
        buffers: [&mut Buffer<T>; N],
        body: impl FnOnce([&mut [T]; N]) + Send + 'static,
    ) -> Result<F::Done> {
        let lens = buffers.each_ref().map(|buffer| size_of::<T>() * buffer.len());
        let body = Box::new(move |starts: &[*mut u8]| {
            body(array::from_fn(|index| match lens[index] {
                0 => &mut [][..],
                // SAFETY: the driver lends each buffer's bytes to this command, and none overlap.
                len => bytemuck::cast_slice_mut(unsafe {
                    slice::from_raw_parts_mut(starts[index], len)
                }),
            }));
        });
        let places = buffers.each_ref().map(|buffer| Place::whole(buffer.memory()));
        self.request().launch_native(&places, body).map(F::done)
    }
}

impl Request<'_> {
    #[inline]
    fn launch_native(self, buffers: &[Place<'_>], body: Body) -> Result<Option<Event>> {
        let device = &self.queue.device;
        if !device
            .info(info::device::ExecutionCapabilities)?
            .contains(DeviceExecCapabilities::NATIVE_KERNEL)
        {
            return Err(Error::Unsupported(format!("{device:?} has no native kernels")));
        }
        for (index, buffer) in buffers.iter().enumerate() {
            buffers[..index].iter().try_for_each(|other| other.check_disjoint(buffer))?;
        }
        let context = self.queue.context();
        let mut copies = Vec::new();
        for (index, &Place { memory, .. }) in buffers.iter().enumerate() {
            context.check_owns("memory object", memory.context())?;
            memory.check_kernel_may(true).and(memory.check_kernel_may(false))?;
            // OpenCL gives a native kernel no sub-buffer.
            let needs_copy = memory.parent.is_some()
                || context.quirks().misplaces_divided_buffers && memory.is_divided();
            if needs_copy && memory.bytes > 0 {
                // SAFETY: the kernel waits for the copy below.
                copies.push((index, unsafe { Memory::scratch(context, memory.bytes) }?));
            }
        }
        let mut given = buffers.to_vec();
        for (index, copy) in &copies {
            given[*index] = Place::whole(copy);
        }
        let all = buffers.iter().chain(&given);
        let uses: Vec<_> = all.map(|place| (&**place.memory, Access::Write)).collect();
        let mut turn = self.turn(Command::new("native kernel", 0, &uses))?;
        for &(index, _) in &copies {
            turn.step(&mut |c| copy::enqueue(c, buffers[index], given[index]))?;
        }
        let mut last = enqueue(&mut turn, &given, body)?;
        for &(index, _) in &copies {
            last = turn.step(&mut |c| copy::enqueue(c, given[index], buffers[index]))?;
        }
        Ok(turn.stands_for_all(Some(last), None))
    }
}

#[inline]
fn enqueue(turn: &mut Turn<'_>, buffers: &[Place<'_>], body: Body) -> Result<Event> {
    let context = turn.queue.context().clone();
    let native = Arc::new(Native { body: Mutex::new(Some(body)), buffers: buffers.len(), context });
    // The driver copies these words, and puts each buffer's address in the place of its handle.
    let handles: Vec<_> = buffers.iter().map(|buffer| buffer.memory.raw()).collect();
    let mut words = vec![Arc::as_ptr(&native).cast::<c_void>()];
    words.extend(handles.iter().map(|handle| handle.cast_const().cast()));
    let (size, words) = (size_of_val(&words[..]), words.as_mut_ptr());
    let places: Vec<*const c_void> =
        (1..=handles.len()).map(|index| words.wrapping_add(index).cast_const().cast()).collect();
    let ((count, handles), (_, places)) = (list(&handles), list(&places));
    let (words, places) = (words.cast(), places.cast_mut());
    // SAFETY: `native` is kept below until the command has ended.
    let event = turn.step(&mut |c| unsafe {
        call!(c.enqueue_native_kernel(Some(run), words, size, count, handles, places))
    })?;
    event.keep(vec![Box::new(native)]);
    Ok(event)
}

unsafe extern "system" fn run(words: *mut c_void) {
    // SAFETY: these are the words that `launch_native` made.
    let (native, starts) = unsafe {
        let native = &*words.cast::<*const Native>().read();
        (native, slice::from_raw_parts(words.cast::<*mut u8>().add(1), native.buffers))
    };
    let body = lock(&native.body).take();
    if body.is_some_and(|body| contain_panic(|| body(starts))) {
        native.context.health().note_native_kernel_panic();
    }
}
