//! Finding libclang and its headers.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use clang_sys::{SharedLibrary, clang_getClangVersion, load_manually, set_library};

use crate::{Error, Result};

const OLDEST: u32 = 14;

const INSTALL: &str = "\
Install libclang 14 or newer, with its headers:
  Debian, Ubuntu  apt install libclang-dev
  Fedora          dnf install clang-devel
  macOS           brew install llvm
  Windows         winget install LLVM.LLVM
If it is in an unusual place, set LIBCLANG_PATH to its folder.";

/// Readies the library for this thread, and gives the folder of its headers. It is never unloaded.
pub fn load() -> Result<&'static str> {
    static FOUND: OnceLock<Result<(Arc<SharedLibrary>, String), String>> = OnceLock::new();
    let found = FOUND.get_or_init(find).as_ref();
    let (library, headers) = found.map_err(|why| Error(format!("{why}\n{INSTALL}")))?;
    set_library(Some(library.clone()));
    Ok(headers)
}

fn find() -> Result<(Arc<SharedLibrary>, String), String> {
    let library =
        load_manually().map_err(|why| format!("reading kernels needs libclang: {why}"))?;
    let library = Arc::new(library);
    set_library(Some(library.clone()));
    // SAFETY: the library is loaded, and hands over the string.
    let banner = unsafe { super::string(clang_getClangVersion()) };
    let mut words = banner.split([' ', '-']).skip_while(|word| *word != "version");
    let version = words.nth(1).unwrap_or_default();
    let major = version.split('.').next().unwrap_or_default();
    let path = library.path();
    if !major.parse().is_ok_and(|major: u32| major >= OLDEST) {
        return Err(format!("{} is too old: {banner}", path.display()));
    }
    let headers = headers(path, [version, major])
        .ok_or_else(|| format!("{} ({banner}) lacks its OpenCL headers", path.display()))?;
    Ok((library, headers))
}

/// Where a distribution has moved the library, it no longer finds its own headers.
fn headers(library: &Path, versions: [&str; 2]) -> Option<String> {
    let real = library.canonicalize().ok()?;
    let roots = library.ancestors().skip(1).take(3).chain(real.ancestors().skip(1).take(3));
    let folders = roots.flat_map(|root| [root.join("clang"), root.join("lib/clang")]);
    let mut folders =
        folders.flat_map(|folder| versions.map(|version| folder.join(version).join("include")));
    let found = folders.find(|folder| folder.join("opencl-c-base.h").is_file())?;
    found.into_os_string().into_string().ok()
}
