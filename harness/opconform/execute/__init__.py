"""One case on a target: its calls, the tasks for a worker, and what the replies mean."""
