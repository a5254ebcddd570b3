//! The types of a kernel's data on both sides, and when they agree.

use std::any::{TypeId, type_name};

use crate::sys::vector;

/// A Rust type.
pub(super) struct Element {
    id: fn() -> TypeId,
    pub(super) name: fn() -> &'static str,
    pub(super) size: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Number {
    Signed,
    Unsigned,
    /// Of either sign.
    Integer,
    Float,
}

/// What is known of a type. A scalar has one lane, and a struct has none.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Type {
    pub(crate) size: usize,
    /// The kind and size of a lane.
    pub(crate) lane: Option<(Number, usize)>,
    /// For nested arrays, those of the innermost.
    pub(crate) lanes: usize,
    /// It is a scalar or vector under its own name, and not a typedef or an array.
    pub(crate) built_in: bool,
}

pub(crate) const SCALARS: [(&str, Number, usize); 12] = [
    ("char", Number::Signed, 1),
    ("uchar", Number::Unsigned, 1),
    ("short", Number::Signed, 2),
    ("ushort", Number::Unsigned, 2),
    ("int", Number::Signed, 4),
    ("uint", Number::Unsigned, 4),
    ("long", Number::Signed, 8),
    ("ulong", Number::Unsigned, 8),
    ("float", Number::Float, 4),
    ("double", Number::Float, 8),
    ("half", Number::Float, 2),
    ("bool", Number::Integer, 1),
];

const RUST_SCALARS: &[(&Element, Number)] = &[
    (Element::of::<i8>(), Number::Signed),
    (Element::of::<i16>(), Number::Signed),
    (Element::of::<i32>(), Number::Signed),
    (Element::of::<i64>(), Number::Signed),
    (Element::of::<u8>(), Number::Unsigned),
    (Element::of::<u16>(), Number::Unsigned),
    (Element::of::<u32>(), Number::Unsigned),
    (Element::of::<u64>(), Number::Unsigned),
    (Element::of::<isize>(), Number::Integer),
    (Element::of::<usize>(), Number::Integer),
    (Element::of::<f32>(), Number::Float),
    (Element::of::<f64>(), Number::Float),
    (Element::of::<vector::Half>(), Number::Float),
    #[cfg(feature = "half")]
    (Element::of::<half::f16>(), Number::Float),
];

impl Element {
    pub(super) const fn of<T: 'static>() -> &'static Self {
        const { &Self { id: TypeId::of::<T>, name: type_name::<T>, size: size_of::<T>() } }
    }

    /// The name in OpenCL C, if it is a built-in type there.
    pub(super) fn c_name(&self) -> Option<&'static str> {
        let Type { lane, built_in, .. } = self.to_type();
        let scalar =
            SCALARS.iter().find(|&&(_, kind, size)| built_in && lane == Some((kind, size)));
        vector::c_name((self.id)()).or(scalar.map(|(name, ..)| *name))
    }

    fn is_array(&self) -> bool {
        (self.name)().starts_with('[')
    }

    fn to_type(&self) -> Type {
        // Only its name tells what an array holds: `[[f32; 4]; 2]`, or `[Vector<f32, 4>; 2]`.
        let innermost = (self.name)().trim_start_matches('[').split([';', ']', ',']).next();
        let of_vector =
            innermost.and_then(|name| name.strip_prefix("clasp_sys::")?.split_once('<'));
        let innermost = of_vector.map(|(_, lane)| lane).or(innermost);
        let scalar = RUST_SCALARS.iter().find(|(scalar, _)| innermost == Some((scalar.name)()));
        let count = (self.name)().split([';', ']']).nth(1).and_then(|n| n.trim().parse().ok());
        vector::c_name((self.id)()).and_then(Type::built_in).unwrap_or(Type {
            size: self.size,
            lane: scalar.map(|(scalar, number)| (*number, scalar.size)),
            lanes: count.filter(|_| of_vector.is_none()).unwrap_or(1),
            built_in: scalar.is_some() && !self.is_array(),
        })
    }
}

impl Type {
    /// The scalar or vector of OpenCL C with this name.
    pub(crate) fn built_in(name: &str) -> Option<Self> {
        let scalar = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let (lanes, room) = match &name[scalar.len()..] {
            "" => (1, 1),
            "2" => (2, 2),
            "3" => (3, 4),
            "4" => (4, 4),
            "8" => (8, 8),
            "16" => (16, 16),
            _ => return None,
        };
        let &(_, number, size) = SCALARS.iter().find(|(name, ..)| *name == scalar)?;
        Some(Self { size: size * room, lane: Some((number, size)), lanes, built_in: true })
    }

    /// The same type, for integers of either sign.
    pub(crate) fn signless(mut self) -> Self {
        if let Some((number @ (Number::Signed | Number::Unsigned), _)) = &mut self.lane {
            *number = Number::Integer;
        }
        self
    }

    /// Whether a kernel that declares this type, or a pointer to it, rightly reads `element`.
    pub(super) fn accepts(self, element: &Element, pointer: bool) -> bool {
        let given = element.to_type();
        let same_size = given.size == self.size;
        let several = pointer && given.size.checked_rem(self.size) == Some(0);
        let (Some((number, lane)), Some((given_number, given_lane))) = (self.lane, given.lane)
        else {
            // A Rust struct may hold several scalars, and an array several structs.
            let holds_them = self.lane.is_some() || (element.is_array() && given.lane.is_none());
            return same_size || (several && holds_them);
        };
        let [is_float, given_float] = [number, given_number].map(|kind| kind == Number::Float);
        if self.built_in && given.built_in {
            let same_sign = number == given_number
                || [number, given_number].contains(&Number::Integer) && is_float == given_float;
            return same_sign && lane == given_lane && self.lanes == given.lanes;
        }
        // Rust has no `half`, so its bits are often kept in a `u16`.
        let same_lane = lane == given_lane && (is_float == given_float || lane == 2);
        let packs_it = !given_float && (!is_float || (given_lane == 1 && !given.built_in));
        if same_size {
            return same_lane || packs_it;
        }
        // An array can be read as its bytes, or by wider words.
        if several && !given.built_in && (self.size == 1 || (packs_it && given_lane < lane)) {
            return true;
        }
        // A typedef is often a vector whose width is a build option, over a buffer of its lanes.
        let its_lanes = pointer && given.built_in && given.lanes == 1;
        let lacks_padding = self.lanes == 3 && (given.lanes == 3 || its_lanes);
        same_lane && (several || its_lanes) && !lacks_padding
    }
}
