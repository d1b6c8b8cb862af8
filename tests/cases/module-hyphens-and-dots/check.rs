use crate::support::*;
use module_hyphens_and_dots::key_store_acme_test::v1beta1::{Vault, VaultArgs, types};

#[test]
fn the_module_has_a_legal_path_and_the_token_is_unchanged() {
    let stack = deploy(async |ctx| {
        let args = VaultArgs::new().spec(types::VaultSpecArgs::new().label("l"));
        let spec: types::VaultSpec = some(Vault::new(ctx, "v", args).spec()).await;
        assert_eq!(spec.label.unwrap(), "l");
    });
    assert_eq!(
        stack.resource("v").token,
        "acme:key-store.acme.test/v1beta1:Vault"
    );
}
