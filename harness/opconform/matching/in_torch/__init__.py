"""assert_matches for PyTorch."""
