"""Records the calls of a user's script, in the script's own processes.

It is loaded without the rest of opconform_worker, and imports numpy only after the framework has been imported: a
script may set the variables that those read, such as OMP_NUM_THREADS, in its first lines.
"""
