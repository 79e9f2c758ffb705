"""Kill `tui` and its model worker at random moments, and check that no answer is lost or doubled.

python scripts/kill_test.py --kills 200 --seed 1

The seed fixes what is typed and when each kill is aimed; where it lands also depends on the machine.
"""

import argparse
import socket
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from kills.plan import Kill, random_kill
from kills.trial import Trial

KILLS_A_HOME = 10


def run(homes: list[list[Kill]], rng: Random) -> Counter[str]:
    counts = Counter[str]()
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        for kills in homes:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                trial = Trial(Path(folder), f"http://127.0.0.1:{refusing.getsockname()[1]}", rng, counts)
                for kill in kills:
                    print(*kill, file=sys.stderr)
                    trial.run(kill)
                trial.finish()
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--model-share", type=float, default=0.06, help="of the kills, with the real judge")
    options = parser.parse_args()
    rng = Random(options.seed)
    kills = [random_kill(rng, n % KILLS_A_HOME == 0, options.model_share) for n in range(options.kills)]
    homes = [kills[start : start + KILLS_A_HOME] for start in range(0, len(kills), KILLS_A_HOME)]
    for name, number in sorted(run(homes, rng).items()):
        print(f"{number:5}  {name}")


if __name__ == "__main__":
    main()
