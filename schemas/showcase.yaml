# An imaginary cloud that uses every construct of the schema language. A package cannot be both
# parameterized and an extension, so those two are showcase-bridged and showcase-addon.
name: showcase
namespace: example
version: 1.4.0
displayName: Showcase
description: An imaginary cloud that uses every construct of the schema language.
license: Apache-2.0
pluginDownloadURL: https://example.com/plugins
meta:
  moduleFormat: (.*)(?:/[^/]*)
dependencies:
  - { name: scaleway, version: 1.23.0 }
language:
  python:
    respectSchemaVersion: true

config:
  variables:
    region:
      type: string
      description: Where resources are created.
      default: north
      defaultInfo: { environment: [SHOWCASE_REGION] }
    apiKey: { type: string, description: The key that signs requests., secret: true }
    retry: { $ref: "#/types/showcase:index/Retry:Retry", description: How requests are retried. }
    verbose: { type: boolean, description: Whether requests are logged. }

provider:
  description: Connects to one region with one key.
  inputProperties:
    region: { type: string, description: Where resources are created. }
    apiKey: { type: string, description: The key that signs requests., secret: true }
    retry: { $ref: "#/types/showcase:index/Retry:Retry", description: How requests are retried. }
  properties:
    region: { type: string, description: Where resources are created. }
  methods:
    whoami: pulumi:providers:showcase/whoami

types:
  showcase:index/Retry:Retry:
    type: object
    description: How requests are retried.
    properties:
      maxTries: { type: integer, default: 3 }
      backoff: { type: number, description: Seconds between tries. }

  showcase:compute/Size:Size:
    type: string
    description: How large a server is.
    enum:
      - { name: Small, value: x1.s, description: One core. }
      - { name: Large, value: x1.l, description: Eight cores. }
      - { name: Tiny, value: x0.t, deprecationMessage: Use Small. }

  showcase:compute/Priority:Priority:
    type: integer
    enum:
      - { name: Low, value: 0 }
      - { name: High, value: 10 }

  showcase:compute/Login:Login:
    type: object
    description: An account on a server.
    properties:
      userName: { type: string }
      password: { type: string, secret: true }
      shell: { type: string, default: /bin/sh, replaceOnChanges: true }
    required: [userName]

  showcase:compute/LocalDisk:LocalDisk:
    type: object
    properties:
      diskKind: { type: string, const: local }
      sizeGb: { type: integer }
    required: [diskKind, sizeGb]

  showcase:compute/NetworkDisk:NetworkDisk:
    type: object
    properties:
      diskKind: { type: string, const: network }
      sizeGb: { type: integer }
      replicas: { type: integer }
    required: [diskKind]

  showcase:net.example.com/v1/Rule:Rule:
    type: object
    description: A condition on traffic, which may hold others.
    properties:
      port:
        description: A port's number, or a service's name.
        oneOf: [{ type: integer }, { type: string }]
      not: { $ref: "#/types/showcase:net.example.com%2Fv1%2FRule:Rule" }
      anyOf:
        type: array
        items: { $ref: "#/types/showcase:net.example.com/v1/Rule:Rule" }

resources:
  showcase:compute/server:Server:
    description: |
      A virtual machine. Its <span pulumi-lang-nodejs="`imageId`" pulumi-lang-python="`image_id`">`imageId`</span>
      cannot change. A {{% ref #/resources/showcase:index%2Fsite:Site %}} runs several.

      {{% examples %}}
      ## Example Usage
      {{% example %}}
      ```typescript
      new showcase.compute.Server("web", { imageId: "debian", size: "x1.s" });
      ```
      ```python
      showcase.compute.Server("web", image_id="debian", size="x1.s")
      ```
      {{% /example %}}
      {{% /examples %}}

      ## Import

      ```sh
      $ pulumi import showcase:compute/server:Server web <id>
      ```
    aliases:
      - type: showcase:index/machine:Machine
    inputProperties: &server
      imageId: { type: string, description: The image to boot., replaceOnChanges: true }
      size:
        description: A known size, or the name of a newer one.
        oneOf: [{ type: string }, { $ref: "#/types/showcase:compute/Size:Size" }]
      priority: { $ref: "#/types/showcase:compute/Priority:Priority" }
      apiVersion: { type: string, const: v2 }
      zone:
        type: string
        default: a
        defaultInfo: { environment: [SHOWCASE_ZONE] }
      cpuShare: { type: number }
      isIPv6Enabled: { type: boolean }
      type: { type: string, deprecationMessage: Use size. }
      rootKey: { type: string, secret: true }
      logins:
        type: array
        items: { $ref: "#/types/showcase:compute/Login:Login" }
      labels:
        type: object
        additionalProperties: { type: string }
      disk:
        oneOf:
          - $ref: "#/types/showcase:compute/LocalDisk:LocalDisk"
          - $ref: "#/types/showcase:compute/NetworkDisk:NetworkDisk"
        discriminator:
          propertyName: diskKind
          mapping:
            local: "#/types/showcase:compute/LocalDisk:LocalDisk"
            network: "#/types/showcase:compute/NetworkDisk:NetworkDisk"
      bootScript: { $ref: "pulumi.json#/Asset" }
      files: { $ref: "pulumi.json#/Archive" }
      metadata: { $ref: "pulumi.json#/Any" }
      policy: { $ref: "pulumi.json#/Json" }
    requiredInputs: [imageId, size, apiVersion]
    properties: *server
    required: [imageId, size, zone]
    stateInputs:
      type: object
      properties:
        imageId: { type: string }
        rootKey: { type: string, secret: true }

  showcase:net.example.com/v1/firewall:Firewall:
    description: Filters a server's traffic.
    inputProperties: &firewall
      server: { $ref: "#/resources/showcase:compute/server:Server" }
      rule: { $ref: "#/types/showcase:net.example.com/v1/Rule:Rule" }
      podCIDRs:
        oneOf: [{ type: string }, { type: array, items: { type: string } }]
    requiredInputs: [rule]
    properties: *firewall
    required: [rule]

  showcase:index/site:Site:
    description: Servers and a node pool, managed as one.
    isComponent: true
    inputProperties:
      replicas: { type: integer, plain: true, description: How many servers to run. }
      domains: { type: array, plain: true, items: { type: string } }
      pool:
        $ref: /scaleway/v1.23.0/schema.json#/resources/scaleway:index%2FkubernetesNodePool:KubernetesNodePool
      upgradePolicy:
        $ref: /scaleway/v1.23.0/schema.json#/types/scaleway:index%2FKubernetesNodePoolUpgradePolicy:KubernetesNodePoolUpgradePolicy
    requiredInputs: [replicas]
    properties:
      url: { type: string }
      leader: { $ref: "#/resources/showcase:compute/server:Server" }
    required: [url]
    methods:
      getKubeconfig: showcase:index/site:Site/getKubeconfig

  showcase:index/bucket:Bucket:
    description: Holds files.
    deprecationMessage: Buckets are closing; use a network disk.
    inputProperties:
      name: { type: string }

  showcase:index/chart:Chart:
    description: Written by hand in Pulumi's own SDKs.
    isComponent: true
    isOverlay: true

functions:
  showcase:compute/getImage:getImage:
    description: Finds the newest image of a family.
    inputs:
      properties:
        family: { type: string }
        includeOld: { type: boolean, default: false }
      required: [family]
    outputs:
      properties:
        imageId: { type: string }
        sizes: { type: array, items: { $ref: "#/types/showcase:compute/Size:Size" } }
        licenseKey: { type: string, secret: true }
      required: [imageId, sizes]

  showcase:index/join:join:
    description: Joins two names.
    multiArgumentInputs: [left, right, separator]
    inputs:
      properties:
        left: { type: string }
        right: { type: string }
        separator: { type: string }
      required: [left, right]
    outputs: { type: string }

  showcase:index/ping:ping:
    description: Fails if the cloud cannot be reached.

  showcase:index/site:Site/getKubeconfig:
    description: Makes credentials for the site's cluster.
    inputs:
      properties:
        __self__: { $ref: "#/resources/showcase:index/site:Site" }
        role: { type: string }
      required: [__self__, role]
    outputs:
      properties:
        kubeconfig: { type: string }
      required: [kubeconfig]

  pulumi:providers:showcase/whoami:
    description: Names the account that the key belongs to.
    inputs:
      properties:
        __self__: { $ref: "#/provider" }
      required: [__self__]
    outputs: { type: string, plain: true }
