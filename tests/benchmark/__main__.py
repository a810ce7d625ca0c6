"""Measure the installed app against a bare Textual app: python -m tests.benchmark [PART ...]"""

import asyncio
import gc
import os
import random
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import product
from pathlib import Path
from statistics import mean, median, quantiles
from unittest import mock

from ship_tui.analysis.forecast import outlook
from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.application.session import Session
from ship_tui.cli.commands import GC_THRESHOLD
from ship_tui.game import Begin, Declare, EndNow, Game, Level, Phase, Player
from ship_tui.game.turn import SCORES
from ship_tui.ledger.changes import Offer
from ship_tui.storage import settings
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from tests.benchmark.family import presses_and_words
from tests.benchmark.probes import (
    BARE,
    SHIP,
    cpu_seconds,
    frames_a_second,
    key_seconds,
    mebibytes,
    seconds_until,
    settle,
    start,
    sync_seconds,
)
from tests.games import begin, play_out, score, setup_of
from tests.nights import pay
from tests.terminal.script import next_key, shadow

LAUNCHES, PRESSES, IDLE_SECONDS, STORED_GAMES, REMATCHES = 41, 60, 5, 10_000, 50
IDLE_ANIMATION_SECONDS = 10
SEASON = 520
# Games that it takes to fill Textual's caches, which are bounded.
WARM_UP = 20
SAILS = 5
"""A seed whose first throw after the roll-off is a cargo."""
# The table and the words under it. The win chances, to their right, follow from a worker.
TABLE_COLUMNS = 56

PUB = {"scoring": "pot", "ante": 1, "order": "seated", "winner_starts": True}
SAMPLES = Path(__file__).parents[1] / "storage" / "samples"

missed = []


def report(measure, value, limit=None, detail="", unit="", at_least=False):
    within = limit is None or (value >= limit if at_least else value <= limit)
    verdict = "" if limit is None else f"{'ok' if within else 'MISSED'}, limit {limit}"
    print(f"{measure:<52}{value:>8.2f}{unit:<4}{verdict:<20}{detail}", flush=True)
    if not within:
        missed.append(measure)


def ratio(measure, ours, theirs, limit, unit="ms", scale=1000):
    """The median ratio of samples taken in pairs, which cancels a machine that drifts."""
    detail = f"{median(ours) * scale:.2f} against {median(theirs) * scale:.2f} {unit}"
    report(measure, median(a / b for a, b in zip(ours, theirs, strict=False)), limit, detail, " x")


def new_logbook(root):
    data = Path(tempfile.mkdtemp(dir=root))
    return data, Logbook(Database(data / "ship-tui" / "games.db"))


def with_game(root, players=2, cargoes=(), begun=True, **options):
    """A data folder with one unfinished game, and a copy of that game."""
    data, logbook = new_logbook(root)
    game = Game(setup_of(players, seed=1, **options))
    score(begin(game), *cargoes)
    if not begun:
        game = Game(game.setup, game.moves[:-1])
    logbook.new_game(game.setup).save(game.moves, game.state)
    logbook.database.close()
    return data, shadow(game)


def full_logbook(root):
    """Its games are all tonight's, which is the most that there can be to read."""
    data, logbook = new_logbook(root)
    rng = random.Random(1)
    games = [play_out(Game(setup_of(2 + n % 4)), rng) for n in range(50)]
    games += [begin(Game(setup_of(2))) for _ in range(2)]
    for game in rng.choices(games, k=STORED_GAMES):
        logbook.new_game(game.setup).save(game.moves, game.state)
    logbook.database.close()
    return data, logbook


def launch(root):
    empty, (full, logbook), resumed = new_logbook(root)[0], full_logbook(root), with_game(root)[0]
    kinds = {
        "bare": (BARE, empty, "Pressed"),
        "empty": (SHIP, empty, "Start"),
        "full": (SHIP, full, "Start"),
        "resume": ([*SHIP, "--resume"], resumed, "has the cup"),
    }
    times = {kind: [] for kind in (*kinds, "logbook", "players")}
    for _ in range(LAUNCHES):
        # In a new order each time, as a launch is slowed by the one before it.
        for kind, (command, data, marker) in random.sample(list(kinds.items()), len(kinds)):
            with start(command, data) as terminal:
                times[kind].append(seconds_until(terminal, marker))
                if kind == "full":
                    settle(terminal)
                    times["logbook"].append(seconds_until(terminal, "Finished", "l"))
                    settle(terminal)
                    times["players"].append(seconds_until(terminal, "Wins", "\x1b[C"))
    bare, none, many, resume, opening, players = times.values()
    ratio("Launch to first frame", none, bare, 1.8)
    ratio("Launch with --resume", resume, bare, 1.8)
    ratio("Launch, 10,000 games against none", many, none, 1.1)
    report("Opening the logbook of 10,000 games", median(opening), 0.5, unit=" s")
    report("Turning to its players", median(players), 1, unit=" s")

    sessions = [
        Session.start(book, setup_of(rounds=100, seed=1))
        for book in (logbook, new_logbook(root)[1])
    ]
    saves = [[], []]
    for _ in range(400):
        for session, own in zip(sessions, saves, strict=True):
            since = time.perf_counter()
            next_key(session.game)
            own.append(time.perf_counter() - since)
    ratio("A saved move, 10,000 games against none", *saves, 1.25)


def upgrade(root):
    """The sample of format 1, with its games repeated."""
    times = []
    for _ in range(3):
        path = Path(shutil.copy(SAMPLES / "format-1.db", tempfile.mkdtemp(dir=root)))
        with closing(sqlite3.connect(path)) as connection, connection:
            rows = connection.execute("SELECT * FROM games").fetchall()
            copies = ((str(n), *rows[n % len(rows)][1:]) for n in range(STORED_GAMES - len(rows)))
            connection.executemany("INSERT INTO games VALUES (?,?,?,?,?,?,?,?)", copies)
        since = time.perf_counter()
        with closing(Database(path)) as database:
            database.read("SELECT max(sequence) FROM games")
        times.append(time.perf_counter() - since)
    report("Upgrading 10,000 games from format 1", median(times), 2, unit=" s")


def night(root):
    """A long game by scores alone, and the final scoreboard of one that follows many."""
    rng, sizes = random.Random(3), {}
    for rounds in 10, 100:
        data, logbook = new_logbook(root)
        setup = setup_of(32, real_dice=True, order="seated", rounds=rounds)
        game = Game(
            setup, [Begin(), *(Declare(rng.choice(SCORES)) for _ in range(32 * rounds - 1))]
        )
        logbook.new_game(setup).save(game.moves, game.state)
        with start([*SHIP, "--resume"], data) as terminal:
            terminal.see("now", "%")
            sizes[rounds] = [mebibytes(terminal)]
    ratio("Memory, 32 players: 100 rounds against 10", sizes[100], sizes[10], 3, "MiB", 1)
    setup = setup_of(32, real_dice=True, **PUB | {"rounds": 100})
    scores = [0, 11, *[0] * 30, *(rng.choice(SCORES) for _ in range(32 * 99 - 1))]
    game = Game(setup, [Begin(), *map(Declare, scores)])
    session, times = Session(logbook, game, logbook.new_game(setup)), []
    # Each of these moves the first pot.
    for right in (12, 0) * 6:
        since = time.perf_counter()
        session.correct(1, 0, right)
        times.append(time.perf_counter() - since)
    report("Correcting its first turn, under Winner starts", median(times), 0.5, unit=" s")

    flags = ["-p", "Ada", "-p", "Bo", "--order", "seated", "--real-dice", "--rounds", "1"]
    folders, times = (full_logbook(root)[0], new_logbook(root)[0]), ([], [])
    for _ in range(15):
        for data, own in zip(folders, times, strict=True):
            with start([*SHIP, *flags, "--ante", "1", "--no-animation"], data) as terminal:
                terminal.see("Ada's turn")
                terminal.send("9\r7")
                terminal.see("Enter scores 7")
                own.append(seconds_until(terminal, "Rematch", "\r"))
    ratio("The final scoreboard, 10,000 games against none", *times, 1.5)


def with_nights(root, nights, games, players):
    """Everyone pays after each game. The last game of the last night is still going on."""
    data, logbook = new_logbook(root)
    service, rng, now = GameService(logbook, Options()), random.Random(4), time.time()
    for night, game in product(reversed(range(nights)), range(games)):
        with mock.patch("time.time", return_value=now - night * 86_400 - (games - game) * 60):
            service.start(setup_of(players, real_dice=True, open_end=True, **PUB))
            for _ in range(3 * players):
                service.session.play(Declare(rng.choice(SCORES)))
            pay(service)
    logbook.database.close()
    return data


def tab(root):
    sizes = (1, 3, 8), (366, 3, 8), (1, 20, 32)
    folders, times = [with_nights(root, *size) for size in sizes], ([], [], [])
    for _ in range(11):
        for data, own in zip(folders, times, strict=True):
            with start([*SHIP, "--resume", "--no-animation"], data) as terminal:
                terminal.see("Table")
                seconds_until(terminal, "Settle up", "t")
                settle(terminal, 0.3)
                own.append(seconds_until(terminal, "✓", "b"))
    ratio("Settle up: 365 earlier nights against none", times[1], times[0], 1.5)
    report("Settle up: 32 people and 20 games", median(times[2]), 0.2, unit=" s")


def with_a_season(root, weeks, paid_every=2):
    """Only some weeks are paid. Tonight's game is paid so far, and is still going on."""
    data, logbook = new_logbook(root)
    service, now = GameService(logbook, Options()), time.time()
    # A century of weeks would begin before 1970, so those nights are a day apart.
    apart = 86_400 * (7 if weeks <= SEASON else 1)
    for week in reversed(range(weeks + 1)):
        # Tonight's game is the same, however many came before it.
        rng = random.Random(week)
        with mock.patch("time.time", return_value=now - week * apart):
            setup = setup_of(8, real_dice=True, open_end=True, **PUB)
            game = Game(setup, [Begin(), *(Declare(rng.choice(SCORES)) for _ in range(8 * 3))])
            if week:
                game.play(EndNow())
            saved = logbook.new_game(setup)
            saved.save(game.moves, game.state)
            if week % paid_every == 0:
                own = service.history.tab(saved.tab_id)
                service.payments.pay(Offer(own, own.debts))
    logbook.database.close()
    return data


def money_page(data):
    """The seconds that it takes to open from the logbook, and the memory that both add."""
    with start([*SHIP, "--no-animation"], data) as terminal:
        terminal.see("Start")
        before = mebibytes(terminal)
        seconds_until(terminal, "Finished", "l")
        settle(terminal, 0.3)
        seconds = seconds_until(terminal, " pays ", "m")
        settle(terminal, 0.3)
        return seconds, mebibytes(terminal) - before


def season(root):
    # They are written in memory, as waiting for the disk at every save would take minutes.
    with tempfile.TemporaryDirectory(dir="/dev/shm") as memory:
        none, many, most = (
            shutil.move(with_a_season(memory, weeks), root) for weeks in (0, SEASON, 10 * SEASON)
        )
    launches, tabs = {many: [], none: []}, {many: [], none: []}
    for _ in range(9):
        for data in random.sample([many, none], 2):
            with start(SHIP, data) as terminal:
                launches[data].append(seconds_until(terminal, "Start"))
            with start([*SHIP, "--resume", "--no-animation"], data) as terminal:
                terminal.see("Table")
                seconds_until(terminal, "Settle up", "t")
                settle(terminal, 0.3)
                tabs[data].append(seconds_until(terminal, "✓", "b"))
    ratio("Launch, 520 earlier nights against none", *launches.values(), 1.1)
    ratio("Settle up: 520 earlier nights against none", *tabs.values(), 1.25)

    pages = [(*money_page(many), *money_page(most)) for _ in range(3)]
    seconds, sizes, most_seconds, most_sizes = zip(*pages, strict=True)
    report("Opening the Money page of 520 nights", median(seconds), 0.5, unit=" s")
    ratio("The same, 5,200 nights against 520", most_seconds, seconds, 10)
    ratio("The memory that it adds, 5,200 nights against 520", most_sizes, sizes, 10, "MiB", 1)


def combining(root):
    """From reading the open nights until they are combined, paid and on the disk."""
    times = {500: [], 5000: []}
    # This part runs in the benchmark's own process, which must collect garbage as the app does.
    gc.set_threshold(*GC_THRESHOLD)
    with tempfile.TemporaryDirectory(dir="/dev/shm") as memory:
        folders = {nights: with_a_season(memory, nights, nights + 1) for nights in times}
        for _, (nights, own) in product(range(7), times.items()):
            data = shutil.copytree(folders[nights], tempfile.mkdtemp(dir=root), dirs_exist_ok=True)
            with closing(Database(Path(data, "ship-tui", "games.db"))) as database:
                service = GameService(Logbook(database), Options())
                since = time.perf_counter()
                (offered,) = service.history.books().as_offered()
                service.payments.pay(Offer(offered, offered.debts))
                own.append(time.perf_counter() - since)
                assert len(offered.nights) > 0.9 * nights
                assert not service.history.books().offers()
    report("Combining and paying 500 open nights", median(times[500]), 1, unit=" s")
    ratio("The same, 5,000 nights against 500", times[5000], times[500], 10)


def keys(root):
    rng = random.Random(2)
    late = [rng.choice((0, 0, 5, 7, 8, 9)) for _ in range(20 * 99)]
    kinds = {
        "still": (with_game(root, rounds=20), ["--no-animation"], TABLE_COLUMNS),
        "moving": (with_game(root, rounds=20), [], None),
        "late": (with_game(root, 20, late, rounds=100), ["--no-animation"], TABLE_COLUMNS),
    }
    times = {kind: [] for kind in ("sync", "bare", *kinds)}
    with ExitStack() as stack:
        bare = stack.enter_context(start(BARE, root))
        bare.see("Pressed")
        apps = {}
        for kind, ((data, _), flags, _) in kinds.items():
            apps[kind] = stack.enter_context(start([*SHIP, "--resume", *flags], data))
            apps[kind].see("has the cup", "%")
        for _ in range(PRESSES):
            times["sync"].append(sync_seconds(root))
            times["bare"].append(key_seconds(bare, "x"))
            for kind, ((_, game), _, columns) in kinds.items():
                key = next_key(game)
                if game.state.phase is Phase.TURN:
                    times[kind].append(key_seconds(apps[kind], key, columns))
                if not columns:
                    # Until the animation is over, or the next key might only cut it short.
                    settle(apps[kind], 0.3)
        syncs, plain, still, moving, large = times.values()
        report("One bare sync", 1000 * median(syncs), unit=" ms")
        for title, own in (
            ("Key press to first frame of the animation", moving),
            ("Key press to finished table, no animation", still),
        ):
            ratio(title, own, plain, None)
            ratio("    less one bare sync", [each - median(syncs) for each in own], plain, 4.5)
        ratio("The same, 20 players in round 100 against 2", large, still, 2)
        ours = apps["moving"]
        ratio("Memory during a game", [mebibytes(ours)], [mebibytes(bare)], 1.9, "MiB", 1)

        # The harbour moves for half a minute after the last key.
        since = time.perf_counter()
        ours.send("x")
        settle(ours, 2)
        report("The harbour falls still after", time.perf_counter() - since - 2, 30, unit=" s")
        written, before = len(ours.output), [cpu_seconds(app) for app in (ours, bare)]
        time.sleep(IDLE_SECONDS)
        used = [[cpu_seconds(app) - cpu] for app, cpu in zip((ours, bare), before, strict=True)]
        settle(ours)
        ratio(f"Idle CPU over {IDLE_SECONDS} s", *used, 1.25)
        report("Bytes drawn while idle", len(ours.output) - written, 0)


def motion(root):
    for size, least in ((80, 24), 30), ((200, 55), 20):
        data, game = with_game(root, rounds=20)
        name, rates = "{}x{}".format(*size), []
        with start([*SHIP, "--resume"], data, size) as terminal:
            terminal.until(lambda: b"has the cup" in terminal.output)
            while len(rates) < 15:
                settle(terminal, 0.35)
                key = next_key(game)
                rate = frames_a_second(terminal, key, 0.5)
                rates += [rate] if key == " " else []
                settle(terminal, 0.35)
            report(f"Frames a second in a roll, at {name}", median(rates), least, at_least=True)
            before, until = cpu_seconds(terminal), time.perf_counter() + IDLE_ANIMATION_SECONDS
            while time.perf_counter() < until:
                terminal.read(0.1)
            share = 100 * (cpu_seconds(terminal) - before) / IDLE_ANIMATION_SECONDS
            report(
                f"The harbour's share of a core, at {name}",
                share,
                4 if size[0] > 80 else 3,
                unit=" %",
            )


def rematches(root):
    flags = ["-p", "Ada", "-p", "Bo", "--rounds", "1", "--real-dice", "--no-animation"]
    sizes = []
    with start([*SHIP, *flags], new_logbook(root)[0]) as terminal:
        for _ in range(WARM_UP + REMATCHES):
            terminal.see("Everyone rolls")
            for entry in "66", "11", "", "61122", "5433", "", "11223", "65422", "":
                terminal.send(entry + "\r")
                settle(terminal, 0.02)
            terminal.see("Rematch")
            sizes.append(mebibytes(terminal))
            terminal.send("r")
    early, late = max(sizes[:WARM_UP]), max(sizes[-10:])
    ratio(f"Memory after {REMATCHES} more rematches", [late], [early], 1.05, "MiB", 1)


def family(root):
    games = [asyncio.run(presses_and_words(seed, new_logbook(root)[0])) for seed in range(12)]
    limits = {"Presses in a game for three": 90, "    playing on when decided": 92, "Words": 1400}
    for (title, limit), counts in zip(limits.items(), zip(*games, strict=True), strict=True):
        report(title, mean(counts), limit, f"from {min(counts)} to {max(counts)}")


def with_a_thinking_admiral(root):
    """With the chances hidden, nothing is solved before it must choose."""
    data, logbook = new_logbook(root)
    settings.remember(logbook.database, "odds", "off")
    settings.remember(logbook.database, "pace", "slow")
    setup = setup_of([Player("Gull", Level.ADMIRAL), "Bo"], target=100, cargo="either", seed=SAILS)
    game = begin(Game(setup))
    logbook.new_game(setup).save(game.moves, game.state)
    logbook.database.close()
    return data


def solver(root):
    busy, thinking, plain = [], [], []
    with start(BARE, root) as bare:
        bare.see("Pressed")
        for _ in range(15):
            data, _ = with_game(root, begun=False, target=100, cargo="either")
            with start([*SHIP, "--resume"], data) as terminal:
                terminal.see("roll!")
                seconds_until(terminal, "has the cup", "\r")
                time.sleep(0.05)
                settle(terminal, 0)
                assert b"chance to win" not in terminal.output, "The solver finished too soon."
                busy.append(seconds_until(terminal, "Bo's turn", "w"))
            with start([*SHIP, "--resume"], with_a_thinking_admiral(root)) as terminal:
                terminal.see("Skip ahead")
                settle(terminal, 0.2)
                # Skipping ahead brings it to a cargo, and needs its choice at once.
                terminal.send(" ")
                time.sleep(0.05)
                settle(terminal, 0)
                thinking.append(seconds_until(terminal, "never corrected", "c"))
                assert b"Bo's turn" not in terminal.output, "The Admiral chose before the key."
            plain.append(key_seconds(bare, "x"))
    ratio("Key press during the longest first solve", busy, plain, 10)
    ratio("Key press while an Admiral first thinks", thinking, plain, 10)
    for title, players, rules, limit in (
        ("2 players, 10 rounds", 2, {}, 0.25),
        ("2 players, 10 rounds, either die", 2, {"cargo": "either"}, 0.25),
        ("8 players, 10 rounds", 8, {}, 0.25),
        ("2 players, first to 100", 2, {"target": 100}, 1),
        ("2 players, first to 100, either die", 2, {"target": 100, "cargo": "either"}, 1),
        ("32 players, 10 rounds", 32, {}, 3),
        ("32 players, to 100, finish the round", 32, {"target": 100, "finish_round": True}, 3),
    ):
        times = []
        for _ in range(3):
            data, game = with_game(root, players, begun=False, **rules)
            with start([*SHIP, "--resume"], data) as terminal:
                terminal.see("roll!")
                times.append(seconds_until(terminal, "chance to win", "\r"))
                size = mebibytes(terminal)
        report(f"First chances: {title}", median(times), limit, f"{size:.0f} MiB", " s")
        updates = []
        while game.state.phase is not Phase.OVER and len(updates) < 400:
            next_key(game)
            since = time.perf_counter()
            outlook(game.state)
            updates.append(1000 * (time.perf_counter() - since))
        slow = quantiles(updates[1:], n=20)[-1]
        report(
            "    each update, 95th percentile", slow, 10, f"median {median(updates):.2f} ms", " ms"
        )


def main():
    parts = {
        part.__name__: part
        for part in (
            launch,
            upgrade,
            night,
            tab,
            season,
            combining,
            keys,
            motion,
            rematches,
            family,
            solver,
        )
    }
    if unknown := set(sys.argv[1:]) - set(parts):
        return f"Unknown: {', '.join(unknown)}. The parts are: {', '.join(parts)}."
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores, 80x24")
    with tempfile.TemporaryDirectory() as root:
        for name in sys.argv[1:] or parts:
            parts[name](root)
    return bool(missed)


sys.exit(main())
