//! Prints every property of every platform and device, by walking the generated lists of keys.
//!
//! `--raw` prints one `CL_NAME value` a line, and `--json` prints JSON.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clasp::sys::info::{KeyInfo, Plain, ToPlain};
use clasp::sys::{Provider, Version};
use clasp::{Platform, info};
use serde_json::json;

/// Each key's C name, with its value or the reason why there is none.
type Properties = Vec<(&'static str, clasp::Result<Plain>)>;

struct Report {
    platform: Properties,
    devices: Vec<Properties>,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let print = match arguments.as_slice() {
        [] => print_table,
        [flag] if flag == "--raw" => print_raw,
        [flag] if flag == "--json" => print_json,
        _ => {
            eprintln!("usage: clinfo [--raw | --json]");
            return ExitCode::from(2);
        }
    };
    let problem = match reports().map(|reports| print(&reports, &mut io::stdout().lock())) {
        Ok(Err(error)) if error.kind() != ErrorKind::BrokenPipe => error.to_string(),
        Ok(_) => return ExitCode::SUCCESS,
        Err(error) => error.to_string(),
    };
    eprintln!("error: {problem}");
    ExitCode::FAILURE
}

fn reports() -> clasp::Result<Vec<Report>> {
    let mut reports = Vec::new();
    for platform in Platform::all()? {
        let mut devices = Vec::new();
        for device in platform.devices()? {
            let version = device.info(info::device::Version)?;
            let extensions = device.info(info::device::Extensions)?;
            devices.push(read(info::device::KEYS, &version, &extensions, |key| device.info(key)));
        }
        let version = platform.info(info::platform::Version)?;
        let extensions = platform.info(info::platform::Extensions)?;
        let platform = read(info::platform::KEYS, &version, &extensions, |key| platform.info(key));
        reports.push(Report { platform, devices });
    }
    Ok(reports)
}

/// Asks for each key that the object's version or one of its extensions provides.
fn read<K: Copy, V: ToPlain>(
    keys: &[KeyInfo<K>],
    version: &str,
    extensions: &str,
    ask: impl Fn(K) -> clasp::Result<V>,
) -> Properties {
    let version = Version::parse(version).unwrap_or(Version::V1_0);
    let is_present = |provider: &Provider| match *provider {
        Provider::Core(since) => since <= version,
        Provider::Extension(name) => extensions.split_whitespace().any(|listed| listed == name),
    };
    let provided = keys.iter().filter(|key| key.providers.iter().any(is_present));
    provided.map(|key| (key.name, ask(key.key).map(|value| value.to_plain()))).collect()
}

/// A value on one line, whatever a driver's string holds.
fn line(value: &clasp::Result<Plain>) -> String {
    let text = match value {
        Ok(Plain::Bool(true)) => "CL_TRUE".into(),
        Ok(Plain::Bool(false)) => "CL_FALSE".into(),
        Ok(value) => value.to_string(),
        Err(error) => format!("<{error}>"),
    };
    text.replace(char::is_control, " ")
}

fn print_table(reports: &[Report], out: &mut dyn Write) -> io::Result<()> {
    if reports.is_empty() {
        return writeln!(out, "No OpenCL driver is installed.");
    }
    let mut section = |title: String, prefix: &str, properties: &Properties| {
        writeln!(out, "{title}")?;
        for (name, value) in properties {
            let name = name.strip_prefix(prefix).or(name.strip_prefix("CL_")).unwrap_or(name);
            writeln!(out, "  {:44} {}", name.replace('_', " ").to_lowercase(), line(value))?;
        }
        writeln!(out)
    };
    for (number, report) in reports.iter().enumerate() {
        section(format!("Platform {number}"), "CL_PLATFORM_", &report.platform)?;
        for (index, device) in report.devices.iter().enumerate() {
            section(format!("Platform {number}, device {index}"), "CL_DEVICE_", device)?;
        }
    }
    Ok(())
}

/// Each platform, then its devices, with an empty line after each.
fn print_raw(reports: &[Report], out: &mut dyn Write) -> io::Result<()> {
    for properties in reports.iter().flat_map(|it| [&it.platform].into_iter().chain(&it.devices)) {
        for (name, value) in properties {
            writeln!(out, "{name} {}", line(value))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn print_json(reports: &[Report], out: &mut dyn Write) -> io::Result<()> {
    let object = |properties: &Properties| -> serde_json::Value {
        let value = |value: &clasp::Result<Plain>| {
            value.as_ref().map_or_else(|error| json!({ "error": error.to_string() }), to_json)
        };
        properties.iter().map(|(name, result)| (*name, value(result))).collect()
    };
    let platforms = reports.iter().map(|report| {
        let mut platform = object(&report.platform);
        platform["devices"] = report.devices.iter().map(object).collect();
        platform
    });
    writeln!(out, "{:#}", json!({ "platforms": platforms.collect::<Vec<_>>() }))
}

fn to_json(value: &Plain) -> serde_json::Value {
    match value {
        Plain::Bool(value) => json!(value),
        Plain::Number(number) => json!(number),
        Plain::Text(text) => json!(text),
        Plain::List(items) => items.iter().map(to_json).collect(),
        Plain::Record(fields) => {
            fields.iter().map(|(name, value)| (*name, to_json(value))).collect()
        }
    }
}
