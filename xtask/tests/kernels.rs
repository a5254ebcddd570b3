//! `cargo xtask kernels`, in a folder that is no checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use clasp_harness::{Outcome, Stop, tests};

fn main() {
    clasp_harness::run(tests![writes_checks_and_refuses, says_what_to_install])
}

/// The exit code, and all that it prints.
fn run(command: &mut Command, arguments: &str) -> Outcome<(i32, String)> {
    let output = command.arg("kernels").args(arguments.split(' ')).output()?;
    let printed = String::from_utf8([output.stdout, output.stderr].concat())?;
    Ok((output.status.code().ok_or("it was killed")?, printed))
}

fn tool(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clasp-gen"));
    command.current_dir(folder);
    command
}

fn writes_checks_and_refuses() -> Outcome {
    let folder = tempfile::tempdir()?;
    let (root, sub) = (folder.path(), folder.path().join("include"));
    fs::create_dir(&sub)?;
    fs::write(root.join("a.cl"), "#include <n.h>\nkernel void k(global T* x) { *x = f(N + M); }")?;
    fs::write(root.join("f.cl"), "int f(int x) { return x; }")?;
    fs::write(sub.join("n.h"), "#define N 1\nint f(int x);")?;
    let kernels = |check: &str| {
        let files = "a.cl f.cl --out a.rs --define-default M=2";
        run(&mut tool(root), &format!("{files} {check}-- -D T=int -Iinclude"))
    };

    let (code, printed) = kernels("--check ")?;
    if printed.contains("Install libclang") {
        return Err(Stop::Missing("libclang".into()));
    }
    assert_eq!((code, root.join("a.rs").exists()), (1, false), "{printed}");
    assert_eq!(kernels("")?, (0, "Wrote a.rs\n".into()));
    let from_elsewhere =
        "../a.cl ../f.cl --out ../a.rs --define-default M=2 --check -- -DT=int -I.";
    assert_eq!(run(&mut tool(&sub), from_elsewhere)?, (0, "../a.rs is up to date\n".into()));

    let written = fs::read(root.join("a.rs"))?;
    fs::write(sub.join("n.h"), "#define N 2\nint f(int x);")?;
    assert_eq!(kernels("--check ")?.0, 1);
    fs::write(sub.join("n.h"), "#define N oops\nint f(int x);")?;
    let (code, printed) = kernels("")?;
    assert!(code == 2 && printed.contains("a.cl:2:37: error: use of undeclared"), "{printed}");
    assert_eq!(fs::read(root.join("a.rs"))?, written);
    Ok(())
}

fn says_what_to_install() -> Outcome {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("a.cl"), "kernel void k() {}")?;
    let (code, printed) =
        run(tool(folder.path()).env("LIBCLANG_PATH", folder.path()), "a.cl --out a.rs")?;
    assert!(code == 2 && printed.contains("apt install libclang-dev"), "{printed}");
    Ok(())
}
