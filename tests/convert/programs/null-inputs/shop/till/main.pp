config "own" "string" { default = "mine" }
config "sign" "string" { default = "shut" }

output "own" { value = own }
output "shown" { value = sign == null ? "none" : sign }
