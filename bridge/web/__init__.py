"""The local web page: a thin front end on the questions that the command line asks."""
