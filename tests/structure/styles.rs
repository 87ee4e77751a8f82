//! No style sheet uses `:has()` in a way that WebKit handles slowly or wrongly.

use crate::root;

/// The arguments of `:has()` that end in neither a tag nor a class, and so are tried on every element that changes.
fn unkeyed(sheet: &str) -> Vec<String> {
    let mut found = Vec::new();
    for rest in sheet.split(":has(").skip(1) {
        let (mut depth, mut arguments) = (0, String::new());
        for c in rest.chars() {
            depth += i32::from(c == '(') - i32::from(c == ')');
            match depth {
                ..0 => break,
                0 if c != ')' => arguments.push(c),
                _ => {}
            }
        }
        let is_keyed = |last: &str| last.starts_with(|c: char| c == '.' || c.is_alphabetic());
        found.extend(
            arguments.split(',').filter(|one| !one.split(' ').next_back().is_some_and(is_keyed)).map(str::to_owned),
        );
    }
    found
}

#[test]
fn every_has_selector_names_a_tag_or_a_class() {
    assert_eq!(unkeyed("a:has(> :not(:empty), .b:not(.c, .d)) {} e:has(~ .f > *) {}"), ["> :not", "~ .f > *"]);
    for sheet in std::fs::read_dir(root().join("ui/styles")).unwrap() {
        let path = sheet.unwrap().path();
        assert_eq!(unkeyed(&std::fs::read_to_string(&path).unwrap()), [""; 0], "{}", path.display());
    }
}

/// WebKit may not notice that such an element has been filled. A paragraph is replaced, and never filled.
#[test]
fn no_has_selector_asks_whether_a_container_is_empty() {
    for sheet in std::fs::read_dir(root().join("ui/styles")).unwrap() {
        let text = std::fs::read_to_string(sheet.unwrap().path()).unwrap().replace("> p:empty", "");
        for selector in text.split(":has(").skip(1).filter_map(|rest| rest.split('{').next()) {
            assert!(!selector.contains(":empty"), "{selector}");
        }
    }
}
