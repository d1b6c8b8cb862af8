name: notes-yaml
runtime: yaml
description: Uses the provider in ../provider from its source.
packages:
  notes: ../provider
config:
  title: { type: string, default: shopping }
  text: { type: string, default: milk and tea }
resources:
  list:
    type: notes:Note
    properties:
      title: ${title}
      text: ${text}
  diary:
    type: notes:Notebook
    properties:
      pages:
        monday: See ${list.path}
        tuesday: Sunny
variables:
  words:
    fn::invoke:
      function: notes:countWords
      arguments:
        text: ${list.text}
outputs:
  contents: ${diary.contents}
  words: ${words.count}
