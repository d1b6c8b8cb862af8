//! The `.py` files: tables that the support code turns into classes and functions.

mod function;
mod hint;
mod index;
mod resource;
mod table;
mod types;

use rayon::prelude::*;

use super::text::{self, HEADER, put};
use crate::backend::python::model::{File, Folder, Member, Sdk};
use crate::files::Sink;
use table::Source;

pub fn print(sdk: &Sdk, folder: &Folder, sink: &dyn Sink) {
    index::print(sdk, folder, sink);
    folder.files.par_iter().for_each(|file| {
        let path = format!("{}/{}.py", folder.path, file.stem);
        sink.file(&path, &definitions(sdk, folder, file));
    });
}

fn definitions(sdk: &Sdk, folder: &Folder, file: &File) -> String {
    let member = file.member.and_then(|item| sdk.member(item));
    let mut source = Source::new(sdk);
    let (out, root) = (&mut source.out, folder.to_root());
    out.push_str(HEADER);
    if let Some(Member::Resource(_)) = member {
        out.push_str("import pulumi\n\n");
    }
    put!(out, "from ", root, " import _utilities\n");
    source.import_rows(&root);
    if let Some(member) = file.member {
        let out = &mut source.out;
        out.push_str("\n__all__ = ");
        text::strings(out, sdk.exports(member));
        out.push_str("\n__getattr__ = _utilities.neighbours(__name__)\n");
    }
    match &member {
        Some(Member::Resource(resource)) => source.resource(resource),
        Some(Member::Function(function)) => source.function(function),
        None => {}
    }
    source.types(&file.types);
    source.out
}
