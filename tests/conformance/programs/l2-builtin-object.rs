use std::collections::BTreeMap;
use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Output};
use pulumi_output::{ComplexResource, ComplexResourceArgs};

type Map = BTreeMap<String, String>;

fn entries(map: Map) -> Vec<[(&'static str, String); 2]> {
    let entry = |(key, value)| [("key", key), ("value", value)];
    map.into_iter().map(entry).collect()
}

fn lookup(map: &Output<Map>, key: &'static str) -> Output<String> {
    map.map(move |map| map.get(key).cloned())
        .unwrap_or("default")
}

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let res = ComplexResource::new(&ctx, "res", ComplexResourceArgs::new().value(1));
        let map = res.output_map();
        let object = res
            .output_object()
            .map(|data| Map::from([("output".to_owned(), data.output)]));
        ctx.export("entriesOutput", map.map(entries));
        ctx.export("lookupOutput", lookup(&map, "x"));
        ctx.export("lookupOutputDefault", lookup(&map, "y"));
        ctx.export("entriesObjectOutput", object.map(entries));
        ctx.export("lookupObjectOutput", lookup(&object, "output"));
        ctx.export("lookupObjectOutputDefault", lookup(&object, "missing"));
        ctx.export("lengthOutput", map.map(|map| map.len() as i64));
        ctx.export("lengthObjectOutput", object.map(|map| map.len() as i64));
        Ok(())
    })
}
