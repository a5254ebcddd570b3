//! A table of commands that take turns, for a driver that is not thread-safe.

use std::cell::Cell;
use std::mem::offset_of;
use std::sync::{Mutex, MutexGuard, OnceLock};

use super::{Result, lock};
use crate::sys::{self, Api, Functions};

/// What the stand-ins call: the commands of the library that `Api::load` loads.
static REAL: OnceLock<&Functions> = OnceLock::new();

/// `api`, which is a table of the library that `Api::load` loads, with a lock around each command.
pub(crate) fn serialised(api: &Api) -> Result<&'static Api> {
    static TABLES: Mutex<Vec<&Api>> = Mutex::new(Vec::new());
    let mut tables = lock(&TABLES);
    if let Some(table) = tables.iter().find(|table| table.version() == api.version()) {
        return Ok(table);
    }
    let _ = REAL.set(Api::load()?.functions());
    let mut functions = *api.functions();
    macro_rules! replace {
        ($($name:ident)*) => {$(
            if let Some(function) = &mut functions.$name {
                *function = function.locked::<{ offset_of!(Functions, $name) }>();
            }
        )*};
    }
    sys::core_commands!(replace);
    // SAFETY: each stand-in passes its arguments on to the function that it replaces.
    let table = Box::leak(Box::new(unsafe { api.with_functions(functions) }));
    tables.push(table);
    Ok(table)
}

thread_local!(static INSIDE: Cell<bool> = const { Cell::new(false) });

/// Held during a call. A callback may call the driver again, and then holds nothing.
struct Turn(Option<MutexGuard<'static, ()>>);

impl Turn {
    fn take() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self((!INSIDE.replace(true)).then(|| lock(&TURN)))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        INSIDE.set(self.0.is_none());
    }
}

/// Where the function is that stands at byte `offset` of the real table.
fn real(offset: usize) -> *const Functions {
    std::ptr::from_ref(*REAL.get().expect("it is set before any table")).wrapping_byte_add(offset)
}

trait Command {
    /// The stand-in for this function, which is the field at byte `OFFSET` of `Functions`.
    fn locked<const OFFSET: usize>(self) -> Self;
}

macro_rules! commands {
    ($($arg:ident)*) => {
        impl<R, $($arg),*> Command for unsafe extern "system" fn($($arg),*) -> R {
            #[inline(always)]
            fn locked<const OFFSET: usize>(self) -> Self {
                #[allow(non_snake_case, reason = "each value is named after its type")]
                unsafe extern "system" fn call<const OFFSET: usize, R, $($arg),*>($($arg: $arg),*) -> R {
                    let _turn = Turn::take();
                    // SAFETY: the field holds a function of this type, since it had one to replace,
                    // and the caller vouches for the arguments.
                    unsafe { (*(real(OFFSET) as *const unsafe extern "system" fn($($arg),*) -> R))($($arg),*) }
                }
                call::<OFFSET, R, $($arg),*>
            }
        }
        commands!(@shorter $($arg)*);
    };
    (@shorter) => {};
    (@shorter $first:ident $($arg:ident)*) => { commands!($($arg)*); };
}

commands!(A B C D E F G H I J K L M N O P);
