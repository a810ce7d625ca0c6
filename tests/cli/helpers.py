"""This reads a report as JSON."""

import json


def json_of(run, line):
    status, out, _ = run(f"{line} --json")
    assert status == 0
    return json.loads(out)
