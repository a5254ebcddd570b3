// A line that ends in an error's code must get that error.
//
// A function with an error of types is not checked for borrows or `unsafe`, so each has one kind.

use std::rc::Rc;
use std::sync::Arc;

use clasp::sys::raw;
use clasp::*;

#[derive(Clone, Copy)]
#[repr(u8)]
enum Light {
    Red,
}

fn elements(queue: &Queue, bytes: Buffer<u8>) {
    let _ = Buffer::from_slice(queue, &[[1.0f32; 3]]);
    let _ = Buffer::from_slice(queue, &[true]); // E0277
    let _ = Buffer::from_slice(queue, &['a']); // E0277
    let _ = Buffer::from_slice(queue, &[Light::Red]); // E0277
    let _ = Buffer::from_slice(queue, &[&1u8]); // E0277
    let _ = Svm::from_slice(queue, Grain::Fine, &[true]); // E0277
    let _ = Pinned::from_slice(queue, &[true]); // E0277
    let _ = Image::from_slice(queue, ImageFormat::RGBA8, ImageShape::D1(1), &[true]); // E0277
    let _ = bytes.cast::<bool>(); // E0277
}

fn while_mapped(queue: &Queue, mut buffer: Buffer<u8>, mut other: Buffer<u8>) -> Result<()> {
    let writing = queue.map_mut(&mut buffer)?;
    queue.to_vec(&buffer)?; // E0502
    queue.fill(&mut buffer, 0)?; // E0499
    drop(buffer); // E0505
    let reading = queue.map(&other)?;
    queue.to_vec(&other)?;
    queue.fill(&mut other, 0)?; // E0502
    drop((writing, reading));
    Ok(())
}

fn after_the_map(queue: &Queue, buffer: &Buffer<u8>) -> Result<u8> {
    let map = queue.map(buffer)?;
    let first = &map[0];
    map.unmap()?; // E0505
    Ok(*first)
}

fn while_lent(queue: &Queue, svm: &mut Svm<u8>) -> Result<u8> {
    let elements = svm.as_slice()?;
    queue.fill(svm, 0)?; // E0502
    Ok(elements[0])
}

fn shared_targets(queue: &Queue, mut buffer: &Buffer<u8>, mut counted: Arc<Buffer<u8>>) {
    let _ = queue.write(buffer, &[0]); // E0308
    let _ = queue.write(&mut buffer, &[0]); // E0277
    let _ = queue.fill(&mut buffer.slice(..), 0); // E0277
    let _ = queue.map_mut(&mut counted); // E0277
}

fn read_maps(queue: &Queue, buffer: &Buffer<u8>) -> Result<()> {
    let _ = buffer.slice_mut(..); // E0596
    queue.map(buffer)?[0] = 1; // E0594
    Ok(())
}

fn read_maps_of_images(queue: &Queue, image: &Image<u8>) {
    queue.map(image).unwrap().row_mut(0, 0); // E0277
}

fn without_unsafe(queue: &Queue, kernel: &mut Kernel, buffer: &mut Buffer<u8>, mem: raw::cl_mem) {
    let context = queue.context();
    let _ = queue.launch(kernel, 1, ()); // E0133
    let _ = queue.launch_native([buffer], |_| ()); // E0133
    let _ = queue.enqueue_raw(&[], &[], |_| Ok(())); // E0133
    let _ = Program::from_binaries(context, &[[0]], ""); // E0133
    let _ = Program::from_spirv(context, &[], ""); // E0133
    let _ = Buffer::<u8>::from_raw(mem); // E0133
    let _ = Image::<u8>::from_raw(mem); // E0133
    let _ = Platform::from_raw(context.platform().as_raw()); // E0133
    let _ = Device::from_raw(queue.device().as_raw()); // E0133
    let _ = Context::from_raw(context.as_raw()); // E0133
    let _ = Queue::from_raw(queue.as_raw()); // E0133
    let _ = Program::from_raw(kernel.program().as_raw()); // E0133
    let _ = Kernel::from_raw(kernel.as_raw()); // E0133
    let _ = Event::from_raw(std::ptr::null_mut()); // E0133
    let _ = UserEvent::new(context); // E0133
    let _ = |event: UserEvent| event.fail(ErrorCode(-1)); // E0133
    let _ = queue.enqueue_foreign(&[], &[], |_| Result::<()>::Ok(())); // E0133
    let _ = Sampler::from_raw(std::ptr::null_mut()); // E0133
    let _ = context.platform().api().release_mem_object(mem); // E0133
}

fn arguments(queue: &Queue, kernel: &mut Kernel, mut buffer: Buffer<u8>, other: Buffer<u8>) {
    let _ = unsafe { queue.launch(kernel, 1, (&mut buffer, 1u32)) };
    let _ = unsafe { queue.launch(kernel, 1, (&mut buffer, true)) }; // E0277
    let _ = unsafe { queue.launch(kernel, 1, (&mut buffer, vec![1u8])) }; // E0277
    let _ = unsafe { queue.launch(kernel, 1, (&mut buffer, other)) }; // E0277
    let _ = unsafe { queue.launch(kernel, 1, vec!["text"]) }; // E0277
    let _ = unsafe { queue.launch(kernel, 1, &mut buffer) }; // E0277
}

fn keys(device: &Device, buffer: &Buffer<u8>) {
    let _: String = device.info(info::device::Name).unwrap();
    let _: u32 = device.info(info::device::Name).unwrap(); // E0308
    let _ = device.info(info::platform::Name); // E0277
    let _ = buffer.info(sys::DeviceInfo::NAME); // E0277
}

fn borrowed_memory(queue: &Queue, buffer: &mut Buffer<u8>) {
    let (source, mut target, mut home) = ([0u8], [0u8], [0u8]);
    let _ = queue.write_async(buffer, source);
    let _ = queue.write_async(buffer, &source); // E0597
    let _ = queue.read_async(buffer, &mut target); // E0597
    let _ = Buffer::<u8>::from_host(queue.context(), &mut home, MemFlags::READ_WRITE); // E0597
}

fn memory_in_flight(queue: &Queue, buffer: &Buffer<u8>, data: Vec<u8>) {
    let _reading = queue.read_async(buffer, data);
    drop(data); // E0382
}

fn callbacks(event: &Event, local: Rc<u8>) {
    let _ = event.on_complete(move |_| drop(local)); // E0277
}

fn threads() {
    fn shared<T: Send + Sync>() {}
    shared::<(Platform, Device, Context, Queue, Program, Kernel, Sampler, Event, UserEvent)>();
    shared::<(Buffer<u8>, Image<u8>, Svm<u8>, Pinned<u8>, BufferPool, Error)>();
    shared::<(Map<&[u8]>, Map<&mut [u8]>, PendingMap<&[u8]>, Pending<Vec<u8>>)>();
    shared::<(view::View<&Buffer<u8>>, Queue<After<'_>>, HostError<Vec<u8>>)>();
    shared::<RawCommand>(); // E0277
}

fn main() {}
