//! `pulumi-language-rust`: lets Pulumi build and run Rust programs, and generate their SDKs.

mod about;
mod convert;
mod executable;
mod files;
mod install;
mod original;
mod packages;
mod program;
mod project;
mod proto;
mod run;
mod run_plugin;
mod sdk;
mod server;
mod stream;
mod template;

use std::process::ExitCode;
use std::{env, io, thread};

use anyhow::{Result, bail};
use tokio::sync::oneshot;

const VERSION: &str = env!("CARGO_PKG_VERSION");

const USAGE: &str = "\
This is Pulumi's language plugin for Rust. Keep it on PATH, and `pulumi` starts it for any
project with `runtime: rust` in its Pulumi.yaml.

To start a project:      pulumi new \"$(pulumi-language-rust --template)\"
To start a provider:     pulumi package new \"$(pulumi-language-rust --template provider)\"
To start a policy pack:  pulumi policy new \"$(pulumi-language-rust --template policy)\"

Usage: pulumi-language-rust ENGINE_ADDRESS | --template [KIND] | --version | --help";

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    match obey(&Vec::from_iter(arguments.iter().map(String::as_str))).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

async fn obey(arguments: &[&str]) -> Result<()> {
    match arguments {
        [.., "--version" | "-V"] => println!("pulumi-language-rust {VERSION}"),
        [.., "--help" | "-h"] => println!("{USAGE}"),
        ["--template"] => println!("{}", template::unpack("program")?.display()),
        ["--template", kind] => println!("{}", template::unpack(kind)?.display()),
        // The engine puts its address last, after logging and tracing flags that don't concern us.
        [.., engine] if engine.contains(':') => tokio::select! {
            // The handler must be in place before `serve` prints the port.
            biased;
            Ok(()) = told_to_stop() => {}
            served = server::serve(engine) => served?,
            () = engine_gone() => {}
        },
        _ => bail!("expected the address of Pulumi's engine\n\n{USAGE}"),
    }
    Ok(())
}

/// The engine stops us with SIGINT, which a script's background job inherits as ignored.
#[cfg(unix)]
async fn told_to_stop() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}

/// The engine stops us with Ctrl-Break. Without a handler, we would exit before we could kill cargo
/// or the program, and remove our temporary files.
#[cfg(windows)]
async fn told_to_stop() -> io::Result<()> {
    tokio::signal::windows::ctrl_break()?.recv().await;
    Ok(())
}

/// Returns when the engine has died. The engine holds our standard input open, so its end is the
/// sign.
async fn engine_gone() {
    let (open, closed) = oneshot::channel::<()>();
    thread::spawn(move || {
        let _open = open;
        io::copy(&mut io::stdin(), &mut io::sink())
    });
    let _ = closed.await;
}
