//! `roost ball`.

use std::path::Path;

use roost_protocol::{Ball, Result};

use crate::{Inbox, input, output};

pub fn run(words: &[String]) -> Result<()> {
    if words != ["judge"] {
        return output::print(&Inbox::open()?.call(Ball { arguments: words.join(" ") })?);
    }
    let reply = roost_text::block(&input::read(Path::new(input::STANDARD_INPUT), "reply")?);
    let classification = roost_classifier::classify(&reply);
    output::print_json(&Judged { verdict: classification.verdict.name(), note: classification.note })
}

#[derive(serde::Serialize)]
struct Judged {
    verdict: &'static str,
    note: String,
}
