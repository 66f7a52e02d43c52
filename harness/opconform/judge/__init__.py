"""From expected and actual values to a verdict, as pure functions.

limits.py works out what each element may be, and rules.py grades each element. arrays.py folds the grades of an array
into an outcome, with whole_array.py for half types, and checks.py the outcomes of a call's arrays into one.
"""
