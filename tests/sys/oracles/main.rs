//! Generated crates, judged by compilers: C's against the headers, and Rust's.

mod c_headers;
mod cl_sys;
mod clinfo;
mod known;
mod programs;
mod releases;
mod scratch;
mod vendor;

fn main() {
    let mut trials = clasp_harness::tests![
        c_headers::agree_with_the_same_release,
        cl_sys::agrees,
        clinfo::the_example_agrees_on_pocl,
        programs::misuse_does_not_compile,
        programs::misuse_of_the_safe_layer_does_not_compile,
        programs::the_layer_of_the_manual_compiles,
        programs::a_deprecated_command_warns,
        programs::linked_commands_run,
        programs::a_missing_library_is_named,
    ];
    trials.extend(releases::trials());
    trials.extend(vendor::trials());
    clasp_harness::run(trials)
}
