//! The public items of a generated crate, read from its source with no help from the model.

use std::collections::BTreeMap;

use clasp_generator::tree::Tree;
use quote::ToTokens;
use syn::{Attribute, Fields, FnArg, ImplItem, Item, Signature, Visibility};

#[derive(Debug, Default, PartialEq)]
pub struct Public {
    /// The words of the definition, without parameter names and bodies.
    pub code: Vec<String>,
    /// The same with the aliases of `raw` replaced by what they stand for.
    pub meaning: Vec<String>,
    /// Docs, aliases and conditions.
    pub attributes: String,
}

impl Public {
    pub fn is_gated(&self) -> bool {
        self.attributes.contains("cfg (feature = \"experimental\")")
    }
}

/// By path below the crate's root.
pub type Items = BTreeMap<String, Public>;

pub fn read(tree: &Tree) -> Items {
    let mut reader = Reader::default();
    for (path, text) in tree.iter() {
        let Some(path) = path.strip_prefix("src/").and_then(|path| path.strip_suffix(".rs")) else {
            continue;
        };
        // Any other file is a private module, re-exported by its parent.
        reader.module = match path.split_once('/') {
            // These only repeat the commands.
            _ if matches!(path, "raw/linked" | "raw/dispatch" | "layer/commands") => continue,
            Some(("info" | "property", file)) if file != "mod" => path.replace('/', "::") + "::",
            Some((folder, _)) => format!("{folder}::"),
            None if path == "record" => "record::".to_owned(),
            None => String::new(),
        };
        syn::parse_file(text).unwrap().items.iter().for_each(|item| reader.item(item));
    }
    for item in reader.items.values_mut() {
        item.meaning = resolved(&item.code, &reader.aliases);
    }
    reader.items
}

#[derive(Default)]
struct Reader {
    module: String,
    items: Items,
    aliases: BTreeMap<String, Vec<String>>,
}

impl Reader {
    fn add(&mut self, name: impl ToString, attributes: &[Attribute], code: Vec<String>) {
        let item = self.items.entry(self.module.clone() + &name.to_string()).or_default();
        item.code.extend(code);
        item.attributes.extend(attributes.iter().map(|it| it.to_token_stream().to_string()));
    }

    fn item(&mut self, item: &Item) {
        match item {
            // A slice only lists other items.
            Item::Const(it) if is_public(&it.vis) && !matches!(*it.ty, syn::Type::Reference(_)) => {
                self.add(&it.ident, &it.attrs, [words(&it.ty), words(&it.expr)].concat());
            }
            Item::Type(it) if is_public(&it.vis) => {
                if self.module == "raw::" {
                    self.aliases.insert(it.ident.to_string(), words(&it.ty));
                }
                self.add(&it.ident, &it.attrs, words(&it.ty));
            }
            Item::Fn(it) if is_public(&it.vis) => {
                let body = if it.sig.constness.is_some() { words(&it.block) } else { Vec::new() };
                self.add(&it.sig.ident, &it.attrs, [signature(&it.sig), body].concat());
            }
            Item::Struct(it) if is_public(&it.vis) => {
                self.add(&it.ident, &it.attrs, fields(&it.fields))
            }
            Item::Union(it) if is_public(&it.vis) => {
                self.add(&it.ident, &it.attrs, fields(&Fields::Named(it.fields.clone())));
            }
            Item::Enum(it) if is_public(&it.vis) => {
                self.add(&it.ident, &it.attrs, Vec::new());
                for variant in &it.variants {
                    // Its docs name one key as an example, and which one is no change.
                    let marks = variant.attrs.iter().filter(|it| it.path().is_ident("deprecated"));
                    self.add(
                        format!("{}::{}", it.ident, variant.ident),
                        &marks.cloned().collect::<Vec<_>>(),
                        fields(&variant.fields),
                    );
                }
            }
            Item::Impl(it) => self.implementation(it),
            _ => {}
        }
    }

    fn implementation(&mut self, block: &syn::ItemImpl) {
        let syn::Type::Path(owner) = &*block.self_ty else { return };
        let name = &owner.path.segments.last().unwrap().ident;
        // A key's number and types are in its impl of a trait.
        let is_key = owner.path.segments.len() == 1 && self.module.matches("::").count() == 2;
        for member in &block.items {
            match (member, &block.trait_) {
                (ImplItem::Const(it), None) if is_public(&it.vis) && it.ident != "LATEST" => {
                    self.add(format!("{name}::{}", it.ident), &it.attrs, words(&it.expr));
                }
                (ImplItem::Fn(it), None) if is_public(&it.vis) => {
                    self.add(format!("{name}::{}", it.sig.ident), &it.attrs, signature(&it.sig));
                }
                (ImplItem::Type(it), Some(_)) if is_key => self.add(name, &[], words(&it.ty)),
                (ImplItem::Const(it), Some(_)) if is_key => self.add(name, &[], words(&it.expr)),
                (ImplItem::Fn(it), Some(_)) if is_key && it.sig.ident == "key" => {
                    self.add(name, &[], words(&it.block));
                }
                _ => {}
            }
        }
    }
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// The slots of a function table are left out: each has a method, and a type in `raw`.
fn fields(fields: &Fields) -> Vec<String> {
    let is_slot =
        |field: &syn::Field| words(&field.ty).contains(&field.ident.to_token_stream().to_string());
    let fields = fields.iter().filter(|field| !matches!(&field.ident, Some(name) if name.to_string().starts_with("cl") && is_slot(field)));
    fields.flat_map(|field| [words(&field.ident), words(&field.ty)].concat()).collect()
}

fn signature(signature: &Signature) -> Vec<String> {
    let parameters = signature.inputs.iter().flat_map(|input| match input {
        FnArg::Typed(parameter) => [words(&parameter.ty), vec![",".to_owned()]].concat(),
        FnArg::Receiver(_) => Vec::new(),
    });
    parameters.chain(words(&signature.output)).collect()
}

/// Tokens, without the modules in paths and the names of a function pointer's parameters.
fn words(code: &impl ToTokens) -> Vec<String> {
    let text = code.to_token_stream().to_string();
    let text = ["(", ")", "[", "]", ",", ";"]
        .iter()
        .fold(text, |text, sign| text.replace(sign, &format!(" {sign} ")));
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let last = words.last().map(String::as_str);
        match word {
            "::" => _ = words.pop(),
            ":" if words.iter().any(|word| word == "fn") => _ = words.pop(),
            ")" | ">" | "}" if last == Some(",") => *words.last_mut().unwrap() = word.to_owned(),
            _ => words.push(word.to_owned()),
        }
    }
    words
}

fn resolved(code: &[String], aliases: &BTreeMap<String, Vec<String>>) -> Vec<String> {
    let word = |word: &String| match (aliases.get(word), word.as_str()) {
        (Some(target), _) => resolved(target, aliases),
        (None, "c_int") => vec!["i32".to_owned()],
        (None, "c_uint") => vec!["u32".to_owned()],
        (None, "c_uchar") => vec!["u8".to_owned()],
        (None, _) => vec![word.clone()],
    };
    code.iter().flat_map(word).collect()
}
