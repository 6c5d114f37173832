"""Arguments in, exit status out: one module for each subcommand."""
