config "own" "string" {}
config "other" "string" {}

resource "host" "random:index:Pet" {
  prefix = own
}

resource "guest" "random:index:Pet" {
  prefix = "${own} meets ${other}"
}

output "name" {
  value = "${host.prefix}!"
}

output "greeting" {
  value = guest.prefix
}
