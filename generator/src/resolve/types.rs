//! Translates C types, and adds the vectors.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};

use super::{
    Resolver,
    evaluate::{Number, PointerWidth},
    names::{self, Scope},
    unusable,
};
use crate::{
    cdecl::{self, Declaration},
    model::{Availability, CType, Field, Origin, Param, Signature, Type, TypeKind},
    overlay::{Sheet, Text},
    registry,
};

const MAX_ARRAY_LENGTH: u32 = 1 << 20;

impl<'a> Resolver<'a> {
    pub(super) fn define_type(
        &mut self,
        name: &'a str,
        kind: &'a registry::TypeKind,
        origin: Origin,
    ) -> Result<()> {
        let kind = match kind {
            registry::TypeKind::Typedef { target: cdecl::CType::Union(members), .. } => {
                TypeKind::Union(self.members(name, members.iter())?)
            }
            registry::TypeKind::Typedef { target, .. } => self.typedef(name, target)?,
            registry::TypeKind::Struct(members) => {
                TypeKind::Struct(self.members(name, members.iter().map(|it| &it.declaration))?)
            }
            _ => return unusable("neither the registry nor the overlay defines it"),
        };
        self.insert_type(name, kind, origin);
        Ok(())
    }

    /// The fields of a struct or union. It defines the unions among them.
    fn members<'d>(
        &mut self,
        owner: &str,
        declarations: impl Iterator<Item = &'d Declaration>,
    ) -> Result<Vec<Field>> {
        let mut unions = Vec::new();
        let fields = self.fields(owner, declarations, &mut unions)?;
        for (name, fields) in unions {
            self.check_unused(&name)?;
            self.insert_type(&name, TypeKind::Union(fields), Origin::Anonymous);
        }
        Ok(fields)
    }

    pub(super) fn define_opaque(&mut self, name: &str, origin: Origin) {
        self.insert_type(name, TypeKind::Opaque, origin);
    }

    fn insert_type(&mut self, name: &str, kind: TypeKind, origin: Origin) {
        let availability = Availability::default();
        let ty = Type { kind, rust: None, typed: None, origin, availability };
        self.model.types.insert(name.to_owned(), ty);
    }

    /// Checks a name that `raw` gets in addition to those that are defined.
    fn check_unused(&self, name: &str) -> Result<()> {
        names::check_raw_name(name)?;
        let taken = self.definitions.get(name).is_some()
            || self.model.types.contains_key(name)
            || self.handles.contains_key(name);
        ensure!(!taken, "it needs the Rust name `{name}`, which another item has");
        Ok(())
    }

    fn typedef(&mut self, name: &'a str, target: &'a cdecl::CType) -> Result<TypeKind> {
        let tag = match target {
            cdecl::CType::Struct(tag) if self.tagged(tag).is_none() => return Ok(TypeKind::Opaque),
            cdecl::CType::Pointer { to, .. } => match &**to {
                cdecl::CType::Struct(tag) if self.tagged(tag).is_none() => Some(tag),
                _ => None,
            },
            _ => None,
        };
        let Some(tag) = tag else { return self.sized(target).map(TypeKind::Alias) };
        if let Some(first) = self.handles.get(&tag[..]) {
            return Ok(TypeKind::Alias(CType::from_name(first)));
        }
        self.check_unused(tag)?;
        self.handles.insert(tag, name);
        Ok(TypeKind::Handle { tag: tag.clone(), counted: None })
    }

    /// The struct that has a tag. The registry leaves tags out; the headers put `_` before the name.
    fn tagged<'t>(&self, tag: &'t str) -> Option<&'t str> {
        [tag, tag.trim_start_matches('_')].into_iter().find(|name| self.definitions.is_struct(name))
    }

    /// Each union among the fields gets a name, and goes to `unions`.
    fn fields<'d>(
        &mut self,
        owner: &str,
        declarations: impl Iterator<Item = &'d Declaration>,
        unions: &mut Vec<(String, Vec<Field>)>,
    ) -> Result<Vec<Field>> {
        let mut scope = Scope::default();
        let mut fields = Vec::new();
        let mut anonymous = 0;
        for Declaration { name, ty } in declarations {
            let rust = match name {
                Some(name) => names::escape_keyword(name.clone()),
                None => {
                    anonymous += 1;
                    self.naming.union_field(owner, anonymous)
                }
            };
            let rust = scope.take(rust, name.as_deref().unwrap_or("an anonymous union"))?;
            let ty = match ty {
                cdecl::CType::Union(members) => {
                    let union = format!("{owner}_{rust}");
                    let members = self.fields(&union, members.iter(), unions)?;
                    unions.push((union.clone(), members));
                    CType::Named(union)
                }
                ty => self.sized(ty)?,
            };
            fields.push(Field { name: name.clone(), rust, ty });
        }
        ensure!(!fields.is_empty(), "it has no members");
        Ok(fields)
    }

    pub(super) fn signature(&mut self, signature: &cdecl::Signature) -> Result<Signature> {
        let mut scope = Scope::default();
        let mut params = Vec::new();
        for (index, Declaration { name, ty }) in signature.parameters.iter().enumerate() {
            let c_name = name.clone().unwrap_or_else(|| format!("arg{index}"));
            let name = scope.take(names::parameter_name(&c_name), &c_name)?;
            params.push(Param { name, ty: self.sized(ty)? });
        }
        let returns = match &signature.result {
            cdecl::CType::Named(name) if name == "void" => CType::VOID,
            result => self.sized(result)?,
        };
        Ok(Signature { params, returns })
    }

    /// A type that is used by value.
    fn sized(&mut self, ty: &cdecl::CType) -> Result<CType> {
        let ty = self.translate(ty)?;
        if self.is_sized(&ty) { Ok(ty) } else { unusable(format!("the size of {ty} is unknown")) }
    }

    fn is_sized(&self, ty: &CType) -> bool {
        match ty.name() {
            Some(name) => self.model.types.get(name).is_some_and(|it| it.kind != TypeKind::Opaque),
            None => *ty != CType::VOID,
        }
    }

    fn translate(&mut self, ty: &cdecl::CType) -> Result<CType> {
        Ok(match ty {
            cdecl::CType::Named(name) => {
                let ty = CType::from_name(name);
                if ty.name().is_some() && self.definitions.get(name).is_none() {
                    if !self.definitions.is_unparsed(name) {
                        return unusable(format!("{name} has no counterpart in Rust"));
                    }
                    names::check_raw_name(name)?;
                    self.define_opaque(name, Origin::Foreign);
                }
                ty
            }
            cdecl::CType::Struct(tag) => match self.tagged(tag) {
                Some(name) => CType::from_name(name),
                None => return unusable(format!("struct {tag} is not defined")),
            },
            cdecl::CType::Pointer { to, to_const: true } => {
                CType::ConstPtr(Box::new(self.translate(to)?))
            }
            cdecl::CType::Pointer { to, .. } => CType::MutPtr(Box::new(self.translate(to)?)),
            cdecl::CType::Array { of, length } => {
                CType::Array(Box::new(self.sized(of)?), self.array_length(length)?)
            }
            cdecl::CType::Callback(signature) => {
                CType::Callback(Box::new(self.signature(signature)?))
            }
            cdecl::CType::Union(_) => return unusable("it has a union outside a struct"),
        })
    }

    pub(super) fn array_length(&self, length: &crate::expr::Expr) -> Result<u32> {
        match self.evaluate(length, PointerWidth::Bits64)? {
            Number::Int(length, _) if (1..=MAX_ARRAY_LENGTH.into()).contains(&length) => {
                Ok(length as u32)
            }
            _ => bail!("the length of an array is not a whole number from 1 to {MAX_ARRAY_LENGTH}"),
        }
    }

    /// Parses the type of a value in the overlay: a name, or a pointer to one. Gives none where
    /// this registry lacks that name.
    pub(super) fn value_type<S>(
        &self,
        sheet: &Sheet<S>,
        entry: &Text,
        spelling: &str,
    ) -> Result<Option<CType>> {
        let in_entry = || format!("{}: `{entry}`", sheet.place(entry));
        let parsed = cdecl::parse_type(spelling).with_context(in_entry)?;
        let ty = match &parsed {
            cdecl::CType::Named(name) => CType::from_name(name),
            cdecl::CType::Pointer { to, to_const } => match (&**to, to_const) {
                (cdecl::CType::Named(to), true) => CType::ConstPtr(CType::from_name(to).into()),
                (cdecl::CType::Named(to), false) => CType::MutPtr(CType::from_name(to).into()),
                _ => return Ok(None),
            },
            _ => return Ok(None),
        };
        let usable = match ty.name() {
            Some(name) if self.model.newtypes.contains_key(name) => true,
            _ => {
                let defined = |name: &&str| self.model.types.contains_key(*name);
                self.is_sized(&ty) && ty.mentions().iter().all(defined)
            }
        };
        Ok(usable.then_some(ty))
    }

    pub(super) fn add_vectors(&mut self) -> Result<()> {
        let sheet = &self.overlay.types;
        let mut scope = Scope::default();
        for group in &sheet.vectors {
            for element in &group.elements {
                let scalar = self.model.primitive_of(&CType::Named(element.to_string()));
                if self.report.matched(sheet, element, scalar).is_none() {
                    continue;
                }
                let place = sheet.place(element);
                let availability = self.model.types[&**element].availability.clone();
                for &lanes in &group.lanes {
                    let name = format!("{element}{lanes}");
                    ensure!(
                        [2, 3, 4, 8, 16].contains(&lanes),
                        "{place}: a vector cannot have {lanes} lanes"
                    );
                    // A registry may come to define the vectors itself.
                    if !self.report.matches(sheet, element, self.check_unused(&name).is_ok()) {
                        continue;
                    }
                    let rust = scope.take_at(self.naming.type_name(&name), &name, place)?;
                    let kind = TypeKind::Vector { element: element.to_string(), lanes };
                    let (origin, availability) = (Origin::OpenCl, availability.clone());
                    let vector = Type { kind, rust: Some(rust), typed: None, origin, availability };
                    self.model.types.insert(name, vector);
                }
            }
        }
        Ok(())
    }

    pub(super) fn name_structs(&mut self) {
        for (name, ty) in &mut self.model.types {
            if matches!(ty.kind, TypeKind::Struct(_)) && ty.origin == Origin::OpenCl {
                let (rust, place) = (self.naming.type_name(name), self.definitions.place(name));
                ty.rust = self.report.sound(name, self.type_names.take_at(rust, name, place));
            }
        }
    }

    /// Takes out the overlay's types that this registry neither declares nor needs.
    pub(super) fn drop_unused_overlay_types(&mut self) {
        let sheet = &self.overlay.types;
        let declared = self.registry.types.iter().map(|ty| &ty.name[..]);
        let used: HashSet<_> = declared.chain(self.model.mentioned_types()).collect();
        let unused: Vec<_> = (sheet.groups.iter())
            .flat_map(|it| it.opaque.iter().chain(it.aliases.keys()).chain(it.structs.keys()))
            .filter(|name| !self.report.matches(sheet, name, used.contains(&name[..])))
            .collect();
        for name in unused {
            self.model.types.remove(&**name);
        }
    }
}
