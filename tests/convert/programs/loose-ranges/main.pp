config "anyCount" {}
config "anyFlag" {}
config "anyList" {}
config "anyMap" {}
config "maybeCount" "optional(int)" {}
config "maybeNames" "optional(list(string))" {}

resource "counted" "acme:index:Sink" {
  options { range = anyCount }
  count = range.value
}

resource "flagged" "acme:index:Sink" {
  options { range = anyFlag }
}

resource "listed" "acme:index:Sink" {
  options { range = anyList }
  text = "${range.value} ${counted[range.key].id}"
}

resource "keyed" "acme:index:Sink" {
  options { range = anyMap }
  text = range.value.label
}

resource "uncounted" "acme:index:Sink" {
  options { range = maybeCount }
}

resource "unnamed" "acme:index:Sink" {
  options { range = maybeNames }
}

resource "empty" "acme:index:Sink" {
  options { range = {} }
}

component "store" "./store" {
  aisles = { north = { label = "tea" } }
  sign   = listed[0].password
}

component "kiosk" "./store" {
  sign = "open"
}

output "texts" {
  value = [listed[*].text, keyed["a"].text, [for key, sink in keyed : key]]
}

output "signs" {
  value = [store.sign, kiosk.sign]
}
