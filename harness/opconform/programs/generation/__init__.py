"""Programs from a seed. Each call is evaluated as it is added, and is kept only if its result can be judged."""
