"""`stealthbook serve`. Every request here goes to loopback, to a server that the test started."""

import gzip
import mimetypes
import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from threading import Thread
from types import SimpleNamespace

import pytest
import segno
import uvicorn
from playwright.sync_api import expect

from calculators import StealthbookError
from stealthbook.build import server
from stealthbook.build.destinations import file_names
from stealthbook.commands.serve import invite
from tests.browser.driving import PHONE, Calculator, launch
from tests.offline.hosting import EVEN_CHANCE, EVEN_SCENE, GAME, use_site


@contextmanager
def running(scratch, *options):
    command = [sys.executable, "-m", "stealthbook", "serve", "--port=0", f"--only={GAME}", *options]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = ""
            for line in process.stdout:
                printed += line
                if "Ctrl+C" in line:
                    break
            [port] = re.findall(r"http://127\.0\.0\.1:(\d+)/", printed)
            [site] = scratch.glob("*/site")
            yield SimpleNamespace(port=int(port), printed=printed, site=site)
        finally:
            process.terminate()
    assert (process.returncode, list(scratch.iterdir())) == (0, [])


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with running(tmp_path_factory.mktemp("serve"), "--lan") as started:
        yield started


def get(served, path, **headers):
    with closing(HTTPConnection("127.0.0.1", served.port)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response, response.read()


@pytest.mark.thorough
def test_a_phone_uses_it_over_plain_http(served, playwright):
    """Under a made-up name, since a browser trusts loopback as it does HTTPS."""
    url, requests = f"http://laptop.test:{served.port}/", []
    rules = "--host-resolver-rules=MAP laptop.test 127.0.0.1, MAP * ~NOTFOUND"
    with launch(playwright, rules, "--no-proxy-server") as browser:
        page = browser.new_page(**PHONE)
        page.on("request", lambda request: requests.append(request.url))
        use_site(page, url)
        assert page.evaluate("isSecureContext") is False
        page.goto(f"{url}{GAME}/calculator?{EVEN_SCENE}")
        assert Calculator(page, "").success == EVEN_CHANCE
        Calculator(page, "").tap("Copy link")
        expect(page.get_by_label("Text to copy")).to_have_value(
            f"{url}{GAME}/calculator/#{EVEN_SCENE}"
        )
        page.goto(f"{url}offline/")
        expect(page.locator("[data-save]")).to_contain_text("only over HTTPS. Use a download below")
        with page.expect_download() as download:
            page.get_by_role("link", name="One file").tap()
        assert download.value.suggested_filename == "stealthbook.html"
    assert [
        request for request in requests if not request.startswith((url, "blob:", "data:"))
    ] == []


@contextmanager
def serving_in_process(site, lan):
    """On loopback whatever `lan` says, for its port."""
    with server.listen(0, lan=False) as listener:
        running = uvicorn.Server(uvicorn.Config(server.application(site, lan), log_level="error"))
        thread = Thread(target=running.run, args=([listener],))
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            running.should_exit = running.force_exit = True
            thread.join()


@pytest.mark.parametrize("lan", [True, False])
@pytest.mark.thorough
def test_a_link_copied_on_the_laptop_is_for_phones_or_says_that_it_is_not(
    served, browser, monkeypatch, lan
):
    """The address on the network is made up, and is only ever read."""
    monkeypatch.setattr(server, "lan_addresses", lambda: ["192.0.2.20"])
    with serving_in_process(served.site, lan) as port, browser.new_context(**PHONE) as context:
        page, path = context.new_page(), f"{port}/{GAME}/calculator/index.html#{EVEN_SCENE}"
        page.add_init_script("navigator.clipboard.writeText = async (text) => { copied = text }")
        calculator = Calculator(page, f"http://127.0.0.1:{port}/").open(GAME, EVEN_SCENE)
        calculator.tap("Copy link")
        message, code = page.locator("[data-message]"), page.get_by_alt_text("QR code of the link")
        assert page.evaluate("copied") == f"http://{'192.0.2.20' if lan else '127.0.0.1'}:{path}"
        assert ("serve --lan" in message.inner_text()) == (not lan)
        calculator.tap("Dismiss").tap("QR code")
        if lan:
            expect(code).to_be_visible()
            expect(page.locator("[data-qr] p")).to_be_empty()
        else:
            expect(message).to_contain_text("No phone can open this link")
            expect(code).to_be_hidden()


def test_it_says_where_it_is_and_that_an_edit_needs_a_restart(served):
    for address in server.lan_addresses():
        assert f"http://{address}:{served.port}/" in served.printed
    cookie = get(served, "/")[0].headers["Set-Cookie"].partition(";")[0]
    assert cookie == f"stealthbook-lan-{served.port}={''.join(server.lan_addresses()[:1])}"
    assert "After editing a rule, restart it" in served.printed


def test_every_file_has_a_type_that_does_not_depend_on_the_system(served, tmp_path):
    expected = {
        "bin": "application/octet-stream",
        "css": "text/css",
        "html": "text/html",
        "js": "text/javascript",
        "json": "application/json",
        "png": "image/png",
        "svg": "image/svg+xml",
        "wasm": "application/wasm",
        "webmanifest": "application/manifest+json",
        "zip": "application/zip",
    }
    for name in file_names(served.site):
        if not name.startswith("."):
            response, body = get(served, f"/{name}")
            assert body == (served.site / name).read_bytes()
            assert response.headers.get_content_type() == expected[name.rpartition(".")[2]]
    mimetypes.add_type("text/plain", ".js")  # As many a Windows registry has it.
    server.application(tmp_path)
    assert mimetypes.guess_type("calculator.js")[0] == "text/javascript"


def test_text_is_compressed_and_what_is_compressed_already_is_not(served):
    response, body = get(served, f"/{GAME}/", **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(body) == (served.site / GAME / "index.html").read_bytes()
    assert response.headers["Cache-Control"] == "no-cache"
    [wasm] = served.site.glob("assets/parts/wasm.*")
    _, body = get(served, f"/assets/parts/{wasm.name}", **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(body) == wasm.read_bytes()
    [part] = served.site.glob("assets/parts/library.*")
    _, body = get(served, f"/assets/parts/{part.name}", **{"Accept-Encoding": "gzip"})
    assert body == part.read_bytes()


@pytest.mark.parametrize("path", ["/../notes.txt", "/%2e%2e/notes.txt", "/assets/", "/mkdocs.yml"])
def test_it_serves_nothing_but_the_site(served, path):
    (served.site.parent / "notes.txt").write_text("beside the site")
    assert get(served, path)[0].status == 404


@pytest.mark.parametrize(("lan", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_listens_beyond_loopback(lan, address):
    with server.listen(0, lan) as listener:
        assert listener.getsockname()[0] == address


def test_a_port_in_use_is_named():
    with server.listen(0, lan=False) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(StealthbookError, match=f"Port {port} cannot be used.*--port"):
            server.listen(port, lan=False)


def test_the_wifi_address_comes_before_a_containers(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "192.168.1.20"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=address)]) for address in found]
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: adapters)
    assert server.lan_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_the_qr_code_holds_the_first_address(capsys):
    first, second = "http://192.168.1.20:8020/", "http://172.17.0.1:8020/"
    segno.make_qr(first).terminal(compact=True)
    code = capsys.readouterr().out
    invite([first, second])
    printed = capsys.readouterr().out
    assert all(text in printed for text in (first, code, second))
    invite([])
    assert "on no network" in capsys.readouterr().out
