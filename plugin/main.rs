//! `pulumi-language-rust`: lets Pulumi build and run Rust programs, and generate their SDKs.

mod about;
mod install;
mod packages;
mod program;
mod proto;
mod run;
mod server;

use std::process::ExitCode;
use std::{env, io, thread};

use tokio::sync::oneshot;

const VERSION: &str = env!("CARGO_PKG_VERSION");

const USAGE: &str = "\
This is Pulumi's language plugin for Rust. Keep it on PATH, and `pulumi` starts it for any
project with `runtime: rust` in its Pulumi.yaml.

Usage: pulumi-language-rust ENGINE_ADDRESS | --version | --help";

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    // The engine puts its address last, after logging and tracing flags that don't concern us.
    match env::args().skip(1).next_back().as_deref() {
        Some("--version" | "-V") => println!("pulumi-language-rust {VERSION}"),
        Some("--help" | "-h") => println!("{USAGE}"),
        Some(engine) if !engine.starts_with('-') => tokio::select! {
            Err(error) = server::serve(engine) => {
                eprintln!("error: {error:#}");
                return ExitCode::from(2);
            }
            () = engine_gone() => {}
        },
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

/// The engine holds our standard input open, so its end means that the engine has died.
async fn engine_gone() {
    let (open, closed) = oneshot::channel::<()>();
    thread::spawn(move || {
        let _open = open;
        io::copy(&mut io::stdin(), &mut io::sink())
    });
    let _ = closed.await;
}
