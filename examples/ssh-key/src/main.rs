use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_local::{File, FileArgs, SensitiveFile, SensitiveFileArgs};
use pulumi_random::{Pet, PetArgs};
use pulumi_tls::{PrivateKey, PrivateKeyArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let algorithm = ctx.config().get("algorithm")?;
        let algorithm = algorithm.unwrap_or("ED25519".to_owned());

        let name = Pet::new(&ctx, "name", PetArgs::new().length(2));
        let key = PrivateKey::new(&ctx, "key", PrivateKeyArgs::new().algorithm(algorithm));
        let path = pulumi::format!("keys/{}", name.id());

        // A new key goes to the same path, so the old file must go first.
        let in_place = ResourceOptions::new().delete_before_replace(true);

        let private = SensitiveFileArgs::new()
            .filename(&path)
            .content(key.private_key_openssh())
            .file_permission("0600");
        SensitiveFile::with_options(&ctx, "private", private, in_place.clone());

        let line = key.public_key_openssh().map(|text| text.trim().to_owned());
        let public = FileArgs::new()
            .filename(pulumi::format!("{}.pub", path))
            .content(pulumi::format!("{} {}\n", line, name.id()))
            .file_permission("0644");
        File::with_options(&ctx, "public", public, in_place);

        ctx.export("path", path);
        ctx.export("privateKey", key.private_key_openssh());
        Ok(())
    })
}
