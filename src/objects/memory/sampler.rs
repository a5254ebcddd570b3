//! Samplers.

use std::fmt;
use std::sync::Arc;

use crate::driver::{Child, Context, Result, ask, identified_by_handle, queries};
use crate::sys::property::sampler;
use crate::sys::raw::cl_sampler;
use crate::sys::{AddressingMode, Api, FilterMode, info};

/// How a kernel reads an image. Clones are the same sampler.
#[derive(Clone)]
pub struct Sampler(Arc<Child<cl_sampler>>);

impl Sampler {
    /// A sampler whose coordinates count pixels.
    pub fn new(context: &Context, edges: AddressingMode, filter: FilterMode) -> Result<Self> {
        Self::create(context, false, edges, filter)
    }

    /// A sampler whose coordinates run from 0 to 1.
    pub fn normalized(
        context: &Context,
        edges: AddressingMode,
        filter: FilterMode,
    ) -> Result<Self> {
        Self::create(context, true, edges, filter)
    }

    fn create(
        context: &Context,
        normalized: bool,
        edges: AddressingMode,
        filter: FilterMode,
    ) -> Result<Self> {
        let api = context.api();
        // SAFETY: the context is live, and the new sampler comes with one reference.
        let handle = unsafe {
            let raw = if api.functions().clCreateSamplerWithProperties.is_some() {
                let list = (sampler::List::new().with(sampler::NormalizedCoords, normalized))
                    .with(sampler::AddressingMode, edges)
                    .with(sampler::FilterMode, filter);
                api.create_sampler_with_properties(context.as_raw(), list.as_ptr())?
            } else {
                #[allow(deprecated, reason = "the platform or the loader has nothing newer")]
                api.create_sampler(context.as_raw(), normalized, edges, filter)?
            };
            Child::new(context, raw)
        };
        Ok(Self(Arc::new(handle)))
    }

    /// The context that the sampler belongs to.
    pub fn context(&self) -> &Context {
        &self.0.context
    }

    queries!(info, sampler);

    /// The handle, which is live as long as `self`.
    #[inline]
    pub fn as_raw(&self) -> cl_sampler {
        self.0.raw
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live sampler of the library that [`Api::load`] loads.
    pub unsafe fn from_raw(raw: cl_sampler) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let handle =
            unsafe { Child::retain(&ask(Api::load()?, raw, info::sampler::Context)?, raw) };
        Ok(Self(Arc::new(handle?)))
    }

    #[inline]
    fn api(&self) -> &'static Api {
        self.context().api()
    }
}

identified_by_handle!(Sampler);

impl fmt::Debug for Sampler {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.info(info::sampler::AddressingMode), self.info(info::sampler::FilterMode)) {
            (Ok(edges), Ok(filter)) => write!(f, "Sampler({edges:?}, {filter:?})"),
            _ => write!(f, "Sampler({:p})", self.as_raw()),
        }
    }
}
