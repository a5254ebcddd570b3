//! Programs: building, compiling, linking and binaries.

use std::collections::HashSet;
use std::ffi::CString;
use std::sync::Arc;
use std::{fmt, ptr, thread};

use crate::handle::{Child, identified_by_handle, list};
use crate::query::{ask, queries};
use crate::sys::raw::cl_program;
use crate::sys::{self, Api, ErrorCode};
use crate::{Context, Device, Error, InfoKey, Kernel, Result, info};

/// Code that is built for every device of a context. Clones are the same program.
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
pub struct Program(Arc<Child<cl_program>>);

impl Program {
    /// Builds OpenCL C source. If that fails, the error holds the compiler's log.
    pub fn build(context: &Context, source: &str) -> Result<Self> {
        Self::build_with(context, source, "")
    }

    /// [`build`](Self::build) with the compiler's options.
    pub fn build_with(context: &Context, source: &str, options: &str) -> Result<Self> {
        Self::unbuilt(context, source)?.built(options)
    }

    /// Runs [`build_with`](Self::build_with) on a new thread, and gives `callback` its result there.
    pub fn build_then(
        context: &Context,
        source: &str,
        options: &str,
        callback: impl FnOnce(Result<Self>) + Send + 'static,
    ) -> Result<thread::JoinHandle<()>> {
        let (unbuilt, options) = (Self::unbuilt(context, source)?, options.to_owned());
        crate::threads::spawn("clasp build", Box::new(move || callback(unbuilt.built(&options))))
    }

    /// Builds a SPIR-V module.
    ///
    /// # Safety
    /// The module is valid: drivers need not check that, and some crash on one that is not.
    pub unsafe fn from_spirv(context: &Context, module: &[u8], options: &str) -> Result<Self> {
        for device in context.devices() {
            if !device.info_or_default(info::device::IlVersion)?.contains("SPIR-V") {
                return Err(Error::Unsupported(format!("{device:?} does not take SPIR-V")));
            }
        }
        // SAFETY: the caller vouches for the module; the new program comes with one reference.
        let unbuilt = unsafe {
            let raw = context.api().create_program_with_il(
                context.as_raw(),
                module.as_ptr().cast(),
                module.len(),
            )?;
            Self::new(context, raw)
        };
        unbuilt.built(options)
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
        let binaries: Vec<&[u8]> = binaries.iter().map(AsRef::as_ref).collect();
        // SAFETY: passed on to the caller.
        unsafe { Self::load(context, &binaries) }?.built(options)
    }

    unsafe fn load(context: &Context, binaries: &[&[u8]]) -> Result<Self> {
        let devices = crate::device::handles(context.devices());
        if binaries.len() != devices.len() {
            let text =
                format!("{} binaries were given for {} devices", binaries.len(), devices.len());
            return Err(Error::Invalid(text));
        }
        let (lens, mut starts): (Vec<_>, Vec<_>) =
            binaries.iter().map(|binary| (binary.len(), binary.as_ptr())).unzip();
        let (count, devices) = list(&devices);
        // SAFETY: the lists are equally long, and the caller vouches for the binaries.
        unsafe {
            let raw = (context.api()).create_program_with_binary(
                context.as_raw(),
                count,
                devices,
                lens.as_ptr(),
                starts.as_mut_ptr(),
                ptr::null_mut(),
            )?;
            Ok(Self::new(context, raw))
        }
    }

    /// Compiles source for [`link`](Self::link). `headers` are the names and texts of files that it
    /// may `#include`. A name is a relative path of at most 255 bytes.
    pub fn compile(
        context: &Context,
        source: &str,
        headers: &[(&str, &str)],
        options: &str,
    ) -> Result<Self> {
        let (mut names, mut texts) = (Vec::new(), Vec::new());
        for (name, text) in headers {
            // Drivers write headers to files of these names.
            if name.len() > 255
                || name.contains(':')
                || name.split(['/', '\\']).any(|part| part.is_empty() || part == "..")
            {
                return Err(Error::Invalid(format!(
                    "the header's name {name:?} is not a plain relative path of at most 255 bytes"
                )));
            }
            names.push(c_string("a header's name", name)?);
            texts.push(Self::unbuilt(context, text)?);
        }
        let names: Vec<_> = names.iter().map(|name| name.as_ptr()).collect();
        let texts: Vec<_> = texts.iter().map(Self::as_raw).collect();
        let ((count, texts), (_, names)) = (list(&texts), list(&names));
        let (program, options) = (Self::unbuilt(context, source)?, compiler_options(options)?);
        // SAFETY: the lists are equally long and live, and no other thread has the program.
        let compiled = unsafe {
            let (raw, all) = (program.as_raw(), ptr::null());
            context.api().compile_program(
                raw,
                0,
                all,
                options.as_ptr(),
                count,
                texts,
                names.cast_mut(),
                None,
                ptr::null_mut(),
            )
        };
        program.or_log(compiled)
    }

    /// Links compiled programs and libraries into a program that has kernels, or with the option
    /// `-create-library` into a library.
    pub fn link(context: &Context, parts: &[&Self], options: &str) -> Result<Self> {
        const COMMAND: &str = "clLinkProgram";
        parts.iter().try_for_each(|part| context.check_owns("program", part.context()))?;
        let handles: Vec<_> = parts.iter().map(|part| part.as_raw()).collect();
        // PoCL copies them to an array of 512 bytes.
        if options.len() > 500 {
            return Err(Error::Invalid("the linker's options have over 500 bytes".into()));
        }
        // rusticl would lock it twice.
        if handles.iter().collect::<HashSet<_>>().len() < handles.len() {
            return Err(Error::Invalid("a program is listed twice among the parts".into()));
        }
        let ((count, handles), options) = (list(&handles), checked_options(options)?);
        // The wrapper would lose the program of a failed link, which holds the log.
        let link = context
            .api()
            .functions()
            .clLinkProgram
            .ok_or(sys::Error::MissingFunction { command: COMMAND })?;
        let mut code = 0;
        // SAFETY: the parts are live and of this context.
        let raw = unsafe {
            link(
                context.as_raw(),
                0,
                ptr::null(),
                options.as_ptr(),
                count,
                handles,
                None,
                ptr::null_mut(),
                &mut code,
            )
        };
        let cause = sys::Error::Status { command: COMMAND, code: ErrorCode(code) };
        if raw.is_null() {
            return Err(
                if code == 0 { sys::Error::Null { command: COMMAND } } else { cause }.into()
            );
        }
        // SAFETY: the new program comes with one reference.
        unsafe { Self::new(context, raw) }.or_log(if code == 0 { Ok(()) } else { Err(cause) })
    }

    fn unbuilt(context: &Context, source: &str) -> Result<Self> {
        // Editors on Windows begin a file with a byte order mark, which not every compiler skips.
        let source = source.strip_prefix('\u{FEFF}').unwrap_or(source);
        let source = c_string("the source", if source.is_empty() { "\n" } else { source })?;
        // SAFETY: the text is terminated, and the new program comes with one reference.
        unsafe {
            let raw = context.api().create_program_with_source(
                context.as_raw(),
                1,
                &mut source.as_ptr(),
                ptr::null(),
            )?;
            Ok(Self::new(context, raw))
        }
    }

    /// # Safety
    /// The caller gives up a reference to `raw`, which belongs to `context`.
    unsafe fn new(context: &Context, raw: cl_program) -> Self {
        // SAFETY: passed on to the caller.
        Self(Arc::new(unsafe { Child::new(context, raw) }))
    }

    fn built(self, options: &str) -> Result<Self> {
        let options = compiler_options(options)?;
        // SAFETY: the program is live, and no other thread has it yet.
        let built = unsafe {
            self.api().build_program(
                self.as_raw(),
                0,
                ptr::null(),
                options.as_ptr(),
                None,
                ptr::null_mut(),
            )
        };
        self.or_log(built)
    }

    fn or_log(self, result: sys::Result<()>) -> Result<Self> {
        match result {
            Ok(()) => Ok(self),
            Err(cause) => Err(Error::Build { cause, log: self.log().unwrap_or_default() }),
        }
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
    pub fn binaries(&self) -> Result<Vec<Vec<u8>>> {
        let (binaries, devices) =
            (self.info(info::program::Binaries)?, self.info(info::program::Devices)?);
        let binary_of = |device: &Device| {
            // PoCL gives sub-devices one binary between them.
            let exact = devices.iter().position(|listed| listed == device);
            let index = exact.filter(|_| devices.len() == binaries.len()).or_else(|| {
                let mut wholes = Vec::new();
                for listed in devices.iter().map(Device::whole) {
                    if !wholes.contains(&listed) {
                        wholes.push(listed);
                    }
                }
                wholes.iter().position(|listed| *listed == device.whole())
            });
            index.and_then(|index| binaries.get(index)).cloned().ok_or_else(|| {
                Error::Unsupported(format!("the program has no binary for {device:?}"))
            })
        };
        self.context().devices().iter().map(binary_of).collect()
    }

    /// A new instance of the kernel with this name.
    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        self.create_kernel(name, true)
    }

    /// [`kernel`](Self::kernel) without the checks of its arguments' types, for generated callers
    /// that have checked them already.
    pub fn kernel_unchecked(&self, name: &str) -> Result<Kernel> {
        self.create_kernel(name, false)
    }

    pub(crate) fn type_named(&self, _: &str, name: &str) -> Option<crate::kernel::types::Type> {
        crate::kernel::types::Type::built_in(name)
    }

    fn create_kernel(&self, name: &str, checked: bool) -> Result<Kernel> {
        let c_name = c_string("the kernel's name", name)?;
        // SAFETY: the program is live, and the new kernel comes with one reference.
        match unsafe { self.api().create_kernel(self.as_raw(), c_name.as_ptr()) } {
            Ok(raw) => {
                // SAFETY: as above.
                Kernel::new(unsafe { Child::new(self.context(), raw) }, self.clone(), checked)
            }
            Err(error) if error.code() == Some(ErrorCode::INVALID_KERNEL_NAME) => {
                let names = self.kernel_names()?;
                Err(Error::Invalid(format!("the program has no kernel {name:?}, but {names:?}")))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The names of the program's kernels.
    pub fn kernel_names(&self) -> Result<Vec<String>> {
        let names = self.info(info::program::KernelNames)?;
        Ok(names.split(';').filter(|name| !name.is_empty()).map(String::from).collect())
    }

    /// The context that the program belongs to.
    pub fn context(&self) -> &Context {
        &self.0.context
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
        self.0.raw
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live program of the library that [`Api::load`] loads, and is not built again.
    pub unsafe fn from_raw(raw: cl_program) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let handle =
            unsafe { Child::retain(&ask(Api::load()?, raw, info::program::Context)?, raw) };
        Ok(Self(Arc::new(handle?)))
    }

    #[inline]
    fn api(&self) -> &'static Api {
        self.0.api
    }
}

fn c_string(what: &str, text: &str) -> Result<CString> {
    CString::new(text).map_err(|error| {
        Error::Invalid(format!("{what} has a NUL at byte {}", error.nul_position()))
    })
}

/// The driver tells parameter types only if it is asked to keep them.
fn compiler_options(options: &str) -> Result<CString> {
    checked_options(format!("-cl-kernel-arg-info {options}").trim_end())
}

fn checked_options(options: &str) -> Result<CString> {
    // PoCL would read past the last word.
    if let Some(last @ ("-D" | "-I")) = options.split_whitespace().next_back() {
        return Err(Error::Invalid(format!("the option {last} lacks its value")));
    }
    // It also replaces these by longer ones, for which it has little room.
    let grows = |word: &&str| word.starts_with("-g") || word.starts_with("-cl-denorms-are-zero");
    if options.split_whitespace().filter(grows).count() > 6 {
        return Err(Error::Invalid("-g and -cl-denorms-are-zero are given over 6 times".into()));
    }
    c_string("the options", options)
}

identified_by_handle!(Program);

impl fmt::Debug for Program {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Program({:p}, {:?})", self.as_raw(), self.kernel_names().unwrap_or_default())
    }
}
