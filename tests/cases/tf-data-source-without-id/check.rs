use crate::support::*;
use tf_data_source_without_id::*;

#[test]
fn a_reply_with_no_id_is_read() {
    let reply = json!({"harbour": "h", "metres": 2.5});
    deploy_on(
        replying("tide:index/getLevel:getLevel", reply),
        async |ctx| {
            let level = read(get_level(ctx, GetLevelArgs::new().harbour("h"))).await;
            assert_eq!((level.metres, level.id.as_str()), (2.5, ""));
        },
    );
}
