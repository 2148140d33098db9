// Calls `solution` for each request. Arguments: SOURCE SHOWN_NAME MODE REQUESTS REPLIES.
'use strict';
const { openSync, readFileSync, readSync } = require('fs');
const { compileFunction } = require('vm');
const { flush, holdAFlood, writeAll } = require('./judge_prints.cjs');

// Taken now, because a solution may replace any global.
const { Array, Buffer, Error, Number, Object, RangeError, String, process } = globalThis;
const { parse, stringify } = JSON;
const { cpuUsage, exit, hrtime } = process;
const [source, filename, mode, requestsPath, repliesPath] = process.argv.splice(2);
const LARGE_BYTES = 1 << 16;

class Unsupported extends Error {}

function toJson(value, depth) {
  if (value === null || value === undefined) return 'null';
  if (typeof value === 'string') return stringify(value.toWellFormed?.() ?? value);
  if (typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean') return String(value);
  if (value instanceof String || value instanceof Number) return toJson(value.valueOf(), depth);
  if (!Array.isArray(value) || depth > 100) throw new Unsupported(value.constructor?.name ?? 'Object');
  let integers = 0;
  while (integers < value.length && Number.isSafeInteger(value[integers])) integers++;
  if (integers === value.length) return stringify(value);
  let text = '';
  for (let index = 0; index < value.length; index++) text += (index ? ',' : '[') + toJson(value[index], depth + 1);
  return text + ']';
}

function failure(error) {
  if (error instanceof Unsupported) return `U ${error.message}`;
  if (error instanceof RangeError && /allocation failed/i.test(error.message)) return 'M';
  const trace = error instanceof Error ? String(error.stack) : `Uncaught ${require('util').inspect(error)}`;
  const line = /^\d+/.exec(trace.split(`${filename}:`)[1] ?? '');
  const summary = (error instanceof Error ? String(error) : trace).split('\n')[0].slice(0, 300);
  return `T ${summary}${line ? ` (${filename}:${line[0]})` : ''}\n${trace}`.replace(/\n/g, '\0');
}

let compiled, solution, startingGlobals;

function load() {
  const scope = ['exports', 'require', 'module', '__filename', '__dirname'];
  const lookup = '\n;return typeof solution === "undefined" && module.exports.solution || solution';
  compiled ??= compileFunction(readFileSync(source, 'utf8').replace(/^#!/, '//') + lookup, scope, { filename });
  if (mode === 'reload') {
    // Sloppy code makes a global by assigning to an undeclared name.
    startingGlobals ??= new Set(Object.keys(globalThis));
    for (const name of Object.keys(globalThis)) if (!startingGlobals.has(name)) delete globalThis[name];
  }
  const module = { exports: {} };
  return compiled.call(module.exports, module.exports, require, module, filename, __dirname);
}

function cpuNanos() {
  const { user, system } = cpuUsage();
  return (user + system) * 1000;
}

function answer(request) {
  try {
    if (mode === 'reload' || !solution) solution = load();
    const reading = request.length > LARGE_BYTES && cpuNanos();
    const args = parse(request.toString());
    let driver = reading ? cpuNanos() - reading : 0;
    const start = hrtime.bigint();
    const result = solution(...args);
    const call = hrtime.bigint() - start;
    const writing = result?.length > 100 && cpuNanos();
    const json = toJson(result, 0);
    if (writing) driver += cpuNanos() - writing;
    return `R ${call} ${driver} ${json}`;
  } catch (error) {
    return failure(error);
  }
}

holdAFlood();
const [requests, replies] = [openSync(requestsPath, 'r'), openSync(repliesPath, 'w')];
const buffer = Buffer.allocUnsafe(LARGE_BYTES);
for (let pieces = []; ; ) {
  let chunk = buffer.subarray(0, readSync(requests, buffer));
  if (chunk.length === 0) exit.call(process, 0);
  for (let end; (end = chunk.indexOf(10)) >= 0; chunk = chunk.subarray(end + 1)) {
    const request = pieces.length ? Buffer.concat([...pieces, chunk.subarray(0, end)]) : chunk.subarray(0, end);
    pieces = [];
    const reply = answer(request);
    flush();
    writeAll(replies, Buffer.from(reply + '\n'));
  }
  if (chunk.length) pieces.push(Buffer.from(chunk));
}
