//! Types, bounds and generics from rustdoc's JSON, written as Rust that compiles outside their crate.

use serde_json::Value;

use super::docs::{Library, list, tagged, text};

#[derive(Clone, Copy)]
pub(super) struct Syntax<'a> {
    pub(super) library: Library<'a>,
    /// What `Self` stands for.
    pub(super) this: &'a str,
    /// What to write for a lifetime that is left out.
    pub(super) elided: &'a str,
}

/// The parameters of an item. All their bounds are among the predicates.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Generics {
    pub(super) lifetimes: Vec<String>,
    pub(super) types: Vec<String>,
    pub(super) predicates: Vec<String>,
}

impl Generics {
    /// `<'a, T>`, to declare them or to pass them on.
    pub(super) fn names(&self) -> String {
        enclosed("<", self.lifetimes.iter().chain(&self.types).cloned(), ">")
    }

    pub(super) fn clause(&self) -> String {
        enclosed(" where ", self.predicates.iter().cloned(), "")
    }

    /// These, and one more type with `bounds`.
    pub(super) fn with(mut self, name: &str, bounds: &str) -> Self {
        self.types.push(name.to_owned());
        self.predicates.push(format!("{name}: {bounds}"));
        self
    }
}

/// A list between `open` and `close`, or nothing if it is empty.
pub(super) fn enclosed(open: &str, items: impl IntoIterator<Item = String>, close: &str) -> String {
    let items = Vec::from_iter(items);
    if items.is_empty() { String::new() } else { format!("{open}{}{close}", items.join(", ")) }
}

pub(super) fn tuple(items: impl IntoIterator<Item = String>) -> String {
    match &Vec::from_iter(items)[..] {
        [only] => format!("({only},)"),
        items => format!("({})", items.join(", ")),
    }
}

impl Syntax<'_> {
    /// For a place where a lifetime that is left out is `'static`, and must be written so.
    pub(super) fn forever(self) -> Self {
        Self { elided: "'static", ..self }
    }

    pub(super) fn kind(self, kind: &Value) -> String {
        if kind.is_null() {
            return "()".to_owned();
        }
        match tagged(kind) {
            ("generic", name) if name == "Self" => self.this.to_owned(),
            ("primitive", name) if name == "never" => "Never".to_owned(),
            ("generic" | "primitive", name) => text(name).to_owned(),
            ("resolved_path", path) => self.path(path, []),
            ("tuple", kinds) => tuple(list(kinds).iter().map(|kind| self.kind(kind))),
            ("slice", kind) => format!("[{}]", self.kind(kind)),
            ("array", array) => format!("[{}; {}]", self.kind(&array["type"]), text(&array["len"])),
            ("borrowed_ref", reference) => {
                let target = self.kind(&reference["type"]);
                let is_sum = matches!(tagged(&reference["type"]).0, "dyn_trait" | "impl_trait");
                self.borrow(reference) + &if is_sum { format!("({target})") } else { target }
            }
            ("impl_trait", bounds) => format!("impl {}", self.bounds(bounds)),
            ("dyn_trait", object) => {
                let traits = list(&object["traits"]).iter().map(|bound| self.trait_bound(bound));
                let lifetime = object["lifetime"].as_str().map(|name| self.lifetime(name));
                format!("dyn {}", Vec::from_iter(traits.chain(lifetime)).join(" + "))
            }
            ("function_pointer", pointer) => {
                let inputs = list(&pointer["sig"]["inputs"]).iter().map(|input| &input[1]);
                self.binder(pointer) + "fn" + &self.call(inputs, &pointer["sig"]["output"])
            }
            ("qualified_path", path) => {
                let (owner, name) = (self.kind(&path["self_type"]), text(&path["name"]));
                match text(&path["trait"]["path"]) {
                    "" => format!("{owner}::{name}"),
                    _ => format!("<{owner} as {}>::{name}", self.path(&path["trait"], [])),
                }
            }
            (tag, _) => panic!("cannot record a type of the kind {tag}"),
        }
    }

    /// `&`, `&'a mut ` and the like.
    pub(super) fn borrow(self, reference: &Value) -> String {
        let lifetime = self.lifetime(reference["lifetime"].as_str().unwrap_or("'_")) + " ";
        let mutable = if reference["is_mutable"] == true { "mut " } else { "" };
        format!("&{}{mutable}", lifetime.trim_start_matches("'_ "))
    }

    /// A path with its arguments, and `more` of them.
    pub(super) fn path(self, path: &Value, more: impl IntoIterator<Item = String>) -> String {
        let name = self.library.path(&path["id"]);
        if let Some(call) = path["args"].get("parenthesized") {
            return name + &self.call(list(&call["inputs"]), &call["output"]);
        }
        let part = |name| path["args"].get("angle_bracketed").map_or(&[][..], |all| list(&all[name]));
        let arguments = part("args").iter().map(|argument| match tagged(argument) {
            ("lifetime", name) => self.lifetime(text(name)),
            ("type", kind) => self.kind(kind),
            (tag, _) => panic!("cannot record an argument of the kind {tag}"),
        });
        let constraints = part("constraints").iter().map(|constraint| match tagged(&constraint["binding"]) {
            ("equality", term) => format!("{} = {}", text(&constraint["name"]), self.kind(tagged(term).1)),
            (_, bounds) => format!("{}: {}", text(&constraint["name"]), self.bounds(bounds)),
        });
        name + &enclosed("<", arguments.chain(constraints).chain(more), ">")
    }

    pub(super) fn bounds(self, bounds: &Value) -> String {
        let bounds = list(bounds).iter().map(|bound| match tagged(bound) {
            ("trait_bound", bound) => self.trait_bound(bound),
            ("outlives", name) => self.lifetime(text(name)),
            ("use", captured) => {
                let names = list(captured).iter().map(|name| text(tagged(name).1).replace("Self", self.this));
                format!("use<{}>", Vec::from_iter(names).join(", "))
            }
            (tag, _) => panic!("cannot record a bound of the kind {tag}"),
        });
        Vec::from_iter(bounds).join(" + ")
    }

    pub(super) fn generics(self, json: &Value) -> Generics {
        let mut generics = Generics::default();
        let mut require = |subject: String, bounds: String| {
            generics.predicates.extend((!bounds.is_empty()).then(|| format!("{subject}: {bounds}")));
        };
        let outlives = |it: &Value| Vec::from_iter(list(&it["outlives"]).iter().map(text)).join(" + ");
        for parameter in list(&json["params"]) {
            let name = text(&parameter["name"]).to_owned();
            match tagged(&parameter["kind"]) {
                ("lifetime", lifetime) => {
                    require(name.clone(), outlives(lifetime));
                    generics.lifetimes.push(name);
                }
                // It stands for an `impl Trait`, which is written where it occurs.
                ("type", kind) if kind["is_synthetic"] == true => {}
                ("type", kind) => {
                    require(name.clone(), self.bounds(&kind["bounds"]));
                    generics.types.push(name);
                }
                (tag, _) => panic!("cannot record a parameter of the kind {tag}"),
            }
        }
        for predicate in list(&json["where_predicates"]) {
            match tagged(predicate) {
                ("bound_predicate", it) => {
                    require(self.binder(it) + &self.kind(&it["type"]), self.bounds(&it["bounds"]))
                }
                ("lifetime_predicate", it) => require(text(&it["lifetime"]).to_owned(), outlives(it)),
                (tag, _) => panic!("cannot record a predicate of the kind {tag}"),
            }
        }
        generics
    }

    fn trait_bound(self, bound: &Value) -> String {
        let maybe = if bound["modifier"] == "maybe" { "?" } else { "" };
        format!("{}{maybe}{}", self.binder(bound), self.path(&bound["trait"], []))
    }

    /// `for<'a> `, if `item` has one.
    fn binder(self, item: &Value) -> String {
        enclosed("for<", list(&item["generic_params"]).iter().map(|it| text(&it["name"]).to_owned()), "> ")
    }

    /// `(A, B) -> C`, in which lifetimes may always be left out.
    fn call<'v>(self, inputs: impl IntoIterator<Item = &'v Value>, output: &Value) -> String {
        let inner = Self { elided: "'_", ..self };
        let inputs = Vec::from_iter(inputs.into_iter().map(|kind| inner.kind(kind)));
        format!("({}) -> {}", inputs.join(", "), inner.kind(output))
    }

    fn lifetime(self, name: &str) -> String {
        if name == "'_" { self.elided } else { name }.to_owned()
    }
}
