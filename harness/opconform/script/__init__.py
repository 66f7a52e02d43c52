"""A failing result as a short Python script that needs only its framework and numpy."""
