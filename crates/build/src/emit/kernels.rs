//! The type `Kernels`, with a method for each kernel.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::names::{Case, Scope, ident};
use super::{Emitter, count, doc};
use crate::model::{Kernel, Parameter, Pointee, Space};

/// The type's own methods, and those of every type that a call would find first.
const METHODS: &[&str] = &[
    "borrow",
    "build",
    "build_through",
    "build_with",
    "into",
    "program",
    "try_clone",
    "try_into",
    "type_id",
];

impl Emitter<'_> {
    pub(super) fn kernels(&self, options: &str, module: &mut Scope) -> TokenStream {
        let kernels = &self.interface.kernels;
        let mut scope = Scope::reserving(METHODS);
        let names = scope.take_all(Case::Snake, kernels.iter().map(|it| &it.item.name[..]));
        let mut generics = Generics { module, names: Vec::new() };
        let methods: Vec<_> = (kernels.iter().zip(&names))
            .map(|(kernel, name)| self.method(kernel, name, &mut scope, &mut generics))
            .collect();
        let types = kernels.iter().map(|kernel| match kernel.is_optional {
            true => quote!(clasp::Result<clasp::Kernel>),
            false => quote!(clasp::Kernel),
        });
        let created = kernels.iter().map(|kernel| {
            let name = &kernel.item.name;
            let created = match kernel.group.map(|sizes| sizes.map(count)) {
                Some(sizes) => quote!(kernel_with_group(&program, #name, [#(#sizes),*])),
                None => quote!(program.kernel_unchecked(#name)),
            };
            if kernel.is_optional { created } else { quote!(#created?) }
        });
        let options = match options {
            "" => quote!(options),
            fixed => quote!(&[#fixed, options].join(" ")),
        };
        let mut parameters = kernels.iter().flat_map(|kernel| &kernel.parameters);
        let images = parameters.any(|(_, it)| matches!(it, Parameter::Image { .. })).then(images);
        let groups = kernels.iter().any(|kernel| kernel.group.is_some()).then(groups);
        quote! {
            /// The program's kernels. A launch needs `&mut`, so each thread takes its own.
            #[derive(Debug)]
            pub struct Kernels {
                program: clasp::Program,
                #(#names: #types,)*
            }

            impl Kernels {
                /// Builds the program for every device of the context.
                pub fn build(context: &clasp::Context) -> clasp::Result<Self> {
                    Self::build_with(context, "")
                }

                /// [`build`](Self::build) with more options. A define that changes a signature, a
                /// layout or a required work-group size is an error.
                pub fn build_with(context: &clasp::Context, options: &str) -> clasp::Result<Self> {
                    Self::build_through(options, |source, options| {
                        clasp::Program::build_with(context, source, options)
                    })
                }

                /// Has `build`, such as that of a `ProgramCache`, make the program from its source and
                /// all of its options.
                pub fn build_through(
                    options: &str,
                    build: impl FnOnce(&str, &str) -> clasp::Result<clasp::Program>,
                ) -> clasp::Result<Self> {
                    create(build(SOURCE, #options)?)
                }

                /// The same kernels again, without another build.
                pub fn try_clone(&self) -> clasp::Result<Self> {
                    create(self.program.clone())
                }

                /// The built program.
                pub fn program(&self) -> &clasp::Program {
                    &self.program
                }

                #(#methods)*
            }

            fn create(program: clasp::Program) -> clasp::Result<Kernels> {
                Ok(Kernels { #(#names: #created,)* program })
            }

            #groups
            #images
        }
    }

    fn method(
        &self,
        kernel: &Kernel,
        name: &Ident,
        methods: &mut Scope,
        generics: &mut Generics<'_>,
    ) -> TokenStream {
        let c_name = &kernel.item.name;
        let c_names = kernel.parameters.iter().map(|(item, _)| &item.name[..]);
        let mut scope = Scope::reserving(&[]);
        let names = scope.take_all(Case::Snake, c_names);
        let [queue, range] = ["queue", "range"].map(|name| scope.take(Case::Snake, name));
        let form = generics.nth(0);

        let (mut opaque, mut declared) = (Vec::new(), Vec::new());
        let (mut types, mut arguments, mut checks) = (Vec::new(), Vec::new(), Vec::new());
        for (index, ((item, parameter), name)) in kernel.parameters.iter().zip(&names).enumerate() {
            let c = self.interface.declare_parameter(parameter, &item.name);
            let itself = quote!(clasp::KernelArg::arg(&#name));
            let (ty, argument) = match parameter {
                Parameter::Value(ty) => (self.ty(ty), itself),
                Parameter::Sampler => (quote!(&clasp::Sampler), itself),
                Parameter::Image { kind, access, .. } => {
                    let (kind, index) = (ident(kind), count(index));
                    let kind = quote!(clasp::MemObjectType::#kind);
                    checks.push(quote!(self::check_image(#name, #kind, (#c_name, #index, #c))?;));
                    let mutable = (*access != "read_only").then(|| quote!(mut));
                    (quote!(&#mutable clasp::Image<impl clasp::Pod>), itself)
                }
                Parameter::Pointer { space, is_const, to, .. } => {
                    let element = match to {
                        Pointee::Known(ty) => self.ty(ty),
                        Pointee::Opaque(_) => {
                            let generic = generics.nth(opaque.len() + 1);
                            opaque.push(generic.clone());
                            quote!(#generic)
                        }
                    };
                    match (space, is_const) {
                        (Space::Local, _) => (quote!(clasp::Local<#element>), itself),
                        (Space::Global, false) => {
                            (quote!(&mut impl clasp::SpanMut<#element>), quote!(#name.as_arg_mut()))
                        }
                        _ => (quote!(&impl clasp::Span<#element>), quote!(#name.as_arg())),
                    }
                }
            };
            declared.push(c);
            types.push(ty);
            arguments.push(argument);
        }

        let handle = match kernel.is_optional {
            true => quote!(self.#name.as_mut().map_err(|missing| missing.clone())?),
            false => quote!(&mut self.#name),
        };
        let (range_type, launched, group) = match kernel.group.map(|sizes| sizes.map(count)) {
            Some(sizes) => {
                let group = methods.take(Case::Upper, &format!("{name}_group"));
                let doc = format!(" The work-group size that `{name}` requires, and supplies.");
                let item = quote!(#[doc = #doc] pub const #group: [usize; 3] = [#(#sizes),*];);
                (quote!(impl clasp::Dims), quote!(self::grouped(#range, Self::#group)), Some(item))
            }
            None => (quote!(impl Into<clasp::NdRange>), quote!(#range), None),
        };
        let doc = doc(&kernel.item, &format!("{c_name}({})", declared.join(", ")));
        quote! {
            #group

            #doc
            ///
            /// # Safety
            /// The kernel stays within its arguments and has no data race.
            pub unsafe fn #name<#form: clasp::Form, #(#opaque: clasp::Pod),*>(
                &mut self,
                #queue: &clasp::Queue<#form>,
                #range: #range_type,
                #(#names: #types,)*
            ) -> clasp::Result<#form::Done> {
                #(#checks)*
                unsafe { #queue.launch(#handle, #launched, &[#(#arguments),*]) }
            }
        }
    }
}

/// Names for type parameters that hide no type of the module.
struct Generics<'a> {
    module: &'a mut Scope,
    names: Vec<Ident>,
}

impl Generics<'_> {
    /// The first is for the queue's form, and the others are for what `void*` points to.
    fn nth(&mut self, nth: usize) -> Ident {
        if nth == self.names.len() {
            let name = if nth == 0 { "F".into() } else { format!("T{nth}") };
            self.names.push(self.module.take(Case::Camel, &name));
        }
        self.names[nth].clone()
    }
}

fn groups() -> TokenStream {
    quote! {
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
                    return Err(clasp::Error::Invalid(format!(
                        "kernel `{name}` was built for groups of {built:?}, and its Rust binding has {group:?}"
                    )));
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
    }
}

fn images() -> TokenStream {
    quote! {
        /// An image's kind is not in its type.
        fn check_image(
            image: &clasp::Image<impl clasp::Pod>,
            kind: clasp::MemObjectType,
            (kernel, index, declared): (&str, usize, &str),
        ) -> clasp::Result<()> {
            let found = match image.shape() {
                // Only the driver knows whether a row lies in a buffer.
                clasp::ImageShape::D1(_) => image.info(clasp::info::mem::Type)?,
                shape => shape.kind(),
            };
            if found == kind {
                return Ok(());
            }
            let (kernel, declared, found) = (kernel.into(), declared.into(), format!("an {found:?}"));
            Err(clasp::Error::Argument { kernel, index, declared, found })
        }
    }
}
