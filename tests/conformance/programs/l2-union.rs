use std::process::ExitCode;

use provgen_runtime::{self as pulumi, list};
use pulumi_union::types::{AccessRights, BlobType};
use pulumi_union::{EnumOutput, EnumOutputArgs, Example, ExampleArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ExampleArgs::new().string_or_integer_property(42);
        Example::new(&ctx, "stringOrIntegerExample1", args);
        let args = ExampleArgs::new().string_or_integer_property("forty two");
        Example::new(&ctx, "stringOrIntegerExample2", args);
        let args = ExampleArgs::new().map_map_union_property([("key1", [("key1a", "value1a")])]);
        let maps = Example::new(&ctx, "mapMapUnionExample", args);
        ctx.export("mapMapUnionOutput", maps.map_map_union_property());
        let rights = list![AccessRights::Listen, AccessRights::Send, "NotAnEnumValue"];
        let args = ExampleArgs::new().string_enum_union_list_property(rights);
        Example::new(&ctx, "stringEnumUnionListExample", args);
        let args = ExampleArgs::new().typed_enum_property(BlobType::Block);
        Example::new(&ctx, "safeEnumExample", args);
        let args = EnumOutputArgs::new().name("example");
        let source = EnumOutput::new(&ctx, "enumOutputExample", args);
        let args = ExampleArgs::new().typed_enum_property(source.type_());
        Example::new(&ctx, "outputEnumExample", args);
        Ok(())
    })
}
