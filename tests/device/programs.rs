//! Building, linking and loading programs.

use std::sync::mpsc;

use clasp::sys::BuildStatus;
use clasp::{Buffer, Context, Device, Error, ErrorCode, Partition, Program, Queue, info};

use crate::rig::{Outcome, Rig, needs};

tests![
    a_failed_build_prints_the_log,
    options_reach_the_compiler,
    odd_sources_and_names_are_handled,
    a_kernel_may_be_called_step,
    parts_are_compiled_and_linked,
    what_would_crash_the_compiler_is_refused,
    threads_link_the_same_parts_in_any_order,
    binaries_load_again,
    two_devices_give_two_binaries,
    two_sub_devices_give_two_binaries,
    a_build_can_call_back,
    spirv_is_built_or_refused,
];

pub const ANSWER: &str = "kernel void answer(global uint* out) { *out = 42; }";

pub fn answer_of(program: &Program, queue: &Queue) -> Outcome<u32> {
    let mut out = Buffer::<u32>::zeroed(queue, 1)?;
    unsafe { queue.launch(&mut program.kernel("answer")?, 1, (&mut out,)) }?;
    Ok(queue.to_vec(&out)?[0])
}

fn a_failed_build_prints_the_log(Rig { context, .. }: &Rig) -> Outcome {
    let error =
        Program::build(context, "kernel void broken() { never_declared = 1; }").unwrap_err();
    assert_eq!(error.code(), Some(ErrorCode::BUILD_PROGRAM_FAILURE));
    assert!(
        error.to_string().contains("never_declared") && format!("{error:?}").contains('\n'),
        "{error}"
    );
    Ok(())
}

fn a_kernel_may_be_called_step(Rig { context, queue, .. }: &Rig) -> Outcome {
    let program = Program::build(context, &ANSWER.replace("answer", "step"));
    needs(program.is_ok(), "compiler that takes this name")?;
    let (program, mut out) = (program?, Buffer::<u32>::zeroed(queue, 1)?);
    assert_eq!(program.kernel_names()?, ["step"]);
    let mut step = program.kernel("step")?;
    unsafe { queue.launch(&mut step, 1, (&mut out,)) }?;
    assert_eq!((step.name(), queue.to_vec(&out)?[0]), ("step", 42));
    Ok(())
}

fn options_reach_the_compiler(Rig { context, queue, device }: &Rig) -> Outcome {
    let program = Program::build_with(context, &ANSWER.replace("42", "VALUE"), "-D VALUE=7")?;
    assert_eq!(answer_of(&program, queue)?, 7);
    assert_eq!(program.build_info(device, info::program_build::Status)?, BuildStatus::SUCCESS);
    assert_eq!(program.info(info::program::Devices)?, std::slice::from_ref(device));
    Ok(())
}

fn odd_sources_and_names_are_handled(Rig { context, queue, .. }: &Rig) -> Outcome {
    let program = Program::build(context, &format!("\u{FEFF}// é\r\n{ANSWER}\r\n"))?;
    assert_eq!(answer_of(&program, queue)?, 42);
    assert_eq!(
        program.kernel("anser").unwrap_err().to_string(),
        r#"the program has no kernel "anser", but ["answer"]"#
    );
    assert_refused!(program.kernel("answer\0"), Error::Invalid(_));
    assert_refused!(Program::build(context, "\0kernel"), Error::Invalid(_));
    assert_refused!(Program::compile(context, ANSWER, &[("../up.h", "")], ""), Error::Invalid(_));
    Ok(())
}

fn parts_are_compiled_and_linked(Rig { context, queue, device }: &Rig) -> Outcome {
    needs(device.info(info::device::LinkerAvailable)?, "linker")?;
    let source = "#include \"value.h\"\nkernel void answer(global uint* out) { *out = value(); }";
    let caller = Program::compile(context, source, &[("value.h", "uint value(void);\n")], "")?;
    let callee =
        Program::compile(context, "uint value(void) { return VALUE; }", &[], "-D VALUE=5")?;
    assert_eq!(answer_of(&Program::link(context, &[&caller, &callee], "")?, queue)?, 5);
    assert_refused!(Program::compile(context, "not a program", &[], ""), Error::Build { .. });
    Ok(())
}

fn what_would_crash_the_compiler_is_refused(Rig { context, device, .. }: &Rig) -> Outcome {
    needs(device.info(info::device::LinkerAvailable)?, "linker")?;
    let with_header = |len| Program::compile(context, ANSWER, &[(&"h".repeat(len), "")], "");
    let part = with_header(200)?;
    // One driver cannot take these. Another may build them, and then clasp must let it.
    let is_pocl = device.platform().info(info::platform::Name)? == "Portable Computing Language";
    let check = |built: clasp::Result<Program>| {
        assert_eq!(matches!(built, Err(Error::Invalid(_))), is_pocl, "{built:?}");
    };
    assert_refused!(with_header(0), Error::Invalid(_));
    check(with_header(256));
    check(with_header(5000));
    for options in ["-D", "-I ", "-D A=1 -I\n", &"-g ".repeat(40)] {
        check(Program::build_with(context, ANSWER, options));
        check(Program::compile(context, ANSWER, &[], options));
        check(Program::link(context, &[&part], options));
    }
    let long =
        "-create-library -enable-link-options".to_owned() + &" -cl-no-signed-zeros".repeat(99);
    check(Program::link(context, &[&part], &long));
    assert!(Program::link(context, &[&part, &part.clone()], "").is_err());
    Ok(())
}

fn threads_link_the_same_parts_in_any_order(Rig { context, device, .. }: &Rig) -> Outcome {
    needs(device.info(info::device::LinkerAvailable)?, "linker")?;
    let part = |name| Program::compile(context, &ANSWER.replace("answer", name), &[], "");
    let (a, b) = (part("a")?, part("b")?);
    let link = |parts: [&Program; 2]| {
        (0..10).try_for_each(|_| Program::link(context, &parts, "").map(drop))
    };
    std::thread::scope(|scope| {
        let other = scope.spawn(|| link([&a, &b]));
        // A build beside a link is as dangerous as a second link.
        scope.spawn(|| (0..5).for_each(|_| drop(Program::build(context, ANSWER).unwrap())));
        Ok(link([&b, &a]).and(other.join().unwrap())?)
    })
}

fn binaries_load_again(Rig { context, queue, .. }: &Rig) -> Outcome {
    let binaries = Program::build(context, ANSWER)?.binaries()?;
    assert_eq!(answer_of(&unsafe { Program::from_binaries(context, &binaries, "") }?, queue)?, 42);
    assert_refused!(
        unsafe { Program::from_binaries(context, &binaries[..0], "") },
        Error::Invalid(_)
    );
    Ok(())
}

fn each_device_loads_its_binary(devices: &[Device]) -> Outcome {
    let context = Context::builder(devices).build()?;
    let binaries = Program::build(&context, ANSWER)?.binaries()?;
    assert_eq!(binaries.len(), devices.len());
    let loaded = unsafe { Program::from_binaries(&context, &binaries, "") }?;
    for (device, binary) in devices.iter().zip(&binaries) {
        assert_eq!(answer_of(&loaded, &Queue::builder(&context).device(device).build()?)?, 42);
        let alone = Context::new(device)?;
        let loaded = unsafe { Program::from_binaries(&alone, &[binary], "") }?;
        assert_eq!(answer_of(&loaded, &Queue::new(&alone)?)?, 42);
    }
    Ok(())
}

fn two_devices_give_two_binaries(Rig { device, .. }: &Rig) -> Outcome {
    let others = device.platform().devices()?.into_iter().filter(|other| other != device);
    let pair: Vec<_> = [device.clone()].into_iter().chain(others.take(1)).collect();
    needs(pair.len() == 2, "other device on its platform")?;
    each_device_loads_its_binary(&pair)
}

fn two_sub_devices_give_two_binaries(Rig { device, .. }: &Rig) -> Outcome {
    needs(device.info(info::device::PartitionMaxSubDevices)? >= 2, "sub-devices")?;
    each_device_loads_its_binary(&device.partition(Partition::ByCounts(&[1, 1]))?)
}

fn a_build_can_call_back(Rig { context, queue, .. }: &Rig) -> Outcome {
    let (sender, built) = mpsc::channel();
    Program::build_then(context, ANSWER, "", move |program| sender.send(program).unwrap())?
        .join()
        .unwrap();
    assert_eq!(answer_of(&built.recv()??, queue)?, 42);
    Ok(())
}

/// `ANSWER` as a SPIR-V 1.0 module, for pointers of `bits` bits.
fn spirv(bits: u32) -> Vec<u32> {
    let [void, uint, pointer, signature, value, function, out, label] = [1, 2, 3, 4, 5, 6, 7, 8];
    let name = [*b"answ", *b"er\0\0"].map(u32::from_le_bytes);
    let instructions: &[(u32, &[u32])] = &[
        (17, &[4]),                             // Capability Addresses
        (17, &[6]),                             // Capability Kernel
        (14, &[bits / 32, 2]),                  // MemoryModel Physical OpenCL
        (15, &[6, function, name[0], name[1]]), // EntryPoint Kernel
        (19, &[void]),                          // TypeVoid
        (21, &[uint, 32, 0]),                   // TypeInt
        (32, &[pointer, 5, uint]),              // TypePointer CrossWorkgroup
        (33, &[signature, void, pointer]),      // TypeFunction
        (43, &[uint, value, 42]),               // Constant
        (54, &[void, function, 0, signature]),  // Function
        (55, &[pointer, out]),                  // FunctionParameter
        (248, &[label]),                        // Label
        (62, &[out, value]),                    // Store
        (253, &[]),                             // Return
        (56, &[]),                              // FunctionEnd
    ];
    let mut words = vec![0x0723_0203, 0x0001_0000, 0, 9, 0];
    for (opcode, operands) in instructions {
        words.push((operands.len() as u32 + 1) << 16 | opcode);
        words.extend(*operands);
    }
    words
}

fn spirv_is_built_or_refused(Rig { context, queue, device }: &Rig) -> Outcome {
    let module = spirv(device.info(info::device::AddressBits)?);
    let program = unsafe { Program::from_spirv(context, clasp::bytemuck::cast_slice(&module), "") };
    if device.info(info::device::IlVersion).is_ok_and(|versions| versions.contains("SPIR-V")) {
        assert_eq!(answer_of(&program?, queue)?, 42);
    } else {
        assert_refused!(program, Error::Unsupported(_));
    }
    Ok(())
}
