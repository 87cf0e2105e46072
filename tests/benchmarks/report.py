"""The report on a made-up class, beside a plain reading of the same file.

python -m tests.benchmarks.report
"""

import csv
import io
import time
import zipfile
from contextlib import suppress

import openpyxl

from brandeln_nb.classroom.report.class_report import make_report
from brandeln_nb.classroom.report.documents import LARGEST
from brandeln_nb.classroom.report.report_text import as_csv, as_text
from brandeln_nb.i18n import Translator
from tests.classroom.made_up import inbox_of, pupil


def milliseconds(work, *arguments):
    """CPU time, the best of three."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work(*arguments)
        times.append(time.process_time() - start)
    return 1000 * min(times)


def reported(name, data):
    report = make_report(inbox_of({name: data}), Translator())
    as_text(report, Translator())
    as_csv(report, Translator())
    return len(report.exercise_sets[0].pupils)


def refused(data):
    with suppress(ValueError):
        inbox_of({"a.txt": data})


def write_csv(rows):
    return "".join(f"{name},{code}\n" for name, code in rows).encode()


def write_xlsx(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def write_zip(rows):
    """As Moodle packs them: a folder with a page for each pupil."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for n, (name, code) in enumerate(rows):
            archive.writestr(f"{name}_{n}_assignsubmission/onlinetext.html", f"<p>{code}</p>")
    return file.getvalue()


def read_zip(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return [archive.read(member) for member in archive.infolist()]


def read_csv(data):
    return list(csv.reader(io.StringIO(data.decode())))


def read_xlsx(data):
    return list(openpyxl.load_workbook(io.BytesIO(data), read_only=True).active.values)


def main():
    times = {}
    for name, write, read in (
        ("a.csv", write_csv, read_csv),
        ("a.xlsx", write_xlsx, read_xlsx),
        ("a.zip", write_zip, read_zip),
    ):
        for size in (300, 3000):
            data = write([(f"Pupil {n}", pupil(f"Pupil {n}", n).code) for n in range(size)])
            assert reported(name, data) == size
            ours, plain = milliseconds(reported, name, data), milliseconds(read, data)
            print(f"{name:7}{size:5} hand-ins: {ours:5.0f} ms; only reading it: {plain:5.1f} ms")
            times[name, size] = ours
    ratio = times["a.zip", 3000] / times["a.csv", 3000]
    print(f"3000 in a ZIP file take {ratio:.2f} times as long as in a CSV.")
    for what, data in (("file", b"x" * (LARGEST + 1)), ("code", b"BH1" + b"-AAAAA" * 10_000)):
        print(f"Refusing too long a {what}: {milliseconds(refused, data):.1f} ms")


if __name__ == "__main__":
    main()
