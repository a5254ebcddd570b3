//! Programs: building, compiling, linking and binaries.

mod builder;
mod compiler;
mod options;
mod probe;

use std::sync::{Arc, OnceLock};
use std::{fmt, ptr, thread};

pub use builder::ProgramBuilder;
use compiler::{Origin, Source, c_string};
#[cfg(feature = "program-cache")]
pub(crate) use probe::{Answers, Parameters};

use super::Kernel;
use crate::driver::threads::{self, Busy};
use crate::driver::{Child, Context, Device, Error, InfoKey, Result, Wrap};
use crate::driver::{ask, identified_by_handle, list, queries};
use crate::sys::info::reply::Handle;
use crate::sys::raw::cl_program;
use crate::sys::{Api, ErrorCode, info};

/// Code that is built for every device of a context. Clones are the same program.
///
/// [`builder`](Self::builder) builds one from files.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let context = Context::new(&Device::best()?)?;
/// let source = "kernel void scale(global float* x) { x[get_global_id(0)] *= FACTOR; }";
/// let scale = Program::build_with(&context, source, "-D FACTOR=2")?.kernel("scale")?;
/// # Ok(())
/// # }
/// ```
#[derive(Clone)]
pub struct Program(Arc<State>);

struct State {
    handle: Child<cl_program>,
    origin: Origin,
    /// What the compiler says of the parameters' own types, once a launch needs that.
    answers: OnceLock<probe::Answers>,
    /// Those of a program from a cache, which its driver may not tell.
    parameters: OnceLock<probe::Parameters>,
}

impl Program {
    /// Builds OpenCL C source. If that fails, the error holds the compiler's log.
    pub fn build(context: &Context, source: &str) -> Result<Self> {
        Self::build_with(context, source, "")
    }

    /// [`build`](Self::build) with the compiler's options.
    pub fn build_with(context: &Context, source: &str, options: &str) -> Result<Self> {
        Source::new(source, &[], options).build(context).map(Self::probed_in_time)
    }

    /// Starts a program with files, headers, include folders and defines.
    pub fn builder(context: &Context) -> ProgramBuilder {
        ProgramBuilder::new(context)
    }

    /// Runs [`build_with`](Self::build_with) on a new thread, and gives `callback` its result there.
    /// Join the thread before the process exits, which a compiler at work may not survive.
    pub fn build_then(
        context: &Context,
        source: &str,
        options: &str,
        callback: impl FnOnce(Result<Self>) + Send + 'static,
    ) -> Result<thread::JoinHandle<()>> {
        let (source, context) = (Source::new(source, &[], options), context.clone());
        let build = move || {
            let _busy = Busy::new();
            source.build(&context).map(Self::probed_in_time)
        };
        threads::spawn("clasp build", Box::new(move || callback(build())))
    }

    /// Builds a SPIR-V module.
    ///
    /// # Safety
    /// The module is valid: drivers need not check that, and some crash on one that is not.
    #[inline]
    pub unsafe fn from_spirv(context: &Context, module: &[u8], options: &str) -> Result<Self> {
        for device in context.devices() {
            if !device.info_or_default(info::device::IlVersion)?.contains("SPIR-V") {
                return Err(Error::Unsupported(format!("{device:?} does not take SPIR-V")));
            }
        }
        let (api, start) = (context.api(), module.as_ptr().cast());
        // SAFETY: the caller vouches for the module; the new program comes with one reference.
        let handle = unsafe {
            Child::new(context, api.create_program_with_il(context.as_raw(), start, module.len())?)
        };
        Self::new(handle, Origin::Spirv).built(options)
    }

    /// Loads what [`binaries`](Self::binaries) gave: one for each device of the context, in order.
    ///
    /// # Safety
    /// A binary is native code that may run as it is loaded. Each is whole and from this driver.
    pub unsafe fn from_binaries(
        context: &Context,
        binaries: &[impl AsRef<[u8]>],
        options: &str,
    ) -> Result<Self> {
        let binaries = binaries.iter().map(AsRef::as_ref);
        let (lens, mut starts): (Vec<_>, Vec<_>) =
            binaries.map(|it| (it.len(), it.as_ptr())).unzip();
        let devices = Device::handles(context.devices());
        if lens.len() != devices.len() {
            let text = format!("{} binaries were given for {} devices", lens.len(), devices.len());
            return Err(Error::Invalid(text));
        }
        let ((count, devices), api, owner) = (list(&devices), context.api(), context.as_raw());
        let (lens, starts, statuses) = (lens.as_ptr(), starts.as_mut_ptr(), ptr::null_mut());
        // SAFETY: the lists are equally long, and the caller vouches for the binaries.
        let handle = unsafe {
            let raw = api.create_program_with_binary(owner, count, devices, lens, starts, statuses);
            Child::new(context, raw?)
        };
        Self::new(handle, Origin::Unknown).built(options)
    }

    /// Compiles source for [`link`](Self::link). `headers` are the names and texts of files that it
    /// may `#include`. A name is a relative path.
    pub fn compile(
        context: &Context,
        source: &str,
        headers: &[(&str, &str)],
        options: &str,
    ) -> Result<Self> {
        Source::new(source, headers, options).compile(context)
    }

    /// Links compiled programs and libraries into a program that has kernels, or with the option
    /// `-create-library` into a library.
    pub fn link(context: &Context, parts: &[&Self], options: &str) -> Result<Self> {
        compiler::link(context, parts, options).map(Self::probed_in_time)
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live program of the library that [`Api::load`] loads, and is not built again.
    #[inline]
    pub unsafe fn from_raw(raw: cl_program) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let (handle, module) = unsafe {
            let context = ask(Api::load()?, raw, info::program::Context)?;
            (Child::retain(&context, raw)?, ask(context.api(), raw, info::program::Il))
        };
        let is_spirv = module.is_ok_and(|module| !module.is_empty());
        Ok(Self::new(handle, if is_spirv { Origin::Spirv } else { Origin::Unknown }))
    }

    fn new(handle: Child<cl_program>, origin: Origin) -> Self {
        Self(Arc::new(State {
            handle,
            origin,
            answers: OnceLock::new(),
            parameters: OnceLock::new(),
        }))
    }

    /// A new instance of the kernel with this name.
    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        self.create_kernel(name, true)
    }

    /// [`kernel`](Self::kernel) without the checks of its arguments' types, for generated callers
    /// that have checked them already. The offset of a range is then a `ulong`.
    pub fn kernel_unchecked(&self, name: &str) -> Result<Kernel> {
        self.create_kernel(name, false)
    }

    pub(crate) fn create_kernel(&self, name: &str, checked: bool) -> Result<Kernel> {
        let create = |name: &str| {
            let name = c_string("the kernel's name", name)?;
            // SAFETY: the program is live, and the new kernel comes with one reference.
            Ok(unsafe {
                Child::new(self.context(), self.api().create_kernel(self.as_raw(), name.as_ptr())?)
            })
        };
        let is_missing = |error: &Error| error.code() == Some(ErrorCode::INVALID_KERNEL_NAME);
        let mut handle = create(name);
        if handle.as_ref().is_err_and(is_missing) && self.context().quirks().renames_kernels {
            handle = create(&format!("_cl_{name}"));
        }
        match handle {
            Err(error) if is_missing(&error) => {
                let names = self.kernel_names()?;
                Err(Error::Invalid(format!("the program has no kernel {name:?}, but {names:?}")))
            }
            handle => Kernel::new(handle?, self.clone(), checked),
        }
    }

    /// The names of the program's kernels.
    pub fn kernel_names(&self) -> Result<Vec<String>> {
        let names = self.info(info::program::KernelNames)?;
        let names = names.split(';').filter(|name| !name.is_empty());
        Ok(names.map(|name| self.name_in_source(name).into()).collect())
    }

    pub(super) fn name_in_source<'a>(&self, kernel: &'a str) -> &'a str {
        let own = kernel.strip_prefix("_cl_").filter(|_| self.context().quirks().renames_kernels);
        own.unwrap_or(kernel)
    }

    /// What the compiler said, warnings included. A log that several devices share stands once.
    pub fn log(&self) -> Result<String> {
        let mut logs = Vec::new();
        for device in self.context().devices() {
            logs.push(self.build_info(device, info::program_build::Log)?.trim().to_owned());
        }
        logs.dedup();
        Ok(logs.join("\n"))
    }

    /// The built code for each device of the context, in order. Asking may make a driver compile again.
    #[inline]
    pub fn binaries(&self) -> Result<Vec<Vec<u8>>> {
        let (binaries, mut devices) =
            (self.info(info::program::Binaries)?, self.info(info::program::Devices)?);
        // With fewer binaries than devices, the parts of one device have one between them.
        if binaries.len() < devices.len() {
            devices = devices.iter().map(|device| device.whole().clone()).collect();
            devices.dedup();
        }
        let binary_of = |device: &Device| {
            let position = |device| devices.iter().position(|listed| listed == device);
            let index = position(device).or_else(|| position(device.whole()));
            index.and_then(|index| binaries.get(index)).cloned().ok_or_else(|| {
                Error::Unsupported(format!("the program has no binary for {device:?}"))
            })
        };
        self.context().devices().iter().map(binary_of).collect()
    }

    /// The context that the program belongs to.
    pub fn context(&self) -> &Context {
        &self.0.handle.context
    }

    queries!(info, program);

    /// Asks the driver for a key of [`info::program_build`] about the build for `device`.
    pub fn build_info<K: InfoKey<info::program_build::Family>>(
        &self,
        device: &Device,
        key: K,
    ) -> Result<K::Output> {
        self.context().check_has(device)?;
        // SAFETY: both are live and of one context.
        unsafe { ask(self.api(), (self.as_raw(), device.as_raw()), key) }
    }

    /// The handle, which is live as long as `self`.
    #[inline]
    pub fn as_raw(&self) -> cl_program {
        self.0.handle.raw
    }

    #[inline]
    fn api(&self) -> &'static Api {
        self.context().api()
    }
}

impl<F> Wrap<F> for Handle<cl_program> {
    type Safe = Program;

    unsafe fn wrap(raw: cl_program) -> Result<Program> {
        // SAFETY: the caller says that the handle is live.
        unsafe { Program::from_raw(raw) }
    }
}

identified_by_handle!(Program);

impl fmt::Debug for Program {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Program({:p}, {:?})", self.as_raw(), self.kernel_names().unwrap_or_default())
    }
}
