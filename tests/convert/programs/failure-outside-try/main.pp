# The call is not inside the `try`, so its failure is the program's.
info = invoke("acme:index:getInfo", { key = "unlisted" })

output "region" {
  value = try(split("-", info.region)[1], "nowhere")
}
