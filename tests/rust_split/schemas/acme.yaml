# web needs dns, the root and another package. dns and mail need each other, and the root needs tiers.
name: acme
version: "1.0.0"
config:
  variables:
    region: {type: string}
provider:
  inputProperties:
    tier: {$ref: "#/types/acme:tiers:Tier"}
types:
  acme:index:Tag: {type: object, properties: {key: {type: string}}}
  acme:tiers:Tier: {type: string, enum: [{value: hot}, {value: cold}]}
  acme:dns:Zone:
    type: object
    properties: {name: {type: string}, box: {$ref: "#/types/acme:mail:Box"}}
    required: [name]
  acme:mail:Box: {type: object, properties: {zone: {$ref: "#/types/acme:dns:Zone"}}}
resources:
  acme:index:Account: {}
  acme:aux:Port: {}
  acme:web/v1:Site:
    inputProperties: &site
      zone: {oneOf: [{type: string}, {$ref: "#/types/acme:dns:Zone"}]}
      tag: {$ref: "#/types/acme:index:Tag"}
      tier: {$ref: "#/types/acme:tiers:Tier"}
      rule: {$ref: "/base/v1.0.0/schema.json#/types/base:store:Rule"}
    properties: *site
