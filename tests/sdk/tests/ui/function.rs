use example_showcase::compute::{GetImageArgs, get_image};
use provgen_runtime::Context;

pub fn stack(ctx: &Context) {
    get_image(ctx, GetImageArgs::new().include_old(true));
}

fn main() {}
