// Copied from generator/support/info/reply.rs by `cargo xtask regenerate`. Do not edit.

//! The shapes that a reply can have. These types are only markers.

use std::ffi::{CStr, c_char};
use std::marker::PhantomData;
use std::ptr;

use super::{Element, Family, Reply};
use crate::Result;
use crate::element::text;
use crate::query::Query;

/// One value of fixed size: a number, flags, a newtype, a record, an address or a fixed array.
pub struct Scalar<T>(PhantomData<T>);

/// Any number of values of fixed size. Bytes are `Array<u8>`.
pub struct Array<T>(PhantomData<T>);

/// A `cl_bool`.
pub struct Bool;

/// A string. It ends at the first NUL, and what is not UTF-8 becomes U+FFFD.
pub struct Text;

/// Pointers to strings that the driver owns.
pub struct Texts;

/// A handle, which may be null and is not retained.
pub struct Handle<H>(PhantomData<H>);

/// Any number of handles, which are not retained.
pub struct Handles<H>(PhantomData<H>);

/// Buffers that the caller allocates, in the sizes that the key numbered `SIZES` gives.
///
/// Those sizes must not change meanwhile, so no other thread may rebuild the object.
pub struct Binaries<const SIZES: u32>;

/// The reply to a key chosen at run time: the `Value` of the family `F`.
pub struct Dynamic<F>(PhantomData<F>);

impl<T: Element> Reply for Scalar<T> {
    type Output = T;

    #[inline]
    unsafe fn read(query: &Query<'_>) -> Result<T> {
        // SAFETY: any bytes are a valid `Raw`.
        unsafe { query.one() }.map(T::decode)
    }
}

impl<T: Element> Reply for Array<T> {
    type Output = Vec<T>;

    unsafe fn read(query: &Query<'_>) -> Result<Vec<T>> {
        // SAFETY: any bytes are a valid `Raw`.
        Ok(unsafe { query.many() }?.into_iter().map(T::decode).collect())
    }
}

impl Reply for Bool {
    type Output = bool;

    #[inline]
    unsafe fn read(query: &Query<'_>) -> Result<bool> {
        // SAFETY: the same reply.
        unsafe { Scalar::<bool>::read(query) }
    }
}

impl Reply for Text {
    type Output = String;

    #[inline]
    unsafe fn read(query: &Query<'_>) -> Result<String> {
        query.text()
    }
}

impl Reply for Texts {
    type Output = Vec<String>;

    #[inline]
    unsafe fn read(query: &Query<'_>) -> Result<Vec<String>> {
        // SAFETY: the key's reply is pointers to terminated strings that outlive the call.
        unsafe {
            let pointers = query.many::<*const c_char>()?.into_iter().filter(|p| !p.is_null());
            Ok(pointers.map(|pointer| text(CStr::from_ptr(pointer).to_bytes())).collect())
        }
    }
}

impl<T> Reply for Handle<*mut T> {
    type Output = *mut T;

    #[inline]
    unsafe fn read(query: &Query<'_>) -> Result<*mut T> {
        // SAFETY: any bytes are a valid pointer.
        unsafe { query.one() }
    }
}

impl<T> Reply for Handles<*mut T> {
    type Output = Vec<*mut T>;

    unsafe fn read(query: &Query<'_>) -> Result<Vec<*mut T>> {
        // SAFETY: any bytes are a valid pointer.
        unsafe { query.many() }
    }
}

impl<const SIZES: u32> Reply for Binaries<SIZES> {
    type Output = Vec<Vec<u8>>;

    unsafe fn read(query: &Query<'_>) -> Result<Vec<Vec<u8>>> {
        // SAFETY: any bytes are a valid size.
        let sizes = unsafe { Query { key: SIZES, ..*query }.many::<usize>() }?;
        let mut binaries: Vec<Vec<u8>> =
            sizes.iter().map(|&size| query.zeroed(size)).collect::<Result<_>>()?;
        if sizes.iter().any(|&size| size > 0) {
            let mut pointers: Vec<*mut u8> = (binaries.iter_mut())
                .map(|bytes| if bytes.is_empty() { ptr::null_mut() } else { bytes.as_mut_ptr() })
                .collect();
            // SAFETY: each pointer has room for its binary, or is null and so skipped.
            unsafe { query.fill(pointers.as_mut_slice()) }?;
        }
        Ok(binaries)
    }
}

impl<F: Family> Reply for Dynamic<F> {
    type Output = F::Value;

    unsafe fn read(query: &Query<'_>) -> Result<F::Value> {
        // SAFETY: the query is one of `F`.
        unsafe { F::value(query) }
    }
}
