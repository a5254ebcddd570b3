//! The calls to the driver's compiler and linker.

use std::collections::HashSet;
use std::ffi::CString;
use std::ptr::{null, null_mut};
use std::sync::RwLock;

use super::Program;
use super::options::Options;
use crate::driver::threads::exit_ahead_of;
use crate::driver::{Child, Context, Error, Result, list};
use crate::sys::{self, ErrorCode};

const LINK: &str = "clLinkProgram";

/// What a program was made from, so that its compiler can be asked about its types.
pub(super) enum Origin {
    Source(Source),
    /// The parts that are not libraries, and those of the libraries.
    Linked(Vec<Program>),
    Spirv,
    Unknown,
}

#[derive(Clone, Default)]
pub(super) struct Source {
    pub(super) text: String,
    /// Their names and texts.
    pub(super) headers: Vec<(String, String)>,
    pub(super) options: String,
}

impl Source {
    pub(super) fn new(text: &str, headers: &[(&str, &str)], options: &str) -> Self {
        let headers = headers.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Self { text: text.into(), headers, options: options.into() }
    }

    pub(super) fn build(self, context: &Context) -> Result<Program> {
        if !self.headers.is_empty() {
            return link(context, &[&self.compile(context)?], "");
        }
        let options = self.options.clone();
        Program::new(unbuilt(context, &self.text)?, Origin::Source(self)).built(&options)
    }

    pub(super) fn compile(self, context: &Context) -> Result<Program> {
        let (mut names, mut texts) = (Vec::new(), Vec::new());
        for (name, text) in &self.headers {
            // Drivers write headers to files of these names.
            if (name.len() > 255 && context.quirks().overruns_options)
                || name.contains(':')
                || name.split(['/', '\\']).any(|part| part.is_empty() || part == "..")
            {
                let text = format!("the header's name {name:?} is not a short, relative path");
                return Err(Error::Invalid(text));
            }
            names.push(c_string("a header's name", name)?);
            texts.push(unbuilt(context, text)?);
        }
        let names: Vec<_> = names.iter().map(|name| name.as_ptr()).collect();
        let texts: Vec<_> = texts.iter().map(|text| text.raw).collect();
        let ((count, texts), names) = (list(&texts), list(&names).1.cast_mut());
        let options = Options::to_compile(context, &self.options)?;
        let program = Program::new(unbuilt(context, &self.text)?, Origin::Source(self.clone()));
        let (api, raw, words) = (context.api(), program.as_raw(), options.as_ptr());
        // SAFETY: the lists are equally long and live, and no other thread has the program.
        let compiled = call(context, "clCompileProgram", || unsafe {
            api.compile_program(raw, 0, null(), words, count, texts, names, None, null_mut())
        });
        program.or_log(compiled, &options)
    }
}

pub(super) fn link(context: &Context, parts: &[&Program], options: &str) -> Result<Program> {
    parts.iter().try_for_each(|part| context.check_owns("program", part.context()))?;
    let options = Options::to_link(context, options)?;
    let handles: Vec<_> = parts.iter().map(|part| part.as_raw()).collect();
    if handles.iter().collect::<HashSet<_>>().len() < handles.len() {
        return Err(Error::Invalid("a program is listed twice among the parts".into()));
    }
    // The wrapper would lose the program of a failed link, which holds the log.
    let link = context.api().functions().clLinkProgram;
    let link = link.ok_or(sys::Error::MissingFunction { command: LINK })?;
    let ((count, handles), words, mut code) = (list(&handles), options.as_ptr(), 0);
    // SAFETY: the parts are live and of this context.
    let raw = call(context, LINK, || unsafe {
        link(context.as_raw(), 0, null(), words, count, handles, None, null_mut(), &mut code)
    });
    let failure = sys::Error::Status { command: LINK, code: ErrorCode(code) };
    if raw.is_null() {
        return Err(match code {
            0 => sys::Error::Null { command: LINK }.into(),
            _ => Error::Build { cause: failure, log: options.explain(String::new()) },
        });
    }
    let leaves = parts.iter().flat_map(|part| match &part.0.origin {
        Origin::Linked(leaves) => &leaves[..],
        _ => std::slice::from_ref(*part),
    });
    // SAFETY: the new program comes with one reference.
    let handle = unsafe { Child::new(context, raw) };
    let program = Program::new(handle, Origin::Linked(leaves.cloned().collect()));
    program.or_log(if code == 0 { Ok(()) } else { Err(failure) }, &options)
}

/// Makes one call to the compiler or the linker.
fn call<T>(context: &Context, command: &'static str, call: impl FnOnce() -> T) -> T {
    // It guards no data, so it does no harm if it is poisoned.
    static TURN: RwLock<()> = RwLock::new(());
    let races = context.quirks().races_in_links;
    let _alone = (races && command == LINK).then(|| TURN.write());
    let _shared = (races && command != LINK).then(|| TURN.read());
    let result = call();
    exit_ahead_of(command, context.platform().as_raw().addr());
    result
}

fn unbuilt(context: &Context, source: &str) -> Result<Child<sys::raw::cl_program>> {
    // Editors on Windows begin a file with a byte order mark, which not every compiler skips.
    let source = source.strip_prefix('\u{FEFF}').unwrap_or(source);
    let source = c_string("the source", if source.is_empty() { "\n" } else { source })?;
    let (api, owner) = (context.api(), context.as_raw());
    // SAFETY: the text is terminated, and the new program comes with one reference.
    unsafe {
        Ok(Child::new(
            context,
            api.create_program_with_source(owner, 1, &mut source.as_ptr(), null())?,
        ))
    }
}

impl Program {
    pub(super) fn built(self, options: &str) -> Result<Self> {
        let options = Options::to_compile(self.context(), options)?;
        let (api, words) = (self.api(), options.as_ptr());
        // SAFETY: the program is live, and no other thread has it yet.
        let built = call(self.context(), "clBuildProgram", || unsafe {
            api.build_program(self.as_raw(), 0, null(), words, None, null_mut())
        });
        self.or_log(built, &options)
    }

    fn or_log(self, result: sys::Result<()>, options: &Options<'_>) -> Result<Self> {
        let Err(cause) = result else { return Ok(self) };
        let mut log = self.log().unwrap_or_default();
        if let (Origin::Source(source), true) =
            (&self.0.origin, self.context().quirks().ignores_line_marks)
        {
            for name in ["input.cl:", "<kernel>:"] {
                log = follow_line_marks(&log, name, &source.text);
            }
        }
        Err(Error::Build { cause, log: options.explain(log) })
    }
}

/// Turns each line number after the name of the `whole` into what the `#line` marks of the source make it.
fn follow_line_marks(log: &str, whole: &str, source: &str) -> String {
    let lines: Vec<_> = source.lines().collect();
    let place = |piece: &str| {
        let (line, rest) = piece.split_once(':')?;
        let earlier = lines.get(..line.parse::<usize>().ok()?.checked_sub(1)?)?.iter().rev();
        (0..).zip(earlier).find_map(|(distance, text)| {
            let (first, name) = text.strip_prefix("#line ")?.split_once(' ')?;
            Some(format!(
                "{}:{}:{rest}",
                name.trim_matches('"'),
                u64::from(first.parse::<u32>().ok()?) + distance
            ))
        })
    };
    let mut pieces = log.split(whole);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces
        .fold(start, |log, piece| log + &place(piece).unwrap_or_else(|| format!("{whole}{piece}")))
}

pub(super) fn c_string(what: &str, text: &str) -> Result<CString> {
    CString::new(text).map_err(|error| {
        Error::Invalid(format!("{what} has a NUL at byte {}", error.nul_position()))
    })
}
