//! The time from source to a kernel's first result, in a new process, with and without the cache.
//!
//! `cargo bench --features program-cache --bench program_cache`

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use clasp::{Buffer, CacheUse, Context, Device, Program, ProgramCache, Queue};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROUNDS: usize = 7;
const LEN: usize = 64;
const CASES: [&str; 3] = ["plain", "cold", "warm"];
const SOURCE: &str = "kernel void wave(global float* x) {
    float sum = 0;
    for (int k = 1; k < 9; k++) sum += sin(x[get_global_id(0)] * k) / k + cos(0.0f * k);
    x[get_global_id(0)] = sum;
}";

fn main() -> Result<()> {
    if let [_, flag, case, folder] = &env::args().collect::<Vec<_>>()[..] {
        if flag == "--case" {
            return run_case(case, Path::new(folder));
        }
    }
    println!("{:?}, median of {ROUNDS} processes, in ms", Device::best()?);
    println!("| PoCL's own cache | `Program::build` | Cold | Warm | Cold / warm | Build / warm |");
    println!("|---|---|---|---|---|---|");
    for (label, pocl_cache) in [("off", "0"), ("on, and filled", "1")] {
        let folder = tempfile::tempdir()?;
        let mut times = [const { Vec::new() }; CASES.len()];
        // The first round fills the driver's cache and the system's.
        for round in 0..=ROUNDS {
            fs::remove_dir_all(ProgramCache::new(&folder)?.folder())?;
            for (case, times) in CASES.iter().zip(&mut times) {
                let mut process = Command::new(env::current_exe()?);
                process.args(["--case", case]).arg(folder.path()).stderr(Stdio::inherit());
                process.env("POCL_KERNEL_CACHE", pocl_cache).env("POCL_CACHE_DIR", folder.path());
                let time: f64 = String::from_utf8(process.output()?.stdout)?.trim().parse()?;
                times.extend((round > 0).then_some(time));
            }
        }
        let [plain, cold, warm] = times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[ROUNDS / 2]
        });
        let (over_cold, over_plain) = (cold / warm, plain / warm);
        println!(
            "| {label} | {plain:.1} | {cold:.1} | {warm:.1} | {over_cold:.1} | {over_plain:.1} |"
        );
    }
    Ok(())
}

fn run_case(case: &str, folder: &Path) -> Result<()> {
    let context = Context::new(&Device::best()?)?;
    let queue = Queue::new(&context)?;
    let mut x = Buffer::from_slice(&queue, &[0.0f32; LEN])?;
    let start = Instant::now();
    let program = if case == "plain" {
        Program::build(&context, SOURCE)?
    } else {
        let (program, used) = ProgramCache::new(folder)?.fetch(&context, SOURCE, "")?;
        assert_eq!(used, if case == "warm" { CacheUse::Loaded } else { CacheUse::Stored });
        program
    };
    // SAFETY: each work-item touches one element.
    unsafe { queue.launch(&mut program.kernel("wave")?, LEN, (&mut x,)) }?;
    assert!(queue.to_vec(&x)?.iter().all(|sum| (sum - 8.0).abs() < 1e-3));
    println!("{}", start.elapsed().as_secs_f64() * 1e3);
    Ok(())
}
