use crd_every_construct::rail_way::v1::types::RouteSpecArgs;
use crd_every_construct::rail_way::v1::{Route, RouteArgs};
use crd_every_construct::rail_way::v1beta1;

fn main() {
    let _ = provgen_runtime::run(async |ctx| {
        let spec = RouteSpecArgs::new().for_("coal");
        Route::new(&ctx, "r", RouteArgs::new().spec(spec));
        v1beta1::Route::new(&ctx, "old", v1beta1::RouteArgs::new());
        Ok(())
    });
}
