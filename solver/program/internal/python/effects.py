"""What a statement may have changed, as bits. lines.py finds some in the source, and variables.py the rest as it runs."""

RUNS = 1  # every statement has this
BINDS = 2  # it assigns or deletes the names that are listed with it
INDEXES = 4  # it reads an item, which adds one to a defaultdict
TOUCHES = 8  # it may change the objects that it has passed to a hook
ANYTHING = 16

# A call of one of these changes nothing by itself.
HARMLESS_BUILTINS = """abs all any bin bool chr dict divmod enumerate float format frozenset hash hex id input int isinstance iter len list
    map max min next ord pow print range repr reversed round set sorted str sum super tuple type zip""".split()
