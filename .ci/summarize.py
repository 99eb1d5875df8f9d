# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: summarize.py TEST_STATUS LINT_STATUS BUILD_FOLDER...

Counts the cases in Meson's test logs. A failed build or a failed lint counts as one failure.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def count(result: str, output: str) -> Counter[str]:
    cases = re.findall(r"^ok\b.*", output, re.MULTILINE)
    counts = Counter("skipped" if "# SKIP" in case else "passed" for case in cases)
    if result not in ("OK", "SKIP"):
        counts["failed"] += 1
    elif not cases:
        counts["passed" if result == "OK" else "skipped"] += 1
    return counts


def main() -> int:
    test_status, lint_status, *folders = sys.argv[1:]
    totals: Counter[str] = Counter()
    for folder in folders:
        for log in Path(folder).glob("meson-logs/testlog*.json"):
            for test in map(json.loads, log.read_bytes().splitlines()):
                totals += count(test["result"], test["stdout"])

    failed = max(totals["failed"], int(test_status != "0")) + int(lint_status != "0")
    skipped = f", {totals['skipped']} skipped" if totals["skipped"] else ""
    print(f"{totals['passed']} passed, {failed} failed{skipped}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
