//! Each public item with its impls, without bodies, docs or private parts.

use proc_macro2::{Group, TokenStream, TokenTree};
use syn::{
    Attribute, Fields, FnArg, GenericArgument, ImplItem, Item, ItemImpl, Pat, Path, PathArguments,
    Signature, Type, parse_quote,
};

use crate::source::{Route, Source, is_for_tests, is_public};

/// Sorted by name, so that moving code between files changes nothing.
pub(crate) fn outline(source: &Source) -> String {
    let exports = source.exports(&[], &[]);
    let is_exported = |route: &Route| exports.values().any(|defined| defined == route);
    let mut sections = Vec::new();
    for (public, defined) in &exports {
        let (mut traits, mut inherent) = (Vec::new(), Vec::<ItemImpl>::new());
        for (module, block) in impls(source) {
            let names: Vec<_> =
                paths_in(block).filter_map(|path| source.resolve(module, &route(path))).collect();
            if names.first() != Some(defined) || !names.iter().all(is_exported) {
                continue;
            }
            let block = public_members(block.clone());
            match inherent.iter_mut().find(|it| it.self_ty == block.self_ty) {
                _ if block.trait_.is_some() => traits.push(print(block.into())),
                Some(earlier) => earlier.items.extend(block.items),
                None => inherent.push(block),
            }
        }
        traits.sort();
        let mut section = format!("// crate::{}\n", public.join("::"));
        section += &print(declaration(source.definition(defined).unwrap().clone()));
        section.extend(traits);
        for mut block in inherent.into_iter().filter(|block| !block.items.is_empty()) {
            block.items.sort_by_key(|member| match member {
                ImplItem::Const(it) => Some(it.ident.clone()),
                ImplItem::Fn(it) => Some(it.sig.ident.clone()),
                _ => None,
            });
            section += &print(block.into());
        }
        sections.push(section);
    }
    sections.extend(macros_behind(source, exports.values()));
    sections.join("\n")
}

/// The rules of the macros that define any of these items.
fn macros_behind<'a>(source: &Source, items: impl Iterator<Item = &'a Route>) -> Vec<String> {
    let called = items.filter_map(|route| match source.definition(route)? {
        Item::Macro(call) => call.mac.path.get_ident(),
        _ => None,
    });
    let called: Vec<_> = called.map(|name| Some(name.clone())).collect();
    let all = source.modules.values().flatten();
    let rules = all.filter(|item| matches!(item, Item::Macro(it) if called.contains(&it.ident)));
    rules.map(|item| print(declaration(item.clone()))).collect()
}

fn impls(source: &Source) -> impl Iterator<Item = (&Route, &ItemImpl)> {
    source.modules.iter().flat_map(|(module, items)| {
        items.iter().filter_map(move |item| match item {
            Item::Impl(block) if !is_for_tests(&block.attrs) => Some((module, block)),
            _ => None,
        })
    })
}

/// The type that an impl is for, the arguments of its trait, and the trait.
fn paths_in(block: &ItemImpl) -> impl Iterator<Item = &Path> {
    let implemented = block.trait_.iter().map(|(_, path, _)| path);
    let arguments = implemented.clone().flat_map(|path| &path.segments).flat_map(|segment| {
        match &segment.arguments {
            PathArguments::AngleBracketed(list) => list.args.iter().collect(),
            _ => Vec::new(),
        }
    });
    let types = arguments.filter_map(|argument| match argument {
        GenericArgument::Type(it) => Some(it),
        _ => None,
    });
    [&*block.self_ty].into_iter().chain(types).filter_map(path_of).chain(implemented)
}

fn path_of(named: &Type) -> Option<&Path> {
    match named {
        Type::Path(it) => Some(&it.path),
        Type::Reference(it) => path_of(&it.elem),
        _ => None,
    }
}

fn route(path: &Path) -> Route {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

/// A trait fixes its methods, so its impl keeps only the associated types.
fn public_members(mut block: ItemImpl) -> ItemImpl {
    keep_promises(&mut block.attrs);
    block.items.retain_mut(|member| match member {
        ImplItem::Fn(it) => {
            keep_promises(&mut it.attrs);
            drop_mut(&mut it.sig);
            it.block.stmts.clear();
            is_public(&it.vis)
        }
        ImplItem::Const(it) => {
            keep_promises(&mut it.attrs);
            is_public(&it.vis)
        }
        _ => true,
    });
    block
}

fn declaration(mut item: Item) -> Item {
    match &mut item {
        Item::Struct(it) => {
            keep_promises(&mut it.attrs);
            if it.fields.iter().any(|field| !is_public(&field.vis)) {
                let open = it.fields.iter().filter(|field| is_public(&field.vis));
                it.fields = match it.fields {
                    Fields::Unnamed(_) if open.clone().count() > 0 => it.fields.clone(),
                    _ => Fields::Named(parse_quote!({ #(#open,)* _private: () })),
                };
            }
            it.fields.iter_mut().for_each(|field| keep_promises(&mut field.attrs));
        }
        Item::Enum(it) => {
            keep_promises(&mut it.attrs);
            it.variants.iter_mut().for_each(|variant| keep_promises(&mut variant.attrs));
        }
        Item::Fn(it) => {
            keep_promises(&mut it.attrs);
            drop_mut(&mut it.sig);
            it.block.stmts.clear();
        }
        Item::Const(it) => keep_promises(&mut it.attrs),
        Item::Macro(it) => {
            keep_promises(&mut it.attrs);
            it.mac.tokens = without_docs(it.mac.tokens.clone());
        }
        Item::Type(it) => keep_promises(&mut it.attrs),
        _ => {}
    }
    item
}

/// Keeps the attributes that a user's code can depend on.
fn keep_promises(attributes: &mut Vec<Attribute>) {
    let promises = ["cfg", "default", "deprecated", "derive", "non_exhaustive", "repr"];
    attributes.retain(|attribute| promises.iter().any(|name| attribute.path().is_ident(name)));
}

fn without_docs(tokens: TokenStream) -> TokenStream {
    let mut kept = Vec::new();
    for token in tokens {
        match token {
            // What goes is the `#` before it.
            TokenTree::Group(it) if it.stream().to_string().starts_with("doc =") => {
                drop(kept.pop())
            }
            TokenTree::Group(it) => {
                kept.push(Group::new(it.delimiter(), without_docs(it.stream())).into());
            }
            other => kept.push(other),
        }
    }
    kept.into_iter().collect()
}

fn drop_mut(signature: &mut Signature) {
    for argument in &mut signature.inputs {
        match argument {
            FnArg::Receiver(it) if it.reference.is_none() => it.mutability = None,
            FnArg::Receiver(_) => {}
            FnArg::Typed(it) => {
                if let Pat::Ident(name) = &mut *it.pat {
                    name.mutability = None;
                }
            }
        }
    }
}

fn print(item: Item) -> String {
    let file = syn::File { shebang: None, attrs: Vec::new(), items: vec![item] };
    prettyplease::unparse(&file).replace(" {}\n", ";\n")
}
