use std::{collections::BTreeMap, fs};

/// Each message's id, with its arguments in order of their names.
type Messages = BTreeMap<String, Vec<String>>;

fn word(text: &str) -> String {
    text.chars().take_while(|c| c.is_ascii_lowercase() || *c == '-').collect()
}

fn sorted(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

/// The rest of a call, up to the bracket that closes it.
fn arguments(call: &str) -> &str {
    let mut depth = 1;
    let end = call.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    });
    &call[..end.unwrap()]
}

#[test]
fn the_screens_use_exactly_the_messages_and_arguments_of_app_ftl() {
    let written: Messages = include_str!("../../../locales/en/app.ftl")
        .lines()
        .filter(|line| line.starts_with("app-"))
        .map(|line| (word(line), sorted(line.split('$').skip(1).map(word))))
        .collect();
    let mut used = Messages::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/screens")).unwrap() {
        let path = file.unwrap().path();
        if path.ends_with("tests.rs") {
            continue;
        }
        for call in fs::read_to_string(&path).unwrap().split("\"app-").skip(1) {
            let named = arguments(call).split(',').filter(|part| part.contains(" = "));
            let (id, names) = (format!("app-{}", word(call)), named.map(|part| word(part.trim())));
            let names = sorted(names);
            assert_eq!(written.get(&id), Some(&names), "{id} in {}", path.display());
            used.insert(id, names);
        }
    }
    assert_eq!(used, written);
}
