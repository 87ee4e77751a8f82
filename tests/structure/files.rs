//! In the engine, the daemon and the gateway, no file imports another in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::{Item, UseTree};

use crate::root;

/// A module's path below its crate's root.
type Module = Vec<String>;

fn flatten(tree: &UseTree, mut path: Module, paths: &mut Vec<Module>) {
    match tree {
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            flatten(&step.tree, path, paths);
        }
        UseTree::Group(group) => group.items.iter().for_each(|tree| flatten(tree, path.clone(), paths)),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            paths.push([path, vec![ident.to_string()]].concat());
        }
        UseTree::Glob(_) => paths.push(path),
    }
}

/// Adds the paths that a module's file imports, from the crate's root, and those of the files below it.
fn read(sources: &Path, module: Module, imports: &mut BTreeMap<Module, Vec<Module>>) {
    let stem = sources.join(module.join("/"));
    let file =
        [stem.join("lib.rs"), stem.join("mod.rs"), stem.with_extension("rs")].into_iter().find(|file| file.exists());
    let mut paths = Vec::new();
    for item in syn::parse_file(&std::fs::read_to_string(file.unwrap()).unwrap()).unwrap().items {
        match item {
            Item::Use(import) => flatten(&import.tree, Vec::new(), &mut paths),
            Item::Mod(child) if child.content.is_none() => {
                read(sources, [module.clone(), vec![child.ident.to_string()]].concat(), imports);
            }
            _ => {}
        }
    }
    let absolute = |path: Module| {
        path.into_iter().fold(module.clone(), |mut reached, step| {
            match step.as_str() {
                "crate" => reached.clear(),
                "super" => reached.truncate(reached.len() - 1),
                "self" => {}
                _ => reached.push(step),
            }
            reached
        })
    };
    imports.insert(module.clone(), paths.into_iter().map(absolute).collect());
}

/// The modules that are in a circle, or import one that is.
fn circular(sources: &Path) -> Vec<String> {
    let mut imports = BTreeMap::new();
    read(sources, Vec::new(), &mut imports);
    let file_of =
        |path: &Module| imports.keys().filter(|module| path.starts_with(module)).max_by_key(|module| module.len());
    let mut left: BTreeSet<&Module> = imports.keys().collect();
    while let Some(&free) = left.iter().find(|module| {
        imports[**module].iter().filter_map(file_of).all(|imported| imported == **module || !left.contains(imported))
    }) {
        left.remove(free);
    }
    left.into_iter().map(|module| module.join("::")).collect()
}

#[test]
fn no_file_imports_another_in_a_circle() {
    for name in ["engine", "daemon", "gateway"] {
        assert_eq!(circular(&root().join("src-tauri/crates").join(name).join("src")), [""; 0], "in {name}");
    }
}

#[test]
fn a_circle_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("lib", "mod a; mod b; mod c;"),
        ("a", "use crate::{b::B, c};"),
        ("b", "use super::a::A;"),
        ("c", "use std::io;"),
    ];
    for (name, text) in files {
        std::fs::write(folder.path().join(name).with_extension("rs"), text).unwrap();
    }
    assert_eq!(circular(folder.path()), ["a", "b"]);
}
