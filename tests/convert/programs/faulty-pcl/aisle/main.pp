config "width" "integre" {}

config "depth" "int" {}

resource "shelf" "acme:index:Sink" {
  count = width
  num   = depth
  lable = "tea"
}

output "label" {
  value = shelf.text
}

output "wrong" {
  value = shelf.nothing
}
