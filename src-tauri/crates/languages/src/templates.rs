//! Recognises which English message a text is, and with which values.

use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use roost_words::{Catalogue, FluentArgs, FluentValue};

/// Values that may be messages themselves.
const NESTING: [&str; 6] = ["cause", "first", "printed", "problem", "reason", "why"];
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

/// Those with the most words of their own come first, as the surest matches.
static TEMPLATES: LazyLock<Vec<Template>> = LazyLock::new(|| {
    let files = roost_words::english_sources().filter_map(|source| fluent_syntax::parser::parse_runtime(source).ok());
    let mut templates = Vec::new();
    for entry in files.flat_map(|file| file.body) {
        if let Entry::Message(message) = entry
            && let Some(pattern) = &message.value
        {
            templates.extend(extend(vec![Template { id: message.id.name, ..Template::default() }], pattern));
        }
    }
    templates.sort_by_cached_key(|template| std::cmp::Reverse(template.letters()));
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

    fn values<'a>(&self, text: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
        let mut rest = text.strip_prefix(&self.head)?;
        let mut values = Vec::new();
        for (place, (name, after)) in self.slots.iter().enumerate() {
            let is_last = place + 1 == self.slots.len();
            let (value, further) = if is_last { (rest.strip_suffix(after)?, "") } else { rest.split_once(after)? };
            if *name == "count" && value.parse::<f64>().is_err() {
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
    retell_within(catalogue, text, families, DEEPEST)
}

fn retell_within(catalogue: &Catalogue, text: &str, families: &[&str], depth: usize) -> Option<String> {
    let depth = depth.checked_sub(1).filter(|_| (1..=LONGEST_TEXT).contains(&text.len()))?;
    TEMPLATES.iter().find_map(|template| {
        let values = template.values(text).filter(|_| template.is_of(families))?;
        let mut arguments = FluentArgs::new();
        for (name, key) in &template.picked_by {
            arguments.set(*name, value(if *key == "one" { "1" } else { key }));
        }
        // A form that is all values and punctuation fits nearly anything.
        let mut is_recognised = template.letters() > 1;
        for (name, text) in values {
            let nests = NESTING.contains(&name) || template.is_of(&["board-did-"]);
            let nested = nests.then(|| retell_within(catalogue, text, families, depth)).flatten();
            is_recognised |= nested.is_some();
            arguments.set(name, nested.map_or_else(|| value(text), FluentValue::from));
        }
        is_recognised.then(|| catalogue.translation(template.id, Some(&arguments))).flatten()
    })
}

/// The short messages of these families that take no values, each in English and translated.
pub fn phrases(catalogue: &Catalogue, families: &[&str]) -> Vec<(String, String)> {
    let plain = TEMPLATES.iter().filter(|template| template.slots.is_empty() && template.head.len() < 48);
    let translated = |template: &Template| Some((template.head.clone(), catalogue.translation(template.id, None)?));
    plain.filter(|template| template.is_of(families)).filter_map(translated).collect()
}
