use super::{CType, Declaration, Macro, Signature, Typedef};
use crate::expr::{Expr, expression};
use crate::tokens::{CError, CResult, Tokens, is_name};

/// How deep pointers, arrays, callbacks and unions may nest in one type.
pub const MAX_TYPE_DEPTH: usize = 16;

/// Parses a type without a name, such as `const char**`.
pub fn parse_type(text: &str) -> CResult<CType> {
    match parse_declaration(text)? {
        Declaration { name: None, ty } => Ok(ty),
        _ => Err(CError::Unsupported("expected a type, found a declaration".to_owned())),
    }
}

/// Parses a struct's member, or a command's result and name.
pub fn parse_declaration(text: &str) -> CResult<Declaration> {
    Tokens::parse_all(text, |tokens| {
        tokens.eat(&["#", "ifdef", "__GNUC__", "__extension__", "#", "endif"]);
        let member = declaration(tokens, Place::Member, 0)?;
        tokens.eat(&[";"]);
        Ok(member)
    })
}

/// Parses a function's parameter, where an array is a pointer.
pub fn parse_parameter(text: &str) -> CResult<Declaration> {
    Tokens::parse_all(text, |tokens| declaration(tokens, Place::Parameter, 0))
}

pub fn parse_typedef(text: &str) -> CResult<Typedef> {
    Tokens::parse_all(text, |tokens| {
        tokens.expect(&["typedef"])?;
        let Declaration { name, ty } = declaration(tokens, Place::Member, 0)?;
        let name = name.ok_or_else(|| tokens.expected("a name"))?;
        let aligned = tokens.eat(&["__attribute__", "(", "(", "aligned", "("]);
        let align = aligned.then(|| alignment(tokens)).transpose()?;
        // Some releases lack the semicolon.
        tokens.eat(&[";"]);
        Ok(Typedef { name, target: ty, align })
    })
}

fn alignment(tokens: &mut Tokens) -> CResult<u32> {
    let align = match expression(tokens)? {
        Expr::Integer { value, .. } => u32::try_from(value).ok().filter(|n| n.is_power_of_two()),
        _ => None,
    };
    tokens.expect(&[")", ")", ")"])?;
    align.ok_or_else(|| CError::Unsupported("its alignment is not a power of two".to_owned()))
}

/// Parses a `#define`, and gives its name too.
pub fn parse_macro(text: &str) -> CResult<(String, Macro)> {
    Tokens::parse_all(text, |tokens| {
        let by_width = tokens.eat(&["#", "if", "INTPTR_MAX", "==", "INT32_MAX"]);
        tokens.expect(&["#", "define"])?;
        let name = tokens.name()?;
        let body = if by_width {
            let bits32 = expression(tokens)?;
            tokens.expect(&["#", "else", "#", "define", name])?;
            let bits64 = expression(tokens)?;
            tokens.expect(&["#", "endif"])?;
            Macro::ByPointerWidth { bits32, bits64 }
        } else if tokens.rest().is_empty() {
            return Err(tokens.expected("a value"));
        } else if let Some(parameters) = macro_parameters(tokens) {
            Macro::Function { parameters, body: expression(tokens)? }
        } else {
            Macro::Value(expression(tokens)?)
        };
        Ok((name.to_owned(), body))
    })
}

/// C goes by whether a space comes before the bracket, but reindenting XML adds and removes such
/// spaces. So a list of names counts as parameters when a body follows that uses one of them.
fn macro_parameters(tokens: &mut Tokens) -> Option<Vec<String>> {
    let inside = tokens.rest().strip_prefix(&["("])?;
    let (list, body) = inside.split_at(inside.iter().position(|token| *token == ")")?);
    let names = list
        .split(|token| *token == ",")
        .map(|part| match *part {
            [name] if is_name(name) => Some(name.to_owned()),
            _ => None,
        })
        .collect::<Option<Vec<_>>>()?;
    let has_body = body.get(1).is_some_and(|first| *first == "(" || is_name(first));
    if !has_body || (names.len() == 1 && !body.contains(&list[0])) {
        return None;
    }
    tokens.skip(list.len() + 2);
    Some(names)
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Member,
    Parameter,
}

/// A type being built from the inside out.
struct Layers {
    ty: CType,
    constant: bool,
    depth: usize,
}

fn deeper(depth: usize) -> CResult<usize> {
    if depth < MAX_TYPE_DEPTH { Ok(depth + 1) } else { Err(CError::too_deep(MAX_TYPE_DEPTH)) }
}

impl Layers {
    fn pointer(self, constant: bool) -> CResult<Self> {
        let ty = CType::Pointer { to: Box::new(self.ty), to_const: self.constant };
        Ok(Self { ty, constant, depth: deeper(self.depth)? })
    }

    fn array(self, length: Expr) -> CResult<Self> {
        let ty = CType::Array { of: Box::new(self.ty), length };
        Ok(Self { ty, constant: self.constant, depth: deeper(self.depth)? })
    }
}

fn declaration(tokens: &mut Tokens, place: Place, depth: usize) -> CResult<Declaration> {
    let leading_const = tokens.eat(&["const"]);
    let ty = specifier(tokens, depth)?;
    let mut layers = Layers { ty, constant: tokens.eat(&["const"]) || leading_const, depth };
    while tokens.eat(&["*"]) {
        layers = layers.pointer(tokens.eat(&["const"]))?;
    }
    if tokens.eat(&["("]) {
        return callback(tokens, layers);
    }
    let name = tokens.eat_name().map(str::to_owned);
    let decays = place == Place::Parameter && tokens.eat(&["["]);
    if decays && !tokens.eat(&["]"]) {
        expression(tokens)?;
        tokens.expect(&["]"])?;
    }
    let mut lengths = Vec::new();
    while !decays && tokens.eat(&["["]) {
        lengths.push(expression(tokens)?);
        tokens.expect(&["]"])?;
    }
    layers = lengths.into_iter().try_rfold(layers, Layers::array)?;
    if decays {
        layers = layers.pointer(false)?;
    }
    Ok(Declaration { name, ty: layers.ty })
}

fn specifier(tokens: &mut Tokens, depth: usize) -> CResult<CType> {
    if tokens.eat(&["struct"]) {
        return Ok(CType::Struct(tokens.name()?.to_owned()));
    }
    if !tokens.eat(&["union", "{"]) {
        return Ok(CType::Named(tokens.type_name()?));
    }
    let mut members = Vec::new();
    while members.is_empty() || !tokens.eat(&["}"]) {
        let member = declaration(tokens, Place::Member, deeper(depth)?)?;
        if member.name.is_none() {
            return Err(tokens.expected("a name"));
        }
        tokens.expect(&[";"])?;
        members.push(member);
    }
    Ok(CType::Union(members))
}

/// The rest of `result (CL_CALLBACK* name)(parameters)`, after its first bracket.
fn callback(tokens: &mut Tokens, result: Layers) -> CResult<Declaration> {
    let depth = deeper(result.depth)?;
    if !tokens.eat(&["CL_CALLBACK", "*"]) && !tokens.eat(&["CL_API_CALL", "*"]) {
        // Without one of them it would have another calling convention on 32-bit Windows.
        return Err(tokens.expected("`CL_CALLBACK*`"));
    }
    let name = tokens.eat_name().map(str::to_owned);
    tokens.expect(&[")", "("])?;
    let mut parameters = Vec::new();
    if !tokens.eat(&["void", ")"]) && !tokens.eat(&[")"]) {
        while parameters.is_empty() || tokens.eat(&[","]) {
            parameters.push(declaration(tokens, Place::Parameter, depth)?);
        }
        tokens.expect(&[")"])?;
    }
    let signature = Signature { result: result.ty, parameters };
    Ok(Declaration { name, ty: CType::Callback(Box::new(signature)) })
}
