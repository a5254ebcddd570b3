//! Times generating bindings in a new process, as a build script does, for growing files.
//!
//! Cargo does not optimise build scripts, so run it with `--profile dev`.

use std::process::Command;
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;
const KERNELS: [usize; 4] = [1, 10, 100, 1000];
const CHILD: &str = "--generate";

/// A define, a struct and a kernel, in 24 lines.
const PART: &str = "
/// The side of a tile.
#define TILE_N 16

typedef struct {
    float3 origin; // A corner.
    float step;
    uint width, height;
} Grid_N;

/// Averages each cell with its neighbours.
kernel void smooth_N(global float* out, global const float* in, local float* tile, Grid_N grid) {
    size_t x = get_global_id(0), y = get_global_id(1);
    tile[get_local_id(1) * TILE_N + get_local_id(0)] = in[y * grid.width + x];
    barrier(CLK_LOCAL_MEM_FENCE);
    float sum = 0;
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            int2 at = clamp((int2)(get_local_id(0) + column, get_local_id(1) + row), 0, TILE_N - 1);
            sum += tile[at.y * TILE_N + at.x] * exp(-grid.step * hypot((float)row, (float)column));
        }
    }
    out[y * grid.width + x] = sum / 9 + length(grid.origin);
}
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let Some(file) = std::env::args().skip_while(|argument| argument != CHILD).nth(1) {
        return Ok(clasp_build::Kernels::new(file).generate()?);
    }
    let folder = tempfile::tempdir()?;
    let file = |count: usize| folder.path().join(format!("{count}.cl"));
    for count in KERNELS {
        let parts = (0..count).map(|index| PART.replace("_N", &format!("_{index}")));
        std::fs::write(file(count), parts.collect::<String>())?;
    }
    let mut times = KERNELS.map(|_| Vec::<Duration>::new());
    for _ in 0..ROUNDS {
        for (count, times) in KERNELS.into_iter().zip(&mut times) {
            let mut child = Command::new(std::env::current_exe()?);
            child.arg(CHILD).arg(file(count)).env("OUT_DIR", folder.path());
            let start = Instant::now();
            let output = child.output()?;
            times.push(start.elapsed());
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        }
    }
    println!("| Kernels | Lines | Median of {ROUNDS} |\n|---|---|---|");
    for (count, mut times) in KERNELS.into_iter().zip(times) {
        times.sort();
        let (lines, median) = (count * PART.lines().count(), times[ROUNDS / 2].as_millis());
        println!("| {count} | {lines} | {median} ms |");
    }
    Ok(())
}
