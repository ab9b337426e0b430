"""The threshold slider in JupyterLab over a slow link: `interact`, the live form and the precomputed form.

python -m tests.benchmarks.slow_link [--round-trip MS] [--megabits N] [--steps N]
"""

import socket
import socketserver
import statistics
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from urllib.parse import urlsplit

import click

from tests import chromium, jupyterlab
from tests.benchmarks.slider import INTERACT, OURS, run_figure, step_times, write_notebook

FORMS = {"interact": (INTERACT, "live"), "live": (OURS, "live"), "precomputed": (OURS, "precomputed")}


class SlowLink(socketserver.ThreadingTCPServer):
    """A loopback proxy. Bytes queue for the bandwidth, then travel for `delay` without holding up others."""

    daemon_threads = True
    delay = seconds_a_byte = carried = 0

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.upstream = ("127.0.0.1", port)

    def finish_request(self, browser, _):
        with socket.create_connection(self.upstream) as server:
            threading.Thread(target=self.carry, args=(browser, server), daemon=True).start()
            self.carry(server, browser)

    def carry(self, source, sink):
        on_the_way, wire_free = SimpleQueue(), 0
        delivery = threading.Thread(target=deliver, args=(on_the_way, sink), daemon=True)
        delivery.start()
        with suppress(OSError):
            while chunk := source.recv(65536):
                self.carried += len(chunk)
                wire_free = max(wire_free, time.monotonic()) + len(chunk) * self.seconds_a_byte
                on_the_way.put((wire_free + self.delay, chunk))
        on_the_way.put(None)
        delivery.join()


def deliver(on_the_way, sink):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        for arrival, chunk in iter(on_the_way.get, None):
            time.sleep(max(0, arrival - time.monotonic()))
            sink.sendall(chunk)
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def link_to(address):
    with SlowLink(urlsplit(address).port) as link:
        threading.Thread(target=link.serve_forever, daemon=True).start()
        try:
            yield link, f"http://127.0.0.1:{link.server_address[1]}"
        finally:
            link.shutdown()


def seconds_to_appear(page, output):
    """Runs the figure's cell again, until its picture is back."""
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
    jupyterlab.command(page, "notebook:clear-cell-output")
    output.locator("img").first.wait_for(state="detached")
    start = time.monotonic()
    jupyterlab.command(page, "notebook:run-cell")
    page.wait_for_function("output => output.querySelector('img')", arg=output.element_handle())
    return time.monotonic() - start


@click.command()
@click.option("--round-trip", default=250, show_default=True, help="In milliseconds.")
@click.option("--megabits", default=1.0, show_default=True, help="A second, each way; inf for no limit.")
@click.option("--steps", default=24, type=click.IntRange(1, 30), show_default=True)
def main(round_trip, megabits, steps):
    medians = {}
    print(f"{round_trip} ms round trip, {megabits:g} Mbit/s")
    with (
        tempfile.TemporaryDirectory() as folder,
        jupyterlab.learn(Path(folder)) as address,
        chromium.launch() as browser,
    ):
        for label, (figure, form) in FORMS.items():
            with link_to(address) as (link, proxy):
                name = write_notebook(Path(folder), f"{label}.ipynb", figure, form)
                # JupyterLab itself loads at full speed: its megabytes are the same for every form.
                page, output = run_figure(browser, proxy, name)
                link.delay, link.seconds_a_byte = round_trip / 2000, 8e-6 / megabits
                wait = seconds_to_appear(page, output)
                before = link.carried
                times = step_times(page, output, steps)
                medians[label] = statistics.median(times)
                print(
                    f"{label:12} appears in {wait:.1f} s; first step {times[0]:.0f} ms;",
                    f"median {medians[label]:.1f} ms, {medians['interact'] / medians[label]:.1f}× as fast;",
                    f"{(link.carried - before) / steps / 1000:.1f} KB a step",
                )
                page.close()


if __name__ == "__main__":
    main()
