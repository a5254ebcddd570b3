//! Puts programs together, keeps them, and launches their kernels.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use clasp::sys::DeviceFpConfig;
use clasp::{Buffer, Error, Kernel, KernelArg, NdRange, Program, Queue, Result, info};

use crate::expression::{Code, NUMBER_PARAMETERS};
use crate::kernels::{COMMON, Family};
use crate::operands::Operands;
use crate::scalar::{Type, type_of};
use crate::tuning::{Chunks, Geometry, Tuning};
use crate::{Algorithms, lock};

/// Beyond this many, the program that has been unused for longest is dropped.
const MOST_PROGRAMS: usize = 512;

/// The value of a macro.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Setting {
    Flag(bool),
    Number(usize),
    Type(Type),
}

/// All that decides a program's text.
#[derive(PartialEq, Eq, Hash)]
struct Recipe {
    family: Family,
    serial: bool,
    warps: bool,
    group: usize,
    items: usize,
    registers: usize,
    settings: Vec<(&'static str, Setting)>,
    code: Code,
}

impl Recipe {
    fn source(&self, group: usize) -> String {
        let shape = [
            ("GROUP", Setting::Number(group)),
            ("ITEMS", Setting::Number(self.items)),
            ("LIMITS_REGISTERS", Setting::Flag(self.registers > 0)),
            ("SERIAL", Setting::Flag(self.serial)),
            ("WARPS", Setting::Flag(self.warps)),
        ];
        let define = |(name, setting): &(&str, Setting)| match *setting {
            Setting::Flag(flag) => format!("#define {name} {}\n", u8::from(flag)),
            Setting::Number(number) => format!("#define {name} {number}\n"),
            Setting::Type(ty) => format!("#define {name} {}\n", ty.name()),
        };
        let mut source: String = shape.iter().chain(&self.settings).map(define).collect();
        source += COMMON;
        source += &self.code.source();
        source.extend(self.family.files(self.serial, self.warps));
        source
    }

    fn uses(&self, ty: Type) -> bool {
        self.code.types().contains(&ty) || self.settings.iter().any(|s| s.1 == Setting::Type(ty))
    }
}

struct Built {
    kernels: Mutex<Vec<Kernel>>,
    /// Less than the recipe's, if the device cannot run these kernels in groups so large.
    group: usize,
    last_use: AtomicUsize,
}

pub(crate) struct Programs {
    kept: Mutex<HashMap<Recipe, Arc<Built>>>,
    uses: AtomicUsize,
    built: AtomicUsize,
    has_doubles: bool,
    options: String,
}

impl Programs {
    pub(crate) fn new(queue: &Queue) -> Result<Self> {
        // Some drivers print warnings, which would be about code that the user cannot see.
        let mut options = String::from("-cl-std=CL1.2 -w");
        let mut rounds_correctly = true;
        // A program is built for every device of its context.
        for device in queue.context().devices() {
            let floats = device.info(info::device::SingleFpConfig)?;
            rounds_correctly &= floats.contains(DeviceFpConfig::CORRECTLY_ROUNDED_DIVIDE_SQRT);
        }
        if rounds_correctly {
            options += " -cl-fp32-correctly-rounded-divide-sqrt";
        }
        let has_doubles = queue.device().has_extension("cl_khr_fp64")?;
        let (kept, uses, built) = Default::default();
        Ok(Self { kept, uses, built, has_doubles, options })
    }

    pub(crate) fn built(&self) -> usize {
        self.built.load(Ordering::Relaxed)
    }

    fn get(&self, queue: &Queue, recipe: Recipe) -> Result<Arc<Built>> {
        let kept = lock(&self.kept).get(&recipe).cloned();
        let built = kept.map_or_else(|| self.build(queue, recipe), Ok)?;
        built.last_use.store(self.uses.fetch_add(1, Ordering::Relaxed), Ordering::Relaxed);
        Ok(built)
    }

    fn build(&self, queue: &Queue, recipe: Recipe) -> Result<Arc<Built>> {
        if !self.has_doubles && recipe.uses(type_of::<f64>()) {
            return Err(Error::Unsupported(format!("{:?} has no f64", queue.device())));
        }
        let options = match recipe.registers {
            0 => self.options.clone(),
            most => format!("{} -cl-nv-maxrregcount={most}", self.options),
        };
        let mut group = recipe.group;
        let built = loop {
            let program = Program::build_with(queue.context(), &recipe.source(group), &options)?;
            self.built.fetch_add(1, Ordering::Relaxed);
            let (mut kernels, mut most) = (Vec::new(), group);
            for name in program.kernel_names()? {
                let kernel = program.kernel_unchecked(&name)?;
                most = most.min(kernel.max_group_size(queue.device())?);
                kernels.push(kernel);
            }
            // A group has at least one team of 32. If even that is too many, the launch says so.
            if most == group || most < 32 {
                break Arc::new(Built { kernels: kernels.into(), group, last_use: 0.into() });
            }
            group = 1 << most.ilog2();
        };

        let mut kept = lock(&self.kept);
        if kept.len() >= MOST_PROGRAMS {
            let last_use = |built: &Arc<Built>| built.last_use.load(Ordering::Relaxed);
            let oldest = kept.values().map(last_use).min();
            kept.retain(|_, built| Some(last_use(built)) != oldest);
        }
        kept.insert(recipe, built.clone());
        Ok(built)
    }
}

/// A program with the operands of one call.
pub(crate) struct Job<'a> {
    queue: &'a Queue,
    built: Arc<Built>,
    pub(crate) geometry: Geometry,
    inputs: Vec<Box<dyn KernelArg + 'a>>,
    numbers: Vec<u64>,
    more_numbers: Option<Buffer<u64>>,
}

impl Algorithms {
    pub(crate) fn job<'a>(
        &'a self,
        family: Family,
        geometry: Geometry,
        settings: &[(&'static str, Setting)],
        operands: Operands<'a>,
    ) -> Result<Job<'a>> {
        let (code, mut numbers) = (operands.graph.code, operands.graph.numbers);
        let (Tuning { serial, warps, .. }, settings) = (self.tuning, settings.to_vec());
        let Geometry { group, items, registers, .. } = geometry;
        let recipe = Recipe { family, serial, warps, group, items, registers, settings, code };
        let built = self.programs.get(&self.queue, recipe)?;
        let more_numbers = (numbers.len() > NUMBER_PARAMETERS)
            .then(|| Buffer::from_slice(&self.queue, &numbers.split_off(NUMBER_PARAMETERS)))
            .transpose()?;
        let (queue, inputs) = (&self.queue, operands.declared.arguments);
        let geometry = Geometry { group: built.group, ..geometry };
        Ok(Job { queue, built, geometry, inputs, numbers, more_numbers })
    }
}

impl Job<'_> {
    /// Cuts `len` elements into chunks of whole tiles.
    pub(crate) fn cut(&self, len: usize) -> Chunks {
        self.geometry.cut(len, self.geometry.tile())
    }

    /// Runs a kernel with `own` as its first arguments, and the operands after them.
    ///
    /// # Safety
    /// As for [`Queue::launch`]. The operands fit by construction, for any index below their length.
    pub(crate) unsafe fn launch(
        &self,
        name: &str,
        groups: usize,
        own: &[&dyn KernelArg],
    ) -> Result<()> {
        let more_numbers = self.more_numbers.as_ref();
        let arguments: Vec<_> = (own.iter().map(|&argument| argument.arg()))
            .chain(self.inputs.iter().map(|input| (**input).arg()))
            .chain(self.numbers.iter().map(KernelArg::arg))
            .chain(more_numbers.iter().map(KernelArg::arg))
            .collect();
        let mut kernels = lock(&self.built.kernels);
        let kernel = kernels.iter_mut().find(|kernel| kernel.name() == name);
        let kernel = kernel.expect("each algorithm names kernels of its own family");
        let range = NdRange::new(groups * self.geometry.group).local(self.geometry.group);
        // SAFETY: passed on to the caller.
        match unsafe { self.queue.launch(kernel, range, arguments) } {
            // The kernel's name and parameters would mean nothing to the caller.
            Err(Error::ArgumentOverlap { .. }) => Err(Error::Invalid(
                "an output shares memory with another buffer of the call".into(),
            )),
            launched => launched,
        }
    }
}
