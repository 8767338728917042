//! The shape of the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::path;

/// Each file or subfolder of a folder, with the others that it imports from.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// The list of rule sets is built from most files of `puzzles/`, and those files look a puzzle's rules up in it.
const MAY_CLOSE_A_CIRCLE: &str = "Rules";

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().to_owned()
}

/// A file, or all those under a folder, apart from tests.
fn files(path: &Path) -> Vec<PathBuf> {
    match path.is_dir() {
        true => entries(path).flat_map(|entry| files(&entry)).collect(),
        false if stem(path).ends_with("tests") => Vec::new(),
        false => vec![path.to_owned()],
    }
}

/// A file without its comments and its tests.
fn code(file: &Path) -> String {
    let text = std::fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|sign: char| !sign.is_alphanumeric() && sign != '_').filter(|word| !word.is_empty())
}

/// The names that follow `prefix`: `a` in `prefix::a::b`, and `a` and `c` in `prefix::{a::b, c}`.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let starts = code.match_indices(prefix).filter(|&(at, _)| !code[..at].ends_with("::"));
    starts.flat_map(|(at, _)| {
        let rest = &code[at + prefix.len()..];
        let list = rest.strip_prefix('{').map(|list| list.split(';').next().unwrap().split(',').collect());
        list.unwrap_or(vec![rest]).into_iter().filter_map(|item| words(item).next())
    })
}

/// A name that the folder's `mod.rs` re-exports counts as an import from the file that defines it.
fn imports(root: &Path, folder: &Path) -> Imports {
    let index =
        ["mod.rs", "lib.rs", "main.rs"].map(|name| folder.join(name)).into_iter().find(|it| it.exists()).unwrap();
    let parts: Vec<_> = entries(folder).filter(|entry| *entry != index).collect();
    let mut homes: BTreeMap<_, _> = parts.iter().map(|part| (stem(part), stem(part))).collect();
    for statement in code(&index).split("use self::").skip(1) {
        let names: Vec<_> = words(statement.split(';').next().unwrap()).collect();
        homes.extend(names.iter().map(|&name| (name.to_owned(), names[0].to_owned())));
    }
    homes.remove(MAY_CLOSE_A_CIRCLE);

    let from_root = folder.strip_prefix(root).unwrap().iter().map(|name| format!("{}::", name.display()));
    let absolute = format!("crate::{}", from_root.collect::<String>());
    let imports_of = |part: &PathBuf| {
        let mut others = BTreeSet::new();
        for file in files(part) {
            let depth = file.strip_prefix(folder).unwrap().iter().count() - usize::from(file.ends_with("mod.rs"));
            for prefix in [&absolute, &"super::".repeat(depth)] {
                others.extend(names_after(&code(&file), prefix).filter_map(|name| homes.get(name).cloned()));
            }
        }
        others.remove(&stem(part));
        (stem(part), others)
    };
    parts.iter().map(imports_of).collect()
}

/// Removes whatever imports nothing that is left. Only circles remain, and what depends on them.
fn circles(mut imports: Imports) -> Imports {
    while let Some((free, _)) = imports.iter().find(|(_, needs)| needs.iter().all(|it| !imports.contains_key(it))) {
        imports.remove(&free.clone());
    }
    imports
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let command = path("src/bin/peelback");
    let folders: BTreeSet<_> = files(&path("src")).iter().map(|file| file.parent().unwrap().to_owned()).collect();
    for folder in folders {
        let root = if folder == command { &command } else { &path("src") };
        assert_eq!(circles(imports(root, &folder)), Imports::new(), "in {}", folder.display());
    }
}

#[test]
fn a_circle_is_seen_through_a_re_export_and_a_subfolder() {
    let root = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(root.path().join("x/b")).unwrap();
    for (file, text) in [
        ("mod.rs", "pub use self::a::{A, Other};"),
        ("a.rs", "use crate::x::b::inner::B;"),
        ("b/inner.rs", "use super::super::{c, A};"),
        ("c.rs", "// super::A"),
    ] {
        std::fs::write(root.path().join("x").join(file), text).unwrap();
    }
    assert_eq!(circles(imports(root.path(), &root.path().join("x"))).into_keys().collect::<Vec<_>>(), ["a", "b"]);
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::new();
    for file in files(&path("src")) {
        // An indented type belongs to a trait or a function.
        for line in code(&file).lines().filter(|line| !line.starts_with(' ')) {
            let mut words = words(line).skip_while(|word| ["pub", "crate", "super"].contains(word));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) = (words.next(), words.next()) {
                assert_eq!(homes.insert(name.to_owned(), file.clone()), None, "{name} is also in {}", file.display());
            }
        }
    }
    assert!(homes.contains_key("Puzzle") && homes.contains_key("Peel"));
}

#[test]
fn the_command_is_the_only_binary_so_that_cargo_installs_it_from_git_unasked() {
    let metadata = ["metadata", "--no-deps", "--format-version=1"];
    let output = std::process::Command::new(env!("CARGO")).args(metadata).current_dir(path("")).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap().matches(r#""kind":["bin"]"#).count(), 1);
}
