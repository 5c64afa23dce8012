//! JSON read a field at a time, so that a fault in one costs no other.

use std::{collections::BTreeMap, ffi::CString};

use serde_json::{Value, value::RawValue};

/// A JSON object whose fields are parsed only when they are asked for.
pub struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    pub fn new(json: &'a RawValue) -> Option<Self> {
        serde_json::from_str(json.get()).ok().map(Self)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|json| json.get() != "null")
    }

    pub fn object(&self, name: &str) -> Option<Self> {
        Self::new(self.0.get(name)?)
    }

    pub fn list(&self, name: &str) -> Vec<Self> {
        let items = self.0.get(name).and_then(|json| serde_json::from_str(json.get()).ok());
        items.into_iter().flat_map(|items: Vec<_>| items).filter_map(Self::new).collect()
    }

    pub fn value(&self, name: &str) -> Value {
        let Some(json) = self.0.get(name).map(|json| json.get()) else { return Value::Null };
        // A string with half of a surrogate pair can be read only as bytes.
        let mended = || serde_json::from_str::<CString>(json).map(|s| s.to_string_lossy().into());
        serde_json::from_str(json).or_else(|_| mended()).unwrap_or_default()
    }

    /// Copies those of these fields that it has.
    pub fn copy(&self, names: &str, to: &mut Value) {
        for name in names.split(' ').filter(|name| self.has(name)) {
            to[name] = self.value(name);
        }
    }
}
