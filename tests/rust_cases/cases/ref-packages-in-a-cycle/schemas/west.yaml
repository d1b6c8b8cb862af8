name: west
version: "1.0.0"
types:
  west:index:Spec: {type: object, properties: {name: {type: string}}}
resources:
  west:index:Node:
    inputProperties: {peers: {type: array, items: {$ref: "/east/v1.0.0/schema.json#/resources/east:index:Node"}}}
    properties: {peers: {type: array, items: {$ref: "/east/v1.0.0/schema.json#/resources/east:index:Node"}}}
