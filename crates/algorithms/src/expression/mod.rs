//! Records what a closure does with its values.

mod emit;
mod operators;
mod value;

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};

use clasp::{Error, Result};

pub use value::Value;

use crate::scalar::Type;

/// Compilers take minutes over much more.
const MOST_NODES: usize = 10_000;

/// A kernel's parameters may take as little as 1 KiB, so further numbers come in a buffer.
pub(crate) const NUMBER_PARAMETERS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    /// Element `i` of the nth input.
    Element(u32),
    /// The only element of the nth input.
    Single(u32),
    Index,
    /// The nth number that was captured.
    Number(u32),
    /// A parameter of `combine`.
    Parameter(&'static str),
    Prefix(&'static str),
    Infix(&'static str),
    /// A function of OpenCL C.
    Builtin(&'static str),
    /// A function of integer.cl or float.cl.
    Defined(&'static str),
    Select,
    Cast,
    Reinterpret,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Node {
    op: Op,
    ty: Type,
    /// Earlier nodes.
    arguments: [Option<u32>; 3],
}

/// The functions that a kernel can ask of its caller.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Element,
    Keep,
    Combine,
    Identity,
}

/// The closures of one call without the numbers in them: all that decides the kernel's text.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Code {
    nodes: Vec<Node>,
    /// Each with the node that it returns.
    functions: Vec<(Role, u32)>,
}

#[derive(Default)]
pub(crate) struct Graph {
    pub(crate) code: Code,
    pub(crate) numbers: Vec<u64>,
}

/// A [`Value`] without its type.
#[derive(Clone, Copy)]
pub(crate) enum Handle {
    Number(Type, u64),
    Node { recording: u64, index: u32 },
}

/// What an operation gives outside any closure. No recording has this number.
const STRAY: Handle = Handle::Node { recording: 0, index: 0 };

struct Recording {
    id: u64,
    graph: Graph,
    has_stray: bool,
    /// It goes on counting past the limit, where nodes are no longer kept.
    node_count: usize,
}

thread_local! {
    static RECORDING: RefCell<Option<Recording>> = const { RefCell::new(None) };
}

/// Puts back the recording of an enclosing closure, after a panic too.
struct Enclosing(Option<Recording>);

impl Drop for Enclosing {
    fn drop(&mut self) {
        RECORDING.set(self.0.take());
    }
}

impl Recording {
    fn push(&mut self, node: Node) -> u32 {
        self.node_count += 1;
        let nodes = &mut self.graph.code.nodes;
        if nodes.len() < MOST_NODES {
            nodes.push(node);
        }
        nodes.len() as u32 - 1
    }

    fn resolve(&mut self, handle: Handle) -> u32 {
        match handle {
            // Equal numbers are not merged, or the kernel's text would depend on them.
            Handle::Number(ty, bits) => {
                let op = Op::Number(self.graph.numbers.len() as u32);
                self.graph.numbers.extend((self.node_count < MOST_NODES).then_some(bits));
                self.push(Node { op, ty, arguments: [None; 3] })
            }
            Handle::Node { recording, index } => {
                self.has_stray |= recording != self.id;
                index
            }
        }
    }
}

impl Graph {
    /// Runs `closure`, and adds a function for each value that it returns.
    pub(crate) fn record<const N: usize>(
        &mut self,
        roles: [Role; N],
        closure: impl FnOnce() -> Result<[Handle; N]>,
    ) -> Result<()> {
        let enclosing = self.begin();
        self.end(enclosing, &roles, &closure()?)
    }

    fn begin(&mut self) -> Enclosing {
        static LAST_ID: AtomicU64 = AtomicU64::new(0);
        let (id, mut graph) = (LAST_ID.fetch_add(1, Ordering::Relaxed) + 1, std::mem::take(self));
        let node_count = graph.code.nodes.len();
        graph.code.nodes.reserve(8);
        Enclosing(RECORDING.replace(Some(Recording { id, graph, has_stray: false, node_count })))
    }

    fn end(&mut self, _: Enclosing, roles: &[Role], results: &[Handle]) -> Result<()> {
        let mut recording = RECORDING.take().expect("an inner recording puts this one back");
        for (&role, &result) in roles.iter().zip(results) {
            let node = recording.resolve(result);
            recording.graph.code.functions.push((role, node));
        }
        if recording.has_stray {
            return Err(Error::Invalid(
                "a closure uses a `Value` that was computed outside it; capture plain numbers"
                    .into(),
            ));
        }
        if recording.node_count > MOST_NODES {
            let (size, limit) = (recording.node_count as u128, MOST_NODES as u64);
            return Err(Error::TooLarge { what: "a closure's number of operations", size, limit });
        }
        *self = recording.graph;
        Ok(())
    }
}

/// Adds an operation to the closure that is running.
fn apply(op: Op, ty: Type, handles: &[Handle]) -> Handle {
    RECORDING.with_borrow_mut(|recording| {
        let Some(recording) = recording else { return STRAY };
        let arguments = [0, 1, 2].map(|n| Some(recording.resolve(*handles.get(n)?)));
        let index = recording.push(Node { op, ty, arguments });
        Handle::Node { recording: recording.id, index }
    })
}
