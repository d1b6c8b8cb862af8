#![deny(deprecated)]

use example_showcase::compute::ServerArgs;
use example_showcase::compute::types::Size;

fn main() {
    let _ = ServerArgs::new().size(Size::Small);
    let _ = ServerArgs::new().size(Size::Tiny).type_("old");
    let _: Option<example_showcase::Bucket> = None;
}
