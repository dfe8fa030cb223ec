//! A program that relies on everything that a library makes public. `support.rs` has what it builds on.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::docs::{Library, list, tagged, text};
use super::syntax::{Generics, Syntax, enclosed, tuple};

/// Traits that the compiler implements or derives, and that no stable program can name.
const UNSTABLE: [&str; 4] = ["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];

pub(super) fn of(library: Library) -> String {
    let (name, version) = (library.name(), library.version());
    let mut program =
        format!("// @generated from {name} {version} by `cargo xtask api --record`. Do not edit.\n\n");
    program += "include!(\"support.rs\");\n";
    for (path, id) in library.exports() {
        let (first_path, item) = (library.path(id), library.item(id));
        let lines = match path == first_path {
            true => uses(Syntax { library, this: "Self", elided: "'_" }, &path, item),
            false => vec![format!("same!({path}, {first_path});")],
        };
        program += &format!("\n// {path}\n{};\n", block("const _: () =", lines).join("\n"));
    }
    program
}

fn block(head: &str, lines: Vec<String>) -> Vec<String> {
    let inside = lines.into_iter().map(|line| format!("    {line}"));
    [format!("{head} {{")].into_iter().chain(inside).chain(["}".to_owned()]).collect()
}

fn uses(syntax: Syntax, path: &str, item: &Value) -> Vec<String> {
    let (tag, inner) = tagged(&item["inner"]);
    match tag {
        "function" => return calls(syntax, path, item),
        "constant" => return vec![format!("const _: {} = {path};", syntax.kind(&inner["type"]))],
        "struct" | "enum" | "trait" | "type_alias" => {}
        _ => panic!("cannot record {path}, which is a {tag}"),
    }
    let generics = syntax.generics(&inner["generics"]);
    let (names, clause) = (generics.names(), generics.clause());
    let this = &format!("{path}{names}");
    let syntax = Syntax { this, ..syntax };
    let arms = match tag {
        "struct" => vec![arm(syntax, path, item)],
        "enum" => {
            let variants = list(&inner["variants"]).iter().map(|id| syntax.library.item(id));
            let arms =
                variants.map(|variant| arm(syntax, &format!("{path}::{}", text(&variant["name"])), variant));
            let is_open = is_non_exhaustive(item) || inner["has_stripped_variants"] == true;
            arms.chain(is_open.then(|| "_ => {}".to_owned())).collect()
        }
        "trait" => {
            return [of_trait(syntax, inner), impls(syntax, &inner["implementations"], &generics)].concat();
        }
        _ => {
            let target = syntax.kind(&inner["type"]);
            return vec![format!(
                "fn alias{names}(it: Exactly<{this}>) -> Exactly<{target}>{clause} {{ it }}"
            )];
        }
    };
    let shape = block(&format!("fn shape{names}(it: {this}){clause}"), block("match it", arms));
    [shape, impls(syntax, &inner["impls"], &generics)].concat()
}

fn is_non_exhaustive(item: &Value) -> bool {
    list(&item["attrs"]).iter().any(|attribute| attribute == "non_exhaustive")
}

/// An arm that matches a struct or a variant, and names the type of each public field.
fn arm(syntax: Syntax, path: &str, item: &Value) -> String {
    let (form, content) = tagged(&tagged(&item["inner"]).1["kind"]);
    let ids = match form {
        "tuple" => list(content),
        _ if content.is_null() => &[],
        _ => list(&content["fields"]),
    };
    let is_open =
        is_non_exhaustive(item) || content["has_stripped_fields"] == true || ids.contains(&Value::Null);
    let (mut bindings, mut checks) = (Vec::new(), String::new());
    for (index, id) in ids.iter().enumerate().filter(|(_, id)| !id.is_null()) {
        let field = syntax.library.item(id);
        let name =
            if form == "tuple" && !is_open { String::new() } else { format!("{}: ", text(&field["name"])) };
        bindings.push(format!("{name}ref f{index}"));
        checks += &format!(
            " let _: Exactly<{}> = type_of(f{index});",
            syntax.kind(&field["inner"]["struct_field"])
        );
    }
    let fields = match form {
        _ if is_open => enclosed(" { ", bindings.into_iter().chain(["..".to_owned()]), " }"),
        "tuple" => format!("({})", bindings.join(", ")),
        _ if content.is_null() => String::new(),
        _ => format!(" {{ {} }}", bindings.join(", ")),
    };
    format!("{path}{fields} => {{{checks} }}")
}

/// Uses of the `impl` blocks of an item that has these generics.
fn impls(syntax: Syntax, ids: &Value, own: &Generics) -> Vec<String> {
    let library = syntax.library;
    let mut lines = Vec::new();
    let mut traits = BTreeMap::<(String, Generics), BTreeSet<String>>::new();
    for id in list(ids).iter().filter(|id| library.defines(id)) {
        let found = &library.item(id)["inner"]["impl"];
        let is_unstable = found["trait"]["path"].as_str().is_some_and(|name| UNSTABLE.contains(&name));
        if is_unstable || found["is_negative"] == true || !found["blanket_impl"].is_null() {
            continue;
        }
        let elided = "'any";
        let this = &Syntax { elided, ..syntax }.kind(&found["for"]);
        let syntax = Syntax { library, this, elided };
        let mut generics = syntax.generics(&found["generics"]);
        generics.lifetimes.insert(0, elided.to_owned());
        let members = list(&found["items"]).iter().map(|id| library.item(id));
        if found["trait"].is_null() {
            let syntax = Syntax { elided: "'_", ..syntax };
            let head = format!("impl{} Of<{this}>{}", generics.names(), generics.clause());
            lines.extend(block(&head, members.flat_map(|member| of_member(syntax, this, member)).collect()));
            continue;
        }
        if found["is_synthetic"] == true {
            generics.predicates.extend(own.predicates.clone());
        }
        let types = members.filter_map(|member| {
            Some(format!(
                "{} = {}",
                text(&member["name"]),
                syntax.kind(&member["inner"].get("assoc_type")?["type"])
            ))
        });
        traits.entry((this.clone(), generics)).or_default().insert(syntax.path(&found["trait"], types));
    }
    for (index, ((this, generics), traits)) in traits.into_iter().enumerate() {
        let (names, traits, clause) =
            (generics.names(), Vec::from_iter(traits).join(" + "), generics.clause());
        lines.push(format!("fn traits{index}{names}(it: {this}) -> impl {traits}{clause} {{ it }}"));
    }
    lines
}

/// Uses of a function, constant or type that belongs to `owner`, for a block `impl Of<Self>`.
fn of_member(syntax: Syntax, owner: &str, member: &Value) -> Vec<String> {
    let name = text(&member["name"]);
    let path = format!("<{owner}>::{name}");
    match tagged(&member["inner"]) {
        ("function", _) => calls(syntax, &path, member),
        ("assoc_const", constant) => {
            vec![format!("const {name}: {} = {path};", syntax.forever().kind(&constant["type"]))]
        }
        ("assoc_type", kind) => {
            let bounds = syntax.bounds(&kind["bounds"]);
            vec![format!("fn {name}(it: {path}) -> impl Sized + {bounds} {{ it }}")]
        }
        (tag, _) => panic!("cannot record {path}, which is a {tag}"),
    }
}

/// A function's generics, its parameters with their types, and the arguments that pass those on.
fn signature(syntax: Syntax, function: &Value) -> (Generics, String, Vec<String>) {
    let header = &function["header"];
    assert!(header["is_unsafe"] == false && header["is_async"] == false, "cannot record {function}");
    let inputs = list(&function["sig"]["inputs"]).iter().enumerate().map(|(index, input)| {
        match (text(&input[0]), tagged(&input[1])) {
            ("self", ("generic", _)) => ("self".to_owned(), "self.it".to_owned()),
            ("self", ("borrowed_ref", reference)) => {
                let mutable = if reference["is_mutable"] == true { "mut " } else { "" };
                (syntax.borrow(reference) + "self", format!("&{mutable}self.it"))
            }
            _ => (format!("a{index}: {}", syntax.kind(&input[1])), format!("a{index}")),
        }
    });
    let (parameters, arguments): (Vec<_>, _) = inputs.unzip();
    (syntax.generics(&function["generics"]), parameters.join(", "), arguments)
}

/// A function of the same signature that calls `item`, and another if that may be done in a constant.
fn calls(syntax: Syntax, path: &str, item: &Value) -> Vec<String> {
    let (name, function) = (text(&item["name"]), &item["inner"]["function"]);
    let (mut generics, parameters, arguments) = signature(syntax, function);
    if arguments.first().is_some_and(|first| first == "self.it") {
        generics.predicates.push(format!("{}: Sized", syntax.this));
    }
    let (head, clause) = (format!("{}({parameters})", generics.names()), generics.clause());
    let callee = format!("{path}{}", enclosed("::<", generics.types, ">"));
    let (output, listed) = (syntax.kind(&function["sig"]["output"]), arguments.join(", "));
    let mut lines =
        vec![format!("fn {name}{head} -> ({output},){clause} {{ {}.pass_to({callee}) }}", tuple(arguments))];
    if function["header"]["is_const"] == true {
        lines.push(format!("const fn const_{name}{head} -> {output}{clause} {{ {callee}({listed}) }}"));
    }
    lines
}

/// Uses of the trait that `syntax` calls `Self`: by a caller, as an object, and by implementors.
fn of_trait(syntax: Syntax, inner: &Value) -> Vec<String> {
    let (name, members) =
        (syntax.this, Vec::from_iter(list(&inner["items"]).iter().map(|id| syntax.library.item(id))));
    let caller = Syntax { this: "This", ..syntax };
    let own = caller.generics(&inner["generics"]);

    let any = own.clone().with("This", &format!("?Sized + {name}"));
    let marker = tuple(["Caller".to_owned()].into_iter().chain(own.types.clone()));
    let mut uses = Vec::from_iter(
        members.iter().flat_map(|member| of_member(caller, &format!("This as {name}"), member)),
    );
    let supertraits = caller.bounds(&inner["bounds"]);
    uses.push(format!("fn supertraits(self) -> impl Sized + {supertraits} where This: Sized {{ self.it }}"));
    let mut lines = vec!["struct Caller;".to_owned()];
    lines.extend(block(&format!("impl{} Of<This, {marker}>{}", any.names(), any.clause()), uses));

    if inner["is_dyn_compatible"] == true {
        let types = members.iter().filter(|member| member["inner"].get("assoc_type").is_some());
        let types = Vec::from_iter(types.map(|member| text(&member["name"])));
        let bound = own.types.iter().cloned().chain(types.iter().map(|name| format!("{name} = {name}")));
        let object = format!("{}{}", name.split('<').next().unwrap_or(name), enclosed("<", bound, ">"));
        let generics = types.iter().fold(own, |generics, name| generics.with(name, "Sized"));
        lines.push(format!("fn object{}(_: &dyn {object}){} {{}}", generics.names(), generics.clause()));
    }

    let is_provided = |member: &Value| match tagged(&member["inner"]) {
        ("assoc_const", constant) => !constant["value"].is_null(),
        (_, other) => other["has_body"] == true,
    };
    let required = Vec::from_iter(members.iter().copied().filter(|member| !is_provided(member)));
    lines.extend(implementor(syntax, inner, "Least", &required));
    if required.len() < members.len() {
        lines.extend(implementor(syntax, inner, "Most", &members));
    }
    lines
}

/// A type that implements these `members` of a trait, and knows nothing that the trait does not ask for.
fn implementor(syntax: Syntax, inner: &Value, label: &str, members: &[&Value]) -> Vec<String> {
    let (implemented, syntax) = (syntax.this, Syntax { this: "Self", ..syntax });
    let mut generics = syntax.generics(&inner["generics"]).with("Any", "Sized");
    generics.predicates.push(format!("Self: {}", syntax.bounds(&inner["bounds"])));
    let mut lines = Vec::new();
    for member in members {
        let name = text(&member["name"]);
        lines.push(match tagged(&member["inner"]) {
            ("assoc_const", constant) => {
                format!("const {name}: {} = any();", syntax.forever().kind(&constant["type"]))
            }
            ("assoc_type", kind) => {
                generics = generics.with(name, &syntax.bounds(&kind["bounds"]));
                format!("type {name} = {name};")
            }
            (_, function) => {
                let (own, parameters, _) = signature(syntax, function);
                let (output, mut result) = (&function["sig"]["output"], "_".to_owned());
                if let Some(bounds) = output.get("impl_trait") {
                    result = format!("From_{name}");
                    // Each associated type is a parameter of its own name.
                    let bounds = syntax.forever().bounds(bounds).replace("Self::", "");
                    generics = generics.with(&result, &bounds);
                }
                let (names, output, clause) = (own.names(), syntax.kind(output), own.clause());
                format!("fn {name}{names}({parameters}) -> {output}{clause} {{ any::<{result}>() }}")
            }
        });
    }
    let (names, types, clause) = (generics.names(), tuple(generics.types.clone()), generics.clause());
    let head = format!("impl{names} {implemented} for {label}<{types}>{clause}");
    [vec![format!("struct {label}<T>(*const T);")], block(&head, lines)].concat()
}
