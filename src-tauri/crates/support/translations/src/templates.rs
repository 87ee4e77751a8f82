//! Recognises which English message a text is, and with which values.

use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use roost_i18n::{Catalogue, FluentArgs, FluentValue};

const DEEPEST: usize = 3;
const LONGEST_TEXT: usize = 32 * 1024;

/// One form of a message: `head`, then each value's name and the text after that value.
#[derive(Clone, Default)]
struct Template {
    id: &'static str,
    head: String,
    slots: Vec<(&'static str, String)>,
    /// Each value that picked this form, and the key that it matched.
    picked_by: Vec<(&'static str, &'static str)>,
}

static TEMPLATES: LazyLock<Vec<Template>> = LazyLock::new(|| {
    let files = roost_i18n::english_sources().filter_map(|source| fluent_syntax::parser::parse_runtime(source).ok());
    let mut templates = Vec::new();
    for entry in files.flat_map(|file| file.body) {
        if let Entry::Message(message) = entry
            && let Some(pattern) = &message.value
        {
            templates.extend(extend(vec![Template { id: message.id.name, ..Template::default() }], pattern));
        }
    }
    templates
});

/// Each of `forms`, followed by each form of `pattern`.
fn extend(mut forms: Vec<Template>, pattern: &Pattern<&'static str>) -> Vec<Template> {
    use Expression::{Inline, Select};
    use InlineExpression::{StringLiteral, VariableReference};
    use PatternElement::{Placeable, TextElement};

    for element in &pattern.elements {
        match element {
            TextElement { value } | Placeable { expression: Inline(StringLiteral { value }) } => {
                for form in &mut forms {
                    form.slots.last_mut().map_or(&mut form.head, |(_, after)| after).push_str(value);
                }
            }
            Placeable { expression: Inline(VariableReference { id }) } => {
                forms.iter_mut().for_each(|form| form.slots.push((id.name, String::new())));
            }
            Placeable { expression: Select { selector: VariableReference { id }, variants } } => {
                let before = std::mem::take(&mut forms);
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    let mut picked = before.clone();
                    picked.iter_mut().for_each(|form| form.picked_by.push((id.name, key)));
                    forms.extend(extend(picked, &variant.value));
                }
            }
            Placeable { .. } => return Vec::new(),
        }
    }
    forms
}

impl Template {
    fn letters(&self) -> usize {
        let texts = self.slots.iter().map(|(_, after)| after).chain([&self.head]);
        texts.flat_map(|text| text.chars()).filter(|letter| letter.is_alphabetic()).count()
    }

    fn is_of(&self, families: &[&str]) -> bool {
        families.iter().any(|family| self.id.starts_with(family))
    }

    /// A form with few words of its own, such as "{ $source } on { $machine }", fits much that is not Roost's.
    fn least_letters(&self, families: &[&str]) -> usize {
        match self.slots.first() {
            None => 1,
            Some((name, _)) if self.head.is_empty() && *name != "count" && families == [""] => 10,
            Some(_) => 4,
        }
    }

    /// Whether this value may be a message itself.
    fn nests(&self, name: &str) -> bool {
        match name {
            "cause" | "first" | "printed" | "problem" | "reason" | "why" => true,
            "what" => self.id.starts_with("board-did-"),
            "body" | "error" => self.id.starts_with("run-"),
            _ => false,
        }
    }

    fn values<'a>(&self, text: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
        let mut rest = text.strip_prefix(&self.head)?;
        let mut values = Vec::new();
        for (place, (name, after)) in self.slots.iter().enumerate() {
            let is_last = place + 1 == self.slots.len();
            let (value, further) = if is_last { (rest.strip_suffix(after)?, "") } else { rest.split_once(after)? };
            let is_one_word = !value.is_empty() && value.chars().all(char::is_alphanumeric);
            if *name == "count" && value.parse::<f64>().is_err() || matches!(*name, "code" | "signal") && !is_one_word {
                return None;
            }
            values.push((*name, value));
            rest = further;
        }
        rest.is_empty().then_some(values)
    }
}

fn value(text: &str) -> FluentValue<'_> {
    text.parse::<u32>().ok().filter(|number| number.to_string() == text).map_or(text.into(), FluentValue::from)
}

pub fn retell(catalogue: &Catalogue, text: &str, families: &[&str]) -> Option<String> {
    best_match(catalogue, text, families, DEEPEST).map(|(_, retold)| retold)
}

/// The retelling that accounts for the most letters of `text`, and how many those are.
fn best_match(catalogue: &Catalogue, text: &str, families: &[&str], depth: usize) -> Option<(usize, String)> {
    let depth = depth.checked_sub(1).filter(|_| (1..=LONGEST_TEXT).contains(&text.len()))?;
    let matches = TEMPLATES.iter().filter(|template| template.is_of(families)).filter_map(|template| {
        let values = template.values(text)?;
        let (mut arguments, mut letters) = (FluentArgs::new(), template.letters());
        for (name, key) in &template.picked_by {
            arguments.set(*name, value(if *key == "one" { "1" } else { key }));
        }
        for (name, text) in values {
            match template.nests(name).then(|| best_match(catalogue, text, families, depth)).flatten() {
                Some((more, nested)) => {
                    letters += more;
                    arguments.set(name, nested);
                }
                None => arguments.set(name, value(text)),
            }
        }
        (letters >= template.least_letters(families))
            .then(|| Some((letters, catalogue.translation(template.id, Some(&arguments))?)))
            .flatten()
    });
    matches.min_by_key(|(letters, _)| std::cmp::Reverse(*letters))
}

/// The short messages of these families that take no values, each in English and translated.
pub fn phrases(catalogue: &Catalogue, families: &[&str]) -> Vec<(String, String)> {
    let plain = TEMPLATES.iter().filter(|template| template.slots.is_empty() && template.head.len() < 48);
    let translated = |template: &Template| Some((template.head.clone(), catalogue.translation(template.id, None)?));
    plain.filter(|template| template.is_of(families)).filter_map(translated).collect()
}
