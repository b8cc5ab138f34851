/* exported judgeDriver */ /* global ListNode, TreeNode */
// Sends what is printed to standard error, and returns the means to call a JavaScript function with the
// JSON values on standard input.
function judgeDriver() {
  const fs = require('fs');
  const { writeSync } = fs;
  fs.writeSync = (stream, ...rest) => writeSync(stream === 1 ? 2 : stream, ...rest);
  Object.defineProperty(process, 'stdout', { get: () => process.stderr });

  let nodes = [];

  // A number stands for the node of the last tree that has it.
  function linked(values, Node, links) {
    if (!Array.isArray(values)) return nodes.find((node) => node.val === values) ?? new Node(values);
    nodes = [];
    values.forEach((value, index) => {
      if (value === null) return;
      const node = new Node(value);
      if (index > 0) nodes[Math.floor((index - 1) / links.length)][links[(index - 1) % links.length]] = node;
      nodes.push(node);
    });
    return nodes[0] ?? null;
  }

  function convert(value, type) {
    if (type.endsWith('[]')) return value.map((item) => convert(item, type.slice(0, -2)));
    if (type === 'ListNode') return linked(value, ListNode, ['next']);
    if (type === 'TreeNode') return linked(value, TreeNode, ['left', 'right']);
    return Number.isSafeInteger(Number(value)) ? Number(value) : BigInt(value);
  }

  // An integer that a number cannot hold exactly arrives as a BigInt.
  function fromJson(line, type) {
    if (type.includes('Node')) return convert(JSON.parse(line), type);
    if (!/^(int|long)/.test(type) || !/\d{16}/.test(line)) return JSON.parse(line);
    return convert(JSON.parse(line.replace(/-?\d+/g, '"$&"')), type);
  }

  function listValues(head) {
    const seen = new Set();
    for (let node = head; node; node = node.next) {
      if (seen.has(node)) throw new Error('the list in the result has a cycle');
      seen.add(node);
    }
    return Array.from(seen, (node) => node.val);
  }

  function treeValues(root) {
    const seen = [root];
    for (const node of seen) if (node) seen.push(node.left, node.right);
    return seen.map((node) => (node ? node.val : null));
  }

  function toJson(value) {
    if (typeof value === 'string') return JSON.stringify(value);
    if (value === null || typeof value !== 'object') return String(value);
    if (value[Symbol.iterator]) return `[${Array.from(value, toJson).join(',')}]`;
    if ('left' in value) return toJson(treeValues(value));
    return 'next' in value ? toJson(listValues(value)) : JSON.stringify(value);
  }

  function resultOf([call, parameters, resultType, changed], nextLine) {
    const values = parameters.map((type) => fromJson(nextLine(), type));
    const returned = call(...values);
    if (changed !== -1) return toJson(values[changed] ?? null);
    return toJson(returned === undefined && /Node$|^any$/.test(resultType) ? null : returned);
  }

  return (isClass, calls) => {
    const lines = fs.readFileSync(0, 'utf8').split('\n');
    let at = 0;
    const nextLine = () => lines[at++];
    do {
      const count = isClass ? Number(nextLine()) : 1;
      const texts = Array.from({ length: count }, () => resultOf(calls[isClass ? nextLine() : 0], nextLine));
      const bytes = Buffer.from(isClass ? `[${texts.join(',')}]\n` : `${texts[0]}\n`);
      for (let done = 0; done < bytes.length; ) done += writeSync(1, bytes, done);
    } while (at < lines.length - 1);
    process.exitCode = 0;
  };
}
