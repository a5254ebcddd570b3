//! The core commands, and what their parameters mean, from the model.

use std::sync::LazyLock;

use clasp_generator::model::{self, CType, Convention, Model, Primitive, TypeKind};

pub struct Command {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub result: Parameter,
    pub convention: Convention,
    /// What it adds to the reference count of its only argument.
    pub counts: i64,
}

pub struct Parameter {
    pub name: String,
    /// An integer type that is passed in the same way.
    pub integer: &'static str,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A handle that counts references.
    Object,
    /// A list of them, as long as the parameter before it says.
    Objects,
    /// Where the driver puts one or more of them.
    NewObjects,
    OtherPointer,
    Value,
}

pub static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let text = include_str!("../../../registry/snapshot.txt");
    let model = clasp_generator::snapshot::parse(text, "the snapshot").unwrap().model;
    (model.commands.iter())
        .filter(|(_, command)| model.core_version(&command.availability).is_some())
        .map(|(name, command)| describe(&model, name, command))
        .collect()
});

/// Stands for the start of a thread, which can fail as a command can.
pub static START_THREAD: LazyLock<Command> = LazyLock::new(|| Command {
    name: "pthread_create".into(),
    parameters: Vec::new(),
    result: Parameter { name: String::new(), integer: "i32", role: Role::Value },
    convention: Convention::Status,
    counts: 0,
});

fn describe(model: &Model, name: &str, command: &model::Command) -> Command {
    let model::Signature { params, returns } = &command.signature;
    let counts = match params.first().and_then(|first| counted(model, &first.ty)) {
        Some(pair) => i64::from(pair.retain == name) - i64::from(pair.release == name),
        None => 0,
    };
    Command {
        name: name.into(),
        parameters: params.iter().map(|it| parameter(model, &it.name, &it.ty)).collect(),
        result: parameter(model, "", returns),
        convention: command.convention,
        counts,
    }
}

fn counted<'a>(model: &'a Model, ty: &CType) -> Option<&'a model::Counted> {
    match &model.types.get(ty.name()?)?.kind {
        TypeKind::Handle { counted, .. } => counted.as_ref(),
        _ => None,
    }
}

fn parameter(model: &Model, name: &str, ty: &CType) -> Parameter {
    let role = match ty {
        CType::ConstPtr(to) if counted(model, to).is_some() => Role::Objects,
        CType::MutPtr(to) if counted(model, to).is_some() => Role::NewObjects,
        CType::ConstPtr(_) | CType::MutPtr(_) => Role::OtherPointer,
        _ if counted(model, ty).is_some() => Role::Object,
        _ => Role::Value,
    };
    let integer = match model.primitive_of(ty) {
        None | Some(Primitive::Usize | Primitive::Isize) => "usize",
        Some(Primitive::I32) => "i32",
        Some(Primitive::U32) => "u32",
        Some(Primitive::U64) => "u64",
        Some(Primitive::Void) => "()",
        Some(other) => panic!("no core command has taken a {other:?} so far"),
    };
    Parameter { name: name.into(), integer, role }
}
