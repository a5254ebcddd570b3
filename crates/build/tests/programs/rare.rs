//! The types that rare declarations give.

#![deny(missing_docs)]

/// The bindings.
pub mod rare;

use clasp::{Buffer, Image, Local, Queue};
use rare::{Default_, Kernels, NodeT, NodeTSide};

/// # Safety
/// It is never called.
pub unsafe fn calls(kernels: &mut Kernels, q: &Queue, image: &mut Image<u8>, other: &Image<f32>) {
    fn buffer<T>() -> Buffer<T> {
        unreachable!()
    }
    let (mut rows, fixed) = (buffer::<[f32; 4]>(), buffer::<[f32; 4]>());
    let (mut any, mut nodes, mut flags) = (buffer::<u16>(), buffer::<NodeT>(), buffer::<u8>());
    let scratch = Local::<f64>::new(1);
    unsafe {
        _ = kernels.declared_first(q, 1, &buffer::<f32>());
        _ = kernels.pointers(q, 1, &mut rows, &fixed, &mut any, scratch, &mut nodes, &mut flags);
        _ = kernels.images(q, 1, image, other, other);
        _ = kernels.into_(q, 1, Default::default(), rare::Option::from_x_(1), Default_::A_, &mut buffer());
    }
}

fn main() {
    const { assert!(matches!(Kernels::SIZED_GROUP, [4, 2, 3])) };
    let node = NodeT { side: NodeTSide::RIGHT, small: -1, visits: 1u32, ..NodeT::default() };
    let _: (i32, i16, i8) = (node.inner.whole(), node.inner.inner().high, node.list[1].c);
}
