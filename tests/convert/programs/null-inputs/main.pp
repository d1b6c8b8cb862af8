config "noText" "string" { default = null }
config "noNames" "list(string)" { default = null }
config "settings" "object({ size = optional(int) })" {}

component "unset" "./shop" {
  owner  = "ann"
  aisles = { north = [1] }
}

component "computed" "./shop" {
  owner  = noText
  sign   = noText
  names  = noNames
  size   = settings.size
  extra  = noText
  aisles = { north = noNames, south = [2] }
}

component "written" "./shop" {
  owner  = null
  sign   = null
  names  = null
  extra  = null
  aisles = null
  labels = { floor = 1, owner = null }
}

gaps = { north = noNames, south = [2] }

component "indirect" "./shop" {
  owner  = "bo"
  aisles = gaps
}

# Each takes the other's output, so one null arrives through a `Deferred`.
component "left" "./shop/till" {
  sign = right.own
}

component "right" "./shop/till" {
  own  = noText
  sign = left.own
}

output "unset" { value = unset.seen }
output "computed" { value = computed.seen }
output "written" { value = written.seen }
output "indirect" { value = indirect.seen[6] }
output "tills" { value = [left.shown, right.shown] }
