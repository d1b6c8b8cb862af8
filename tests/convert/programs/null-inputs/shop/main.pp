config "owner" "string" {}
config "sign" "string" { default = "open" }
config "names" "list(string)" { default = ["tea"] }
config "size" "int" { default = 3 }
config "extra" "any" { default = "more" }
config "aisles" "map(list(string))" {}
config "labels" "map(string)" { default = {} }

component "till" "./till" {
  sign = sign
}

resource "shelf" "acme:index:Sink" {
  text = sign
  map  = labels
}

output "seen" {
  value = [owner, till.shown, names, names == null, size, extra, aisles, labels]
}
