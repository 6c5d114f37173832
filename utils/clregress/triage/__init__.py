"""Says whether a failure is the driver's or the kernel's."""
