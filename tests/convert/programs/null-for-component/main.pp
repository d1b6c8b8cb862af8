config "owner" "string" { default = null }

component "store" "./store" {
  labels = { owner = owner }
}
