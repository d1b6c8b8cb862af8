//! The `.py` files: tables that the support code turns into classes and functions.

mod function;
mod index;
mod resource;
mod table;
mod types;

use rayon::prelude::*;

use super::Sdk;
use super::layout::{File, Folder};
use super::text::{self, HEADER, put};
use crate::ir::Item;
use table::Source;

pub fn emit(sdk: &Sdk, folder: &Folder, all: &[Folder]) {
    index::emit(sdk, folder, all);
    folder.files.par_iter().for_each(|file| {
        let path = format!("{}/{}.py", folder.path, file.stem);
        sdk.sink.file(&path, &definitions(sdk, folder, file));
    });
}

fn definitions(sdk: &Sdk, folder: &Folder, file: &File) -> String {
    let mut source = Source::new(sdk);
    let (out, root) = (&mut source.out, folder.to_root());
    out.push_str(HEADER);
    if let Some(Item::Resource(_)) = file.member {
        out.push_str("import pulumi\n\n");
    }
    put!(out, "from ", root, " import _utilities\n");
    put!(out, "from ", root, "_utilities import Field as _Field\n");
    if let Some(member) = file.member {
        out.push_str("\n__all__ = ");
        text::strings(out, sdk.names.exports(member));
        out.push('\n');
    }
    match file.member {
        Some(Item::Resource(id)) => source.resource(id),
        Some(Item::Function(id)) => source.function(id),
        _ => {}
    }
    source.types(&file.types);
    source.out
}
