fn dependencies(manifest: &str) -> Vec<&str> {
    let table = manifest
        .lines()
        .skip_while(|line| *line != "[dependencies]");
    table.take_while(|line| !line.is_empty()).collect()
}

#[test]
fn users_get_the_dependencies_that_are_tested() {
    let tested = dependencies(include_str!("../../Cargo.toml"));
    let shipped = dependencies(include_str!("../../../../templates/rust/runtime.toml"));
    assert!(tested.len() > 1);
    assert_eq!(tested, shipped);
}
