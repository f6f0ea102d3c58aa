"""Judge the text that the grammar does not cover: it is harmless by its form, or it leaves doubt."""
