runtime: rust
description: A minimal policy pack in Rust
