mod backups;
mod web;

use provgen_runtime::{self as pulumi, prelude::*};
use pulumi_kubernetes::core::v1::{Namespace, NamespaceArgs};

fn main() -> std::process::ExitCode {
    pulumi::run(async |ctx| {
        let labels = json!({ "app.kubernetes.io/part-of": ctx.project() });
        ctx.transform_resources(move |resource| {
            if resource.inputs.accepts("metadata") {
                resource
                    .inputs
                    .merge_defaults(json!({ "metadata": { "labels": labels } }));
            }
            Ok(())
        });

        let namespace = Namespace::new(&ctx, "guestbook", NamespaceArgs::new());
        let namespace = namespace.metadata().field(|it| &it.name).required();
        let service = web::serve(&ctx, &namespace)?;
        let backup = backups::schedule(&ctx, &namespace)?;

        ctx.export("namespace", namespace);
        ctx.export("address", service.spec().field(|it| &it.cluster_ip));
        ctx.export("backup", backup.output("spec"));
        Ok(())
    })
}
