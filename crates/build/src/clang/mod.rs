//! The part of libclang that this crate uses, made safe.
//!
//! A [`Unit`] cannot leave the thread that loaded the library, and its cursors and types borrow it.
//! So every handle that reaches libclang is live.

mod cursor;
mod library;

use std::ffi::{CStr, CString, c_int};
use std::ops::Range;
use std::{ptr, slice};

use clang_sys::*;
pub use cursor::{Cursor, Number, Type};

use crate::Result;
use crate::error::bail;

/// The name under which clang sees the text. No such file is read.
const INPUT: &CStr = c"clasp-input.cl";

/// How much of a text clang looks at.
#[derive(Clone, Copy)]
pub enum Depth {
    Tokens,
    Declarations,
    Everything,
}

/// A line as the `#line` directives name it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
}

pub struct Diagnostic {
    pub is_error: bool,
    pub message: String,
    pub place: Place,
    pub notes: Vec<Diagnostic>,
}

/// A parsed text.
pub struct Unit {
    index: CXIndex,
    raw: CXTranslationUnit,
    input: CXFile,
}

impl Unit {
    pub fn parse(text: &str, arguments: &[&str], depth: Depth) -> Result<Self> {
        let headers = ["-isystem", library::load()?];
        let arguments = headers.iter().chain(arguments).map(|&it| CString::new(it));
        let arguments: Vec<_> = arguments.map(|it| it.expect("no option has a NUL")).collect();
        let pointers: Vec<_> = arguments.iter().map(|argument| argument.as_ptr()).collect();
        let flags = match depth {
            Depth::Tokens => CXTranslationUnit_SingleFileParse,
            Depth::Declarations => CXTranslationUnit_SkipFunctionBodies,
            Depth::Everything => CXTranslationUnit_DetailedPreprocessingRecord,
        };
        let mut file = CXUnsavedFile {
            Filename: INPUT.as_ptr(),
            Contents: text.as_ptr().cast(),
            Length: text.len() as _,
        };
        // SAFETY: the library is loaded, and it copies the text and the arguments.
        unsafe {
            let (raw, input) = (ptr::null_mut(), ptr::null_mut());
            let mut unit = Self { index: clang_createIndex(0, 0), raw, input };
            let code = clang_parseTranslationUnit2(
                unit.index,
                INPUT.as_ptr(),
                pointers.as_ptr(),
                pointers.len() as c_int,
                &mut file,
                1,
                flags,
                &mut unit.raw,
            );
            if code != CXError_Success {
                bail!("libclang failed with code {code}, given the options {arguments:?}");
            }
            unit.input = clang_getFile(unit.raw, INPUT.as_ptr());
            Ok(unit)
        }
    }

    /// What the text itself declares and defines at its top level, in order.
    pub fn items(&self) -> Vec<Cursor<'_>> {
        // SAFETY: the unit is live.
        let root = Cursor::new(self, unsafe { clang_getTranslationUnitCursor(self.raw) });
        root.children().into_iter().filter(|item| item.is_in_input()).collect()
    }

    /// Errors and warnings.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        // SAFETY: the unit is live, and owns the set.
        unsafe { diagnostics(clang_getDiagnosticSetFromTU(self.raw)) }
    }

    /// The bytes and kind of each token within `bytes`. Comments and skipped lines have tokens too.
    pub fn tokens(&self, bytes: Range<usize>) -> Vec<(Range<usize>, CXTokenKind)> {
        // SAFETY: the unit is live, and libclang hands over `count` tokens.
        unsafe {
            let at = |offset| clang_getLocationForOffset(self.raw, self.input, offset as u32);
            let (mut first, mut count) = (ptr::null_mut(), 0);
            let range = clang_getRange(at(bytes.start), at(bytes.end));
            clang_tokenize(self.raw, range, &mut first, &mut count);
            if first.is_null() {
                return Vec::new();
            }
            let tokens = slice::from_raw_parts(first, count as usize).iter().map(|&token| {
                (offsets(clang_getTokenExtent(self.raw, token)), clang_getTokenKind(token))
            });
            let tokens = tokens.filter(|(token, _)| token.start < bytes.end).collect();
            clang_disposeTokens(self.raw, first, count);
            tokens
        }
    }
}

impl Drop for Unit {
    fn drop(&mut self) {
        // SAFETY: nothing borrows the unit any more. One that is null is ignored.
        unsafe {
            clang_disposeTranslationUnit(self.raw);
            clang_disposeIndex(self.index);
        }
    }
}

/// # Safety
/// The set is live or null.
unsafe fn diagnostics(set: CXDiagnosticSet) -> Vec<Diagnostic> {
    // SAFETY: passed on to the caller. The set owns its diagnostics.
    unsafe {
        let all = (0..clang_getNumDiagnosticsInSet(set)).map(|n| clang_getDiagnosticInSet(set, n));
        all.map(|raw| Diagnostic {
            is_error: clang_getDiagnosticSeverity(raw) >= CXDiagnostic_Error,
            message: string(clang_getDiagnosticSpelling(raw)),
            place: place(clang_getDiagnosticLocation(raw)),
            notes: diagnostics(clang_getChildDiagnostics(raw)),
        })
        .collect()
    }
}

/// # Safety
/// The location's unit is live.
unsafe fn place(location: CXSourceLocation) -> Place {
    let (mut file, mut line, mut column) = (CXString::default(), 0, 0);
    // SAFETY: passed on to the caller.
    unsafe {
        clang_getPresumedLocation(location, &mut file, &mut line, &mut column);
        Place { file: string(file), line: line as usize, column: column as usize }
    }
}

/// # Safety
/// The range's unit is live.
unsafe fn offsets(range: CXSourceRange) -> Range<usize> {
    let (mut start, mut end, none) = (0, 0, ptr::null_mut());
    // SAFETY: passed on to the caller.
    unsafe {
        clang_getFileLocation(clang_getRangeStart(range), ptr::null_mut(), none, none, &mut start);
        clang_getFileLocation(clang_getRangeEnd(range), ptr::null_mut(), none, none, &mut end);
    }
    start as usize..end as usize
}

/// # Safety
/// The caller gives up a string that libclang has just returned.
unsafe fn string(raw: CXString) -> String {
    // SAFETY: passed on to the caller.
    unsafe {
        let start = clang_getCString(raw);
        let text = if start.is_null() { c"" } else { CStr::from_ptr(start) };
        let text = text.to_string_lossy().into_owned();
        clang_disposeString(raw);
        text
    }
}
