//! Objects for the library in `programs/fake_driver.rs`.

use std::cell::Cell;
use std::env::consts::DLL_SUFFIX;
use std::ffi::c_void;
use std::process::Command;
use std::ptr;
use std::sync::LazyLock;

use clasp_sys::info::{self, Family, Key, Reply};
use clasp_sys::{Api, ErrorCode, Result, Version};

pub static API: LazyLock<&Api> = LazyLock::new(|| build("fake_driver"));

/// Builds and opens the library of this name in `programs/`.
pub fn build(name: &str) -> &'static Api {
    let library = format!("{}/{name}{DLL_SUFFIX}", env!("CARGO_TARGET_TMPDIR"));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let source = format!("programs/{name}.rs");
    rustc.args(["--edition=2024", "--crate-type=cdylib", &source, "-o", &library]);
    assert!(rustc.current_dir(env!("CARGO_MANIFEST_DIR")).status().unwrap().success());
    // SAFETY: the library was just built from the source beside this file.
    unsafe { Api::open(library) }.unwrap()
}

/// Gets the key and the buffer, which is empty when only the size is wanted, and gives the size.
type Answer = dyn Fn(u32, &mut [u8]) -> Result<usize, ErrorCode>;

#[repr(C)]
pub struct Object {
    info: unsafe extern "system" fn(&Object, u32, usize, *mut c_void, &mut usize) -> i32,
    pub device: Option<Box<Object>>,
    pub flavour: i32,
    answer: Box<Answer>,
    pub calls: Cell<usize>,
}

unsafe extern "system" fn info(
    of: &Object,
    key: u32,
    size: usize,
    to: *mut c_void,
    size_ret: &mut usize,
) -> i32 {
    of.calls.set(of.calls.get() + 1);
    let buffer = if to.is_null() {
        &mut []
    } else {
        // SAFETY: the caller offers `size` initialised bytes at `to`.
        unsafe { std::slice::from_raw_parts_mut(to.cast(), size) }
    };
    (of.answer)(key, buffer).map(|size| *size_ret = size).map_or_else(|code| code.0, |()| 0)
}

/// Answers with `bytes` as a driver should.
pub fn answer(bytes: &[u8], buffer: &mut [u8]) -> Result<usize, ErrorCode> {
    if !buffer.is_empty() {
        buffer.get_mut(..bytes.len()).ok_or(ErrorCode::INVALID_VALUE)?.copy_from_slice(bytes);
    }
    Ok(bytes.len())
}

/// The bytes of a `cl_name_version`.
pub fn name_version(name: &str, version: Version) -> Vec<u8> {
    let mut bytes = [&version.0.to_ne_bytes(), name.as_bytes()].concat();
    bytes.resize(68, 0);
    bytes
}

impl Object {
    pub fn new(answer: impl Fn(u32, &mut [u8]) -> Result<usize, ErrorCode> + 'static) -> Self {
        Self { info, device: None, flavour: 1, answer: Box::new(answer), calls: Cell::new(0) }
    }

    /// Gives the same reply to every key.
    pub fn replying(bytes: &[u8]) -> Self {
        let bytes = bytes.to_vec();
        Self::new(move |_, buffer| answer(&bytes, buffer))
    }

    pub fn handle<T>(&self) -> *mut T {
        ptr::from_ref(self).cast_mut().cast()
    }

    pub fn get<T, F, K>(&self, key: K) -> Result<<K::Reply as Reply>::Output>
    where
        F: Family<Table = Api, Target = *mut T>,
        K: Key<F>,
    {
        // SAFETY: the library takes an `Object` for any handle.
        unsafe { info::get(*API, self.handle(), key) }
    }
}
