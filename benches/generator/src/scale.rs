//! Makes a registry and its overlay several times as large, by adding renamed copies of every item.
//! The overlay grows too, so that a copy is as much work as the original.

use std::fs;
use std::path::Path;

use anyhow::Result;
use regex::{Captures, Regex};
use toml::{Table, Value};

pub struct Scale {
    copies: u8,
    name: Regex,
    /// The names that all copies have in common.
    shared: Regex,
    module: Regex,
    feature: Regex,
}

impl Scale {
    pub fn times(factor: u8) -> Result<Self> {
        Ok(Self {
            copies: factor - 1,
            name: Regex::new(r"(?-u)\b(_?cl_|CL_|cl(?:SVM|[A-Z][a-z]+))(\w*)")?,
            shared: Regex::new(
                r"^(cl_(u?(char|short|int|long)|half|float|double|bool|bitfield|properties)|CL_(CALLBACK|API_\w+|VERSION_\d_\d|SUCCESS))$",
            )?,
            module: Regex::new(r#"(?m)^((?:module|clGet\w+) = ")(\w+")$"#)?,
            feature: Regex::new(r"(?s)(<feature [^>]*>)(.*?)</feature>")?,
        })
    }

    /// Copy 1 of `cl_mem`, `CL_TRUE` and `clGetInfo` is `cl_xb_mem`, `CL_XB_TRUE` and `clGetXbInfo`.
    fn renamed(&self, text: &str, copy: u8) -> String {
        let letter = char::from(b'a' + copy);
        let text = self.module.replace_all(text, format!("${{1}}x{letter}_$2"));
        let rename = |name: &Captures| match (&name[1], &name[2]) {
            _ if self.shared.is_match(&name[0]) => name[0].to_owned(),
            ("CL_", rest) => format!("CL_X{}_{rest}", letter.to_ascii_uppercase()),
            (start, rest) if start.ends_with('_') => format!("{start}x{letter}_{rest}"),
            (verb, rest) => format!("{verb}X{letter}{rest}"),
        };
        self.name.replace_all(&text, rename).into_owned()
    }

    fn copies_of(&self, text: &str) -> impl Iterator<Item = String> {
        (1..=self.copies).map(|copy| self.renamed(text, copy))
    }

    pub fn registry(&self, xml: &str) -> String {
        let content = xml.split_once("<registry>").map_or(xml, |(_, rest)| rest);
        let content = self.feature.replace_all(content, "").replace("</registry>", "");
        let with_features = self.feature.replace_all(xml, |feature: &Captures| {
            let copies: String = self.copies_of(&feature[2]).collect();
            format!("{}{}{copies}</feature>", &feature[1], &feature[2])
        });
        let copies: String = self.copies_of(&content).collect();
        with_features.replace("</registry>", &format!("{copies}</registry>"))
    }

    pub fn overlay(&self, from: &Path, to: &Path) -> Result<()> {
        fs::create_dir_all(to)?;
        for file in fs::read_dir(from)? {
            let file = file?;
            let text = fs::read_to_string(file.path())?;
            let mut merged = Value::Table(text.parse::<Table>()?);
            // Foreign types and vectors are among the shared names.
            if file.file_name() != "types.toml" {
                for copy in self.copies_of(&text) {
                    merge(&mut merged, Value::Table(copy.parse()?));
                }
            }
            fs::write(to.join(file.file_name()), toml::to_string(&merged)?)?;
        }
        Ok(())
    }
}

/// Merges tables by key, lists of tables by position, and other lists as sets. A table that
/// describes one named thing is added beside the original.
fn merge(into: &mut Value, copy: Value) {
    match (into, copy) {
        (Value::Table(into), Value::Table(copy)) => {
            for (key, value) in copy {
                match into.get_mut(&key) {
                    Some(original) => merge(original, value),
                    None => _ = into.insert(key, value),
                }
            }
        }
        (Value::Array(into), Value::Array(copy)) => {
            for (index, item) in copy.into_iter().enumerate() {
                let named = ["name", "element", "raw", "listed_as", "extension"]
                    .iter()
                    .any(|key| item.get(key).is_some());
                if item.is_table() && !named {
                    merge(&mut into[index], item);
                } else if !into.contains(&item) {
                    into.push(item);
                }
            }
        }
        _ => {}
    }
}
