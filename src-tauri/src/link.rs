//! `roost://item/ID` links. Any web page can offer one, so a link selects an item and does nothing else.

use roost_i18n::t;
use roost_protocol::{ItemId, Text};

const PREFIX: &str = "roost://item/";
const LONGEST_WORD: usize = 64;

pub fn item(link: &str) -> Result<ItemId, Text> {
    let named = link.split_at_checked(PREFIX.len()).filter(|(start, _)| start.eq_ignore_ascii_case(PREFIX));
    // Some browsers add the slash.
    let id = named.map_or("", |(_, id)| id.strip_suffix('/').unwrap_or(id));
    let is_id = match id.split_once('@') {
        Some((id, machine)) => is_word(id, "") && is_word(machine, "-_."),
        None => is_word(id, ""),
    };
    if is_id { Ok(id.to_ascii_lowercase().into()) } else { Err(t!("link-refused")) }
}

fn is_word(text: &str, marks: &str) -> bool {
    (1..=LONGEST_WORD).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_plain_id_is_taken() {
        for link in ["roost://item/b2cd3f", "ROOST://Item/B2CD3F/"] {
            assert_eq!(super::item(link), Ok("b2cd3f".into()));
        }
        assert_eq!(super::item("roost://item/b2cd3f@build-1"), Ok("b2cd3f@build-1".into()));
        let long = format!("roost://item/{}", "a".repeat(65));
        let tails =
            ["", "/", "a/b", "../a", "a?answer=Yes", "a#b", "a%00", "a b", "a\n", "é", "a//", "a@", "@b", "a@b@c"];
        let others = ["", "roost://itemé/a", "roost://board/a", "roost:item/a", "https://item/a", &long];
        for link in tails.map(|tail| format!("roost://item/{tail}")).into_iter().chain(others.map(str::to_owned)) {
            assert!(super::item(&link).is_err(), "{link}");
        }
    }
}
