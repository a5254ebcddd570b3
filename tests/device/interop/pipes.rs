//! Pipes.

use clasp::{Buffer, Error, Pipe, Program, Queue, info};

use crate::rig::{Outcome, Rig, needs};

tests![packets_pass_between_queues, wrong_arguments_are_named, limits_and_lacks_are_errors];

const SOURCE: &str = "
    kernel void send(write_only pipe uint to, uint first) {
        uint packet = first + get_global_id(0);
        write_pipe(to, &packet);
    }
    typedef struct { uint key, values[3]; } Record;
    kernel void send_record(write_only pipe Record to) {
        Record packet = {1};
        write_pipe(to, &packet);
    }
    kernel void add_up(global ulong* sum, read_only pipe uint from) {
        for (uint packet, left = get_pipe_num_packets(from); left > 0; left--)
            if (read_pipe(from, &packet) == 0) *sum += packet;
    }";

fn has_pipes(rig: &Rig) -> bool {
    rig.device.info(info::device::PipeMaxPacketSize).is_ok_and(|size| size > 0)
        && rig.device.platform().version() >= clasp::Version::new(2, 0, 0)
}

fn program(rig: &Rig) -> Outcome<Program> {
    needs(has_pipes(rig), "pipes")?;
    Ok(Program::build_with(&rig.context, SOURCE, "-cl-std=CL2.0")?)
}

fn packets_pass_between_queues(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    let (program, reader) = (program(rig)?, Queue::new(context)?);
    let (mut send, mut add_up) = (program.kernel("send")?, program.kernel("add_up")?);
    let (mut pipe, mut sum) = (Pipe::<u32>::new(context, 1000)?, Buffer::<u64>::zeroed(queue, 1)?);
    assert_eq!(pipe.capacity(), 1000);
    assert_refused!(Pipe::<u32>::new(context, 1 << 30), Error::TooLarge { .. });
    for round in 0..50u32 {
        unsafe { queue.launch(&mut send, 1000, (&mut pipe, round * 1000)) }?;
        unsafe { reader.launch(&mut add_up, 1, (&mut sum, &mut pipe)) }?;
    }
    drop(pipe);
    assert_eq!(queue.to_vec(&sum)?, [(0..50_000).sum::<u64>()]);
    Ok(())
}

fn wrong_arguments_are_named(rig @ Rig { queue, context, .. }: &Rig) -> Outcome {
    let mut add_up = program(rig)?.kernel("add_up")?;
    let (mut sum, mut words) = (Buffer::<u64>::zeroed(queue, 1)?, Buffer::<u32>::zeroed(queue, 1)?);
    let (mut floats, mut longs) = (Pipe::<f32>::new(context, 1)?, Pipe::<u64>::new(context, 1)?);
    let refused = unsafe { queue.launch(&mut add_up, 1, (&mut sum, &mut floats)) };
    assert_refused!(refused, Error::Argument { index: 1, .. });
    let refused = unsafe { queue.launch(&mut add_up, 1, (&mut sum, &mut words)) };
    assert_refused!(refused, Error::Argument { index: 1, .. });
    let refused = unsafe { queue.launch(&mut add_up, 1, (&mut longs, &mut floats)) };
    assert_refused!(refused, Error::Argument { index: 0, .. });

    let mut send = program(rig)?.kernel("send_record")?;
    let refused = unsafe { queue.launch(&mut send, 1, (&mut longs,)) };
    assert_refused!(refused, Error::Argument { index: 0, .. });
    unsafe { queue.launch(&mut send, 1, (&mut Pipe::<[u32; 4]>::new(context, 1)?,)) }?;
    Ok(())
}

fn limits_and_lacks_are_errors(rig @ Rig { context, .. }: &Rig) -> Outcome {
    if !has_pipes(rig) {
        assert!(Pipe::<u32>::new(context, 1).unwrap_err().to_string().ends_with("has no pipes"));
        return Ok(());
    }
    assert_refused!(Pipe::<u32>::new(context, 0), Error::Invalid(_));
    assert_refused!(Pipe::<u32>::new(context, usize::MAX), Error::TooLarge { .. });
    assert_refused!(Pipe::<[u8; 1 << 20]>::new(context, 1), Error::TooLarge { .. });
    Ok(())
}
