use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions};
use pulumi_config_grpc::types::TsecretString1Args;
use pulumi_config_grpc::{ConfigFetcher, ConfigFetcherArgs, Provider, ProviderArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let args = ProviderArgs::new()
            .secret_string1("SECRET")
            .secret_int1(16)
            .secret_num1(123456.789)
            .secret_bool1(true)
            .list_secret_string1(["SECRET", "SECRET2"])
            .map_secret_string1([("key1", "SECRET"), ("key2", "SECRET2")])
            .obj_secret_string1(TsecretString1Args::new().secret_x("SECRET"));
        let provider = Provider::new(&ctx, "config_grpc_provider", args);
        let options = ResourceOptions::new().provider(&provider);
        ConfigFetcher::with_options(&ctx, "config", ConfigFetcherArgs::new(), options);
        Ok(())
    })
}
