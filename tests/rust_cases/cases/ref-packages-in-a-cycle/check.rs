use crate::support::*;
use ref_packages_in_a_cycle_east as east;
use ref_packages_in_a_cycle_hub as hub;

#[test]
fn the_warning_names_the_packages() {
    assert_mentions(
        &case!().warnings(),
        &["warning", "`east`", "`west`", "untyped"],
    );
}

#[test]
fn only_references_within_the_cycle_are_untyped() {
    let spec = east::types::SpecArgs::new().peer(json!({"name": "w"}));
    let inputs = sent(|ctx| hub::Node::new(ctx, "h", hub::NodeArgs::new().spec(spec)));
    assert_eq!(inputs, json!({"spec": {"peer": {"name": "w"}}}));
}
