"""Lighthouse's mobile scores, with its default simulated throttling."""

import json
import shutil
import socket
import subprocess
from statistics import median

from tests.benchmarks.bench import CALCULATOR, GAME, Row, target

LIGHTHOUSE = "lighthouse@12.2.3"
RUNS = 5


def _audit(bench, url):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = [f"--port={port}", "--only-categories=performance,accessibility", "--output=json"]
    with bench.chromium(f"--remote-debugging-port={port}"):
        command = [shutil.which("npx"), "--yes", LIGHTHOUSE, url, *options]
        command.append("--no-enable-error-reporting")
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def lighthouse_rows(bench):
    pages = {"front page": f"site/{GAME}/index.html", "calculator": CALCULATOR}
    with bench.host() as (url, _):
        for name, path in pages.items():
            reports = [_audit(bench, url + path) for _ in range(RUNS)]
            speeds, accesses = (
                [round(100 * report["categories"][category]["score"]) for report in reports]
                for category in ("performance", "accessibility")
            )
            speed, access = median(speeds), min(accesses)
            shift = max(
                report["audits"]["cumulative-layout-shift"]["numericValue"] for report in reports
            )
            yield Row(
                f"Lighthouse mobile, {name}",
                f"performance {speed} ({min(speeds)} to {max(speeds)}), accessibility {access}, "
                f"layout shift {shift:.3f}",
                target=target("≥ 95, 100, 0", speed >= 95 and access == 100 and not shift),
            )
