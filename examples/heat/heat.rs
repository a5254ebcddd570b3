// Written by clasp-build. Do not edit.

#[allow(unused_imports)]
pub use self::generated::*;

#[rustfmt::skip]
#[allow(
    dead_code,
    clippy::approx_constant,
    clippy::disallowed_names,
    clippy::len_without_is_empty,
    clippy::module_inception,
    clippy::new_ret_no_self,
    clippy::should_implement_trait,
    clippy::too_many_arguments,
    clippy::undocumented_unsafe_blocks,
    clippy::upper_case_acronyms,
    clippy::wrong_self_convention,
    reason = "names, numbers and parameters are the kernels' own"
)]
mod generated {
    /// The side of a work-group, in cells.
    ///
    /// `TILE` in `plate.h`.
    pub const TILE: i32 = 16;

    /// A rectangular plate whose border keeps its temperature.
    ///
    /// `Plate` in `plate.h`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct Plate {
        /// `unsigned int width` in `plate.h`.
        pub width: u32,
        /// `unsigned int height` in `plate.h`.
        pub height: u32,
        /// The share of a difference that flows to a neighbour in one step, at most a quarter.
        ///
        /// `float rate` in `plate.h`.
        pub rate: f32,
    }
    impl Plate {
        /// The fields in their order, without any padding.
        pub const fn new(width: u32, height: u32, rate: f32) -> Self {
            Self { width, height, rate }
        }
    }
    const _: () = assert!(core::mem::offset_of!(Plate, width) == 0);
    const _: () = assert!(core::mem::offset_of!(Plate, height) == 4);
    const _: () = assert!(core::mem::offset_of!(Plate, rate) == 8);
    const _: () = {
        let layout = core::alloc::Layout::new::<Plate>();
        assert!(layout.size() == 12 && layout.align() == 4);
    };
    unsafe impl clasp::Zeroable for Plate {}
    unsafe impl clasp::Pod for Plate {}
    impl Default for Plate {
        fn default() -> Self {
            clasp::Zeroable::zeroed()
        }
    }

    /// The program's kernels. A launch needs `&mut`, so each thread takes its own.
    #[derive(Debug)]
    pub struct Kernels {
        program: clasp::Program,
        advance: clasp::Kernel,
    }
    impl Kernels {
        /// Builds the program for every device of the context.
        pub fn build(context: &clasp::Context) -> clasp::Result<Self> {
            Self::build_with(context, "")
        }

        /// [`build`](Self::build) with more options. A define that changes a signature, a
        /// layout or a required work-group size is an error.
        pub fn build_with(
            context: &clasp::Context,
            options: &str,
        ) -> clasp::Result<Self> {
            Self::build_through(
                options,
                |source, options| {
                    clasp::Program::build_with(context, source, options)
                },
            )
        }

        /// Has `build`, such as that of a `ProgramCache`, make the program from its source and
        /// all of its options.
        pub fn build_through(
            options: &str,
            build: impl FnOnce(&str, &str) -> clasp::Result<clasp::Program>,
        ) -> clasp::Result<Self> {
            create(build(SOURCE, options)?)
        }

        /// The same kernels again, without another build.
        pub fn try_clone(&self) -> clasp::Result<Self> {
            create(self.program.clone())
        }

        /// The built program.
        pub fn program(&self) -> &clasp::Program {
            &self.program
        }

        /// The work-group size that `advance` requires, and supplies.
        pub const ADVANCE_GROUP: [usize; 3] = [16, 16, 1];

        /// Advances the temperatures by one time step. Work-items beyond the plate do nothing.
        ///
        /// `advance(global float *next, global const float *now, Plate plate)` in `heat.cl`.
        ///
        /// # Safety
        /// The kernel stays within its arguments and has no data race.
        pub unsafe fn advance<F: clasp::Form>(
            &mut self,
            queue: &clasp::Queue<F>,
            range: impl clasp::Dims,
            next: &mut impl clasp::SpanMut<f32>,
            now: &impl clasp::Span<f32>,
            plate: Plate,
        ) -> clasp::Result<F::Done> {
            unsafe {
                queue
                    .launch(
                        &mut self.advance,
                        self::grouped(range, Self::ADVANCE_GROUP),
                        &[next.as_arg_mut(), now.as_arg(), clasp::KernelArg::arg(&plate)],
                    )
            }
        }
    }
    fn create(program: clasp::Program) -> clasp::Result<Kernels> {
        Ok(Kernels {
            advance: kernel_with_group(&program, "advance", [16, 16, 1])?,
            program,
        })
    }
    fn kernel_with_group(
        program: &clasp::Program,
        name: &str,
        group: [usize; 3],
    ) -> clasp::Result<clasp::Kernel> {
        let kernel = program.kernel_unchecked(name)?;
        for device in program.context().devices() {
            let key = clasp::info::kernel_work_group::CompileWorkGroupSize;
            let built = kernel.work_group_info(device, key)?;
            if built[..] != group {
                return Err(
                    clasp::Error::Invalid(
                        format!(
                            "kernel `{name}` was built for groups of {built:?}, and its Rust binding has {group:?}"
                        ),
                    ),
                );
            }
        }
        Ok(kernel)
    }
    fn grouped<D: clasp::Dims>(global: D, [x, y, z]: [usize; 3]) -> clasp::NdRange {
        let range = clasp::NdRange::new(global);
        match D::COUNT {
            1 => range.local(x),
            2 => range.local([x, y]),
            _ => range.local([x, y, z]),
        }
    }
    const SOURCE: &str = concat!(
        "#line 1 \"<defines>\"\n",
        "#line 1 \"heat.cl\"\n",
        "#ifndef CLASP_ONCE_0\n",
        "#define CLASP_ONCE_0\n",
        "#line 1 \"plate.h\"\n",
        "\n",
        "#line 1 \"plate.h\"\n",
        "\n",
        "\n",
        "\n",
        "#define TILE 16\n",
        "\n",
        "\n",
        "typedef struct {\n",
        "    uint width;\n",
        "    uint height;\n",
        "\n",
        "    float rate;\n",
        "} Plate;\n",
        "#endif\n",
        "\n",
        "#line 1 \"heat.cl\"\n",
        "\n",
        "\n",
        "\n",
        "__attribute__((reqd_work_group_size(TILE, TILE, 1)))\n",
        "kernel void advance(global float* next, global const float* now, Plate plate) {\n",
        "    size_t x = get_global_id(0), y = get_global_id(1), width = plate.width;\n",
        "    if (x >= width || y >= plate.height) return;\n",
        "\n",
        "    size_t at = y * width + x;\n",
        "    float flow = 0;\n",
        "    if (x > 0 && y > 0 && x + 1 < width && y + 1 < plate.height) {\n",
        "        flow = now[at - 1] + now[at + 1] + now[at - width] + now[at + width] - 4 * now[at];\n",
        "    }\n",
        "    next[at] = now[at] + plate.rate * flow;\n",
        "}\n",
        "#undef char\n",
        "#undef const\n",
        "#undef float\n",
        "#undef int\n",
        "#line 1 \"<Plate differs from its Rust binding>\"\n",
        "typedef char clasp1_Plate[sizeof(Plate) == 12 ? 1 : -1];\n",
        "#line 1 \"<Plate_width differs from its Rust binding>\"\n",
        "typedef char clasp2_Plate_width[sizeof(&((global Plate *)16)->width - (global unsigned int *)16) ? 1 : -1];\n",
        "#ifdef __clang__\n",
        "typedef char clasp2_Plate_width_offset[__builtin_offsetof(Plate, width) == 0 ? 1 : -1];\n",
        "#endif\n",
        "#line 1 \"<Plate_height differs from its Rust binding>\"\n",
        "typedef char clasp3_Plate_height[sizeof(&((global Plate *)16)->height - (global unsigned int *)16) ? 1 : -1];\n",
        "#ifdef __clang__\n",
        "typedef char clasp3_Plate_height_offset[__builtin_offsetof(Plate, height) == 4 ? 1 : -1];\n",
        "#endif\n",
        "#line 1 \"<Plate_rate differs from its Rust binding>\"\n",
        "typedef char clasp4_Plate_rate[sizeof(&((global Plate *)16)->rate - (global float *)16) ? 1 : -1];\n",
        "#ifdef __clang__\n",
        "typedef char clasp4_Plate_rate_offset[__builtin_offsetof(Plate, rate) == 8 ? 1 : -1];\n",
        "#endif\n",
        "#line 1 \"<advance differs from its Rust binding>\"\n",
        "kernel void advance(global float *, global const float *, Plate);\n",
    );
}
