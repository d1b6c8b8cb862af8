name: ssh-key
description: An SSH key pair on disk, under a random name
runtime: rust
