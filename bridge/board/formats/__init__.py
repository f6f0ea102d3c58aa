"""The files that people have: YAML, decklists and Forge states."""
