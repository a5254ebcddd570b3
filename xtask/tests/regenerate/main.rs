//! `regenerate` from end to end, on a small registry in a scratch checkout.

mod bad_input;
mod checkout;
mod command;
mod finding;
#[cfg(unix)]
mod limits;
mod outside_text;
mod saved_forms;
