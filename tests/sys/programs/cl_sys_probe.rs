// Prints an item's name, what cl-sys has and what `raw` has, with tabs between.

#![allow(deprecated)]

use std::any::type_name;

use clasp_sys::raw;

fn type_of<T>(_: impl FnOnce() -> T) -> &'static str {
    type_name::<T>()
}

macro_rules! constant {
    ($name:ident) => {
        println!("{}\t{}\t{}", stringify!($name), cl_sys::$name, raw::$name);
        println!(
            "{}.size\t{}\t{}",
            stringify!($name),
            size_of_val(&cl_sys::$name),
            size_of_val(&raw::$name)
        );
    };
}

macro_rules! alias {
    ($name:ident) => {
        println!(
            "{}\t{}\t{}",
            stringify!($name),
            type_name::<cl_sys::$name>(),
            type_name::<raw::$name>()
        )
    };
}

macro_rules! layout {
    ($name:ident) => {{
        use std::alloc::Layout;
        println!(
            "{}\t{:?}\t{:?}",
            stringify!($name),
            Layout::new::<cl_sys::$name>(),
            Layout::new::<raw::$name>()
        )
    }};
}

macro_rules! function {
    ($name:ident $($param:tt)*) => {{
        let theirs = type_of(|| cl_sys::$name as unsafe extern "system" fn($($param),*) -> _);
        println!("{}\t{theirs}\t{}", stringify!($name), type_name::<raw::$name>())
    }};
}
