"""From a stored run to what people and programs read."""
