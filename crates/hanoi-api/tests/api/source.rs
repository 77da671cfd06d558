//! A crate's modules, and what the names in them refer to.

use std::{collections::BTreeMap, fs, path::Path};

use proc_macro2::TokenTree;
use syn::{Attribute, Ident, Item, UseTree, Visibility, parse_quote};

/// The names that lead from the root of the crate to a module or an item.
pub(crate) type Route = Vec<String>;

#[derive(Default)]
pub(crate) struct Source {
    pub(crate) modules: BTreeMap<Route, Vec<Item>>,
}

impl Source {
    pub(crate) fn read(directory: &Path) -> Self {
        let mut source = Self::default();
        source.add(Route::new(), items_in(&directory.join("lib.rs")), directory);
        source
    }

    pub(crate) fn parse(text: &str) -> Self {
        let mut source = Self::default();
        source.add(Route::new(), syn::parse_file(text).unwrap().items, Path::new(""));
        source
    }

    fn add(&mut self, route: Route, items: Vec<Item>, directory: &Path) {
        for item in &items {
            let Item::Mod(module) = item else { continue };
            if is_for_tests(&module.attrs) {
                continue;
            }
            let inside = directory.join(module.ident.to_string());
            let items = match &module.content {
                Some((_, items)) => items.clone(),
                None if inside.join("mod.rs").exists() => items_in(&inside.join("mod.rs")),
                None => items_in(&inside.with_extension("rs")),
            };
            self.add(joined(&route, &module.ident), items, &inside);
        }
        self.modules.insert(route, items);
    }

    /// Where the thing that `module` calls `path` is defined, if that is in this crate.
    pub(crate) fn resolve(&self, module: &[String], path: &[String]) -> Option<Route> {
        path.iter().try_fold(module.to_vec(), |at, name| match name.as_str() {
            "crate" => Some(Route::new()),
            "self" => Some(at),
            "super" => Some(at.split_last()?.1.to_vec()),
            _ if self.definition(&joined(&at, name)).is_some() => Some(joined(&at, name)),
            _ => {
                let mut imports = self.modules.get(&at)?.iter().flat_map(names_given_by);
                let (_, path) = imports.find(|(given, path)| given == name && path[0] != *name)?;
                self.resolve(&at, &path)
            }
        })
    }

    /// The item at `route`. A function may share its name with a module, and then comes first.
    pub(crate) fn definition(&self, route: &[String]) -> Option<&Item> {
        let (name, module) = route.split_last()?;
        let items = self.modules.get(module)?.iter();
        let named = items.filter(|item| name_of(item).is_some_and(|it| it == name));
        named.min_by_key(|item| matches!(item, Item::Mod(_)))
    }

    /// The public names under `module`, each with where it is defined.
    pub(crate) fn exports(&self, module: &[String], public: &[String]) -> BTreeMap<Route, Route> {
        let mut exports = BTreeMap::new();
        let items = self.modules[module].iter().filter(|item| is_exported(item));
        for (name, path) in items.flat_map(names_given_by) {
            let defined = self.resolve(module, &path);
            let defined = defined.unwrap_or_else(|| panic!("cannot follow {path:?} in the crate"));
            match self.definition(&defined) {
                Some(Item::Mod(_)) => exports.extend(self.exports(&defined, &joined(public, name))),
                _ => exports.extend([(joined(public, name), defined)]),
            }
        }
        exports
    }
}

pub(crate) fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

pub(crate) fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.contains(&parse_quote!(#[cfg(test)]))
}

fn items_in(file: &Path) -> Vec<Item> {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    syn::parse_file(&text).unwrap().items
}

fn joined(route: &[String], name: impl ToString) -> Route {
    [route, &[name.to_string()]].concat()
}

fn header(item: &Item) -> Option<(&Visibility, &Ident)> {
    Some(match item {
        Item::Const(it) => (&it.vis, &it.ident),
        Item::Enum(it) => (&it.vis, &it.ident),
        Item::Fn(it) => (&it.vis, &it.sig.ident),
        Item::Mod(it) => (&it.vis, &it.ident),
        Item::Static(it) => (&it.vis, &it.ident),
        Item::Struct(it) => (&it.vis, &it.ident),
        Item::Trait(it) => (&it.vis, &it.ident),
        Item::Type(it) => (&it.vis, &it.ident),
        Item::Union(it) => (&it.vis, &it.ident),
        _ => return None,
    })
}

/// A call of a macro is taken to define the first name in it.
fn name_of(item: &Item) -> Option<Ident> {
    match item {
        Item::Macro(call) if call.ident.is_none() => {
            call.mac.tokens.clone().into_iter().find_map(|token| match token {
                TokenTree::Ident(name) => Some(name),
                _ => None,
            })
        }
        _ => header(item).map(|(_, name)| name.clone()),
    }
}

fn is_exported(item: &Item) -> bool {
    match item {
        Item::Use(it) => is_public(&it.vis),
        _ => header(item).is_some_and(|(visibility, _)| is_public(visibility)),
    }
}

/// The names that an item brings into its module, each with the path that it stands for.
fn names_given_by(item: &Item) -> Vec<(String, Route)> {
    match (item, header(item)) {
        (Item::Use(it), _) => imports(&it.tree, &[]),
        (_, Some((_, name))) => vec![(name.to_string(), joined(&[], name))],
        _ => Vec::new(),
    }
}

fn imports(tree: &UseTree, prefix: &[String]) -> Vec<(String, Route)> {
    match tree {
        UseTree::Path(it) => imports(&it.tree, &joined(prefix, &it.ident)),
        UseTree::Group(it) => it.items.iter().flat_map(|tree| imports(tree, prefix)).collect(),
        UseTree::Name(it) if it.ident == "self" => {
            vec![(prefix[prefix.len() - 1].clone(), prefix.to_vec())]
        }
        UseTree::Name(it) => vec![(it.ident.to_string(), joined(prefix, &it.ident))],
        UseTree::Rename(it) => vec![(it.rename.to_string(), joined(prefix, &it.ident))],
        // No name matches it, so a public one is refused rather than missed.
        UseTree::Glob(_) => vec![("*".to_owned(), joined(prefix, "*"))],
    }
}
