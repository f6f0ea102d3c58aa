"""`atlas`: what each land could produce under every subset of some cards, as laws, tables and a site."""

from .building import Atlas, atlas

__all__ = ["Atlas", "atlas"]
