name: base
version: "1.0.0"
types:
  base:store:Rule: {type: object, properties: {days: {type: integer}}, required: [days]}
  base:store:Tier: {type: string, enum: [{value: cold}]}
resources:
  base:store:Bin: {properties: {rule: {$ref: "#/types/base:store:Rule"}}}
