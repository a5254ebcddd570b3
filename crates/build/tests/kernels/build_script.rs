//! What a user of build.rs sees from cargo.

use std::fs;
use std::path::Path;

use clasp_build::Kernels;
use clasp_harness::{Outcome, Trial, tests};

use crate::scratch::{Crate, assert_has, checkout, code};

pub fn tests() -> Vec<Trial> {
    tests![cargo_reruns_and_shows_errors, the_heat_example_is_up_to_date]
}

const SCRIPT: &str = r#"
fn main() -> clasp_build::Result<()> {
    let kernels = clasp_build::Kernels::new("my kernels/fill.cl");
    kernels.clone().define("T", "float").generate()?;

    kernels.define("T", "double").name(include_str!("name")).generate()
}"#;

const MAIN: &str = r#"
mod fill { include!(concat!(env!("OUT_DIR"), "/fill.rs")); }
mod wide { include!(concat!(env!("OUT_DIR"), "/wide.rs")); }
fn main() {
    println!("{} {} {}", fill::VALUE, size_of::<fill::Real>(), size_of::<wide::Real>());
    println!("{}", env!("OUT_DIR"));
}"#;

fn cargo_reruns_and_shows_errors() -> Outcome {
    let source =
        "#include \"a value.h\"\ntypedef T real;\nkernel void fill(global T* x) { *x = VALUE; }";
    let program = Crate::new("script", MAIN)?;
    let header = |text: &str| program.write("my kernels/a value.h", text);
    program.write("build.rs", SCRIPT)?;
    program.write("name", "wide")?;
    program.write("my kernels/fill.cl", source)?;
    header("#define VALUE 1\n")?;
    code(&Kernels::new(program.0.join("my kernels/fill.cl")).define("T", "int"))?;
    let run = || program.expect(true, &["run", "--verbose"]);
    assert_has(&run()?, &["\n1 4 8\n"]);

    fs::write(program.0.join("my kernels/unused.h"), "")?;
    assert!(!run()?.contains("build-script-build"));

    header("#define VALUE 2\n#warning mind this\n")?;
    let printed = run()?;
    assert_has(
        &printed,
        &["\n2 4 8\n", "warning: script@0.0.0: my kernels/a value.h:2:2: warning"],
    );
    let output = Path::new(printed.lines().last().ok_or("no folder")?).join("fill.rs");
    let before = fs::read(&output)?;

    header("#define VALUE 3\nconstant int x = oops;\n")?;
    let error =
        "error: script@0.0.0: my kernels/a value.h:2:18: error: use of undeclared identifier";
    assert_has(&program.expect(false, &["build"])?, &[error, "2 | constant int x = oops;"]);
    assert_eq!(fs::read(&output)?, before);

    header("#define VALUE 4\n")?;
    program.write("name", "fill")?;
    assert_has(&program.expect(false, &["build"])?, &["fill.rs is generated twice"]);
    Ok(())
}

fn the_heat_example_is_up_to_date() -> Outcome {
    let folder = checkout().join("examples/heat");
    let code = code(&Kernels::new(folder.join("heat.cl")))?;
    assert!(fs::read_to_string(folder.join("heat.rs"))? == code, "see its main.rs");
    Ok(())
}
