"""Follows docs/tutorial.md."""

from manual import follow


def test_the_tutorial_goes_as_it_says(project, installed_providers):
    follow(project, "docs/tutorial.md")
    assert not list(project.folder.glob("pets/greetings/*")), "`pulumi destroy` left the file"
