fn table<'a>(manifest: &'a str, header: &str) -> Vec<&'a str> {
    let table = manifest.lines().skip_while(|line| *line != header);
    table.take_while(|line| !line.is_empty()).collect()
}

#[test]
fn users_get_the_dependencies_and_features_that_are_tested() {
    for header in ["[dependencies]", "[features]"] {
        let tested = table(include_str!("../../Cargo.toml"), header);
        let shipped = include_str!("../../../../templates/rust/runtime.toml");
        assert!(tested.len() > 1);
        assert_eq!(tested, table(shipped, header));
    }
}
