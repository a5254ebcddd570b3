//! Joining files into one source.

use clasp_harness::{Outcome, Trial, tests};

use crate::scratch::{Sources, assert_has, attempt, code, refusal};

pub fn tests() -> Vec<Trial> {
    tests![
        includes_are_found_as_a_compiler_finds_them,
        a_branch_that_clang_skips_is_embedded_too,
        errors_keep_their_file_and_line,
        shared_headers_are_embedded_once,
        a_file_can_include_itself_as_a_template,
        a_macro_can_name_the_file,
        endless_inclusion_is_refused,
        saved_forms_give_the_same_code,
    ]
}

const KERNEL: &str = "kernel void k(global int* x) {}\n";

fn includes_are_found_as_a_compiler_finds_them() -> Outcome {
    let main = format!(
        "#include \"sub\\a.h\"\n/* */ # /* */ include \\\n <b.h> // why\n// #include \"no.h\"\n\
         #if __has_include(\"sub/c.h\") && !__has_include(<no.h>)\n#define D 4\n#endif\n{KERNEL}"
    );
    let Sources { folder, kernels } = Sources::new(&[
        ("main.cl", &main[..]),
        ("sub/a.h", "#include \"c.h\"\n#define A 1"),
        ("sub/c.h", "#define C /* on\ntwo lines */ 3 // at the end"),
        ("c.h", "#error not beside its includer"),
        ("b.h", "#error not for angle brackets"),
        ("lib/b.h", "#define B 2"),
    ])?;
    let bindings = attempt(&kernels.include(folder.path().join("lib")))??;
    assert_has(&bindings.code, &["A: i32 = 1", "B: i32 = 2", "C: i32 = 3", "D: i32 = 4"]);
    assert!(!bindings.code.contains("include") && !bindings.code.contains("my kernels"));
    let files = ["main.cl", "sub/a.h", "sub/c.h", "lib/b.h"].map(|name| folder.path().join(name));
    assert_eq!(bindings.files, files);
    Ok(())
}

fn a_branch_that_clang_skips_is_embedded_too() -> Outcome {
    let main = format!(
        "#ifdef VENDOR\n#include \"vendor.h\"\n#include <stdio.h>\n#endif\n\
         #include \"vendor.h\"\n{KERNEL}"
    );
    let sources = Sources::new(&[("main.cl", &main[..]), ("vendor.h", "#pragma once\nint f();")])?;
    let code = code(&sources.kernels)?;
    assert_eq!(code.matches("int f();").count(), 2);
    let error = refusal(&sources.kernels.define("VENDOR", 1))?;
    assert_has(&error, &["main.cl:3:", "<stdio.h> was not found", "3 | #include <stdio.h>"]);
    Ok(())
}

fn errors_keep_their_file_and_line() -> Outcome {
    let main =
        "#if 0\n#include \"a.h\"\n#else\nbad1 x;\n#endif\n#include \"a.h\"\n\t/* é */ bad3 z;\n";
    let sources = Sources::new(&[("main.cl", main), ("a.h", "/*\n*/\n#pragma once\nbad2 y;\n")])?;
    let last = "    7 |     /* é */ bad3 z;\n      |             ^";
    assert_has(&refusal(&sources.kernels)?, &["main.cl:4:1: error", "a.h:4:1: error", last]);

    for (header, cause) in [
        ("\n/* open", "a.h:2: this comment"),
        ("#if 1\n", "a.h:1: an #if has no #endif"),
        ("\n#endif\n", "a.h:2: #endif has no #if"),
    ] {
        let sources = Sources::new(&[("main.cl", "#include \"a.h\"\n/**/"), ("a.h", header)])?;
        assert_has(&refusal(&sources.kernels)?, &[cause]);
    }
    Ok(())
}

/// Each header includes all that follow it, and the last includes the first.
fn shared_headers_are_embedded_once() -> Outcome {
    let mut files = vec![("main.cl".into(), format!("#include \"0.h\"\n{KERNEL}"))];
    for index in 0..40 {
        let includes = (index + 1..40).chain([0]).map(|next| format!("#include \"{next}.h\"\n"));
        let body = format!("{}int declared{index}();\n", includes.collect::<String>());
        let text = match index % 3 {
            0 => format!("// A header.\n#ifndef H{index}\n#define H{index}\n{body}#endif // H\n"),
            1 => format!("#if !defined(H{index})\n#define H{index}\n{body}#endif\n"),
            _ => format!("#pragma once\n{body}"),
        };
        files.push((format!("{index}.h"), text));
    }
    let files: Vec<_> = files.iter().map(|(name, text): &(String, _)| (&name[..], text)).collect();
    assert_eq!(code(&Sources::new(&files)?.kernels)?.matches("int declared").count(), 40);
    Ok(())
}

fn a_file_can_include_itself_as_a_template() -> Outcome {
    let main = "#ifndef T\n#define T int\n#define NAME ints\n#include \"main.cl\"\n#undef T\n\
                #undef NAME\n#define T float\n#define NAME floats\n#include \"main.cl\"\n\
                #else\nkernel void NAME(T x) {}\n#endif\n";
    let code = code(&Sources::one(main)?.kernels)?;
    assert_has(&code, &["fn ints<", "x: i32", "fn floats<", "x: f32"]);
    Ok(())
}

fn a_macro_can_name_the_file() -> Outcome {
    let main = format!("#ifdef NO\n#include OTHER\n#endif\n#include FIRST\n{KERNEL}");
    let first = "#define TEXT(x) #x\n#include TEXT(b.h)";
    let sources = Sources::new(&[("main.cl", &main[..]), ("a.h", first), ("b.h", "#define B 2")])?;
    let kernels = sources.kernels.define_default("FIRST", "\"a.h\"").options(["-w"]);
    assert_has(&code(&kernels)?, &["B: i32 = 2", "FIRST was fixed"]);

    let main = "#ifdef NV\n#define F \"a.h\"\n#else\n#define F \"b.h\"\n#endif\n#include F\n";
    let sources = Sources::new(&[("main.cl", main), ("b.h", KERNEL)])?;
    assert_has(&refusal(&sources.kernels)?, &["the macro F", "several definitions"]);
    Ok(())
}

fn endless_inclusion_is_refused() -> Outcome {
    let error = refusal(&Sources::one("#include \"main.cl\"\n#include \"main.cl\"\n")?.kernels)?;
    assert_has(&error, &["main.cl:1:", "included too deeply"]);
    Ok(())
}

fn saved_forms_give_the_same_code() -> Outcome {
    let main =
        "#include \"a.h\"\n// Adds.\nkernel void k(global int* x) {\n    *x = A; // 5 \u{B0}C\n}\n";
    let header = "#define A \\\n    1\n";
    let saved = |save: &dyn Fn(&str) -> Vec<u8>| {
        attempt(&Sources::new(&[("main.cl", save(main)), ("a.h", save(header))])?.kernels)
    };
    let latin1 = |text: &str| text.chars().map(|c| c as u8).collect();
    let clean = saved(&|text| text.into())??.code;
    assert_eq!(saved(&|text| format!("\u{FEFF}{text}").into())??.code, clean);
    assert_eq!(saved(&|text| text.replace('\n', "\r\n").into())??.code, clean);
    assert_eq!(saved(&|text| text.replace('\n', "\r").into())??.code, clean);
    assert_eq!(saved(&|text| text.trim_end().into())??.code, clean);
    assert_eq!(saved(&latin1)??.code, clean);

    let utf16 = saved(&|text| text.encode_utf16().flat_map(u16::to_le_bytes).collect())?;
    assert_has(&utf16.err().ok_or("it was accepted")?, &["main.cl", "UTF-16"]);
    let literal = Sources::one(latin1("kernel void k() {\nprintf(\"\u{B0}\"); }"))?;
    assert_has(&refusal(&literal.kernels)?, &["main.cl:2", "not UTF-8"]);
    Ok(())
}
