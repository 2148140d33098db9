//! The fields of `--format json`, and their types.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::{copy_of, promised, words};

struct Schema {
    objects: BTreeMap<String, BTreeMap<String, String>>,
    /// Each `object.field` that some report had.
    seen: BTreeSet<String>,
}

impl Schema {
    fn allows(&mut self, types: &str, value: Option<&Value>) -> bool {
        types.split('|').any(|name| match (name, value) {
            ("absent", None) | ("null", Some(Value::Null)) | ("boolean", Some(Value::Bool(_))) => true,
            ("string", Some(Value::String(_))) | ("number", Some(Value::Number(_))) => true,
            ("integer", Some(number)) => number.is_u64(),
            (_, Some(Value::Array(items))) if name.starts_with('[') => {
                items.iter().all(|item| self.allows(name.trim_matches(['[', ']']), Some(item)))
            }
            (_, Some(object @ Value::Object(_))) if self.objects.contains_key(name) => {
                self.check(name, object);
                true
            }
            _ => false,
        })
    }

    fn check(&mut self, name: &str, object: &Value) {
        for (field, types) in self.objects[name].clone() {
            assert!(self.allows(&types, object.get(&field)), "{name}.{field} is not {types} in {object}");
            self.seen.extend(object.get(&field).map(|_| format!("{name}.{field}")));
        }
    }
}

#[test]
fn every_field_is_there_with_its_type() {
    let mut schema = Schema { objects: promised("objects"), seen: BTreeSet::new() };
    for (name, commands) in promised::<BTreeMap<String, Vec<String>>>("reports") {
        for command in commands {
            let run = copy_of("scripting").judge(&words(&format!("{command} --format json")));
            let report = run.json();
            schema.check(&name, &report);
            assert_eq!(report["schema"], 1);
            assert_eq!(report["verdict"] == "AC", run.code == 0, "{command}");
        }
    }
    let listed = schema.objects.iter().flat_map(|(name, fields)| fields.keys().map(move |key| format!("{name}.{key}")));
    assert_eq!(listed.filter(|field| !schema.seen.contains(field)).collect::<Vec<_>>(), [""; 0], "in no report");
}
