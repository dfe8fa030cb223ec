//! rustdoc's JSON for our libraries, and the names by which a user reaches their items.
//!
//! What is missing or unknown in it ends the recording, as a promise must not be left out in silence.

use std::collections::BTreeMap;

use serde_json::Value;

pub(super) struct Docs {
    libraries: Vec<Value>,
    /// The public name of each of our items, by the path where it is defined.
    names: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
pub(super) struct Library<'a> {
    docs: &'a Docs,
    json: &'a Value,
}

impl Docs {
    pub(super) fn new(libraries: Vec<Value>) -> Self {
        let (mut docs, mut names) = (Self { libraries, names: BTreeMap::new() }, BTreeMap::new());
        for library in docs.libraries() {
            for (name, id) in library.exports().into_iter().filter(|(_, id)| library.defines(id)) {
                names.entry(library.origin(id).join("::")).or_insert(name);
            }
        }
        docs.names = names;
        docs
    }

    pub(super) fn libraries(&self) -> impl Iterator<Item = Library<'_>> {
        self.libraries.iter().map(|json| Library { docs: self, json })
    }
}

impl<'a> Library<'a> {
    pub(super) fn name(self) -> &'a str {
        text(&self.item(&self.json["root"])["name"])
    }

    pub(super) fn version(self) -> &'a str {
        text(&self.json["crate_version"])
    }

    pub(super) fn item(self, id: &Value) -> &'a Value {
        &self.json["index"][id.to_string()]
    }

    pub(super) fn defines(self, id: &Value) -> bool {
        self.item(id)["crate_id"] == 0
    }

    /// Every public name with the id of its item, in order of name.
    pub(super) fn exports(self) -> Vec<(String, &'a Value)> {
        let (mut exports, mut modules) = (Vec::new(), vec![(self.name().to_owned(), &self.json["root"])]);
        while let Some((module, id)) = modules.pop() {
            for id in list(&self.item(id)["inner"]["module"]["items"]) {
                let (name, id) = match tagged(&self.item(id)["inner"]) {
                    ("use", import) if import["is_glob"] == true => {
                        modules.push((module.clone(), &import["id"]));
                        continue;
                    }
                    ("use", import) => (&import["name"], &import["id"]),
                    _ => (&self.item(id)["name"], id),
                };
                let is_module = self.item(id)["inner"].get("module").is_some();
                if is_module { &mut modules } else { &mut exports }
                    .push((format!("{module}::{}", text(name)), id));
            }
        }
        exports.sort_by(|a, b| a.0.cmp(&b.0));
        exports
    }

    /// The path by which a user names an item of any crate.
    pub(super) fn path(self, id: &Value) -> String {
        let origin = self.origin(id);
        match (self.docs.names.get(&origin.join("::")), &origin[..]) {
            (Some(name), _) => name.clone(),
            (None, ["std" | "core" | "alloc", .., name]) if PRELUDE.contains(&(origin[1], name)) => {
                (*name).to_owned()
            }
            // The standard library defines its items in private modules below the public ones.
            (None, ["std" | "core" | "alloc", module, .., name]) => format!("std::{module}::{name}"),
            _ => panic!("{} shows {}, which has no public name of ours", self.name(), origin.join("::")),
        }
    }

    fn origin(self, id: &Value) -> Vec<&'a str> {
        list(&self.json["paths"][id.to_string()]["path"]).iter().map(text).collect()
    }
}

/// The commonest items that need no path, each with its module.
const PRELUDE: [(&str, &str); 9] = [
    ("clone", "Clone"),
    ("iter", "Iterator"),
    ("marker", "Copy"),
    ("marker", "Send"),
    ("marker", "Sync"),
    ("option", "Option"),
    ("result", "Result"),
    ("string", "String"),
    ("vec", "Vec"),
];

/// The name and the content of a variant of an enum.
#[track_caller]
pub(super) fn tagged(value: &Value) -> (&str, &Value) {
    match value.as_object().and_then(|object| object.iter().next()) {
        Some((tag, content)) => (tag, content),
        None => (text(value), &Value::Null),
    }
}

#[track_caller]
pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

#[track_caller]
pub(super) fn text(value: &Value) -> &str {
    value.as_str().expect("a string")
}
