//! The options of a build, as the driver gets them.

use std::ffi::{CString, c_char};
use std::fs::File;

use super::compiler::c_string;
use crate::driver::{Context, Error, Result};

/// The driver tells the types of parameters only if it is asked to keep them.
const KEEP_PARAMETERS: &str = "-cl-kernel-arg-info ";

pub(super) struct Options<'a> {
    given: &'a str,
    passed: CString,
    /// Include folders that are held open, the paths that stand in for them, and their own.
    folders: Vec<(File, String, &'a str)>,
}

impl<'a> Options<'a> {
    pub(super) fn to_compile(context: &Context, given: &'a str) -> Result<Self> {
        Self::new(context, KEEP_PARAMETERS, given)
    }

    pub(super) fn to_link(context: &Context, given: &'a str) -> Result<Self> {
        if context.quirks().overruns_options && given.len() > 480 {
            return Err(Error::Invalid("the linker's options have over 480 bytes".into()));
        }
        Self::new(
            context,
            if context.quirks().links_away_parameters { KEEP_PARAMETERS } else { "" },
            given,
        )
    }

    fn new(context: &Context, own: &str, given: &'a str) -> Result<Self> {
        if context.quirks().overruns_options {
            refuse_overrun(given)?;
        }
        let (mut passed, mut folders) = (own.to_owned(), Vec::new());
        for (index, piece) in given.split('"').enumerate() {
            let is_quoted = index % 2 == 1;
            let is_folder = is_quoted && passed.trim_end().ends_with("-I");
            match (is_folder && context.quirks().misreads_quotes).then(|| stand_in(piece)).flatten()
            {
                Some((file, path)) => {
                    passed += &path;
                    folders.push((file, path, piece));
                }
                None if is_quoted => passed += &format!("\"{piece}\""),
                None => passed += piece,
            }
        }
        Ok(Self { given, passed: c_string("the options", passed.trim_end())?, folders })
    }

    pub(super) fn as_ptr(&self) -> *const c_char {
        self.passed.as_ptr()
    }

    /// The log of a failed build in the caller's terms, and with the options, which not every log has.
    pub(super) fn explain(&self, mut log: String) -> String {
        for (_, path, folder) in &self.folders {
            log = log.replace(&format!("{path}/"), &format!("{folder}/"));
        }
        match self.given.trim() {
            "" => log,
            given => format!("{log}\noptions: {given}").trim_start().into(),
        }
    }
}

/// A path without spaces that leads to `folder` for as long as the file is open.
#[cfg(target_os = "linux")]
fn stand_in(folder: &str) -> Option<(File, String)> {
    // The final slash keeps this from opening anything but a folder.
    let file = File::open(format!("{folder}/")).ok()?;
    let path = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&file));
    Some((file, path))
}

#[cfg(not(target_os = "linux"))]
fn stand_in(_folder: &str) -> Option<(File, String)> {
    None
}

fn refuse_overrun(options: &str) -> Result<()> {
    // The driver would read past the last word.
    if let Some(last @ ("-D" | "-I")) = options.split_whitespace().next_back() {
        return Err(Error::Invalid(format!("the option {last} lacks its value")));
    }
    // It replaces these by longer ones, for which it has little room.
    let grows = |word: &&str| word.starts_with("-g") || word.starts_with("-cl-denorms-are-zero");
    if options.split_whitespace().filter(grows).count() > 6 {
        return Err(Error::Invalid("-g and -cl-denorms-are-zero are given over 6 times".into()));
    }
    Ok(())
}
