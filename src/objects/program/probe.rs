//! Asking the driver's compiler what a program's typedefs, structs and enums are.
//!
//! The source is built once more, with a trivial kernel for each type. That kernel's required
//! work-group size is the type's size, and the number of the built-in type that it stands for.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use super::{Origin, Program, Source, compiler};
use crate::driver::Result;
use crate::objects::kernel::Parameter;
use crate::objects::kernel::types::{SCALARS, Type};
use crate::sys::info;

/// By a kernel's name and a type's, with a space between them: the size, and the built-in type's
/// number from 2, or else 1.
pub(crate) type Answers = HashMap<String, [usize; 2]>;

/// By their kernel's name.
pub(crate) type Parameters = HashMap<String, Vec<Parameter>>;

/// The other parts of a program that was linked.
type Others<'a> = Option<Vec<&'a Program>>;

const WIDTHS: [&str; 6] = ["", "2", "3", "4", "8", "16"];

/// The name of each built-in type, with its number.
fn built_ins() -> impl Iterator<Item = (usize, String)> {
    let names =
        SCALARS.iter().flat_map(|(scalar, ..)| WIDTHS.map(|width| format!("{scalar}{width}")));
    (2..).zip(names).filter(|(_, name)| name == "bool" || !name.starts_with("bool"))
}

/// What follows the word in an `#include` line.
fn included(line: &str) -> Option<&str> {
    let directive = line.trim_start_matches('\u{FEFF}').trim_start().strip_prefix('#')?;
    Some(directive.trim_start().strip_prefix("include")?.trim_start())
}

pub(super) fn quoted_include(line: &str) -> Option<&str> {
    Some(included(line)?.strip_prefix('"')?.split_once('"')?.0)
}

impl Source {
    fn texts(&self) -> impl Iterator<Item = &String> {
        self.headers.iter().map(|(_, text)| text).chain([&self.text])
    }

    fn reads_files(&self) -> bool {
        let is_given =
            |line| self.headers.iter().any(|(name, _)| quoted_include(line) == Some(name));
        let mut lines = self.texts().flat_map(|text| text.lines());
        lines.any(|line| included(line).is_some() && !is_given(line))
    }
}

impl Program {
    /// Files may change before the first launch, so a program that includes any is asked at once.
    pub(super) fn probed_in_time(self) -> Self {
        if self.sources().is_ok_and(|all| all.iter().any(|(source, _)| source.reads_files())) {
            self.answers();
        }
        self
    }

    /// What is known of a type of `kernel`'s parameters.
    pub(crate) fn type_named(&self, kernel: &str, name: &str) -> Option<Type> {
        if let Some(built_in) = Type::built_in(name) {
            // SPIR-V's integers have no sign.
            let is_spirv = matches!(self.0.origin, Origin::Spirv);
            return Some(if is_spirv { built_in.signless() } else { built_in });
        }
        let &[size, number] = self.answers().get(&format!("{kernel} {name}"))?;
        let stands_for = built_ins().find(|(known, _)| *known == number);
        Some(match stands_for.and_then(|(_, name)| Type::built_in(&name)) {
            Some(built_in) => Type { size, built_in: false, ..built_in.signless() },
            None => Type { size, lane: None, lanes: 0, built_in: false },
        })
    }

    /// A probe that fails leaves its types unchecked.
    pub(crate) fn answers(&self) -> &Answers {
        self.0.answers.get_or_init(|| self.ask_compiler().unwrap_or_default())
    }

    #[cfg(feature = "program-cache")]
    pub(crate) fn remember(&self, parameters: Parameters, answers: Answers) {
        let _ = (self.0.parameters.set(parameters), self.0.answers.set(answers));
    }

    pub(crate) fn remembered(&self, kernel: &str, index: u32) -> Option<Parameter> {
        self.0.parameters.get()?.get(kernel)?.get(index as usize).cloned()
    }

    fn ask_compiler(&self) -> Result<Answers> {
        let mut questions = Vec::new();
        for name in self.kernel_names()? {
            let kernel = self.kernel(&name)?;
            let types = kernel.parameters().filter_map(|parameter| parameter?.data_type());
            let own = types.filter(|it| Type::built_in(it).is_none());
            questions.extend(own.map(|it| (name.clone(), it)));
        }
        let (mut answers, mut disputed) = (Answers::new(), Vec::new());
        for (source, others) in self.sources()? {
            // Two parts can mean different things by one name, so each answers for its own kernels.
            let alone = others.as_ref().is_none_or(Vec::is_empty);
            let mentions = |kernel: &str| alone || source.texts().any(|text| text.contains(kernel));
            let asked: Vec<_> = questions.iter().filter(|(kernel, _)| mentions(kernel)).collect();
            let mut seen = HashSet::new();
            let types = asked.iter().map(|(_, name)| &**name).filter(|name| seen.insert(*name));
            let found = self.probe(&source, others.as_deref(), &Vec::from_iter(types));
            for (kernel, name) in asked {
                let (key, Some(&answer)) = (format!("{kernel} {name}"), found.get(name)) else {
                    continue;
                };
                if answers.insert(key.clone(), answer).is_some_and(|other| other != answer) {
                    disputed.push(key);
                }
            }
        }
        disputed.iter().for_each(|key| _ = answers.remove(key));
        Ok(answers)
    }

    /// Each source of the program, with the other parts if it was linked.
    fn sources(&self) -> Result<Vec<(Source, Others<'_>)>> {
        Ok(match &self.0.origin {
            Origin::Source(source) => vec![(source.clone(), None)],
            Origin::Linked(parts) => Vec::from_iter(parts.iter().filter_map(|part| {
                let Origin::Source(source) = &part.0.origin else { return None };
                Some((source.clone(), Some(parts.iter().filter(|other| *other != part).collect())))
            })),
            Origin::Spirv | Origin::Unknown => {
                let text = self.info(info::program::Source)?;
                let options =
                    self.build_info(&self.context().devices()[0], info::program_build::Options)?;
                Vec::from_iter(
                    (!text.is_empty()).then(|| (Source::new(&text, &[], &options), None)),
                )
            }
        })
    }

    /// One type that has no size fails the build, so then each half is tried by itself.
    fn probe(&self, source: &Source, others: Option<&[&Self]>, types: &[&str]) -> Answers {
        let halves = types.split_at(types.len() / 2);
        match (!types.is_empty()).then(|| self.build_probe(source.clone(), others, types)) {
            Some(Ok(answers)) => answers,
            Some(Err(_)) if types.len() > 1 => [halves.0, halves.1]
                .iter()
                .flat_map(|half| self.probe(source, others, half))
                .collect(),
            _ => Answers::new(),
        }
    }

    fn build_probe(
        &self,
        mut source: Source,
        others: Option<&[&Self]>,
        types: &[&str],
    ) -> Result<Answers> {
        source.options += " -w -cl-opt-disable";
        source.text += "\n\n";
        for (index, name) in types.iter().enumerate() {
            let text = &mut source.text;
            _ = writeln!(text, "__kernel __attribute__((reqd_work_group_size(sizeof({name}), 1");
            for (number, built_in) in built_ins() {
                let needs = match built_in.trim_end_matches(char::is_numeric) {
                    "double" => "defined(cl_khr_fp64)",
                    "half" if built_in != "half" => "defined(cl_khr_fp16)",
                    _ => "1",
                };
                let is_it = format!("__builtin_types_compatible_p({name}, {built_in})");
                _ = writeln!(text, "#if {needs}\n+ {} * {is_it}\n#endif", number - 1);
            }
            _ = writeln!(
                text,
                ", 1))) void clasp_probe_{index}(__global int* clasp_x) {{ *clasp_x = 0; }}"
            );
        }
        let (context, mut answers) = (self.context(), Answers::new());
        let program = match others {
            None => source.build(context)?,
            Some(others) => {
                compiler::link(context, &[&[&source.compile(context)?], others].concat(), "")?
            }
        };
        for (index, name) in types.iter().enumerate() {
            let kernel = program.kernel_unchecked(&format!("clasp_probe_{index}"))?;
            let ask =
                |on| kernel.work_group_info(on, info::kernel_work_group::CompileWorkGroupSize);
            let mut sizes = context.devices().iter().map(ask).collect::<Result<Vec<_>>>()?;
            sizes.dedup();
            if let [[size @ (1..), number, _]] = sizes[..] {
                answers.insert(name.to_string(), [size, number]);
            }
        }
        Ok(answers)
    }
}
