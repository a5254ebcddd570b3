//! Sharing with Vulkan and OpenGL: the calls, their order, and who owns each descriptor.

mod driver;

use std::io::{ErrorKind, Read};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::ptr::without_provenance_mut as handle;

use clasp::sys::raw;
use clasp::{
    Buffer, Context, Error, ErrorCode, GlContext, Image, ImageShape, Queue, Semaphore, Shared,
};
use clasp_harness::Outcome;
use driver::{GL_CONTEXT, GL_NAME, GL_TEXTURE_2D, calls, state};

use crate::case::device;
use crate::front::Scripted;
use crate::support::user_event;

cases![
    a_missing_extension_is_named,
    a_descriptor_has_one_owner,
    a_frame_makes_its_calls_in_order,
    a_release_follows_every_queue,
    nothing_reaches_an_object_outside_its_scope,
    acquires_and_releases_always_alternate,
    a_context_is_on_the_device_that_drives_opengl,
    opengl_objects_keep_their_shape,
];

fn sharing_queue() -> Outcome<(Scripted, Queue)> {
    let device = device()?;
    Ok((driver::install(&device)?, Queue::new(&Context::new(&device)?)?))
}

/// A descriptor, and a way to ask whether it is still open.
fn descriptor() -> Outcome<(OwnedFd, impl Fn() -> bool)> {
    let (given, peer) = UnixStream::pair()?;
    peer.set_nonblocking(true)?;
    Ok((given.into(), move || {
        (&peer).read(&mut [0]).is_err_and(|it| it.kind() == ErrorKind::WouldBlock)
    }))
}

fn import(queue: &Queue) -> Outcome<Shared<Buffer<u32>>> {
    let shared = unsafe { Shared::from_vulkan(queue.context(), descriptor()?.0, 4) }?;
    assert_eq!(calls(), ["import 16 bytes"]);
    Ok(shared)
}

fn egl(context: usize) -> GlContext {
    GlContext::Egl { context: handle(context), display: handle(0xD1) }
}

fn a_missing_extension_is_named() -> Outcome {
    let queue = crate::support::queue()?;
    let ((memory, memory_is_open), (semaphore, semaphore_is_open)) = (descriptor()?, descriptor()?);
    let refusals = unsafe {
        [
            (
                Shared::<Buffer<u8>>::from_vulkan(queue.context(), memory, 1).err(),
                "cl_khr_external_memory",
            ),
            (Semaphore::from_vulkan(&queue, semaphore).err(), "cl_khr_semaphore"),
            (Context::sharing_with(egl(GL_CONTEXT)).err(), "cl_khr_gl_sharing"),
            (Shared::<Buffer<u8>>::from_gl_buffer(queue.context(), 1).err(), "cl_khr_gl_sharing"),
        ]
    };
    for (refusal, extension) in refusals {
        assert!(
            matches!(&refusal, Some(Error::Unsupported(text)) if text.contains(extension)),
            "{refusal:?}"
        );
    }
    assert!(!memory_is_open() && !semaphore_is_open());
    Ok(())
}

fn a_descriptor_has_one_owner() -> Outcome {
    let (_driver, queue) = sharing_queue()?;
    let imports: [&dyn Fn(OwnedFd) -> clasp::Result<()>; 2] = [
        &|given| unsafe { Shared::<Buffer<u8>>::from_vulkan(queue.context(), given, 1) }.map(drop),
        &|given| unsafe { Semaphore::from_vulkan(&queue, given) }.map(drop),
    ];
    for import in imports {
        let (refused, is_open) = descriptor()?;
        state().refuses = true;
        assert_eq!(import(refused).unwrap_err().code(), Some(ErrorCode::INVALID_PROPERTY));
        assert!(!is_open());

        let (accepted, is_open) = descriptor()?;
        import(accepted)?;
        assert!(is_open());
        state().descriptors.clear();
        assert!(!is_open());
    }
    for len in [0, usize::MAX] {
        let (given, is_open) = descriptor()?;
        assert!(
            unsafe { Shared::<Buffer<u32>>::from_vulkan(queue.context(), given, len) }.is_err()
        );
        assert!(!is_open());
    }
    Ok(())
}

fn a_frame_makes_its_calls_in_order() -> Outcome {
    let (_driver, in_order) = sharing_queue()?;
    let out_of_order = Queue::builder(in_order.context()).out_of_order().build()?;
    let mut shared = import(&in_order)?;
    let ready = unsafe { Semaphore::from_vulkan(&in_order, descriptor()?.0) }?;
    let done = unsafe { Semaphore::from_vulkan(&in_order, descriptor()?.0) }?;
    for (queue, expected) in [
        (&in_order, "wait [2], acquire, release, signal [3]"),
        (&out_of_order, "wait [2], barrier, acquire, release, barrier, signal [3]"),
    ] {
        queue.wait_for(&ready)?;
        let mut buffer = queue.acquire(&mut shared)?;
        queue.fill(&mut *buffer, 7)?;
        assert_eq!(queue.to_vec(&*buffer)?, [7; 4]);
        buffer.release_async()?;
        let (signalled, seen) = crate::front::record(|| queue.signal(&done));
        assert_eq!((signalled, seen.last().map(|call| call.name)), (Ok(()), Some("clFlush")));
        assert_eq!(calls().join(", "), expected);
    }
    let elsewhere = Queue::new(&Context::new(in_order.device())?)?;
    assert!(matches!(elsewhere.signal(&done), Err(Error::WrongContext { .. })));
    assert!(matches!(elsewhere.acquire(&mut shared), Err(Error::WrongContext { .. })));
    drop((ready, done));
    assert_eq!(calls(), ["free [2]", "free [3]"]);
    Ok(())
}

fn a_release_follows_every_queue() -> Outcome {
    let (_driver, queue) = sharing_queue()?;
    let (other, mut shared) = (Queue::new(queue.context())?, import(&queue)?);
    let mut buffer = queue.acquire(&mut shared)?;
    let start = user_event(queue.context())?;
    let filled = other.after(&[start.event()]).fill(&mut *buffer, 1)?;
    let released = buffer.release_async()?;
    std::thread::sleep(std::time::Duration::from_millis(50));
    let was_early = released.is_done()?;
    start.complete()?;
    released.wait()?;
    assert!(!was_early && filled.is_done()?);

    // Dropping the guard waits, as the other API may go on at once.
    let (buffer, start) = (queue.acquire(&mut shared)?, user_event(queue.context())?);
    let read = other.after(&[start.event()]).to_vec_async(&*buffer)?;
    let setter = std::thread::spawn(|| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        start.complete()
    });
    drop(buffer);
    assert!(read.event().is_done()?);
    Ok(setter.join().unwrap()?)
}

fn nothing_reaches_an_object_outside_its_scope() -> Outcome {
    let (_driver, queue) = sharing_queue()?;
    let mut shared = import(&queue)?;
    let mut guard = queue.acquire(&mut shared)?;
    let part = guard.sub_buffer(..2)?;
    let swapped = std::mem::replace(&mut *guard, Buffer::zeroed(&queue, 4)?);
    guard.release()?;
    let mut escaped = [part, swapped];
    for buffer in &mut escaped {
        assert!(matches!(queue.fill(buffer, 1), Err(Error::Mapped { .. })));
        assert!(matches!(queue.to_vec(buffer), Err(Error::Mapped { .. })));
        assert!(matches!(queue.map(buffer), Err(Error::Mapped { .. })));
    }
    let guard = queue.acquire(&mut shared)?;
    escaped.iter_mut().try_for_each(|buffer| queue.fill(buffer, 1))?;
    drop(guard);
    assert_eq!(calls(), ["acquire", "release", "acquire", "release"]);
    Ok(())
}

fn acquires_and_releases_always_alternate() -> Outcome {
    let (_driver, queue) = sharing_queue()?;
    let mut shared = import(&queue)?;
    state().refuses = true;
    assert!(queue.acquire(&mut shared).is_err());
    drop(queue.acquire(&mut shared)?);
    let guard = queue.acquire(&mut shared)?;
    state().refuses = true;
    assert!(guard.release().is_err());

    let guard = queue.acquire(&mut shared)?;
    let mut part = guard.sub_buffer(..)?;
    let map = queue.map_mut(&mut part)?;
    assert!(matches!(guard.release(), Err(Error::Mapped { .. })));
    drop(map);
    queue.acquire(&mut shared)?.release()?;
    assert_eq!(calls(), ["acquire", "release"].repeat(4));
    Ok(())
}

fn a_context_is_on_the_device_that_drives_opengl() -> Outcome {
    let device = device()?;
    let _driver = driver::install(&device)?;
    let (context, display) = (handle(GL_CONTEXT), handle(0xD1));
    for (gl, key) in [
        (GlContext::Egl { context, display }, raw::CL_EGL_DISPLAY_KHR),
        (GlContext::Glx { context, display }, raw::CL_GLX_DISPLAY_KHR),
        (GlContext::Wgl { context, device_context: display }, raw::CL_WGL_HDC_KHR),
    ] {
        assert_eq!(unsafe { Context::sharing_with(gl) }?.devices(), std::slice::from_ref(&device));
        let platform = [raw::CL_CONTEXT_PLATFORM as usize, device.platform().as_raw().addr()];
        let pairs = [platform, [key as usize, 0xD1], [raw::CL_GL_CONTEXT_KHR as usize, GL_CONTEXT]];
        assert_eq!(state().context_properties, pairs.concat());
    }
    // A context that is not valid, and one that another maker's device drives.
    for context in [0, GL_CONTEXT + 1] {
        assert!(matches!(
            unsafe { Context::sharing_with(egl(context)) },
            Err(Error::Unsupported(_))
        ));
    }
    Ok(())
}

fn opengl_objects_keep_their_shape() -> Outcome {
    let _driver = driver::install(&device()?)?;
    let context = unsafe { Context::sharing_with(egl(GL_CONTEXT)) }?;
    let queue = Queue::new(&context)?;
    let (mut vertices, mut texture) = unsafe {
        let unknown = Shared::<Buffer<u8>>::from_gl_buffer(&context, GL_NAME + 1);
        assert_eq!(unknown.unwrap_err().code(), Some(ErrorCode::INVALID_GL_OBJECT));
        let ragged = Shared::<Buffer<u64>>::from_gl_buffer(&context, GL_NAME);
        assert!(matches!(ragged, Err(Error::ElementSize { .. })));
        (
            Shared::<Buffer<[u8; 4]>>::from_gl_buffer(&context, GL_NAME)?,
            Shared::<Image<[u8; 4]>>::from_gl_texture(&context, GL_TEXTURE_2D, 1, GL_NAME)?,
        )
    };
    let (mut vertices, mut texture) = (queue.acquire(&mut vertices)?, queue.acquire(&mut texture)?);
    assert_eq!((vertices.len(), texture.shape()), (3, ImageShape::D2(4, 2)));
    queue.fill_image(&mut *texture, [1.0, 0.0, 0.0, 1.0])?;
    queue.copy(&texture.region((..3, ..1)), &mut *vertices)?;
    assert_eq!(queue.to_vec(&*vertices)?, [[255, 0, 0, 255]; 3]);
    drop((vertices, texture));
    assert_eq!(calls(), ["GL acquire", "GL acquire", "GL release", "GL release"]);
    Ok(())
}
