//! Hermes's jobs and cards, for any process: linking a card, settling, and looking with no host.

use std::ffi::OsString;

use roost_i18n::t;
use roost_inbox::listing;
use roost_protocol::{Error, LinkCard, LinkedCard, Result, Settled};
use roost_store::Durability::{Relaxed, Synced};
use roost_store::memory;
use roost_vendors::hermes::cards::Board;
use roost_vendors::hermes::cards::links::{self, Link};
use roost_vendors::hermes::{Profile, Scanner, Survey};

use crate::host::HomeLock;
use crate::{Caller, Engine};

/// The home that the host watches. Hermes keeps `HERMES_HOME` from its MCP servers, and cron from everyone.
pub(crate) const HERMES_HOME: &str = "hermes.home";

impl Engine {
    /// Hermes's default profile.
    pub(crate) fn hermes(&self) -> Result<Profile> {
        let watched = self.database.read(|db| memory::get(db, HERMES_HOME))?;
        Ok(Profile::named_by_environment()
            .or(watched.map(|home| Profile::at(home.as_ref())))
            .unwrap_or_else(Profile::main))
    }

    /// Brings the rows of Hermes's jobs and cards up to date, unless a host keeps them so.
    pub fn look_at_hermes(&self) -> Result<()> {
        let main = self.hermes()?;
        if !main.home.is_dir() || HomeLock::is_held(&self.home) {
            return Ok(());
        }
        self.apply_survey(&Scanner::glance(main, self.now(), &self.settings().settings))
    }

    pub(crate) fn apply_survey(&self, survey: &Survey) -> Result<()> {
        if self.read(|cx| survey.has_news(cx))? { self.write(Relaxed, |cx| survey.apply(cx)) } else { Ok(()) }
    }

    pub(crate) fn link_card(&self, caller: &Caller, request: LinkCard) -> Result<LinkedCard> {
        let given = |text: Option<String>| text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        let row = self.read(|cx| listing::show(cx, &request.item, None))?.row;
        roost_inbox::mirror::require_own(&row)?;
        if row.is_for_operator() {
            return Err(Error::conflict(t!("error-permission-fixed", title = row.title)));
        }
        // A card that is done closes the item.
        if let Some(agent) = &caller.agent {
            self.read(|cx| agent.check_item(cx, &row.id))?;
        }
        let board = Board::named(&self.hermes()?, given(request.board).as_deref())?;
        let card = match (given(request.card), given(request.title)) {
            (Some(id), None) => board.card(&id)?,
            (None, Some(title)) => {
                board.create(&title, &request.body, given(request.assignee).as_deref(), &self.path_to_hermes())?
            }
            _ => return Err(Error::invalid(t!("hermes-card-or-title"))),
        };
        let link = Link { item: row.id, board, card: card.id };
        self.write(Synced, |cx| links::add(cx, &link, false))?;
        Ok(LinkedCard { item: link.item, board: link.board.name, card: link.card, status: card.status })
    }

    /// The login shell is slow to ask, so it is asked only where nothing else finds Hermes.
    fn path_to_hermes(&self) -> OsString {
        let with = |login: OsString| roost_process::search_path(&self.settings().settings.agent_path, &login);
        let own = with(OsString::new());
        match tokio::runtime::Handle::try_current() {
            Ok(runtime) if roost_process::locate("hermes", &own).is_none() => {
                with(runtime.block_on(roost_process::login_path()).unwrap_or_default())
            }
            _ => own,
        }
    }

    pub(crate) fn settle_done(&self) -> Result<Vec<Settled>> {
        let main = self.hermes()?;
        let finished = links::finished(&self.database.read(|db| links::waiting(db, &main))?);
        self.write(Synced, |cx| links::settle(cx, &finished))
    }
}
