//! Which Rust types a parameter takes.

use clasp::vector::{Float3, Float4, Int4};
use clasp::{Buffer, Error, Kernel, Local, Pod, Program, Queue, Zeroable, info};

use crate::rig::{Outcome, Rig, needs};

tests![
    pointers_are_checked_by_size_and_name,
    typedefs_structs_and_enums_are_checked,
    a_type_without_a_size_leaves_the_others_checked,
    each_linked_part_has_its_own_types,
    an_adopted_kernel_is_checked,
];

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Floats<const N: usize>([f32; N]);
unsafe impl<const N: usize> Zeroable for Floats<N> {}
unsafe impl<const N: usize> Pod for Floats<N> {}

/// Whether the launch was refused for its one argument. No work-item runs.
fn verdict(launched: clasp::Result<()>) -> bool {
    assert!(matches!(launched, Ok(()) | Err(Error::Argument { index: 0, .. })), "{launched:?}");
    launched.is_ok()
}

pub fn takes_buffer<T: Pod>(queue: &Queue, kernel: &mut Kernel) -> bool {
    let mut buffer = Buffer::<T>::zeroed(queue, 1).unwrap();
    verdict(unsafe { queue.launch(kernel, 0, (&mut buffer,)) })
}

fn takes_value<T: Pod>(queue: &Queue, kernel: &mut Kernel) -> bool {
    verdict(unsafe { queue.launch(kernel, 0, (T::zeroed(),)) })
}

/// Builds a kernel for each parameter, and tries the types that it must take and refuse.
macro_rules! check {
    ($rig:ident, $prelude:expr, $($takes:ident $parameter:literal: $($right:ty),* => $($wrong:ty),*;)*) => {
        let kernels = (0..).zip([$($parameter),*]);
        let source: String = kernels.map(|(n, it)| format!("kernel void k{n}({it} x) {{}}\n")).collect();
        let program = Program::build(&$rig.context, &format!("{}\n{source}", $prelude))?;
        let mut kernels = (0..).map(|n| program.kernel(&format!("k{n}")).unwrap());
        $(
            let kernel = &mut kernels.next().unwrap();
            $(assert!($takes::<$right>(&$rig.queue, kernel), "{kernel:?} refuses {}", stringify!($right));)*
            $(assert!(!$takes::<$wrong>(&$rig.queue, kernel), "{kernel:?} takes {}", stringify!($wrong));)*
        )*
    };
}

fn pointers_are_checked_by_size_and_name(rig: &Rig) -> Outcome {
    check! { rig, "",
        takes_buffer "global float*": f32, [f32; 4], [f32; 3], Floats<2> => f64, i32, [i32; 2], [u8; 3];
        takes_buffer "global float*": [Float4; 2], [u8; 16] => [Int4; 2];
        takes_buffer "global uchar*": [u32; 4], [f32; 3] => u32;
        takes_buffer "global float4*": Float4, [f32; 4], [[f32; 4]; 2] => f32, [f32; 2], Int4;
        takes_buffer "global float3*": Float3, [f32; 4], [Float3; 2] => [f32; 3], [[f32; 3]; 4], Floats<3>;
        takes_buffer "global uchar3*": [u8; 4] => [u8; 3];
        takes_buffer "global uint*": u32, [u8; 4], [u16; 4] => usize, i32, [f32; 1], [u64; 2];
        takes_buffer "global ulong*": u64, usize => u32, f64;
        takes_buffer "global bool*": u8 => u32;
        takes_buffer "global void*": u8, f64 => ;
        takes_value "ulong": u64, usize => u32;
    }
    let (queue, rows) = (&rig.queue, &mut rig.kernel("kernel void k(global float (*x)[4]) {}")?);
    assert!(takes_buffer::<f32>(queue, rows) && takes_buffer::<[f32; 4]>(queue, rows));
    Ok(())
}

const TYPES: &str = "typedef float real; typedef float4 reals; typedef uint count;
    typedef struct { float3 at; float mass; } body; struct pair { float a, b; };
    typedef enum { RED, GREEN } colour; typedef global float* floats; typedef float big[3000];";

fn typedefs_structs_and_enums_are_checked(rig: &Rig) -> Outcome {
    check! { rig, TYPES,
        takes_value "real": f32 => i32, f64;
        takes_value "count": u32, i32 => f32, u64;
        takes_value "reals": Float4, [f32; 4] => Int4, f32;
        takes_value "colour": u32, i32 => f32, u8;
        takes_value "struct pair": Floats<2>, [f32; 2] => f32, Floats<4>;
        takes_buffer "global real*": f32, [f32; 2] => f64, i32;
        takes_buffer "global reals*": Float4, f32 => f64, u8;
        takes_buffer "global body*": Floats<8>, [Floats<8>; 2] => Floats<4>, Floats<16>, f32;
        takes_buffer "floats": f32 => f64;
        takes_buffer "global big*": Floats<3000> => Floats<2999>;
    }
    let mut kernel = rig.kernel(&format!("{TYPES} kernel void k(local body* x) {{}}"))?;
    let error = unsafe { rig.queue.launch(&mut kernel, 1, (Local::<Float4>::new(1),)) };
    assert!(error.unwrap_err().to_string().contains("body* x /* 32 bytes */"));
    Ok(())
}

fn a_type_without_a_size_leaves_the_others_checked(rig: &Rig) -> Outcome {
    check! { rig, "struct hidden; typedef float real;",
        takes_buffer "global struct hidden*": u8, f64 => ;
        takes_buffer "global real*": f32 => f64;
    }
    Ok(())
}

fn each_linked_part_has_its_own_types(Rig { context, queue, device }: &Rig) -> Outcome {
    needs(device.info(info::device::LinkerAvailable)?, "linker")?;
    let part = |name: &str, number: &str| {
        let source = format!(
            "typedef {number} number; int one(void);
            kernel void {name}(global number* x) {{ *x = one(); }}
            kernel void {name}_plain(global {number}* x) {{}}"
        );
        Program::compile(context, &source, &[], "")
    };
    let library = Program::compile(context, "int one(void) { return 1; }", &[], "")?;
    let parts = [&part("narrow", "short")?, &part("wide", "float")?, &library];
    let program = Program::link(context, &parts, "")?;
    for (name, is_float) in [("narrow", false), ("wide", true), ("wide_plain", true)] {
        let kernel = &mut program.kernel(name)?;
        assert_eq!(takes_buffer::<f32>(queue, kernel), is_float, "{name}");
        assert_eq!(takes_buffer::<i16>(queue, kernel), !is_float, "{name}");
    }
    Ok(())
}

fn an_adopted_kernel_is_checked(rig @ Rig { queue, .. }: &Rig) -> Outcome {
    let built = rig.kernel("typedef float real; kernel void k(global real* x) {}")?;
    let adopted = &mut unsafe { Kernel::from_raw(built.as_raw()) }?;
    assert!(takes_buffer::<f32>(queue, adopted) && !takes_buffer::<f64>(queue, adopted));
    assert!(takes_buffer::<f64>(queue, &mut built.program().kernel_unchecked("k")?));
    Ok(())
}
