//! Multiplies two `ndarray` matrices tile by tile in local memory, and checks against the CPU.
//!
//! `cargo run --example matmul --features ndarray -- [ROWS INNER COLUMNS]`

use anyhow::{Context as _, Result, bail, ensure};
use clasp::{Buffer, Context, Device, Local, NdRange, Program, Queue};
use ndarray::{Array2, ArrayView2};

const SOURCE: &str = "
kernel void matmul(global float* c, global const float* a, global const float* b,
                   ulong rows, ulong inner, ulong columns, local float* a_tile, local float* b_tile) {
    size_t tile = get_local_size(0), x = get_local_id(0), y = get_local_id(1);
    size_t column = get_global_id(0), row = get_global_id(1);
    float sum = 0;
    // A work-item beyond the edge loads zeros: it may not leave, for all must reach each barrier.
    for (size_t k = 0; k < inner; k += tile) {
        a_tile[y * tile + x] = row < rows && k + x < inner ? a[row * inner + k + x] : 0;
        b_tile[y * tile + x] = k + y < inner && column < columns ? b[(k + y) * columns + column] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (size_t i = 0; i < tile; i++)
            sum += a_tile[y * tile + i] * b_tile[i * tile + x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (row < rows && column < columns)
        c[row * columns + column] = sum;
}";

fn main() -> Result<()> {
    let sizes: Result<Vec<u16>, _> = std::env::args().skip(1).map(|size| size.parse()).collect();
    let [rows, inner, columns] = match sizes.context("a size is a number from 0 to 65535")?[..] {
        [] => [300, 200, 250],
        [rows, inner, columns] => [rows, inner, columns].map(usize::from),
        _ => bail!("usage: matmul [ROWS INNER COLUMNS]"),
    };
    // Small whole numbers add up exactly in any order, so the two results must be equal.
    let a = Array2::from_shape_fn((rows, inner), |(row, k)| ((row + 2 * k) % 7) as f32);
    let b = Array2::from_shape_fn((inner, columns), |(k, column)| ((3 * k + column) % 11) as f32);

    let queue = Queue::new(&Context::new(&Device::best()?)?)?;
    let product = multiply(&queue, a.view(), b.view())?;
    ensure!(product == a.dot(&b), "the device and the CPU disagree");
    println!("{product}");
    Ok(())
}

fn multiply(queue: &Queue, a: ArrayView2<f32>, b: ArrayView2<f32>) -> Result<Array2<f32>> {
    let ((rows, inner), columns) = (a.dim(), b.ncols());
    ensure!(b.nrows() == inner, "cannot multiply {:?} by {:?}", a.dim(), b.dim());

    let mut kernel = Program::build(queue.context(), SOURCE)?.kernel("matmul")?;
    let largest = kernel.max_group_size(queue.device())?;
    let tile = largest.isqrt().min(16);
    let range = NdRange::covering([columns, rows], [tile, tile]);

    let (a, b) = (Buffer::from_array(queue, a)?, Buffer::from_array(queue, b)?);
    let mut c = Buffer::zeroed(queue, rows * columns)?;
    let scratch = Local::<f32>::new(tile * tile);
    let arguments = (&mut c, &a, &b, rows as u64, inner as u64, columns as u64, scratch, scratch);
    // SAFETY: the kernel checks each index against the sizes, which are those of the buffers. Each
    // work-item writes its own element of `c` and of each tile, and barriers part that from reads.
    unsafe { queue.launch(&mut kernel, range, arguments)? };
    Ok(queue.to_array(&c, (rows, columns))?)
}
