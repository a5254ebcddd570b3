//! All arguments of one launch.

use super::args::{Arg, KernelArg, TupleArg};

/// All arguments of a launch: a tuple of up to 40 [`KernelArg`]s, or a slice or `Vec` of any number.
/// A list of mixed types holds `&dyn KernelArg` or `Box<dyn KernelArg>`. `&` of an array of [`Arg`]s
/// allocates nothing.
pub trait Args: ArgList<Self::Which> {
    #[doc(hidden)]
    type Which;
}

/// What a launch takes: [`Args`], or a tuple in which some memory objects are behind an `&Arc`.
/// The compiler infers `Which`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of arguments",
    note = "pass a tuple, such as `(&mut x,)`, or a slice or `Vec` of arguments"
)]
pub trait ArgList<Which> {
    #[doc(hidden)]
    fn with<R>(self, launch: impl FnOnce(&[Arg<'_>]) -> R) -> R;
}

macro_rules! lists {
    ($($list:ty),*) => {$(
        impl<A: KernelArg> Args for $list {
            type Which = ();
        }

        impl<A: KernelArg> ArgList<()> for $list {
            fn with<R>(self, launch: impl FnOnce(&[Arg<'_>]) -> R) -> R {
                launch(&self.iter().map(A::arg).collect::<Vec<_>>())
            }
        }
    )*};
}

lists!(&[A], &Vec<A>, Vec<A>);

impl<const N: usize> Args for &[Arg<'_>; N] {
    type Which = ();
}

impl<const N: usize> ArgList<()> for &[Arg<'_>; N] {
    #[inline]
    fn with<R>(self, launch: impl FnOnce(&[Arg<'_>]) -> R) -> R {
        launch(self)
    }
}

macro_rules! tuples {
    ($($arg:ident $which:ident)*) => {
        impl<$($arg: KernelArg),*> Args for ($($arg,)*) {
            type Which = ($(tuples!(@unit $which),)*);
        }

        impl<$($arg: TupleArg<$which>, $which),*> ArgList<($($which,)*)> for ($($arg,)*) {
            #[allow(non_snake_case, reason = "each value is named after its type")]
            fn with<R>(self, launch: impl FnOnce(&[Arg<'_>]) -> R) -> R {
                let ($($arg,)*) = &self;
                launch(&[$($arg::tuple_arg($arg)),*])
            }
        }
        tuples!(@shorter $($arg $which)*);
    };
    (@unit $which:ident) => { () };
    (@shorter) => {};
    (@shorter $arg:ident $which:ident $($rest:ident)*) => { tuples!($($rest)*); };
}

tuples!(
    A0 W0 A1 W1 A2 W2 A3 W3 A4 W4 A5 W5 A6 W6 A7 W7 A8 W8 A9 W9
    B0 X0 B1 X1 B2 X2 B3 X3 B4 X4 B5 X5 B6 X6 B7 X7 B8 X8 B9 X9
    C0 Y0 C1 Y1 C2 Y2 C3 Y3 C4 Y4 C5 Y5 C6 Y6 C7 Y7 C8 Y8 C9 Y9
    D0 Z0 D1 Z1 D2 Z2 D3 Z3 D4 Z4 D5 Z5 D6 Z6 D7 Z7 D8 Z8 D9 Z9
);
