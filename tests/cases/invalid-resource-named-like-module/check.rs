use crate::support::*;
use invalid_resource_named_like_module::*;

#[test]
fn both_resources_are_usable() {
    let stack = deploy(async |ctx| {
        Store::new(ctx, "store", StoreArgs::new().a("1"));
        store::Bin::new(ctx, "bin", store::BinArgs::new().b("2"));
    });
    assert_eq!(stack.resource("store").token, "acme:index:Store");
    assert_eq!(stack.resource("bin").token, "acme:store:Bin");
}
