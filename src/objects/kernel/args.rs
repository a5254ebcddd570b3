//! What can be passed to a kernel.

use std::marker::PhantomData;
use std::ops::{Deref, Range};
use std::sync::Arc;

use bytemuck::Pod;

use super::types::Element;
use crate::driver::Error;
use crate::objects::view::{Source, View};
use crate::objects::{Buffer, Image, MemoryObject, Sampler, Svm};
use crate::submit::{Layout, Memory, Place};
use crate::sys::MemObjectType;

/// A kernel's argument.
///
/// | Parameter | Argument |
/// |---|---|
/// | `global T*`, `constant T*` | `&` or `&mut` of a [`Buffer`] or an [`Svm`]; a range of one; [`Null`] |
/// | `global T*` and an offset | A range [`with_offset`](View::with_offset) |
/// | `local T*` | [`Local`] |
/// | an image type | `&` or `&mut` of an [`Image`] |
/// | `sampler_t` | `&`[`Sampler`] |
/// | a pipe, `queue_t` | `&mut Pipe` and `&DeviceQueue`, with their features |
/// | a scalar, vector or struct | any `Pod` value, such as `2.0f32` or a [`vector`](crate::vector) |
/// | an integer | also [`LenOf`] another argument |
///
/// To derive `Pod`, depend on `bytemuck` with its `derive` feature.
///
/// Pass as `&mut` whatever the kernel writes. A range without an offset must start where a
/// sub-buffer can.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be passed to a kernel",
    note = "pass `&` or `&mut` of a buffer or an image, a range of a buffer, or a `Pod` value"
)]
pub trait KernelArg {
    /// The argument without its type. Your own type can give that of one of its fields.
    fn arg(&self) -> Arg<'_>;
}

/// A [`KernelArg`] without its type.
#[derive(Clone, Copy)]
pub struct Arg<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) element: &'static Element,
    pub(super) key: Key,
}

/// Arguments with the same key are the same, unless it is [`NO_KEY`]. It has the element's address
/// with the kind of argument in its low bits, and then what tells such arguments apart.
pub(super) type Key = [u64; 3];
pub(super) const NO_KEY: Key = [0; 3];

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Value(&'a [u8]),
    Memory(MemoryArg<'a>),
    Indirect(MemoryArg<'a>),
    Local {
        len: usize,
    },
    Sampler(&'a Sampler),
    #[cfg(feature = "device-queues")]
    Queue(&'a QueueHandle),
    LenOf(usize),
    Null,
    BadRange(&'a Error),
}

#[cfg(feature = "device-queues")]
type QueueHandle = Arc<crate::driver::Child<crate::sys::raw::cl_command_queue>>;

#[derive(Clone, Copy)]
pub(super) struct MemoryArg<'a> {
    pub(super) memory: &'a Arc<Memory>,
    pub(super) offset: usize,
    pub(super) bytes: usize,
    pub(super) image: Option<MemObjectType>,
    pub(super) writes: bool,
    pub(super) in_place: bool,
    pub(super) with_offset: bool,
}

impl<'a> MemoryArg<'a> {
    #[inline]
    fn new(Place { memory, shape, in_place, .. }: Place<'a>, writes: bool) -> Self {
        let image = if let Layout::Image(kind) = shape.layout { Some(kind) } else { None };
        let (offset, bytes) = (shape.origin[0], shape.bytes());
        Self { memory, offset, bytes, image, writes, in_place, with_offset: false }
    }

    /// Whether it can share its allocation only with arguments that are ranges of it.
    #[inline]
    pub(super) fn is_whole_allocation(&self) -> bool {
        self.bytes == self.memory.bytes && !self.with_offset && !self.memory.is_divided()
    }

    /// Its bytes, counted from the start of the allocation.
    #[inline]
    pub(super) fn in_root(&self) -> Range<usize> {
        let start = self.memory.offset + self.offset;
        start..start + self.bytes
    }
}

impl<'a> Arg<'a> {
    #[inline]
    fn of<T: 'static>(kind: Kind<'a>) -> Self {
        let element = Element::of::<T>();
        let mut key = [std::ptr::from_ref(element).addr() as u64, 0, 0];
        match kind {
            Kind::Value(bytes) if size_of::<T>() <= 16 => {
                bytemuck::cast_slice_mut(&mut key[1..])[..size_of::<T>()].copy_from_slice(bytes);
            }
            Kind::Memory(arg) if arg.is_whole_allocation() => {
                key = [key[0] + 1, arg.memory.id, arg.writes.into()];
            }
            Kind::Local { len } => key = [key[0] + 2, len as u64, 0],
            _ => key = NO_KEY,
        }
        Self { kind, element, key }
    }

    #[inline]
    pub(crate) fn at<T: 'static>(place: Place<'a>, writes: bool) -> Self {
        Self::of::<T>(Kind::Memory(MemoryArg::new(place, writes)))
    }

    #[inline]
    pub(crate) fn whole<S: Source + MemoryObject>(object: &'a S, writes: bool) -> Self {
        Self::at::<S::Element>(object.place().expect("a whole object is within its bounds"), writes)
    }

    #[cfg(feature = "device-queues")]
    pub(crate) fn device_queue(queue: &'a QueueHandle) -> Self {
        Self::of::<QueueHandle>(Kind::Queue(queue))
    }

    #[inline]
    pub(crate) fn written(mut self) -> Self {
        if let Kind::Memory(arg) = &mut self.kind {
            (arg.writes, self.key[2]) = (true, 1);
        }
        self
    }

    #[inline]
    pub(crate) fn range<B: Deref<Target: Source + MemoryObject>>(
        view: &'a View<B>,
        writes: bool,
    ) -> Self {
        Self::of::<<B::Target as Source>::Element>(match view.checked() {
            Ok(place) => Kind::Memory(MemoryArg::new(place, writes)),
            Err(error) => Kind::BadRange(error),
        })
    }
}

#[cfg(feature = "recording")]
impl<'a> Arg<'a> {
    /// The memory object, and whether it is written.
    pub(crate) fn memory(&self) -> Option<(&'a Arc<Memory>, bool)> {
        let (Kind::Memory(arg) | Kind::Indirect(arg)) = self.kind else { return None };
        Some((arg.memory, arg.writes))
    }

    pub(crate) fn sampler(&self) -> Option<&'a Sampler> {
        if let Kind::Sampler(sampler) = self.kind { Some(sampler) } else { None }
    }
}

/// An argument for a `local T*` parameter: this many elements for each work-group.
#[derive(Clone, Copy, Debug)]
pub struct Local<T> {
    len: usize,
    element: PhantomData<T>,
}

impl<T: Pod> Local<T> {
    /// Room for `len` elements, which the kernel must write before it reads them.
    pub fn new(len: usize) -> Self {
        Self { len, element: PhantomData }
    }
}

/// A null pointer for a `global` or `constant` parameter.
#[derive(Clone, Copy, Debug)]
pub struct Null;

/// The number of elements in the argument at this index, as the integer that the kernel declares.
///
/// `(&mut x, LenOf(0))` stands for `(&mut x, x.len() as u32)`. A length that does not fit is an error.
#[derive(Clone, Copy, Debug)]
pub struct LenOf(pub usize);

/// `&` or `&mut` of an [`Svm`] that the kernel reaches only by following pointers. It goes among
/// the arguments and takes no parameter.
#[derive(Debug)]
pub struct Indirect<B>(pub B);

/// A range that fills two parameters. [`View::with_offset`] makes one.
#[derive(Debug)]
pub struct WithOffset<B>(View<B>);

impl<B> View<B> {
    /// The range as two parameters, `global T* p, ulong offset`, so that it can start at any element.
    /// The kernel finds it at `p + offset`. The offset may be any integer type that it fits.
    pub fn with_offset(self) -> WithOffset<B> {
        WithOffset(self)
    }
}

impl<B> KernelArg for WithOffset<B>
where
    View<B>: KernelArg,
{
    fn arg(&self) -> Arg<'_> {
        let mut arg = self.0.arg();
        if let Kind::Memory(range) = &mut arg.kind {
            (range.with_offset, arg.key) = (true, NO_KEY);
        }
        arg
    }
}

#[diagnostic::do_not_recommend]
impl<T: Pod> KernelArg for T {
    fn arg(&self) -> Arg<'_> {
        Arg::of::<T>(Kind::Value(bytemuck::bytes_of(self)))
    }
}

macro_rules! kernel_args {
    ($([$($generics:tt)*] $argument:ty, |$it:pat_param| $arg:expr;)*) => {$(
        impl<$($generics)*> KernelArg for $argument {
            #[inline]
            fn arg(&self) -> Arg<'_> {
                let $it = self;
                $arg
            }
        }
    )*};
}

kernel_args! {
    [T: Pod] Local<T>, |local| Arg::of::<T>(Kind::Local { len: local.len });
    [] Null, |_| Arg::of::<Null>(Kind::Null);
    [] LenOf, |index| Arg::of::<LenOf>(Kind::LenOf(index.0));
    [] &Sampler, |sampler| Arg::of::<Sampler>(Kind::Sampler(sampler));
    [S: Source + MemoryObject] View<&S>, |view| Arg::range(view, false);
    [S: Source + MemoryObject] View<&mut S>, |view| Arg::range(view, true);
    [B: Deref<Target: Source + MemoryObject>] &View<B>, |view| Arg::range(view, false);
    [S: Source + MemoryObject] &mut View<&mut S>, |view| Arg::range(view, true);
    [T: Pod] Indirect<&Svm<T>>, |svm| indirect(svm.0, false);
    [T: Pod] Indirect<&mut Svm<T>>, |svm| indirect(&*svm.0, true);
    [] Arg<'_>, |arg| *arg;
    [] &(dyn KernelArg + '_), |arg| (**arg).arg();
    [] Box<dyn KernelArg + '_>, |arg| (**arg).arg();
}

macro_rules! object_args {
    ($($object:ident),*) => {$(kernel_args! {
        [T: Pod] &$object<T>, |object| Arg::whole(&**object, false);
        [T: Pod] &&$object<T>, |object| Arg::whole(&***object, false);
        [T: Pod] &&mut $object<T>, |object| Arg::whole(&***object, false);
        [T: Pod] &mut $object<T>, |object| Arg::whole(&**object, true);
        [T: Pod] &mut &mut $object<T>, |object| Arg::whole(&***object, true);
    })*};
}

object_args!(Buffer, Image, Svm);

#[cfg(feature = "usm")]
pub(crate) use {kernel_args, object_args};

pub(crate) fn indirect<S: Source>(shared: &S, writes: bool) -> Arg<'_> {
    Arg::of::<S::Element>(Kind::Indirect(MemoryArg::new(Place::whole(shared.object()), writes)))
}

/// What a tuple of arguments can hold: a [`KernelArg`], or `&` of an `Arc` of a memory object.
///
/// Rust lets no trait cover both every `Pod` and an `&Arc`, so `Which` tells the two apart.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be passed to a kernel",
    note = "pass `&` or `&mut` of a buffer or an image, a range of a buffer, or a `Pod` value"
)]
pub trait TupleArg<Which> {
    fn tuple_arg(&self) -> Arg<'_>;
}

#[diagnostic::do_not_recommend]
impl<A: KernelArg> TupleArg<()> for A {
    fn tuple_arg(&self) -> Arg<'_> {
        self.arg()
    }
}

#[diagnostic::do_not_recommend]
impl<S: Source + MemoryObject> TupleArg<Arc<()>> for &Arc<S> {
    fn tuple_arg(&self) -> Arg<'_> {
        Arg::whole(&***self, false)
    }
}
