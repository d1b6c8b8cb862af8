//! Values that the mocks cannot vouch for: those that real providers leave out, and large ones.

use provgen_runtime::{self as pulumi, prelude::*};
use pulumi_local::{File, FileArgs, GetFileArgs, get_file};
use pulumi_random::{Pet, PetArgs};
use pulumi_tls::{PrivateKey, PrivateKeyArgs, SelfSignedCert, SelfSignedCertArgs};

pub fn nulls(ctx: &Context) -> pulumi::Result<()> {
    let key = PrivateKey::new(ctx, "key", PrivateKeyArgs::new().algorithm("ED25519"));
    let args = SelfSignedCertArgs::new()
        .private_key_pem(key.private_key_pem())
        .validity_period_hours(1)
        .allowed_uses(["server_auth"]);
    let length = SelfSignedCert::new(ctx, "certificate", args).max_path_length();
    ctx.export(
        "length",
        json!({ "read": length.map(|it| it), "passed": [length] }),
    );

    let file = get_file(ctx, GetFileArgs::new().filename("Pulumi.yaml"));
    ctx.export("file", file);
    Ok(())
}

/// Each is over gRPC's default limit of 4 MB, but for the config, which is over that of a variable.
pub fn large(ctx: &Context) -> pulumi::Result<()> {
    let text = ctx.config().require::<String>("text")?;
    let args = FileArgs::new().filename("large").content(text.repeat(25));
    let file = File::new(ctx, "large", args);
    let read = get_file(ctx, GetFileArgs::new().filename(file.filename()));
    let lengths = file.content().required().zip(&read);
    ctx.export(
        "lengths",
        lengths.map(|(sent, read)| [sent.len() as i64, read.content.len() as i64]),
    );
    Ok(())
}

pub fn untyped(ctx: &Context) -> pulumi::Result<()> {
    // A bridged package's provider is known only to its SDK.
    let provider = pulumi_random::Provider::new(ctx, "random", pulumi_random::ProviderArgs::new());
    let typed = Pet::new(ctx, "typed", PetArgs::new());
    let inputs = json!({ "prefix": typed.id() });
    let options = ResourceOptions::new().provider(&provider);
    let untyped = CustomResource::with_options(ctx, Pet::TOKEN, "untyped", inputs, options);
    ctx.export("prefix", untyped.output("prefix"));
    Ok(())
}
