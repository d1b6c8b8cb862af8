use std::process::ExitCode;

use provgen_runtime::policy::{self, Check, Inputs, Pack, Rule, Stack};
use provgen_runtime::{Result, Value};

fn main() -> ExitCode {
    policy::run(pack)
}

// `provgen add NAME` generates a provider's SDK, whose types `Rule::resource` takes.
fn pack(_stack: &Stack) -> Result<Pack> {
    let description = "A password is a secret.";
    let rule = Rule::any_resource("secret-password", description, secret_password);
    Ok(Pack::new(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION")).rule(rule))
}

fn secret_password(resource: &Inputs, check: &Check) -> Result<()> {
    let password = resource.by_name::<Value>("password");
    if !password.is_secret() && password.exists()? {
        check.violation("The state would hold this one as plain text.");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use provgen_runtime::policy::Trial;
    use provgen_runtime::{CustomResource, Output, json};

    use super::*;

    #[test]
    fn only_a_plain_password_is_refused() -> Result<()> {
        let verdict = Trial::new(pack).run(async |ctx| {
            let (token, secret) = ("db:index:User", Output::secret("hunter2"));
            CustomResource::new(&ctx, token, "plain", json!({ "password": "hunter2" }));
            CustomResource::new(&ctx, token, "secret", json!({ "password": secret }));
            Ok(())
        })?;
        assert_eq!(verdict.violators("secret-password"), ["plain"]);
        Ok(())
    }
}
