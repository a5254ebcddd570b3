//! A kernel fills a buffer of OpenGL's, and OpenGL reads it back. It needs no window.
//!
//! `cargo run --manifest-path examples/opengl/Cargo.toml`

use anyhow::{Context as _, Error, Result, ensure};
use clasp::{Buffer, Context, GlContext, Program, Queue, Shared, bytemuck};
use glow::HasContext;
use khronos_egl as egl;

const LEN: usize = 1 << 16;
const SOURCE: &str = "kernel void squares(global uint* out) {
    uint i = get_global_id(0);
    out[i] = i * i;
}";

fn main() -> Result<()> {
    // SAFETY: the system's EGL library is what its name says.
    let egl = unsafe { egl::DynamicInstance::<egl::EGL1_4>::load_required() }?;
    let handles = make_current(&egl)?;
    let find = |name: &str| egl.get_proc_address(name).map_or(std::ptr::null(), |it| it as _);

    // SAFETY: the OpenGL context is current, and it and its buffer last as long as the process.
    // `finish` precedes the acquire, and the kernel writes each element before anything reads it.
    unsafe {
        let gl = glow::Context::from_loader_function(find);
        let vertices = gl.create_buffer().map_err(Error::msg)?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(vertices));
        gl.buffer_data_size(glow::ARRAY_BUFFER, size_of::<[u32; LEN]>() as i32, glow::DYNAMIC_DRAW);
        gl.finish();

        let context = Context::sharing_with(handles)?;
        let queue = Queue::new(&context)?;
        let mut squares = Program::build(&context, SOURCE)?.kernel("squares")?;
        let mut shared = Shared::<Buffer<u32>>::from_gl_buffer(&context, vertices.0.get())?;

        let mut out = queue.acquire(&mut shared)?;
        queue.launch(&mut squares, LEN, (&mut *out,))?;
        out.release()?;

        let mut seen = vec![0u32; LEN];
        gl.get_buffer_sub_data(glow::ARRAY_BUFFER, 0, bytemuck::cast_slice_mut(&mut seen));
        ensure!((0..).zip(seen).all(|(i, square)| square == i * i), "OpenGL saw other numbers");
    }
    println!("OpenGL read {LEN} squares");
    Ok(())
}

/// Makes an OpenGL context without a surface. A program with a window has one already.
fn make_current(egl: &egl::DynamicInstance<egl::EGL1_4>) -> Result<GlContext> {
    // SAFETY: the default display is always a valid choice.
    let display = unsafe { egl.get_display(egl::DEFAULT_DISPLAY) }.context("EGL has no display")?;
    egl.initialize(display).context("without a desktop, set EGL_PLATFORM=surfaceless")?;
    egl.bind_api(egl::OPENGL_API)?;
    let wanted = [egl::RENDERABLE_TYPE, egl::OPENGL_BIT, egl::SURFACE_TYPE, 0, egl::NONE];
    let config = egl.choose_first_config(display, &wanted)?.context("EGL offers no OpenGL")?;
    let context = egl.create_context(display, config, None, &[egl::NONE])?;
    egl.make_current(display, None, None, Some(context))?;
    Ok(GlContext::Egl { context: context.as_ptr(), display: display.as_ptr() })
}
