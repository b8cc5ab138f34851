// Compiles a script once, then runs it in a new context for each input. Started as: node -e THIS SCRIPT.
// Where that could differ from an ordinary run, it exits, and the judge starts the script cold.
'use strict';

const fs = require('fs');
const vm = require('vm');
const { EventEmitter } = require('events');
const { Writable } = require('stream');
const { builtinModules } = require('module');

const LINK = 3;
const SHAREABLE = new Set(('assert buffer crypto events fs os path perf_hooks readline readline/promises stream ' +
  'string_decoder util').split(' '));

delete process.env.JUDGE_WARM;
const script = process.argv[1];
const source = fs.readFileSync(script, 'utf8').replace(/^#!/, '//');
const words = new Set(source.match(/\w+/g));
const standard = Object.getOwnPropertyNames(vm.runInNewContext('globalThis'));
const fromNode = Object.getOwnPropertyNames(globalThis).filter(
  (name) => words.has(name) && !standard.includes(name) && !builtinModules.includes(name));
// Looking up a global is slow in a context, so Math and its like become locals.
const locals = standard.filter((name) => words.has(name) && /^[A-Z]|^parse/.test(name));
const compiled = new vm.Script(
  `var global = globalThis; (({${locals}}) => function (exports, require, module, __filename, __dirname) {` +
  `${source}\n})(globalThis)`, { filename: script });

let current = null;

function writer(fd) {
  const write = (chunk, encoding, done) => {
    fs.writeSync(fd, chunk);
    done();
  };
  return Object.assign(new Writable({ write }), { fd });
}

// Callbacks that are still due cannot be stopped, so what they print is cut off later.
function stop(code) {
  const run = current;
  if (run.stopping) return;
  run.stopping = true;
  if (code !== undefined) run.process.exitCode = code;
  try {
    run.process.emit('exit', run.process.exitCode || 0);
  } finally {
    run.code = Number(run.process.exitCode || 0) & 255;
    run.sizes = [1, 2].map((fd) => fs.fstatSync(fd).size);
  }
}

function newProcess() {
  let stdin = null;
  const own = Object.assign(new EventEmitter(), {
    stdout: writer(1),
    stderr: writer(2),
    argv: [...process.argv],
    env: { ...process.env },
    exitCode: undefined,
    openStdin: () => own.stdin.resume(),
    exit(code) {
      stop(code);
      throw new Error('exit');
    },
  });
  Object.defineProperty(own, 'stdin', {
    get: () => stdin || (stdin = fs.createReadStream(null, { fd: 0, autoClose: false })),
  });
  return Object.setPrototypeOf(own, process);
}

function start() {
  const own = newProcess();
  current = { process: own };
  const globals = { process: own, console: new console.Console(own.stdout, own.stderr) };
  const modules = { ...globals };
  const load = (spelling) => {
    const name = spelling.replace(/^node:/, '');
    if (!Object.keys(modules).includes(name)) {
      if (!SHAREABLE.has(name)) process.exit(0);
      modules[name] = typeof require(name) === 'object' ? Object.create(require(name)) : require(name);
    }
    return modules[name];
  };
  load.main = { id: '.', filename: script, exports: {} };
  for (const name of fromNode) globals[name] = globalThis[name];
  const { exports } = load.main;
  compiled.runInNewContext(globals).call(exports, exports, load, load.main, script, require('path').dirname(script));
}

process.on('uncaughtException', (error) => {
  if (current.stopping || current.process.emit('uncaughtException', error)) return;
  fs.writeSync(2, `${error && error.stack || error}\n`);
  stop(1);
});

process.on('beforeExit', () => {
  const report = new BigInt64Array(4);
  try {
    if (current.process.listenerCount('beforeExit') > 0) process.exit(0);
    stop();
    current.sizes.forEach((size, index) => fs.ftruncateSync(index + 1, size));
    fs.fstatSync(0);
  } catch (error) {
    process.exit(0);  // The script has closed a stream, or failed on its way out.
  }
  report[0] = BigInt(current.code << 8);
  fs.writeSync(LINK, report);
  if (fs.readSync(LINK, Buffer.alloc(1)) === 1) setImmediate(start);
  else process.exit(0);
});

fs.writeSync(LINK, '!');
setImmediate(start);
