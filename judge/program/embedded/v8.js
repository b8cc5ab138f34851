// The input and output of V8's own shell, which Codeforces offers as "JavaScript V8".
const fs = require("fs");

let input = null;
let position = 0;
let output = "";

function flush() {
  const bytes = Buffer.from(output);
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(1, bytes, done);
  output = "";
}

// Reads no further than it must, so that it serves interactive problems too.
globalThis.readline = () => {
  input = input || { text: "", buffer: Buffer.alloc(1 << 16) };
  let end = input.text.indexOf("\n", position);
  while (end < 0) {
    flush();
    const count = fs.readSync(0, input.buffer, 0, input.buffer.length, null);
    if (count === 0) break;
    const piece = input.buffer.toString("latin1", 0, count);
    input.text = input.text.slice(position) + piece;
    position = 0;
    if (piece.includes("\n")) end = input.text.indexOf("\n");
  }
  if (position >= input.text.length) return undefined;
  const line = input.text.slice(position, end < 0 ? undefined : end);
  position += line.length + 1;
  return Buffer.from(line, "latin1").toString();
};

globalThis.write = (...values) => {
  output += values.map(String).join(" ");
  if (output.length > 1 << 16) flush();
};
globalThis.print = (...values) => globalThis.write(values.map(String).join(" ") + "\n");
globalThis.quit = process.exit;
process.on("exit", flush);
