"""Running a user's script, and making a workload of the calls that it makes."""
