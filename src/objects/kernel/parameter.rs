//! What a kernel declares, and whether an argument fits it.

use super::Kernel;
use super::args::{Arg, Kind, MemoryArg};
use super::types::{Element, Number, Type};
use crate::driver::Result;
use crate::sys::{
    ErrorCode, KernelArgAccessQualifier as Access, KernelArgAddressQualifier as Address,
    MemObjectType, info,
};

/// What an argument is, apart from its element type.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Value,
    Pointer,
    Null,
    Local,
    Sampler,
    #[cfg(feature = "device-queues")]
    Queue,
    Image {
        kind: MemObjectType,
        writes: bool,
    },
}

#[derive(Clone)]
pub(crate) struct Parameter {
    pub(crate) name: String,
    pub(crate) type_name: String,
    pub(crate) address: Address,
    pub(crate) access: Access,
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

impl Parameter {
    /// Gives `None` if the driver does not tell.
    pub(super) fn ask(kernel: &Kernel, index: u32) -> Result<Option<Self>> {
        use info::kernel_arg::{AccessQualifier, AddressQualifier, Name, TypeName};
        if let Some(remembered) = kernel.program.remembered(&kernel.name, index) {
            return Ok(Some(remembered));
        }
        let asked = || -> Result<Self> {
            let type_name = kernel.arg_info(index, TypeName)?;
            Ok(Self {
                name: kernel.arg_info(index, Name)?,
                type_name: type_name.replace("unsigned ", "u").replace(" *", "*"),
                address: kernel.arg_info(index, AddressQualifier)?,
                access: kernel.arg_info(index, AccessQualifier)?,
            })
        };
        match asked() {
            Err(error) if error.code() == Some(ErrorCode::KERNEL_ARG_INFO_NOT_AVAILABLE) => {
                Ok(None)
            }
            asked => asked.map(Some),
        }
    }

    /// The type of the value, or of what it points to, as an expression of OpenCL C.
    /// Images, samplers and `void*` have none.
    pub(crate) fn data_type(&self) -> Option<String> {
        let name = self.type_name.strip_suffix('*').unwrap_or(&self.type_name);
        // A pointer to arrays is one to their elements.
        if let Some((element, _)) = name.split_once('[') {
            let element = element.trim_end_matches([' ', '(', '*', ')']);
            return Some(element.trim_start_matches("__global ").into());
        }
        // A pipe has an access qualifier as an image does, and the type of its packets.
        if cfg!(feature = "pipes") && self.is_image() && !name.starts_with("image") {
            return Some(name.into());
        }
        let is_opaque = ["void", "sampler_t", "queue_t"].contains(&name)
            || IMAGES.iter().any(|(image, _)| *image == name)
            || self.is_image();
        let hides_pointer = name == self.type_name && self.address != Address::PRIVATE;
        let name = if hides_pointer { format!("__typeof__(*({name})0)") } else { name.into() };
        (!is_opaque).then_some(name)
    }

    fn is_image(&self) -> bool {
        !self.type_name.ends_with('*') && self.access != Access::NONE
    }

    /// `data` is what is known of its [`data_type`](Self::data_type).
    pub(super) fn accepts(&self, data: Option<Type>, class: Class, element: &Element) -> bool {
        let name = self.type_name.as_str();
        if let Some(&(_, needed)) = IMAGES.iter().find(|(image, _)| *image == name) {
            let must_write = self.access == Access::WRITE_ONLY || self.access == Access::READ_WRITE;
            return matches!(class, Class::Image { kind, writes } if kind == needed && (writes || !must_write));
        }
        if name == "sampler_t" {
            return class == Class::Sampler;
        }
        #[cfg(feature = "device-queues")]
        if name == "queue_t" {
            return class == Class::Queue;
        }
        // Only a pipe has both the type of its packets and an access qualifier.
        #[cfg(feature = "pipes")]
        if let Some(packet) = data.filter(|_| self.is_image()) {
            let is_pipe = matches!(class, Class::Image { kind: MemObjectType::PIPE, .. });
            if is_pipe || Type::built_in(name).is_some() {
                return is_pipe && packet.signless().accepts(element, false);
            }
        }
        let fits = |pointer| data.is_none_or(|data| data.accepts(element, pointer));
        let global = self.address == Address::GLOBAL || self.address == Address::CONSTANT;
        let may_be_handle = !name.ends_with('*') && data.is_none_or(|data| !data.built_in);
        match class {
            Class::Pointer => global && fits(true),
            Class::Null => global,
            Class::Local => self.address == Address::LOCAL && fits(true),
            Class::Value => self.address == Address::PRIVATE && fits(false),
            // Only a typedef is left that could be one of these.
            Class::Sampler => self.address == Address::PRIVATE && may_be_handle,
            #[cfg(feature = "device-queues")]
            Class::Queue => self.address == Address::PRIVATE && may_be_handle,
            Class::Image { .. } => self.address != Address::LOCAL && may_be_handle,
        }
    }

    /// The size of the parameter, if it is an integer that can hold `count`.
    pub(super) fn size_for(&self, data: Option<Type>, count: u64) -> Option<usize> {
        let data = data.filter(|data| data.lanes == 1 && self.address == Address::PRIVATE)?;
        let (number, size) = data.lane.filter(|(number, _)| *number != Number::Float)?;
        let bits = 8 * size - usize::from(number != Number::Unsigned);
        (u128::from(count) >> bits == 0).then_some(size)
    }
}

/// A parameter as the kernel declares it.
pub(super) fn declared(parameter: Option<&Parameter>) -> String {
    let Some(Parameter { name, type_name, address, access }) = parameter else {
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

impl Arg<'_> {
    #[inline]
    pub(super) fn class(&self) -> Class {
        match self.kind {
            Kind::Value(_) | Kind::LenOf(_) => Class::Value,
            Kind::Memory(MemoryArg { image: Some(kind), writes, .. }) => {
                Class::Image { kind, writes }
            }
            Kind::Memory(_) | Kind::Indirect(_) | Kind::BadRange(_) => Class::Pointer,
            Kind::Local { .. } => Class::Local,
            Kind::Sampler(_) => Class::Sampler,
            #[cfg(feature = "device-queues")]
            Kind::Queue(_) => Class::Queue,
            Kind::Null => Class::Null,
        }
    }

    /// The argument in words, for an error.
    pub(super) fn describe(&self) -> String {
        let name = (self.element.name)();
        let element = match self.element.c_name() {
            Some(built_in) => format!("`{name}` ({built_in})"),
            None => format!("`{name}` ({} bytes)", self.element.size),
        };
        match self.class() {
            Class::Value => format!("a value of {element}"),
            Class::Pointer => format!("a buffer of {element}"),
            Class::Local => format!("local memory of {element}"),
            Class::Null => "a null pointer".into(),
            Class::Sampler => "a sampler".into(),
            #[cfg(feature = "device-queues")]
            Class::Queue => "a device queue".into(),
            #[cfg(feature = "pipes")]
            Class::Image { kind: MemObjectType::PIPE, .. } => format!("a pipe of {element}"),
            Class::Image { kind, writes } => {
                format!("an {kind:?} as `{}`", if writes { "&mut" } else { "&" })
            }
        }
    }
}
