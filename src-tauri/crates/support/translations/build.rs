//! Joins each language's files into one text, so that a new file needs no change of code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../i18n");
    let mut table = String::new();
    for folder in sorted(Path::new("../i18n"))?.into_iter().filter(|path| path.is_dir() && !path.ends_with("en")) {
        let mut text = String::new();
        for file in sorted(&folder)?.into_iter().filter(|path| path.extension().is_some_and(|end| end == "ftl")) {
            let source = fs::read_to_string(file)?;
            let lines = source.trim_start_matches('\u{feff}').lines().filter(|line| !line.starts_with('#'));
            lines.for_each(|line| text.extend([line, "\n"]));
        }
        if !text.is_empty() {
            writeln!(table, "({:?}, {text:?}),", folder.file_name().unwrap_or_default())?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("translations.rs"), format!("&[{table}]"))?)
}
