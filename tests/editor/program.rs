//! What rustc and rust-analyzer must both know of an SDK. scripts/editor-check gives it to each.

#![allow(dead_code)]

use std::fmt::Debug;

use example_showcase::compute::types::{LocalDiskArgs, Login, LoginArgs, ServerDisk};
use example_showcase::compute::{
    GetImageArgs, GetImageResult, Server, ServerArgs, ServerState, get_image,
};
use provgen_runtime::serde_json::Value as Json;
use provgen_runtime::{
    Complete, Context, Get, IntoInput, IntoOptionalInput, Output, Plain, Resource, Value,
};

struct Probe<T>(T);

/// Calls a method that exists only under the bounds, since rust-analyzer reports a missing method
/// even where it ignores a bound that does not hold.
macro_rules! holds {
    ($value:expr, $($bounds:tt)*) => {{
        trait Holds {
            fn holds(&self) {}
        }
        impl<T: $($bounds)*> Holds for Probe<T> {}
        Probe($value).holds();
    }};
}

trait GivenOptionally<T> {
    fn is_optional_input<Kind>(self, _: Option<T>)
    where
        Self: IntoOptionalInput<T, Kind> + Sized,
    {
    }
}

impl<T, V> GivenOptionally<T> for V {}

fn args(json: Json) {
    let login = || LoginArgs::new().shell("sh").clone().user_name("root");
    holds!(LoginArgs::new(), Clone + Debug + Send);
    holds!(ServerState::new(), Clone + Debug + TryFrom<Json>);
    holds!(login(), IntoInput<Login> + IntoInput<Value> + Plain);
    holds!([login()], IntoInput<Vec<Login>>);
    holds!(&login(), IntoInput<Login>);
    holds!(LocalDiskArgs::new().size_gb(1), IntoInput<ServerDisk>);
    holds!(
        ServerArgs::new().image_id("i").size("s"),
        Complete<ServerArgs>
    );
    holds!(GetImageArgs::new().family("f"), Complete<GetImageArgs>);
    Some(login()).is_optional_input(None::<Login>);
    let converted: provgen_runtime::Result<LoginArgs> = json.clone().try_into();
    let _: Option<LoginArgs> = converted
        .as_ref()
        .ok()
        .map(|login| login.clone().shell("sh"));
    // The editor's blanket impls must not disturb other types.
    let _: Option<u32> = u8::try_from(7_i64).ok().map(|byte| byte.count_ones());
    if let Ok(args) = ServerArgs::try_from(json) {
        let _: ServerArgs = args.image_id("i");
    }
}

fn structs(ctx: &Context, login: Login, later: Output<Login>) {
    holds!(login.clone(), Clone + Debug + PartialEq + Plain);
    holds!(login.clone(), IntoInput<Login> + IntoInput<Value>);
    holds!(later.clone(), IntoInput<Login>);
    let _: bool = login == login.clone();
    let _: Output<String> = later.map(|login| login.user_name.to_uppercase());
    let image: Output<GetImageResult> = get_image(ctx, GetImageArgs::new().family("f"));
    let _: Output<bool> = image.map(|image| image.image_id.is_empty());
}

fn resources(ctx: &Context, server: Server) {
    holds!(server.clone(), Debug + PartialEq + Plain + Resource);
    holds!(server.clone(), Get<State = ServerState>);
    holds!(&server, IntoInput<Server> + IntoInput<Value>);
    let _: Output<bool> = Server::exists(ctx, server.id());
    let _: usize = Server::TOKEN.len() + server.handle().name().len();
}

fn main() {}
