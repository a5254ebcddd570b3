//! Pairs items that went with items that came, where there is evidence that they are one.

use std::collections::{BTreeSet, HashMap, HashSet};

use heck::ToSnakeCase;

use super::change::Kind;
use super::sides::Sides;
use super::surface::{Id, Item, Shape, Surface};
use crate::model::{CType, Provider, Typed};

/// Names are compared two by two only among this many look-alikes, which keeps the cost linear.
const MOST_CANDIDATES: usize = 16;

/// Old item to new item.
pub type Renames<'m> = HashMap<Id<'m>, Id<'m>>;

/// Where the constants of an old type are now, if not in a type of the same name.
pub struct Successors<'m>(HashMap<&'m str, &'m str>);

impl<'m> Successors<'m> {
    pub fn of(&self, ty: &'m str) -> &'m str {
        self.0.get(ty).copied().unwrap_or(ty)
    }
}

struct Candidate<'a, 'm> {
    item: &'a Item<'m>,
    /// The type and value, the signature, the definition, or all that it provides. A rename keeps it.
    substance: String,
    /// The words of the name that tell it from its siblings.
    words: Vec<String>,
    /// The providers with their revisions.
    origin: String,
    /// Whether the substance singles it out: a number in an enumeration or a set of flags.
    is_numbered: bool,
}

pub fn find<'m>(sides: &Sides<'m>) -> (Renames<'m>, Successors<'m>) {
    let mut renames = Renames::new();
    let mut successors = Successors(HashMap::new());
    let is_type = |item: &Item| matches!(item.shape, Shape::Type(_));
    pair_all(sides, &successors, is_type, &mut renames);
    let renamed: HashMap<_, _> = renames.iter().map(|(old, new)| (old.name, new.name)).collect();
    for old in sides.old.model.newtypes.keys() {
        let name = renamed.get(old.as_str()).copied().unwrap_or(old);
        // An extension's type may have joined its core twin.
        let typed = sides.new.model.types.get(name).and_then(|ty| ty.typed.as_ref());
        successors.0.insert(old, if let Some(Typed::Newtype(twin)) = typed { twin } else { name });
    }
    pair_all(sides, &successors, |item| !is_type(item), &mut renames);
    pair_by_suffix(sides, &mut renames);
    (renames, successors)
}

/// Whether `item`, of one side, can have been renamed to or from something in `other`.
fn is_unpaired(sides: &Sides, item: &Item, other: &Surface) -> bool {
    !other.items.contains_key(&item.id)
        && !item.is_placeholder()
        && !sides.unread.is_unread(item.id.name)
}

/// Pairs constants of one value whose names differ by a last word, whatever their types. A vendor
/// often claims a number under a working name, and types it only on publishing.
fn pair_by_suffix<'m>(sides: &Sides<'m>, renames: &mut Renames<'m>) {
    let taken: HashSet<_> = renames.iter().flat_map(|(old, new)| [*old, *new]).collect();
    let mut groups = HashMap::<_, [Vec<Id>; 2]>::new();
    for (at, [side, other]) in
        [[&sides.old, &sides.new], [&sides.new, &sides.old]].iter().enumerate()
    {
        for item in side.items.values().filter(|item| !taken.contains(&item.id)) {
            if let (Shape::Constant(constant, _), true) =
                (&item.shape, is_unpaired(sides, item, other))
            {
                let stem = item.id.name.rsplit_once('_').map(|(stem, _)| stem);
                for name in stem.into_iter().chain([item.id.name]) {
                    groups.entry((name, constant.value)).or_default()[at].push(item.id);
                }
            }
        }
    }
    let mut pairs: Vec<_> = (groups.iter())
        .filter_map(|((name, _), [old, new])| match (&old[..], &new[..]) {
            (&[old], &[new]) if old.name == *name || new.name == *name => Some((old, new)),
            _ => None,
        })
        .collect();
    pairs.sort_unstable();
    let mut used = HashSet::new();
    renames.extend(pairs.into_iter().filter(|&(old, new)| used.insert(old) && used.insert(new)));
}

fn pair_all<'m>(
    sides: &Sides<'m>,
    successors: &Successors<'m>,
    wanted: impl Fn(&Item) -> bool,
    renames: &mut Renames<'m>,
) {
    let (old, new, wanted) = (&sides.old, &sides.new, &wanted);
    let missing_from = |other| move |item: &Item| wanted(item) && is_unpaired(sides, item, other);
    let mut gone = candidates(old, new, successors, &missing_from(new));
    let mut come = candidates(new, old, &Successors(HashMap::new()), &missing_from(old));
    // From the strongest evidence down.
    let groupings: [fn(&Candidate) -> String; 3] =
        [|c| c.words.join("_"), |c| c.origin.clone(), |_| String::new()];
    for grouping in groupings {
        let mut groups = HashMap::<_, [Vec<&Candidate>; 2]>::new();
        for (side, all) in [&gone, &come].into_iter().enumerate() {
            for one in all {
                groups.entry((&one.substance, grouping(one))).or_default()[side].push(one);
            }
        }
        let pairs: Renames = groups.values().flat_map(|[old, new]| pair(old, new)).collect();
        let taken: HashSet<_> = pairs.values().collect();
        gone.retain(|one| !pairs.contains_key(&one.item.id));
        come.retain(|one| !taken.contains(&one.item.id));
        renames.extend(pairs);
    }
}

/// The pairs in which each is the other's only match.
fn pair<'m>(old: &[&Candidate<'_, 'm>], new: &[&Candidate<'_, 'm>]) -> Vec<(Id<'m>, Id<'m>)> {
    if old.len().max(new.len()) > MOST_CANDIDATES {
        return Vec::new();
    }
    let matches: Vec<_> = old
        .iter()
        .flat_map(|&old| new.iter().map(move |&new| (old, new)))
        .filter(|(old, new)| is_evidence(old, new))
        .map(|(old, new)| (old.item.id, new.item.id))
        .collect();
    let is_sole = |&(old, new): &(Id, Id)| {
        matches.iter().filter(|other| other.0 == old || other.1 == new).count() == 1
    };
    matches.iter().copied().filter(is_sole).collect()
}

/// An extension gives a number a new meaning only in a new revision, and core never does.
fn is_evidence(old: &Candidate, new: &Candidate) -> bool {
    let same_origin = !old.origin.is_empty() && old.origin == new.origin;
    old.is_numbered && same_origin || are_alike(&old.words, &new.words)
}

/// Most words are shared, words were only put in or left out, or it looks like a corrected spelling.
fn are_alike(old: &[String], new: &[String]) -> bool {
    const LONGEST_COMPARED: usize = 200;
    let (a, b) = (BTreeSet::from_iter(old), BTreeSet::from_iter(new));
    let shared = a.intersection(&b).count();
    let (old, new) = (old.concat(), new.concat());
    let digits = |name: &str| name.replace(|c: char| !c.is_ascii_digit(), "");
    // `4x4` and `8x8` are a letter apart and never the same thing.
    digits(&old) == digits(&new)
        && (2 * shared > a.len().max(b.len())
            || shared >= 2 && shared == a.len().min(b.len())
            || old.len().max(new.len()) <= LONGEST_COMPARED
                && strsim::normalized_damerau_levenshtein(&old, &new) >= 0.85)
}

fn candidates<'a, 'm>(
    side: &'a Surface<'m>,
    other: &Surface<'m>,
    successors: &Successors<'m>,
    wanted: &impl Fn(&Item) -> bool,
) -> Vec<Candidate<'a, 'm>> {
    let providers = side.model.providers.keys().chain(other.model.providers.keys());
    let vendors: HashSet<_> =
        providers.filter_map(|name| name.strip_prefix("cl_")?.split('_').next()).collect();
    let candidate = |item: &'a Item<'m>| {
        let member = match &item.shape {
            Shape::Constant(_, roles) => roles.member_of.iter().next(),
            _ => None,
        };
        let substance = match (&item.shape, member) {
            (Shape::Provider(_), _) => {
                let provided: Vec<_> = side.users(item.id.name).map(|item| item.id.name).collect();
                (item.kind == Kind::Extension && !provided.is_empty())
                    .then(|| provided.join(" "))?
            }
            (Shape::Constant(constant, _), Some((ty, _))) => {
                format!("{} = {}", successors.of(ty), constant.value)
            }
            (Shape::Constant(constant, _), None) => format!("{} = {}", constant.ty, constant.value),
            (Shape::Command(command), _) => {
                CType::Callback(Box::new(command.signature.clone())).to_string()
            }
            (shape, _) => shape.spell(),
        };
        let name = member.map_or(item.id.name, |(_, rust)| rust).to_snake_case();
        let words = name.split('_').filter(|word| *word != "cl" && !vendors.contains(word));
        let revised = |name: &String| match side.model.providers.get(name) {
            Some(Provider::Extension(extension)) => format!("{name} {:?}", extension.revision),
            _ => name.clone(),
        };
        Some(Candidate {
            item,
            substance,
            words: words.map(str::to_owned).collect(),
            origin: item.availability.providers.iter().map(revised).collect(),
            is_numbered: member.is_some(),
        })
    };
    side.items.values().filter(|item| wanted(item)).filter_map(candidate).collect()
}
