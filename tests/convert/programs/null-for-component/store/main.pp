config "labels" "map(string)" {}

output "texts" {
  value = [for key, value in labels : "${key}=${value}"]
}
