//! Reads one word: quotes, globs, braces and substitutions.
//!
//! brush's own word parser takes syntax it does not know, such as zsh's `${(e)name}`, for plain text, and backtracks
//! without bound. This one reads in one pass and refuses what it does not know.

use super::Shell;
use crate::value::{ANY, NAME, NUMBER, PATH, Value, in_identifier, is_number};
use crate::{Verdict, quote};

impl Shell<'_> {
    /// A word as a program receives it.
    pub(super) fn word(&mut self, word: &str) -> Verdict<Value> {
        self.expand(word, true)
    }

    /// A word that is neither split nor matched against files, such as the right side of an assignment.
    pub(super) fn whole_word(&mut self, word: &str) -> Verdict<String> {
        Ok(self.expand(word, false)?.text)
    }

    fn expand(&mut self, word: &str, splits: bool) -> Verdict<Value> {
        self.spend(word.len())?;
        let (mut value, mut rest) = (Value::one(""), word);
        let (mut scattered, mut braces) = (false, false);
        // zsh turns `=name` into that program's path.
        if word.starts_with('~') || word.starts_with('=') && word[1..].starts_with(in_identifier) {
            value.text.push(PATH);
        }
        while let Some(c) = take(&mut rest) {
            match c {
                '\\' => value.text.extend(take(&mut rest)),
                '\'' => value.text += until(&mut rest, '\'').ok_or_else(|| unclear(word))?,
                '"' => self.quoted(&mut rest, Some('"'), &mut value)?,
                '$' if rest.starts_with('\'') => value.text += &escapes(&mut rest).ok_or_else(|| unclear(word))?,
                // Braces are expanded first, and can put a `$` before anything.
                '$' if braces => return Err(unclear(word)),
                '$' | '`' => {
                    let Value { text, several } = self.substitution(c, &mut rest)?;
                    scattered |= text.contains([ANY, ' ', '\t', '\n']);
                    value.several |= several || text.is_empty() || text.contains([NAME, NUMBER]);
                    let glob = text.find(['*', '?', '[']).filter(|_| splits);
                    value.text += &text[..glob.unwrap_or(text.len())];
                    if glob.is_some() {
                        value.push_several(ANY);
                    }
                }
                '*' | '?' if splits => value.push_several(ANY),
                '[' if splits && rest.contains(']') => value.push_several(ANY),
                '{' if splits && expands(rest) => {
                    let inside = rest.split('}').next().unwrap_or_default();
                    // A range of letters can pass through a backslash or a backquote, and `$a{b,c}` reads `$ab`.
                    let counts = inside.contains("..") && inside.split("..").all(|end| end.parse::<u32>().is_ok());
                    if !counts && rest.contains("..") && !inside.contains(',') {
                        return Err(unclear(word));
                    }
                    scattered |= word[..word.len() - rest.len() - 1].trim_end_matches(in_identifier).ends_with('$');
                    if counts {
                        until(&mut rest, '}');
                    }
                    braces |= !counts;
                    value.push_several(if counts { NUMBER } else { ANY });
                }
                // An unquoted separator inside a word means that the tokenizer read the quotes differently.
                ' ' | '\t' | '\n' | ';' | '&' | '|' | '<' | '>' | '(' | ')' => return Err(unclear(word)),
                _ => value.text.push(c),
            }
            self.spend(if matches!(c, '{' | '[') { rest.len() / 16 } else { 0 })?;
        }
        Ok(if scattered && splits { Value::anything() } else { value })
    }

    /// Reads text in which only substitutions and backslashes are special, up to `end` or to the end of the text.
    pub(super) fn quoted(&mut self, rest: &mut &str, end: Option<char>, value: &mut Value) -> Verdict {
        loop {
            match take(rest) {
                found if found == end => return Ok(()),
                None => return Err("a quotation is not closed".into()),
                Some('\\') if rest.starts_with(['$', '`', '"', '\\']) => value.text.extend(take(rest)),
                Some(c @ ('$' | '`')) => {
                    let part = self.substitution(c, rest)?;
                    if part.several {
                        *value = Value::anything();
                    }
                    value.text += &part.text;
                }
                Some(c) => value.text.push(c),
            }
        }
    }

    /// Reads what follows a `$` or a backquote.
    pub(super) fn substitution(&mut self, sign: char, rest: &mut &str) -> Verdict<Value> {
        let whole = *rest;
        let unclear = || unclear(&format!("{sign}{whole}"));
        let script = if sign == '`' {
            until(rest, '`').filter(|script| !script.contains('\\')).ok_or_else(unclear)?
        } else if let Some(inside) = rest.strip_prefix('(') {
            let length = closing(inside, 0).ok_or_else(unclear)?;
            *rest = &inside[length + 1..];
            &inside[..length]
        } else {
            let value = self.parameter(rest)?;
            self.spend(value.text.len())?;
            return Ok(value);
        };
        if sign == '$' && script.starts_with('(') {
            let expression = script[1..].strip_suffix(')').ok_or_else(unclear)?;
            self.branch(|shell| shell.arithmetic(expression))?;
            return Ok(Value::one(NUMBER));
        }
        self.branch(|shell| shell.script(script)).map(Value::one)
    }

    /// Fails unless the word is surely a number, for places where a shell would evaluate it.
    pub(super) fn number(&mut self, word: &str) -> Verdict {
        if is_number(&self.whole_word(word)?) { Ok(()) } else { Err(super::arithmetic::not_a_number(word)) }
    }
}

impl Value {
    fn push_several(&mut self, hole: char) {
        self.text.push(hole);
        self.several = true;
    }
}

pub fn unclear(word: &str) -> String {
    format!("it is not certain what {} expands to", quote(word))
}

pub fn take(rest: &mut &str) -> Option<char> {
    let first = rest.chars().next()?;
    *rest = &rest[first.len_utf8()..];
    Some(first)
}

pub fn take_while<'a>(rest: &mut &'a str, wanted: impl Fn(char) -> bool) -> &'a str {
    let taken;
    (taken, *rest) = rest.split_at(rest.find(|c| !wanted(c)).unwrap_or(rest.len()));
    taken
}

pub fn until<'a>(rest: &mut &'a str, end: char) -> Option<&'a str> {
    let taken;
    (taken, *rest) = rest.split_once(end)?;
    Some(taken)
}

/// Whether the text after a `{` may make it a brace expansion, unlike `{}` or `@{1}..@{2}`.
fn expands(rest: &str) -> bool {
    let plain = rest
        .split_once('}')
        .map(|(inside, _)| inside)
        .filter(|inside| !inside.contains(['{', '\\', '\'', '"', '$', '`']));
    // A shell passes over a `}` that comes before any comma.
    rest.rsplit_once('}').is_some_and(|(most, _)| most.contains(',') || plain.unwrap_or(most).contains(".."))
}

/// Reads `'…'` after a `$`. Escapes that could spell anything become holes.
fn escapes(rest: &mut &str) -> Option<String> {
    take(rest);
    let mut inside = until(rest, '\'')?;
    let mut text = String::new();
    while let Some(c) = take(&mut inside) {
        // A backslash before the quote ends the text in dash and not in bash.
        text.push(match if c == '\\' { Some(take(&mut inside)?) } else { None } {
            None => c,
            Some('n') => '\n',
            Some('t') => '\t',
            Some('r') => '\r',
            Some('\\') => '\\',
            Some(_) => ANY,
        });
    }
    Some(text)
}

/// Returns the index of the `)` that ends a substitution, or `None` if a comment, `case` or `<<` could hide it.
fn closing(text: &str, depth: usize) -> Option<usize> {
    let (mut rest, mut open, mut in_quotes, mut starts_word) = (text, 0, false, true);
    loop {
        let c = take(&mut rest).filter(|_| depth < super::DEEPEST)?;
        match c {
            '\\' => drop(take(&mut rest)),
            '"' => in_quotes = !in_quotes,
            '`' => _ = until(&mut rest, '`').filter(|script| !script.contains('\\'))?,
            '$' if rest.starts_with('(') => rest = &rest[closing(&rest[1..], depth + 1)? + 2..],
            '$' if rest.starts_with('{') => {
                _ = until(&mut rest, '}').filter(|inside| !inside.contains(['(', ')', '"', '\'', '`', '\\', '$']))?;
            }
            _ if in_quotes => {}
            '$' if rest.starts_with('\'') => drop(escapes(&mut rest)?),
            '\'' => _ = until(&mut rest, '\'')?,
            '#' if starts_word => return None,
            'c' if starts_word && rest.strip_prefix("ase").is_some_and(|after| after.starts_with([' ', '\t'])) => {
                return None;
            }
            '<' if rest.starts_with("<<") => rest = &rest[2..],
            '<' if rest.starts_with('<') => return None,
            '(' => open += 1,
            ')' if open == 0 => return Some(text.len() - rest.len() - 1),
            ')' => open -= 1,
            _ => {}
        }
        starts_word = " \t\n;&|()<>".contains(c);
    }
}
