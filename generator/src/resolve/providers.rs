//! Adds the core versions and extensions, and tells each item who provides and deprecates it.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Result, anyhow, ensure};

use super::{Resolver, definitions::Item, names::Scope};
use crate::{
    gap::Gap,
    model::{
        ApiVersion, Availability, Depends, Deprecation, Extension, Listing, Origin, Primitive,
        Provider, TypeKind, check_identifier,
    },
    registry::{self, Line, Reference, ReferenceKind, Require},
};

/// Each provider's copy of a command lists them all, so the output grows with the square of this.
const MAX_PROVIDERS: usize = 64;

impl<'a> Resolver<'a> {
    pub(super) fn add_providers(&mut self) -> Result<()> {
        let mut features: Vec<_> = self.registry.features.iter().collect();
        features.sort_by_key(|feature| (feature.major, feature.minor));
        let mut extensions: Vec<_> = self.registry.extensions.iter().collect();
        extensions.sort_by_key(|extension| &extension.name);
        let headers: HashSet<_> = self.registry.types.iter().map(|ty| &ty.name[..]).collect();

        let mut versions = BTreeSet::new();
        for feature in features {
            let (name, place) = (&feature.name, self.at(feature.line));
            let version = ApiVersion { major: feature.major, minor: feature.minor };
            // V2.2-11 has OpenCL 1.2 in two parts.
            if self.model.providers.get(name) != Some(&Provider::Core(version)) {
                let added = match versions.contains(&version) {
                    true => Err(anyhow!("{place}: `{name}`: version {version} is defined twice")),
                    false => self.add_provider(name, feature.line, Provider::Core(version)),
                };
                let Some(()) = self.report.sound(name, added) else { continue };
                versions.insert(version);
            }
            self.provide(name, &feature.requires, &headers)?;
        }
        let mut modules = Scope::default();
        let mut added = Vec::new();
        for source in extensions {
            let (name, line) = (&source.name, source.line);
            let outcome = self.add_extension(source, &mut modules);
            if self.report.sound(name, outcome).is_some() {
                self.provide(name, &source.requires, &headers)?;
                added.push((name, line));
            }
        }
        added.into_iter().for_each(|(name, line)| self.drop_dangling_links(name, line));
        self.apply_listings();
        self.deprecate_marked_items(&versions);
        self.provide_anonymous_unions();
        Ok(())
    }

    fn add_extension(&mut self, source: &registry::Extension, modules: &mut Scope) -> Result<()> {
        let (name, place) = (&source.name, self.at(source.line));
        self.check_provider_name(name, source.line)?;
        let extension = Extension {
            rust: modules.take_at(self.naming.extension(name), name, place)?,
            revision: source.revision,
            other_revisions: None,
            experimental: source.experimental,
            depends: source.depends.as_ref().map(translate),
            promoted_to: source.promoted_to.clone(),
            obsoleted_by: source.obsoleted_by.clone(),
            abandoned: source.abandoned,
            listing: Listing::Own,
        };
        self.add_provider(name, source.line, Provider::Extension(extension))
    }

    fn check_provider_name(&self, name: &str, line: Line) -> Result<()> {
        let place = self.at(line);
        ensure!(!self.model.providers.contains_key(name), "{place}: `{name}` is defined twice");
        check_identifier(name).map_err(|why| anyhow!("{place}: {why}"))
    }

    fn add_provider(&mut self, name: &str, line: Line, provider: Provider) -> Result<()> {
        self.check_provider_name(name, line)?;
        self.model.providers.insert(name.to_owned(), provider);
        Ok(())
    }

    /// An extension's items are sound even if it names a provider that is not there.
    fn drop_dangling_links(&mut self, name: &str, line: Line) {
        let (place, providers) = (self.at(line), &self.model.providers);
        let Provider::Extension(mut extension) = providers[name].clone() else { return };
        let mut dangles = |other: &str| {
            let cause = || {
                format!("{place}: `{name}` refers to {other:?}, which is no version or extension")
            };
            let is_missing = !providers.contains_key(other);
            self.report.faults.extend(is_missing.then(|| Gap::new(&[other], cause())));
            is_missing
        };
        extension.depends.take_if(|depends| depends.names().into_iter().any(&mut dangles));
        extension.promoted_to.take_if(|other| dangles(other));
        extension.obsoleted_by.take_if(|other| dangles(other));
        self.model.providers.insert(name.to_owned(), Provider::Extension(extension));
    }

    fn provide(
        &mut self,
        provider: &str,
        requires: &[Require],
        declared: &HashSet<&str>,
    ) -> Result<()> {
        for require in requires {
            let deprecation = require.comment.as_deref().and_then(deprecation_in);
            for reference in &require.references {
                let (place, name) = (self.at(reference.line), &reference.name);
                let defined = self.check_reference(provider, reference, declared);
                let Some(()) = self.report.sound(name, defined) else { continue };
                let Some(item) = self.availability(name) else { continue };
                let list = if require.removes { &mut item.removed_by } else { &mut item.providers };
                if list.last().is_none_or(|last| last != provider) {
                    list.push(provider.to_owned());
                }
                ensure!(
                    list.len() <= MAX_PROVIDERS,
                    "{place}: `{name}` has more providers than the limit of {MAX_PROVIDERS}"
                );
                item.deprecated = item.deprecated.or(deprecation);
            }
        }
        Ok(())
    }

    fn check_reference(
        &self,
        provider: &str,
        Reference { line, kind, name, .. }: &Reference,
        declared_types: &HashSet<&str>,
    ) -> Result<()> {
        let item = self.definitions.get(name).map(|definition| definition.item);
        let (noun, defined) = match kind {
            // Headers are required as types, and not all of them are declared.
            ReferenceKind::Type => (
                "type",
                matches!(item, Some(Item::Type(_)))
                    || declared_types.contains(&name[..])
                    || Primitive::from_c_name(name).is_some()
                    || name.ends_with(".h"),
            ),
            ReferenceKind::Constant => {
                ("constant", matches!(item, Some(Item::Constant(_) | Item::Macro(_))))
            }
            ReferenceKind::Command => ("command", matches!(item, Some(Item::Command(_)))),
        };
        let place = self.at(*line);
        ensure!(
            defined || self.definitions.is_unparsed(name),
            "{place}: `{provider}` requires the {noun} {name:?}, which is not defined"
        );
        Ok(())
    }

    fn availability(&mut self, name: &str) -> Option<&mut Availability> {
        let model = &mut self.model;
        (model.constants.get_mut(name).map(|it| &mut it.availability))
            .or_else(|| model.commands.get_mut(name).map(|it| &mut it.availability))
            .or_else(|| model.types.get_mut(name).map(|it| &mut it.availability))
            .or_else(|| model.macros.get_mut(name).map(|it| &mut it.availability))
    }

    fn apply_listings(&mut self) {
        let sheet = &self.overlay.extensions;
        for group in &sheet.listings {
            for name in &group.extensions {
                let extension = match self.model.providers.get_mut(&**name) {
                    Some(Provider::Extension(extension)) => Some(extension),
                    _ => None,
                };
                if let Some(extension) = self.report.matched(sheet, name, extension) {
                    let other = group.listed_as.as_ref();
                    extension.listing =
                        other.map_or(Listing::Never, |it| Listing::As(it.to_string()));
                }
            }
        }
    }

    /// A mark such as `CL_API_SUFFIX__VERSION_1_1_DEPRECATED` names the last version without the
    /// deprecation.
    fn deprecate_marked_items(&mut self, versions: &BTreeSet<ApiVersion>) {
        for name in &self.registry.deprecated {
            if let Some(item) = self.availability(name) {
                item.deprecated.get_or_insert_default();
            }
        }
        for command in &self.registry.commands {
            let last_version = [&command.suffix, &command.prefix].into_iter().find_map(|mark| {
                let (_, version) =
                    mark.as_deref()?.strip_suffix("_DEPRECATED")?.split_once("VERSION_")?;
                version.replace('_', ".").parse::<ApiVersion>().ok()
            });
            let marked = last_version.map(|last| Deprecation {
                since: versions.range(last..).copied().find(|version| *version != last),
            });
            let noted = command.comment.as_deref().and_then(deprecation_in);
            if let Some(item) = self.availability(&command.name) {
                item.deprecated = item.deprecated.or(marked).or(noted);
            }
        }
    }

    /// An owner's name is the start of its union's, so it comes first.
    fn provide_anonymous_unions(&mut self) {
        let types = &mut self.model.types;
        let owners = types
            .iter()
            .filter(|(_, ty)| matches!(ty.kind, TypeKind::Struct(_) | TypeKind::Union(_)));
        let parts: Vec<_> = owners
            .flat_map(|(owner, ty)| ty.kind.mentions().into_iter().map(move |part| (owner, part)))
            .filter(|(_, part)| types[*part].origin == Origin::Anonymous)
            .map(|(owner, part)| (owner.clone(), part.to_owned()))
            .collect();
        for (owner, union) in parts {
            let availability = types[&owner].availability.clone();
            types.entry(union).and_modify(|union| union.availability = availability);
        }
    }
}

fn translate(depends: &registry::Depends) -> Depends {
    match depends {
        registry::Depends::Name(name) => Depends::On(name.clone()),
        registry::Depends::All(parts) => Depends::All(parts.iter().map(translate).collect()),
        registry::Depends::Any(parts) => Depends::Any(parts.iter().map(translate).collect()),
    }
}

/// Reads "... deprecated in OpenCL 2.0" and "Deprecated, use ...".
fn deprecation_in(comment: &str) -> Option<Deprecation> {
    let comment = comment.to_ascii_lowercase();
    match comment.split_once("deprecated in opencl ") {
        Some((_, rest)) => {
            let version = rest.split([' ', ',']).next().unwrap_or(rest).trim_end_matches('.');
            Some(Deprecation { since: version.parse().ok() })
        }
        None => comment.starts_with("deprecated").then(Deprecation::default),
    }
}
