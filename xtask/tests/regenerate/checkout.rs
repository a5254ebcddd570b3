//! A scratch checkout whose current release is the small registry.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};

use clasp_generator::pins::{Pin, Pins, sha256};
use clasp_generator::source::{MIRROR_VARIABLE, URL_VARIABLE};
use tempfile::TempDir;
use walkdir::WalkDir;

pub const SMALL: &str = include_str!("../../../generator/tests/data/small.xml");
pub const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";

pub type Files = BTreeMap<PathBuf, String>;

pub struct Checkout {
    root: TempDir,
    /// The address of a server on loopback. Without one, every run is offline.
    pub url: Option<String>,
}

pub struct Run {
    pub code: Option<i32>,
    /// Standard output, then standard error.
    pub text: String,
}

impl Run {
    #[track_caller]
    pub fn expect(self, code: i32, parts: &[&str]) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.text);
        for part in parts {
            assert!(self.text.contains(part), "no `{part}` in:\n{}", self.text);
        }
        self
    }
}

impl Checkout {
    pub fn new() -> Self {
        let checkout = Self { root: TempDir::new().unwrap(), url: None };
        checkout.write("registry/overlay/names.toml", "");
        checkout.pin(SMALL);
        checkout
    }

    pub fn generated() -> Self {
        let checkout = Self::new();
        checkout.run(&[]).expect(0, &[]);
        checkout
    }

    /// Makes `xml` the current release, v2, and puts it into the mirror. v1 lacks a constant.
    pub fn pin(&self, xml: &str) {
        let older: String =
            SMALL.split_inclusive('\n').filter(|line| !line.contains("SHINY")).collect();
        let releases = [("v1", older.as_str()), ("v2", xml)].map(|(tag, xml)| {
            self.write(&format!("mirror/{tag}/cl.xml"), xml);
            Pin { tag: tag.into(), commit: COMMIT.into(), sha256: sha256(xml.as_bytes()) }
        });
        let pins = Pins { current: "v2".into(), releases: releases.into() };
        self.write("registry/pins.toml", pins.render().unwrap());
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.path().join(path)
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), content).unwrap();
    }

    pub fn remove(&self, folder: &str) {
        fs::remove_dir_all(self.path(folder)).unwrap();
    }

    /// The files in a folder, hidden ones aside.
    pub fn files(&self, folder: &str) -> Files {
        let folder = self.path(folder);
        let entries = WalkDir::new(&folder).min_depth(1).into_iter();
        let shown =
            entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let read = |path: &Path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
        let files = shown.flatten().filter(|entry| entry.file_type().is_file());
        files
            .map(|file| (file.path().strip_prefix(&folder).unwrap().into(), read(file.path())))
            .collect()
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with(Command::new(env!("CARGO_BIN_EXE_clasp-gen")), arguments)
    }

    /// Generates `out/` from a file with this content.
    pub fn run_on(&self, xml: impl AsRef<[u8]>) -> Run {
        self.write("in.xml", xml);
        self.run(&["--registry", "in.xml", "--out", "out"])
    }

    pub fn run_with(&self, mut command: Command, arguments: &[&str]) -> Run {
        command.arg("regenerate");
        self.finish(command, arguments)
    }

    /// Runs any command of xtask.
    #[allow(dead_code, reason = "the tests of `diff` share this file")]
    pub fn xtask(&self, arguments: &[&str]) -> Run {
        self.finish(Command::new(env!("CARGO_BIN_EXE_clasp-gen")), arguments)
    }

    /// Answers each request by its first line, which it also reports. An empty reply is silence.
    pub fn serve(&mut self, reply: impl Fn(&str) -> String + Send + 'static) -> Receiver<String> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        self.url = Some(format!("http://me:secret@{}/docs/", listener.local_addr().unwrap()));
        let (sender, requests) = channel();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let mut lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let request = lines.next().unwrap_or_default();
                let reply = reply(&request);
                _ = sender.send(request);
                lines.find(|line| line.is_empty() && !reply.is_empty());
                _ = stream.write_all(reply.as_bytes());
            }
        });
        requests
    }

    fn finish(&self, mut command: Command, arguments: &[&str]) -> Run {
        command.args(arguments).current_dir(self.root.path());
        command.env(MIRROR_VARIABLE, "mirror").env("NO_PROXY", "127.0.0.1");
        match &self.url {
            Some(url) => command.env(URL_VARIABLE, url),
            None => command.arg("--offline"),
        };
        let output = command.output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Run { code: output.status.code(), text }
    }
}

/// The small registry with `addition` in front of the first `marker`, and the line that it is on.
pub fn with(addition: &str, marker: &str) -> (String, usize) {
    let (before, after) = SMALL.split_at(SMALL.find(marker).unwrap());
    (format!("{before}{addition}{after}"), before.matches('\n').count() + 1)
}

pub fn reply(status: u32, body: &str) -> String {
    format!("HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

pub fn mentions(files: &Files, name: &str) -> bool {
    files.values().any(|text| text.contains(name))
}
