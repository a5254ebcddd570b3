// Prints what rustc makes of an item as a line of `name condition`, with the condition in C.

use clasp_sys::raw;

trait Number: Copy {
    fn equals(self, c: &str) -> String;
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Number for $int {
            fn equals(self, c: &str) -> String {
                let negative = u8::from((self as i128) < 0);
                format!("(unsigned long long)({c}) == {}ULL && (({c}) < 0) == {negative}", self as u64)
            }
        }
    )*};
}
integers!(i8 u8 i16 u16 i32 u32 i64 u64 isize usize);

macro_rules! floats {
    ($($float:ty)*) => {$(
        impl Number for $float {
            fn equals(self, c: &str) -> String {
                let value = match f64::from(self) {
                    value if value.is_nan() => format!("__builtin_isnan({c})"),
                    f64::INFINITY => format!("({c}) == __builtin_inf()"),
                    value => format!("(double)({c}) == {value:e}"),
                };
                format!("{value} && sizeof({c}) == {}", size_of::<Self>())
            }
        }
    )*};
}
floats!(f32 f64);

macro_rules! value {
    ($name:ident $($arguments:tt)?) => {{
        let c = stringify!($name $($arguments)?);
        println!("{} {}", stringify!($name), (raw::$name $($arguments)?).equals(c));
    }};
}

macro_rules! layout {
    ($name:ident) => {{
        let (c, size, align) =
            (stringify!($name), size_of::<raw::$name>(), align_of::<raw::$name>());
        println!("{c} sizeof({c}) == {size} && _Alignof({c}) == {align}");
    }};
}

macro_rules! offset {
    ($name:ident, $($rust:ident).+, $field:ident) => {{
        let (c, offset) = (stringify!($name), std::mem::offset_of!(raw::$name, $($rust).+));
        println!("{c} __builtin_offsetof({c}, {}) == {offset}", stringify!($field));
    }};
}
