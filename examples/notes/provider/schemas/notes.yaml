name: notes
version: 0.1.0
description: Text files in a folder.

config:
  variables:
    folder: &folder
      type: string
      description: The folder that holds the notes.
      default: notes
      willReplaceOnChanges: true
provider:
  inputProperties:
    folder: *folder

resources:
  notes:index:Note:
    description: A text file. Import one by its title.
    inputProperties:
      title: &title
        type: string
        description: The file's name, without `.txt`.
        willReplaceOnChanges: true
      text: &text
        type: string
        description: What the file says.
        default: ""
    requiredInputs: [title]
    properties:
      title: *title
      text: *text
      path:
        type: string
        description: Where the file is.
    required: [title, text, path]

  notes:index:Notebook:
    description: A note for each page, and one that lists them.
    isComponent: true
    inputProperties:
      pages:
        type: object
        description: The text of each page, by its title.
        additionalProperties: { type: string }
        plain: true
    requiredInputs: [pages]
    properties:
      contents:
        type: string
        description: Where the list of pages is.
    required: [contents]

functions:
  notes:index:countWords:
    description: Counts the words of a text.
    inputs:
      properties:
        text: { type: string, description: Any text. }
      required: [text]
    outputs:
      properties:
        count: { type: integer, description: How many words it has. }
      required: [count]
