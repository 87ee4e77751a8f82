//! Builds a data folder from an export, all or nothing.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use roost_engine::storage::deleted;
use roost_engine::storage::disarming::Origin;
use roost_engine::storage::disarming::take_over;
use roost_i18n::t;
use roost_protocol::{Error, ErrorCode, Result, Text};
use roost_store::{Connection, Database, Failure, Home, SCHEMA_VERSION, schema};
use serde::Deserialize;
use serde::de::DeserializeSeed;
use serde_json::json;

use super::files::Entry;
use super::seeds::{Object, Sink};
use super::tables::{self, Row, Table};
use super::{FORMAT, Summary};
use crate::staging::{self, Staging};
use crate::{Health, examine, shown};

/// The tables that Roost fills just by starting in a new data folder.
const WRITTEN_BY_A_LAUNCH: [&str; 4] = ["memory", "personal", "board_versions", "board_tabs"];

#[derive(Deserialize)]
struct Header {
    roost_export: Option<u32>,
    schema: Option<u32>,
    #[serde(default)]
    folder: String,
}

/// `name` identifies the source in error messages.
pub fn import(home: &Home, source: impl Read, name: &str, dry_run: bool) -> Result<Summary> {
    if !is_unused(home)? {
        return Err(Error::conflict(t!("storage-import-occupied", path = shown(home.path()))));
    }
    let locked = staging::lock(home)?;
    let staging = Staging::new(home, &locked)?;
    let broken = |cause: String| Error::invalid(t!("storage-import-broken", path = name, cause = cause));
    let foreign = || Error::invalid(t!("storage-import-foreign", path = name));

    // The input is copied and read twice, because a tool such as jq may have put the header after the tables.
    let copy = spool(source, staging.home.path()).map_err(|error| broken(error.to_string()))?.ok_or_else(foreign)?;
    let from_the_start = || (&copy).rewind().map(|()| BufReader::new(&copy)).map_err(Error::broken);
    let header: Header = serde_json::from_reader(from_the_start()?).map_err(|error| broken(error.to_string()))?;
    let version = match (header.roost_export, header.schema.map(i64::from)) {
        (Some(FORMAT), Some(version @ 1..=SCHEMA_VERSION)) => version,
        (Some(1..), Some(1..)) => return Err(Error::new(ErrorCode::TooNew, t!("storage-import-newer", path = name))),
        _ => return Err(foreign()),
    };

    let files = schema::build(&staging.home, version, |db| {
        let missing = tables::names(db)?;
        let mut loader = Loader { db, home: &staging.home, version, missing, table: None, files: Vec::new() };
        let mut json = serde_json::Deserializer::from_reader(from_the_start()?);
        Object::Export(&mut loader).deserialize(&mut json).map_err(|error| Error::invalid(error.to_string()))?;
        loader.finish()
    });
    let ready = files.and_then(|files| {
        take_over(&staging.home, Origin::Export)?;
        let database = Database::open(&staging.home)?;
        database.write(roost_store::Durability::Synced, |db| {
            move_attachments(db, &header.folder, home)?;
            Ok((files, db.query_row("SELECT count(*) FROM items", [], |row| row.get(0))?))
        })
    });
    let (files, items) = ready.map_err(|error| broken(error.message.trim_end_matches('.').to_owned()))?;
    let set_aside = if dry_run { None } else { staging.install(&files)? };
    if !dry_run {
        deleted::forget_imported(home)?;
    }
    Ok(Summary { items, files: files.len(), set_aside, remarks: Vec::new() })
}

fn is_unused(home: &Home) -> Result<bool> {
    if examine(&home.database()) == Health::Absent {
        return Ok(true);
    }
    Database::open(home)?.read(|db| {
        let mut is_unused = !db.prepare("SELECT 1 FROM board_versions WHERE version > 1")?.exists([])?;
        for name in tables::names(db)?.iter().filter(|name| !WRITTEN_BY_A_LAUNCH.contains(&name.as_str())) {
            is_unused &= !db.prepare(&format!("SELECT 1 FROM \"{name}\""))?.exists([])?;
        }
        Ok(is_unused)
    })
}

/// Copies the input to a temporary UTF-8 file, or returns `None` if it does not start like a JSON object. Only UTF-16
/// input is read into memory whole.
fn spool(mut source: impl Read, folder: &Path) -> io::Result<Option<File>> {
    let mut start = Vec::new();
    source.by_ref().take(4096).read_to_end(&mut start)?;
    if !roost_text::decode(&start).trim_start().starts_with('{') {
        return Ok(None);
    }
    let (mut copy, unmarked) = (tempfile::tempfile_in(folder)?, start.strip_prefix("\u{FEFF}".as_bytes()));
    if start.contains(&0) {
        source.read_to_end(&mut start)?;
        copy.write_all(roost_text::decode(&start).as_bytes())?;
    } else {
        io::copy(&mut unmarked.unwrap_or(&start).chain(source), &mut copy)?;
    }
    Ok(Some(copy))
}

struct Loader<'a> {
    db: &'a Connection,
    home: &'a Home,
    version: i64,
    /// The schema's tables that have not been read from the export yet.
    missing: Vec<String>,
    table: Option<Table>,
    files: Vec<PathBuf>,
}

impl Sink for Loader<'_> {
    fn start_table(&mut self, name: &str) -> std::result::Result<(), Text> {
        let unknown = || t!("storage-import-table", schema = self.version, table = roost_text::shorten(name, 80));
        let name = self.missing.remove(self.missing.iter().position(|known| known == name).ok_or_else(unknown)?);
        // A migration may have put rows there, and the export has them too.
        let table = self.db.execute(&format!("DELETE FROM \"{name}\""), []).and_then(|_| Table::read(self.db, &name));
        table.map(|table| self.table = Some(table)).map_err(Text::of_error)
    }

    fn row(&mut self, row: Row) -> std::result::Result<(), Text> {
        self.table.as_ref().map_or(Ok(()), |table| table.insert(self.db, row))
    }

    fn file(&mut self, file: Entry) -> std::result::Result<(), Text> {
        file.write(self.home).map(|path| self.files.push(path))
    }
}

impl Loader<'_> {
    fn finish(self) -> roost_store::Result<Vec<PathBuf>> {
        let refuse = |cause| Err(Failure::Refused(Error::invalid(cause)));
        if let Some(table) = self.missing.first() {
            return refuse(t!("storage-import-table-missing", table = table));
        }
        let mut check = self.db.prepare("SELECT \"table\", parent FROM pragma_foreign_key_check")?;
        match check.query_map([], |row| Ok((row.get::<_, String>(0)?, row.get::<_, String>(1)?)))?.next().transpose()? {
            Some((table, parent)) => refuse(t!("storage-import-orphan", table = table, parent = parent)),
            None => Ok(self.files),
        }
    }
}

/// Rewrites the absolute attachment paths in stored messages to point into the new data folder.
fn move_attachments(db: &Connection, from: &str, to: &Home) -> rusqlite::Result<()> {
    let start = |folder: &str| format!("\"path\":{}", json!(folder).to_string().strip_suffix('"').unwrap_or_default());
    let (old, new) = (start(from), start(&to.path().to_string_lossy()));
    for (table, column) in [("lines", "entry"), ("queue", "message")].into_iter().filter(|_| !from.is_empty()) {
        db.execute(
            &format!("UPDATE {table} SET {column} = replace({column}, ?1, ?2) WHERE instr({column}, ?1)"),
            [&old, &new],
        )?;
    }
    Ok(())
}
