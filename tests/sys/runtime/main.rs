//! The generated crate at run time: on its own, on a scripted library, and on PoCL.

mod allocations;
mod fake;
mod layer;
mod loading;
mod pocl;
mod replies;
mod values;

fn main() {
    let trials =
        [layer::trials(), loading::trials(), pocl::trials(), replies::trials(), values::trials()];
    clasp_harness::run(trials.into_iter().flatten().collect())
}
