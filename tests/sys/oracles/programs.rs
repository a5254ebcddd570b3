//! Programs on the crate in `generated/` that need a compiler run or a process of their own.

use std::collections::BTreeSet;
use std::fs;

use clasp_harness::{Outcome, Stop, tool};

use crate::scratch::{self, Crate, stdout};

fn program(name: &str, more: &str, source: &str) -> Outcome<Crate> {
    Crate::program(name, &scratch::project().generated(), more, source)
}

/// Each line that ends in `// E0123` gets that error, and no other line gets any. Gives the messages.
fn expect_errors(name: &str, more: &str, source: &str) -> Outcome<String> {
    let expected: BTreeSet<_> = (source.lines().zip(1..))
        .filter_map(|(line, number)| Some((number, format!("E{}", line.split_once("; // E")?.1))))
        .collect();
    let output =
        program(name, more, source)?.cargo(&["check", "--message-format=short"]).output()?;
    let messages = String::from_utf8(output.stderr)?;
    let found: BTreeSet<(u32, _)> = (messages.lines())
        .filter_map(|line| {
            let number = line.strip_prefix("main.rs:")?.split(':').next()?.parse().ok()?;
            Some((number, line.split_once("error[")?.1.get(..5)?.to_owned()))
        })
        .collect();
    assert_eq!(found, expected, "{messages}");
    Ok(messages)
}

pub fn misuse_does_not_compile() -> Outcome {
    let messages = expect_errors("misuse", "", include_str!("../programs/misuse.rs"))?;
    assert!(messages.contains("is not a key of this query"), "{messages}");
    Ok(())
}

pub fn misuse_of_the_safe_layer_does_not_compile() -> Outcome {
    let clasp = format!("clasp.path = {:?}", scratch::project().root());
    let source = include_str!("../programs/safe_misuse.rs");
    let messages = expect_errors("safe-misuse", &clasp, source)?;
    let launches = (1..).zip(source.lines()).filter(|(_, line)| line.contains("{ queue.launch("));
    let about_launches: Vec<_> = launches
        .filter_map(|(at, _)| messages.lines().find(|it| it.starts_with(&format!("main.rs:{at}:"))))
        .collect();
    let (list, arguments) = about_launches.split_last().ok_or("no launch is refused")?;
    assert!(list.contains("is not a list of arguments"), "{list}");
    for message in arguments {
        let is_ours = message.contains("cannot be passed to a kernel");
        assert!(is_ours && !message.contains("Pod"), "{message}");
    }
    Ok(())
}

pub fn a_deprecated_command_warns() -> Outcome {
    let source = "fn main() { let _ = (clasp_sys::Api::enqueue_task, clasp_sys::Api::finish); }";
    let output =
        program("deprecated", "", source)?.cargo(&["check", "--message-format=short"]).output()?;
    let messages = String::from_utf8(output.stderr)?;
    assert!(
        messages.contains("enqueue_task`: since OpenCL 2.0") && !messages.contains("finish"),
        "{messages}"
    );
    Ok(())
}

pub fn the_layer_of_the_manual_compiles() -> Outcome {
    let page = include_str!("../../../docs/layers.md").split_once("```rust\n");
    let layer = page.and_then(|(_, rest)| rest.split("```").next()).ok_or("it has no Rust")?;
    let layer =
        program("layer", "clasp-sys.features = ['layer']", &format!("{layer} fn main() {{}}"))?;
    stdout(&mut layer.cargo(&["check"])).map(drop)
}

pub fn linked_commands_run() -> Outcome {
    if !stdout(tool("cc")?.arg("-print-file-name=libOpenCL.so"))?.starts_with('/') {
        return Err(Stop::Missing("libOpenCL.so to link against".into()));
    }
    // Taking the address of each makes the linker look for it in the loader.
    let declarations =
        fs::read_to_string(scratch::project().generated().join("src/raw/linked.rs"))?;
    let names = declarations.split("pub fn ").skip(1).filter_map(|rest| rest.split('(').next());
    // No loader from before OpenCL 3.1 has this one.
    let older = names.filter(|name| *name != "clGetKernelSuggestedLocalWorkSize");
    let addresses: String = older.map(|name| format!("clasp_sys::raw::{name} as _,")).collect();
    let source = include_str!("../programs/linked.rs");
    let source = format!(
        "{source}#[allow(deprecated)] const EVERY_FUNCTION: &[*const ()] = &[{addresses}];"
    );
    let linked = program("linked", "clasp-sys.features = ['linked']", &source)?;
    stdout(linked.cargo(&["run"]).env_remove("CLASP_OPENCL_LIBRARY")).map(drop)
}

pub fn a_missing_library_is_named() -> Outcome {
    let source = r#"fn main() { print!("{}", clasp_sys::Api::load().unwrap_err()) }"#;
    let mut run = program("load", "", source)?.cargo(&["run"]);
    let message = stdout(run.env("CLASP_OPENCL_LIBRARY", "no-such-opencl-library"))?;
    assert!(message.contains("no-such-opencl-library") && message.contains("install"), "{message}");
    Ok(())
}
