name: base
version: "1.0.0"
types:
  base:store:Rule: {type: object, properties: {tier: {$ref: "#/types/base:tiers:Tier"}}}
  base:tiers:Tier: {type: string, enum: [{value: cold}]}
resources:
  base:other:Thing: {}
