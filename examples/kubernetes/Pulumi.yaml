name: guestbook
description: A web server on Kubernetes, with a backup schedule of a kind that the stack defines
runtime: rust
