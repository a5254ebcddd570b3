// Copied from generator/support/property_list.rs by `cargo xtask regenerate`. Do not edit.

//! Property lists.

use std::{fmt, ptr};

use crate::{Integer, Named};

/// A kind of property list.
pub trait Family {
    /// The C type of the list's keys and values.
    type Word: Word;
}

/// A key in lists of the kind `F`.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a key of this property list")]
pub trait Key<F: Family> {
    /// What follows the key: one value, or a slice of them.
    type Value<'a>: Value;
    /// The key's number.
    const KEY: i128;
    /// The word that ends the key's values, if it has a slice of them.
    const END: Option<i128> = None;
}

/// An integer type that lists are made of.
pub trait Word: Integer {
    /// The low bits of `number`.
    fn truncate(number: i128) -> Self;
}

/// What can follow a key.
pub trait Value {
    /// Hands each of the value's words to `push`.
    fn words(&self, push: &mut dyn FnMut(i128));
}

/// A property list, which is always terminated.
pub struct List<F: Family> {
    /// Empty, or ending in 0.
    words: Vec<F::Word>,
}

impl<F: Family> List<F> {
    /// A list without properties.
    pub const fn new() -> Self {
        Self { words: Vec::new() }
    }

    /// Appends a property. Drivers refuse a key that is given twice.
    ///
    /// # Panics
    /// If a slice of values holds the word that ends it, which would cut it short.
    #[must_use]
    pub fn with<K: Key<F>>(self, _key: K, value: K::Value<'_>) -> Self {
        self.append(K::KEY, &value, K::END)
    }

    /// Appends a property that has no typed key.
    #[must_use]
    pub fn with_raw(self, key: F::Word, value: F::Word) -> Self {
        self.append(key.widen(), &value.widen(), None)
    }

    fn append(mut self, key: i128, value: &dyn Value, end: Option<i128>) -> Self {
        let end = end.map(F::Word::truncate);
        self.words.pop();
        self.words.push(F::Word::truncate(key));
        value.words(&mut |number| {
            let word = F::Word::truncate(number);
            assert!(
                end.is_none_or(|end| end.widen() != word.widen()),
                "{number} ends the values of property {key:#X}, so it cannot be one of them"
            );
            self.words.push(word);
        });
        self.words.extend(end);
        self.words.push(F::Word::truncate(0));
        self
    }

    /// The words with their terminator; none if there are no properties.
    pub fn as_slice(&self) -> &[F::Word] {
        &self.words
    }

    /// The pointer to pass to a command, valid while the list lives; null if there are no properties.
    pub fn as_ptr(&self) -> *const F::Word {
        if self.words.is_empty() { ptr::null() } else { self.words.as_ptr() }
    }
}

impl<F: Family> Default for List<F> {
    fn default() -> Self {
        Self::new()
    }
}

impl<F: Family> Clone for List<F> {
    fn clone(&self) -> Self {
        Self { words: self.words.clone() }
    }
}

impl<F: Family> fmt::Debug for List<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words.iter().map(|word| word.widen())).finish()
    }
}

macro_rules! words {
    ($($int:ty)*) => {$(
        impl Word for $int {
            #[inline]
            fn truncate(number: i128) -> Self {
                number as Self
            }
        }
    )*};
}

words!(i32 u32 i64 u64 isize usize);

macro_rules! values {
    ($($int:ty)*) => {$(
        impl Value for $int {
            #[inline]
            fn words(&self, push: &mut dyn FnMut(i128)) {
                push(*self as i128);
            }
        }
    )*};
}

values!(bool i32 u32 i64 u64 isize usize i128);

impl<T: Named> Value for T {
    fn words(&self, push: &mut dyn FnMut(i128)) {
        push(self.number());
    }
}

impl<T> Value for *mut T {
    fn words(&self, push: &mut dyn FnMut(i128)) {
        push(self.expose_provenance().widen());
    }
}

impl<T> Value for *const T {
    fn words(&self, push: &mut dyn FnMut(i128)) {
        self.cast_mut().words(push);
    }
}

impl<T: Value> Value for &[T] {
    fn words(&self, push: &mut dyn FnMut(i128)) {
        self.iter().for_each(|value| value.words(push));
    }
}
