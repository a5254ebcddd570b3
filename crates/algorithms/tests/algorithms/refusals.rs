//! Calls that must fail, and change nothing.

use clasp::{Buffer, Context, Error, MemFlags, Queue};
use clasp_algorithms::{Random, Reduction, Single, Value};
use clasp_harness::{Outcome, Stop};

use crate::rig::Rig;

suite![lengths, ranges, indices, selections, values_that_are_read_only, closures, doubles];

const DATA: [i32; 4] = [3, 0, 2, 1];

fn lengths(rig: &Rig) -> Outcome {
    let (algorithms, x, mut out) = (&rig.algorithms, rig.buffer(&[1i32; 3])?, rig.buffer(&DATA)?);
    let mismatch = |source, target| Err(Error::LengthMismatch { source, target });
    assert_eq!(algorithms.map(&x, &mut out, |x| x), mismatch(3, 4));
    assert_eq!(algorithms.update(&mut out, &x, |a, b| a + b), mismatch(3, 4));
    assert_eq!(algorithms.update(&mut out, Single(&x), |a, b| a + b), mismatch(3, 1));
    assert_eq!(algorithms.dot(&x, &out).map(drop), mismatch(3, 4));
    assert_eq!(algorithms.reduce_into(Reduction::sum(&x), &mut out), mismatch(1, 4));
    assert_eq!(algorithms.inclusive_scan(&x, &mut out), mismatch(3, 4));
    assert_eq!(algorithms.gather(&x, &x, &mut out), mismatch(3, 4));
    assert_eq!(algorithms.sort_by_key(&mut out, &mut rig.buffer(&[0u8; 5])?), mismatch(4, 5));
    assert!(matches!(algorithms.sum_by((), |()| Value::from(1u32)), Err(Error::Invalid(_))));
    assert_eq!(rig.queue.to_vec(&out)?, DATA);
    Ok(())
}

fn ranges(rig: &Rig) -> Outcome {
    let (algorithms, mut x, mut random) = (&rig.algorithms, rig.buffer(&DATA)?, Random::new(0));
    let beyond = |result: clasp::Result<()>| matches!(result, Err(Error::OutOfBounds { .. }));
    assert!(beyond(algorithms.min(&x.slice(9..9)).map(drop)));
    assert!(beyond(algorithms.sort(&mut x.slice_mut(1..5))));
    assert!(beyond(algorithms.uniform(&mut random, &mut x.slice_mut(..5))));
    assert_eq!(random, Random::new(0));

    let mut alias = x.sub_buffer(..3)?;
    let overlap = algorithms.exclusive_scan(&x.slice(1..), &mut alias);
    assert!(overlap.is_err_and(|error| error.to_string().contains("output shares memory")));
    let foreign = Buffer::from_slice(&Queue::new(&Context::new(rig.queue.device())?)?, &DATA)?;
    assert!(matches!(algorithms.inclusive_scan(&foreign, &mut x), Err(Error::WrongContext { .. })));
    assert_eq!(rig.queue.to_vec(&x)?, DATA);
    Ok(())
}

fn indices(rig: &Rig) -> Outcome {
    let (source, mut out) = (rig.buffer(&[[1u16; 3]; 4])?, rig.buffer(&[[2u16; 3]; 3])?);
    let mut counts = rig.buffer(&[9u32; 4])?;
    for (bad, text) in [(4, "4..5 is not within 0..4"), (-2, "-2 is negative")] {
        let indices = rig.buffer(&[3i32, bad, 0])?;
        let refused = rig.algorithms.gather(&source, &indices, &mut out).unwrap_err();
        assert_eq!(refused.to_string(), format!("the index {text}"));
        let refused = rig.algorithms.histogram(&indices, &mut counts).unwrap_err();
        assert_eq!(refused.to_string(), format!("the bin {text}"));
    }
    let zeros = rig.buffer(&[0i32; 3])?;
    assert!(rig.algorithms.gather(&source.slice(..0), &zeros, &mut out).is_err());
    assert!(rig.algorithms.histogram(&zeros, &mut counts.slice_mut(..0)).is_err());
    if let Ok(too_many) = usize::try_from(1u64 << 32) {
        let refused = rig.algorithms.histogram_by(0..too_many, &mut counts, |i| i & 3);
        assert!(matches!(refused, Err(Error::TooLarge { .. })));
    }
    assert_eq!(rig.queue.to_vec(&out)?, [[2; 3]; 3]);
    assert_eq!(rig.queue.to_vec(&counts)?, [9; 4]);
    Ok(())
}

fn selections(rig: &Rig) -> Outcome {
    let (x, mut out) = (rig.buffer(&[1u32, 9, 2, 3])?, rig.buffer(&[7; 2])?);
    let refused = rig.algorithms.select(&x, &mut out, |x| x.le(3)).unwrap_err();
    assert_eq!(refused.to_string(), "the selection 0..3 is not within 0..2");
    assert_eq!(rig.queue.to_vec(&out)?, [7; 2]);
    Ok(())
}

/// The keys must not move without them.
fn values_that_are_read_only(rig: &Rig) -> Outcome {
    let mut keys = rig.buffer(&[2i16, 1])?;
    let mut values = Buffer::from_slice_with(&rig.queue, &[[0u32; 3]; 2], MemFlags::READ_ONLY)?;
    let refused = rig.algorithms.sort_by_key(&mut keys, &mut values);
    assert!(matches!(refused, Err(Error::Forbidden { .. })), "{refused:?}");
    assert_eq!(rig.queue.to_vec(&keys)?, [2, 1]);
    Ok(())
}

fn closures(rig: &Rig) -> Outcome {
    let (algorithms, mut x, mut kept) = (&rig.algorithms, rig.buffer(&DATA)?, None);
    let _ = Reduction::sum_by(&x, |x| *kept.insert(x));
    for stray in [kept.expect("the closure has run"), Value::from(1) + 1] {
        assert!(matches!(algorithms.update(&mut x, (), |x, ()| x + stray), Err(Error::Invalid(_))));
        assert!(matches!(algorithms.update(&mut x, (), |_, ()| stray), Err(Error::Invalid(_))));
    }
    let endless = algorithms.update(&mut x, (), |x, ()| (0..100_000).fold(x, |x, n| x * n));
    assert!(matches!(endless, Err(Error::TooLarge { size: 200_001, .. })), "{endless:?}");
    assert_eq!(rig.queue.to_vec(&x)?, DATA);
    Ok(())
}

fn doubles(rig: &Rig) -> Outcome {
    if rig.has_doubles {
        return Err(Stop::Inapplicable("the device has f64".into()));
    }
    let (mut x, mut wide) = (rig.buffer(&DATA)?, rig.buffer(&[1.0f64])?);
    let through = rig.algorithms.update(&mut x, (), |x, ()| (x.cast::<f64>() * 2.0).cast());
    assert!(matches!(through, Err(Error::Unsupported(_))));
    let drawn = rig.algorithms.normal(&mut Random::new(0), &mut wide);
    assert!(matches!(drawn, Err(Error::Unsupported(_))));
    assert_eq!((rig.queue.to_vec(&x)?, rig.queue.to_vec(&wide)?), (DATA.to_vec(), vec![1.0]));
    Ok(())
}
