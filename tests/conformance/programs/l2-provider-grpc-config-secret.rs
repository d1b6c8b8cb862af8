use std::process::ExitCode;

use provgen_runtime::{self as pulumi, ResourceOptions, list, map};
use pulumi_config_grpc::types::Tstring2Args;
use pulumi_config_grpc::{
    ConfigFetcher, ConfigFetcherArgs, Provider, ProviderArgs, ToSecretArgs, to_secret,
};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        let secret = |args: ToSecretArgs| to_secret(&ctx, args);
        let string = secret(ToSecretArgs::new().string1("SECRET")).map(|it| it.string1);
        let int = secret(ToSecretArgs::new().int1(1234567890)).map(|it| it.int1);
        let num = secret(ToSecretArgs::new().num1(123456.789)).map(|it| it.num1);
        let flag = secret(ToSecretArgs::new().bool1(true)).map(|it| it.bool1);
        let strings = secret(ToSecretArgs::new().list_string1(["SECRET", "SECRET2"]));
        let args = ProviderArgs::new()
            .string1(&string)
            .int1(int)
            .num1(num)
            .bool1(flag)
            .list_string1(strings.map(|it| it.list_string1))
            .list_string2(list!["VALUE", &string])
            .map_string2(map! { "key1" => "value1", "key2" => &string })
            .obj_string2(Tstring2Args::new().x(&string));
        let provider = Provider::new(&ctx, "config_grpc_provider", args);
        let options = ResourceOptions::new().provider(&provider);
        ConfigFetcher::with_options(&ctx, "config", ConfigFetcherArgs::new(), options);
        Ok(())
    })
}
