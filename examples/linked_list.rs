//! Builds a linked list on the host in unified shared memory, and has a kernel add it up.
//!
//! `cargo run --example linked_list --features usm`

use clasp::{Context, Device, Program, Queue, Usm, UsmKind};

const SOURCE: &str = "kernel void add_up(global ulong* sum, global const ulong2* node) {
    for (; node; node = (global const ulong2*)node->y) *sum += node->x;
}";

fn main() -> clasp::Result<()> {
    let queue = Queue::new(&Context::new(&Device::best()?)?)?;
    // A node is a value and the address of the next node, which is the same on the device.
    let mut nodes = Usm::<[u64; 2]>::zeroed(&queue, UsmKind::Shared, 100)?;
    let mut previous = 0;
    for (node, value) in nodes.as_mut_slice()?.iter_mut().zip(1..) {
        *node = [value, previous];
        previous = node.as_ptr().addr() as u64;
    }

    let mut add_up = Program::build(queue.context(), SOURCE)?.kernel("add_up")?;
    let mut sum = Usm::<u64>::zeroed(&queue, UsmKind::Host, 1)?;
    // SAFETY: one work-item follows addresses that all lie in `nodes`, and writes only `sum`.
    unsafe { queue.launch(&mut add_up, 1, (&mut sum, nodes.slice(99..)))? };
    println!("{}", sum.as_slice()?[0]);
    Ok(())
}
