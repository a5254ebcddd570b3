//! Random sequences of commands, against a `Vec`.

use std::ops::Range;

use clasp::{Buffer, Error, Queue, info};
use fastrand::Rng;

use crate::rig::{Outcome, Rig};

tests![
    two_queues_match_a_vec,
    an_out_of_order_queue_matches_a_vec,
    a_context_with_user_events_matches_a_vec
];

fn two_queues_match_a_vec(rig: &Rig) -> Outcome {
    rig.on_every_path(|rig| run(rig, &Queue::new(&rig.context)?, 1))
}

fn an_out_of_order_queue_matches_a_vec(rig: &Rig) -> Outcome {
    rig.on_every_path(|rig| run(rig, &rig.out_of_order_queue()?, 2))
}

fn a_context_with_user_events_matches_a_vec(rig: &Rig) -> Outcome {
    rig.on_every_path(|rig| {
        let _unset = rig.user_event()?;
        run(rig, &Queue::new(&rig.context)?, 3)
    })
}

fn range(random: &mut Rng, len: usize) -> Range<usize> {
    let start = random.usize(..=len);
    start..random.usize(start..=len)
}

fn run(rig: &Rig, second: &Queue, seed: u64) -> Outcome {
    let step = (rig.device.info(info::device::MemBaseAddrAlign)? as usize / 32).max(256);
    let mut model = vec![0u32; 8 * step];
    let root = Buffer::<u32>::zeroed(&rig.queue, model.len())?;
    let middle = root.sub_buffer(2 * step..7 * step)?;
    let nested = middle.sub_buffer(step..3 * step + 5)?;
    let mut views =
        vec![(0, root.sub_buffer(..3 * step)?), (3 * step, nested), (2 * step, middle), (0, root)];
    let random = &mut Rng::with_seed(seed);
    let mut reads = Vec::new();
    for turn in 0..1500 {
        random.shuffle(&mut views);
        let [(offset, buffer), (other_offset, other), ..] = &mut views[..] else { unreachable!() };
        let queue = if random.bool() { &rig.queue } else { second };
        let part = range(random, buffer.len());
        let within = *offset + part.start..*offset + part.end;
        let value = random.u32(..);
        let data: Vec<u32> = (0..part.len() as u32).map(|index| index ^ value).collect();
        match random.u8(..8) {
            0 => {
                queue.write(&mut buffer.slice_mut(part), &data)?;
                model[within].copy_from_slice(&data);
            }
            1 => {
                model[within].copy_from_slice(&data);
                let written = queue.write_async(&mut buffer.slice_mut(part), data.clone())?;
                reads.push((written, data));
            }
            2 => {
                queue.fill(&mut buffer.slice_mut(part), value)?;
                model[within].fill(value);
            }
            3 if part.len() <= other.len() => {
                let from = random.usize(..=other.len() - part.len());
                let source = *other_offset + from..*other_offset + from + part.len();
                let copied =
                    queue.copy(&other.slice(from..from + part.len()), &mut buffer.slice_mut(part));
                if source.start < within.end && within.start < source.end {
                    assert_refused!(copied, Error::Overlap { .. });
                } else {
                    copied?;
                    model.copy_within(source, within.start);
                }
            }
            4 => {
                queue.map_mut(&mut buffer.slice_mut(part))?.reverse();
                model[within].reverse();
            }
            5 => assert!(*queue.map(&buffer.slice(part))? == model[within], "turn {turn}"),
            6 => reads.push((queue.to_vec_async(&buffer.slice(part))?, model[within].to_vec())),
            _ => assert!(queue.to_vec(&buffer.slice(part))? == model[within], "turn {turn}"),
        }
    }
    for (pending, expected) in reads {
        assert!(pending.wait()? == expected);
    }
    for (offset, buffer) in &views {
        assert!(second.to_vec(buffer)? == model[*offset..][..buffer.len()]);
    }
    Ok(())
}
