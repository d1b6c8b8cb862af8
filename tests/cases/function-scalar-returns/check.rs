use crate::support::*;
use function_scalar_returns::*;
use std::collections::BTreeMap;

#[test]
fn the_value_is_the_single_entry_of_the_reply() {
    let mocks = Mocks::new()
        .on_function("acme:index:countItems", |_| Ok(json!({"result": 3})))
        .on_function("acme:index:isFull", |_| Ok(json!({"x": false})))
        .on_function("acme:index:listItems", |_| Ok(json!({"items": ["a"]})))
        .on_function("acme:index:mapItems", |_| Ok(json!({"it": {"k": "v"}})));
    deploy_on(mocks, async |ctx| {
        assert_eq!(
            read::<i64>(count_items(ctx, CountItemsArgs::new())).await,
            3
        );
        assert!(!read::<bool>(is_full(ctx, IsFullArgs::new())).await);
        assert_eq!(
            read::<Vec<String>>(list_items(ctx, ListItemsArgs::new())).await,
            ["a"]
        );
        let map = BTreeMap::from([("k".to_owned(), "v".to_owned())]);
        assert_eq!(read(map_items(ctx, MapItemsArgs::new())).await, map);
    });
}
