name: ${PROJECT}
description: ${DESCRIPTION}
runtime: rust
template:
  displayName: Rust
  description: A minimal Pulumi program in Rust
