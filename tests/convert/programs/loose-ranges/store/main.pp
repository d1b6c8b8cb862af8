config "aisles" "map(object({ label = string }))" {
  nullable = true
}

config "sign" "string" {
  default = null
}

resource "shelves" "acme:index:Sink" {
  options { range = aisles }
  text = range.value.label
  zone = sign
}

output "sign" {
  value = sign != null ? sign : "none"
}
