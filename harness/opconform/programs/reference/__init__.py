"""What a program must give: the specs' references composed, with a bound on each element's error."""
