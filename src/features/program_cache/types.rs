//! What an entry keeps of the kernels' types. A loaded program has no source to ask the compiler
//! about, and on some drivers no parameters to tell.
//!
//! It is text, with a line for each parameter and each answer, and tabs between the fields.

use crate::driver::Result;
use crate::objects::Program;
use crate::objects::kernel::Parameter;
use crate::objects::program::{Answers, Parameters};
use crate::sys::{KernelArgAccessQualifier, KernelArgAddressQualifier};

pub(super) fn write(program: &Program) -> Result<Vec<u8>> {
    let mut text = String::new();
    for kernel in program.kernel_names()? {
        for parameter in program.kernel(&kernel)?.parameters().flatten() {
            let Parameter { name, type_name, address, access } = parameter;
            text += &format!("{kernel}\t{}\t{}\t{type_name}\t{name}\n", address.0, access.0);
        }
    }
    for (key, [size, number]) in program.answers() {
        text += &format!("{key}\t{size}\t{number}\n");
    }
    Ok(text.into())
}

pub(super) fn read(part: &[u8]) -> Option<(Parameters, Answers)> {
    let (mut parameters, mut answers) = (Parameters::new(), Answers::new());
    for line in std::str::from_utf8(part).ok()?.lines() {
        match line.split('\t').collect::<Vec<_>>()[..] {
            [key, size, number] => {
                answers.insert(key.into(), [size.parse().ok()?, number.parse().ok()?]);
            }
            [kernel, address, access, type_name, name] => {
                parameters.entry(kernel.into()).or_default().push(Parameter {
                    name: name.into(),
                    type_name: type_name.into(),
                    address: KernelArgAddressQualifier(address.parse().ok()?),
                    access: KernelArgAccessQualifier(access.parse().ok()?),
                });
            }
            _ => return None,
        }
    }
    Some((parameters, answers))
}
