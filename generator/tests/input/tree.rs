use std::fs;
use std::path::Path;

use clasp_generator::tree::{MANIFEST, Ownership, Tree};
use tempfile::tempdir;
use walkdir::WalkDir;

fn tree(files: &[(&str, &str)]) -> Tree {
    let mut tree = Tree::new();
    files.iter().for_each(|(path, text)| tree.insert(*path, *text));
    tree
}

fn write(files: &[(&str, &str)], folder: &Path, ownership: Ownership) -> anyhow::Result<()> {
    tree(files).plan(folder, ownership)?.write()
}

/// Every file but the manifest, as `path=text`, and every empty folder.
fn listing(folder: &Path) -> Vec<String> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().flatten();
    let describe = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        match fs::read_dir(entry.path()) {
            Ok(mut inside) => inside.next().is_none().then_some(path),
            Err(_) => Some(format!("{path}={}", fs::read_to_string(entry.path()).unwrap())),
        }
    };
    entries.filter(|entry| entry.file_name() != MANIFEST).filter_map(describe).collect()
}

const OLD: &[(&str, &str)] = &[("Cargo.toml", "1"), ("src/a.rs", "1"), ("src/old/b.rs", "1")];
const NEW: &[(&str, &str)] = &[("Cargo.toml", "1"), ("src/a.rs", "2"), ("src/new/c.rs", "2")];

#[test]
fn a_plan_lists_each_difference_and_writing_removes_them() {
    let folder = tempdir().unwrap();
    write(OLD, folder.path(), Ownership::Folder).unwrap();
    fs::write(folder.path().join("Cargo.lock"), "cargo's").unwrap();
    let new = tree(NEW);
    let plan = new.plan(folder.path(), Ownership::Folder).unwrap();
    let found: Vec<_> =
        plan.differences().map(|d| (d.change.to_string(), d.path.clone())).collect();
    let expected =
        [("changed", "src/a.rs"), ("missing", "src/new/c.rs"), ("orphaned", "src/old/b.rs")];
    assert_eq!(found, expected.map(|(change, path)| (change.to_owned(), path.into())));

    plan.write().unwrap();
    let written = ["Cargo.lock=cargo's", "Cargo.toml=1", "src/a.rs=2", "src/new/c.rs=2"];
    assert_eq!(listing(folder.path()), written);
}

#[test]
fn staging_alone_changes_nothing() {
    let folder = tempdir().unwrap();
    write(OLD, folder.path(), Ownership::Recorded).unwrap();
    let before = listing(folder.path());
    drop(tree(NEW).plan(folder.path(), Ownership::Recorded).unwrap().stage().unwrap());
    assert_eq!(listing(folder.path()), before);
}

#[test]
fn a_shared_folder_keeps_other_peoples_files() {
    let folder = tempdir().unwrap();
    write(OLD, folder.path(), Ownership::Recorded).unwrap();
    for path in ["notes.txt", "src/mine.rs", "src/old/b.rs"] {
        fs::write(folder.path().join(path), "mine").unwrap();
    }
    fs::create_dir(folder.path().join("src/empty")).unwrap();
    write(NEW, folder.path(), Ownership::Recorded).unwrap();
    write(&[("src/a.rs", "3")], folder.path(), Ownership::Recorded).unwrap();
    let kept =
        ["notes.txt=mine", "src/a.rs=3", "src/empty", "src/mine.rs=mine", "src/old/b.rs=mine"];
    assert_eq!(listing(folder.path()), kept);
}

#[test]
fn a_foreign_or_edited_file_in_the_way_stops_everything() {
    for generated_before in [false, true] {
        let folder = tempdir().unwrap();
        if generated_before {
            write(OLD, folder.path(), Ownership::Recorded).unwrap();
        }
        fs::write(folder.path().join("Cargo.toml"), "mine").unwrap();
        let before = listing(folder.path());
        let error = write(NEW, folder.path(), Ownership::Recorded).unwrap_err();
        assert!(error.to_string().contains("Cargo.toml"), "{error}");
        assert_eq!(listing(folder.path()), before);
    }
}

#[test]
fn no_path_leads_out_of_the_folder() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("out");
    let absolute = parent.path().join("a").display().to_string();
    for path in ["../a", "src/../../a", &absolute, "src\\..\\..\\a", "C:a", "", "src//a"] {
        assert!(write(&[(path, "x")], &folder, Ownership::Recorded).is_err(), "{path}");
    }
    assert_eq!(listing(parent.path()), [""; 0]);

    fs::write(&absolute, "x").unwrap();
    fs::create_dir(&folder).unwrap();
    let forged = format!("{}  ../a\n", clasp_generator::pins::sha256(b"x"));
    fs::write(folder.join(MANIFEST), forged).unwrap();
    write(&[("b", "y")], &folder, Ownership::Recorded).unwrap();
    assert_eq!(listing(parent.path()), ["a=x", "out/b=y"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_not_followed() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    std::os::unix::fs::symlink(elsewhere.path(), folder.path().join("src")).unwrap();
    let error = write(NEW, folder.path(), Ownership::Recorded).unwrap_err();
    assert!(error.to_string().contains("link"), "{error}");
    assert_eq!(listing(elsewhere.path()), [""; 0]);
}
