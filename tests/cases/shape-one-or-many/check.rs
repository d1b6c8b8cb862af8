use crate::support::*;
use shape_one_or_many::{types::*, *};

#[test]
fn one_or_many_are_sent() {
    let stop = || StopArgs::new().street_name("x");
    let one = RoundArgs::new().stops(stop()).tags("a");
    assert_eq!(
        sent(|ctx| Round::new(ctx, "one", one)),
        json!({"stops": {"streetName": "x"}, "tags": "a"})
    );
    let many = RoundArgs::new().stops([stop()]).tags(["a"]);
    assert_eq!(
        sent(|ctx| Round::new(ctx, "many", many)),
        json!({"stops": [{"streetName": "x"}], "tags": ["a"]})
    );
}

#[test]
fn a_list_is_read_as_one() {
    let reply = json!({"stops": [{"streetName": "x"}]});
    deploy_on(replying("post:index:Round", reply), async |ctx| {
        let round = Round::new(ctx, "r", RoundArgs::new());
        let RoundStops::StopList(stops) = some(round.stops()).await else {
            panic!("not a list")
        };
        assert_eq!(stops[0].street_name, "x");
    });
}
