"""The mathematics that specs name. It imports no framework, and of the host only `opconform.ref`."""
