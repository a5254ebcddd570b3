//! Turns recorded closures into OpenCL C.
//!
//! A kernel lists `OPERAND_PARAMETERS` last, and starts with `OPERANDS;`, which gathers them in
//! `operands`. Each function takes that first.

use super::{Code, NUMBER_PARAMETERS, Node, Op, Role};
use crate::scalar::{Class, Type};

const INTEGER: &str = include_str!("../kernels/integer.cl");
const FLOAT: &str = include_str!("../kernels/float.cl");

impl Code {
    /// Each type in use, once.
    pub(crate) fn types(&self) -> Vec<Type> {
        let mut types: Vec<_> = self.nodes.iter().map(|node| node.ty).collect();
        types.sort_unstable_by_key(|ty| ty.name());
        types.dedup();
        types
    }

    pub(crate) fn source(&self) -> String {
        let operations = self.types().into_iter().map(operations);
        let functions = self.functions.iter().map(|&(role, result)| self.function(role, result));
        operations.chain([self.operands()]).chain(functions).collect()
    }

    fn operands(&self) -> String {
        // C has no empty struct.
        let (mut fields, mut values) = (String::from("char unused;"), String::from("0"));
        let mut parameters = String::new();
        let mut add = |field: String, more_parameters: &str, value: String| {
            fields += &format!(" {field};");
            parameters += &format!(", {field}{more_parameters}");
            values += &format!(", {value}");
        };
        for node in &self.nodes {
            if let Op::Element(n) | Op::Single(n) = node.op {
                let field = format!("global const {}* input{n}", node.ty.name());
                add(field, &format!(", ulong input{n}_at"), format!("input{n} + input{n}_at"));
            }
        }
        let numbers = self.nodes.iter().filter(|node| matches!(node.op, Op::Number(_))).count();
        for n in 0..numbers.min(NUMBER_PARAMETERS) {
            add(format!("ulong number{n}"), "", format!("number{n}"));
        }
        if numbers > NUMBER_PARAMETERS {
            add("global const ulong* numbers".into(), "", "numbers".into());
        }
        format!(
            "typedef struct {{ {fields} }} Operands;\n\
             #define OPERAND_PARAMETERS {parameters}\n\
             #define OPERANDS const Operands gathered = {{{values}}}, *operands = &gathered\n"
        )
    }

    fn function(&self, role: Role, result: u32) -> String {
        let nodes = &self.nodes[..=result as usize];
        let returned = nodes[result as usize].ty;
        let (ty, bits) = (returned.name(), returned.bits().name());
        let head = match role {
            Role::Element => format!(
                "typedef {ty} Element;\nINLINE {ty} element(const Operands* operands, ulong i)"
            ),
            Role::Keep => "INLINE bool keep(const Operands* operands, ulong i)".into(),
            Role::Combine => format!(
                "typedef {ty} Combined;\n#define COMBINED {ty}\n#define COMBINED_BITS {bits}\n\
                 INLINE {ty} combine(const Operands* operands, {ty} left, {ty} right)"
            ),
            Role::Identity => format!("INLINE {ty} identity(const Operands* operands)"),
        };
        let mut needed = vec![false; nodes.len()];
        needed[result as usize] = true;
        let mut lines = Vec::new();
        for (index, node) in nodes.iter().enumerate().rev() {
            if needed[index] {
                node.arguments.into_iter().flatten().for_each(|n| needed[n as usize] = true);
                lines.push(format!("    {} v{index} = {};\n", node.ty.name(), self.formula(node)));
            }
        }
        lines.reverse();
        format!("{head} {{\n{}    return v{result};\n}}\n", lines.concat())
    }

    fn formula(&self, node: &Node) -> String {
        let names: Vec<_> = node.arguments.iter().flatten().map(|n| format!("v{n}")).collect();
        let (ty, list) = (node.ty.name(), names.join(", "));
        match node.op {
            Op::Element(n) => format!("operands->input{n}[i]"),
            Op::Single(n) => format!("operands->input{n}[0]"),
            Op::Index => "i".into(),
            Op::Number(n) => match (n as usize).checked_sub(NUMBER_PARAMETERS) {
                None => from_low_bits(node.ty, &format!("operands->number{n}")),
                Some(n) => from_low_bits(node.ty, &format!("operands->numbers[{n}]")),
            },
            Op::Parameter(name) => name.into(),
            Op::Prefix(operator) => format!("{operator}{list}"),
            Op::Infix(operator) => names.join(&format!(" {operator} ")),
            Op::Builtin(name) => format!("{name}({list})"),
            Op::Defined(name) => format!("{name}_{ty}({list})"),
            Op::Select => format!("{} ? {} : {}", names[0], names[1], names[2]),
            Op::Reinterpret => format!("as_{ty}({list})"),
            Op::Cast => {
                let from = node.arguments[0].map(|n| self.nodes[n as usize].ty.class);
                match (from, node.ty.class) {
                    (_, Class::Float) => format!("({ty}){list}"),
                    (Some(Class::Float), _) => saturated(node.ty, &list),
                    _ => from_low_bits(node.ty, &list),
                }
            }
        }
    }
}

fn from_low_bits(ty: Type, integer: &str) -> String {
    match ty.class {
        Class::Bool => format!("{integer} != 0"),
        _ => format!("as_{}(({}){integer})", ty.name(), ty.bits().name()),
    }
}

/// A float as an integer, by the rules of Rust's `as`.
fn saturated(ty: Type, float: &str) -> String {
    let name = ty.name();
    format!("isnan({float}) ? ({name})0 : convert_{name}_sat({float})")
}

fn operations(ty: Type) -> String {
    let text = match ty.class {
        Class::Bool => return String::new(),
        Class::Float => FLOAT,
        Class::Signed | Class::Unsigned => INTEGER,
    };
    let (name, twin) = (ty.name(), ty.bits().name());
    let wide = Type::unsigned(ty.bytes.max(4).into()).name();
    format!(
        "#define T {name}\n#define U {twin}\n#define W {wide}\n{text}#undef T\n#undef U\n#undef W\n"
    )
}
