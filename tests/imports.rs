//! The folders import in one order, which is the order in which their parent declares them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

type ModulePath = Vec<String>;

/// The parents that list their modules in order of import, and not of the alphabet.
const ORDERED: [&str; 7] = [
    "",
    "chargen",
    "sequence",
    "store",
    "store/file",
    "store/roster",
    "store/saves",
];

/// A rule may call the supplements' joins, and what harms may call what harms.
fn is_allowed_circle(parent: &[String], imported: &str) -> bool {
    let parent = parent.join("/");
    (parent == "sequence" && imported == "supplement") || parent == "sequence/harm"
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each module with its text, but for tests.
fn modules(folder: &Path, path: &[String], found: &mut Vec<(ModulePath, String)>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let file = entry.path();
        let name = file
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let own = [path, std::slice::from_ref(&name)].concat();
        if name == "tests" || name == "fixture" || name == "main" {
            continue;
        } else if file.is_dir() {
            modules(&file, &own, found);
        } else {
            let text = fs::read_to_string(&file)
                .unwrap_or_default()
                .replace('\r', "");
            let code = text
                .split("#[cfg(test)]\nmod tests {")
                .next()
                .unwrap_or_default();
            let is_parent = name == "mod" || name == "lib";
            found.push((if is_parent { path.to_vec() } else { own }, code.to_owned()));
        }
    }
}

fn all_modules() -> Vec<(ModulePath, String)> {
    let mut found = Vec::new();
    modules(&source_folder(), &[], &mut found);
    assert!(found.len() > 100, "the source has not been found");
    found
}

/// Every path that the `use` items of a module name, from the crate's root.
fn imports(module: &[String], text: &str) -> Vec<ModulePath> {
    let mut paths = Vec::new();
    for item in text.split("\nuse ").skip(1) {
        let tree = item.split(';').next().unwrap_or_default();
        let mut open = vec![Vec::new()];
        let mut path: ModulePath = Vec::new();
        let spaced = tree
            .replace("::", " ")
            .replace('{', " { ")
            .replace('}', " , } ")
            .replace(',', " , ");
        for token in spaced.split_whitespace().chain([","]) {
            match token {
                "{" => open.push(path.clone()),
                "}" => drop(open.pop()),
                "," => {
                    paths.extend(resolved(module, &path));
                    path = open.last().cloned().unwrap_or_default();
                }
                name => path.push(name.to_owned()),
            }
        }
    }
    paths
}

fn resolved(module: &[String], path: &[String]) -> Option<ModulePath> {
    let supers = path.iter().take_while(|name| *name == "super").count();
    match path.first()?.as_str() {
        "crate" => Some(path[1..].to_vec()),
        "super" => Some([&module[..module.len() - supers], &path[supers..]].concat()),
        _ => None,
    }
}

/// For each parent, which of its modules imports from which other.
fn edges() -> BTreeMap<ModulePath, BTreeSet<(String, String)>> {
    let all = all_modules();
    let mut edges = BTreeMap::<_, BTreeSet<_>>::new();
    for (module, text) in &all {
        for path in imports(module, text) {
            let shared = module
                .iter()
                .zip(&path)
                .take_while(|(one, other)| one == other)
                .count();
            if let (Some(from), Some(to)) = (module.get(shared), path.get(shared))
                && all.iter().any(|(known, _)| known[..] == path[..=shared])
                && !is_allowed_circle(&module[..shared], to)
            {
                edges
                    .entry(module[..shared].to_vec())
                    .or_default()
                    .insert((from.clone(), to.clone()));
            }
        }
    }
    edges
}

#[test]
fn each_folder_imports_only_from_those_declared_before_it() {
    let edges = edges();
    for (parent, text) in all_modules() {
        if !ORDERED.contains(&parent.join("/").as_str()) {
            continue;
        }
        let place = |name: &str| text.find(&format!("mod {name};"));
        let upward: Vec<_> = edges[&parent]
            .iter()
            .filter(|(from, to)| place(from) < place(to))
            .collect();
        assert!(upward.is_empty(), "in {parent:?}: {upward:?}");
    }
}

#[test]
fn no_rules_or_files_import_one_another_in_a_circle() {
    for (parent, mut edges) in edges() {
        if !parent
            .first()
            .is_some_and(|top| top == "sequence" || top == "store")
        {
            continue;
        }
        // What imports nothing that is left can be in no circle.
        while let Some(edge) = edges
            .iter()
            .find(|(_, to)| edges.iter().all(|(from, _)| from != to))
            .cloned()
        {
            edges.remove(&edge);
        }
        assert!(edges.is_empty(), "in {parent:?}: {edges:?}");
    }
}

#[test]
fn the_store_knows_nothing_of_reports_or_commands() {
    let edges = edges();
    let of_store = edges[&Vec::new()]
        .iter()
        .filter(|(from, _)| from == "store");
    let imported: Vec<&str> = of_store.map(|(_, to)| to.as_str()).collect();
    assert!(imported.contains(&"game"));
    assert!(!imported.contains(&"report") && !imported.contains(&"command"));
}

#[test]
fn a_scene_has_methods_only_among_the_figures() {
    for (module, text) in all_modules() {
        let has_methods = text.contains("impl Scene<") || text.contains("impl<'a> Scene<");
        assert!(
            !has_methods || module.join("/").starts_with("sequence/figures"),
            "{module:?}"
        );
    }
}
