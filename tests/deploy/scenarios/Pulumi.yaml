name: scenarios
runtime: rust
