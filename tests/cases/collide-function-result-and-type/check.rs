use crate::support::*;
use collide_function_result_and_type::*;

#[test]
fn the_result_and_the_declared_type_differ() {
    let reply = json!({"results": [{"serial": "s1"}], "total": 1});
    deploy_on(replying("acme:index:getParts", reply), async |ctx| {
        let result: GetPartsResult = read(get_parts(ctx, GetPartsArgs::new())).await;
        assert_eq!(result.total, Some(1));
        let parts: Vec<types::GetPartsResult> = result.results.unwrap();
        assert_eq!(parts.len(), 1);
        assert_eq!(parts[0].serial.as_deref(), Some("s1"));
    });
}
