//! Programs that use generated bindings.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use clasp_build::Kernels;
use clasp_harness::{Outcome, Stop, Trial, test};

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

/// The folder's builds.tsv has a line for each program: its files, a tab, and its options.
fn real_programs() -> Outcome {
    let missing = || Stop::Missing("a folder of programs in CLASP_TEST_KERNELS".into());
    let folder = PathBuf::from(std::env::var_os("CLASP_TEST_KERNELS").ok_or_else(missing)?);
    if folder.as_os_str().is_empty() {
        return Err(Stop::Inapplicable("CLASP_TEST_KERNELS is empty".into()));
    }
    let list = fs::read_to_string(folder.join("builds.tsv"))?;
    let (mut modules, mut builds, mut programs) = (String::new(), String::new(), Vec::new());
    for (index, line) in list.lines().enumerate() {
        let (files, options) = line.split_once('\t').ok_or("a line has no tab")?;
        let mut files = files.split(' ').map(|file| folder.join(file));
        let first = Kernels::new(files.next().ok_or("a line has no file")?);
        let options = options.split_whitespace().map(|word| match word.starts_with('-') {
            true => word.into(),
            false => folder.join(word).display().to_string(),
        });
        programs.push(files.fold(first, Kernels::file).options(options));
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
