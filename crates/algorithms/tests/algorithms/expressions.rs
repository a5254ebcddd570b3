//! Each operation against Rust's. One kernel has all those of a type, since compiling takes long.

use clasp::Buffer;
use clasp_algorithms::{Scalar, Value};
use clasp_harness::{Outcome, Stop};

use crate::rig::{Rig, bits, is_long};

suite![integers, exact_on_f32, exact_on_f64, functions];

type Symbolic<T, U> = fn(Value<T>, Value<T>) -> Value<U>;
type Case<T, U> = (&'static str, Symbolic<T, U>, fn(T, T) -> U);

/// Tries each case on each pair of `samples`.
fn compare<T: Scalar, U: Scalar>(
    rig: &Rig,
    samples: &[T],
    cases: &[Case<T, U>],
    agree: impl Fn(U, U) -> bool,
) -> Outcome {
    let samples = &samples[..if rig.is_simulated { 5 } else { samples.len() }];
    let pairs = samples.iter().flat_map(|&a| samples.iter().map(move |&b| (a, b)));
    let rows: Vec<_> = pairs.flat_map(|pair| cases.iter().map(move |case| (pair, case))).collect();
    let a = Buffer::from_iter(&rig.queue, rows.iter().map(|((a, _), _)| *a))?;
    let b = Buffer::from_iter(&rig.queue, rows.iter().map(|((_, b), _)| *b))?;
    let which =
        Buffer::from_iter(&rig.queue, (0..rows.len()).map(|row| (row % cases.len()) as u32))?;
    let mut out = Buffer::zeroed(&rig.queue, rows.len())?;
    rig.algorithms.map((&a, &b, &which), &mut out, |(a, b, which)| {
        let pick = |rest, (case, n): (&Case<T, U>, u32)| which.eq(n).select(case.1(a, b), rest);
        cases.iter().zip(0..).fold(Value::from(U::zeroed()), pick)
    })?;
    for (((a, b), (name, _, reference)), found) in rows.into_iter().zip(rig.queue.to_vec(&out)?) {
        let (expected, ty) = (reference(a, b), std::any::type_name::<T>());
        assert!(
            agree(found, expected),
            "{name} of {ty} {a:?}, {b:?} is {found:?}, not {expected:?}"
        );
    }
    Ok(())
}

/// Each result is cast to `$wide`. One expression serves for both sides, unless there are two.
macro_rules! cases {
    ($wide:ty, |$a:ident, $b:ident| $($symbolic:expr $(=> $plain:expr)?;)*) => {
        &[$((
            stringify!($symbolic),
            |#[allow(unused)] $a, #[allow(unused)] $b| ($symbolic).cast::<$wide>(),
            |#[allow(unused)] $a, #[allow(unused)] $b| cases!(@last $symbolic $(, $plain)?) as $wide,
        )),*]
    };
    (@last $only:expr) => { $only };
    (@last $first:expr, $last:expr) => { $last };
}

macro_rules! integer {
    ($rig:ident, $($ty:ident)*) => {$(
        let mut samples = vec![0, !0, $ty::MIN, $ty::MAX, 7, 1, 2, 8, 31, 32, 64, 65, !6];
        samples.extend(bits::<$ty>(&mut fastrand::Rng::with_seed(1), 5));
        let cases: &[Case<$ty, i64>] = cases! { i64, |a, b|
            a + b => a.wrapping_add(b);
            a - b => a.wrapping_sub(b);
            3 - a => (3 as $ty).wrapping_sub(a);
            a * b => a.wrapping_mul(b);
            a / b => if b == 0 { 0 } else { a.wrapping_div(b) };
            a % b => if b == 0 { a } else { a.wrapping_rem(b) };
            -a => a.wrapping_neg();
            a - (a + a) => a.wrapping_neg();
            a.abs() => (a as i128).unsigned_abs() as $ty;
            a << b.cast::<u32>() => a.wrapping_shl(b as u32);
            a >> b.cast::<u32>() => a.wrapping_shr(b as u32);
            a & b; a | b; a ^ b; !a; a.min(b); a.max(b); a.clamp(2, 40);
            a.count_ones(); a.leading_zeros();
            a.eq(b) => a == b;
            a.ne(b) => a != b;
            a.lt(b) => a < b;
            a.le(b) => a <= b;
            a.gt(b) ^ !a.ge(7) => (a > b) ^ (a < 7);
            a.cast::<i8>() => a as i8;
            a.cast::<u32>() => a as u32;
            a.cast::<f32>().to_bits() => (a as f32).to_bits();
        };
        compare($rig, &samples, cases, |found, expected| found == expected)?;
    )*};
}

#[allow(clippy::unnecessary_cast, reason = "the casts are needed for the other types")]
fn integers(rig: &Rig) -> Outcome {
    integer!(rig, u8 i16 i32 u64);
    if is_long() {
        integer!(rig, i8 u16 u32 i64);
    }
    Ok(())
}

macro_rules! exact {
    ($rig:ident, $ty:ident) => {{
        let samples = [
            $ty::NAN,
            $ty::INFINITY,
            -2.5,
            3e9,
            0.1,
            0.0,
            0.5,
            1.5,
            -1.0,
            255.9,
            256.0,
            -129.0,
            -3e9,
            2147483648.0,
            4294967296.0,
            9223372036854775808.0,
            2e19,
            -2e19,
            $ty::NEG_INFINITY,
        ];
        let floats: &[Case<$ty, $ty>] = cases! { $ty, |a, b|
            a + b; a - b; a * b; -a; 1.5 - a; a * 0.1 + b; a.mul_add(0.1, b); a.abs();
            a.min(b); a.max(b); a.clamp(-1.0, 2.0); a.copysign(b);
            a.floor(); a.ceil(); a.round(); a.round_ties_even(); a.trunc();
            a.cast::<f32>() => a as f32;
            Value::<$ty>::from_bits(a.to_bits() ^ 1 << 20) => $ty::from_bits(a.to_bits() ^ 1 << 20);
        };
        let same = |a: $ty, b: $ty| a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan();
        compare($rig, &samples, floats, same)?;
        let integers: &[Case<$ty, i64>] = cases! { i64, |a, b|
            a.is_nan(); a.is_finite(); a.is_infinite();
            a.lt(b) => a < b;
            a.ge(b) => a >= b;
            a.ne(b) => a != b;
            a.cast::<u8>() => a as u8;
            a.cast::<i8>() => a as i8;
            a.cast::<i8>().leading_zeros() => (a as i8).leading_zeros();
            a.cast::<i16>() => a as i16;
            a.cast::<u32>() => a as u32;
            a.cast::<i32>() => a as i32;
            a.cast::<u64>() => a as u64;
            a;
        };
        compare($rig, &samples, integers, |found, expected| found == expected)
    }};
}

#[allow(clippy::unnecessary_cast, reason = "the casts are needed for the other type")]
fn exact_on_f32(rig: &Rig) -> Outcome {
    exact!(rig, f32)
}

#[allow(clippy::unnecessary_cast, reason = "the casts are needed for the other type")]
fn exact_on_f64(rig: &Rig) -> Outcome {
    if !rig.has_doubles {
        return Err(Stop::Inapplicable("the device has no f64".into()));
    }
    exact!(rig, f64)
}

/// Close enough to tell each function from every other.
#[allow(clippy::unnecessary_cast, reason = "the macro casts every result")]
fn functions(rig: &Rig) -> Outcome {
    let cases: &[Case<f32, f32>] = cases! { f32, |a, b|
        a / b; a % b; a.sqrt(); a.cbrt(); a.exp(); a.exp2(); a.exp_m1();
        a.ln(); a.log2(); a.log10(); a.ln_1p();
        a.sin(); a.cos(); a.tan(); a.asin(); a.acos(); a.atan();
        a.sinh(); a.cosh(); a.tanh(); a.asinh(); a.acosh(); a.atanh();
        a.powf(b); a.powi(-3); a.atan2(b); a.hypot(b);
        (a * 0.0 + 0.5).erf() => 0.520_499_9;
    };
    let close = |a: f32, b: f32| (a - b).abs() <= 1e-5 * b.abs() || a.is_nan() && b.is_nan();
    compare(rig, &[0.3, -0.7, 1.9, 4.0, -6.25], cases, close)
}
