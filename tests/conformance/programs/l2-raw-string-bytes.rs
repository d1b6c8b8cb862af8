use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_bytesink as sink;
use pulumi_bytesource as source;

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = source::ResourceArgs::new().base64("AGhlbGxvIID+/yB3b3JsZPAo");
        let res = source::Resource::new(&ctx, "source", args);
        let args = sink::ResourceArgs::new()
            .bytes(res.bytes())
            .expect_base64(res.base64());
        sink::Resource::new(&ctx, "sink", args);
        Ok(())
    })
}
