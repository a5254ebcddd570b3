//! Finds where a project's source names things.
//!
//! In Rust it reads tokens, so comments do not count and the insides of macros do. It follows `use`, but
//! infers no types: a method is known by its name alone.

mod c_source;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use serde::Serialize;
use walkdir::{DirEntry, WalkDir};

/// A line of the project.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Use {
    pub file: String,
    pub line: usize,
}

/// Every name in a project.
#[derive(Debug, Default)]
pub struct Usage {
    files: Vec<String>,
    mentions: HashMap<String, Vec<Mention>>,
    /// The file, the module and the name (or `*`) of each import.
    imports: HashSet<(usize, String, String)>,
    /// The new name and the old of each `as` and `type`.
    aliases: HashSet<(String, String)>,
    /// Why each file that was left out could not be read as Rust.
    pub skipped: Vec<String>,
}

#[derive(Debug)]
struct Mention {
    file: usize,
    line: usize,
    owner: Owner,
}

/// What stands before a name.
#[derive(Debug, Clone, Default)]
enum Owner {
    #[default]
    None,
    /// `owner::name`
    Path(String),
    /// `value.name`
    Value,
}

impl Usage {
    /// Reads the Rust, C and C++ files under `dir`, except in hidden folders, build output and
    /// copies of Khronos's headers.
    pub fn scan(dir: &Path) -> Result<Self> {
        let mut usage = Self::default();
        let walk = WalkDir::new(dir).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_left_out(entry)) {
            let entry = entry.with_context(|| format!("cannot read {}", dir.display()))?;
            let path = entry.path();
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            let is_c = c_source::EXTENSIONS.iter().any(|known| extension == *known);
            if (is_c || extension == "rs") && path.is_file() {
                let name = path.strip_prefix(".").unwrap_or(path).display().to_string();
                let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
                let source = encoding_rs::UTF_8.decode(&bytes).0;
                if is_c {
                    usage.add_c(&name, &source);
                } else if let Err(error) = usage.add(&name, &source) {
                    usage.skipped.push(error.to_string());
                }
            }
        }
        let cause = usage.skipped.first().map(|cause| format!(": {cause}")).unwrap_or_default();
        ensure!(!usage.files.is_empty(), "no Rust, C or C++ source in {}{cause}", dir.display());
        Ok(usage)
    }

    fn add_c(&mut self, name: &str, source: &str) {
        self.files.push(name.to_owned());
        for (line, name) in c_source::opencl_names(source) {
            self.mention(name.to_owned(), line, Owner::None);
        }
    }

    fn add(&mut self, name: &str, source: &str) -> Result<()> {
        let tokens = source.parse::<TokenStream>().map_err(|error| {
            anyhow!(
                "{name}:{}: not Rust: an unclosed delimiter or a bad token",
                error.span().start().line
            )
        })?;
        self.files.push(name.to_owned());
        // A stack, not recursion: the nesting is the project's to choose.
        let mut groups = vec![(tokens, Owner::None)];
        while let Some((tokens, prefix)) = groups.pop() {
            self.add_group(&tokens.into_iter().collect::<Vec<_>>(), &prefix, &mut groups);
        }
        Ok(())
    }

    /// `prefix` owns the names in the braces of `use prefix::{..}`.
    fn add_group(
        &mut self,
        tokens: &[TokenTree],
        prefix: &Owner,
        groups: &mut Vec<(TokenStream, Owner)>,
    ) {
        let mut importing = matches!(prefix, Owner::Path(_));
        let mut new_type = None;
        for (at, token) in tokens.iter().enumerate() {
            let owner = owner(&tokens[..at], prefix);
            match token {
                TokenTree::Group(group) => {
                    let is_list = importing && group.delimiter() == Delimiter::Brace;
                    groups.push((group.stream(), if is_list { owner } else { Owner::None }));
                }
                TokenTree::Ident(word) if word == "use" => importing = true,
                TokenTree::Ident(word) if word == "type" => new_type = name(tokens.get(at + 1)),
                TokenTree::Ident(word) if word == "as" && importing => {
                    let old = name(tokens[..at].last()).map(|old| match prefix {
                        Owner::Path(module) if old == "self" => module.clone(),
                        _ => old,
                    });
                    self.aliases.extend(name(tokens.get(at + 1)).zip(old));
                }
                TokenTree::Ident(word) => {
                    if importing {
                        self.import(&owner, word.to_string());
                    }
                    self.mention(word.to_string(), word.span().start().line, owner);
                }
                TokenTree::Punct(star) if star.as_char() == '*' && importing => {
                    self.import(&owner, "*".to_owned());
                }
                TokenTree::Punct(end) if end.as_char() == ';' => {
                    importing = false;
                    self.aliases.extend(new_type.take().zip(name(tokens[..at].last())));
                }
                TokenTree::Punct(_) => {}
                // Extensions and their commands are also asked for by a string.
                TokenTree::Literal(literal) => {
                    if let Some(text) = literal.to_string().split('"').nth(1) {
                        let text = text.trim_end_matches("\\0");
                        if text.starts_with("cl") {
                            self.mention(text.to_owned(), literal.span().start().line, Owner::None);
                        }
                    }
                }
            }
        }
    }

    fn mention(&mut self, name: String, line: usize, owner: Owner) {
        let mention = Mention { file: self.files.len() - 1, line, owner };
        self.mentions.entry(name).or_default().push(mention);
    }

    fn import(&mut self, owner: &Owner, name: String) {
        if let Owner::Path(module) = owner {
            self.imports.insert((self.files.len() - 1, module.clone(), name));
        }
    }

    /// The lines that name `path`: a C name, or a Rust path below the crate's root.
    pub fn of(&self, path: &str) -> impl Iterator<Item = Use> {
        let mut segments = path.rsplit("::");
        let name = segments.next().unwrap_or(path);
        let parent = segments.next().filter(|&parent| parent != "raw");
        let mentions = self.mentions.get(name).into_iter().flatten();
        mentions
            .filter(move |mention| parent.is_none_or(|parent| self.is_in(mention, parent, name)))
            .map(|mention| Use { file: self.files[mention.file].clone(), line: mention.line })
    }

    fn is_in(&self, mention: &Mention, parent: &str, name: &str) -> bool {
        match &mention.owner {
            Owner::Path(owner) => {
                owner == parent || self.aliases.contains(&(owner.clone(), parent.to_owned()))
            }
            Owner::Value => parent.starts_with(char::is_uppercase),
            Owner::None => [name, "*"].into_iter().any(|imported| {
                self.imports.contains(&(mention.file, parent.to_owned(), imported.to_owned()))
            }),
        }
    }
}

fn is_left_out(entry: &DirEntry) -> bool {
    let is_build_output = || {
        ["CACHEDIR.TAG", "CMakeCache.txt"].iter().any(|file| entry.path().join(file).exists())
            && !entry.path().join("CMakeLists.txt").exists()
            || entry.file_name() == "target" && entry.path().with_file_name("Cargo.toml").exists()
    };
    entry.file_name().as_encoded_bytes().starts_with(b".")
        || entry.file_type().is_dir()
            && (is_build_output()
                || entry.path().join("cl_platform.h").exists() && entry.file_name() == "CL")
}

fn name(token: Option<&TokenTree>) -> Option<String> {
    match token? {
        TokenTree::Ident(ident) => Some(ident.to_string()),
        _ => None,
    }
}

/// The owner of whatever follows `before`.
fn owner(before: &[TokenTree], prefix: &Owner) -> Owner {
    let is = |token: &TokenTree, sign| matches!(token, TokenTree::Punct(p) if p.as_char() == sign);
    match before {
        [.., owner, a, b] if is(a, ':') && is(b, ':') => {
            name(Some(owner)).map_or(Owner::Value, Owner::Path)
        }
        [.., a, b] if is(a, '.') && is(b, '.') => Owner::None,
        [.., dot] if is(dot, '.') => Owner::Value,
        _ => prefix.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(source: &str, path: &str) -> Vec<usize> {
        let mut usage = Usage::default();
        usage.add("main.rs", source).unwrap();
        let mut lines: Vec<_> = usage.of(path).map(|found| found.line).collect();
        lines.sort();
        lines
    }

    #[test]
    fn comments_and_longer_names_are_no_use_but_macros_are() {
        let source = "// CL_A\n/// CL_A\nfn f() { CL_A_B; \"CL_A\";\nassert!(raw::CL_A > 0) }";
        assert_eq!(lines(source, "raw::CL_A"), [4]);
    }

    #[test]
    fn a_short_name_counts_only_under_its_owner() {
        let source = "Order::R;\nColour::R;\nR;\nuse sys::Order as O;\nO::R;\ntype T = Order; T::R";
        assert_eq!(lines(source, "Order::R"), [1, 5, 6]);
    }

    #[test]
    fn imports_are_followed() {
        let source = "use info::{device::{Name, self as d}, mem::*};\nName;\nSize;\nd::Type";
        assert_eq!(lines(source, "info::device::Name"), [1, 2]);
        assert_eq!(lines(source, "info::device::Type"), [4]);
        assert_eq!(lines(source, "info::mem::Size"), [3]);
        assert_eq!(lines(source, "info::platform::Name"), [0; 0]);
    }

    #[test]
    fn methods_and_names_in_strings_are_found() {
        let source = "api\n.flush(q);\nlet flush = has(c\"cl_khr_a\");";
        assert_eq!(lines(source, "Api::flush"), [2]);
        assert_eq!(lines(source, "cl_khr_a"), [3]);
    }
}
