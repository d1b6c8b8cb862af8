config "prefix" "string" {}

resource "key" "random:Pet" {
  prefix = prefix
}

output "key" {
  value = key.prefix
}
