//! C that follows the source, and compiles only if the device sees the interface that Rust has.
//!
//! A define at run time or a device's own macro can change a signature or a layout. The device's
//! compiler knows best, and asking it costs nothing at a launch and holds for a cached binary too.

use std::collections::{BTreeSet, HashSet};

use crate::clang::{Number, Place};
use crate::embed::line_mark;
use crate::model::{Body, Definition, Interface, Kernel, Type};
use crate::read::words;

/// Ends the name of the file in a driver's error, which is all that some drivers show of the place.
pub const DIFFERS: &str = " differs from its Rust binding>";

/// A define could give these another meaning in the source and in the checks alike.
const KEYWORDS: &[&str] = &["char", "const", "double", "float", "int", "long", "short"];

/// Lines to put before an optional kernel that starts at `place`, which tell that it is there.
pub fn marker(kernel: &str, place: &Place) -> String {
    format!("#define CLASP_HAS_{kernel}\n{}", line_mark(place.line, &place.file))
}

/// `macros` are the names that the source defines.
pub fn checks(interface: &Interface, macros: &HashSet<String>) -> String {
    let mut checks = Checks { interface, text: String::new(), count: 0, done: HashSet::new() };
    let (optional, certain): (Vec<_>, Vec<_>) =
        interface.kernels.iter().partition(|kernel| kernel.is_optional);
    certain.into_iter().for_each(|kernel| checks.kernel(kernel));
    for kernel in optional {
        let (name, done) = (&kernel.item.name, checks.done.clone());
        checks.text += &format!("#ifdef CLASP_HAS_{name}\n");
        checks.kernel(kernel);
        // This collides with another kernel of that name.
        checks.text += "#else\n";
        checks.blame(name);
        checks.text += &format!("typedef int {name};\n#endif\n");
        checks.done = done;
    }

    let mut head = String::new();
    let code = checks.text.lines().filter(|line| !line.starts_with('#'));
    let words = BTreeSet::from_iter(code.flat_map(words));
    for name in words.iter().filter(|word| KEYWORDS.contains(word) || macros.contains(**word)) {
        head += &format!("#undef {name}\n");
    }
    for (ty, extension) in [("half", "cl_khr_fp16"), ("double", "cl_khr_fp64")] {
        if words.iter().any(|word| word.starts_with(ty)) {
            head += &format!("#ifdef {extension}\n#pragma OPENCL EXTENSION {extension} : enable\n");
            head += "#endif\n";
        }
    }
    head + &checks.text
}

struct Checks<'a> {
    interface: &'a Interface,
    text: String,
    count: usize,
    /// The definitions that have their checks.
    done: HashSet<usize>,
}

impl Checks<'_> {
    /// C refuses a second declaration with other types.
    fn kernel(&mut self, kernel: &Kernel) {
        let mut declared = Vec::new();
        for (_, parameter) in &kernel.parameters {
            parameter.ty().into_iter().for_each(|ty| self.ty(ty));
            declared.push(self.interface.declare_parameter(parameter, ""));
        }
        let list = if declared.is_empty() { "void".into() } else { declared.join(", ") };
        self.blame(&kernel.item.name);
        self.text += &format!("kernel void {}({list});\n", kernel.item.name);
    }

    fn ty(&mut self, ty: &Type) {
        match *ty.innermost() {
            Type::Scalar(scalar) if scalar.c == "bool" => self.assert("bool", "sizeof(bool) == 1"),
            Type::Defined(index) if self.done.insert(index) => {
                let definition = &self.interface.definitions[index];
                definition.fields().iter().for_each(|field| self.ty(&field.ty));
                if let Some(c) = &definition.c {
                    let name = &definition.item.name;
                    self.assert(name, &format!("sizeof({c}) == {}", definition.size));
                    self.fields(definition, c, "", 0);
                }
                if let Body::Enum(_, members) = &definition.body {
                    for member in members {
                        let (name, Number::Integer(value)) = (&member.item.name, member.value)
                        else {
                            continue;
                        };
                        self.assert(name, &format!("(long){name} == (long){}UL", value as u64));
                    }
                }
            }
            _ => {}
        }
    }

    /// `record` lies at `path` and `base` within the type `c`.
    fn fields(&mut self, record: &Definition, c: &str, path: &str, base: usize) {
        for field in record.fields().iter().filter(|field| field.size > 0) {
            let (mut path, offset) = (format!("{path}{}", field.item.name), base + field.offset);
            let pointer = self.interface.declare(&field.ty, "*");
            if !field.item.name.is_empty() {
                let name = format!("{}_{}", record.item.name, field.item.name);
                let member = format!("((global {c} *)16)->{path}");
                let condition = match &pointer {
                    // Only pointers to the same type can be subtracted.
                    Some(pointer) => format!("sizeof(&{member} - (global {pointer})16)"),
                    None => format!("sizeof({member}) == {}", field.size),
                };
                // OpenCL C itself has no `offsetof`.
                let placed = format!("__builtin_offsetof({c}, {path}) == {offset}");
                self.assert(&name, &condition);
                let placed = self.assertion(&format!("{name}_offset"), &placed);
                self.text += &format!("#ifdef __clang__\n{placed}#endif\n");
                let mut ty = &field.ty;
                while let Type::Array(element, _) = ty {
                    path += "[0]";
                    ty = element;
                }
                path += ".";
            }
            if let (None, Type::Defined(index)) = (pointer, field.ty.innermost()) {
                self.fields(&self.interface.definitions[*index], c, &path, offset);
            }
        }
    }

    fn assert(&mut self, name: &str, condition: &str) {
        self.count += 1;
        self.blame(name);
        self.text += &self.assertion(name, condition);
    }

    fn assertion(&self, name: &str, condition: &str) -> String {
        format!("typedef char clasp{}_{name}[{condition} ? 1 : -1];\n", self.count)
    }

    fn blame(&mut self, name: &str) {
        self.text += &line_mark(1, &format!("<{name}{DIFFERS}"));
    }
}
