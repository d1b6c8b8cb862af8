use example_showcase::SiteArgs;
use example_showcase::compute::ServerArgs;
use provgen_runtime::Output;

fn main() {
    let _ = ServerArgs::new().image_id(Some("debian"));
    let _ = SiteArgs::new().replicas(Output::known(2));
}
