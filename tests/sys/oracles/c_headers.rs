//! Every item of `raw` becomes a static assertion, which a C compiler checks against the headers.
//!
//! Types are translated from the emitted source. Values, sizes, alignments and offsets are printed by
//! a Rust program, so they are rustc's.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use clasp_generator::regenerate::{Input, Options};
use clasp_harness::{Outcome, Stop, mirror, tool};
use syn::{Fields, GenericArgument, Item, PathArguments, ReturnType, Type};

use crate::known;
use crate::scratch::{self, Crate, stdout};

/// The release that Debian 12's headers follow.
const RELEASE: &str = "v3.0.13";

const INCLUDES: &str = include_str!("../programs/includes.h");
const FOREIGN_HEADERS: &[&str] =
    &["d3d9.h", "d3d10.h", "d3d11.h", "dxvahd.h", "wtypes.h", "d3d9types.h", "va/va.h"];

pub fn agree_with_the_same_release() -> Outcome {
    mirror()?;
    let folder = scratch::folder("c-headers")?;
    std::fs::create_dir_all(folder.join("va"))?;
    for header in FOREIGN_HEADERS {
        scratch::write(&folder.join(header), "")?;
    }
    require_headers(&folder)?;

    let input = Input::Release(RELEASE.into());
    let sys = Crate::generate("c-headers-sys", Options { input, ..Options::default() })?;
    let mut checks = Checks::default();
    for file in ["types", "dispatch", "constants", "commands"] {
        for item in scratch::items(&sys.0.join(format!("src/raw/{file}.rs")))? {
            checks.add(&item, file == "commands");
        }
    }
    let source =
        format!("{}\nfn main() {{\n{}}}", include_str!("../programs/c_probe.rs"), checks.probe);
    let probe = Crate::program("c-probe", &sys.0, "", &source)?;
    let measured = stdout(&mut probe.cargo(&["run"]))?;
    let count = measured.lines().count() + checks.types.lines().count();
    assert!(count > 1900, "only {count} checks were made");

    let mut found = failures(&folder, &(measured + &checks.types), &[])?;
    if cfg!(target_arch = "x86_64") {
        // Here `size_t` and `cl_ulong` are one type, but not on a 32-bit target.
        found.extend(failures(&folder, &checks.types, &["-m32", "-ffreestanding"])?);
    }
    known::exactly(include_str!("../differences/c-headers.txt"), found)
}

fn require_headers(folder: &Path) -> Outcome {
    let holds = |condition: &str| -> Outcome<bool> {
        let checks = format!("#if !({condition})\n#error\n#endif\n");
        scratch::write(&folder.join("version.c"), &checks)?;
        Ok(tool("cc")?.args(["-E", "version.c"]).current_dir(folder).output()?.status.success())
    };
    if !holds("__has_include(<CL/cl.h>)")? {
        return Err(Stop::Missing("the OpenCL C headers".into()));
    }
    // The file came with the next release of the headers, and the constant with this one's.
    let same = holds("!__has_include(<CL/cl_function_types.h>)")?
        && failures(folder, "it CL_MUTABLE_DISPATCH_KERNEL_KHR\n", &[])?.is_empty();
    if same {
        Ok(())
    } else {
        Err(Stop::Inapplicable(format!("the C headers are not those of {RELEASE}")))
    }
}

/// Compiles lines of `name condition`, and gives the names of those that fail.
fn failures(folder: &Path, checks: &str, flags: &[&str]) -> Outcome<BTreeMap<String, String>> {
    let checks: Vec<_> = checks.lines().filter_map(|line| line.split_once(' ')).collect();
    let mut source = format!("{INCLUDES}#line 1 \"check\"\n");
    for (index, (_, condition)) in checks.iter().enumerate() {
        // In a function of its own, each use of an undeclared name is reported.
        writeln!(source, "void f{index}(void) {{ _Static_assert({condition}, \"\"); }}")?;
    }
    scratch::write(&folder.join("checks.c"), &source)?;
    let mut cc = tool("cc")?;
    cc.args(["-fsyntax-only", "-w", "-I.", "checks.c"]).args(flags).env("LC_ALL", "C");
    let output = cc.current_dir(folder).output()?;
    let mut found = BTreeMap::new();
    for line in String::from_utf8(output.stderr)?.lines().filter(|line| line.contains("error: ")) {
        let number = line.strip_prefix("check:").and_then(|rest| rest.split(':').next());
        let number: usize =
            number.ok_or_else(|| format!("the headers do not compile: {line}"))?.parse()?;
        let (name, condition) = checks[number - 1];
        found.entry(name.to_owned()).or_insert(format!("{line} in {condition}"));
    }
    assert_eq!(output.status.success(), found.is_empty());
    Ok(found)
}

#[derive(Default)]
struct Checks {
    /// Lines of `name condition`.
    types: String,
    /// Statements that print more such lines.
    probe: String,
}

impl Checks {
    fn same_type(&mut self, name: &str, c: &str, rust: &Type) {
        self.types += &format!("{name} __builtin_types_compatible_p({c}, {})\n", c_type(rust));
    }

    fn add(&mut self, item: &Item, is_command: bool) {
        match item {
            Item::Type(alias) if is_command => {
                let name = alias.ident.to_string();
                // For Khronos's Direct3D commands the headers have a typedef and no prototype.
                let is_direct3d =
                    name.ends_with("KHR") && (name.contains("D3D") || name.contains("DX9"));
                let c =
                    if is_direct3d { format!("{name}_fn") } else { format!("__typeof__(&{name})") };
                self.same_type(&name, &c, &alias.ty);
            }
            Item::Type(alias) => {
                let name = alias.ident.to_string();
                self.probe += &format!("layout!({name});\n");
                if !matches!(&*alias.ty, Type::Path(ty) if ty.path.segments[0].ident == "crate") {
                    self.same_type(&name, &name, &alias.ty);
                }
            }
            Item::Const(constant) => self.probe += &format!("value!({});\n", constant.ident),
            Item::Fn(function) => {
                let arguments =
                    ["0x7654121", "0x5A5", "0x1ABC"][..function.sig.inputs.len()].join(", ");
                self.probe += &format!("value!({}({arguments}));\n", function.sig.ident);
            }
            Item::Struct(definition) if definition.ident == "cl_icd_dispatch" => {
                self.dispatch(&definition.fields);
            }
            Item::Struct(definition) => {
                self.structure(&definition.ident.to_string(), &definition.fields)
            }
            _ => {}
        }
    }

    /// Each field has the type of the command of its name, which has a check of its own.
    fn dispatch(&mut self, fields: &Fields) {
        let mut known = 0;
        for field in fields {
            let name = field.ident.as_ref().unwrap();
            if *name == c_type(&field.ty) {
                self.probe += &format!("offset!(cl_icd_dispatch, {name}, {name});\n");
                known += 1;
            }
        }
        // The fields of later releases come after all that these headers have.
        self.types +=
            &format!("cl_icd_dispatch sizeof(cl_icd_dispatch) == {known} * sizeof(void*)\n");
    }

    fn structure(&mut self, name: &str, fields: &Fields) {
        let field_name = |field: &syn::Field| field.ident.as_ref().unwrap().to_string();
        if fields.iter().any(|field| field_name(field) == "_opaque") {
            return;
        }
        self.probe += &format!("layout!({name});\n");
        for field in fields {
            let rust = field_name(field);
            if (name, rust.as_str()) == ("cl_image_desc", "mem") {
                self.probe += "offset!(cl_image_desc, mem.buffer, buffer);\n";
                self.probe += "offset!(cl_image_desc, mem.mem_object, mem_object);\n";
                continue;
            }
            let c = rust.trim_end_matches('_');
            self.probe += &format!("offset!({name}, {rust}, {c});\n");
            self.same_type(name, &format!("__typeof__((({name}*)0)->{c})"), &field.ty);
        }
    }
}

/// A Rust type in C. Names of OpenCL's types stay, since each has a check of its own.
fn c_type(ty: &Type) -> String {
    match ty {
        Type::Ptr(pointer) => {
            let qualifier = if pointer.mutability.is_some() { "" } else { "const" };
            format!("__typeof__({} {qualifier}*)", c_type(&pointer.elem))
        }
        Type::Array(array) => {
            let syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(length), .. }) = &array.len else {
                panic!("an array's length is not a number")
            };
            format!("__typeof__({}[{length}])", c_type(&array.elem))
        }
        Type::BareFn(function) => {
            assert_eq!(
                function.abi.as_ref().and_then(|abi| abi.name.as_ref()).unwrap().value(),
                "system"
            );
            let params: Vec<_> = function.inputs.iter().map(|param| c_type(&param.ty)).collect();
            let params = if params.is_empty() { "void".into() } else { params.join(", ") };
            let result = match &function.output {
                ReturnType::Default => "void".into(),
                ReturnType::Type(_, ty) => c_type(ty),
            };
            format!("__typeof__({result} (*)({params}))")
        }
        Type::Path(path) => {
            let last = path.path.segments.last().unwrap();
            if let PathArguments::AngleBracketed(option) = &last.arguments
                && let GenericArgument::Type(callback) = &option.args[0]
            {
                return c_type(callback);
            }
            c_name(&last.ident.to_string())
        }
        _ => panic!("a kind of type that C lacks"),
    }
}

fn c_name(rust: &str) -> String {
    match (rust, rust.split_at(1)) {
        ("c_void", _) => "void".into(),
        ("c_char", _) => "char".into(),
        ("f32", _) => "float".into(),
        ("f64", _) => "double".into(),
        ("usize", _) => "size_t".into(),
        ("isize", _) => "intptr_t".into(),
        (_, ("i", bits)) => format!("int{bits}_t"),
        (_, ("u", bits)) => format!("uint{bits}_t"),
        (_, ("_", _)) => format!("struct {rust}"),
        _ => rust.into(),
    }
}
