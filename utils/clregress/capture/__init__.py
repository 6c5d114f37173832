"""From a running application to one test for each launch."""
