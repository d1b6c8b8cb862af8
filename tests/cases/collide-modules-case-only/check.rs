use crate::support::*;
use collide_modules_case_only::net::*;

#[test]
fn all_three_are_in_net() {
    let stack = deploy(async |ctx| {
        let port = types::EdgeRouterPortArgs::new().slot(1);
        EdgeRouter::new(ctx, "router", EdgeRouterArgs::new().port(port));
        EdgeRouterPort::new(ctx, "port", EdgeRouterPortArgs::new());
    });
    assert_eq!(
        stack.resource("router").token,
        "acme:net/edgeRouter:EdgeRouter"
    );
    assert_eq!(
        stack.resource("router").inputs,
        json!({"port": {"slot": 1}})
    );
    assert_eq!(
        stack.resource("port").token,
        "acme:net/edgeRouterPort:EdgeRouterPort"
    );
    assert_eq!(
        case!()
            .file("rust/acme/src/net/mod.rs")
            .matches("pub mod")
            .count(),
        1
    );
}

#[test]
fn no_paths_differ_in_case_alone() {
    let paths = case!().paths();
    let folded: std::collections::BTreeSet<_> = paths.iter().map(|p| p.to_lowercase()).collect();
    assert_eq!(folded.len(), paths.len());
}
