resource "sound" "acme:index:Sink" {
  text = "tea"
}

resource "sink" "acme:index:Sink" {
  text  = dropped.id
  txet  = "a misspelt property"
  port  = { port = "eighty" }
  ports = "not a list"
  list  = [dropped.name]
  options {
    protec = true
  }
}

resource "unknown" "acme:index:Snik" {
  text = "its type does not exist"
}

resource "broken" "acme:index:Sink" {
  text = = "a syntax error"
}

resource "wall" "showcase:net.example.com/v1:Firewall" {}

resource "user" "acme:index:Sink" {
  text = "${unknown.text}/${broken.id}"
  options {
    parent    = unknown
    dependsOn = [broken, sound]
  }
}

component "aisle" "./aisle" {
  width  = 2
  height = 3
}

output "label" {
  value = "${aisle.label} ${aisle.wrong}"
}
