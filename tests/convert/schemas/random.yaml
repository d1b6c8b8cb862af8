# Enough of a provider for the programs here, with examples of each kind in its descriptions.
name: random
version: 1.0.0
meta:
  moduleFormat: (.*)(?:/[^/]*)
resources:
  random:index/pet:Pet:
    description: |
      A name.

      ## Example Usage

      ### Whole

      ```typescript
      new random.Pet("rex");
      ```
      ```yaml
      resources:
        # A comment with ``` in it.
        rex:
          type: random:Pet
          properties:
            prefix: "```\n# hidden?\n*/ \" fn main() {}"
      ```

      ### With a stand-in

      ```yaml
      resources:
        rex:
          type: random:Pet
          properties:
            length: ${settings.words}
            keepers:
              owner: ${owner.id}
          options:
            dependsOn: ["${kennel}"]
      ```

      ### Wrong

      ```yaml
      resources:
        rex:
          type: random:Pet
          properties:
            prefx: a
      ```

      ### With another package

      ```yaml
      resources:
        key:
          type: tls:PrivateKey
      ```
    inputProperties: &pet
      prefix: { type: string }
      length: { type: integer }
      keepers: { type: object, additionalProperties: { type: string } }
    properties: *pet
  random:games/die:Die:
    description: |
      ```yaml
      resources:
        pet:
          type: random:Pet
        die:
          type: random:games:Die
          properties:
            sides: ${pet.length}
      ```
    inputProperties:
      sides: { type: integer }
    requiredInputs: [sides]
