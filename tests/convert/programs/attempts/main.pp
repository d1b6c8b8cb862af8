config "settings" {}
config "word" "string" { default = "many" }
config "nothing" "string" { default = null }
config "noWords" "list(string)" { default = null }
config "tags" "map(string)" { default = { a = "1" } }
config "sizes" "map(int)" { default = { a = 1 } }

resource "none" "acme:index:Sink" {
  options { range = 0 }
}

resource "one" "acme:index:Sink" {
  options { range = 1 }
  text = "here"
  file = try(fileAsset("."), fileArchive("."))
}

resource "source" "acme:index:Source" {}

output "ranged" {
  value = [try(none[0].id, "no id"), try(one[0].text, "no text"), try(none[0].text, null), can(none[0].id), can(one[0].id)]
}

output "called" {
  value = [
    try(invoke("acme:index:getInfo", { key = "listed" }).region, "nowhere"),
    try(invoke("acme:index:getInfo", { key = "unlisted" }).region, source.host),
    try(invoke("acme:index:getInfo", { key = settings.absent.key }).region, word),
    can(invoke("acme:index:getInfo", { key = "unlisted" })),
  ]
}

output "plain" {
  value = [
    try(word + 1, 0),
    try(fromBase64(word), readFile("absent"), "neither"),
    try([settings.absent], []),
    try([for item in settings.items : item.name], ["unnamed"]),
    try(length(settings.items), 0),
    try(element([], 1), "empty"),
    can(word * 2),
  ]
}

output "ofOutputs" {
  value = [
    try("${source.names[5]}!", "short"),
    try(split(".", source.host)[1], "no domain"),
    try("${source.arn}/*", "no arn"),
  ]
}

output "recovered" {
  value = recover(invoke("acme:index:getInfo", { key = "unlisted" }).region, source.host)
}

output "mayStayNull" {
  value = [
    try(tags.b, tags.a, null),
    try(tags.b, nothing),
    try(sizes.b, sizes.a * 1.5, null),
    lookup(tags, "a", word == "" ? readFile("absent") : null),
    try(none[0].id, one[0].id, null),
    try(one[0].text, none[0].text, null),
    try(none[0].id, none[1].id, null),
  ]
}

output "ofNullLists" {
  value = [
    try(length(noWords), -1),
    try(join(",", noWords), "none"),
    can([for each in noWords : "${each}s"]),
    try(length(noWords[*]), -1),
    try(length(source.optList), -1),
  ]
}
