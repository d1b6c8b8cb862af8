use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_reservednames::{ElementType, ElementTypeArgs, types};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let nested = types::ElementTypeArgs::new().element_type("nested");
        let elem = ElementType::new(&ctx, "elem", ElementTypeArgs::new().element_type(nested));
        ctx.export("elementType", elem.element_type());
        ctx.export("nested", elem.element_type().map(|it| it.element_type));
        Ok(())
    })
}
