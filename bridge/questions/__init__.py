"""One module for each question: the rules that it loads, and how its atoms become an answer."""
