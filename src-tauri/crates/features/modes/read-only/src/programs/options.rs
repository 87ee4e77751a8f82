//! Reads a program's options against a rule, allowing for bundles, abbreviations and words that are not yet known.
//!
//! `rules/README.md` describes the rules.

use crate::value::{NUMBER, Value, is_hole};
use crate::{Verdict, listed, quote};

/// The options found, by name, each with its value.
pub type Given = Vec<(String, Option<Value>)>;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Flag,
    Needed,
    Valued,
    Denied,
}

#[derive(Clone, Default)]
pub struct Options<'a> {
    /// Each option's role, its name or bundle of letters, and the values that it may have.
    listed: Vec<(Role, &'a str, Option<&'a str>)>,
    only: bool,
    words: bool,
    most: Option<usize>,
    operands: Option<&'a str>,
    except: Option<&'a str>,
}

impl<'a> Options<'a> {
    pub fn new(rule: &'a str) -> Self {
        Self::default().and(rule)
    }

    pub fn and(mut self, rule: &'a str) -> Self {
        let (mut parts, mut role) = (rule.split_ascii_whitespace(), Role::Flag);
        while let Some(part) = parts.next() {
            match part {
                "flags" => role = Role::Flag,
                "only" => (role, self.only) = (Role::Flag, true),
                "needs" => (role, self.only) = (Role::Needed, true),
                "values" => role = Role::Valued,
                "deny" => role = Role::Denied,
                "words" => self.words = true,
                "most" => self.most = Some(parts.next().and_then(|most| most.parse().ok()).unwrap_or(0)),
                "except" => self.except = parts.next(),
                "operands" => self.operands = parts.next(),
                _ => {
                    debug_assert!(part.starts_with('-'), "{part} in {rule}");
                    let (name, values) =
                        part.split_once('=').map_or((part, None), |(name, values)| (name, Some(values)));
                    self.listed.push((role, name, values));
                }
            }
        }
        self
    }

    /// Checks all the words, in which options and operands may be mixed. Returns the options and the operands.
    pub fn read<'w>(&self, program: &str, mut words: &'w [Value]) -> Verdict<(Given, Vec<&'w Value>)> {
        let (mut given, mut operands) = (Given::new(), Vec::new());
        let restricts = |(role, _, values): &(Role, _, Option<_>)| *role == Role::Denied || values.is_some();
        if !self.only
            && self.most.is_none()
            && self.operands.or(self.except).is_none()
            && !self.listed.iter().any(restricts)
        {
            return Ok((given, operands));
        }
        // After an option that is not listed, the next word may be its value rather than what it seems.
        let mut sure = true;
        while let [word, rest @ ..] = words {
            // Some programs read every word after an operand as an operand too: `xxd in -p` writes a file named `-p`.
            let counted = self.most.is_some() && !operands.is_empty();
            if word.is("--") && sure && !counted {
                operands.extend(rest);
                break;
            } else if word.may_be_option() && !word.is("-") && !counted {
                (words, sure) = self.option(program, words, sure, &mut given)?;
            } else {
                // A required option must come before the first operand: `kill 1 -l` is not a listing.
                if operands.is_empty() {
                    self.check_needs(program, &given)?;
                }
                operands.push(word);
                (words, sure) = (rest, sure || !word.several);
            }
        }
        let extra = operands.iter().enumerate().find(|(index, word)| {
            self.most.is_some_and(|most| *index >= most || word.several)
                || self.operands.is_some_and(|patterns| !listed(patterns, &word.text))
                || self.except.is_some_and(|patterns| may_fit(patterns, &word.text))
        });
        if let Some((_, word)) = extra {
            return Err(format!("{} is not known to only read when given {}", quote(program), quote(&word.text)));
        }
        self.check_needs(program, &given).map(|()| (given, operands))
    }

    fn check_needs(&self, program: &str, given: &Given) -> Verdict {
        let needed = |name: &str| self.find(name).is_some_and(|(role, _)| role == Role::Needed);
        let needs = self.listed.iter().any(|(role, ..)| *role == Role::Needed);
        if needs && !given.iter().any(|(name, _)| needed(name)) { Err(unknown(program)) } else { Ok(()) }
    }

    /// Reads the options before the first operand. Returns them and the words from that operand on.
    pub fn leading<'w>(&self, program: &str, mut words: &'w [Value]) -> Verdict<(Given, &'w [Value])> {
        let mut given = Given::new();
        while let [word, rest @ ..] = words
            && word.text.starts_with('-')
        {
            if word.is("--") {
                return Ok((given, rest));
            }
            words = self.certain(program, words, &mut given)?;
        }
        Ok((given, words))
    }

    /// Reads one option that must leave no doubt about which word comes next.
    pub fn certain<'w>(&self, program: &str, words: &'w [Value], given: &mut Given) -> Verdict<&'w [Value]> {
        match self.option(program, words, true, given)? {
            (rest, true) if !words[0].several => Ok(rest),
            _ => Err(unknown(&format!("{program} {}", words[0].text))),
        }
    }

    /// Reads the option in the first word. Returns the words after it, and whether the next is surely not a value.
    fn option<'w>(
        &self,
        program: &str,
        words: &'w [Value],
        mut sure: bool,
        given: &mut Given,
    ) -> Verdict<(&'w [Value], bool)> {
        let (word, rest) = (&words[0], &words[1..]);
        let was_sure = sure;
        for (name, attached) in self.names(&word.text) {
            let name = name.replace(NUMBER, "1");
            if name.contains(is_hole) || !word.text.starts_with('-') {
                return Err(hidden(program, word));
            }
            let refusal = || unknown(&format!("{program} {name}"));
            let long = self.words || name.starts_with("--");
            match self.find(&name) {
                Some((Role::Denied, _)) => {
                    return Err(format!("{} can write or run something", quote(&format!("{program} {name}"))));
                }
                Some((Role::Valued, allowed)) => {
                    // If the attached value expands to nothing, a short option takes the next word as its value.
                    let may_vanish = !long && attached.is_some_and(|text| text.chars().all(is_hole));
                    let (value, after) = match (attached, rest) {
                        (Some(text), _) => (Value { text: text.into(), ..*word }, rest),
                        (None, [value, after @ ..]) => (value.clone(), after),
                        (None, []) => return if allowed.is_none() { Ok((rest, true)) } else { Err(refusal()) },
                    };
                    if allowed.is_some_and(|allowed| value.several || !listed(allowed, &value.text)) {
                        return Err(unknown(&format!("{program} {name} {}", value.text)));
                    }
                    if attached.is_none()
                        && value.may_be_option()
                        && (!sure || value.several || !self.only && value.exact().is_some())
                    {
                        return Ok((rest, false));
                    }
                    let certain = !may_vanish && (!value.several || attached.is_some() && was_sure);
                    if self.only && !certain {
                        return Err(hidden(program, &value));
                    }
                    given.push((name, Some(value)));
                    return Ok((after, certain));
                }
                // `--list=false` switches a flag off.
                Some((Role::Needed, _)) if long && attached.is_some() => return Err(refusal()),
                Some(_) => given.push((name, None)),
                None if self.only => return Err(refusal()),
                None if long => return Ok((rest, attached.is_some() && !word.several)),
                None => sure &= name.ends_with(|c: char| c.is_ascii_digit()),
            }
        }
        Ok((rest, sure))
    }

    /// The options that a word may hold, each with the text that would be its value.
    fn names<'t>(&self, text: &'t str) -> Box<dyn Iterator<Item = (String, Option<&'t str>)> + 't> {
        if self.words || text.starts_with("--") || text == "-" {
            let (name, value) = text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
            return Box::new([(name.to_owned(), value)].into_iter());
        }
        let after = move |at: usize| Some(&text[at..]).filter(|rest| !rest.is_empty());
        let letters = text.char_indices().skip(usize::from(text.starts_with('-')));
        Box::new(letters.map(move |(at, letter)| (format!("-{letter}"), after(at + letter.len_utf8()))))
    }

    fn find(&self, name: &str) -> Option<(Role, Option<&'a str>)> {
        let bare = name.trim_start_matches('-');
        let long = self.words || name.starts_with("--");
        let same_kind =
            || self.listed.iter().filter(move |(_, listed, _)| self.words || listed.starts_with("--") == long);
        let exact = same_kind().find(|(_, each, _)| match each.trim_start_matches('-') {
            each if long => listed(each, bare),
            letters => !bare.is_empty() && letters.contains(bare),
        });
        // Many programs accept any unambiguous start of a long option, and some ignore its case.
        let abbreviated = || {
            let bare = bare.to_ascii_lowercase();
            same_kind().find(|(role, each, _)| *role == Role::Denied && each.trim_start_matches('-').starts_with(&bare))
        };
        exact
            .or_else(|| if long && !bare.is_empty() { abbreviated() } else { None })
            .map(|(role, _, values)| (*role, *values))
    }
}

pub fn unknown(command: &str) -> String {
    format!("{} is not known to only read", quote(command))
}

pub fn hidden(program: &str, word: &Value) -> String {
    let (program, word) = (quote(program), quote(&word.text));
    format!(
        "a glob, variable or input ({word}) could give {program} any option: quote it, and put `./` or `--` before it"
    )
}

/// Returns whether `text` could match one of the patterns, whatever its holes expand to.
fn may_fit(patterns: &str, text: &str) -> bool {
    let Some((start, _)) = text.split_once(is_hole) else { return listed(patterns, text) };
    listed(patterns, start) || patterns.split(',').any(|pattern| pattern.starts_with(start) || pattern.starts_with('*'))
}
