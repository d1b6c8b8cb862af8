# The CRD of an imaginary operator, after another object of its install manifest.
apiVersion: v1
kind: Namespace
metadata:
  name: garden-system
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: beds.garden.example.com
spec:
  group: garden.example.com
  scope: Namespaced
  names: { kind: Bed, plural: beds }
  versions:
    - name: v1
      served: true
      storage: true
      subresources: { status: {} }
      schema:
        openAPIV3Schema:
          description: A bed of plants, which the operator waters.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [crop, soil]
              oneOf: [{ required: [rain] }, { required: [sprinkler] }]
              properties:
                crop: { type: string, description: What grows in the bed., maxLength: 40 }
                soil: { type: string, enum: [clay, loam, sand], default: loam }
                rain:
                  description: Leaves the watering to the weather.
                  type: object
                sprinkler:
                  type: object
                  required: [for]
                  properties:
                    for:
                      description: How long to water, in minutes or as a duration.
                      x-kubernetes-int-or-string: true
                    x-drip-rate: { type: number, minimum: 0, nullable: true }
                notes:
                  description: Whatever the gardener wants to remember.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    author: { type: string }
            status:
              type: object
              required: [moisture]
              properties:
                moisture: { type: integer, description: "The soil's moisture, in percent." }
    - name: v1beta1
      served: false
      storage: false
      schema:
        openAPIV3Schema: { type: object }
