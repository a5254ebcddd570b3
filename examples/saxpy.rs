use clasp::{Buffer, Context, Device, Program, Queue};

const SOURCE: &str = "kernel void saxpy(global float* y, global const float* x, float a) {
    y[get_global_id(0)] += a * x[get_global_id(0)];
}";

fn main() -> clasp::Result<()> {
    let context = Context::new(&Device::best()?)?;
    let queue = Queue::new(&context)?;
    let x = Buffer::from_slice(&queue, &[1.0f32, 2.0, 3.0])?;
    let mut y = Buffer::from_slice(&queue, &[10.0f32, 20.0, 30.0])?;
    let mut saxpy = Program::build(&context, SOURCE)?.kernel("saxpy")?;
    // SAFETY: each work-item touches one element of each buffer, and writes only `y`.
    unsafe { queue.launch(&mut saxpy, y.len(), (&mut y, &x, 2.0f32))? };
    println!("{:?}", queue.to_vec(&y)?);
    Ok(())
}
