//! Joins a program's files into one text.
//!
//! Each `#include` gives way to its file, in every branch. No condition is decided and no macro is
//! expanded, so that is left to the device's compiler.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::path::PathBuf;
use std::rc::Rc;

use crate::Result;
use crate::clang::Diagnostic;
use crate::error::bail;
use crate::file::{Directive, File, LIMIT};
use crate::files::{Files, Named};
use crate::options::{Define, is_word_char};

/// Where defines from the options seem to stand.
pub const DEFINES: &str = "<defines>";

/// Starts the message with which clang tells what an `#include MACRO` names.
const QUESTION: &str = "clasp include ";
const DEEPEST: usize = 200;

/// The joined text. `diagnose` has clang read a draft, to expand the macro in an `#include`.
pub fn embed(
    roots: &[PathBuf],
    defines: &[Define],
    files: &mut Files<'_>,
    diagnose: impl Fn(&str) -> Result<Vec<Diagnostic>>,
) -> Result<String> {
    let mut answers = Vec::new();
    loop {
        let mut draft = Draft::new(files, &answers);
        draft.guards.extend(defines.iter().map(|define| (define.name().into(), Vec::new())));
        for root in roots {
            let root = draft.files.open(root)?;
            draft.add(&root)?;
        }
        let (asked, text) = (draft.computed, draft.finish(defines)?);
        if asked == answers.len() {
            return Ok(text);
        }
        // A file can change what later macros mean, so only the first answer holds.
        let first = diagnose(&text)?.into_iter().find_map(|diagnostic| {
            let (number, operand) = diagnostic.message.strip_prefix(QUESTION)?.split_once(' ')?;
            Some((number.parse().ok()?, operand.to_owned()))
        });
        let (number, operand) = first.unzip();
        answers.resize(number.unwrap_or(asked), None);
        answers.extend(operand.map(Some));
    }
}

struct Draft<'a, 'f> {
    files: &'a mut Files<'f>,
    /// What each `#include MACRO` names, or none if clang skips it.
    answers: &'a [Option<String>],
    computed: usize,
    text: String,
    /// The files that are being added, outermost first.
    open: Vec<Rc<str>>,
    /// A number for each branch of an `#if` that is open.
    branches: Vec<usize>,
    last_branch: usize,
    /// The include guards so far, each with the branches in which it is certain to be defined.
    guards: HashMap<String, Vec<usize>>,
    /// The guards of files that have `#pragma once`, which means nothing in a joined text.
    once: HashMap<Rc<str>, String>,
    /// The macros in an `#include MACRO`, which must mean the same on a device.
    naming_files: BTreeSet<String>,
    values: HashMap<String, BTreeSet<String>>,
}

impl<'a, 'f> Draft<'a, 'f> {
    fn new(files: &'a mut Files<'f>, answers: &'a [Option<String>]) -> Self {
        Self {
            files,
            answers,
            computed: 0,
            text: String::new(),
            open: Vec::new(),
            branches: Vec::new(),
            last_branch: 0,
            guards: HashMap::new(),
            once: HashMap::new(),
            naming_files: BTreeSet::new(),
            values: HashMap::new(),
        }
    }

    fn add(&mut self, named: &Named) -> Result<()> {
        let Named { name, file } = named;
        let once = file.directives.iter().any(|it| is_pragma_once(file, it)).then(|| {
            let next = format!("CLASP_ONCE_{}", self.once.len());
            self.once.entry(name.clone()).or_insert(next).clone()
        });
        let own_guard = include_guard(file);
        if let Some(guard) = once.as_deref().or(own_guard) {
            // Without this, headers that share headers would grow exponentially.
            if self.guards.get(guard).is_some_and(|certain| self.branches.starts_with(certain)) {
                return Ok(());
            }
            self.guards.insert(guard.into(), self.branches.clone());
        }
        if self.open.iter().filter(|open| *open == name).count() > 1 || self.open.len() > DEEPEST {
            self.refuse(&format!("{name} is included too deeply"));
            return Ok(());
        }
        if let Some(guard) = &once {
            self.text += &format!("#ifndef {guard}\n#define {guard}\n");
        }
        self.open.push(name.clone());
        self.add_lines(named, own_guard.is_some())?;
        self.open.pop();
        self.text += if once.is_some() { "\n#endif\n" } else { "\n" };
        if self.text.len() > LIMIT {
            bail!("{}: with its includes, the program exceeds {} MiB", name, LIMIT >> 20);
        }
        Ok(())
    }

    fn add_lines(&mut self, Named { name, file }: &Named, is_guarded: bool) -> Result<()> {
        self.text += &line_mark(1, name);
        let outer = self.branches.len();
        // A guard's own `#ifndef` is no branch: where it is skipped, its includes were read before.
        let inner = usize::from(is_guarded)..file.directives.len() - usize::from(is_guarded);
        let mut copied = 0;
        for directive in &file.directives[inner] {
            self.text += &file.code[copied..directive.bytes.start];
            copied = directive.bytes.end;
            let written = &file.code[directive.bytes.clone()];
            let mut loses_count = false;
            match file.word(directive, 0) {
                "include" => {
                    self.include(file, directive)?;
                    loses_count = true;
                }
                "pragma" if is_pragma_once(file, directive) => loses_count = true,
                "include_next" | "import" | "embed" => self.refuse("this cannot be embedded"),
                "if" | "ifdef" | "ifndef" => {
                    self.begin_branch();
                    self.add_condition(file, directive);
                }
                word @ ("elif" | "elifdef" | "elifndef" | "else" | "endif") => {
                    if self.branches.len() == outer {
                        bail!("{}: #{word} has no #if", file.position(directive.bytes.start));
                    }
                    self.branches.pop();
                    if word != "endif" {
                        self.begin_branch();
                    }
                    self.add_condition(file, directive);
                    // A compiler that skips a branch also skips any `#line` in it.
                    loses_count = true;
                }
                word => {
                    let macro_name = file.word(directive, 1);
                    if word == "undef" {
                        self.guards.remove(macro_name);
                    } else if word == "define" {
                        self.values.entry(macro_name.into()).or_default().insert(written.into());
                    }
                    self.text += written;
                }
            }
            if loses_count {
                self.text += "\n";
                self.text += &line_mark(file.line_at(copied), name);
            }
        }
        if self.branches.len() > outer {
            bail!("{}: an #if has no #endif", file.position(copied));
        }
        self.text += &file.code[copied..];
        Ok(())
    }

    fn begin_branch(&mut self) {
        self.last_branch += 1;
        self.branches.push(self.last_branch);
    }

    /// Answers each `__has_include`, as the device will have no files.
    fn add_condition(&mut self, file: &File, directive: &Directive) {
        let (tokens, mut copied) = (&directive.tokens, directive.bytes.start);
        let is = |nth: usize, word| file.word(directive, nth) == word;
        for nth in (0..tokens.len()).filter(|&nth| is(nth, "__has_include") && is(nth + 1, "(")) {
            let close = (nth + 2..tokens.len()).find(|&close| is(close, ")"));
            if let Some(close) = close.filter(|_| tokens[nth].start >= copied) {
                let operand = file.code[tokens[nth + 1].end..tokens[close].start].trim();
                self.text += &file.code[copied..tokens[nth].start];
                self.text += if self.files.find(operand, file).is_some() { "1" } else { "0" };
                copied = tokens[close].end;
            }
        }
        self.text += &file.code[copied..directive.bytes.end];
    }

    fn include(&mut self, file: &File, directive: &Directive) -> Result<()> {
        let rest = file.code[directive.tokens[0].end..directive.bytes.end].replace("\\\n", "");
        let mut operand = rest.trim();
        if !operand.starts_with(['"', '<']) {
            self.computed += 1;
            match self.answers.get(self.computed - 1) {
                Some(Some(answer)) => {
                    let words = operand.split(|c| !is_word_char(c));
                    self.naming_files.extend(words.map(String::from));
                    operand = answer;
                }
                Some(None) => {
                    self.refuse("the file that this macro names was not embedded");
                    return Ok(());
                }
                None => {
                    self.text += "#define CLASP_TEXT(x) #x\n#define CLASP_NAME(x) CLASP_TEXT(x)\n";
                    let question = format!("{QUESTION}{} ", self.computed - 1);
                    self.text += &format!("#pragma message {question:?} CLASP_NAME({operand})");
                    return Ok(());
                }
            }
        }
        let end = operand.char_indices().skip(1).find(|(_, c)| matches!(c, '"' | '>'));
        let operand = end.map_or(operand, |(at, _)| &operand[..=at]);
        match self.files.find(operand, file) {
            Some(path) => {
                let included = self.files.open(&path)?;
                self.add(&included)?;
            }
            None => self.refuse(&format!("{} was not found", operand.replace('"', "'"))),
        }
        Ok(())
    }

    /// An error for a compiler that takes this branch.
    fn refuse(&mut self, why: &str) {
        self.text += &format!("#error {}", c_string(why));
    }

    /// The defines and then the files.
    fn finish(self, defines: &[Define]) -> Result<String> {
        let mut text = line_mark(1, DEFINES);
        let fixed = defines.iter().filter(|define| !define.is_default).map(Define::name);
        let mut fixed: BTreeSet<_> = fixed.collect();
        for name in &self.naming_files {
            match self.values.get(name).map_or(0, BTreeSet::len) {
                0 if !defines.iter().any(|define| define.name() == name) => {}
                0 | 1 => drop(fixed.insert(name)),
                _ => bail!(
                    "the macro {name} names a file to include and has several definitions, so that \
                     file cannot be embedded; write an #include in each branch"
                ),
            }
        }
        for name in fixed {
            let why = c_string(&format!("{name} was fixed when the Rust bindings were generated"));
            _ = writeln!(text, "#ifdef {name}\n#error {why}\n#endif");
        }
        for define @ Define { head, value, is_default } in defines {
            _ = match is_default {
                true => writeln!(text, "#ifndef {}\n#define {head} {value}\n#endif", define.name()),
                false => writeln!(text, "#define {head} {value}"),
            };
        }
        for line in self.text.lines() {
            text.extend([line.trim_end(), "\n"]);
        }
        Ok(text)
    }
}

/// Makes the next line line `number` of `name`.
pub fn line_mark(number: usize, name: &str) -> String {
    format!("#line {number} {}\n", c_string(name))
}

fn c_string(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' | '?' => format!("\\{c}"),
        c if c.is_ascii_control() => format!("\\{:03o}", c as u8),
        c => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn is_pragma_once(file: &File, directive: &Directive) -> bool {
    file.word(directive, 0) == "pragma" && file.word(directive, 1) == "once"
}

/// The macro of an `#ifndef` and `#define` that hold all of the file.
fn include_guard(file: &File) -> Option<&str> {
    let [first, second, inner @ .., last] = &file.directives[..] else { return None };
    let words = |directive| (0..6).map(move |nth| file.word(directive, nth)).collect::<Vec<_>>();
    let guard = match words(first)[..] {
        ["ifndef", name, ..]
        | ["if", "!", "defined", "(", name, ")"]
        | ["if", "!", "defined", name, "", ""]
            if first.tokens.len() <= 6 =>
        {
            name
        }
        _ => return None,
    };
    let depth = inner.iter().try_fold(0usize, |depth, directive| match file.word(directive, 0) {
        "if" | "ifdef" | "ifndef" => Some(depth + 1),
        "endif" => depth.checked_sub(1),
        "else" | "elif" | "elifdef" | "elifndef" if depth == 0 => None,
        _ => Some(depth),
    });
    let holds_all = file.span == (first.bytes.start..last.bytes.end) && depth == Some(0);
    (holds_all && words(second)[..2] == ["define", guard] && file.word(last, 0) == "endif")
        .then_some(guard)
}
