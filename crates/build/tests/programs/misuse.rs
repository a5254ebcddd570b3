//! Each line with a comment must fail with the error that it names, and no other may.

mod single;

use clasp::{Buffer, Image, Local, Queue, Sampler};

unsafe fn misuse(k: &mut single::Kernels, q: &Queue, image: &mut Image<u8>, sampler: &Sampler) {
    let floats = || Buffer::<f32>::zeroed(q, 1).unwrap();
    let (mut y, x, mut ints) = (floats(), floats(), Buffer::<i32>::zeroed(q, 1).unwrap());
    let (particle, bits) = (single::Particle::default(), single::Bits::default());
    let (mut particles, add) = (Buffer::from_slice(q, &[particle]).unwrap(), [0.0; 3].into());
    unsafe {
        _ = k.scale(q, 1, &mut y, &x, &x, 1.0);
        _ = k.scale(q, 1, &x, &mut y, &x, 1.0); // E0308
        _ = k.scale(q, 1, &mut y, &x, 1.0, &x); // E0308
        _ = k.scale(q, 1, &mut y, &x, &x); // E0061
        _ = k.scale(q, 1, &mut y, &x, &x, 1.0, 1.0); // E0061
        _ = k.scale(q, 1, &mut y, &x, &x, 1.0f64); // E0308
        _ = k.scale(q, 1, &mut ints, &x, &x, 1.0); // E0277
        _ = k.scale(q, 1, &y, &x, &x, 1.0); // E0308
        _ = k.scale(q, 1, &mut y.slice(..), &x, &x, 1.0); // E0277
        _ = k.reverse(q, 4, &mut ints, Local::<f32>::new(4)); // E0308
        _ = k.records(q, 1, &mut particles, particle, single::Mode::IDLE, bits, add);
        _ = k.records(q, 1, &mut particles, particle, -1, bits, add); // E0308
        _ = k.shift(q, 1, &*image, image, sampler); // E0308
        _ = k.shift(q, 1, image, &x, sampler); // E0308
    }
    fn safe(k: &mut single::Kernels, q: &Queue) {
        _ = k.nothing(q, 1); // E0133
    }
}

fn main() {}
