//! `examples/clinfo.rs` against the program clinfo.

use std::collections::BTreeMap;
use std::process::Command;

use clasp_harness::{Outcome, Stop, tool};
use clasp_sys::Version;

use crate::known;
use crate::scratch::{self, stdout};

const POCL: &str = "Portable Computing Language";

type Properties = BTreeMap<String, String>;

pub fn the_example_agrees_on_pocl() -> Outcome {
    let theirs = real_clinfo()?;
    if !theirs["CL_PLATFORM_VERSION"].contains("PoCL 3.1") {
        return Err(Stop::Inapplicable("the known differences are those of PoCL 3.1".into()));
    }
    let raw = example("--raw")?;
    let blocks = raw.split("\n\n").skip_while(|block| !block.contains(POCL)).take(2);
    let ours: Properties = blocks.flat_map(str::lines).map(name_and_value).collect();
    assert!(theirs.len() > 100, "clinfo printed only {} properties", theirs.len());

    let mut found = BTreeMap::new();
    for (name, value) in &theirs {
        if ours.get(name).map(|ours| words(ours)) != Some(words(value)) {
            found.insert(
                name.clone(),
                format!("clinfo has {value:?}, and the example {:?}", ours.get(name)),
            );
        }
    }
    known::exactly(include_str!("../differences/clinfo.txt"), found)?;

    let json: serde_json::Value = serde_json::from_str(&example("--json")?)?;
    let mut platforms = json["platforms"].as_array().ok_or("no platforms")?.iter();
    let device =
        &platforms.find(|it| it["CL_PLATFORM_NAME"] == POCL).ok_or("no PoCL")?["devices"][0];
    assert_eq!(device["CL_DEVICE_NAME"], theirs["CL_DEVICE_NAME"]);
    assert_eq!(device["CL_DEVICE_AVAILABLE"], true);
    assert_eq!(device["CL_DEVICE_ADDRESS_BITS"], usize::BITS);
    assert_eq!(device["CL_DEVICE_OPENCL_C_ALL_VERSIONS"][0]["version"], "1.0.0");
    Ok(())
}

fn example(flag: &str) -> Outcome<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--offline", "--package=clasp", "--example=clinfo", "--", flag]);
    stdout(pin_memory(&mut cargo).current_dir(scratch::project().root()))
}

/// PoCL's memory sizes otherwise follow what is free at the moment.
fn pin_memory(command: &mut Command) -> &mut Command {
    command.env("POCL_MEMORY_LIMIT", "1")
}

/// The properties of PoCL's platform and of its first device.
fn real_clinfo() -> Outcome<Properties> {
    let printed = stdout(pin_memory(tool("clinfo")?.arg("--raw")))?;
    let platform = printed
        .split("\n\n")
        .find(|block| block.contains(POCL))
        .ok_or(Stop::Missing("PoCL".into()))?;
    let device = printed.lines().filter_map(|line| line.strip_prefix("[POCL/0]"));
    Ok(platform
        .lines()
        .chain(device)
        .map(name_and_value)
        .filter(|(name, _)| name.starts_with("CL_"))
        .collect())
}

fn name_and_value(line: &str) -> (String, String) {
    let (name, value) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    (name.to_owned(), value.trim().to_owned())
}

/// A value's words in one spelling: clinfo has some numbers and all versions in hexadecimal.
fn words(value: &str) -> Vec<String> {
    let version = |text: &str| {
        let parts: Vec<u32> =
            text.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let &[major, minor, patch] = parts.as_slice() else { return None };
        Some(Version::new(major, minor, patch).0.into())
    };
    let number = |word: &str| u64::from_str_radix(word.strip_prefix("0x")?, 16).ok();
    // The example prints `(version=1.0.0, name=x)` where clinfo prints `x:0x400000`.
    let records = value.split("(version=").map(|part| match part.split_once(", name=") {
        Some((version, name)) => format!("{}:{version} ", name.trim_end().trim_end_matches(')')),
        None => part.to_owned(),
    });
    let value: String = records.collect();
    let words = value.split([' ', ':', '|']).filter(|word| !word.is_empty());
    let words: Vec<_> = words
        .map(|word| number(word).or(version(word)).map_or(word.into(), |n| n.to_string()))
        .collect();
    // clinfo prints nothing for flags that are 0.
    if words == ["0"] { Vec::new() } else { words }
}
