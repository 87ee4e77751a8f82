//! The prompt that a form widget sends.

/// Fills `{slot}` and `{{slot}}` placeholders in one pass, so a value that looks like one is not expanded.
pub fn fill(template: &str, values: &[(String, String)]) -> String {
    let (mut filled, mut rest) = (String::new(), template);
    while let Some(start) = rest.find('{') {
        filled += &rest[..start];
        rest = &rest[start..];
        let slots = values
            .iter()
            .flat_map(|(name, value)| [(format!("{{{{{name}}}}}"), value), (format!("{{{name}}}"), value)]);
        let found =
            slots.filter(|(slot, _)| rest.starts_with(slot)).map(|(slot, value)| (slot.len(), value.as_str())).next();
        let (length, value) = found.unwrap_or((1, "{"));
        filled += value;
        rest = &rest[length..];
    }
    filled + rest
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_that_looks_like_a_slot_stays_as_it_is() {
        let values = [("a", "{b}"), ("b", "2")].map(|(name, value)| (name.to_owned(), value.to_owned()));
        assert_eq!(super::fill("{a} {{b}} {other} {", &values), "{b} 2 {other} {");
    }
}
