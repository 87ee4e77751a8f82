//! Parses the titles and opening messages that the inbox plugin generated.

use roost_protocol::ItemType;

/// Parses `<emoji> <name> · <Mon> <day>`, with an optional ` #2`. Returns the emoji and the name.
pub(super) fn title(decorated: &str) -> (&str, &str) {
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_date = |end: &str| match end.split(' ').collect::<Vec<_>>().as_slice() {
        [_month, day, counters @ ..] => {
            is_number(day) && counters.iter().all(|counter| counter.strip_prefix('#').is_some_and(is_number))
        }
        _ => false,
    };
    let undated = decorated.rsplit_once(" · ").filter(|(_, end)| is_date(end)).map_or(decorated, |(start, _)| start);
    let is_emoji = |word: &str| !word.is_ascii() && !word.chars().any(char::is_alphabetic);
    undated.split_once(' ').filter(|(first, _)| is_emoji(first)).unwrap_or(("", undated))
}

/// Types may share an emoji, and then the label in the opening message decides.
pub(super) fn type_key(emoji: &str, heading: &str, types: &[ItemType]) -> String {
    let bare = |emoji: &str| emoji.replace('\u{FE0F}', "");
    let sharing: Vec<_> = types.iter().filter(|known| bare(&known.emoji) == bare(emoji)).collect();
    let heading = heading.trim_end_matches(['*', '_']);
    let labelled =
        sharing.iter().filter(|known| heading.ends_with(known.label.as_str())).max_by_key(|known| known.label.len());
    labelled.or(sharing.first()).map_or("read", |known| &known.key).to_owned()
}

#[derive(Default)]
pub(super) struct Opening<'a> {
    pub heading: &'a str,
    pub source: Option<&'a str>,
    pub body: &'a str,
    pub ask: String,
}

/// Parses a heading, the body, a `---` rule and the ask. If the plugin failed to add the rest, there is only the ask.
pub(super) fn opening(message: &str) -> Opening<'_> {
    let (heading, rest) = message.split_once('\n').unwrap_or((message, ""));
    if !heading.contains('📥') {
        return Opening { ask: ask(message), ..Opening::default() };
    }
    let (body, last) = rest.rsplit_once("\n---\n").unwrap_or((rest, ""));
    Opening { heading, source: heading.split('`').nth(1), body: body.trim_matches('\n'), ask: ask(last) }
}

/// Returns the ask, without a last sentence that only explains how to close the item in the plugin.
fn ask(text: &str) -> String {
    let ask = roost_text::line(text.trim().trim_start_matches("**").trim_end_matches("**"));
    let ends = ask.match_indices(['.', '?', '!']).map(|(at, _)| at + 1).filter(|at| ask[*at..].starts_with(' '));
    let Some((before, last)) = ends.max().map(|at| ask.split_at(at)) else { return ask };
    let last = last.to_lowercase();
    let words: Vec<_> = last.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let says_how = words.windows(2).any(|pair| matches!(pair, ["say" | "reply", "read" | "done"]));
    if says_how && words.len() <= 10 && roost_text::length(before) >= 12 { before.to_owned() } else { ask }
}

/// Returns the list of rules that ends the hidden first message and includes the reply notes. Rules about the plugin's
/// own commands are left out.
pub(super) fn reply_notes(seed: &str, body: &str) -> String {
    let is_bullet = |line: &str| line.starts_with("- ");
    let after_body = seed.split_once(body).map_or(seed, |(_, after)| after);
    let lines = after_body.split("\n\n").flat_map(|paragraph| paragraph.lines().skip_while(|line| !is_bullet(line)));
    let mut rules: Vec<String> = Vec::new();
    // The body is untrusted, so none of its lines may be taken as a note.
    for line in lines.filter(|line| !body.contains(line)) {
        match rules.last_mut() {
            Some(rule) if !is_bullet(line) => *rule += &format!("\n{line}"),
            _ => rules.push(line.to_owned()),
        }
    }
    rules.retain(|rule| !rule.contains("desktop-inbox") && !rule.contains("inbox-item"));
    rules.join("\n")
}
