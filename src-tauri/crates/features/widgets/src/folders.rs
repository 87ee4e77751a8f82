//! The folder that holds one folder for each widget.

use std::path::{Path, PathBuf};
use std::{fs, io};

use roost_i18n::t;
use roost_protocol::{Error, Result, Text};
use roost_store::{Durability, Home, unwritable};

use crate::{Files, files, manifest};

/// A walk gives up after this many entries, whatever they are.
const MOST_ENTRIES: usize = 2_000;

pub struct WidgetFolders(PathBuf);

pub(crate) fn read_up_to(path: &Path, most: usize) -> Result<Vec<u8>> {
    roost_store::files::read_up_to(path, most).map_err(|error| unreadable(path, error))
}

fn unreadable(path: &Path, error: io::Error) -> Error {
    Error::invalid(t!("custom-unreadable", file = path.display().to_string(), cause = Text::of_error(error)))
}

impl WidgetFolders {
    pub fn of(home: &Home) -> Self {
        Self::at(home.path().join("board").join("widgets"))
    }

    pub fn at(path: PathBuf) -> Self {
        Self(path)
    }

    pub fn create(&self) -> Result<&Path> {
        fs::create_dir_all(&self.0).map(|()| self.0.as_path()).map_err(|error| unwritable(&self.0, &error))
    }

    pub fn folder(&self, name: &str) -> Result<PathBuf> {
        manifest::check_name(name).map(|()| self.0.join(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.folder(name).is_ok_and(|folder| folder.symlink_metadata().is_ok_and(|found| found.is_dir()))
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).filter(|name| self.has(name)).collect()
    }

    /// Links, hidden files and files of other types are no part of a widget.
    pub fn read(&self, name: &str) -> Result<Files> {
        let root = self.existing(name)?;
        let (mut found, mut folders, mut entries) = (Files::default(), vec![String::new()], 0);
        while let Some(prefix) = folders.pop() {
            let folder = root.join(&prefix);
            for entry in fs::read_dir(&folder).map_err(|error| unreadable(&folder, error))?.flatten() {
                entries += 1;
                if entries > MOST_ENTRIES {
                    return Err(Error::invalid(t!("custom-too-many", most = files::MOST_FILES)));
                }
                let (Ok(part), Ok(kind)) = (entry.file_name().into_string(), entry.file_type()) else { continue };
                let path = format!("{prefix}{part}");
                if kind.is_dir() && files::is_plain(&part) {
                    folders.push(path + "/");
                } else if kind.is_file() && files::is_path(&path) {
                    found.0.insert(path, read_up_to(&entry.path(), files::MOST_BYTES)?);
                    found.check_limits()?;
                }
            }
        }
        Ok(found)
    }

    /// Turns `old` into `new`, and leaves alone whatever else is in the folder.
    pub fn write(&self, name: &str, old: &Files, new: &Files) -> Result<()> {
        let root = self.folder(name)?;
        let changed: Vec<_> = new.0.iter().filter(|(path, bytes)| old.get(path) != Some(bytes)).collect();
        for (path, _) in &changed {
            if root.join(path).ancestors().skip(1).take_while(|step| *step != self.0).any(Path::is_symlink) {
                return Err(Error::invalid(t!("custom-path-link", path = *path)));
            }
        }
        for path in old.0.keys().filter(|path| new.get(path).is_none()).map(|path| root.join(path)) {
            fs::remove_file(&path).map_err(|error| unwritable(&path, &error))?;
        }
        for (path, bytes) in changed {
            let path = root.join(path);
            replace(&path, bytes).map_err(|error| unwritable(&path, &error))?;
        }
        Ok(())
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        let folder = self.existing(name)?;
        fs::remove_dir_all(&folder).map_err(|error| unwritable(&folder, &error))
    }

    fn existing(&self, name: &str) -> Result<PathBuf> {
        let folder = self.folder(name)?;
        self.has(name).then_some(folder).ok_or_else(|| Error::not_found(t!("custom-unknown", name = name)))
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    roost_store::files::replace(path, bytes, Durability::Synced)
}
