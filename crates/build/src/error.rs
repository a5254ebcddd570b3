//! Why no bindings were written.

use std::fmt;

/// The result of generating bindings.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What is wrong, with the file, line and source line where there are any.
///
/// `Debug` prints the same text as `Display`, so `unwrap` and `main` show it as a compiler would.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(pub(crate) String);

macro_rules! bail {
    ($($message:tt)*) => { return Err($crate::Error(format!($($message)*))) };
}
pub(crate) use bail;

impl Error {
    pub(crate) fn file(path: &std::path::Path, cause: &std::io::Error) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
