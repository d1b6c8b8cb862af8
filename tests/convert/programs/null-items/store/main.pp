config "names" "list(string)" {}
config "labels" "map(string)" {}
config "prices" "map(string)" {}

output "seen" {
  value = [
    [for name in names : name == null],
    [for key, label in labels : key if label == null],
    length(prices),
    prices,
  ]
}
