"""A class on one Jupyter server: every learner has a kernel, and plays deals at the table's pace.

    python -m tests.benchmarks.load

The learners speak the kernel's websocket protocol, as a browser would. Linux only.
"""

import argparse
import asyncio
import json
import random
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from brandeln_nb import Game
from tests.benchmarks.memory import megabytes, server_and_kernels
from tests.browser import hosts
from tests.screens.presses import buttons, drawn


class Learner:
    def __init__(self, seed):
        self.chance, self.seed, self.state = random.Random(seed), seed, {}
        self.times = {"move": [], "tick": []}
        self.lost = 0

    async def sit_down(self, url, folder):
        Path(folder, str(self.seed)).mkdir()  # Each learner has a progress file of her own.
        body = json.dumps({"path": str(self.seed)})
        reply = await AsyncHTTPClient().fetch(url("api/kernels"), method="POST", body=body)
        channels = url(f"api/kernels/{json.loads(reply.body)['id']}/channels")
        self.socket = await websocket_connect(channels.replace("http", "ws", 1))
        code = f"from brandeln_nb import Match, Table; table = Table(Match.start({self.seed}))"
        await self.send("execute_request", {"code": code, "silent": True})
        while not self.state.get("_shown"):
            await self.listen()

    async def send(self, kind, content):
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "load", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        await self.socket.write_message(json.dumps(message | {"channel": "shell"}))

    async def listen(self):
        content = json.loads(await asyncio.wait_for(self.socket.read_message(), 120))["content"]
        data = content.get("data", {})
        if "_shown" in data.get("state", {}):
            self.comm = content["comm_id"]
            self.state |= data["state"]
        return data

    async def press(self, action, value=None):
        message = {"revision": self.state["_shown"]["revision"], "action": action, "value": value}
        data, start = {"method": "custom", "content": message}, time.perf_counter()
        await self.send("comm_msg", {"comm_id": self.comm, "data": data})
        while (await self.listen()).get("method") != "custom":
            pass
        self.times.get(action, []).append(1000 * (time.perf_counter() - start))

    async def play(self, deals):
        await self.press("skip")
        while deals:
            scene = drawn(self.state["_shown"])
            moves = [
                b["value"] for b in buttons(scene) if b["action"] == "move" and "refusal" not in b
            ]
            if scene["tick"] is not None:
                await asyncio.sleep(scene["tick"] / 1000)
                await self.press("tick")
            elif moves:
                await asyncio.sleep(self.chance.uniform(0.5, 2))
                before, move = Game.from_code(self.state["_code"]), self.chance.choice(moves)
                await self.press("move", move)
                self.lost += Game.from_code(self.state["_code"]) != before.play(move)
            else:
                deals -= 1
                await self.press("next_deal")


async def run(url, folder, size, deals):
    learners = [Learner(seed) for seed in range(size)]
    for learner in learners:
        await learner.sit_down(url, folder)
    await asyncio.gather(*(learner.play(deals) for learner in learners))
    for action, name in ("move", "A learner's move"), ("tick", "A computer's step"):
        times = [each for learner in learners for each in learner.times[action]]
        cuts = statistics.quantiles(times, n=20)
        print(f"{size} x {name}: {len(times)}, median {cuts[9]:.0f} ms, 95% {cuts[18]:.0f} ms")
    server, *kernels = server_and_kernels(folder)
    print(f"Moves lost: {sum(learner.lost for learner in learners)}")
    print(f"Largest kernel {max(megabytes(k, 'rss') for k in kernels):.0f} MB resident; ", end="")
    print(f"server {megabytes(server, 'rss'):.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--deals", type=int, default=2)
    options = parser.parse_args()
    for size in (1, options.learners):  # One learner alone is the peer.
        with TemporaryDirectory() as name, hosts.jupyter(name, Path(name) / "home") as url:
            asyncio.run(run(url, name, size, options.deals))


if __name__ == "__main__":
    main()
