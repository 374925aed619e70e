"""Holds the reader to its three properties, on seeded files that are full of coincidences."""

import csv
import fcntl
import io
import json
import os
import random
import struct
import subprocess
import termios
import time
from pathlib import Path

generator = random.Random(39)


def make_records(count):
    """Small numbers make an answer equal to another field, or to 24, often."""
    extras = generator.sample(["id", "target", "goal", "aim", "reward", "remark", "solution", "time"], 3)
    remark_share = generator.choice([0, 0.2, 0.3, 1])
    has_series = generator.random() < 0.3
    records = []
    for number in range(count):
        a, b = generator.choice([(4, 6), (3, 8), (2, 12), (4, 4), (1, 9)])
        values = {"id": f"r{number}", "target": generator.choice([a + b, a * b, a + b, "K", ""]),
                  "goal": generator.choice([a + b, "K", "win"]), "aim": generator.choice([a + b, 7]),
                  "reward": generator.randrange(2), "solution": f"{a}*{b}", "time": f"2027-03-01T0{a % 9}:04:06+01:00",
                  "remark": f'try {a}-{b},\n"or" not' if generator.random() < remark_share else "good"}
        answer = generator.choice([f"{a}+{b}", f"{a}*{b}", f"{a}-{b}", "none", ""])
        hand = {"a": a, "b": b} if has_series else {"nums": f"{a} {b}" if generator.random() < 0.97 else "4 x"}
        records.append({**hand, **{name: values[name] for name in extras}, "answer": answer})
    return records


def as_table(records, delimiter=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, records[0], delimiter=delimiter)
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue().encode()


def as_json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


FORMATS = [as_table, lambda records: as_table(records, "\t"), as_json_lines,
           lambda records: json.dumps(records, indent=1).encode()]


def make_lines():
    """Plain hands, whose first numbers may count up, under a title or a count."""
    size, count, start = generator.choice([4, 5]), generator.randint(1, 6), generator.choice([0, 1, 1, 7])
    lines = [" ".join(map(str, [start + i, *generator.choices(range(1, 9), k=size - 1)])) for i in range(count)]
    head = generator.choice([[], ["Week 3"], [str(generator.randint(3, 5))], ["a,b,c,d"], ['"Odd', 'title"']])
    return generator.choice(["\n", "\r\n", "\r"]).join(head + lines).encode(generator.choice(["utf-8", "utf-16"]))


def run(arguments, data):
    Path("records").write_bytes(data)
    with open("records", "rb") as records:
        done = subprocess.run(["tf24", *arguments], stdin=records, capture_output=True)
    return done.returncode, done.stdout, done.stderr


def run_by_bytes(arguments, data):
    """Each byte is sent only once the one before has been read."""
    reading, writing = os.pipe()
    process = subprocess.Popen(["tf24", *arguments], stdin=reading, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    for byte in data:
        os.write(writing, bytes([byte]))
        while struct.unpack("i", fcntl.ioctl(reading, termios.FIONREAD, b"0000"))[0] and process.poll() is None:
            time.sleep(0)
    os.close(writing)
    os.close(reading)
    output, errors = process.communicate()
    return process.returncode, output, errors


def check_timing():
    for _ in range(20):
        for arguments, data in (([], make_lines()), (["check", "--json"], generator.choice(FORMATS)(make_records(4)))):
            assert run(arguments, data) == run_by_bytes(arguments, data), data
    for _ in range(6):
        data = generator.choice(FORMATS)(make_records(3000))
        assert run(["check", "--summary", "-j1"], data) == run(["check", "--summary", "-j7"], data), data[:300]


def summary_of(errors):
    """pass@k is a sum in floating point, so its last digit may depend on the order."""
    return [json.loads(line, parse_float=lambda text: round(float(text), 6))
            for line in errors.splitlines() if line.startswith(b"{")]


def check_order():
    statuses = set()
    for _ in range(60):
        records, write = make_records(8), generator.choice(FORMATS)
        order = [0, *generator.sample(range(1, 8), 7)]
        status, output, errors = run(["check", "--summary=json"], write(records))
        shuffled = run(["check", "--summary=json"], write([records[i] for i in order]))
        results = output.splitlines()
        assert (status, [results[i] for i in order if results], summary_of(errors)) == (
            shuffled[0], shuffled[1].splitlines(), summary_of(shuffled[2])), records
        statuses.add((status, bool(results), bool(summary_of(errors))))
    assert len(statuses) == 4, statuses  # clean, with broken records, refused at its head, and doubted at its end


def check_format():
    for _ in range(40):
        records = make_records(6)
        for arguments in (["check", "--csv"], ["--show"]):
            assert len({run(arguments, write(records))[:2] for write in FORMATS}) == 1, (arguments, records)


check_timing()
check_order()
check_format()
print("timing order format")
