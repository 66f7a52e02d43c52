"""The accuracy of a unary operator over a whole dtype."""
