# The schema that unit tests check and print programs against.
name: farm
version: 1.0.0

provider:
  inputProperties:
    region: { type: string }
    retries: { type: integer }
  properties:
    region: { type: string }

types:
  farm:index:Color:
    type: string
    enum:
      - { name: Pink, value: pink, deprecationMessage: It fades. }
      - { name: Red, value: red }
      - { name: White, value: white }
  farm:index:Floors:
    type: integer
    enum: [{ name: One, value: 1 }, { name: Two, value: 2 }]
  farm:index:Slope:
    type: number
    enum: [{ name: Gentle, value: 0.5 }]
  farm:index:Answer:
    type: boolean
    enum: [{ name: "No", value: false }]
  farm:index:Door:
    type: object
    properties:
      width: { type: integer }
      label: { type: string }
      code: { type: string, secret: true }
      lock: { $ref: "#/types/farm:index:Lock" }
    required: [width]
  farm:index:Lock:
    type: object
    properties:
      maker: { type: string }
      pins: { type: integer }
      spare: { $ref: "#/types/farm:index:Lock" }
    required: [maker]
  farm:index:Hen:
    type: object
    properties:
      kind: { type: string, const: hen }
      eggs: { type: integer }
    required: [kind]
  farm:index:Cow:
    type: object
    properties:
      kind: { type: string, const: cow }
      milk: { type: number }
      breed: { type: string, default: jersey }
    required: [kind]

resources:
  # No input is required, so that a test names only the property that it is about.
  farm:index:Barn:
    inputProperties:
      name: { type: string }
      size: { type: integer }
      area: &area { type: number }
      heated: { type: boolean }
      color: &color { $ref: "#/types/farm:index:Color" }
      paint: { oneOf: [{ type: string }, *color] }
      floors: { $ref: "#/types/farm:index:Floors" }
      crops: &strings { type: array, items: { type: string } }
      sizes: &integers { type: array, items: { type: integer } }
      tags: &tags { type: object, additionalProperties: { type: string } }
      door: &door { $ref: "#/types/farm:index:Door" }
      doors: &doors { type: array, items: *door }
      gates: { type: object, additionalProperties: *door }
      animal:
        oneOf: [{ $ref: "#/types/farm:index:Hen" }, { $ref: "#/types/farm:index:Cow" }]
        discriminator:
          propertyName: kind
          mapping: { hen: "#/types/farm:index:Hen", cow: "#/types/farm:index:Cow" }
      guard: { oneOf: [*door, { $ref: "#/types/farm:index:Lock" }] }
      limit: &limit { oneOf: [{ type: integer }, { type: boolean }] }
      feed: { oneOf: [{ type: string }, *strings] }
      rows: { oneOf: [*integers, *doors] }
      plan: { $ref: "pulumi.json#/Asset" }
      files: { $ref: "pulumi.json#/Archive" }
      notes: &any { $ref: "pulumi.json#/Any" }
      neighbor: &barn { $ref: "#/resources/farm:index:Barn" }
      model: { type: string, const: v2 }
      shape: &shape { type: string, deprecationMessage: All are square. }
    properties:
      name: { type: string }
      size: { type: integer }
      heated: { type: boolean }
      color: *color
      crops: *strings
      tags: *tags
      door: *door
      doors: *doors
      limit: *limit
      notes: *any
      shape: *shape
      nickname: { type: string }
      area: *area
      sizes: *integers
      backDoor: *door
      neighbor: *barn
    required: [name, size, heated, color, crops, tags, door, doors, limit, notes]
    stateInputs:
      type: object
      properties:
        name: { type: string }
    methods:
      ring: farm:index:Barn/ring

  farm:index:Plot:
    inputProperties:
      crop: { type: string }
      acres: { type: integer }
    requiredInputs: [crop, acres]

  # Requires a property of each kind.
  farm:index:Mill:
    inputProperties:
      running: { type: boolean }
      speed: *area
      notes: *any
      plan: { $ref: "pulumi.json#/Asset" }
      files: { $ref: "pulumi.json#/Archive" }
      color: *color
      floors: { $ref: "#/types/farm:index:Floors" }
      slope: { $ref: "#/types/farm:index:Slope" }
      haunted: { $ref: "#/types/farm:index:Answer" }
      doors: *doors
      tags: *tags
      limit: *limit
      barn: *barn
    requiredInputs: [running, speed, notes, plan, files, color, floors, slope, haunted, doors, tags, limit, barn]

  farm:index:Estate:
    isComponent: true
    inputProperties:
      barns: { type: integer, plain: true }
      names: { type: array, plain: true, items: { type: string } }
      quotas: { type: object, plain: true, additionalProperties: { type: integer } }
      extra: { $ref: "pulumi.json#/Any", plain: true }
    properties:
      url: { type: string }
    required: [url]

  farm:index:Shed:
    deprecationMessage: Build a barn.

  farm:index:Tent:
    isOverlay: true

  farm:index:Cart:
    inputProperties:
      coin: { $ref: "/market/v1.0.0/schema.json#/types/market:index/Coin:Coin" }

functions:
  farm:index:getWeather:
    inputs:
      properties:
        city: { type: string }
        days: { type: integer }
      required: [city]
    outputs:
      properties:
        summary: { type: string }
        degrees: *area
        door: *door
        cow: { $ref: "#/types/farm:index:Cow" }
      required: [summary, door]

  farm:index:greet:
    multiArgumentInputs: [name, times]
    inputs:
      properties:
        name: { type: string }
        times: { type: integer }
      required: [name]
    outputs: { type: string }

  farm:index:ping: {}

  farm:index:Barn/ring:
    inputs:
      properties:
        __self__: *barn
        times: { type: integer }
      required: [__self__]
    outputs:
      properties:
        echo: { type: string }
      required: [echo]
