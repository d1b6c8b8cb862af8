name: east
version: "1.0.0"
types:
  east:index:Spec:
    type: object
    properties: {name: {type: string}, peer: {$ref: "/west/v1.0.0/schema.json#/types/west:index:Spec"}}
resources:
  east:index:Node:
    inputProperties: {spec: {$ref: "#/types/east:index:Spec"}}
    properties: {spec: {$ref: "#/types/east:index:Spec"}}
