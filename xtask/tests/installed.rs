//! The program outside any checkout, as `cargo install` leaves it.

use std::fs;
use std::path::Path;
use std::process::Command;

use clasp_generator::source::MIRROR_VARIABLE;
use tempfile::TempDir;

const GADGETS: &str = include_str!("../../generator/tests/data/gadgets.xml");

#[track_caller]
fn run(folder: &Path, arguments: &str, code: i32) -> String {
    let mut tool = Command::new(env!("CARGO_BIN_EXE_clasp-gen"));
    tool.args(arguments.split(' ')).current_dir(folder).env_remove(MIRROR_VARIABLE);
    let output = tool.env("HOME", folder).env_remove("XDG_CACHE_HOME").output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text
}

#[test]
fn it_tells_its_name_and_version() {
    let text = run(TempDir::new().unwrap().path(), "--version", 0);
    assert_eq!(text, concat!("clasp-gen ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn it_writes_the_current_crate_and_only_where_it_is_told() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    assert!(run(folder, "regenerate --offline", 2).contains("--out"));
    assert!(run(folder, "update v3.1.0 --offline", 2).contains("needs a checkout"));
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);

    run(folder, "regenerate --offline --out sys", 0);
    let commands = fs::read_to_string(folder.join("sys/src/commands.rs")).unwrap();
    assert!(commands == include_str!("../../generated/src/commands.rs"));
}

#[test]
fn a_side_can_be_a_revision_in_git() {
    let folder = TempDir::new().unwrap();
    let (outside, docs) = (folder.path(), &folder.path().join("docs"));
    fs::create_dir_all(docs.join("xml")).unwrap();
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=no"]);
        assert!(
            git.args(arguments.split(' ')).current_dir(docs).output().unwrap().status.success()
        );
    };
    git("init");
    for xml in [GADGETS, &GADGETS.replace("0x1001", "0x1009")] {
        fs::write(docs.join("xml/cl.xml"), xml).unwrap();
        git("add .");
        git("commit -m edit");
    }
    assert!(run(docs, "diff HEAD~:xml/cl.xml xml/cl.xml", 0).contains("0x1001 -> 0x1009"));
    let both = "diff HEAD:xml/cl.xml HEAD~:xml/cl.xml --repo docs";
    assert!(run(outside, both, 0).contains("0x1009 -> 0x1001"));
    assert!(run(docs, "diff HEAD:cl.xml", 2).contains("there is no file HEAD:cl.xml"));
}
