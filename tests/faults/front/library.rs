//! Writes and builds the library. Each of its functions hands its arguments to the test's process.

use std::env::consts::DLL_SUFFIX;
use std::path::PathBuf;
use std::process;
use std::sync::Mutex;

use super::commands::{COMMANDS, Command};

const PRELUDE: &str = r#"
type Forward = unsafe extern "C" fn(real: *const (), arguments: *const u64) -> u64;
type Handler = unsafe extern "C" fn(index: usize, arguments: *const u64, forward: Forward) -> u64;

static HANDLER: std::sync::OnceLock<Handler> = std::sync::OnceLock::new();

#[unsafe(no_mangle)]
extern "C" fn attach(handler: Handler) {
    HANDLER.set(handler).unwrap();
}
"#;

/// The path of a library that has every core command but `hidden`.
pub fn without(hidden: &'static [&'static str]) -> PathBuf {
    static BUILT: Mutex<Vec<&[&str]>> = Mutex::new(Vec::new());
    let mut built = BUILT.lock().unwrap();
    let stem = format!("{}/front{}", env!("CARGO_TARGET_TMPDIR"), hidden.concat());
    let (source, library) = (format!("{stem}.rs"), format!("{stem}{DLL_SUFFIX}"));
    if !built.contains(&hidden) {
        let shown = COMMANDS.iter().enumerate().filter(|(_, it)| !hidden.contains(&&*it.name));
        let functions: String = shown.map(function).collect();
        std::fs::write(&source, [PRELUDE, &functions].concat()).unwrap();
        let mut rustc = process::Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "--crate-type=cdylib", &source, "-o", &library]);
        assert!(rustc.status().unwrap().success());
        built.push(hidden);
    }
    library.into()
}

fn function((index, command): (usize, &Command)) -> String {
    let list = |spell: fn(usize, &str) -> String| {
        let spelled = command.parameters.iter().enumerate().map(|(n, it)| spell(n, it.integer));
        spelled.collect::<Vec<_>>().join(", ")
    };
    let declared = list(|n, integer| format!("a{n}: {integer}"));
    let packed = list(|n, _| format!("a{n} as u64"));
    let unpacked = list(|n, _| format!("*_arguments.add({n}) as _"));
    let (name, result) = (&command.name, command.result.integer);
    let (widen, narrow) = if result == "()" { ("; 0", ";") } else { (" as u64", " as _") };
    format!(
        r#"
#[unsafe(no_mangle)]
unsafe extern "system" fn {name}({declared}) -> {result} {{
    unsafe extern "C" fn forward(real: *const (), _arguments: *const u64) -> u64 {{
        unsafe {{
            let real: extern "system" fn({declared}) -> {result} = std::mem::transmute(real);
            real({unpacked}){widen}
        }}
    }}
    unsafe {{ HANDLER.get().unwrap()({index}, [{packed}].as_ptr(), forward){narrow} }}
}}
"#
    )
}
