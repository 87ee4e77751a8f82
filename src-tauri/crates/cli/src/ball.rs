//! `roost ball`.

use std::path::Path;

use roost_protocol::{Ball, Result};

use crate::{Inbox, input, output};

pub fn run(words: &[String]) -> Result<()> {
    if words != ["judge"] {
        return output::print(&Inbox::open()?.call(Ball { arguments: words.join(" ") })?);
    }
    let reply = roost_text::block(&input::read(Path::new(input::STANDARD_INPUT), "reply")?);
    let judgement = roost_classifier::judge(&reply);
    output::print_json(&Judged { verdict: judgement.verdict.name(), note: judgement.note })
}

#[derive(serde::Serialize)]
struct Judged {
    verdict: &'static str,
    note: String,
}
