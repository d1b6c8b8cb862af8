# One module. Two groups share Tag, two types are twins, and a queue refers to a key.
name: flat
version: "1.0.0"
config:
  variables:
    retry: {$ref: "#/types/flat:index:Retry"}
types:
  flat:index:Retry: {type: object, properties: {times: {type: integer}}}
  flat:index:Tag: {type: object, properties: {key: {type: string}}}
  flat:index:Tier: {type: string, enum: [{value: hot}, {value: cold}]}
  flat:index:Unused: {type: object, properties: {tier: {$ref: "#/types/flat:index:Tier"}}}
  flat:index:IamRoleRule: &rule
    type: object
    properties: {days: {type: integer}}
    required: [days]
  flat:index:S3BucketRule: *rule
  flat:index:S3BucketWebsite:
    type: object
    properties: {tag: {$ref: "#/types/flat:index:Tag"}}
  flat:index:S3BucketAlarm: {type: object, properties: {level: {type: number}}}
resources:
  flat:index:DefaultNetwork: {}
  flat:index:KmsKey: {}
  flat:index:IamRole:
    inputProperties:
      rule: {$ref: "#/types/flat:index:IamRoleRule"}
      tag: {$ref: "#/types/flat:index:Tag"}
  flat:index:S3Bucket:
    inputProperties: &bucket
      rule: {$ref: "#/types/flat:index:S3BucketRule"}
      tier: {$ref: "#/types/flat:index:Tier"}
      website: {oneOf: [{type: string}, {$ref: "#/types/flat:index:S3BucketWebsite"}]}
    requiredInputs: [rule]
    properties: *bucket
  flat:index:SqsQueue:
    inputProperties:
      alarm: {$ref: "#/types/flat:index:S3BucketAlarm"}
      key: {$ref: "#/resources/flat:index:KmsKey"}
functions:
  flat:index:getS3Object:
    outputs: {properties: {size: {type: integer}}}
