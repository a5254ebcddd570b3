//! One source file, split by clang's lexer into comments, directives and the rest.

use std::ops::Range;
use std::path::{Path, PathBuf};

use clang_sys::{CXToken_Comment, CXToken_Literal};

use crate::clang::{Depth, Unit};
use crate::error::bail;
use crate::{Error, Result};

/// The most bytes of one file, and of all files embedded.
pub const LIMIT: usize = 64 << 20;

pub struct File {
    pub path: PathBuf,
    pub text: String,
    /// The text with spaces for its comments, so that offsets mean the same in both.
    pub code: String,
    /// Those in skipped lines too, since a device may take another branch than clang.
    pub directives: Vec<Directive>,
    pub comments: Vec<Comment>,
    line_starts: Vec<usize>,
    /// From the first token to the last.
    pub span: Range<usize>,
}

pub struct Directive {
    pub bytes: Range<usize>,
    /// The tokens after the `#`.
    pub tokens: Vec<Range<usize>>,
}

pub struct Comment {
    pub bytes: Range<usize>,
    pub follows_code: bool,
}

impl File {
    pub fn read(path: &Path) -> Result<Self> {
        let failed = |cause| Error::file(path, &cause);
        let metadata = std::fs::metadata(path).map_err(failed)?;
        if !metadata.is_file() || metadata.len() > LIMIT as u64 {
            bail!("{} is not a file of at most {} MiB", path.display(), LIMIT >> 20);
        }
        let bytes = std::fs::read(path).map_err(failed)?;
        if bytes.contains(&0) {
            bail!("{} has NUL bytes; if it is UTF-16, save it as UTF-8", path.display());
        }
        let text = String::from_utf8_lossy(&bytes);
        // The output must not depend on how a system or an editor ends lines.
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let mut file = Self {
            path: path.into(),
            code: String::with_capacity(text.len()),
            directives: Vec::new(),
            comments: Vec::new(),
            line_starts: [0].into_iter().chain(breaks).collect(),
            span: 0..0,
            text,
        };
        file.split()?;
        Ok(file)
    }

    fn split(&mut self) -> Result<()> {
        // Clang has nothing to parse in lines that it skips.
        const SKIP: &str = "#if 0\n";
        // It makes no token of a comment that is never closed.
        const CLOSE: &str = "\n\n/**/";
        let input = [SKIP, &self.text, CLOSE].concat();
        let unit = Unit::parse(&input, &["-xc", "--target=spir64"], Depth::Tokens)?;

        let (mut end, mut starts_line, mut in_directive) = (0, true, false);
        for (bytes, kind) in unit.tokens(SKIP.len()..input.len() - CLOSE.len()) {
            let bytes = bytes.start - SKIP.len()..bytes.end - SKIP.len();
            if bytes.end > self.text.len() {
                bail!("{}: this comment or line does not end", self.position(bytes.start));
            }
            let (gap, token) = (&self.text[end..bytes.start], &self.text[bytes.clone()]);
            if gap.contains('\n') && ends_line(gap) {
                (starts_line, in_directive) = (true, false);
            }
            self.code.push_str(gap);
            end = bytes.end;
            if kind == CXToken_Comment {
                self.code.push_str(&blanked(token, in_directive));
                self.comments.push(Comment { bytes, follows_code: !starts_line });
                continue;
            }
            if kind == CXToken_Literal && token.contains('\u{FFFD}') {
                bail!("{}: this literal is not UTF-8; save the file so", self.position(end));
            }
            self.code.push_str(token);
            self.span = if self.span.is_empty() { bytes.start } else { self.span.start }..end;
            if starts_line && matches!(token, "#" | "%:") {
                in_directive = true;
                self.directives.push(Directive { bytes, tokens: Vec::new() });
            } else if let Some(directive) = self.directives.last_mut().filter(|_| in_directive) {
                directive.bytes.end = end;
                directive.tokens.push(bytes);
            }
            starts_line = false;
        }
        Ok(())
    }

    /// The directive's `nth` token, or nothing. The first is its name.
    pub fn word(&self, directive: &Directive, nth: usize) -> &str {
        let token = directive.tokens.get(nth).map_or("", |token| &self.code[token.clone()]);
        // A token can start with the end of a continued line.
        token.trim_start_matches(['\\', '\n'])
    }

    /// Lines count from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn line(&self, number: usize) -> Option<&str> {
        self.text[*self.line_starts.get(number.checked_sub(1)?)?..].lines().next()
    }

    pub fn position(&self, offset: usize) -> String {
        format!("{}:{}", self.path.display(), self.line_at(offset))
    }
}

/// Whether the space between two tokens has a line break that no backslash continues.
fn ends_line(gap: &str) -> bool {
    gap.split('\n').rev().skip(1).any(|line| !line.trim_end().ends_with('\\'))
}

/// A bare line break would end a directive, so there a comment of several lines keeps its marks.
fn blanked(comment: &str, in_directive: bool) -> String {
    let lines: Vec<_> = comment.split('\n').map(|line| " ".repeat(line.len())).collect();
    let mut blank = lines.join("\n");
    if in_directive && lines.len() > 1 && comment.starts_with("/*") {
        blank.replace_range(..2, "/*");
        blank.replace_range(blank.len() - 2.., "*/");
    }
    blank
}
