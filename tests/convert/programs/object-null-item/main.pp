config "network" "object({ tags = map(string) })" {}

output "count" { value = length(network.tags) }
