#![recursion_limit = "1024"]

use shape_deep_collections::{Nest, NestArgs};

pub fn like(other: &Nest) -> NestArgs {
    NestArgs::new().lists(other.lists())
}
