//! Colours code with a handful of classes, which the page's theme styles.

use std::sync::LazyLock;

use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

use crate::escape;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

/// The first that matches a scope wins.
static CLASSES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    [
        ("comment", "comment"),
        ("string", "string"),
        ("constant", "constant"),
        ("keyword.operator", ""),
        ("keyword", "keyword"),
        ("storage", "keyword"),
        ("entity.name", "name"),
        ("support.function", "name"),
        ("variable.function", "name"),
        ("markup.inserted", "added"),
        ("markup.deleted", "removed"),
        ("meta.diff", "comment"),
    ]
    .into_iter()
    .filter_map(|(scope, class)| Some((Scope::new(scope).ok()?, class)))
    .collect()
});

/// Grammars are slow, so one body gets this many bytes coloured, in lines of a sane length.
const BUDGET: usize = 64 * 1024;
const LONGEST_LINE: usize = 2_000;

#[derive(Default)]
pub(crate) struct Highlighter {
    spent: usize,
}

impl Highlighter {
    pub(crate) fn exhausted() -> Self {
        Self { spent: BUDGET }
    }

    pub(crate) fn highlight(&mut self, code: &str, language: &str) -> String {
        let affordable = self.spent + code.len() <= BUDGET && code.lines().all(|line| line.len() <= LONGEST_LINE);
        if affordable
            && !language.is_empty()
            && let Some(html) = coloured(code, language)
        {
            self.spent += code.len();
            return html;
        }
        let mut plain = String::new();
        escape(&mut plain, code);
        plain
    }
}

fn coloured(code: &str, language: &str) -> Option<String> {
    let token = match language {
        "shell" | "console" => "sh",
        other => other,
    };
    let mut parser = ParseState::new(SYNTAXES.find_syntax_by_token(token)?);
    let mut scopes = ScopeStack::new();
    let mut html = String::new();
    for line in code.split_inclusive('\n') {
        let changes = parser.parse_line(line, &SYNTAXES).ok()?;
        for (text, change) in ScopeRegionIterator::new(&changes, line) {
            scopes.apply(change).ok()?;
            match class_of(&scopes) {
                class if class.is_empty() || text.is_empty() => escape(&mut html, text),
                class => {
                    html.push_str(&format!(r#"<span class="code-{class}">"#));
                    escape(&mut html, text);
                    html.push_str("</span>");
                }
            }
        }
    }
    Some(html)
}

fn class_of(scopes: &ScopeStack) -> &'static str {
    let class = |scope: &Scope| CLASSES.iter().find(|(prefix, _)| prefix.is_prefix_of(*scope));
    scopes.as_slice().iter().rev().find_map(class).map_or("", |(_, class)| class)
}
