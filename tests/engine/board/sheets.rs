//! CSV files as people and spreadsheets save them.

use super::*;

fn shown(kind: &str, props: Value, content: impl Into<Vec<u8>>) -> Value {
    let world = World::new("");
    world.put("Sheet.CSV", content).unwrap();
    let bindings = json!({ "rows": { "source": "file", "path": "Sheet.CSV" } });
    world.shows(json!({ "kind": format!("builtin:{kind}"), "props": props, "bindings": bindings }))
}

#[test]
fn every_dialect_gives_the_same_table() {
    let plain = "Town,Code,Sales\n\"Köln, Nord\",007,1234.5\nOslo,,-2\n";
    let utf16: Vec<u8> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = r#"[{"Town":"Köln, Nord","Code":"007","Sales":1234.5},{"Town":"Oslo","Code":null,"Sales":-2}]"#;
    for content in [
        plain.as_bytes(),
        &utf16,
        b"Town;Code;Sales\r\nK\xf6ln, Nord;007;1.234,50\r\nOslo;;-2\r\n",
        "Town\tCode\tSales\nKöln, Nord\t007\t1,234.5\nOslo\t\t-2".as_bytes(),
        "sep=;\nSales in 2026;;\n;;\n Town ; Code ;Sales;\nKöln, Nord;007;1 234,5;\n\nOslo;;−2;\n".as_bytes(),
        "Place,,Money\nTown,Code,Sales\n\"Köln, Nord\",007,1234.5\nOslo,,-2\n".as_bytes(),
        "Town;Code;Sales\n\x1b[32mKöln, Nord\x1b[0m;007\0;１２３４．５\nOslo;;－２\n".as_bytes(),
    ] {
        assert_eq!(shown("table", json!({}), content).to_string(), expected, "{}", String::from_utf8_lossy(content));
    }
}

#[test]
fn a_header_is_told_from_data_and_every_column_gets_a_name() {
    for (content, expected) in [
        ("Mon,4\nTue,5", json!([{ "Column 1": "Mon", "Column 2": 4 }, { "Column 1": "Tue", "Column 2": 5 }])),
        ("Area,2025,2026\nNorth,4,5", json!([{ "Area": "North", "2025": 4, "2026": 5 }])),
        ("a,a,\n1,2,3", json!([{ "a": 1, "a 2": 2, "Column 3": 3 }])),
        ("Share\n1,5\n2,25", json!([{ "Share": 1.5 }, { "Share": 2.25 }])),
        ("Hash\n12e456\n12345678901234567890", json!([{ "Hash": "12e456" }, { "Hash": "12345678901234567890" }])),
        ("Area,2024\nNorth,5", json!([{ "Area": "North", "2024": 5 }])),
        ("Mon,n/a\nTue,3", json!([{ "Column 1": "Mon", "Column 2": "n/a" }, { "Column 1": "Tue", "Column 2": 3 }])),
        (
            "Mon,\nTue,3\nWed,4",
            json!([{ "Column 1": "Mon", "Column 2": null }, { "Column 1": "Tue", "Column 2": 3 }, { "Column 1": "Wed", "Column 2": 4 }]),
        ),
        ("Task\nMilk\nAnn, Joe", json!([{ "Task": "Milk", "Column 2": null }, { "Task": "Ann", "Column 2": "Joe" }])),
        (
            ",Plan,,Real,\nArea,Q1,Q2,Q1,Q3\nNorth,1,2,3,4\nSouth,5,6,7,8",
            json!([
                { "Area": "North", "Plan Q1": 1, "Q2": 2, "Real Q1": 3, "Q3": 4 },
                { "Area": "South", "Plan Q1": 5, "Q2": 6, "Real Q1": 7, "Q3": 8 },
            ]),
        ),
        ("a,b\n", json!([])),
    ] {
        assert_eq!(shown("table", json!({}), content), expected, "{content}");
    }
}

#[test]
fn a_chart_takes_its_first_numbers_or_the_columns_that_it_names() {
    let sheet = "Day,Who,Paid,Count\nMon,Ada,\"$1,200.50\",3\nTue,Bo,n/a,4\nWed,Cy,($5),many\n";
    let paid =
        |labels: [&str; 2]| json!([{ "label": labels[0], "value": 1200.5 }, { "label": labels[1], "value": -5 }]);
    assert_eq!(shown("chart", json!({}), sheet), paid(["Mon", "Wed"]));
    assert_eq!(shown("chart", json!({ "x": "who", "y": "Paid" }), sheet), paid(["Ada", "Cy"]));
    assert_eq!(shown("chart", json!({}), format!("```csv\n{sheet}Total,,1195.5\n```")), paid(["Mon", "Wed"]));
    assert_eq!(shown("chart", json!({}), "Day,Paid\n,EUR\nMon,1200.5\nWed,5-\n"), paid(["Mon", "Wed"]));
    assert_eq!(shown("chart", json!({}), "3\n4\n"), json!([{ "value": 3 }, { "value": 4 }]));
    for (y, cause) in
        [("Count", "“many” in the column “Count” is not a number"), ("Sum", "Its columns are Day, Who, Paid, Count")]
    {
        assert!(shown("chart", json!({ "y": y }), sheet).as_str().unwrap().contains(cause), "{y}");
    }
    assert_eq!(shown("markdown", json!({}), sheet), sheet);
}
