name: hub
version: "1.0.0"
resources:
  hub:index:Node:
    inputProperties: {spec: {$ref: "/east/v1.0.0/schema.json#/types/east:index:Spec"}}
    properties: {spec: {$ref: "/east/v1.0.0/schema.json#/types/east:index:Spec"}}
