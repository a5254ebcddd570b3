//! Turns a file of any size to ASCII upper case, chunk by chunk. While one chunk is computed, the
//! next goes up and the last comes down.
//!
//! `cargo run --example stream -- INPUT OUTPUT`

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Write};

use anyhow::{Context as _, Result, bail};
use clasp::{Buffer, Context, Device, Pending, Pinned, Program, Queue};
use indicatif::{ProgressBar, ProgressStyle};

const SOURCE: &str = "kernel void upper_case(global uchar* text) {
    uchar c = text[get_global_id(0)];
    text[get_global_id(0)] = c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}";

const CHUNK: usize = 4 << 20;
/// One chunk for each stage.
const IN_FLIGHT: usize = 3;

/// A chunk on its way. Its transfers hold the host's memory until they are done with it.
struct Chunk {
    upload: Pending<Pinned<u8>>,
    buffer: Buffer<u8>,
    download: Pending<Pinned<u8>>,
}

impl Chunk {
    /// Writes the result out, and gives the memory back for another chunk.
    fn finish(self, output: &mut impl Write) -> Result<(Pinned<u8>, Buffer<u8>, Pinned<u8>)> {
        let (source, result) = (self.upload.wait()?, self.download.wait()?);
        output.write_all(&result).context("cannot write the output")?;
        Ok((source, self.buffer, result))
    }
}

fn main() -> Result<()> {
    let paths: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = &paths[..] else { bail!("usage: stream INPUT OUTPUT") };
    let context = Context::new(&Device::best()?)?;
    let input = File::open(input).with_context(|| format!("cannot read {input}"))?;
    let output = File::create_new(output).with_context(|| format!("cannot create {output}"))?;

    let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes} {bytes_per_sec}")?;
    let progress = ProgressBar::new(input.metadata()?.len()).with_style(style);
    upper_case(&context, input, progress.wrap_write(output))?;
    progress.finish();
    Ok(())
}

fn upper_case(context: &Context, mut input: impl Read, mut output: impl Write) -> Result<()> {
    let mut kernel = Program::build(context, SOURCE)?.kernel("upper_case")?;
    // A queue for each stage lets them overlap. clasp keeps the commands on one buffer in order.
    let (up, compute, down) = (Queue::new(context)?, Queue::new(context)?, Queue::new(context)?);
    let mut chunks = VecDeque::<Chunk>::new();
    loop {
        let oldest = if chunks.len() == IN_FLIGHT { chunks.pop_front() } else { None };
        let (mut source, mut buffer, mut result) = match oldest {
            Some(chunk) => chunk.finish(&mut output)?,
            None => (
                Pinned::zeroed(&up, CHUNK)?,
                Buffer::zeroed(&up, CHUNK)?,
                Pinned::zeroed(&down, CHUNK)?,
            ),
        };
        source.set_len(CHUNK)?;
        let filled = io::copy(&mut input.by_ref().take(CHUNK as u64), &mut &mut source[..]);
        let len = filled.context("cannot read the input")? as usize;
        if len == 0 {
            break;
        }
        // The last chunk may be short.
        source.set_len(len)?;
        result.set_len(len)?;
        let upload = up.write_async(&mut buffer.slice_mut(..len), source)?;
        // SAFETY: each work-item touches its own byte, and `len` is at most the buffer's length.
        unsafe { compute.launch(&mut kernel, len, (&mut buffer,))? };
        let download = down.read_async(&buffer.slice(..len), result)?;
        chunks.push_back(Chunk { upload, buffer, download });
    }
    for chunk in chunks {
        chunk.finish(&mut output)?;
    }
    Ok(())
}
