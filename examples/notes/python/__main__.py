import pulumi
import pulumi_notes as notes

config = pulumi.Config()
shopping = notes.Note("list", title=config.require("title"), text=config.require("text"))

pages = {"monday": pulumi.Output.concat("See ", shopping.path), "tuesday": "Sunny"}
diary = notes.Notebook("diary", pages=pages)
pulumi.export("contents", diary.contents)

pulumi.export("words", notes.count_words_output(text=shopping.text).count)
