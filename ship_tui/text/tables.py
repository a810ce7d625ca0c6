"""Short labels for groups of players."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len


def labels(tables: Sequence[Sequence[str]], width: int) -> list[str]:
    """Label each table with whole names, or with "" if it cannot be told from an earlier one."""
    tables_of = Counter(name for table in tables for name in table)
    found: list[str] = []
    for table in tables:
        # The names that the other tables lack say the most.
        names = sorted(table, key=tables_of.__getitem__)
        shorter = (f"{', '.join(names[:n])} +{len(names) - n}" for n in range(len(names))[:0:-1])
        label = next((each for each in (", ".join(table), *shorter) if cell_len(each) <= width), "")
        found.append("" if label in found else label)
    return found
