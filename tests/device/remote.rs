//! Devices on other machines. These run under `tests/with-servers`.

use clasp::{Buffer, Error, Image, ImageFormat, ImageShape, TransferPath, info};

use crate::quirks::is_remote;
use crate::rig::{Outcome, Rig, needs, random};

tests![each_byte_crosses_the_network_once, what_the_driver_gets_wrong_is_refused];

fn needs_a_server(rig: &Rig) -> Outcome {
    needs(is_remote(&rig.device) && std::env::var_os("CLASP_TEST_SERVERS").is_some(), "server")
}

/// The bytes that this process sends and receives during `work`, as other tests share the servers.
fn traffic<T>(work: impl FnOnce() -> clasp::Result<T>) -> Outcome<(T, usize)> {
    let so_far = || -> Outcome<usize> {
        let counts = std::fs::read_to_string("/proc/self/io")?;
        let mut counts = counts.lines().filter_map(|line| line.split_once("char: "));
        counts.try_fold(0, |sum, (_, count)| Ok(sum + count.parse::<usize>()?))
    };
    let before = so_far()?;
    Ok((work()?, so_far()? - before))
}

fn each_byte_crosses_the_network_once(rig: &Rig) -> Outcome {
    needs_a_server(rig)?;
    for len in [4 << 10, 1 << 20, 3 << 20] {
        let data = random(len);
        let measure = |path| -> Outcome<[usize; 5]> {
            let Rig { queue, .. } = &Rig::new(&rig.device, path)?;
            let (_, zeroed) = traffic(|| {
                Buffer::<u32>::zeroed(queue, len).and_then(|it| queue.to_vec(&it.slice(..1)))
            })?;
            let (mut buffer, created) = traffic(|| {
                let buffer = Buffer::from_slice(queue, &data)?;
                queue.to_vec(&buffer.slice(..1)).map(|_| buffer)
            })?;
            let (_, written) = traffic(|| queue.write(&mut buffer, &data))?;
            let (_, started) =
                traffic(|| Ok(queue.write_async(&mut buffer, data.clone())?.wait()?))?;
            let (back, read) = traffic(|| queue.to_vec(&buffer))?;
            assert!(back == data && queue.context().staging_bytes() == 0);
            Ok([zeroed, created, written, started, read])
        };
        let (chosen, plain) = (measure(TransferPath::Auto)?, measure(TransferPath::Plain)?);
        if std::env::var_os("CLASP_TEST_VERBOSE").is_some() {
            println!("{} bytes: {chosen:?}, and plain {plain:?}", 4 * len);
        }
        for ((chosen, plain), payload) in
            chosen.into_iter().zip(plain).zip([0, 4 * len, 4 * len, 4 * len, 4 * len])
        {
            // Reading the counts adds to them, by a few bytes more or less.
            assert!(
                (payload..plain + 64).contains(&chosen) && chosen < payload + 4096,
                "{chosen} and {plain} for {payload}"
            );
        }
    }
    Ok(())
}

fn what_the_driver_gets_wrong_is_refused(rig @ Rig { queue, device, .. }: &Rig) -> Outcome {
    needs_a_server(rig)?;
    let step = device.info(info::device::MemBaseAddrAlign)? as usize / 32;
    let mut buffer = Buffer::<u32>::zeroed(queue, step + 1)?;
    let mut plain = rig.kernel("kernel void plain(global uint* x) { *x = 1; }")?;
    let refused = unsafe { queue.launch(&mut plain, 1, (buffer.slice_mut(step..),)) };
    assert_refused!(refused, Error::Unsupported(_));
    let mut at = rig.kernel("kernel void at(global uint* x, ulong i) { x[i] = 1; }")?;
    unsafe { queue.launch(&mut at, 1, (buffer.slice_mut(step..).with_offset(),)) }?;
    assert_eq!(queue.to_vec(&buffer)?, [vec![0; step], vec![1]].concat());

    let column = buffer.rect([2, 2], (..1, ..)).in_host([2, 2], [0, 0]);
    assert_refused!(queue.read_async(&column, vec![0; 4]), Error::Unsupported(_));
    let image = Image::<u32>::zeroed(queue, ImageFormat::RGBA8, ImageShape::D2(2, 2))?;
    assert_refused!(queue.map(&image.region((..1, ..))), Error::Unsupported(_));
    Ok(())
}
