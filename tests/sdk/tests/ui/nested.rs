use example_showcase::compute::ServerArgs;
use example_showcase::compute::types::{LocalDiskArgs, LoginArgs};
use provgen_runtime::Output;

fn main() {
    let _ = ServerArgs::new().logins([LoginArgs::new().shell("zsh")]);
    let _ = ServerArgs::new().logins(Output::known(vec![LoginArgs::new()]));
    let _ = ServerArgs::new().disk(LocalDiskArgs::new());
}
