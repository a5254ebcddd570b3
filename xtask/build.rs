//! Builds the checkout's pins, overlay and snapshot into the program, for use without a checkout.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let registry = env::current_dir()?.with_file_name("registry");
    let mut files = Vec::new();
    for name in ["pins.toml", "snapshot.txt", "overlay"] {
        let path = registry.join(name);
        println!("cargo::rerun-if-changed={}", path.display());
        match fs::read_dir(&path) {
            Ok(entries) => files.extend(entries.flatten().map(|entry| entry.path())),
            Err(_) => files.push(path),
        }
    }
    // The program that restores a deleted snapshot must build without it.
    files.retain(|path| path.is_file());
    files.sort();
    let entry = |path: &PathBuf| {
        format!("({:?}, include_bytes!({path:?})),", path.file_name().unwrap_or_default())
    };
    let list = format!("&[{}]", files.iter().map(entry).collect::<String>());
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("registry.rs"), list)
}
