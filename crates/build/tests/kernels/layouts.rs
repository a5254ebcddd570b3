//! Random structs, whose offsets and sizes a kernel reports.

use clasp_harness::Outcome;
use fastrand::Rng;

use crate::scratch::{Crate, Sources};

const SCALARS: &[&str] =
    &["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float"];

/// The C, and for each number to compare its expression in C and in Rust.
#[derive(Default)]
struct Types {
    source: String,
    /// The index of each type that is small enough to be a field.
    small: Vec<usize>,
    numbers: Vec<(String, String)>,
}

impl Types {
    fn add(&mut self, index: usize, random: &mut Rng) {
        let is_union = random.u8(..6) == 0;
        let (mut body, mut is_small) = (String::new(), true);
        for field in 0..random.usize(1..7) {
            let scalar = SCALARS[random.usize(..SCALARS.len())];
            let ty = match (random.u8(..8), random.choice(&self.small)) {
                (0 | 1, Some(inner)) => {
                    is_small &= random.u8(..3) == 0;
                    format!("S{inner}")
                }
                (2 | 3, _) => format!("{scalar}{}", [2, 3, 3, 4, 8, 16][random.usize(..6)]),
                (4, _) if random.bool() => "enum Small".into(),
                _ => scalar.into(),
            };
            let array = ["", "", "", "", "[1]", "[3]", "[2][3]"][random.usize(..7)];
            body += &format!("    {ty} f{field}{array}{};\n", attributes(random, 8));
            let member = format!("((global S{index}*)out)->f{field}");
            let size = match is_union {
                true => format!("size_of_val(&S{index}::default().f{field}())"),
                false => format!("size_of_val(&{{ S{index}::default().f{field} }})"),
            };
            self.numbers.push((format!("sizeof({member})"), size));
            if !is_union {
                let offset = format!("(global char*)&{member} - (global char*)out");
                self.numbers.push((offset, format!("std::mem::offset_of!(S{index}, f{field})")));
            }
        }
        let (kind, attributes) = (if is_union { "union" } else { "struct" }, attributes(random, 3));
        self.source += &format!("typedef {kind}{attributes} {{\n{body}}} S{index};\n");
        self.source += &format!("kernel void take{index}(global S{index}* it) {{}}\n");
        self.source += &format!("struct After{index} {{ char first; S{index} it; }};\n");
        self.numbers.push((format!("sizeof(S{index})"), format!("size_of::<S{index}>()")));
        let alignment = format!("sizeof(struct After{index}) - sizeof(S{index})");
        self.numbers.push((alignment, format!("align_of::<S{index}>()")));
        self.small.extend(is_small.then_some(index));
    }
}

/// Each of `packed` and `aligned` once in `rarity` times.
fn attributes(random: &mut Rng, rarity: u8) -> String {
    let mut text = String::new();
    if random.u8(..rarity) == 0 {
        text += " __attribute__((packed))";
    }
    if random.u8(..rarity) == 0 {
        text += &format!(" __attribute__((aligned({})))", 1 << random.u8(..7));
    }
    text
}

pub fn agree_with_each_device() -> Outcome {
    let count = if std::env::var_os("CLASP_TEST_LONG").is_some() { 500 } else { 100 };
    let (mut types, mut random) = (Types::default(), Rng::with_seed(12));
    (0..count).for_each(|index| types.add(index, &mut random));
    let (mut stores, mut expected) = (String::new(), String::new());
    for (index, (c, rust)) in types.numbers.iter().enumerate() {
        stores += &format!("    out[{index}] = {c};\n");
        // One expression of them all would take rustc minutes.
        expected += &format!("    ({rust:?}, || {rust}),\n");
    }
    let sources = Sources::one(format!(
        "enum __attribute__((packed)) Small {{ ONE = 1 }};\n{}\
         kernel void report(global ulong* out) {{\n{stores}}}\n",
        types.source
    ))?;
    let main = format!(
        "mod each_device;\nmod layouts;\nuse layouts::*;
        type Number = (&'static str, fn() -> usize);
        #[allow(clippy::redundant_closure)]
        static EXPECTED: &[Number] = &[\n{expected}];
        fn main() -> clasp::Result<()> {{
            each_device::run(|queue| {{
                let mut out = clasp::Buffer::zeroed(queue, EXPECTED.len())?;
                unsafe {{ Kernels::build(queue.context())?.report(queue, 1, &mut out)? }};
                for (reported, (what, in_rust)) in queue.to_vec(&out)?.into_iter().zip(EXPECTED) {{
                    assert_eq!(reported, in_rust() as u64, \"{{what}}\");
                }}
                Ok(())
            }})
        }}"
    );
    let program = Crate::new("layouts", &main)?;
    program.module("layouts", &sources.kernels)?;
    let code = std::fs::read_to_string(program.0.join("src/layouts.rs"))?;
    crate::scratch::assert_has(
        &code,
        &["packed(1)", "align(64)", "Unaligned<", "Float3", "set_f0"],
    );
    program.run_on_devices()
}
