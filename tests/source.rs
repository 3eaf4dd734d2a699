//! Rules for the source itself.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// The crates whose files may not import each other in a circle.
const CRATES: &[&str] = &[
    ".",
    "adapters/chart",
    "adapters/discord",
    "adapters/store",
    "adapters/telegram",
    "adapters/terminal",
    "adapters/web",
    "bot-core",
    "engine",
    "extensions/games",
    "extensions/table",
    "i18n",
    "migrations",
    "service",
];

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut circles = Vec::new();
    for name in CRATES {
        let mut files = Vec::new();
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(name).join("src");
        read_files(&source, &source, &mut files);
        circles.extend(Crate::new(files).circles().map(|circle| format!("{name}: {circle}")));
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_through_re_exports_and_parents() {
    let circles = |files: [(&str, &str); 3]| {
        Vec::from_iter(Crate::new(files.map(|(path, text)| (path.into(), text.into()))).circles())
    };
    let root = ("lib.rs", "mod a; mod b; pub use self::{a::A as First, b::B}; struct Root;");
    let a = ("a.rs", "use crate::b::{self, B}; pub struct A;");
    assert_eq!(circles([root, a, ("b/mod.rs", "use crate::First;")]), ["a → b → a"]);
    assert_eq!(circles([root, a, ("b/mod.rs", "use crate::a; m!(a::A);")]), ["a → b → a"]);
    assert_eq!(
        circles([root, a, ("b/mod.rs", "type B = super::Root;")]),
        ["crate → b → crate", "a → b → crate → a"]
    );
    assert!(
        circles([root, a, ("b/mod.rs", "/// [`crate::First`]\nmod tests { use crate::a::A; }")])
            .is_empty()
    );
}

#[test]
fn every_page_with_a_rust_snippet_is_a_doctest() {
    for page in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap() {
        let page = page.unwrap();
        if fs::read_to_string(page.path()).is_ok_and(|text| text.contains("```rust")) {
            let included =
                format!("#[doc = include_str!(\"../docs/{}\")]", page.file_name().display());
            assert!(
                include_str!("../src/lib.rs").contains(&included),
                "src/lib.rs lacks {included}"
            );
        }
    }
}

fn read_files(source: &Path, folder: &Path, files: &mut Vec<(PathBuf, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            read_files(source, &path, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push((
                path.strip_prefix(source).unwrap().into(),
                fs::read_to_string(&path).unwrap(),
            ));
        }
    }
}

/// The segments of a path, such as `crate::dice::parse`.
type Segments = Vec<String>;

/// Each file by its module's path from the root.
struct Crate(BTreeMap<Segments, File>);

#[derive(Default)]
struct File {
    /// Every path that it names, in a `use` or anywhere else.
    paths: Vec<Segments>,
    /// What each name that it has brought in with `use` stands for.
    imports: BTreeMap<String, Segments>,
}

impl Crate {
    fn new(files: impl IntoIterator<Item = (PathBuf, String)>) -> Self {
        let mut modules = BTreeMap::new();
        for (path, text) in files {
            let mut module: Segments =
                path.with_extension("").iter().map(|part| part.display().to_string()).collect();
            module.pop_if(|last| last == "mod" || last == "lib");
            let mut file = File::default();
            file.read(text.parse().unwrap(), &[], false);
            modules.insert(module, file);
        }
        Self(modules)
    }

    /// The module that defines the item at `path`. `None` for a module, or another crate's item.
    fn definer(&self, from: &[String], path: &[String]) -> Option<Segments> {
        let mut module = from.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let (child, rest) = ([&module[..], &path[index..=index]].concat(), &path[index + 1..]);
            let import = self.0.get(&module)?.imports.get(segment);
            match (segment.as_str(), import) {
                ("crate", _) => module.clear(),
                ("super", _) => drop(module.pop()),
                ("self", _) => {}
                // A function can have the name of its module.
                _ if self.0.contains_key(&child) && !(rest.is_empty() && import.is_some()) => {
                    module = child
                }
                (_, Some(import)) if import[0] != *segment || rest.is_empty() => {
                    return self.definer(&module, &[import, rest].concat());
                }
                _ => return (index > 0).then_some(module),
            }
        }
        None
    }

    /// The shortest circle through each file that is not on one found before.
    fn circles(&self) -> impl Iterator<Item = String> {
        let mut reported = BTreeSet::new();
        self.0.keys().filter_map(move |start| {
            if reported.contains(start) {
                return None;
            }
            let circle = self.way_back(start)?;
            reported.extend(circle.clone());
            let name = |module: &Segments| {
                if module.is_empty() { "crate".into() } else { module.join("::") }
            };
            Some(circle.iter().map(name).collect::<Vec<_>>().join(" → "))
        })
    }

    fn way_back(&self, start: &Segments) -> Option<Vec<Segments>> {
        let (mut ways, mut seen) = (VecDeque::from([vec![start.clone()]]), BTreeSet::new());
        while let Some(way) = ways.pop_front() {
            let here = &way[way.len() - 1];
            for next in self.0[here].paths.iter().filter_map(|path| self.definer(here, path)) {
                if next != *here && seen.insert(next.clone()) {
                    let longer = [&way[..], std::slice::from_ref(&next)].concat();
                    if next == *start {
                        return Some(longer);
                    }
                    ways.push_back(longer);
                }
            }
        }
        None
    }
}

impl File {
    /// `prefix` is what stands before the braces of a `use`.
    fn read(&mut self, tokens: TokenStream, prefix: &[String], mut is_in_use: bool) {
        let mut tokens = tokens.into_iter().peekable();
        let mut path = prefix.to_vec();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Ident(word) if word == "use" => is_in_use = true,
                // This passes over an inline module, which holds tests.
                TokenTree::Ident(word) if word == "mod" => drop(tokens.nth(1)),
                TokenTree::Ident(word) => {
                    path.push(word.to_string());
                    if tokens.next_if(is_joint_colon).is_some() {
                        tokens.next();
                        continue;
                    }
                    path.pop_if(|last| last == "self");
                    let is_renamed =
                        is_in_use && tokens.next_if(|next| next.to_string() == "as").is_some();
                    let name = if is_renamed {
                        tokens.next().map(|name| name.to_string())
                    } else {
                        path.last().cloned()
                    };
                    if let Some(name) = name
                        && path.len() > 1
                    {
                        if is_in_use {
                            self.imports.insert(name, path.clone());
                        }
                        self.paths.push(path);
                    }
                }
                TokenTree::Group(group) if is_in_use && group.delimiter() == Delimiter::Brace => {
                    self.read(group.stream(), &path, true);
                }
                TokenTree::Group(group) => self.read(group.stream(), &[], false),
                TokenTree::Punct(sign) if is_in_use && sign.as_char() == '*' => {
                    self.paths.push([path, vec!["*".into()]].concat());
                }
                // `use<T>` is a bound, and no import.
                TokenTree::Punct(sign) if matches!(sign.as_char(), ';' | '<') => is_in_use = false,
                _ => {}
            }
            path = prefix.to_vec();
        }
    }
}

fn is_joint_colon(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(sign) if sign.as_char() == ':' && sign.spacing() == Spacing::Joint)
}
