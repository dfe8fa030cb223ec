//! The Cargo features of the published packages, and which of its own each one turns on.

use std::collections::BTreeSet;

use serde_json::Value;

use super::docs::{list, text};

pub(super) fn record(packages: &[Value]) -> String {
    facts(packages).into_iter().map(|fact| fact + "\n").collect()
}

/// The lines of `recorded` that are no longer true.
pub(super) fn lost(recorded: &str, packages: &[Value]) -> Vec<String> {
    let facts = facts(packages);
    recorded.lines().filter(|&fact| !facts.contains(fact)).map(str::to_owned).collect()
}

fn facts(packages: &[Value]) -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    for package in packages {
        let (name, features) = (text(&package["name"]), &package["features"]);
        facts.insert(format!("{name} is a package"));
        for feature in features.as_object().into_iter().flat_map(|features| features.keys()) {
            facts.insert(format!("{name} has {feature}"));
            let mut pending = vec![feature.as_str()];
            while let Some(next) = pending.pop() {
                for implied in list(&features[next]).iter().map(text).filter(|&it| features.get(it).is_some())
                {
                    if facts.insert(format!("{name} has {feature} turn on {implied}")) {
                        pending.push(implied);
                    }
                }
            }
        }
    }
    facts
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn features_may_be_added_and_regrouped_but_not_lost() {
        let package = |features| [json!({ "name": "p", "features": features })];
        let recorded = record(&package(json!({ "default": ["a"], "a": ["dep:x"], "b": ["x/y"] })));
        let lost = |features| lost(&recorded, &package(features));
        assert_eq!(lost(json!({ "default": ["c"], "c": ["a"], "a": [], "b": [] })), [""; 0]);
        assert_eq!(lost(json!({ "default": ["a"], "a": [] })), ["p has b"]);
        assert_eq!(lost(json!({ "default": [], "a": [], "b": [] })), ["p has default turn on a"]);
    }
}
