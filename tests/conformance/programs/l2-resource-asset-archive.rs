use std::process::ExitCode;

use provgen_runtime::{self as pulumi, Archive, Asset, AssetOrArchive};
use pulumi_asset_archive::{
    ArchiveResource, ArchiveResourceArgs, AssetResource, AssetResourceArgs,
};

const REMOTE: &str = "https://raw.githubusercontent.com/pulumi/pulumi/\
    7b0eb7fb10694da2f31c0d15edf671df843e0d4c/\
    cmd/pulumi-test-language/tests/testdata/l2-resource-asset-archive";

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let (file, string) = (Asset::file("../test.txt"), Asset::text("file contents"));
        let (tar, folder) = (Archive::file("../archive.tar"), Archive::file("../folder"));
        let mixed = Archive::entries([
            ("string", AssetOrArchive::from(string.clone())),
            ("file", file.clone().into()),
            ("folder", folder.clone().into()),
            ("archive", tar.clone().into()),
        ]);
        AssetResource::new(&ctx, "ass", AssetResourceArgs::new().value(&file));
        ArchiveResource::new(&ctx, "arc", ArchiveResourceArgs::new().value(&tar));
        ArchiveResource::new(&ctx, "dir", ArchiveResourceArgs::new().value(&folder));
        ArchiveResource::new(&ctx, "assarc", ArchiveResourceArgs::new().value(mixed));
        let args = AssetResourceArgs::new().value(Asset::remote(format!("{REMOTE}/test.txt")));
        AssetResource::new(&ctx, "remoteass", args);
        let args =
            ArchiveResourceArgs::new().value(Archive::remote(format!("{REMOTE}/archive.tar")));
        ArchiveResource::new(&ctx, "remotearc", args);

        ctx.export("assetOutput", &file);
        ctx.export("archiveOutput", &tar);
        ctx.export("assetList", [&file, &string]);
        ctx.export("archiveList", [&tar, &folder]);
        ctx.export("assetMap", [("file", file), ("string", string)]);
        ctx.export("archiveMap", [("tar", tar), ("folder", folder)]);
        Ok(())
    })
}
