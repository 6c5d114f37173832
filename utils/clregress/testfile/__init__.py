"""The text of a test: its header, its RUN lines and its checks."""
