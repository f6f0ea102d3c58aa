"""Wordings: productions of the Oracle grammar beside their meanings. `grammar.py` says how to write one."""
