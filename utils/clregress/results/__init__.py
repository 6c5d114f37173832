"""What is stored about runs: result files, baselines and JUnit."""
