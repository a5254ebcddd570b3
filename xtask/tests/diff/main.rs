//! `diff`, `history` and `update` as a person runs them, in a scratch checkout.

#[allow(dead_code, reason = "the tests of `regenerate` share this file")]
#[path = "../regenerate/checkout.rs"]
mod checkout;
mod command;
mod update;

use checkout::Checkout;

const GADGETS: &str = include_str!("../../../generator/tests/data/gadgets.xml");
const QUERIES: &str = "registry/overlay/queries.toml";

/// A checkout that is generated from the gadget registry, as v2.
fn checkout() -> Checkout {
    let checkout = Checkout::new();
    checkout.pin(GADGETS);
    checkout.write(QUERIES, "[queries.types]\nCL_GADGET_SIZE = \"cl_uint\"");
    checkout.run(&[]).expect(0, &[]);
    checkout
}
