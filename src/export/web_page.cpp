#include "export/web_site.hpp"

#include <blitloom/files.hpp>

namespace blitloom::io {
namespace {

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>
html, body { margin: 0; height: 100%; overflow: hidden; background: #303038; color: #eee; font: 14px sans-serif }
canvas { display: block; width: 100%; height: 100%; touch-action: none; cursor: grab }
canvas:active { cursor: grabbing }
nav, p { position: fixed; left: 10px; margin: 0 }
nav { top: 10px; display: grid; gap: 4px }
p { bottom: 10px; padding: 4px 8px; pointer-events: none; overflow-wrap: anywhere }
button { width: 40px; height: 36px; border: 0; color: inherit; font: inherit; cursor: pointer }
button, p { background: #000b; border-radius: 4px }
</style>
)";

constexpr std::string_view page_script = R"(<nav>
<button id="in" aria-label="Zoom in">+</button>
<button id="out" aria-label="Zoom out">&minus;</button>
<button id="fit" aria-label="Show the whole map">Fit</button>
</nav>
<script>
"use strict";
const canvas = document.querySelector("canvas"), context = canvas.getContext("2d");
const width = +canvas.dataset.width, height = +canvas.dataset.height, last = +canvas.dataset.last, side = 256;
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const fitting = () => Math.min(innerWidth / width, innerHeight / height);

// The picture's pixel (x, y) lies in the middle of the window, and is `zoom` of the window's pixels wide.
let x, y, zoom, drawing = 0, noting = 0;
// By path, with the most recently used last. A blank tile has no file, so it is complete and has no width.
const tiles = new Map();

function tile(level, column, row, load) {
  const path = `${level}/${column}/${row}.png`;
  let image = tiles.get(path);
  if (!image && load) {
    image = new Image();
    image.onload = image.onerror = redraw;
    image.src = path;
  }
  if (image) {
    tiles.delete(path);
    tiles.set(path, image);
  }
  return image;
}

// Until a tile arrives, its part of the nearest loaded tile above it stands in. Nothing under a blank one is fetched.
function drawTile(level, column, row, box) {
  let image, up = 1;
  for (; up <= level && !(image = tile(level - up, column >> up, row >> up, up === level))?.complete; up++);
  if (up <= level && !image.naturalWidth) return;
  const own = tile(level, column, row, true);
  if (own.complete) {
    if (own.naturalWidth) context.drawImage(own, ...box);
  } else if (up <= level) {
    const part = side / 2 ** up;
    context.drawImage(image, column * part % side, row * part % side, part, part, ...box);
  }
}

function draw() {
  drawing = 0;
  canvas.width = Math.round(innerWidth * devicePixelRatio);
  canvas.height = Math.round(innerHeight * devicePixelRatio);
  const scale = zoom * devicePixelRatio, level = clamp(last + Math.ceil(Math.log2(scale) - 0.2), 0, last);
  const span = side * 2 ** (last - level), step = span * scale;
  const left = canvas.width / 2 - x * scale, top = canvas.height / 2 - y * scale;
  context.imageSmoothingEnabled = scale < 2 && scale !== 1;
  // Neighbours share their rounded edges, so no seam shows.
  const edge = (start, index) => Math.round(start + index * step);
  const first = start => Math.max(0, Math.floor(-start / step));
  let shown = 0;
  for (let row = first(top); row * span < height && edge(top, row) < canvas.height; row++) {
    for (let column = first(left); column * span < width && edge(left, column) < canvas.width; column++, shown++) {
      const [x0, y0] = [edge(left, column), edge(top, row)];
      drawTile(level, column, row, [x0, y0, edge(left, column + 1) - x0, edge(top, row + 1) - y0]);
    }
  }
  for (const path of tiles.keys()) {
    if (tiles.size > 300 + 2 * shown) tiles.delete(path);
  }
}

function redraw() {
  drawing ||= requestAnimationFrame(draw);
}

// The address keeps the view, so that it can be shared.
function show(newX, newY, newZoom) {
  [x, y, zoom] = [clamp(newX, 0, width), clamp(newY, 0, height), limited(newZoom)];
  redraw();
  clearTimeout(noting);
  const hash = `#${+zoom.toPrecision(4)}/${+x.toFixed(1)}/${+y.toFixed(1)}`;
  noting = setTimeout(() => history.replaceState(null, "", hash), 200);
}

const limited = value => clamp(value, Math.min(fitting() / 2, 1), 32);
const fit = () => show(width / 2, height / 2, fitting() < 1 ? fitting() : Math.min(Math.floor(fitting()), 8));
const pan = (dx, dy) => show(x - dx / zoom, y - dy / zoom, zoom);

function zoomBy(factor, aboutX = innerWidth / 2, aboutY = innerHeight / 2) {
  const next = limited(zoom * factor), shift = 1 / zoom - 1 / next;
  show(x + (aboutX - innerWidth / 2) * shift, y + (aboutY - innerHeight / 2) * shift, next);
}

function followAddress() {
  const view = location.hash.slice(1).split("/").map(parseFloat);
  if (view.length === 3 && view.every(Number.isFinite)) show(view[1], view[2], view[0]); else fit();
}

const pointers = new Map();
canvas.onpointerdown = event => {
  canvas.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
};
canvas.onpointerup = canvas.onpointercancel = event => pointers.delete(event.pointerId);
canvas.onpointermove = event => {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  pointers.set(event.pointerId, event);
  pan((event.x - before.x) / pointers.size, (event.y - before.y) / pointers.size);
  const other = [...pointers.values()].find(pointer => pointer !== event);
  if (other) {
    const distance = from => Math.max(Math.hypot(from.x - other.x, from.y - other.y), 1);
    zoomBy(distance(event) / distance(before), (event.x + other.x) / 2, (event.y + other.y) / 2);
  }
};
canvas.onwheel = event => {
  event.preventDefault();
  zoomBy(2 ** clamp(-event.deltaY * (event.deltaMode ? 40 : 1) / 240, -1, 1), event.x, event.y);
};
canvas.ondblclick = event => zoomBy(event.shiftKey ? 0.5 : 2, event.x, event.y);

const actions = {
  "+": () => zoomBy(2), "=": () => zoomBy(2), "-": () => zoomBy(0.5), f: fit,
  ArrowLeft: () => pan(80, 0), ArrowRight: () => pan(-80, 0), ArrowUp: () => pan(0, 80), ArrowDown: () => pan(0, -80),
};
onkeydown = event => event.ctrlKey || event.metaKey || event.altKey || void actions[event.key]?.();
for (const [id, key] of [["in", "+"], ["out", "-"], ["fit", "f"]]) document.getElementById(id).onclick = actions[key];
onresize = redraw;
onhashchange = followAddress;
followAddress();
</script>
</html>
)";

std::string html_text(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text)) {
        if (std::string_view("<>&\"'").find(letter) != std::string_view::npos) {
            escaped += "&#" + std::to_string(int{letter}) + ';';
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

} // namespace

std::string web_page(std::string_view title, Size picture, std::int32_t last_level) {
    const auto attribute = [](const std::string& name, std::int32_t value) {
        return " data-" + name + "=\"" + std::to_string(value) + '"';
    };
    const std::string name = html_text(title);
    return std::string(page_head) + "<title>" + name + "</title>\n<canvas" + attribute("width", picture.width) +
           attribute("height", picture.height) + attribute("last", last_level) + "></canvas>\n<p>" + name + "</p>\n" +
           std::string(page_script);
}

} // namespace blitloom::io
