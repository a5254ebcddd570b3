//! Cuts a model down to a core version, some extensions, and what those need.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Result, bail, ensure};

use crate::model::{
    ApiVersion, Availability, Depends, Key, Model, PropertyValue, Provider, Reply, TypeKind,
};

/// Without `api_version`, every core version stays. Without `extensions`, each one stays that can
/// do with that version. An extension that is asked for brings along a later version if it must.
pub fn subset(
    model: &Model,
    api_version: Option<ApiVersion>,
    extensions: Option<&[String]>,
) -> Result<Model> {
    if api_version.is_none() && extensions.is_none() {
        return Ok(model.clone());
    }
    let providers = choose_providers(model, api_version, extensions)?;
    let items = needed_items(model, &providers);
    Ok(cut(model, &providers, &items))
}

type Names<'a> = BTreeSet<&'a str>;

fn core_version(model: &Model, name: &str) -> Option<ApiVersion> {
    match model.providers[name] {
        Provider::Core(version) => Some(version),
        Provider::Extension(_) => None,
    }
}

fn choose_providers<'a>(
    model: &'a Model,
    api_version: Option<ApiVersion>,
    extensions: Option<&[String]>,
) -> Result<Names<'a>> {
    let all = || model.providers.keys().map(String::as_str);
    let versions: BTreeMap<_, _> =
        all().filter_map(|name| Some((core_version(model, name)?, name))).collect();
    if let Some(version) = api_version {
        let known: Vec<_> = versions.keys().map(ToString::to_string).collect();
        let known = known.join(", ");
        ensure!(versions.contains_key(&version), "there is no OpenCL {version}, only {known}");
    }
    let up_to = |last: Option<ApiVersion>| {
        versions.iter().filter(move |it| last.is_none_or(|last| *it.0 <= last)).map(|it| *it.1)
    };
    let mut chosen: Names = up_to(api_version).collect();

    let Some(extensions) = extensions else {
        chosen.extend(all().filter(|name| core_version(model, name).is_none()));
        drop_unmet(model, &mut chosen);
        return Ok(chosen);
    };
    let mut pending =
        extensions.iter().map(|it| find_extension(model, it)).collect::<Result<Vec<_>>>()?;
    chosen.extend(&pending);
    while let Some(name) = pending.pop() {
        for needed in depends(model, name).map_or_else(Vec::new, |it| missing(model, it, &chosen)) {
            match core_version(model, needed) {
                Some(version) => chosen.extend(up_to(Some(version))),
                None => pending.extend(chosen.insert(needed).then_some(needed)),
            }
        }
    }
    Ok(chosen)
}

fn find_extension<'a>(model: &'a Model, wanted: &str) -> Result<&'a str> {
    if let Some((name, Provider::Extension(_))) = model.providers.get_key_value(wanted) {
        return Ok(name);
    }
    let known = model.providers.iter().filter(|(_, it)| it.as_extension().is_some());
    match known.map(|(name, _)| name).min_by_key(|name| strsim::levenshtein(name, wanted)) {
        Some(nearest) => bail!("there is no extension {wanted:?}; the nearest is {nearest}"),
        None => bail!("there is no extension {wanted:?}"),
    }
}

fn depends<'a>(model: &'a Model, name: &str) -> Option<&'a Depends> {
    model.providers[name].as_extension()?.depends.as_ref()
}

/// What to add to meet a dependency. Of alternatives it takes the one with the oldest version.
fn missing<'a>(model: &Model, depends: &'a Depends, chosen: &Names) -> Vec<&'a str> {
    let of = |part| missing(model, part, chosen);
    match depends {
        Depends::On(name) if chosen.contains(&name[..]) => Vec::new(),
        Depends::On(name) => vec![name],
        Depends::All(parts) => parts.iter().flat_map(of).collect(),
        Depends::Any(parts) => {
            let cost = |names: &Vec<&str>| {
                (names.iter().filter_map(|name| core_version(model, name)).max(), names.len())
            };
            parts.iter().map(of).min_by_key(cost).unwrap_or_default()
        }
    }
}

/// Takes out each extension whose dependencies are not met, and then those that needed it.
fn drop_unmet<'a>(model: &'a Model, chosen: &mut Names<'a>) {
    let mut dependents: HashMap<&str, Vec<&str>> = HashMap::new();
    for &name in chosen.iter() {
        for needed in depends(model, name).into_iter().flat_map(Depends::names) {
            dependents.entry(needed).or_default().push(name);
        }
    }
    let mut pending: Vec<_> = chosen.iter().copied().collect();
    while let Some(name) = pending.pop() {
        if depends(model, name).is_some_and(|it| !missing(model, it, chosen).is_empty()) {
            chosen.remove(name);
            pending.extend(dependents.remove(name).unwrap_or_default());
        }
    }
}

/// The items of these providers, the vectors, and all that those mention.
fn needed_items<'a>(model: &'a Model, providers: &Names) -> Names<'a> {
    let provided =
        |item: &Availability| item.providers.iter().any(|it| providers.contains(&it[..]));
    let mut pending = Vec::new();
    let mut mentions: HashMap<&str, Vec<&str>> = HashMap::new();
    let mut note = |name: &'a String, is_root: bool, names: Vec<&'a str>| {
        pending.extend(is_root.then_some(&name[..]));
        mentions.entry(name).or_default().extend(names);
    };
    for (name, ty) in &model.types {
        let is_vector = matches!(ty.kind, TypeKind::Vector { .. });
        note(name, is_vector || provided(&ty.availability), ty.kind.mentions());
    }
    for (name, constant) in &model.constants {
        note(name, provided(&constant.availability), constant.ty.mentions());
    }
    for (name, function) in &model.macros {
        let names = [function.ty.mentions(), function.body.constants()].concat();
        note(name, provided(&function.availability), names);
    }
    for (name, command) in &model.commands {
        let names = command.signature.types().flat_map(|ty| ty.mentions()).collect();
        note(name, provided(&command.availability), names);
    }
    for (name, newtype) in &model.newtypes {
        note(name, false, newtype.raw.mentions());
        // No provider requires an invented newtype, so it comes with its members.
        if !model.types.contains_key(name) {
            newtype.members.keys().for_each(|member| note(member, false, vec![name]));
        }
    }
    for (name, key @ Key { reply, .. }) in model.keys() {
        note(name, false, key.mentions());
        if let Reply::Binaries { sizes } = reply {
            note(name, false, vec![sizes]);
        }
    }
    for (name, property) in model.properties() {
        note(name, false, property.value.ty().mentions());
        if let PropertyValue::Many { end, .. } = &property.value {
            note(name, false, vec![end]);
        }
    }

    let mut needed = Names::new();
    while let Some(name) = pending.pop() {
        needed.insert(name);
        pending.extend(mentions.remove(name).unwrap_or_default());
    }
    needed
}

fn cut(whole: &Model, providers: &Names, items: &Names) -> Model {
    fn keep<T>(map: &mut BTreeMap<String, T>, names: &Names) {
        map.retain(|name, _| names.contains(&name[..]));
    }
    let newest = providers.iter().filter_map(|name| core_version(whole, name)).max();
    let narrow = |item: &mut Availability| {
        item.providers.retain(|name| providers.contains(&name[..]));
        item.removed_by.retain(|name| providers.contains(&name[..]));
        item.deprecated.take_if(|deprecation| deprecation.since > newest);
    };

    let mut model = whole.clone();
    keep(&mut model.providers, providers);
    for provider in model.providers.values_mut() {
        if let Provider::Extension(extension) = provider {
            extension.depends = extension.depends.take().and_then(|it| within(it, providers));
            extension.promoted_to.take_if(|name| !providers.contains(&name[..]));
            extension.obsoleted_by.take_if(|name| !providers.contains(&name[..]));
        }
    }
    keep(&mut model.types, items);
    for ty in model.types.values_mut() {
        narrow(&mut ty.availability);
        if let TypeKind::Handle { counted, .. } = &mut ty.kind {
            counted.take_if(|it| !items.contains(&*it.retain) || !items.contains(&*it.release));
        }
    }
    keep(&mut model.constants, items);
    model.constants.values_mut().for_each(|constant| narrow(&mut constant.availability));
    keep(&mut model.macros, items);
    model.macros.values_mut().for_each(|function| narrow(&mut function.availability));
    keep(&mut model.commands, items);
    for command in model.commands.values_mut() {
        narrow(&mut command.availability);
        command.errors.retain(|code| items.contains(&code[..]));
    }
    keep(&mut model.errors, items);
    keep(&mut model.newtypes, items);
    model.newtypes.values_mut().for_each(|newtype| keep(&mut newtype.members, items));
    keep(&mut model.families, items);
    model.families.values_mut().for_each(|family| keep(&mut family.keys, items));
    keep(&mut model.property_lists, items);
    model.property_lists.values_mut().for_each(|list| keep(&mut list.keys, items));
    model
}

/// A dependency without the alternatives that were cut.
fn within(depends: Depends, providers: &Names) -> Option<Depends> {
    let part = |part| within(part, providers);
    match depends {
        Depends::On(name) => providers.contains(&name[..]).then_some(Depends::On(name)),
        Depends::All(parts) => parts.into_iter().map(part).collect::<Option<_>>().map(Depends::All),
        Depends::Any(parts) => {
            let mut parts: Vec<_> = parts.into_iter().filter_map(part).collect();
            if parts.len() > 1 { Some(Depends::Any(parts)) } else { parts.pop() }
        }
    }
}
