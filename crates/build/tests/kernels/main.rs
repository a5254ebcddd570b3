//! Generates bindings, and compiles and runs programs that use them.
//!
//! The tests in `devices` run on every device that the loader lists.

mod build_script;
mod devices;
mod includes;
mod layouts;
mod reading;
mod scratch;

fn main() {
    let all = [build_script::tests(), devices::tests(), includes::tests(), reading::tests()];
    clasp_harness::run(all.into_iter().flatten().collect())
}
