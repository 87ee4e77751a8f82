//! The four built-in item types, and the person's changes to them.

use roost_i18n::{message, t};
use roost_protocol::ItemType;

use super::entry::{Entry, Problem};

pub(super) fn built_in() -> Vec<ItemType> {
    [("read", "📖", "book"), ("answer", "💬", "comment"), ("decide", "⚖️", "law"), ("do", "✅", "checklist")]
        .into_iter()
        .map(|(key, emoji, icon)| {
            let words = |field: &str| message(&format!("type-{key}-{field}"), Vec::new());
            ItemType {
                key: key.to_owned(),
                label: words("label"),
                emoji: emoji.to_owned(),
                icon: icon.to_owned(),
                how: words("how"),
                ask: words("ask"),
                built_in: true,
            }
        })
        .collect()
}

fn custom(key: &str) -> ItemType {
    let mut letters = key.chars();
    ItemType {
        key: key.to_owned(),
        label: letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into(),
        emoji: "📌".to_owned(),
        icon: "pin".to_owned(),
        how: t!("type-custom-how"),
        ask: t!("type-custom-ask"),
        built_in: false,
    }
}

pub(super) fn apply(table: &Entry, types: &mut Vec<ItemType>, unknown: &mut Vec<Problem>) -> Result<(), Problem> {
    for entry in table.entries()? {
        let key = entry.name()?;
        let place = types.iter().position(|known| known.key == key).unwrap_or_else(|| {
            types.push(custom(&key));
            types.len() - 1
        });
        let item_type = &mut types[place];
        let (mut icon, mut emoji) = (String::new(), String::new());
        for field in entry.entries()? {
            match field.key {
                "label" => replace(&mut item_type.label, field.line()?),
                "how" => replace(&mut item_type.how, field.block()?),
                "ask" => replace(&mut item_type.ask, field.line()?),
                "icon" => icon = field.line()?.trim_start_matches("codicon-").to_owned(),
                "emoji" => emoji = field.line()?,
                _ => unknown.push(field.unknown()),
            }
        }
        // An emoji with no icon clears the default icon, so that the emoji shows.
        if !icon.is_empty() || !emoji.is_empty() {
            item_type.icon = icon;
        }
        replace(&mut item_type.emoji, emoji);
    }
    Ok(())
}

/// An empty value leaves the default.
fn replace<T: From<String>>(default: &mut T, value: String) {
    if !value.is_empty() {
        *default = value.into();
    }
}
