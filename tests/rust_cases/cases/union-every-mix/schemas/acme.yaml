name: acme
version: "1.0.0"
types:
  acme:index:Cat: {type: object, properties: {lives: {type: integer}}, required: [lives]}
  acme:index:Dog: {type: object, properties: {tricks: {type: array, items: {type: string}}}, required: [tricks]}
  acme:index:Rule: {type: object, properties: {local: {type: boolean}}}
  acme:index:Color: {type: string, enum: [{value: red}]}
  acme:index:Shade: {type: string, enum: [{value: dark}]}
  acme:index:Size: {type: integer, enum: [{value: 1}, {value: 2}]}
  acme:index:Tree:
    type: object
    properties:
      value:
        oneOf: [{type: string}, {type: array, items: {$ref: "#/types/acme:index:Tree"}}, {type: object, additionalProperties: {oneOf: [{type: integer}, {$ref: "#/types/acme:index:Tree"}]}}]
resources:
  acme:index:Shed: {}
  acme:index:Widget:
    inputProperties:
      twoLists: {oneOf: [{type: array, items: {type: string}}, {type: array, items: {type: integer}}]}
      listOrMap: {oneOf: [{type: array, items: {type: string}}, {type: object, additionalProperties: {type: string}}]}
      twoMaps:
        oneOf: [{type: object, additionalProperties: {type: string}}, {type: object, additionalProperties: {$ref: "#/types/acme:index:Cat"}}]
      mapOrString: {oneOf: [{type: object, additionalProperties: {type: integer}}, {type: string}]}
      nested:
        oneOf: [{oneOf: [{type: string}, {type: integer}]}, {type: array, items: {oneOf: [{type: boolean}, {type: array, items: {oneOf: [{type: string}, {type: number}]}}]}}]
      files: {oneOf: [{$ref: "pulumi.json#/Asset"}, {$ref: "pulumi.json#/Archive"}, {type: string}]}
      archiveOrString: {oneOf: [{$ref: "pulumi.json#/Archive"}, {type: string}]}
      owner: {oneOf: [{$ref: "#/resources/acme:index:Shed"}, {$ref: "#/provider"}, {type: string}]}
      owners: {oneOf: [{type: array, items: {$ref: "#/resources/acme:index:Shed"}}, {type: string}]}
      enums: {oneOf: [{$ref: "#/types/acme:index:Color"}, {$ref: "#/types/acme:index:Size"}, {type: string}]}
      twoEnums: {oneOf: [{$ref: "#/types/acme:index:Color"}, {$ref: "#/types/acme:index:Shade"}]}
      count: {oneOf: [{type: number}, {type: integer}]}
      ratio: {oneOf: [{type: number}, {type: string}]}
      tree: {$ref: "#/types/acme:index:Tree"}
      pets:
        oneOf: [{$ref: "#/types/acme:index:Cat"}, {$ref: "#/types/acme:index:Dog"}, {type: object, additionalProperties: {type: string}}]
      petLists:
        oneOf: [{type: array, items: {$ref: "#/types/acme:index:Cat"}}, {type: array, items: {$ref: "#/types/acme:index:Dog"}}]
      anything: {oneOf: [{type: string}, {$ref: "pulumi.json#/Any"}]}
      same: {oneOf: [{type: string}, {type: string}]}
      anyList:
        oneOf: [{type: array, items: {$ref: "pulumi.json#/Any"}}, {type: object, additionalProperties: {$ref: "pulumi.json#/Any"}}, {type: string}]
      looseLists:
        oneOf: [{type: array, items: {oneOf: [{$ref: "#/types/acme:index:Color"}, {type: string}]}}, {type: array, items: {$ref: "#/types/acme:index:Color"}}, {type: array, items: {type: string}}]
      foreign:
        oneOf: [{$ref: "/base/v1.0.0/schema.json#/types/base:store:Rule"}, {$ref: "/base/v1.0.0/schema.json#/types/base:store:Tier"}, {$ref: "/base/v1.0.0/schema.json#/resources/base:store:Bin"}, {$ref: "#/types/acme:index:Rule"}]
      plain: {oneOf: [{type: string}, {type: array, items: {type: string}}], plain: true}
      differs: {oneOf: [{type: string}, {type: integer}]}
    properties:
      twoLists: {oneOf: [{type: array, items: {type: string}}, {type: array, items: {type: integer}}]}
      listOrMap: {oneOf: [{type: array, items: {type: string}}, {type: object, additionalProperties: {type: string}}]}
      twoMaps:
        oneOf: [{type: object, additionalProperties: {type: string}}, {type: object, additionalProperties: {$ref: "#/types/acme:index:Cat"}}]
      mapOrString: {oneOf: [{type: object, additionalProperties: {type: integer}}, {type: string}]}
      nested:
        oneOf: [{oneOf: [{type: string}, {type: integer}]}, {type: array, items: {oneOf: [{type: boolean}, {type: array, items: {oneOf: [{type: string}, {type: number}]}}]}}]
      files: {oneOf: [{$ref: "pulumi.json#/Asset"}, {$ref: "pulumi.json#/Archive"}, {type: string}]}
      archiveOrString: {oneOf: [{$ref: "pulumi.json#/Archive"}, {type: string}]}
      owner: {oneOf: [{$ref: "#/resources/acme:index:Shed"}, {$ref: "#/provider"}, {type: string}]}
      owners: {oneOf: [{type: array, items: {$ref: "#/resources/acme:index:Shed"}}, {type: string}]}
      enums: {oneOf: [{$ref: "#/types/acme:index:Color"}, {$ref: "#/types/acme:index:Size"}, {type: string}]}
      twoEnums: {oneOf: [{$ref: "#/types/acme:index:Color"}, {$ref: "#/types/acme:index:Shade"}]}
      count: {oneOf: [{type: number}, {type: integer}]}
      ratio: {oneOf: [{type: number}, {type: string}]}
      tree: {$ref: "#/types/acme:index:Tree"}
      pets:
        oneOf: [{$ref: "#/types/acme:index:Cat"}, {$ref: "#/types/acme:index:Dog"}, {type: object, additionalProperties: {type: string}}]
      petLists:
        oneOf: [{type: array, items: {$ref: "#/types/acme:index:Cat"}}, {type: array, items: {$ref: "#/types/acme:index:Dog"}}]
      anything: {oneOf: [{type: string}, {$ref: "pulumi.json#/Any"}]}
      same: {oneOf: [{type: string}, {type: string}]}
      anyList:
        oneOf: [{type: array, items: {$ref: "pulumi.json#/Any"}}, {type: object, additionalProperties: {$ref: "pulumi.json#/Any"}}, {type: string}]
      looseLists:
        oneOf: [{type: array, items: {oneOf: [{$ref: "#/types/acme:index:Color"}, {type: string}]}}, {type: array, items: {$ref: "#/types/acme:index:Color"}}, {type: array, items: {type: string}}]
      foreign:
        oneOf: [{$ref: "/base/v1.0.0/schema.json#/types/base:store:Rule"}, {$ref: "/base/v1.0.0/schema.json#/types/base:store:Tier"}, {$ref: "/base/v1.0.0/schema.json#/resources/base:store:Bin"}, {$ref: "#/types/acme:index:Rule"}]
      plain: {oneOf: [{type: string}, {type: array, items: {type: string}}], plain: true}
      differs: {oneOf: [{type: string}, {type: boolean}]}
    stateInputs: {properties: {differs: {oneOf: [{type: integer}, {type: boolean}]}}}
functions:
  acme:index:pick:
    inputs: {properties: {}}
    outputs: {oneOf: [{type: string}, {type: array, items: {$ref: "#/types/acme:index:Cat"}}]}
