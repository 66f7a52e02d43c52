import opconform.ref

undecided = getattr(opconform.ref, "undecided", lambda x, where: x)
