"""From a framework's call to spec calls, by the rules in specs/mappings/ and those that the specs' calls imply."""
