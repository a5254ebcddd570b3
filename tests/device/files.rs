//! Building programs from files.

use std::fs;

use clasp::{Error, Program, info};

use crate::programs::answer_of;
use crate::rig::{Outcome, Rig, needs};
use crate::types::takes_buffer;

tests![
    folders_may_have_spaces,
    each_file_includes_its_own_neighbour,
    a_float_stays_a_float,
    types_are_those_of_the_headers_at_the_build,
    headers_can_be_in_memory,
    a_failure_shows_the_file_the_line_and_the_options,
    mistakes_are_errors_of_the_build,
];

fn folders_may_have_spaces(Rig { context, queue, .. }: &Rig) -> Outcome {
    let root = tempfile::tempdir()?;
    let [kernels, headers] = ["my kernels", "their  headers"].map(|name| root.path().join(name));
    [&kernels, &headers].into_iter().try_for_each(fs::create_dir)?;
    fs::write(headers.join("far.h"), "#define FAR 100\n")?;
    fs::write(kernels.join("near.h"), "#define NEAR 20\n")?;
    fs::write(kernels.join("first.cl"), b"\xEF\xBB\xBF#include \"near.h\"\r\n// caf\xE9")?;
    let second = "#include <far.h>\nkernel void answer(global T* out) { *out = FAR + NEAR + OWN; }";
    fs::write(kernels.join("second.cl"), second)?;
    let builder = Program::builder(context).include(&headers).define("T", "unsigned int");
    let builder = builder.file(kernels.join("first.cl")).file(kernels.join("second.cl"));
    assert_eq!(answer_of(&builder.define("OWN", 3).build()?, queue)?, 123);

    let options = format!("-I \"{}\" -DT=uint -DNEAR=1 -DOWN=1", headers.display());
    assert_eq!(answer_of(&Program::build_with(context, second, &options)?, queue)?, 102);
    Ok(())
}

fn each_file_includes_its_own_neighbour(Rig { context, queue, .. }: &Rig) -> Outcome {
    let (root, mut builder) = (tempfile::tempdir()?, Program::builder(context));
    for (name, value) in [("one", 1), ("two", 20)] {
        let folder = root.path().join(name);
        fs::create_dir(&folder)?;
        fs::write(folder.join("value.h"), format!("return {value};\n"))?;
        fs::write(folder.join("f.cl"), format!("int {name}(void) {{\n # include \"value.h\"\n}}"))?;
        builder = builder.file(folder.join("f.cl"));
    }
    let source = "kernel void answer(global uint* out) { *out = one() + two(); }";
    assert_eq!(answer_of(&builder.source("answer.cl", source).build()?, queue)?, 21);
    Ok(())
}

fn a_float_stays_a_float(Rig { context, queue, .. }: &Rig) -> Outcome {
    let source = "kernel void answer(global uint* out) { *out = 1 / STEP * 10 + sizeof(STEP); }";
    let builder = Program::builder(context).define("STEP", 2.0f32).source("answer.cl", source);
    assert_eq!(answer_of(&builder.build()?, queue)?, 9);
    Ok(())
}

fn types_are_those_of_the_headers_at_the_build(Rig { context, queue, .. }: &Rig) -> Outcome {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("real.h"), "typedef float real;")?;
    let source = "#include <real.h>\nkernel void k(global real* x) {}";
    let program = Program::builder(context).include(&folder).source("k.cl", source).build()?;
    fs::write(folder.path().join("real.h"), "typedef long real;")?;
    let kernel = &mut program.kernel("k")?;
    assert!(takes_buffer::<f32>(queue, kernel) && !takes_buffer::<i64>(queue, kernel));
    Ok(())
}

fn headers_can_be_in_memory(Rig { context, queue, device }: &Rig) -> Outcome {
    needs(device.info(info::device::LinkerAvailable)?, "linker")?;
    let source = "#include \"config.h\"\nkernel void answer(global word* out) { *out = VALUE; }";
    let builder = Program::builder(context).header("config.h", "typedef uint word;");
    let program = builder.source("answer.cl", source).define("VALUE", "(2 + 5)").build()?;
    assert_eq!(answer_of(&program, queue)?, 7);
    assert!(!takes_buffer::<f32>(queue, &mut program.kernel("answer")?));
    Ok(())
}

fn a_failure_shows_the_file_the_line_and_the_options(Rig { context, .. }: &Rig) -> Outcome {
    let root = tempfile::tempdir()?;
    let folder = root.path().join("with space");
    fs::create_dir(&folder)?;
    fs::write(folder.join("bad.h"), "\nvoid f(void) { unknown = 1; }\n")?;
    fs::write(folder.join("bad.cl"), "#include \"bad.h\"\n\nkernel void k() { absent = 1; }\n")?;
    let builder = Program::builder(context).define("A", 1).source("a.cl", "\n\n");
    let text = builder.file(folder.join("bad.cl")).options("-DB").build().unwrap_err().to_string();
    for part in ["with space/bad.cl:3:", "with space/bad.h:2:", "-DB"] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    let error = Program::build_with(context, "kernel void k() {}", "-no-such-option");
    // A driver may pass over an option that it does not know.
    assert!(error.err().is_none_or(|error| error.to_string().contains("options: -no-such-option")));
    Ok(())
}

fn mistakes_are_errors_of_the_build(Rig { context, .. }: &Rig) -> Outcome {
    let builder =
        || Program::builder(context).source("k.cl", "kernel void k(global int* x) { *x = 1; }");
    assert_refused!(builder().file("no such file.cl").build(), Error::File { .. });
    assert_refused!(builder().include("a\" -DB \"").build(), Error::Invalid(_));
    for (name, value) in [("A B", "1"), ("", "1"), ("A", "1\n#error"), ("A", "/*")] {
        assert_refused!(builder().define(name, value).build(), Error::Invalid(_));
    }
    builder().source("odd \"name\"\n#error\\", "").define("A", "\\").build()?.kernel("k")?;
    Ok(())
}
