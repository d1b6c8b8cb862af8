config "computed" "object({ name = string, size = int })" {}
config "wider" "object({ name = string })" {}
config "gappy" "object({ tags = map(string) })" {}

output "seen" { value = [computed.name, wider.name, gappy.tags] }
