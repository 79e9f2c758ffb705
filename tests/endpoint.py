"""An OpenAI-compatible server on the loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from engine.endpoint import save_key
from engine.settings import save_settings

KEY = "sk-very-secret-key"


class Endpoint(BaseHTTPRequestHandler):
    def do_GET(self):
        self.respond(200, {"data": [{"id": "served-model"}]})

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append((self.headers, body))
        if server.stalls:
            self.send_response(200)
            self.end_headers()
            while not server.released.wait(0.1):
                self.wfile.write(b"\n")
        elif error := server.refuse(body):
            self.respond(error[0], {"error": {"message": error[1]}})
        elif body.get("stream"):
            self.stream()
        else:
            usage = {"prompt_tokens": 200, "completion_tokens": 30}
            self.respond(
                200, server.raw or {"choices": [{"message": {"content": server.reply}}], "usage": usage}
            )

    def stream(self):
        """A few characters an event. A form feed in the reply waits for `released`."""
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for number, part in enumerate(self.server.reply.split("\f")):
            if number:
                self.server.released.wait(10)
            for start in range(0, len(part), 7):
                self.event({"choices": [{"delta": {"content": part[start : start + 7]}}]})
        self.event({"choices": [], "usage": {"prompt_tokens": 200, "completion_tokens": 30}})
        self.wfile.write(b"data: [DONE]\n\n")

    def event(self, payload):
        self.wfile.write(f"data: {json.dumps(payload)}\n\n".encode())

    def respond(self, status, payload):
        data = json.dumps(payload).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def serving(home):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Endpoint)
    server.requests, server.reply, server.raw, server.refuse = [], "", None, lambda body: None
    server.stalls, server.released = False, threading.Event()
    server.url = f"http://127.0.0.1:{server.server_port}/v1"
    settings = save_settings(home.settings_file, {"llm_provider": "custom", "llm_url": server.url})
    save_key(settings, home.keys_file, KEY)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.released.set()
    server.shutdown()
