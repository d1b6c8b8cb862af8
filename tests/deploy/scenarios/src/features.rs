//! Two versions of a program that uses what only the real engine can judge, and one that reads it.

use std::fs::OpenOptions;
use std::io::Write;

use provgen_runtime::{
    Alias, Archive, Asset, Component, Context, CustomTimeouts, Hook, HookEvent, InvokeOptions,
    ResourceOptions, Result, Severity, StackReference, map,
};
use pulumi_local::{
    File, FileArgs, GetCommandArgs, GetFileArgs, get_command, get_file_with_options,
};
use pulumi_random::{Pet, PetArgs, Provider, ProviderArgs};

pub fn before(ctx: &Context) -> Result<()> {
    let (hook, options) = (journal(ctx), ResourceOptions::new);
    let provider = Provider::new(ctx, "explicit", ProviderArgs::new());
    let shared = options().provider(&provider).retain_on_delete(true);
    let group = Component::with_options(ctx, "test:index:Group", "old-group", shared);
    let member = Pet::with_options(ctx, "member", PetArgs::new(), options().parent(&group));
    let args = FileArgs::new().filename("member").content(member.id());
    File::with_options(ctx, "record", args, options().parent(&group));
    group.register_outputs(map! { "member" => member.id() });

    let hooked = options()
        .depends_on(&group)
        .custom_timeouts(CustomTimeouts::new().create("2m"))
        .hook(HookEvent::AfterCreate, &hook)
        .hook(HookEvent::BeforeDelete, &hook);
    Pet::with_options(ctx, "hooked", PetArgs::new().prefix("dear"), hooked);

    // The file is not there until the group is.
    let args = GetFileArgs::new().filename("member");
    let record = get_file_with_options(ctx, args, InvokeOptions::new().depends_on(&group));
    ctx.export("recorded", record.map(|file| file.content));
    ctx.export("member", member.id());

    // The schema requires an `id` and a `stderr`, and this reply has neither.
    let args = GetCommandArgs::new().command("echo").arguments(["hello"]);
    let echo = get_command(ctx, args);
    ctx.export("echo", echo.map(|echo| [echo.stdout, echo.stderr]));

    let token = ctx.config().require_secret::<String>("token")?;
    ctx.export("token", token.map(|token| token.to_uppercase()));
    ctx.export("ports", ctx.config().require::<Vec<i64>>("ports")?);
    let notes = Archive::entries([
        ("a", Asset::text("first")),
        ("b", Asset::file("Pulumi.yaml")),
    ]);
    ctx.export(
        "files",
        Archive::entries([("notes", notes), ("src", Archive::file("src"))]),
    );
    ctx.log(Severity::Warning, "mind the gap");
    Ok(())
}

/// Renames the group, and drops all but its member.
pub fn after(ctx: &Context) -> Result<()> {
    journal(ctx);
    let provider = Provider::new(ctx, "explicit", ProviderArgs::new());
    let renamed =
        ResourceOptions::new().alias(Alias::new().name("old-group").token("test:index:Group"));
    let team = Component::with_options(ctx, "test:index:Team", "team", renamed.provider(&provider));
    let member = Pet::with_options(
        ctx,
        "member",
        PetArgs::new(),
        ResourceOptions::new().parent(&team),
    );
    ctx.export("member", member.id());
    Ok(())
}

pub fn reader(ctx: &Context) -> Result<()> {
    let other = StackReference::new(ctx, "organization/scenarios/features");
    ctx.export("member", other.require::<String>("member"));
    ctx.export("token", other.require::<String>("token"));
    ctx.export(
        "hasOther",
        other.get::<String>("other").map(|other| other.is_some()),
    );
    Ok(())
}

fn journal(ctx: &Context) -> Hook {
    Hook::new(ctx, "journal", |args| {
        let mut file = OpenOptions::new()
            .create(true)
            .append(true)
            .open("journal")?;
        let (old, new) = (&args.old_inputs["prefix"], &args.new_inputs["prefix"]);
        Ok(writeln!(file, "{} {old:?} {new:?}", args.name)?)
    })
}
