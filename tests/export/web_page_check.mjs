// Drives a web map in headless Chromium, from a plain folder, with the mouse, the keys and two fingers.
//
//     node tests/export/web_page_check.mjs build/bin/blitloom [SCREENSHOT.png]
//
// It needs Node.js 18 or later, and `chromium` on PATH or in $CHROMIUM.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const [program, screenshot] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "blitloom-web-"));
const name = "<img src=x onerror=document.title=1>&amp;";
const [red, green, blue, backdrop] = ["255,0,0", "0,255,0", "0,0,255", "48,48,56"];

// A map of 3 x 2 cells of 1000 pixels: red, blank and green above, and blue in the middle below.
function writeSite() {
  const mapOf = (columns, rows, side, more) =>
    `<map orientation="orthogonal" width="${columns}" height="${rows}" tilewidth="${side}" tileheight="${side}" ${more}</map>`;
  const render = (file, text, ...words) => {
    writeFileSync(join(folder, file), text);
    execFileSync(program, ["render", join(folder, file), join(folder, words.shift()), ...words]);
  };
  const tiles = ["ff0000", "00ff00", "0000ff"].map((color, id) => {
    render("flat.tmx", mapOf(1, 1, 1000, ">"), `${id}.png`, "--background", color);
    return `<tile id="${id}"><image source="${id}.png"/></tile>`;
  });
  render(`${name}.tmx`, mapOf(3, 2, 1000, `><tileset firstgid="1" tilewidth="1000" tileheight="1000">${tiles.join("")}
    </tileset><layer width="3" height="2"><data encoding="csv">1,0,2,0,3,0</data></layer>`), "site", "--web");
}

// Speaks the DevTools protocol through a pipe. `events` collects what the page reports.
function startBrowser() {
  const chromium = spawn(process.env.CHROMIUM ?? "chromium", [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--remote-debugging-pipe", `--user-data-dir=${join(folder, "profile")}`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const waiting = new Map(), events = [];
  let received = "", count = 0;
  chromium.stdio[4].on("data", bytes => {
    const messages = (received + bytes).split("\0");
    received = messages.pop();
    for (const message of messages.map(text => JSON.parse(text))) {
      (waiting.get(message.id) ?? (event => events.push(event)))(message);
    }
  });
  const send = (method, params = {}, sessionId = undefined) => new Promise((resolve, reject) => {
    waiting.set(++count, reply => reply.error ? reject(new Error(reply.error.message)) : resolve(reply.result));
    chromium.stdio[3].write(JSON.stringify({ id: count, method, params, sessionId }) + "\0");
  });
  return { send, events, ended: once(chromium, "exit") };
}

async function check(browser) {
  const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params) => browser.send(method, params, sessionId);
  const value = async expression =>
    (await send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true })).result.value;
  const becomes = async (read, wanted) => {
    for (let tries = 0; tries < 200 && await read() !== wanted; tries++) await sleep(50);
    assert.equal(await read(), wanted);
  };
  const view = wanted => becomes(() => value("location.hash"), wanted);
  const capture = async () => (await send("Page.captureScreenshot")).data;
  const shows = (points, colors) => becomes(async () => value(`(async () => {
    const image = new Image(), pen = new OffscreenCanvas(600, 400).getContext("2d");
    image.src = "data:image/png;base64,${await capture()}";
    await image.decode();
    pen.drawImage(image, 0, 0);
    return ${JSON.stringify(points)}.map(at => pen.getImageData(...at, 1, 1).data.slice(0, 3).join()).join(" ");
  })()`), colors.join(" "));
  const mouse = (type, x, y, more) => send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, ...more });
  const touch = (type, ...xs) => send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 200, id })) });

  await Promise.all(["Runtime.enable", "Network.enable"].map(method => send(method)));
  await send("Emulation.setDeviceMetricsOverride", { width: 600, height: 400, deviceScaleFactor: 1, mobile: false });
  const site = pathToFileURL(join(folder, "site")).href;
  await send("Page.navigate", { url: `${site}/index.html` });
  await view("#0.2/1500/1000");
  await shows([[100, 100], [300, 100], [500, 100], [300, 300]], [red, backdrop, green, blue]);
  assert.equal(await value("document.title + document.querySelector('p').textContent + document.images.length"), name + name + 0);
  if (screenshot) writeFileSync(screenshot, await capture(), "base64");

  // The wheel keeps the corner of the red and the blue cell under the pointer.
  await mouse("mouseWheel", 200, 200, { deltaX: 0, deltaY: -240 });
  await view("#0.4/1250/1000");
  await shows([[197, 197], [203, 197], [203, 203]], [red, backdrop, blue]);
  await mouse("mousePressed", 300, 300);
  await mouse("mouseMoved", 400, 260);
  await mouse("mouseReleased", 400, 260);
  await view("#0.4/1000/1100");
  await send("Input.dispatchKeyEvent", { type: "keyDown", key: "+" });
  await view("#0.8/1000/1100");
  await touch("touchStart", 250, 350);
  await touch("touchMove", 200, 400);
  await touch("touchEnd");
  await view("#1.6/1000/1100");

  // Enlarged pixels are sharp, and no seam shows where four tiles meet.
  await value("location.hash = '#8/1000/1000'");
  await shows([[299, 199], [300, 199], [300, 200], [491, 391], [492, 392]], [red, backdrop, blue, blue, blue]);
  await value("document.getElementById('fit').click()");
  await view("#0.2/1500/1000");

  const reported = method => browser.events.filter(event => event.method === method);
  assert.deepEqual(reported("Runtime.exceptionThrown"), []);
  const asked = reported("Network.requestWillBeSent").map(event => event.params.request.url);
  assert.deepEqual(asked.filter(url => !url.startsWith(site) && !url.startsWith("data:")), []);
}

writeSite();
const browser = startBrowser();
try {
  await check(browser);
  console.log("The web map works.");
} finally {
  browser.send("Browser.close");
  await browser.ended;
  rmSync(folder, { recursive: true, maxRetries: 5 });
}
