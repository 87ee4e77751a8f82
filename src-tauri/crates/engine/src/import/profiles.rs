//! Imports the items, settings, secrets, chats and mode of each Hermes profile.

use std::collections::{BTreeMap, HashSet};

use crate::import::plugins::items::OldInbox;
use crate::import::plugins::settings::{Configuration, Setting};
use crate::import::plugins::{ball, ledger};
use roost_i18n::t;
use roost_inbox::importing::Place;
use roost_modes::Markers;
use roost_protocol::{Caller, ErrorCode, ImportHermes, Imported, ItemId, Mode, Result, Text};
use roost_store::Durability::Synced;
use roost_store::settings;
use roost_vendors::hermes::Profile;

use super::{boards, chats, exchanges};
use crate::engine::Engine;
use crate::transaction::Transaction;

use crate::webhook::Credential;

/// Items per transaction. Other writers can run between batches.
const BATCH: usize = 100;

/// In the order in which the summary names them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Open,
    Snoozed,
    Done,
    Link,
    Type,
    Setting,
    Secret,
    Chat,
}

struct Import<'a> {
    engine: &'a Engine,
    dry_run: bool,
    counts: BTreeMap<Kind, usize>,
    mode: Option<Mode>,
    problems: Vec<Text>,
    /// The keys already seen in this import. Where profiles disagree, the first wins.
    met: HashSet<String>,
}

fn import_hermes(engine: &Engine, dry_run: bool) -> Result<Imported> {
    // Two imports at once would both find everything new.
    let _lock = (!dry_run).then(|| engine.home.acquire_lock("import.lock")).transpose()?;

    let (counts, problems, met) = Default::default();
    let mut import = Import { engine, dry_run, counts, mode: None, problems, met };
    crate::hermes::main_profile(engine)?.all().iter().for_each(|profile| import.profile(profile));

    let counted = import.counts.into_iter().filter(|(_, count)| *count > 0).map(|(kind, count)| match kind {
        Kind::Open => t!("import-open", count = count),
        Kind::Snoozed => t!("import-snoozed", count = count),
        Kind::Done => t!("import-done", count = count),
        Kind::Link => t!("import-links", count = count),
        Kind::Type => t!("import-types", count = count),
        Kind::Setting => t!("import-settings", count = count),
        Kind::Secret => t!("import-secrets", count = count),
        Kind::Chat => t!("import-chats", count = count),
    });
    let mode = import.mode.map(|mode| t!("import-mode", mode = mode.name()));
    let mut imported = Imported { summary: counted.chain(mode).collect(), problems: import.problems };
    exchanges::import_exchanges(engine, dry_run, &mut imported)?;
    boards::import_boards(engine, dry_run, imported)
}

/// Finds the item that was imported from this Hermes session id, or with this old title.
pub fn imported_item(engine: &Engine, reference: &str) -> Result<Option<ItemId>> {
    engine.database.read(|db| ledger::find(db, reference))
}

impl Import<'_> {
    /// Imports one profile. A failure in one part does not stop the others.
    fn profile(&mut self, profile: &Profile) {
        let plugins = Configuration::of(profile).map(|configuration| {
            // Items come after their types, and wait for the next import if those cannot be written.
            let inbox = self.settings(&configuration).and_then(|()| self.items(&configuration));
            [inbox, self.secrets(&configuration)]
        });
        let plugins = plugins.unwrap_or_else(|error| [Err(error), Ok(())]);
        let failures = plugins.into_iter().chain([self.chats(profile), self.mode(profile)]).filter_map(Result::err);
        self.problems.extend(failures.map(|error| error.message));
    }

    fn count(&mut self, kind: Kind, count: usize) {
        *self.counts.entry(kind).or_default() += count;
    }

    /// Runs `bring` unless this or an earlier import has seen `key`. Returns whether it imported anything.
    fn once(&mut self, key: String, bring: impl FnOnce(&mut Self) -> Result<bool>) -> Result<bool> {
        if !self.met.insert(key.clone()) || self.engine.database.read(|db| ledger::has(db, &key))? {
            return Ok(false);
        }
        let problems = self.problems.len();
        let brought = bring(self)?;
        // Do not record a refused value, so that it is imported once it has been fixed.
        if !self.dry_run && self.problems.len() == problems {
            self.engine.database.write(Synced, |db| ledger::note(db, &key))?;
        }
        Ok(brought)
    }

    fn settings(&mut self, configuration: &Configuration) -> Result<()> {
        for (kind, settings) in [(Kind::Type, configuration.types()), (Kind::Setting, configuration.settings())] {
            for setting in settings {
                let Some(setting) = setting.for_all_of(&crate::hermes::main_profile(self.engine)?.all()) else {
                    continue;
                };
                let brought =
                    self.once(format!("setting:{}", setting.name.join(".")), |import| import.set(&setting))?;
                self.count(kind, brought.into());
            }
        }
        if self.dry_run { Ok(()) } else { self.engine.reload_settings().map(drop) }
    }

    fn set(&mut self, setting: &Setting) -> Result<bool> {
        let home = &self.engine.home;
        if setting.is_set_in(home)? {
            return Ok(false);
        }
        let mut values = setting.values.iter().filter(|_| !self.dry_run);
        match values.try_for_each(|(path, value)| settings::edit(home, path, Some(value))) {
            // Report the value as refused, unless the fault is in Roost's own settings file.
            Err(error) if error.code == ErrorCode::Invalid && self.engine.settings().problem.is_none() => {
                self.problems.push(t!("import-setting-refused", name = setting.name.join("."), cause = error.message));
                Ok(false)
            }
            result => result.map(|()| true),
        }
    }

    fn secrets(&mut self, configuration: &Configuration) -> Result<()> {
        for (credential, key) in
            [(Credential::Token, "webhook_token"), (Credential::GithubSecret, "github_webhook_secret")]
        {
            let Some(secret) = configuration.secret(key, credential.variable()) else { continue };
            let brought = self.once(format!("secret:{key}"), |import| {
                let home = &import.engine.home;
                // A dry run leaves the keyring alone, since that may ask to be unlocked.
                Ok(import.dry_run || credential.is_missing(home)? && credential.set(home, &secret).map(|_| true)?)
            })?;
            self.count(Kind::Secret, brought.into());
        }
        Ok(())
    }

    fn items(&mut self, configuration: &Configuration) -> Result<()> {
        let (engine, inbox) = (self.engine, OldInbox::read(configuration)?);
        self.problems.extend(inbox.problems.iter().map(|error| error.message.clone()));
        let new = engine.database.read(|db| inbox.not_imported(db))?;
        for batch in new.chunks(BATCH) {
            if !self.dry_run {
                let histories = inbox.histories(batch)?;
                engine.write(Synced, |cx| {
                    batch.iter().zip(histories).try_for_each(|(old, talk)| inbox.store(cx, old, talk))
                })?;
            }
            for old in batch {
                let kind = match old.place {
                    Place::Snoozed { until, .. } if until > engine.now() => Kind::Snoozed,
                    Place::Done => Kind::Done,
                    _ => Kind::Open,
                };
                self.count(kind, 1);
            }
        }
        let links = match self.dry_run {
            true => engine.read(|cx| inbox.link_cards(cx, true))?,
            false => engine.write(Synced, |cx| inbox.link_cards(cx, false))?,
        };
        self.count(Kind::Link, links);
        Ok(())
    }

    fn chats(&mut self, profile: &Profile) -> Result<()> {
        let threads = ball::threads(profile)?;
        if threads.is_empty() {
            return Ok(());
        }
        let brought = self.engine.write(Synced, |cx| {
            cx.db.execute_batch("SAVEPOINT chats")?;
            let mut brought = 0;
            for thread in threads {
                let key = format!("thread:{}", thread.key);
                if !ledger::has(cx.db, &key)? {
                    brought += usize::from(chats::adopt(cx, chats::adopted(thread, profile))?);
                    ledger::note(cx.db, &key)?;
                }
            }
            cx.db.execute_batch(if self.dry_run { "ROLLBACK TO chats; RELEASE chats" } else { "RELEASE chats" })?;
            Ok(brought)
        })?;
        self.count(Kind::Chat, brought);
        Ok(())
    }

    fn mode(&mut self, profile: &Profile) -> Result<()> {
        let Some(mode) = ball::default_mode(profile)? else { return Ok(()) };
        let markers = Markers::new(self.engine.home.path());
        let is_news = mode != Mode::default() && markers.default_mode().is_none();
        let bring = |import: &mut Self| Ok(is_news && (import.dry_run || markers.set_default(mode).map(|()| true)?));
        if self.once("mode".to_owned(), bring)? {
            self.mode = Some(mode);
        }
        Ok(())
    }
}

impl Transaction for ImportHermes {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        import_hermes(engine, self.dry_run)
    }
}
