use crate::support::*;
use shape_deep_collections::{Nest, NestArgs};

#[test]
fn a_program_that_leaves_them_alone_needs_no_higher_recursion_limit() {
    let nest = registered(|ctx| Nest::new(ctx, "n", NestArgs::new().name("a")));
    assert_eq!(nest.inputs, json!({ "name": "a" }));
}

#[test]
fn a_program_that_uses_them_compiles_with_the_sdks_limit() {
    assert_eq!(case!().compile("uses"), "");
}
