//! Runs each example as a user would, and checks its result against one worked out here.

mod example;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use clasp::{Device, info};
use clasp_harness::{Outcome, Stop, stdout, test, tests};
use example::Example;
use image::{Rgba, RgbaImage};

fn main() {
    let mut trials = tests![
        async_tokio,
        blur,
        clblast,
        clinfo,
        extension,
        heat,
        linked_list,
        pipes,
        matmul,
        reduce,
        replay,
        saxpy,
        stream,
        two_devices,
        two_devices_lose_a_server,
    ];
    let tested: Vec<_> = trials.iter().map(|trial| format!("{}.rs", trial.name())).collect();
    trials.push(test("every_example_has_a_test", move || {
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples"))? {
            let file = entry?.file_name().to_string_lossy().into_owned();
            assert!(!file.ends_with(".rs") || tested.contains(&file), "{file} has none");
        }
        Ok(())
    }));
    clasp_harness::run(trials)
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn path_in(folder: &tempfile::TempDir, name: &str) -> String {
    folder.path().join(name).to_string_lossy().into_owned()
}

fn async_tokio() -> Outcome {
    let example = Example::build("async_tokio", None)?;
    let output = example.run(&["10000", "0", "2", "3", "98"])?;
    let mut counts: Vec<_> = output.lines().map(numbers).collect();
    counts.sort();
    assert_eq!(counts, [[0, 0], [0, 2], [1, 3], [25, 98], [1229, 10000]]);
    example.refuses(&["-1"], "a limit is a number")
}

fn blur() -> Outcome {
    let example = Example::build("blur", Some("image"))?;
    if !example.device.info(info::device::ImageSupport)? {
        return Err(Stop::Inapplicable("the device has no images".into()));
    }
    let folder = tempfile::tempdir()?;
    let (input, output) = (path_in(&folder, "in.png"), path_in(&folder, "out.png"));
    example.refuses(&[&input, &output], "in.png")?;

    let mut random = fastrand::Rng::with_seed(1);
    for (width, height, radius) in [(37, 23, 3), (5, 1, 9), (8, 3, 0)] {
        let picture = RgbaImage::from_fn(width, height, |_, _| {
            let alpha = [0, 90, 255][random.usize(..3)];
            Rgba([random.u8(..), random.u8(..), random.u8(..), alpha])
        });
        picture.save(&input)?;
        example.run(&[&input, &output, &radius.to_string()])?;
        let blurred = image::open(&output)?.into_rgba8();
        assert_eq!(blurred.dimensions(), (width, height));
        for (x, y, Rgba(found)) in blurred.enumerate_pixels() {
            let expected = box_mean(&picture, x, y, radius);
            let close = found.iter().zip(expected).all(|(&a, b)| (f64::from(a) - b).abs() <= 1.0);
            assert!(close, "radius {radius}, at {x}, {y}: {found:?}, not {expected:?}");
        }
    }
    example.refuses(&[&input, &output, "256"], "RADIUS")
}

/// The mean of the square around a pixel, with colours weighted by alpha and the edges repeated.
fn box_mean(picture: &RgbaImage, x: u32, y: u32, radius: i32) -> [f64; 4] {
    let around = |at: u32, size: u32| {
        (-radius..=radius).map(move |step| at.saturating_add_signed(step).min(size - 1))
    };
    let square: Vec<_> = around(y, picture.height())
        .flat_map(|y| around(x, picture.width()).map(move |x| picture[(x, y)].0.map(f64::from)))
        .collect();
    let alpha: f64 = square.iter().map(|pixel| pixel[3]).sum();
    let colour = |c: usize| square.iter().map(|p| p[c] * p[3]).sum::<f64>() / alpha.max(1.0);
    [colour(0), colour(1), colour(2), alpha / square.len() as f64]
}

fn clblast() -> Outcome {
    let example = Example::build("clblast", None)?;
    example.refuses(&["many"], "N is a number")?;
    let output = match example.run(&["64"]) {
        Err(Stop::Failed(why)) if why.contains("install CLBlast") => {
            return Err(Stop::Missing("CLBlast".into()));
        }
        output => output?,
    };
    assert_eq!(numbers(&output), [1, 192, 2, 384, 3, 576]);
    Ok(())
}

fn clinfo() -> Outcome {
    let output = Example::build("clinfo", None)?.run(&[])?;
    for device in Device::all()? {
        assert!(output.contains(device.info(info::device::Name)?.trim()), "{output}");
    }
    Ok(())
}

fn extension() -> Outcome {
    let output = Example::build("extension", None)?.run(&[])?;
    for (name, result) in [
        ("cl_pocl_content_size", "Some([1, 2, "),
        ("cl_intel_unified_shared_memory", "Some([7, 7, 7, 7])"),
    ] {
        let lines: Vec<_> = output.lines().filter(|line| line.contains(name)).collect();
        let devices = Device::all()?;
        assert_eq!(lines.len(), devices.len(), "{output}");
        for (line, device) in lines.iter().zip(devices) {
            let platform = device.platform().info(info::platform::Extensions)?;
            let offered = device.has_extension(name)? || platform.split(' ').any(|e| e == name);
            assert!(line.contains(if offered { result } else { "None" }), "{output}");
        }
    }
    Ok(())
}

fn heat() -> Outcome {
    assert_eq!(Example::build("heat", None)?.run(&[])?, "The centre is at 25.0 degrees\n");
    Ok(())
}

fn replay() -> Outcome {
    let example = Example::build("replay", Some("recording"))?;
    // Four steps give the eighth row of Pascal's triangle.
    let expected = "[1.0, 8.0, 28.0, 56.0, 70.0, 56.0, 28.0, 8.0, 1.0]";
    assert_eq!(example.run(&[])?.trim(), expected);
    example.refuses(&["-1"], "REPLAYS is a number")
}

fn linked_list() -> Outcome {
    let example = Example::build("linked_list", Some("usm"))?;
    if !example.device.has_extension("cl_intel_unified_shared_memory")? {
        return example.refuses(&[], "cl_intel_unified_shared_memory");
    }
    assert_eq!(numbers(&example.run(&[])?), [5050]);
    Ok(())
}

fn pipes() -> Outcome {
    let example = Example::build("pipes", Some("pipes"))?;
    if !example.device.info(info::device::PipeMaxPacketSize).is_ok_and(|size| size > 0) {
        return example.refuses(&[], "has no pipes");
    }
    assert_eq!(numbers(&example.run(&[])?), [4, 9, 25, 49, 121, 169, 289, 361]);
    Ok(())
}

fn matmul() -> Outcome {
    let example = Example::build("matmul", Some("ndarray"))?;
    // ndarray prints a matrix of fewer than 500 elements in full.
    for [rows, inner, columns] in [[17u64, 35, 19], [16, 16, 16], [1, 1, 1], [2, 0, 3], [0, 4, 4]] {
        let element = |r, c| (0..inner).map(|k| (r + 2 * k) % 7 * ((3 * k + c) % 11)).sum();
        let expected: Vec<u64> =
            (0..rows * columns).map(|i| element(i / columns, i % columns)).collect();
        let output = example.run(&[&rows.to_string(), &inner.to_string(), &columns.to_string()])?;
        assert_eq!(numbers(&output), expected, "{rows} by {inner} by {columns}");
    }
    example.refuses(&["3", "4"], "usage")
}

fn reduce() -> Outcome {
    let example = Example::build("reduce", None)?;
    // 512 elements fill one group, and one more than 512² needs a third pass.
    for n in [0u64, 1, 511, 512, 513, 512 * 512 + 1] {
        assert_eq!(numbers(&example.run(&[&n.to_string()])?), [n * (n + 1) / 2]);
    }
    example.refuses(&["many"], "N is a number")
}

fn saxpy() -> Outcome {
    assert_eq!(Example::build("saxpy", None)?.run(&[])?.trim(), "[12.0, 24.0, 36.0]");
    Ok(())
}

fn stream() -> Outcome {
    const CHUNK: usize = 4 << 20;
    let example = Example::build("stream", None)?;
    let folder = tempfile::tempdir()?;
    let input = path_in(&folder, "input");
    // The longest has more chunks than are in flight, so memory is used again.
    for len in [0, 1, CHUNK, 4 * CHUNK + 12345] {
        let mut bytes = vec![0; len];
        fastrand::Rng::with_seed(2).fill(&mut bytes);
        fs::write(&input, &bytes)?;
        let output = path_in(&folder, &len.to_string());
        example.run(&[&input, &output])?;
        assert!(fs::read(&output)? == bytes.to_ascii_uppercase(), "{len} bytes");

        example.refuses(&[&input, &input], "cannot create")?;
        assert!(fs::read(&input)? == bytes, "the input was overwritten");
    }
    Ok(())
}

fn two_devices() -> Outcome {
    let example = Example::build("two_devices", None)?;
    let can_split = example.device.info(info::device::PartitionMaxSubDevices)? >= 2;
    if Device::all()?.len() == 1 && !can_split {
        example.refuses(&[], "cannot be split")?;
        return Err(Stop::Inapplicable("the only device cannot be split".into()));
    }
    let steps = |start| {
        let next = |&n: &u64| (n > 1).then(|| if n % 2 == 0 { n / 2 } else { 3 * n + 1 });
        std::iter::successors(Some(start), next).count() as u64 - 1
    };
    for (n, longest) in [(1, 1), (10_001, 6171)] {
        let expected = [(1..=n).map(steps).sum(), steps(longest), longest];
        let (mut as_it_is, mut on_two) = (example.command(&[]), example.command(&[]));
        // PoCL shows a device for each word, so both ways run where it is the only driver.
        on_two.env("POCL_DEVICES", "pthread pthread");
        for command in [&mut as_it_is, &mut on_two] {
            let output = stdout(command.arg(n.to_string()))?;
            let lines: Vec<_> = output.lines().collect();
            assert_eq!(lines.len(), 3, "{output}");
            assert_eq!(numbers(lines[2]), expected, "{output}");
        }
    }
    example.refuses(&["0"], "N is a number")
}

fn two_devices_lose_a_server() -> Outcome {
    let Ok(servers) = std::env::var("CLASP_TEST_SERVERS") else {
        return Err(Stop::Inapplicable("it runs under tests/with-servers".into()));
    };
    let example = Example::build("two_devices", None)?;
    // The client of PoCL-Remote can crash by itself, as docs/remote.md tells.
    let whole = (0..5).find_map(|_| example.run(&["10001"]).ok()).ok_or("it never ends well")?;
    assert!(numbers(&whole).ends_with(&[261, 6171]), "{whole}");

    let mut command = example.command(&["30000000"]);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let started = (0..5).find_map(|_| {
        let mut running = command.spawn().ok()?;
        BufReader::new(running.stdout.take()?).lines().nth(1).map(|_| running)
    });
    let running = started.ok_or("the second half never starts")?;
    let second = servers.split_whitespace().nth(1).ok_or("there is only one server")?;
    stdout(Command::new("bash").args(["-c", "kill -KILL $0", second]))?;
    let output = running.wait_with_output()?;
    let errors = String::from_utf8(output.stderr)?;
    assert!(output.status.code() == Some(1) && errors.contains("half 2 is lost"), "{errors}");
    Ok(())
}
