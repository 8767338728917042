//! The shape of the source.

use std::collections::{BTreeMap, BTreeSet};

use crate::{path, sources};

/// Each file or folder in `src`, with the others that it names.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let module = |entry: std::fs::DirEntry| {
        let name = entry.path().file_stem().unwrap().to_str().unwrap().to_owned();
        let source = sources(&entry.path());
        let named = source.split("crate::").skip(1).map(|rest| rest.split(|c: char| !c.is_ascii_lowercase()).next());
        let others = named.flatten().filter(|&other| other != name).map(str::to_owned).collect();
        (name, others)
    };
    path("src").read_dir().unwrap().map(Result::unwrap).map(module).collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut left = imports();
    assert!(left["puzzles"].contains("board"));
    // A module that needs none of those left can come off, like a window. Only a circle gets stuck.
    while let Some((free, _)) = left.iter().find(|(_, needs)| needs.iter().all(|other| !left.contains_key(other))) {
        left.remove(&free.clone());
    }
    assert_eq!(left, BTreeMap::new());
}

#[test]
fn the_command_is_the_only_binary_so_that_cargo_installs_it_from_git_unasked() {
    let metadata = ["metadata", "--no-deps", "--format-version=1"];
    let output = std::process::Command::new(env!("CARGO")).args(metadata).current_dir(path("")).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap().matches(r#""kind":["bin"]"#).count(), 1);
}
