config "anyList" {}
config "anyMap" {}
config "sizes" "list(int)" {}
config "maybe" "optional(string)" {}
aisles = ["north", "south"]

resource "shelves" "acme:index:Sink" {
  options { range = ["tea", "rice", "tea"] }
  text = range.value
  port = singleOrNone([for entry in entries(anyList) : { name = entry.value } if entry.key == range.key])
}

resource "source" "acme:index:Source" {}

output "grouped" {
  value = { for it in [{ kind = "tea", name = "green" }, { kind = "tea", name = "black" }] : it.kind => it.name... }
}

output "teaShelves" {
  value = [for shelf in shelves : shelf.id if shelf.text == "tea"]
}

output "idsByText" {
  value = { for shelf in shelves : shelf.text => shelf.id... }
}

output "calledForEach" {
  value = {
    for key, value in anyMap : invoke("showcase:index/join:join", key, "!") => value
    if invoke("showcase:index/join:join", key, "") != "b"
  }
}

output "placed" {
  value = [for i in range(-1, 3) : element(aisles, i)]
}

output "elements" {
  value = [element(aisles, 3), element(shelves[*].id, 4), element(anyList, 2), element(source.names, 2)]
}

output "extremes" {
  value = [max(sizes...), min(9, sizes...), max(0.5, [for size in sizes : size if size > 9]...)]
}

output "untyped" {
  value = {
    keys    = [for key, value in anyList : key]
    picked  = [for key, value in anyList : anyList[key]]
    lengths = [length(anyList), length(anyMap), length(anyList[0])]
    splats  = [anyMap[*].a, anyList[*], maybe[*], source.port[*].name]
  }
}

output "mixed" {
  value = [for it in [{ of = source, key = "host" }, { of = shelves[1], key = "text" }] : it.of[it.key]]
}
