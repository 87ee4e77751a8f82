//! Writes the export from one snapshot, a row or a file at a time, each on a line of its own.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use roost_engine::storage::attachments;
use roost_i18n::t;
use roost_protocol::{Error, Result};
use roost_store::{Database, Home, SCHEMA_VERSION, private, unwritable};
use serde_json::json;

use super::files::{self, Entry};
use super::tables::{self, Table};
use super::{FORMAT, Summary};
use crate::{now, shown};

/// Creates the file with owner-only permissions. Fails if `path` already exists.
pub fn export_to_file(home: &Home, path: &Path) -> Result<Summary> {
    if path.symlink_metadata().is_ok() {
        return Err(Error::conflict(t!("storage-export-exists", path = shown(path))));
    }
    let failed = |error: io::Error| unwritable(path, &error);
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The file has no name until it is complete, so an interrupted export leaves nothing behind.
    let mut file = tempfile::tempfile_in(folder).map_err(|error| failed(error.kind().into()))?;
    let summary = export(home, &mut file, path)?;
    give_name(file, path).map(|()| summary).map_err(failed)
}

/// Only Linux can link a file that has no name, and not on every file system. Elsewhere it is copied.
fn give_name(mut file: File, path: &Path) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        use std::os::fd::AsRawFd;

        use rustix::fs::{AtFlags, CWD, Mode, fchmod, linkat};
        file.sync_all()?;
        let own = format!("/proc/self/fd/{}", file.as_raw_fd());
        let linked =
            fchmod(&file, Mode::RUSR | Mode::WUSR).and_then(|()| linkat(CWD, own, CWD, path, AtFlags::SYMLINK_FOLLOW));
        if linked.is_ok() {
            return Ok(());
        }
    }
    let mut named = private().create_new(true).open(path)?;
    let copied = file.rewind().and_then(|()| io::copy(&mut file, &mut named)).and_then(|_| named.sync_all());
    copied.inspect_err(|_| _ = std::fs::remove_file(path))
}

/// `name` identifies the destination in error messages.
pub fn export(home: &Home, to: impl Write, name: &Path) -> Result<Summary> {
    let (database, mut summary) = (Database::open(home)?, Summary::default());
    let mut out = Writer { to: BufWriter::with_capacity(64 * 1024, to), name, is_first: true };
    out.open("{")?;
    out.member(1, &format!("\"roost_export\": {FORMAT}"))?;
    out.member(1, &format!("\"schema\": {SCHEMA_VERSION}"))?;
    out.member(1, &format!("\"exported_at\": {}", now()))?;
    out.member(1, &format!("\"folder\": {}", json!(home.path().to_string_lossy())))?;

    out.member(1, "\"tables\": ").and_then(|()| out.open("{"))?;
    let sent = database.read(|db| {
        for name in tables::names(db)? {
            out.member(2, &format!("\"{name}\": ")).and_then(|()| out.open("["))?;
            Table::read(db, &name)?.each_row(db, |row| out.member(3, row))?;
            out.close(2, "]")?;
        }
        summary.items = db.query_row("SELECT count(*) FROM items", [], |row| row.get(0))?;
        attachments::sent(db)
    })?;
    out.close(1, "}")?;

    out.member(1, "\"files\": ").and_then(|()| out.open("["))?;
    for path in files::list(home, &sent, &mut summary.remarks) {
        if let Some(entry) = Entry::read(home, path, &mut summary.remarks) {
            out.member(2, &serde_json::to_string(&entry).map_err(Error::broken)?)?;
            summary.files += 1;
        }
    }
    out.close(1, "]").and_then(|()| out.close(0, "}\n"))?;
    out.to.flush().map(|()| summary).map_err(|error| unwritable(name, &error))
}

struct Writer<'a, To: Write> {
    to: BufWriter<To>,
    name: &'a Path,
    /// The list or object that is open has no member yet.
    is_first: bool,
}

impl<To: Write> Writer<'_, To> {
    fn put(&mut self, parts: &[&str]) -> Result<()> {
        parts
            .iter()
            .try_for_each(|part| self.to.write_all(part.as_bytes()))
            .map_err(|error| unwritable(self.name, &error))
    }

    fn open(&mut self, bracket: &str) -> Result<()> {
        self.is_first = true;
        self.put(&[bracket])
    }

    fn member(&mut self, depth: usize, text: &str) -> Result<()> {
        let separator = if std::mem::take(&mut self.is_first) { "\n" } else { ",\n" };
        self.put(&[separator, &"  ".repeat(depth), text])
    }

    fn close(&mut self, depth: usize, bracket: &str) -> Result<()> {
        match std::mem::take(&mut self.is_first) {
            true => self.put(&[bracket]),
            false => self.put(&["\n", &"  ".repeat(depth), bracket]),
        }
    }
}
