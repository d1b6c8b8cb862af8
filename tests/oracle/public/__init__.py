"""Converts the programs in Pulumi's public repositories."""
