use std::process::ExitCode;

use provgen_runtime as pulumi;
use pulumi_sync::{Block, BlockArgs};

fn main() -> ExitCode {
    pulumi::run(async |ctx| {
        Block::new(&ctx, "block-1", BlockArgs::new());
        Block::new(&ctx, "block-2", BlockArgs::new());
        Block::new(&ctx, "block-3", BlockArgs::new());
        Ok(())
    })
}
