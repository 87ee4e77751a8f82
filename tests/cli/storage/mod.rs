//! Keeping data: the doctor, export and import, backups, deleting, and the data of earlier versions.

mod archive;
mod backups;
mod deleting;
mod doctor;
mod fixtures;
mod forgetting;
mod obstacles;
mod repeats;

use std::path::{Path, PathBuf};

use roost_harness::Scratch;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures")
}

/// What `scripts/make-fixture` has put there.
fn unpacked(fixture: &str) -> Scratch {
    let home = Scratch::default();
    home.run("tar", &["--no-same-owner", "-xzf", fixtures().join(fixture).to_str().unwrap()]).text();
    home
}

fn lived_in() -> Scratch {
    unpacked("schema-10.tar.gz")
}

fn number(home: &Scratch, query: &str) -> i64 {
    home.database().query_row(query, [], |row| row.get(0)).unwrap()
}

/// The names in a folder, which need not exist.
fn names(home: &Scratch, folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(home.path(folder)).into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
