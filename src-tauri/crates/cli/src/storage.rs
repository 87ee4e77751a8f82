//! `roost export`, `import FILE`, `backup`, `restore` and `delete`.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use roost_admin::archive::{self, Summary};
use roost_admin::restoring::{self, Restored};
use roost_admin::{Health, examine};
use roost_i18n::t;
use roost_protocol::{DeleteItems, Deleted, Error, Millis, Reference, Result, Which};
use roost_store::Home;

use crate::input::{STANDARD_INPUT, agrees};
use crate::{Inbox, output};

const ASKED_AGAIN: &str = "Connectors, custom widgets, exchanges and pairings need your approval again.";

#[derive(clap::Args)]
pub struct Restore {
    /// A database file [default: the latest sound backup]
    backup: Option<PathBuf>,
    /// Start with an empty database instead
    #[arg(long, conflicts_with = "backup")]
    fresh: bool,
    /// Do not ask before replacing a database that is not damaged
    #[arg(long, short)]
    yes: bool,
}

#[derive(clap::Args)]
pub struct Delete {
    /// Ids, or titles that only one item has
    #[arg(value_name = "REF", value_parser = crate::arguments::text(), required_unless_present = "older_than")]
    items: Vec<String>,
    /// Instead, all that were closed longer ago than this, such as 90d, and other items' repeats of that age
    #[arg(long, value_name = "DURATION", value_parser = age, conflicts_with = "items")]
    older_than: Option<Millis>,
    /// Do not ask
    #[arg(long, short)]
    yes: bool,
    /// Only say what would be deleted
    #[arg(long)]
    dry_run: bool,
}

/// Requires a unit. A bare number would mean seconds, and delete nearly everything.
fn age(text: &str) -> Result<Millis> {
    match text.contains(char::is_alphabetic) {
        true => roost_inbox::when::parse_duration(text),
        false => Err(Error::invalid("Give a unit too, as in 90d or 6mo.")),
    }
}

/// Returns the data folder. Requires `Manage`, because these commands reach connector definitions and settings.
fn own_folder() -> Result<Home> {
    crate::require(roost_protocol::Permission::Manage)?;
    Home::from_environment()
}

fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

fn contents(summary: &Summary) -> String {
    format!("{} and {}", count(summary.items, "item"), count(summary.files, "file"))
}

fn confirm(question: &str) -> Result<()> {
    if !io::stdin().is_terminal() {
        return Err(Error::invalid(format!("{question} Add --yes to confirm. Nothing was changed.")));
    }
    if agrees(question)? { Ok(()) } else { Err(Error::invalid("Nothing was changed.")) }
}

pub fn export(file: Option<PathBuf>) -> Result<()> {
    let (home, file) = (own_folder()?, file.filter(|file| file != Path::new(STANDARD_INPUT)));
    let summary = match &file {
        Some(file) => archive::export_to_file(&home, file)?,
        None => archive::export(&home, io::stdout().lock(), Path::new("standard output"))?,
    };
    summary.remarks.iter().for_each(|remark| output::print_error(remark));
    file.map_or(Ok(()), |file| output::print(&format!("Exported {} to {}.", contents(&summary), file.display())))
}

pub fn import(file: &Path, dry_run: bool) -> Result<()> {
    let (home, path) = (own_folder()?, file.display().to_string());
    let summary = if file == Path::new(STANDARD_INPUT) {
        archive::import(&home, io::stdin().lock(), "Standard input", dry_run)?
    } else {
        let unreadable = |error: io::Error| Error::invalid(t!("error-read", path = &path, cause = error.to_string()));
        archive::import(&home, File::open(file).map_err(unreadable)?, &path, dry_run)?
    };
    if dry_run {
        return output::print(&format!("Would import {}.", contents(&summary)));
    }
    output::print(&format!("Imported {}.", contents(&summary)))?;
    say_where(summary.set_aside)?;
    output::print(&format!("{ASKED_AGAIN} Secrets are not in an export; `roost doctor` shows what is left to set up."))
}

fn say_where(set_aside: Option<PathBuf>) -> Result<()> {
    set_aside.map_or(Ok(()), |folder| output::print(&format!("What was there before is in {}.", folder.display())))
}

pub fn backup(list: bool) -> Result<()> {
    // Agents may not back up, because their backups would rotate out the person's.
    let home = own_folder()?;
    if !list {
        return output::print(&roost_admin::back_up(&home)?.path.display().to_string());
    }
    let backups = roost_admin::backups(&home);
    if backups.is_empty() {
        output::print_error("There is no backup yet. `roost backup` makes one.");
    }
    backups.iter().try_for_each(|backup| output::print(&format!("{}  {}", backup.when(), backup.path.display())))
}

pub fn restore(Restore { backup, fresh, yes }: Restore) -> Result<()> {
    let home = own_folder()?;
    let (backup, what) = match backup {
        _ if fresh => (None, "an empty database".to_owned()),
        Some(path) => {
            let what = format!("{}, with {}", path.display(), count(restoring::check(&path)?, "item"));
            (Some(path), what)
        }
        None => {
            let (latest, items) = restoring::latest_sound(&home).ok_or_else(|| restoring::no_backup(&home))?;
            let what = format!("the backup of {}, with {}", latest.when(), count(items, "item"));
            (Some(latest.path), what)
        }
    };
    if !yes && !matches!(examine(&home.database()), Health::Damaged(_) | Health::Absent) {
        confirm(&format!("The database is not damaged. Set it aside for {what}?"))?;
    }
    let Restored { set_aside, deleted } = restoring::restore(&home, backup.as_deref())?;
    output::print(&if fresh { format!("Started {what}.") } else { format!("Restored {what}. {ASKED_AGAIN}") })?;
    if deleted > 0 {
        output::print(&format!("Left out {} that had been deleted for good.", count(deleted, "item")))?;
    }
    say_where(set_aside)
}

pub fn delete(Delete { items, older_than, yes, dry_run }: Delete) -> Result<()> {
    let inbox = Inbox::open()?;
    let mut which = older_than.map_or(Which::Named(items.into_iter().map(Reference::from).collect()), |age| {
        Which::ClosedBefore(inbox.engine.now() - age)
    });
    let describe = |chosen: &Deleted| {
        let items = match chosen.ids.len() {
            1 => format!("\"{}\"", chosen.title),
            number => count(number, "item"),
        };
        match chosen.repeats {
            0 => items,
            repeats if chosen.ids.is_empty() => count(repeats, "old repeat"),
            repeats => format!("{items} and {}", count(repeats, "old repeat")),
        }
    };
    let chosen = inbox.call(DeleteItems { which: which.clone(), dry_run: true })?;
    if chosen.kept > 0 {
        output::print_error(&format!("Keeping {} still in use.", count(chosen.kept, "item")));
    }
    if chosen.ids.is_empty() && chosen.repeats == 0 {
        // Still delete old backups and orphaned files.
        inbox.call(DeleteItems { which: Which::Named(Vec::new()), dry_run })?;
        return output::print("Nothing to delete.");
    } else if dry_run {
        return output::print(&format!("Would delete {}.", describe(&chosen)));
    } else if !yes {
        // Show the cutoff, in case the person took `6m` for six months rather than six minutes.
        let cutoff = match which {
            Which::ClosedBefore(at) => {
                let verb = if chosen.repeats > 0 { "from" } else { "closed" };
                format!(", {verb} before {},", output::moment(at, inbox.engine.now()))
            }
            Which::Named(_) => String::new(),
        };
        confirm(&format!("Delete {}{cutoff} for good?", describe(&chosen)))?;
    }
    // Delete by id, because a title may match a different item by the time the person confirms.
    if let Which::Named(references) = &mut which {
        *references = chosen.ids.into_iter().map(Reference::from).collect();
    }
    output::print(&format!("Deleted {}.", describe(&inbox.call(DeleteItems { which, dry_run: false })?)))
}
