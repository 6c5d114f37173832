"""What a test's RUN lines mean, as clrun tells it without a driver."""
