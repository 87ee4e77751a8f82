//! The outcome of a turn in a mode: the files that changed, and the turn's card.

use roost_conversations::{Turn, transcript};
use roost_engine::blocking;
use roost_i18n::t;
use roost_inbox::Context;
use roost_modes::cards::{self, Directive};
use roost_modes::leftovers;
use roost_modes::notes::DebugStage;
use roost_protocol::{Card, CardChoice, CardKind, Entry, ItemId, Mode};

use super::turn::{Enforcement, with_git};

/// Returns the stage of a Debug turn, based on the last card before the message at `asked_at`.
pub fn debug_stage(cx: Context, item: &ItemId, asked_at: u32) -> roost_store::Result<DebugStage> {
    let Some(line) = transcript::newest(cx.db, item, "card", asked_at)? else { return Ok(DebugStage::Unknown) };
    let answers_it = transcript::newest(cx.db, item, "person", asked_at)?.is_none_or(|said| said.number < line.number);
    Ok(match line.entry {
        Entry::Card(Card { chosen: Some(CardChoice::Fixed), .. }) if answers_it => DebugStage::CleanUp,
        Entry::Card(Card { kind: CardKind::Debug { round }, chosen: None | Some(CardChoice::StillBroken) }) => {
            DebugStage::Round(round.unwrap_or(1) + 1)
        }
        _ => DebugStage::Unknown,
    })
}

impl Enforcement {
    /// Returns the turn's closing lines: what changed, and the card. The card's directive is removed from the reply.
    pub async fn end(self, turn: &mut Turn, finished: bool) -> Vec<Entry> {
        let Self { mode, debug, plans, remote, path, before, .. } = self;
        let suits = |directive: &Directive| match directive {
            Directive::Debug(_) => mode == Mode::Debug,
            Directive::Questions(_) | Directive::Approve(_) => mode == Mode::Plan,
        };
        // Search every reply, since Hermes may prompt its model again after the one that ends with the directive.
        let mut directive = None;
        turn.shorten_replies(|reply| {
            let (found, rest) = cards::directive(reply).filter(|(found, _)| finished && suits(found))?;
            directive = Some(found);
            Some(rest.len())
        });

        let mut entries = Vec::new();
        if let Some(before) = before {
            let folder = before.folder().to_string_lossy().into_owned();
            let except = (mode == Mode::Plan).then(|| std::path::PathBuf::from(plans.whole_folder()));
            entries.extend(with_git(move || before.changes(&path, except.as_deref())).await.map(
                |changed| match mode {
                    _ if changed.count > 0 => Entry::Changed(changed),
                    Mode::Plan => Entry::Notice(t!("mode-only-the-plan", folder = &folder)),
                    _ => Entry::Notice(t!("mode-no-changes", folder = &folder)),
                },
            ));
        }
        let card = |kind| Entry::Card(Card { kind, chosen: None });
        let cleaned_up = finished && mode == Mode::Debug && debug == DebugStage::CleanUp;
        let last = blocking(move || {
            Ok(Some(match directive {
                _ if cleaned_up && remote => Entry::Notice(t!("mode-search-remote")),
                _ if cleaned_up => match leftovers::search(plans.cwd(), roost_vendors::project_folders()) {
                    (found, _) if found.count > 0 => card(CardKind::Leftovers(found)),
                    (_, true) => Entry::Notice(t!("mode-no-leftovers")),
                    (_, false) => Entry::Notice(t!("mode-search-cut")),
                },
                Some(directive) => card(directive.card(&plans, remote)?),
                None => return Ok(None),
            }))
        });
        entries.extend(last.await.unwrap_or_else(|error| Some(Entry::Notice(error.message))));
        entries
    }
}
