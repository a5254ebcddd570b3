//! Reads the result types of queries from the specification's AsciiDoc tables.
//!
//! Only names and C types leave this module, never the prose beside them.

use std::collections::BTreeMap;

/// What a table row says about one query key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QueryRow {
    /// The C result type, such as `size_t[3]`.
    pub result: String,
    /// The C type of the input, for a query that takes one.
    pub input: Option<String>,
}

/// The query keys that the tables of one AsciiDoc file give a type. The first row of a key wins.
pub fn query_rows(asciidoc: &str) -> BTreeMap<String, QueryRow> {
    let mut rows = BTreeMap::new();
    for table in tables(asciidoc) {
        let cells = cells(&table);
        let Some(columns) = Columns::of(&cells) else { continue };
        for row in cells[columns.header..].chunks_exact(columns.count) {
            let Some(result) = c_type(&row[columns.result]) else { continue };
            let input = columns.input.and_then(|at| c_type(&row[at])).filter(|ty| ty != "ignored");
            for key in keys(&row[0]) {
                let row = QueryRow { result: result.clone(), input: input.clone() };
                rows.entry(key.to_owned()).or_insert(row);
            }
        }
    }
    rows
}

/// Where a query table keeps what.
struct Columns {
    header: usize,
    count: usize,
    result: usize,
    input: Option<usize>,
}

impl Columns {
    fn of(cells: &[String]) -> Option<Self> {
        let header = cells.iter().position(|cell| keys(cell).next().is_some())?;
        if header == 0 {
            // Rows that a vendor adds to a table of the core specification.
            return Some(Self { header, count: 3, result: 1, input: None });
        }
        let titled = |title| cells[..header].iter().position(|c| c.eq_ignore_ascii_case(title));
        let result = titled("return type")?;
        Some(Self { header, count: header, result, input: titled("input type") })
    }
}

/// The text of each table, without comments and preprocessor lines.
fn tables(asciidoc: &str) -> Vec<String> {
    const SKIPPED: [&str; 5] = ["//", "include::", "ifdef::", "ifndef::", "endif::"];
    let mut tables = Vec::new();
    let mut open: Option<String> = None;
    let mut in_comment = false;
    for line in asciidoc.lines().map(str::trim_end) {
        in_comment ^= line.len() >= 4 && line.bytes().all(|byte| byte == b'/');
        if in_comment || SKIPPED.iter().any(|start| line.starts_with(start)) {
            continue;
        }
        if line.starts_with("|===") {
            match open.take() {
                Some(table) => tables.push(table),
                None => open = Some(String::new()),
            }
        } else if let Some(table) = &mut open {
            table.extend([line, "\n"]);
        }
    }
    tables
}

fn cells(table: &str) -> Vec<String> {
    table.replace("\\|", " ").split('|').skip(1).map(plain_text).collect()
}

/// A cell without its markup: `{char_TYPE}[] footnote:[..]` is `char[]`.
fn plain_text(cell: &str) -> String {
    const MARKUP: [&str; 7] = ["{zwsp}", "{blank}", "_TYPE}", "{", "}", "`", "+"];
    let lines = cell.lines().map(|line| line.split("footnote:").next().unwrap_or(line));
    let text = lines.collect::<Vec<_>>().join(" ");
    let text = MARKUP.iter().fold(text, |text, markup| text.replace(markup, ""));
    let text = text.replace("unsigned_char", "unsigned char");
    text.split_whitespace().map(without_bold).collect::<Vec<_>>().join(" ").replace("* ", "*")
}

/// Bold text starts with a star, which a pointer type never does.
fn without_bold(word: &str) -> &str {
    if word.len() > 1 && word.starts_with('*') { word.trim_matches('*') } else { word }
}

/// The constants that a cell defines: those at its start, and any that has its anchor there.
fn keys(cell: &str) -> impl Iterator<Item = &str> {
    let mut at_start = true;
    cell.split([' ', ',']).filter(|word| !matches!(*word, "" | "or")).filter_map(move |word| {
        at_start &= word.starts_with("CL_") && is_identifier(word);
        word.strip_suffix("_anchor").or(at_start.then_some(word))
    })
}

/// The cell as a C type, if that is all it holds. Of `A or A_KHR`, which are one type, the first.
fn c_type(cell: &str) -> Option<String> {
    let ty = cell.split(" or ").next()?.replace(" *", "*").replace(" [", "[");
    let (element, length) = match ty.split_once('[') {
        Some((element, rest)) => (element, rest.strip_suffix(']')?),
        None => (ty.as_str(), ""),
    };
    let name = element.trim_end_matches('*').trim_start_matches("const ");
    let name = name.trim_start_matches("unsigned ");
    let is_type = is_identifier(name) && !name.starts_with("CL_");
    (is_type && (length.is_empty() || is_identifier(length))).then_some(ty)
}

fn is_identifier(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(asciidoc: &str) -> Vec<String> {
        let line = |(key, row): (String, QueryRow)| match row.input {
            Some(input) => format!("{key}({input}): {}", row.result),
            None => format!("{key}: {}", row.result),
        };
        query_rows(asciidoc).into_iter().map(line).collect()
    }

    const WIDGETS: &str = "\
|====
| Widget Info | Return Type | Description
| {CL_A_anchor} footnote:[{fn-note}]

include::{generated}/notes/CL_A.asciidoc[]
  | {char_TYPE}[] footnote:[{fn-text}]
      | {CL_TRUE} \\| {CL_FALSE}, in words.
// | {CL_DRAFT} | {cl_int_TYPE} | Not yet.
| {CL_B_anchor}
ifdef::cl_khr_b[]
Also known as {CL_B_KHR_anchor}, unlike {CL_OTHER}.
endif::cl_khr_b[]
  | {cl_uchar_TYPE}[{CL_B_SIZE}]
ifdef::cl_khr_b[or {cl_uchar_TYPE}[{CL_B_SIZE_KHR}]]
      | Bytes.
| `CL_C_{zwsp}ONE` +
  `CL_C_TWO` | `IWidget *` | Two keys.
| *CL_D* | const {char_TYPE}*[] | Strings.
| CL_E | see the next section | No type.
|====
";

    #[test]
    fn markup_is_dropped_and_prose_is_no_type() {
        let expected = [
            "CL_A: char[]",
            "CL_B: cl_uchar[CL_B_SIZE]",
            "CL_B_KHR: cl_uchar[CL_B_SIZE]",
            "CL_C_ONE: IWidget*",
            "CL_C_TWO: IWidget*",
            "CL_D: const char*[]",
        ];
        assert_eq!(read(WIDGETS), expected);
        assert_eq!(read(&WIDGETS.replace('\n', "\r\n")), expected);
    }

    #[test]
    fn an_input_column_is_not_the_result() {
        let table = "|===\n| Info | Input Type | Return Type | Description\n\
            | CL_A | size_t* | cl_uint | Text.\n| CL_B | ignored | size_t[] | Text.\n|===";
        assert_eq!(read(table), ["CL_A(size_t*): cl_uint", "CL_B: size_t[]"]);
    }

    #[test]
    fn only_query_tables_and_bare_rows_count() {
        let text = "|===\n| Property | Type | Description\n| CL_A | cl_uint | Text.\n|===\n\
            ////\n|===\n| CL_B | cl_int | Text.\n|===\n////\n\
            |===\n| CL_C | size_t | Text.\n|===";
        assert_eq!(read(text), ["CL_C: size_t"]);
    }
}
