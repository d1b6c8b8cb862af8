terraform {
  required_providers {
    random = { source = "registry.terraform.io/hashicorp/random", version = "3.9.0" }
    tls    = { source = "registry.terraform.io/hashicorp/tls", version = "4.3.0" }
    local  = { source = "registry.terraform.io/hashicorp/local", version = "2.9.0" }
  }
}
