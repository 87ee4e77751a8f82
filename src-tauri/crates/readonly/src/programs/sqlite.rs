//! `sqlite3`, given queries on its command line.

use super::Options;
use crate::value::Value;
use crate::{Verdict, listed, quote};

const OPTIONS: &str = "words only -readonly -header -noheader -column -csv -json -line -list -box -table -markdown
    -batch -safe values -separator";
const LISTINGS: &str = ".tables .schema .fullschema .indexes .indices .databases .dbinfo .dump .headers .mode";
const PRAGMAS: &str =
    "table_info table_xinfo table_list index_list index_info foreign_key_list integrity_check quick_check";
/// The shell's own functions that reach outside the database.
const REACHING: [&str; 4] = ["writefile", "edit", "load_extension", "fts3_tokenizer"];

pub fn judge(arguments: &[Value]) -> Verdict {
    let (given, operands) = Options::new(OPTIONS).read("sqlite3", arguments)?;
    if !given.iter().any(|(option, _)| option.ends_with("-readonly")) {
        return Err("`sqlite3` can create or change the database unless it is given `-readonly`".into());
    }
    let [Value { several: false, .. }, queries @ ..] = operands.as_slice() else {
        return Err(super::options::unknown("sqlite3"));
    };
    if queries.is_empty() {
        return Err("`sqlite3` would run whatever comes on its input".into());
    }
    match queries.iter().find(|query| !query.exact().is_some_and(only_asks)) {
        Some(query) => Err(format!("the query {} is not known to only read", quote(&query.text))),
        None => Ok(()),
    }
}

fn only_asks(query: &str) -> bool {
    let query = query.to_ascii_lowercase();
    if query.starts_with('.') {
        return !query.contains('\n') && listed(LISTINGS, query.split(' ').next().unwrap_or_default());
    }
    query.split(';').all(|statement| {
        let words: Vec<_> =
            statement.split(|c| !crate::value::in_identifier(c)).filter(|word| !word.is_empty()).collect();
        let plain = statement.trim_start().starts_with(char::is_alphabetic) && !statement.contains("\n.");
        match words.as_slice() {
            [] => true,
            _ if !plain
                || words.iter().any(|word| REACHING.contains(word) || listed("insert update delete into", word)) =>
            {
                false
            }
            ["pragma", name, ..] => listed(PRAGMAS, name),
            [first, ..] => listed("select with explain", first),
        }
    })
}
