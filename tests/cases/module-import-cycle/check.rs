use crate::support::*;
use module_import_cycle::{east::inner as east, *};

#[test]
fn all_four_are_remote_components_and_each_peer_is_the_other_node() {
    let stack = deploy(async |ctx| {
        let east = east::Node::new(ctx, "east", east::NodeArgs::new());
        let west = west::Node::new(ctx, "west", west::NodeArgs::new());
        let _: Output<Option<west::Node>> = east.peer();
        let _: Output<Option<east::Node>> = west.peer();
        Hub::new(ctx, "hub", HubArgs::new());
        Spoke::new(ctx, "spoke", SpokeArgs::new());
    });
    assert_eq!(stack.resource("east").token, "acme:east/inner:Node");
    assert_eq!(stack.resource("west").token, "acme:west:Node");
    assert_eq!(stack.resources.len(), 4);
    assert!(stack.resources.iter().all(|it| it.remote && !it.custom));
}

#[test]
fn each_module_builds_alone() {
    case!().assert_features_build_alone("acme");
}
