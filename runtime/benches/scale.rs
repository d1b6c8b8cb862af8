//! Time and peak memory of large stacks against the mocks: `cargo bench -p provgen-runtime`.
//!
//! Each size runs in a process of its own, since a process's peak memory never falls.

use std::hash::{BuildHasher, RandomState};
use std::process::Command;
use std::time::Instant;

use example_showcase::compute::{Server, ServerArgs};
use provgen_runtime::mock::Mocks;
use provgen_runtime::{Output, Result, Severity};

const RUNS: [(&str, [usize; 3]); 3] = [
    ("independent", [5_000, 20_000, 80_000]),
    ("chain", [1_000, 4_000, 16_000]),
    ("secrets", [1_000, 4_000, 16_000]),
];

fn main() -> Result<()> {
    if let [_, shape, count] = Vec::from_iter(std::env::args()).as_slice() {
        return measure(shape, count.parse()?);
    }
    println!("shape        resources  seconds  peak MB");
    for (shape, counts) in RUNS {
        for count in counts {
            let mut run = Command::new(std::env::current_exe()?);
            assert!(run.args([shape, &count.to_string()]).status()?.success());
        }
    }
    Ok(())
}

fn measure(shape: &str, count: usize) -> Result<()> {
    let start = Instant::now();
    let stack = Mocks::new().run(async |ctx| {
        let mut image = Output::known("debian".to_owned());
        for index in 0..count {
            let mut args = ServerArgs::new().image_id(&image).size("x1.s");
            if shape == "secrets" {
                let key = format!("{:016x}", RandomState::new().hash_one(index));
                args = args.root_key(Output::secret(key.clone()));
                let message = format_args!("creating server-{index}, whose root key is {key}");
                ctx.log(Severity::Info, message);
            }
            let server = Server::new(&ctx, format!("server-{index}"), args);
            if shape == "chain" {
                image = server.id();
            }
        }
        Ok(())
    })?;
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(stack.resources.len(), count);
    assert!((stack.logs.iter()).all(|(_, message)| message.ends_with(" is [secret]")));
    let peak = peak_kilobytes().map_or("-".to_owned(), |peak| (peak / 1024).to_string());
    println!("{shape:<11} {count:>10} {seconds:>8.3} {peak:>8}");
    Ok(())
}

/// Only Linux says.
fn peak_kilobytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    peak.split_whitespace().next()?.parse().ok()
}
