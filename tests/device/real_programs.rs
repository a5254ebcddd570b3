//! Each parameter of other people's programs takes its natural argument, and none of another size.

use std::fs;

use clasp::sys::KernelArgAddressQualifier as Address;
use clasp::vector::{Half, Vector};
use clasp::{
    AddressingMode, Buffer, Error, FilterMode, Image, ImageFormat, ImageShape, Kernel, KernelArg,
    Local, Pod, Program, Sampler, Zeroable, info,
};
use clasp_harness::real_programs;

use crate::images::needs_images;
use crate::rig::{Outcome, Rig, none_wrong};

tests![every_parameter_is_checked];

/// Stands for a Rust struct of `N + MORE` bytes.
#[derive(Clone, Copy)]
#[repr(C)]
struct Struct<const N: usize, const MORE: usize>([u8; N], [u8; MORE]);

unsafe impl<const N: usize, const MORE: usize> Zeroable for Struct<N, MORE> {}
unsafe impl<const N: usize, const MORE: usize> Pod for Struct<N, MORE> {}

type Argument<'a> = Box<dyn KernelArg + 'a>;

/// The natural argument, and one of another size if the parameter has a size.
type Pair<'a> = (Argument<'a>, Option<Argument<'a>>);

struct Objects {
    bytes: Buffer<u8>,
    image: Image<u8>,
    sampler: Sampler,
}

#[derive(Debug, Default)]
struct Counts {
    programs: usize,
    not_built: usize,
    parameters: usize,
    accepted: usize,
    with_a_size: usize,
    refused: usize,
}

fn every_parameter_is_checked(rig @ Rig { queue, context, device }: &Rig) -> Outcome {
    needs_images(rig)?;
    let (mut counts, mut wrong) = (Counts::default(), Vec::new());
    for (files, options) in real_programs()? {
        let texts: Result<Vec<_>, _> = files.iter().map(fs::read).collect();
        let source = String::from_utf8_lossy(&texts?.join(&b'\n')).into_owned();
        let options = options.join(" ");
        let program = match Program::build_with(context, &source, &options) {
            // Some need doubles, and some are not quite OpenCL C.
            Err(Error::Build { .. }) => {
                counts.not_built += 1;
                continue;
            }
            built => built?,
        };
        counts.programs += 1;
        let mut measured = Vec::new();
        for name in program.kernel_names()? {
            let mut kernel = program.kernel(&name)?;
            let declared = parameters(&kernel)?;
            let mut objects = Vec::new();
            for _ in &declared {
                objects.push(Objects {
                    bytes: Buffer::zeroed(queue, 1 << 13)?,
                    image: Image::zeroed(queue, ImageFormat::RGBA8, ImageShape::D2(1, 1))?,
                    sampler: Sampler::new(context, AddressingMode::CLAMP, FilterMode::NEAREST)?,
                });
            }
            let mut pairs = Vec::new();
            for ((name, address), objects) in declared.iter().zip(&mut objects) {
                let mut name = name.clone();
                if pair(&name, *address, objects).is_none() {
                    if !measured.iter().any(|(known, _)| *known == name) {
                        measured.push((name.clone(), measure(rig, &source, &options, &name)?));
                    }
                    name = measured.iter().find(|it| it.0 == name).ok_or("no answer")?.1.clone();
                }
                match pair(&name, *address, objects) {
                    Some(pair) => pairs.push(pair),
                    None => wrong.push(format!("this test has no Rust type for {name}")),
                }
            }
            check(rig, &mut kernel, &pairs, &mut counts, &mut wrong);
        }
    }
    println!("{device:?}: {counts:?}");
    assert!(counts.programs > counts.not_built && counts.refused > 0);
    none_wrong(wrong)
}

/// The name of each parameter's type without a star, and its address space.
fn parameters(kernel: &Kernel) -> Outcome<Vec<(String, Address)>> {
    let parameter = |index| {
        let name = kernel.arg_info(index, info::kernel_arg::TypeName)?.replace("unsigned ", "u");
        let address = kernel.arg_info(index, info::kernel_arg::AddressQualifier)?;
        Ok((name.trim_end_matches(['*', ' ']).into(), address))
    };
    (0..kernel.info(info::kernel::NumArgs)?).map(parameter).collect()
}

/// A launch without work-items checks its arguments, and runs nothing.
fn check(
    rig: &Rig,
    kernel: &mut Kernel,
    pairs: &[Pair<'_>],
    counts: &mut Counts,
    wrong: &mut Vec<String>,
) {
    let natural: Vec<_> = pairs.iter().map(|(natural, _)| natural.arg()).collect();
    counts.parameters += pairs.len();
    match unsafe { rig.queue.launch(kernel, 0, &natural) } {
        Ok(()) => counts.accepted += pairs.len(),
        Err(error) => wrong.push(error.to_string()),
    }
    for (changed, other) in pairs.iter().enumerate() {
        let (Some(other), mut args) = (&other.1, natural.clone()) else { continue };
        args[changed] = other.arg();
        counts.with_a_size += 1;
        match unsafe { rig.queue.launch(kernel, 0, args) } {
            Err(Error::Argument { index, .. }) if index == changed => counts.refused += 1,
            result => wrong.push(format!("argument {changed} of {}: {result:?}", kernel.name())),
        }
    }
}

/// What a typedef stands for, or the size of a struct. clasp asks the compiler; this runs a kernel.
fn measure(rig: &Rig, source: &str, options: &str, name: &str) -> Outcome<String> {
    let source = format!(
        "{source}
        kernel void measure_a_type(global uint* clasp_out, global {name}* clasp_in) {{
            clasp_out[0] = sizeof(*clasp_in);
            clasp_out[1] = __builtin_classify_type(*clasp_in);
        }}"
    );
    let program = Program::build_with(&rig.context, &source, options)?;
    let mut kernel = program.kernel_unchecked("measure_a_type")?;
    let mut out = Buffer::<u32>::zeroed(&rig.queue, 2)?;
    unsafe { rig.queue.launch(&mut kernel, 1, (&mut out, clasp::Null)) }?;
    const INTEGER: u32 = 1;
    const REAL: u32 = 8;
    Ok(match rig.queue.to_vec(&out)?[..] {
        [4, REAL] => "float".into(),
        [8, REAL] => "double".into(),
        [1, INTEGER] => "char".into(),
        [2, INTEGER] => "short".into(),
        [4, INTEGER] => "int".into(),
        [8, INTEGER] => "long".into(),
        ref other => format!("{} bytes", other[0]),
    })
}

fn pair<'a>(name: &str, address: Address, objects: &'a mut Objects) -> Option<Pair<'a>> {
    let Objects { bytes, image, sampler } = objects;
    macro_rules! pairs {
        ($($name:expr => $natural:ty, $other:ty;)*) => {$(
            if name == $name {
                let other = argument::<$other>(address, bytes);
                return Some((argument::<$natural>(address, bytes), Some(other)));
            }
        )*};
    }
    macro_rules! numbers {
        ($($name:literal $natural:ty, $other:ty;)*) => {$(pairs! {
            $name => $natural, $other;
            concat!($name, 2) => Vector<$natural, 2>, Vector<$other, 2>;
            concat!($name, 4) => Vector<$natural, 4>, Vector<$other, 4>;
        })*};
    }
    macro_rules! structs {
        ($($size:literal)*) => {
            pairs! { $(concat!($size, " bytes") => Struct<$size, 0>, Struct<$size, 4>;)* }
        };
    }
    numbers! {
        "char" i8, i32; "uchar" u8, u32; "short" i16, i32; "ushort" u16, u32; "int" i32, i64;
        "uint" u32, u64; "long" i64, i32; "ulong" u64, u32; "float" f32, f64; "double" f64, f32;
    }
    pairs! {
        "bool" => u8, u32;
        "half" => Half, f32;
        "float3" => clasp::vector::Float3, [f32; 3];
    }
    structs!(4 8 12 16 24 32 56 388 656 2068);
    match name {
        "void" => Some((argument::<u8>(address, bytes), None)),
        "image2d_t" => Some((Box::new(image), None)),
        "sampler_t" => Some((Box::new(&*sampler), None)),
        _ => None,
    }
}

fn argument<T: Pod>(address: Address, bytes: &Buffer<u8>) -> Argument<'_> {
    match address {
        Address::PRIVATE => Box::new(T::zeroed()),
        Address::LOCAL => Box::new(Local::<T>::new(1)),
        _ => Box::new(bytes.slice(..size_of::<T>()).cast::<T>()),
    }
}
