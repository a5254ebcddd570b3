//! Programs that use generated bindings.

use std::collections::BTreeSet;
use std::path::Path;

use clasp_build::Kernels;
use clasp_harness::{Outcome, Trial, test};

use crate::layouts;
use crate::scratch::Crate;

pub fn tests() -> Vec<Trial> {
    vec![
        test("devices::every_kind_of_parameter", every_kind_of_parameter),
        test("devices::random_layouts", layouts::agree_with_each_device),
        test("devices::real_programs", real_programs),
        test("misuse_does_not_compile", misuse_does_not_compile),
    ]
}

fn features(real: &str) -> Kernels {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/features.cl");
    Kernels::new(file).define("REAL", real).define_default("SHIFT", 0)
}

fn every_kind_of_parameter() -> Outcome {
    let program = Crate::new("features", include_str!("../programs/features.rs"))?;
    program.module("single", &features("float"))?;
    program.module("double", &features("double"))?;
    program.run_on_devices()
}

fn misuse_does_not_compile() -> Outcome {
    let source = include_str!("../programs/misuse.rs");
    let program = Crate::new("misuse", source)?;
    program.module("single", &features("float"))?;
    let printed = program.expect(false, &["check", "--quiet", "--message-format=short"])?;
    let found = printed.lines().filter_map(|line| {
        let (number, rest) = line.strip_prefix("src/main.rs:")?.split_once(':')?;
        Some((number.parse().ok()?, rest.split_once("error[")?.1.get(..5)?))
    });
    let marked = source
        .lines()
        .zip(1..)
        .filter_map(|(line, number): (_, usize)| Some((number, line.split_once("; // ")?.1)));
    assert_eq!(BTreeSet::from_iter(found), BTreeSet::from_iter(marked), "{printed}");
    Ok(())
}

fn real_programs() -> Outcome {
    let (mut modules, mut builds, mut programs) = (String::new(), String::new(), Vec::new());
    for (index, (files, options)) in clasp_harness::real_programs()?.into_iter().enumerate() {
        let (first, line) = (Kernels::new(&files[0]), files[0].display().to_string());
        programs.push(files[1..].iter().fold(first, Kernels::file).options(options));
        modules += &format!("mod program{index};\n");
        builds += &format!(
            "println!({line:?}); program{index}::Kernels::build(queue.context()).map(drop).or_else(excuse)?;\n"
        );
    }
    assert!(!programs.is_empty());
    let main = format!(
        "mod each_device;\n{modules}fn main() -> clasp::Result<()> {{ each_device::run(|queue| {{
            let has_double = queue.device().has_extension(\"cl_khr_fp64\")?;
            let excuse = |error: clasp::Error| {{
                let needs_double = [\"double\", \"fp64\"].iter().any(|it| error.to_string().contains(it));
                if needs_double && !has_double {{ Ok(()) }} else {{ Err(error) }}
            }};
            {builds} Ok(())
        }}) }}"
    );
    let program = Crate::new("real", &main)?;
    for (index, kernels) in programs.iter().enumerate() {
        program.module(&format!("program{index}"), kernels)?;
    }
    program.run_on_devices()
}
