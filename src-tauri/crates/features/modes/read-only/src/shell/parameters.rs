//! Reads `$name` and `${…}`, in the forms that neither assign nor evaluate.

use super::Shell;
use super::words::{take, take_while, unclear, until};
use crate::value::{ANY, NUMBER, Value, either, in_identifier};
use crate::{Verdict, quote};

impl Shell<'_> {
    /// Reads what follows a `$`, other than a parenthesis.
    pub(super) fn parameter(&mut self, rest: &mut &str) -> Verdict<Value> {
        let whole = *rest;
        let unclear = || unclear(&format!("${whole}"));
        if let Some(inside) = rest.strip_prefix('{') {
            *rest = inside;
            return self.branch(|shell| shell.braced(rest))?.ok_or_else(|| {
                let written = whole.split_inclusive('}').next().unwrap_or(whole);
                format!("{} may assign or evaluate something", quote(&format!("${written}")))
            });
        }
        // `$[…]` is arithmetic. In zsh the others are flags, and `$~name` runs a glob's qualifiers.
        if rest.starts_with('[') || rest.starts_with(['~', '=', '^', '+']) && !rest[1..].starts_with(['"', ' ']) {
            return Err(unclear());
        }
        let name = if rest.starts_with(|c: char| c.is_ascii_digit()) { special(rest) } else { name(rest) };
        if name.is_empty() {
            // bash drops the `$` of `$"…"`.
            let translated = rest.starts_with('"') && rest.len() > 1;
            return Ok(Value::one(if translated { ANY } else { '$' }));
        }
        // zsh reads a subscript, which is arithmetic, and modifiers such as `:t`, without braces.
        let counted = if name == "#" { rest.trim_start_matches(in_identifier) } else { *rest };
        if counted
            .strip_prefix('[')
            .is_some_and(|index| !index.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(']'))
        {
            return Err(unclear());
        }
        let modified =
            rest.strip_prefix(':').is_some_and(|after| after.starts_with(|c| "&aAcefFghlPqQrsStuwWx".contains(c)));
        let text = if modified || rest.starts_with('[') { ANY.into() } else { self.lookup(name) };
        Ok(Value { text, several: name == "@" })
    }

    /// `None` for a form that is not known to be harmless.
    fn braced(&mut self, rest: &mut &str) -> Verdict<Option<Value>> {
        let length = rest.starts_with('#') && rest[1..].starts_with(in_identifier);
        *rest = &rest[usize::from(length)..];
        let name = name(rest);
        if name.is_empty() || name == "!" {
            return Ok(None);
        }
        let mut value = Value { text: self.lookup(name), several: name == "@" };
        if let Some(after) = rest.strip_prefix('[') {
            *rest = after;
            match until(rest, ']') {
                None => return Ok(None),
                Some("@" | "*") => value.several = true,
                Some(index) => self.arithmetic(index)?,
            }
            value.text = ANY.into();
        }
        let operator = [":-", ":+", ":?", "-", "+", "?", "#", "%", "/", "^", ",", ":", "}"]
            .into_iter()
            .find(|o| rest.starts_with(o));
        let Some(operator) = operator else { return Ok(None) };
        *rest = &rest[operator.len()..];
        match operator {
            "}" if length => return Ok(Some(Value::one(NUMBER))),
            "}" => return Ok(Some(value)),
            ":" if rest.starts_with('=') => return Ok(None),
            ":" => {
                let Some(range) = until(rest, '}') else { return Ok(None) };
                // In zsh a letter here begins a modifier.
                if range.split(':').any(|part| part.starts_with(char::is_alphabetic)) {
                    return Ok(None);
                }
                self.arithmetic(range)?;
                value.text = ANY.into();
            }
            _ => {
                let Some(operand) = self.operand(rest)? else { return Ok(None) };
                value.several |= operand.several;
                value.text = match operator {
                    ":-" | "-" if !length => either(&value.text, &operand.text),
                    _ => ANY.into(),
                };
            }
        }
        Ok(Some(value))
    }

    /// Reads a default or a pattern, up to the closing brace. Shells differ on single quotes here.
    fn operand(&mut self, rest: &mut &str) -> Verdict<Option<Value>> {
        let mut value = Value::one("");
        loop {
            match take(rest) {
                Some('}') => return Ok(Some(value)),
                None | Some('\'' | '{' | '(' | ')' | '<' | '>') => return Ok(None),
                Some('\\') => value.text.extend(take(rest).map(|_| ANY)),
                Some('"') => {
                    let start = *rest;
                    self.quoted(rest, Some('"'), &mut value)?;
                    if start[..start.len() - rest.len()].contains(['\'', '(', '<', '>']) {
                        return Ok(None);
                    }
                }
                Some(sign @ ('$' | '`')) => {
                    let part = self.substitution(sign, rest)?;
                    value = Value { text: value.text + &part.text, several: value.several || part.several };
                }
                Some(c) => value.text.push(c),
            }
        }
    }
}

fn name<'a>(rest: &mut &'a str) -> &'a str {
    if rest.starts_with(['@', '*', '#', '?', '-', '$', '!']) { special(rest) } else { take_while(rest, in_identifier) }
}

fn special<'a>(rest: &mut &'a str) -> &'a str {
    let name;
    (name, *rest) = rest.split_at(1);
    name
}
