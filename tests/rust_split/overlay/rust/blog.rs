use provgen_runtime::Context;

use crate::web::v1::{Site, SiteArgs};

pub fn new_blog(ctx: &Context) -> Site {
    Site::new(ctx, crate::_names::BLOG, SiteArgs::archive())
}
