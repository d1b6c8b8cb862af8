name: shop
description: A network, and the storage, queue and role of a small service on AWS
runtime: rust
