# A provider that does nothing but log each call, and that misbehaves as its inputs say.
name: lab
version: 1.0.0

config:
  variables:
    token: { type: string, secret: true }
    region: { type: string, default: north, defaultInfo: { environment: [LAB_REGION] }, willReplaceOnChanges: true }
    retries: { type: integer, default: 3 }
    limits: { type: array, items: { type: integer } }
provider:
  inputProperties:
    token: { type: string }
    region: { type: string, default: north }
    retries: { type: integer, default: 3 }

types:
  lab:index:Mode:
    type: string
    enum:
      - value: failEarly
      - value: failLate
      - value: panicEarly
      - value: panicLate
      - value: wait
      - value: block
      - value: noId
      - value: fixedId
      - value: leak
      - value: huge
      - value: misspell
      - value: renew
      - value: gone
      - value: drift
  lab:index:Disk:
    type: object
    properties:
      kind: { type: string, willReplaceOnChanges: true }
      sizeGb: { type: integer, default: 10 }
      key: { type: string, secret: true }
  lab:index:Rack:
    type: object
    properties:
      above: { $ref: "#/types/lab:index:Rack" }
      disks: { type: array, items: { $ref: "#/types/lab:index:Disk" } }
  lab:index:Chain:
    type: object
    properties:
      next: { $ref: "#/types/lab:index:Chain" }
  lab:index:Login:
    type: object
    properties:
      user: { type: string }
      shell: { type: string }
    required: [user]
  lab:index:Local:
    type: object
    properties:
      kind: { type: string, const: local }
      place: { type: string, willReplaceOnChanges: true }
      access: { $ref: "#/types/lab:index:Disk" }
    required: [kind]
  lab:index:Remote:
    type: object
    properties:
      kind: { type: string, const: remote }
      place: { type: string }
      access: { $ref: "#/types/lab:index:Login" }
    required: [kind]

resources:
  lab:index:Probe:
    description: Has every optional method.
    inputProperties:
      name: { type: string, willReplaceOnChanges: true }
      mode: { $ref: "#/types/lab:index:Mode" }
      text: { type: string }
      password: { type: string, secret: true }
      size: { type: integer, default: 1 }
      zone: { type: string }
      colour: { type: string }
      disk: { $ref: "#/types/lab:index:Disk" }
      rack: { $ref: "#/types/lab:index:Rack" }
      chain: { $ref: "#/types/lab:index:Chain" }
      logins: { type: array, items: { $ref: "#/types/lab:index:Login" } }
      tags: { type: object, additionalProperties: { type: string } }
      file: { $ref: "pulumi.json#/Asset" }
      port: { oneOf: [{ type: integer }, { $ref: "#/types/lab:index:Login" }] }
      backup: { oneOf: [{ $ref: "#/types/lab:index:Local" }, { $ref: "#/types/lab:index:Remote" }] }
    properties:
      name: { type: string }
      text: { type: string }
      size: { type: integer }
      zone: { type: string, replaceOnChanges: true }
      tags: { type: object, additionalProperties: { type: string } }
      file: { $ref: "pulumi.json#/Asset" }
      url: { type: string }
      session: { type: string }
      settings: { type: string }
    required: [name, size, url, settings]
    methods:
      ping: lab:index:Probe/ping

  lab:store:Brick:
    description: Has only `create` and `delete`.
    inputProperties:
      label: { type: string }
      mode: { $ref: "#/types/lab:index:Mode" }
    properties:
      label: { type: string }

  lab:index:Group:
    isComponent: true
    inputProperties:
      label: { type: string }
      mode: { $ref: "#/types/lab:index:Mode", plain: true }
      texts: { type: array, items: { type: string }, plain: true }
      disk: { $ref: "#/types/lab:index:Disk" }
    requiredInputs: [label]
    properties:
      label: { type: string }
      url: { type: string }
      probe: { $ref: "#/resources/lab:index:Probe" }
      owner: { $ref: "#/types/lab:index:Login" }
    required: [label, url, probe]
    methods:
      greet: lab:index:Group/greet

functions:
  lab:index:wrap:
    inputs:
      properties:
        text: { type: string }
        mark: { type: string, default: "*" }
      required: [text]
    outputs:
      properties:
        wrapped: { type: string }
        mark: { type: string }
      required: [wrapped, mark]
  lab:index:getRetries:
    outputs: { type: integer }
  lab:index:Group/greet:
    inputs:
      properties:
        __self__: { $ref: "#/resources/lab:index:Group" }
        greeting: { type: string }
      required: [__self__, greeting]
    outputs:
      properties:
        text: { type: string }
      required: [text]
  lab:index:Probe/ping:
    inputs:
      properties:
        __self__: { $ref: "#/resources/lab:index:Probe" }
      required: [__self__]
    outputs: { type: string }
