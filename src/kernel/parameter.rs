//! What a kernel declares, and whether an argument fits it.
//!
//! Drivers may not tell, and leave typedefs unresolved, so only exact built-in names are judged.

use std::any::TypeId;

use super::args::{Arg, Element, Kind};
use crate::memory::Layout;
use crate::query::ask;
use crate::sys::raw::cl_kernel;
use crate::sys::{
    Api, ErrorCode, KernelArgAccessQualifier as Access, KernelArgAddressQualifier as Address,
    MemObjectType, vector,
};
use crate::{Result, info};

/// What an argument is, apart from its element type.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Value,
    Pointer,
    Null,
    Local,
    Sampler,
    Image { kind: MemObjectType, writes: bool },
}

pub(super) struct Parameter {
    name: String,
    type_name: String,
    address: Address,
    access: Access,
    /// The last argument that fitted, so that a launch in a loop compares no names.
    fitted: Option<(Class, TypeId)>,
}

const IMAGES: [(&str, MemObjectType); 8] = [
    ("image1d_t", MemObjectType::IMAGE1D),
    ("image1d_buffer_t", MemObjectType::IMAGE1D_BUFFER),
    ("image1d_array_t", MemObjectType::IMAGE1D_ARRAY),
    ("image2d_t", MemObjectType::IMAGE2D),
    ("image2d_array_t", MemObjectType::IMAGE2D_ARRAY),
    ("image3d_t", MemObjectType::IMAGE3D),
    ("image2d_depth_t", MemObjectType::IMAGE2D),
    ("image2d_array_depth_t", MemObjectType::IMAGE2D_ARRAY),
];

type Scalar = (&'static str, usize, fn() -> TypeId);

const SCALARS: &[Scalar] = &[
    ("char", 1, TypeId::of::<i8>),
    ("uchar", 1, TypeId::of::<u8>),
    ("short", 2, TypeId::of::<i16>),
    ("ushort", 2, TypeId::of::<u16>),
    ("int", 4, TypeId::of::<i32>),
    ("uint", 4, TypeId::of::<u32>),
    ("long", 8, TypeId::of::<i64>),
    ("ulong", 8, TypeId::of::<u64>),
    ("half", 2, TypeId::of::<vector::Half>),
    #[cfg(feature = "half")]
    ("half", 2, TypeId::of::<half::f16>),
    ("float", 4, TypeId::of::<f32>),
    ("double", 8, TypeId::of::<f64>),
];

impl Parameter {
    /// # Safety
    /// `kernel` is live.
    pub(super) unsafe fn ask(api: &Api, kernel: cl_kernel, index: u32) -> Result<Option<Self>> {
        use info::kernel_arg::{AccessQualifier, AddressQualifier, Name, TypeName};
        // SAFETY: passed on to the caller.
        let asked = || unsafe {
            let type_name =
                ask(api, (kernel, index), TypeName)?.replace("unsigned ", "u").replace(" *", "*");
            Result::Ok(Self {
                name: ask(api, (kernel, index), Name)?,
                type_name,
                address: ask(api, (kernel, index), AddressQualifier)?,
                access: ask(api, (kernel, index), AccessQualifier)?,
                fitted: None,
            })
        };
        match asked() {
            Err::<_, crate::Error>(error)
                if error.code() == Some(ErrorCode::KERNEL_ARG_INFO_NOT_AVAILABLE) =>
            {
                Ok(None)
            }
            asked => asked.map(Some),
        }
    }

    #[inline]
    pub(super) fn accepts(&mut self, arg: &Arg<'_>) -> bool {
        let given = Some((class(arg), arg.element.id));
        if self.fitted != given && self.judge(class(arg), arg.element) {
            self.fitted = given;
        }
        self.fitted == given
    }

    fn judge(&self, class: Class, element: Element) -> bool {
        let name = self.type_name.as_str();
        if let Some(&(_, needed)) = IMAGES.iter().find(|(image, _)| *image == name) {
            let must_write = self.access == Access::WRITE_ONLY || self.access == Access::READ_WRITE;
            return matches!(class, Class::Image { kind, writes } if kind == needed && (writes || !must_write));
        }
        if name == "sampler_t" {
            return class == Class::Sampler;
        }
        let pointee = name.strip_suffix('*');
        let declared = pointee.unwrap_or(name);
        let (size, given) = (built_in_size(declared), built_in_name(element.id));
        let same_name = size.is_none() || given.is_none_or(|given| given == declared);
        let global = self.address == Address::GLOBAL || self.address == Address::CONSTANT;
        match class {
            Class::Pointer => global && same_name,
            Class::Null => global,
            Class::Local => self.address == Address::LOCAL && same_name,
            Class::Value => {
                self.address == Address::PRIVATE
                    && same_name
                    && size.is_none_or(|size| size == element.size)
            }
            // Only a typedef is left that could be one of these.
            Class::Sampler => {
                self.address == Address::PRIVATE && pointee.is_none() && size.is_none()
            }
            Class::Image { .. } => {
                self.address != Address::LOCAL && pointee.is_none() && size.is_none()
            }
        }
    }
}

/// A parameter as the kernel declares it.
pub(super) fn declared(parameter: &Option<Parameter>) -> String {
    let Some(Parameter { name, type_name, address, access, .. }) = parameter else {
        return "?".into();
    };
    let qualifier = match (type_name.ends_with('*'), *address, *access) {
        (false, _, Access::READ_ONLY) => "read_only ",
        (false, _, Access::WRITE_ONLY) => "write_only ",
        (false, _, Access::READ_WRITE) => "read_write ",
        (_, Address::GLOBAL, _) => "global ",
        (_, Address::CONSTANT, _) => "constant ",
        (_, Address::LOCAL, _) => "local ",
        _ => "",
    };
    format!("{qualifier}{type_name} {name}")
}

#[inline]
fn class(arg: &Arg<'_>) -> Class {
    match &arg.kind {
        Kind::Value(_) => Class::Value,
        Kind::Memory { place: Ok(place), writes } => match place.shape.layout {
            Layout::Image(kind) => Class::Image { kind, writes: *writes },
            _ => Class::Pointer,
        },
        Kind::Memory { .. } | Kind::Indirect { .. } => Class::Pointer,
        Kind::Local { .. } => Class::Local,
        Kind::Sampler(_) => Class::Sampler,
        Kind::Null => Class::Null,
    }
}

/// The argument in words, for an error.
pub(super) fn describe(arg: &Arg<'_>) -> String {
    let Element { id, name, size } = arg.element;
    let element = match built_in_name(id) {
        Some(built_in) => format!("`{name}` ({built_in})"),
        None => format!("`{name}` ({size} bytes)"),
    };
    match class(arg) {
        Class::Value => format!("a value of {element}"),
        Class::Pointer => format!("a buffer of {element}"),
        Class::Local => format!("local memory of {element}"),
        Class::Null => "a null pointer".into(),
        Class::Sampler => "a sampler".into(),
        Class::Image { kind, writes } => {
            format!("an {kind:?} as `{}`", if writes { "&mut" } else { "&" })
        }
    }
}

fn built_in_name(id: TypeId) -> Option<&'static str> {
    SCALARS
        .iter()
        .find(|(.., id_of)| id_of() == id)
        .map(|(name, ..)| *name)
        .or_else(|| vector::c_name(id))
}

fn built_in_size(name: &str) -> Option<usize> {
    let scalar = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let lanes = match &name[scalar.len()..] {
        "" => 1,
        "2" => 2,
        "3" | "4" => 4,
        "8" => 8,
        "16" => 16,
        _ => return None,
    };
    SCALARS.iter().find(|(name, ..)| *name == scalar).map(|(_, size, _)| size * lanes)
}
