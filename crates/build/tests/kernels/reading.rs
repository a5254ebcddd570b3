//! What becomes of declarations, comments and options.

use std::fs;

use clasp_harness::{Outcome, Trial, tests};

use crate::scratch::{Crate, Sources, assert_has, attempt, code, refusal};

pub fn tests() -> Vec<Trial> {
    tests![
        what_depends_on_the_device_is_refused,
        only_numbers_that_are_certain_become_constants,
        rare_declarations_compile,
        comments_become_plain_docs,
        options_are_sorted_and_checked,
        only_generated_files_are_replaced,
    ]
}

fn what_depends_on_the_device_is_refused() -> Outcome {
    let in_struct =
        |field| format!("typedef struct {{\n{field};\n}} S;\nkernel void k(global S* s) {{}}");
    for (source, causes) in [
        (in_struct("int a; size_t count"), ["main.cl:2:", "field `count` of `S`"]),
        (in_struct("ptrdiff_t steps[2]"), ["main.cl:2:", "field `steps` of `S`"]),
        (in_struct("char raw[sizeof(void*)]"), ["depends on the device", "field `raw` of `S`"]),
        (
            in_struct("struct { uintptr_t at; } in"),
            ["depends on the device", "field `at` of `S_in`"],
        ),
        (in_struct("global float* data"), ["is a pointer", "field `data` of `S`"]),
        (
            "kernel void k(global size_t* sizes) {}".into(),
            ["depends on", "parameter `sizes` of `k`"],
        ),
        ("kernel void k(size_t n) {}".into(), ["main.cl:1:", "size_t"]),
        ("kernel void k(read_only pipe int p) {}".into(), ["parameter `p`", "cannot pass"]),
        ("int helper(void) { return 1; }".into(), ["main.cl", "defines no kernel"]),
    ] {
        let Sources { folder: _folder, kernels } = Sources::one(source)?;
        assert_has(&refusal(&kernels.options(["-cl-std=CL2.0"]))?, &causes);
    }
    Ok(())
}

fn only_numbers_that_are_certain_become_constants() -> Outcome {
    let sources = Sources::one(
        "#define BEGIN {\n#define OPENS BEGIN\n#define HALF_OPEN (1\n#define TYPE float\n\
         #define TEXT \"text\"\n#define PAIR 1, 2\n#define ID get_global_id(0)\n#define CALL(x) 1\n\
         #define EMPTY\n#define LINE __LINE__\n#define WORD sizeof(size_t)\n#define VECTOR (int2)(1)\n\
         #define GONE 1\n#undef GONE\n#define TWICE 1\n#undef TWICE\n#define TWICE 2\n\
         #define VARIES (LATE + 1)\n#define TYPO LETTR\n#if 0\n#define SKIPPED 1\n#endif\n\
         #define LETTER 'a'\n#define SUM GIVEN + 2\n#define FLOATS sizeof(float4)\n\
         #define LOWEST (-2147483647 - 1)\n#define HIGHEST ULONG_MAX\n#define NOT_A_NUMBER (0.0f / 0.0f)\n\
         kernel void k() {}",
    )?;
    let code = code(&sources.kernels.clone().define("GIVEN", 5).define_default("LATE", 1))?;
    let constants = code.lines().filter_map(|line| line.trim().strip_prefix("pub const "));
    let expected = [
        "GIVEN: i32 = 5;",
        "LETTER: i32 = 97;",
        "SUM: i32 = 7;",
        "FLOATS: u64 = 16;",
        "LOWEST: i32 = -2147483648;",
        "HIGHEST: u64 = 18446744073709551615;",
        "NOT_A_NUMBER: f32 = f32::NAN;",
    ];
    assert_eq!(constants.collect::<Vec<_>>(), expected);
    Ok(())
}

fn rare_declarations_compile() -> Outcome {
    let sources = Sources::one(include_str!("../programs/rare.cl"))?;
    let program = Crate::new("rare", include_str!("../programs/rare.rs"))?;
    program.module("rare", &sources.kernels.clone().options(["-cl-std=CL2.0"]))?;
    program.expect(true, &["rustdoc", "--quiet", "--", "--deny=warnings"])?;
    program.passes_clippy()
}

fn comments_become_plain_docs() -> Outcome {
    let sources = Sources::one(
        "// A licence.\n\n/** Adds `x` up.\n * =====\n * ```\n *     panic!() <b> [c]\n * ```\n */\n\
         kernel void first() {}\n\
         #define A 1 // Of A.\n#define B 2\n// Of C,\n// in two lines.\n#define C 3\n",
    )?;
    let code = code(&sources.kernels)?.replace("    ", "");
    assert_has(
        &code,
        &[
            "\n\n/// Adds `x` up.\n///\n/// panic\\!(\\) \\<b\\> \\[c\\]\n///\n/// `first()` in `main.cl`.\n",
            "/// Of A.\n///\n/// `A` in",
            "\n\n/// `B` in",
            "\n\n/// Of C,\n/// in two lines.\n///\n/// `C` in",
        ],
    );
    assert!(!code.contains("licence") && !code.contains("```"));
    Ok(())
}

fn options_are_sorted_and_checked() -> Outcome {
    let sources = Sources::one("#define C F(0.5)\nkernel void k(global atomic_int* x) {}")?;
    let with = |options: &[&str]| sources.kernels.clone().options(options.iter().copied());
    let options = ["-D", "A=1", "-DA=2", "-DB", "-DF(x)=x", "-cl-std=CL2.0", "-cl-nv-verbose"];
    let code = code(&with(&options).options(["-cl-single-precision-constant"]))?;
    let passed_on = "\"-cl-std=CL2.0 -cl-nv-verbose -cl-single-precision-constant\"";
    assert_has(&code, &["A: i32 = 2", "B: i32 = 1", "C: f32 = 0.5", passed_on]);

    for (options, cause) in [
        (&[][..], "atomic_int"),
        (&["-D"], "lacks its value"),
        (&["-D1=2"], "cannot be the name"),
        (&["-DA=1\nint x;"], "one line"),
        (&["-DA=1 -DB=2"], "several options"),
        (&["-cl-std=CLC++"], "no version"),
        (&["-cl-fast-math"], "not an OpenCL build option"),
    ] {
        assert_has(&refusal(&with(options))?, &[cause]);
    }
    Ok(())
}

fn only_generated_files_are_replaced() -> Outcome {
    let sources = Sources::one("kernel void k() {}")?;
    let bindings = attempt(&sources.kernels)??;
    let (source, out) =
        (sources.folder.path().join("main.cl"), sources.folder.path().join("a/k.rs"));
    assert_has(&bindings.write(&source).unwrap_err().to_string(), &["not written by clasp-build"]);
    assert_eq!(fs::read_to_string(source)?, "kernel void k() {}");

    assert_eq!((bindings.write(&out)?, bindings.write(&out)?), (true, false));
    fs::write(&out, bindings.code.replace('\n', "\r\n"))?;
    assert!(bindings.is_in(&out));
    fs::write(&out, bindings.code.clone() + "// more")?;
    assert!(!bindings.is_in(&out) && bindings.write(&out)? && bindings.is_in(&out));
    Ok(())
}
